//! What a spawn's `holds` names, and the tiles from which it is guarded.

use std::collections::BTreeSet;

use crate::furnish::Editor;
use crate::furnish::editor::{KEPT, TAKEN};
use crate::{Dice, Dungeon, Entity, Point, Rect};

/// Each entity that one of `names` stands for, with its room's id. A name is a kind, a key's name, or `key` for any key.
/// Furniture gives way to spawns, so none can count on it.
pub(crate) fn held<'a>(dungeon: &'a Dungeon, names: &'a [String]) -> impl Iterator<Item = (u32, Rect)> + 'a {
    let names: BTreeSet<&str> = names.iter().map(String::as_str).collect();
    let entities = dungeon.entities().take(if names.is_empty() { 0 } else { usize::MAX });
    let is_named = move |entity: &Entity<'_>| {
        names.contains(entity.kind()) || entity.key().is_some_and(|key| names.contains(key) || names.contains("key"))
    };
    entities
        .filter(is_named)
        .filter(|entity| !entity.is_furniture())
        .filter_map(|entity| Some((dungeon.room_at(entity.position())?.id(), entity.bounds())))
}

/// The tiles that are `within` some steps of a held entity and in its room, in order, each with its turn.
///
/// The tiles around each entity are numbered from 0. Taken by turn, they give each of a room's keys a guard before any gets two.
pub(super) struct Posts(Vec<(u32, u32)>);

impl Posts {
    pub fn new(editor: &Editor<'_>, names: &[String], within: u32, dice: &mut Dice) -> Self {
        let (dungeon, within) = (&*editor.dungeon, within as i32);
        let (mut posts, mut around, room_ids) = (Vec::new(), Vec::new(), dungeon.room_ids());
        for (room, area) in held(dungeon, names) {
            let near = area.grown(within).intersection(dungeon.rooms[room as usize].bounds).points();
            let near = near.filter(|&at| steps_to(area, at) <= within).map(|at| editor.index(at));
            around.clear();
            around.extend(near.filter(|&tile| room_ids[tile as usize] == room as i32));
            dice.shuffle(&mut around);
            let is_clear = |tile: &u32| editor.is_open_without(*tile, TAKEN | KEPT);
            let tiles = around.iter().copied();
            posts.extend(tiles.clone().filter(is_clear).chain(tiles.filter(|tile| !is_clear(tile))).zip(0..));
        }
        // A tile near two entities keeps its earlier turn.
        posts.sort_unstable();
        posts.dedup_by_key(|&mut (tile, _)| tile);
        Self(posts)
    }

    pub fn turn(&self, tile: u32) -> Option<u32> {
        Some(self.0[self.0.binary_search_by_key(&tile, |&(tile, _)| tile).ok()?].1)
    }

    /// Those that are among some `tiles` in order.
    pub fn among<'a>(&'a self, tiles: &'a [u32]) -> impl Iterator<Item = u32> + 'a {
        let first = self.0.partition_point(|(post, _)| Some(post) < tiles.first());
        let posts = self.0[first..].iter().map(|&(post, _)| post).take_while(|post| Some(post) <= tiles.last());
        posts.filter(|post| tiles.binary_search(post).is_ok())
    }
}

fn steps_to(area: Rect, at: Point) -> i32 {
    at.distance(Point::new(at.x.clamp(area.x, area.right() - 1), at.y.clamp(area.y, area.bottom() - 1)))
}
