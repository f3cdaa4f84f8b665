//! The lines between open tiles and walls.

use delvegen::{Direction, Point};

use crate::shown::Shown;

/// Closed lines along the grid, with a point only at each turn and the first point again at the end.
pub fn walls(shown: &Shown<'_>) -> Vec<Vec<Point>> {
    let dungeon = shown.dungeon;
    // Every loop has some top edge of an open tile, so those are the only edges to remember.
    let mut is_traced = vec![false; shown.tiles().len()];
    let mut loops = Vec::new();
    for (index, first) in dungeon.bounds().points().enumerate() {
        if !shown.is_open(first) || is_traced[index] || shown.is_open(first + Direction::North.step()) {
            continue;
        }
        // Walk over the open tiles with the wall on the left.
        let (mut at, mut heading, mut corners) = (first, Direction::East, Vec::new());
        loop {
            if let (Direction::East, Some(index)) = (heading, dungeon.index(at))
                && std::mem::replace(&mut is_traced[index], true)
            {
                break;
            }
            let [right, left] = [1, 3].map(|turns| Direction::ALL[(heading as usize + turns) % 4]);
            let corner = at + [(0, 0), (1, 0), (1, 1), (0, 1)][heading as usize].into();
            let ahead = at + heading.step();
            if !shown.is_open(ahead) {
                corners.push(corner);
                heading = right;
            } else if shown.is_open(ahead + left.step()) {
                corners.push(corner);
                (at, heading) = (ahead + left.step(), left);
            } else {
                at = ahead;
            }
        }
        corners.extend(corners.first().copied());
        loops.push(corners);
    }
    loops
}
