//! Reads a passage back from the tiles, to move it or to branch from it.

use super::{Canvas, Doorway, Router};
use crate::{Direction, Point, Rect, Tile};

/// The tiles of a passage that has been taken off the map.
pub(crate) struct Lifted(Vec<(Point, Tile)>);

impl Lifted {
    /// Fills in the passage that has a door or corridor `at` this tile.
    pub fn take(canvas: &mut Canvas, at: Point) -> Self {
        let (mut tiles, mut open) = (Vec::new(), vec![at]);
        while let Some(at) = open.pop() {
            if canvas.is_way(at) {
                tiles.push((at, canvas.tile(at)));
                canvas.erase(square(at, 1));
                open.extend(at.neighbours());
            }
        }
        Self(tiles)
    }

    pub fn put_back(&self, canvas: &mut Canvas) {
        self.0.iter().for_each(|&(at, tile)| canvas.dig(square(at, 1), tile));
    }
}

/// The square of this side with its top left corner `at` a tile.
pub(super) fn square(at: Point, side: i32) -> Rect {
    Rect::new(at.x, at.y, side, side)
}

impl Canvas {
    pub(super) fn is_all_corridor(&self, area: Rect) -> bool {
        area.points().all(|at| self.tile(at) == Tile::Corridor)
    }

    /// The top left corner of each full square of corridor in the passage `at` a tile, that has the least wall between
    /// itself and everything else. Only those can have a branch.
    pub fn squares_of_passage(&mut self, at: Point, width: i32) -> Vec<Point> {
        let lifted = Lifted::take(self, at);
        let mut corners: Vec<Point> =
            lifted.0.iter().map(|&(at, _)| at).filter(|&at| self.can_dig(square(at, width))).collect();
        lifted.put_back(self);
        corners.retain(|&at| self.is_all_corridor(square(at, width)));
        corners
    }
}

impl Router<'_> {
    /// The places in the walls of these squares of corridor where a branch can begin.
    pub fn openings(self, squares: &[Point]) -> Vec<Doorway> {
        let mut openings = Vec::new();
        for &corner in squares {
            for facing in Direction::ALL {
                let steps = if matches!(facing, Direction::East | Direction::South) { self.width } else { 1 };
                let doorway = Doorway::new(corner + facing.step() * steps, self.width, facing);
                let opening = Doorway { is_opening: true, ..doorway.through(self.canvas.walls()) };
                openings.extend(self.is_free(opening).then_some(opening));
            }
        }
        openings
    }

    pub(super) fn is_free(self, opening: Doorway) -> bool {
        opening.has_jambs(self.canvas) && !self.canvas.is_kept(opening.tiles())
    }
}
