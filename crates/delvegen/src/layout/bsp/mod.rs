//! Binary space partition: the map is cut into parts, with one room in each.

mod cuts;
mod leaves;
mod only_prefabs;
mod partition;
mod pool;
mod settings;

use self::cuts::{Cutter, Part};
use self::leaves::Leaves;
use self::partition::{Partition, street_padding};
use self::pool::PoolParts;
pub(super) use self::settings::resolve;
use crate::rooms::RoomSizes;
use crate::{Brief, Dice, Error, Plan, Planner, Point};

pub(super) struct BspPlanner {
    partition: Partition,
    /// The side above which a part is cut.
    largest: i32,
    sizes: RoomSizes,
    pool: PoolParts,
    /// Where no count is given.
    most_rooms: u32,
}

impl Planner for BspPlanner {
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        let map = Point::new(brief.width().unwrap_or_default(), brief.height().unwrap_or_default());
        let partition = self.partition_for(brief, map);
        let capacity = partition.capacity(map, &self.sizes);
        let has_start = brief.start().is_none_or(|start| partition.space(partition.root(map)).contains(start));
        if capacity < brief.fewest_rooms() || !has_start {
            return Err(Error::no_fit(["width", "height"], "the map is too small for its rooms"));
        }
        let ample = (brief.counts.ample_rooms() + brief.counts.hidden).min(capacity);
        let is_aligned = brief.caution.aligns_rooms();
        let mut pool = self.pool.wanted(brief, map);
        pool.truncate((pool.len() as f64 * (1.0 - brief.caution.shrink()) + 0.5) as usize);
        let mut cut_into = |rooms: Option<u32>| {
            let root = partition.root(map);
            let mean = (partition.smallest + self.largest) / 2 - 2;
            let expected =
                rooms.unwrap_or((root.width / mean.max(2) + 1) as u32 * (root.height / mean.max(2) + 1) as u32);
            let leaves = Leaves::new(brief, partition, &self.sizes, map, expected as usize, is_aligned);
            let mut cutter = Cutter::new(brief, partition, self.largest, is_aligned, leaves, dice);
            let needs = cutter.needs(brief, pool.iter().copied());
            cutter.divide(Part { area: root, rooms, needs });
            cutter.leaves.into_plan()
        };
        let plan = cut_into(brief.rooms().map(|rooms| rooms.min(capacity)));
        let rooms = (plan.rooms.len() as u32).max(ample).min(self.most_rooms.max(brief.fewest_rooms()));
        let plan =
            if brief.rooms().is_none() && plan.rooms.len() != rooms as usize { cut_into(Some(rooms)) } else { plan };
        let is_met = plan.rooms.len() as u32 >= brief.fewest_rooms();
        if !is_met || (brief.start().is_some() && !plan.mission.is_start_fixed) {
            return Err(Error::no_fit(["start", "rooms.count"], "every way to cut the map passes too near the start")
                .with_help("move the start by a few tiles, or ask for fewer rooms"));
        }
        Ok(plan)
    }
}

impl BspPlanner {
    /// The shortest side of a part.
    pub fn smallest(&self) -> i32 {
        self.partition.smallest
    }

    /// The usual partition, or with caution one whose rooms keep a corridor apart, if the map has the space.
    fn partition_for(&self, brief: &Brief<'_>, map: Point) -> Partition {
        if !brief.caution.spreads_rooms() {
            return self.partition;
        }
        let padding = self.partition.padding.max(street_padding(brief.rules.width));
        let wide = Partition::new(padding, self.partition.smallest, &self.sizes, brief.rules);
        let rooms = brief.rooms().unwrap_or(brief.counts.ample_rooms().max(2) + brief.counts.hidden);
        let has_start = brief.start().is_none_or(|start| wide.space(wide.root(map)).contains(start));
        if has_start && wide.capacity(map, &self.sizes) >= rooms { wide } else { self.partition }
    }
}
