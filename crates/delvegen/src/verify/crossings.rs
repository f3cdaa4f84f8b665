//! The `locks` guarantee, as far as it is about terrain: a passage's `crossed_with` is what the tiles show.
//!
//! A crossing shuts one face of a door into a *pocket*: a part that holds no other face, no warp and no stairs.
//! That is so for a band across a room, for a moat, and for both ends of a stretch of corridor.

use std::collections::BTreeSet;

use super::digraph::Lists;
use super::keys::KeyIds;
use super::parts::Parts;
use super::sets::Sets;
use super::{Verdict, doors, need};
use crate::{Dungeon, Point};

/// A place where a player comes into a part or leaves it.
#[derive(Clone, Copy)]
struct Opening {
    at: Point,
    part: usize,
    /// The passage of a door's face. Stairs and warps have none.
    passage: Option<usize>,
}

pub(super) fn check(dungeon: &Dungeon, parts: &Parts, key_ids: &KeyIds<'_>) -> Verdict {
    if parts.contacts.is_empty() && dungeon.passages.iter().all(|passage| passage.crossed_with.is_none()) {
        return Ok(());
    }
    let faces =
        doors::outer(dungeon).iter().flat_map(|door| doors::faces(door).map(|at| (at, Some(door.passage as usize))));
    let others = dungeon.warps.iter().flat_map(|warp| warp.ends).chain([dungeon.start, dungeon.exit]);
    let openings = faces.chain(others.map(|at| (at, None)));
    let openings =
        Vec::from_iter(openings.filter_map(|(at, passage)| Some(Opening { at, part: parts.at(at)?, passage })));
    let held = Lists::new(parts.count(), openings.iter().enumerate().map(|(index, opening)| [opening.part, index]));
    let beside = Lists::new(parts.count(), parts.contacts.iter().flat_map(|&[a, b]| [[a, b], [b, a]]));
    let keys = Vec::from_iter(dungeon.passages().map(|passage| passage.crossed_with().map(|name| key_ids[name])));

    let mut joined = Sets::new(parts.count());
    for &[a, b] in &parts.contacts {
        joined.join(a as u32, b as u32);
    }
    let mut is_barred = vec![false; dungeon.passages.len()];
    // Of the parts of a room or a corridor that terrain joins, all but one are pockets or hold no opening.
    let mut main_parts = vec![None; parts.count()];
    for &Opening { at, part, passage } in &openings {
        let is_alone = held[part].iter().all(|&other| openings[other].at == at);
        let crossing = passage.and_then(|passage| Some((passage, keys[passage]?)));
        if let Some((passage, _)) = crossing.filter(|&(_, key)| is_alone && is_shut_in(parts, &beside, part, key)) {
            is_barred[passage] = true;
        } else {
            let main = *main_parts[joined.root(part as u32) as usize].get_or_insert(part);
            need!(main == part, Locks, at, "terrain bars a way, and no passage names its key");
        }
    }
    for (passage, is_barred) in dungeon.passages().zip(is_barred) {
        if let Some(key) = passage.crossed_with() {
            let (id, at) = (passage.id(), passage.doors().next().map(|door| door.bounds().corner()));
            need!(is_barred, Locks, at, "passage {id} can be walked without {key:?}");
        }
    }
    Ok(())
}

/// Whether a player gets from `pocket` to other free tiles with `key`, and with no other keys in its place.
fn is_shut_in(parts: &Parts, beside: &Lists, pocket: usize, key: usize) -> bool {
    let leads_out = |may_enter: &dyn Fn(usize) -> bool| {
        let (mut seen, mut pending) = (BTreeSet::from([pocket]), vec![pocket]);
        while let Some(part) = pending.pop() {
            for &next in beside[part].iter().filter(|&&next| seen.insert(next)) {
                match parts.keys[next] {
                    None => return true,
                    Some(needed) => pending.extend(may_enter(needed).then_some(next)),
                }
            }
        }
        false
    };
    leads_out(&|needed| needed == key) && !leads_out(&|needed| needed != key)
}
