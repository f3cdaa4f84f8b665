//! Round, L, cross and polygon outlines, and rough edges.

use super::Walls;
use crate::recipe::{Rooms, Shapes};
use crate::{Dice, Point, Rect, noise};

/// A box with a shorter side is too small to show a shape.
const SMALLEST_SHAPED: i32 = 5;
/// The most tiles that roughness eats into an edge, and about how far apart its bites are.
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
    /// The share of rooms that are not rectangles.
    share: f64,
    /// Of round, L, cross and polygon rooms.
    weights: [f64; 4],
    roughness: f32,
    door: i32,
    walls: Walls,
}

impl Shaper {
    /// None if all rooms are plain rectangles.
    pub fn new(rooms: &Rooms, door: i32, walls: Walls) -> Option<Self> {
        let Shapes { round, l, cross, polygon, .. } = rooms.shapes;
        let weights = [round, l, cross, polygon];
        let (share, roughness) = (rooms.shapes.share(), rooms.roughness as f32);
        (share > 0.0 || roughness > 0.0).then_some(Self { share, weights, roughness, door, walls })
    }

    pub fn share(&self) -> f64 {
        self.share
    }

    /// The shortest side of a box that can show a shape.
    pub fn least_side(&self) -> i32 {
        SMALLEST_SHAPED.max(self.door + 2)
    }

    /// The chance of a shape in each box that can show one, so that all these boxes together have the recipe's share.
    pub fn chance_among(&self, sizes: impl Iterator<Item = Point>) -> f64 {
        let (mut all, mut large) = (0, 0);
        for size in sizes {
            all += 1;
            large += u32::from(size.x.min(size.y) >= self.least_side());
        }
        self.share * f64::from(all) / f64::from(large.max(1))
    }

    /// Appends a floor for a box of `size` to `masks`, row by row, unless it is the whole box.
    pub fn draw(&self, size: Point, chance: f64, masks: &mut Vec<u8>, dice: &mut Dice) -> bool {
        let shape = dice.chance(chance).then(|| dice.weighted(self.weights.into_iter())).flatten();
        if size.x.min(size.y) < self.least_side() || (shape.is_none() && self.roughness == 0.0) {
            return false;
        }
        let first = masks.len();
        masks.resize(first + (size.x * size.y) as usize, 1);
        let middle = Rect::new(size.x / 2 - self.door / 2, size.y / 2 - self.door / 2, self.door, self.door);
        let mut mask = Mask { size, middle, tiles: &mut masks[first..] };
        match shape {
            Some(0) => mask.round(),
            Some(1) => mask.notch(dice),
            Some(2) => mask.cross(dice),
            Some(_) => mask.polygon(dice),
            None => {}
        }
        if self.roughness > 0.0 {
            mask.roughen(self.roughness, dice);
            self.walls.clear_spurs(size, mask.tiles);
        }
        true
    }
}

struct Mask<'a> {
    size: Point,
    /// Where the arms of the kept cross meet.
    middle: Rect,
    tiles: &'a mut [u8],
}

impl Mask<'_> {
    /// The columns and rows between one of the four corners and the kept cross.
    fn quarter(&self, corner: u32) -> Point {
        let x = if corner & 1 == 0 { self.middle.x } else { self.size.x - self.middle.right() };
        Point::new(x, if corner & 2 == 0 { self.middle.y } else { self.size.y - self.middle.bottom() })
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
                let gaps = self.middle.gaps(Rect::new(at.x, at.y, 1, 1));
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
        let mut open = vec![self.middle.corner()];
        while let Some(at) = open.pop() {
            if area.contains(at) && self.tiles[index(at)] == 1 {
                self.tiles[index(at)] = 2;
                open.extend(at.neighbours());
            }
        }
        self.tiles.iter_mut().for_each(|tile| *tile >>= 1);
    }
}
