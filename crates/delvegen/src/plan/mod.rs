//! What a layout decides: where the rooms are, which of them may be joined, and any part of the mission that it fixes.

mod box_index;
mod choice;
mod custom;
mod fit;
mod regions;
mod slots;
mod wording;

use index_vec::IndexVec;

pub(crate) use self::box_index::BoxIndex;
pub(crate) use self::choice::{APART, Chooser, Chosen, Doors, PlannedDoors, Setting, is_plain_gate};
pub use self::custom::{Corridor, Link};
pub(crate) use self::custom::{CustomPlanner, Request};
pub(crate) use self::fit::{Cells, DoorSide, Space, has_floor_in};
pub(crate) use self::regions::{LoopQuota, PlannedRegion};
pub(crate) use self::slots::{Slots, slot};
pub(crate) use self::wording::{door_count, doors_on};
use crate::dungeon::{CellGrid, Glossary};
use crate::ids::{LinkId, RoomId, StampId};
use crate::mission::Mission;
use crate::rooms::{Prefabs, Stamp};
use crate::route::{Floor, FloorTiles, Lane, MazeArea, Route};
use crate::{Brief, Dice, Error, Point, Rect};

/// A layout: it decides where rooms lie and which may be joined. The built-in layouts are
/// planners, and [`Generator::with_planner`](crate::Generator::with_planner) takes your own.
pub trait Planner: Send + Sync {
    /// Makes a plan that fills the brief's area and meets its counts, taking all chance from `dice`.
    ///
    /// The generator asks again, with other dice, when it cannot finish a plan or gets an error
    /// of kind [`NoFit`](crate::ErrorKind::NoFit).
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error>;
}

/// Gives the rooms whose outline is still open their floors, once the prefabs have taken their places.
/// It runs again whenever rooms are made plain for the corridors' sake.
pub(crate) trait Outliner: Send + Sync {
    fn outline(&self, plan: &mut Plan, brief: &Brief<'_>, dice: &mut Dice);
}

/// Rooms, and the pairs of them that may get a passage. A [`Planner`] makes one, and the
/// generator does whatever it leaves open: roles, prefabs, shapes, corridors, locks and furnishing.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub(crate) size: Point,
    pub(crate) rooms: IndexVec<RoomId, PlannedRoom>,
    /// The mission's own links first. The others are only offered, each pair once, the most wanted first.
    pub(crate) links: IndexVec<LinkId, PlannedLink>,
    /// More ways into hidden rooms, each of which is dug unless a lock parts its rooms.
    pub(crate) secret_links: Vec<PlannedLink>,
    /// Whether the links leave space for loops only by luck, so that another try is not worth making for them.
    pub(crate) has_few_loops: bool,
    /// Whether the links that close the longest loops are dug first, and their order only breaks ties.
    pub(crate) saves_walks: bool,
    /// Whether the pool's prefabs are still to be dealt, although the planner has placed all the special rooms.
    pub(crate) awaits_pool: bool,
    /// Whether each link is in the spanning tree that prefabs were chosen for, if that must be kept. Otherwise it is empty.
    pub(crate) tree: IndexVec<LinkId, bool>,
    pub(crate) mission: Mission,
    /// The floors of all rooms with an [`Outline::Mask`].
    pub(crate) masks: Vec<u8>,
    /// The routes of all links with a [`Routing::Drawn`].
    pub(crate) routes: IndexVec<LinkId, Route>,
    /// The courses of all links with a [`Routing::Bent`].
    pub(crate) bent_lanes: Vec<BentLane>,
    /// The areas whose corridors become a maze, once all links are dug.
    pub(crate) mazes: Vec<MazeArea>,
    /// For each link, if any door mark is typed.
    pub(crate) doors: IndexVec<LinkId, PlannedDoors>,
    /// The cells that the rooms fill, if they do.
    pub(crate) grid: Option<CellGrid>,
    /// In the order that they are walked. Each has a stretch of the rooms.
    pub(crate) regions: Vec<PlannedRegion>,
    pub(crate) loop_quotas: Vec<LoopQuota>,
    /// The work that the planner did, if that was far more than the rooms and tiles suggest.
    pub(crate) steps: u64,
    /// What a planner from outside the crate has asked for, until that is checked.
    pub(crate) requests: Vec<Request>,
    /// The generator's glossary with such a planner's names added.
    pub(crate) glossary: Option<std::sync::Arc<Glossary>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlannedRoom {
    pub bounds: Rect,
    /// Where a prefab may lie instead. Other rooms keep the least wall away from it.
    pub space: Rect,
    pub anchor: Point,
    pub outline: Outline,
    /// Whether its floor is eroded and not built, unless a prefab takes its place.
    pub is_cavern: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outline {
    /// A rectangle, unless an [`Outliner`] makes it something else.
    Open,
    Rectangle,
    /// Where its floor starts in the plan's masks.
    Mask(u32),
    Stamp(StampId),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PlannedLink {
    pub rooms: [RoomId; 2],
    pub routing: Routing,
}

/// How a link may be routed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Routing {
    /// By a simple corridor, or by a search once the links that have simple corridors are used up.
    Any,
    /// The same, but the rooms are in line with nothing between them. While the map has only plain rooms and straight
    /// corridors, a straight one here needs no look at the tiles.
    InLine,
    /// By a search at once if need be, as this link matters to the layout's look.
    Preferred,
    Winding,
    /// Along the lines of the maze that its first room lies in.
    Maze,
    /// Straight along this lane, or not at all.
    Along(Lane),
    /// Along the plan's bent lane of this number, or not at all.
    Bent(u16),
    /// The planner has routed it.
    Drawn,
}

/// A corridor's course, whatever the floors at its ends turn out to be.
#[derive(Clone, Debug)]
pub(crate) struct BentLane {
    /// Out of each room.
    pub lanes: [Lane; 2],
    /// The top left tile of each bend.
    pub corners: Vec<Point>,
}

impl PlannedRoom {
    #[inline]
    pub fn new(bounds: Rect, space: Rect) -> Self {
        Self { bounds, space, anchor: bounds.centre(), outline: Outline::Open, is_cavern: false }
    }

    #[inline]
    pub fn is_rectangle(&self) -> bool {
        matches!(self.outline, Outline::Open | Outline::Rectangle)
    }

    pub fn stamp(&self) -> Option<StampId> {
        if let Outline::Stamp(stamp) = self.outline { Some(stamp) } else { None }
    }

    /// Becomes the stamp with this id, its floor's box beginning at `origin`.
    pub fn set_stamp(&mut self, id: StampId, stamp: &Stamp, origin: Point) {
        self.bounds = Rect::at(origin, stamp.size);
        self.anchor = origin + stamp.free[0];
        self.outline = Outline::Stamp(id);
    }
}

impl Plan {
    #[inline]
    pub(crate) fn push_room(&mut self, room: PlannedRoom) -> RoomId {
        self.rooms.push(room);
        self.mission.add_room()
    }

    /// Keeps a floor, given row by row with 1 for floor, and gives the outline of a room that has it.
    pub(crate) fn add_mask(&mut self, tiles: impl IntoIterator<Item = u8>) -> Outline {
        let first = self.masks.len() as u32;
        self.masks.extend(tiles);
        Outline::Mask(first)
    }

    #[inline]
    pub(crate) fn floor<'a>(&'a self, room: RoomId, prefabs: &'a Prefabs) -> Floor<'a> {
        let PlannedRoom { bounds, outline, .. } = self.rooms[room];
        let tiles = match outline {
            Outline::Open | Outline::Rectangle => FloorTiles::Rectangle,
            Outline::Mask(first) => {
                FloorTiles::Mask(&self.masks[first as usize..][..(bounds.width * bounds.height) as usize])
            }
            Outline::Stamp(stamp) => FloorTiles::Stamp(&prefabs.stamps[stamp]),
        };
        Floor { bounds, tiles }
    }

    /// Where a prefab may lie in a room.
    pub(crate) fn space(&self, room: RoomId) -> Space<'_> {
        let PlannedRoom { bounds, space, .. } = self.rooms[room];
        let cells = self.grid.as_ref().map(|grid| Cells { grid, cells: &grid.cells[room.index()] });
        let middle = if cells.is_some() { space.centre() } else { bounds.centre() };
        Space { area: space, middle, cells, start: None }
    }

    /// The same on a level that may have a given `start`.
    pub(crate) fn space_at(&self, room: RoomId, start: Option<Point>) -> Space<'_> {
        Space { start: start.filter(|_| room == self.mission.start), ..self.space(room) }
    }
}

/// Outlines rooms by `rooms.shapes` and `rooms.roughness`.
pub(crate) struct RecipeShapes;

impl Outliner for RecipeShapes {
    fn outline(&self, plan: &mut Plan, brief: &Brief<'_>, dice: &mut Dice) {
        let Some(shaper) = &brief.rules.shaper else { return };
        let is_open = |room: &PlannedRoom| room.outline == Outline::Open;
        let chance = shaper.chance_among(plan.rooms.iter().filter(|room| is_open(room)).map(|room| room.bounds.size()));
        for room in plan.rooms.iter_mut().filter(|room| is_open(room)) {
            // A shape might cut away the tile of a given start.
            let has_start = brief.start().is_some_and(|start| room.bounds.contains(start));
            let first = plan.masks.len() as u32;
            let is_shaped = !has_start && shaper.draw(room.bounds.size(), chance, &mut plan.masks, dice);
            room.outline = if is_shaped { Outline::Mask(first) } else { Outline::Rectangle };
        }
    }
}
