//! Whether blocking a tile would cut a way.

use super::Editor;
use super::editor::{BESIDE, KEPT, OPEN, SEEN, TAKEN};
use crate::Rect;

/// The most tiles searched for a way round, which keeps the cost of an edit apart from a room's size.
const SEARCH_LIMIT: usize = 400;

/// How far to look for a way round a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Only in the eight tiles around it.
    Near,
    Far,
}

impl Editor<'_> {
    /// Whether something that blocks may go on this tile.
    pub(super) fn may_block(&mut self, tile: u32, reach: Reach) -> bool {
        self.is_open_without(tile, KEPT | TAKEN)
            && !self.is_last_side(tile)
            && (self.ring_is_joined(tile) || (reach == Reach::Far && self.has_way_round(tile)))
    }

    /// The same for a box of tiles, with a way round in the tiles that touch it.
    pub(super) fn may_block_area(&mut self, area: Rect) -> bool {
        let corner = self.index(area.corner());
        if area.width * area.height == 1 {
            return self.may_block(corner, Reach::Near);
        }
        let is_spare = |tile| self.is_open_without(tile, KEPT | TAKEN) && !self.is_last_side(tile);
        if !area.points().all(|at| is_spare(self.index(at))) {
            return false;
        }
        // Clockwise from the north west, counting the runs of open tiles that share a side with it.
        let row = self.dungeon.width;
        let mut tile = corner - row as u32 - 1;
        let (mut is_in_run, mut runs) = (self.has(tile, OPEN) && self.has(corner - 1, OPEN), 0);
        for (step, length) in [(1, area.width), (row, area.height), (-1, area.width), (-row, area.height)] {
            for _ in 0..length {
                tile = tile.wrapping_add_signed(step);
                runs += u32::from(self.has(tile, OPEN) && !is_in_run);
                is_in_run = self.has(tile, OPEN);
            }
            tile = tile.wrapping_add_signed(step);
            is_in_run &= self.has(tile, OPEN);
        }
        // A whole ring has no start.
        runs == 1 || (runs == 0 && is_in_run)
    }

    /// Whether this open tile is the only one from which some blocking entity can be reached.
    #[inline]
    pub(super) fn is_last_side(&self, tile: u32) -> bool {
        let needs_it = |entity: u32| {
            self.marks[entity as usize] & (OPEN | TAKEN) == TAKEN
                && self.sides(entity).into_iter().all(|side| side == tile || !self.has(side, OPEN))
        };
        self.has(tile, BESIDE) && self.sides(tile).into_iter().any(needs_it)
    }

    /// Whether the tile's open sides are joined through its corners. Left, yes; right, no:
    ///
    /// ```text
    /// . . #     # . #
    /// . x #     . x #
    /// # # #     # # #
    /// ```
    fn ring_is_joined(&self, tile: u32) -> bool {
        let [north, east, south, west] = self.sides(tile);
        let open = |tile| u8::from(self.has(tile, OPEN));
        let (n, e, s, w) = (open(north), open(east), open(south), open(west));
        let joins = (n & e & open(north + 1)) + (e & s & open(south + 1));
        let joins = joins + (s & w & open(south - 1)) + (w & n & open(north - 1));
        joins == 4 || n + e + s + w - joins == 1
    }

    fn has_way_round(&mut self, tile: u32) -> bool {
        let mut sides = self.sides(tile).into_iter();
        let Some(first) = sides.find(|&side| self.has(side, OPEN)) else { return false };
        let mut found = std::mem::take(&mut self.queue);
        found.clear();
        found.push(tile);
        self.marks[tile as usize] |= SEEN;
        self.flood(first, &mut found, SEARCH_LIMIT);
        let is_joined = sides.all(|side| !self.is_open_without(side, SEEN));
        self.unsee(&found);
        self.queue = found;
        is_joined
    }

    /// Adds to `found` the unseen open tiles that join `from`, nearest first, and marks them
    /// seen. Stops once `found` has `limit` tiles.
    pub(super) fn flood(&mut self, from: u32, found: &mut Vec<u32>, limit: usize) {
        let mut next = found.len();
        found.push(from);
        self.marks[from as usize] |= SEEN;
        while next < found.len() && found.len() < limit {
            for &side in &self.sides(found[next]) {
                if self.is_open_without(side, SEEN) {
                    self.marks[side as usize] |= SEEN;
                    found.push(side);
                }
            }
            next += 1;
        }
    }

    /// Parts these tiles, which all differ and are not on the border, into those that join side to side.
    pub(super) fn pieces_among(&mut self, tiles: &[u32]) -> Vec<Vec<u32>> {
        // Here the mark is on those that are yet to be found.
        tiles.iter().for_each(|&tile| self.marks[tile as usize] |= SEEN);
        let mut pieces = Vec::new();
        for &first in tiles {
            let (mut piece, mut open) = (Vec::new(), smallvec::SmallVec::<[u32; 16]>::from_elem(first, 1));
            while let Some(tile) = open.pop() {
                if self.has(tile, SEEN) {
                    self.marks[tile as usize] &= !SEEN;
                    piece.push(tile);
                    open.extend(self.sides(tile));
                }
            }
            pieces.extend((!piece.is_empty()).then_some(piece));
        }
        pieces
    }

    pub(super) fn unsee(&mut self, tiles: &[u32]) {
        for &tile in tiles {
            self.marks[tile as usize] &= !SEEN;
        }
    }
}
