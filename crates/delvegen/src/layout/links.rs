//! Puts links in order of preference.

use index_vec::IndexVec;

use crate::Rect;
use crate::ids::{LinkId, RoomId};
use crate::plan::{PlannedLink, Routing};

const GRADES: usize = 32;
/// Straight links that come before all others have the grades below this.
const STRAIGHT: usize = 20;
/// A corridor that must bend counts as this much longer, so that straight ones are preferred.
const BEND_TILES: i32 = 6;

/// Links graded by length, and sorted by counting, since a comparison sort would cost more than
/// the digging.
pub(super) struct GradedLinks {
    links: Vec<([RoomId; 2], u8)>,
    counts: [u32; GRADES],
    /// Lengths are divided by 2 to this power to give a grade.
    shift: u32,
}

/// About how long a corridor between two boxes is, with a charge for having to bend.
#[inline]
pub(super) fn corridor_length(a: Rect, b: Rect, width: i32) -> i32 {
    let gaps = a.gaps(b);
    let sideways = gaps.x.min(gaps.y) + width;
    gaps.x.max(gaps.y) + if sideways > 0 { sideways + BEND_TILES } else { 0 }
}

impl GradedLinks {
    /// For about `count` links, few of them longer than `longest`.
    #[inline]
    pub fn new(count: usize, longest: i32) -> Self {
        let shift = (longest.max(1) as u32).div_ceil(GRADES as u32).next_power_of_two().ilog2();
        Self { links: Vec::with_capacity(count), counts: [0; GRADES], shift }
    }

    #[inline]
    pub fn push(&mut self, rooms: [RoomId; 2], length: i32) {
        self.push_graded(rooms, ((length.max(0) >> self.shift) as usize).min(GRADES - 1));
    }

    /// Adds a link, after all straight ones if its corridor must also go `sideways`.
    #[inline(always)]
    pub fn push_straight_first(&mut self, rooms: [RoomId; 2], length: i32, sideways: i32) {
        let straight = ((length >> self.shift) as usize).min(STRAIGHT - 1);
        let bent = STRAIGHT + (((length + sideways) >> self.shift >> 1) as usize).min(GRADES - STRAIGHT - 1);
        self.push_graded(rooms, std::hint::select_unpredictable(sideways > 0, bent, straight));
    }

    #[inline(always)]
    fn push_graded(&mut self, rooms: [RoomId; 2], grade: usize) {
        self.counts[grade % GRADES] += 1;
        self.links.push((rooms, grade as u8));
    }

    /// Appends the links to `sorted`, shortest first. The first routing is for those that came before all bent ones.
    #[inline]
    pub fn append_to(mut self, sorted: &mut IndexVec<LinkId, PlannedLink>, [straight, other]: [Routing; 2]) {
        let mut next = sorted.len() as u32;
        for count in &mut self.counts {
            next += std::mem::replace(count, next);
        }
        let blank = |routing| PlannedLink { rooms: Default::default(), routing };
        sorted.reserve(self.links.len());
        sorted.resize(self.counts[STRAIGHT] as usize, blank(straight));
        sorted.resize(next as usize, blank(other));
        for (rooms, grade) in self.links {
            let place = &mut self.counts[usize::from(grade) % GRADES];
            sorted[*place as usize].rooms = rooms;
            *place += 1;
        }
    }
}
