//! Measures the loops that links would close, for `corridors.min_loop` and for plans that want long loops first.

use index_vec::{IndexVec, index_vec};
use smallvec::SmallVec;

use crate::ids::{RegionId, RoomId};
use crate::plan::{LoopQuota, Plan, PlannedRegion};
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
    /// Each room's region and its `min_loop`, where the level has regions.
    regions: IndexVec<RoomId, (RegionId, u32)>,
    /// The loops that are left to them.
    quotas: Vec<LoopQuota>,
}

impl LoopGauge {
    /// For a plan that has these `links` so far.
    #[inline]
    pub fn new(plan: &Plan, rules: &Rules, links: impl Iterator<Item = [RoomId; 2]>) -> Self {
        let of_region = |region: &PlannedRegion| {
            let entry = (region.id, rules.of(Some(region.id)).min_loop);
            region.rooms().map(move |_| entry)
        };
        let regions: IndexVec<RoomId, _> = plan.regions.iter().flat_map(of_region).collect();
        let rooms = if plan.saves_walks || rules.min_loop > SMALLEST_LOOP || !regions.is_empty() {
            plan.rooms.len()
        } else {
            0
        };
        let (neighbours, reached) = (index_vec![SmallVec::new(); rooms], index_vec![0; rooms]);
        let mut gauge = Self { neighbours, reached, searches: 0, queue: Vec::new(), regions, quotas: Vec::new() };
        if rooms > 0 {
            links.for_each(|link| gauge.add(link));
        }
        gauge.quotas.clone_from(&plan.loop_quotas);
        gauge
    }

    #[inline]
    pub fn add(&mut self, [a, b]: [RoomId; 2]) {
        if !self.neighbours.is_empty() {
            self.neighbours[a].push(b);
            self.neighbours[b].push(a);
            self.quota([a, b]).into_iter().for_each(|loops| *loops = loops.saturating_sub(1));
        }
    }

    /// Whether each loop through a new link between these rooms would have at least `least` rooms.
    #[inline]
    pub fn is_long(&mut self, rooms: [RoomId; 2], least: u32) -> bool {
        let Some(&(_, of_region)) = self.regions.get(rooms[0]) else {
            return least <= SMALLEST_LOOP || !self.are_within(rooms, least - 2);
        };
        self.quota(rooms).is_some_and(|loops| *loops > 0) && !self.are_within(rooms, least.max(of_region) - 2)
    }

    /// The loops that are left to the regions of these rooms.
    fn quota(&mut self, rooms: [RoomId; 2]) -> Option<&mut usize> {
        let is_theirs = |quota: &&mut LoopQuota| quota.regions == rooms.map(|room| self.regions[room].0);
        self.quotas.iter_mut().find(is_theirs).map(|quota| &mut quota.loops)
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
