//! The `recipe` guarantee: the dungeon is what its recipe asks for.

mod away;
mod decor;
mod depths;
mod flow;
mod gates;
mod graph;
mod keys;
mod lengths;
mod links;
mod loops;
mod marks;
mod patterns;
mod places;
mod prefabs;
mod regions;
mod sizes;
mod spacing;
mod spawns;
mod specials;
mod styles;
mod subject;
mod terrain;
mod themes;

use std::collections::BTreeSet;

use self::graph::Shape;
use self::subject::Subject;
use super::parts::Parts;
use super::{Floorplan, Verdict, need};
use crate::recipe::{Layout, Span};
use crate::{Dungeon, Point};

pub(super) fn check(dungeon: &Dungeon, plan: &Floorplan, parts: &Parts, apart: &BTreeSet<Point>) -> Verdict {
    for (name, at, room) in [("start", dungeon.start, dungeon.start_room), ("exit", dungeon.exit, dungeon.exit_room)] {
        need!(plan.room_at(at) == Some(room), Rooms, at, "the {name} is not in room {room}");
    }
    let mut subject = Subject::new(dungeon, plan, parts, apart);
    check_counts(&subject)?;
    regions::check(&subject)?;
    loops::check(&subject)?;
    if let Layout::Flow(flow) = &subject.recipe.layout {
        subject.shape.nodes = flow::nodes(dungeon, flow);
    }
    let Layout::Graph(graph) = &subject.recipe.layout else { return check_contents(&subject) };
    // Any alternative may match. The fault to report is that of one with the right rooms and links, if there is one.
    let (mut of_contents, mut of_shape) = (None, None);
    for variant in graph::variants(graph, subject.recipe.level) {
        match Shape::of(dungeon, &subject.links, &variant) {
            Ok(shape) => {
                subject.shape = shape;
                let Err(fault) = check_contents(&subject) else { return Ok(()) };
                of_contents.get_or_insert(fault);
            }
            Err(fault) => of_shape = of_shape.or(Some(fault)),
        }
    }
    need!(let Some(fault) = of_contents.or(of_shape), Recipe, None, "no alternative is for this level");
    Err(fault)
}

fn check_contents(subject: &Subject<'_>) -> Verdict {
    sizes::check(subject)?;
    lengths::check(subject)?;
    graph::check(subject)?;
    specials::check(subject)?;
    prefabs::check(subject)?;
    marks::check(subject)?;
    gates::check(subject)?;
    keys::check(subject)?;
    styles::check(subject)?;
    themes::check(subject)?;
    decor::check(subject)?;
    terrain::check(subject)?;
    away::check(subject)?;
    spawns::check(subject)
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
    check_count("the number of rooms", rooms, recipe.rooms.count)
}
