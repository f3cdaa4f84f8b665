//! A room and the wall around it as layers of bits, in which a pattern is tried in 64 places at once.

use smallvec::SmallVec;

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
/// In place of a tile's code, for the floor of the room itself.
const OWN_FLOOR: u8 = u8::MAX;

type Points = SmallVec<[Point; 8]>;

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
    /// Spare space: the editor's marks and the map's tiles, row by row.
    marks: Vec<u8>,
    codes: Vec<u8>,
}

impl Window {
    /// Moves to a room. `secrets` are the tiles of secret doors, in order.
    pub fn look_at(&mut self, editor: &Editor<'_>, room: u32, secrets: &[u32]) {
        self.area = editor.dungeon.rooms[room as usize].bounds.grown(1);
        let (width, tiles) = (self.area.width as usize, (self.area.width * self.area.height) as usize);
        self.words.clear();
        self.words.resize(tiles.div_ceil(64) + 1, [0; LAYERS]);
        self.marks.clear();
        self.codes.clear();
        let mut floor = editor.site(room);
        for y in 0..self.area.height {
            let (first, row) = (editor.index(self.area.corner() + Point::new(0, y)) as usize, self.codes.len());
            self.marks.extend_from_slice(&editor.marks[first..][..width]);
            self.codes.extend_from_slice(&editor.dungeon.tiles[first..][..width]);
            let in_row = floor.split_off(..floor.partition_point(|&tile| (tile as usize) < first + width));
            let codes = &mut self.codes[row..];
            in_row.into_iter().flatten().for_each(|&tile| codes[tile as usize - first] = OWN_FLOOR);
        }
        self.marks.resize(tiles.next_multiple_of(64), 0);
        self.codes.resize(tiles.next_multiple_of(64), Tile::Corridor as u8);

        let (mut doors, mut stairs) = (Points::new(), Points::new());
        let pieces = self.marks.as_chunks().0.iter().zip(self.codes.as_chunks().0);
        for (word, (layers, (marks, codes))) in self.words.iter_mut().zip(pieces).enumerate() {
            let [floor, wall, door] =
                [OWN_FLOOR, Tile::Wall as u8, Tile::Door as u8].map(|code| matching(codes, u8::MAX, code));
            let floor_with = |flags: u8, wanted: u8| floor & matching(marks, flags, wanted);
            layers[Need::Floor as usize] = floor;
            layers[Need::Wall as usize] = wall | door;
            layers[Need::Free as usize] = floor_with(OPEN, OPEN);
            layers[Need::Vacant as usize] = floor_with(OPEN | KEPT | TAKEN, OPEN);
            layers[Need::Bare as usize] = floor_with(COVERED | DRAWN, 0);
            let point = |index: i32| Point::new(index % self.area.width, index / self.area.width);
            doors.extend(ones(word, door).map(point));
            stairs.extend(ones(word, floor_with(KEPT | TAKEN, KEPT | TAKEN)).map(point));
        }
        doors.retain(|at| secrets.binary_search(&editor.index(*at + self.area.corner())).is_err());
        doors.into_iter().for_each(|door| self.add_door(door));
        // One step is left around stairs, warps and keys.
        stairs.iter().flat_map(|at| at.neighbours()).for_each(|at| self.clear(Need::Vacant, at));
    }

    /// Two steps of floor are left inside it.
    fn add_door(&mut self, door: Point) {
        let (word, bit) = self.place(door);
        self.words[word][Need::Door as usize] |= 1 << bit;
        self.clear(Need::Wall, door);
        for face in door.neighbours() {
            if self.has(Need::Floor, face) {
                self.clear(Need::Vacant, face * 2 - door);
            }
        }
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
        self.runs(area).for_each(|(word, bits)| self.crowded[word] |= bits);
    }

    pub fn is_crowded(&self, area: Rect) -> bool {
        self.runs(area).any(|(word, bits)| self.crowded[word] & bits != 0)
    }

    /// The words that an area has tiles in, each with those tiles' bits. A word may come more than once.
    #[inline]
    fn runs(&self, area: Rect) -> impl Iterator<Item = (usize, u64)> + use<> {
        let (area, width) = (area.intersection(Rect::at(Point::default(), self.area.size())), self.area.width);
        let mut at = area.corner();
        std::iter::from_fn(move || {
            if at.y >= area.bottom() || area.width <= 0 {
                return None;
            }
            let index = at.y * width + at.x;
            let length = (area.right() - at.x).min(64 - index % 64);
            at = if at.x + length < area.right() { at + Point::new(length, 0) } else { Point::new(area.x, at.y + 1) };
            Some((index as usize / 64, u64::MAX >> (64 - length) << (index % 64)))
        })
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
            for index in ones(word, corners) {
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

/// A bit for each byte whose `flags` are as `wanted`.
#[inline]
fn matching(bytes: &[u8; 64], flags: u8, wanted: u8) -> u64 {
    // Multiplied by this, eight bytes that are each 0 or 1 become the eight bits of the top one.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let matches = bytes.map(|byte| u8::from(byte & flags == wanted));
    let eights = matches.as_chunks().0.iter().map(|&eight| u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56);
    eights.rev().fold(0, |bits, eight| bits << 8 | eight)
}

/// The index in its layer of each bit that is set in a word.
#[inline]
fn ones(word: usize, mut bits: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| (word * 64) as i32 + bits.trailing_zeros() as i32)?;
        bits &= bits - 1;
        Some(index)
    })
}
