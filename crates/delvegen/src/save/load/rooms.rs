//! Rooms as a file has them.

use serde::Deserialize;

use super::names::Names;
use crate::dungeon::{RoomPieces, RoomRecord};
use crate::recipe::limits::{INTENSITY, PREFAB_SIDE};
use crate::save::invalid;
use crate::{Dungeon, Error, Placement, Point, Rect};

/// Walking a room costs its box, so rooms nested ever deeper would take more than linear time.
const MOST_BOXES_ON_TILE: u64 = 16;

#[derive(Deserialize)]
pub(super) struct SavedRoom {
    pub id: usize,
    role: String,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    anchor: Point,
    #[serde(default)]
    parts: Vec<Point>,
    #[serde(default)]
    pockets: Vec<Point>,
    #[serde(default)]
    hidden: bool,
    prefab: Option<String>,
    placement: Option<Placement>,
    name: Option<String>,
    purpose: Option<String>,
    region: Option<String>,
    theme: Option<String>,
    intensity: Option<i64>,
    #[serde(default)]
    pub cells: Vec<Point>,
}

impl SavedRoom {
    pub fn pieces(&self) -> Option<(u32, RoomPieces)> {
        let pieces = RoomPieces { parts: self.parts.clone(), pockets: self.pockets.clone() };
        (pieces != RoomPieces::default()).then_some((self.id as u32, pieces))
    }

    pub fn placement(&self) -> Result<Option<Placement>, Error> {
        let Some(placement) = self.placement else { return Ok(None) };
        let fault = if self.prefab.is_none() {
            "is given for a room with no prefab"
        } else if placement.turns > 3 {
            "must have from 0 to 3 turns"
        } else if placement.x.abs_diff(self.x).max(placement.y.abs_diff(self.y)) as usize > PREFAB_SIDE {
            "is far from the room"
        } else {
            return Ok(Some(placement));
        };
        Err(Error::invalid(format!("rooms[{}].placement", self.id), fault))
    }

    pub fn read(&self, names: &mut Names) -> Result<RoomRecord, Error> {
        let read_intensity = |given: i64| {
            u8::try_from(given).ok().filter(|&given| INTENSITY.contains(&given.into())).ok_or_else(|| {
                let message = format!("is {given}, and must be from {} to {}", INTENSITY.start(), INTENSITY.end());
                Error::invalid(format!("rooms[{}].intensity", self.id), message)
            })
        };
        Ok(RoomRecord {
            bounds: Rect::new(self.x, self.y, self.width, self.height),
            anchor: self.anchor,
            role: names.of(&self.role),
            prefab: names.of_any(&self.prefab),
            name: names.of_any(&self.name),
            purpose: names.of_any(&self.purpose),
            region: names.of_any(&self.region),
            theme: names.of_any(&self.theme),
            hidden: self.hidden,
            intensity: self.intensity.map(read_intensity).transpose()?,
        })
    }
}

/// The boxes must be known to be exact.
pub(super) fn check_boxes(dungeon: &Dungeon) -> Result<(), Error> {
    let area: u64 = dungeon.rooms.iter().map(|room| (room.bounds.width * room.bounds.height) as u64).sum();
    if area > MOST_BOXES_ON_TILE * dungeon.tiles.len() as u64 {
        return Err(invalid(format!("the rooms' boxes cover the map more than {MOST_BOXES_ON_TILE} times")));
    }
    Ok(())
}
