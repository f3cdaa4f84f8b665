//! Where a room can take a door.

use super::{Canvas, Doorway, lane_of};
use crate::rooms::{Mark, Stamp};
use crate::{Direction, Point, Rect, Tile};

/// A room's floor in its place on the map.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Floor<'a> {
    pub bounds: Rect,
    pub tiles: FloorTiles<'a>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum FloorTiles<'a> {
    Rectangle,
    /// The box row by row, 1 for floor.
    Mask(&'a [u8]),
    Stamp(&'a Stamp),
}

impl Mark {
    fn is_used(&self, origin: Point, canvas: &Canvas) -> bool {
        (0..self.length).any(|index| canvas.is_way(origin + self.at + self.facing.across() * index))
    }
}

impl Floor<'_> {
    fn deep_walls(&self) -> impl Iterator<Item = Point> {
        let walls = if let FloorTiles::Stamp(stamp) = self.tiles { &stamp.deep_walls[..] } else { &[] };
        walls.iter().map(|&wall| self.bounds.corner() + wall)
    }

    /// Lays the room's floor.
    #[inline]
    pub fn carve(&self, canvas: &mut Canvas) {
        match self.tiles {
            FloorTiles::Rectangle => canvas.dig(self.bounds, Tile::Floor),
            FloorTiles::Mask(mask) => canvas.lay_floor(self.bounds, mask),
            FloorTiles::Stamp(stamp) => {
                canvas.lay_floor(self.bounds, &stamp.floor);
                self.deep_walls().for_each(|wall| canvas.keep(wall));
            }
        }
    }

    /// Takes the room's floor up again.
    pub fn erase(&self, canvas: &mut Canvas) {
        if self.mask().is_none() {
            return canvas.erase(self.bounds);
        }
        for at in self.bounds.points().filter(|&at| self.is_floor(at)) {
            canvas.erase(Rect::new(at.x, at.y, 1, 1));
        }
        self.deep_walls().for_each(|wall| canvas.release(wall));
    }

    /// The box row by row, 1 for floor, unless all of it is floor.
    #[inline]
    pub fn mask(&self) -> Option<&[u8]> {
        match self.tiles {
            FloorTiles::Rectangle => None,
            FloorTiles::Mask(mask) => Some(mask),
            FloorTiles::Stamp(stamp) => Some(&stamp.floor),
        }
    }

    #[inline]
    pub fn is_floor(&self, at: Point) -> bool {
        let index = || ((at.y - self.bounds.y) * self.bounds.width + at.x - self.bounds.x) as usize;
        self.bounds.contains(at) && self.mask().is_none_or(|mask| mask[index()] != 0)
    }

    /// The floor that nothing of the room's own stands on.
    pub fn free_tiles(&self) -> impl Iterator<Item = Point> {
        self.bounds.points().filter(|&at| match self.tiles {
            FloorTiles::Stamp(stamp) => stamp.free.contains(&(at - self.bounds.corner())),
            _ => self.is_floor(at),
        })
    }

    /// The first and the last lane that lie within the side facing this way.
    #[inline]
    pub fn lanes(&self, facing: Direction, width: i32) -> (i32, i32) {
        let first = lane_of(self.bounds.corner(), facing);
        (first, first + lane_of(self.bounds.size(), facing) - width)
    }

    /// A doorway on this side, on `lane` or near it.
    #[inline]
    pub fn doorway(&self, canvas: &Canvas, facing: Direction, lane: i32, width: i32) -> Option<Doorway> {
        let (first, last) = self.lanes(facing, width);
        let doorway = match self.tiles {
            FloorTiles::Rectangle => (first <= last).then(|| self.at_edge(facing, lane.min(last).max(first), width)),
            FloorTiles::Mask(mask) => {
                let middle = lane_of(self.bounds.centre(), facing) - width / 2;
                [lane, middle].into_iter().find_map(|lane| self.on_outline(mask, facing, lane, width))
            }
            FloorTiles::Stamp(stamp) => self
                .free_marks(stamp, canvas)
                .filter(|mark| mark.facing == facing)
                .map(|mark| mark.doorway(self.bounds.corner(), lane, width))
                .min_by_key(|doorway| (doorway.lane(width) - lane).abs()),
        };
        Some(doorway?.through(canvas.walls()))
    }

    /// Every doorway that is still clear.
    pub fn doorways(&self, canvas: &Canvas, width: i32) -> Vec<Doorway> {
        let mut found = Vec::new();
        for facing in Direction::ALL {
            let (first, last) = self.lanes(facing, width);
            match self.tiles {
                FloorTiles::Rectangle => found.extend((first..=last).map(|lane| self.at_edge(facing, lane, width))),
                FloorTiles::Mask(mask) => {
                    found.extend((first..=last).filter_map(|lane| self.on_outline(mask, facing, lane, width)));
                }
                FloorTiles::Stamp(stamp) => {
                    for mark in self.free_marks(stamp, canvas).filter(|mark| mark.facing == facing) {
                        let first = lane_of(self.bounds.corner() + mark.at, facing);
                        let lanes = first..=first + (mark.length - width).max(0);
                        found.extend(lanes.map(|lane| mark.doorway(self.bounds.corner(), lane, width)));
                    }
                }
            }
        }
        found.iter_mut().for_each(|doorway| *doorway = doorway.through(canvas.walls()));
        found.retain(|doorway| doorway.is_clear(canvas));
        found
    }

    fn free_marks<'s>(&self, stamp: &'s Stamp, canvas: &Canvas) -> impl Iterator<Item = &'s Mark> {
        stamp.marks.iter().filter(|mark| mark.takes_many || !mark.is_used(self.bounds.corner(), canvas))
    }

    /// The doorway just outside the box.
    #[inline]
    fn at_edge(&self, facing: Direction, lane: i32, width: i32) -> Doorway {
        let bounds = self.bounds;
        let depth = [bounds.y - 1, bounds.right(), bounds.bottom(), bounds.x - 1][facing as usize];
        let at = if facing.is_horizontal() { Point::new(depth, lane) } else { Point::new(lane, depth) };
        Doorway::new(at, width, facing)
    }

    /// The doorway where `lane` meets the floor, if the wall is straight there.
    fn on_outline(&self, mask: &[u8], facing: Direction, lane: i32, width: i32) -> Option<Doorway> {
        let bounds = self.bounds;
        let is_floor =
            |at: Point| bounds.contains(at) && mask[((at.y - bounds.y) * bounds.width + at.x - bounds.x) as usize] != 0;
        let mut doorway = self.at_edge(facing, lane, width);
        loop {
            let face = doorway.at - facing.step();
            let floor = (0..width).filter(|&index| is_floor(face + facing.across() * index)).count() as i32;
            if floor > 0 || !bounds.contains(face) {
                let has_jambs = [-1, width].iter().all(|&end| !is_floor(doorway.at + facing.across() * end));
                return (floor == width && has_jambs).then_some(doorway);
            }
            doorway.at = face;
        }
    }
}
