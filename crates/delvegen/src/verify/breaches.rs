//! The walls that lakes and rivers have taken: which they may take, and that no way through one is missing from the graph.

use std::collections::BTreeSet;

use super::parts::Parts;
use super::sets::Sets;
use super::{Floorplan, Verdict, doors, need};
use crate::dungeon::{DoorRecord, PassageRecord};
use crate::recipe::Pattern;
use crate::{DoorKind, Dungeon, Point, Rect, TerrainKind, Way};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Space {
    Room(u32),
    Passage(u32),
}

fn around(at: Point) -> impl Iterator<Item = Point> {
    Rect::new(at.x - 1, at.y - 1, 3, 3).points()
}

fn jambs(door: &DoorRecord) -> [Point; 2] {
    [door.at - door.facing.across(), door.at + door.facing.across() * i32::from(door.width)]
}

fn is_free(dungeon: &Dungeon, passage: &PassageRecord) -> bool {
    let is_gate = |door: &DoorRecord| matches!(door.kind, DoorKind::Locked | DoorKind::Secret) || door.way != Way::Both;
    passage.crossed_with.is_none() && !passage.doors.iter().any(|&door| is_gate(&dungeon.doors[door as usize]))
}

/// Whether a passage stands wholly in a lake or a river.
pub(super) fn is_bridge(dungeon: &Dungeon, passage: &PassageRecord) -> bool {
    let is_afloat = |&door: &u32| jambs(&dungeon.doors[door as usize]).iter().all(|&at| dungeon.is_breach(at));
    passage.doors.iter().all(is_afloat)
}

/// `plan` is that of the map with its walls rebuilt.
pub(super) fn check(dungeon: &Dungeon, plan: &Floorplan) -> Verdict {
    if dungeon.breaches.is_empty() {
        return Ok(());
    }
    let mut passages = vec![None; plan.pieces.count];
    for (door, piece) in dungeon.doors.iter().filter_map(|door| Some((door, plan.pieces.piece_at(door.at)?))) {
        passages[piece as usize] = Some(door.passage);
    }
    let space_at = |at: Point| {
        let passage = || passages[plan.pieces.piece_at(at)? as usize].map(Space::Passage);
        plan.room_at(at).map(Space::Room).or_else(passage)
    };
    for at in dungeon.breaches() {
        check_tile(dungeon, at)?;
        around(at).filter_map(space_at).try_for_each(|space| check_wall_of(dungeon, space, at))?;
    }
    for (id, door) in doors::outer(dungeon).iter().enumerate() {
        let lost = jambs(door).into_iter().find(|&at| dungeon.is_breach(at));
        let is_archway = door.kind == DoorKind::Open && door.style.is_none();
        need!(lost.is_none() || is_archway, Doors, lost, "door {id} has no wall at one end, and is no bare archway");
    }

    for (at, spaces) in stretches(dungeon, space_at, |kind| !kind.blocks) {
        let is_all_of = |(id, passage): (u32, &PassageRecord)| {
            let is_its = |space: &Space| match *space {
                Space::Room(room) => passage.rooms.contains(&room),
                Space::Passage(other) => other == id,
            };
            is_free(dungeon, passage) && spaces.iter().all(is_its)
        };
        let first = spaces.first().and_then(|&space| if let Space::Room(id) = space { dungeon.room(id) } else { None });
        let passages = first.into_iter().flat_map(|room| room.passages());
        let is_listed = passages.map(|it| (it.id(), &dungeon.passages[it.id() as usize])).any(is_all_of);
        need!(spaces.len() < 2 || is_listed, Passages, at, "a way through a breach is in no passage");
    }
    let mut zones = Sets::new(dungeon.rooms.len());
    for passage in dungeon.passages.iter().filter(|passage| is_free(dungeon, passage)) {
        passage.rooms.windows(2).for_each(|pair| _ = zones.join(pair[0], pair[1]));
    }
    for (at, spaces) in stretches(dungeon, space_at, |kind| !kind.blocks || kind.crossed_with.is_some()) {
        let room_of = |&space: &Space| match space {
            Space::Room(room) => room,
            Space::Passage(id) => dungeon.passages[id as usize].rooms[0],
        };
        let reached = BTreeSet::from_iter(spaces.iter().map(room_of).map(|room| zones.root(room)));
        need!(reached.len() < 2, Locks, at, "a lock can be passed by crossing a breach");
    }
    Ok(())
}

/// Checks that the doors of each room and of each corridor are still joined within it, as the room graph says.
/// A crossing parts them on purpose.
pub(super) fn check_shores(built: &Dungeon, plan: &Floorplan, parts: &Parts) -> Verdict {
    let mut part_of_piece = vec![None; plan.pieces.count];
    for door in doors::outer(built).iter().filter(|door| built.passages[door.passage as usize].crossed_with.is_none()) {
        for at in doors::faces(door) {
            if let Some((piece, part)) = plan.pieces.piece_at(at).zip(parts.at(at)) {
                let first = *part_of_piece[piece as usize].get_or_insert(part);
                need!(first == part, Passages, at, "a way between two doors is cut, and has no bridge");
            }
        }
    }
    Ok(())
}

fn check_tile(dungeon: &Dungeon, at: Point) -> Verdict {
    need!(dungeon.bounds().grown(-1).contains(at), Sealed, at, "the border is open");
    let (recipe, name) = (dungeon.recipe(), dungeon.terrain_at(at).map(|kind| &kind.name));
    let mut tables = recipe.terrain.iter().filter(|table| table.levels.is_none_or(|it| it.contains(recipe.level)));
    let is_taken =
        tables.any(|table| matches!(table.pattern, Pattern::Lake | Pattern::River) && Some(&table.name) == name);
    need!(is_taken, Rooms, at, "some floor is in no room, and in no lake or river");
    need!(dungeon.entity_at(at).is_none(), Entities, at, "an entity stands in a breach");
    Ok(())
}

fn check_wall_of(dungeon: &Dungeon, space: Space, at: Point) -> Verdict {
    match space {
        Space::Room(id) => {
            let room = dungeon.rooms[id as usize];
            need!(!room.hidden, Rooms, at, "hidden room {id} has lost a wall");
            need!(room.prefab.is_none(), Rooms, at, "the prefab of room {id} has lost a wall");
        }
        Space::Passage(id) => {
            let is_free = is_free(dungeon, &dungeon.passages[id as usize]);
            need!(is_free, Locks, at, "passage {id} bars a way, and has lost a wall");
        }
    }
    Ok(())
}

/// Each stretch of breaches that can be walked, diagonally too: its first tile, and the spaces that it touches.
fn stretches(
    dungeon: &Dungeon,
    space_at: impl Fn(Point) -> Option<Space>,
    is_walked: impl Fn(&TerrainKind) -> bool,
) -> Vec<(Point, BTreeSet<Space>)> {
    let mut left = BTreeSet::from_iter(dungeon.breaches().filter(|&at| dungeon.terrain_at(at).is_some_and(&is_walked)));
    let mut stretches = Vec::new();
    while let Some(first) = left.pop_first() {
        let (mut open, mut spaces) = (vec![first], BTreeSet::new());
        while let Some(at) = open.pop() {
            spaces.extend(around(at).filter_map(&space_at));
            open.extend(around(at).filter(|near| left.remove(near)));
        }
        stretches.push((first, spaces));
    }
    stretches
}
