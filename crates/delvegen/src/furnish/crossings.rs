//! Lays the terrain that bars a link as a lock would.
//!
//! It parts a *landing* at the door from the rest of the room. A band from wall to wall looks best, and where other
//! doors are in its way, a moat goes around the one door. Failing both rooms, it lies in the corridor.
//!
//! ```text
//! ####D####     ####D####
//! #.......#     #.__.__.#
//! #_______#     #._____.#
//! #_______#     #._____.#
//! #.......#     #.......D
//! ```

use super::Editor;
use super::editor::{COVERED, DRAWN, KEPT, OPEN, SEEN, TAKEN};
use crate::dungeon::DoorRecord;
use crate::mission::Gate;
use crate::{Dungeon, Error, Passage, Plan, Point, Room, Tile, Way};

/// What is left of a room must have this many tiles, for its stairs and keys.
const FEWEST_TILES: usize = 6;

#[derive(Clone, Copy)]
enum Shape {
    Band,
    Moat,
}

/// Each shape with its depth in tiles, the best first.
const SHAPES: [(Shape, i32); 4] = [(Shape::Band, 2), (Shape::Moat, 2), (Shape::Band, 1), (Shape::Moat, 1)];

pub(super) fn lay(editor: &mut Editor<'_>, plan: &Plan) -> Result<(), Error> {
    let rules = plan.mission.ruled_links().map(|(_, rule)| rule).filter(|rule| !rule.is_warp);
    for (passage, rule) in rules.enumerate() {
        for (near, gate) in rule.gates.into_iter().enumerate() {
            if let Gate::Terrain(_, code) = gate
                && !bar(editor, passage, near, rule.way, code)
            {
                return Err(no_space(editor.dungeon, passage as u32, code));
            }
        }
    }
    Ok(())
}

fn no_space(dungeon: &Dungeon, passage: u32, code: u8) -> Error {
    let name = &dungeon.terrain_kinds()[usize::from(code) - 1].name;
    let index = dungeon.recipe().terrain.iter().position(|terrain| terrain.name == *name).unwrap_or_default();
    let rooms = dungeon.passage(passage).into_iter().flat_map(Passage::rooms);
    let (key, place) = match rooms.filter_map(Room::name).collect::<Vec<_>>()[..] {
        [a, b] => ("layout".into(), format!("between {a:?} and {b:?}")),
        _ => (format!("terrain[{index}].crossings"), "in any room".into()),
    };
    Error::no_fit([key], format!("{name:?} has no space to bar a door {place}"))
        .with_help("a crossing needs a room of about 5 x 5 that is no prefab, so use larger rooms or fewer prefabs")
}

/// An anchor stands for its room, so in a level with terrain to cross or with lakes, each moves to where no item is needed.
pub(super) fn move_anchors(editor: &mut Editor<'_>) {
    let has_lakes = !editor.dungeon.breaches.is_empty();
    if !has_lakes && editor.dungeon.terrain_kinds().iter().all(|kind| kind.crossed_with.is_none()) {
        return;
    }
    for room in 0..editor.dungeon.rooms.len() {
        let anchor = editor.dungeon.rooms[room].anchor;
        if editor.has(editor.index(anchor), COVERED | DRAWN) && !editor.has(editor.index(anchor), OPEN | TAKEN) {
            let open = editor.site(room as u32).iter().filter(|&&tile| editor.has(tile, OPEN));
            let nearest = open.map(|&tile| editor.point(tile)).min_by_key(|at| at.distance(anchor));
            editor.dungeon.rooms[room].anchor = nearest.unwrap_or(anchor);
        }
    }
}

/// Bars a passage, best at its `near` end. Says whether there was space.
fn bar(editor: &mut Editor<'_>, passage: usize, near: usize, way: Way, code: u8) -> bool {
    // Beyond a one-way door, a player with no item would be caught between the door and the terrain.
    let ends = if way == Way::OneWay { &[near][..] } else { &[near, 1 - near] };
    let record = editor.dungeon.passages[passage].clone();
    let doors = [record.doors[0], record.doors[record.doors.len() - 1]].map(|id| editor.dungeon.doors[id as usize]);
    for (shape, depth) in SHAPES {
        for &end in ends {
            let (door, room) = (doors[end], record.rooms[end]);
            let inward = if door.room == room { door.facing.opposite() } else { door.facing };
            let is_generated = editor.dungeon.rooms[room as usize].prefab.is_none();
            if is_generated && try_shape(editor, room, door, inward.step(), (shape, depth), code) {
                return true;
            }
        }
    }
    let (door, corridor) = (doors[near], editor.first_corridor() + passage as u32);
    record.doors.len() > 1
        && [2, 1]
            .into_iter()
            .any(|depth| try_shape(editor, corridor, door, door.facing.step(), (Shape::Moat, depth), code))
}

/// Lays one shape before the door's face in a site, if the site's other doors and its start stay joined without it.
fn try_shape(
    editor: &mut Editor<'_>,
    site: u32,
    door: DoorRecord,
    inward: Point,
    (shape, depth): (Shape, i32),
    code: u8,
) -> bool {
    let faces: Vec<Point> =
        (0..i32::from(door.width)).map(|along| door.at + inward + door.facing.across() * along).collect();
    let distance = |at: Point| {
        // Diagonal steps count as one, so that nobody slips through at a corner.
        let from = |&face: &Point| match (shape, at - face) {
            (Shape::Band, step) => step.x * inward.x + step.y * inward.y,
            (Shape::Moat, step) => step.x.abs().max(step.y.abs()),
        };
        faces.iter().map(from).min().unwrap_or_default()
    };
    let (open, closed): (Vec<u32>, Vec<u32>) = editor.site(site).iter().partition(|&&tile| editor.has(tile, OPEN));
    let (beyond, barred): (Vec<u32>, Vec<u32>) = open.iter().partition(|&&tile| distance(editor.point(tile)) > depth);
    let start = editor.dungeon.recipe().start.map(|start| editor.index(start));
    let is_needed = |editor: &Editor<'_>, tile: u32| editor.has(tile, KEPT | TAKEN) || Some(tile) == start;
    let landing = barred.iter().filter(|&&tile| distance(editor.point(tile)) <= 0).count();
    let touches_another = closed.iter().any(|&tile| distance(editor.point(tile)) <= depth + 1);
    // The door's own face is meant to be cut off, unless the start or another door has that tile too.
    let is_only_a_face = |tile: u32| {
        let at = editor.point(tile);
        let doors = at.neighbours().into_iter().filter(|&side| editor.dungeon.tile_at(side) == Tile::Door);
        faces.contains(&at) && Some(tile) != start && doors.count() == 1
    };
    let covers_a_way = barred.iter().any(|&tile| is_needed(editor, tile) && !is_only_a_face(tile));
    if touches_another || covers_a_way || 2 * landing > barred.len() {
        return false;
    }
    // In a room with several arms, a band may cross one that the door is not in.
    beyond.iter().for_each(|&tile| editor.marks[tile as usize] &= !OPEN);
    let is_whole = pieces(editor, &barred).len() == 1;
    beyond.iter().for_each(|&tile| editor.marks[tile as usize] |= OPEN);
    if !is_whole {
        return false;
    }
    let nearest_first = pieces(editor, &[editor.index(faces[0])]).concat();
    barred.iter().for_each(|&tile| editor.marks[tile as usize] &= !OPEN);
    let mut pieces = pieces(editor, &beyond);
    let has_needed = |piece: &Vec<u32>| piece.iter().any(|&tile| is_needed(editor, tile));
    pieces.sort_by_key(|piece| (has_needed(piece), piece.len()));
    let fewest = if site < editor.dungeon.rooms.len() as u32 { FEWEST_TILES } else { 1 };
    let Some(mut rest) = pieces.pop().filter(|rest| rest.len() >= fewest && !pieces.iter().any(has_needed)) else {
        barred.iter().for_each(|&tile| editor.marks[tile as usize] |= OPEN);
        return false;
    };
    // One tile of the shore is kept clear, or a lake could part the crossing from the room.
    rest.sort_unstable();
    nearest_first
        .into_iter()
        .filter(|tile| rest.binary_search(tile).is_ok())
        .take(1)
        .for_each(|shore| editor.keep(shore));
    // The landing stays closed to all later edits, as a key there would be on the wrong side.
    for tile in barred.into_iter().chain(pieces.into_iter().flatten()) {
        editor.marks[tile as usize] |= DRAWN | KEPT;
        if distance(editor.point(tile)) > 0 {
            editor.cover(tile, code);
        }
    }
    true
}

/// The pieces of open floor that hold these tiles, each in order of distance from its first.
fn pieces(editor: &mut Editor<'_>, tiles: &[u32]) -> Vec<Vec<u32>> {
    let mut pieces = Vec::new();
    for &tile in tiles {
        if editor.is_open_without(tile, SEEN) {
            let mut piece = Vec::new();
            editor.flood(tile, &mut piece, usize::MAX);
            pieces.push(piece);
        }
    }
    pieces.iter().for_each(|piece| editor.unsee(piece));
    pieces
}
