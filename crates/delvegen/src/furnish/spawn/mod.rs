//! One `[[spawn]]`: checked and prepared, with the rooms that may have it.

mod amount;
mod checks;
mod holds;
mod numbering;
mod order;
mod packs;
mod plain;
mod purse;
mod safe_start;
mod setback;

use std::collections::BTreeSet;

pub(crate) use self::amount::{Amount, Budgets};
pub(crate) use self::holds::held;
pub(super) use self::numbering::Numbering;
pub(super) use self::packs::PackPlacing;
pub(super) use self::plain::PlainPlacing;
pub(crate) use self::safe_start::StartSteps;
use super::placing::Site;
use super::{Editor, stream_ids};
use crate::dice::{Streams, mix};
use crate::dungeon::{EntityKind, Glossary, Name};
use crate::recipe::{Span, Spawn, Spot};
use crate::rules::{RegionNames, Roles};
use crate::{Dice, Dungeon, Error, Recipe, Room};

/// Every map has places for this many entities in all, unless they must be this far apart.
const FEW: u32 = 8;
const FAR_APART: u32 = 6;

#[derive(Clone, Debug)]
pub(super) struct SpawnRule {
    /// Its place in the recipe.
    index: usize,
    label: String,
    pub amount: Amount,
    roles: Roles,
    not_roles: Roles,
    regions: RegionNames,
    dead_end: Option<bool>,
    holds: Vec<String>,
    depth: Option<Span<u32>>,
    intensity: Option<Span<u32>>,
    /// At least one.
    rows: Vec<Row>,
    largest_pack: u32,
    pub place: Spot,
    within: Option<u32>,
    pub safe_start: u32,
    pub spacing: u32,
    pub blocks: bool,
    stream: u64,
    /// It is placed after all spawns of a lower wave, since its `holds` looks for the entities of some.
    pub wave: u32,
    /// Whether the `holds` of another spawn looks for its entities.
    pub is_awaited: bool,
}

#[derive(Clone, Copy, Debug)]
struct Row {
    /// An index into the glossary's entities.
    kind: u32,
    weight: f64,
    cost: u32,
    pack: Span<u32>,
    depth: Option<Span<u32>>,
    intensity: Option<Span<u32>>,
}

impl Row {
    fn suits(&self, site: Site) -> bool {
        admits(self.depth, site.depth) && miss(self.intensity, site.intensity) <= site.miss
    }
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
        checks::check_pack_property(recipe)?;
        checks::check_holds(recipe, glossary)?;
        let streams = stream_ids("spawn", recipe.spawn.iter().map(label));
        let mut rules = Vec::new();
        for (index, (spawn, stream)) in recipe.spawn.iter().zip(streams).enumerate() {
            checks::check_keys(index, spawn)?;
            let rule = Self::new(index, stream, recipe, glossary)?;
            if !rule.rows.is_empty() && rule.amount.count().is_none_or(|count| count.high > 0) {
                rule.check_possible(spawn, recipe)?;
                rules.push(rule);
            }
        }
        order::sort(&mut rules, recipe)?;
        Ok(rules)
    }

    fn new(index: usize, stream: u64, recipe: &Recipe, glossary: &mut Glossary) -> Result<Self, Error> {
        let spawn = &recipe.spawn[index];
        let roles = Roles::new(&spawn.roles, &format!("spawn[{index}].roles"), recipe, glossary)?;
        let not_roles = Roles::new(&spawn.not_roles, &format!("spawn[{index}].not_roles"), recipe, glossary)?;
        let rows = if recipe.selects(spawn.levels) { rows(spawn, recipe, glossary) } else { Vec::new() };
        Ok(Self {
            index,
            label: label(spawn).into(),
            amount: Amount::of(spawn),
            roles,
            not_roles,
            regions: RegionNames::new(&spawn.regions, glossary),
            dead_end: spawn.dead_end,
            holds: spawn.holds.clone(),
            depth: spawn.depth,
            intensity: spawn.intensity,
            largest_pack: rows.iter().map(|row| row.pack.high).max().unwrap_or(1),
            rows,
            place: spawn.place,
            within: spawn.within.filter(|_| !spawn.holds.is_empty()),
            safe_start: spawn.safe_start.unwrap_or(0),
            spacing: spawn.spacing,
            blocks: spawn.blocks,
            stream,
            wave: 0,
            is_awaited: false,
        })
    }

    /// Its `count` or `per_room`, or else 0.
    pub fn count(&self) -> Span<u32> {
        self.amount.count().unwrap_or_default()
    }

    /// Whether it is a plain number of entities that each may stand anywhere, which a few darts can place.
    pub fn is_plain(&self) -> bool {
        self.amount.count().is_some() && self.largest_pack == 1 && self.within.is_none()
    }

    /// For amounts, tiles and kinds. They are apart so that a change to the table moves nothing.
    pub fn dice(&self, streams: Streams) -> [Dice; 3] {
        let mut count_dice = Dice::new(mix(streams.key("spawns"), self.stream));
        let (tile_dice, kind_dice) = (Dice::new(count_dice.bits()), Dice::new(count_dice.bits()));
        [count_dice, tile_dice, kind_dice]
    }

    fn key(&self, field: &str) -> String {
        format!("spawn[{}].{field}", self.index)
    }

    /// Whether its `count` asks so much that some maps may have no place for it.
    pub fn is_demanding(&self) -> bool {
        // Round rooms and caves have few corners, and in a narrow one nothing may block.
        let has_few_tiles = match self.place {
            Spot::Corner => self.roles.are_given() || self.blocks,
            Spot::Wall => self.roles.are_given(),
            _ => self.place.is_in_corridor(),
        };
        let has_few_rooms = self.dead_end.is_some()
            || !self.holds.is_empty()
            || self.regions.are_given()
            || self.not_roles.admit(Name::NORMAL, false)
            || self.not_roles.are_given() && self.roles.are_given();
        let is_choosy = has_few_tiles || has_few_rooms || self.safe_start > 0 || self.largest_pack > 1;
        let needs_depth = self.depth.is_some() || self.rows.iter().all(|row| row.depth.is_some());
        let few = if self.roles.are_given() || self.spacing > FAR_APART { 1 } else { FEW };
        let least = self.count().low;
        !self.amount.is_by_room() && least > 0 && (needs_depth || is_choosy || least > few)
    }

    /// Tells whether a room is of the sort that may have this spawn, whatever its depth and intensity.
    fn selector<'a>(&'a self, dungeon: &'a Dungeon) -> impl Fn(u32) -> bool + 'a {
        let holders: BTreeSet<u32> = held(dungeon, &self.holds).map(|(room, _)| room).collect();
        move |room| {
            let role = dungeon.rooms[room as usize].role;
            self.roles.admit(role, room != dungeon.start_room)
                && !self.not_roles.admit(role, false)
                && self.regions.admit(dungeon.rooms[room as usize].region)
                && self.dead_end.is_none_or(|wanted| dungeon.room(room).is_some_and(Room::is_dead_end) == wanted)
                && (self.holds.is_empty() || holders.contains(&room))
        }
    }

    /// The rooms that may have this spawn, or the corridors that lead to one. Those that miss its intensity come
    /// last, the nearest first.
    pub fn sites(&self, editor: &mut Editor<'_>) -> Vec<Site> {
        let first_corridor = self.place.is_in_corridor().then(|| editor.first_corridor());
        if self.place == Spot::CorridorEnd {
            editor.find_corridor_ends();
        }
        let dungeon = &*editor.dungeon;
        let needs_depth = self.depth.is_some() || self.rows.iter().any(|row| row.depth.is_some());
        let needs_intensity = self.intensity.is_some() || self.rows.iter().any(|row| row.intensity.is_some());
        let selects = self.selector(dungeon);
        let as_site = |id: u32, room: u32| {
            let depth = needs_depth.then(|| dungeon.room(room)?.depth()).flatten();
            let intensity = dungeon.room(room).filter(|_| needs_intensity).map_or(0, Room::intensity);
            let rows = self.rows.iter().filter(|row| admits(row.depth, depth));
            let miss = rows.map(|row| miss(row.intensity, intensity)).min()?.max(miss(self.intensity, intensity));
            let is_admitted = selects(room) && admits(self.depth, depth);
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

    fn rows_for(&self, site: Site) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().filter(move |row| row.suits(site))
    }

    /// Draws the kind of one entity for a site.
    pub fn draw_kind(&self, site: Site, dice: &mut Dice) -> u32 {
        let weights = self.rows.iter().map(|row| if row.suits(site) { row.weight } else { 0.0 });
        self.rows[if self.rows.len() == 1 { 0 } else { dice.weighted(weights).unwrap_or(0) }].kind
    }
}

fn label(spawn: &Spawn) -> &str {
    spawn.table.first().filter(|_| spawn.kind.is_empty()).map_or(&spawn.kind, |row| &row.kind)
}

/// The rows of the spawn that this level has.
fn rows(spawn: &Spawn, recipe: &Recipe, glossary: &mut Glossary) -> Vec<Row> {
    let (table, has_costs) = (spawn.rows(), spawn.has_costs());
    let rows = table.iter().filter(|row| row.weight > 0.0 && recipe.selects(row.levels)).map(|row| {
        let (cost, pack, mut properties) = (spawn.cost_of(row), spawn.pack_of(row), spawn.properties.clone());
        properties.extend(row.properties.clone());
        properties.extend(has_costs.then(|| ("cost".into(), cost.into())));
        let kind =
            glossary.add_entity(EntityKind { kind: row.kind.clone(), key: None, blocks: spawn.blocks, properties });
        Row { kind, weight: row.weight, cost, pack, depth: row.depth, intensity: row.intensity }
    });
    rows.collect()
}
