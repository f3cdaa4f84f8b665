//! One `[[spawn]]`: checked, prepared, and counted out over the rooms that may have it.

use super::placing::{Effort, Placing, Zone};
use super::roles::{Roles, has_role};
use super::{Editor, stream_ids};
use crate::dice::{Streams, mix};
use crate::dungeon::{EntityKind, Glossary, check_kind};
use crate::order::OrderBy;
use crate::recipe::{Span, Spawn, SpawnChoice, Special, Spot};
use crate::{Dice, Error, Recipe, Room};

#[derive(Clone, Debug)]
pub(super) struct SpawnRule {
    /// Its place in the recipe.
    index: usize,
    label: String,
    count: Span<u32>,
    is_per_room: bool,
    roles: Roles,
    depth: Option<Span<u32>>,
    /// At least one.
    rows: Vec<Row>,
    pub place: Spot,
    pub spacing: u32,
    pub blocks: bool,
    stream: u64,
}

#[derive(Clone, Copy, Debug)]
struct Row {
    /// An index into the glossary's entities.
    kind: u32,
    weight: f64,
    depth: Option<Span<u32>>,
}

/// Why a spawn could not be met.
#[derive(Clone, Debug)]
pub(super) enum Shortfall {
    NoRoom,
    /// The most that fitted, and where: in the dungeon, or in its fullest room.
    Only(u32, String),
}

fn admits(span: Option<Span<u32>>, depth: Option<u32>) -> bool {
    span.is_none_or(|span| depth.is_some_and(|depth| span.contains(depth)))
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
                let Spawn { depth, place, spacing, blocks, .. } = *spawn;
                let (label, is_per_room) = (label(spawn).into(), spawn.per_room.is_some());
                let rule =
                    Self { index, label, count, is_per_room, roles, depth, rows, place, spacing, blocks, stream };
                rule.check_possible(spawn, recipe)?;
                rules.push(rule);
            }
        }
        rules.order_by(|rule| {
            let spot = [Spot::Centre, Spot::Corner, Spot::Wall].iter().take_while(|&&spot| spot != rule.place).count();
            (spot, !rule.roles.are_given(), rule.depth.is_none(), !rule.is_per_room, !rule.blocks, rule.spacing < 2)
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
        let is_here = |special: &Special| recipe.selects(special.levels) && special.count.high > 0;
        let has_room = spawn.roles.is_empty() || spawn.roles.iter().any(|role| has_role(recipe, role, is_here));
        if !has_room && !self.is_per_room && self.count.low > 0 {
            let message = format!("level {} has no room with a role that {label:?} needs", recipe.level);
            return Err(Error::no_fit([self.key("roles"), self.key("count")], message)
                .with_help("give the spawn the same `levels` as its rooms, or use per_room in place of count"));
        }
        Ok(())
    }

    pub fn place(&self, editor: &mut Editor<'_>, streams: Streams, effort: Effort) -> Result<(), Shortfall> {
        let zones = self.zones(editor);
        let key = mix(streams.key("spawns"), self.stream);
        let mut counts = Dice::new(key);
        let mut placing = Placing::new(self, editor, effort, &mut counts);
        let (mut fewest, mut fullest) = (u32::MAX, None);
        let mut fill = |zones: &[Zone]| {
            let wanted = if effort == Effort::Generous { counts.within(self.count) } else { self.count.low };
            let placed = placing.fill(editor, zones, wanted, self.count.low);
            if placed < fewest {
                (fewest, fullest) = (placed, zones.first().filter(|_| self.is_per_room).map(|zone| zone.id));
            }
        };
        if self.is_per_room {
            zones.chunks(1).for_each(fill);
        } else {
            fill(&zones);
        }
        match fewest {
            _ if fewest >= self.count.low => Ok(()),
            _ if zones.is_empty() => Err(Shortfall::NoRoom),
            _ => Err(Shortfall::Only(fewest, describe(fullest.and_then(|id| editor.dungeon.room(id))))),
        }
    }

    /// The rooms that may have this spawn, or the corridors that lead to one.
    fn zones(&self, editor: &mut Editor<'_>) -> Vec<Zone> {
        let first_corridor = (self.place == Spot::Corridor).then(|| editor.first_corridor());
        let dungeon = &*editor.dungeon;
        let needs_depth = self.depth.is_some() || self.rows.iter().any(|row| row.depth.is_some());
        let as_zone = |id: u32, room: u32| {
            let depth = needs_depth.then(|| dungeon.room(room)?.depth()).flatten();
            let is_admitted = self.roles.admit(dungeon.rooms[room as usize].role, room != dungeon.start_room)
                && admits(self.depth, depth)
                && self.rows.iter().any(|row| admits(row.depth, depth));
            (is_admitted && !editor.span(id).is_empty()).then_some(Zone { id, depth })
        };
        let mut zones = Vec::with_capacity(dungeon.rooms.len());
        if let Some(first) = first_corridor {
            let passages = (first..).zip(&dungeon.passages);
            zones.extend(passages.filter_map(|(id, passage)| passage.rooms.iter().find_map(|&room| as_zone(id, room))));
        } else {
            zones.extend((0..dungeon.rooms.len() as u32).filter_map(|room| as_zone(room, room)));
        }
        zones
    }

    /// Draws the kind of one entity for a room of this depth.
    pub fn draw_kind(&self, depth: Option<u32>, dice: &mut Dice) -> u32 {
        let weights = self.rows.iter().map(|row| if admits(row.depth, depth) { row.weight } else { 0.0 });
        self.rows[if self.rows.len() == 1 { 0 } else { dice.weighted(weights).unwrap_or(0) }].kind
    }

    pub fn refusal(&self, shortfall: Shortfall) -> Error {
        let (label, Span { low, high }) = (&self.label, self.count);
        let field = if self.is_per_room { "per_room" } else { "count" };
        let limits = [
            ("spacing", self.spacing > 1),
            ("place", self.place != Spot::Anywhere),
            ("roles", self.roles.are_given()),
            ("depth", self.depth.is_some()),
            ("table", self.rows.iter().any(|row| row.depth.is_some())),
            ("blocks", self.blocks),
        ];
        let limits = limits.into_iter().filter(|&(_, applies)| applies).map(|(field, _)| field);
        let (message, fits) = match shortfall {
            Shortfall::NoRoom if self.place == Spot::Corridor => (format!("no corridor may have {label:?}"), 0),
            Shortfall::NoRoom => (format!("no room may have {label:?}"), 0),
            Shortfall::Only(fits, place) => (format!("{place} has a place for {fits} {label:?}, not {low}"), fits),
        };
        Error::no_fit([field].into_iter().chain(limits).map(|field| self.key(field)), message)
            .with_help(format!("set {field} = [{fits}, {high}] to place as many as fit, or allow more places"))
    }
}

fn describe(room: Option<Room<'_>>) -> String {
    let Some(room) = room else { return "the dungeon".into() };
    let size = room.bounds().size();
    room.prefab().map_or(format!("a room of {} x {}", size.x, size.y), |name| format!("the prefab {name:?}"))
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
        Row { kind, weight: row.weight, depth: row.depth }
    });
    rows.collect()
}
