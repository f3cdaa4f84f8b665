//! Turns a graph into a mission, and says in the graph's names why its locks cannot work.

use super::{NamedGraph, START};
use crate::dungeon::Glossary;
use crate::ids::LinkId;
use crate::mission::{Gate, Key, Mission, Trap};
use crate::rules::Rules;
use crate::{DoorKind, Error, Recipe};

impl NamedGraph {
    pub fn mission(&self, recipe: &Recipe, rules: &Rules, glossary: &mut Glossary) -> Result<Mission, Error> {
        let mut mission = Mission::with_rooms(self.names.len());
        mission.fix_start(START);
        for (id, name) in self.names.iter_enumerated() {
            let room = mission.room_mut(id);
            room.name = Some(glossary.name(name));
            room.role = self.node(id).and_then(|node| node.role.as_ref()).map(|role| glossary.name(role));
            room.is_hidden = self.is_hidden(id);
        }
        mission.links.clone_from(&self.graph.ends);
        let mut locked = Vec::new();
        for link in self.graph.ends.indices() {
            match self.door(link).map(|door| door.kind) {
                Some(DoorKind::Locked) => locked.push(link),
                Some(DoorKind::Secret) => mission.rule_mut(link).gates = [Gate::Secret; 2],
                door => mission.rule_mut(link).door = door,
            }
            mission.hide_ways_in(link);
        }
        if let Some(count) =
            recipe.locks.count.filter(|count| !locked.is_empty() && !count.contains(locked.len() as u32))
        {
            let message = format!("the graph has {} locked links of its own, not {count}", locked.len());
            return Err(Error::no_fit(["locks.count", "layout.door"], message).with_help("leave out locks.count"));
        }

        // Keys with no name of their own take the recipe's, in the order that their locks are met.
        locked.sort_by_key(|&link| self.graph.ends[link].map(|room| self.walk.depth(room)).into_iter().max());
        let mut spare_names = rules.key_names.iter().copied();
        for (lock, door) in locked.into_iter().filter_map(|link| Some((link, self.door(link)?))) {
            let Some(name) = door.key.as_ref().map(|key| glossary.name(key)).or_else(|| spare_names.next()) else {
                break;
            };
            if let Some(other) = mission.keys.iter().find(|key| key.name == name) {
                return Err(self.shared_key(glossary.text(name), other.lock, lock));
            }
            let room = door.key_in.as_ref().and_then(|name| self.names.position(|known| known == name));
            mission.keys.push(Key { name, lock, room });
        }
        mission.settle_locks(&self.graph).map_err(|trap| self.explain(&mission, trap))?;
        mission.check_lock_count(rules.locks.low, &self.graph, &self.walk)?;
        Ok(mission)
    }

    fn shared_key(&self, key: &str, first: LinkId, second: LinkId) -> Error {
        let message = format!(
            "the key {key:?} opens both the lock between {} and that between {}",
            self.pair(first),
            self.pair(second)
        );
        Error::invalid(self.door_key(second, "key"), message)
            .with_keys([self.door_key(first, "key")])
            .with_help("give each lock a key of its own")
    }

    fn explain(&self, mission: &Mission, trap: Trap) -> Error {
        let whereabouts = |key: &Key| {
            let room = &self.names[key.room.unwrap_or_default()];
            format!("the key of the lock between {} is in {room:?}", self.pair(key.lock))
        };
        match trap {
            Trap::CutOff(room) => Error::no_fit(["layout.links"], format!("no way leads to {:?}", self.names[room])),
            Trap::WayAround(key, rooms) => {
                let link = mission.keys[key].lock;
                let message =
                    format!("the lock between {} can be walked around, through {}", self.pair(link), self.list(rooms));
                Error::no_fit([self.door_key(link, "kind"), "layout.links".into()], message)
                    .with_help("remove a link of that way, or lock a link that is on no cycle")
            }
            Trap::HiddenKey(key) => {
                let key = &mission.keys[key];
                Error::no_fit([self.door_key(key.lock, "key_in")], format!("{}, which is hidden", whereabouts(key)))
                    .with_help("move the key, since a level can always be won without secret doors")
            }
            Trap::Stuck { locks, reached } => {
                let keys = locks.iter().take(3).map(|&key| &mission.keys[key]);
                let tell = |key: &Key| {
                    let way = self.walk.path_to(key.room.unwrap_or_default());
                    let is_own = way[1..].iter().any(|&room| self.walk.entry(room) == key.lock);
                    format!("{}, behind {} lock", whereabouts(key), if is_own { "that same" } else { "another" })
                };
                let story = keys.clone().map(tell).collect::<Vec<_>>().join(", and ");
                Error::no_fit(
                    keys.map(|key| self.door_key(key.lock, "key_in")),
                    format!("the level cannot be won: {story}"),
                )
                .with_help(format!("move a key to where the player can get: {}", self.list(reached)))
            }
        }
    }
}
