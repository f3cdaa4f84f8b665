//! Divides the map into one box for each region, so that each touches the next.
//!
//! The boxes lie in bands, and run up one band and down the next. The whole may be turned and mirrored.
//!
//! ```text
//! +---+-----+---+
//! | 1 |  4  |   |
//! +---+-----+ 5 |
//! | 2 |  3  |   |
//! +---+-----+---+
//! ```

use std::ops::Range;

use crate::rules::Area;
use crate::{Dice, Point, Rect};

/// The ways to cut the bands that are compared for each region. With few, the squarest is not always among them, which
/// gives variety.
const CHOICES: usize = 2;
/// A given start keeps about this far inside the first region.
const START_MARGIN: i32 = 10;

pub(super) struct Division {
    pub map: Point,
    /// In the order that they were asked for.
    pub areas: Vec<Rect>,
}

/// What a region needs of the map, its seam included.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub area: f64,
    /// A small region would otherwise get a strip that is too thin for a room.
    pub least_side: i32,
}

impl Claim {
    /// That of a band of regions.
    fn of_all(claims: &[Self]) -> Self {
        let least_side = claims.iter().map(|claim| claim.least_side).max().unwrap_or(0);
        Self { area: claims.iter().map(|claim| claim.area).sum(), least_side }
    }
}

struct Bands {
    /// Whether they lie one above the other, and not side by side.
    are_rows: bool,
    /// The regions of each.
    regions: Vec<Range<usize>>,
}

/// Where the regions lie along one side of the map.
#[derive(Clone, Copy)]
struct Placement {
    offset: i32,
    /// Whether the first region is at the far end.
    is_mirrored: bool,
    /// The length of the first region.
    first: i32,
}

impl Division {
    /// Boxes that fill a `window` of the map in the proportions of `claims`, with a `seam` of rock between them. The
    /// first holds the map's start, if that is given.
    pub fn new(claims: &[Claim], window: Point, seam: Point, area: Area, dice: &mut Dice) -> Self {
        // Each box has a seam after it, which for the last ones lies beyond the window.
        let whole = window + seam;
        let choices = (0..CHOICES * claims.len()).map(|_| Bands::random(claims.len(), dice));
        let scored = choices.map(|bands| (worst_aspect(&bands.boxes(claims, whole, None)), bands));
        let bands = scored.min_by(|a, b| a.0.total_cmp(&b.0)).map_or_else(|| Bands::random(0, dice), |best| best.1);

        let first = bands.boxes(claims, whole, None)[0].size() - seam;
        let margin = START_MARGIN + 2 * area.walls.most();
        let across = Placement::new(window.x, first.x, area.start.map(|at| at.x), area.width, margin, dice);
        let down = Placement::new(window.y, first.y, area.start.map(|at| at.y), area.height, margin, dice);
        let boxes = bands.boxes(claims, whole, Some(Point::new(across.first, down.first) + seam));
        let place = |cell: Rect| {
            let size = cell.size() - seam;
            Rect::at(Point::new(across.of(cell.x, size.x, window.x), down.of(cell.y, size.y, window.y)), size)
        };
        let map =
            Point::new(area.width.unwrap_or(across.offset + window.x), area.height.unwrap_or(down.offset + window.y));
        Self { map, areas: boxes.into_iter().map(place).collect() }
    }
}

fn worst_aspect(boxes: &[Rect]) -> f64 {
    let aspect = |cell: &Rect| f64::from(cell.width.max(cell.height)) / f64::from(cell.width.min(cell.height).max(1));
    boxes.iter().map(aspect).fold(1.0, f64::max)
}

impl Bands {
    fn random(regions: usize, dice: &mut Dice) -> Self {
        let chance = 1.0 / libm::sqrt(regions as f64);
        let mut firsts: Vec<usize> = (0..regions).filter(|&region| region == 0 || dice.chance(chance)).collect();
        firsts.push(regions);
        Self { are_rows: dice.chance(0.5), regions: firsts.windows(2).map(|pair| pair[0]..pair[1]).collect() }
    }

    /// The boxes in a map of this size, with the first in the top left corner. It has the size of `first`, if that is given.
    fn boxes(&self, claims: &[Claim], size: Point, first: Option<Point>) -> Vec<Rect> {
        let turned = |size: Point| if self.are_rows { size.transposed() } else { size };
        let (size, first) = (turned(size), first.map(turned));
        let of_bands = Vec::from_iter(self.regions.iter().map(|band| Claim::of_all(&claims[band.clone()])));
        let mut boxes = Vec::with_capacity(claims.len());
        for (index, (x, width)) in split(size.x, &of_bands, first.map(|first| first.x)).into_iter().enumerate() {
            let first = first.filter(|_| index == 0).map(|first| first.y);
            for (y, height) in split(size.y, &claims[self.regions[index].clone()], first) {
                let y = if index % 2 == 0 { y } else { size.y - y - height };
                boxes.push(Rect::at(turned(Point::new(x, y)), turned(Point::new(width, height))));
            }
        }
        boxes
    }
}

/// The beginning and the length of each piece of a `length` that is cut by `claims`. The `first` length may be given.
fn split(length: i32, claims: &[Claim], first: Option<i32>) -> Vec<(i32, i32)> {
    let (mut pieces, mut at) = (Vec::with_capacity(claims.len()), 0);
    for (index, claim) in claims.iter().enumerate() {
        let fair = libm::round(f64::from(length - at) * claim.area / Claim::of_all(&claims[index..]).area) as i32;
        let most = length - at - claims[index + 1..].iter().map(|later| later.least_side).sum::<i32>();
        let piece = first.filter(|_| index == 0).unwrap_or(fair.max(claim.least_side).min(most));
        pieces.push((at, piece));
        at += piece;
    }
    pieces
}

impl Placement {
    /// For regions that take this `length` of a side of at most `limit`, of which the first would take `first`.
    ///
    /// The regions lead from a `start` toward the origin where they can, so that a run of floors does not wander off.
    fn new(length: i32, first: i32, start: Option<i32>, limit: Option<i32>, margin: i32, dice: &mut Dice) -> Self {
        let Some(start) = start else {
            return Self {
                offset: limit.map_or(0, |limit| (limit - length) / 2),
                is_mirrored: dice.chance(0.5),
                first,
            };
        };
        let (margin, most) = (margin.min(first / 2), limit.map_or(i32::MAX, |limit| limit - length));
        let end = (start + margin + 1).min(limit.unwrap_or(i32::MAX));
        let offset = (end - length).clamp(0, most);
        let mirrored = Self { offset, is_mirrored: true, first: first.max(offset + length - (start - margin).max(0)) };
        let offset = (end - first).clamp(0, most);
        let plain = Self { offset, is_mirrored: false, first: first.max(end - offset) };
        // The first region grows, at the others' cost, only where it cannot be moved over the start.
        let best = if mirrored.first <= plain.first { mirrored } else { plain };
        Self { first: best.first.min(length), ..best }
    }

    /// Where on the map a box begins that begins `at` in a window of this `length`.
    fn of(self, at: i32, side: i32, length: i32) -> i32 {
        self.offset + if self.is_mirrored { length - at - side } else { at }
    }
}
