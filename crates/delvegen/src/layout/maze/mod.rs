//! Rooms set in winding corridors.
//!
//! The map is shared out among the rooms by the bsp layout, so counts, prefabs and the start work as they do there.
//! Each room is then moved onto the lattice of the maze, so that one wall parts it from the corridors around it. The
//! plan has only rooms and links, and the winding is made while it is carved (`route/maze.rs`).

mod align;

use super::bsp::BspPlanner;
use super::{Defaults, Resolved};
use crate::plan::{Outliner, PlannedRoom, RecipeShapes, Routing};
use crate::recipe::{Bsp, Maze, Rooms, Span, limits};
use crate::rooms::RoomSizes;
use crate::route::{Lattice, MazeArea};
use crate::rules::Rules;
use crate::{Brief, Dice, Error, Plan, Planner, Recipe};

/// Rooms are at most this much longer than the shortest that is usual, so that most of the map is left to the maze.
const USUAL_SPREAD: u32 = 8;

struct MazePlanner {
    parts: BspPlanner,
    /// None where all rooms are prefabs.
    sizes: Option<RoomSizes>,
    settings: Maze,
}

/// Moves prefabs onto the lattice, and gives the other rooms their shapes.
struct MazeOutliner;

pub(super) fn resolve(recipe: &Recipe, settings: &Maze, rules: &Rules) -> Result<Resolved, Error> {
    let Recipe { width, height, start, grow, .. } = *recipe;
    let partition = |size: Option<Span<u32>>| {
        let rooms = Rooms { size, ..recipe.rooms.clone() };
        let as_bsp = Recipe { rooms, width, height, start, grow, ..Recipe::default() };
        BspPlanner::new(&as_bsp, &Bsp::default(), rules).map_err(in_maze_terms)
    };
    let (mut parts, mut defaults) = partition(recipe.rooms.size)?;
    if let (None, Some(size), Some(aspect)) = (recipe.rooms.size, defaults.size, defaults.aspect) {
        let for_aspect = libm::ceil(aspect.low * f64::from(size.low + 1)) as u32;
        let longest = (size.low + USUAL_SPREAD).max(for_aspect).min(*limits::ROOM_SIDE.end());
        (parts, defaults) = partition(Some(Span::new(size.low, longest)))?;
    }
    // No room of a maze is narrower than its cells, so these sizes need not allow for a door.
    let sizes = defaults.size.zip(defaults.aspect).map(|(size, aspect)| RoomSizes::new(size, aspect, 1)).transpose()?;
    let planner = MazePlanner { parts, sizes, settings: settings.clone() };
    let resolved = Resolved::new(planner, rules, Defaults { layout: None, ..defaults });
    let has_outlines = resolved.outliner.is_some() || rules.prefabs.len() > 0;
    Ok(Resolved { outliner: has_outlines.then(|| Box::new(MazeOutliner) as _), ..resolved })
}

/// A maze has no keys for the size of a part, which follows from the rooms.
fn in_maze_terms(error: Error) -> Error {
    if !error.keys().iter().any(|key| key == "layout.leaf_size") {
        return error;
    }
    let keys = error.keys().iter().map(|key| key.replace("layout.leaf_size", "rooms.count"));
    Error::no_fit(keys, error.reason()).with_help("set rooms.count, so that each room has more of the map")
}

impl Planner for MazePlanner {
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        let mut plan = self.parts.plan(brief, dice)?;
        let Maze { windiness, dead_ends } = self.settings;
        let area = brief.area.inside(plan.size);
        let lattice = Lattice::new(area, brief.rules.width, brief.rules.walls);
        plan.mazes.push(MazeArea { area, lattice, windiness, dead_ends });
        // Rooms in rows and columns are sure to be joined only if they stay there.
        if brief.caution.aligns_rooms() {
            return Ok(plan);
        }
        for room in &mut plan.rooms {
            let bounds = self.sizes.as_ref().and_then(|sizes| align::room(room, lattice, sizes, brief.start()));
            *room = PlannedRoom::new(bounds.unwrap_or(room.bounds), room.space);
        }
        plan.links.iter_mut().for_each(|link| link.routing = Routing::Maze);
        Ok(plan)
    }
}

impl Outliner for MazeOutliner {
    fn outline(&self, plan: &mut Plan, brief: &Brief<'_>, dice: &mut Dice) {
        for maze in &plan.mazes {
            // A prefab around a given start cannot move.
            let may_move = |room: &&mut PlannedRoom| {
                maze.area.encloses(room.space) && brief.start().is_none_or(|start| !room.space.contains(start))
            };
            for room in plan.rooms.iter_mut().filter(may_move) {
                let Some(id) = room.stamp() else { continue };
                let stamp = brief.rules.stamp(id);
                room.set_stamp(id, stamp, align::prefab(room, stamp, maze.lattice));
            }
        }
        RecipeShapes.outline(plan, brief, dice);
    }
}
