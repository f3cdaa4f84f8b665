//! Plays a mission, to learn which rooms lie behind which lock and whether it can be won.

use index_vec::IndexVec;

use super::{Gate, Mission};
use crate::ids::{KeyId, LinkId, RoomId};
use crate::room_graph::{RoomGraph, Walk};

/// One way to play, using no secret door.
pub(super) struct Playthrough {
    /// The locks in the order that they are opened.
    pub opened: Vec<KeyId>,
    /// For each room that can be reached, how many locks are open by then.
    pub tiers: IndexVec<RoomId, Option<u32>>,
    /// The locks that are met and never opened.
    pub shut: Vec<KeyId>,
}

/// Why a mission cannot be played as it was designed.
pub(crate) enum Trap {
    /// No way leads to this room, or only a secret one although it is not hidden.
    CutOff(RoomId),
    /// This lock has a way around it, through these rooms.
    WayAround(KeyId, Vec<RoomId>),
    /// This key is in a hidden room.
    HiddenKey(KeyId),
    /// The player gets no farther than these rooms, and the keys of these locks are beyond.
    Stuck { locks: Vec<KeyId>, reached: Vec<RoomId> },
}

impl Mission {
    /// Plays as far as the keys allow. A key with no room yet counts as found when its lock is met.
    ///
    /// `walk` is from the start. Locks are opened in the order that they branch off the way to the exit, so side rooms
    /// are seen before the player moves on.
    pub(super) fn play(&self, graph: &RoomGraph, walk: &Walk) -> Playthrough {
        let forks = self.forks(walk, &walk.path_to(self.exit.unwrap_or(self.start)));
        let mut tiers = graph.per_room(None);
        let (mut opened, mut met) = (Vec::new(), Vec::<(KeyId, RoomId)>::new());
        let mut open = vec![self.start];
        tiers[self.start] = Some(0);
        loop {
            while let Some(room) = open.pop() {
                for &link in graph.links(room) {
                    let beyond = graph.across(link, room);
                    match self.rule(link).gates[graph.end(link, room)] {
                        _ if tiers[beyond].is_some() => {}
                        Gate::Free => {
                            tiers[beyond] = tiers[room];
                            open.push(beyond);
                        }
                        Gate::Locked(key) => met.push((key, beyond)),
                        Gate::Secret => {}
                    }
                }
            }
            let is_held = |key: KeyId| self.keys[key].room.is_none_or(|room| tiers[room].is_some());
            let openable = met.iter().enumerate().filter(|(_, (key, _))| is_held(*key));
            let Some((next, _)) = openable.min_by_key(|&(_, &(_, room))| (forks[room], walk.depth(room), room)) else {
                return Playthrough { opened, tiers, shut: met.into_iter().map(|(key, _)| key).collect() };
            };
            let (key, beyond) = met.swap_remove(next);
            opened.push(key);
            tiers[beyond] = Some(opened.len() as u32);
            open.push(beyond);
        }
    }

    /// Sets each lock at the end of its link where the player meets it, and checks what a designer may have got wrong.
    pub fn settle_locks(&mut self, graph: &RoomGraph) -> Result<(), Trap> {
        let (everywhere, walk) = (graph.walk(self.start), self.walk(graph, self.start));
        let is_cut_off = |&room: &RoomId| !if self.is_hidden(room) { &everywhere } else { &walk }.reaches(room);
        if let Some(room) = self.rooms().find(is_cut_off) {
            return Err(Trap::CutOff(room));
        }
        if self.keys.is_empty() {
            return Ok(());
        }
        let is_bridge = graph.bridges();
        for key in self.keys.indices() {
            let link = self.keys[key].lock;
            if !is_bridge[link] {
                return Err(Trap::WayAround(key, way_around(graph, link)));
            }
            if self.keys[key].room.is_some_and(|room| self.is_hidden(room)) {
                return Err(Trap::HiddenKey(key));
            }
            self.set_gate(key, &walk);
        }
        let Playthrough { tiers, shut, .. } = self.play(graph, &walk);
        if shut.is_empty() {
            return Ok(());
        }
        Err(Trap::Stuck { locks: shut, reached: walk.deepest_first().filter(|&room| tiers[room].is_some()).collect() })
    }

    /// Nobody is beyond a lock who has not opened it, so the way back needs no gate.
    pub(super) fn set_gate(&mut self, key: KeyId, walk: &Walk) {
        let link = self.keys[key].lock;
        let [a, b] = self.links[link];
        self.rule_mut(link).gates[usize::from(walk.depth(b) < walk.depth(a))] = Gate::Locked(key);
    }
}

/// The rooms between the two ends of a link that is on a cycle.
fn way_around(graph: &RoomGraph, link: LinkId) -> Vec<RoomId> {
    let [from, to] = graph.ends[link];
    let path = graph.walk_where(from, |other| other != link).path_to(to);
    path[1..path.len() - 1].to_vec()
}
