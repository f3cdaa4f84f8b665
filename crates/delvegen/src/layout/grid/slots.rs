//! The door slots that prefabs have marks at, so that a floor grows only where its rooms can have doors.

use super::growth::{Growth, Side};
use super::shapes::Shape;
use crate::dungeon::CellGrid;
use crate::ids::RoomId;
use crate::plan::{Cells, Slots, doors_on, slot};
use crate::rooms::PrefabList;
use crate::rules::Rules;
use crate::{Direction, Error, Point};

/// For each shape, the largest sets of slots that one prefab of a list serves at once.
pub(super) struct SlotSets([Vec<Slots>; 16]);

impl SlotSets {
    /// Those of the pool must fill their rooms.
    pub fn new(list: &PrefabList, must_fill: bool, cell_size: Point, rules: &Rules) -> Self {
        let (gap, size) = (rules.walls.gap, Point::new(2, 2));
        let grid = CellGrid { origin: Point::default(), cell_size, gap, size, cells: Vec::new() };
        let mut sets: [Vec<Slots>; 16] = Default::default();
        for shape in Shape::LARGE.into_iter().map(|(shape, _)| shape).chain([Shape::ONE]) {
            let cells = Cells { grid: &grid, cells: &shape.cells(Point::default()) };
            let space = cells.space();
            let is_able = |&prefab: &_| !must_fill || rules.prefabs.any(prefab, |stamp| space.is_filled_by(stamp));
            let ablest = cells.ablest(list.iter().copied().filter(is_able), rules);
            sets[shape.index()] = ablest.into_iter().map(|(slots, _)| slots).collect();
        }
        Self(sets)
    }

    pub fn has(&self, shape: Shape) -> bool {
        !self.0[shape.index()].is_empty()
    }

    fn allow(&self, shape: Shape, slots: Slots) -> bool {
        self.0[shape.index()].iter().any(|&set| set & slots == slots)
    }

    /// Names the fewest doors that no room of one cell has, if there are any such. `source` is what the list is called.
    pub fn lack(&self, source: &str, key: String) -> Option<Error> {
        let slots = (1..16).filter(|&slots| !self.allow(Shape::ONE, slots)).min_by_key(|slots| slots.count_ones())?;
        let doors = doors_on(Direction::ALL.into_iter().filter(|&side| slots >> side as u8 & 1 == 1));
        let message =
            format!("{source} has no prefab for a room of one cell with {doors}, and no floor grew without one");
        Some(
            Error::no_fit([key, "layout.cell_size".into()], message).with_help(
                "add such a prefab, with a D in the middle of each of those sides, or give one rotate = true",
            ),
        )
    }
}

impl Growth<'_> {
    /// Whether a room's prefabs let it have a door on this side, beside those that it has.
    pub fn may_open(&self, Side { room, cell, side }: Side) -> bool {
        let own = self.planner.start_slots.as_ref().filter(|_| room == RoomId::default());
        let Some(sets) = own.or(self.planner.pool_slots.as_ref()) else { return true };
        let (cells, doors) = (&self.rooms[room].cells, self.rooms[room].doors);
        self.rooms[room].has_own_prefabs || sets.allow(Shape::of(cells), doors | slot(cells, cell, side))
    }

    /// Whether the pool can fill a room of these cells that is entered `from` another.
    pub fn may_enter(&self, from: Side, cells: &[Point]) -> bool {
        let door = || slot(cells, from.entry(), from.side.opposite());
        self.planner.pool_slots.as_ref().is_none_or(|sets| sets.allow(Shape::of(cells), door()))
    }

    /// Whether an ordinary room may be added beyond a side, as far as prefabs go.
    pub fn may_grow(&self, from: Side) -> bool {
        self.may_open(from) && self.may_enter(from, &[from.entry()])
    }

    /// Notes a door between a room and the `other` one, which lies beyond this side of it.
    pub fn open(&mut self, from: Side, other: RoomId) {
        if self.planner.pool_slots.is_some() || self.planner.start_slots.is_some() {
            for Side { room, cell, side } in [from, from.reversed(other)] {
                self.rooms[room].doors |= slot(&self.rooms[room].cells, cell, side);
            }
        }
    }
}
