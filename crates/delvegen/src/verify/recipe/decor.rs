//! Rooms' purposes, and the furniture and floors that come of them.

use std::collections::BTreeMap;

use super::{Subject, Verdict, need, patterns};
use crate::recipe::{Decor, DecorPattern, Purpose};
use crate::{Entity, Point, Room, Tile};

/// The pattern that an entity says it came from, if it stands in a room with a purpose.
pub(super) fn pattern_of<'a>(subject: &Subject<'a>, entity: Entity<'_>) -> Option<&'a DecorPattern> {
    let name = entity.properties().get(Decor::PROPERTY)?.as_str()?;
    subject.dungeon.room_at(entity.position())?.purpose()?;
    subject.recipe.decor.pattern.iter().find(|pattern| pattern.name == name)
}

pub(super) fn purpose_of<'a>(subject: &Subject<'a>, room: Room<'_>) -> Option<&'a Purpose> {
    let name = room.purpose()?;
    subject.recipe.decor.purpose.iter().find(|purpose| purpose.name == name)
}

/// Whether a purpose lays this terrain itself.
pub(super) fn lays(decor: &Decor, purpose: &Purpose, terrain: &str) -> bool {
    let is_used = |pattern: &&DecorPattern| purpose.steps.iter().any(|step| step.pattern == pattern.name);
    let mut entries = decor.pattern.iter().filter(is_used).flat_map(|pattern| pattern.legend.values());
    purpose.floor.as_deref() == Some(terrain) || entries.any(|entry| entry.terrains().any(|name| name == terrain))
}

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    if subject.recipe.decor.purpose.is_empty() && subject.dungeon.rooms().all(|room| room.purpose().is_none()) {
        return Ok(());
    }
    check_purposes(subject)?;
    check_furniture(subject)?;
    for room in subject.dungeon.rooms() {
        let Some(floor) = purpose_of(subject, room).and_then(|purpose| purpose.floor.as_ref()) else { continue };
        let bare = room.tiles().find(|&at| subject.dungeon.terrain_at(at).is_none());
        need!(bare.is_none(), Recipe, bare, "room {} lacks its floor of {floor:?}", room.id());
    }
    Ok(())
}

/// The purposes of this level that a list has.
fn listed<'a>(subject: &Subject<'a>, list: &[String]) -> Vec<&'a Purpose> {
    let is_listed = |purpose: &&Purpose| list.iter().any(|name| *name == purpose.name || purpose.tags.contains(name));
    let purposes = subject.recipe.decor.purpose.iter().filter(is_listed);
    purposes.filter(|purpose| subject.is_on_this_level(purpose.levels)).collect()
}

/// The purposes that a room asks for by its name or its role, if it does.
fn asked_by<'a>(subject: &Subject<'a>, room: Room<'_>) -> Option<Vec<&'a Purpose>> {
    let decor = &subject.recipe.decor;
    room.name().into_iter().chain([room.role()]).find_map(|name| {
        let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ');
        if let Some(list) = decor.rooms.get(name).or_else(|| decor.rooms.get(stem)) {
            return Some(listed(subject, list));
        }
        let spelt = stem.replace(' ', "_").to_lowercase();
        let namesake = decor.purpose.iter().find(|it| it.name == spelt && subject.is_on_this_level(it.levels));
        namesake.filter(|_| !decor.purposes.is_empty() && name != "normal").map(|purpose| vec![purpose])
    })
}

fn check_purposes(subject: &Subject<'_>) -> Verdict {
    let (dungeon, pool) = (subject.dungeon, listed(subject, &subject.recipe.decor.purposes));
    let is_unused = |purpose: &&Purpose| dungeon.rooms().all(|room| room.purpose() != Some(&purpose.name));
    let unused: Vec<&Purpose> = pool.iter().copied().filter(is_unused).collect();
    // For each purpose, a room that took it while it could have had an unused one. Only the first may.
    let mut firsts = BTreeMap::new();
    for room in dungeon.rooms() {
        let (id, at, area) = (room.id(), room.anchor(), room.tiles().count() as u32);
        let fit_for = |role: &str| -> Vec<&Purpose> {
            let is_for =
                |it: &Purpose| it.roles.iter().any(|own| own == role) || it.roles.is_empty() && role == "normal";
            let fits = |it: &Purpose| it.weight > 0.0 && it.area.is_none_or(|span| span.contains(area));
            pool.iter().copied().filter(|it| is_for(it) && fits(it)).collect()
        };
        let asked = if room.prefab().is_some() { Some(Vec::new()) } else { asked_by(subject, room) };
        let of_role = || Some(fit_for(room.role())).filter(|fit| !fit.is_empty()).unwrap_or_else(|| fit_for("normal"));
        let allowed = asked.clone().unwrap_or_else(of_role);
        let Some(name) = room.purpose() else {
            need!(allowed.is_empty(), Recipe, at, "room {id} has no purpose, and could be {:?}", allowed[0].name);
            continue;
        };
        need!(allowed.iter().any(|it| it.name == name), Recipe, at, "room {id} may not have the purpose {name:?}");
        let suits = |it: &Purpose| {
            room.tiles().filter_map(|at| dungeon.terrain_at(at)).all(|kind| !it.keep_out.contains(&kind.name))
        };
        let other = allowed.iter().find(|it| unused.iter().any(|unused| unused.name == it.name) && suits(it));
        if let Some(other) = other.filter(|_| asked.is_none())
            && let Some(first) = firsts.insert(name, id)
        {
            need!(false, Recipe, at, "rooms {first} and {id} are both {name:?}, and none is {:?}", other.name);
        }
    }
    Ok(())
}

fn check_furniture(subject: &Subject<'_>) -> Verdict {
    let dungeon = subject.dungeon;
    let mut covered = vec![0; dungeon.rooms.len()];
    for entity in dungeon.entities() {
        let (kind, at) = (entity.kind(), entity.position());
        let (Some(pattern), Some(room)) = (pattern_of(subject, entity), dungeon.room_at(at)) else { continue };
        let steps = purpose_of(subject, room).map_or(&[][..], |purpose| &purpose.steps);
        let name = &pattern.name;
        need!(steps.iter().any(|step| step.pattern == *name), Recipe, at, "this room's purpose has no {name:?}");
        need!(patterns::explains(dungeon, pattern, entity), Recipe, at, "{kind:?} is in no whole {name:?} here");
        let is_way = |at: Point| {
            let is_stairs = at == dungeon.start || at == dungeon.exit || dungeon.warp_at(at).is_some();
            is_stairs || dungeon.tile_at(at) == Tile::Door
        };
        let in_the_way = entity.bounds().points().find(|&at| at.neighbours().into_iter().any(is_way) || is_way(at));
        need!(in_the_way.is_none(), Recipe, in_the_way, "{kind:?} stands before a door, stairs or a warp");
        covered[room.id() as usize] += entity.bounds().points().count();
    }
    for (room, covered) in dungeon.rooms().zip(covered).filter(|&(_, covered)| covered > 0) {
        let (id, most) = (room.id(), subject.recipe.decor.density * room.tiles().count() as f64);
        need!(covered as f64 <= most, Recipe, room.anchor(), "room {id} has {covered} tiles of furniture, too many");
    }
    Ok(())
}
