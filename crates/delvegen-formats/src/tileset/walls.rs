//! Paints the walls: their tops, which join each other, and the faces that stand over open tiles.

use delvegen::{Autotile, Door, DoorKind, Point, Tile, Warning};

use super::Tileset;
use super::brush::{Brush, EMPTY};
use super::names::{FACE_ROWS, PIECES};
use super::themes::Theme;
use crate::shown::Shown;

const ROCK: u8 = u8::MAX;
/// The neighbours to the east and the west, as bits of a mask.
const EAST: u8 = 4;
const WEST: u8 = 64;

/// The brushes of one theme's walls.
pub(super) struct WallBrushes<'a> {
    top: Option<&'a Brush>,
    rock: Option<&'a Brush>,
    /// From the floor up, each row's brush for each of [`PIECES`].
    faces: Vec<[&'a Brush; 4]>,
    join_rock: bool,
}

/// The pieces of one row of the face, if it has any. A piece that is left out is like the middle.
fn face_row<'a>(theme: Theme<'a>, row: &str) -> Option<[&'a Brush; 4]> {
    let named = |piece: &str| theme.face(&format!("face.{row}.{piece}"));
    let middle = named("middle").or(theme.face(&format!("face.{row}")));
    let middle = middle.or_else(|| PIECES.iter().find_map(|(piece, _)| named(piece)))?;
    Some(PIECES.map(|(piece, _)| named(piece).unwrap_or(middle)))
}

impl<'a> WallBrushes<'a> {
    pub fn new(tileset: &Tileset, theme: Theme<'a>) -> Self {
        let top = theme.get("wall");
        let faces = FACE_ROWS.iter().map_while(|row| face_row(theme, row)).collect();
        Self { top, rock: theme.get("rock").or(top), faces, join_rock: tileset.walls_join_rock }
    }

    /// The thickness and the height of the least wall that they can draw.
    fn least_wall(&self) -> Point {
        let top = if self.top.is_some_and(Brush::is_corner_set) { 2 } else { 1 };
        Point::new(top, top + self.faces.len() as i32)
    }

    /// Says which settings to raise, if the dungeon's walls may be less than that.
    pub fn warning(&self, shown: &Shown<'_>) -> Option<Warning> {
        let (least, walls) = (self.least_wall(), shown.dungeon.walls());
        let settings = [("walls.thickness", least.x, walls.x), ("walls.height", least.y, walls.y)];
        let short: Vec<_> = settings.into_iter().filter(|&(_, least, given)| given < least).collect();
        let why = match (least.x, self.faces.len()) {
            _ if short.is_empty() => return None,
            (_, 0) => "the tileset's walls are a corner set, which has no pieces for a wall of one tile".into(),
            (1, rows) => format!("the tileset's walls have a face of {rows} under a top of 1, and some here are lower"),
            (_, rows) => {
                format!("the tileset's walls have a face of {rows} under a corner set, and some here are too thin")
            }
        };
        let changes: Vec<_> = short.iter().map(|(key, least, _)| format!("{key} = {least}")).collect();
        let warning = Warning::new(why).with_help(format!("set {} in the recipe", changes.join(" and ")));
        Some(warning.with_keys(short.into_iter().map(|(key, ..)| key)))
    }

    /// The tiles of a secret door that are drawn as wall. Where a wall of one tile cannot be drawn, the way through
    /// the rest of the wall is among them, or its odd look would give the door away.
    fn cover(&self, door: Door<'_>, shown: &Shown<'_>) -> Vec<Point> {
        let (step, least, walls) = (door.facing().step(), self.least_wall(), shown.dungeon.walls());
        let (least, depth) = if step.y == 0 { (least.x, walls.x) } else { (least.y, walls.y) };
        let depth = if least > 1 { depth } else { 1 };
        // A wall inside a prefab may be thinner than the recipe's.
        let way =
            |at| (0..depth).map(move |steps| at + step * steps).take_while(|&at| shown.tile_at(at) != Tile::Floor);
        door.tiles().flat_map(way).collect()
    }

    /// The layer of tiles that are drawn as open, with 1 for those.
    pub fn open(&self, shown: &Shown<'_>) -> Vec<u8> {
        let mut open: Vec<u8> = shown.tiles().iter().map(|&tile| u8::from(tile != Tile::Wall as u8)).collect();
        let secret = shown.doors.iter().filter(|door| door.kind() == DoorKind::Secret);
        let covered = secret.flat_map(|&door| self.cover(door, shown));
        covered.filter_map(|at| shown.dungeon.index(at)).for_each(|index| open[index] = 0);
        open
    }

    /// For each tile, its row of the face from 1 up, or 0. A low wall gives up rows of its face to keep a top.
    fn face_rows(&self, open: &[u8], width: usize) -> Vec<u8> {
        let mut rows = vec![0; open.len()];
        let is_wall = |index: Option<usize>| index.is_none_or(|index| open[index] == 0);
        for floor in (width..open.len()).filter(|&index| !self.faces.is_empty() && open[index] != 0) {
            let above = |steps: usize| floor.checked_sub(steps * width);
            for row in (1..=self.faces.len()).take_while(|&row| is_wall(above(row)) && is_wall(above(row + 1))) {
                above(row).into_iter().for_each(|index| rows[index] = row as u8);
            }
        }
        rows
    }

    /// For each tile, its picture in the layer of walls, and 0 if it is open, 1 for wall or 2 for solid rock.
    pub fn paint(&self, open: &[u8], width: usize, variants: &[u8]) -> Vec<(i16, u8)> {
        // To the tops, a face is as good as open.
        let rows = self.face_rows(open, width);
        let mut kinds: Vec<u8> = open.iter().zip(&rows).map(|(&open, &row)| u8::from(open | row == 0)).collect();
        let mut masks = Autotile::BlobMask.layer(&kinds, width, 1);
        kinds.iter_mut().zip(&masks).for_each(|(kind, &mask)| *kind += u8::from(mask == ROCK));
        // A corner set's pieces follow from all the wall around a corner, so it cannot leave the rock out.
        if !self.join_rock && !self.top.is_some_and(Brush::is_corner_set) {
            masks = Autotile::BlobMask.layer(&kinds, width, 2);
        }
        let tops = kinds.iter().zip(masks).zip(variants).map(|((&kind, mask), &variant)| {
            [None, self.top, self.rock][usize::from(kind)].map_or(EMPTY, |brush| brush.tile(mask, variant))
        });
        let mut tiles: Vec<i16> = tops.collect();
        for (index, &row) in rows.iter().enumerate().filter(|&(_, &row)| row > 0) {
            let ends =
                [index % width == 0 || rows[index - 1] != row, (index + 1) % width == 0 || rows[index + 1] != row];
            let piece =
                PIECES.iter().position(|piece| piece.1 == ends).map(|piece| self.faces[usize::from(row - 1)][piece]);
            let mask = u8::from(!ends[0]) * WEST + u8::from(!ends[1]) * EAST;
            (tiles[index], kinds[index]) = (piece.map_or(EMPTY, |brush| brush.tile(mask, variants[index])), 1);
        }
        tiles.into_iter().zip(kinds).collect()
    }
}
