//! Lets each region's own outliner give its rooms their floors.

use super::{RegionsPlanner, brief_of};
use crate::plan::{Outline, Outliner};
use crate::{Brief, Dice, Plan};

/// Stands for a floor that a room had before, and that is among the whole plan's masks.
const EARLIER: Outline = Outline::Mask(u32::MAX);

impl Outliner for RegionsPlanner {
    fn outline(&self, plan: &mut Plan, brief: &Brief<'_>, dice: &mut Dice) {
        for (region, &asked) in plan.regions.clone().iter().zip(&brief.regions) {
            let Some(outliner) = &self.0[region.id].layout.outliner else { continue };
            let (corner, mut part) = (region.area.corner(), Plan::new(region.area.width, region.area.height));
            for id in region.rooms() {
                let mut room = plan.rooms[id].moved(corner * -1);
                if matches!(room.outline, Outline::Mask(_)) {
                    room.outline = EARLIER;
                }
                let own = part.push_room(room);
                part.mission.set_special(own, plan.mission.room(id).special);
            }
            let mazes = plan.mazes.iter().filter(|maze| region.area.encloses(maze.area));
            part.mazes.extend(mazes.map(|maze| maze.moved(corner * -1)));
            let start = brief.start().filter(|&start| region.area.contains(start));
            outliner.outline(&mut part, &brief_of(&self.0[region.id], brief, asked, region.area, start), dice);
            let first_mask = plan.masks.len() as u32;
            plan.masks.append(&mut part.masks);
            for (id, room) in region.rooms().zip(part.rooms).filter(|(_, room)| room.outline != EARLIER) {
                plan.rooms[id] = room.moved(corner).with_masks_after(first_mask);
            }
        }
    }
}
