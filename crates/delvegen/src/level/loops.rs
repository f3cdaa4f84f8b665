//! Measures the loops that links would close, for `corridors.min_loop` and for plans that want long loops first.

use index_vec::{IndexVec, index_vec};
use smallvec::SmallVec;

use crate::ids::RoomId;
use crate::plan::Plan;
use crate::recipe::SMALLEST_LOOP;
use crate::rules::Rules;

/// A plan that saves walks gets its loops in rounds, each of which asks for at least so many rooms around one.
const ROUNDS: [u32; 4] = [9, 7, 5, 4];

/// The fewest rooms around a loop in each round.
#[inline]
pub(super) fn rounds(plan: &Plan, rules: &Rules) -> impl Iterator<Item = u32> + use<> {
    let (rounds, least) = (if plan.saves_walks { &ROUNDS[..] } else { &[] }, rules.min_loop);
    rounds.iter().copied().filter(move |&rooms| rooms > least).chain([least])
}

/// The ways between rooms so far, which tell how long a loop a new link would close.
pub(super) struct LoopGauge {
    /// Empty where every loop will do.
    neighbours: IndexVec<RoomId, SmallVec<[RoomId; 4]>>,
    /// The last search that reached each room.
    reached: IndexVec<RoomId, u32>,
    searches: u32,
    queue: Vec<RoomId>,
}

impl LoopGauge {
    /// For a plan that has these `links` so far.
    #[inline]
    pub fn new(plan: &Plan, rules: &Rules, links: impl Iterator<Item = [RoomId; 2]>) -> Self {
        let rooms = if plan.saves_walks || rules.min_loop > SMALLEST_LOOP { plan.rooms.len() } else { 0 };
        let (neighbours, reached) = (index_vec![SmallVec::new(); rooms], index_vec![0; rooms]);
        let mut gauge = Self { neighbours, reached, searches: 0, queue: Vec::new() };
        if rooms > 0 {
            links.for_each(|link| gauge.add(link));
        }
        gauge
    }

    #[inline]
    pub fn add(&mut self, [a, b]: [RoomId; 2]) {
        if !self.neighbours.is_empty() {
            self.neighbours[a].push(b);
            self.neighbours[b].push(a);
        }
    }

    /// Whether each loop through a new link between these rooms would have at least `least` rooms.
    #[inline]
    pub fn is_long(&mut self, rooms: [RoomId; 2], least: u32) -> bool {
        least <= SMALLEST_LOOP || !self.are_within(rooms, least - 2)
    }

    /// Searches outward from one room, so the cost follows `links` and not the level's size.
    fn are_within(&mut self, [from, to]: [RoomId; 2], links: u32) -> bool {
        self.searches += 1;
        self.reached[from] = self.searches;
        self.queue.clear();
        self.queue.push(from);
        let mut next = 0;
        for _ in 0..links {
            for index in std::mem::replace(&mut next, self.queue.len())..next {
                for &room in &self.neighbours[self.queue[index]] {
                    if room == to {
                        return true;
                    }
                    if std::mem::replace(&mut self.reached[room], self.searches) != self.searches {
                        self.queue.push(room);
                    }
                }
            }
        }
        false
    }
}
