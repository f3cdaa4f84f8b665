//! The main road. It is laid first and whole, so that the exit is the deepest room and the main path's rooms lie before it.

use super::{Grower, Pending};
use crate::Dice;
use crate::ids::RoomId;
use crate::layout::snap::luby;
use crate::layout::snap::score::Aim;
use crate::recipe::Place;
use crate::rules::Special;

/// Times that any road may be stuck, and more for each of its rooms.
const FAILURES: usize = 40;
const FAILURES_A_ROOM: usize = 4;

impl Grower<'_> {
    /// Lays `length` of the `through` rooms that are no ends, and then a `farthest` room. Gives the rooms that are left.
    pub(super) fn lay_road(&mut self, length: usize, through: usize, dice: &mut Dice) -> Option<Vec<Option<Special>>> {
        let [road, rest] = self.share_out(length, through, dice)?;
        let has_exit = road.len() > length || self.placer.brief.counts.main_path > 0;
        let fork_chance = (rest.len() + 2 * self.wanted_loops) as f64 / (2 * road.len()) as f64;
        let (mut failures, mut in_a_row, mut longest) = (0, 0, 0);
        while let Some(&special) = road.get(self.rooms.len()) {
            let (index, left) = (self.rooms.len(), road.len() - self.rooms.len() - 1);
            let goes_on = left > 0 || !(has_exit || rest.is_empty());
            let doors = u32::from(index > 0) + u32::from(goes_on);
            let doors = [doors, doors + u32::from(goes_on && dice.chance(fork_chance))];
            // A road that keeps getting stuck heads for open space.
            let aim = Aim { load: (left as u32).min(2 + in_a_row), ..Aim::default() };
            let (host, strain) = (index.checked_sub(1).map(RoomId::new), dice.below(in_a_row.min(8) + 1));
            if self.add(Pending { special, depth: index as u32, doors, aim }, host.as_slice(), strain, dice) {
                if index >= longest {
                    (in_a_row, longest) = (0, index + 1);
                }
                continue;
            }
            (failures, in_a_row) = (failures + 1, in_a_row + 1);
            if failures > FAILURES + FAILURES_A_ROOM * road.len() {
                return None;
            }
            if in_a_row % 2 == 0 {
                self.keep(index.saturating_sub(luby(in_a_row / 2) as usize));
            }
        }
        self.exit = has_exit.then(|| self.rooms.last_idx());
        Some(rest)
    }

    /// The special that each room of the road is, if any, and then each of the others, the ends last.
    fn share_out(&self, length: usize, through: usize, dice: &mut Dice) -> Option<[Vec<Option<Special>>; 2]> {
        let brief = self.placer.brief;
        let placed =
            |place: Place| brief.specials.iter().filter(move |special| special.place == place).copied().map(Some);
        let mut farthest = placed(Place::Farthest);
        let goal = farthest.next();
        let before_exit = length - usize::from(goal.is_none() && brief.counts.main_path > 0);
        let (mut road, mut vacant) = (vec![None; through], Vec::from_iter(1..before_exit));
        dice.shuffle(&mut vacant);
        for special in placed(Place::MainPath) {
            road[vacant.pop()?] = special;
        }
        vacant.extend(length..through);
        dice.shuffle(&mut vacant);
        // The exit's own room is the last resort.
        vacant.splice(..0, before_exit.max(1)..length);
        for special in placed(Place::Anywhere) {
            road[vacant.pop()?] = special;
        }
        let mut rest = road.split_off(length);
        road.extend(goal);
        rest.extend(farthest.chain(placed(Place::DeadEnd)).chain(placed(Place::Hidden)));
        Some([road, rest])
    }
}
