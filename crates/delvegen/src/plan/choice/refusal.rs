//! Says why a room that must be a prefab has none.

use super::{Chooser, Setting};
use crate::Error;
use crate::ids::{PrefabId, RoomId};
use crate::mission::LinkRule;
use crate::rooms::{PrefabList, Prefabs, Vacancies};

impl<S: Setting> Chooser<'_, S> {
    /// Blames the first test that none of `list` passes: fit, depth, the types of marks, or `max`.
    pub(super) fn refusal(&self, room: RoomId, list: &PrefabList) -> Error {
        let (prefabs, depth) = (&self.brief.rules.prefabs, self.depth(room));
        let (keys, source) = self.source(room, list);
        let what = self.rooms.setting.describe(room);
        let mut left: Vec<PrefabId> = list.to_vec();
        left.retain(|&prefab| self.rooms.ways(room, prefab).next().is_some());
        let Some(&fitting) = left.first() else {
            let start = self.brief.start().filter(|_| room == self.mission.start);
            let around = start.map_or(String::new(), |start| format!(", and has empty floor at the start, {start}"));
            return Error::no_fit(keys, format!("{source} has no prefab that fits a room {what}{around}"))
                .with_keys(start.map(|_| "start"))
                .with_help("add such a prefab, or give one more door marks, or rotate = true");
        };
        left.retain(|&prefab| prefabs[prefab].suits(depth));
        let Some(&suited) = left.first() else {
            let at = depth.map_or("that is hidden, and so has no depth".into(), |depth| format!("at depth {depth}"));
            return Error::no_fit(keys, format!("{source} has no prefab for a room {what}, {at}"))
                .with_keys([Prefabs::key(fitting, "depth")])
                .with_help("widen the depth of one that fits, or leave it out");
        };
        match left.into_iter().find(|&prefab| self.rooms.fits(room, prefab)) {
            None => self.unsuited_marks(room, suited).with_keys(keys),
            Some(prefab) => Error::no_fit(keys, format!("{source} has too few prefabs for rooms {what}, by their max"))
                .with_keys([Prefabs::key(prefab, "max")])
                .with_help("raise a max, add such prefabs, or ask for fewer rooms"),
        }
    }

    /// For a prefab that would fit, but for the types of its marks.
    pub(super) fn unsuited_marks(&self, room: RoomId, prefab: PrefabId) -> Error {
        let name = &self.brief.rules.prefabs[prefab].text;
        let (message, help) = if self.rooms.fits_alone(room, prefab) {
            (
                format!("the door marks of prefab {name:?} meet none that the rooms beside it can have"),
                "give more prefabs marks with the same socket, and with kinds that take the same doors",
            )
        } else {
            let doors = self.rooms.joins.iter().flat_map(|joins| joins.doors.at(room));
            let doors: Vec<&str> = doors.map(|(_, rule)| kind_of(&rule)).collect();
            (
                format!("the kinds of the door marks of prefab {name:?} do not take its doors: {}", doors.join(", ")),
                "add a mark or a kind; a mark that takes only locked or secret doors needs a room that has such a door",
            )
        };
        Error::no_fit([Prefabs::key(prefab, "legend")], message).with_help(help)
    }

    /// The keys behind a room's list, and what to call it.
    fn source(&self, room: RoomId, list: &PrefabList) -> (Vec<String>, String) {
        let (rules, described) = (self.brief.rules, self.mission.room(room));
        let is_from = |other: &PrefabList| list.iter().all(|prefab| other.contains(prefab));
        let is_pool = std::ptr::eq(list, &rules.pool) || rules.only_prefabs && is_from(&rules.pool);
        let role = described.special.map(|special| self.brief.role(special)).filter(|role| !role.prefabs.is_empty());
        let is_start = room == self.mission.start && !list.is_empty() && is_from(&rules.start);
        match (role, is_start, described.name) {
            (Some(role), ..) => (vec![role.key("prefabs")], format!("the list of {:?}", role.text)),
            (_, true, _) => (vec![rules.start_key.clone()], "the list of the start".into()),
            (.., Some(name)) if !is_pool => {
                (vec!["layout".into()], format!("the list of {:?}", self.brief.glossary.text(name)))
            }
            _ => (vec!["rooms.prefabs".into(), "rooms.only_prefabs".into()], "the pool".into()),
        }
    }
}

fn kind_of(rule: &LinkRule) -> &'static str {
    match rule.key() {
        _ if rule.is_secret() => "secret",
        Some(_) => "locked",
        None => "plain",
    }
}
