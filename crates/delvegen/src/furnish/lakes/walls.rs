//! Settles which of the wall tiles in a body's way it takes.

use std::collections::{BTreeMap, VecDeque};

use smallvec::SmallVec;

use super::LakeRule;
use super::ground::{Ground, NO_SPACE};
use crate::furnish::Editor;
use crate::furnish::editor::{COVERED, OPEN, SEEN};
use crate::{Point, Rect, Tile};

/// A smaller scrap of a body, which its banks have cut off from the rest, is left dry.
const SMALLEST_PIECE: usize = 6;

pub(super) fn settle(ground: &mut Ground, editor: &mut Editor<'_>, rule: &LakeRule) {
    for tile in thin_walls(ground, editor) {
        ground.set_wet(tile, !ground.is_kept[tile as usize]);
    }
    if rule.is_passable {
        keep_spaces_apart(ground, editor, rule);
    }
    // Each of these only dries tiles, and may give the other more to dry.
    loop {
        dry_scraps(ground, editor, rule);
        if !rebuild_thin_walls(ground, editor) {
            break;
        }
    }
}

fn is_wall(editor: &Editor<'_>, tile: u32) -> bool {
    editor.dungeon.tiles[tile as usize] == Tile::Wall as u8
}

fn wet_walls(ground: &Ground, editor: &Editor<'_>) -> Vec<u32> {
    ground.wet_tiles().into_iter().filter(|&tile| is_wall(editor, tile)).collect()
}

/// Dries the pieces that are tiny, or that lie in rock where nobody would see them, or reach them if they can be walked.
fn dry_scraps(ground: &mut Ground, editor: &mut Editor<'_>, rule: &LakeRule) {
    for piece in editor.pieces_among(&ground.wet_tiles()) {
        if piece.len() < SMALLEST_PIECE.min(rule.size.low as usize) || piece.iter().all(|&tile| is_wall(editor, tile)) {
            piece.iter().for_each(|&tile| ground.set_wet(tile, false));
        }
    }
    if !rule.blocks {
        for piece in editor.pieces_among(&wet_walls(ground, editor)) {
            if !piece.iter().flat_map(|&tile| editor.sides(tile)).any(|side| editor.has(side, OPEN)) {
                piece.iter().for_each(|&tile| ground.set_wet(tile, false));
            }
        }
    }
}

/// The blocks of the least wall that hold a tile and are all wall on the map, each as its wet tiles.
fn blocks<'a>(ground: &'a Ground, editor: &'a Editor<'_>, tile: u32) -> impl Iterator<Item = Vec<u32>> + 'a {
    let (dungeon, size) = (&*editor.dungeon, editor.dungeon.walls());
    let corners = Rect::at(editor.point(tile) - size + Point::new(1, 1), size).points();
    let whole = corners.map(move |corner| Rect::at(corner, size).intersection(dungeon.bounds()));
    let whole = whole.filter(|block| block.points().all(|at| dungeon.tile_at(at) == Tile::Wall));
    whole.map(|block| block.points().map(|at| editor.index(at)).filter(|&tile| ground.is_wet(tile)).collect())
}

/// The dry wall tiles that the body would leave in no block of the least wall.
fn thin_walls(ground: &Ground, editor: &Editor<'_>) -> Vec<u32> {
    let reach = editor.dungeon.walls() - Point::new(1, 1);
    if reach == Point::default() {
        return Vec::new();
    }
    let mut is_near = vec![false; editor.marks.len()];
    for tile in wet_walls(ground, editor) {
        let around = Rect::at(editor.point(tile), Point::new(1, 1)).grown_by(reach);
        around.points().filter_map(|at| editor.dungeon.index(at)).for_each(|near| is_near[near] = true);
    }
    let near = (0..).zip(is_near).filter(|&(tile, is_near)| is_near && is_wall(editor, tile) && !ground.is_wet(tile));
    near.map(|(tile, _)| tile).filter(|&tile| blocks(ground, editor, tile).all(|wet| !wet.is_empty())).collect()
}

/// Gives each thin wall the block that takes least from the body. Says whether any tile was dried.
fn rebuild_thin_walls(ground: &mut Ground, editor: &Editor<'_>) -> bool {
    let mut has_dried = false;
    for tile in thin_walls(ground, editor) {
        let wet = blocks(ground, editor, tile).min_by_key(Vec::len).unwrap_or_default();
        wet.iter().for_each(|&tile| ground.set_wet(tile, false));
        has_dried |= !wet.is_empty();
    }
    has_dried
}

/// Where a player can walk through a breach, it must lead nowhere new. So breaches are opened from the floor outward, and
/// each tile stays wall that would join two spaces which are not neighbours already or, if it takes an item, two zones.
fn keep_spaces_apart(ground: &mut Ground, editor: &mut Editor<'_>, rule: &LakeRule) {
    let walls = wet_walls(ground, editor);
    let is_at_floor = |tile: &u32| editor.sides(*tile).iter().any(|&side| ground.spaces[side as usize] != NO_SPACE);
    let mut queue = VecDeque::from_iter(walls.iter().copied().filter(is_at_floor));
    queue.iter().for_each(|&tile| editor.marks[tile as usize] |= SEEN);
    let mut stretches = Stretches::default();
    while let Some(tile) = queue.pop_front() {
        let ring = editor.ring(tile);
        let spaces = ring.iter().map(|&near| ground.spaces[near as usize]).filter(|&space| space != NO_SPACE);
        let touched = spaces.map(|space| if rule.blocks { ground.zones.of_space(space) } else { space });
        let may_join = |all: &[u32]| match rule.blocks {
            true => all.len() < 2,
            false => ground.zones.are_neighbours(editor.dungeon, all),
        };
        let is_earlier_breach = |&near: &u32| ground.spaces[near as usize] == NO_SPACE && editor.has(near, COVERED);
        if !ring.iter().any(is_earlier_breach) && stretches.add_if(tile, &ring, touched, may_join) {
            for side in editor.sides(tile) {
                if ground.is_wet(side) && is_wall(editor, side) && !editor.has(side, SEEN) {
                    editor.marks[side as usize] |= SEEN;
                    queue.push_back(side);
                }
            }
        }
    }
    editor.unsee(&walls);
    walls.into_iter().for_each(|tile| ground.set_wet(tile, stretches.of_tile.contains_key(&tile)));
}

/// Breaches that touch, diagonally too, as disjoint sets.
#[derive(Default)]
struct Stretches {
    of_tile: BTreeMap<u32, usize>,
    parents: Vec<usize>,
    /// For each root, the spaces or the zones that its stretch touches.
    touched: Vec<SmallVec<[u32; 4]>>,
}

impl Stretches {
    fn root(&mut self, mut stretch: usize) -> usize {
        while self.parents[stretch] != stretch {
            self.parents[stretch] = self.parents[self.parents[stretch]];
            stretch = self.parents[stretch];
        }
        stretch
    }

    /// Adds a tile to the stretches in its `ring`, if all that they would then touch may be joined.
    fn add_if(
        &mut self,
        tile: u32,
        ring: &[u32],
        touched: impl Iterator<Item = u32>,
        may_join: impl Fn(&[u32]) -> bool,
    ) -> bool {
        let mut roots =
            SmallVec::<[usize; 8]>::from_iter(ring.iter().filter_map(|near| self.of_tile.get(near)).copied());
        roots.iter_mut().for_each(|stretch| *stretch = self.root(*stretch));
        let mut all = SmallVec::from_iter(touched.chain(roots.iter().flat_map(|&root| self.touched[root].clone())));
        all.sort_unstable();
        all.dedup();
        if !may_join(&all) {
            return false;
        }
        let joined = self.parents.len();
        roots.into_iter().for_each(|root| self.parents[root] = joined);
        self.parents.push(joined);
        self.touched.push(all);
        self.of_tile.insert(tile, joined);
        true
    }
}
