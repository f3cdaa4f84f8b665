//! Draws one room by itself, as its editor would.

use delvegen::{Error, Point, Rect};
use tiny_skia::{ColorU8, Pixmap, PixmapPaint, Transform};

use super::images::{Images, Sprite};
use super::model::{RoomArt, Shape, SharedArt};
use crate::{invalid, raster};

/// Draws rooms that share their tilesets, each at its own size in pixels.
pub(crate) struct Previewer<'a> {
    images: Images<'a>,
    side: u32,
}

impl<'a> Previewer<'a> {
    /// Fails if an image is missing.
    pub fn new(shared: &'a SharedArt) -> Result<Self, Error> {
        Ok(Self { images: Images::decode(shared)?, side: shared.tile_size })
    }

    pub fn draw(&self, room: &RoomArt) -> Result<Pixmap, Error> {
        let ([columns, rows], side) = (room.size, self.side);
        raster::scale(columns, rows, Some(side), side)?;
        let new = |width, height| Pixmap::new(width, height).ok_or_else(|| invalid("the room has no size"));
        let (mut picture, mut piece) = (new(columns * side, rows * side)?, new(side, side)?);
        let bounds = Rect::new(0, 0, columns as i32, rows as i32);
        let mut draw = |sprite: Sprite<'_>, from: Point| {
            for tile in sprite.reach(side).points().filter(|&tile| bounds.contains(from + tile)) {
                for (to, [red, green, blue, alpha]) in piece.pixels_mut().iter_mut().zip(sprite.piece(tile, side)) {
                    *to = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
                }
                let at = (from + tile) * side as i32;
                picture.draw_pixmap(at.x, at.y, piece.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
            }
        };
        for layer in room.layers.iter().filter(|layer| !layer.look.hidden) {
            for (at, &gid) in bounds.points().zip(layer.tiles.iter().flat_map(|cells| &cells.0)) {
                self.images.tile(gid, &layer.look).into_iter().for_each(|sprite| draw(sprite, at));
            }
            for object in layer.objects.iter().filter(|object| !object.hidden) {
                if let Shape::Tile(gid) = object.shape {
                    let corner = Point::default();
                    self.images.object(object, gid, &layer.look, corner).into_iter().for_each(|it| draw(it, corner));
                }
            }
        }
        Ok(picture)
    }
}
