//! Grows a drawing room by room, each beside its neighbour, and backs up when it is stuck.

use std::f32::consts::PI;

use index_vec::IndexVec;

use super::faces::Ear;
use super::place::Goal;
use super::repulsion::Repulsion;
use super::schedule::{Schedule, Step};
use super::sketch::{Change, Sketch};
use super::{Arrangement, Placement, Problem, norm};
use crate::ids::{LinkId, RoomId};
use crate::layout::graph::cycles::HalfLink;
use crate::route::{TILE, usual_gap};
use crate::{Dice, Point, Rect};

/// Ways of closing a face that are compared, unless one is near perfect.
const EAR_TRIES: u32 = 3;
/// In a large drawing, a branch with more rooms heads into the open.
const HEAVY: usize = 10;
/// The most tiles of rock in a quarter of the sketch.
const LARGEST_QUARTER: i32 = 1 << 24;
/// The drawing is given up when one step has failed this often.
const MOST_SETBACKS: u32 = 24;
/// Or when its work passes this much for each step that it has got to, and for a few more.
const STEP_WORK: u64 = 2_000;
const HEAD_START: u64 = 50;
/// After this much work with no headway it backs up this many steps, and both then double.
const PATIENCE: (u64, usize) = (5_000, 6);

struct Grower<'a, 'b> {
    sketch: Sketch<'a>,
    dice: &'b mut Dice,
    /// Tiles added to corridors, to leave space that is compacted away later.
    spread: i32,
    /// How many rooms hang from each, itself included.
    weights: IndexVec<RoomId, usize>,
}

/// A drawing, unless it gets stuck. Adds the work done to `steps`.
pub(super) fn grow(problem: &Problem<'_>, spread: i32, steps: &mut u64, dice: &mut Dice) -> Option<Arrangement> {
    let schedule = Schedule::new(problem, dice);
    *steps += 16 * problem.graph.room_count() as u64;
    let mut sketch = begin(problem, schedule.root, spread, dice);
    sketch.fans = schedule.fans;
    let mut grower = Grower { sketch, dice, spread, weights: schedule.weights };
    let is_done = grower.follow(&schedule.steps);
    *steps += grower.sketch.steps;
    is_done.then(|| grower.sketch.arrangement())
}

/// A sketch with only `root` in it, and rock enough on every side.
fn begin<'a>(problem: &'a Problem<'a>, root: RoomId, spread: i32, dice: &mut Dice) -> Sketch<'a> {
    let variant = dice.below(problem.variants[root].len() as u32) as usize;
    let (size, inside) = (problem.variants[root][variant].footprint.size(), problem.bounds.inside);
    let rooms = problem.graph.room_count() as i32;
    let footprint: i32 =
        problem.variants.iter().map(|variants| variants[0].size.x.max(variants[0].size.y)).max().unwrap_or(0);
    let radius =
        (problem.pitch + spread) * (if problem.is_large() { 3 } else { 2 } * rooms.isqrt() + 3) + 2 * footprint;
    // On a narrow map the drawing runs long.
    let reach = |side: i32, other: i32| {
        let across = other.clamp(1, radius);
        side.min(radius.saturating_mul(radius) / across).min(rooms * radius).min(LARGEST_QUARTER / across.min(4096))
    };
    let margin = Point::new(reach(inside.x, inside.y), reach(inside.y, inside.x)) + problem.walls.border();
    let placement = Placement { variant, corner: margin - problem.variants[root][variant].footprint.corner() };
    let mut sketch = Sketch::new(problem, margin * 2 + size, Rect::at(margin, size), problem.fence(placement));
    sketch.set_placement(root, Some(placement));
    sketch
}

impl Grower<'_, '_> {
    fn follow(&mut self, steps: &[Step]) -> bool {
        let (mut checkpoints, mut setbacks) = (Vec::new(), vec![0; steps.len()]);
        // The farthest step that has failed, and the work done when it first did.
        let (mut hardest, mut since, mut patience) = (0, self.sketch.steps, PATIENCE);
        let (spread, first_step) = (self.spread, self.sketch.steps);
        while let Some(step) = steps.get(checkpoints.len()) {
            let index = checkpoints.len();
            let needs_space = index <= hardest && self.sketch.problem.shrink == 0.0;
            self.spread = spread + if needs_space { (setbacks[hardest] as i32 - 2).clamp(0, 6) } else { 0 };
            checkpoints.push(self.sketch.now());
            let is_done = match step {
                Step::Branch { from, weight, clearance } => self.branch(*from, *weight, *clearance, setbacks[index]),
                Step::Ear(ear) => self.ear(ear, setbacks[index]),
            };
            if is_done {
                continue;
            }
            setbacks[index] += 1;
            if index > hardest {
                (hardest, since, patience) = (index, self.sketch.steps, PATIENCE);
            }
            if setbacks[index] > MOST_SETBACKS
                || self.sketch.steps - first_step > STEP_WORK * (hardest as u64 + HEAD_START)
            {
                return false;
            }
            let mut back = index.saturating_sub(setbacks[index].pow(2).div_ceil(3) as usize);
            if self.sketch.steps - since > patience.0 {
                back = back.min(hardest.saturating_sub(patience.1));
                patience = (2 * patience.0, 2 * patience.1);
                setbacks[back..hardest].fill(0);
            }
            self.sketch.undo(checkpoints[back]);
            checkpoints.truncate(back);
        }
        true
    }

    /// Heavy branches head away from the rest of the drawing, and light ones fill its gaps.
    fn branch(&mut self, from: HalfLink, weight: usize, clearance: f32, setbacks: u32) -> bool {
        let (problem, host) = (self.sketch.problem, self.sketch.floor(from.room).centre());
        let (room, pitch) = (problem.graph.across(from.link, from.room), problem.pitch as f32);
        let stretch = self.spread * (weight as i32 - 1).isqrt().min(4) / 2
            + (clearance * pitch * (1.0 - problem.shrink as f32)) as i32;
        // How hard the branch heads outward, against a random step of 1. A lone room tucks itself in.
        let outward = match weight {
            1 => -0.8,
            2..=3 => 0.3,
            _ => 0.9 + 0.2 * self.spread as f32,
        };
        let jitter = turned(Point::new(1, 0), PI * (2.0 * self.dice.unit() as f32 - 1.0), pitch);
        let heading = turned(host - self.sketch.extent.centre(), 0.0, outward * pitch) + jitter;
        let target = host + turned(heading, 0.0, pitch + stretch as f32);
        let repulsion =
            (weight > HEAVY && problem.is_large()).then(|| Repulsion::new(&mut self.sketch, &self.weights, weight));
        let goal = Goal { repulsion: repulsion.as_ref(), stretch, ..Goal::at(target, 1.5) };
        self.place(room, from.link, goal, setbacks).is_some()
    }

    fn place(&mut self, room: RoomId, link: LinkId, goal: Goal<'_>, setbacks: u32) -> Option<i32> {
        let (sketch, dice) = (&mut self.sketch, &mut *self.dice);
        sketch.place_beside(room, link, goal, dice).or_else(|| match setbacks {
            0 => sketch.place_beside(room, link, goal, dice),
            _ => sketch.place_afar(room, link, goal, sketch.problem.pitch * (1 + setbacks.min(3) as i32), dice),
        })
    }

    fn ear(&mut self, &Ear { ref face, new }: &Ear, setbacks: u32) -> bool {
        let (start, mut best) = (self.sketch.now(), None::<Vec<Change>>);
        // At first, it is cheaper to back up than to look for long corridors.
        let is_quick = setbacks == 0 && new > 1;
        let mut limit = if is_quick { TILE * (30 + (5 + 2 * self.spread) * face.len() as i32) } else { i32::MAX };
        for attempt in 0..EAR_TRIES {
            let cost = self.close(face, new, attempt, setbacks, limit);
            let cost = cost.filter(|&cost| (best.is_none() || cost < limit) && self.is_inside(face));
            if cost.is_some_and(|cost| new == 1 || cost <= (2 + self.spread) * TILE * new as i32) {
                return true;
            }
            let changes = self.sketch.undo(start);
            match cost {
                Some(cost) => (limit, best) = (cost, Some(changes)),
                None if new == 1 => break,
                None => {}
            }
        }
        best.map(|changes| self.sketch.redo(changes)).is_some()
    }

    /// Places the rooms of an ear from both of its ends in turn, along an arc, so that they meet out in the open.
    fn close(&mut self, face: &[HalfLink], new: usize, attempt: u32, setbacks: u32, limit: i32) -> Option<i32> {
        let problem = self.sketch.problem;
        let reach = Some(problem.pitch * (2 + setbacks.min(6) as i32) / 2);
        if new == 1 {
            let cost = self.sketch.join(face[0].link, reach, limit)?;
            return Some(cost + self.sketch.crowding(self.sketch.corridors[face[0].link].as_ref()?.route.bounds())?);
        }
        let length_of = |half: &HalfLink| {
            let size = problem.variants[half.room][0].size;
            (size.x + size.y) / 2 + usual_gap(problem.width) + problem.walls.most() + self.spread
        };
        let lengths: Vec<i32> = face[..=new].iter().map(length_of).collect();
        let scatter = 0.1 * (1 + attempt + setbacks.min(6)) as f32;
        let (mut first, mut last, mut cost) = (0, new, 0);
        let mut is_forward = self.dice.chance(0.5);
        while last - first > 1 {
            let (from, to, next) = if is_forward { (first, last, first + 1) } else { (last, first, last - 1) };
            let [host, goal] = [from, to].map(|index| self.sketch.floor(face[index].room).centre());
            let links = (last - first) as f32;
            let length = (lengths[first..=last].iter().sum::<i32>() - (lengths[first] + lengths[last]) / 2) as f32;
            let distance = norm(goal - host);
            // The angle between an arc and its chord, near enough, from the ratio of their lengths.
            let root = libm::sqrtf((1.0 - distance / length).max(0.0));
            let bulge = PI * root * libm::sqrtf(libm::sqrtf(root)) * (links - 1.0) / links;
            let angle = bulge + scatter * (2.0 * self.dice.unit() as f32 - 0.9);
            let stretch = self.spread + ((distance - length) / links).max(0.0) as i32;
            let step = (lengths[from] + lengths[next]) / 2 + stretch - self.spread;
            let target = host + turned(goal - host, if is_forward { angle } else { -angle }, step as f32);
            let closing = [face[next.min(to)].link];
            let (others, pull) = if last - first == 2 { (&closing[..], 1.5) } else { (&[][..], 3.0) };
            let goal = Goal { repulsion: None, others, target, pull, stretch, reach, limit: limit - cost };
            cost += self.place(face[next].room, face[from.min(next)].link, goal, setbacks)?;
            *(if is_forward { &mut first } else { &mut last }) = next;
            is_forward = !is_forward;
        }
        Some(cost)
    }

    /// Whether a face that was just closed is on the inside of its ring, and not all around it.
    fn is_inside(&self, face: &[HalfLink]) -> bool {
        let (sketch, mut points) = (&self.sketch, Vec::new());
        for &HalfLink { room, link } in face {
            points.push(sketch.floor(room).centre());
            let Some(corridor) = &sketch.corridors[link] else { return false };
            let (first, [a, b]) = (points.len(), corridor.route.doors);
            points.push(a.at);
            points.extend(corridor.route.legs.iter().map(|leg| leg.centre()));
            points.push(b.at);
            if sketch.problem.graph.end(link, room) == 1 {
                points[first..].reverse();
            }
        }
        let sides = points.iter().zip(points.iter().cycle().skip(1));
        sides.map(|(a, b)| i64::from(a.x) * i64::from(b.y) - i64::from(b.x) * i64::from(a.y)).sum::<i64>() < 0
    }
}

/// A step of `length` in the direction of `step`, turned clockwise by `angle`.
fn turned(step: Point, angle: f32, length: f32) -> Point {
    let (sin, cos) = libm::sincosf(angle);
    let scale = length / norm(step).max(1.0);
    let (x, y) = (step.x as f32 * scale, step.y as f32 * scale);
    Point::new((x * cos - y * sin) as i32, (x * sin + y * cos) as i32)
}
