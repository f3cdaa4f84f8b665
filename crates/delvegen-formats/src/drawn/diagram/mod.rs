//! The mission as a diagram: a box for each room, and a line for each link with what stands on it.

mod curve;
mod layout;
pub(super) mod links;
pub(super) mod rooms;
mod routes;

use std::collections::BTreeSet;

use delvegen::Point;
use tiny_skia::Rect;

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
    /// By room.
    cards: Vec<Card<'a>>,
    boxes: Vec<Rect>,
    /// By link. A warp with no clear way across the diagram has none, and is a numbered sign in each of its rooms.
    curves: Vec<Option<Curve>>,
    /// In tiles.
    pub size: [u32; 2],
}

impl<'a> Diagram<'a> {
    /// With `margin` tiles of paper around it.
    pub fn new(shown: &'a Shown<'a>, margin: i32) -> Self {
        let mission = Mission::of(shown.dungeon);
        let hearts: Vec<_> = mission.nodes.iter().map(|node| heart(shown, node.room)).collect();
        let passages: Vec<_> = mission.links.iter().filter(|link| link.warp.is_none()).map(|link| link.ends).collect();
        let places = layout::arrange(&hearts, &passages);
        // A warp's signs make its rooms' boxes larger, which may block another's line.
        let mut lineless = BTreeSet::new();
        loop {
            let cards: Vec<_> = mission.nodes.iter().map(|node| Card::new(shown, node, &lineless)).collect();
            let (boxes, size) = spread(&places, &cards, margin as u32);
            let curves = routes::choose(&mission.links, &boxes, size, &lineless);
            let blocked = mission.links.iter().zip(&curves).filter(|(_, curve)| curve.is_none());
            let blocked: BTreeSet<_> = blocked.filter_map(|(link, _)| link.warp).collect();
            if blocked == lineless {
                return Self { shown, mission, cards, boxes, curves, size };
            }
            lineless = blocked;
        }
    }

    pub fn draw(&self, symbols: &mut Symbols<'a>) -> Vec<Mark> {
        let (mut marks, mut signs) = (Vec::new(), Vec::new());
        for (link, curve) in self.mission.links.iter().zip(&self.curves) {
            let Some(curve) = curve else { continue };
            marks.extend(links::line(link, curve, self.mission.is_on_main_path(link), symbols));
            signs.extend(links::signs(self.shown, link, curve, symbols));
        }
        for (card, &bounds) in self.cards.iter().zip(&self.boxes) {
            marks.extend(card.draw(self.shown, bounds, symbols));
        }
        marks.extend(signs);
        marks
    }
}

/// The box of each card at its place on the lattice, and the size in tiles of the paper that holds them.
fn spread(places: &[Point], cards: &[Card<'_>], margin: u32) -> (Vec<Rect>, [u32; 2]) {
    let largest = [0, 1].map(|axis| cards.iter().map(|card| card.size[axis]).fold(0.0, f32::max));
    let step = largest.map(|side| ((side + LINK) / layout::APART as f32).ceil());
    let steps = [places.iter().map(|at| at.x).max(), places.iter().map(|at| at.y).max()];
    let span = [0, 1].map(|axis| steps[axis].unwrap_or(0) as f32 * step[axis]);
    let size = [0, 1].map(|axis| ((span[axis] + largest[axis]) / TILE) as u32 + 2 * margin - 1);
    let first = [0, 1].map(|axis| ((size[axis] as f32 * TILE - span[axis]) / 2.0).round());
    let boxes = places.iter().zip(cards).filter_map(|(at, &Card { size: [width, height], .. })| {
        let (x, y) = (first[0] + at.x as f32 * step[0], first[1] + at.y as f32 * step[1]);
        Rect::from_xywh(x - width / 2.0, y - height / 2.0, width, height)
    });
    (boxes.collect(), size)
}
