//! The tiles of the rooms that are fit to learn from.

use std::collections::BTreeSet;

use delvegen::Point;

use super::context::{Context, Kind, Window};
use super::reading::Reading;
use crate::art::artwork::{Artwork, DrawnRoom, Stack, Tile};
use crate::art::model::Part;

/// One tile of one room.
pub(super) struct Example<'a> {
    pub room: &'a DrawnRoom,
    /// That room's place among those of its style.
    pub member: usize,
    pub at: Point,
    pub kind: Kind,
    pub context: Context,
    pub tiles: &'a [Tile],
    /// By layer.
    ground: &'a [bool],
}

impl Example<'_> {
    pub fn is_ground(&self, tile: Tile) -> bool {
        self.kind.is_open() && self.ground[usize::from(tile.layer)]
    }
}

pub(super) fn of<'a>(art: &'a Artwork, reading: &'a Reading, window: &Window, members: &[usize]) -> Vec<Example<'a>> {
    let mut examples = Vec::new();
    for (member, &index) in members.iter().enumerate() {
        let (room, kinds, ground) = (&art.rooms[index], &reading.kinds[index], &reading.is_ground[index][..]);
        let outside = room.bounds.points().filter(|&at| room.part(at) == Part::Outside).map(|at| room.stack(at));
        let outside: BTreeSet<Stack> = outside.chain([Stack::default()]).collect();
        for at in room.bounds.points().filter(|&at| !matches!(room.part(at), Part::Taken | Part::Beyond)) {
            let (kind, tiles) = (kinds.get(at), &art.stacks[room.stack(at)]);
            // A door that the artist painted on a wall for show would promise a way that is not there.
            let is_false_door = tiles.iter().any(|tile| reading.door_tiles.contains(tile));
            // What marks a door in the editor has no place in a plain wall.
            let is_marked = room.part(at) == Part::Door && tiles.iter().any(|&tile| !art.is_seen(tile));
            if kind == Kind::Door || !is_false_door && !is_marked {
                // The wall behind the picture of a door may be drawn whole, but in a level the way is open.
                let is_way =
                    |near: Point| kind == Kind::Door && room.part(near) == Part::Door && !kinds.get(near).is_open();
                let context =
                    window.context(|offset| if is_way(at + offset) { Kind::Floor } else { kinds.get(at + offset) });
                // Where the floor ends at a drop, there is no wall to learn.
                if kind != Kind::Wall || !context.has_open_side() || !outside.contains(&room.stack(at)) {
                    examples.push(Example { room, member, at, kind, context, tiles, ground });
                }
            }
        }
    }
    examples
}
