//! A tileset's image, and where its tiles are.

use std::io::Cursor;
use std::sync::OnceLock;

use delvegen::Error;

use super::invalid;
use crate::raster;

/// Red, green, blue and alpha, not premultiplied.
pub type Pixel = [u8; 4];

const LONGEST_SIDE: u32 = 8192;
/// Tiles are numbered in 16 bits, with -1 for none.
const MOST_TILES: u32 = 1 << 15;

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
        let unreadable = |error| invalid(format!("the tileset's image is not a PNG that can be read: {error}"));
        let mut decoder = png::Decoder::new(Cursor::new(&png));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let (width, height) = reader.info().size();
        let grid = grid(width);
        let fault = |what: String| Err(invalid(format!("the tileset's image, of {width} x {height} pixels, {what}")));
        if width.max(height) > LONGEST_SIDE {
            return fault(format!("is past the limit of {LONGEST_SIDE} a side"));
        }
        let Grid { tile_size, margin, spacing } = grid;
        let is_sane = tile_size > 0 && tile_size.max(margin).max(spacing) <= LONGEST_SIDE;
        let tiles = if is_sane { grid.count(width) * grid.count(height) } else { 0 };
        if !(1..=MOST_TILES).contains(&tiles) {
            return fault(format!(
                "has {tiles} tiles at tile_size {tile_size}, margin {margin} and spacing {spacing}, not 1 to {MOST_TILES}"
            ));
        }
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let samples = reader.next_frame(&mut bytes).map_err(unreadable)?.color_type.samples();
        let pixels = bytes.chunks_exact(samples).map(|pixel| match *pixel {
            [grey, alpha] => [grey, grey, grey, alpha],
            _ => pixel.try_into().unwrap_or_default(),
        });
        Ok(Self { size: [width, height], grid, pixels: pixels.collect(), png: png.into() })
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
}
