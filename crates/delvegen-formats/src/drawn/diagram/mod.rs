//! The mission as a diagram: a box for each room, and a line for each link with what stands on it.

mod curve;
mod layout;
pub(super) mod links;
mod rooms;

use std::collections::BTreeMap;

use tiny_skia::{Point, Rect};

use self::curve::Curve;
use self::rooms::Card;
use super::heart;
use super::symbols::Symbols;
use crate::mission::Mission;
use crate::scene::{Mark, TILE};
use crate::shown::Shown;

/// The least length of a link between two boxes, which holds a lock and an arrow.
const LINK: f32 = 2.3 * TILE;

/// A diagram that is laid out.
pub(super) struct Diagram<'a> {
    shown: &'a Shown<'a>,
    mission: Mission<'a>,
    cards: Vec<Card<'a>>,
    /// Each room's box.
    boxes: Vec<Rect>,
    /// In tiles.
    pub size: [u32; 2],
}

impl<'a> Diagram<'a> {
    /// With `margin` tiles of paper around it.
    pub fn new(shown: &'a Shown<'a>, margin: i32) -> Self {
        let mission = Mission::of(shown.dungeon);
        let hearts: Vec<_> = mission.nodes.iter().map(|node| heart(shown.dungeon, node.room)).collect();
        let passages: Vec<_> = mission.links.iter().filter(|link| !link.is_warp).map(|link| link.ends).collect();
        let places = layout::arrange(&hearts, &passages);
        let cards: Vec<_> = mission.nodes.iter().map(|node| Card::new(shown, node)).collect();

        let largest = [0, 1].map(|axis| cards.iter().map(|card| card.size[axis]).fold(0.0, f32::max));
        let step = largest.map(|side| ((side + LINK) / 2.0).ceil());
        let steps = [places.iter().map(|at| at.x).max(), places.iter().map(|at| at.y).max()];
        let span = [0, 1].map(|axis| steps[axis].unwrap_or(0) as f32 * step[axis]);
        let size = [0, 1].map(|axis| ((span[axis] + largest[axis]) / TILE) as u32 + 2 * margin as u32 - 1);
        let first = [0, 1].map(|axis| ((size[axis] as f32 * TILE - span[axis]) / 2.0).round());
        let boxes = places.iter().zip(&cards).filter_map(|(at, Card { size: [width, height], .. })| {
            let (x, y) = (first[0] + at.x as f32 * step[0], first[1] + at.y as f32 * step[1]);
            Rect::from_xywh(x - width / 2.0, y - height / 2.0, *width, *height)
        });
        Self { shown, mission, boxes: boxes.collect(), cards, size }
    }

    pub fn draw(&self, symbols: &mut Symbols<'a>) -> Vec<Mark> {
        let (mut lines, mut signs) = (Vec::new(), Vec::new());
        for (link, curve) in self.mission.links.iter().zip(self.curves()) {
            let is_main = self.mission.is_on_main_path(link);
            lines.extend(links::line(link, &curve, is_main, symbols));
            signs.extend(links::signs(self.shown, link, &curve, symbols));
        }
        let rooms = self.cards.iter().zip(&self.boxes).flat_map(|(card, &bounds)| card.draw(bounds, symbols));
        lines.into_iter().chain(rooms).chain(signs).collect()
    }

    /// Each link's line. It bends to pass a room, or to keep off an earlier link between the same rooms.
    fn curves(&self) -> Vec<Curve> {
        const BENDS: [f32; 13] = [0.0, 1.2, -1.2, 2.0, -2.0, 2.8, -2.8, 3.6, -3.6, 4.6, -4.6, 6.0, -6.0];
        let is_small = self.boxes.len() <= layout::MOST_ROOMS_TO_TIDY;
        let paper = Rect::from_ltrb(TILE, TILE, (self.size[0] - 1) as f32 * TILE, (self.size[1] - 1) as f32 * TILE);
        let mut taken = BTreeMap::<[usize; 2], Vec<usize>>::new();
        let mut curves = Vec::<Curve>::new();
        for link in &self.mission.links {
            let [from, to] = link.ends;
            let taken = taken.entry([from.min(to), from.max(to)]).or_default();
            let bent = |choice: usize| {
                let bend = BENDS[choice] * if from < to { TILE } else { -TILE };
                Curve::between(self.boxes[from], self.boxes[to], bend)
            };
            let clutter = |curve: Curve| {
                let rooms = self.boxes.iter().enumerate().filter(|(room, _)| is_small && !link.ends.contains(room));
                let rooms = rooms.filter_map(|(_, bounds)| bounds.outset(10.0, 10.0));
                let hidden = rooms.filter(|&bounds| curve.points().any(|at| contains(bounds, at))).count();
                let is_off_paper = paper.is_some_and(|paper| !contains(paper, curve.at(0.5)));
                // A warp may cross other links, but should not run along one or through its signs.
                let others = curves.iter().filter(|_| is_small && link.is_warp);
                let touched = others.map(|other| curve.points().filter(|&at| other.passes(at)).count());
                20 * (hidden + usize::from(is_off_paper)) + touched.sum::<usize>()
            };
            let free = (0..BENDS.len()).filter(|choice| !taken.contains(choice));
            let choice = free.min_by_key(|&choice| 2 * clutter(bent(choice)) + choice.div_ceil(2)).unwrap_or(0);
            curves.push(bent(choice));
            taken.push(choice);
        }
        curves
    }
}

fn contains(bounds: Rect, at: Point) -> bool {
    (bounds.left()..bounds.right()).contains(&at.x) && (bounds.top()..bounds.bottom()).contains(&at.y)
}
