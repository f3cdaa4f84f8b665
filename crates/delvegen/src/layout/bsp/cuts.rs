//! Where parts are cut.

use std::hint::select_unpredictable as select;

use super::{Frame, Leaves};
use crate::dice::scale;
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
}

pub(super) struct Cutter<'a> {
    frame: Frame,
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

impl<'a> Cutter<'a> {
    #[inline]
    pub fn new(
        brief: &Brief<'_>,
        frame: Frame,
        largest: i32,
        is_aligned: bool,
        leaves: Leaves<'a>,
        dice: &'a mut Dice,
    ) -> Self {
        let (start, corner) = (brief.recipe().start, dice.below(4) as i32);
        let map = leaves.map();
        let home = start.unwrap_or(Point::new((corner & 1) * map.x, (corner >> 1) * map.y));
        Self { frame, largest: largest.max(2 * frame.smallest - 1), is_aligned, start, home, leaves, dice }
    }

    pub fn needs(&self, brief: &Brief<'_>) -> Vec<Need> {
        let margins = Point::new(1, 1) * self.frame.margins();
        let prefabs = brief.specials.iter().filter(|special| special.stamp.is_some());
        prefabs
            .map(|special| Need { size: special.need + margins, is_farthest: special.role.place == Place::Farthest })
            .collect()
    }

    /// Cuts `part` down to leaves, left and top first.
    pub fn divide(&mut self, part: Part) {
        let has_start = self.start.is_some_and(|start| part.area.contains(start));
        if part.rooms.is_none() && part.needs.is_empty() && !has_start && !self.is_aligned {
            return self.divide_freely(part.area);
        }
        let tenants = part.needs.len() + usize::from(has_start);
        if part.rooms.map_or(tenants > 1 || self.is_oversized(part.area), |rooms| rooms > 1) {
            for tried in 0..TRIES {
                // At the last, a count matters more than a prefab, which may find another part.
                let needs = if tried >= TRIES - 8 && part.rooms.is_some() { &[] } else { &part.needs[..] };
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
            let places = select(is_upright, area.width, area.height) - 2 * self.frame.smallest + 1;
            let [first, second] = halves(area, is_upright, self.frame.smallest + scale(roll, places as u32) as i32);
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
        let [too_narrow, too_low] = [area.width, area.height].map(|side| side < 2 * self.frame.smallest);
        let (is_wide, is_tall) = (2 * area.width > 3 * area.height, 2 * area.height > 3 * area.width);
        !too_narrow & (too_low | is_wide | (!is_tall & coin))
    }

    fn try_cut(&mut self, area: Rect, rooms: Option<u32>, needs: &[Need], tried: u32) -> Option<[Part; 2]> {
        let smallest = self.frame.smallest;
        let coin = self.dice.below(2) == 0;
        let is_upright = self.pick_axis(area, coin) ^ (tried % 4 == 3);
        let side = select(is_upright, area.width, area.height);
        // With a count to share out, cuts near the middle keep the rooms spread evenly.
        let least = if rooms.is_some() && tried < 4 { smallest.max(side / 3) } else { smallest };
        if side < 2 * least {
            return None;
        }
        let mut at = self.dice.between(least, side - least);
        let holds = |at| halves(area, is_upright, at).map(|half| self.frame.parts_in(half)).iter().sum::<u32>();
        if self.is_aligned {
            at -= at % smallest;
        } else if rooms.is_some_and(|rooms| holds(at) < rooms) {
            at += self.dice.between(0, side % smallest) - at % smallest;
        }
        let mut parts = halves(area, is_upright, at).map(|area| Part { area, rooms: None, needs: Vec::new() });
        let start = self.start.filter(|&start| area.contains(start));
        if start.is_some_and(|start| !parts.iter().any(|part| self.frame.space(part.area).contains(start))) {
            return None;
        }
        let tenants = self.house(needs, &mut parts, start)?;
        if let Some(rooms) = rooms {
            // At first a prefab is also left a row and a column of parts, which later cuts may waste.
            let spare = u32::from(tried < TRIES / 3);
            let along = |side: i32| (side as u32).div_ceil(smallest as u32) + spare * u32::from(side > smallest);
            let capacity = |part: &Part| {
                let taken: u32 = part.needs.iter().map(|need| along(need.size.x) * along(need.size.y) - 1).sum();
                self.frame.parts_in(part.area).saturating_sub(taken).max(part.needs.len() as u32).max(1)
            };
            let (first, second) = (capacity(&parts[0]), capacity(&parts[1]));
            let low = tenants[0].max(1).max(rooms.saturating_sub(second));
            let high = rooms.checked_sub(tenants[1].max(1))?.min(first);
            let fair = ((2 * u64::from(rooms) * at as u64 + side as u64) / (2 * side as u64)) as u32;
            let share = (low <= high).then(|| fair.clamp(low, high))?;
            (parts[0].rooms, parts[1].rooms) = (Some(share), Some(rooms - share));
        }
        Some(parts)
    }

    /// Gives each need to a half that seems to have space for it, and counts each half's tenants.
    fn house(&mut self, needs: &[Need], parts: &mut [Part; 2], start: Option<Point>) -> Option<[u32; 2]> {
        let smallest = self.frame.smallest;
        let mut tenants = [0, 1].map(|half| u32::from(start.is_some_and(|start| parts[half].area.contains(start))));
        let mut used = tenants.map(|tenants| tenants as i32 * smallest * smallest);
        for need in needs {
            let size = Point::new(need.size.x.max(smallest), need.size.y.max(smallest));
            let spare = [0, 1].map(|half| {
                let area = parts[half].area;
                let slots = (area.width / size.x).max(1) * (area.height / size.y).max(1);
                if area.holds(need.size) {
                    (slots * size.x * size.y - used[half]).max(0) / (size.x * size.y)
                } else {
                    0
                }
            });
            let away = |half: usize| parts[half].area.centre().distance(self.home);
            let half = if need.is_farthest && spare[0].min(spare[1]) > 0 {
                usize::from(away(1) > away(0))
            } else {
                self.dice.weighted(spare.into_iter().map(f64::from))?
            };
            parts[half].needs.push(*need);
            used[half] += size.x * size.y;
            tenants[half] += 1;
        }
        Some(tenants)
    }
}
