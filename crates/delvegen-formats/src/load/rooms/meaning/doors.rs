//! Puts doors where the artist meant them: into the wall that an object is near, and through all of a thick one.

use delvegen::{Direction, Point};

use super::sketch::Sketch;
use super::table::Part;
use crate::load::rooms::drawn::bounds;

/// How many tiles away from a wall a door object may lie.
const REACH: i32 = 2;
/// The thickest wall that a gap in it is followed through.
const GAP_DEPTH: usize = 4;

/// The tiles that a door object stands for, given those that it covers. There are none if it is far from any wall.
pub(super) fn snapped(sketch: &Sketch, covered: &[Point]) -> Vec<Point> {
    let is_floor = |at: &Point| sketch.part(*at) == Part::Floor;
    let in_wall: Vec<_> =
        covered.iter().copied().filter(|at| !is_floor(at) && crossing(sketch, *at).is_some()).collect();
    if !in_wall.is_empty() {
        return in_wall;
    }
    let on_floor: Vec<_> = covered.iter().copied().filter(is_floor).collect();
    if on_floor.is_empty() {
        return nearest_wall(sketch, covered, Part::Outside).unwrap_or_default();
    }
    in_gap(sketch, &on_floor).or_else(|| nearest_wall(sketch, &on_floor, Part::Floor)).unwrap_or_default()
}

/// A door that fills a gap between two walls. If the gap soon leads outside, it is a door at every depth.
fn in_gap(sketch: &Sketch, tiles: &[Point]) -> Option<Vec<Point>> {
    let has_jambs = |row: &[Point], way: Direction| {
        let sides = Direction::ALL.into_iter().filter(|side| side.is_horizontal() != way.is_horizontal());
        sides.flat_map(|side| beyond(row, side)).all(|at| sketch.part(at) == Part::Wall)
    };
    let is_all = |row: &[Point], part| row.iter().all(|&at| sketch.part(at) == part);
    let ways = Direction::ALL.into_iter().filter(|&way| has_jambs(tiles, way));
    for way in ways.clone() {
        let (mut passed, mut row) = (tiles.to_vec(), beyond(tiles, way));
        for _ in 0..GAP_DEPTH {
            if is_all(&row, Part::Outside) {
                return Some(passed);
            }
            if !is_all(&row, Part::Floor) || !has_jambs(&row, way) {
                break;
            }
            passed.extend(&row);
            row = beyond(&row, way);
        }
    }
    // An inner door is one tile deep, however deep its object is.
    let mut ways =
        ways.filter(|way| [*way, way.opposite()].iter().all(|&way| is_all(&beyond(tiles, way), Part::Floor)));
    ways.next().map(|way| beyond(tiles, way).into_iter().map(|at| at - way.step()).collect())
}

/// The tiles just past these in one direction.
fn beyond(tiles: &[Point], way: Direction) -> Vec<Point> {
    let Some(area) = bounds(tiles.iter().copied()) else { return Vec::new() };
    tiles.iter().map(|&at| at + way.step()).filter(|&at| !area.contains(at)).collect()
}

/// The nearest stretch of the room's rim, across tiles that are `ground`.
fn nearest_wall(sketch: &Sketch, tiles: &[Point], ground: Part) -> Option<Vec<Point>> {
    let stretch = |way: Direction| {
        let first_other = |start: Point| {
            let line = std::iter::successors(Some(start), |&at| Some(at + way.step()));
            let (at, distance) = line.zip(0..REACH).find(|&(at, _)| sketch.part(at) != ground)?;
            match sketch.part(at) {
                // Where floor meets the outside with no wall, its last tile is the door.
                Part::Outside => Some((distance, at - way.step())),
                Part::Floor => Some((distance, at)),
                _ => crossing(sketch, at).filter(|found| found.leads_out).map(|_| (distance, at)),
            }
        };
        let found: Vec<_> = beyond(tiles, way).into_iter().filter_map(first_other).collect();
        let distance = found.iter().map(|&(distance, _)| distance).min()?;
        Some((distance, found.into_iter().filter(|found| found.0 == distance).map(|(_, at)| at).collect::<Vec<_>>()))
    };
    // Of two walls as near, a door lies along the one that it covers more of.
    let nearest = Direction::ALL.into_iter().filter_map(stretch).min_by_key(|(far, tiles)| (*far, !tiles.len()));
    nearest.map(|(_, tiles)| tiles)
}

/// A straight way through a wall.
struct Crossing {
    tiles: Vec<Point>,
    /// Whether it goes from floor to the outside, and not to more floor.
    leads_out: bool,
}

/// The shortest way through the wall at `at` that has floor at an end.
fn crossing(sketch: &Sketch, at: Point) -> Option<Crossing> {
    let along = |way: Direction| {
        let mut tiles = vec![at];
        let ends = [way, way.opposite()].map(|way| {
            let mut next = at + way.step();
            while matches!(sketch.part(next), Part::Wall | Part::Door) {
                tiles.push(next);
                next = next + way.step();
            }
            sketch.part(next)
        });
        let leads_out = ends.contains(&Part::Outside);
        // Where nothing is drawn, only a gap beside the floor is a way through.
        let is_gap =
            || leads_out && [way, way.opposite()].iter().any(|way| sketch.part(at + way.step()) == Part::Floor);
        let is_way = ends.contains(&Part::Floor) && (sketch.part(at) != Part::Outside || is_gap());
        is_way.then_some(Crossing { tiles, leads_out })
    };
    [Direction::North, Direction::East]
        .into_iter()
        .filter_map(along)
        .min_by_key(|way| (way.tiles.len(), !way.leads_out))
}

/// Makes each mark in a thick wall a door at every depth.
pub(super) fn deepen(sketch: &mut Sketch) {
    let doors = sketch.tiles_of(Part::Door);
    let ways: Vec<_> = doors.into_iter().filter_map(|at| Some((at, crossing(sketch, at)?))).collect();
    for (door, way) in ways {
        let entry = sketch.square(door).door.clone();
        for at in way.tiles {
            let square = sketch.square(at);
            if square.part != Some(Part::Door) {
                (square.part, square.door) = (Some(Part::Door), entry.clone());
            }
        }
    }
}
