//! What a corridor costs in looks. Short, straight ones are best.

use super::Doorway;
use crate::{Point, Rect};

/// Costs are counted in quarters of a tile of corridor, so that small flaws can be told apart.
pub(crate) const TILE: i32 = 4;
/// A corridor would rather be three tiles longer than bend.
pub(crate) const BEND: i32 = 3 * TILE;

/// The wall between two linked rooms that looks best: from this many tiles to two more.
pub(crate) fn usual_gap(width: i32) -> i32 {
    3.max(width + 1)
}

/// The cost of this many tiles, doors included. It rises ever faster up to 24 tiles too many, so that two middling
/// corridors cost less than a short and a long one.
pub(crate) fn length_cost(length: i32, width: i32) -> i32 {
    let excess = (length - usual_gap(width) - 2).max(0);
    TILE * excess + excess.min(24).pow(2) / 6 + TILE * (excess - 24).max(0) * 2
}

/// About the most tiles that a corridor can have for this cost, with a few to spare for its bends.
pub(super) fn longest(cost: i32, width: i32) -> i32 {
    usual_gap(width) + (cost / TILE).min(cost / (3 * TILE) + 20)
}

/// The cost of the straight, L or Z corridor between two doorways, if they face each other enough to have one.
#[inline]
pub(super) fn simple_cost(a: Doorway, b: Doorway, width: i32) -> Option<i32> {
    let tile = |doorway: Doorway| Rect::at(doorway.at, Point::new(1, 1));
    if a.facing == b.facing || !a.faces(tile(b)) || !b.faces(tile(a)) {
        return None;
    }
    let length = a.at.distance(b.at) + 1;
    let bends = match (a.is_in_line_with(b, width), a.facing == b.facing.opposite()) {
        // Two doors back to back look as bad as a Z.
        (true, _) => 2 * i32::from(length == 2),
        (false, true) => 2,
        (false, false) => 1,
    };
    Some(length_cost(length - i32::from(a.depth + b.depth - 2), width) + BEND * bends)
}
