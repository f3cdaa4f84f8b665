//! What a passage tells.

use crate::dungeon::PassageRecord;
use crate::{Direction, Door, DoorKind, Dungeon, Point, Rect, Room, Tile};

handle! {
    /// The doors and the corridor that join rooms.
    Passage
}

impl<'a> Passage<'a> {
    fn record(self) -> &'a PassageRecord {
        &self.dungeon.passages[self.id as usize]
    }

    /// Whether it is only an inner door, which joins a room to itself. No room lists it among its passages.
    pub fn is_inner(self) -> bool {
        self.record().is_inner()
    }

    /// The rooms that it joins: two, or more where it forks. That of an inner door has its room twice.
    pub fn rooms(self) -> impl ExactSizeIterator<Item = Room<'a>> + Clone {
        self.record().rooms.iter().map(move |&id| Room::new(self.dungeon, id))
    }

    /// Its doors: one for each room, or one for both where they share a wall.
    pub fn doors(self) -> impl ExactSizeIterator<Item = Door<'a>> + Clone {
        self.record().doors.iter().map(move |&id| Door::new(self.dungeon, id))
    }

    /// Whether one of its doors is secret.
    pub fn is_secret(self) -> bool {
        self.doors().any(|door| door.kind() == DoorKind::Secret)
    }

    /// The key for the terrain that bars it, such as a pit before its door.
    pub fn crossed_with(self) -> Option<&'a str> {
        self.record().crossed_with.map(|name| self.dungeon.glossary.text(name))
    }

    /// Whether the way from one of its rooms to another goes against no one-way door or shortcut.
    pub fn leads(self, from: Room<'_>, to: Room<'_>) -> bool {
        self.doors().all(|door| {
            let step = || door.facing_from(from).or_else(|| door.facing_from(to).map(Direction::opposite));
            door.toward().is_none_or(|toward| step().is_none_or(|step| step == toward))
        })
    }

    /// A tile at each end of its corridor that leads nowhere.
    pub fn dead_ends(self) -> Vec<Point> {
        let (dungeon, width) =
            (self.dungeon, self.rooms().map(|room| room.corridors().width).min().unwrap_or(1) as i32);
        let is_all = |area: Rect, tile: Tile| area.points().all(|at| dungeon.tile_at(at) == tile);
        let is_end = |square: &Rect| {
            let beyond = |side: &Direction| square.moved(side.step() * width).intersection(square.grown(1));
            let walls = || Direction::ALL.iter().filter(|side| is_all(beyond(side), Tile::Wall)).count();
            is_all(*square, Tile::Corridor) && walls() == 3
        };
        let tiles = dungeon.derived.passage_tiles(dungeon)[self.id as usize].iter();
        tiles.map(|at| Rect::new(at.x, at.y, width, width)).filter(is_end).map(Rect::centre).collect()
    }

    /// Its door and corridor tiles, nearest its first door first.
    pub fn tiles(self) -> Vec<Point> {
        self.dungeon.derived.passage_tiles(self.dungeon)[self.id as usize].clone()
    }
}
