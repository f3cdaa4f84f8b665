//! Puts the start, the exit and the warps where no way leads over them, since a game takes each as soon as they are touched.

use std::cmp::Reverse;

use super::Editor;
use super::cuts::Reach;
use super::editor::{KEPT, TAKEN};
use crate::rooms::Prefabs;
use crate::{Dungeon, Error, Plan, Point, Tile};

/// A warp keeps this many steps from doors, stairs and other warps if it can.
const WARP_CLEARANCE: i32 = 3;

/// Whether the start and the exit are in different rooms, each with floor all around it. On a bare map they can then stay.
pub(super) fn are_in_the_open(dungeon: &Dungeon) -> bool {
    let is_open = |at: Point| {
        let row = |y: i32| &dungeon.tiles[(y * dungeon.width + at.x - 1) as usize..][..3];
        [at.y - 1, at.y, at.y + 1].into_iter().all(|y| row(y) == [Tile::Floor as u8; 3])
    };
    dungeon.start_room != dungeon.exit_room && is_open(dungeon.start) && is_open(dungeon.exit)
}

/// Each is near its room's anchor. In one room, they are at its two ends.
pub(super) fn place(editor: &mut Editor<'_>, plan: &Plan, prefabs: &Prefabs) -> Result<(), Error> {
    let Dungeon { start_room, exit_room, .. } = *editor.dungeon;
    let anchor = |editor: &Editor<'_>, room: u32| editor.dungeon.rooms[room as usize].anchor;
    // A tile that a prefab marks for stairs is the designer's choice, wherever it is.
    let is_marked = |room: u32| {
        start_room != exit_room && plan.rooms[room as usize].stamp().is_some_and(|id| prefabs.stamps[id].has_stairs)
    };
    let (middle, sign) = (anchor(editor, start_room), if start_room == exit_room { -1 } else { 1 });
    let given = editor.dungeon.recipe().start.or(is_marked(start_room).then_some(middle));
    let start = settle(editor, start_room, given, middle, sign)?;
    let middle = if start_room == exit_room { start } else { anchor(editor, exit_room) };
    let exit = settle(editor, exit_room, is_marked(exit_room).then_some(middle), middle, sign)?;
    (editor.dungeon.start, editor.dungeon.exit) = (start, exit);
    for warp in 0..editor.dungeon.warps.len() {
        for (end, room) in editor.dungeon.warps[warp].rooms.into_iter().enumerate() {
            editor.dungeon.warps[warp].ends[end] = place_warp(editor, room)?;
        }
    }
    Ok(())
}

/// Takes a tile of `room` that is out of the way, and as far from its doors and stairs as a few steps.
fn place_warp(editor: &mut Editor<'_>, room: u32) -> Result<Point, Error> {
    let middle = editor.dungeon.rooms[room as usize].anchor;
    let kept: Vec<Point> =
        editor.site(room).iter().filter(|&&tile| editor.has(tile, KEPT)).map(|&tile| editor.point(tile)).collect();
    let mut tiles: Vec<u32> =
        editor.site(room).iter().copied().filter(|&tile| editor.is_open_without(tile, TAKEN)).collect();
    tiles.sort_by_cached_key(|&tile| {
        let at = editor.point(tile);
        (Reverse(kept.iter().map(|&other| at.distance(other)).fold(WARP_CLEARANCE, i32::min)), at.distance(middle))
    });
    let Some(tile) = tiles.into_iter().find(|&tile| editor.may_block(tile, Reach::Far)) else {
        return Err(Error::no_fit(
            ["layout.door", "rooms.size"],
            "a room has no tile for a warp that is out of the way",
        )
        .with_help("use larger rooms, or prefabs with more empty floor"));
    };
    editor.keep(tile);
    editor.marks[tile as usize] |= TAKEN;
    editor.block(tile);
    Ok(editor.point(tile))
}

/// Takes the `given` tile, or else the best one of `room`: the nearest to `middle`, or with a `sign` of -1 the farthest.
fn settle(editor: &mut Editor<'_>, room: u32, given: Option<Point>, middle: Point, sign: i32) -> Result<Point, Error> {
    let first = editor.index(given.unwrap_or(middle));
    let mut tiles = vec![first];
    if given.is_none() && (sign < 0 || !editor.may_block(first, Reach::Near)) {
        tiles = editor.site(room).iter().copied().filter(|&tile| editor.is_open_without(tile, TAKEN)).collect();
        tiles.sort_by_cached_key(|&tile| sign * editor.point(tile).distance(middle));
    }
    let aside = tiles.iter().copied().find(|&tile| editor.may_block(tile, Reach::Far));
    // A room may be too small to have a tile that is out of the way.
    let Some(tile) = aside.or(tiles.first().copied()) else {
        let keys =
            ["width", "height"].into_iter().chain(editor.dungeon.given_recipe().rooms.size.map(|_| "rooms.size"));
        return Err(Error::no_fit(keys, "one tile of floor cannot hold both the start and the exit")
            .with_help("allow a room of 2 x 2, on a map of 4 x 4 or more"));
    };
    editor.keep(tile);
    editor.marks[tile as usize] |= TAKEN;
    if aside.is_some() {
        editor.block(tile);
    }
    Ok(editor.point(tile))
}
