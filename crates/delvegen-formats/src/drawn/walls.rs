//! The line between floor and rock: square in built places, flowing in round, rough and natural ones.

use delvegen::recipe::Layout;
use delvegen::{DoorKind, Point, Tile};
use tiny_skia::PathBuilder;

use super::Site;
use super::layer::{Edge, Layer};
use super::outline::{self, Line};
use crate::scene::Figure;

impl Site<'_> {
    pub(super) fn is_caves(&self) -> bool {
        matches!(self.shown.dungeon.recipe().layout, Layout::Caves(_))
    }

    /// The outline of all that is open.
    pub(super) fn walls(&self, waver: f32) -> Figure {
        let lines = self.wall_lines();
        let mut pen = PathBuilder::new();
        self.open.trace(|_, border| outline::draw(&mut pen, border, &lines.along(self, border), waver));
        pen.into()
    }

    /// Decides how each room's walls are drawn. A dungeon does not record its rooms' shapes, but
    /// only round and rough ones have several sides of a single tile.
    pub(super) fn wall_lines(&self) -> WallLines {
        let dungeon = self.shown.dungeon;
        let mut rooms = vec![Line::Straight; dungeon.rooms().len()];
        if self.is_caves() {
            rooms.fill(Line::Rocky);
        } else {
            let curve = if dungeon.recipe().rooms.roughness > 0.0 { Line::Rocky } else { Line::Curved };
            let floor = self.layer(|at| u8::from(self.shown.tile(at) == Tile::Floor));
            floor.trace(|_, border| {
                let steps = (0..border.len()).filter(|&index| is_step(border, index, 1)).count();
                if let Some(room) = dungeon.room_at(border[0].tile + self.origin).filter(|_| steps >= 3) {
                    rooms[room.id() as usize] = curve;
                }
            });
        }
        let mut built = Layer::new(self.open.bounds.width, self.open.bounds.height);
        for room in self.shown.rooms.iter().filter(|room| room.prefab().is_some()) {
            room.tiles().for_each(|at| built.set(at - self.origin, PREFAB));
        }
        for door in self.shown.doors.iter().filter(|door| door.kind() != DoorKind::Open || !self.is_caves()) {
            door.tiles().for_each(|at| built.set(at - self.origin, DOORWAY));
        }
        WallLines { rooms, built }
    }
}

const PREFAB: u8 = 1;
const DOORWAY: u8 = 2;

/// How the wall beside each open tile is drawn.
pub(super) struct WallLines {
    rooms: Vec<Line>,
    built: Layer,
}

impl WallLines {
    pub fn along(&self, site: &Site<'_>, border: &[Edge]) -> Vec<Line> {
        let corridor = if site.is_caves() { Line::Rocky } else { Line::Straight };
        let in_room = |tile: Point| site.shown.dungeon.room_at(tile + site.origin).map(|room| room.id() as usize);
        let line = |(index, edge): (usize, &Edge)| match self.built.get(edge.tile) {
            // A designer's notches and pillars stay square. Only a slope of steps is smoothed.
            PREFAB if is_slope(border, index) => Line::Curved,
            PREFAB | DOORWAY => Line::Straight,
            _ => in_room(edge.tile).map_or(corridor, |room| self.rooms[room]),
        };
        border.iter().enumerate().map(line).collect()
    }
}

/// Whether the edge at `index` is part of a side of at most `longest` tiles between two sides that face one way.
fn is_step(border: &[Edge], index: usize, longest: usize) -> bool {
    let side = |offset: usize| border[(index + offset) % border.len()].side;
    let after = (1..=longest).find(|&offset| side(offset) != side(0));
    let before = (1..=longest).find(|&offset| side(border.len() - offset) != side(0));
    after
        .zip(before)
        .is_some_and(|(after, before)| after + before <= longest + 1 && side(after) == side(border.len() - before))
}

/// Whether the edge at `index` is in a run of three or more edges that are all short steps.
fn is_slope(border: &[Edge], index: usize) -> bool {
    let steps = [0, 1, 2, 3, 4].map(|offset| is_step(border, (index + border.len() + offset - 2) % border.len(), 2));
    steps.windows(3).any(|run| run == [true; 3])
}
