//! One `[[spawn]]`: checked and prepared, with the rooms that may have it.

use super::placing::{Shortfall, Site};
use super::{Editor, stream_ids};
use crate::dungeon::{EntityKind, Glossary, check_kind};
use crate::recipe::{Span, Spawn, SpawnChoice, Special, Spot};
use crate::rules::{Roles, has_role};
use crate::tries::{Setback, Stage};
use crate::{Dice, Dungeon, Error, Recipe, Room};

/// Every map has places for this many entities in all, unless they must be this far apart.
const FEW: u32 = 8;
const FAR_APART: u32 = 6;

#[derive(Clone, Debug)]
pub(super) struct SpawnRule {
    /// Its place in the recipe.
    index: usize,
    label: String,
    pub count: Span<u32>,
    pub is_per_room: bool,
    roles: Roles,
    depth: Option<Span<u32>>,
    intensity: Option<Span<u32>>,
    /// At least one.
    rows: Vec<Row>,
    pub place: Spot,
    pub spacing: u32,
    pub blocks: bool,
    pub stream: u64,
}

#[derive(Clone, Copy, Debug)]
struct Row {
    /// An index into the glossary's entities.
    kind: u32,
    weight: f64,
    depth: Option<Span<u32>>,
    intensity: Option<Span<u32>>,
}

fn admits(span: Option<Span<u32>>, depth: Option<u32>) -> bool {
    span.is_none_or(|span| depth.is_some_and(|depth| span.contains(depth)))
}

/// By how much an intensity misses a range.
fn miss(span: Option<Span<u32>>, intensity: u32) -> u32 {
    span.map_or(0, |span| span.low.saturating_sub(intensity).max(intensity.saturating_sub(span.high)))
}

impl SpawnRule {
    /// The spawns of this level, those with the fewest places first.
    pub fn all(recipe: &Recipe, glossary: &mut Glossary) -> Result<Vec<Self>, Error> {
        let streams = stream_ids("spawn", recipe.spawn.iter().map(label));
        let mut rules = Vec::new();
        for (index, (spawn, stream)) in recipe.spawn.iter().zip(streams).enumerate() {
            check_keys(index, spawn)?;
            let roles = Roles::new(&spawn.roles, &format!("spawn[{index}].roles"), recipe, glossary)?;
            let rows = if recipe.selects(spawn.levels) { rows(spawn, recipe, glossary) } else { Vec::new() };
            let count = spawn.count.or(spawn.per_room).unwrap_or(1.into());
            if !rows.is_empty() && count.high > 0 {
                let Spawn { depth, intensity, place, spacing, blocks, .. } = *spawn;
                let (label, is_per_room) = (label(spawn).into(), spawn.per_room.is_some());
                let rule = Self {
                    index,
                    label,
                    count,
                    is_per_room,
                    roles,
                    depth,
                    intensity,
                    rows,
                    place,
                    spacing,
                    blocks,
                    stream,
                };
                rule.check_possible(spawn, recipe)?;
                rules.push(rule);
            }
        }
        rules.sort_by_key(|rule| {
            let spot = [Spot::Centre, Spot::Corner, Spot::Wall].iter().take_while(|&&spot| spot != rule.place).count();
            let is_anywhere = rule.depth.is_none() && rule.intensity.is_none();
            (spot, !rule.roles.are_given(), is_anywhere, !rule.is_per_room, !rule.blocks, rule.spacing < 2)
        });
        Ok(rules)
    }

    fn key(&self, field: &str) -> String {
        format!("spawn[{}].{field}", self.index)
    }

    fn check_possible(&self, spawn: &Spawn, recipe: &Recipe) -> Result<(), Error> {
        let label = &self.label;
        if self.place == Spot::Corridor && self.blocks && recipe.corridors.width == 1 {
            let message = format!("{label:?} would block a corridor that is one tile wide");
            return Err(Error::no_fit([self.key("blocks"), self.key("place"), "corridors.width".into()], message)
                .with_help("set blocks = false, or corridors.width = 2"));
        }
        let is_sure = |special: &Special| recipe.selects(special.levels) && special.count.low > 0;
        let has_room = spawn.roles.is_empty() || spawn.roles.iter().any(|role| has_role(recipe, role, is_sure));
        if !has_room && !self.is_per_room && self.count.low > 0 {
            let message =
                format!("level {} has no room, or not always one, with a role that {label:?} needs", recipe.level);
            let help =
                format!("per_room = {} in place of count would put them in each such room that there is", self.count);
            return Err(Error::no_fit([self.key("roles"), self.key("count")], message).with_help(help));
        }
        Ok(())
    }

    /// The least depth of a room that may have it.
    fn least_depth(&self) -> u32 {
        let low = |depth: Option<Span<u32>>| depth.map_or(0, |depth| depth.low);
        low(self.depth).max(self.rows.iter().map(|row| low(row.depth)).min().unwrap_or(0))
    }

    /// Whether its `count` asks so much that some maps may have no place for it.
    pub fn is_demanding(&self) -> bool {
        // Round rooms and caves have few corners, and in a narrow one nothing may block.
        let is_choosy = match self.place {
            Spot::Corner => self.roles.are_given() || self.blocks,
            Spot::Wall => self.roles.are_given(),
            _ => self.place == Spot::Corridor,
        };
        let needs_depth = self.depth.is_some() || self.rows.iter().all(|row| row.depth.is_some());
        let few = if self.roles.are_given() || self.spacing > FAR_APART { 1 } else { FEW };
        !self.is_per_room && self.count.low > 0 && (needs_depth || is_choosy || self.count.low > few)
    }

    /// The rooms that may have this spawn, or the corridors that lead to one. Those that miss its intensity come
    /// last, the nearest first.
    pub fn sites(&self, editor: &mut Editor<'_>) -> Vec<Site> {
        let first_corridor = (self.place == Spot::Corridor).then(|| editor.first_corridor());
        let dungeon = &*editor.dungeon;
        let needs_depth = self.depth.is_some() || self.rows.iter().any(|row| row.depth.is_some());
        let needs_intensity = self.intensity.is_some() || self.rows.iter().any(|row| row.intensity.is_some());
        let as_site = |id: u32, room: u32| {
            let depth = needs_depth.then(|| dungeon.room(room)?.depth()).flatten();
            let intensity = dungeon.room(room).filter(|_| needs_intensity).map_or(0, Room::intensity);
            let rows = self.rows.iter().filter(|row| admits(row.depth, depth));
            let miss = rows.map(|row| miss(row.intensity, intensity)).min()?.max(miss(self.intensity, intensity));
            let is_admitted = self.roles.admit(dungeon.rooms[room as usize].role, room != dungeon.start_room)
                && admits(self.depth, depth);
            (is_admitted && !editor.span(id).is_empty()).then_some(Site { id, depth, intensity, miss })
        };
        let mut sites = Vec::with_capacity(dungeon.rooms.len());
        if let Some(first) = first_corridor {
            let passages = (first..).zip(&dungeon.passages);
            sites.extend(passages.filter_map(|(id, passage)| {
                passage.rooms.iter().filter_map(|&room| as_site(id, room)).min_by_key(|site| site.miss)
            }));
        } else {
            sites.extend((0..dungeon.rooms.len() as u32).filter_map(|room| as_site(room, room)));
        }
        if needs_intensity {
            sites.sort_by_key(|site| site.miss);
        }
        sites
    }

    /// Draws the kind of one entity for a site.
    pub fn draw_kind(&self, site: Site, dice: &mut Dice) -> u32 {
        let suits = |row: &Row| admits(row.depth, site.depth) && miss(row.intensity, site.intensity) <= site.miss;
        let weights = self.rows.iter().map(|row| if suits(row) { row.weight } else { 0.0 });
        self.rows[if self.rows.len() == 1 { 0 } else { dice.weighted(weights).unwrap_or(0) }].kind
    }

    /// Why a map is given up for this spawn's sake. The help names a value that this map would have met.
    pub fn setback(&self, shortfall: &Shortfall, dungeon: &Dungeon) -> Setback {
        let (label, Span { low, high }, fits) = (&self.label, self.count, shortfall.placed);
        let is_admitted =
            |room: &Room<'_>| self.roles.admit(dungeon.rooms[room.id() as usize].role, *room != dungeon.start_room());
        let deepest = dungeon.rooms().filter(is_admitted).filter_map(Room::depth).max();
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
            ("depth", self.depth.is_some()),
            ("table", self.rows.iter().any(|row| row.depth.is_some())),
            ("blocks", self.blocks),
        ];
        let limits = limits.into_iter().filter(|&(_, applies)| applies).map(|(field, _)| field);
        let (message, help) = match fits {
            _ if shortfall.has_no_room && self.place == Spot::Corridor => {
                (format!("no corridor may have {label:?}"), None)
            }
            _ if shortfall.has_no_room => (format!("no room may have {label:?}"), None),
            0 => (format!("a map has no place for {label:?}"), None),
            _ => {
                (format!("a map has a place for {fits} {label:?}, not {low}"), Some(Span::new(fits.div_ceil(2), high)))
            }
        };
        let help = help.map_or("leave out one of these keys, to allow it more places".into(), |count| {
            format!("count = {count} would fit, and per_room places as many as each room holds; or allow more places")
        });
        let keys = (fits > 0).then_some("count").into_iter().chain(limits).chain((fits == 0).then_some("count"));
        Stage::Spawning.failed(Error::no_fit(keys.map(|field| self.key(field)), message).with_help(help))
    }
}

fn label(spawn: &Spawn) -> &str {
    spawn.table.first().filter(|_| spawn.kind.is_empty()).map_or(&spawn.kind, |row| &row.kind)
}

fn check_keys(index: usize, spawn: &Spawn) -> Result<(), Error> {
    check_kind(&spawn.kind, || format!("spawn[{index}].kind"))?;
    for (row, choice) in spawn.table.iter().enumerate() {
        check_kind(&choice.kind, || format!("spawn[{index}].table[{row}].kind"))?;
    }
    let clash = |other: &str, message| {
        Error::invalid(format!("spawn[{index}].per_room"), message).with_keys([format!("spawn[{index}].{other}")])
    };
    match spawn.per_room {
        Some(_) if spawn.count.is_some() => {
            Err(clash("count", "a spawn has one of these").with_help("remove the other"))
        }
        Some(_) if spawn.place == Spot::Corridor => {
            Err(clash("place", "a corridor is in no room").with_help("use count"))
        }
        _ => Ok(()),
    }
}

/// The rows of the spawn's table that this level has. A spawn with no table is its own row.
fn rows(spawn: &Spawn, recipe: &Recipe, glossary: &mut Glossary) -> Vec<Row> {
    let own = [SpawnChoice { kind: spawn.kind.clone(), ..SpawnChoice::default() }];
    let table = if spawn.table.is_empty() { &own } else { &spawn.table[..] };
    let rows = table.iter().filter(|row| row.weight > 0.0 && recipe.selects(row.levels)).map(|row| {
        let mut properties = spawn.properties.clone();
        properties.extend(row.properties.clone());
        let kind =
            glossary.add_entity(EntityKind { kind: row.kind.clone(), key: None, blocks: spawn.blocks, properties });
        Row { kind, weight: row.weight, depth: row.depth, intensity: row.intensity }
    });
    rows.collect()
}
