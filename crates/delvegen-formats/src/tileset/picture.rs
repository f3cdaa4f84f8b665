//! Draws painted layers as a PNG.

use delvegen::{Error, Rect};

use super::atlas::{Atlas, Pixel};
use super::{TileLayer, Tileset, paint};
use crate::art::images::colour;
use crate::shown::Shown;
use crate::{Export, Options, raster};

/// The map in the tiles style.
pub fn png(shown: &Shown<'_>, options: &Options) -> Result<Export, Error> {
    let (tileset, bounds) = (options.tileset.clone().unwrap_or_default(), shown.area);
    let scale = raster::scale(bounds.width as u32, bounds.height as u32, options.scale, tileset.tile_size())?;
    let (layers, warnings) = paint::layers_and_warnings(&tileset, shown);
    Ok(Export { warnings, ..Export::alone(draw(&tileset, &layers, bounds, scale)?) })
}

/// A PNG of layers that cover `bounds`, at `scale` pixels a tile.
pub fn draw(tileset: &Tileset, layers: &[TileLayer], bounds: Rect, scale: u32) -> Result<Vec<u8>, Error> {
    let mut canvas = pixels(tileset, layers, bounds, scale);
    canvas.iter_mut().for_each(|pixel| *pixel = raster::unmultiplied(*pixel));
    raster::encode(bounds.width as u32 * scale, bounds.height as u32 * scale, canvas.into_flattened())
}

/// The same picture's pixels, premultiplied.
pub fn pixels(tileset: &Tileset, layers: &[TileLayer], bounds: Rect, scale: u32) -> Vec<Pixel> {
    let (columns, side) = (bounds.width as usize, scale as usize);
    let mut stamps: Vec<Option<Stamp>> = (0..tileset.atlas.tile_count()).map(|_| None).collect();
    let mut canvas: Vec<Pixel> = vec![background(tileset); columns * side * bounds.height as usize * side];
    for (row, band) in canvas.chunks_exact_mut(columns * side * side).enumerate() {
        for layer in layers {
            let tiles = layer.tiles[row * columns..][..columns].iter().enumerate();
            for (column, &tile) in tiles.filter(|(_, tile)| **tile >= 0) {
                let stamp = stamps[tile as usize].get_or_insert_with(|| Stamp::new(&tileset.atlas, tile, side));
                for (line, pixels) in band.chunks_exact_mut(columns * side).zip(stamp.pixels.chunks_exact(side)) {
                    stamp.press(pixels, &mut line[column * side..][..side]);
                }
            }
        }
    }
    canvas
}

/// An artist's rooms are drawn against a colour, where a tileset draws all its rock.
fn background(tileset: &Tileset) -> Pixel {
    let colour = tileset.art.as_ref().and_then(|_| colour(tileset.background()));
    colour.map_or([0; 4], raster::premultiplied)
}

/// A tile at the picture's scale, premultiplied.
struct Stamp {
    pixels: Vec<Pixel>,
    is_opaque: bool,
}

impl Stamp {
    fn new(atlas: &Atlas, tile: i16, side: usize) -> Self {
        let pixels = atlas.scaled(tile, side);
        Self { is_opaque: pixels.iter().all(|pixel| pixel[3] == u8::MAX), pixels }
    }

    fn press(&self, pixels: &[Pixel], line: &mut [Pixel]) {
        if self.is_opaque { line.copy_from_slice(pixels) } else { blend(pixels, line) }
    }
}

/// Draws `pixels` over the start of `line`. Both are premultiplied.
pub fn blend(pixels: &[Pixel], line: &mut [Pixel]) {
    for (under, over) in line.iter_mut().zip(pixels) {
        *under = match over[3] {
            u8::MAX => *over,
            alpha => [0, 1, 2, 3].map(|channel| over[channel] + raster::faded(under[channel], u8::MAX - alpha)),
        };
    }
}
