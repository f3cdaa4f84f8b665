//! Where prefabs may be, and how often.

use std::collections::BTreeMap;

use super::{Subject, Verdict, need};

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    let mut uses = BTreeMap::<&str, u32>::new();
    for room in subject.dungeon.rooms() {
        let (id, at) = (room.id(), room.anchor());
        let Some(prefab) = subject.prefab(room) else {
            need!(!subject.recipe.rooms.only_prefabs, Recipe, at, "room {id} is not a prefab");
            continue;
        };
        let (name, level) = (&prefab.name, subject.recipe.level);
        need!(subject.is_on_this_level(prefab.levels), Recipe, at, "prefab {name:?} is not for level {level}");
        if let Some(wanted) = prefab.depth {
            let suits = subject.depths.from_start[id as usize].is_some_and(|depth| wanted.contains(depth));
            need!(suits, Recipe, at, "room {id} is drawn from {name:?}, but is not at depth {wanted}");
        }
        let (used, most) = (uses.entry(name).or_default(), prefab.max.unwrap_or(u32::MAX));
        *used += 1;
        need!(*used <= most, Recipe, at, "more than {most} rooms are drawn from {name:?}");
    }
    Ok(())
}
