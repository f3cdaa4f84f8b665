//! Turns a graph's nodes and doors into a mission, with all its optional rooms and one room for each run.

use super::{NamedGraph, START};
use crate::dungeon::{Glossary, Name};
use crate::ids::LinkId;
use crate::mission::{Gate, Mission, Pickup};
use crate::recipe::nearest;
use crate::rules::{Lock, Rules};
use crate::{DoorKind, Error, Found, Recipe};

impl NamedGraph {
    pub fn mission(&self, recipe: &Recipe, rules: &Rules, glossary: &mut Glossary) -> Result<Mission, Error> {
        let mut mission = Mission::with_rooms(self.names.len());
        mission.fix_start(START);
        for (id, name) in self.names.iter_enumerated() {
            let (room, node) = (mission.room_mut(id), self.node(id));
            room.name = Some(glossary.name(name));
            room.role = node.and_then(|node| node.role.as_ref()).map(|role| glossary.name(role));
            room.intensity = node.and_then(|node| node.intensity).map(|intensity| intensity as u8);
            room.theme = node.and_then(|node| node.theme.as_ref()).map(|theme| glossary.name(theme));
            room.is_hidden = self.is_hidden(id);
        }
        mission.links.clone_from(&self.graph.ends);
        for (link, door) in self.graph.ends.indices().filter_map(|link| Some((link, self.door(link)?))) {
            mission.set_way(link, door.way, self.first_room(link));
            let rule = mission.rule_mut(link);
            (rule.style, rule.is_warp) = (door.style.as_ref().map(|style| glossary.name(style)), door.warp);
            match door.kind {
                DoorKind::Locked => {}
                DoorKind::Secret => rule.gates = [Gate::Secret; 2],
                kind => rule.door = Some(kind),
            }
        }
        self.graph.ends.indices().for_each(|link| mission.hide_ways_in(link));
        self.add_locks(&mut mission, recipe, rules, glossary)?;
        self.add_held_keys(&mut mission, rules, glossary)?;
        if let Some(&Pickup { key, room }) =
            mission.pickups.iter().find(|lying| mission.keys[lying.key].found == Found::Elsewhere)
        {
            let message = format!(
                "{:?} lies in {:?}, but is found elsewhere",
                glossary.text(mission.keys[key].name),
                self.names[room]
            );
            return Err(Error::invalid(self.node_key(room, "holds"), message)
                .with_help("use found = \"here\", or let no room hold it"));
        }
        match mission.excess(recipe, &rules.keys) {
            Some(excess) => {
                let message =
                    format!("the graph has {} {} of its own, not {}", excess.count, excess.what, excess.asked);
                Err(Error::no_fit([excess.key, "layout.door"], message).with_help(format!("leave out {}", excess.key)))
            }
            None => Ok(mission),
        }
    }

    fn add_locks(
        &self,
        mission: &mut Mission,
        recipe: &Recipe,
        rules: &Rules,
        glossary: &mut Glossary,
    ) -> Result<(), Error> {
        // Keys with no name of their own take the recipe's, in the order that their locks are met.
        let mut links: Vec<LinkId> = self.graph.ends.indices().collect();
        links.sort_by_key(|&link| self.graph.ends[link].map(|room| self.walk.depth(room)).into_iter().max());
        let mut spare_names = rules.keys.plain.iter().copied();
        for (link, door) in links.into_iter().filter_map(|link| Some((link, self.door(link)?))) {
            self.check_key_name(link, recipe)?;
            let (name, terrain) = match &door.terrain {
                Some(terrain) => {
                    self.crossing(link, terrain, recipe, glossary).map(|(name, code)| (Some(name), code))?
                }
                None if door.kind == DoorKind::Locked => {
                    (door.key.as_ref().map(|key| glossary.name(key)).or_else(|| spare_names.next()), None)
                }
                None => (None, None),
            };
            let Some(key) = name.map(|name| rules.keys.record(name)) else { continue };
            mission.set_lock(link, self.first_room(link), Lock { key, terrain, is_needed: true });
            match door.key_in.as_ref().and_then(|name| self.names.position(|known| known == name)) {
                Some(room) => {
                    let key = mission.key_id(key);
                    mission.hold(Pickup { key, room });
                }
                None => mission.unkeyed.push(link),
            }
        }
        Ok(())
    }

    /// A door may bring a key of its own. But one that is nearly named like a `[[key]]` is taken for a slip.
    fn check_key_name(&self, link: LinkId, recipe: &Recipe) -> Result<(), Error> {
        let tables: Vec<&str> = recipe.key.iter().map(|key| key.name.as_str()).collect();
        let name = self.door(link).and_then(|door| door.key.as_deref()).filter(|name| !tables.contains(name));
        let Some((name, meant)) = name.and_then(|name| Some((name, nearest(name, &tables)?))) else { return Ok(()) };
        Err(Error::invalid(self.door_key(link, "key"), format!("no key is named {name:?}"))
            .with_help(format!("did you mean {meant:?}? If not, give it a [[key]] table")))
    }

    /// The key and the code of the terrain that a door names.
    fn crossing(
        &self,
        link: LinkId,
        name: &str,
        recipe: &Recipe,
        glossary: &mut Glossary,
    ) -> Result<(Name, Option<u8>), Error> {
        let mut tables = recipe.terrain.iter().filter(|terrain| terrain.name == name);
        let Some(key) = tables.find_map(|terrain| terrain.crossed_with.as_ref()) else {
            let crossable = recipe.terrain.iter().filter(|terrain| terrain.crossed_with.is_some());
            let help = match nearest(name, &crossable.map(|terrain| terrain.name.as_str()).collect::<Vec<_>>()) {
                Some(meant) => format!("did you mean {meant:?}?"),
                None => "give it a [[terrain]] table with blocks = true and crossed_with".into(),
            };
            return Err(Error::invalid(
                self.door_key(link, "terrain"),
                format!("no terrain named {name:?} can be crossed"),
            )
            .with_help(help));
        };
        Ok((glossary.name(key), glossary.terrain_code(name)))
    }

    fn add_held_keys(&self, mission: &mut Mission, rules: &Rules, glossary: &Glossary) -> Result<(), Error> {
        let tables = rules.keys.tables().iter().map(|table| table.key);
        let known: Vec<_> = mission.keys.iter().copied().chain(tables).collect();
        let names: Vec<&str> = known.iter().map(|key| glossary.text(key.name)).collect();
        let mut held = Vec::new();
        for (room, node) in self.graph.rooms().filter_map(|room| Some((room, self.node(room)?))) {
            for name in &node.holds {
                let Some(index) = names.iter().position(|known| known == name) else {
                    let help = nearest(name, &names)
                        .map_or("give it a [[key]] table".into(), |meant| format!("did you mean {meant:?}?"));
                    return Err(Error::invalid(self.node_key(room, "holds"), format!("no key is named {name:?}"))
                        .with_help(help));
                };
                let key = mission.key_id(known[index]);
                mission.hold(Pickup { key, room });
                held.push(key);
            }
        }
        let mut unkeyed = std::mem::take(&mut mission.unkeyed);
        unkeyed.retain(|&link| mission.rule(link).key().is_some_and(|key| !held.contains(&key)));
        mission.unkeyed = unkeyed;
        Ok(())
    }
}
