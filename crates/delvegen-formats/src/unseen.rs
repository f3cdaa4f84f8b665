//! The parts of prefabs that players do not know of.

use std::collections::BTreeSet;

use delvegen::recipe::Movement;
use delvegen::{Door, DoorKind, Dungeon, Point, Rect};

/// The floor and inner doors that walls and secret doors shut off from the rest of their rooms, and those of hidden rooms.
/// A pocket behind water or a statue is in plain sight.
pub(crate) fn unseen_tiles(dungeon: &Dungeon) -> BTreeSet<Point> {
    let has_diagonals = dungeon.recipe().movement == Movement::EightWay;
    let mut unseen = BTreeSet::new();
    for room in dungeon.rooms().filter(|room| !room.parts().is_empty() || room.inner_doors().next().is_some()) {
        let plain = room.inner_doors().filter(|door| door.kind() != DoorKind::Secret);
        let mut left = BTreeSet::from_iter(room.tiles().chain(plain.flat_map(Door::tiles)));
        let mut open = Vec::from_iter(Some(room.anchor()).filter(|_| !room.is_hidden()));
        while let Some(at) = open.pop() {
            let around = Rect::new(at.x - 1, at.y - 1, 3, 3).points();
            open.extend(around.filter(|near| (has_diagonals || near.distance(at) <= 1) && left.remove(near)));
        }
        unseen.extend(left);
    }
    unseen
}
