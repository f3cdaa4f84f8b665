//! Keeps every way that a body cuts: each corridor, and the floor of each room in one piece.

use super::ground::Ground;
use crate::Tile;
use crate::furnish::Editor;
use crate::furnish::editor::{BESIDE, COVERED, DRAWN, KEPT, OPEN, TAKEN};
use crate::ids::RoomId;
use crate::sets::Sets;

/// An empty piece of land with fewer tiles than this is flooded, as it is not worth a bridge.
const SMALLEST_SHORE: usize = 14;

/// A straight run of deep tiles with land at both ends.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub first: u32,
    /// What is added to a tile's index for the next one along it, and for the one beside it.
    pub along: u32,
    pub across: u32,
    pub length: u32,
}

impl Span {
    /// Those that begin at a tile and run east or south, over tiles for which `is_deep` holds.
    pub fn from(editor: &Editor<'_>, first: u32, is_deep: impl Fn(u32) -> bool) -> impl Iterator<Item = Self> {
        let width = editor.dungeon.width as u32;
        [(1, width), (width, 1)].into_iter().filter_map(move |(along, across)| {
            editor.has(first - along, OPEN).then_some(())?;
            let length = (0..).take_while(|steps| is_deep(first + steps * along)).count() as u32;
            (length > 0 && editor.has(first + length * along, OPEN)).then_some(Self { first, along, across, length })
        })
    }

    pub fn tiles(self) -> impl Iterator<Item = u32> + Clone {
        (0..self.length).map(move |steps| self.first + steps * self.along)
    }

    /// The land before it and after it.
    pub fn ends(self) -> [u32; 2] {
        [self.first - self.along, self.first + self.length * self.along]
    }

    /// How many of its tiles have a wall or land on one side, so that it would not look like a bridge there.
    pub fn tiles_ashore(self, ground: &Ground, editor: &Editor<'_>) -> u32 {
        let is_afloat =
            |tile: u32| [tile - self.across, tile + self.across].iter().all(|&it| ground.is_deep(editor, it));
        self.tiles().filter(|&tile| !is_afloat(tile)).count() as u32
    }

    /// Raises it, with more lanes beside it where there is space, up to the width of the `room`'s corridors.
    pub fn raise(self, editor: &mut Editor<'_>, room: u32) {
        self.tiles().for_each(|tile| editor.raise_if_pool(tile));
        let mut missing = editor.corridor_width(room) - 1;
        for side in [self.across, self.across.wrapping_neg()] {
            let mut lane = self;
            while missing > 0 {
                lane.first = lane.first.wrapping_add(side);
                let is_floor = |tile: u32| editor.is_pool(tile) || editor.has(tile, OPEN);
                if !lane.tiles().all(is_floor) || !lane.ends().into_iter().all(is_floor) {
                    break;
                }
                lane.tiles().chain(lane.ends()).for_each(|tile| editor.raise_if_pool(tile));
                missing -= 1;
            }
        }
    }
}

impl Ground {
    /// Whether a tile has this table's terrain, where that blocks.
    #[inline]
    pub fn is_deep(&self, editor: &Editor<'_>, tile: u32) -> bool {
        self.is_wet(tile) && editor.has(tile, COVERED)
    }
}

/// Joins the pieces of land in each room by the shortest straight spans, in the manner of Kruskal's algorithm.
pub(super) fn join_shores(ground: &mut Ground, editor: &mut Editor<'_>, code: u8) {
    let mut shore_of = vec![0; editor.marks.len()];
    for room in 0..editor.dungeon.rooms.len() as u32 {
        if !editor.site(room).iter().any(|&tile| ground.is_deep(editor, tile)) {
            continue;
        }
        let shores = shores(ground, editor, room, code);
        for (number, shore) in (0..).zip(&shores) {
            shore.iter().for_each(|&tile| shore_of[tile as usize] = number);
        }
        let is_deep = |tile: u32| editor.is_pool(tile);
        let deep = editor.site(room).iter().filter(|&&tile| is_deep(tile));
        let mut spans = Vec::from_iter(deep.flat_map(|&tile| Span::from(editor, tile, is_deep)));
        spans.sort_by_cached_key(|&span| cost(ground, editor, span));
        let (mut joined, mut apart) = (Sets::new(shores.len()), shores.len().saturating_sub(1));
        for span in spans {
            if joined.merge_if(span.ends().map(|end| RoomId::from_raw(shore_of[end as usize])), || true) {
                span.raise(editor, room);
                apart -= 1;
            }
        }
        if apart > 0 {
            // Some shores face no other along a row or a column.
            editor.build_causeways(room, shores[0][0], apart as u32);
        }
    }
}

/// A span that goes straight on from a door looks best, and one along a wall worst.
fn cost(ground: &Ground, editor: &Editor<'_>, span: Span) -> u32 {
    let [before, after] = span.ends();
    let is_door = |tile: u32| editor.dungeon.tiles[tile as usize] == Tile::Door as u8;
    let per_tile = if is_door(before - span.along) || is_door(after + span.along) { 1 } else { 3 };
    per_tile * span.length + 2 * span.tiles_ashore(ground, editor)
}

/// The pieces of a room's land, the largest first, once those that are small and empty are flooded.
fn shores(ground: &mut Ground, editor: &mut Editor<'_>, room: u32, code: u8) -> Vec<Vec<u32>> {
    let land = Vec::from_iter(editor.site(room).iter().copied().filter(|&tile| editor.has(tile, OPEN)));
    let mut pieces = editor.pieces_among(&land);
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
    let mut shores = Vec::new();
    for piece in pieces {
        let is_needed =
            |&tile: &u32| editor.has(tile, KEPT | TAKEN | COVERED | BESIDE) || ground.is_kept[tile as usize];
        if shores.is_empty() || piece.len() >= SMALLEST_SHORE || piece.iter().any(is_needed) {
            shores.push(piece);
        } else {
            for tile in piece {
                editor.cover(tile, code);
                ground.set_wet(tile, true);
            }
        }
    }
    shores
}

/// Lays the bridge on each wet stretch that can be walked. One that only skirts the body is left as dry land.
pub(super) fn pave(ground: &mut Ground, editor: &mut Editor<'_>, code: u8) {
    let ways = Vec::from_iter(ground.wet_tiles().into_iter().filter(|&tile| !editor.has(tile, COVERED)));
    let (row, most) = (editor.dungeon.width, editor.dungeon.recipe().widest_corridor(&[]) as i32);
    let mut bridges = Vec::new();
    for piece in editor.pieces_among(&ways) {
        let meets_deep = |tile: u32, step: i32| {
            let mut tiles = (1..=most).map(|steps| tile.wrapping_add_signed(step * steps));
            let past = tiles.find(|&tile| !ground.is_wet(tile) || editor.has(tile, COVERED));
            past.is_some_and(|tile| ground.is_deep(editor, tile))
        };
        let is_afloat =
            |&tile: &u32| [1, row].into_iter().any(|step| meets_deep(tile, step) && meets_deep(tile, -step));
        if piece.iter().any(is_afloat) {
            bridges.extend(piece);
        }
    }
    // Nothing that blocks may stand at a bridge's edge.
    for &tile in &bridges {
        let is_edge = editor.ring(tile).into_iter().any(|near| ground.is_deep(editor, near));
        editor.marks[tile as usize] |= DRAWN | if is_edge { KEPT } else { 0 };
    }
    bridges.into_iter().for_each(|tile| editor.pave(tile, code));
    ways.into_iter().for_each(|tile| ground.set_wet(tile, false));
}
