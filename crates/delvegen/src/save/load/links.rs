//! Doors, passages and warps as a file has them.

use serde::Deserialize;

use super::names::Names;
use crate::dungeon::{DoorRecord, PassageRecord, WarpRecord};
use crate::save::invalid;
use crate::verify::{Floorplan, need};
use crate::{Direction, DoorKind, Dungeon, Error, Point, Tile, Way};

const MOST_ROOMS_OF_PASSAGE: usize = 16;

#[derive(Deserialize)]
pub(super) struct SavedPassage {
    pub id: usize,
    rooms: Vec<u32>,
    doors: Vec<u32>,
    crossed_with: Option<String>,
}

impl SavedPassage {
    pub fn read(self, names: &mut Names) -> Result<PassageRecord, Error> {
        let Self { id, rooms, doors, crossed_with } = self;
        if rooms.len() > MOST_ROOMS_OF_PASSAGE {
            return Err(invalid(format!("passage {id} joins more than {MOST_ROOMS_OF_PASSAGE} rooms")));
        }
        Ok(PassageRecord { rooms: rooms.into(), doors: doors.into(), crossed_with: names.of_any(&crossed_with) })
    }
}

#[derive(Deserialize)]
pub(super) struct SavedWarp {
    ends: [Point; 2],
    #[serde(default)]
    way: Way,
    key: Option<String>,
    style: Option<String>,
}

impl SavedWarp {
    pub fn read(&self, id: usize, plan: &Floorplan, names: &mut Names) -> Result<WarpRecord, Error> {
        let mut rooms = [0; 2];
        for (at, room) in self.ends.into_iter().zip(&mut rooms) {
            need!(let Some(found) = plan.room_at(at), Entities, at, "an end of warp {id} is not on floor");
            *room = found;
        }
        let (key, style) = (names.of_any(&self.key), names.of_any(&self.style));
        Ok(WarpRecord { ends: self.ends, rooms, way: self.way, key, style })
    }
}

#[derive(Deserialize)]
pub(super) struct SavedDoor {
    pub id: usize,
    kind: DoorKind,
    key: Option<String>,
    #[serde(default)]
    way: Way,
    toward: Option<Direction>,
    style: Option<String>,
    tiles: Vec<Point>,
    /// It counts only for an inner door, whose tiles may not show it.
    facing: Option<Direction>,
}

/// Gives the dungeon its doors, and returns the floorplan that they were read against.
pub(super) fn read_doors(dungeon: &mut Dungeon, saved: Vec<SavedDoor>, names: &mut Names) -> Result<Floorplan, Error> {
    let mut passage_of = vec![0; saved.len()];
    for (id, passage) in dungeon.passages.iter().enumerate() {
        for &door in passage.doors.iter() {
            need!(let Some(slot) = passage_of.get_mut(door as usize), Passages, None, "there is no door {door}");
            *slot = id as u32;
        }
    }
    let runs = saved.into_iter().zip(passage_of).map(|(door, passage)| door.read(dungeon, passage, names));
    dungeon.doors = runs.collect::<Result<_, _>>()?;
    let plan = Floorplan::trace(dungeon)?;
    for (id, door) in dungeon.doors.iter_mut().enumerate() {
        let passage = dungeon.passages.get(door.passage as usize);
        let first_room = passage.and_then(|passage| passage.rooms.first().copied());
        let ways = [door.facing, door.facing.opposite()].into_iter();
        let opened = ways.filter_map(|facing| Some((facing, plan.room_at(door.at - facing.step())?)));
        let opened = match first_room {
            Some(room) if passage.is_some_and(PassageRecord::is_inner) => Some((door.facing, room)),
            _ => opened.min_by_key(|&(_, room)| Some(room) != first_room),
        };
        need!(let Some(opened) = opened, Doors, door.at, "door {id} does not open onto a room's floor");
        (door.facing, door.room) = opened;
    }
    Ok(plan)
}

impl SavedDoor {
    /// Works out all but the door's room, and which of the two ways through it leads out of that.
    fn read(self, dungeon: &Dungeon, passage: u32, names: &mut Names) -> Result<DoorRecord, Error> {
        let Self { id, kind, key, way, toward, style, mut tiles, facing } = self;
        tiles.sort();
        let first = tiles.first().filter(|&&at| dungeon.tile_at(at) == Tile::Door);
        need!(let Some(&at) = first, Doors, tiles.first().copied(), "door {id} is not on door tiles");
        let is_upright =
            tiles.get(1).map_or(dungeon.tile_at(at + Direction::West.step()) != Tile::Wall, |next| next.x == at.x);
        let is_inner = dungeon.passages.get(passage as usize).is_some_and(PassageRecord::is_inner);
        let facing = facing.filter(|_| is_inner).unwrap_or(if is_upright { Direction::East } else { Direction::South });
        let is_straight = (0..).zip(&tiles).all(|(index, &tile)| tile == at + facing.across() * index);
        let width = u8::try_from(tiles.len()).ok().filter(|_| is_straight);
        need!(let Some(width) = width, Doors, at, "door {id} is not a short, straight run");
        let (key, style) = (names.of_any(&key), names.of_any(&style));
        Ok(DoorRecord { at, width, facing, kind, key, way, toward, style, room: 0, passage })
    }
}
