//! The styles of doors and warps.

use super::{Subject, Verdict, need};
use crate::{Door, DoorKind, Room, Way};

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    let Subject { dungeon, recipe, .. } = subject;
    let has_styles = !recipe.doors.styles.is_empty()
        || recipe.key.iter().any(|key| key.style.is_some())
        || recipe.special.iter().any(|special| special.style.is_some());
    if !has_styles {
        return Ok(());
    }
    for warp in dungeon.warps().filter(|warp| warp.style().is_none()) {
        let wanted = warp.key().and_then(|key| subject.key_tables.get(key)?.style.as_ref());
        need!(wanted.is_none(), Recipe, warp.ends()[0], "warp {} lacks the style of its key", warp.id());
    }
    dungeon.doors().filter(|door| !door.is_inner()).try_for_each(|door| check_door(subject, door))
}

/// A link's own style comes first, then a lock's, then a special room's, and last one of `doors.styles`.
fn check_door(subject: &Subject<'_>, door: Door<'_>) -> Verdict {
    let (id, at, style) = (door.id(), door.bounds().corner(), door.style());
    let of_link = subject.door(door.passage().id() as usize).and_then(|link| link.style.as_deref());
    if style.is_some() && (style == of_link || subject.may_add_gates()) {
        return Ok(());
    }
    if let Some(wanted) = door.key().and_then(|key| subject.key_tables.get(key)?.style.as_deref()) {
        need!(style == Some(wanted), Recipe, at, "the style of door {id} is not its key's, {wanted:?}");
        return Ok(());
    }
    let styles = |room: Room<'_>| subject.specials(room).map(|special| special.style.as_deref());
    if style.is_some() && door.passage().rooms().flat_map(styles).any(|other| other == style) {
        return Ok(());
    }
    let has_style = |&room: &Room<'_>| {
        let is_by_design = subject.may_add_gates() || subject.node(room).is_some_and(|node| node.role.is_some());
        !is_by_design && styles(room).next().is_some() && styles(room).all(|style| style.is_some())
    };
    if let Some(room) = door.passage().rooms().find(has_style) {
        need!(false, Recipe, at, "door {id} lacks the style of the {:?} room", room.role());
    }
    let pool = &subject.recipe.doors.styles;
    if door.kind() == DoorKind::Closed && door.way() == Way::Both && !pool.is_empty() {
        let is_drawn = pool.iter().any(|other| style == Some(other));
        need!(is_drawn, Recipe, at, "the style of door {id} is not one of doors.styles");
    }
    Ok(())
}
