//! The `sealed` and `rooms` guarantees, and the map of pieces that the other checks use.

use super::pieces::{Pieces, Run};
use super::{Verdict, Violation, doors, need};
use crate::{Dungeon, Point, Rect, Tile};

const FLOOR: u8 = 1;
/// Corridor and door tiles, but for inner doors.
pub(super) const WAY: u8 = 2;
pub(super) const INNER: u8 = 3;

/// The pieces of floor and of passage in the tiles.
pub(crate) struct Floorplan {
    pub(super) pieces: Pieces,
    /// The room of each piece of floor.
    rooms: Vec<Option<u32>>,
}

impl Floorplan {
    /// Finds the pieces, and checks that the listed rooms are exactly the pieces of floor.
    pub fn trace(dungeon: &Dungeon) -> Result<Self, Violation> {
        check_border(dungeon)?;
        let mut layer: Vec<u8> = dungeon.tiles.iter().map(|&code| code.min(WAY)).collect();
        let inner = doors::inner(dungeon).flat_map(|(_, door)| doors::tiles(door));
        for index in inner.filter(|&at| dungeon.tile_at(at) == Tile::Door).filter_map(|at| dungeon.index(at)) {
            layer[index] = INNER;
        }
        let pieces = Pieces::of(&layer, dungeon.width as usize);
        let mut plan = Self { rooms: vec![None; pieces.count], pieces };
        for (id, room) in dungeon.rooms.iter().enumerate() {
            let run = plan.pieces.run_at(room.anchor).filter(|run| run.value == FLOOR);
            need!(let Some(run) = run, Rooms, room.anchor, "the anchor of room {id} is not on floor");
            let other = plan.rooms[run.piece as usize].replace(id as u32);
            need!(other.is_none(), Rooms, room.anchor, "room {id} runs into room {}", other.unwrap_or_default());
        }
        plan.add_parts(dungeon)?;
        plan.check_boxes(dungeon)?;
        let contact = plan.pieces.corner_contact(FLOOR, |piece| plan.rooms[piece as usize]);
        need!(contact.is_none(), Rooms, contact, "two rooms touch");
        Ok(plan)
    }

    /// Gives the rooms of prefabs their other pieces of floor.
    fn add_parts(&mut self, dungeon: &Dungeon) -> Verdict {
        for (&id, pieces) in &dungeon.pieces {
            for &at in &pieces.parts {
                let is_prefab = dungeon.rooms[id as usize].prefab.is_some();
                need!(is_prefab, Rooms, at, "room {id} is in several parts, and is no prefab");
                let run = self.pieces.run_at(at).filter(|run| run.value == FLOOR);
                need!(let Some(run) = run, Rooms, at, "a part of room {id} is not on floor");
                let owner = *self.rooms[run.piece as usize].get_or_insert(id);
                need!(owner == id, Rooms, at, "room {id} runs into room {owner}");
            }
        }
        Ok(())
    }

    /// The room whose floor is at a point.
    #[inline]
    pub fn room_at(&self, at: Point) -> Option<u32> {
        self.rooms[self.pieces.piece_at(at)? as usize]
    }

    pub(super) fn room_of(&self, run: Run) -> Option<u32> {
        self.rooms[run.piece as usize]
    }

    /// Every corridor and door tile, with its piece.
    pub(super) fn ways(&self) -> impl Iterator<Item = (Point, u32)> {
        let runs = self.pieces.runs.iter().filter(|run| run.value == WAY);
        runs.flat_map(|run| run.points().map(|at| (at, run.piece)))
    }

    fn check_boxes(&self, dungeon: &Dungeon) -> Verdict {
        let mut edges = vec![[i32::MAX, i32::MAX, 0, 0]; dungeon.rooms.len()];
        for &run in self.pieces.runs.iter().filter(|run| run.value == FLOOR) {
            need!(let Some(room) = self.room_of(run), Rooms, run.first(), "some floor is in no room");
            let [left, top, right, _] = edges[room as usize];
            edges[room as usize] = [left.min(run.left), top.min(run.y), right.max(run.right), run.y + 1];
        }
        for (id, (room, [x, y, right, bottom])) in dungeon.rooms.iter().zip(edges).enumerate() {
            let (width, height) = (right - x, bottom - y);
            let is_exact = room.bounds == Rect::new(x, y, width, height);
            need!(is_exact, Rooms, room.anchor, "the box of room {id} is really {width} x {height} from [{x}, {y}]");
        }
        Ok(())
    }
}

fn check_border(dungeon: &Dungeon) -> Verdict {
    let width = dungeon.width as usize;
    let is_open = |code: &u8| *code != Tile::Wall as u8;
    for (y, row) in (0..).zip(dungeon.tiles.chunks_exact(width)) {
        let hole = if y == 0 || y == dungeon.height - 1 {
            row.iter().position(is_open)
        } else {
            [0, width - 1].into_iter().find(|&x| is_open(&row[x]))
        };
        need!(hole.is_none(), Sealed, hole.map(|x| Point::new(x as i32, y)), "the border is open");
    }
    Ok(())
}
