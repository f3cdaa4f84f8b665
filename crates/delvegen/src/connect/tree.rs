//! Kruskal's spanning tree over a plan's links, joining two sets only once they are really joined.

use super::Sets;
use crate::layout::Plan;

/// How hard to look for a route.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effort {
    /// Straight, L and Z corridors only.
    Simple,
    /// A* as well.
    Search,
}

impl Effort {
    /// A link of a grid has one lane, so no search can help it.
    #[inline]
    pub fn worth_trying(plan: &Plan) -> &'static [Self] {
        if plan.slots.is_empty() { &[Self::Simple, Self::Search] } else { &[Self::Simple] }
    }
}

/// Joins every room of `plan` into a tree, calling `join` to try a link. Rooms for which `is_end`
/// holds are attached last, by one link each. On failure, gives the links that would have helped.
#[inline]
pub(crate) fn span(
    plan: &Plan,
    is_end: impl Fn(u32) -> bool,
    mut join: impl FnMut(usize, Effort) -> bool,
) -> Result<(), Vec<[u32; 2]>> {
    let mut sets = Sets::new(plan.rooms.len());
    let ends = (0..plan.rooms.len() as u32).filter(|&room| is_end(room)).count();
    let links = || plan.links.iter().copied().enumerate();
    for (wanted, ends_of_link) in [(plan.rooms.len() - ends - 1, 0), (ends, 1)] {
        let serves = |[a, b]: [u32; 2]| ends == 0 || u32::from(is_end(a)) + u32::from(is_end(b)) == ends_of_link;
        let mut missing = wanted;
        for &effort in Effort::worth_trying(plan) {
            for (link, rooms) in links() {
                if missing == 0 {
                    break;
                }
                let effort = if link < plan.road { Effort::Search } else { effort };
                missing -= usize::from(serves(rooms) && sets.merge_if(rooms, || join(link, effort)));
            }
        }
        if missing > 0 {
            let apart =
                links().map(|(_, rooms)| rooms).filter(|&[a, b]| serves([a, b]) && sets.find(a) != sets.find(b));
            return Err(apart.collect());
        }
    }
    Ok(())
}
