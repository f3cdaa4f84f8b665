//! How far tiles and rooms are from the start, worked out only if a spawn asks.

use std::cell::OnceCell;

use super::Subject;
use crate::recipe::Movement;
use crate::{Point, Room, Tile};

pub(super) struct Reach<'a> {
    subject: &'a Subject<'a>,
    steps: OnceCell<Vec<u32>>,
    links: OnceCell<Vec<u32>>,
}

impl<'a> Reach<'a> {
    pub fn new(subject: &'a Subject<'a>) -> Self {
        Self { subject, steps: OnceCell::new(), links: OnceCell::new() }
    }

    /// The steps from the start, around walls.
    pub fn steps_to(&self, at: Point) -> u32 {
        let Subject { dungeon, recipe, .. } = self.subject;
        let walk = || {
            let width = dungeon.width as isize;
            let moves = [1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width];
            let moves = &moves[..if recipe.movement == Movement::EightWay { 8 } else { 4 }];
            // The border is wall, so no move leaves the map.
            distances(dungeon.tiles.len(), dungeon.index(dungeon.start).unwrap_or_default(), |tile| {
                let around = moves.iter().map(move |&step| tile.wrapping_add_signed(step));
                around.filter(|&next| dungeon.tiles.get(next).is_some_and(|&code| code != Tile::Wall as u8))
            })
        };
        dungeon.index(at).map_or(u32::MAX, |tile| self.steps.get_or_init(walk)[tile])
    }

    /// A room's depth, or if it has none, the links from the start by any door.
    pub fn depth_of(&self, room: Room<'_>) -> u32 {
        let Subject { dungeon, depths, .. } = self.subject;
        let walk = || {
            distances(dungeon.rooms.len(), dungeon.start_room as usize, |id| {
                let links = dungeon.room(id as u32).into_iter().flat_map(|room| self.subject.links_of(room));
                links.flat_map(|link| link.rooms()).map(|room| room.id() as usize)
            })
        };
        depths.from_start[room.id() as usize].unwrap_or_else(|| self.links.get_or_init(walk)[room.id() as usize])
    }
}

fn distances<I: Iterator<Item = usize>>(count: usize, origin: usize, around: impl Fn(usize) -> I) -> Vec<u32> {
    let (mut distances, mut ring, mut distance) = (vec![u32::MAX; count], vec![origin], 0);
    distances[origin] = 0;
    while !ring.is_empty() {
        distance += 1;
        for next in std::mem::take(&mut ring).into_iter().flat_map(&around) {
            if distances[next] == u32::MAX {
                distances[next] = distance;
                ring.push(next);
            }
        }
    }
    distances
}
