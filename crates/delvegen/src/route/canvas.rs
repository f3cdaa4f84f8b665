//! The tiles of a map while it is being carved.

use std::hint::select_unpredictable as select;

use crate::rooms::Walls;
use crate::{Point, Rect, Tile};

/// Tiles are read and written this many at a time, whatever a box's width, to spare branches.
const LANES: usize = 16;
/// Straight passages are dug this many tiles at a time.
const STRIDE: usize = 8;
/// The bits that are set in every tile but wall.
const OPEN: u8 = 3;
/// The bit that is set in corridors and doors.
const WAY: u8 = 2;
/// The other bits count the prefabs that drew a tile as wall, which must stay wall.
const KEPT: u8 = !OPEN;
const KEPT_ONCE: u8 = OPEN + 1;

/// `FIRST[n]` has a 1 in each of its first `n` bytes.
const FIRST: [u128; LANES + 1] = {
    let mut table = [0; LANES + 1];
    let mut lanes = 1;
    while lanes <= LANES {
        table[lanes] = table[lanes - 1] << 8 | 1;
        lanes += 1;
    }
    table
};

/// For each tile, its code `LANES` times and then as many zeros.
static RAMPS: [[u8; 2 * LANES]; 4] = {
    let (mut ramps, mut index) = ([[0; 2 * LANES]; 4], 0);
    while index < 4 * LANES {
        ramps[index / LANES][index % LANES] = (index / LANES) as u8;
        index += 1;
    }
    ramps
};

#[derive(Clone, Debug)]
pub(crate) struct Canvas {
    width: usize,
    bounds: Rect,
    /// The map inside its border.
    inside: Rect,
    walls: Walls,
    /// With spare bytes at the end, so that the last row can be read like the others.
    tiles: Vec<u8>,
    kept: Vec<Point>,
}

impl Canvas {
    /// Solid rock.
    pub fn new(size: Point, walls: Walls) -> Self {
        let width = size.x as usize;
        let tiles = vec![0; width * size.y as usize + LANES];
        let bounds = Rect::at(Point::default(), size);
        Self { width, bounds, inside: bounds.grown_by(walls.border() * -1), walls, tiles, kept: Vec::new() }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    #[inline]
    pub fn inside(&self) -> Rect {
        self.inside
    }

    #[inline]
    pub fn walls(&self) -> Walls {
        self.walls
    }

    #[inline]
    fn index(&self, at: Point) -> usize {
        at.y as usize * self.width + at.x as usize
    }

    #[inline]
    pub fn tile(&self, at: Point) -> Tile {
        Tile::from_code(self.tiles[self.index(at)])
    }

    /// Whether a corridor or a door is at this point of the map.
    #[inline]
    pub fn is_way(&self, at: Point) -> bool {
        self.tiles[self.index(at)] & WAY != 0
    }

    /// Whether `area` can be dug out and still have the least wall all around it, none of it a prefab's own.
    #[inline]
    pub fn can_dig(&self, area: Rect) -> bool {
        self.inside.encloses(area)
            && self.is_solid(area.grown_by(self.walls.gap))
            && !self.is_kept(self.walls.with_own(area))
    }

    /// Whether all of `area` is wall, as all beyond the map is.
    #[inline]
    pub fn is_solid(&self, area: Rect) -> bool {
        !self.any(area.intersection(self.bounds), OPEN)
    }

    #[inline]
    pub fn is_kept(&self, area: Rect) -> bool {
        !self.kept.is_empty() && self.any(area.intersection(self.bounds), KEPT)
    }

    #[inline]
    fn any(&self, area: Rect, bits: u8) -> bool {
        let mut found = 0;
        let (mut corner, mut columns) = (self.index(area.corner()), area.width.max(0) as usize);
        loop {
            let mut strip = 0;
            for row in 0..area.height.max(0) as usize {
                let lanes = self.tiles[corner + row * self.width..].first_chunk();
                strip |= lanes.map_or(0, |&lanes| u128::from_le_bytes(lanes));
            }
            found |= strip & (FIRST[columns.min(LANES)] * u128::from(bits));
            if columns <= LANES {
                return found != 0;
            }
            (corner, columns) = (corner + LANES, columns - LANES);
        }
    }

    /// Turns the wall in `area` into `tile`.
    #[inline]
    pub fn dig(&mut self, area: Rect, tile: Tile) {
        let ramp = &RAMPS[tile as usize];
        let (mut corner, mut columns) = (self.index(area.corner()), area.width.max(0) as usize);
        loop {
            // Two words become one vector operation, which a `u128` does not.
            let (codes, _) = ramp[LANES - columns.min(LANES)..][..LANES].as_chunks();
            let codes = [u64::from_ne_bytes(codes[0]), u64::from_ne_bytes(codes[1])];
            for row in 0..area.height.max(0) as usize {
                let (words, _) = self.tiles[corner + row * self.width..][..LANES].as_chunks_mut();
                words[0] = (u64::from_ne_bytes(words[0]) | codes[0]).to_ne_bytes();
                words[1] = (u64::from_ne_bytes(words[1]) | codes[1]).to_ne_bytes();
            }
            if columns <= LANES {
                return;
            }
            (corner, columns) = (corner + LANES, columns - LANES);
        }
    }

    /// Turns `area` back into wall.
    pub fn erase(&mut self, area: Rect) {
        for y in area.y..area.bottom() {
            let first = self.index(Point::new(area.x, y));
            self.tiles[first..][..area.width.max(0) as usize].iter_mut().for_each(|tile| *tile &= KEPT);
        }
    }

    /// How far apart tiles are along a passage, and across it.
    #[inline(always)]
    fn strides(&self, is_level: bool) -> (usize, usize) {
        (select(is_level, 1, self.width), select(is_level, self.width, 1))
    }

    /// Whether a door or corridor meets a straight passage diagonally, at either end.
    #[inline(always)]
    pub fn has_way_at_ends(&self, first: Point, is_level: bool, length: i32, width: i32) -> bool {
        let (along, across) = self.strides(is_level);
        let (corner, far, wide) =
            (self.index(first) - along - across, (length + 1) as usize * along, (width + 1) as usize * across);
        let tiles = &self.tiles[corner..=corner + far + wide];
        (tiles[0] | tiles[far] | tiles[wide] | tiles[far + wide]) & WAY != 0
    }

    /// Digs a straight passage of `length` tiles, with a door at each end.
    #[inline(always)]
    pub fn dig_line(&mut self, first: Point, is_level: bool, length: i32, width: i32) {
        let (along, across) = self.strides(is_level);
        let (first, last) = (self.index(first), (length - 1) as usize * along);
        for lane in 0..width as usize {
            let line = &mut self.tiles[first + lane * across..][..=last];
            // Going over the last tile again costs less than a branch on the length.
            let mut next = along;
            loop {
                for _ in 0..STRIDE {
                    line[next.min(last)] = Tile::Corridor as u8;
                    next += along;
                }
                if next >= last {
                    break;
                }
            }
            (line[0], line[last]) = (Tile::Door as u8, Tile::Door as u8);
        }
    }

    /// Lays floor wherever `mask`, which covers `area` row by row, is 1.
    pub fn lay_floor(&mut self, area: Rect, mask: &[u8]) {
        let corner = self.index(area.corner());
        for (row, codes) in mask.chunks_exact(area.width as usize).enumerate() {
            self.tiles[corner + row * self.width..].iter_mut().zip(codes).for_each(|(tile, code)| *tile |= code);
        }
    }

    /// Keeps corridors out of this wall tile.
    pub fn keep(&mut self, at: Point) {
        if self.bounds.contains(at) {
            let index = self.index(at);
            self.tiles[index] = self.tiles[index].wrapping_add(KEPT_ONCE);
            self.kept.push(at);
        }
    }

    /// Takes back one call of `keep`.
    pub fn release(&mut self, at: Point) {
        if self.bounds.contains(at) {
            let index = self.index(at);
            self.tiles[index] = self.tiles[index].wrapping_sub(KEPT_ONCE);
        }
    }

    pub fn into_tiles(mut self) -> Vec<u8> {
        for &at in &self.kept {
            let index = self.index(at);
            self.tiles[index] &= OPEN;
        }
        self.tiles.truncate(self.tiles.len() - LANES);
        self.tiles
    }
}
