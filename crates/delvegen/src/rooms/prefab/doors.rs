//! Makes doors of a room's inner door tiles, once its walls are settled.

use std::cmp::Reverse;

use super::grid::{Grid, Pieces, around};
use super::interior::Ground;
use crate::{Direction, DoorKind, Point, Rect};

/// A straight run of door tiles within a room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct InnerDoor {
    pub area: Rect,
    /// One of the two ways to walk through it.
    pub facing: Direction,
    pub kind: DoorKind,
}

/// A door with no wall near it becomes floor. Of two doors that adjoin, one becomes an archway.
pub(super) fn hang(ground: &mut Grid<Ground>) -> Vec<InnerDoor> {
    if ground.find(Ground::is_door).next().is_none() {
        return Vec::new();
    }
    for group in Pieces::of(ground.bounds, false, |at| ground.get(at).is_door()).list {
        if group.iter().flat_map(|&at| around(at, true)).all(|near| ground.get(near) != Ground::Wall) {
            group.into_iter().for_each(|at| ground.set(at, Ground::Open));
        }
    }
    let mut doors = runs(ground);
    let mut is_shut = Grid::new(ground.bounds);
    // A secret is worth more than a plain door.
    for kind in [DoorKind::Secret, DoorKind::Closed] {
        for door in doors.iter_mut().filter(|door| door.kind == kind) {
            if door.area.points().flat_map(Point::neighbours).any(|near| is_shut.get(near)) {
                door.kind = DoorKind::Open;
                door.area.points().for_each(|at| ground.set(at, Ground::Door(DoorKind::Open)));
            } else {
                door.area.points().for_each(|at| is_shut.set(at, true));
            }
        }
    }
    doors
}

fn runs(ground: &Grid<Ground>) -> Vec<InnerDoor> {
    let mut doors: Vec<InnerDoor> = Vec::new();
    let mut door_at: Grid<Option<u32>> = Grid::new(ground.bounds);
    for at in ground.bounds.points() {
        let Ground::Door(kind) = ground.get(at) else { continue };
        let (area, facing) = (Rect::at(at, Point::new(1, 1)), facing(ground, at));
        let goes_on = |&index: &u32| {
            let door = doors[index as usize];
            door.kind == kind && door.facing == facing && door.area.width.max(door.area.height) < u8::MAX.into()
        };
        let index = door_at.get(at - facing.across()).filter(goes_on).unwrap_or_else(|| {
            doors.push(InnerDoor { area, facing, kind });
            doors.len() as u32 - 1
        });
        doors[index as usize].area = doors[index as usize].area.union(area);
        door_at.set(at, Some(index));
    }
    doors
}

/// The way with floor at more of its two ends, and then the one past fewer door tiles.
fn facing(ground: &Grid<Ground>, at: Point) -> Direction {
    let worth = |&way: &Direction| {
        let end =
            |way: Direction| (1..).map(move |steps| at + way.step() * steps).find(|&at| !ground.get(at).is_door());
        let ends = [way, way.opposite()].map(|way| end(way).unwrap_or(at));
        (ends.iter().filter(|&&end| ground.get(end).is_floor()).count(), Reverse(ends[0].distance(ends[1])))
    };
    [Direction::East, Direction::South].into_iter().max_by_key(worth).unwrap_or(Direction::South)
}
