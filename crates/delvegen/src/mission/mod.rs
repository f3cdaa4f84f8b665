//! How a level is played, apart from where anything lies: its rooms' roles, their links, and the gates and keys between.
//!
//! A planner fixes as much of the mission as it likes. A designer's graph fixes nearly all, and bsp nothing. The rest
//! is filled in by the same steps for every layout: the links by the spanning tree, then `roles`, `locks` and `keys`.

mod exit;
mod keys;
mod locks;
mod roles;
mod solver;

use index_vec::{IndexVec, index_vec};

pub(crate) use self::exit::is_nearly_as_deep;
pub(crate) use self::locks::Zones;
pub(crate) use self::roles::{Matcher, Misfit};
pub(crate) use self::solver::Trap;
use crate::DoorKind;
use crate::dungeon::Name;
use crate::ids::{KeyId, LinkId, RoomId, room_ids};
use crate::recipe::Place;
use crate::room_graph::{RoomGraph, Walk};
use crate::rules::{Rules, Special};

#[derive(Clone, Debug, Default)]
pub(crate) struct Mission {
    pub start: RoomId,
    pub exit: Option<RoomId>,
    /// Whether the planner chose these, so that no later step may move them.
    pub is_start_fixed: bool,
    pub is_exit_fixed: bool,
    /// Whether the planner has matched the roles and picked the prefabs itself, as one must that draws the rooms.
    pub has_all_specials: bool,
    /// The two rooms of each link.
    pub links: IndexVec<LinkId, [RoomId; 2]>,
    pub keys: IndexVec<KeyId, Key>,
    room_count: usize,
    /// Both lists are empty until something is set, as a bare level has only ordinary rooms and free links.
    rooms: IndexVec<RoomId, MissionRoom>,
    rules: IndexVec<LinkId, LinkRule>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct MissionRoom {
    pub name: Option<Name>,
    /// The role that the designer gave this very room.
    pub role: Option<Name>,
    /// The `[[special]]` that it counts as.
    pub special: Option<Special>,
    /// Whether every way in is secret.
    pub is_hidden: bool,
}

/// What it takes to walk a link in one direction.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Gate {
    #[default]
    Free,
    Secret,
    Locked(KeyId),
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LinkRule {
    /// For leaving each of the link's two rooms by it. The door in that room's wall shows the gate.
    pub gates: [Gate; 2],
    /// The kind of the doors that have no gate, unless that is left to chance.
    pub door: Option<DoorKind>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Key {
    pub name: Name,
    /// The link that it opens.
    pub lock: LinkId,
    /// The room that holds it, once that is chosen.
    pub room: Option<RoomId>,
}

impl Mission {
    pub fn with_rooms(room_count: usize) -> Self {
        Self { room_count, ..Self::default() }
    }

    pub fn room_count(&self) -> usize {
        self.room_count
    }

    pub fn rooms(&self) -> impl DoubleEndedIterator<Item = RoomId> + Clone + use<> {
        room_ids(self.room_count)
    }

    #[inline]
    pub fn add_room(&mut self) -> RoomId {
        self.room_count += 1;
        RoomId::new(self.room_count - 1)
    }

    /// Whether it has only ordinary rooms, and no links yet.
    pub fn is_bare(&self) -> bool {
        self.rooms.is_empty() && self.links.is_empty()
    }

    pub fn fix_start(&mut self, room: RoomId) {
        (self.start, self.is_start_fixed) = (room, true);
    }

    pub fn fix_exit(&mut self, room: RoomId) {
        (self.exit, self.is_exit_fixed) = (Some(room), true);
    }

    #[inline]
    pub fn room(&self, room: RoomId) -> MissionRoom {
        self.rooms.get(room).copied().unwrap_or_default()
    }

    pub fn room_mut(&mut self, room: RoomId) -> &mut MissionRoom {
        self.rooms.resize(self.room_count, MissionRoom::default());
        &mut self.rooms[room]
    }

    /// The rooms that may be other than ordinary.
    pub fn described_rooms(&self) -> impl Iterator<Item = (RoomId, &MissionRoom)> {
        self.rooms.iter_enumerated()
    }

    #[inline]
    pub fn rule(&self, link: LinkId) -> LinkRule {
        self.rules.get(link).copied().unwrap_or_default()
    }

    pub fn rule_mut(&mut self, link: LinkId) -> &mut LinkRule {
        self.rules.resize(self.links.len().max(self.rules.len()), LinkRule::default());
        &mut self.rules[link]
    }

    /// The links that may be other than free.
    pub fn ruled_links(&self) -> impl Iterator<Item = (LinkId, &LinkRule)> {
        self.rules.iter_enumerated()
    }

    /// Gives a room a `[[special]]`, or takes its own away.
    pub fn set_special(&mut self, room: RoomId, special: Option<Special>) {
        let room = self.room_mut(room);
        room.special = special;
        room.is_hidden |= special.is_some_and(|special| special.place == Place::Hidden);
    }

    #[inline]
    pub fn place(&self, room: RoomId) -> Option<Place> {
        self.room(room).special.map(|special| special.place)
    }

    pub fn role(&self, room: RoomId, rules: &Rules) -> Name {
        let MissionRoom { role, special, .. } = self.room(room);
        let usual = if room == self.start { Name::START } else { Name::NORMAL };
        role.or(special.map(|special| rules.roles[special.role].name)).unwrap_or(usual)
    }

    #[inline]
    pub fn is_hidden(&self, room: RoomId) -> bool {
        self.room(room).is_hidden
    }

    /// Whether a room must keep to one way in.
    #[inline]
    pub fn is_end(&self, room: RoomId) -> bool {
        self.rooms.get(room).is_some_and(|room| room.is_hidden || room.special.is_some_and(Special::is_end))
    }

    /// Whether a room can still be given a role.
    pub fn is_vacant(&self, room: RoomId) -> bool {
        let MissionRoom { role, special, .. } = self.room(room);
        room != self.start && role.is_none() && special.is_none()
    }

    /// Whether a link between these rooms may close a loop, which none at an end may.
    #[inline]
    pub fn may_loop(&self, [a, b]: [RoomId; 2]) -> bool {
        !self.is_end(a) && !self.is_end(b)
    }

    #[inline]
    pub fn is_secret(&self, link: LinkId) -> bool {
        self.rules.get(link).is_some_and(|rule| rule.gates.contains(&Gate::Secret))
    }

    /// Makes a link secret if it leads into a hidden room. From inside, the way out to an ordinary room is plain to see.
    pub fn hide_ways_in(&mut self, link: LinkId) {
        let [a, b] = self.links[link].map(|room| self.is_hidden(room));
        if a || b {
            self.rule_mut(link).gates = [b, a].map(|leads_in| if leads_in { Gate::Secret } else { Gate::Free });
        }
    }

    pub fn graph(&self) -> RoomGraph {
        RoomGraph::new(self.room_count, self.links.clone())
    }

    /// The shortest ways from `root` that use no secret door, on this mission's `graph`.
    pub fn walk(&self, graph: &RoomGraph, root: RoomId) -> Walk {
        if self.rules.is_empty() { graph.walk(root) } else { graph.walk_where(root, |link| !self.is_secret(link)) }
    }

    /// Whether exactly one link that is not secret leaves `room`.
    pub fn is_dead_end(&self, graph: &RoomGraph, room: RoomId) -> bool {
        graph.links(room).iter().filter(|&&link| !self.is_secret(link)).count() == 1
    }

    /// For each room that `walk` reaches, the index in `path` of the room where the way to it leaves that path.
    fn forks(&self, walk: &Walk, path: &[RoomId]) -> IndexVec<RoomId, u32> {
        let mut forks = index_vec![0; self.room_count];
        for &room in &walk.order {
            forks[room] = if walk.is_on(path, room) { walk.depth(room) } else { forks[walk.parent(room)] };
        }
        forks
    }
}
