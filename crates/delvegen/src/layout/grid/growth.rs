//! Breadth-first growth of rooms over the cells.

use std::collections::VecDeque;

use index_vec::IndexVec;
use smallvec::{SmallVec, smallvec};

use super::shapes::{CellList, Shape};
use super::{GridPlanner, Lattice};
use crate::ids::RoomId;
use crate::plan::Slots;
use crate::rules::Special;
use crate::{Dice, Direction, Point};

/// Past this many rooms, the start is tried again now and then, which keeps the middle dense.
const REVISIT_FROM: usize = 16;
const REVISIT_CHANCE: f64 = 0.25;
/// Ways of laying a large room that are tried before it becomes a small one.
const LARGE_TRIES: u32 = 8;

pub(super) struct GridRoom {
    pub cells: CellList,
    pub depth: u32,
    /// A special room, which nothing grows from.
    pub is_end: bool,
    pub has_own_prefabs: bool,
    /// These are noted only if some ordinary room must be a prefab.
    pub doors: Slots,
}

/// One side of one of a room's cells.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub room: RoomId,
    pub cell: Point,
    pub side: Direction,
}

impl Side {
    /// The cell beyond it.
    pub fn entry(self) -> Point {
        self.cell + self.side.step()
    }

    /// The same wall, from the `room` beyond it.
    pub fn reversed(self, room: RoomId) -> Self {
        Self { room, cell: self.entry(), side: self.side.opposite() }
    }
}

/// A door from a cell of the first room to the cell beside it, which is the second's.
#[derive(Clone, Copy)]
pub(super) struct CellLink {
    pub rooms: [RoomId; 2],
    pub cell: Point,
    pub side: Direction,
}

pub(super) struct Growth<'a> {
    pub planner: &'a GridPlanner,
    pub lattice: &'a Lattice,
    pub rooms: IndexVec<RoomId, GridRoom>,
    /// The link by which each room but the start was entered, then any others.
    pub links: Vec<CellLink>,
    pub ends: Vec<(RoomId, Special)>,
    pub dice: &'a mut Dice,
    /// Shapes that special rooms need, which are grown as soon as they fit.
    pub owed: Vec<Shape>,
    owners: Vec<Option<RoomId>>,
    /// The chance of a large room.
    large: f64,
    /// Pairs of rooms that share a wall beyond those of the tree: how many each new room should bring, and how many there are.
    loops_a_room: f64,
    loops: usize,
    /// Sides beyond which a new room might touch a second one.
    corners: Vec<Side>,
}

impl<'a> Growth<'a> {
    pub fn new(
        planner: &'a GridPlanner,
        lattice: &'a Lattice,
        first: CellList,
        large: f64,
        dice: &'a mut Dice,
    ) -> Self {
        let mut growth = Self {
            planner,
            lattice,
            rooms: IndexVec::with_capacity(16),
            links: Vec::with_capacity(16),
            ends: Vec::new(),
            dice,
            owed: Vec::new(),
            owners: vec![None; (lattice.grid.size.x * lattice.grid.size.y) as usize],
            large,
            loops_a_room: 0.0,
            loops: 0,
            corners: Vec::new(),
        };
        growth.claim(first, 0);
        growth
    }

    /// Has the next `rooms` rooms leave places for this many loops, and for those that each lock rules out.
    pub fn close_loops(&mut self, loops: usize, locks: u32, rooms: u32) {
        let spare = if loops > 0 { 2 * locks } else { 0 };
        // No loop has fewer than four cells, so the first three rooms can close none.
        self.loops_a_room = (loops as f64 + f64::from(spare)) / f64::from(rooms.saturating_sub(3).max(1));
    }

    fn index(&self, cell: Point) -> usize {
        (cell.y * self.lattice.grid.size.x + cell.x) as usize
    }

    pub fn owner(&self, cell: Point) -> Option<RoomId> {
        if self.lattice.bounds().contains(cell) { self.owners[self.index(cell)] } else { None }
    }

    pub fn is_free(&self, cell: Point) -> bool {
        self.lattice.bounds().contains(cell) && self.owners[self.index(cell)].is_none()
    }

    /// The neighbour rule: whether `cell` is free, and touches no room but `host`.
    pub fn touches_only(&self, cell: Point, host: RoomId) -> bool {
        self.is_free(cell) && cell.neighbours().into_iter().all(|near| self.owner(near).is_none_or(|room| room == host))
    }

    /// The rooms that share a wall with these cells, each once.
    pub fn touched(&self, cells: &[Point]) -> SmallVec<[RoomId; 8]> {
        let mut rooms = SmallVec::new();
        for room in cells.iter().flat_map(|cell| cell.neighbours()).filter_map(|near| self.owner(near)) {
            if !rooms.contains(&room) {
                rooms.push(room);
            }
        }
        rooms
    }

    /// Each side of each of a room's cells.
    pub fn sides(&self, room: RoomId) -> SmallVec<[Side; 16]> {
        let mut sides = SmallVec::new();
        for &cell in &self.rooms[room].cells {
            sides.extend_from_slice(&Direction::ALL.map(|side| Side { room, cell, side }));
        }
        sides
    }

    fn claim(&mut self, cells: CellList, depth: u32) -> RoomId {
        for &cell in &cells {
            let index = self.index(cell);
            self.owners[index] = Some(self.rooms.next_idx());
        }
        self.rooms.push(GridRoom { cells, depth, is_end: false, has_own_prefabs: false, doors: 0 })
    }

    /// Adds a room of these cells, entered from `from`.
    pub fn add(&mut self, from: Side, cells: CellList) -> RoomId {
        if self.loops_a_room > 0.0 {
            self.loops += self.touched(&cells).len() - 1;
        }
        let room = self.claim(cells, self.rooms[from.room].depth + 1);
        self.links.push(CellLink { rooms: [from.room, room], cell: from.cell, side: from.side });
        self.open(from, room);
        if self.loops_a_room > 0.0 {
            let mut sides = self.sides(room);
            self.dice.shuffle(&mut sides);
            self.corners.extend(sides);
        }
        room
    }

    /// Grows east from the start until there are `count` rooms, as far as the lattice goes.
    pub fn grow_line(&mut self, count: u32) {
        for room in (0..count - 1).map(RoomId::from_raw) {
            let from = Side { room, cell: self.rooms[room].cells[0], side: Direction::East };
            if !self.is_free(from.entry()) || !self.may_grow(from) {
                return;
            }
            self.add(from, smallvec![from.entry()]);
        }
    }

    /// Grows each room from the last until one is at `depth`, or there are `count`. Where the way is shut, it backs up.
    pub fn grow_path(&mut self, depth: u32, count: u32) {
        let mut path = vec![RoomId::default()];
        while let Some(&host) = path.last()
            && self.rooms[host].depth < depth
            && self.rooms.len() < count as usize
        {
            let mut sides = self.sides(host);
            self.dice.shuffle(&mut sides);
            match sides.into_iter().find(|&from| self.touches_only(from.entry(), host) && self.may_grow(from)) {
                Some(from) => {
                    let cells = self.draw_cells(from);
                    path.push(self.add(from, cells));
                }
                None => path.truncate(path.len() - 1),
            }
        }
    }

    /// Grows until there are `count` rooms, none deeper than `deepest`, and says whether it could.
    pub fn grow_to(&mut self, count: u32, deepest: u32) -> bool {
        let mut queue: VecDeque<RoomId> = self.rooms.indices().collect();
        // Rooms that passed over a free cell. When the queue dies out, growth goes on from one of them.
        let mut passed = Vec::new();
        while self.rooms.len() < count as usize {
            let mut must_grow = queue.is_empty();
            let host = match queue.pop_front() {
                Some(host) => host,
                None if passed.is_empty() => return false,
                None => passed.swap_remove(self.dice.below(passed.len() as u32) as usize),
            };
            if self.rooms[host].is_end || self.rooms[host].depth >= deepest {
                continue;
            }
            let mut sides = self.sides(host);
            sides.retain(|from| self.is_free(from.entry()));
            self.dice.shuffle(&mut sides);
            let mut has_passed = false;
            for from in sides {
                if self.rooms.len() == count as usize || !self.touches_only(from.entry(), host) || !self.may_grow(from)
                {
                    continue;
                }
                if !std::mem::take(&mut must_grow) && self.dice.chance(self.planner.settings.skip_chance) {
                    has_passed = true;
                    continue;
                }
                let cells = self.draw_cells(from);
                queue.push_back(self.add(from, cells));
                while self.rooms.len() < count as usize
                    && let Some(room) = self.close_loop(deepest)
                {
                    queue.push_back(room);
                }
            }
            passed.extend(has_passed.then_some(host));
            if self.rooms.len() > REVISIT_FROM && self.dice.chance(REVISIT_CHANCE) {
                queue.push_back(RoomId::default());
            }
        }
        true
    }

    /// If the floor is short of loops so far, adds a room in a corner between two others.
    ///
    /// ```text
    /// [a][b]
    /// [c] x
    /// ```
    fn close_loop(&mut self, deepest: u32) -> Option<RoomId> {
        while (self.loops as f64) < self.loops_a_room * (self.rooms.len() as f64 - 2.0) {
            let from = self.corners.pop()?;
            let touched = self.touched(&[from.entry()]);
            let is_open = |room: RoomId| !self.rooms[room].is_end && self.rooms[room].depth < deepest;
            if self.is_free(from.entry())
                && touched.len() > 1
                && touched.into_iter().all(is_open)
                && self.may_grow(from)
            {
                let cells = self.draw_cells(from);
                return Some(self.add(from, cells));
            }
        }
        None
    }

    /// One cell, or by chance a large shape over it. Its other cells may touch any ordinary room.
    fn draw_cells(&mut self, from: Side) -> CellList {
        let (entry, large) = (from.entry(), &self.planner.large_shapes);
        for _ in 0..if !self.owed.is_empty() || self.dice.chance(self.large) { LARGE_TRIES } else { 0 } {
            let drawn =
                self.dice.weighted(large.iter().map(|shape| shape.1)).map_or(Shape::ONE, |index| large[index].0);
            let mut ways = self.owed.last().copied().unwrap_or(drawn).over(entry);
            let cells = ways.nth(self.dice.below(ways.len() as u32) as usize).unwrap_or_default();
            let is_end = |cell: Point| self.owner(cell).is_some_and(|room| self.rooms[room].is_end);
            let is_clear = cells.iter().all(|&cell| self.is_free(cell) && !cell.neighbours().into_iter().any(is_end));
            if is_clear && (!self.owed.is_empty() || self.may_enter(from, &cells)) {
                self.owed.pop();
                return cells;
            }
        }
        smallvec![entry]
    }

    /// Offers a link between every two rooms that share a wall and have none yet.
    pub fn link_neighbours(&mut self) {
        let grown = self.links.len();
        for room in self.rooms.indices().skip(1) {
            let mut linked: SmallVec<[RoomId; 4]> = smallvec![self.links[room.index() - 1].rooms[0]];
            for from in self.sides(room) {
                let other = self.owner(from.entry()).filter(|other| *other < room && !linked.contains(other));
                if let Some(other) = other.filter(|&other| self.may_open(from) && self.may_open(from.reversed(other))) {
                    self.open(from, other);
                    linked.push(other);
                    self.links.push(CellLink { rooms: [room, other], cell: from.cell, side: from.side });
                }
            }
        }
        self.dice.shuffle(&mut self.links[grown..]);
    }
}
