//! Slides things along one line, so that the springs between them are as short as they can be in sum.
//!
//! This is the dual of a cheapest flow, solved by shortest paths with the shifts as potentials.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Default)]
pub(super) struct Slide {
    /// How hard each thing is pulled to the right.
    pulls: Vec<i32>,
    /// The stops that each thing is part of.
    stops_at: Vec<Vec<usize>>,
    stops: Vec<Stop>,
}

struct Stop {
    things: [usize; 2],
    slack: i32,
    /// How hard the two press on each other.
    force: i32,
}

impl Slide {
    /// Adds a thing. Ids count up from 0.
    pub fn add(&mut self) -> usize {
        self.pulls.push(0);
        self.stops_at.push(Vec::new());
        self.pulls.len() - 1
    }

    /// Lets `left` gain no more than `slack` on `right`.
    pub fn stop(&mut self, left: usize, right: usize, slack: i32) {
        if left != right {
            [left, right].into_iter().for_each(|thing| self.stops_at[thing].push(self.stops.len()));
            self.stops.push(Stop { things: [left, right], slack: slack.max(0), force: 0 });
        }
    }

    pub fn tie(&mut self, a: usize, b: usize) {
        self.stop(a, b, 0);
        self.stop(b, a, 0);
    }

    /// Pulls two things together. Stops must keep them from passing each other for ever.
    pub fn spring(&mut self, left: usize, right: usize, strength: i32) {
        self.pulls[left] += strength;
        self.pulls[right] -= strength;
    }

    /// How far each thing moves. Adds the work done to `steps`.
    pub fn solve(mut self, steps: &mut u64) -> Vec<i32> {
        let count = self.pulls.len();
        let (mut shifts, mut reached) = (vec![0; count], vec![(i32::MAX, 0); count]);
        let (mut open, mut seen) = (BinaryHeap::new(), Vec::new());
        for source in 0..count {
            while self.pulls[source] > 0 {
                open.clear();
                open.push(Reverse((0, source)));
                seen.push(source);
                reached[source].0 = 0;
                let mut sink = None;
                while let Some(Reverse((distance, thing))) = open.pop() {
                    if self.pulls[thing] < 0 {
                        sink = Some((distance, thing));
                        break;
                    }
                    let stops = if distance == reached[thing].0 { &self.stops_at[thing][..] } else { &[] };
                    *steps += 1 + stops.len() as u64 / 16;
                    for &index in stops {
                        let Stop { things: [left, right], slack, force } = self.stops[index];
                        let (next, further) =
                            if left == thing { (right, slack + shifts[right] - shifts[left]) } else { (left, 0) };
                        if (left == thing || force > 0) && distance + further < reached[next].0 {
                            seen.push(next);
                            reached[next] = (distance + further, index);
                            open.push(Reverse((distance + further, next)));
                        }
                    }
                }
                let Some((distance, mut thing)) = sink else { return shifts };
                self.spring(thing, source, 1);
                while thing != source {
                    let stop = &mut self.stops[reached[thing].1];
                    let is_forward = stop.things[1] == thing;
                    stop.force += if is_forward { 1 } else { -1 };
                    thing = stop.things[usize::from(!is_forward)];
                }
                for thing in seen.drain(..) {
                    shifts[thing] += distance - std::mem::replace(&mut reached[thing].0, i32::MAX).min(distance);
                }
            }
        }
        shifts
    }
}
