//! Where a diagram's rooms go. They start where they lie on the map, whose passages never cross, and then move on a
//! lattice for as long as that makes the links shorter and straighter.

use std::ops::Range;

use delvegen::{Direction, Point, Rect};

/// The least steps of the lattice between two rooms, across or down.
pub(super) const APART: i32 = 2;
/// The search grows with the cube of the rooms, so a level with more keeps the map's own proportions.
pub(super) const MOST_ROOMS_TO_TIDY: usize = 150;
const MOST_ROUNDS: usize = 40;
const MOST_ROOMS_TO_JUMP: usize = 5;
const LONGEST_JUMP: i32 = 12;

// What a drawing costs, beside the square of each link's length.
const SLANT: f32 = 8.0;
/// For a link that runs at a right angle to its way on the map.
const TURN: f32 = 22.0;
const CROSSING: f32 = 400.0;
const LINK_OVER_ROOM: f32 = 600.0;
const ROOM_OVER_ROOM: f32 = 100_000.0;

/// A place on the lattice, from 0, for each of the `rooms`, which are distinct tiles of the map.
pub(super) fn arrange(rooms: &[Point], links: &[[usize; 2]]) -> Vec<Point> {
    let closest = least_distance(rooms);
    let places = rooms.iter().map(|at| Point::new(at.x * APART / closest, at.y * APART / closest)).collect();
    let mut search = Search { map: rooms, links, places };
    if rooms.len() <= MOST_ROOMS_TO_TIDY {
        search.tidy();
    }
    let least = |axis: fn(&Point) -> i32| search.places.iter().map(axis).min().unwrap_or(0);
    let corner = Point::new(least(|at| at.x), least(|at| at.y));
    search.places.iter().map(|&at| at - corner).collect()
}

/// Across or down, whichever is more.
fn distance(one: Point, other: Point) -> i32 {
    (one.x - other.x).abs().max((one.y - other.y).abs())
}

fn least_distance(points: &[Point]) -> i32 {
    let mut points = points.to_vec();
    points.sort_by_key(|at| at.x);
    let mut least = i32::MAX;
    for (index, &one) in points.iter().enumerate() {
        let reach = least;
        let near = points[index + 1..].iter().take_while(|other| other.x - one.x < reach);
        least = near.map(|&other| distance(one, other)).fold(least, i32::min);
    }
    least.max(1)
}

struct Search<'a> {
    map: &'a [Point],
    links: &'a [[usize; 2]],
    places: Vec<Point>,
}

impl Search<'_> {
    fn tidy(&mut self) {
        let (order, branches) = self.branches();
        let sides = Direction::ALL.map(Direction::step);
        let nearby: Vec<_> = Rect::new(-3, -3, 7, 7).points().filter(|&step| step != Point::default()).collect();
        for _ in 0..MOST_ROUNDS {
            let before = self.places.clone();
            sides.into_iter().for_each(|step| self.close_gaps(step));
            for branch in &branches {
                self.improve(&self.group(&order[branch.clone()]), &sides);
            }
            for room in 0..self.places.len() {
                self.improve(&self.group(&[room]), &nearby);
            }
            if self.places == before {
                self.untangle(branches.iter().map(|branch| &order[branch.clone()]));
            }
            if self.places == before {
                break;
            }
        }
    }

    /// Lets each room and small branch that is still in another's way jump, as short steps cannot get past a link.
    /// The links of a fork do not follow its corridor, so they may cross from the start.
    fn untangle<'b>(&mut self, branches: impl Iterator<Item = &'b [usize]>) {
        let jumps = Vec::from_iter(Rect::new(0, 0, 1, 1).grown(LONGEST_JUMP).points());
        let small = branches.filter(|rooms| (2..=MOST_ROOMS_TO_JUMP).contains(&rooms.len()));
        let rooms = (0..self.places.len()).map(|room| self.group(&[room]));
        for group in Vec::from_iter(rooms.chain(small.map(|rooms| self.group(rooms)))) {
            if self.faults(&group) > 0.0 {
                self.improve(&group, &jumps);
            }
        }
    }

    /// The rooms in depth-first order, and the range of that order that hangs from each.
    fn branches(&self) -> (Vec<usize>, Vec<Range<usize>>) {
        fn visit(room: usize, links: &[[usize; 2]], order: &mut Vec<usize>, branches: &mut Vec<Range<usize>>) {
            if order.contains(&room) {
                return;
            }
            let first = order.len();
            order.push(room);
            for link in links.iter().filter(|link| link.contains(&room)) {
                visit(link[0] + link[1] - room, links, order, branches);
            }
            branches.push(first..order.len());
        }
        let (mut order, mut branches) = (Vec::new(), Vec::new());
        (0..self.places.len()).for_each(|room| visit(room, self.links, &mut order, &mut branches));
        (order, branches)
    }

    fn group(&self, rooms: &[usize]) -> Vec<bool> {
        let mut group = vec![false; self.places.len()];
        rooms.iter().for_each(|&room| group[room] = true);
        group
    }

    /// Moves all that lies behind each row or column by `step`, wherever that does no harm.
    fn close_gaps(&mut self, step: Point) {
        let along = |at: &Point| at.x * step.x + at.y * step.y;
        let first = self.places.iter().map(along).min().unwrap_or(0);
        let last = self.places.iter().map(along).max().unwrap_or(0);
        for line in first..last {
            let group: Vec<bool> = self.places.iter().map(|at| along(at) <= line).collect();
            let before = self.strain(&group) + self.faults(&group);
            if self.cost_after(&group, step, before + 0.01).is_some() {
                self.shift(&group, step);
            }
        }
    }

    /// Moves a group of rooms by the best of `steps`, if any is a gain.
    fn improve(&mut self, group: &[bool], steps: &[Point]) {
        let mut best = (self.strain(group) + self.faults(group) - 0.01, Point::default());
        for &step in steps {
            best = self.cost_after(group, step, best.0).map_or(best, |cost| (cost, step));
        }
        self.shift(group, best.1);
    }

    /// What a group would cost after a step, if that is under `limit`.
    fn cost_after(&mut self, group: &[bool], step: Point, limit: f32) -> Option<f32> {
        self.shift(group, step);
        let strain = Some(self.strain(group)).filter(|&strain| strain < limit);
        let cost = strain.map(|strain| strain + self.faults(group)).filter(|&cost| cost < limit);
        self.shift(group, step * -1);
        cost
    }

    fn shift(&mut self, group: &[bool], step: Point) {
        self.places.iter_mut().zip(group).filter(|(_, is_in)| **is_in).for_each(|(at, _)| *at = *at + step);
    }

    /// The cost of the links that leave a group.
    fn strain(&self, group: &[bool]) -> f32 {
        let cost = |&[from, to]: &[usize; 2]| {
            let (drawn, real) = (self.places[to] - self.places[from], self.map[to] - self.map[from]);
            let cosine = dot(drawn, real) / (dot(drawn, drawn) * dot(real, real)).sqrt().max(1.0);
            dot(drawn, drawn) + TURN * (1.0 - cosine) + if drawn.x != 0 && drawn.y != 0 { SLANT } else { 0.0 }
        };
        self.links.iter().filter(|link| group[link[0]] != group[link[1]]).map(cost).sum()
    }

    /// The cost of the overlaps that moving a group could change.
    fn faults(&self, group: &[bool]) -> f32 {
        let rooms = || self.places.iter().copied().enumerate();
        let line = |link: &[usize; 2]| link.map(|room| self.places[room]);
        let moves_as_one = |rooms: &[usize]| rooms.iter().all(|&room| group[room] == group[rooms[0]]);
        let mut cost = 0.0;
        for (room, at) in rooms().filter(|&(room, _)| group[room]) {
            let crowding = rooms().filter(|&(other, near)| !group[other] && distance(at, near) < APART);
            let still = self.links.iter().filter(|link| !group[link[0]] && !group[link[1]]);
            let over = still.filter(|link| !link.contains(&room) && grazes(line(link), at));
            cost += ROOM_OVER_ROOM * crowding.count() as f32 + LINK_OVER_ROOM * over.count() as f32;
        }
        let is_moved = |link: &[usize; 2]| group[link[0]] || group[link[1]];
        for (index, link @ &[from, to]) in self.links.iter().enumerate().filter(|(_, link)| is_moved(link)) {
            let others = rooms().filter(|&(room, _)| !link.contains(&room) && !moves_as_one(&[from, to, room]));
            cost += LINK_OVER_ROOM * others.filter(|&(_, at)| grazes(line(link), at)).count() as f32;
            // Two links that both move are counted once.
            let others = self.links.iter().enumerate().filter(|&(other, link)| other > index || !is_moved(link));
            let others = others.filter(|(_, other)| !moves_as_one(&[from, to, other[0], other[1]]));
            cost += CROSSING * others.filter(|(_, other)| crosses(line(link), line(other))).count() as f32;
        }
        cost
    }
}

fn dot(one: Point, other: Point) -> f32 {
    one.x as f32 * other.x as f32 + one.y as f32 * other.y as f32
}

/// Twice the area of the triangle, with a sign that says on which side of the line `at` lies.
fn side([from, to]: [Point; 2], at: Point) -> i64 {
    let (line, spoke) = (to - from, at - from);
    i64::from(line.x) * i64::from(spoke.y) - i64::from(line.y) * i64::from(spoke.x)
}

/// Whether a line passes less than a step from a room.
fn grazes(line @ [from, to]: [Point; 2], at: Point) -> bool {
    let (along, length_squared) = (dot(to - from, at - from), dot(to - from, to - from));
    along > 0.0 && along < length_squared && (side(line, at).pow(2) as f32) < length_squared
}

fn crosses(one: [Point; 2], other: [Point; 2]) -> bool {
    let parts = |line, [from, to]: [Point; 2]| side(line, from).signum() * side(line, to).signum() < 0;
    parts(one, other) && parts(other, one)
}

#[cfg(test)]
mod tests {
    use delvegen::recipe::PRESETS;
    use delvegen::{Generator, Recipe};

    use super::*;
    use crate::mission::Mission;

    #[test]
    fn rooms_stay_apart_and_links_stay_clear_of_rooms_and_of_each_other() {
        for preset in PRESETS {
            let generator = Generator::new(Recipe::preset(preset.name).unwrap()).unwrap();
            for seed in 0..12 {
                let dungeon = generator.generate(seed).unwrap();
                let shown = crate::shown::Shown::new(&dungeon, false);
                let rooms: Vec<_> = dungeon.rooms().map(|room| crate::drawn::heart(&shown, room)).collect();
                let links = Mission::of(&dungeon).links;
                let links: Vec<_> = links.iter().filter(|link| link.warp.is_none()).map(|link| link.ends).collect();
                let search = Search { map: &rooms, links: &links, places: arrange(&rooms, &links) };
                let faults: f32 = (0..rooms.len()).map(|room| search.faults(&search.group(&[room]))).sum();
                assert_eq!(faults, 0.0, "{} seed {seed}", preset.name);
            }
        }
    }
}
