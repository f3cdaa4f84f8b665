//! Grows a drawing room by room, each beside its neighbour, and backs up when it is stuck.

use std::f32::consts::{PI, TAU};

use super::schedule::{Schedule, Step};
use super::seat::Aim;
use super::sketch::{Change, Sketch};
use super::way::{TILE, usual_gap};
use super::{Draft, Seat, Task, norm};
use crate::layout::graph::web::Stride;
use crate::{Dice, Point, Rect};

/// Ways of closing a face that are compared, unless one is near perfect.
const EAR_TRIES: u32 = 6;
/// Schedules are compared until they have had this many rooms in all.
const SCHEDULED_ROOMS: usize = 4000;
/// The most tiles that are looked at for a place far from a neighbour.
const MOST_FLOODED: usize = 40_000;
/// The most tiles of rock in a quarter of the sketch.
const LARGEST_QUARTER: i32 = 1 << 24;
/// The drawing is given up when one step has failed this often.
const MOST_SETBACKS: u32 = 12;

struct Grower<'a, 'b> {
    sketch: Sketch<'a>,
    dice: &'b mut Dice,
    /// Tiles added to corridors, to leave space that is pressed out later.
    spread: i32,
}

/// A drawing, if one is found within `budget` steps. Adds the work done to `steps`.
pub(super) fn grow(task: &Task<'_>, spread: i32, budget: u64, steps: &mut u64, dice: &mut Dice) -> Option<Draft> {
    let cycles = task.web.ends.len() + 1 - task.web.rooms();
    let mut schedule = Schedule::new(&task.embedding(dice), task.frame.start.is_some(), dice);
    for _ in 0..(cycles * cycles / 2).min(SCHEDULED_ROOMS / task.web.rooms()) {
        if schedule.strain > 0 {
            let rival = Schedule::new(&task.embedding(dice), task.frame.start.is_some(), dice);
            schedule = std::cmp::min_by_key(schedule, rival, |schedule| schedule.strain);
            *steps += 8 * task.web.rooms() as u64;
        }
    }
    let mut sketch = begin(task, schedule.root, spread, dice);
    sketch.fans = schedule.fans;
    let mut grower = Grower { sketch, dice, spread };
    let is_done = grower.follow(&schedule.steps, budget);
    *steps += grower.sketch.steps;
    is_done.then(|| grower.sketch.draft())
}

/// A sketch with only `root` in it, and rock enough on every side.
fn begin<'a>(task: &'a Task<'a>, root: usize, spread: i32, dice: &mut Dice) -> Sketch<'a> {
    let look = dice.below(task.looks[root].len() as u32) as usize;
    let (size, inside) = (task.looks[root][look].bulk.size(), task.frame.inside());
    let rooms = task.web.rooms() as i32;
    let bulk: i32 = task.looks.iter().map(|looks| looks[0].size.x.max(looks[0].size.y)).max().unwrap_or(0);
    let radius = (task.pitch + spread) * (2 * rooms.isqrt() + 3) + 2 * bulk;
    // On a narrow map the drawing runs long.
    let reach = |side: i32, other: i32| {
        let across = other.clamp(1, radius);
        side.min(radius.saturating_mul(radius) / across).min(rooms * radius).min(LARGEST_QUARTER / across.min(4096)) + 1
    };
    let margin = Point::new(reach(inside.x, inside.y), reach(inside.y, inside.x));
    let seat = Seat { look, corner: margin - task.looks[root][look].bulk.corner() };
    let mut sketch = Sketch::new(task, margin * 2 + size, Rect::at(margin, size), task.fence(seat));
    sketch.set_seat(root, Some(seat));
    sketch
}

impl Grower<'_, '_> {
    fn follow(&mut self, steps: &[Step], budget: u64) -> bool {
        let (mut moments, mut setbacks) = (Vec::new(), vec![0; steps.len()]);
        while let Some(step) = steps.get(moments.len()) {
            let index = moments.len();
            moments.push(self.sketch.now());
            let is_done = match step {
                Step::Branch { from, weight } => self.branch(*from, *weight, setbacks[index]),
                Step::Ear { face, new } => self.ear(face, *new, setbacks[index]),
            };
            if !is_done {
                setbacks[index] += 1;
                if setbacks[index] > MOST_SETBACKS || self.sketch.steps > budget {
                    return false;
                }
                let back = index.saturating_sub((setbacks[index] * setbacks[index]).div_ceil(3) as usize);
                self.sketch.undo(moments[back]);
                moments.truncate(back);
            }
        }
        true
    }

    /// Heavy branches head away from the middle of the drawing, and light ones fill its gaps.
    fn branch(&mut self, from: Stride, weight: usize, setbacks: u32) -> bool {
        let task = self.sketch.task;
        let (room, host) = (task.web.across(from.link, from.room), self.sketch.floor(from.room).centre());
        let away = host - self.sketch.extent.centre();
        let outward = match weight {
            1 => -0.8,
            2..=3 => 0.3,
            _ => 0.9 + 0.2 * self.spread as f32,
        };
        let whim = turned(Point::new(task.pitch, 0), TAU * self.dice.unit() as f32, task.pitch as f32);
        let heading = turned(away, 0.0, outward * task.pitch as f32) + whim;
        let stretch = self.spread * (weight as i32 - 1).isqrt().min(6) / 2;
        let target = host + turned(heading, 0.0, (task.pitch + stretch) as f32);
        let aim = Aim { others: &[], target, pull: 1.5, stretch, reach: None, limit: i32::MAX };
        self.seat(room, from.link, aim, setbacks).is_some()
    }

    fn seat(&mut self, room: usize, link: usize, aim: Aim<'_>, setbacks: u32) -> Option<i32> {
        let (sketch, dice) = (&mut self.sketch, &mut *self.dice);
        let tiles = (sketch.task.pitch * sketch.task.pitch) as usize * (setbacks * setbacks) as usize;
        sketch.seat_beside(room, link, aim, dice).or_else(|| match setbacks {
            0 => sketch.seat_beside(room, link, aim, dice),
            _ => sketch.seat_afar(room, link, aim, (2 * tiles).min(MOST_FLOODED), dice),
        })
    }

    fn ear(&mut self, face: &[Stride], new: usize, setbacks: u32) -> bool {
        let (start, mut best) = (self.sketch.now(), None::<(i32, Vec<Change>)>);
        for attempt in 0..if new == 1 { 1 } else { EAR_TRIES } {
            let cost = self.close(face, new, attempt, setbacks).filter(|_| self.is_inside(face));
            let changes = self.sketch.undo(start);
            if let Some(cost) = cost.filter(|&cost| best.as_ref().is_none_or(|best| cost < best.0)) {
                best = Some((cost, changes));
                if cost <= (3 + self.spread) * TILE * new as i32 {
                    break;
                }
            }
        }
        best.map(|(_, changes)| self.sketch.redo(changes)).is_some()
    }

    /// Seats the rooms of an ear from both of its ends in turn, along an arc, so that they meet out in the open.
    fn close(&mut self, face: &[Stride], new: usize, attempt: u32, setbacks: u32) -> Option<i32> {
        let task = self.sketch.task;
        let reach = Some(task.pitch * (2 + setbacks as i32));
        if new == 1 {
            let cost = self.sketch.join(face[0].link, reach)?;
            return Some(cost + self.sketch.crowding(self.sketch.ways[face[0].link].as_ref()?.bounds())?);
        }
        let girth = |stride: &Stride| {
            let size = task.looks[stride.room][0].size;
            (size.x + size.y) / 2 + usual_gap(task.width) + 1 + self.spread
        };
        let girths: Vec<i32> = face[..=new].iter().map(girth).collect();
        let wildness = 0.35 + 0.1 * (attempt + setbacks) as f32;
        let (mut first, mut last, mut cost) = (0, new, 0);
        let mut is_forward = self.dice.chance(0.5);
        while last - first > 1 {
            let (from, to, next) = if is_forward { (first, last, first + 1) } else { (last, first, last - 1) };
            let [host, goal] = [from, to].map(|index| self.sketch.floor(face[index].room).centre());
            let links = (last - first) as f32;
            let length = (girths[first..=last].iter().sum::<i32>() - (girths[first] + girths[last]) / 2) as f32;
            let distance = norm(goal - host);
            // The angle between an arc and its chord, near enough, from the ratio of their lengths.
            let bulge = PI * libm::powf((1.0 - distance / length).max(0.0), 0.65) * (links - 1.0) / links;
            let angle = bulge + wildness * (2.0 * self.dice.unit() as f32 - 0.9);
            let stretch = self.spread + ((distance - length) / links).max(0.0) as i32;
            let step = (girths[from] + girths[next]) / 2 + stretch - self.spread;
            let target = host + turned(goal - host, if is_forward { angle } else { -angle }, step as f32);
            let closing = [face[next.min(to)].link];
            let (others, pull) = if last - first == 2 { (&closing[..], 1.5) } else { (&[][..], 3.0) };
            let aim = Aim { others, target, pull, stretch, reach, limit: i32::MAX };
            cost += self.seat(face[next].room, face[from.min(next)].link, aim, setbacks)?;
            *(if is_forward { &mut first } else { &mut last }) = next;
            is_forward = !is_forward;
        }
        Some(cost)
    }

    /// Whether a face that was just closed is on the inside of its ring, and not all around it.
    fn is_inside(&self, face: &[Stride]) -> bool {
        let (sketch, mut points) = (&self.sketch, Vec::new());
        for &Stride { room, link } in face {
            points.push(sketch.floor(room).centre());
            let Some(way) = &sketch.ways[link] else { return false };
            let (first, [a, b]) = (points.len(), way.route.doors);
            points.extend([a.at].into_iter().chain(way.route.legs.iter().map(|leg| leg.centre())).chain([b.at]));
            if sketch.task.web.end(link, room) == 1 {
                points[first..].reverse();
            }
        }
        let sides = points.iter().zip(points.iter().cycle().skip(1));
        sides.map(|(a, b)| i64::from(a.x) * i64::from(b.y) - i64::from(b.x) * i64::from(a.y)).sum::<i64>() < 0
    }
}

/// A step of `length` in the direction of `step`, turned clockwise by `angle`.
fn turned(step: Point, angle: f32, length: f32) -> Point {
    let ((sin, cos), scale) = (libm::sincosf(angle), length / norm(step).max(1.0));
    let (x, y) = (step.x as f32 * scale, step.y as f32 * scale);
    Point::new((x * cos - y * sin) as i32, (x * sin + y * cos) as i32)
}
