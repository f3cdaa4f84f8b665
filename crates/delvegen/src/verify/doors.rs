//! The `doors` guarantee.

use std::collections::BTreeSet;

use super::{Floorplan, Verdict, need};
use crate::dungeon::DoorRecord;
use crate::{Dungeon, Point, Tile, Way};

/// The doors between rooms. They come before the inner doors, so each has its id as its index.
pub(super) fn outer(dungeon: &Dungeon) -> &[DoorRecord] {
    let inner = dungeon.passages.iter().rev().take_while(|passage| passage.is_inner()).count();
    &dungeon.doors[..dungeon.doors.len().saturating_sub(inner)]
}

/// The other doors, with their ids.
pub(super) fn inner(dungeon: &Dungeon) -> impl ExactSizeIterator<Item = (usize, &DoorRecord)> {
    dungeon.doors.iter().enumerate().skip(outer(dungeon).len())
}

/// One step along a door's run.
fn along(door: &DoorRecord) -> Point {
    let step = door.facing.step();
    Point::new(step.y.abs(), step.x.abs())
}

pub(super) fn tiles(door: &DoorRecord) -> impl Iterator<Item = Point> + use<> {
    let (first, along) = (door.at, along(door));
    (0..i32::from(door.width)).map(move |index| first + along * index)
}

/// The first tile behind a door, and the first in front of it.
pub(super) fn faces(door: &DoorRecord) -> [Point; 2] {
    [door.at - door.facing.step(), door.at + door.facing.step()]
}

/// Whether two doors begin on one row or column, as those at the ends of a straight way do.
pub(super) fn are_in_line(a: &DoorRecord, b: &DoorRecord) -> bool {
    along(a) == along(b) && if a.facing.is_horizontal() { a.at.y == b.at.y } else { a.at.x == b.at.x }
}

/// Checks that the listed doors are the door tiles, each framed and leading out of its room.
pub(super) fn check_frames(dungeon: &Dungeon, plan: &Floorplan) -> Verdict {
    for (id, door) in outer(dungeon).iter().enumerate() {
        let step = door.facing.step();
        for end in [door.at - along(door), door.at + along(door) * i32::from(door.width)] {
            need!(dungeon.tile_at(end) == Tile::Wall, Doors, end, "door {id} has no wall at one end");
        }
        for at in tiles(door) {
            need!(dungeon.tile_at(at) == Tile::Door, Doors, at, "door {id} lists a tile that is no door");
            need!(dungeon.tile_at(at - step) == Tile::Floor, Doors, at, "door {id} does not open onto a room's floor");
            need!(dungeon.tile_at(at + step) != Tile::Wall, Doors, at, "door {id} faces a wall");
        }
        let opens_its_room = door.width > 0 && plan.room_at(faces(door)[0]) == Some(door.room);
        need!(opens_its_room, Doors, door.at, "door {id} is not in the wall of room {}", door.room);
        check_way(id, door)?;
    }
    let listed: usize = dungeon.doors.iter().map(|door| usize::from(door.width)).sum();
    if listed != bytecount::count(&dungeon.tiles, Tile::Door as u8) {
        let listed: BTreeSet<Point> = dungeon.doors.iter().flat_map(tiles).collect();
        let stray =
            plan.ways().map(|(at, _)| at).find(|&at| dungeon.tile_at(at) == Tile::Door && !listed.contains(&at));
        need!(stray.is_none(), Doors, stray, "a door is not listed");
        need!(false, Doors, None, "a door is listed twice");
    }
    Ok(())
}

fn check_way(id: usize, door: &DoorRecord) -> Verdict {
    let way = door.way.name();
    match door.toward {
        None => {
            need!(door.way == Way::Both, Doors, door.at, "the way of door {id} is {way:?}, and it has no `toward`");
        }
        Some(toward) => {
            need!(door.way != Way::Both, Doors, door.at, "the way of door {id} is {way:?}, and it has a `toward`");
            let leads_through = toward.is_horizontal() == door.facing.is_horizontal();
            need!(leads_through, Doors, door.at, "door {id} leads {}, into its own wall", toward.name());
        }
    }
    Ok(())
}

/// Checks that nothing blocks a door or its faces.
pub(super) fn check_clear(dungeon: &Dungeon, free: &[u8]) -> Verdict {
    for (id, door) in outer(dungeon).iter().enumerate() {
        let step = door.facing.step();
        for at in tiles(door) {
            for at in [at - step, at, at + step] {
                need!(dungeon.index(at).is_some_and(|index| free[index] != 0), Doors, at, "door {id} is blocked");
            }
        }
    }
    Ok(())
}
