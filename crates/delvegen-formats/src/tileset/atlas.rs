//! A tileset's image, and where its tiles are.

use std::sync::OnceLock;

use delvegen::Error;

use super::invalid;
pub(crate) use crate::raster::Pixel;
use crate::raster::{self, LONGEST_IMAGE};

/// Tiles are numbered in 16 bits, with -1 for none.
pub const MOST_TILES: u32 = 1 << 15;

/// How an image is cut into tiles.
#[derive(Clone, Copy)]
pub struct Grid {
    pub tile_size: u32,
    pub margin: u32,
    pub spacing: u32,
}

impl Grid {
    pub fn tight(tile_size: u32) -> Self {
        Self { tile_size, margin: 0, spacing: 0 }
    }

    /// The tiles that fit along a side, counted as Tiled does.
    fn count(self, pixels: u32) -> u32 {
        (pixels + self.spacing).saturating_sub(self.margin) / (self.tile_size + self.spacing)
    }
}

pub struct Atlas {
    /// Width and height, in pixels.
    pub size: [u32; 2],
    pub grid: Grid,
    pixels: Vec<Pixel>,
    png: OnceLock<Vec<u8>>,
}

impl Atlas {
    pub fn new(pixels: Vec<Pixel>, size: [u32; 2], grid: Grid) -> Self {
        Self { size, grid, pixels, png: OnceLock::new() }
    }

    /// Reads a PNG. `grid` is given its width.
    pub fn decode(png: Vec<u8>, grid: impl FnOnce(u32) -> Grid) -> Result<Self, Error> {
        let ([width, height], pixels) =
            raster::decode(&png).map_err(|fault| invalid(format!("the tileset's image {fault}")))?;
        let grid = grid(width);
        let fault = |what: String| Err(invalid(format!("the tileset's image, of {width} x {height} pixels, {what}")));
        let Grid { tile_size, margin, spacing } = grid;
        let is_sane = tile_size > 0 && tile_size.max(margin).max(spacing) <= LONGEST_IMAGE;
        let tiles = if is_sane { grid.count(width) * grid.count(height) } else { 0 };
        if !(1..=MOST_TILES).contains(&tiles) {
            return fault(format!(
                "has {tiles} tiles at tile_size {tile_size}, margin {margin} and spacing {spacing}, not 1 to {MOST_TILES}"
            ));
        }
        Ok(Self { size: [width, height], grid, pixels, png: png.into() })
    }

    /// A square image of these tiles, in their order.
    pub fn of_tiles(tiles: &[Vec<Pixel>], tile_size: u32) -> Self {
        let (columns, side) = ((tiles.len() - 1).isqrt() + 1, tile_size as usize);
        let (width, height) = (columns * side, tiles.len().div_ceil(columns) * side);
        let mut pixels = vec![[0; 4]; width * height];
        for (index, tile) in tiles.iter().enumerate() {
            let corner = index / columns * side * width + index % columns * side;
            for (y, row) in tile.chunks_exact(side).enumerate() {
                pixels[corner + y * width..][..side].copy_from_slice(row);
            }
        }
        Self::new(pixels, [width as u32, height as u32], Grid::tight(tile_size))
    }

    /// Not premultiplied.
    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    /// Clears every pixel of this colour, as old tilesets ask.
    #[cfg(feature = "load")]
    pub fn clear_colour(&mut self, colour: [u8; 3]) {
        self.pixels.iter_mut().filter(|pixel| pixel[..3] == colour).for_each(|pixel| *pixel = [0; 4]);
        self.png.take();
    }

    pub fn png(&self) -> &[u8] {
        let encode = || raster::encode(self.size[0], self.size[1], self.pixels.concat());
        self.png.get_or_init(|| encode().expect("an atlas has pixels, and as many as its size says"))
    }

    pub fn columns(&self) -> u32 {
        self.grid.count(self.size[0])
    }

    pub fn rows(&self) -> u32 {
        self.grid.count(self.size[1])
    }

    pub fn tile_count(&self) -> u32 {
        self.columns() * self.rows()
    }

    /// A tile's top left pixel.
    pub fn corner(&self, tile: i16) -> [u32; 2] {
        let Grid { tile_size, margin, spacing } = self.grid;
        [tile as u32 % self.columns(), tile as u32 / self.columns()].map(|step| margin + step * (tile_size + spacing))
    }

    /// A tile's pixels, row by row.
    pub fn tile(&self, tile: i16) -> impl Iterator<Item = Pixel> {
        let ([x, y], side) = (self.corner(tile).map(|at| at as usize), self.grid.tile_size as usize);
        self.pixels.chunks(self.size[0] as usize).skip(y).take(side).flat_map(move |row| &row[x..x + side]).copied()
    }

    /// A tile at `side` pixels, premultiplied. Each pixel is the mean of what it covers, so whole multiples stay sharp
    /// and small pictures stay smooth.
    pub fn scaled(&self, tile: i16, side: usize) -> Vec<Pixel> {
        let source: Vec<Pixel> = self.tile(tile).map(raster::premultiplied).collect();
        let from = self.grid.tile_size as usize;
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
        covers.iter().flat_map(|down| covers.iter().map(|across| mean(down, across))).collect()
    }

    /// The same, not premultiplied.
    pub fn resized(&self, tile: i16, side: usize) -> Vec<Pixel> {
        if side == self.grid.tile_size as usize {
            return self.tile(tile).collect();
        }
        self.scaled(tile, side).into_iter().map(raster::unmultiplied).collect()
    }
}
