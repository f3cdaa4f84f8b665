//! Round, L, cross and polygon outlines, and rough edges.

use crate::recipe::{Rooms, Shapes};
use crate::{Dice, Point, Rect, noise};

/// A box with a shorter side is too small to show a shape.
const SMALLEST_SHAPED: i32 = 5;
const DEEPEST_BITE: f32 = 8.0;
const BITES_APART: f64 = 6.2;
/// Where the noise is no higher than this, the edge is left whole.
const HARDEST: f32 = 72.0;

/// Draws the floors of generated rooms.
///
/// Every floor keeps a cross through its middle, as wide as a door and reaching all four sides.
/// So its box stays exact, and each side has a doorway.
#[derive(Clone, Debug)]
pub(crate) struct Shaper {
    weights: [f64; 5],
    roughness: f32,
    door: i32,
}

impl Shaper {
    /// None if all rooms are plain rectangles.
    pub fn new(rooms: &Rooms, door: i32) -> Option<Self> {
        let Shapes { rectangle, round, l, cross, polygon } = rooms.shapes;
        let weights = [rectangle, round, l, cross, polygon];
        let is_plain = round + l + cross + polygon == 0.0 && rooms.roughness == 0.0;
        (!is_plain).then_some(Self { weights, roughness: rooms.roughness as f32, door })
    }

    /// Appends a floor for a box of `size` to `masks`, row by row, unless it is the whole box.
    pub fn draw(&self, size: Point, masks: &mut Vec<u8>, dice: &mut Dice) -> bool {
        let shape = dice.weighted(self.weights.into_iter()).unwrap_or(0);
        if size.x.min(size.y) < SMALLEST_SHAPED.max(self.door + 2) || (shape == 0 && self.roughness == 0.0) {
            return false;
        }
        let first = masks.len();
        masks.resize(first + (size.x * size.y) as usize, 1);
        let heart = Rect::new(size.x / 2 - self.door / 2, size.y / 2 - self.door / 2, self.door, self.door);
        let mut floor = Floor { size, heart, tiles: &mut masks[first..] };
        match shape {
            1 => floor.round(),
            2 => floor.notch(dice),
            3 => floor.cross(dice),
            4 => floor.polygon(dice),
            _ => {}
        }
        if self.roughness > 0.0 {
            floor.roughen(self.roughness, dice);
        }
        true
    }
}

struct Floor<'a> {
    size: Point,
    /// Where the arms of the kept cross meet.
    heart: Rect,
    tiles: &'a mut [u8],
}

impl Floor<'_> {
    /// The columns and rows between one of the four corners and the kept cross.
    fn quarter(&self, corner: u32) -> Point {
        let x = if corner & 1 == 0 { self.heart.x } else { self.size.x - self.heart.right() };
        Point::new(x, if corner & 2 == 0 { self.heart.y } else { self.size.y - self.heart.bottom() })
    }

    /// Removes the tiles of a quarter that are `outside`, given their steps from the corner.
    fn trim(&mut self, corner: u32, outside: impl Fn(i32, i32) -> bool) {
        let quarter = self.quarter(corner);
        for down in 0..quarter.y {
            let y = if corner & 2 == 0 { down } else { self.size.y - 1 - down };
            for along in (0..quarter.x).take_while(|&along| outside(along, down)) {
                let x = if corner & 1 == 0 { along } else { self.size.x - 1 - along };
                self.tiles[(y * self.size.x + x) as usize] = 0;
            }
        }
    }

    fn round(&mut self) {
        let (width, height) = (i64::from(self.size.x), i64::from(self.size.y));
        for corner in 0..4 {
            self.trim(corner, |x, y| {
                let (dx, dy) = ((width - 1 - 2 * i64::from(x)) * height, (height - 1 - 2 * i64::from(y)) * width);
                dx * dx + dy * dy > (width * height).pow(2)
            });
        }
    }

    fn notch(&mut self, dice: &mut Dice) {
        let corner = dice.below(4);
        let quarter = self.quarter(corner);
        let [width, height] = [quarter.x, quarter.y].map(|side| dice.between((3 * side + 3) / 4, side));
        self.trim(corner, |x, y| x < width && y < height);
    }

    fn cross(&mut self, dice: &mut Dice) {
        let [width, height] = [self.size.x, self.size.y].map(|side| dice.between(side / 4, side / 3));
        (0..4).for_each(|corner| self.trim(corner, |x, y| x < width && y < height));
    }

    /// Cuts each corner off along a slope of its own.
    fn polygon(&mut self, dice: &mut Dice) {
        for corner in 0..4 {
            let quarter = self.quarter(corner);
            let [width, height] = [quarter.x, quarter.y].map(|side| dice.between(side / 3 + 1, side));
            self.trim(corner, |x, y| (2 * x + 1) * height + (2 * y + 1) * width <= 2 * width * height);
        }
    }

    fn roughen(&mut self, roughness: f32, dice: &mut Dice) {
        let softness = noise::heights(self.size.x as usize, self.size.y as usize, BITES_APART, dice);
        let depth = (roughness * (2 + self.size.x.min(self.size.y) / 2) as f32).min(DEEPEST_BITE);
        let (area, width) = (Rect::at(Point::default(), self.size), self.size.x);
        let index = move |at: Point| (at.y * width + at.x) as usize;
        for layer in 0..libm::ceilf(depth) as i32 {
            let is_rock = |at: Point| !area.contains(at) || self.tiles[index(at)] == 0;
            let eaten = area.points().filter(|&at| {
                // Bites get shallower toward the cross, or its arms would stick out as spikes.
                let gaps = self.heart.gaps(Rect::new(at.x, at.y, 1, 1));
                gaps.x.min(gaps.y) > layer
                    && !is_rock(at)
                    && at.neighbours().into_iter().any(is_rock)
                    && (f32::from(softness[index(at)]) - HARDEST) / 124.0 * depth > layer as f32 + 0.5
            });
            for at in eaten.collect::<Vec<_>>() {
                self.tiles[index(at)] = 0;
            }
        }
        // Only floor that still joins the middle is kept.
        let mut open = vec![self.heart.corner()];
        while let Some(at) = open.pop() {
            if area.contains(at) && self.tiles[index(at)] == 1 {
                self.tiles[index(at)] = 2;
                open.extend(at.neighbours());
            }
        }
        self.tiles.iter_mut().for_each(|tile| *tile >>= 1);
    }
}
