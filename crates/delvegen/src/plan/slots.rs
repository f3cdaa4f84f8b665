//! An index of prefabs by the kind of room that they fill, and by the door slots that they have marks at.

use std::borrow::Cow;

use super::{Cells, DoorSide, Space};
use crate::ids::{PrefabId, StampId};
use crate::rooms::PrefabList;
use crate::rules::Rules;
use crate::{Direction, Point};

/// A set of a room's door slots: four bits for each cell of its 2 x 2 block.
pub(crate) type Slots = u16;

/// The slot on one side of `cell`, which is one of a room's `cells`.
pub(crate) fn slot(cells: &[Point], cell: Point, side: Direction) -> Slots {
    let Point { x, y } = cell - Cells::span(cells).corner();
    1 << (4 * (2 * y + x) + side as i32)
}

impl Cells<'_> {
    /// The largest sets of slots that one prefab of `list` serves at once in a room within 2 x 2 cells, each with a
    /// stamp that does.
    pub fn ablest(self, list: impl Iterator<Item = PrefabId>, rules: &Rules) -> Vec<(Slots, StampId)> {
        let (Self { grid, cells }, space, width) = (self, self.space(), rules.width);
        let sides = cells.iter().flat_map(|&cell| Direction::ALL.map(|side| (cell, side)));
        let outer = sides.filter(|&(cell, side)| !cells.contains(&(cell + side.step())));
        let lanes: Vec<_> = outer.map(|(cell, side)| (slot(cells, cell, side), grid.lane(cell, side, width))).collect();
        let all = lanes.iter().fold(0, |all, (slot, _)| all | slot);
        let mut ablest: Vec<(Slots, StampId)> = Vec::new();
        for (id, stamp) in list.flat_map(|prefab| rules.prefabs.orientations(prefab)) {
            for origin in lanes.iter().filter_map(|&(_, lane)| space.origin_for(stamp, &[DoorSide::On(lane)], width)) {
                let is_served = |lane| stamp.marks.iter().any(|mark| space.serves(mark, origin, lane, width));
                let served = lanes.iter().filter(|&&(_, lane)| is_served(lane)).fold(0, |set, (slot, _)| set | slot);
                if served == all {
                    return vec![(all, id)];
                }
                if !ablest.iter().any(|&(set, _)| set & served == served) {
                    ablest.retain(|&(set, _)| set & served != set);
                    ablest.push((served, id));
                }
            }
        }
        ablest
    }
}

impl Space<'_> {
    /// A number that is the same for rooms that the same prefabs fill. Within 2 x 2 cells, it has a bit for each.
    pub fn kind(self) -> u32 {
        let Some(Cells { cells, .. }) = self.cells else { return 0 };
        let span = Cells::span(cells);
        if span.width > 2 || span.height > 2 {
            return (span.width << 16 | span.height << 4) as u32;
        }
        Cells::bits(cells).into()
    }

    /// The prefabs of the pool that are made for a room of this kind.
    pub fn pool(self, rules: &Rules) -> Cow<'_, PrefabList> {
        match self.cell_pool(rules) {
            Some((pool, _)) => Cow::Borrowed(pool),
            None if self.cells.is_none() => Cow::Borrowed(&rules.pool),
            None => Cow::Owned(self.sift(rules)),
        }
    }

    /// False if no prefab of the pool fits with these doors, as far as that can be told without a look at each.
    pub fn may_take_from_pool(self, doors: &[DoorSide], rules: &Rules) -> bool {
        match self.cell_pool(rules) {
            Some((_, ablest)) => {
                ablest.iter().any(|&id| self.origin_for(rules.stamp(id), doors, rules.width).is_some())
            }
            None => rules.pool_capacity.doors_in(self.area) >= Some(doors.len()),
        }
    }

    fn cell_pool(self, rules: &Rules) -> Option<&(PrefabList, Vec<StampId>)> {
        let cells = self.cells?;
        Some(rules.pool_by_cells.get(self.kind() as usize)?.get_or_init(|| {
            let pool = self.sift(rules);
            let ablest = cells.ablest(pool.iter().copied(), rules).into_iter().map(|(_, stamp)| stamp).collect();
            (pool, ablest)
        }))
    }

    fn sift(self, rules: &Rules) -> PrefabList {
        rules.pool.only(|prefab| rules.prefabs.any(prefab, |stamp| self.is_filled_by(stamp)))
    }
}
