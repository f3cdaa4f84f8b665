//! The rooms, links and doors of a graph layout.

mod doors;
mod shape;

use std::collections::BTreeMap;

pub(super) use self::shape::{Shape, variants};
use super::{Subject, Verdict, need};
use crate::Room;
use crate::recipe::{Layout, Node};
use crate::verify::keys::pickups;

/// How many of each key lie in each room, by the room's id and the key's name.
type Held<'a> = BTreeMap<(u32, &'a str), usize>;

/// Checks the settings of the nodes and the doors, which the subject's shape has matched to its rooms and links.
pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    if !matches!(subject.recipe.layout, Layout::Graph(_)) {
        return Ok(());
    }
    let mut held = Held::new();
    for (key, room) in pickups(subject.dungeon).filter_map(|(key, at)| Some((key, subject.plan.room_at(at)?))) {
        *held.entry((room, key)).or_default() += 1;
    }
    for room in subject.dungeon.rooms() {
        subject.node(room).map_or(Ok(()), |node| check_node(subject, room, node, &held))?;
    }
    doors::check(subject, &held)
}

fn check_node(subject: &Subject<'_>, room: Room<'_>, node: &Node, held: &Held<'_>) -> Verdict {
    let Subject { dungeon, .. } = subject;
    let (name, at) = (room.name().unwrap_or_default(), room.anchor());
    if let Some(role) = &node.role {
        need!(room.role() == role, Recipe, at, "the role of {name:?} is not {role:?}");
    }
    let has_prefab = node.prefabs.is_empty() || subject.is_drawn_from(room, &node.prefabs);
    need!(has_prefab, Recipe, at, "{name:?} is not drawn from its prefabs");
    let has_exit = subject.node(dungeon.exit_room()).is_some_and(|other| other.name == node.name);
    need!(!node.exit || has_exit, Recipe, dungeon.exit, "the exit is not in {name:?}");
    if let Some(intensity) = node.intensity {
        let given = dungeon.rooms[room.id() as usize].intensity;
        need!(given.map(u32::from) == Some(intensity), Recipe, at, "the intensity of {name:?} is not {intensity}");
    }
    let mut wanted = BTreeMap::<&str, usize>::new();
    subject.holds(room).iter().for_each(|key| *wanted.entry(key).or_default() += 1);
    for (key, count) in wanted {
        let found = held.get(&(room.id(), key)).copied().unwrap_or(0);
        need!(found >= count, Recipe, at, "{name:?} holds {found} of {key:?}, not {count}");
    }
    Ok(())
}
