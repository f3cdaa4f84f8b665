//! The locks of a graph: those that the designer drew, or `locks.count` of them on its bridges.

use super::chart::Chart;
use super::gather::{Both, Gather};
use crate::brief::{Rules, key_names};
use crate::dungeon::{Glossary, Name};
use crate::order::OrderBy;
use crate::progression::{Gates, Zones, place_keys};
use crate::room_graph::NONE;
use crate::{Brief, Dice, DoorKind, Error, Recipe};

/// A locked link.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lock {
    /// The room that it shuts, which the start reaches by this link alone.
    pub behind: u32,
    pub key: Name,
    /// The room that holds the key.
    pub key_in: u32,
}

pub(super) struct Locks {
    /// A key with no room yet is in `NONE`.
    drawn: Vec<Lock>,
    /// Whether a lock may be put on the link into each room.
    is_lockable: Vec<bool>,
}

impl Locks {
    /// Refuses locks that cannot work. With drawn locks, `rules` gets their keys.
    pub fn new(chart: &Chart, recipe: &Recipe, rules: &mut Rules, glossary: &mut Glossary) -> Result<Self, Error> {
        let bridges = chart.web.bridges();
        let mut is_lockable = vec![false; chart.web.rooms()];
        for room in chart.shown().skip(1) {
            let link = chart.walk.link(room as u32) as usize;
            is_lockable[room] = bridges[link] && chart.door(link).is_none();
        }
        let mut links = (0..bridges.len()).filter(|&link| chart.kind(link) == Some(DoorKind::Locked)).gather();
        if links.is_empty() {
            let (asked, places) = (rules.locks.low as usize, is_lockable.iter().filter(|&&is| is).count());
            if asked > places {
                let message =
                    format!("{asked} locks need as many links with no way around, and the graph has {places}");
                return Err(Error::no_fit(["locks.count", "layout.links"], message)
                    .with_help(format!("locks.count = {places} would work")));
            }
            return Ok(Self { drawn: Vec::new(), is_lockable });
        }
        if let Some(count) = recipe.locks.count.filter(|count| !count.contains(links.len() as u32)) {
            let message = format!("the graph has {} locked links of its own, not {count}", links.len());
            return Err(Error::no_fit(["locks.count", "layout.door"], message).with_help("leave out locks.count"));
        }
        if let Some(&link) = links.iter().find(|&&link| !bridges[link]) {
            return Err(way_around(chart, link));
        }
        links.order_by(|&link| chart.depth(behind(chart, link)));
        rules.keys = name_keys(chart, &links, recipe, glossary)?;
        let mut drawn = Vec::new();
        for (&link, &key) in links.iter().zip(&rules.keys) {
            let key_in = chart.door(link).and_then(|door| chart.room(door.key_in.as_ref()?));
            if let Some(room) = key_in.filter(|&room| chart.is_hidden(room)) {
                let (pair, name) = (chart.pair(link), &chart.names[room]);
                let message = format!("the key of the lock between {pair} is in {name:?}, which is hidden");
                return Err(Error::no_fit([chart.door_key(link, "key_in")], message)
                    .with_help("move the key, since a level can always be won without secret doors"));
            }
            drawn.push(Lock {
                behind: behind(chart, link) as u32,
                key,
                key_in: key_in.map_or(NONE, |room| room as u32),
            });
        }
        let locks = Self { drawn, is_lockable };
        let (opened, tiers) = locks.play(chart, 0);
        if opened.len() < links.len() { Err(locks.stuck(chart, &tiers)) } else { Ok(locks) }
    }

    /// The locks of one level, each with its key's room.
    pub fn choose(
        &self,
        chart: &Chart,
        exit: u32,
        brief: &Brief<'_>,
        is_prize: &dyn Fn(u32) -> bool,
        dice: &mut Dice,
    ) -> Vec<Lock> {
        let (mut locks, tiers) = if self.drawn.is_empty() {
            let (tree, rooms, is_lockable) = (&chart.walk, chart.web.rooms(), &|room| self.is_lockable[room as usize]);
            let gates = Gates { tree, rooms, exit, is_lockable, is_prize, is_checkpoint: &|_| false };
            let count = (brief.census.locks as usize).min(self.is_lockable.iter().filter(|&&is| is).count());
            let zones = Zones::new(&gates, count, std::iter::empty(), dice);
            let locks =
                zones.locked.iter().zip(&brief.rules.keys).map(|(&behind, &key)| Lock { behind, key, key_in: NONE });
            (locks.gather(), (0..rooms as u32).map(|room| zones.tier(room)).gather())
        } else {
            self.play(chart, exit)
        };
        let rooms = place_keys(&chart.plain, &chart.walk, exit, locks.len(), |room| tiers[room as usize], dice);
        for (lock, room) in locks.iter_mut().zip(rooms).filter(|(lock, _)| lock.key_in == NONE) {
            lock.key_in = room;
        }
        locks
    }

    /// Opens the drawn locks that can be, those on the way to `exit` last. Gives them in that order,
    /// and for each room how many are open when it is reached, or `usize::MAX` if it never is.
    fn play(&self, chart: &Chart, exit: u32) -> (Vec<Lock>, Vec<usize>) {
        let (walk, path) = (&chart.walk, chart.walk.path_to(exit));
        let (mut shut, mut opened) = (self.drawn.clone(), Vec::new());
        shut.order_by(|lock| path.get(walk.depth(lock.behind) as usize) == Some(&lock.behind));
        let (mut is_shut, mut tiers) = (vec![false; chart.web.rooms()], vec![usize::MAX; chart.web.rooms()]);
        shut.iter().for_each(|lock| is_shut[lock.behind as usize] = true);
        tiers[0] = 0;
        loop {
            for room in chart.shown().skip(1) {
                if !is_shut[room] && tiers[walk.parent(room as u32) as usize] != usize::MAX {
                    tiers[room] = tiers[room].min(opened.len());
                }
            }
            let is_reached = |room: u32| room == NONE || tiers[room as usize] != usize::MAX;
            let Some(next) =
                shut.iter().position(|lock| is_reached(walk.parent(lock.behind)) && is_reached(lock.key_in))
            else {
                return (opened, tiers);
            };
            is_shut[shut[next].behind as usize] = false;
            opened.push(shut.remove(next));
        }
    }

    /// Names the locks at which a player is stuck.
    fn stuck(&self, chart: &Chart, tiers: &[usize]) -> Error {
        let is_reached = |room: u32| tiers[room as usize] != usize::MAX;
        let met =
            self.drawn.iter().filter(|lock| is_reached(chart.walk.parent(lock.behind)) && !is_reached(lock.behind));
        let link = |lock: &Lock| chart.walk.link(lock.behind) as usize;
        let tell = |lock: &Lock| {
            let own = if chart.walk.path_to(lock.key_in).contains(&lock.behind) { "that same" } else { "another" };
            let (pair, room) = (chart.pair(link(lock)), &chart.names[lock.key_in as usize]);
            format!("the key of the lock between {pair} is in {room:?}, behind {own} lock")
        };
        let message = format!("the level cannot be won: {}", met.clone().take(3).map(tell).gather().join(", and "));
        let reached = chart.list(chart.shown().rev().filter(|&room| is_reached(room as u32)));
        Error::no_fit(met.take(3).map(|lock| chart.door_key(link(lock), "key_in")), message)
            .with_help(format!("move a key to where the player can get: {reached}"))
    }
}

/// The room of a bridge that is farther from the start.
fn behind(chart: &Chart, link: usize) -> usize {
    let [a, b] = chart.web.ends[link];
    if chart.depth(a) > chart.depth(b) { a } else { b }
}

fn way_around(chart: &Chart, link: usize) -> Error {
    let [from, to] = chart.web.ends[link].both(|room| room as u32);
    let path = chart.web.graph(|other| other != link).walk(from).path_to(to);
    let through = chart.list(path[1..path.len() - 1].iter().map(|&room| room as usize));
    let message = format!("the lock between {} can be walked around, through {through}", chart.pair(link));
    Error::no_fit([chart.door_key(link, "kind"), "layout.links".into()], message)
        .with_help("remove a link of that way, or lock a link that is on no cycle")
}

/// The key of each locked link: its own, or the next of `locks.keys` and the colours that no link has.
fn name_keys(chart: &Chart, links: &[usize], recipe: &Recipe, glossary: &mut Glossary) -> Result<Vec<Name>, Error> {
    let own = |link: usize| chart.door(link).and_then(|door| door.key.as_ref());
    let mut owners: Vec<(usize, &String)> = Vec::new();
    for (link, key) in links.iter().filter_map(|&link| Some((link, own(link)?))) {
        if let Some(&(other, _)) = owners.iter().find(|owner| owner.1 == key) {
            let message = format!(
                "the key {key:?} opens both the lock between {} and that between {}",
                chart.pair(other),
                chart.pair(link)
            );
            return Err(Error::invalid(chart.door_key(link, "key"), message)
                .with_keys([chart.door_key(other, "key")])
                .with_help("give each lock a key of its own"));
        }
        owners.push((link, key));
    }
    let given = owners.iter().map(|owner| owner.1).chain(&recipe.locks.keys).cloned().gather();
    let mut spare = key_names(&given, links.len(), glossary).into_iter().skip(owners.len());
    Ok(links.iter().filter_map(|&link| own(link).map(|key| glossary.name(key)).or_else(|| spare.next())).gather())
}
