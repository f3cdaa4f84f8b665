//! Turns a grown mission into tiles: one room to a screen, or rooms of their own sizes with corridors between.

mod cells;
mod compact;
mod corridors;
mod prefabs;
mod snapped;

use index_vec::IndexVec;

pub(super) use self::cells::draw as on_cells;
pub(super) use self::corridors::{SHRINK_STEPS, draw as with_corridors};
pub(super) use self::snapped::draw as snapped;
use super::growth::Grown;
use crate::ids::LinkId;
use crate::plan::{PlannedLink, Routing};
use crate::route::Lane;
use crate::{Brief, Plan, Rect};

/// An empty plan of the given size, or else one that just holds `used`.
fn plan_around(brief: &Brief<'_>, used: Rect) -> Plan {
    let map = brief.area.size_around(used);
    Plan::new(map.x, map.y)
}

/// Each of the mission's links, routed straight along its lane.
fn links(grown: &Grown<'_>, lane: impl Fn(LinkId) -> Lane) -> IndexVec<LinkId, PlannedLink> {
    let link = |(id, &rooms)| PlannedLink { rooms, routing: Routing::Along(lane(id)) };
    grown.mission.links.iter_enumerated().map(link).collect()
}
