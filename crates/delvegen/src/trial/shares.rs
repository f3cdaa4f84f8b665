//! Counts what levels have against what their recipe's shares and weights ask for.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::parts::{Part, PartShare, has_own_floor};
use super::spawns::{self, Wish};
use crate::recipe::{Flow, Graph, Layout, Prefab, is_among};
use crate::{Dungeon, Recipe, Room, Warning};

/// A warning is due below four fifths of what was asked. This is a little more, as a sample may flatter.
const SHORT: f64 = 0.85;
/// A first glance must do better than this to end the trial.
const DOUBTFUL: f64 = 0.93;

/// Purposes are meant to keep terrain out of many rooms, but a designer should hear if less floor than this is left.
const LEAST_WELCOME: f64 = 0.15;

/// Something that a recipe asks for a share of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Share<'a> {
    /// Of the rooms or the passages of the region with this index, or of the whole level.
    Of(Option<usize>, PartShare),
    /// A prefab of the pool, or of the `[[special]]` with this index.
    Weight(Option<usize>, &'a str),
    /// The `[[terrain]]` or `[[spawn]]` with this index.
    Terrain(usize),
    /// The floor that the rooms' purposes leave to that terrain.
    Welcome(usize),
    /// The levels that have any of that terrain, where it is a river or has a `count`.
    Bodies(usize),
    Spawn(usize, Wish),
}

#[derive(Clone, Copy, Default)]
struct Amounts {
    asked: f64,
    got: f64,
}

pub(super) struct Tally<'a> {
    recipe: &'a Recipe,
    parts: Rc<[Part]>,
    amounts: BTreeMap<Share<'a>, Amounts>,
}

impl<'a> Tally<'a> {
    pub fn new(recipe: &'a Recipe) -> Self {
        Self { recipe, parts: Part::all(recipe).into(), amounts: BTreeMap::new() }
    }

    pub fn has_shares(&self) -> bool {
        let Recipe { special, terrain, spawn, .. } = self.recipe;
        self.parts.iter().any(Part::has_shares)
            || !terrain.is_empty()
            || special.iter().any(|special| !special.prefabs.is_empty())
            || spawn.iter().any(spawns::has_wishes)
    }

    fn count(&mut self, share: Share<'a>, asked: f64, got: usize) {
        let amounts = self.amounts.entry(share).or_default();
        amounts.asked += asked;
        amounts.got += got as f64;
    }

    pub fn add(&mut self, dungeon: &Dungeon) {
        for part in Rc::clone(&self.parts).iter() {
            part.count(dungeon, |share, asked, got| self.count(Share::Of(part.region, share), asked, got));
        }
        self.add_prefabs(dungeon);
        self.add_terrain(dungeon);
        spawns::count(dungeon, |index, wish, asked, got| self.count(Share::Spawn(index, wish), asked, got));
    }

    fn add_prefabs(&mut self, dungeon: &Dungeon) {
        let Recipe { rooms, special, layout, region, .. } = self.recipe;
        let has_own = |room: &Room<'_>| has_own_floor(*room, layout);
        // Where all rooms are prefabs, their doors count for more than their weights. In a grid, a weight counts only
        // among the prefabs for rooms of one shape, and any of those fits as well as another.
        if !rooms.only_prefabs && dungeon.grid().is_none() && region.is_empty() {
            let ordinary = dungeon.rooms().filter(|room| room.role() == "normal" && !has_own(room));
            self.add_weights(None, &rooms.prefabs, &Vec::from_iter(ordinary.filter_map(Room::prefab)));
        }
        for (index, table) in special.iter().enumerate().filter(|(_, table)| self.recipe.selects(table.levels)) {
            if special.iter().filter(|other| other.role == table.role && self.recipe.selects(other.levels)).count() == 1
            {
                let of_role = dungeon.rooms().filter(|room| room.role() == table.role && !has_own(room));
                self.add_weights(Some(index), &table.prefabs, &of_role.filter_map(Room::prefab).collect::<Vec<_>>());
            }
        }
    }

    /// Each prefab of a list is owed one room before any gets a second, and the rest by its weight.
    fn add_weights(&mut self, special: Option<usize>, list: &[String], drawn: &[&str]) {
        let (recipe, names) = (self.recipe, BTreeSet::from_iter(list));
        let is_listed = |prefab: &&Prefab| prefab.weight > 0.0 && prefab.names().any(|name| names.contains(name));
        let listed: Vec<&Prefab> =
            recipe.prefab.iter().filter(is_listed).filter(|prefab| recipe.selects(prefab.levels)).collect();
        let (total, repeats) =
            (listed.iter().map(|prefab| prefab.weight).sum::<f64>(), drawn.len().checked_sub(listed.len()));
        // One that keeps to some depths is meant to be rarer than its weight says.
        for prefab in listed.into_iter().filter(|prefab| prefab.depth.is_none()) {
            let share = prefab.weight / total;
            let first = || 1.0 - libm::pow(1.0 - share, drawn.len() as f64);
            let asked = repeats.map_or_else(first, |repeats| 1.0 + share * repeats as f64);
            let got = drawn.iter().filter(|&&name| name == prefab.name).count();
            self.count(Share::Weight(special, &prefab.name), asked.min(prefab.max.map_or(asked, f64::from)), got);
        }
    }

    fn add_terrain(&mut self, dungeon: &Dungeon) {
        for (index, terrain) in
            self.recipe.terrain.iter().enumerate().filter(|(_, terrain)| self.recipe.selects(terrain.levels))
        {
            if terrain.takes_walls() && terrain.one_of.is_some() {
                continue;
            }
            if !terrain.has_coverage() {
                let is_laid =
                    dungeon.glossary.terrain_code(&terrain.name).is_some_and(|code| dungeon.terrain.contains(&code));
                self.count(
                    Share::Bodies(index),
                    terrain.count.map_or(1, |count| count.low.min(1)).into(),
                    is_laid.into(),
                );
                continue;
            }
            let is_kept_out = |room: &Room<'_>| {
                let purpose = self.recipe.decor.purpose.iter().find(|purpose| room.purpose() == Some(&purpose.name));
                purpose.is_some_and(|purpose| purpose.keeps_out(terrain, room.role() == "normal"))
            };
            let may_have = |room: &Room<'_>| {
                has_role(*room, &terrain.roles).unwrap_or(room.prefab().is_none())
                    && is_among(&terrain.regions, room.region())
            };
            let (mut floor, mut covered) = (0_u32, 0);
            let (barred, welcoming): (Vec<_>, Vec<_>) = dungeon.rooms().filter(may_have).partition(is_kept_out);
            for at in welcoming.into_iter().flat_map(Room::tiles) {
                floor += 1;
                covered += usize::from(dungeon.terrain_at(at).is_some_and(|kind| kind.name == terrain.name));
            }
            self.count(Share::Terrain(index), terrain.coverage * f64::from(floor), covered);
            let all = f64::from(floor) + barred.into_iter().flat_map(Room::tiles).count() as f64;
            if terrain.coverage > 0.0 && terrain.any_purpose.is_none() {
                self.count(Share::Welcome(index), all, floor as usize);
            }
        }
    }

    /// The shares that got less than this `part` of what they asked, by more than chance explains.
    fn short_of(&self, part: f64) -> impl Iterator<Item = (Share<'a>, Amounts)> {
        self.amounts.iter().map(|(&share, &amounts)| (share, amounts)).filter(
            move |&(share, Amounts { asked, got })| {
                // Only these are drawn one by one. The others are counted out, and vary little.
                let is_drawn = matches!(share, Share::Weight(..) | Share::Of(_, PartShare::LargeRooms));
                let needs_only_one = matches!(share, Share::Spawn(_, wish) if wish != Wish::Amount);
                let part = if matches!(share, Share::Welcome(_)) { part * LEAST_WELCOME } else { part };
                let is_short = if needs_only_one { got == 0.0 } else { got < part * asked };
                asked >= 1.0 && is_short && (!is_drawn || got < asked - 2.0 * libm::sqrt(asked))
            },
        )
    }

    pub fn looks_short(&self) -> bool {
        let is_unsure = |(share, amounts): (&Share<'_>, &Amounts)| {
            matches!(share, Share::Weight(..)) && amounts.got < DOUBTFUL * amounts.asked - 1.0
        };
        self.short_of(DOUBTFUL).next().is_some() || self.amounts.iter().any(is_unsure)
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let percents =
            self.short_of(SHORT).map(|(share, all)| (share, libm::round(100.0 * all.got / all.asked) as u32));
        // A list of prefabs gets one warning, for its rarest.
        let is_one_list = |a: &(Share<'_>, u32), b: &(Share<'_>, u32)| matches!((a.0, b.0), (Share::Weight(one, _), Share::Weight(other, _)) if one == other);
        let percents: Vec<_> = percents.collect();
        let worst = percents.chunk_by(is_one_list).filter_map(|list| list.iter().min_by_key(|(_, percent)| percent));
        worst.map(|&(share, percent)| self.warning(share, percent)).collect()
    }

    fn warning(&self, share: Share<'_>, percent: u32) -> Warning {
        let prefab_help = match self.recipe.layout {
            Layout::Grid(_) => {
                "too few rooms can hold such a prefab; give it door marks on more sides, or if it takes several cells, raise layout.large_rooms"
            }
            Layout::Flow(Flow { cell_size: Some(_), .. }) | Layout::Graph(Graph { cell_size: Some(_), .. }) => {
                "too few rooms can hold such a prefab; give it a door mark in the middle of each side"
            }
            _ => {
                "too few rooms can hold such a prefab; set a low rooms.count on a large map, so that each room has more space, or give it door marks on more sides"
            }
        };
        let (key, what, help) = match share {
            Share::Of(region, share) => {
                let part = self.parts.iter().find(|part| part.region == region).unwrap_or(&self.parts[0]);
                let (key, what, help) = part.words(share);
                (key, what.into(), help.unwrap_or(prefab_help))
            }
            Share::Weight(special, name) => {
                let key = special.map_or("rooms.prefabs".into(), |index| format!("special[{index}].prefabs"));
                (key, format!("rooms of the prefab {name:?}"), prefab_help)
            }
            Share::Terrain(index) => (
                format!("terrain[{index}].coverage"),
                format!("{:?}", self.recipe.terrain[index].name),
                "ways, margins and other terrain take the rest; lower the coverage",
            ),
            Share::Welcome(index) => (
                format!("terrain[{index}].coverage"),
                format!("{:?}", self.recipe.terrain[index].name),
                "the purposes of most rooms keep it out; any_purpose = true lays it there too, and false says that this is meant",
            ),
            Share::Bodies(index) => (
                format!("terrain[{index}].pattern"),
                format!("{:?}", self.recipe.terrain[index].name),
                "it keeps off prefabs, secrets, locks and stairs, and too little is left; lower its size, or allow it more rooms",
            ),
            Share::Spawn(index, wish) => return spawns::warning(self.recipe, index, wish, percent),
        };
        let reason = format!("levels get about {percent}% of the {what} that this asks for");
        Warning::new(reason).with_keys::<String>([key]).with_help(help)
    }
}

/// Whether a room has one of `roles`, if any are given.
pub(super) fn has_role(room: Room<'_>, roles: &[String]) -> Option<bool> {
    (!roles.is_empty()).then(|| roles.iter().any(|role| role == room.role()))
}
