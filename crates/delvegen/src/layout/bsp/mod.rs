//! Binary space partition: the map is cut into parts, with one room in each.

mod cuts;
mod leaves;
mod settings;

use self::cuts::{Cutter, Part};
use self::leaves::Leaves;
use self::settings::Frame;
use super::{Plan, Planner};
use crate::rooms::RoomSizes;
use crate::{Brief, Dice, Error, Point};

/// After this many setbacks, rooms keep a corridor's width apart if the map has the space.
const WIDEN_AFTER: u32 = 2;
/// After this many setbacks, every other plan has its rooms in rows and columns.
const ALIGN_AFTER: u32 = 6;

pub(super) struct BspPlanner {
    frame: Frame,
    /// The side above which a part is cut.
    largest: i32,
    sizes: RoomSizes,
}

impl Planner for BspPlanner {
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        let map = Point::new(brief.width().unwrap_or_default(), brief.height().unwrap_or_default());
        let frame = self.frame_for(brief, map);
        let capacity = frame.capacity(map, &self.sizes);
        let has_start = brief.recipe().start.is_none_or(|start| frame.space(frame.root(map)).contains(start));
        if capacity < brief.fewest_rooms() || !has_start {
            return Err(Error::no_fit(["width", "height"], "the map is too small for its rooms"));
        }
        let ample = (brief.census.ample_rooms() + brief.census.hidden).min(capacity);
        let is_aligned = brief.setbacks >= ALIGN_AFTER && brief.setbacks % 2 == 1;
        let mut cut_into = |rooms: Option<u32>| {
            let root = frame.root(map);
            let mean = (frame.smallest + self.largest) / 2 - 2;
            let expected =
                rooms.unwrap_or((root.width / mean.max(2) + 1) as u32 * (root.height / mean.max(2) + 1) as u32);
            let leaves = Leaves::new(brief, frame, &self.sizes, map, expected as usize, is_aligned);
            let mut cutter = Cutter::new(brief, frame, self.largest, is_aligned, leaves, dice);
            cutter.divide(Part { area: root, rooms, needs: cutter.needs(brief) });
            cutter.leaves.into_plan()
        };
        let plan = cut_into(brief.rooms().map(|rooms| rooms.min(capacity)));
        let plan =
            if brief.rooms().is_none() && plan.rooms.len() < ample as usize { cut_into(Some(ample)) } else { plan };
        let is_met = plan.rooms.len() as u32 >= brief.fewest_rooms();
        if !is_met || (brief.recipe().start.is_some() && plan.start.is_none()) {
            return Err(Error::no_fit(["start", "rooms.count"], "every way to cut the map passes too near the start")
                .with_help("move the start by a few tiles, or ask for fewer rooms"));
        }
        Ok(plan)
    }
}

impl BspPlanner {
    /// The shortest side of a part.
    pub fn smallest(&self) -> i32 {
        self.frame.smallest
    }

    fn frame_for(&self, brief: &Brief<'_>, map: Point) -> Frame {
        if brief.setbacks < WIDEN_AFTER || brief.setbacks % 4 == 3 {
            return self.frame;
        }
        let padding = self.frame.padding.max(settings::street_padding(brief.rules.width));
        let wide = Frame::new(padding, self.frame.smallest, &self.sizes);
        let rooms = brief.rooms().unwrap_or(brief.census.ample_rooms().max(2) + brief.census.hidden);
        let has_start = brief.recipe().start.is_none_or(|start| wide.space(wide.root(map)).contains(start));
        if has_start && wide.capacity(map, &self.sizes) >= rooms { wide } else { self.frame }
    }
}
