//! A new mission for each seed, grown from patterns that nest in each other.
//!
//! `pattern` checks the patterns and finds their shapes, once. For a seed, `growth` lays them on a lattice of cells, and
//! `draw` turns the cells into rooms.

mod doors;
mod draw;
mod frame;
mod growth;
mod lattice;
mod pattern;
mod settings;
mod stock;
mod unused;

use index_vec::IndexVec;

use self::doors::{DoorSets, PrefabDoors};
use self::frame::Floors;
use self::pattern::Patterns;
pub(super) use self::settings::resolve;
use self::stock::Sorts;
use crate::dungeon::Name;
use crate::ids::RoleId;
use crate::rooms::Walls;
use crate::{Brief, Dice, Error, Plan, Planner};

struct FlowPlanner {
    floors: Floors,
    walls: Walls,
    patterns: Patterns,
    nesting: f64,
    doors: PrefabDoors,
    /// The doors that each special room's prefabs allow.
    role_doors: IndexVec<RoleId, DoorSets>,
    /// The role of a room that is only worth a detour.
    reward: Option<Name>,
    /// The sorts of lock that some pattern can take.
    wanted_sorts: Sorts,
    /// The kept keys that a special room or a pattern names, which no other pattern may hold.
    reserved_keys: Vec<Name>,
    /// The key of the `farthest` room's lock, if the last pattern may hold it.
    finale_key: Option<Name>,
}

impl Planner for FlowPlanner {
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        let most = brief.recipe().rooms.count.map_or(1, |count| count.high);
        let count = brief.shown.unwrap_or(1).max(settings::fewest_rooms(brief.counts).min(most));
        let crowded = || self.crowded(brief.recipe(), brief.rules, count);
        let frame = self.frame(brief, count, dice).ok_or_else(crowded)?;
        let grown = growth::grow(self, brief, count, (frame.grid.size, frame.start), dice).ok_or_else(crowded)?;
        match &self.floors {
            Floors::Cells(_) => draw::on_cells(self, grown, &frame.grid, brief, dice),
            Floors::Snapped(sizes, kit) => draw::snapped(kit, grown, sizes, brief, dice),
            Floors::Sized(sizes) => {
                draw::with_corridors(self, grown, (sizes, frame.step), brief, dice)?.ok_or_else(crowded)
            }
        }
    }
}
