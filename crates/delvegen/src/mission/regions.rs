//! What a mission knows of regions.

use super::{Mission, MissionRoom};
use crate::ids::{RegionId, RoomId};

impl Mission {
    /// Adds a room of a region, as that region's own mission has it.
    pub fn add_room_like(&mut self, room: MissionRoom, region: RegionId) {
        let id = self.add_room();
        *self.room_mut(id) = MissionRoom { region: Some(region), ..room };
    }

    /// Whether a room is in the region that is to have the exit, as all are in a level without regions.
    pub fn may_hold_exit(&self, room: RoomId) -> bool {
        self.room(room).region == self.exit_region
    }
}
