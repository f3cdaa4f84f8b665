//! Which neighbours each tile of terrain joins.

use delvegen::{Autotile, Point};

use crate::shown::Shown;
use crate::terrain::Bodies;

/// The blob mask of each tile of the terrain layer `codes`. Terrain joins only itself, but for lakes and rivers: those
/// run on under their bridges, shallows have no edge against them, and a bridge joins the land at its ends.
pub(super) fn masks(shown: &Shown<'_>, codes: &[u8]) -> Vec<u8> {
    let (dungeon, bodies) = (shown.dungeon, Bodies::of(shown));
    let masks_of = |layer: &[u8]| Autotile::BlobMask.layer(layer, dungeon.width() as usize, 0);
    let mut masks = masks_of(codes);
    let mut join = |code: u8, joins: &dyn Fn(Point) -> bool| {
        let joined = masks_of(&Vec::from_iter(dungeon.bounds().points().map(|at| u8::from(joins(at)))));
        (0..codes.len()).filter(|&tile| codes[tile] == code).for_each(|tile| masks[tile] = joined[tile]);
    };
    for body in &bodies.kinds {
        join(body.deep, &|at| bodies.beneath(shown, at) == body.deep);
        if let Some(bridge) = body.bridge {
            join(bridge, &|at| shown.is_open(at) && !dungeon.terrain_at(at).is_some_and(|kind| kind.blocks));
        }
    }
    for shallows in bodies.shallows() {
        join(shallows, &|at| bodies.is_over(shallows, shown, at));
    }
    masks
}
