//! What a room tells.

use crate::dungeon::RoomRecord;
use crate::ids::RoomId;
use crate::recipe::Corridors;
use crate::{Direction, Door, Dungeon, Passage, Placement, Point, Rect, Warp};

handle! {
    /// One connected piece of floor, or all the floor of a prefab.
    Room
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

    /// A tile of each piece of its floor that joins side to side, where a prefab has given it several.
    pub fn parts(self) -> &'a [Point] {
        self.dungeon.pieces.get(&self.id).map_or(&[], |pieces| &pieces.parts)
    }

    /// A tile of each piece of free ground in it that cannot be walked to.
    pub fn pockets(self) -> &'a [Point] {
        self.dungeon.pieces.get(&self.id).map_or(&[], |pieces| &pieces.pockets)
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

    /// How that prefab's map lies in the level. Files of format 1 do not say.
    pub fn placement(self) -> Option<Placement> {
        self.placement_record().copied()
    }

    pub(crate) fn placement_record(self) -> Option<&'a Placement> {
        self.dungeon.placements.get(self.id as usize)?.as_ref()
    }

    /// The name of its node in a graph layout.
    pub fn name(self) -> Option<&'a str> {
        self.record().name.map(|name| self.dungeon.glossary.text(name))
    }

    /// What it is for, such as `"library"`, where the recipe's `decor` has furnished it.
    pub fn purpose(self) -> Option<&'a str> {
        self.record().purpose.map(|name| self.dungeon.glossary.text(name))
    }

    /// The name of the region that it lies in, where the recipe has regions.
    pub fn region(self) -> Option<&'a str> {
        self.record().region.map(|name| self.dungeon.glossary.text(name))
    }

    /// The settings of the corridors in its region, or else in the level.
    pub(crate) fn corridors(self) -> Corridors {
        self.dungeon.recipe().corridors_in(self.region())
    }

    /// The name of its look, such as `"cave"` or `"crypt"`. A room with none is drawn as `"keep"`.
    pub fn theme(self) -> Option<&'a str> {
        self.record().theme.map(|name| self.dungeon.glossary.text(name))
    }

    /// The fewest passages and warps from the start room, ignoring locks, using no secret door, and
    /// passing one-way doors and shortcuts only in their direction. A hidden room has none.
    pub fn depth(self) -> Option<u32> {
        let (walk, room) = (&self.dungeon.derived.ways(self.dungeon).from_start, RoomId::from_raw(self.id));
        walk.reaches(room).then(|| walk.depth(room))
    }

    /// How hard it should be, from 0 to 100: the designer's own figure, or else one that rises through each
    /// [`LockZone`](crate::LockZone) and eases after each lock, from 0 at the start to 100 at the exit.
    pub fn intensity(self) -> u32 {
        let worked_out = || self.dungeon.derived.intensities(self.dungeon)[self.id as usize];
        self.record().intensity.unwrap_or_else(worked_out).into()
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

    /// The doors in its walls that lead to other rooms.
    pub fn doors(self) -> impl Iterator<Item = Door<'a>> {
        self.passages().flat_map(Passage::doors).filter(move |door| door.facing_from(self).is_some())
    }

    /// The doors within it.
    pub fn inner_doors(self) -> impl Iterator<Item = Door<'a>> {
        // They come last, in the order of their rooms.
        let (dungeon, id) = (self.dungeon, self.id);
        let first =
            dungeon.doors.partition_point(|door| door.room < id || !dungeon.passages[door.passage as usize].is_inner());
        (first as u32..dungeon.doors.len() as u32)
            .map(move |id| Door::new(dungeon, id))
            .take_while(move |door| door.room() == self)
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
