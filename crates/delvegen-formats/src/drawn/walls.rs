//! The line between floor and rock: square in built places, flowing in round, rough and natural ones.

use delvegen::recipe::Layout;
use delvegen::{Door, DoorKind, Point, Room, Tile};
use tiny_skia::PathBuilder;

use super::Site;
use super::look::Look;
use super::outline::{self, Line};
use crate::layer::{Edge, Layer};
use crate::scene::Figure;

impl Site<'_> {
    /// Whether the caves layout has eroded the whole map, whatever its theme.
    fn is_caves(&self) -> bool {
        let dungeon = self.shown.dungeon;
        matches!(dungeon.recipe().layout, Layout::Caves(_)) && dungeon.start_room().region().is_none()
    }

    /// Whether a door is only where one cave opens into the next.
    pub(super) fn is_cave_mouth(&self, door: Door<'_>) -> bool {
        let is_eroded = self.is_caves() && door.room().prefab().is_none();
        door.kind() == DoorKind::Open && (is_eroded || self.look(door.bounds().corner() - self.origin) == Look::Cave)
    }

    /// The outline of all that is open.
    pub(super) fn walls(&self, waver: f32) -> Figure {
        let lines = self.wall_lines();
        let mut pen = PathBuilder::new();
        self.open.trace(|_, border| outline::draw(&mut pen, border, &lines.along(self, border), waver));
        pen.into()
    }

    /// The same outline along the edges of the tiles.
    pub(super) fn square_walls(&self, waver: f32) -> Figure {
        let mut pen = PathBuilder::new();
        self.open.trace(|_, border| outline::draw(&mut pen, border, &vec![Line::Straight; border.len()], waver));
        pen.into()
    }

    /// Decides how each room's walls are drawn. A dungeon does not record its rooms' shapes, but
    /// only round, rough and polygonal ones have several sides of a single tile, and only round ones
    /// are symmetric.
    pub(super) fn wall_lines(&self) -> WallLines {
        let dungeon = self.shown.dungeon;
        let mut rooms = vec![Line::Straight; dungeon.rooms().len()];
        if self.is_caves() {
            rooms.fill(Line::Rocky);
        } else {
            let recipe = &dungeon.recipe().rooms;
            let floor = self.layer(|at| u8::from(self.shown.tile_at(at) == Tile::Floor));
            floor.trace(|_, border| {
                let steps = (0..border.len()).filter(|&index| is_step(border, index, 1)).count();
                if let Some(room) = dungeon.room_at(border[0].tile + self.origin).filter(|_| steps >= 3) {
                    rooms[room.id() as usize] = match () {
                        () if recipe.roughness > 0.0 => Line::Rocky,
                        () if recipe.shapes.polygon > 0.0 && !self.is_symmetric(room, border) => Line::Bevelled,
                        () => Line::Curved,
                    };
                }
            });
        }
        let mut built = Layer::new(self.open.bounds.width, self.open.bounds.height);
        for room in self.shown.rooms.iter().filter(|room| room.prefab().is_some()) {
            self.shown.room_tiles(*room).for_each(|at| built.set(at - self.origin, PREFAB));
        }
        for door in self.shown.doors.iter().filter(|&&door| !self.is_cave_mouth(door)) {
            door.tiles().for_each(|at| built.set(at - self.origin, DOORWAY));
        }
        WallLines { rooms, built }
    }

    /// Whether a room's border is its own mirror image, both across and down.
    fn is_symmetric(&self, room: Room<'_>, border: &[Edge]) -> bool {
        let bounds = self.shown.room_bounds(room);
        border.iter().map(|edge| edge.tile + self.origin).all(|at| {
            let far = Point::new(bounds.x + bounds.right() - 1, bounds.y + bounds.bottom() - 1) - at;
            [(far.x, at.y), (at.x, far.y)]
                .into_iter()
                .all(|image| self.shown.is_open(image.into()) && self.shown.dungeon.room_at(image) == Some(room))
        })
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
        let corridor = if site.is_caves() && site.looks.len() == 1 { Line::Rocky } else { Line::Straight };
        let in_room = |tile: Point| site.shown.dungeon.room_at(tile + site.origin).map(|room| room.id() as usize);
        let line = |(index, edge): (usize, &Edge)| match self.built.get(edge.tile) {
            DOORWAY => Line::Straight,
            _ if site.look(edge.tile) == Look::Cave => Line::Rocky,
            // A designer's notches and pillars stay square. Only a flight of steps becomes a slant.
            PREFAB if is_slope(border, index) => Line::Bevelled,
            PREFAB => Line::Straight,
            _ if site.shown.dungeon.is_breach(edge.tile + site.origin) => Line::Rocky,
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

/// Whether the edge at `index` is among four in a row that are all short steps, and not just the two
/// sides of one notch.
fn is_slope(border: &[Edge], index: usize) -> bool {
    let step =
        |offset: usize, longest| is_step(border, (index + 2 * border.len() + offset - 3) % border.len(), longest);
    step(3, 2)
        && (0..4).any(|first| {
            (first..first + 4).all(|at| step(at, 2)) && (first..first + 4).filter(|&at| step(at, 1)).count() >= 2
        })
}
