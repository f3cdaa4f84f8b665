//! Says why a map had no place for a spawn.

use super::SpawnRule;
use crate::furnish::placing::Shortfall;
use crate::recipe::{Span, Spot, limits};
use crate::tries::{Setback, Stage};
use crate::{Dungeon, Error, Room};

impl SpawnRule {
    /// The least depth of a room that may have it.
    fn least_depth(&self) -> u32 {
        let low = |depth: Option<Span<u32>>| depth.map_or(0, |depth| depth.low);
        low(self.depth).max(self.rows.iter().map(|row| low(row.depth)).min().unwrap_or(0))
    }

    /// Why a map is given up for this spawn's sake. The help names a value that this map would have met.
    pub fn setback(&self, shortfall: &Shortfall, dungeon: &Dungeon) -> Setback {
        let (label, Span { low, high }) = (&self.label, self.count());
        let &Shortfall::Places { placed: fits, has_no_room } = shortfall else {
            let message = format!(
                "a level has more packs than can be saved: {}, or fewer if they have many properties",
                limits::SAVED_TABLES / 2
            );
            let error = Error::invalid(self.key(self.amount.key()), message);
            return Stage::Spawning.failed(error.with_help("ask for fewer, or for larger packs"));
        };
        let selects = self.selector(dungeon);
        let deepest = dungeon.rooms().filter(|room| selects(room.id())).filter_map(Room::depth).max();
        if let Some(deepest) = deepest.filter(|&deepest| deepest < self.least_depth()) {
            let (field, needed) = (
                if self.depth.is_some_and(|depth| depth.low > deepest) { "depth" } else { "table" },
                self.least_depth(),
            );
            let message = format!(
                "{label:?} needs a room at depth {needed}, and in a usual level the rooms that may have it reach {deepest}"
            );
            let depth = Span::new(deepest, self.depth.map_or(needed, |depth| depth.high).max(needed));
            let error = Error::no_fit([self.key(field)], message)
                .with_help(format!("depth = {depth} would put it in the deepest rooms, and somewhat more can be had with a straighter level; or ask for more rooms"));
            return Setback { depth: needed, ..Stage::Spawning.failed(error) };
        }
        let limits = [
            ("spacing", self.spacing > 1),
            ("place", self.place != Spot::Anywhere),
            ("roles", self.roles.are_given()),
            ("not_roles", self.not_roles.are_given()),
            ("regions", self.regions.are_given()),
            ("dead_end", self.dead_end.is_some()),
            ("holds", !self.holds.is_empty()),
            ("within", self.within.is_some()),
            ("safe_start", self.safe_start > 0),
            ("pack", self.largest_pack > 1),
            ("depth", self.depth.is_some()),
            ("table", self.rows.iter().any(|row| row.depth.is_some())),
            ("blocks", self.blocks),
        ];
        let limits = limits.into_iter().filter(|&(_, applies)| applies).map(|(field, _)| field);
        let (message, help) = match fits {
            _ if has_no_room && self.place.is_in_corridor() => (format!("no corridor may have {label:?}"), None),
            _ if has_no_room => (format!("no room may have {label:?}"), None),
            0 => (format!("a map has no place for {label:?}"), None),
            _ => {
                (format!("a map has a place for {fits} {label:?}, not {low}"), Some(Span::new(fits.div_ceil(2), high)))
            }
        };
        let help = match help {
            _ if self.place == Spot::CorridorEnd => {
                format!("count = [0, {high}] takes what ends there are, and corridors.dead_ends asks for more")
            }
            Some(count) => {
                format!(
                    "count = {count} would fit, and per_room places as many as each room holds; or allow more places"
                )
            }
            None => "leave out one of these keys, to allow it more places".into(),
        };
        let keys = (fits > 0).then_some("count").into_iter().chain(limits).chain((fits == 0).then_some("count"));
        Stage::Spawning.failed(Error::no_fit(keys.map(|field| self.key(field)), message).with_help(help))
    }
}
