//! Finds the steps that take a player to a tile.

use std::borrow::Borrow;

use super::player::{allowed_steps, foresee};
use super::{Gate, Outcome, Player, Step};
use crate::{DoorKind, Dungeon, Point, Tile};

/// A tile that the search stands on.
#[derive(Clone, Copy)]
struct Reached {
    at: Point,
    step: Point,
    /// The index of the tile that the step was taken from.
    before: usize,
}

impl<D: Borrow<Dungeon>> Player<D> {
    /// The fewest steps with which they walk into a tile with the keys that they now hold, or none if they cannot.
    ///
    /// Short of that tile itself, the way spends no key, finds no secret door and keeps off the exit.
    pub fn route_to(&self, target: impl Into<Point>) -> Option<Vec<Point>> {
        let (dungeon, target) = (self.dungeon(), target.into());
        if target == self.position() {
            return Some(Vec::new());
        }
        self.route_into(dungeon.index(target).map(|_| target)?)
    }

    /// The same, but a player who stands on the tile steps off it and on again, as a warp asks.
    pub(in crate::dungeon) fn route_into(&self, target: Point) -> Option<Vec<Point>> {
        let dungeon = self.dungeon();
        let mut is_seen = vec![false; dungeon.tiles.len()];
        let mut queue = vec![Reached { at: self.position(), step: Point::default(), before: 0 }];
        is_seen[dungeon.index(self.position())?] = true;
        let mut next = 0;
        while let Some(&Reached { at: from, .. }) = queue.get(next) {
            for step in allowed_steps(dungeon).iter().map(|&step| Point::from(step)) {
                let to = from + step;
                // A warp's end that was stood on may still be walked into.
                let is_known =
                    || dungeon.index(to).is_some_and(|index| is_seen[index]) && dungeon.warp_at(to).is_none();
                if dungeon.tile_at(to) == Tile::Wall || (to != target && is_known()) {
                    continue;
                }
                let (made, gate) = foresee(dungeon, &self.progress, from, step);
                let reached = Reached { at: made.position, step, before: next };
                if to == target && (made.moved || made.outcome == Outcome::Took) {
                    return Some(steps_to(reached, &queue));
                }
                if made.moved && !self.is_costly(&made, gate) {
                    let is_new = !std::mem::replace(&mut is_seen[dungeon.index(made.position)?], true);
                    queue.extend(is_new.then_some(reached));
                }
            }
            next += 1;
        }
        None
    }

    /// Whether a step does what a player would not want done in passing.
    fn is_costly(&self, step: &Step<'_>, gate: Option<Gate>) -> bool {
        step.outcome == Outcome::Won
            || gate.is_some_and(|gate| self.progress.would_spend(&gate))
            || step.door.is_some_and(|door| door.kind() == DoorKind::Secret && !self.is_open(door.id()))
    }
}

fn steps_to(last: Reached, queue: &[Reached]) -> Vec<Point> {
    let way = std::iter::successors(Some(last), |reached| (reached.before > 0).then(|| queue[reached.before]));
    let mut steps: Vec<Point> = way.map(|reached| reached.step).collect();
    steps.reverse();
    steps
}
