//! A drawing in progress, on real tiles, in which any change can be taken back.

use index_vec::IndexVec;

use super::{Arrangement, Corridor, Placement, Problem};
use crate::ids::{LinkId, RoomId};
use crate::layout::graph::named::START;
use crate::layout::graph::variant::Variant;
use crate::route::Canvas;
use crate::route::Doorway;
use crate::{Point, Rect};

pub(super) struct Sketch<'a> {
    pub problem: &'a Problem<'a>,
    pub canvas: Canvas,
    pub placements: IndexVec<RoomId, Option<Placement>>,
    pub corridors: IndexVec<LinkId, Option<Corridor>>,
    /// For each room, the clockwise orders that some of its links must keep.
    pub fans: IndexVec<RoomId, Vec<Vec<LinkId>>>,
    /// How many links of each room have no corridor yet.
    pub missing: IndexVec<RoomId, usize>,
    /// The rooms that are placed and miss a link.
    pub waiting: Vec<RoomId>,
    /// The box around all that was ever drawn and not taken back.
    pub extent: Rect,
    /// The work done.
    pub steps: u64,
    /// What everything must lie in, and the largest extent.
    fence: Rect,
    largest: Point,
    /// With a pinned start, where the inside of the map lies.
    map: Option<Rect>,
    /// What each change replaced.
    history: Vec<Change>,
}

#[derive(Clone)]
pub(super) enum Change {
    Placement(RoomId, Option<Placement>),
    Corridor(LinkId, Option<Corridor>),
}

/// A state that a sketch can go back to.
#[derive(Clone, Copy)]
pub(super) struct Checkpoint(usize, Rect);

impl<'a> Sketch<'a> {
    /// Rock of this size around `extent`, which the first room will cover.
    pub fn new(problem: &'a Problem<'a>, size: Point, extent: Rect, fence: Option<Rect>) -> Self {
        let (canvas, graph) = (Canvas::new(size, problem.walls), &problem.graph);
        let (inside, largest) = (canvas.inside(), problem.bounds.inside);
        Self {
            problem,
            canvas,
            placements: graph.per_room(None),
            corridors: graph.per_link(None),
            fans: graph.per_room(Vec::new()),
            missing: graph.rooms().map(|room| graph.links(room).len()).collect(),
            waiting: Vec::new(),
            extent,
            steps: (size.x * size.y) as u64 / 256,
            fence: fence.map_or(inside, |fence| fence.union(extent).intersection(inside)),
            largest: Point::new(largest.x.max(extent.width), largest.y.max(extent.height)),
            map: fence,
            history: Vec::new(),
        }
    }

    /// A finished drawing, with some rock around it to change it in.
    pub fn of(problem: &'a Problem<'a>, arrangement: &Arrangement) -> Self {
        let area = arrangement.extent(problem).grown(problem.pitch);
        let arrangement = arrangement.moved(area.corner() * -1);
        let mut sketch =
            Self::new(problem, area.size(), arrangement.extent(problem), problem.fence(arrangement.placements[START]));
        for (room, placement) in arrangement.placements.into_iter_enumerated() {
            sketch.swap(Change::Placement(room, Some(placement)));
            sketch.waiting.clear();
        }
        for (link, corridor) in arrangement.corridors.into_iter_enumerated() {
            debug_assert!(corridor.route.is_clear(&sketch.canvas), "{corridor:?} touches something");
            sketch.swap(Change::Corridor(link, Some(corridor)));
        }
        sketch
    }

    /// The drawing, once every room and link is in it.
    pub fn arrangement(&self) -> Arrangement {
        Arrangement {
            placements: self.placements.iter().flatten().copied().collect(),
            corridors: self.corridors.iter().flatten().cloned().collect(),
        }
    }

    /// The variant of a room that is placed, and where its floor's box begins.
    pub fn variant(&self, room: RoomId) -> (&'a Variant, Point) {
        let placement = self.placements[room].unwrap_or_default();
        (self.problem.variant(room, placement), placement.corner)
    }

    pub fn floor(&self, room: RoomId) -> Rect {
        let (variant, corner) = self.variant(room);
        Rect::at(corner, variant.size)
    }

    pub fn doorway(&self, room: RoomId, port: usize) -> Doorway {
        let (variant, corner) = self.variant(room);
        variant.doorway(port, corner)
    }

    /// Where more may be drawn.
    pub fn open_area(&self) -> Rect {
        let spare = self.largest - self.extent.size();
        Rect::at(self.extent.corner() - spare, self.largest + spare).intersection(self.fence)
    }

    pub fn allows(&self, area: Rect) -> bool {
        self.fence.encloses(area) && Rect::at(Point::default(), self.largest).holds(self.extent.union(area).size())
    }

    pub fn excess(&self, area: Rect) -> i32 {
        self.problem.bounds.excess(self.map, area)
    }

    pub fn is_free(&self, area: Rect) -> bool {
        self.allows(area) && self.canvas.can_dig(area)
    }

    pub fn set_placement(&mut self, room: RoomId, placement: Option<Placement>) {
        let old = self.swap(Change::Placement(room, placement));
        self.history.push(old);
    }

    pub fn set_corridor(&mut self, link: LinkId, corridor: Option<Corridor>) {
        let old = self.swap(Change::Corridor(link, corridor));
        self.history.push(old);
    }

    /// Takes a room out, with its corridors.
    pub fn lift(&mut self, room: RoomId) {
        self.problem.graph.links(room).iter().for_each(|&link| self.set_corridor(link, None));
        self.set_placement(room, None);
    }

    pub fn now(&self) -> Checkpoint {
        Checkpoint(self.history.len(), self.extent)
    }

    /// Goes back to `checkpoint`, and gives the changes that would lead here again, the last first.
    pub fn undo(&mut self, checkpoint: Checkpoint) -> Vec<Change> {
        let changes =
            self.history.split_off(checkpoint.0).into_iter().rev().map(|old| self.swap(old)).collect::<Vec<_>>();
        self.extent = checkpoint.1;
        changes
    }

    pub fn redo(&mut self, changes: Vec<Change>) {
        for change in changes.into_iter().rev() {
            let old = self.swap(change);
            self.history.push(old);
        }
    }

    fn count_missing(&mut self, room: RoomId, more: isize) {
        self.missing[room] = self.missing[room].wrapping_add_signed(more);
        match (
            self.waiting.iter().rposition(|&other| other == room),
            self.missing[room] > 0 && self.placements[room].is_some(),
        ) {
            (None, true) => self.waiting.push(room),
            (Some(index), false) => drop(self.waiting.remove(index)),
            _ => {}
        }
    }

    /// Makes a change, and gives the one that takes it back.
    fn swap(&mut self, change: Change) -> Change {
        let problem = self.problem;
        self.steps += 2;
        match change {
            Change::Placement(room, placement) => {
                let floor = |placement: Placement| {
                    problem.variant(room, placement).floor(placement.corner, &problem.rules.prefabs)
                };
                if let Some(old) = self.placements[room] {
                    floor(old).erase(&mut self.canvas);
                }
                if let Some(placement) = placement {
                    floor(placement).carve(&mut self.canvas);
                    self.extent = self.extent.union(problem.footprint(room, placement));
                }
                let old = std::mem::replace(&mut self.placements[room], placement);
                self.count_missing(room, 0);
                Change::Placement(room, old)
            }
            Change::Corridor(link, corridor) => {
                let old = self.corridors[link].take();
                if let Some(Corridor { route, .. }) = &old {
                    route.erase(&mut self.canvas);
                    problem.graph.ends[link].iter().for_each(|&room| self.count_missing(room, 1));
                }
                if let Some(corridor) = &corridor {
                    corridor.route.dig(&mut self.canvas);
                    self.extent = self.extent.union(corridor.route.bounds());
                    problem.graph.ends[link].iter().for_each(|&room| self.count_missing(room, -1));
                }
                self.corridors[link] = corridor;
                Change::Corridor(link, old)
            }
        }
    }
}
