//! The themes that a recipe asks for.

use super::{Subject, Verdict, need};
use crate::Room;
use crate::recipe::Layout;

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    // A planner of the user's own may give a room a role without its table.
    if matches!(subject.recipe.layout, Layout::Custom) {
        return Ok(());
    }
    for room in subject.dungeon.rooms() {
        let (id, theme) = (room.id(), room.theme());
        need!(is_allowed(subject, room), Recipe, room.anchor(), "room {id} may not have the theme {theme:?}");
    }
    Ok(())
}

fn is_allowed(subject: &Subject<'_>, room: Room<'_>) -> bool {
    let (recipe, theme) = (subject.recipe, room.theme());
    let is_its_node = |node: &str| {
        let stem = |name: &str| name.trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ').to_owned();
        room.name().is_some_and(|name| stem(name).ends_with(&stem(node)))
    };
    let mut nodes = recipe.layout.nodes().filter(|node| node.theme.is_some() && node.theme.as_deref() == theme);
    if nodes.any(|node| is_its_node(&node.name)) {
        return true;
    }
    // The start room has the start's table whatever role its node gives it.
    let is_its_role = |role: &str| role == room.role() || role == "start" && room == subject.dungeon.start_room();
    let tables = recipe.special.iter().filter(|it| is_its_role(&it.role) && subject.is_on_this_level(it.levels));
    let of_tables = Vec::from_iter(tables.map(|table| table.theme.as_deref()));
    if theme.is_some() && of_tables.contains(&theme) {
        return true;
    }
    // A node may have a role and count as no table's room.
    let is_left_to_recipe = of_tables.is_empty() || of_tables.contains(&None) || room.name().is_some();
    let recipe = subject.settings(room);
    let of_caverns = match &recipe.layout {
        _ if room.prefab().is_some() => None,
        Layout::Accretion(accretion) => accretion.cavern_theme.as_deref().or(Some("cave")),
        Layout::Caves(_) => recipe.theme.as_deref().or(Some("cave")),
        _ => None,
    };
    let is_usual = theme == recipe.theme.as_deref() || theme.is_some() && theme == of_caverns;
    is_left_to_recipe && is_usual
}
