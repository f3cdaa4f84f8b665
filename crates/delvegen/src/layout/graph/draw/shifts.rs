//! Shifts things along one line, so that the springs between them are as short as they can be in sum.
//!
//! This is the dual of a cheapest flow, solved by shortest paths with the shifts as potentials.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The strength of the spring that pulls two things back within their greatest distance.
const LEASH_PULL: i32 = 64;

#[derive(Default)]
pub(super) struct Shifts {
    /// How hard each thing is pulled to the right.
    pulls: Vec<i32>,
    /// The newest stop that each thing is part of.
    newest: Vec<u32>,
    stops: Vec<Stop>,
}

struct Stop {
    things: [usize; 2],
    /// The stop before this one, for each of them.
    older: [u32; 2],
    slack: i32,
    /// How hard the two press on each other.
    force: i32,
}

impl Shifts {
    /// Adds a thing. Ids count up from 0.
    pub fn add(&mut self) -> usize {
        self.pulls.push(0);
        self.newest.push(u32::MAX);
        self.pulls.len() - 1
    }

    /// Lets `left` gain no more than `slack` on `right`.
    pub fn stop(&mut self, left: usize, right: usize, slack: i32) {
        if left != right {
            let older = [self.newest[left], self.newest[right]];
            (self.newest[left], self.newest[right]) = (self.stops.len() as u32, self.stops.len() as u32);
            self.stops.push(Stop { things: [left, right], older, slack: slack.max(0), force: 0 });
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

    /// Lets two things part by no more than `spare`. If that is less than 0, it pulls them hard until it is made up.
    pub fn leash(&mut self, left: usize, right: usize, spare: i32) {
        if spare >= 0 {
            return self.stop(right, left, spare);
        }
        let end = self.add();
        self.stop(right, end, 0);
        self.stop(left, end, -spare);
        self.spring(left, end, LEASH_PULL);
    }

    /// How far each thing moves. Adds the work done to `steps`.
    pub fn solve(mut self, steps: &mut u64) -> Vec<i32> {
        let count = self.pulls.len();
        let (mut shifts, mut reached) = (vec![0; count], vec![(i32::MAX, 0); count]);
        // Most stops are tight, so things as near as the last wait in a plain queue, and only the others in a heap.
        let (mut near, mut far, mut seen) = (Vec::new(), BinaryHeap::new(), Vec::new());
        for source in 0..count {
            while self.pulls[source] > 0 {
                far.clear();
                near.clear();
                near.push(source);
                seen.push(source);
                reached[source].0 = 0;
                let (mut distance, mut next_near) = (0, 0);
                let mut thing = loop {
                    while next_near == near.len() {
                        let Some(Reverse(entry)) = far.pop() else { return shifts };
                        let thing = entry as u32 as usize;
                        distance = (entry >> 32) as i32;
                        if reached[thing].0 == distance {
                            near.push(thing);
                        }
                    }
                    let thing = near[next_near];
                    if self.pulls[thing] < 0 {
                        break thing;
                    }
                    next_near += 1;
                    let mut index = self.newest[thing];
                    while let Some(&Stop { things: [left, right], older, slack, force }) =
                        self.stops.get(index as usize)
                    {
                        let (next, further) =
                            if left == thing { (right, slack + shifts[right] - shifts[left]) } else { (left, 0) };
                        if (left == thing || force > 0) && distance + further < reached[next].0 {
                            seen.push(next);
                            reached[next] = (distance + further, index);
                            match further {
                                0 => near.push(next),
                                _ => far.push(Reverse(((distance + further) as u64) << 32 | next as u64)),
                            }
                        }
                        index = older[usize::from(left != thing)];
                    }
                };
                *steps += 1 + next_near as u64 / 2;
                self.spring(thing, source, 1);
                while thing != source {
                    let stop = &mut self.stops[reached[thing].1 as usize];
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
