//! Which prefabs of the pool have parts kept for them. Small ones find enough parts by chance, which costs less.

use super::Partition;
use crate::ids::PrefabId;
use crate::rules::Rules;
use crate::{Brief, Point, Recipe};

/// Special rooms and the rooms' links rule out some of the parts that would hold a prefab, so only this share counts.
const USABLE_PARTS: f64 = 0.6;

pub(super) struct PoolParts {
    /// The prefabs that too few parts would hold by chance.
    large: Vec<PrefabId>,
    /// The mean area of a part, once parts are kept for those.
    mean_area: f64,
}

impl PoolParts {
    pub fn new(recipe: &Recipe, rules: &Rules, partition: Partition, largest: i32, map: Point) -> Self {
        let (prefabs, smallest) = (&rules.prefabs, f64::from(partition.smallest));
        // The sides of parts spread about evenly from the smallest up, and a little more toward the small end.
        let mean_side = match recipe.rooms.count {
            Some(count) => libm::sqrt(f64::from(map.x) * f64::from(map.y) / f64::from(count.high)),
            None => (smallest + f64::from(largest)) / 2.0 - 1.0,
        };
        let spread = (2.0 * (mean_side - smallest)).max(1.0);
        let part = |prefab: PrefabId| prefabs.size(prefab) + partition.margins;
        let long_enough = |side: i32| (1.0 - (f64::from(side) - smallest) / spread).clamp(0.0, 1.0);
        let supply = |prefab: PrefabId| long_enough(part(prefab).x) * long_enough(part(prefab).y);

        let mut pool = rules.pool.to_vec();
        pool.sort_by(|&a, &b| supply(a).total_cmp(&supply(b)));
        let total: f64 = pool.iter().map(|&prefab| prefabs[prefab].weight).sum();
        let share = |prefab: PrefabId| rules.pool_share * prefabs[prefab].weight / total;
        // Each prefab competes for its parts with all that are harder to place.
        let (mut demand, mut scarce) = (0.0, 0);
        for (index, &prefab) in pool.iter().enumerate() {
            demand += share(prefab);
            if supply(prefab) < 1.0 && demand > USABLE_PARTS * supply(prefab) {
                scarce = index + 1;
            }
        }
        pool.truncate(scarce);
        // A kept part is longer than its prefab by whatever was too little to cut off.
        let kept_side = |side: i32| f64::from(side).max(smallest) + smallest / 3.0;
        let usual_area = mean_side * mean_side;
        let extra = |&prefab| share(prefab) * (kept_side(part(prefab).x) * kept_side(part(prefab).y) - usual_area);
        let mean_area = usual_area + pool.iter().map(extra).sum::<f64>();
        pool.sort();
        Self { large: pool, mean_area }
    }

    /// The prefabs to keep parts for, on a map of this size.
    pub fn wanted(&self, brief: &Brief<'_>, map: Point) -> Vec<PrefabId> {
        if self.large.is_empty() {
            return Vec::new();
        }
        let rooms = brief.rooms().unwrap_or((f64::from(map.x) * f64::from(map.y) / self.mean_area) as u32);
        let ordinary = match brief.rules.only_prefabs {
            true => rooms.saturating_sub(brief.prefab_sizes().count() as u32),
            false => rooms.saturating_sub(1 + brief.specials.len() as u32),
        };
        brief.pool_draws(ordinary as usize).filter(|prefab| self.large.binary_search(prefab).is_ok()).collect()
    }
}
