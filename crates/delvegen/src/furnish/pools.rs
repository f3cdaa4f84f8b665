//! Blocking terrain within one room, poured whole and then mended.
//!
//! Refusing each tile that would cut a way leaves hairline paths all through a pool. Instead the
//! pool takes its natural shape, small pockets behind it are flooded too, and any other land that
//! it cut off gets one causeway, where the crossing is short.

use super::Editor;
use super::editor::{APART, BESIDE, COVERED, DRAWN, KEPT, OPEN, SEEN, TAKEN};

/// An empty piece of land with fewer tiles than this is not worth a causeway.
const SMALLEST_SHORE: usize = 7;

impl Editor<'_> {
    /// Lays terrain on those of `tiles`, all in `room`, that can have it. Returns how many more
    /// of the room's tiles now have terrain.
    pub(super) fn pour(&mut self, room: u32, tiles: &[u32], code: u8) -> i32 {
        if !self.dungeon.glossary.terrain_blocks(code) {
            tiles.iter().for_each(|&tile| self.cover(tile, code));
            return tiles.len() as i32;
        }
        let sunk = tiles.iter().map(|&tile| i32::from(self.sink(tile, code))).sum::<i32>();
        if sunk == 0 { 0 } else { sunk + self.mend(room, code) }
    }

    /// Runs `work` with the room's pools and furniture gone, and then puts them back around what it added.
    /// Does nothing in a room with neither.
    pub(super) fn drained(&mut self, room: u32, work: impl FnOnce(&mut Self)) {
        self.unfurnished(room, |editor, had_furniture| editor.drain_for(room, had_furniture, work));
    }

    fn drain_for(&mut self, room: u32, is_worth_it_dry: bool, work: impl FnOnce(&mut Self)) {
        // From the shore inward, so that a pool behind a row of entities opens no pocket.
        let is_shore = |&tile: &u32| self.is_pool(tile) && self.sides(tile).iter().any(|&side| self.has(side, OPEN));
        let mut shore: Vec<u32> = self.site(room).iter().copied().filter(is_shore).collect();
        let mut pool = Vec::new();
        while let Some(tile) = shore.pop() {
            if self.is_pool(tile) {
                pool.push((tile, self.dungeon.terrain[tile as usize]));
                self.raise(tile);
                shore.extend(self.sides(tile));
            }
        }
        if is_worth_it_dry || !pool.is_empty() {
            work(self);
        }
        let Some(&(_, first_code)) = pool.first() else { return };
        for (tile, code) in pool {
            self.sink(tile, code);
        }
        self.mend(room, first_code);
    }

    /// Whether the tile has blocking terrain that may be cleared.
    #[inline]
    pub(super) fn is_pool(&self, tile: u32) -> bool {
        self.marks[tile as usize] & (OPEN | COVERED | DRAWN | TAKEN | APART) == COVERED
    }

    #[inline]
    pub(super) fn sink(&mut self, tile: u32, code: u8) -> bool {
        let may_sink = self.is_open_without(tile, KEPT | TAKEN) && !self.is_last_side(tile);
        if may_sink {
            self.cover(tile, code);
        }
        may_sink
    }

    pub(super) fn raise_if_pool(&mut self, tile: u32) {
        if self.is_pool(tile) {
            self.raise(tile);
        }
    }

    fn raise(&mut self, tile: u32) {
        self.dungeon.terrain[tile as usize] = 0;
        self.marks[tile as usize] = self.marks[tile as usize] & !COVERED | OPEN;
    }

    /// Joins the room's open tiles again wherever a pool has parted them. Returns the tiles of pool gained, less those lost.
    fn mend(&mut self, room: u32, code: u8) -> i32 {
        let mut land = std::mem::take(&mut self.queue);
        land.clear();
        let (mut shores, mut home, mut gained) = (0, 0, 0);
        for index in self.span(room) {
            let tile = self.tiles[index];
            if self.is_open_without(tile, SEEN) {
                let first = land.len();
                self.flood(tile, &mut land, usize::MAX);
                let piece = &land[first..];
                let is_needed =
                    |&tile: &u32| self.has(tile, KEPT | TAKEN | COVERED | BESIDE) || self.is_too_near(tile, code);
                if piece.len() >= SMALLEST_SHORE || piece.iter().any(is_needed) {
                    (shores, home) = (shores + 1, tile);
                } else {
                    piece.iter().for_each(|&tile| self.cover(tile, code));
                    gained += piece.len() as i32;
                }
            }
        }
        self.unsee(&land);
        self.queue = land;
        if shores > 1 { gained - self.build_causeways(room, home, shores - 1) } else { gained }
    }

    /// Searches out over the pools from the land at `home`, and raises the way to each other shore
    /// that it meets. A prefab's own walls and doors may part more land from that, which is then searched from in
    /// turn. Returns the tiles raised.
    pub(super) fn build_causeways(&mut self, room: u32, home: u32, mut shores: u32) -> i32 {
        let mut found = std::mem::take(&mut self.queue);
        found.clear();
        self.flood(home, &mut found, usize::MAX);
        // For each tile of pool in `found`, the index of the tile that it was reached from.
        let mut came_from = vec![0; found.len()];
        let (mut next, mut raised) = (0, 0);
        let mut unsearched = self.span(room);
        while shores > 0 {
            if next == found.len() {
                let Some(index) = unsearched.find(|&index| self.is_open_without(self.tiles[index], SEEN)) else {
                    break;
                };
                self.flood(self.tiles[index], &mut found, usize::MAX);
                came_from.resize(found.len(), next);
                shores -= 1;
            }
            for &side in &self.sides(found[next]) {
                if self.is_open_without(side, SEEN) {
                    let mut step = next;
                    while self.is_pool(found[step]) {
                        self.raise(found[step]);
                        (step, raised) = (came_from[step], raised + 1);
                    }
                    self.flood(side, &mut found, usize::MAX);
                    shores -= 1;
                } else if self.is_pool(side) && !self.has(side, SEEN) {
                    self.marks[side as usize] |= SEEN;
                    found.push(side);
                }
                came_from.resize(found.len(), next);
            }
            next += 1;
        }
        self.unsee(&found);
        self.queue = found;
        raised
    }
}
