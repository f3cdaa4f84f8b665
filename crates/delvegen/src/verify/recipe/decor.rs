//! Rooms' purposes, and the furniture and floors that come of them.

use std::collections::{BTreeMap, BTreeSet};

use super::{Subject, Verdict, need, patterns};
use crate::recipe::{Decor, DecorPattern, Purpose};
use crate::words::first_match;
use crate::{Entity, Point, Room, ThemeMap, Tile};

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

/// The purposes of `decor.purposes`, and what decides which of them a room may draw.
struct Pool<'a> {
    purposes: Vec<&'a Purpose>,
    /// Those that are listed by name, and whose themes no room has.
    guests: BTreeSet<&'a str>,
    /// The themes whose purposes are for their own rooms.
    reserved: BTreeSet<&'a str>,
    /// By room, the theme that it is furnished as.
    themes: Vec<Option<&'a str>>,
}

impl<'a> Pool<'a> {
    fn new(subject: &Subject<'a>) -> Self {
        let (rooms, names) = (subject.dungeon.rooms(), &subject.recipe.decor.purposes);
        let purposes = listed(subject, names);
        let of_purposes = subject.recipe.decor.purpose.iter().flat_map(|it| &it.themes).map(String::as_str);
        let known = BTreeSet::from_iter(of_purposes.chain(ThemeMap::BUILT_IN));
        let find = |word: &str| known.get(word).copied();
        let meant = |theme: &'a str| find(theme).or_else(|| first_match(theme, find)).unwrap_or(theme);
        let themes = Vec::from_iter(rooms.map(|room| room.theme().map(meant)));
        let present = BTreeSet::from_iter(themes.iter().map(|theme| theme.unwrap_or("keep")));
        let is_guest = |it: &Purpose| names.contains(&it.name) && !it.themes.iter().any(|it| present.contains(&**it));
        let guests = purposes.iter().filter(|it| is_guest(it)).map(|it| it.name.as_str()).collect();
        let mut reserved = BTreeSet::from_iter(themes.iter().flatten().copied().chain(["cave"]));
        reserved.retain(|&theme| purposes.iter().any(|purpose| purpose.themes.iter().any(|own| own == theme)));
        Self { purposes, guests, reserved, themes }
    }

    fn for_room(&self, room: Room<'_>) -> Vec<&'a Purpose> {
        let (area, theme) = (room.tiles().count() as u32, self.themes[room.id() as usize]);
        let mut roles = Vec::from_iter(Some(room.role()).filter(|&role| role != "normal"));
        let may_be_ordinary = !room.is_hidden() || !roles.is_empty();
        roles.extend(room.is_hidden().then_some("secret"));
        roles.extend(may_be_ordinary.then_some("normal"));
        let first_list = |allows: &dyn Fn(&str) -> bool| {
            let suits = |it: &Purpose, role: &str| {
                let is_guest = self.guests.contains(it.name.as_str()) && theme != Some("cave");
                (it.roles.iter().any(|own| own == role) || it.roles.is_empty() && role == "normal")
                    && (it.weight > 0.0 && it.area.is_none_or(|span| span.contains(area)))
                    && (it.themes.is_empty() || is_guest || it.themes.iter().any(|theme| allows(theme)))
            };
            let list = |role: &&str| Vec::from_iter(self.purposes.iter().copied().filter(|it| suits(it, role)));
            roles.iter().map(list).find(|list| !list.is_empty())
        };
        let list = match theme.filter(|theme| self.reserved.contains(theme)) {
            Some(own) => first_list(&|theme| theme == own),
            None => first_list(&|theme| !self.reserved.contains(theme)).or_else(|| first_list(&|_| true)),
        };
        list.unwrap_or_default()
    }
}

fn check_purposes(subject: &Subject<'_>) -> Verdict {
    let (dungeon, pool) = (subject.dungeon, Pool::new(subject));
    let is_unused = |purpose: &&Purpose| dungeon.rooms().all(|room| room.purpose() != Some(&purpose.name));
    let unused: Vec<&Purpose> = pool.purposes.iter().copied().filter(is_unused).collect();
    // For each purpose, a room that took it while it could have had an unused one. Only the first may.
    let mut firsts = BTreeMap::new();
    for room in dungeon.rooms() {
        let (id, at) = (room.id(), room.anchor());
        let asked = if room.prefab().is_some() { Some(Vec::new()) } else { asked_by(subject, room) };
        let allowed = asked.clone().unwrap_or_else(|| pool.for_room(room));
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
