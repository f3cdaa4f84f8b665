//! Finds a room its place beside a neighbour, and draws its corridors.

use super::Seat;
use super::crowd::Crowd;
use super::sketch::{Change, Sketch};
use super::way::{TILE, guess_cost, length_cost, usual_gap};
use crate::connect::{Doorway, Route, lane_of};
use crate::layout::graph::gather::{Both, Gather};
use crate::{Dice, Point, Rect};

/// Places thought of for a room: with one neighbour so far, in a crowd, with more neighbours, and far from them.
const OFFERS: u32 = 16;
const CROWD_OFFERS: u32 = 24;
const CLOSING_OFFERS: u32 = 64;
const FAR_OFFERS: usize = 200;
/// The most of them that are drawn, and that are compared once drawn.
const SHORTLIST: usize = 6;
const TRIALS: u32 = 4;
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
    /// What to keep away from, in place of the target.
    pub crowd: Option<&'a Crowd>,
    /// How far the search for its other corridors may stray.
    pub reach: Option<i32>,
    /// The cost that its corridors must stay under.
    pub limit: i32,
}

impl Aim<'_> {
    pub fn at(target: Point, pull: f32) -> Self {
        Self { others: &[], target, pull, stretch: 0, crowd: None, reach: None, limit: i32::MAX }
    }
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
            self.open_ports(neighbour, other).iter().map(|&port| self.doorway(neighbour, port)).add_to(&mut sights);
        }
        let (count, stretches) = match (aim.crowd, aim.others) {
            (Some(_), _) => (CROWD_OFFERS, [aim.stretch / 2, 3 * aim.stretch / 2]),
            (None, []) => (OFFERS, [aim.stretch; 2]),
            (None, _) => (CLOSING_OFFERS, [0, aim.stretch]),
        };
        let (least, most) = (stretches[0], stretches[1] + (3.0 * (1.0 - task.squeeze)).min(2.0) as i32);
        self.steps += u64::from(count);
        let is_snug = dice.chance(SNUG + task.squeeze / 2.0) && aim.stretch == 0;
        let mut offers = Vec::with_capacity(SHORTLIST);
        let astray = |exit: usize| self.doorway(host, exit).at.distance(aim.target);
        for _ in 0..count {
            let (exit, rival) = (*dice.pick(&exits)?, *dice.pick(&exits)?);
            let exit = if aim.crowd.is_none() && astray(rival) < astray(exit) { rival } else { exit };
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
                None => usual_gap(task.width) + dice.between(least, most),
            };
            let flaws = self.look(host).0.ports[exit].flaw + shape.ports[entry].flaw;
            let seat = Seat { look, corner: shared_wall + step * (gap - 1) };
            let mouth = Rect::at(from.mouth(task.width), Point::new(task.width, task.width));
            if gap > 8 + task.width && !self.is_free(mouth.union(mouth.moved(step * (gap - 2 - task.width)))) {
                continue;
            }
            let corridors = length_cost(gap, task.width) + flaws;
            // The length that was asked for is no fault.
            let cost = if aim.crowd.is_some() { flaws + gap - corridors } else { 0 };
            let offer = Offer { seat, ports: Some([exit, entry]), cost, corridors };
            self.offer(room, offer, &aim, &mut offers, dice);
        }
        self.take_best(room, link, offers, aim)
    }

    /// Seats `room` wherever a corridor from the other room of `link` finds space, up to `reach` tiles from that.
    pub fn seat_afar(&mut self, room: usize, link: usize, aim: Aim<'_>, reach: i32, dice: &mut Dice) -> Option<i32> {
        let (task, host) = (self.task, self.task.web.across(link, room));
        let doors = self.open_ports(host, link).into_iter().map(|port| self.doorway(host, port)).gather();
        let spots = self.flood(&doors, &[], self.floor(host).grown(reach), 2 * reach).spots;
        let mut offers = Vec::new();
        for _ in 0..(spots.len() / 4).min(FAR_OFFERS) {
            let (spot, look) = (dice.pick(&spots)?, dice.below(task.looks[room].len() as u32) as usize);
            let size = task.looks[room][look].size;
            let seat = Seat { look, corner: spot.at - Point::new(size.x / 2, size.y / 2) };
            let length = spot.cost - size.x.min(size.y) / 2;
            if length > task.width && self.is_free(task.bulk(room, seat)) {
                let offer = Offer { seat, ports: None, cost: 0, corridors: length_cost(length, task.width) };
                self.offer(room, offer, &aim, &mut offers, dice);
            }
            self.steps += 1;
        }
        self.take_best(room, link, offers, Aim { reach: aim.reach.max(Some(reach / 2)), ..aim })
    }

    /// Prices `offer`, and adds it to the shortlist if it is among the cheapest and its place is free.
    fn offer(&self, room: usize, mut offer: Offer, aim: &Aim<'_>, shortlist: &mut Vec<Offer>, dice: &mut Dice) {
        let (task, bulk) = (self.task, self.task.bulk(room, offer.seat));
        for &link in aim.others {
            offer.corridors += guess_cost(bulk, self.floor(task.web.across(link, room)), task.width);
        }
        if offer.corridors >= aim.limit {
            return;
        }
        let grown = self.extent.union(bulk).size();
        let growth = grown - self.extent.size();
        // Maps are seen on screens that are wider than tall.
        let sprawl = if 3 * grown.x > 4 * grown.y { growth.x } else { growth.y };
        offer.cost += sprawl * if task.is_large() { 1 } else { 5 } / 2 + dice.between(0, TILE);
        offer.cost += match aim.crowd {
            Some(crowd) => crowd.cost(bulk.centre()),
            None => (aim.pull * super::norm(bulk.centre() - aim.target)) as i32,
        };
        let total = offer.cost + offer.corridors;
        let is_dearer = |other: &Offer| other.cost + other.corridors > total;
        if shortlist.get(SHORTLIST - 1).is_none_or(is_dearer) && self.is_free(bulk) {
            shortlist.truncate(SHORTLIST - 1);
            shortlist.insert(shortlist.iter().position(is_dearer).unwrap_or(shortlist.len()), offer);
        }
    }

    /// Draws the offers in turn, until the next is not likely to be better, and keeps the best.
    fn take_best(&mut self, room: usize, link: usize, offers: Vec<Offer>, mut aim: Aim<'_>) -> Option<i32> {
        let (start, mut best) = (self.now(), None::<(i32, i32, Vec<Change>)>);
        let mut trials = 0;
        for (index, offer) in offers.iter().enumerate() {
            let steps = self.steps;
            let least = best.as_ref().map_or(i32::MAX, |best| best.0);
            let cost =
                self.draw(room, link, offer, Aim { limit: aim.limit.min(least.saturating_sub(offer.cost)), ..aim });
            trials += u32::from(cost.is_some());
            if self.steps > steps + 400 {
                // A long search is not likely to end better from a few tiles away.
                aim.reach = None;
            }
            let cost = cost.filter(|cost| cost + offer.cost < least);
            let least = cost.map_or(least, |cost| cost + offer.cost);
            let is_last = trials >= TRIALS
                || offers.get(index + 1).is_none_or(|next| least <= next.cost + next.corridors + 2 * TILE);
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
        room: usize,
        link: usize,
        offer: &Offer,
        Aim { others, reach, limit, .. }: Aim<'_>,
    ) -> Option<i32> {
        let (task, ends) = (self.task, self.task.web.ends[link]);
        self.set_seat(room, Some(offer.seat));
        let mut cost = match offer.ports {
            Some([exit, entry]) => {
                let ports = if ends[1] == room { [exit, entry] } else { [entry, exit] };
                let [a, b] = [0, 1].both(|end| self.doorway(ends[end], ports[end]));
                let way = self.clear_way(ports, Route::simple(a, b, task.width, |_| 0)?)?;
                self.set_way(link, Some(way));
                self.cost(link)
            }
            None => self.join(link, reach, limit)?,
        };
        for &other in others {
            cost += self.join(other, reach, limit - cost)?;
        }
        let ways = task.web.around[room].iter().filter_map(|&link| self.ways[link].as_ref());
        let area = ways.fold(task.bulk(room, offer.seat), |area, way| area.union(way.bounds()));
        Some(cost + self.crowding(area)?)
    }
}
