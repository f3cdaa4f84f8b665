//! Draws painted layers as a PNG.

use delvegen::{Error, Rect};

use super::atlas::{Atlas, Pixel};
use super::{TileLayer, Tileset, paint};
use crate::shown::Shown;
use crate::{Export, Options, raster};

/// The map in the tiles style.
pub fn png(shown: &Shown<'_>, options: &Options) -> Result<Export, Error> {
    let (tileset, bounds) = (options.tileset.clone().unwrap_or_default(), shown.area);
    let scale = raster::scale(bounds.width as u32, bounds.height as u32, options.scale, tileset.tile_size())?;
    let png = draw(&tileset, &paint::layers(&tileset, shown), bounds, scale)?;
    Ok(Export { warnings: tileset.warnings_about(shown), ..Export::alone(png) })
}

/// A PNG of layers that cover `bounds`, at `scale` pixels a tile.
pub fn draw(tileset: &Tileset, layers: &[TileLayer], bounds: Rect, scale: u32) -> Result<Vec<u8>, Error> {
    let (columns, side) = (bounds.width as usize, scale as usize);
    let mut stamps: Vec<Option<Stamp>> = (0..tileset.atlas.tile_count()).map(|_| None).collect();
    let mut canvas: Vec<Pixel> = vec![[0; 4]; columns * side * bounds.height as usize * side];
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
    for [colour @ .., alpha] in canvas.iter_mut().filter(|pixel| (1..u8::MAX).contains(&pixel[3])) {
        *colour = colour.map(|value| ((u32::from(value) * 255 + u32::from(*alpha) / 2) / u32::from(*alpha)) as u8);
    }
    raster::encode(bounds.width as u32 * scale, bounds.height as u32 * scale, canvas.into_flattened())
}

/// A tile at the picture's scale, premultiplied.
struct Stamp {
    pixels: Vec<Pixel>,
    is_opaque: bool,
}

impl Stamp {
    /// Each pixel is the mean of what it covers, so whole multiples stay sharp and small pictures stay smooth.
    fn new(atlas: &Atlas, tile: i16, side: usize) -> Self {
        let source: Vec<Pixel> = atlas.tile(tile).map(premultiplied).collect();
        let from = atlas.grid.tile_size as usize;
        // The source pixels under each new one, and by how much, in units of 1 / side of a source pixel.
        let covers: Vec<Vec<(usize, u64)>> = (0..side)
            .map(|at| {
                let (start, end) = (at * from, (at + 1) * from);
                let share = |old: usize| (old, (end.min((old + 1) * side) - start.max(old * side)) as u64);
                (start / side..end.div_ceil(side)).map(share).collect()
            })
            .collect();
        let mean = |down: &[(usize, u64)], across: &[(usize, u64)]| {
            let mut sums = [0; 4];
            for (&(y, height), &(x, width)) in down.iter().flat_map(|y| across.iter().map(move |x| (y, x))) {
                sums.iter_mut().zip(source[y * from + x]).for_each(|(sum, c)| *sum += u64::from(c) * width * height);
            }
            sums.map(|sum| (sum / (from * from) as u64) as u8)
        };
        let pixels: Vec<Pixel> =
            covers.iter().flat_map(|down| covers.iter().map(|across| mean(down, across))).collect();
        Self { is_opaque: pixels.iter().all(|pixel| pixel[3] == u8::MAX), pixels }
    }

    fn press(&self, pixels: &[Pixel], line: &mut [Pixel]) {
        if self.is_opaque {
            return line.copy_from_slice(pixels);
        }
        for (under, over) in line.iter_mut().zip(pixels) {
            *under = [0, 1, 2, 3].map(|channel| over[channel] + faded(under[channel], u8::MAX - over[3]));
        }
    }
}

/// Rounded as in Qt, which is now and then one too low, so that Tiled draws the same pixels.
fn premultiplied([red, green, blue, alpha]: Pixel) -> Pixel {
    let products = [red, green, blue, u8::MAX].map(|value| u32::from(value) * u32::from(alpha));
    products.map(|product| ((product + (product >> 8) + 0x80) >> 8) as u8)
}

#[inline]
fn faded(value: u8, alpha: u8) -> u8 {
    ((u16::from(value) * u16::from(alpha) + 127) / 255) as u8
}
