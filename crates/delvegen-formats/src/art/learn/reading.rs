//! What the rooms' art shows at each tile, which is not always what the tile was read as.
//!
//! A door mark may be drawn as a door, as a bare opening, or as plain wall that a door is to be cut through.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use delvegen::{Direction, Point, Rect};

use super::context::{Kind, Kinds};
use crate::art::artwork::{Artwork, DrawnRoom, Stack, Tile};
use crate::art::model::Part;

/// The deepest wall that is drawn around generated floor.
const DEEPEST: i32 = 6;

/// A layer is ground if it has a tile on more than one in this many tiles of open floor.
const GROUND_SHARE: usize = 4;

/// What lies past the walls.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Surround {
    Nothing,
    /// More wall: the artist fills each map to its edges with rock.
    Rock,
    /// Something else that the artist drew, such as a sea.
    Scenery,
}

pub(crate) struct Reading {
    /// For each room, with a tile to spare all round.
    pub kinds: Vec<Kinds>,
    /// For each room, by layer: whether it is ground, which is what most of the floor has.
    pub is_ground: Vec<Vec<bool>>,
    /// The tiles that are pictures of doors.
    pub door_tiles: BTreeSet<Tile>,
    /// How deep the wall usually is on each side of a room, in the order of [`Direction::ALL`].
    pub depths: [i32; 4],
    pub surround: Surround,
}

/// How often a tile lies on wall, on floor and on door marks.
#[derive(Clone, Copy, Default)]
struct Uses {
    wall: i64,
    floor: i64,
    door: i64,
}

impl Reading {
    /// The rooms with the indices in `leading` decide how deep walls are, and what lies past them.
    pub fn of(art: &Artwork, leading: &[usize]) -> Self {
        let leading: Vec<&DrawnRoom> = leading.iter().map(|&room| &art.rooms[room]).collect();
        let uses = uses(art);
        let is_door = |(_, uses): &(&Tile, &Uses)| uses.door >= 3 * (uses.wall + uses.floor);
        let mut door_tiles: BTreeSet<Tile> = uses.iter().filter(is_door).map(|(&tile, _)| tile).collect();
        let (surround, mut seen_on_doors) = (surround(art, &leading), BTreeSet::new());
        let read = |room: &DrawnRoom| {
            let mut kinds = plain_kinds(room, surround);
            for door in doors(room) {
                // In a thick wall, the picture of a door fills only one depth of the way through.
                let has_picture = has_picture(room, &door, art, &door_tiles);
                let (pictures, rest): (Vec<Point>, Vec<Point>) =
                    door.iter().partition(|&&at| has_picture && is_picture(room, at, art, &door_tiles));
                let tiles =
                    |places: &[Point]| Vec::from_iter(places.iter().flat_map(|&at| &art.stacks[room.stack(at)]));
                seen_on_doors.extend(tiles(&pictures).into_iter().copied());
                pictures.iter().for_each(|&at| kinds.set(at, Kind::Door));
                let leaning = |uses: &Uses| 1000 * (uses.wall - uses.floor) / (uses.wall + uses.floor).max(1);
                let is_wall = tiles(&rest).into_iter().filter_map(|tile| uses.get(tile)).map(leaning).sum::<i64>() > 0;
                rest.iter().for_each(|&at| kinds.set(at, if is_wall { Kind::Wall } else { Kind::Floor }));
            }
            lead_ways_out(room, &mut kinds);
            kinds
        };
        let kinds: Vec<Kinds> = art.rooms.iter().map(read).collect();
        door_tiles.retain(|tile| seen_on_doors.contains(tile));
        let depths = Direction::ALL.map(|side| usual_depth(&leading, side, surround));
        let is_ground = art.rooms.iter().map(|room| ground_layers(art, room)).collect();
        Self { kinds, is_ground, door_tiles, depths, surround }
    }
}

fn is_picture(room: &DrawnRoom, at: Point, art: &Artwork, door_tiles: &BTreeSet<Tile>) -> bool {
    art.stacks[room.stack(at)].iter().any(|tile| door_tiles.contains(tile))
}

/// Whether pictures of a door span the way from wall to wall. One odd tile is more likely a rare piece of floor.
fn has_picture(room: &DrawnRoom, door: &[Point], art: &Artwork, door_tiles: &BTreeSet<Tile>) -> bool {
    let spans = |at: Point, step: Point| {
        [1, -1].into_iter().all(|way| {
            let mut row = (0..).map(|count| at + step * (way * count));
            row.find(|&at| room.part(at) != Part::Door || !is_picture(room, at, art, door_tiles))
                .is_some_and(|end| room.part(end) == Part::Wall)
        })
    };
    door.iter().any(|&at| spans(at, Direction::East.step()) || spans(at, Direction::South.step()))
}

fn uses(art: &Artwork) -> BTreeMap<Tile, Uses> {
    let mut by_stack: HashMap<Stack, Uses> = HashMap::new();
    for (&part, &stack) in art.rooms.iter().flat_map(|room| room.parts.iter().zip(&room.stacks)) {
        let uses = by_stack.entry(stack).or_default();
        match part {
            Part::Door => uses.door += 1,
            Part::Floor | Part::Taken => uses.floor += 1,
            Part::Wall | Part::Outside | Part::Beyond => uses.wall += 1,
        }
    }
    let mut by_tile: BTreeMap<Tile, Uses> = BTreeMap::new();
    for (stack, Uses { wall, floor, door }) in by_stack {
        for &tile in art.stacks[stack].iter().filter(|&&tile| art.is_seen(tile)) {
            let uses = by_tile.entry(tile).or_default();
            *uses = Uses { wall: uses.wall + wall, floor: uses.floor + floor, door: uses.door + door };
        }
    }
    by_tile
}

fn surround(art: &Artwork, rooms: &[&DrawnRoom]) -> Surround {
    let tiles = || rooms.iter().flat_map(|&room| room.bounds.points().map(move |at| (room, at)));
    let outside = tiles().filter(|&(room, at)| room.part(at) == Part::Outside);
    let is_drawn = |(room, at): (&DrawnRoom, Point)| art.stacks[room.stack(at)].iter().any(|&tile| art.is_seen(tile));
    let (all, drawn) = outside.fold((0, 0), |(all, drawn), tile| (all + 1, drawn + usize::from(is_drawn(tile))));
    if all > 0 {
        return if 2 * drawn > all { Surround::Scenery } else { Surround::Nothing };
    }
    // Rock is one tile over and over, farther from the floor than a wall's face or its edge would be.
    let is_deep = |&(room, at): &(&DrawnRoom, Point)| {
        Rect::new(at.x - 1, at.y - 1, 3, DEEPEST)
            .points()
            .all(|near| matches!(room.part(near), Part::Wall | Part::Beyond))
    };
    let mut deep: BTreeMap<Stack, usize> = BTreeMap::new();
    tiles().filter(is_deep).for_each(|(room, at)| *deep.entry(room.stack(at)).or_default() += 1);
    let commonest = deep.values().copied().max().unwrap_or(0);
    if 2 * commonest > deep.values().sum::<usize>() { Surround::Rock } else { Surround::Nothing }
}

fn ground_layers(art: &Artwork, room: &DrawnRoom) -> Vec<bool> {
    let is_floor = |at: Point| matches!(room.part(at), Part::Floor | Part::Taken);
    let floor: Vec<Point> = room.bounds.points().filter(|&at| is_floor(at)).collect();
    // Along walls there are shadows too, so that floor counts only if there is no other.
    let inner: Vec<Point> = floor.iter().copied().filter(|at| at.neighbours().into_iter().all(is_floor)).collect();
    let (floor, mut filled) = (if inner.is_empty() { floor } else { inner }, vec![0; art.layers.len()]);
    floor.iter().flat_map(|&at| &art.stacks[room.stack(at)]).for_each(|tile| filled[usize::from(tile.layer)] += 1);
    filled.into_iter().map(|count| GROUND_SHARE * count > floor.len()).collect()
}

/// With every door mark as floor.
fn plain_kinds(room: &DrawnRoom, surround: Surround) -> Kinds {
    let kind = |part: Part| match part {
        Part::Wall => Some(Kind::Wall),
        Part::Door | Part::Floor | Part::Taken => Some(Kind::Floor),
        Part::Outside => Some(Kind::Outside),
        Part::Beyond => None,
    };
    Kinds::from_fn(room.bounds.grown(1), |at| {
        kind(room.part(at)).unwrap_or_else(|| match surround {
            Surround::Nothing => Kind::Outside,
            Surround::Rock => Kind::Wall,
            // The map is a cutting from a larger scene, so whatever meets its edge goes on.
            Surround::Scenery => {
                let near = (1..=DEEPEST).flat_map(|count| Direction::ALL.map(|way| at + way.step() * count));
                near.filter_map(|at| kind(room.part(at))).next().unwrap_or(Kind::Outside)
            }
        })
    })
}

/// Each group of door tiles that touch.
fn doors(room: &DrawnRoom) -> Vec<Vec<Point>> {
    let mut left: BTreeSet<Point> = room.bounds.points().filter(|&at| room.part(at) == Part::Door).collect();
    let mut doors = Vec::new();
    while let Some(first) = left.pop_first() {
        let mut door = vec![first];
        for next in 0.. {
            let Some(at) = door.get(next) else { break };
            door.extend(at.neighbours().into_iter().filter(|near| left.remove(near)));
        }
        doors.push(door);
    }
    doors
}

/// Draws the corridor that would leave each open door, so that its frame is seen as it will be in a level.
fn lead_ways_out(room: &DrawnRoom, kinds: &mut Kinds) {
    for at in room.bounds.points().filter(|&at| room.part(at) == Part::Door) {
        for way in Direction::ALL.map(Direction::step) {
            let beyond = (1..).map(|count| at + way * count);
            let beyond: Vec<Point> = beyond.take_while(|&at| kinds.bounds.contains(at)).collect();
            let leads_out = beyond.iter().all(|&at| room.part(at) == Part::Beyond);
            if leads_out && kinds.get(at).is_open() && kinds.get(at - way).is_open() {
                beyond.into_iter().for_each(|at| kinds.set(at, Kind::Floor));
            }
        }
    }
}

/// The commonest number of wall tiles between the floor and the outside, on one side.
fn usual_depth(rooms: &[&DrawnRoom], side: Direction, surround: Surround) -> i32 {
    let mut counts = [0; DEEPEST as usize + 1];
    for room in rooms {
        let is_floor = |at: Point| matches!(room.part(at), Part::Floor | Part::Taken);
        for at in room.bounds.points().filter(|&at| is_floor(at) && room.part(at + side.step()) == Part::Wall) {
            let depth = (1..).take_while(|&count| room.part(at + side.step() * count) == Part::Wall).count();
            let is_whole = match room.part(at + side.step() * (depth as i32 + 1)) {
                Part::Outside => true,
                Part::Beyond => surround != Surround::Scenery,
                _ => false,
            };
            counts[depth.min(DEEPEST as usize)] += usize::from(is_whole);
        }
    }
    // Of equals, the last is taken.
    (1..=DEEPEST).rev().max_by_key(|&depth| counts[depth as usize]).unwrap_or(1)
}
