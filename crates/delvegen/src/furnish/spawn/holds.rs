//! What a spawn's `holds` names, and the tiles from which it is guarded.

use std::collections::{BTreeMap, BTreeSet};

use crate::furnish::Editor;
use crate::furnish::editor::{KEPT, TAKEN};
use crate::recipe::{Decor, Properties};
use crate::{Dice, Dungeon, Entity, Point, Rect};

/// Each entity that one of `names` stands for, with its room's id. A name is a kind, a key's name, or `key` for any key.
pub(crate) fn held<'a>(dungeon: &'a Dungeon, names: &'a [String]) -> impl Iterator<Item = (u32, Rect)> + 'a {
    let names: BTreeSet<&str> = names.iter().map(String::as_str).collect();
    let entities = dungeon.entities().take(if names.is_empty() { 0 } else { usize::MAX });
    let is_named = move |entity: &Entity<'_>| {
        names.contains(entity.kind()) || entity.key().is_some_and(|key| names.contains(key) || names.contains("key"))
    };
    entities
        .filter(is_named)
        .filter(|entity| !is_furniture(entity.properties()))
        .filter_map(|entity| Some((dungeon.room_at(entity.position())?.id(), entity.bounds())))
}

/// Furniture gives way to spawns, so none can count on it.
pub(crate) fn is_furniture(properties: &Properties) -> bool {
    properties.contains_key(Decor::PROPERTY)
}

/// The tiles that are `within` some steps of a held entity and in its room, each with its turn.
///
/// The tiles around each entity are numbered from 0. Taken by turn, they give each of a room's keys a guard before any gets two.
pub(super) fn posts(editor: &Editor<'_>, names: &[String], within: u32, dice: &mut Dice) -> BTreeMap<u32, u32> {
    let (dungeon, within) = (&*editor.dungeon, within as i32);
    let (mut posts, mut around) = (BTreeMap::new(), Vec::new());
    for (room, area) in held(dungeon, names) {
        let is_post =
            |&at: &Point| steps_to(area, at) <= within && dungeon.room_at(at).is_some_and(|it| it.id() == room);
        around.clear();
        around.extend(area.grown(within).points().filter(is_post).map(|at| editor.index(at)));
        dice.shuffle(&mut around);
        around.sort_by_key(|&tile| !editor.is_open_without(tile, TAKEN | KEPT));
        for (&tile, turn) in around.iter().zip(0..) {
            let earliest = posts.entry(tile).or_insert(turn);
            *earliest = turn.min(*earliest);
        }
    }
    posts
}

fn steps_to(area: Rect, at: Point) -> i32 {
    at.distance(Point::new(at.x.clamp(area.x, area.right() - 1), at.y.clamp(area.y, area.bottom() - 1)))
}
