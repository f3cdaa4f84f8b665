//! What a door tells.

use crate::dungeon::DoorRecord;
use crate::{Direction, DoorKind, Dungeon, Passage, Point, Rect, Room, Tile, Way};

handle! {
    /// A straight run of tiles where a passage meets a room, or within a room that is drawn from a prefab.
    Door
}

impl<'a> Door<'a> {
    fn record(self) -> &'a DoorRecord {
        &self.dungeon.doors[self.id as usize]
    }

    /// What it takes to pass.
    pub fn kind(self) -> DoorKind {
        self.record().kind
    }

    /// Whether it lies within its room, and leads to no other.
    pub fn is_inner(self) -> bool {
        self.passage().is_inner()
    }

    /// Whether it has wall at both ends. One that a lake or a river has left without is open, and has nothing to draw.
    pub fn is_framed(self) -> bool {
        let DoorRecord { at, width, facing, .. } = *self.record();
        [-1, i32::from(width)].into_iter().all(|along| !self.dungeon.is_breach(at + facing.across() * along))
    }

    /// The name of a locked door's key.
    pub fn key(self) -> Option<&'a str> {
        self.record().key.map(|name| self.dungeon.glossary.text(name))
    }

    /// Which way it can be passed.
    pub fn way(self) -> Way {
        self.record().way
    }

    /// The direction that a one-way door or a shortcut lets one through.
    pub fn toward(self) -> Option<Direction> {
        self.record().toward
    }

    /// A name such as `"portcullis"`, which changes its picture and nothing else.
    pub fn style(self) -> Option<&'a str> {
        self.record().style.map(|name| self.dungeon.glossary.text(name))
    }

    /// Its tiles, left to right or top to bottom.
    pub fn tiles(self) -> impl ExactSizeIterator<Item = Point> + Clone {
        let DoorRecord { at, width, facing, .. } = *self.record();
        (0..i32::from(width)).map(move |index| at + facing.across() * index)
    }

    /// The box of its tiles.
    pub fn bounds(self) -> Rect {
        let DoorRecord { at, width, facing, .. } = *self.record();
        Rect::at(at, Point::new(1, 1) + facing.across() * (i32::from(width) - 1))
    }

    /// The room that it opens. Where one door joins two rooms, this is the first of its passage.
    pub fn room(self) -> Room<'a> {
        Room::new(self.dungeon, self.record().room)
    }

    /// The way that one walks through it to leave [`room`](Self::room). For an inner door, it is either way through.
    pub fn facing(self) -> Direction {
        self.record().facing
    }

    /// The way that one walks through it to leave `room`, or none if it is not in that room's wall.
    pub fn facing_from(self, room: Room<'_>) -> Option<Direction> {
        let DoorRecord { at, facing, .. } = *self.record();
        if self.record().room == room.id() {
            return Some(facing);
        }
        let is_shared = self.dungeon.tile_at(at + facing.step()) == Tile::Floor;
        (is_shared && self.passage().rooms().any(|joined| joined == room)).then(|| facing.opposite())
    }

    /// The passage that it is part of.
    pub fn passage(self) -> Passage<'a> {
        Passage::new(self.dungeon, self.record().passage)
    }
}
