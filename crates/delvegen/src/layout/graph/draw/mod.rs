//! Gives every room of a planar web a place, and every link a corridor.
//!
//! A drawing is grown room by room, which looks best but can get stuck. Beneath that lies one that
//! is unrolled by rule, which cannot. Either is then tidied.

mod crowd;
mod faces;
mod flood;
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

use self::press::press;
pub(super) use self::way::Way;
use super::frame::Frame;
use super::gather::Gather;
use super::look::Look;
use super::planar::embed;
use super::web::Web;
use crate::connect::{Doorway, Site};
use crate::rooms::Stamp;
use crate::{Dice, Point, Rect};

/// The work allowed for each room: in all tries at growing, and in tidying.
const GROW_STEPS: u64 = 3_000;
const TIDY_STEPS: u64 = 8_000;
/// What corridors cost each in a drawing that is kept at once, and in one that is kept unless a rival soon beats it.
const GOOD_COST: i32 = 5 * way::TILE / 4;
const FAIR_COST: i32 = 6 * way::TILE;
const RIVALS: u32 = 3;
const RIVAL_STEPS: u64 = 20_000;
/// Unrolled drawings are compared until there are this many, or they have had this many rooms in all.
const UNROLLINGS: usize = 6;
const UNROLLED_ROOMS: usize = 3_000;
/// A drawing with more rooms must mind more that its branches have space than that it is compact.
const FEW_ROOMS: usize = 45;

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
        // The trunk of a large tree cannot be short.
        let fair = FAIR_COST + rooms as i32 / 24;
        while grown < RIVALS && steps <= GROW_STEPS * rooms {
            if best
                .as_ref()
                .is_some_and(|best| best.is_within(GOOD_COST) || (steps > RIVAL_STEPS && best.is_within(fair)))
            {
                break;
            }
            let spread = if self.squeeze > 0.0 { 0 } else { (2 * failures).min(8) };
            match grow::grow(self, spread, &mut steps, dice) {
                Some(draft) => {
                    let draft = tidy::tidy(self, draft, TIDY_STEPS * rooms, &mut steps, dice);
                    (best, grown) = (Some(self.better(best, draft)), grown + 1);
                }
                None => failures += 1,
            }
        }
        let draft = match best {
            Some(draft) if draft.is_within(fair) => draft,
            best => match self.unrolled(&mut steps, dice) {
                Ok(draft) => self.better(best, tidy::tidy(self, draft, TIDY_STEPS * rooms, &mut steps, dice)),
                Err(snag) => best.ok_or(snag)?,
            },
        };
        let (shift, size) =
            self.frame.place(draft.extent(self), &self.start_room(draft.seats[0])).ok_or(Snag::Frame)?;
        Ok((draft.moved(shift), size))
    }

    /// The best of a few unrolled drawings.
    fn unrolled(&self, steps: &mut u64, dice: &mut Dice) -> Result<Draft, Snag> {
        let (mut best, mut left) = (None, (UNROLLED_ROOMS / self.web.rooms()).clamp(1, UNROLLINGS));
        loop {
            let draft = unroll::unroll(self, &self.embedding(dice), dice).map_err(Snag::Marks)?;
            let draft = self.better(best, press(self, &press(self, &draft, false, steps), true, steps));
            left -= 1;
            if left == 0 {
                return Ok(draft);
            }
            best = Some(draft);
        }
    }

    fn is_large(&self) -> bool {
        self.web.rooms() > FEW_ROOMS
    }

    /// The drawing that more nearly fits the map wins. Then its corridors and its size count.
    fn better(&self, old: Option<Draft>, new: Draft) -> Draft {
        let blemish = |draft: &Draft| {
            let extent = draft.extent(self);
            let size = extent.size();
            (
                self.frame.overflow(extent, &self.start_room(draft.seats[0])),
                draft.cost().saturating_add(3 * (size.x + size.y) + (3 * size.x / 4).max(size.y)),
            )
        };
        old.filter(|old| blemish(old) <= blemish(&new)).unwrap_or(new)
    }

    fn start_room(&self, seat: Seat) -> Site<'_> {
        self.look(0, seat).site(seat.corner, self.stamps)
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
        self.frame.start?;
        // A room with many links needs its walls toward the map's edges too, with space for a corridor along them.
        let margin = if self.web.around[0].len() > 4 { 2 * self.width + 2 } else { 0 };
        self.frame.fence(self.bulk(0, seat), &self.start_room(seat), margin)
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

    fn is_within(&self, cost_each: i32) -> bool {
        self.cost() <= cost_each * self.ways.len() as i32
    }

    fn moved(&self, by: Point) -> Self {
        let mut ways = self.ways.clone();
        for route in ways.iter_mut().map(|way| &mut way.route) {
            route.doors.iter_mut().for_each(|door| door.at = door.at + by);
            route.legs.iter_mut().for_each(|leg| *leg = leg.moved(by));
        }
        Self { seats: self.seats.iter().map(|seat| Seat { corner: seat.corner + by, ..*seat }).gather(), ways }
    }
}

/// The length of a step, as the crow flies.
fn norm(step: Point) -> f32 {
    let (x, y) = (step.x as f32, step.y as f32);
    libm::sqrtf(x * x + y * y)
}
