//! What stands on each link of a graph.

use super::Held;
use crate::recipe::LinkDoor;
use crate::verify::recipe::Subject;
use crate::verify::recipe::links::Link;
use crate::verify::{Verdict, need};
use crate::{DoorKind, Passage, Room, Way};

pub(super) fn check(subject: &Subject<'_>, held: &Held<'_>) -> Verdict {
    for (&link, &door) in subject.links.iter().zip(&subject.shape.doors) {
        let (at, locks) = (link.place(), &subject.recipe.locks);
        let is_warp = matches!(link, Link::Warp(_));
        let wants_warp = door.is_some_and(|door| door.warp);
        need!(is_warp == wants_warp, Recipe, at, "{link} should be a {}", if is_warp { "passage" } else { "warp" });
        let may_be_secret =
            door.is_some_and(|door| door.kind == DoorKind::Secret) || link.rooms().into_iter().any(Room::is_hidden);
        need!(!link.is_secret() || may_be_secret, Recipe, at, "{link} should not be secret");
        // The generator gives a way to links that have none, if the recipe asks for some.
        let asked = if link.way() == Way::Shortcut { locks.shortcuts } else { locks.one_way };
        let wanted = door.map_or(Way::Both, |door| door.way);
        let has_its_way = link.way() == wanted || wanted == Way::Both && asked.is_some();
        need!(has_its_way, Recipe, at, "the way of {link} is {:?}, not {:?}", link.way().name(), wanted.name());
        door.map_or(Ok(()), |door| check_door(subject, link, door, held))?;
    }
    Ok(())
}

fn check_door(subject: &Subject<'_>, link: Link<'_>, wanted: &LinkDoor, held: &Held<'_>) -> Verdict {
    let Subject { dungeon, recipe, .. } = subject;
    let (LinkDoor { between: [a, b], kind, .. }, at) = (wanted, link.place());
    let (has_kind, has_style) = match link {
        Link::Passage(passage) => {
            (has_kind(passage, *kind), passage.doors().any(|door| door.style() == wanted.style.as_deref()))
        }
        Link::Warp(warp) => {
            (*kind != DoorKind::Locked || warp.key().is_some(), warp.style() == wanted.style.as_deref())
        }
    };
    need!(has_kind, Recipe, at, "the link of {a:?} and {b:?} has no {} door", kind.name());
    if let Some(style) = &wanted.style {
        need!(has_style, Recipe, at, "the style between {a:?} and {b:?} is not {style:?}");
    }
    if let (&[first, second], true) = (&link.rooms()[..], wanted.way != Way::Both) {
        let node_name = |room| subject.node(room).map(|node| node.name.as_str()).or(room.name());
        let (from, to) = if node_name(first) == Some(a) { (first, second) } else { (second, first) };
        let is_forward = link.leads(dungeon, from, to) && !link.leads(dungeon, to, from);
        need!(is_forward, Recipe, at, "{link} does not lead from {a:?} to {b:?}");
    }
    if let Some(name) = &wanted.terrain {
        let mut tables = recipe.terrain.iter().filter(|terrain| terrain.name == *name);
        let is_barred = link.crossed_with().is_some()
            && tables.any(|terrain| terrain.crossed_with.as_deref() == link.crossed_with());
        need!(is_barred, Recipe, at, "no {name:?} bars the way between {a:?} and {b:?}");
    }
    if *kind == DoorKind::Locked {
        if let Some(key) = &wanted.key {
            need!(link.keys().contains(&key.as_str()), Recipe, at, "the key between {a:?} and {b:?} is not {key:?}");
        }
        if let Some(name) = &wanted.key_in {
            // A room that is left out by chance leaves its key to the generator.
            let room = dungeon.rooms().find(|room| room.name() == Some(name));
            let is_there = room.is_none_or(|room| link.keys().iter().any(|&key| held.contains_key(&(room.id(), key))));
            need!(is_there, Recipe, at, "the key between {a:?} and {b:?} is not in {name:?}");
        }
    }
    Ok(())
}

/// A plain door gives way to a gate that needs its place, and a shortcut is always shut.
fn has_kind(passage: Passage<'_>, kind: DoorKind) -> bool {
    let is_plain = matches!(kind, DoorKind::Open | DoorKind::Closed);
    passage.doors().any(|door| {
        let is_gate = match door.kind() {
            DoorKind::Secret => passage.rooms().any(Room::is_hidden),
            DoorKind::Locked => kind == DoorKind::Open || passage.doors().len() == 1 || is_doorway(passage),
            _ => door.way() == Way::Shortcut,
        };
        door.kind() == kind || is_plain && is_gate
    })
}

/// Whether its two doors stand back to back, so that only one of them may be shut.
fn is_doorway(passage: Passage<'_>) -> bool {
    let corners = Vec::from_iter(passage.doors().map(|door| door.bounds().corner()));
    matches!(corners[..], [a, b] if a.distance(b) == 1)
}
