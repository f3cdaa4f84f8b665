//! A drawing in progress, on real tiles, in which any change can be taken back.

use super::{Draft, Seat, Task, Way};
use crate::canvas::Canvas;
use crate::connect::Doorway;
use crate::layout::graph::gather::{Both, Gather};
use crate::layout::graph::look::Look;
use crate::{Point, Rect};

pub(super) struct Sketch<'a> {
    pub task: &'a Task<'a>,
    pub canvas: Canvas,
    pub seats: Vec<Option<Seat>>,
    pub ways: Vec<Option<Way>>,
    /// For each room, the clockwise orders that some of its links must keep.
    pub fans: Vec<Vec<Vec<usize>>>,
    /// How many links of each room have no corridor yet.
    pub missing: Vec<usize>,
    /// The rooms that have a seat and miss a link.
    pub waiting: Vec<usize>,
    /// The box around all that was ever drawn and not taken back.
    pub extent: Rect,
    /// The work done.
    pub steps: u64,
    /// What everything must lie in, and the largest extent.
    fence: Rect,
    largest: Point,
    /// What each change replaced.
    history: Vec<Change>,
}

#[derive(Clone)]
pub(super) enum Change {
    Seat(usize, Option<Seat>),
    Way(usize, Option<Way>),
}

/// A state that a sketch can go back to.
#[derive(Clone, Copy)]
pub(super) struct Moment(usize, Rect);

impl<'a> Sketch<'a> {
    /// Rock of this size around `extent`, which the first room will cover.
    pub fn new(task: &'a Task<'a>, size: Point, extent: Rect, fence: Option<Rect>) -> Self {
        let (canvas, web) = (Canvas::new(size), &task.web);
        let (inside, largest) = (canvas.bounds().grown(-1), task.frame.inside());
        Self {
            task,
            canvas,
            seats: vec![None; web.rooms()],
            ways: vec![None; web.ends.len()],
            fans: vec![Vec::new(); web.rooms()],
            missing: web.around.iter().map(Vec::len).gather(),
            waiting: Vec::new(),
            extent,
            steps: (size.x * size.y) as u64 / 256,
            fence: fence.map_or(inside, |fence| fence.union(extent).intersection(inside)),
            largest: Point::new(largest.x.max(extent.width), largest.y.max(extent.height)),
            history: Vec::new(),
        }
    }

    /// A finished drawing, with some rock around it to change it in.
    pub fn of(task: &'a Task<'a>, draft: &Draft) -> Self {
        let area = draft.extent(task).grown(task.pitch);
        let draft = draft.moved(area.corner() * -1);
        let mut sketch = Self::new(task, area.size(), draft.extent(task), task.fence(draft.seats[0]));
        for (room, seat) in draft.seats.into_iter().enumerate() {
            sketch.swap(Change::Seat(room, Some(seat)));
            sketch.waiting.clear();
        }
        for (link, way) in draft.ways.into_iter().enumerate() {
            debug_assert!(way.route.is_clear(&sketch.canvas), "{way:?} touches something");
            sketch.swap(Change::Way(link, Some(way)));
        }
        sketch
    }

    /// The drawing, once every room and link is in it.
    pub fn draft(&self) -> Draft {
        Draft {
            seats: self.seats.iter().flatten().copied().gather(),
            ways: self.ways.iter().flatten().cloned().gather(),
        }
    }

    /// The look of a room that has a seat, and where its floor's box begins.
    pub fn look(&self, room: usize) -> (&'a Look, Point) {
        let seat = self.seats[room].unwrap_or_default();
        (self.task.look(room, seat), seat.corner)
    }

    pub fn floor(&self, room: usize) -> Rect {
        let (look, corner) = self.look(room);
        Rect::at(corner, look.size)
    }

    pub fn doorway(&self, room: usize, port: usize) -> Doorway {
        let (look, corner) = self.look(room);
        look.doorway(port, corner)
    }

    /// Where more may be drawn.
    pub fn leeway(&self) -> Rect {
        let spare = self.largest - self.extent.size();
        Rect::at(self.extent.corner() - spare, self.largest + spare).intersection(self.fence)
    }

    pub fn allows(&self, area: Rect) -> bool {
        self.fence.encloses(area) && Rect::at(Point::default(), self.largest).holds(self.extent.union(area).size())
    }

    pub fn is_free(&self, area: Rect) -> bool {
        self.allows(area) && self.canvas.can_dig(area)
    }

    pub fn set_seat(&mut self, room: usize, seat: Option<Seat>) {
        let old = self.swap(Change::Seat(room, seat));
        self.history.push(old);
    }

    pub fn set_way(&mut self, link: usize, way: Option<Way>) {
        let old = self.swap(Change::Way(link, way));
        self.history.push(old);
    }

    /// Takes a room out, with its corridors.
    pub fn lift(&mut self, room: usize) {
        self.task.web.around[room].iter().for_each(|&link| self.set_way(link, None));
        self.set_seat(room, None);
    }

    pub fn now(&self) -> Moment {
        Moment(self.history.len(), self.extent)
    }

    /// Goes back to `moment`, and gives the changes that would lead here again, the last first.
    pub fn undo(&mut self, moment: Moment) -> Vec<Change> {
        let changes = self.history.split_off(moment.0).into_iter().rev().map(|old| self.swap(old)).gather();
        self.extent = moment.1;
        changes
    }

    pub fn redo(&mut self, changes: Vec<Change>) {
        for change in changes.into_iter().rev() {
            let old = self.swap(change);
            self.history.push(old);
        }
    }

    fn count_missing(&mut self, room: usize, more: isize) {
        self.missing[room] = self.missing[room].wrapping_add_signed(more);
        match (
            self.waiting.iter().rposition(|&other| other == room),
            self.missing[room] > 0 && self.seats[room].is_some(),
        ) {
            (None, true) => self.waiting.push(room),
            (Some(index), false) => drop(self.waiting.remove(index)),
            _ => {}
        }
    }

    /// Makes a change, and gives the one that takes it back.
    fn swap(&mut self, change: Change) -> Change {
        let task = self.task;
        self.steps += 2;
        match change {
            Change::Seat(room, seat) => {
                let site = |seat: Seat| task.look(room, seat).site(seat.corner, task.stamps);
                if let Some(old) = self.seats[room] {
                    site(old).erase(&mut self.canvas);
                }
                if let Some(seat) = seat {
                    site(seat).carve(&mut self.canvas);
                    self.extent = self.extent.union(task.bulk(room, seat));
                }
                let old = std::mem::replace(&mut self.seats[room], seat);
                self.count_missing(room, 0);
                Change::Seat(room, old)
            }
            Change::Way(link, way) => {
                let old = self.ways[link].take();
                if let Some(Way { route, .. }) = &old {
                    let doors = route.doors.both(Doorway::tiles);
                    route.legs.iter().chain(&doors).for_each(|&area| self.canvas.erase(area));
                    task.web.ends[link].iter().for_each(|&room| self.count_missing(room, 1));
                }
                if let Some(way) = &way {
                    way.route.dig(&mut self.canvas);
                    self.extent = self.extent.union(way.bounds());
                    task.web.ends[link].iter().for_each(|&room| self.count_missing(room, -1));
                }
                self.ways[link] = way;
                Change::Way(link, old)
            }
        }
    }
}
