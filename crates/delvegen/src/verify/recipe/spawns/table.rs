//! What one `[[spawn]]` table could have placed, and where.

use std::collections::BTreeSet;

use smallvec::SmallVec;

use super::{Placed, Reach, Subject};
use crate::recipe::{Span, Spawn, Spot};
use crate::verify::recipe::decor::pattern_of;
use crate::verify::recipe::places::{free_place, suits};
use crate::{Entity, Point, Room};

pub(super) struct Table<'a> {
    pub subject: &'a Subject<'a>,
    pub reach: &'a Reach<'a>,
    pub spawn: &'a Spawn,
    /// Those of this level. A spawn with no table is its own row.
    pub rows: SmallVec<[Row<'a>; 4]>,
    /// The rooms that have what it `holds`, and their tiles that are `within` reach of that.
    holders: BTreeSet<u32>,
    posts: BTreeSet<Point>,
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    kind: &'a str,
    /// None where the spawn says nothing of costs.
    pub cost: Option<u32>,
    pub pack: Span<u32>,
    depth: Option<Span<u32>>,
    intensity: Option<Span<u32>>,
}

/// A whole number among an entity's properties.
pub(super) fn number(entity: Entity<'_>, name: &str) -> Option<u64> {
    entity.properties().get(name)?.as_u64()
}

impl<'a> Table<'a> {
    pub fn new(subject: &'a Subject<'a>, reach: &'a Reach<'a>, spawn: &'a Spawn) -> Self {
        let has_costs = spawn.budget.is_some() || spawn.table.iter().any(|row| row.cost.is_some());
        let (cost, pack) = (spawn.cost.or(has_costs.then_some(1)), spawn.pack.unwrap_or(1.into()));
        let own = Row { kind: &spawn.kind, cost, pack, depth: None, intensity: None };
        let listed = spawn.table.iter().filter(|row| row.weight > 0.0 && subject.is_on_this_level(row.levels));
        let listed = listed.map(|row| Row {
            kind: &row.kind,
            cost: row.cost.or(cost),
            pack: row.pack.unwrap_or(pack),
            depth: row.depth,
            intensity: row.intensity,
        });
        let rows = listed.chain(spawn.table.is_empty().then_some(own));
        let rows = rows.filter(|_| subject.is_on_this_level(spawn.levels)).collect();
        let mut table = Self { subject, reach, spawn, rows, holders: BTreeSet::new(), posts: BTreeSet::new() };
        if !spawn.holds.is_empty() {
            table.find_held();
        }
        table
    }

    fn find_held(&mut self) {
        let (dungeon, names) = (self.subject.dungeon, BTreeSet::from_iter(self.spawn.holds.iter().map(String::as_str)));
        for entity in dungeon.entities().filter(|&entity| pattern_of(self.subject, entity).is_none()) {
            let own_names = [Some(entity.kind()), entity.key(), entity.key().and(Some("key"))];
            let is_named = own_names.into_iter().flatten().any(|name| names.contains(name));
            let Some(room) = self.subject.plan.room_at(entity.position()).filter(|_| is_named) else { continue };
            self.holders.insert(room);
            let (area, Some(within)) = (entity.bounds(), self.spawn.within) else { continue };
            let beyond = |at: i32, first: i32, end: i32| (first - at).max(at + 1 - end).max(0) as u32;
            let is_near =
                |at: &Point| beyond(at.x, area.x, area.right()) + beyond(at.y, area.y, area.bottom()) <= within;
            let near = area.grown(within as i32).intersection(dungeon.bounds()).points().filter(is_near);
            self.posts.extend(near.filter(|&at| self.subject.plan.room_at(at) == Some(room)));
        }
    }

    pub fn is_by_room(&self) -> bool {
        self.spawn.per_room.is_some() || self.spawn.per_area.is_some() || self.spawn.budget.is_some()
    }

    /// By how much a room misses the intensity that a row asks for, if it suits the row in all else.
    pub fn miss(&self, row: &Row<'_>, room: Room<'_>) -> Option<u32> {
        let (Subject { dungeon, depths, .. }, spawn, id) = (self.subject, self.spawn, room.id() as usize);
        let miss = |span: Option<Span<u32>>| {
            span.map_or(0, |span| room.intensity().abs_diff(room.intensity().max(span.low).min(span.high)))
        };
        let has_depth =
            |span: Option<Span<u32>>| span.is_none_or(|span| depths.from_start[id].is_some_and(|at| span.contains(at)));
        let has_role = |roles: &[String]| roles.iter().any(|role| role == room.role());
        let is_selected = if spawn.roles.is_empty() { room != dungeon.start_room() } else { has_role(&spawn.roles) }
            && !has_role(&spawn.not_roles)
            && crate::recipe::is_among(&spawn.regions, room.region())
            && spawn.dead_end.is_none_or(|wanted| wanted == (depths.exits[id] == 1))
            && (spawn.holds.is_empty() || self.holders.contains(&room.id()));
        (is_selected && has_depth(spawn.depth) && has_depth(row.depth))
            .then(|| miss(row.intensity).max(miss(spawn.intensity)))
    }

    /// Whether a row may put something in a room. A `count` may miss its intensity.
    pub fn admits(&self, row: &Row<'_>, room: Room<'_>) -> bool {
        self.miss(row, room).is_some_and(|miss| miss == 0 || !self.is_by_room())
    }

    /// The rows that give this entity's kind, cost and size of pack.
    pub fn rows_of(&self, one: &Placed<'_>) -> impl Iterator<Item = &Row<'a>> {
        self.rows.iter().filter(|row| {
            row.kind == one.entity.kind()
                && row.cost.is_none_or(|cost| number(one.entity, "cost") == Some(cost.into()))
                && one.pack.map_or(row.pack.high == 1, |pack| row.pack.high > 1 && row.pack.contains(pack.size))
        })
    }

    fn allows(&self, at: Point) -> bool {
        (self.spawn.within.is_none() || self.spawn.holds.is_empty() || self.posts.contains(&at))
            && self.spawn.safe_start.is_none_or(|least| self.reach.steps_to(at) >= least)
    }

    pub fn could_place(&self, one: &Placed<'_>) -> bool {
        let (dungeon, spawn, at) = (self.subject.dungeon, self.spawn, one.entity.position());
        let is_admitted = |room| self.rows_of(one).any(|row| self.admits(row, room));
        let stands_right = match (spawn.place, one.pack) {
            (Spot::Corridor, _) => one.passage.is_some_and(|passage| passage.rooms().any(is_admitted)),
            (Spot::CorridorEnd, _) => {
                one.passage.is_some_and(|passage| passage.rooms().any(is_admitted) && passage.dead_ends().contains(&at))
            }
            (Spot::Corner, Some(pack)) => one.room.is_some() && pack.has_corner,
            (spot, _) => one.room.is_some() && suits(dungeon, at, spot),
        };
        stands_right
            && one.entity.blocks() == spawn.blocks
            && one.room.is_none_or(is_admitted)
            && self.allows(at)
            && ![dungeon.start, dungeon.exit].contains(&at)
    }

    /// A tile of `room` that plainly could have had one more pack of this size. Its entities may be at `others`.
    pub fn free_place(&self, room: Room<'_>, size: u32, others: &BTreeSet<Point>) -> Option<Point> {
        free_place(self.subject, room, self.spawn, size, others, |at| self.allows(at))
    }
}
