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
}

pub(super) fn read_doors(
    dungeon: &Dungeon,
    plan: &Floorplan,
    saved: Vec<SavedDoor>,
    names: &mut Names,
) -> Result<Vec<DoorRecord>, Error> {
    let mut passage_of = vec![0; saved.len()];
    for (id, passage) in dungeon.passages.iter().enumerate() {
        for &door in passage.doors.iter() {
            need!(let Some(slot) = passage_of.get_mut(door as usize), Passages, None, "there is no door {door}");
            *slot = id as u32;
        }
    }
    saved.into_iter().zip(passage_of).map(|(door, passage)| door.read(dungeon, plan, passage, names)).collect()
}

impl SavedDoor {
    /// Works out the door's room and facing.
    fn read(self, dungeon: &Dungeon, plan: &Floorplan, passage: u32, names: &mut Names) -> Result<DoorRecord, Error> {
        let Self { id, kind, key, way, toward, style, mut tiles } = self;
        tiles.sort();
        let first = tiles.first().filter(|&&at| dungeon.tile_at(at) == Tile::Door);
        need!(let Some(&at) = first, Doors, tiles.first().copied(), "door {id} is not on door tiles");
        let is_upright =
            tiles.get(1).map_or(dungeon.tile_at(at + Direction::West.step()) != Tile::Wall, |next| next.x == at.x);
        let ahead = if is_upright { Direction::East } else { Direction::South };
        let is_straight = (0..).zip(&tiles).all(|(index, &tile)| tile == at + ahead.across() * index);
        let width = u8::try_from(tiles.len()).ok().filter(|_| is_straight);
        need!(let Some(width) = width, Doors, at, "door {id} is not a short, straight run");

        let first_room = dungeon.passages.get(passage as usize).and_then(|passage| passage.rooms.first().copied());
        let ways = [ahead, ahead.opposite()].into_iter();
        let opened = ways.filter_map(|facing| Some((facing, plan.room_at(at - facing.step())?)));
        let opened = opened.min_by_key(|&(_, room)| Some(room) != first_room);
        need!(let Some((facing, room)) = opened, Doors, at, "door {id} does not open onto a room's floor");
        let (key, style) = (names.of_any(&key), names.of_any(&style));
        Ok(DoorRecord { at, width, facing, kind, key, way, toward, style, room, passage })
    }
}
