//! How far a player walks to win.
//!
//! Where a level has only plain locks, the exit needs certain keys, and what is left to choose is their order. Each round
//! extends every order so far by one more key. Of the orders that hold the same keys and end on the same one, only the
//! shortest is kept. Any other level is played in the order of its winning walk.

use std::collections::BTreeMap;

use super::flood::{Flood, Meet};
use crate::recipe::Movement;
use crate::{DoorKind, Dungeon, Found, KeyKind, Point, Tile, Way};

/// Divided by the square of the number of keys, this is how many orders a round keeps. It is enough for every order of
/// 12 keys, and bounds the time that hundreds take.
const ORDER_BUDGET: usize = 1 << 20;

/// A key that the exit needs, or the exit itself.
struct Goal {
    at: Point,
    /// The goals that must be reached before this one can be.
    after: Vec<usize>,
}

/// Where a player stands, after reaching some of the goals.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Progress {
    at: Point,
    reached: Vec<bool>,
}

/// The steps of a player who knows the map and uses no secret door. None if the dungeon cannot be won.
pub(super) fn steps_to_win(dungeon: &Dungeon) -> Option<u64> {
    if is_plain(dungeon) { fewest_steps(dungeon) } else { Some(dungeon.winning_steps()?.len() as u64) }
}

/// Whether all that can bar a way is a door that cannot be walked around, with one kept key that lies in the level.
fn is_plain(dungeon: &Dungeon) -> bool {
    let pickups = dungeon.entities().filter(|entity| entity.key().is_some()).count();
    let locks = dungeon.doors().filter(|door| door.key().is_some()).count();
    dungeon.recipe().movement == Movement::FourWay
        && dungeon.warps.is_empty()
        && dungeon.doors().all(|door| door.way() == Way::Both)
        && dungeon.terrain_kinds().iter().all(|kind| kind.crossed_with.is_none())
        && dungeon.keys().all(|key| key.kind() != KeyKind::Spent && key.found() == Found::Here)
        && pickups == locks
        && dungeon.keys.len() == locks
        && dungeon.derived.zones(dungeon).list.len() == locks + 1
}

fn fewest_steps(dungeon: &Dungeon) -> Option<u64> {
    let (goals, keys) = goals(dungeon)?;
    let mut distances = Distances::new(dungeon, &goals, &keys);
    let most_orders = (ORDER_BUDGET / goals.len().pow(2)).max(1);
    let mut orders = vec![(Progress { at: dungeon.start(), reached: vec![false; goals.len()] }, 0)];
    for _ in &goals {
        let mut longer: BTreeMap<Progress, u64> = BTreeMap::new();
        for (progress, steps) in &orders {
            for (goal, distance) in distances.next_goals(progress) {
                let mut reached = progress.reached.clone();
                reached[goal] = true;
                let best = longer.entry(Progress { at: goals[goal].at, reached }).or_insert(u64::MAX);
                *best = (*best).min(steps + u64::from(distance));
            }
        }
        orders = longer.into_iter().collect();
        orders.sort_by_key(|&(_, steps)| steps);
        orders.truncate(most_orders);
    }
    orders.first().map(|&(_, steps)| steps)
}

/// The goals, with the exit last, and the goal of each key's name. None if a key that the exit needs is missing.
fn goals(dungeon: &Dungeon) -> Option<(Vec<Goal>, BTreeMap<&str, usize>)> {
    let zones = dungeon.lock_zones();
    let needs: BTreeMap<u32, &[&str]> =
        zones.iter().flat_map(|zone| zone.rooms.iter().map(|room| (room.id(), &zone.keys[..]))).collect();
    let needed_at = |at: Point| dungeon.room_at(at).and_then(|room| needs.get(&room.id()).copied()).unwrap_or_default();

    let needed = needed_at(dungeon.exit());
    let keys: BTreeMap<&str, usize> = needed.iter().copied().zip(0..).collect();
    let places: BTreeMap<&str, Point> =
        dungeon.entities().filter_map(|entity| Some((entity.key()?, entity.position()))).collect();
    let goal = |at: Point| Goal { at, after: needed_at(at).iter().filter_map(|key| keys.get(key).copied()).collect() };
    let tiles = needed.iter().map(|key| places.get(key).copied()).chain([Some(dungeon.exit())]);
    let goals = tiles.map(|at| at.map(goal)).collect::<Option<_>>()?;
    Some((goals, keys))
}

/// The steps between goals, counted when they are first asked for.
struct Distances<'a> {
    goals: &'a [Goal],
    flood: Flood,
    /// The tiles of locked doors, each with the goal that opens it, if its key is one.
    locks: BTreeMap<Point, Option<usize>>,
    /// A lock cannot be walked around, so more keys never shorten a way that is already open.
    known: BTreeMap<[Point; 2], u32>,
}

impl<'a> Distances<'a> {
    fn new(dungeon: &Dungeon, goals: &'a [Goal], keys: &BTreeMap<&str, usize>) -> Self {
        let mut flood = Flood::new(dungeon, |code| code != Tile::Wall as u8);
        for (code, _) in (1..=u8::MAX).zip(dungeon.terrain_kinds()).filter(|(_, kind)| kind.blocks) {
            flood.block_all(dungeon.terrain(), code);
        }
        let blockers = dungeon.entities().filter(|entity| entity.blocks());
        blockers.flat_map(|entity| entity.bounds().points()).for_each(|at| flood.block(at));
        let mut locks = BTreeMap::new();
        for door in dungeon.doors() {
            let key = door.key().and_then(|key| keys.get(key).copied());
            match door.kind() {
                DoorKind::Locked => locks.extend(door.tiles().map(|at| (at, key))),
                DoorKind::Secret => door.tiles().for_each(|at| flood.block(at)),
                DoorKind::Open | DoorKind::Closed => {}
            }
        }
        locks.keys().chain(goals.iter().map(|goal| &goal.at)).for_each(|&at| flood.watch(at));
        Self { goals, flood, locks, known: BTreeMap::new() }
    }

    /// Each goal that can be reached next, with the steps to it.
    fn next_goals(&mut self, &Progress { at: from, ref reached }: &Progress) -> Vec<(usize, u32)> {
        let is_next = |&goal: &usize| !reached[goal] && self.goals[goal].after.iter().rev().all(|&key| reached[key]);
        let next: Vec<(usize, Point)> =
            (0..self.goals.len()).filter(is_next).map(|goal| (goal, self.goals[goal].at)).collect();
        let mut unknown: Vec<Point> = next.iter().map(|&(_, at)| at).collect();
        unknown.retain(|&to| !self.known.contains_key(&[from, to]));
        if !unknown.is_empty() {
            self.flood.spread([from], |at, steps| {
                if let Some(key) = self.locks.get(&at) {
                    return if key.is_some_and(|key| reached[key]) { Meet::Pass } else { Meet::TurnBack };
                }
                self.known.insert([from, at], steps);
                unknown.retain(|&to| to != at);
                if unknown.is_empty() { Meet::Finish } else { Meet::Pass }
            });
        }
        next.into_iter().filter_map(|(goal, to)| Some((goal, *self.known.get(&[from, to])?))).collect()
    }
}
