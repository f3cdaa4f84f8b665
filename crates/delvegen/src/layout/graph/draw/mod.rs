//! Gives every room of a planar web a place, and every link a corridor.
//!
//! A drawing is grown room by room, which looks best but can get stuck. Beneath that lies one that
//! is unrolled by rule, which cannot. Either is then tidied.

mod grow;
mod join;
mod ports;
mod press;
mod schedule;
mod seat;
mod sketch;
mod slide;
mod tidy;
mod unroll;
mod way;

use std::borrow::Cow;

pub(super) use self::way::Way;
use super::frame::Frame;
use super::look::Look;
use super::planar::embed;
use super::web::Web;
use crate::connect::Doorway;
use crate::rooms::Stamp;
use crate::{Dice, Point, Rect};

/// The work allowed for each room: in one try at growing, in all tries, and in tidying.
const GROW_STEPS: u64 = 4_000;
const ALL_GROW_STEPS: u64 = 12_000;
const TIDY_STEPS: u64 = 12_000;
/// Once there is a drawing, others are compared with it until there are this many, or this much work is done.
const RIVALS: u32 = 3;
const RIVAL_STEPS: u64 = 60_000;

/// What is to be drawn. The start is room 0.
pub(super) struct Task<'a> {
    pub web: Web,
    /// The floors that each room may have.
    pub looks: Vec<Vec<Cow<'a, Look>>>,
    pub stamps: &'a [Stamp],
    /// Of corridors.
    pub width: i32,
    pub frame: Frame,
    /// How short of space the map is, from 0 to 1.
    pub squeeze: f64,
    /// About how far apart the middles of two neighbours are.
    pitch: i32,
}

/// Which of its looks a room has, and where its floor's box begins.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Seat {
    look: usize,
    pub corner: Point,
}

/// A finished drawing, anywhere in the plane.
pub(super) struct Draft {
    pub seats: Vec<Seat>,
    pub ways: Vec<Way>,
}

/// Why there is no drawing.
pub(super) enum Snag {
    /// The best one is too large for the map, or lies wrongly around the start.
    Frame,
    /// Corridors could not be led to enough of the door marks of this room's prefab.
    Marks(usize),
}

impl<'a> Task<'a> {
    pub fn new(
        web: Web,
        looks: Vec<Vec<Cow<'a, Look>>>,
        stamps: &'a [Stamp],
        width: i32,
        frame: Frame,
        squeeze: f64,
    ) -> Self {
        let sides: i32 = looks.iter().map(|looks| looks[0].size.x + looks[0].size.y).sum();
        let pitch = sides / (2 * looks.len() as i32) + way::usual_gap(width) + 1;
        Self { web, looks, stamps, width, frame, squeeze, pitch }
    }

    /// The best drawing found, in its place on the map, and the map's size.
    pub fn draw(&self, dice: &mut Dice) -> Result<(Draft, Point), Snag> {
        let rooms = self.web.rooms() as u64 + 8;
        let (mut steps, mut failures, mut grown) = (0, 0, 0);
        let mut best: Option<Draft> = None;
        while grown < RIVALS && steps < if best.is_some() { RIVAL_STEPS } else { ALL_GROW_STEPS * rooms } {
            let spread = if self.squeeze > 0.0 { 0 } else { (2 * failures).min(8) };
            let Some(draft) = grow::grow(self, &self.embedding(dice), spread, GROW_STEPS * rooms, &mut steps, dice)
            else {
                failures += 1;
                continue;
            };
            let draft = tidy::tidy(self, draft, TIDY_STEPS * rooms, &mut steps, dice);
            if best.as_ref().is_none_or(|best| draft.blemish(self) < best.blemish(self)) {
                best = Some(draft);
            }
            grown += 1;
        }
        let draft = match best {
            Some(draft) => draft,
            None => {
                let draft = unroll::unroll(self, &self.embedding(dice)).map_err(Snag::Marks)?;
                tidy::tidy(self, draft, TIDY_STEPS * rooms, &mut steps, dice)
            }
        };
        let (extent, start) = (draft.extent(self), draft.seats[0]);
        let placed = self.frame.place(extent, &self.look(0, start).site(start.corner, self.stamps));
        placed.map(|(shift, size)| (draft.moved(shift), size)).ok_or(Snag::Frame)
    }

    /// One of the planar orders of each room's links.
    fn embedding(&self, dice: &mut Dice) -> Web {
        let mut web = self.web.clone();
        web.around.iter_mut().for_each(|links| dice.shuffle(links));
        let mut web = embed(&web).expect("the chart is planar, and hidden rooms are only hung from it");
        if dice.chance(0.5) {
            web.around.iter_mut().for_each(|links| links.reverse());
        }
        web
    }

    pub fn look(&self, room: usize, seat: Seat) -> &Look {
        &self.looks[room][seat.look]
    }

    fn bulk(&self, room: usize, seat: Seat) -> Rect {
        self.look(room, seat).bulk.moved(seat.corner)
    }

    fn doorway(&self, room: usize, seat: Seat, port: usize) -> Doorway {
        self.look(room, seat).doorway(port, seat.corner)
    }

    /// Where the inside of the map lies if the start is pinned, and its room has this seat.
    fn fence(&self, seat: Seat) -> Option<Rect> {
        self.frame
            .start
            .and_then(|_| self.frame.fence(self.bulk(0, seat), &self.look(0, seat).site(seat.corner, self.stamps)))
    }
}

impl Draft {
    fn extent(&self, task: &Task<'_>) -> Rect {
        let rooms = self.seats.iter().enumerate().map(|(room, &seat)| task.bulk(room, seat));
        rooms.chain(self.ways.iter().map(Way::bounds)).reduce(Rect::union).unwrap_or_default()
    }

    fn cost(&self) -> i32 {
        self.ways.iter().fold(0, |sum, way| sum.saturating_add(way.cost))
    }

    /// The cost of its corridors and of its size.
    fn blemish(&self, task: &Task<'_>) -> i32 {
        let size = self.extent(task).size();
        self.cost().saturating_add(3 * (size.x + size.y) + (3 * size.x / 4).max(size.y))
    }

    fn moved(&self, by: Point) -> Self {
        let mut ways = self.ways.clone();
        for route in ways.iter_mut().map(|way| &mut way.route) {
            route.doors.iter_mut().for_each(|door| door.at = door.at + by);
            route.legs.iter_mut().for_each(|leg| *leg = leg.moved(by));
        }
        Self { seats: self.seats.iter().map(|seat| Seat { corner: seat.corner + by, ..*seat }).collect(), ways }
    }
}

/// The length of a step, as the crow flies.
fn norm(step: Point) -> f32 {
    let (x, y) = (step.x as f32, step.y as f32);
    libm::sqrtf(x * x + y * y)
}
