//! How much wall parts two spaces, and whose wall that is.

use super::{Prefabs, Stamp};
use crate::recipe::{self, limits};
use crate::{Direction, Point, Recipe, Rect};

/// The recipe's `[walls]`, settled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Walls {
    /// The least wall between two spaces: side by side, and one above the other.
    pub gap: Point,
    /// For each side, the part of that gap which is a space's own wall. It is 0 where two spaces share one tile.
    own: [i32; 4],
    has_art: bool,
}

impl Walls {
    /// What is not given follows the prefabs' art, so that each room and each corridor has walls of its own.
    pub fn new(recipe: &Recipe, prefabs: &Prefabs) -> Self {
        let with_art = prefabs.stamps.iter().filter(|stamp| !recipe.prefab[stamp.prefab.index()].art.is_empty());
        let drawn = with_art.map(Stamp::drawn_walls).reduce(|a, b| [0, 1, 2, 3].map(|side| a[side].min(b[side])));
        let most = *limits::WALL.end() as i32;
        let needed =
            drawn.map_or(Point::new(1, 1), |[north, east, south, west]| Point::new(west + east, north + south));
        let [thickness, height] = [recipe.walls.thickness, recipe.walls.height].map(|tiles| Some(tiles? as i32));
        let gap = Point::new(
            thickness.unwrap_or(needed.x.min(most)),
            height.unwrap_or(needed.y.min(most).max(thickness.unwrap_or(1))),
        );
        // With no art to go by, a wall's face is above the floor, and has all of the height but one tile.
        let [north, east, south, west] = drawn.unwrap_or([gap.y - 1, gap.x / 2, 1, gap.x - gap.x / 2]);
        let (north, west) = (north.min(gap.y - 1), west.min(gap.x - 1));
        let after = |tiles: i32, gap: i32, before: i32| if gap > 1 { tiles.min(gap - before) } else { 0 };
        Self { gap, own: [north, after(east, gap.x, west), after(south, gap.y, north), west], has_art: drawn.is_some() }
    }

    /// Writes these into `recipe`, unless they go without saying.
    pub fn fill(self, recipe: &mut Recipe) {
        if !self.are_thin() {
            recipe.walls = recipe::Walls { thickness: Some(self.gap.x as u32), height: Some(self.gap.y as u32) };
        }
    }

    /// Whether one tile parts any two spaces.
    #[inline]
    pub fn are_thin(self) -> bool {
        self.gap == Point::new(1, 1)
    }

    /// The tiles beyond that one.
    pub fn extra(self) -> Point {
        self.gap - Point::new(1, 1)
    }

    /// The thickness or the height, whichever is more.
    pub fn most(self) -> i32 {
        self.gap.x.max(self.gap.y)
    }

    /// The least wall that a way heading in this direction passes through.
    #[inline]
    pub fn ahead(self, heading: Direction) -> i32 {
        if heading.is_horizontal() { self.gap.x } else { self.gap.y }
    }

    /// The least wall on either hand of such a way.
    #[inline]
    pub fn beside(self, heading: Direction) -> i32 {
        if heading.is_horizontal() { self.gap.y } else { self.gap.x }
    }

    /// The least wall at the map's edges, which is enough for the art of one side. An artist's walls get one more
    /// tile, as their tops and shadows reach past them.
    pub fn border(self) -> Point {
        self.extra().at_least(Point::new(1, 1)) + Point::new(1, 1) * i32::from(self.has_art)
    }

    /// The tiles of wall that a space has to itself on one side.
    #[inline]
    pub fn own(self, side: Direction) -> i32 {
        self.own[side as usize]
    }

    /// `area` with the walls that it has to itself.
    #[inline]
    pub fn with_own(self, area: Rect) -> Rect {
        area.grown_at(self.own)
    }

    /// The tiles whose own walls would reach into `area`.
    pub fn reaching(self, area: Rect) -> Rect {
        area.grown_at(Direction::ALL.map(|side| self.own(side.opposite())))
    }

    /// Whether less than the least wall lies between two boxes, diagonally too.
    pub fn are_too_close(self, a: Rect, b: Rect) -> bool {
        let gaps = a.gaps(b);
        gaps.x < self.gap.x && gaps.y < self.gap.y
    }

    /// Turns the wall that is too thin into floor, in a `mask` of this size with 1 for floor. A floor of one piece
    /// stays so, keeps its box, and leaves as much wall between itself and its neighbours.
    pub fn clear_spurs(self, size: Point, mask: &mut [u8]) {
        if self.are_thin() {
            return;
        }
        let (area, extra) = (Rect::at(Point::default(), size), self.extra());
        let index = |at: Point| (at.y * size.x + at.x) as usize;
        let mut cleared = vec![1; mask.len()];
        for corner in area.grown_at([extra.y, 0, 0, extra.x]).points() {
            let block = Rect::at(corner, self.gap).intersection(area);
            if block.points().all(|at| mask[index(at)] == 0) {
                block.points().for_each(|at| cleared[index(at)] = 0);
            }
        }
        mask.copy_from_slice(&cleared);
    }

    /// The keys to name where space is short.
    pub fn keys(self) -> impl Iterator<Item = &'static str> {
        let keys = [("walls.thickness", self.gap.x), ("walls.height", self.gap.y)];
        keys.into_iter().filter(|&(_, tiles)| tiles > 1).map(|(key, _)| key)
    }
}

impl Stamp {
    /// The box of its floor and its drawn wall.
    pub fn drawn(&self) -> Rect {
        let walls = self.deep_walls.iter().map(|&wall| Rect::at(wall, Point::new(1, 1)));
        walls.fold(Rect::at(Point::default(), self.size).grown(1), Rect::union)
    }

    /// The tiles of drawn wall on each side of its floor's box.
    fn drawn_walls(&self) -> [i32; 4] {
        let drawn = self.drawn();
        [-drawn.y, drawn.right() - self.size.x, drawn.bottom() - self.size.y, -drawn.x]
    }

    /// Takes the wall that any room has to itself out of the footprint, as planners leave that between all rooms.
    pub fn allow_for(&mut self, walls: Walls) {
        if !walls.are_thin() {
            let inner = self.drawn().grown_at(walls.own.map(|tiles| -tiles.max(1)));
            self.footprint = inner.union(Rect::at(Point::default(), self.size));
        }
    }
}
