//! Roles, and where special rooms lie.
//!
//! Several `[[special]]` tables may share a role, and a room does not say which it came from. So
//! each room must suit one of them, and each table must have enough rooms that suit it.

use super::{Subject, Verdict, need};
use crate::Room;
use crate::recipe::{Layout, Place, Special, is_among};

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    let Subject { dungeon, recipe, depths, .. } = subject;
    let tables = recipe.special.iter().filter(|special| subject.is_on_this_level(special.levels));
    let (starts, specials): (Vec<&Special>, Vec<&Special>) = tables.partition(|special| special.role == "start");
    let of_start = starts.first().map_or(&[][..], |table| &table.prefabs);
    let is_drawn = of_start.is_empty() || has_prefab(subject, dungeon.start_room(), of_start);
    need!(is_drawn, Recipe, dungeon.start, "the start room is not drawn from its prefabs");
    let wants_path = specials.iter().any(|special| special.place == Place::MainPath);
    let to_exit = if wants_path { depths.to(dungeon.exit_room) } else { Vec::new() };
    let misfit = |room, special| misfit(subject, &to_exit, room, special);

    let mut special_rooms = Vec::new();
    for room in dungeon.rooms() {
        let (id, at, role) = (room.id(), room.anchor(), room.role());
        let node = subject.node(room);
        let is_custom = recipe.layout == Layout::Custom;
        let is_custom_start = is_custom && room == dungeon.start_room();
        if is_custom_start || node.is_some_and(|node| node.role.is_some()) {
            special_rooms.push((room, true));
            continue;
        }
        let is_start = room == dungeon.start_room();
        need!(is_start == (role == "start"), Recipe, at, "room {id} should not have the role {role:?}");
        if is_start || role == "normal" {
            let is_by_design = is_custom || room.name().is_some();
            need!(!room.is_hidden() || is_by_design, Recipe, at, "room {id} should not be hidden");
            let wanted = if is_start { of_start } else { &[] };
            need!(has_prefab(subject, room, wanted), Recipe, at, "room {id} is drawn from a prefab outside its pool");
            continue;
        }
        let mut reasons = specials.iter().filter(|special| special.role == role).map(|special| misfit(room, special));
        match reasons.next() {
            None => {
                let is_reward = matches!(recipe.layout, Layout::Flow(_)) && role == "reward";
                need!(is_custom || is_reward, Recipe, at, "this level should have no {role:?} room");
            }
            Some(None) => {}
            Some(Some(reason)) => {
                need!(reasons.any(|reason| reason.is_none()), Recipe, at, "{role:?} room {id} {reason}");
            }
        }
        special_rooms.push((room, false));
    }

    for &special in &specials {
        let role = &special.role;
        let rooms = special_rooms.iter().filter(|(room, _)| room.role() == role);
        let sharing = specials.iter().filter(|other| other.role == *role);
        let low: u64 = sharing.clone().map(|other| u64::from(other.count.low)).sum();
        let high: u64 = sharing.map(|other| u64::from(other.count.high)).sum();
        let (all, placed) =
            (rooms.clone().count() as u64, rooms.clone().filter(|(_, by_node)| !by_node).count() as u64);
        need!(all >= low, Recipe, None, "the number of {role:?} rooms is {all}, less than {low}");
        need!(placed <= high, Recipe, None, "the number of {role:?} rooms is {placed}, more than {high}");
        let suited = rooms.filter(|&&(room, by_node)| by_node || misfit(room, special).is_none()).count();
        need!(suited >= special.count.low as usize, Recipe, None, "too few {role:?} rooms lie where they should");
    }
    check_farthest(subject, &specials)
}

/// Whether a room is drawn from one of `wanted` or, with none wanted, is plain or from the pool.
fn has_prefab(subject: &Subject<'_>, room: Room<'_>, wanted: &[String]) -> bool {
    let is_in = |names: &[String]| subject.is_drawn_from(room, names);
    let is_ordinary = || room.prefab().is_none() || is_in(&subject.settings(room).rooms.prefabs);
    is_in(wanted) || subject.node(room).is_some_and(|node| is_in(&node.prefabs)) || wanted.is_empty() && is_ordinary()
}

/// Why a room cannot have come from this table.
fn misfit(subject: &Subject<'_>, to_exit: &[Option<u32>], room: Room<'_>, special: &Special) -> Option<&'static str> {
    let (id, depths) = (room.id() as usize, &subject.depths);
    let is_between = || match (depths.from_start[id], to_exit[id]) {
        (Some(before @ 1..), Some(after @ 1..)) => to_exit[subject.dungeon.start_room as usize] == Some(before + after),
        _ => false,
    };
    match special.place {
        Place::Hidden if !room.is_hidden() => Some("is not hidden"),
        place if place != Place::Hidden && room.is_hidden() => Some("should not be hidden"),
        Place::DeadEnd | Place::Farthest if depths.exits[id] != 1 => Some("is not a dead end"),
        Place::Hidden if !has_neighbours(subject, room, special) => Some("touches too many rooms, or too few"),
        Place::MainPath if !is_between() => Some("is not on a shortest way between the start and the exit"),
        _ if !is_among(&special.regions, room.region()) => Some("lies in another region"),
        _ if !has_prefab(subject, room, &special.prefabs) => Some("is not drawn from its prefabs"),
        _ if !has_lock(subject, room, special) => Some("lacks its lock"),
        _ if !is_beside(subject, room, special) => Some("is not a new room beside one of the right role"),
        _ => None,
    }
}

/// Whether as many rooms share a wall with `room` as its table asks, which it does only in a grid.
fn has_neighbours(subject: &Subject<'_>, room: Room<'_>, special: &Special) -> bool {
    let (Layout::Grid(_), Some(wanted)) = (&subject.recipe.layout, special.neighbours) else { return true };
    let touches = |other: &Room<'_>| other.cells().iter().any(|a| room.cells().iter().any(|&b| a.distance(b) == 1));
    wanted.contains(subject.dungeon.rooms().filter(|&other| other != room).filter(touches).count() as u32)
}

fn has_lock(subject: &Subject<'_>, room: Room<'_>, special: &Special) -> bool {
    let Some(key) = special.lock.as_deref() else { return true };
    subject.links_of(room).any(|link| subject.is_way_in(link, room) && link.keys().contains(&key))
}

/// Only a graph heeds `beside`.
fn is_beside(subject: &Subject<'_>, room: Room<'_>, special: &Special) -> bool {
    if special.beside.is_empty() || !matches!(subject.recipe.layout, Layout::Graph(_)) {
        return true;
    }
    let mut neighbours = subject.links_of(room).flat_map(|link| link.rooms()).filter(|&other| other != room);
    room.name().is_none() && neighbours.any(|other| special.beside.iter().any(|role| role == other.role()))
}

fn check_farthest(subject: &Subject<'_>, specials: &[&Special]) -> Verdict {
    let Subject { dungeon, depths, .. } = subject;
    let farthest = specials.iter().filter(|special| special.place == Place::Farthest);
    let is_sure = |special: &&&Special| {
        let is_alone = specials.iter().all(|other| other.role != special.role || other.place == Place::Farthest);
        special.count.low > 0 || is_alone && dungeon.rooms().any(|room| room.role() == special.role)
    };
    let Some(first) = farthest.clone().find(is_sure) else { return Ok(()) };
    let (room, at) = (dungeon.exit_room(), dungeon.exit);
    let (id, role) = (room.id() as usize, room.role());
    let holders = farthest.clone().filter(|special| special.role == role);
    need!(holders.count() > 0 && depths.exits[id] == 1, Recipe, at, "the exit is not in the {:?} room", first.role);

    let depth = depths.from_start[id].unwrap_or(0);
    let dead_ends =
        dungeon.rooms().filter(|other| depths.exits[other.id() as usize] == 1 && other.region() == room.region());
    let deepest = dead_ends.filter_map(|other| depths.from_start[other.id() as usize]).max().unwrap_or(0);
    let has_size = farthest.clone().any(|special| special.size.is_some());
    let has_prefabs = room.prefab().is_some() && farthest.clone().any(|special| !special.prefabs.is_empty());
    let least = if has_prefabs || has_size { (3 * deepest).div_ceil(4) } else { deepest }.max(2);
    let least = farthest
        .clone()
        .filter(|special| special.count.high > 0)
        .filter_map(|special| special.min_depth)
        .fold(least, u32::max);
    need!(depth >= least, Recipe, at, "the {role:?} room is at depth {depth}, and should be at {least} or more");
    for other in dungeon.rooms().filter(|other| depths.from_start[other.id() as usize] > Some(depth)) {
        let mut tables = specials.iter().filter(|special| special.role == other.role()).peekable();
        let is_farthest = tables.peek().is_some() && tables.all(|special| special.place == Place::Farthest);
        need!(!is_farthest, Recipe, at, "the exit is not in the deepest of the farthest rooms");
    }
    Ok(())
}
