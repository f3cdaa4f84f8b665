//! Rectangles of terrain in the middle of rooms.

use super::Editor;
use super::editor::COVERED;
use crate::{Dice, Point, Rect, Tile};

/// A low coverage carpets fewer rooms, each by this share, since a mat in every room looks lost.
const LEAST_SHARE: f64 = 0.4;

/// Covers about `wanted` tiles of `rooms`, which have `floor` tiles in all.
pub(super) fn lay(
    editor: &mut Editor<'_>,
    mut rooms: Vec<u32>,
    mut floor: i32,
    mut wanted: i32,
    code: u8,
    dice: &mut Dice,
) {
    dice.shuffle(&mut rooms);
    for room in rooms {
        let area = editor.span(room).len() as i32;
        let share = (f64::from(wanted) / f64::from(floor)).max(LEAST_SHARE);
        floor -= area;
        if let Some(carpet) = fit(editor, room, wanted.min((share * f64::from(area) + 0.5) as i32)) {
            let tiles: Vec<u32> = carpet.points().map(|at| editor.index(at)).collect();
            wanted -= editor.pour(room, &tiles, code);
        }
        if wanted <= 0 {
            break;
        }
    }
}

/// Grows a rectangle evenly from the middle of the room, to as near `area` as bare floor allows.
fn fit(editor: &Editor<'_>, room: u32, area: i32) -> Option<Rect> {
    let record = editor.dungeon.rooms[room as usize];
    let bounds = record.bounds;
    let is_bare = |at| editor.dungeon.tile_at(at) == Tile::Floor && !editor.has(editor.index(at), COVERED);
    let is_own = |at| editor.site(room).binary_search(&editor.index(at)).is_ok();
    // Two tiles across where the room is even, so that the margins match.
    let core = Point::new(2 - bounds.width % 2, 2 - bounds.height % 2);
    let middle = Rect::at(bounds.centre() - core + Point::new(1, 1), core);
    let cores = [middle, Rect::at(record.anchor, Point::new(1, 1))];
    let mut carpet = cores.into_iter().find(|core| core.points().all(|at| is_own(at) && is_bare(at)))?;
    loop {
        let Rect { x, y, width, height } = carpet;
        let wider = (Rect::new(x - 1, y, width + 2, height), [x - 1, x + width].map(|x| Rect::new(x, y, 1, height)));
        let taller = (Rect::new(x, y - 1, width, height + 2), [y - 1, y + height].map(|y| Rect::new(x, y, width, 1)));
        let ways = if width * bounds.height <= height * bounds.width { [wider, taller] } else { [taller, wider] };
        let miss = |rect: Rect| (rect.width * rect.height - area).abs();
        let fits = |strips: &[Rect; 2]| strips.iter().flat_map(|strip| strip.points()).all(is_bare);
        match ways.into_iter().find(|(grown, strips)| miss(*grown) <= miss(carpet) && fits(strips)) {
            Some((grown, _)) => carpet = grown,
            None => return (width.min(height) > 1 && width * height <= 2 * area).then_some(carpet),
        }
    }
}
