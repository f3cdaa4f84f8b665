//! Sets the plans of several regions side by side in one.

use std::ops::Range;

use super::{Outline, Plan, PlannedLink, PlannedRoom, Routing};
use crate::ids::{RegionId, RoomId};
use crate::route::{Lane, lane_of};
use crate::rules::Rules;
use crate::{Brief, Point, Rect};

#[derive(Clone, Debug)]
pub(crate) struct PlannedRegion {
    pub id: RegionId,
    pub area: Rect,
    /// Whether its corridors wind, as those that lead to it then do.
    pub has_tunnels: bool,
    rooms: Range<usize>,
}

/// The loops that links may close inside one region, which is then named twice, or between two.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LoopQuota {
    pub regions: [RegionId; 2],
    pub loops: usize,
}

impl PlannedRegion {
    pub fn rooms(&self) -> impl Iterator<Item = RoomId> + use<> {
        self.rooms.clone().map(RoomId::new)
    }
}

impl PlannedRoom {
    pub fn moved(self, by: Point) -> Self {
        Self { bounds: self.bounds.moved(by), space: self.space.moved(by), anchor: self.anchor + by, ..self }
    }

    /// For a room whose plan's masks have been appended to so many tiles of another's.
    pub fn with_masks_after(self, tiles: u32) -> Self {
        let Outline::Mask(first) = self.outline else { return self };
        Self { outline: Outline::Mask(tiles + first), ..self }
    }
}

impl Plan {
    /// Adds the plan that a region's planner made for this `area`. The first region's start becomes the level's.
    pub(crate) fn append(&mut self, mut part: Plan, id: RegionId, area: Rect, brief: &Brief<'_>) {
        let (first, corner) = (self.rooms.len(), area.corner());
        for (old, &(mut room)) in part.rooms.iter_enumerated() {
            // The level has no cells, so nothing else would keep a prefab out of the notch of an L.
            if part.grid.is_some() && !room.is_rectangle() {
                room.space = Rect::at(room.anchor, Point::default());
            }
            self.rooms.push(room.moved(corner).with_masks_after(self.masks.len() as u32));
            self.mission.add_room_like(part.mission.room(old), id);
        }
        self.masks.append(&mut part.masks);
        self.mazes.extend(part.mazes.iter().map(|maze| maze.moved(corner)));
        let moved = |link: &PlannedLink| {
            let routing = match link.routing {
                Routing::Along(Lane { facing, at }) => {
                    Routing::Along(Lane { facing, at: at + lane_of(corner, facing) as i16 })
                }
                // A corridor from another region may be in the way.
                Routing::InLine => Routing::Any,
                routing => routing,
            };
            PlannedLink { rooms: link.rooms.map(|room| room + first), routing }
        };
        self.links.extend(part.links.iter().map(moved));
        self.secret_links.extend(part.secret_links.iter().map(moved));
        if first == 0 {
            self.mission.fix_start(part.mission.start);
        }
        self.mission.exit_region = brief.exit_region;
        if brief.exit_region == Some(id) {
            self.mission.exit = part.mission.exit.map(|exit| exit + first);
        }
        let hidden = brief.regions.iter().find(|region| region.id == id).map_or(0, |region| region.counts.hidden);
        let loops = brief.rules.regions[id].recipe.corridors.loops_among(part.rooms.len() - hidden as usize);
        self.loop_quotas.push(LoopQuota { regions: [id; 2], loops });
        let has_tunnels = part.links.iter().any(|link| link.routing == Routing::Winding);
        self.regions.push(PlannedRegion { id, area, has_tunnels, rooms: first..self.rooms.len() });
        self.has_few_loops |= part.has_few_loops;
        self.saves_walks |= part.saves_walks;
        self.steps += part.steps;
    }

    /// The region of a room, where the level has regions.
    #[inline]
    pub(crate) fn region_of(&self, room: RoomId) -> Option<RegionId> {
        self.regions.iter().find(|region| region.rooms.contains(&room.index())).map(|region| region.id)
    }

    /// The width of a passage between these rooms.
    #[inline]
    pub(crate) fn width_between(&self, [a, b]: [RoomId; 2], rules: &Rules) -> i32 {
        rules.of(self.region_of(a)).width.min(rules.of(self.region_of(b)).width)
    }

    /// How many passages to add to the spanning tree.
    #[inline]
    pub(crate) fn loops(&self, brief: &Brief<'_>) -> usize {
        if self.regions.is_empty() {
            brief.loops(self.rooms.len())
        } else {
            self.loop_quotas.iter().map(|quota| quota.loops).sum()
        }
    }
}
