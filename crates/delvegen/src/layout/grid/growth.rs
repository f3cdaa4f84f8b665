//! Breadth-first growth of rooms over the cells.

use std::collections::VecDeque;

use smallvec::{SmallVec, smallvec};

use super::Lattice;
use crate::room_graph::NONE;
use crate::{Dice, Direction, Point};

/// Past this many rooms, the start is tried again now and then, which keeps the middle dense.
const REVISIT_FROM: usize = 16;
const REVISIT_CHANCE: f64 = 0.25;

/// Which cells of a 2 x 2 block each large room has, as bits in reading order, with its weight.
const LARGE_SHAPES: [(u8, f64); 7] =
    [(0b0011, 3.0), (0b0101, 3.0), (0b1111, 2.0), (0b0111, 1.0), (0b1011, 1.0), (0b1101, 1.0), (0b1110, 1.0)];

pub(super) type CellList = SmallVec<[Point; 4]>;

pub(super) struct GridRoom {
    pub cells: CellList,
    pub depth: u32,
    /// A special room, which nothing grows from.
    pub is_end: bool,
}

/// A door from one room's cell to the cell beside it.
#[derive(Clone, Copy)]
pub(super) struct CellLink {
    pub rooms: [u32; 2],
    pub cell: Point,
    pub side: Direction,
}

impl CellLink {
    /// The cell that it leads to.
    pub fn entry(self) -> Point {
        self.cell + self.side.step()
    }
}

pub(super) struct Growth<'a> {
    pub lattice: &'a Lattice,
    pub rooms: Vec<GridRoom>,
    /// The link by which each room but the start was entered, then any others.
    pub links: Vec<CellLink>,
    pub ends: Vec<(u32, u32)>,
    pub dice: &'a mut Dice,
    /// Large shapes that special rooms need, which are grown as soon as they fit.
    pub owed: Vec<u8>,
    owners: Vec<u32>,
    skip_chance: f64,
    large: f64,
}

/// The cells of a 2 x 2 block at `corner` whose bits are set in `shape`.
pub(super) fn block(corner: Point, shape: u8) -> CellList {
    (0..4).filter(|bit| shape >> bit & 1 == 1).map(|bit| corner + Point::new(bit & 1, bit >> 1)).collect()
}

impl<'a> Growth<'a> {
    pub fn new(lattice: &'a Lattice, skip_chance: f64, large: f64, dice: &'a mut Dice) -> Self {
        let owners = vec![NONE; (lattice.grid.size.x * lattice.grid.size.y) as usize];
        let (rooms, links) = (Vec::with_capacity(16), Vec::with_capacity(16));
        let mut growth =
            Self { lattice, rooms, links, ends: Vec::new(), owed: Vec::new(), dice, owners, skip_chance, large };
        growth.claim(smallvec![lattice.start], 0);
        growth
    }

    pub fn owner(&self, cell: Point) -> u32 {
        if self.lattice.bounds().contains(cell) {
            self.owners[(cell.y * self.lattice.grid.size.x + cell.x) as usize]
        } else {
            NONE
        }
    }

    pub fn is_free(&self, cell: Point) -> bool {
        self.lattice.bounds().contains(cell) && self.owner(cell) == NONE
    }

    /// The neighbour rule: whether `cell` is free, and touches no room but `host`.
    pub fn touches_only(&self, cell: Point, host: u32) -> bool {
        self.is_free(cell) && cell.neighbours().into_iter().all(|near| [NONE, host].contains(&self.owner(near)))
    }

    /// A link out of `room` through each side of each of its cells, to whatever is there.
    pub fn sides(&self, room: u32) -> SmallVec<[CellLink; 16]> {
        let mut sides = SmallVec::new();
        for &cell in &self.rooms[room as usize].cells {
            sides.extend(Direction::ALL.map(|side| CellLink {
                rooms: [room, self.owner(cell + side.step())],
                cell,
                side,
            }));
        }
        sides
    }

    fn claim(&mut self, cells: CellList, depth: u32) {
        for cell in &cells {
            self.owners[(cell.y * self.lattice.grid.size.x + cell.x) as usize] = self.rooms.len() as u32;
        }
        self.rooms.push(GridRoom { cells, depth, is_end: false });
    }

    /// Adds a room of these cells, entered by `link`.
    pub fn add(&mut self, link: CellLink, cells: CellList) -> u32 {
        let (host, room) = (link.rooms[0], self.rooms.len() as u32);
        self.claim(cells, self.rooms[host as usize].depth + 1);
        self.links.push(CellLink { rooms: [host, room], ..link });
        room
    }

    /// Grows east from the start, as far as the lattice goes.
    pub fn grow_line(&mut self, count: u32) {
        for host in 0..count - 1 {
            let link =
                CellLink { rooms: [host, NONE], cell: self.rooms[host as usize].cells[0], side: Direction::East };
            if !self.is_free(link.entry()) {
                return;
            }
            self.add(link, smallvec![link.entry()]);
        }
    }

    /// Grows until there are `count` rooms, none deeper than `deepest`, and says whether it could.
    pub fn grow_to(&mut self, count: u32, deepest: u32) -> bool {
        let mut queue: VecDeque<u32> = (0..self.rooms.len() as u32).collect();
        // Rooms that passed over a free cell. When the queue dies out, growth goes on from one of them.
        let mut passed = Vec::new();
        while self.rooms.len() < count as usize {
            let mut must_grow = queue.is_empty();
            let host = match queue.pop_front() {
                Some(host) => host,
                None if passed.is_empty() => return false,
                None => passed.swap_remove(self.dice.below(passed.len() as u32) as usize),
            };
            if self.rooms[host as usize].is_end || self.rooms[host as usize].depth >= deepest {
                continue;
            }
            let mut sides = self.sides(host);
            sides.retain(|link| link.rooms[1] == NONE);
            self.dice.shuffle(&mut sides);
            let mut has_passed = false;
            for link in sides {
                if self.rooms.len() == count as usize || !self.touches_only(link.entry(), host) {
                    continue;
                }
                if !std::mem::take(&mut must_grow) && self.dice.chance(self.skip_chance) {
                    has_passed = true;
                } else {
                    let cells = self.draw_cells(link.entry());
                    queue.push_back(self.add(link, cells));
                }
            }
            passed.extend(has_passed.then_some(host));
            if self.rooms.len() > REVISIT_FROM && self.dice.chance(REVISIT_CHANCE) {
                queue.push_back(0);
            }
        }
        true
    }

    /// One cell, or by chance a large shape over it. Its other cells may touch any ordinary room.
    fn draw_cells(&mut self, entry: Point) -> CellList {
        for _ in 0..if !self.owed.is_empty() || self.dice.chance(self.large) { 6 } else { 0 } {
            let (drawn, _) = LARGE_SHAPES[self.dice.weighted(LARGE_SHAPES.iter().map(|shape| shape.1)).unwrap_or(0)];
            let shape = self.owed.last().copied().unwrap_or(drawn);
            let offsets = block(Point::default(), shape);
            let cells = block(entry - offsets[self.dice.below(offsets.len() as u32) as usize], shape);
            let is_end = |cell: Point| self.rooms.get(self.owner(cell) as usize).is_some_and(|room| room.is_end);
            if cells.iter().all(|&cell| self.is_free(cell) && !cell.neighbours().into_iter().any(is_end)) {
                self.owed.pop();
                return cells;
            }
        }
        smallvec![entry]
    }

    /// Offers a link between every two rooms that share a wall and have none yet.
    pub fn link_neighbours(&mut self) {
        let grown = self.links.len();
        for room in 1..self.rooms.len() as u32 {
            let mut linked: SmallVec<[u32; 4]> = smallvec![self.links[room as usize - 1].rooms[0]];
            for link in self.sides(room) {
                if link.rooms[1] < room && !linked.contains(&link.rooms[1]) {
                    linked.push(link.rooms[1]);
                    self.links.push(link);
                }
            }
        }
        self.dice.shuffle(&mut self.links[grown..]);
    }
}
