//! Splits a layer of LDtk, where tiles may share a cell and have their own offset and alpha, into plain layers.

use std::collections::BTreeMap;

use delvegen::{Point, Rect};

use crate::art::cells::Gid;

/// The most plain layers that one may become.
const MAX_LAYERS: usize = 256;

/// A tile and the pixels that it covers.
pub(super) struct Sprite {
    pub area: Rect,
    pub alpha: f64,
    pub gid: Gid,
}

/// What all the tiles of a plain layer have in common.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Style {
    pub offset: [i32; 2],
    pub alpha: f64,
}

/// The plain layers of one layer, bottom first. All levels share it, so that their layers line up.
#[derive(Default)]
pub(super) struct Stack(pub Vec<Style>);

impl Stack {
    /// The tiles of each plain layer by its index, or none if that takes too many. Each goes on the lowest layer
    /// that has its style, and is above every earlier tile that it overlaps.
    pub fn split(&mut self, sprites: &[Sprite], side: i32) -> Option<BTreeMap<usize, Vec<(Point, Gid)>>> {
        let mut layers: BTreeMap<usize, Vec<_>> = BTreeMap::new();
        let mut placed: BTreeMap<Point, Vec<(Rect, usize)>> = BTreeMap::new();
        for &Sprite { area, alpha, gid } in sprites {
            // A tile of another size than the map's stands on the bottom left corner of its cell.
            let corner = [area.x, area.y + area.height - side];
            let cell = corner.map(|pixels| (pixels + side / 2).div_euclid(side));
            let style = Style { offset: [0, 1].map(|axis| corner[axis] - cell[axis] * side), alpha };

            let block = side.max(area.width);
            let [left, top, right, bottom] =
                [area.x, area.y, area.x + area.width - 1, area.y + area.height - 1].map(|it| it.div_euclid(block));
            let blocks = Rect::new(left, top, right - left + 1, bottom - top + 1);
            let near = blocks.points().flat_map(|at| placed.get(&at)).flatten();
            let lowest = near.filter(|(other, _)| overlap(area, *other)).map(|(_, index)| index + 1).max().unwrap_or(0);

            let index = (lowest..self.0.len()).find(|&index| self.0[index] == style).unwrap_or(self.0.len());
            if index == MAX_LAYERS {
                return None;
            } else if index == self.0.len() {
                self.0.push(style);
            }
            blocks.points().for_each(|at| placed.entry(at).or_default().push((area, index)));
            layers.entry(index).or_default().push((cell.into(), gid));
        }
        Some(layers)
    }
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}
