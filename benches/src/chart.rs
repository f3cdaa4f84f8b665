//! Any generator's map as four kinds of tile, and the defects that show in it.

use delvegen::Tile::{self, Corridor, Door, Floor, Wall};
use delvegen::{Dungeon, Point, Rect};
use serde::Deserialize;

/// A peer's map, as it reports it.
#[derive(Deserialize)]
pub struct Carving {
    pub width: usize,
    /// Row by row: 0 for a wall, or else 1.
    pub open: Vec<u8>,
    /// The x, y, width and height of each room's floor.
    pub rooms: Vec<[usize; 4]>,
    pub doors: Vec<[usize; 2]>,
}

pub struct Chart {
    bounds: Rect,
    tiles: Vec<Tile>,
}

/// What is open is floor within a room, a door where one is listed, and corridor elsewhere.
impl From<Carving> for Chart {
    fn from(Carving { width, open, rooms, doors }: Carving) -> Self {
        let mut tiles = vec![Corridor; open.len()];
        for [x, y, columns, rows] in rooms {
            (y..y + rows).for_each(|y| tiles[y * width + x..][..columns].fill(Floor));
        }
        doors.into_iter().for_each(|[x, y]| tiles[y * width + x] = Door);
        tiles.iter_mut().zip(open).filter(|(_, open)| *open == 0).for_each(|(tile, _)| *tile = Wall);
        Self { bounds: Rect::new(0, 0, width as i32, (tiles.len() / width) as i32), tiles }
    }
}

impl From<Dungeon> for Chart {
    fn from(dungeon: Dungeon) -> Self {
        Self { bounds: dungeon.bounds(), tiles: dungeon.bounds().points().map(|at| dungeon.tile_at(at)).collect() }
    }
}

impl Chart {
    pub const DEFECTS: [&str; 4] =
        ["Disconnected", "Corridors side by side", "Corridor along a room's open edge", "Door without jambs"];

    /// Whether it has each of [`Self::DEFECTS`].
    pub fn defects(&self) -> [bool; 4] {
        let is_way = |tile| matches!(tile, Corridor | Door);
        let (mut side_by_side, mut along_edge, mut no_jambs) = (false, false, false);
        for at in self.bounds.points().filter(|&at| is_way(self.tile(at))) {
            for (along, across) in [(Point::new(1, 0), Point::new(0, 1)), (Point::new(0, 1), Point::new(1, 0))] {
                // What lies on each side of this tile and the next one of its corridor.
                if is_way(self.tile(at + along)) {
                    for beside in [at + across, at - across].map(|at| [self.tile(at), self.tile(at + along)]) {
                        side_by_side |= beside.into_iter().all(is_way);
                        along_edge |= beside == [Floor; 2];
                    }
                }
            }
            let is_framed = |step: Point| [at + step, at - step].map(|at| self.tile(at)) == [Wall; 2];
            no_jambs |= self.tile(at) == Door && !is_framed(Point::new(1, 0)) && !is_framed(Point::new(0, 1));
        }
        [self.is_disconnected(), side_by_side, along_edge, no_jambs]
    }

    pub fn has_doors(&self) -> bool {
        self.tiles.contains(&Door)
    }

    /// Whether some open tile cannot be reached from the first in steps of four directions.
    fn is_disconnected(&self) -> bool {
        let mut unreached: Vec<bool> = self.tiles.iter().map(|&tile| tile != Wall).collect();
        let mut frontier = Vec::from_iter(self.bounds.points().find(|&at| self.tile(at) != Wall));
        while let Some(at) = frontier.pop() {
            if self.index(at).is_some_and(|index| std::mem::take(&mut unreached[index])) {
                frontier.extend(at.neighbours());
            }
        }
        unreached.contains(&true)
    }

    fn index(&self, at: Point) -> Option<usize> {
        self.bounds.contains(at).then(|| (at.y * self.bounds.width + at.x) as usize)
    }

    fn tile(&self, at: Point) -> Tile {
        self.index(at).map_or(Wall, |index| self.tiles[index])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The map must have just these defects, whichever way it is mirrored or turned.
    #[track_caller]
    fn check(rows: &[&str], expected: [u8; 4]) {
        let (width, height) = (rows[0].len() as i32, rows.len() as i32);
        for way in 0..8 {
            let [turned, mirrored, flipped] = [1, 2, 4].map(|bit| way & bit != 0);
            let bounds = if turned { Rect::new(0, 0, height, width) } else { Rect::new(0, 0, width, height) };
            let tile = |at: Point| {
                let (x, y) = if turned { (at.y, at.x) } else { (at.x, at.y) };
                let (x, y) = (if mirrored { width - 1 - x } else { x }, if flipped { height - 1 - y } else { y });
                let symbol = char::from(rows[y as usize].as_bytes()[x as usize]);
                [Wall, Floor, Corridor, Door].into_iter().find(|tile| tile.symbol() == symbol).unwrap()
            };
            let chart = Chart { bounds, tiles: bounds.points().map(tile).collect() };
            assert_eq!(chart.defects().map(u8::from), expected, "way {way}");
        }
    }

    #[test]
    fn bends_crossings_and_doors_back_to_back_are_sound() {
        check(&["..#####", "..D++##", "..##+##", "####D##", "###...#"], [0; 4]);
        check(&["..#+#..", "..+++..", "..#+#.."], [0; 4]);
        check(&["..##..", "..DD..", "..##.."], [0; 4]);
    }

    #[test]
    fn a_wall_or_a_diagonal_disconnects() {
        check(&["..#..", "..#.."], [1, 0, 0, 0]);
        check(&["..##", "##.."], [1, 0, 0, 0]);
        check(&["##.", ".##"], [1, 0, 0, 0]);
    }

    #[test]
    fn corridors_are_side_by_side_only_with_no_wall_between() {
        check(&["..+++###", "###+++.."], [0, 1, 0, 0]);
        check(&["..++++..", "..####..", "..++++.."], [0; 4]);
    }

    #[test]
    fn a_corridor_must_run_along_an_edge_for_two_tiles() {
        check(&["#..##", "+++++"], [0, 0, 1, 0]);
        check(&["..###", "#++++"], [0; 4]);
    }

    #[test]
    fn a_door_needs_wall_on_two_opposite_sides() {
        check(&["..##", "..D+", "##+#"], [0, 0, 0, 1]);
        check(&["..#", "..D", "..D", "..#"], [0, 0, 1, 1]);
    }

    #[test]
    fn a_carving_is_sorted_into_tiles() {
        let open = vec![1, 1, 1, 1, 1, 0, 0, 0];
        let chart = Chart::from(Carving { width: 4, open, rooms: vec![[0, 0, 2, 2]], doors: vec![[2, 0]] });
        assert_eq!(chart.tiles, [Floor, Floor, Door, Corridor, Floor, Wall, Wall, Wall]);
        assert_eq!(chart.bounds, Rect::new(0, 0, 4, 2));
    }
}
