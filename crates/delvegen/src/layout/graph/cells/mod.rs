//! Draws a planar graph on the cells of a grid, one room to a screen.
//!
//! Each room is a box of cells. Linked rooms share a wall where they can, and otherwise a corridor runs through free
//! cells. A search places the rooms in `order` (`beam`), and is run again more widely while that might pay. If it finds
//! nothing, the drawing that always exists is taken (`nested`, `compact`). Either is then improved piece by piece.

mod beam;
mod board;
mod compact;
mod drawing;
mod footprint;
mod frame;
mod improve;
mod nested;
mod order;
mod outlook;
mod problem;
mod refusals;
mod search;
mod spots;
mod stamps;
mod tiles;

use index_vec::IndexVec;

use self::footprint::{Footprint, cells_for};
use self::frame::{Frame, cells_on};
use self::problem::Problem;
use crate::ids::{PrefabId, RoomId};
use crate::layout::grid::check_cell_size;
use crate::room_graph::RoomGraph;
use crate::rooms::Walls;
use crate::route::{Floor, FloorTiles};
use crate::rules::{Area, Rules};
use crate::{Brief, Dice, Error, Plan, Point, Rect};

const START: RoomId = RoomId::from_raw_unchecked(0);

/// What a room must be.
#[derive(Clone, Copy)]
pub(super) enum Need {
    /// A box with sides of at least this many tiles.
    Sides(u32),
    /// It must have enough `slots`.
    Prefab(PrefabId),
    /// It must have the cells and the slots of some prefab of the pool, which is chosen later.
    Pool,
}

/// The cells of a recipe, and how its prefabs lie in them.
pub(super) struct Cellular {
    cell_size: Point,
    walls: Walls,
    by_prefab: IndexVec<PrefabId, Vec<Footprint>>,
    /// Those of the pool, if all rooms are prefabs.
    of_pool: Vec<Footprint>,
}

impl Cellular {
    pub fn new([width, height]: [u32; 2], rules: &Rules) -> Result<Self, Error> {
        let cell_size = Point::new(width as i32, height as i32);
        check_cell_size(cell_size, rules.width)?;
        let of_prefab = |prefab| {
            let stamps = rules.prefabs.orientations(prefab);
            stamps.flat_map(|(id, stamp)| stamps::footprints(id, stamp, cell_size, rules)).collect()
        };
        let by_prefab: IndexVec<PrefabId, Vec<Footprint>> = rules.prefabs.ids().map(of_prefab).collect();
        let of_pool = rules.pool.iter().filter(|_| rules.only_prefabs).flat_map(|&prefab| &by_prefab[prefab]);
        Ok(Self { cell_size, walls: rules.walls, of_pool: footprint::distinct(of_pool), by_prefab })
    }

    /// A cell's size with one wall.
    fn pitch(&self) -> Point {
        self.cell_size + self.walls.gap
    }

    /// The most links that a room of this prefab can have: its door marks that line up with door slots all at once.
    pub fn slots(&self, prefab: PrefabId) -> usize {
        self.by_prefab[prefab].iter().map(|footprint| footprint.slots.len()).max().unwrap_or(0)
    }

    fn least_cells(&self, sides: u32) -> Point {
        cells_for(Point::new(1, 1) * sides as i32, self.cell_size, self.walls.gap)
    }

    fn footprints(&self, need: Need, doors: usize, dice: &mut Dice) -> Vec<Footprint> {
        match need {
            Need::Sides(sides) => footprint::plain(self.least_cells(sides), doors),
            Need::Pool => {
                let mut footprints = self.of_pool.clone();
                footprints.retain(|footprint| footprint.slots.len() >= doors);
                dice.shuffle(&mut footprints);
                footprint::priced(footprints)
            }
            Need::Prefab(prefab) => {
                let able = self.by_prefab[prefab].iter().filter(|footprint| footprint.slots.len() >= doors);
                let mut footprints: Vec<Footprint> = able.cloned().collect();
                dice.shuffle(&mut footprints);
                footprints
            }
        }
    }

    /// The rooms and links of a planar graph, which may be in several pieces, or none if they do not fit the `area`.
    /// Room 0 is the start. The plan's mission is left to the caller.
    pub fn plan(
        &self,
        graph: &RoomGraph,
        needs: &IndexVec<RoomId, Need>,
        area: Area,
        brief: &Brief<'_>,
        dice: &mut Dice,
    ) -> Option<Plan> {
        let footprints = graph.rooms().map(|room| self.footprints(needs[room], graph.links(room).len(), dice));
        let mut problem = Problem { graph, footprints: footprints.collect() };
        if problem.footprints.iter().any(Vec::is_empty) {
            return None;
        }
        let (pitch, ample) = (self.pitch(), 2 * graph.room_count().isqrt() as i32 + 6);
        let mut maps = vec![area.preferred(pitch * ample, 3 * pitch.x.max(pitch.y), brief.caution), area.limit()];
        maps.dedup();
        let mut steps = 0;
        let (drawing, frame) = maps.into_iter().find_map(|map| {
            let frame = match area.start {
                Some(start) => self.pin_start(&mut problem, needs[START], map, start, ample, brief, dice)?,
                None => Frame::Floating(cells_on(map, pitch, self.walls)),
            };
            let found = problem.search(frame, &mut steps, dice);
            let is_last = map == area.limit();
            Some((found.or_else(|| is_last.then(|| problem.nest(frame, &mut steps, dice))?)?, frame))
        })?;
        Some(Plan { steps, ..self.to_plan(&problem, drawing, frame, area, brief.rules) })
    }

    /// Settles the start room's footprint, so that it covers `start` and has enough slots that face into the map.
    #[expect(clippy::too_many_arguments)]
    fn pin_start(
        &self,
        problem: &mut Problem<'_>,
        need: Need,
        map: Point,
        start: Point,
        ample: i32,
        brief: &Brief<'_>,
        dice: &mut Dice,
    ) -> Option<Frame> {
        let (doors, pitch) = (problem.graph.links(START).len(), self.pitch());
        // In a corner of the map, two walls must hold all the doors. Near one, a try that failed may have needed that too.
        let counts = if brief.caution.shrink() > 0.0 { [2 * doors, doors] } else { [doors, 2 * doors] };
        let footprints = counts.map(|count| self.footprints(need, count, dice)).concat();
        let (footprint, frame) = footprints.into_iter().find_map(|footprint| {
            let floor = match footprint.stamp.map(|(id, origin)| (brief.rules.stamp(id), origin)) {
                Some((stamp, origin)) => {
                    Floor { bounds: Rect::at(origin, stamp.size), tiles: FloorTiles::Stamp(stamp) }
                }
                None => {
                    let bounds = Rect::at(
                        Point::default(),
                        Point::new(footprint.size.x * pitch.x, footprint.size.y * pitch.y) - self.walls.gap,
                    );
                    Floor { bounds, tiles: FloorTiles::Rectangle }
                }
            };
            let frame = Frame::pinned(map, pitch, self.walls, start, &floor, footprint.size, ample)?;
            let usable = footprint.slots.iter().filter(|slot| frame.holds(drawing::single(slot.beyond)));
            (usable.count() >= doors).then_some((footprint, frame))
        })?;
        problem.footprints[START] = vec![Footprint { cost: 0, ..footprint }];
        Some(frame)
    }
}
