//! The drawn maps, in ink, as a minimap and as a mission's diagram, alone or many to a sheet.

mod diagram;
mod furniture;
mod icons;
mod ink;
mod key_icons;
mod legend;
mod look;
mod minimap;
mod outline;
mod page;
mod patches;
mod scenery_icons;
mod sheet;
mod symbols;
mod walls;

use delvegen::{Point, Rect, Room};

pub(crate) use self::ink::backdrop;
use self::look::Look;
pub(crate) use self::page::picture;
pub(crate) use self::sheet::sheet;
use crate::layer::Layer;
use crate::scene::{Placement, TILE};
use crate::shown::Shown;

/// The part of a dungeon that a picture covers. Drawing counts tiles from its corner, so nothing
/// in a picture depends on what lies outside it.
struct Site<'a> {
    shown: &'a Shown<'a>,
    /// The dungeon's tile at the picture's top left.
    origin: Point,
    /// 1 where there is no wall.
    open: Layer,
    /// For each of the map's themes.
    looks: Vec<Look>,
}

impl<'a> Site<'a> {
    fn new(shown: &'a Shown<'a>, area: Rect) -> Self {
        let origin = area.corner();
        let open = Layer::from_fn(area.width, area.height, |at| shown.is_open(at + origin).into());
        Self { shown, origin, open, looks: shown.themes().names().iter().map(|theme| Look::of(theme)).collect() }
    }

    /// A layer with a label for each of the dungeon's tiles.
    fn layer(&self, label: impl Fn(Point) -> u8) -> Layer {
        Layer::from_fn(self.open.bounds.width, self.open.bounds.height, |at| label(at + self.origin))
    }

    /// The middle of a box of the dungeon's tiles.
    fn middle(&self, area: Rect) -> Placement {
        let corner = area.corner() - self.origin;
        Placement::at((2 * corner.x + area.width) as f32 * TILE / 2.0, (2 * corner.y + area.height) as f32 * TILE / 2.0)
    }

    fn middle_of_tile(&self, at: Point) -> Placement {
        self.middle(Rect::new(at.x, at.y, 1, 1))
    }
}

/// The floor tile that is best for a room's sign. A prefab's anchor can be far off its middle.
fn heart(shown: &Shown<'_>, room: Room<'_>) -> Point {
    let centre = shown.room_bounds(room).centre();
    if shown.is_open(centre) && shown.dungeon.room_at(centre) == Some(room) { centre } else { room.anchor() }
}
