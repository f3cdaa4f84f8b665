//! Which chamber each tile may belong to.

use super::Bits;
use crate::ids::RoomId;
use crate::{Dice, Direction, Plan, Point, Rect};

/// The owner of rock that no chamber may have.
const NOBODY: u32 = 0;

/// The parts of the map, with their straight cuts bent out of shape.
pub(super) struct Territory {
    size: Point,
    /// For each tile, 1 more than its room's id.
    owners: Vec<u32>,
    bend: Bend,
}

/// Where on the straight partition each tile takes its owner from. It is a sum of waves along the
/// rows, the columns and both diagonals, so that a tile costs four look-ups.
struct Bend {
    height: i32,
    waves: [Vec<i32>; 4],
}

/// Fractions of a tile that waves are measured in, as a power of 2.
const FINE: u32 = 4;

/// `count` samples of a smooth random wave.
fn wave(count: i32, length: i32, height: i32, dice: &mut Dice) -> Vec<i32> {
    let (mut samples, mut from) = (Vec::with_capacity((count + 2 * length) as usize), dice.between(-height, height));
    while samples.len() < count as usize {
        let to = dice.between(height / 4, height) * if from > 0 { -1 } else { 1 };
        let steps = dice.between(length / 2, 3 * length / 2).max(2);
        let ease = |step: i32| step as f32 / steps as f32;
        samples.extend((0..steps).map(ease).map(|t| from + ((to - from) as f32 * t * t * (3.0 - 2.0 * t)) as i32));
        from = to;
    }
    samples
}

impl Bend {
    fn new(size: Point, pitch: i32, dice: &mut Dice) -> Self {
        let reach = pitch << FINE;
        let (long, short) = ((pitch, reach / 6), (pitch * 2 / 3, reach / 9));
        let waves = [(size.y, long), (size.x, long), (size.x + size.y, short), (size.x + size.y, short)];
        Self { height: size.y, waves: waves.map(|(count, (length, height))| wave(count, length, height, dice)) }
    }

    /// The offsets of the tiles from `first` to the end of its row.
    #[inline]
    fn row(&self, first: Point) -> impl Iterator<Item = Point> {
        let [rows, columns, rising, falling] = &self.waves;
        let (x, y) = (first.x as usize, first.y as usize);
        let diagonals = rising[y + x..].iter().zip(&falling[self.height as usize - y + x..]);
        let sideways = rows[y];
        columns[x..]
            .iter()
            .zip(diagonals)
            .map(move |(column, (rising, falling))| Point::new((sideways + rising) >> FINE, (column + falling) >> FINE))
    }
}

impl Territory {
    /// Each part has this `padding` around its room's space, and may have the walls' `extra` tiles after that.
    pub fn new(plan: &Plan, padding: Point, extra: Point, dice: &mut Dice) -> Self {
        let size = plan.size;
        let pitch = ((size.x * size.y) as u32 / plan.rooms.len() as u32).isqrt().min(size.x.min(size.y) as u32) as i32;
        let bend = Bend::new(size, pitch, dice);
        let mut straight = Self { size, owners: vec![NOBODY; (size.x * size.y) as usize], bend };
        for (id, room) in plan.rooms.iter_enumerated() {
            straight.grant(room.space.grown_by(padding).grown_at([0, extra.x, extra.y, 0]), id);
        }
        // The border is nobody's, so the outer wall is bent like the cuts.
        let mut owners = Vec::with_capacity(straight.owners.len());
        for y in 0..size.y {
            owners.extend((0..size.x).zip(straight.bend.row(Point::new(0, y))).map(|(x, offset)| {
                let from = Point::new((x + offset.x).max(0).min(size.x - 1), (y + offset.y).max(0).min(size.y - 1));
                straight.owners[(from.y * size.x + from.x) as usize]
            }));
        }
        Self { owners, ..straight }
    }

    /// About where a point of the straight partition has moved to.
    pub fn bent(&self, point: Point) -> Point {
        point - self.bend.row(point).next().unwrap_or_default()
    }

    pub fn grant(&mut self, area: Rect, room: RoomId) {
        self.paint(area, room.raw() + 1);
    }

    /// Keeps every chamber out of `area`.
    pub fn fence(&mut self, area: Rect) {
        self.paint(area, NOBODY);
    }

    fn paint(&mut self, area: Rect, owner: u32) {
        let area = area.intersection(Rect::at(Point::default(), self.size));
        for y in area.y..area.bottom() {
            self.owners[(y * self.size.x + area.x) as usize..][..area.width as usize].fill(owner);
        }
    }

    /// The tiles whose eight neighbours, and `ridge` more columns and rows around those, all have the same owner as
    /// they do. Floor on these can never touch another chamber's.
    pub fn interiors(&self, ridge: Point) -> Bits {
        let width = self.size.x as usize;
        let mut blocks = Bits::new(self.size);
        let mut alike = vec![0; width.next_multiple_of(64)];
        // First the 2 x 2 blocks of one owner, by their top left tiles.
        for (y, rows) in self.owners.windows(2 * width).step_by(width).enumerate() {
            let (above, below) = rows.split_at(width);
            let corners = above.iter().zip(&above[1..]).zip(below.iter().zip(&below[1..]));
            for (alike, ((a, b), (c, d))) in alike.iter_mut().zip(corners) {
                *alike = u8::from((*a != NOBODY) & (a == b) & (a == c) & (a == d));
            }
            blocks.set_row(y, &alike);
        }
        blocks.require(Point::new(-1, 0));
        blocks.require(Point::new(0, -1));
        for side in Direction::ALL {
            (0..if side.is_horizontal() { ridge.x } else { ridge.y }).for_each(|_| blocks.require(side.step()));
        }
        blocks
    }
}
