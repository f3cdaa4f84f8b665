//! How much of a spawn there is: a count, or what each room has to spend.

use std::cell::OnceCell;

use crate::ids::RoomId;
use crate::recipe::{Budget, Span, Spawn};
use crate::room_graph::Walk;
use crate::{Dungeon, Room};

/// Added before rounding down, so that 0.1 x 30 is 3 whichever way the product was rounded.
const SLACK: f64 = 1e-9;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Amount {
    Count(Span<u32>),
    PerRoom(Span<u32>),
    PerArea(f64),
    Budget(Budget),
}

impl Amount {
    pub fn of(spawn: &Spawn) -> Self {
        let by_room = spawn.per_room.map(Self::PerRoom).or(spawn.per_area.map(Self::PerArea));
        by_room.or(spawn.budget.map(Self::Budget)).unwrap_or(Self::Count(spawn.count.unwrap_or(1.into())))
    }

    /// Its key in the recipe.
    pub fn key(self) -> &'static str {
        match self {
            Self::Count(_) => "count",
            Self::PerRoom(_) => "per_room",
            Self::PerArea(_) => "per_area",
            Self::Budget(_) => "budget",
        }
    }

    /// The number of entities, where the recipe gives one.
    pub fn count(self) -> Option<Span<u32>> {
        match self {
            Self::Count(count) | Self::PerRoom(count) => Some(count),
            Self::PerArea(_) | Self::Budget(_) => None,
        }
    }

    pub fn is_by_room(self) -> bool {
        !matches!(self, Self::Count(_))
    }

    /// What an entity of this cost takes from it.
    pub fn price(self, cost: u32) -> u32 {
        if matches!(self, Self::Budget(_)) { cost } else { 1 }
    }
}

/// Works out the budgets of one dungeon's rooms.
pub(crate) struct Budgets<'a> {
    pub dungeon: &'a Dungeon,
    /// From the start through every door, for the rooms that have no depth.
    by_any_door: OnceCell<Walk>,
}

impl<'a> Budgets<'a> {
    pub fn new(dungeon: &'a Dungeon) -> Self {
        Self { dungeon, by_any_door: OnceCell::new() }
    }

    pub fn of(&self, room: Room<'_>, budget: Budget, level: u32) -> u32 {
        let depth = room.depth().unwrap_or_else(|| self.hidden_depth(room));
        // Intensity and area take work to find, so they are asked for only where they count.
        let intensity = if budget.per_intensity == 0.0 { 0 } else { room.intensity() };
        let area = if budget.per_area == 0.0 { 0 } else { self.area(room) };
        let sum = budget.base
            + budget.per_depth * f64::from(depth)
            + budget.per_level * f64::from(level)
            + budget.per_intensity * f64::from(intensity)
            + budget.per_area * area as f64;
        ((sum + SLACK) as u32).min(budget.max.unwrap_or(u32::MAX))
    }

    /// The number of a room's tiles, counted a row at a time.
    pub fn area(&self, room: Room<'_>) -> usize {
        let (bounds, room_ids) = (room.bounds(), self.dungeon.room_ids());
        let row = |y: i32| &room_ids[(y * self.dungeon.width + bounds.x) as usize..][..bounds.width as usize];
        (bounds.y..bounds.bottom()).map(|y| row(y).iter().filter(|&&id| id == room.id() as i32).count()).sum()
    }

    fn hidden_depth(&self, room: Room<'_>) -> u32 {
        let (graph, start) = (&self.dungeon.derived.ways(self.dungeon).graph, self.dungeon.start_room);
        let walk = self.by_any_door.get_or_init(|| graph.walk(RoomId::from_raw(start)));
        walk.depth_if_reached(RoomId::from_raw(room.id())).unwrap_or(0)
    }
}

/// The most entities, up to `count`, that divide into packs of these sizes.
pub(super) fn whole_below(count: u32, pack: Span<u32>) -> u32 {
    count.min((count / pack.low).saturating_mul(pack.high))
}

/// The fewest entities, from `count` up, that divide into packs of these sizes.
pub(super) fn whole_above(count: u32, pack: Span<u32>) -> u32 {
    count.max(count.div_ceil(pack.high).saturating_mul(pack.low))
}

/// The nearest numbers at or below `low` and at or above `high` that divide into one of these kinds of pack.
pub(super) fn wholes_around(low: u32, high: u32, packs: impl Iterator<Item = Span<u32>> + Clone) -> (u32, u32) {
    let below = packs.clone().map(|pack| whole_below(low, pack)).max();
    (below.unwrap_or(low), packs.map(|pack| whole_above(high, pack)).min().unwrap_or(high))
}
