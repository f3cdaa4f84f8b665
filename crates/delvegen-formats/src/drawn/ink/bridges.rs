//! Bridges, as planks between two rails.

use std::collections::BTreeMap;

use delvegen::{Direction, Point};

use super::Detail;
use crate::drawn::Site;
use crate::palette::INK;
use crate::scene::{Figure, Mark, TILE, Tint};
use crate::terrain::{Bodies, terrain_colour};

const PLANKS_TO_A_TILE: i32 = 4;
/// How far a rail stands in from the edge of its tile, as a share of a tile.
const INSET: f32 = 0.1;

/// The lines of one kind of bridge.
#[derive(Default)]
struct Parts {
    /// Each is as wide as a plank.
    deck: Vec<[[f32; 2]; 2]>,
    seams: Vec<[[f32; 2]; 2]>,
    rails: Vec<[[f32; 2]; 2]>,
}

pub(super) fn draw(site: &Site<'_>, bodies: &Bodies, detail: Detail) -> Vec<Mark> {
    if bodies.kinds.iter().all(|body| body.bridge.is_none()) {
        return Vec::new();
    }
    let shown = site.shown;
    let codes = site.layer(|at| shown.terrain_code(at) * u8::from(bodies.beneath(shown, at) != shown.terrain_code(at)));
    let is_drop = site.layer(|at| u8::from(shown.dungeon.terrain_at(at).is_some_and(|kind| kind.blocks)));
    let mut kinds = BTreeMap::<u8, Parts>::new();
    for at in codes.bounds.points().filter(|&at| codes.get(at) != 0) {
        let run = |step: Point| (1..8).take_while(|&steps| codes.get(at + step * steps) != 0).count();
        let has_rail = Direction::ALL.map(|side| is_drop.get(at + side.step()) != 0);
        let [north, east, south, west] = Direction::ALL.map(|side| run(side.step()));
        let is_upright = match (north + south).cmp(&(east + west)) {
            std::cmp::Ordering::Equal => has_rail[1] || has_rail[3],
            order => order.is_gt(),
        };
        kinds.entry(codes.get(at)).or_default().add(at, has_rail, is_upright);
    }
    let mut marks = Vec::new();
    for (code, Parts { deck, seams, rails }) in kinds {
        let colour = terrain_colour(&shown.dungeon.terrain_kinds()[usize::from(code) - 1].name);
        let (deck, rails) = (Figure::lines(deck), Figure::lines(rails));
        marks.push(Mark::stroke(&rails, Tint(INK, 25), 9.0).shifted(3.0, 5.0));
        marks.push(Mark::stroke(&deck, colour, TILE / PLANKS_TO_A_TILE as f32 + 0.6));
        if detail == Detail::Fine {
            marks.push(Mark::stroke(&Figure::lines(seams), Tint(colour.mix(INK, 60), 80), 1.4));
        }
        marks.extend([Mark::stroke(&rails, INK, 6.0), Mark::stroke(&rails, colour.mix(INK, 25), 2.6)]);
    }
    marks
}

impl Parts {
    /// `has_rail` is clockwise from north. Planks lie across the way that the bridge runs.
    fn add(&mut self, at: Point, has_rail: [bool; 4], is_upright: bool) {
        let [top, right, bottom, left] = has_rail.map(|has_rail| if has_rail { INSET } else { 0.0 });
        let (right, bottom) = (1.0 - right, 1.0 - bottom);
        let spot = |x: f32, y: f32| [(at.x as f32 + x) * TILE, (at.y as f32 + y) * TILE];
        let corners = [spot(left, top), spot(right, top), spot(right, bottom), spot(left, bottom)];
        self.rails.extend((0..4).filter(|&side| has_rail[side]).map(|side| [corners[side], corners[(side + 1) % 4]]));
        let across = |share: f32, short: f32| match is_upright {
            true => [left + short, right - short].map(|x| spot(x, top + (bottom - top) * share)),
            false => [top + short, bottom - short].map(|y| spot(left + (right - left) * share, y)),
        };
        let plank = 1.0 / PLANKS_TO_A_TILE as f32;
        // A stroke's round cap makes up what it is short.
        self.deck.extend((0..PLANKS_TO_A_TILE).map(|index| across((index as f32 + 0.5) * plank, plank / 4.0)));
        self.seams.extend((0..=PLANKS_TO_A_TILE).map(|index| across(index as f32 * plank, 0.0)));
    }
}
