//! Gives every room of a planar graph a place, and every link a corridor.
//!
//! A drawing is grown room by room, which looks best but can get stuck. Beneath that lies one that
//! is nested by a fixed rule, which cannot. Either is then refined.

mod compact;
mod corridor;
mod faces;
mod grow;
mod join;
mod nested;
mod place;
mod ports;
mod refine;
mod repulsion;
mod schedule;
mod shifts;
mod sketch;

use std::borrow::Cow;

use index_vec::IndexVec;

use self::compact::compact;
pub(super) use self::corridor::Corridor;
use super::bounds::Bounds;
use super::planar::embed;
use super::variant::{Kind, Variant};
use crate::ids::{LinkId, RoomId};
use crate::layout::graph::named::START;
use crate::room_graph::RoomGraph;
use crate::rooms::Mark;
use crate::rooms::Walls;
use crate::route::{Doorway, Floor, TILE, usual_gap};
use crate::rules::Rules;
use crate::{Dice, Point, Rect};

/// The work allowed for each room: in all tries at growing, and in refining.
const GROW_STEPS: u64 = 3_000;
const REFINE_STEPS: u64 = 8_000;
/// What corridors cost each in a drawing that is kept at once, and in one that is kept unless a rival soon beats it.
const GOOD_COST: i32 = 5 * TILE / 4;
const FAIR_COST: i32 = 6 * TILE;
const RIVALS: u32 = 3;
const RIVAL_STEPS: u64 = 20_000;
/// Nested drawings are compared until there are this many, or they have had this many rooms in all.
const NESTINGS: usize = 6;
const NESTED_ROOMS: usize = 3_000;
/// A drawing with more rooms must mind more that its branches have space than that it is compact.
const FEW_ROOMS: usize = 45;

/// What is to be drawn.
pub(super) struct Problem<'a> {
    pub graph: RoomGraph,
    /// The floors that each room may have.
    pub variants: IndexVec<RoomId, Vec<Cow<'a, Variant>>>,
    pub rules: &'a Rules,
    /// Of corridors.
    pub width: i32,
    pub walls: Walls,
    pub bounds: Bounds,
    /// How short of space the map is, from 0 to 1.
    pub shrink: f64,
    /// A mark of the type that each end of a link must have. It is empty if no mark is typed.
    pub marks: IndexVec<LinkId, [Option<Mark>; 2]>,
    /// About how far apart the middles of two neighbours are.
    pitch: i32,
}

/// Which of its variants a room has, and where its floor's box begins.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Placement {
    variant: usize,
    pub corner: Point,
}

/// A finished drawing, anywhere in the plane.
pub(super) struct Arrangement {
    pub placements: IndexVec<RoomId, Placement>,
    pub corridors: IndexVec<LinkId, Corridor>,
}

/// Why there is no drawing.
pub(super) enum Failure {
    /// The best one is too large for the map, or lies wrongly around the start.
    Bounds,
    /// Corridors could not be led to enough of the door marks of this room's prefab.
    Marks(RoomId),
}

impl<'a> Problem<'a> {
    pub fn new(
        graph: RoomGraph,
        variants: IndexVec<RoomId, Vec<Cow<'a, Variant>>>,
        rules: &'a Rules,
        bounds: Bounds,
        shrink: f64,
    ) -> Self {
        let (width, walls) = (rules.width, rules.walls);
        let sides: i32 = variants.iter().map(|variants| variants[0].size.x + variants[0].size.y).sum();
        let pitch = sides / (2 * variants.len() as i32) + usual_gap(width) + 2 * walls.most() - 1;
        Self { graph, variants, rules, width, walls, bounds, shrink, marks: IndexVec::new(), pitch }
    }

    /// Whether a port of one of a room's variants is in a mark of the type that `link` must have there.
    #[inline]
    fn suits(&self, room: RoomId, link: LinkId, variant: &Variant, port: usize) -> bool {
        let wanted = self.marks.get(link).and_then(|marks| marks[self.graph.end(link, room)]);
        let (Some(wanted), &Kind::Stamp(stamp)) = (wanted, &variant.kind) else { return true };
        let Doorway { at, facing, .. } = variant.ports[port].doorway;
        self.rules.stamp(stamp).mark_at(at, facing).is_some_and(|mark| mark.is_like(&wanted))
    }

    /// The best drawing found, in its place on the map, and the map's size. `steps` counts the work, from 0.
    pub fn draw(&self, steps: &mut u64, dice: &mut Dice) -> Result<(Arrangement, Point), Failure> {
        let rooms = self.graph.room_count() as u64 + 8;
        let (mut failures, mut grown) = (0, 0);
        let mut best: Option<Arrangement> = None;
        // The trunk of a large tree cannot be short.
        let fair = FAIR_COST + rooms as i32 / 24;
        while grown < RIVALS && *steps <= GROW_STEPS * rooms {
            let is_good =
                |best: &Arrangement| best.is_within(GOOD_COST) || (*steps > RIVAL_STEPS && best.is_within(fair));
            if best.as_ref().is_some_and(|best| is_good(best) && self.excess(best) <= self.pitch) {
                break;
            }
            let spread = if self.shrink > 0.0 { 0 } else { (2 * failures).min(8) };
            match grow::grow(self, spread, steps, dice) {
                Some(arrangement) => {
                    let arrangement = refine::refine(self, arrangement, REFINE_STEPS * rooms, steps, dice);
                    (best, grown) = (Some(self.better(best, arrangement)), grown + 1);
                }
                None => failures += 1,
            }
        }
        let arrangement = match best {
            Some(arrangement) if arrangement.is_within(fair) => arrangement,
            best => match self.nested(steps, dice) {
                Ok(arrangement) => {
                    self.better(best, refine::refine(self, arrangement, REFINE_STEPS * rooms, steps, dice))
                }
                Err(failure) => best.ok_or(failure)?,
            },
        };
        let (shift, size) = self
            .bounds
            .place(arrangement.extent(self), &self.start_room(arrangement.placements[START]))
            .ok_or(Failure::Bounds)?;
        Ok((arrangement.moved(shift), size))
    }

    /// The best of a few nested drawings.
    fn nested(&self, steps: &mut u64, dice: &mut Dice) -> Result<Arrangement, Failure> {
        let (mut best, mut left) = (None, (NESTED_ROOMS / self.graph.room_count()).clamp(1, NESTINGS));
        loop {
            let arrangement = nested::draw_nested(self, &self.embedding(dice), dice).map_err(Failure::Marks)?;
            let arrangement = self.better(best, compact(self, &compact(self, &arrangement, false, steps), true, steps));
            left -= 1;
            if left == 0 {
                return Ok(arrangement);
            }
            best = Some(arrangement);
        }
    }

    fn excess(&self, arrangement: &Arrangement) -> i32 {
        self.bounds.excess(self.fence(arrangement.placements[START]), arrangement.extent(self))
    }

    fn is_large(&self) -> bool {
        self.graph.room_count() > FEW_ROOMS
    }

    /// The drawing that more nearly fits the map wins. Then its corridors and its size count.
    fn better(&self, old: Option<Arrangement>, new: Arrangement) -> Arrangement {
        let blemish = |arrangement: &Arrangement| {
            let extent = arrangement.extent(self);
            let size = extent.size();
            // A tile of the map's edge counts a little less than one of corridor, and a tall map a little more.
            let edges = 3 * (size.x + size.y) + (3 * size.x / 4).max(size.y);
            (
                self.bounds.overflow(extent, &self.start_room(arrangement.placements[START])),
                arrangement.cost().saturating_add(edges + 2 * TILE * self.excess(arrangement)),
            )
        };
        old.filter(|old| blemish(old) <= blemish(&new)).unwrap_or(new)
    }

    fn start_room(&self, placement: Placement) -> Floor<'_> {
        self.variant(START, placement).floor(placement.corner, &self.rules.prefabs)
    }

    /// One of the planar orders of each room's links.
    fn embedding(&self, dice: &mut Dice) -> RoomGraph {
        let mut graph = self.graph.clone();
        graph.rooms().for_each(|room| dice.shuffle(graph.links_mut(room)));
        let mut graph = embed(&graph).expect("the graph is planar, and hidden rooms are only hung from it");
        if dice.chance(0.5) {
            graph.rooms().for_each(|room| graph.links_mut(room).reverse());
        }
        graph
    }

    pub fn variant(&self, room: RoomId, placement: Placement) -> &Variant {
        &self.variants[room][placement.variant]
    }

    fn footprint(&self, room: RoomId, placement: Placement) -> Rect {
        self.variant(room, placement).footprint.moved(placement.corner)
    }

    fn doorway(&self, room: RoomId, placement: Placement, port: usize) -> Doorway {
        self.variant(room, placement).doorway(port, placement.corner)
    }

    /// Where the inside of the map lies if the start is pinned, and its room has this placement.
    fn fence(&self, placement: Placement) -> Option<Rect> {
        self.bounds.start?;
        // A room with many links needs its walls toward the map's edges too, with space for a corridor along them.
        let margin = if self.graph.links(START).len() > 4 { 2 * (self.width + self.walls.most()) } else { 0 };
        self.bounds.fence(self.footprint(START, placement), &self.start_room(placement), margin)
    }
}

impl Arrangement {
    fn extent(&self, problem: &Problem<'_>) -> Rect {
        let rooms = self.placements.iter_enumerated().map(|(room, &placement)| problem.footprint(room, placement));
        rooms
            .chain(self.corridors.iter().map(|corridor| corridor.route.bounds()))
            .reduce(Rect::union)
            .unwrap_or_default()
    }

    fn cost(&self) -> i32 {
        self.corridors.iter().fold(0, |sum, corridor| sum.saturating_add(corridor.cost))
    }

    fn is_within(&self, cost_each: i32) -> bool {
        self.cost() <= cost_each * self.corridors.len() as i32
    }

    fn moved(&self, by: Point) -> Self {
        let mut corridors = self.corridors.clone();
        for route in corridors.iter_mut().map(|corridor| &mut corridor.route) {
            route.doors.iter_mut().for_each(|door| door.at = door.at + by);
            route.legs.iter_mut().for_each(|leg| *leg = leg.moved(by));
        }
        Self {
            placements: self
                .placements
                .iter()
                .map(|placement| Placement { corner: placement.corner + by, ..*placement })
                .collect(),
            corridors,
        }
    }
}

/// The length of a step, as the crow flies.
fn norm(step: Point) -> f32 {
    let (x, y) = (step.x as f32, step.y as f32);
    libm::sqrtf(x * x + y * y)
}
