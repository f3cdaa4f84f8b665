//! Which rooms and passages may be joined across a wall, with no lock walked around.

use smallvec::SmallVec;

use crate::dungeon::{Name, PassageRecord};
use crate::ids::RoomId;
use crate::sets::Sets;
use crate::{DoorKind, Dungeon, Way};

/// Whether anyone can walk a passage, in every direction.
pub(super) fn is_free(dungeon: &Dungeon, passage: &PassageRecord) -> bool {
    let mut doors = passage.doors.iter().map(|&door| &dungeon.doors[door as usize]);
    passage.crossed_with.is_none()
        && doors.all(|door| matches!(door.kind, DoorKind::Open | DoorKind::Closed) && door.way == Way::Both)
}

pub(super) fn is_ordinary(dungeon: &Dungeon, room: u32) -> bool {
    [Name::NORMAL, Name::START].contains(&dungeon.rooms[room as usize].role)
}

/// A *space* is a room, by its id, or a passage, by its id after all the rooms.
pub(super) struct Zones {
    rooms: u32,
    /// By space. Ordinary rooms that free passages join share a zone. A special room is alone in its own, so that
    /// nothing leads around it or gives it a second way in.
    zones: Vec<u32>,
    /// By room.
    free_passages: Vec<SmallVec<[u32; 4]>>,
}

impl Zones {
    pub fn of(dungeon: &Dungeon) -> Self {
        let rooms = dungeon.rooms.len() as u32;
        let (mut sets, mut free_passages) = (Sets::new(rooms as usize), vec![SmallVec::new(); rooms as usize]);
        let mut inside = Vec::new();
        for (id, passage) in (0..).zip(&dungeon.passages).filter(|(_, passage)| is_free(dungeon, passage)) {
            passage.rooms.iter().for_each(|&room| free_passages[room as usize].push(id));
            if passage.rooms.iter().all(|&room| is_ordinary(dungeon, room)) {
                for pair in passage.rooms.windows(2) {
                    sets.merge_if([pair[0], pair[1]].map(RoomId::from_raw), || true);
                }
                inside.extend(passage.rooms.first().map(|&room| (id, room)));
            }
        }
        let mut zones = Vec::from_iter((0..rooms).map(|room| sets.find(RoomId::from_raw(room)).raw()));
        zones.extend(rooms..rooms + dungeon.passages.len() as u32);
        for (passage, room) in inside {
            zones[(rooms + passage) as usize] = zones[room as usize];
        }
        Self { rooms, zones, free_passages }
    }

    pub fn of_space(&self, space: u32) -> u32 {
        self.zones[space as usize]
    }

    /// Whether these different spaces are one alone, or else all part of one free passage and its rooms. A way
    /// between them then adds nothing to the room graph.
    pub fn are_neighbours(&self, dungeon: &Dungeon, spaces: &[u32]) -> bool {
        let joins_all = |&passage: &u32| {
            let rooms = &dungeon.passages[passage as usize].rooms;
            spaces.iter().all(|space| *space == self.rooms + passage || rooms.contains(space))
        };
        let room = spaces.iter().find(|&&space| space < self.rooms);
        spaces.len() < 2 || room.is_some_and(|&room| self.free_passages[room as usize].iter().any(joins_all))
    }
}
