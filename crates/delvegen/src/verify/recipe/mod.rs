//! The `recipe` guarantee: the dungeon is what its recipe asks for.

mod depths;
mod graph;
mod places;
mod sizes;
mod spacing;
mod spawns;
mod specials;
mod terrain;

use self::depths::Depths;
use super::{Floorplan, Verdict, need};
use crate::recipe::{Layout, LegendEntry, Node, Span};
use crate::{DoorKind, Dungeon, Recipe, Room};

/// A dungeon that keeps every other guarantee, and what is known of it.
struct Subject<'a> {
    dungeon: &'a Dungeon,
    recipe: &'a Recipe,
    plan: &'a Floorplan,
    depths: Depths,
    /// Each room's settings in a graph layout. Empty in other layouts.
    nodes: Vec<Option<&'a Node>>,
}

impl<'a> Subject<'a> {
    fn node(&self, room: Room<'_>) -> Option<&'a Node> {
        self.nodes.get(room.id() as usize).copied().flatten()
    }

    fn is_on_this_level(&self, levels: Option<Span<u32>>) -> bool {
        levels.is_none_or(|levels| levels.contains(self.recipe.level))
    }

    /// The legend of the prefab that a room is drawn from.
    fn legend(&self, room: Room<'_>) -> impl Iterator<Item = &'a LegendEntry> + use<'a> {
        let prefab = room.prefab().and_then(|name| self.recipe.prefab.iter().find(|prefab| prefab.name == name));
        prefab.into_iter().flat_map(|prefab| prefab.legend.values())
    }
}

pub(super) fn check(dungeon: &Dungeon, plan: &Floorplan) -> Verdict {
    for (name, at, room) in [("start", dungeon.start, dungeon.start_room), ("exit", dungeon.exit, dungeon.exit_room)] {
        need!(plan.room_at(at) == Some(room), Rooms, at, "the {name} is not in room {room}");
    }
    let subject =
        Subject { dungeon, recipe: dungeon.recipe(), plan, depths: Depths::of(dungeon), nodes: graph::nodes(dungeon) };
    check_counts(&subject)?;
    check_locks(&subject)?;
    sizes::check(&subject)?;
    graph::check(&subject)?;
    specials::check(&subject)?;
    terrain::check(&subject)?;
    spawns::check(&subject)
}

fn check_count(what: &str, count: usize, wanted: Option<Span<u32>>) -> Verdict {
    if let Some(wanted) = wanted {
        need!(wanted.contains(count as u32), Recipe, None, "{what} is {count}, not {wanted}");
    }
    Ok(())
}

fn check_counts(&Subject { dungeon, recipe, .. }: &Subject<'_>) -> Verdict {
    let may_grow = recipe.grow && recipe.start.is_some();
    let allowed =
        |side: Option<Span<u32>>| side.map(|side| if may_grow { Span::new(side.low, u32::MAX) } else { side });
    check_count("the width", dungeon.width as usize, allowed(recipe.width))?;
    check_count("the height", dungeon.height as usize, allowed(recipe.height))?;
    if let Some(start) = recipe.start {
        need!(start == dungeon.start, Recipe, dungeon.start, "the start is not {start}");
    }
    let rooms = dungeon.rooms.iter().filter(|room| !room.hidden).count();
    check_count("the number of rooms", rooms, recipe.rooms.count)?;
    if !matches!(recipe.layout, Layout::Graph(_) | Layout::Custom) {
        let plain = dungeon.passages().filter(|passage| !passage.is_secret());
        let loops = plain.map(|passage| passage.rooms().len() - 1).sum::<usize>() + 1 - rooms;
        let most = libm::round(recipe.corridors.loops * (rooms - 1) as f64);
        need!(loops as f64 <= most, Recipe, None, "the number of loops is {loops}, more than {most}");
    }
    Ok(())
}

fn check_locks(&Subject { dungeon, recipe, .. }: &Subject<'_>) -> Verdict {
    let locks = dungeon.doors.iter().filter(|door| door.kind == DoorKind::Locked).count();
    let on_links = match &recipe.layout {
        Layout::Graph(graph) => graph.door.iter().filter(|door| door.kind == DoorKind::Locked).count(),
        // A planner may have locked any number of links with keys of its own.
        Layout::Custom => locks,
        _ => 0,
    };
    let added = locks.saturating_sub(on_links);
    check_count("the number of locks", locks, recipe.locks.count)?;
    if !recipe.locks.keys.is_empty() {
        let used: std::collections::BTreeSet<&str> = dungeon.doors().filter_map(|door| door.key()).collect();
        for key in recipe.locks.keys.iter().take(added) {
            need!(used.contains(key.as_str()), Recipe, None, "no lock has the key {key:?}");
        }
    }
    Ok(())
}
