//! Refuses a pattern that could trap a player, alone or in company.

use super::graph::{ENTRANCE, PatternGraph};
use super::reach::{Reach, has};
use crate::dungeon::{Glossary, KeyRecord};
use crate::ids::{KeyId, RoomId};
use crate::mission::{Gate, Mission, Pickup, Teller, Trap};
use crate::rules::{Lock, Rules};
use crate::{Error, Found, KeyKind, Way};

pub(super) fn check(graph: &PatternGraph, reach: &Reach, rules: &Rules, glossary: &Glossary) -> Result<(), Error> {
    check_keys(graph, rules)?;
    check_hidden_rooms(graph, reach)?;
    check_unheld_keys(graph, reach, rules)?;
    check_play(graph, reach, rules, &mut glossary.clone())?;
    check_company(graph, reach, rules)
}

/// The pattern's keys that have a `[[key]]` table, each with its index.
fn named_keys<'a>(graph: &'a PatternGraph, rules: &'a Rules) -> impl Iterator<Item = (usize, KeyRecord)> + 'a {
    graph.keys.iter().enumerate().filter_map(|(index, key)| Some((index, rules.keys.tables()[key.table?].key)))
}

fn check_keys(graph: &PatternGraph, rules: &Rules) -> Result<(), Error> {
    for (index, record) in named_keys(graph, rules) {
        let (name, holders) = (&graph.keys[index].name, &graph.keys[index].holders);
        if record.found != Found::Here && !holders.is_empty() {
            let message = format!("{name:?} is not found in this level, so no room can hold it");
            return Err(Error::invalid("node", message).with_help("take it out of holds, or use found = \"here\""));
        }
        if record.count.is_some() {
            let message = format!("a level may have it any number of times, and so more locks than {name:?} has keys");
            return Err(Error::no_fit(["door"], message).with_help("leave out the key's count, or use another key"));
        }
    }
    Ok(())
}

/// Every way into a hidden room is a plain secret door, so it can be no other gate.
fn check_hidden_rooms(graph: &PatternGraph, reach: &Reach) -> Result<(), Error> {
    let gated = graph.links.iter().filter(|link| link.door.is_some() && (!link.is_secret() || link.way() != Way::Both));
    let Some(part) = gated.flat_map(|link| link.parts).find(|&part| has(reach.hidden, part)) else { return Ok(()) };
    let message = format!(
        "no way from the entrance to {:?} is in plain sight, so its doors can only be secret",
        graph.parts[part].name
    );
    Err(Error::no_fit(["door"], message)
        .with_help("give it a way in that is not secret, or make all its doors secret and two-way"))
}

/// The generator may put a key that no room holds anywhere before its lock, and a player may leave it there.
fn check_unheld_keys(graph: &PatternGraph, reach: &Reach, rules: &Rules) -> Result<(), Error> {
    let is_unheld = |&index: &usize| {
        let found = graph.keys[index].table.map_or(Found::Here, |table| rules.keys.tables()[table].key.found);
        graph.keys[index].holders.is_empty() && graph.locks_of(index) > 0 && found == Found::Here
    };
    let sealed = (0..graph.parts.len()).find(|&part| has(reach.sealed, part));
    let Some((part, key)) = sealed.zip((0..graph.keys.len()).find(is_unheld)) else { return Ok(()) };
    let (key, part) = (&graph.keys[key].name, &graph.parts[part].name);
    Err(Error::no_fit(["door"], format!("a player who leaves the {key:?} key lying may not get back from {part:?}"))
        .with_help("have a node beyond the one-way door hold that key"))
}

/// Tries every play of the pattern alone. The player must always be able to get back out by the entrance.
fn check_play(graph: &PatternGraph, reach: &Reach, rules: &Rules, glossary: &mut Glossary) -> Result<(), Error> {
    let (mut mission, entrance) = (Mission::with_rooms(graph.parts.len() + 1), RoomId::new(ENTRANCE));
    let outside = RoomId::new(graph.parts.len());
    for (part, name) in graph.parts.iter().map(|node| node.name.as_str()).chain(["the rest of the level"]).enumerate() {
        let room = mission.room_mut(RoomId::new(part));
        (room.name, room.is_hidden) = (Some(glossary.name(name)), part != outside && has(reach.hidden, part));
    }
    mission.fix_start(entrance);
    mission.fix_exit(outside);
    mission.links.extend(graph.links.iter().map(|link| link.parts.map(RoomId::new)).chain([[entrance, outside]]));
    for (index, key) in graph.keys.iter().enumerate() {
        let record = key
            .table
            .map_or_else(|| KeyRecord::plain(glossary.name(&key.name)), |table| rules.keys.tables()[table].key);
        let id = mission.key_id(record);
        // The generator puts a key that no room holds before its lock.
        let given = if key.holders.is_empty() && record.found == Found::Here { graph.locks_of(index) } else { 0 };
        for part in key.holders.iter().copied().chain(std::iter::repeat_n(ENTRANCE, given)) {
            mission.hold(Pickup { key: id, room: RoomId::new(part) });
        }
    }
    for (id, link) in mission.links.indices().zip(&graph.links) {
        let near = RoomId::new(link.parts[0]);
        mission.set_way(id, link.way(), near);
        if let Some(key) = link.key {
            mission.set_lock(id, near, Lock { key: mission.keys[KeyId::new(key)], terrain: None, is_needed: true });
        } else if link.is_secret() {
            mission.rule_mut(id).gates = [Gate::Secret; 2];
        }
    }
    let rooms = mission.graph();
    let verdict = mission.check_joined(&rooms, &mission.walk(&rooms, entrance)).and_then(|()| mission.check(&rooms));
    verdict.map_err(|trap| {
        let teller = Teller { mission: &mission, glossary };
        let mend = if let Trap::Lost(loss) = &trap { mission.mend(loss, rules, &rooms) } else { None };
        let usual = || "every room of a pattern must be reached from its entrance, and lead back to it".into();
        let key = if graph.links.iter().any(|link| link.door.is_some()) { "door" } else { "links" };
        Error::no_fit([key], teller.trap(&trap)).with_help(mend.map_or_else(usual, |mend| teller.mend(&mend)))
    })
}

/// Refuses what is safe alone, but not beside other patterns and their keys.
fn check_company(graph: &PatternGraph, reach: &Reach, rules: &Rules) -> Result<(), Error> {
    let name = |part: usize| &graph.parts[part].name;
    let refuse = |key: &str, message: String, help: &str| Err(Error::no_fit([key], message).with_help(help));
    if (1..graph.parts.len()).all(|part| has(reach.hidden, part)) && graph.parts.len() > 1 {
        let help = "add a room that needs no secret door, or use a [[special]] with place = \"hidden\"";
        return refuse("links", "every room but the entrance is hidden".into(), help);
    }
    if let Some(exit) = graph.exit().filter(|&exit| has(reach.optional, exit)) {
        let message = format!("the level goes on from {:?}, which a player may never get to", name(exit));
        return refuse("node", message, "give it a way in that is not secret, and needs no key from elsewhere");
    }
    let mut held = graph.keys.iter().flat_map(|key| key.holders.iter().map(move |&part| (&key.name, part)));
    if let Some((key, part)) = held.find(|&(_, part)| has(reach.optional, part)) {
        let message = format!("the {key:?} key is in {:?}, which a player may never get to", name(part));
        return refuse("node", message, "put it in a room that needs no secret door, and no key from elsewhere");
    }
    if let Some(exit) = graph.exit().filter(|&exit| has(reach.sealed, exit)) {
        let message =
            format!("the level goes on from {:?}, where a player may be shut off from keys left behind", name(exit));
        return refuse(
            "door",
            message,
            "give it a way back to the entrance with no lock, or put the exit behind the lock",
        );
    }
    let is_at_risk = |&(index, key): &(usize, KeyRecord)| {
        key.kind == KeyKind::Spent
            && key.found == Found::Here
            && graph.locks_of(index) > 0
            && !reach.is_spendable[index]
    };
    if let Some((index, _)) = named_keys(graph, rules).find(is_at_risk) {
        let message =
            format!("a player could spend a {:?} key on the wrong lock, and have none left", graph.keys[index].name);
        return refuse(
            "door",
            message,
            "put a key for each lock where it can be fetched once that lock is met, or use a kept key",
        );
    }
    Ok(())
}
