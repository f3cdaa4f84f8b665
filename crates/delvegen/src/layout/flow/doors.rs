//! The sides on which each prefab can have doors. A room of a flow has at most one door a side.

use index_vec::IndexVec;
use smallvec::SmallVec;

use crate::dungeon::CellGrid;
use crate::ids::{PrefabId, StampId};
use crate::plan::{Cells, DoorSide, Space, has_floor_in};
use crate::rooms::{Mark, Stamp, Walls};
use crate::route::lane_of;
use crate::rules::Rules;
use crate::{Direction, Point, Rect};

/// A set of a room's sides.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Sides(u8);

impl Sides {
    pub fn of(side: Direction) -> Self {
        Self(1 << side as u8)
    }

    pub fn with(self, side: Direction) -> Self {
        Self(self.0 | Self::of(side).0)
    }

    pub fn has(self, side: Direction) -> bool {
        self.0 & Self::of(side).0 != 0
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn iter(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(move |&side| self.has(side))
    }

    fn every_set() -> impl Iterator<Item = Self> {
        (0..16).map(Self)
    }
}

/// The sets of sides that a room may have its doors on.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct DoorSets(u16);

impl DoorSets {
    pub const ANY: Self = Self(u16::MAX);
    /// For a room that takes no more doors.
    pub const NONE: Self = Self(0);

    fn those(allows: impl Fn(Sides) -> bool) -> Self {
        Self(Sides::every_set().filter(|&sides| allows(sides)).fold(0, |bits, sides| bits | 1 << sides.0))
    }

    pub fn allow(self, sides: Sides) -> bool {
        self.0 >> sides.0 & 1 == 1
    }

    pub fn most_doors(self) -> u32 {
        Sides::every_set().filter(|&sides| self.allow(sides)).map(Sides::count).max().unwrap_or(0)
    }

    fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// How straight corridors can meet one stamp. Places are relative to the top left of its floor's box.
#[derive(Clone, Copy, Default)]
pub(super) struct StampDoors {
    pub sets: DoorSets,
    /// The box that holds it and the breadth of its corridors.
    pub area: Rect,
    /// For each side, the corridor's lane.
    pub lanes: [i32; 4],
    /// Whether a door is narrower than its corridor.
    pub is_narrow: bool,
}

pub(super) struct PrefabDoors {
    pub stamps: IndexVec<StampId, StampDoors>,
    prefabs: IndexVec<PrefabId, DoorSets>,
    /// For a room with no prefabs of its own, and for the start room.
    pub plain: DoorSets,
    pub start: DoorSets,
}

impl PrefabDoors {
    pub fn new(rules: &Rules, cell_size: Option<Point>) -> Self {
        let doors = |stamp| StampDoors::of(stamp, cell_size, rules);
        let stamps: IndexVec<StampId, StampDoors> = rules.prefabs.stamps.iter().map(doors).collect();
        let sets =
            |prefab| rules.prefabs.orientations(prefab).fold(DoorSets::NONE, |sets, (id, _)| sets.or(stamps[id].sets));
        let prefabs = rules.prefabs.ids().map(sets).collect();
        let mut doors = Self { prefabs, stamps, plain: DoorSets::ANY, start: DoorSets::ANY };
        if rules.only_prefabs && cell_size.is_some() {
            doors.plain = doors.of_any(&rules.pool);
        } else if rules.only_prefabs {
            // Rooms that snap together need not keep to their sides.
            let most = rules.pool.iter().map(|&prefab| rules.prefabs.upright(prefab).most_doors()).max();
            doors.plain = DoorSets::those(|sides| most.is_none_or(|most| sides.count() as usize <= most));
        }
        doors.start = doors.of_any(&rules.start);
        doors
    }

    /// For a room that is drawn from one of `list`, or is plain if that is empty.
    pub fn of_any(&self, list: &[PrefabId]) -> DoorSets {
        list.iter().map(|&prefab| self.prefabs[prefab]).reduce(DoorSets::or).unwrap_or(self.plain)
    }
}

/// Where a stamp's floor must begin to lie in a cell with doors on these sides, and with empty floor at a `start`.
pub(super) fn origin_in_cell(
    stamp: &Stamp,
    (grid, cell): (&CellGrid, Point),
    sides: Sides,
    start: Option<Point>,
    width: i32,
) -> Option<Point> {
    let doors: SmallVec<[DoorSide; 4]> = sides.iter().map(|side| DoorSide::On(grid.lane(cell, side, width))).collect();
    Space { start, ..Cells { grid, cells: &[cell] }.space() }.origin_for(stamp, &doors, width)
}

impl StampDoors {
    pub fn of(stamp: &Stamp, cell_size: Option<Point>, &Rules { width, walls, .. }: &Rules) -> Self {
        let Some(cell_size) = cell_size else { return Self::among_corridors(stamp, width, walls) };
        let grid =
            CellGrid { origin: Point::default(), cell_size, gap: walls.gap, size: Point::new(1, 1), cells: Vec::new() };
        let sets =
            DoorSets::those(|sides| origin_in_cell(stamp, (&grid, Point::default()), sides, None, width).is_some());
        Self { sets, ..Self::default() }
    }

    /// Each side uses the mark nearest its middle from which a corridor can run straight out.
    fn among_corridors(stamp: &Stamp, width: i32, walls: Walls) -> Self {
        let (mut doors, middle) = (Self { area: stamp.footprint, ..Self::default() }, stamp.footprint.centre());
        let doorway = |mark: &Mark| {
            mark.doorway(Point::default(), lane_of(middle, mark.facing) - width / 2, width).through(walls)
        };
        let corridor = |mark: &Mark| {
            let mouth = Rect::at(doorway(mark).mouth(width), Point::new(width, width));
            mouth.union(mouth.moved(mark.facing.step() * stamp.footprint.width.max(stamp.footprint.height)))
        };
        let is_clear = |mark: &&Mark| {
            let jambs = doorway(mark).stretch().grown_by(mark.facing.across() * walls.beside(mark.facing));
            [jambs, corridor(mark).grown_by(walls.gap)].iter().all(|&area| !has_floor_in(stamp, Point::default(), area))
                && !stamp.deep_walls.iter().any(|&wall| walls.with_own(corridor(mark)).contains(wall))
        };
        let corridors = Direction::ALL.map(|side| {
            let marks = stamp.marks.iter().filter(|mark| mark.facing == side).filter(is_clear);
            let mark = marks.min_by_key(|mark| (lane_of(doorway(mark).at - middle, side)).abs())?;
            let lane = doorway(mark).lane(width);
            let breadth = if side.is_horizontal() {
                Rect::new(middle.x, lane, 1, width)
            } else {
                Rect::new(lane, middle.y, width, 1)
            };
            (doors.lanes[side as usize], doors.area) = (lane, doors.area.union(breadth));
            doors.is_narrow |= doorway(mark).width < width;
            Some(corridor(mark))
        });
        let are_apart = |a: Direction, b: Direction| match (corridors[a as usize], corridors[b as usize]) {
            (Some(ours), Some(theirs)) => a == b || !walls.are_too_close(ours, theirs),
            _ => false,
        };
        doors.sets = DoorSets::those(|sides| sides.iter().all(|a| sides.iter().all(|b| are_apart(a, b))));
        doors
    }
}
