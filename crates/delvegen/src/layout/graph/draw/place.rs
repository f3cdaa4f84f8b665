//! Finds a room its place beside a neighbour, and draws its corridors.

use super::corridor::guess_cost;
use super::repulsion::Repulsion;
use super::sketch::{Change, Sketch};
use super::{Corridor, Placement};
use crate::ids::{LinkId, RoomId};
use crate::route::{Doorway, Route, TILE, lane_of, length_cost, usual_gap};
use crate::{Dice, Point, Rect};

/// Places thought of for a room: with one neighbour so far, for a heavy branch, with more neighbours, and far from them.
const CANDIDATES: u32 = 16;
const REPELLED_CANDIDATES: u32 = 24;
const CLOSING_CANDIDATES: u32 = 64;
const FAR_CANDIDATES: usize = 200;
/// The most of them that are drawn, and that are compared once drawn.
const SHORTLIST: usize = 6;
const TRIALS: u32 = 4;
/// How often two rooms share a wall, with one door in it.
const SNUG: f64 = 0.12;

/// Where a room is wanted.
#[derive(Clone, Copy)]
pub(super) struct Goal<'a> {
    /// The links to draw besides the one that it is placed by.
    pub others: &'a [LinkId],
    pub target: Point,
    /// The cost of each tile between the room's middle and the target.
    pub pull: f32,
    /// Tiles of corridor beyond the usual.
    pub stretch: i32,
    /// What to keep away from, in place of the target.
    pub repulsion: Option<&'a Repulsion>,
    /// How far the search for its other corridors may stray.
    pub reach: Option<i32>,
    /// The cost that its corridors must stay under.
    pub limit: i32,
}

impl Goal<'_> {
    pub fn at(target: Point, pull: f32) -> Self {
        Self { others: &[], target, pull, stretch: 0, repulsion: None, reach: None, limit: i32::MAX }
    }
}

struct Candidate {
    placement: Placement,
    /// The ports of a straight corridor from the neighbour, and into the room.
    ports: Option<[usize; 2]>,
    /// What the place costs, and what its corridors are likely to.
    cost: i32,
    corridors: i32,
}

impl Sketch<'_> {
    /// Places `room` straight across from the other room of `link`. Gives the cost of its corridors and of the space it takes.
    pub fn place_beside(&mut self, room: RoomId, link: LinkId, goal: Goal<'_>, dice: &mut Dice) -> Option<i32> {
        let (problem, host) = (self.problem, self.problem.graph.across(link, room));
        let exits = self.open_ports(host, link);

        let mut sights: Vec<Doorway> = Vec::new();
        for &other in goal.others {
            let neighbour = problem.graph.across(other, room);
            sights.extend(self.open_ports(neighbour, other).iter().map(|&port| self.doorway(neighbour, port)));
        }
        let (count, stretches) = match (goal.repulsion, goal.others) {
            (Some(_), _) => (REPELLED_CANDIDATES, [goal.stretch / 2, 3 * goal.stretch / 2]),
            (None, []) => (CANDIDATES, [goal.stretch; 2]),
            (None, _) => (CLOSING_CANDIDATES, [0, goal.stretch]),
        };
        let (least, most) = (stretches[0], stretches[1] + (3.0 * (1.0 - problem.shrink)).min(2.0) as i32);
        self.steps += u64::from(count);
        let is_snug = dice.chance(SNUG + problem.shrink / 2.0) && goal.stretch == 0;
        let mut candidates = Vec::with_capacity(SHORTLIST);
        let astray = |exit: usize| self.doorway(host, exit).at.distance(goal.target);
        for _ in 0..count {
            let (exit, rival) = (*dice.pick(&exits)?, *dice.pick(&exits)?);
            let exit = if goal.repulsion.is_none() && astray(rival) < astray(exit) { rival } else { exit };
            let (from, variant) = (self.doorway(host, exit), dice.below(problem.variants[room].len() as u32) as usize);
            let shape = &*problem.variants[room][variant];
            let entry = shape.pick_port(from.facing.opposite(), dice);
            let Some(entry) = entry.filter(|&entry| problem.suits(room, link, shape, entry)) else { continue };
            let (to, step) = (shape.ports[entry].doorway, from.facing.step());
            let shared_wall = from.at - to.at + from.facing.across() * (from.width / 2 - to.width / 2);
            // The gap may be whatever lines a second door up with one of another neighbour's.
            let in_sight =
                dice.pick(&sights).filter(|sight| sight.facing.is_horizontal() != from.facing.is_horizontal());
            let lined_up = in_sight.and_then(|sight| {
                let ours = shape.doorway(shape.pick_port(sight.facing.opposite(), dice)?, shared_wall);
                Some(1 + (sight.lane(problem.width) - ours.lane(problem.width)) * lane_of(step, sight.facing))
            });
            // Two tiles would be doors back to back.
            let shortest = from.least_length(to, problem.walls);
            let gap = match lined_up.filter(|&gap| gap >= shortest && gap != 2) {
                Some(gap) => gap,
                None if is_snug && dice.chance(0.7) => shortest + i32::from(shortest == 2),
                None => shortest - 1 + usual_gap(problem.width) + dice.between(least, most),
            };
            // The way through the walls is no fault of the place.
            let length = gap - i32::from(from.depth + to.depth - 2);
            let flaws = self.variant(host).0.ports[exit].flaw + shape.ports[entry].flaw;
            let placement = Placement { variant, corner: shared_wall + step * (gap - 1) };
            let mouth = Rect::at(from.mouth(problem.width), Point::new(problem.width, problem.width));
            if length > 8 + problem.width
                && !self.is_free(mouth.union(mouth.moved(step * (length - 2 - problem.width))))
            {
                continue;
            }
            let corridors = length_cost(length, problem.width) + flaws;
            // The length that was asked for is no fault.
            let cost = if goal.repulsion.is_some() { flaws + length - corridors } else { 0 };
            let candidate = Candidate { placement, ports: Some([exit, entry]), cost, corridors };
            self.consider(room, candidate, &goal, &mut candidates, dice);
        }
        self.take_best(room, link, candidates, goal)
    }

    /// Places `room` wherever a corridor from the other room of `link` finds space, up to `reach` tiles from that.
    pub fn place_afar(
        &mut self,
        room: RoomId,
        link: LinkId,
        goal: Goal<'_>,
        reach: i32,
        dice: &mut Dice,
    ) -> Option<i32> {
        let (problem, host) = (self.problem, self.problem.graph.across(link, room));
        let (ports, mut steps) = (self.open_ports(host, link), 0);
        let window = self.floor(host).grown(reach).intersection(self.open_area());
        let spots = self.router().reachable(&self.terminals(host, &ports), window, 2 * reach, &mut steps);
        self.steps += steps;
        let mut candidates = Vec::new();
        for _ in 0..(spots.len() / 4).min(FAR_CANDIDATES) {
            let (&(spot, distance), variant) =
                (dice.pick(&spots)?, dice.below(problem.variants[room].len() as u32) as usize);
            let size = problem.variants[room][variant].size;
            let placement = Placement { variant, corner: spot - Point::new(size.x / 2, size.y / 2) };
            let length = distance - size.x.min(size.y) / 2;
            if length > problem.width && self.is_free(problem.footprint(room, placement)) {
                let candidate =
                    Candidate { placement, ports: None, cost: 0, corridors: length_cost(length, problem.width) };
                self.consider(room, candidate, &goal, &mut candidates, dice);
            }
            self.steps += 1;
        }
        self.take_best(room, link, candidates, Goal { reach: goal.reach.max(Some(reach / 2)), ..goal })
    }

    /// Prices `candidate`, and adds it to the shortlist if it is among the cheapest and its place is free.
    fn consider(
        &self,
        room: RoomId,
        mut candidate: Candidate,
        goal: &Goal<'_>,
        shortlist: &mut Vec<Candidate>,
        dice: &mut Dice,
    ) {
        let (problem, footprint) = (self.problem, self.problem.footprint(room, candidate.placement));
        for &link in goal.others {
            candidate.corridors +=
                guess_cost(footprint, self.floor(problem.graph.across(link, room)), problem.width, problem.walls);
        }
        if candidate.corridors >= goal.limit {
            return;
        }
        let grown = self.extent.union(footprint).size();
        let growth = grown - self.extent.size();
        // Maps are seen on screens that are wider than tall.
        let sprawl = if 3 * grown.x > 4 * grown.y { growth.x } else { growth.y };
        candidate.cost += sprawl * if problem.is_large() { 1 } else { 5 } / 2 + dice.between(0, TILE);
        candidate.cost += 2 * TILE * self.excess(footprint);
        candidate.cost += match goal.repulsion {
            Some(repulsion) => repulsion.cost(footprint.centre()),
            None => (goal.pull * super::norm(footprint.centre() - goal.target)) as i32,
        };
        let total = candidate.cost + candidate.corridors;
        let is_dearer = |other: &Candidate| other.cost + other.corridors > total;
        if shortlist.get(SHORTLIST - 1).is_none_or(is_dearer) && self.is_free(footprint) {
            shortlist.truncate(SHORTLIST - 1);
            shortlist.insert(shortlist.iter().position(is_dearer).unwrap_or(shortlist.len()), candidate);
        }
    }

    /// Draws the candidates in turn, until the next is not likely to be better, and keeps the best.
    fn take_best(&mut self, room: RoomId, link: LinkId, candidates: Vec<Candidate>, mut goal: Goal<'_>) -> Option<i32> {
        let (start, mut best) = (self.now(), None::<(i32, i32, Vec<Change>)>);
        let mut trials = 0;
        for (index, candidate) in candidates.iter().enumerate() {
            let steps = self.steps;
            let least = best.as_ref().map_or(i32::MAX, |best| best.0);
            let cost = self.draw(
                room,
                link,
                candidate,
                Goal { limit: goal.limit.min(least.saturating_sub(candidate.cost)), ..goal },
            );
            trials += u32::from(cost.is_some());
            if self.steps > steps + 400 {
                // A long search is not likely to end better from a few tiles away.
                goal.reach = None;
            }
            let cost = cost.filter(|cost| cost + candidate.cost < least);
            let least = cost.map_or(least, |cost| cost + candidate.cost);
            let is_last = trials >= TRIALS
                || candidates.get(index + 1).is_none_or(|next| least <= next.cost + next.corridors + 2 * TILE);
            if is_last && cost.is_some() {
                return cost;
            }
            let changes = self.undo(start);
            best = cost.map(|cost| (least, cost, changes)).or(best);
            if is_last {
                break;
            }
        }
        let (_, cost, changes) = best?;
        self.redo(changes);
        Some(cost)
    }

    fn draw(
        &mut self,
        room: RoomId,
        link: LinkId,
        candidate: &Candidate,
        Goal { others, reach, limit, .. }: Goal<'_>,
    ) -> Option<i32> {
        let (problem, ends) = (self.problem, self.problem.graph.ends[link]);
        self.set_placement(room, Some(candidate.placement));
        let mut cost = match candidate.ports {
            Some([exit, entry]) => {
                let ports = if ends[1] == room { [exit, entry] } else { [entry, exit] };
                let [a, b] = [0, 1].map(|end| self.doorway(ends[end], ports[end]));
                let route = Route::simple(a, b, problem.width, |_| 0);
                let route = route.filter(|route| route.is_clear(&self.canvas) && self.accepts(route))?;
                self.set_corridor(link, Some(Corridor::new(ports, route, problem.width)));
                self.cost(link)
            }
            None => self.join(link, reach, limit)?,
        };
        for &other in others {
            cost += self.join(other, reach, limit - cost)?;
        }
        let corridors = problem.graph.links(room).iter().filter_map(|&link| self.corridors[link].as_ref());
        let area = corridors
            .fold(problem.footprint(room, candidate.placement), |area, corridor| area.union(corridor.route.bounds()));
        Some(cost + self.crowding(area)?)
    }
}
