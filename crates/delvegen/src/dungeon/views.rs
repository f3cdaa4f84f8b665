//! Rooms, doors, passages, warps, keys and entities, as cheap handles into their dungeon.

use std::fmt;

use super::{DoorRecord, Dungeon, EntityKind, KeyRecord, PassageRecord, RoomRecord, Tile, WarpRecord};
use crate::ids::RoomId;
use crate::recipe::{DoorKind, Found, KeyKind, Properties, Way};
use crate::{Direction, Point, Rect};

macro_rules! handle {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name<'a> {
            dungeon: &'a Dungeon,
            id: u32,
        }

        impl<'a> $name<'a> {
            pub(crate) fn new(dungeon: &'a Dungeon, id: u32) -> Self {
                Self { dungeon, id }
            }

            /// Its index in the dungeon's list.
            pub fn id(self) -> u32 {
                self.id
            }
        }

        impl PartialEq for $name<'_> {
            fn eq(&self, other: &Self) -> bool {
                self.id == other.id && std::ptr::eq(self.dungeon, other.dungeon)
            }
        }

        impl Eq for $name<'_> {}

        impl fmt::Debug for $name<'_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_tuple(stringify!($name)).field(&self.id).finish()
            }
        }
    };
}

handle! {
    /// One connected piece of floor.
    Room
}
handle! {
    /// A straight run of tiles where a passage meets a room.
    Door
}
handle! {
    /// The doors and the corridor that join rooms.
    Passage
}
handle! {
    /// Two tiles that lead to each other with no corridor, as stairs or teleporters do.
    Warp
}
handle! {
    /// A key, an item or a switch. The entities that give it and the doors that need it have its name.
    Key
}
handle! {
    /// Something that stands on a tile.
    Entity
}

/// The middle of an outer side of a grid room's cell, where a door can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DoorSlot<'a> {
    /// The cell's column and row.
    pub cell: Point,
    /// The side of the cell.
    pub side: Direction,
    /// The room's door there, if it has one.
    pub door: Option<Door<'a>>,
}

impl<'a> Room<'a> {
    fn record(self) -> &'a RoomRecord {
        &self.dungeon.rooms[self.id as usize]
    }

    /// `"start"`, `"normal"`, or a special room's role.
    pub fn role(self) -> &'a str {
        self.dungeon.glossary.text(self.record().role)
    }

    /// The smallest box around its floor.
    pub fn bounds(self) -> Rect {
        self.record().bounds
    }

    /// One of its floor tiles, near the middle.
    pub fn anchor(self) -> Point {
        self.record().anchor
    }

    /// Whether only secret doors lead to it.
    pub fn is_hidden(self) -> bool {
        self.record().hidden
    }

    /// Whether it has exactly one passage with no secret door, or one warp in its place.
    pub fn is_dead_end(self) -> bool {
        self.passages().filter(|passage| !passage.is_secret()).count() + self.warps().count() == 1
    }

    /// The name of the prefab that it was drawn from.
    pub fn prefab(self) -> Option<&'a str> {
        self.record().prefab.map(|name| self.dungeon.glossary.text(name))
    }

    /// The name of its node in a graph layout.
    pub fn name(self) -> Option<&'a str> {
        self.record().name.map(|name| self.dungeon.glossary.text(name))
    }

    /// The fewest passages and warps from the start room, ignoring locks, using no secret door, and
    /// passing one-way doors and shortcuts only in their direction. A hidden room has none.
    pub fn depth(self) -> Option<u32> {
        let (walk, room) = (&self.dungeon.derived.ways(self.dungeon).from_start, RoomId::from_raw(self.id));
        walk.reaches(room).then(|| walk.depth(room))
    }

    /// Whether it is on [`Dungeon::main_path`].
    pub fn is_on_main_path(self) -> bool {
        let path = &self.dungeon.derived.ways(self.dungeon).main_path;
        self.depth().is_some_and(|depth| path.get(depth as usize) == Some(&self.id))
    }

    /// Its floor tiles, row by row.
    pub fn tiles(self) -> impl Iterator<Item = Point> {
        self.bounds().points().filter(move |&at| self.dungeon.room_at(at) == Some(self))
    }

    /// The passages that leave it, secret ones too.
    pub fn passages(self) -> impl Iterator<Item = Passage<'a>> {
        let (ways, mut last) = (self.dungeon.derived.ways(self.dungeon), None);
        let ids =
            ways.graph.links(RoomId::from_raw(self.id)).iter().filter_map(|&link| ways.passages.get(link).copied());
        // A passage that joins three rooms is listed once for each of the others.
        ids.filter(move |&id| last.replace(id) != Some(id)).map(move |id| Passage::new(self.dungeon, id))
    }

    /// The warps that have an end in it.
    pub fn warps(self) -> impl Iterator<Item = Warp<'a>> {
        let ways = self.dungeon.derived.ways(self.dungeon);
        let links = ways.graph.links(RoomId::from_raw(self.id)).iter();
        links.filter_map(move |link| Some(Warp::new(self.dungeon, link.raw().checked_sub(ways.passages.len() as u32)?)))
    }

    /// The rooms one passage or warp away, through secret doors too.
    pub fn neighbours(self) -> impl Iterator<Item = Room<'a>> {
        let graph = &self.dungeon.derived.ways(self.dungeon).graph;
        graph.neighbours(RoomId::from_raw(self.id)).map(move |id| Room::new(self.dungeon, id.raw()))
    }

    /// The doors in its walls.
    pub fn doors(self) -> impl Iterator<Item = Door<'a>> {
        self.passages().flat_map(Passage::doors).filter(move |door| door.facing_from(self).is_some())
    }

    /// The column and row of each of its cells in a grid layout.
    pub fn cells(self) -> &'a [Point] {
        self.dungeon.grid.as_ref().map_or(&[], |grid| &grid.cells[self.id as usize])
    }

    /// Its door slots in a grid layout.
    pub fn slots(self) -> impl Iterator<Item = DoorSlot<'a>> {
        let sides = self.cells().iter().flat_map(|&cell| Direction::ALL.map(|side| (cell, side)));
        sides.filter(move |&(cell, side)| !self.cells().contains(&(cell + side.step()))).map(move |(cell, side)| {
            let serves = |door: &Door<'_>| {
                let Some(grid) = self.dungeon.grid() else { return false };
                let near = grid.floor(cell).grown(1);
                door.facing_from(self) == Some(side) && door.tiles().any(|at| near.contains(at))
            };
            DoorSlot { cell, side, door: self.doors().find(serves) }
        })
    }
}

impl<'a> Door<'a> {
    fn record(self) -> &'a DoorRecord {
        &self.dungeon.doors[self.id as usize]
    }

    /// What it takes to pass.
    pub fn kind(self) -> DoorKind {
        self.record().kind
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

    /// The way that one walks through it to leave [`room`](Self::room).
    pub fn facing(self) -> Direction {
        self.record().facing
    }

    /// The way that one walks through it to leave `room`, or none if it is not in that room's wall.
    pub fn facing_from(self, room: Room<'_>) -> Option<Direction> {
        let DoorRecord { at, facing, .. } = *self.record();
        if self.record().room == room.id {
            return Some(facing);
        }
        let is_shared = self.dungeon.tile_at(at + facing.step()) == Tile::Floor;
        (is_shared && self.passage().record().rooms.contains(&room.id)).then(|| facing.opposite())
    }

    /// The passage that it is part of.
    pub fn passage(self) -> Passage<'a> {
        Passage::new(self.dungeon, self.record().passage)
    }
}

impl<'a> Passage<'a> {
    fn record(self) -> &'a PassageRecord {
        &self.dungeon.passages[self.id as usize]
    }

    /// The rooms that it joins.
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

    /// Its door and corridor tiles, nearest its first door first.
    pub fn tiles(self) -> Vec<Point> {
        self.dungeon.derived.passage_tiles(self.dungeon)[self.id as usize].clone()
    }
}

impl<'a> Warp<'a> {
    fn record(self) -> &'a WarpRecord {
        &self.dungeon.warps[self.id as usize]
    }

    /// Its two tiles. Unless its way is both, it leads from the first to the second.
    pub fn ends(self) -> [Point; 2] {
        self.record().ends
    }

    /// The rooms of its two ends.
    pub fn rooms(self) -> [Room<'a>; 2] {
        self.record().rooms.map(|id| Room::new(self.dungeon, id))
    }

    /// Which way it can be taken.
    pub fn way(self) -> Way {
        self.record().way
    }

    /// The name of the key that it needs.
    pub fn key(self) -> Option<&'a str> {
        self.record().key.map(|name| self.dungeon.glossary.text(name))
    }

    /// A name such as `"teleporter"`, which changes its picture and nothing else.
    pub fn style(self) -> Option<&'a str> {
        self.record().style.map(|name| self.dungeon.glossary.text(name))
    }
}

impl<'a> Key<'a> {
    fn record(self) -> &'a KeyRecord {
        &self.dungeon.keys[self.id as usize]
    }

    /// Its name.
    pub fn name(self) -> &'a str {
        self.dungeon.glossary.text(self.record().name)
    }

    /// How it is used.
    pub fn kind(self) -> KeyKind {
        self.record().kind
    }

    /// Where the player gets it.
    pub fn found(self) -> Found {
        self.record().found
    }

    /// How many the player arrives with, if it is spent and carried.
    pub fn count(self) -> Option<u32> {
        self.record().count
    }
}

impl<'a> Entity<'a> {
    fn details(self) -> &'a EntityKind {
        &self.dungeon.glossary.entities[self.dungeon.entities[self.id as usize].kind as usize]
    }

    /// `"key"`, or a kind from the recipe.
    pub fn kind(self) -> &'a str {
        &self.details().kind
    }

    /// Its tile.
    pub fn position(self) -> Point {
        self.dungeon.entities[self.id as usize].at
    }

    /// Whether it cannot be walked through.
    pub fn blocks(self) -> bool {
        self.details().blocks
    }

    /// The name of the key that it gives, whatever its kind.
    pub fn key(self) -> Option<&'a str> {
        self.details().key.map(|name| self.dungeon.glossary.text(name))
    }

    /// The designer's own values.
    pub fn properties(self) -> &'a Properties {
        &self.details().properties
    }
}
