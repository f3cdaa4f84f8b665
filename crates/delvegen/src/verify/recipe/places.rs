//! Where a spawn's entities may stand.

use std::collections::BTreeSet;

use super::Subject;
use crate::recipe::{Spawn, Spot};
use crate::{Dungeon, Point, Rect, Room, Tile};

/// Whether the walls around a tile of floor are what `spot` asks for.
pub(super) fn suits(dungeon: &Dungeon, at: Point, spot: Spot) -> bool {
    let [north, east, south, west] = at.neighbours().map(|at| dungeon.tile_at(at) == Tile::Wall);
    match spot {
        Spot::Wall => north || east || south || west,
        Spot::Corner => (north || south) && (east || west),
        _ => true,
    }
}

/// A tile of `room` that plainly could have had one more pack of this `size`, of a spawn whose entities may be at `others`
/// and that `allows` only some tiles.
pub(super) fn free_place(
    subject: &Subject<'_>,
    room: Room<'_>,
    spawn: &Spawn,
    size: u32,
    others: &BTreeSet<Point>,
    allows: impl Fn(Point) -> bool,
) -> Option<Point> {
    // Each member of a pack that blocks changes where the next may stand, so no place is plain.
    if spawn.blocks && size > 1 {
        return None;
    }
    let Subject { dungeon, parts, .. } = subject;
    // The floor that a crossing parts from its room is left bare.
    let has_crossing = room.passages().any(|passage| passage.crossed_with().is_some());
    let is_cut_off = |at: Point| has_crossing && parts.at(at) != parts.at(room.anchor());
    let is_vacant = |at: Point| {
        let is_taken = dungeon.entity_at(at).is_some() || dungeon.warp_at(at).is_some() || subject.apart.contains(&at);
        dungeon.is_walkable(at) && !is_taken && at != dungeon.start && at != dungeon.exit
    };
    let reach = spawn.spacing as i32;
    let is_apart = |at: Point| {
        let mut near = others.range(Point::new(at.x - reach, i32::MIN)..Point::new(at.x + reach, i32::MAX));
        near.all(|other| other.distance(at) >= reach)
    };
    // Something that blocks surely cuts no way if the floor around it is an empty box, two tiles across or more.
    let is_harmless = |at: Point| {
        let around = || Rect::new(at.x - 1, at.y - 1, 3, 3).points().filter(|&at| dungeon.tile_at(at) != Tile::Wall);
        let floor = around().map(|at| Rect::new(at.x, at.y, 1, 1)).reduce(Rect::union).unwrap_or_default();
        floor.width.min(floor.height) > 1
            && floor.points().all(|at| dungeon.tile_at(at) == Tile::Floor && is_vacant(at))
    };
    let is_free = |at: Point| {
        (spawn.place != Spot::Wall || suits(dungeon, at, Spot::Wall))
            && allows(at)
            && is_vacant(at)
            && !is_cut_off(at)
            && (!spawn.blocks || is_harmless(at))
            && is_apart(at)
    };
    let has_space = |leader: Point| {
        let (mut found, mut open) = (BTreeSet::from([leader]), vec![leader]);
        while let Some(at) = open.pop().filter(|_| found.len() < size as usize) {
            let sides = at.neighbours().into_iter().filter(|&side| dungeon.tile_at(side) == Tile::Floor);
            open.extend(sides.filter(|&side| is_free(side) && found.insert(side)));
        }
        found.len() >= size as usize
    };
    room.tiles().find(|&at| suits(dungeon, at, spawn.place) && is_free(at) && has_space(at))
}
