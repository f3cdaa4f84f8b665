//! The `passages` guarantee, apart from widths.

use super::floorplan::WAY;
use super::{Floorplan, Verdict, dead_ends, doors, need};
use crate::{Dungeon, Point, Room, Tile};

pub(super) fn check(dungeon: &Dungeon, plan: &Floorplan) -> Verdict {
    let mut owners: Vec<Option<usize>> = vec![None; plan.pieces.count];
    let mut last_passage_of_room = vec![usize::MAX; dungeon.rooms.len()];
    let outer = doors::outer(dungeon);
    let mut is_door_listed = vec![false; outer.len()];
    for (id, passage) in dungeon.passages[..dungeon.passages.len() - doors::inner(dungeon).len()].iter().enumerate() {
        let first = passage.doors.first().and_then(|&door| dungeon.doors.get(door as usize));
        let found = first.and_then(|door| Some((door.at, plan.pieces.piece_at(door.at)?)));
        need!(let Some((at, piece)) = found, Passages, None, "passage {id} has no door");
        let other = owners[piece as usize].replace(id);
        need!(other.is_none(), Passages, at, "passage {id} runs into passage {}", other.unwrap_or_default());

        let mut joined = 0;
        for &door_id in passage.doors.iter() {
            let door = outer.get(door_id as usize).filter(|door| door.passage as usize == id);
            let door = door.filter(|door| plan.pieces.piece_at(door.at) == Some(piece));
            need!(let Some(door) = door, Passages, at, "door {door_id} is not part of passage {id}");
            is_door_listed[door_id as usize] = true;
            let ahead = Some(doors::faces(door)[1]).filter(|&at| dungeon.tile_at(at) == Tile::Floor);
            for room in [Some(door.room), ahead.and_then(|at| plan.room_at(at))].into_iter().flatten() {
                let last = std::mem::replace(&mut last_passage_of_room[room as usize], id);
                need!(last != id, Passages, door.at, "passage {id} enters room {room} twice");
                need!(passage.rooms.contains(&room), Passages, door.at, "passage {id} does not list room {room}");
                joined += 1;
            }
        }
        need!(joined >= 2, Passages, at, "passage {id} joins fewer than two rooms");
        need!(joined == passage.rooms.len(), Passages, at, "passage {id} lists a room that it does not join");
    }
    for (id, (door, is_listed)) in outer.iter().zip(is_door_listed).enumerate() {
        need!(is_listed, Passages, door.at, "door {id} is in no passage");
    }
    let contact = plan.pieces.corner_contact(WAY, |piece| piece);
    need!(contact.is_none(), Passages, contact, "two passages touch");
    let mut ends = Vec::new();
    for run in plan.pieces.runs.iter().filter(|run| run.value == WAY) {
        need!(owners[run.piece as usize].is_some(), Passages, run.first(), "some corridor is in no passage");
        run.points().try_for_each(|at| check_corridor(dungeon, at, &mut ends))?;
    }
    dead_ends::check(dungeon, &ends)
}

/// Adds the tile to `ends` if it is the end of a corridor one tile wide.
#[inline]
fn check_corridor(dungeon: &Dungeon, at: Point, ends: &mut Vec<Point>) -> Verdict {
    let width = dungeon.width as usize;
    let index = at.y as usize * width + at.x as usize;
    let row = |middle: usize| -> [u8; 3] { dungeon.tiles[middle - 1..][..3].try_into().unwrap_or_default() };
    let (above, [west, here, east], below) = (row(index - width), row(index), row(index + width));
    if here == Tile::Corridor as u8 {
        let sides = [above[1], west, east, below[1]];
        let corners = [above[0], above[2], below[0], below[2]];
        let touches = sides.iter().chain(&corners).fold(false, |found, &code| found | (code == Tile::Floor as u8));
        need!(!touches, Passages, at, "a corridor touches a room");
        let ways: u8 = sides.iter().map(|&code| u8::from(code != Tile::Wall as u8)).sum();
        if ways < 2 {
            let is_narrow = |room: Room<'_>| room.corridors().width == 1;
            need!(dungeon.rooms().any(is_narrow), Passages, at, "a corridor ends in a stub");
            ends.push(at);
        }
    }
    Ok(())
}
