//! Finds a room its place beside a neighbour, and draws its corridors.

use super::Seat;
use super::sketch::{Change, Sketch};
use super::way::{TILE, guess_cost, length_cost, usual_gap};
use crate::connect::{Doorway, Route, lane_of};
use crate::order::OrderBy;
use crate::{Dice, Point, Rect};

/// Places thought of for a room that has one neighbour so far, and for one that has more.
const OFFERS: [u32; 2] = [24, 96];
/// The most of them that are really drawn.
const TRIALS: usize = 5;
/// How often two rooms share a wall, with one door in it.
const SNUG: f64 = 0.12;

/// Where a room is wanted.
#[derive(Clone, Copy)]
pub(super) struct Aim<'a> {
    /// The links to draw besides the one that it is seated by.
    pub others: &'a [usize],
    pub target: Point,
    /// The cost of each tile between the room's middle and the target.
    pub pull: f32,
    /// Tiles of corridor beyond the usual.
    pub stretch: i32,
    /// How far the search for its other corridors may stray.
    pub reach: Option<i32>,
    /// The cost that its corridors must stay under.
    pub limit: i32,
}

struct Offer {
    seat: Seat,
    /// The ports of a straight corridor from the neighbour, and into the room.
    ports: Option<[usize; 2]>,
    /// What the place costs, and what its corridors are likely to.
    cost: i32,
    corridors: i32,
}

impl Sketch<'_> {
    /// Seats `room` straight across from the other room of `link`. Gives the cost of its corridors and of the space it takes.
    pub fn seat_beside(&mut self, room: usize, link: usize, aim: Aim<'_>, dice: &mut Dice) -> Option<i32> {
        let (task, host) = (self.task, self.task.web.across(link, room));
        let exits = self.open_ports(host, link);

        let mut sights: Vec<Doorway> = Vec::new();
        for &other in aim.others {
            let neighbour = task.web.across(other, room);
            sights.extend(self.open_ports(neighbour, other).into_iter().map(|port| self.doorway(neighbour, port)));
        }
        let count = OFFERS[usize::from(!aim.others.is_empty())];
        self.steps += u64::from(count);
        let is_snug = dice.chance(SNUG + task.squeeze / 2.0) && aim.stretch == 0;
        let mut offers = Vec::new();
        for _ in 0..count {
            let exit = *dice.pick(&exits)?;
            let (from, look) = (self.doorway(host, exit), dice.below(task.looks[room].len() as u32) as usize);
            let shape = &*task.looks[room][look];
            let Some(entry) = shape.pick_port(from.facing.opposite(), dice) else { continue };
            let (to, step) = (shape.ports[entry].doorway, from.facing.step());
            let shared_wall = from.at - to.at + from.facing.across() * (from.width / 2 - to.width / 2);
            // The gap may be whatever lines a second door up with one of another neighbour's.
            let in_sight =
                dice.pick(&sights).filter(|sight| sight.facing.is_horizontal() != from.facing.is_horizontal());
            let lined_up = in_sight.and_then(|sight| {
                let ours = shape.doorway(shape.pick_port(sight.facing.opposite(), dice)?, shared_wall);
                Some(1 + (sight.lane(task.width) - ours.lane(task.width)) * lane_of(step, sight.facing))
            });
            let gap = match lined_up.filter(|&gap| gap == 1 || gap > 2) {
                Some(gap) => gap,
                None if is_snug && dice.chance(0.7) => 1,
                None => {
                    let stretch = dice.between(if aim.others.is_empty() { aim.stretch } else { 0 }, aim.stretch);
                    usual_gap(task.width) + dice.between(0, (3.0 * (1.0 - task.squeeze)).min(2.0) as i32) + stretch
                }
            };
            let flaws = self.look(host).0.ports[exit].flaw + shape.ports[entry].flaw;
            let seat = Seat { look, corner: shared_wall + step * (gap - 1) };
            let offer = self.offer(room, seat, length_cost(gap, task.width) + flaws, aim, dice);
            offers.extend(offer.map(|offer| Offer { ports: Some([exit, entry]), ..offer }));
        }
        self.take_best(room, link, offers, aim)
    }

    /// Seats `room` wherever a corridor from the other room of `link` finds space, looking at up to `tiles` tiles.
    pub fn seat_afar(&mut self, room: usize, link: usize, aim: Aim<'_>, tiles: usize, dice: &mut Dice) -> Option<i32> {
        let (task, host) = (self.task, self.task.web.across(link, room));
        let square = Point::new(task.width, task.width);
        let mouths = self.open_ports(host, link).into_iter().map(|port| self.doorway(host, port).mouth(task.width));
        let mut reached: Vec<(Point, i32)> = mouths.map(|mouth| (mouth, 0)).collect();
        let window = self.floor(host).grown(2 * tiles.isqrt() as i32).intersection(self.leeway());
        let mut is_seen = vec![false; (window.width * window.height) as usize];
        let mut is_new = |at: Point| {
            let index = (at.y - window.y) * window.width + at.x - window.x;
            window.contains(at) && !std::mem::replace(&mut is_seen[index as usize], true)
        };
        let (mut offers, mut farthest) = (Vec::new(), 0);
        for index in 0..tiles {
            let Some(&(at, distance)) = reached.get(index).filter(|_| offers.len() < 64) else { break };
            for next in at.neighbours() {
                if is_new(next) && self.is_free(Rect::at(next, square)) {
                    reached.push((next, distance + 1));
                }
            }
            let look = dice.below(task.looks[room].len() as u32) as usize;
            let size = task.looks[room][look].size;
            let seat = Seat { look, corner: at - Point::new(size.x / 2, size.y / 2) };
            let length = distance - size.x.min(size.y) / 2;
            if length > task.width && dice.chance(0.25) {
                offers.extend(self.offer(room, seat, length_cost(length, task.width), aim, dice));
            }
            farthest = distance;
        }
        self.steps += 2 * reached.len() as u64;
        self.take_best(room, link, offers, Aim { reach: aim.reach.max(Some(farthest / 2 + 4)), ..aim })
    }

    fn offer(&self, room: usize, seat: Seat, first: i32, aim: Aim<'_>, dice: &mut Dice) -> Option<Offer> {
        let (task, bulk) = (self.task, self.task.bulk(room, seat));
        let guess = |&link: &usize| guess_cost(bulk, self.floor(task.web.across(link, room)), task.width);
        let corridors = first + aim.others.iter().map(guess).sum::<i32>();
        if corridors >= aim.limit || !self.is_free(bulk) {
            return None;
        }
        let (off, grown) = (bulk.centre() - aim.target, self.extent.union(bulk).size());
        let growth = grown - self.extent.size();
        // Maps are seen on screens that are wider than tall.
        let sprawl = if 3 * grown.x > 4 * grown.y { growth.x } else { growth.y };
        // Links that a later face will draw pull a little too.
        let later = task.web.around[room]
            .iter()
            .filter(|&&link| !aim.others.contains(&link) && self.seats[task.web.across(link, room)].is_some());
        let cost =
            (aim.pull * super::norm(off)) as i32 + later.map(guess).sum::<i32>() / 4 + sprawl + dice.between(0, TILE);
        Some(Offer { seat, ports: None, cost, corridors })
    }

    fn take_best(&mut self, room: usize, link: usize, mut offers: Vec<Offer>, aim: Aim<'_>) -> Option<i32> {
        offers.order_by(|offer| offer.cost + offer.corridors);
        let (start, mut best) = (self.now(), None::<(i32, i32, Vec<Change>)>);
        let (mut trials, mut reach) = (0, aim.reach);
        for offer in offers.iter().take(3 * TRIALS) {
            if trials >= TRIALS || best.as_ref().is_some_and(|best| best.0 <= offer.cost + offer.corridors + 2 * TILE) {
                break;
            }
            let steps = self.steps;
            let cost = self.draw(room, link, offer, Aim { reach, ..aim });
            let changes = self.undo(start);
            trials += usize::from(cost.is_some());
            if self.steps > steps + 400 {
                // A long search is not likely to end better from a few tiles away.
                reach = None;
            }
            if let Some(cost) = cost.filter(|cost| best.as_ref().is_none_or(|best| cost + offer.cost < best.0)) {
                best = Some((cost + offer.cost, cost, changes));
            }
        }
        let (_, cost, changes) = best?;
        self.redo(changes);
        Some(cost)
    }

    fn draw(&mut self, room: usize, link: usize, offer: &Offer, Aim { others, reach, .. }: Aim<'_>) -> Option<i32> {
        let (task, ends) = (self.task, self.task.web.ends[link]);
        self.set_seat(room, Some(offer.seat));
        let mut cost = match offer.ports {
            Some([exit, entry]) => {
                let ports = if ends[1] == room { [exit, entry] } else { [entry, exit] };
                let [a, b] = [0, 1].map(|end| self.doorway(ends[end], ports[end]));
                let way = self.clear_way(ports, Route::simple(a, b, task.width, |_| 0)?)?;
                self.set_way(link, Some(way));
                self.cost(link)
            }
            None => self.join(link, reach)?,
        };
        for &other in others {
            cost += self.join(other, reach)?;
        }
        let ways = task.web.around[room].iter().filter_map(|&link| self.ways[link].as_ref());
        let area = ways.fold(task.bulk(room, offer.seat), |area, way| area.union(way.bounds()));
        Some(cost + self.crowding(area)?)
    }
}
