//! Lays all the rooms of a mission, step by step. Where a step finds no place, what is in its way or what it hangs from
//! is taken up and laid again, and the rest stays.

use std::collections::BTreeSet;

use index_vec::IndexVec;
use smallvec::SmallVec;

use super::kit::Kit;
use super::luby;
use super::need::{Need, mean};
use super::order::Order;
use super::placer::{Host, Placer, Visit};
use super::score::{Aim, Target};
use super::stuck::Stuck;
use crate::ids::{LinkId, RoomId};
use crate::mission::{LinkRule, Mission};
use crate::plan::Doors;
use crate::plan::{PlannedLink, Routing};
use crate::room_graph::RoomGraph;
use crate::rules::Area;
use crate::{Brief, Dice, Plan, Point, Rect};

/// A try is given up once it has made this many visits, and more for each room, without getting any farther.
const IDLE_VISITS: u64 = 1_200;
const IDLE_VISITS_A_ROOM: u64 = 12;
/// It is also given up after this many times those in all.
const IDLE_SPELLS: u64 = 12;
/// Spots that an ear goes on from, for each of its rooms.
const BRANCHES: usize = 3;
/// A step that is in the way is moved only if no more rooms than this go with it.
const MOST_MOVED: usize = 12;
/// Rooms whose sizes stand for all.
const SAMPLED_ROOMS: usize = 12;

pub(in crate::layout) struct Task<'a> {
    pub mission: &'a Mission,
    pub needs: IndexVec<RoomId, Need<'a>>,
    /// A cell for each room, with linked rooms side by side. The level follows it as far as it can.
    pub sketch: Option<IndexVec<RoomId, Point>>,
    pub area: Area,
}

/// One try at one step.
#[derive(Clone, Copy)]
struct Attempt {
    step: usize,
    strain: u32,
    /// How straight an ear is meant to run, in sixteenths.
    tautness: i32,
    /// The placer's count of visits at which it stops backtracking.
    most_visits: u64,
}

struct Arranger<'a> {
    placer: Placer<'a>,
    order: Order<'a>,
    /// For each link of the order's graph.
    rules: IndexVec<LinkId, LinkRule>,
    sketch: Option<IndexVec<RoomId, Point>>,
    /// The steps that are not laid.
    waiting: BTreeSet<usize>,
    /// For each step: the times that it found no place, and those that it was taken up for the sake of a later one.
    failures: Vec<u32>,
    blame: Vec<u32>,
}

/// A plan with a route for each link but the warps, and with no mission yet.
pub(in crate::layout) fn arrange(kit: &Kit, task: Task<'_>, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Stuck> {
    let Task { mission, needs, sketch, area } = task;
    let passages = || mission.links.indices().filter(|&link| !mission.rule(link).is_warp);
    let graph = RoomGraph::new(mission.room_count(), passages().map(|link| mission.links[link]).collect());
    let sample = needs.iter().step_by(needs.len().div_ceil(SAMPLED_ROOMS));
    let mut placer = Placer::new(kit, brief, area, needs.len(), mean(sample.map(|need| need.usual_size(brief.rules))));
    for (room, need) in needs.into_iter_enumerated() {
        let doors = graph.links(room).len() as u32;
        if need.floor.is_none() && !need.prefabs.iter().any(|&prefab| kit.doors(prefab) >= doors) {
            return Err(Stuck::Doors(room, doors));
        }
        placer.add_room(Need { doors, likely_doors: doors, ..need });
    }
    placer.pinned = area.start.map(|_| mission.start);
    let order = Order::new(&graph, placer.pinned.or(sketch.as_ref().map(|_| mission.start)), dice);
    let (waiting, failures) = ((0..order.steps.len()).collect(), vec![0; order.steps.len()]);
    // A special room's lock is placed later, but the marks must allow it.
    let doors = brief.rules.prefabs.has_typed_marks.then(|| Doors::of(mission, brief.rules));
    let rules = passages().map(|link| doors.as_ref().map_or(mission.rule(link), |doors| doors.rule(link))).collect();
    let mut arranger = Arranger { placer, order, rules, sketch, waiting, blame: failures.clone(), failures };
    arranger.lay_all(dice)?;
    arranger.placer.refit(dice);
    let routing = |link| if mission.rule(link).is_warp { Routing::Any } else { Routing::Drawn };
    let links = mission.links.iter_enumerated().map(|(link, &rooms)| PlannedLink { rooms, routing: routing(link) });
    Ok(arranger.placer.into_plan(links.collect()))
}

impl Arranger<'_> {
    fn lay_all(&mut self, dice: &mut Dice) -> Result<(), Stuck> {
        let spell = IDLE_VISITS + IDLE_VISITS_A_ROOM * self.placer.needs.len() as u64;
        let (mut urgent, mut fewest_waiting, mut most) = (None, usize::MAX, spell);
        while let Some(step) = urgent.take().or(self.waiting.first().copied()) {
            if self.lay(step, dice) {
                self.waiting.remove(&step);
                if self.waiting.len() < fewest_waiting {
                    (fewest_waiting, most) =
                        (self.waiting.len(), (self.placer.visits + spell).min(IDLE_SPELLS * spell));
                }
                continue;
            }
            self.failures[step] += 1;
            let failures = self.failures[step];
            if self.placer.visits > most {
                let worst = (0..self.failures.len()).max_by_key(|&step| self.failures[step]).unwrap_or(step);
                let room = self.order.steps[worst].rooms[0];
                return Err(self.order.cycle(worst).map_or(Stuck::Room(room), Stuck::Cycle));
            }
            if failures % 2 == 1 && self.clear_around(step, dice) {
                urgent = Some(step);
            } else {
                self.go_back(step, luby(failures.div_ceil(2)), dice);
            }
        }
        Ok(())
    }

    fn lay(&mut self, step: usize, dice: &mut Dice) -> bool {
        let first = dice.below((self.failures[step] + self.blame[step]).min(8) + 1);
        [first, first, first + 1].into_iter().any(|strain| {
            let rooms = self.order.steps[step].rooms.len() as u64;
            let most_visits = self.placer.visits + 3 * rooms + 2;
            self.lay_from(0, Attempt { step, strain, tautness: dice.between(6, 13), most_visits }, dice)
        })
    }

    /// Lays a step's rooms from `index` on, depth first.
    fn lay_from(&mut self, index: usize, attempt: Attempt, dice: &mut Dice) -> bool {
        let Attempt { step, strain, tautness, most_visits } = attempt;
        let rooms = &self.order.steps[step].rooms;
        let Some(&room) = rooms.get(index) else { return true };
        let between = (rooms.len() - index - 1) as i32;
        let target = self.order.steps[step].target.filter(|_| between > 0).map(|target| {
            let offset = self.sketch.as_ref().map(|cells| cells[room] - cells[target]);
            Target { room: target, between, tautness, offset }
        });
        let graph = self.order.graph;
        let side = |from: RoomId, to: RoomId| {
            let cell = |room| Some(Rect::at(self.sketch.as_ref()?[room], Point::new(1, 1)));
            Some(cell(from)?.side_toward(cell(to)?))
        };
        let host = |&link: &LinkId| {
            let (other, end) = (graph.across(link, room), graph.end(link, room));
            let rule = if end == 0 { self.rules[link].reversed() } else { self.rules[link] };
            self.placer.board.rooms[other].is_some().then(|| Host { room: other, rule, side: side(other, room) })
        };
        let hosts: SmallVec<[Host; 4]> = graph.links(room).iter().filter_map(host).collect();
        let sides = graph.neighbours(room).filter_map(|other| side(room, other)).collect();
        let visit = Visit { room, hosts: &hosts, aim: Aim { load: self.order.loads[room], target, sides }, strain };

        let mut branches = 0;
        for spot in self.placer.spots(&visit, |_| true, dice) {
            if self.placer.settle(&visit, spot, dice) {
                if self.lay_from(index + 1, attempt, dice) {
                    return true;
                }
                self.placer.lift(room);
                branches += 1;
                if branches == BRANCHES || self.placer.visits >= most_visits {
                    break;
                }
            }
        }
        false
    }

    /// A laid step and all that hang from it, unless they have more than `most` rooms.
    fn dependents(&self, step: usize, most: usize) -> Option<BTreeSet<usize>> {
        let (mut found, mut open, mut rooms) = (BTreeSet::from([step]), vec![step], 0);
        while let Some(step) = open.pop() {
            rooms += self.order.steps[step].rooms.len();
            if rooms > most {
                return None;
            }
            let later = self.order.linked(step).filter(|later| *later > step && !self.waiting.contains(later));
            open.extend(later.filter(|&later| found.insert(later)));
        }
        Some(found)
    }

    fn take_up(&mut self, steps: BTreeSet<usize>) {
        for step in steps.into_iter().rev() {
            self.order.steps[step].rooms.iter().rev().for_each(|&room| self.placer.lift(room));
            self.waiting.insert(step);
        }
    }

    /// Takes up the light steps around the rooms that `step` is linked to, and says whether there were any.
    fn clear_around(&mut self, step: usize, dice: &mut Dice) -> bool {
        let (board, order) = (&self.placer.board, &self.order);
        let hosts: Vec<usize> = order.linked(step).filter(|&other| other < step).collect();
        let linked = order.steps[step].rooms.iter().flat_map(|&room| order.graph.neighbours(room));
        let reach = self.placer.pitch * (1 + order.steps[step].rooms.len() as i32 / 4).min(3);
        let around =
            linked.filter_map(|room| board.rooms[room].as_ref()).map(|laid| board.bounds(laid).grown_by(reach));
        let mut near: Vec<usize> =
            around.flat_map(|area| board.rooms_in(area)).map(|room| order.step_of[room]).collect();
        dice.shuffle(&mut near);
        let mut cleared = 0;
        for other in near {
            if cleared < luby(self.failures[step].div_ceil(2)) + 1
                && !self.waiting.contains(&other)
                && let Some(steps) = self.dependents(other, MOST_MOVED + self.failures[step] as usize)
                && !hosts.iter().any(|host| steps.contains(host))
                && !steps.contains(&0)
            {
                self.take_up(steps);
                cleared += 1;
            }
        }
        cleared > 0
    }

    /// Takes up the step that `step` hangs from at this `height` above it, with all that hang from that.
    fn go_back(&mut self, step: usize, height: u32, dice: &mut Dice) {
        let mut top = step;
        for _ in 0..height {
            let hosts: SmallVec<[usize; 4]> = self.order.linked(top).filter(|&other| other < top).collect();
            top = dice.pick(&hosts).copied().unwrap_or(top);
            self.blame[top] += 1;
        }
        // Rooms that only a warp leads to hang from nothing, and get more space if the others move.
        if top == step && height > 2 {
            top = 0;
        }
        if let Some(steps) = self.dependents(top, usize::MAX).filter(|_| !self.waiting.contains(&top)) {
            self.take_up(steps);
        }
    }
}
