//! The cells while a drawing is made: what fills each, and the ways that are still free between rooms.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use index_vec::IndexVec;

use super::Problem;
use super::drawing::{
    BEND, CORRIDOR_CELL, Drawing, Path, Placement, corridor_cells, path_through, single, steps_between,
};
use super::footprint::Slot;
use super::frame::Frame;
use crate::ids::{LinkId, RoomId};
use crate::{Point, Rect};

/// The free cells that are kept in store around the drawing, besides a room's own size.
const MARGIN: i32 = 12;
/// What a corridor is charged for each cell beside a room that has links still to make, whose slot it may be taking.
const CROWDING: i32 = 2 * CORRIDOR_CELL;

#[derive(Clone, Copy, Default, PartialEq)]
enum Fill {
    #[default]
    Free,
    Corridor,
    Room(RoomId),
}

/// What a search over the cells has noted of one.
#[derive(Clone, Copy, Default)]
struct Note {
    search: u32,
    value: i32,
}

pub(super) struct Board<'a> {
    pub problem: &'a Problem<'a>,
    pub frame: Frame,
    pub drawing: Drawing,
    pub is_placed: IndexVec<RoomId, bool>,
    /// How many of each room's links have no path.
    pub pending: IndexVec<RoomId, u32>,
    /// The work done so far.
    pub steps: u64,
    /// A box around the cells in use. Taking a room away does not shrink it.
    extent: Rect,
    /// The cells in store, and those of them that the frame allows.
    stored: Rect,
    usable: Rect,
    margin: i32,
    fills: Vec<Fill>,
    notes: Vec<Note>,
    search: u32,
}

impl<'a> Board<'a> {
    pub fn new(problem: &'a Problem<'a>, frame: Frame) -> Self {
        let graph = problem.graph;
        let sizes = problem.footprints.iter().flat_map(|footprints| footprints.iter().map(|footprint| footprint.size));
        let mut board = Self {
            problem,
            frame,
            drawing: Drawing::new(problem),
            is_placed: graph.per_room(false),
            pending: graph.rooms().map(|room| graph.links(room).len() as u32).collect(),
            steps: 0,
            extent: Rect::default(),
            stored: Rect::default(),
            usable: Rect::default(),
            margin: MARGIN + sizes.map(|size| size.x.max(size.y)).max().unwrap_or(0),
            fills: Vec::new(),
            notes: Vec::new(),
            search: 0,
        };
        board.set_extent(single(Point::default()));
        board
    }

    pub fn with_drawing(problem: &'a Problem<'a>, frame: Frame, drawing: &Drawing) -> Self {
        let mut board = Self::new(problem, frame);
        board.set_extent(drawing.extent());
        drawing.rooms.iter_enumerated().for_each(|(room, &placement)| board.put_room(room, placement));
        drawing.paths.iter_enumerated().for_each(|(link, path)| board.put_path(link, path.clone()));
        board
    }

    pub fn extent(&self) -> Rect {
        self.extent
    }

    pub fn set_extent(&mut self, extent: Rect) {
        if !self.stored.encloses(extent.grown(self.margin)) {
            let (old, fills) = (self.stored, std::mem::take(&mut self.fills));
            self.stored = old.union(extent.grown(self.margin + self.margin / 2));
            self.fills = vec![Fill::Free; (self.stored.width * self.stored.height) as usize];
            self.notes = vec![Note::default(); self.fills.len()];
            old.points().zip(fills).for_each(|(cell, fill)| self.fill(cell, fill));
        }
        self.extent = extent;
        // One more cell is in store all round, so that a usable cell's neighbours can be looked at.
        self.usable = self.frame.around(extent).intersection(self.stored.grown(-1));
    }

    fn index(&self, cell: Point) -> usize {
        ((cell.y - self.stored.y) * self.stored.width + cell.x - self.stored.x) as usize
    }

    fn fill(&mut self, cell: Point, fill: Fill) {
        let index = self.index(cell);
        self.fills[index] = fill;
    }

    #[inline]
    pub fn is_free(&self, cell: Point) -> bool {
        self.usable.contains(cell) && self.fills[self.index(cell)] == Fill::Free
    }

    /// Whether a free cell lies outside the drawing, where there is space for anything.
    pub fn is_in_the_open(&self, cell: Point) -> bool {
        !self.extent.contains(cell) && self.usable.encloses(self.extent.grown(MARGIN / 2))
    }

    /// The room at a cell that is usable or beside one.
    pub fn room_at(&self, cell: Point) -> Option<RoomId> {
        if let Fill::Room(room) = self.fills[self.index(cell)] { Some(room) } else { None }
    }

    /// The same, if that room has links still to make.
    pub fn waiting_at(&self, cell: Point) -> Option<RoomId> {
        self.room_at(cell).filter(|&room| self.pending[room] > 0)
    }

    pub fn put_room(&mut self, room: RoomId, placement: Placement) {
        self.set_extent(self.extent.union(placement.cells));
        placement.cells.points().for_each(|cell| self.fill(cell, Fill::Room(room)));
        (self.drawing.rooms[room], self.is_placed[room]) = (placement, true);
    }

    pub fn take_room(&mut self, room: RoomId) {
        self.drawing.rooms[room].cells.points().for_each(|cell| self.fill(cell, Fill::Free));
        self.is_placed[room] = false;
    }

    pub fn put_path(&mut self, link: LinkId, path: Path) {
        if path.len() > 2 {
            self.set_extent(path.iter().fold(self.extent, |extent, &bend| extent.union(single(bend))));
        }
        corridor_cells(&path).for_each(|cell| self.fill(cell, Fill::Corridor));
        self.problem.graph.ends[link].iter().for_each(|&room| self.pending[room] -= 1);
        self.drawing.paths[link] = path;
    }

    pub fn take_path(&mut self, link: LinkId) -> Path {
        let path = std::mem::take(&mut self.drawing.paths[link]);
        corridor_cells(&path).for_each(|cell| self.fill(cell, Fill::Free));
        self.problem.graph.ends[link].iter().for_each(|&room| self.pending[room] += 1);
        path
    }

    /// The slots of a placed room that have a free cell beyond them. One that is in use has not.
    pub fn free_slots(&self, room: RoomId) -> impl Iterator<Item = Slot> {
        self.problem.slots(room, self.drawing.rooms[room]).filter(|slot| self.is_free(slot.beyond))
    }

    /// Forgets what was noted of the cells.
    pub fn begin_search(&mut self) {
        self.search += 1;
    }

    pub fn noted(&self, cell: Point) -> Option<i32> {
        let note = self.notes[self.index(cell)];
        (note.search == self.search).then_some(note.value)
    }

    pub fn note(&mut self, cell: Point, value: i32) {
        let index = self.index(cell);
        self.notes[index] = Note { search: self.search, value };
        self.steps += 1;
    }

    /// The path of a link whose rooms are placed: through their shared wall, or else a corridor that costs less than `limit`.
    pub fn find_path(&mut self, link: LinkId, limit: i32) -> Option<Path> {
        let [a, b] = self.problem.graph.ends[link];
        match self.problem.shared_door((a, self.drawing.rooms[a]), (b, self.drawing.rooms[b])) {
            Some(slot) => Some(Path::from_buf([slot.cell, slot.beyond])),
            None => self.find_corridor(a, b, limit),
        }
    }

    /// An A* search from the free slots of `a` to those of `b`. Each cell that it reaches notes the one before.
    fn find_corridor(&mut self, a: RoomId, b: RoomId, limit: i32) -> Option<Path> {
        let (target, window) = (self.drawing.rooms[b].cells, self.extent.grown(2));
        let goals: Vec<Slot> = self.free_slots(b).collect();
        let rest = |cell: Point| CORRIDOR_CELL * steps_between(single(cell), target);
        // Each entry has the estimate, what is left of it, the cost so far, the cell, and the cell before with its place in `reached`.
        let first = |slot: Slot| Reverse((rest(slot.beyond), rest(slot.beyond), 0, slot.beyond, slot.cell, None));
        let mut queue: BinaryHeap<_> = self.free_slots(a).filter(|_| !goals.is_empty()).map(first).collect();
        let mut reached: Vec<(Point, Point, Option<usize>)> = Vec::new();
        self.begin_search();
        while let Some(Reverse((estimate, _, cost, cell, before, parent))) = queue.pop() {
            if estimate >= limit {
                break;
            }
            if self.noted(cell).is_some() {
                continue;
            }
            self.note(cell, 0);
            self.steps += 4;
            reached.push((cell, before, parent));
            let here = Some(reached.len() - 1);
            if let Some(goal) = goals.iter().find(|goal| goal.beyond == cell) {
                let back = std::iter::successors(here, |&index| reached[index].2).map(|index| reached[index].1);
                let mut path = path_through([goal.cell, cell].into_iter().chain(back));
                path.reverse();
                return Some(path);
            }
            let crowds = cell
                .neighbours()
                .into_iter()
                .any(|near| self.waiting_at(near).is_some_and(|room| room != a && room != b));
            for next in cell.neighbours() {
                if window.contains(next) && self.is_free(next) && self.noted(next).is_none() {
                    let bends = next - cell != cell - before;
                    let cost = cost + CORRIDOR_CELL + BEND * i32::from(bends) + CROWDING * i32::from(crowds);
                    queue.push(Reverse((cost + rest(next), rest(next), cost, next, cell, here)));
                }
            }
        }
        None
    }
}
