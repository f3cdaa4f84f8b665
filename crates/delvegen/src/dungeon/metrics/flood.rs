//! Counts steps over the tiles, breadth first.

use crate::{Dungeon, Point};

const OPEN: u8 = 1;
const WATCHED: u8 = 2;

/// What to do on reaching a watched tile.
pub(super) enum Meet {
    Pass,
    TurnBack,
    Finish,
}

/// Reusable, so that a short walk on a large map costs only the tiles that it meets.
pub(super) struct Flood {
    width: usize,
    tiles: Vec<u8>,
    /// Tiles in the order reached.
    queue: Vec<u32>,
}

impl Flood {
    pub fn new(dungeon: &Dungeon, is_open: impl Fn(u8) -> bool) -> Self {
        let tiles: Vec<u8> = dungeon.tiles.iter().map(|&code| u8::from(is_open(code))).collect();
        let queue = vec![0; bytecount::count(&tiles, OPEN) + 1];
        Self { width: dungeon.width as usize, tiles, queue }
    }

    fn index(&self, at: Point) -> usize {
        at.y as usize * self.width + at.x as usize
    }

    pub fn block(&mut self, at: Point) {
        let index = self.index(at);
        self.tiles[index] &= !OPEN;
    }

    /// Blocks every tile that has this code in a layer.
    pub fn block_all(&mut self, layer: &[u8], code: u8) {
        self.tiles.iter_mut().zip(layer).for_each(|(tile, &other)| *tile &= !u8::from(other == code));
    }

    pub fn watch(&mut self, at: Point) {
        let index = self.index(at);
        self.tiles[index] |= WATCHED;
    }

    /// The steps to the watched tile where `meet` finishes. It is given each such tile and the steps to it.
    pub fn spread(
        &mut self,
        origins: impl IntoIterator<Item = Point>,
        mut meet: impl FnMut(Point, u32) -> Meet,
    ) -> Option<u32> {
        let (width, tiles, queue) = (self.width, &mut self.tiles[..], &mut self.queue[..]);
        // Written whether or not the tile is open, since a branch here is mispredicted half the time.
        let visit = |tiles: &mut [u8], queue: &mut [u32], end: &mut usize, index: usize| {
            queue[*end] = index as u32;
            *end += usize::from(tiles[index] & OPEN);
            tiles[index] &= !OPEN;
        };
        let mut end = 0;
        for at in origins {
            visit(tiles, queue, &mut end, at.y as usize * width + at.x as usize);
        }
        let (mut next, mut steps, mut ring_end, mut found) = (0, 0, end, None);
        while next < end {
            let is_new_ring = next == ring_end;
            (steps, ring_end) = (steps + u32::from(is_new_ring), if is_new_ring { end } else { ring_end });
            let index = queue[next] as usize;
            next += 1;
            if tiles[index] & WATCHED != 0 {
                match meet(Point::new((index % width) as i32, (index / width) as i32), steps) {
                    Meet::Pass => {}
                    Meet::TurnBack => continue,
                    Meet::Finish => {
                        found = Some(steps);
                        break;
                    }
                }
            }
            // The border is wall, so an open tile has all four neighbours.
            for side in [index - width, index - 1, index + 1, index + width] {
                visit(tiles, queue, &mut end, side);
            }
        }
        queue[..end].iter().for_each(|&index| tiles[index as usize] |= OPEN);
        found
    }
}
