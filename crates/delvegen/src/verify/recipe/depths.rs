//! How far rooms are from the start and the exit, by links with no secret door, each in a direction that it leads.

use std::collections::VecDeque;

use super::links::Link;
use crate::Dungeon;
use crate::verify::digraph::Lists;

pub(super) struct Depths {
    /// The rooms that each room leads to.
    ahead: Lists,
    /// Each room's number of links with no secret door, whichever way they lead.
    pub exits: Vec<u32>,
    pub from_start: Vec<Option<u32>>,
}

impl Depths {
    pub fn of(dungeon: &Dungeon, links: &[Link<'_>]) -> Self {
        let (mut arcs, mut exits) = (Vec::with_capacity(2 * links.len()), vec![0; dungeon.rooms.len()]);
        for link in links.iter().filter(|link| !link.is_secret()) {
            let rooms = link.rooms();
            for &from in &rooms {
                exits[from.id() as usize] += 1;
                let ahead = rooms.iter().filter(|&&to| to != from && link.leads(dungeon, from, to));
                arcs.extend(ahead.map(|to| [from.id() as usize, to.id() as usize]));
            }
        }
        let ahead = Lists::new(exits.len(), arcs.iter().copied());
        Self { from_start: distances(&ahead, dungeon.start_room), ahead, exits }
    }

    /// How far it is from each room to this one.
    pub fn to(&self, room: u32) -> Vec<Option<u32>> {
        distances(&self.ahead.reversed(), room)
    }
}

fn distances(graph: &Lists, origin: u32) -> Vec<Option<u32>> {
    let mut distances = vec![None; graph.count()];
    let mut queue = VecDeque::from([(origin as usize, 0)]);
    distances[origin as usize] = Some(0);
    while let Some((room, distance)) = queue.pop_front() {
        for &next in &graph[room] {
            if distances[next].is_none() {
                distances[next] = Some(distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}
