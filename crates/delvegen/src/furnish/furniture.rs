//! Furniture, which holds its tiles from the start but can be lifted until the spawns have all been placed.

use super::Editor;
use super::editor::{APART, KEPT, OPEN, TAKEN};
use crate::dungeon::EntityRecord;
use crate::{Direction, Rect};

#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub area: Rect,
    /// An index into the glossary's entities.
    pub kind: u32,
    pub facing: Option<Direction>,
    pub blocks: bool,
    pub room: u32,
    /// The pieces of one copy of a pattern share this, and those that it can do without come last.
    pub copy: u32,
    pub is_optional: bool,
    /// False once it has given way.
    pub is_there: bool,
}

impl Editor<'_> {
    /// Adds a piece, unless it would cut a way or its tiles are not vacant. Rooms must be furnished in order.
    pub(super) fn add_furniture(&mut self, piece: Piece) -> bool {
        let stands = self.stand(piece);
        if stands {
            self.furniture.push(piece);
        }
        stands
    }

    pub(super) fn remove_furniture_from(&mut self, first: usize) {
        (first..self.furniture.len()).for_each(|index| self.lift(index));
        self.furniture.truncate(first);
    }

    /// Makes entities of all the furniture.
    pub(super) fn fix_furniture(&mut self) {
        let pieces = self.furniture.drain(..).filter(|piece| piece.is_there);
        self.dungeon.entities.extend(pieces.map(|piece| EntityRecord::new(piece.area, piece.kind, piece.facing)));
    }

    /// Runs `work` with the room's furniture gone, and then puts back each copy that still fits. `work` is told
    /// whether there was any.
    pub(super) fn unfurnished(&mut self, room: u32, work: impl FnOnce(&mut Self, bool)) {
        let before = |room: u32| self.furniture.partition_point(|piece| piece.room < room);
        let pieces = Vec::from_iter((before(room)..before(room + 1)).filter(|&index| self.furniture[index].is_there));
        let copies: Vec<Vec<usize>> =
            pieces.chunk_by(|&a, &b| self.furniture[a].copy == self.furniture[b].copy).map(Vec::from).collect();
        pieces.iter().for_each(|&index| self.lift(index));
        work(self, !pieces.is_empty());
        for copy in copies {
            for &index in &copy {
                let piece = self.furniture[index];
                self.furniture[index].is_there = self.stand(piece);
                if !self.furniture[index].is_there && !piece.is_optional {
                    copy.iter().for_each(|&index| self.lift(index));
                    break;
                }
            }
        }
    }

    fn stand(&mut self, Piece { area, blocks, .. }: Piece) -> bool {
        if !blocks {
            let is_vacant = area.points().all(|at| self.is_open_without(self.index(at), KEPT | TAKEN));
            if is_vacant {
                self.mark(area, |marks| marks | TAKEN);
            }
            return is_vacant;
        }
        if !self.may_block_area(area) {
            return false;
        }
        // One tile of it must keep a free side. The others are as good as wall.
        self.mark(area, |marks| marks & !OPEN | APART);
        let free_sides = |&tile: &u32| self.sides(tile).into_iter().filter(|&side| self.has(side, OPEN)).count();
        if let Some(front) = area.points().map(|at| self.index(at)).max_by_key(free_sides) {
            self.marks[front as usize] = self.marks[front as usize] & !APART | TAKEN;
            self.block(front);
        }
        true
    }

    fn lift(&mut self, index: usize) {
        if std::mem::take(&mut self.furniture[index].is_there) {
            self.mark(self.furniture[index].area, |marks| marks & !(TAKEN | APART) | OPEN);
        }
    }

    /// Closes tiles that are about to get terrain that blocks.
    pub(super) fn close(&mut self, area: Rect) {
        self.mark(area, |marks| marks & !OPEN);
    }

    #[inline]
    fn mark(&mut self, area: Rect, change: impl Fn(u8) -> u8) {
        for y in area.y..area.bottom() {
            let row = &mut self.marks[(y * self.dungeon.width + area.x) as usize..][..area.width as usize];
            row.iter_mut().for_each(|marks| *marks = change(*marks));
        }
    }
}
