//! A room and the wall around it as layers of bits, in which a pattern is tried in 64 places at once.

use super::pattern::Pose;
use crate::furnish::Editor;
use crate::furnish::editor::{COVERED, DRAWN, KEPT, OPEN, TAKEN};
use crate::{Point, Rect, Tile};

/// What a pattern may ask of a tile. Those that furnishing cannot change come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    /// Not a secret one, which furniture would give away.
    Door,
    Wall,
    /// Any of the room's floor.
    Floor,
    /// Furniture may stand here.
    Vacant,
    /// Terrain may be laid here.
    Bare,
    /// It can be walked on, and has no furniture.
    Free,
}

const LAYERS: usize = 6;

impl Need {
    pub fn is_floor(self) -> bool {
        !matches!(self, Self::Door | Self::Wall)
    }
}

/// Its points count from its own corner.
#[derive(Default)]
pub(super) struct Window {
    /// Where it lies on the map.
    pub area: Rect,
    /// Each layer has a bit a tile, row by row, and then a word of zeros.
    words: Vec<[u64; LAYERS]>,
    /// Likewise, the tiles that are too near to a copy of the step that is under way.
    crowded: Vec<u64>,
}

impl Window {
    /// Moves to a room. `secrets` are the tiles of secret doors, in order.
    pub fn look_at(&mut self, editor: &Editor<'_>, room: u32, secrets: &[u32]) {
        self.area = editor.dungeon.rooms[room as usize].bounds.grown(1);
        let width = self.area.width as usize;
        self.words.clear();
        self.words.resize((width * self.area.height as usize).div_ceil(64) + 1, [0; LAYERS]);
        let (mut floor, mut doors, mut stairs) = (editor.site(room).iter().peekable(), Vec::new(), Vec::new());
        for y in 0..self.area.height {
            let first = editor.index(self.area.corner() + Point::new(0, y));
            for (x, (tile, &code)) in (0..).zip((first..).zip(&editor.dungeon.tiles[first as usize..][..width])) {
                let (at, marks) = (Point::new(x, y), editor.marks[tile as usize]);
                let (word, bit) = self.place(at);
                let layers = &mut self.words[word];
                let mut set = |need: Need, holds: bool| layers[need as usize] |= u64::from(holds) << bit;
                if floor.next_if_eq(&&tile).is_some() {
                    set(Need::Floor, true);
                    set(Need::Free, marks & OPEN != 0);
                    set(Need::Vacant, marks & (OPEN | KEPT | TAKEN) == OPEN);
                    set(Need::Bare, marks & (COVERED | DRAWN) == 0);
                    if marks & (KEPT | TAKEN) == KEPT | TAKEN {
                        stairs.push(at);
                    }
                } else if code == Tile::Door as u8 && secrets.binary_search(&tile).is_err() {
                    set(Need::Door, true);
                    doors.push(at);
                } else {
                    set(Need::Wall, code == Tile::Wall as u8 || code == Tile::Door as u8);
                }
            }
        }
        self.clear_approaches(&doors, &stairs);
    }

    /// Leaves two steps of floor inside each door, and one around stairs, warps and keys.
    fn clear_approaches(&mut self, doors: &[Point], stairs: &[Point]) {
        for &door in doors {
            for face in door.neighbours() {
                if self.has(Need::Floor, face) {
                    self.clear(Need::Vacant, face * 2 - door);
                }
            }
        }
        stairs.iter().flat_map(|at| at.neighbours()).for_each(|at| self.clear(Need::Vacant, at));
    }

    #[inline]
    fn place(&self, at: Point) -> (usize, usize) {
        let index = (at.y * self.area.width + at.x) as usize;
        (index / 64, index % 64)
    }

    #[inline]
    pub fn has(&self, need: Need, at: Point) -> bool {
        Rect::at(Point::default(), self.area.size()).contains(at) && self.has_all(&[(need, at)], Point::default())
    }

    /// The point must be in the window.
    #[inline]
    pub fn clear(&mut self, need: Need, at: Point) {
        let (word, bit) = self.place(at);
        self.words[word][need as usize] &= !(1 << bit);
    }

    pub fn forget_crowding(&mut self) {
        self.crowded.clear();
        self.crowded.resize(self.words.len(), 0);
    }

    pub fn crowd(&mut self, area: Rect) {
        for at in self.clipped(area).points() {
            let (word, bit) = self.place(at);
            self.crowded[word] |= 1 << bit;
        }
    }

    pub fn is_crowded(&self, area: Rect) -> bool {
        self.clipped(area).points().map(|at| self.place(at)).any(|(word, bit)| self.crowded[word] >> bit & 1 != 0)
    }

    fn clipped(&self, area: Rect) -> Rect {
        area.intersection(Rect::at(Point::default(), self.area.size()))
    }

    /// Whether a pose has all that it needs of the room's walls, doors and floor, which no furniture changes.
    #[inline]
    pub fn suits(&self, pose: &Pose, corner: Point) -> bool {
        Rect::at(Point::default(), self.area.size()).encloses(Rect::at(corner, pose.size))
            && self.has_all(&pose.shape.needs[..pose.lasting_needs], corner)
    }

    /// Whether a pose that the place suits has the rest of what it needs.
    #[inline]
    pub fn has_space(&self, pose: &Pose, corner: Point) -> bool {
        self.has_all(&pose.shape.needs[pose.lasting_needs..], corner)
    }

    #[inline]
    fn has_all(&self, needs: &[(Need, Point)], corner: Point) -> bool {
        needs.iter().all(|&(need, at)| {
            let (word, bit) = self.place(corner + at);
            self.words[word][need as usize] >> bit & 1 != 0
        })
    }

    /// Calls `found` with each corner at which a pose fits, row by row.
    pub fn find(&self, pose: &Pose, mut found: impl FnMut(Point)) {
        let last = self.area.size() - pose.size;
        if last.x < 0 || last.y < 0 {
            return;
        }
        let (mut y, mut row_start) = (0, 0);
        for word in 0..=self.place(last).0 {
            let mut corners = u64::MAX;
            for &(need, at) in &pose.shape.needs {
                let (skipped, bit) = self.place(at);
                let read = |word: usize| u128::from(self.words.get(word).map_or(0, |layers| layers[need as usize]));
                corners &= ((read(word + skipped + 1) << 64 | read(word + skipped)) >> bit) as u64;
                if corners == 0 {
                    break;
                }
            }
            while corners != 0 {
                let index = (word * 64) as i32 + corners.trailing_zeros() as i32;
                corners &= corners - 1;
                while index >= row_start + self.area.width {
                    (y, row_start) = (y + 1, row_start + self.area.width);
                }
                // Further right, the pose would run on into the next row.
                if index - row_start <= last.x {
                    found(Point::new(index - row_start, y));
                }
            }
        }
    }
}
