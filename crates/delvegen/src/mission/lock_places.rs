//! Chooses where locks go: most along the way to the exit, and some on side rooms.

use index_vec::IndexVec;

use super::{Mission, Site};
use crate::Dice;
use crate::ids::RoomId;

/// One lock in this many shuts a side room, which holds the next key.
const SIDE_LOCK_EVERY: usize = 3;
/// The chance of one more, in a level that is one lock short of it.
const EXTRA_SIDE_LOCK_CHANCE: f64 = 0.25;
/// The chance that the last lock on the way is meant for the exit's own door. Otherwise it keeps away from that.
const EXIT_LOCK_CHANCE: f64 = 0.42;
/// The costs of a place on the main path. Most of all, a lock should follow a side room that can hold its key.
const NO_DETOUR_COST: f64 = 8.0;
/// Then the last lock should stand where it was meant to.
const WRONG_END_COST: f64 = 5.0;
/// Then the locks should be spread evenly. This is for being a whole stride from that.
const UNEVEN_COST: f64 = 2.0;
/// And it should leave space for loops. This is for ruling them all out, or so many that the level has enough others.
const LOST_LOOPS_COST: f64 = 4.0;
const MOST_LOST_LOOPS: usize = 8;

/// The way from the start to the exit. Its lists are by depth, for the link into each of its rooms.
struct MainPath<'a> {
    site: &'a Site<'a>,
    rooms: Vec<RoomId>,
    /// The depth at which the way to each room leaves it.
    forks: IndexVec<RoomId, u32>,
    /// The spare links that lead around the link.
    around: Vec<i32>,
    /// The side rooms that come before it.
    sides: Vec<u32>,
}

impl<'a> MainPath<'a> {
    fn new(mission: &Mission, site: &'a Site<'a>) -> Self {
        let (walk, rooms) = (site.walk, site.walk.path_to(mission.exit.unwrap_or(mission.start)));
        let forks = mission.forks(walk, &rooms);
        let (mut around, mut sides) = (vec![0; rooms.len() + 1], vec![0; rooms.len() + 1]);
        for [a, b] in site.spare.iter().map(|rooms| rooms.map(|room| forks[room] as usize)) {
            around[a.min(b) + 1] += 1;
            around[a.max(b) + 1] -= 1;
        }
        for &room in walk.order.iter().filter(|&&room| !walk.is_on(&rooms, room)) {
            sides[forks[room] as usize + 1] += 1;
        }
        for depth in 1..around.len() {
            around[depth] += around[depth - 1];
            sides[depth] += sides[depth - 1];
        }
        Self { site, rooms, forks, around, sides }
    }

    fn depth(&self, room: RoomId) -> usize {
        self.site.walk.depth(room) as usize
    }

    /// Picks `count` of the `choices`, which are its own rooms in order, to have their way in locked.
    fn locks(&self, choices: &[RoomId], count: usize, locks_exit: bool, dice: &mut Dice) -> Vec<RoomId> {
        let (mut locked, mut first, mut used_sides) = (Vec::with_capacity(count), 0, 0);
        let loops = self.site.spare.len().clamp(1, MOST_LOST_LOOPS) as f64;
        let stride = choices.len() as f64 / (count as f64 + if locks_exit { 0.0 } else { 0.6 });
        for lock in 1..=count {
            let ideal = lock as f64 * stride - 1.0;
            let last = (choices.len() - 1 - (count - lock)).min(first + 3 * stride as usize + 2);
            let mut best = (f64::INFINITY, first);
            for (index, &room) in choices.iter().enumerate().take(last + 1).skip(first) {
                let depth = self.depth(room);
                let is_wrong_end = lock == count && (depth + 1 == self.rooms.len()) != locks_exit;
                let cost = if self.sides[depth] > used_sides { 0.0 } else { NO_DETOUR_COST }
                    + if is_wrong_end { WRONG_END_COST } else { 0.0 }
                    + UNEVEN_COST * (index as f64 - ideal).abs() / stride
                    + LOST_LOOPS_COST * (f64::from(self.around[depth]) / loops).min(1.0)
                    + dice.unit();
                if cost < best.0 {
                    best = (cost, index);
                }
            }
            locked.push(choices[best.1]);
            (first, used_sides) = (best.1 + 1, self.sides[self.depth(choices[best.1])]);
        }
        locked
    }
}

impl Mission {
    /// `count` of the `places`, in the order that their locks are opened.
    pub(super) fn choose_places(
        &self,
        count: usize,
        places: &[RoomId],
        site: &Site<'_>,
        dice: &mut Dice,
    ) -> Vec<RoomId> {
        let (walk, path) = (site.walk, MainPath::new(self, site));
        let (mut on_path, mut aside): (Vec<RoomId>, Vec<RoomId>) =
            places.iter().partition(|&&room| walk.is_on(&path.rooms, room));
        let main = (count - (count / SIDE_LOCK_EVERY).min(aside.len())).min(on_path.len());
        // The key of a locked exit room should be the last to be found, so the last side room stays behind the others.
        if self.exit.is_some_and(|exit| self.lock_of(exit, site.rules).is_some()) {
            let last_fork = aside.iter().map(|&room| path.forks[room]).max().unwrap_or(0);
            on_path.truncate(on_path.partition_point(|&room| walk.depth(room) <= last_fork).max(main));
        }
        let mut locked = path.locks(&on_path, main, dice.chance(EXIT_LOCK_CHANCE), dice);
        let last = locked.last().map_or(0, |&room| walk.depth(room));
        // A lock that follows it makes a side lock matter, and each of the keys needs a side room before that one.
        let has_space = aside.iter().filter(|&&room| path.forks[room] < last).count() >= count;
        if (count + 1).is_multiple_of(SIDE_LOCK_EVERY) && main > 1 && has_space && dice.chance(EXTRA_SIDE_LOCK_CHANCE) {
            locked.remove(dice.below(main as u32 - 1) as usize);
        }
        if count > locked.len() {
            dice.shuffle(&mut aside);
            // A side lock matters only if another lock follows it, or a special room lies behind it.
            aside.sort_by_key(|&room| (path.forks[room] >= last).then(|| self.is_vacant(room)));
            locked.extend(&aside[..count - locked.len()]);
            locked.sort_by_key(|&room| (path.forks[room], walk.depth(room), room));
        }
        locked
    }
}
