//! Where parts are cut.

use std::hint::select_unpredictable as select;

use super::{Leaves, Partition};
use crate::dice::scale;
use crate::ids::PrefabId;
use crate::recipe::Place;
use crate::{Brief, Dice, Point, Rect};

/// Cuts tried for a part that holds the start or prefabs.
const TRIES: u32 = 24;

/// A part of the map, and what it must come to hold.
pub(super) struct Part {
    pub area: Rect,
    /// None for as many as it gives.
    pub rooms: Option<u32>,
    pub needs: Vec<Need>,
}

/// The size of part that one prefab needs.
#[derive(Clone, Copy)]
pub(super) struct Need {
    size: Point,
    is_farthest: bool,
    is_start: bool,
    /// Whether it is for the pool, and so is dropped if it is in the way.
    is_optional: bool,
}

pub(super) struct Cutter<'a> {
    partition: Partition,
    largest: i32,
    /// Cuts fall on whole multiples of the smallest part.
    is_aligned: bool,
    start: Option<Point>,
    /// The farthest room's prefab is kept away from here.
    home: Point,
    pub leaves: Leaves<'a>,
    dice: &'a mut Dice,
}

/// The two sides of a cut `at` tiles along a part.
#[inline]
fn halves(area: Rect, is_upright: bool, at: i32) -> [Rect; 2] {
    let (x, y) = (select(is_upright, at, 0), select(is_upright, 0, at));
    let first = Rect { width: select(is_upright, at, area.width), height: select(is_upright, area.height, at), ..area };
    [first, Rect::new(area.x + x, area.y + y, area.width - x, area.height - y)]
}

/// Whether the leaf of a given start is among these needs, where it comes first.
fn has_start_need(needs: &[Need]) -> bool {
    needs.first().is_some_and(|need| need.is_start)
}

impl<'a> Cutter<'a> {
    #[inline]
    pub fn new(
        brief: &Brief<'_>,
        partition: Partition,
        largest: i32,
        is_aligned: bool,
        leaves: Leaves<'a>,
        dice: &'a mut Dice,
    ) -> Self {
        let (start, corner) = (brief.start(), dice.below(4) as i32);
        let map = leaves.map();
        let home = start.unwrap_or(Point::new((corner & 1) * map.x, (corner >> 1) * map.y));
        Self { partition, largest: largest.max(2 * partition.smallest - 1), is_aligned, start, home, leaves, dice }
    }

    /// The parts that the prefabs of the start and the special rooms need, and then those for these prefabs of the pool.
    pub fn needs(&mut self, brief: &Brief<'_>, pool: impl Iterator<Item = PrefabId>) -> Vec<Need> {
        let (prefabs, margins) = (&brief.rules.prefabs, self.partition.margins);
        let for_start = |size| Need { size: size + margins, is_farthest: false, is_start: true, is_optional: false };
        let mut needs = Vec::from_iter(brief.space_for_start().map(for_start));
        for &special in &brief.specials {
            let is_farthest = special.place == Place::Farthest;
            needs.extend(brief.space_for(special).map(|size| Need {
                size: size + margins,
                is_farthest,
                is_start: false,
                is_optional: false,
            }));
        }
        for prefab in pool {
            let size = prefabs.any_orientation(prefab, self.dice).1.footprint.size() + margins;
            needs.push(Need { size, is_farthest: false, is_start: false, is_optional: true });
        }
        needs.sort_by_key(|need| need.is_optional.then_some(-need.size.x * need.size.y));
        needs
    }

    /// Cuts `part` down to leaves, left and top first.
    pub fn divide(&mut self, part: Part) {
        let has_start = self.start.is_some_and(|start| part.area.contains(start));
        if part.rooms.is_none() && part.needs.is_empty() && !has_start && !self.is_aligned {
            return self.divide_freely(part.area);
        }
        let reserved = part.needs.len() + usize::from(has_start && !has_start_need(&part.needs));
        if part.rooms.map_or(reserved > 1 || self.is_oversized(part.area), |rooms| rooms > 1) {
            for tried in 0..TRIES {
                // In the end a count matters more than a prefab, which may find another part. The pool's give way first.
                let needs = match part.rooms {
                    Some(_) if tried >= TRIES - 6 => &[],
                    Some(_) if tried >= TRIES / 2 => {
                        &part.needs[..part.needs.partition_point(|need| !need.is_optional)]
                    }
                    _ => &part.needs[..],
                };
                if let Some([first, second]) = self.try_cut(part.area, part.rooms, needs, tried) {
                    self.divide(first);
                    return self.divide(second);
                }
            }
        }
        self.leaves.add(part.area, self.dice);
    }

    /// The same, for a part with nothing to look after.
    fn divide_freely(&mut self, mut area: Rect) {
        while self.is_oversized(area) {
            let roll = self.dice.bits();
            let is_upright = self.pick_axis(area, roll & 1 == 0);
            let places = select(is_upright, area.width, area.height) - 2 * self.partition.smallest + 1;
            let [first, second] = halves(area, is_upright, self.partition.smallest + scale(roll, places as u32) as i32);
            if self.is_oversized(first) {
                self.divide_freely(first);
            } else {
                self.leaves.add(first, self.dice);
            }
            area = second;
        }
        self.leaves.add(area, self.dice);
    }

    #[inline]
    fn is_oversized(&self, area: Rect) -> bool {
        area.width.max(area.height) > self.largest
    }

    /// Whether to cut upright. One of the sides must be long enough to cut.
    #[inline]
    fn pick_axis(&self, area: Rect, coin: bool) -> bool {
        let [too_narrow, too_low] = [area.width, area.height].map(|side| side < 2 * self.partition.smallest);
        let (is_wide, is_tall) = (2 * area.width > 3 * area.height, 2 * area.height > 3 * area.width);
        !too_narrow & (too_low | is_wide | (!is_tall & coin))
    }

    fn try_cut(&mut self, area: Rect, rooms: Option<u32>, needs: &[Need], tried: u32) -> Option<[Part; 2]> {
        let smallest = self.partition.smallest;
        let coin = self.dice.below(2) == 0;
        let is_upright = self.pick_axis(area, coin) ^ (tried % 4 == 3);
        let side = select(is_upright, area.width, area.height);
        // With a count to share out, cuts near the middle keep the rooms spread evenly.
        let least = if rooms.is_some() && tried < 4 { smallest.max(side / 3) } else { smallest };
        if side < 2 * least {
            return None;
        }
        let mut at = self.dice.between(least, side - least);
        let holds = |at| halves(area, is_upright, at).map(|half| self.partition.parts_in(half)).iter().sum::<u32>();
        if self.is_aligned {
            at -= at % smallest;
        } else if rooms.is_some_and(|rooms| holds(at) < rooms) {
            at += self.dice.between(0, side % smallest) - at % smallest;
        }
        let mut parts = halves(area, is_upright, at).map(|area| Part { area, rooms: None, needs: Vec::new() });
        let start = self.start.filter(|&start| area.contains(start));
        if start.is_some_and(|start| !parts.iter().any(|part| self.partition.space(part.area).contains(start))) {
            return None;
        }
        let reserved = self.share_out(needs, &mut parts, start, tried)?;
        if let Some(rooms) = rooms {
            // At first a prefab is also left a row and a column of parts, which later cuts may waste.
            let spare = u32::from(tried < TRIES / 3);
            let capacity = |part: &Part| {
                let taken: u32 = part.needs.iter().map(|need| self.partition.parts_for(need.size, spare) - 1).sum();
                self.partition.parts_in(part.area).saturating_sub(taken).max(part.needs.len() as u32).max(1)
            };
            let (first, second) = (capacity(&parts[0]), capacity(&parts[1]));
            let low = reserved[0].max(1).max(rooms.saturating_sub(second));
            let high = rooms.checked_sub(reserved[1].max(1))?.min(first);
            let fair = ((2 * u64::from(rooms) * at as u64 + side as u64) / (2 * side as u64)) as u32;
            let share = (low <= high).then(|| fair.clamp(low, high))?;
            (parts[0].rooms, parts[1].rooms) = (Some(share), Some(rooms - share));
        }
        Some(parts)
    }

    /// Gives each need to a half that seems to have space for it. Counts the leaves that each half must keep for
    /// those and the `start`. The more cuts have been `tried`, the more of the pool's needs may be dropped.
    fn share_out(
        &mut self,
        needs: &[Need],
        parts: &mut [Part; 2],
        start: Option<Point>,
        tried: u32,
    ) -> Option<[u32; 2]> {
        let smallest = self.partition.smallest;
        let with_start = start.map(|start| usize::from(parts[1].area.contains(start)));
        let mut reserved = [0, 1].map(|half| u32::from(with_start == Some(half) && !has_start_need(needs)));
        let mut used = reserved.map(|leaves| leaves as i32 * smallest * smallest);
        let mut may_drop = (needs.len() as u32 * tried).div_ceil(TRIES).min(needs.len().saturating_sub(1) as u32);
        for need in needs {
            let size = Point::new(need.size.x.max(smallest), need.size.y.max(smallest));
            let spare = [0, 1].map(|half| {
                let area = parts[half].area;
                let places = (area.width / size.x).max(1) * (area.height / size.y).max(1);
                let spare = (places * size.x * size.y - used[half]).max(0) / (size.x * size.y);
                if area.holds(need.size) { spare } else { 0 }
            });
            let away = |half: usize| parts[half].area.centre().distance(self.home);
            let half = match spare {
                [0, 0] if need.is_optional && may_drop > 0 => {
                    may_drop -= 1;
                    continue;
                }
                _ if need.is_start && start.is_some() => with_start.filter(|&half| spare[half] > 0)?,
                _ if need.is_start && !spare.contains(&0) => usize::from(away(1) < away(0)),
                // From a given start, the way winds to wherever the room is, so that stairs do not swap between two sides.
                _ if need.is_farthest && self.start.is_none() && !spare.contains(&0) => usize::from(away(1) > away(0)),
                _ => self.dice.weighted(spare.into_iter().map(f64::from))?,
            };
            parts[half].needs.push(*need);
            used[half] += size.x * size.y;
            reserved[half] += 1;
        }
        Some(reserved)
    }
}
