//! Turns and mirrors a checked drawing, and makes a stamp of each result.

use super::check::facing;
use super::drawing::{Cell, Drawing};
use crate::ids::PrefabId;
use crate::recipe::Prefab;
use crate::rooms::{Mark, Stamp};
use crate::{Placement, Point, Rect};

impl Drawing {
    /// Each way that the drawing may lie, the way it was drawn first. Those that look alike count once, unless the
    /// prefab has art, which may tell them apart.
    pub fn orientations(self, prefab: &Prefab) -> Vec<(Placement, Drawing)> {
        let mirrored = prefab.mirror.then(|| (true, self.mirrored()));
        let mut found: Vec<(Placement, Drawing)> = Vec::new();
        for (mirrored, side) in [Some((false, self)), mirrored].into_iter().flatten() {
            let turned = std::iter::successors(Some(side), |drawing| prefab.rotate.then(|| drawing.turned()));
            for (turns, drawing) in (0..4).zip(turned) {
                if !prefab.art.is_empty() || found.iter().all(|(_, known)| *known != drawing) {
                    found.push((Placement { x: 0, y: 0, turns, mirrored }, drawing));
                }
            }
        }
        found
    }

    fn mirrored(&self) -> Self {
        let size = self.bounds().size();
        Self::from_fn(size, |at| self.cell(Point::new(size.x - 1 - at.x, at.y)))
    }

    /// A quarter turn clockwise.
    fn turned(&self) -> Self {
        let size = self.bounds().size();
        Self::from_fn(size.transposed(), |at| self.cell(Point::new(at.y, size.y - 1 - at.x)))
    }

    pub fn stamp(&self, prefab: PrefabId, placement: Placement) -> Stamp {
        let tiles = self.floor().map(|(at, _)| Rect::at(at, Point::new(1, 1)));
        let floor_box = tiles.reduce(Rect::union).unwrap_or_default();
        let (origin, size) = (floor_box.corner(), floor_box.size());
        let is_deep_wall = |&at: &Point| self.cell(at) != Cell::Outside && !self.touches_floor(at);
        let mut free: Vec<Point> = self.free().map(|at| at - origin).collect();
        // In half tiles, so that an even side has no favoured half.
        let off_centre = |at: Point| (2 * at.x + 1 - size.x).pow(2) + (2 * at.y + 1 - size.y).pow(2);
        let is_stairs = |at: Point| self.cell(at + origin).contents().is_some_and(|contents| contents.is_stairs);
        free.sort_by_key(|&at| if is_stairs(at) { -1 } else { off_centre(at) });
        Stamp {
            prefab,
            placement: placement.moved(origin * -1),
            has_stairs: is_stairs(free[0]),
            size,
            floor: floor_box.points().map(|at| u8::from(self.is_floor(at))).collect(),
            footprint: self.bounds().grown(-1).union(floor_box).moved(origin * -1),
            deep_walls: self.bounds().points().filter(is_deep_wall).map(|at| at - origin).collect(),
            marks: self.runs().map(|mark| Mark { at: mark.at - origin, ..mark }).collect(),
            free,
            entities: self.floor().filter_map(|(at, contents)| Some((at - origin, contents.entity?))).collect(),
            terrain: self
                .floor()
                .map(|(at, contents)| (at - origin, contents.terrain))
                .filter(|on| on.1 != 0)
                .collect(),
        }
    }

    /// Each straight run of `D`s.
    fn runs(&self) -> impl Iterator<Item = Mark> {
        self.marks().filter_map(|at| {
            let way = facing(self, at)?;
            let Cell::Mark(door) = self.cell(at) else { return None };
            let depth = self.depth(at, way);
            let goes_on = |steps: i32| {
                let next = at + way.across() * steps;
                self.cell(next) == Cell::Mark(door) && facing(self, next) == Some(way) && self.depth(next, way) == depth
            };
            (!goes_on(-1)).then(|| Mark {
                at,
                length: (0..).take_while(|&steps| goes_on(steps)).count() as i32,
                facing: way,
                depth,
                socket: door.socket,
                kinds: door.kinds,
                takes_many: false,
            })
        })
    }
}
