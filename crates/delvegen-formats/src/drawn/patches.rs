//! Sets of tiles gathered by colour, so that each colour becomes one figure.

use std::collections::BTreeMap;

use delvegen::Point;
use tiny_skia::PathBuilder;

use super::Site;
use super::outline::{self, Line};
use crate::layer::{Edge, Layer};
use crate::palette::Rgb;
use crate::scene::Figure;

pub(super) struct Patches {
    origin: Point,
    /// A tile's label is 1 more than its colour's index.
    colours: Vec<Rgb>,
    pub layer: Layer,
}

impl Patches {
    pub fn new(site: &Site<'_>) -> Self {
        let layer = Layer::new(site.open.bounds.width, site.open.bounds.height);
        Self { origin: site.origin, colours: Vec::new(), layer }
    }

    /// Colours some of the dungeon's tiles. Past 255 colours, the last one serves for the rest.
    pub fn paint(&mut self, colour: Rgb, tiles: impl Iterator<Item = Point>) {
        let known = self.colours.iter().position(|&known| known == colour);
        if known.is_none() && self.colours.len() < usize::from(u8::MAX) {
            self.colours.push(colour);
        }
        let label = known.map_or(self.colours.len(), |index| index + 1) as u8;
        tiles.for_each(|at| self.layer.set(at - self.origin, label));
    }

    /// Each colour's outline, with its edges drawn as `lines` says.
    pub fn outlines(self, lines: impl Fn(&[Edge]) -> Vec<Line>) -> impl Iterator<Item = (Rgb, Figure)> {
        let mut pens = BTreeMap::<u8, PathBuilder>::new();
        self.layer.trace(|label, border| outline::draw(pens.entry(label).or_default(), border, &lines(border), 0.0));
        pens.into_iter().map(move |(label, pen)| (self.colours[usize::from(label) - 1], pen.into()))
    }
}
