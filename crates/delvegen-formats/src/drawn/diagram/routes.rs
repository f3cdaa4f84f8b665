//! How far each link bends, to pass the rooms and to keep off other links.

use std::collections::{BTreeMap, BTreeSet};

use tiny_skia::{Point, Rect};

use super::curve::Curve;
use super::layout::MOST_ROOMS_TO_TIDY;
use crate::mission::Link;
use crate::scene::TILE;

/// In tiles, the best first.
const BENDS: [f32; 13] = [0.0, 1.2, -1.2, 2.0, -2.0, 2.8, -2.8, 3.6, -3.6, 4.6, -4.6, 6.0, -6.0];
/// The points of a warp's line that may lie on other lines. It is enough to cross one.
const MOST_TOUCHES: usize = 3;

/// Each link's line, on `paper` of so many tiles. The `lineless` warps get none, nor does any that has no clear way.
pub(super) fn choose(
    links: &[Link<'_>],
    boxes: &[Rect],
    paper: [u32; 2],
    lineless: &BTreeSet<u32>,
) -> Vec<Option<Curve>> {
    let is_small = boxes.len() <= MOST_ROOMS_TO_TIDY;
    let paper = Rect::from_ltrb(TILE, TILE, (paper[0] - 1) as f32 * TILE, (paper[1] - 1) as f32 * TILE);
    let mut taken = BTreeMap::<[usize; 2], Vec<usize>>::new();
    let mut curves = Vec::<Option<Curve>>::new();
    for link @ &Link { ends: [from, to], warp, .. } in links {
        let taken = taken.entry([from.min(to), from.max(to)]).or_default();
        let bent =
            |bend: usize| Curve::between(boxes[from], boxes[to], BENDS[bend] * if from < to { TILE } else { -TILE });
        let passes_rooms = |curve: &Curve| {
            let others = boxes.iter().enumerate().filter(|(room, _)| !link.ends.contains(room));
            let mut others = others.filter_map(|(_, bounds)| bounds.outset(10.0, 10.0));
            let is_on_paper = paper.is_some_and(|paper| contains(paper, curve.at(0.5)));
            is_on_paper && !others.any(|bounds| curve.points().any(|at| contains(bounds, at)))
        };
        // The middle of a link is where its signs are.
        let passes_links = |curve: &Curve| {
            let others = || curves.iter().flatten();
            let touches = curve.points().filter(|&at| others().any(|other| other.passes(at))).count();
            touches <= MOST_TOUCHES && !others().any(|other| other.passes(curve.at(0.5)) || curve.passes(other.at(0.5)))
        };
        let mut free = (0..BENDS.len()).filter(|bend| !taken.contains(bend));
        let bend = match warp {
            Some(id) if !is_small || from == to || lineless.contains(&id) => None,
            Some(_) => free.find(|&bend| passes_rooms(&bent(bend)) && passes_links(&bent(bend))),
            None => free.clone().find(|&bend| !is_small || passes_rooms(&bent(bend))).or(free.next()).or(Some(0)),
        };
        curves.push(bend.map(bent));
        taken.extend(bend);
    }
    curves
}

fn contains(bounds: Rect, at: Point) -> bool {
    (bounds.left()..bounds.right()).contains(&at.x) && (bounds.top()..bounds.bottom()).contains(&at.y)
}
