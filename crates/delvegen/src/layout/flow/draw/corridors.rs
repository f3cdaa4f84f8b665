//! Rooms of their own sizes and shapes, with a straight corridor or a shared door for each link.
//!
//! Each room's floor and the places of its doors are chosen first. The rooms are then pushed together with their doors in
//! line, so the lattice shows only in which room is beside which.

use index_vec::IndexVec;

use super::compact::{Piece, compact};
use super::{links, plan_around, prefabs};
use crate::ids::{LinkId, RoomId, StampId};
use crate::layout::flow::FlowPlanner;
use crate::layout::flow::growth::{Grown, START};
use crate::plan::{Chosen, Outline, PlannedRoom};
use crate::rooms::{Mark, RoomSizes};
use crate::route::{Lane, lane_of};
use crate::{Brief, Dice, Direction, Error, Plan, Point, Rect};

/// A level that outgrows its map is drawn again with smaller rooms, and after this many steps with the smallest.
pub(in crate::layout::flow) const SHRINK_STEPS: u32 = 4;
/// How often two linked rooms share a wall, and the tiles between the others. Two would be doors back to back.
const SHARED_WALL_CHANCE: f64 = 0.35;
const GAPS: (i32, i32) = (3, 5);
/// A corridor needs this gap to widen beyond a prefab's narrow door.
const WIDENING_GAP: i32 = 4;
/// How often a door is in the middle of its wall.
const CENTRED_CHANCE: f64 = 0.3;
/// From this intensity on, a room is an arena.
const ARENA: u8 = 75;

/// One drawing, at one size.
struct Drawer<'a> {
    planner: &'a FlowPlanner,
    grown: &'a Grown<'a>,
    brief: &'a Brief<'a>,
    sizes: &'a RoomSizes,
    /// From 0 to 1.
    shrink: f64,
    dice: &'a mut Dice,
}

/// Begins with this `step` of shrinking. Gives none if even the smallest rooms outgrow the map.
pub(in crate::layout::flow) fn draw(
    planner: &FlowPlanner,
    grown: Grown<'_>,
    (sizes, step): (&RoomSizes, u32),
    brief: &Brief<'_>,
    dice: &mut Dice,
) -> Result<Option<Plan>, Error> {
    for shrink in (step..=SHRINK_STEPS).map(|step| f64::from(step) / f64::from(SHRINK_STEPS)) {
        let chosen = prefabs::choose(planner, &grown, None, brief, shrink, dice)?;
        if let Some(plan) = (Drawer { planner, grown: &grown, brief, sizes, shrink, dice }).draw(chosen) {
            return Ok(Some(Plan { mission: grown.mission, ..plan }));
        }
    }
    Ok(None)
}

/// The sizes that a room's role or its pattern gives it.
pub(super) fn own_sizes<'a>(grown: &Grown<'a>, id: RoomId, brief: &Brief<'a>) -> Option<&'a RoomSizes> {
    let of_role = grown.mission.room(id).special.and_then(|special| brief.role(special).sizes.as_ref());
    of_role.or_else(|| grown.rooms[id].part?.sizes.as_ref())
}

/// Where between the least size and the greatest a room's sides lie, by its part in the mission.
pub(super) fn scale(grown: &Grown<'_>, id: RoomId) -> (f64, f64) {
    let (room, mission) = (&grown.rooms[id], &grown.mission);
    let is_arena = mission.room(id).intensity.is_some_and(|intensity| intensity >= ARENA);
    match room.doors.count() {
        _ if mission.exit == Some(id) => (0.7, 1.0),
        _ if is_arena || prefabs::has_crossing(grown, id) => (0.55, 1.0),
        4 => (0.55, 1.0),
        3 => (0.3, 0.75),
        _ if id == START || mission.place(id).is_some() => (0.15, 0.6),
        2 if room.part.is_some_and(|part| !part.is_run) => (0.15, 0.6),
        _ => (0.0, 0.35),
    }
}

impl Drawer<'_> {
    fn draw(mut self, Chosen { lies, doors }: Chosen) -> Option<Plan> {
        let (grown, rules) = (self.grown, self.brief.rules);
        let mut stamps: IndexVec<RoomId, _> = lies.into_iter().map(|lie| lie.map(|(stamp, _)| stamp)).collect();
        stamps.resize(grown.rooms.len(), None);
        let area = |stamp: StampId| self.planner.doors.stamps[stamp].area;
        let sizes: IndexVec<RoomId, Point> = stamps
            .iter_enumerated()
            .map(|(room, stamp)| stamp.map_or_else(|| self.size(room), |stamp| area(stamp).size()))
            .collect();
        let mut masks = Vec::new();
        let outlines = self.outlines(&sizes, &stamps, &mut masks);
        let pieces: IndexVec<RoomId, Piece> =
            grown.rooms.indices().map(|room| self.piece(room, sizes[room], outlines[room], &masks)).collect();
        let gaps: IndexVec<LinkId, i32> = grown
            .mission
            .links
            .iter()
            .zip(&grown.sides)
            .map(|(rooms, &side)| self.gap(rooms.map(|room| stamps[room]), side))
            .collect();

        let mut boxes = compact(grown, &pieces, &gaps, rules, self.shrink == 1.0);
        let used = boxes.iter().copied().reduce(Rect::union)?;
        // A given start must be on empty floor of the start room's prefab.
        let shift = match stamps[START].filter(|_| self.brief.start().is_some()) {
            Some(id) => {
                let tiles = rules.stamp(id).free.iter().map(|&free| boxes[START].corner() - area(id).corner() + free);
                tiles.map(|tile| Rect::at(tile, Point::new(1, 1))).find_map(|tile| self.shift(used, tile))?
            }
            None => self.shift(used, boxes[START])?,
        };
        boxes.iter_mut().for_each(|area| *area = area.moved(shift));
        let mut plan = Plan { masks, doors, ..plan_around(self.brief, used.moved(shift)) };
        for (&space, outline) in boxes.iter().zip(outlines) {
            let mut room = PlannedRoom { outline, ..PlannedRoom::new(space, space) };
            if let Outline::Stamp(id) = outline {
                room.set_stamp(id, rules.stamp(id), space.corner() - area(id).corner());
            }
            plan.rooms.push(room);
        }
        plan.links = links(grown, |link| {
            let (room, facing) = (grown.mission.links[link][0], grown.sides[link]);
            Lane { facing, at: (lane_of(boxes[room].corner(), facing) + pieces[room].lanes[facing as usize]) as i16 }
        });
        Some(plan)
    }

    fn size(&mut self, id: RoomId) -> Point {
        let room = &self.grown.rooms[id];
        let own = own_sizes(self.grown, id, self.brief);
        let (sizes, (low, high)) = own.map_or((self.sizes, scale(self.grown, id)), |own| (own, (0.0, 1.0)));
        let mut shares = [(); 2].map(|()| low + (high - low) * self.dice.unit());
        // A room that is only walked straight through is a gallery, and long that way.
        for (share, side) in shares.iter_mut().zip([Direction::East, Direction::South]) {
            if room.doors.count() == 2 && room.doors.has(side) && room.doors.has(side.opposite()) {
                *share = (*share + 0.3).min(1.0);
            }
        }
        let spread = f64::from(sizes.longest - sizes.smallest.y) * (1.0 - self.shrink);
        let [width, height] = shares.map(|share| sizes.smallest.y + (share * spread + 0.5) as i32);
        let inside = self.brief.area.limit() - self.brief.border() * 2;
        let least = sizes.smallest.y;
        sizes.snap(Point::new(width.min(inside.x).max(least), height.min(inside.y).max(least)), inside)
    }

    fn outlines(
        &mut self,
        sizes: &IndexVec<RoomId, Point>,
        stamps: &IndexVec<RoomId, Option<StampId>>,
        masks: &mut Vec<u8>,
    ) -> IndexVec<RoomId, Outline> {
        let shaper = self.brief.rules.shaper.as_ref();
        let plain = sizes.iter().zip(stamps).filter(|(_, stamp)| stamp.is_none()).map(|(&size, _)| size);
        let chance = shaper.map_or(0.0, |shaper| shaper.chance_among(plain));
        let outline = |room: RoomId| {
            // A shape might cut away the tile of a given start.
            let shaper = shaper.filter(|_| room != START || self.brief.start().is_none());
            let first = masks.len() as u32;
            match stamps[room] {
                Some(stamp) => Outline::Stamp(stamp),
                None if shaper.is_some_and(|shaper| shaper.draw(sizes[room], chance, masks, self.dice)) => {
                    Outline::Mask(first)
                }
                None => Outline::Rectangle,
            }
        };
        sizes.indices().map(outline).collect()
    }

    fn piece(&mut self, room: RoomId, size: Point, outline: Outline, masks: &[u8]) -> Piece {
        let (doors, mut lanes) = (self.grown.rooms[room].doors, [0; 4]);
        for side in doors.iter() {
            lanes[side as usize] = match outline {
                Outline::Stamp(stamp) => {
                    let doors = &self.planner.doors.stamps[stamp];
                    doors.lanes[side as usize] - lane_of(doors.area.corner(), side)
                }
                Outline::Mask(first) => {
                    self.lane(size, side, |at| masks[first as usize + (at.y * size.x + at.x) as usize] != 0)
                }
                Outline::Open | Outline::Rectangle => self.lane(size, side, |_| true),
            };
        }
        let most = (2.5 * (1.0 - self.shrink)) as i32;
        let mut margin = |side: Direction| if doors.has(side) { 0 } else { self.dice.between(0, most) };
        Piece { size, lanes, margin: Point::new(margin(Direction::East), margin(Direction::South)) }
    }

    /// A place for a door, off the corners and where the floor reaches its box. In the middle, every shape's does.
    fn lane(&mut self, size: Point, side: Direction, is_floor: impl Fn(Point) -> bool) -> i32 {
        let (width, length) = (self.brief.rules.width, lane_of(size, side));
        let lane = self.dice.between(1, length - 1 - width);
        let edge = match side {
            Direction::North | Direction::West => Point::default(),
            Direction::East => Point::new(size.x - 1, 0),
            Direction::South => Point::new(0, size.y - 1),
        };
        let is_open = (lane - 1..=lane + width).all(|lane| is_floor(edge + side.across() * lane));
        if is_open && !self.dice.chance(CENTRED_CHANCE.max(self.shrink)) { lane } else { length / 2 - width / 2 }
    }

    /// The tiles between the boxes of two linked rooms.
    fn gap(&mut self, stamps: [Option<StampId>; 2], side: Direction) -> i32 {
        let is_shared = self.dice.chance(SHARED_WALL_CHANCE.max(self.shrink));
        // Typed marks may each need a door of their own.
        let is_typed = |stamp: StampId| self.brief.rules.stamp(stamp).marks.iter().any(Mark::is_typed);
        let gap = if is_shared && !stamps.into_iter().flatten().any(is_typed) {
            1
        } else {
            self.dice.between(GAPS.0, GAPS.1)
        };
        let is_narrow = stamps.into_iter().flatten().any(|stamp| self.planner.doors.stamps[stamp].is_narrow);
        let gap = if is_narrow { gap.max(WIDENING_GAP) } else { gap };
        gap + self.brief.rules.walls.ahead(side) - 1
    }

    /// What brings the rooms inside the map, and the `first` of them around a given start.
    fn shift(&self, used: Rect, first: Rect) -> Option<Point> {
        let (map, start) = (self.brief.area.limit(), self.brief.start());
        let wished = start.map_or(self.brief.area.centred(used.size()) - used.corner(), |start| start - first.centre());
        let along = |side: Direction| {
            let of = |point: Point| lane_of(point, side);
            let border = self.brief.border();
            let (mut least, mut most) = (of(border - used.corner()), of(map - border - used.corner() - used.size()));
            if let Some(start) = start {
                least = least.max(of(start - first.corner() - first.size()) + 1);
                most = most.min(of(start - first.corner()));
            }
            (least <= most).then(|| of(wished).clamp(least, most))
        };
        Some(Point::new(along(Direction::North)?, along(Direction::East)?))
    }
}
