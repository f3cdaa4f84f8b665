//! How a level is played, apart from where anything lies: its rooms' roles, their links, and the gates and keys between.
//!
//! A planner fixes as much of the mission as it likes. A designer's graph fixes nearly all, and bsp nothing. The rest
//! is filled in by the same steps for every layout: the links by the spanning tree, then `roles`, `locks` and `keys`.

mod early_locks;
mod exit;
mod gates;
mod keys;
mod lock_places;
mod locks;
mod marks;
mod playthrough;
mod regions;
mod roles;
mod safety;
mod solver;
mod story;
mod zones;

use index_vec::{IndexVec, index_vec};

pub(crate) use self::exit::is_nearly_as_deep;
pub(crate) use self::gates::{Gate, LinkRule, Pickup};
pub(crate) use self::locks::Site;
pub(crate) use self::marks::FittedDoors;
pub(crate) use self::roles::{Matcher, Misfit};
pub(crate) use self::safety::{Mend, Trap};
pub(crate) use self::solver::{Event, Loss, Outcome};
pub(crate) use self::story::Teller;
pub(crate) use self::zones::Zones;
use crate::dungeon::{KeyRecord, Name};
use crate::ids::{KeyId, LinkId, RegionId, RoomId, room_ids};
use crate::recipe::Place;
use crate::room_graph::{RoomGraph, Walk};
use crate::rules::{Lock, Rules, Special};

#[derive(Clone, Debug, Default)]
pub(crate) struct Mission {
    pub start: RoomId,
    pub exit: Option<RoomId>,
    /// The region that is to have the exit, where the level has regions.
    pub exit_region: Option<RegionId>,
    /// Whether the planner chose these, so that no later step may move them.
    pub is_start_fixed: bool,
    pub is_exit_fixed: bool,
    /// Whether the planner has matched the roles and picked the prefabs itself, as one must that draws the rooms.
    pub has_all_specials: bool,
    /// The two rooms of each link.
    pub links: IndexVec<LinkId, [RoomId; 2]>,
    pub keys: IndexVec<KeyId, KeyRecord>,
    pub pickups: Vec<Pickup>,
    /// The locks whose keys the generator is to place.
    pub unkeyed: Vec<LinkId>,
    /// The brief's locks that are left to place, if the planner has placed some itself.
    pub owed: Option<Vec<Lock>>,
    /// Whether the planner gave it gates. They may lie on cycles, where the generator's rules are no proof of safety.
    pub is_designed: bool,
    /// Whether the planner vouches for those: every room is reached, each lock faces the player, and no play is lost.
    pub is_checked: bool,
    /// Whether it also vouches that a player can always get back to the start, and that no lock which the generator may add
    /// parts a spent key from its own. The rule by which keys are placed is then proof enough.
    pub is_reversible: bool,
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
    pub intensity: Option<u8>,
    pub region: Option<RegionId>,
    pub theme: Option<Name>,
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

    /// The rooms where terrain is to bar a door.
    pub fn crossing_rooms(&self) -> Vec<RoomId> {
        let ends = self.ruled_links().flat_map(|(link, rule)| rule.gates.into_iter().zip(self.links[link]));
        ends.filter(|(gate, _)| matches!(gate, Gate::Terrain(..))).map(|(_, room)| room).collect()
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

    pub fn graph(&self) -> RoomGraph {
        RoomGraph::new(self.room_count, self.links.clone())
    }

    /// Whether leaving `room` by `link` needs no secret door, and goes against no one-way door or shortcut.
    #[inline]
    fn is_plain_from(&self, link: LinkId, room: RoomId) -> bool {
        !self.is_secret(link) && self.leads_from(link, room)
    }

    /// The shortest ways from `root` along such links, on this mission's `graph`.
    pub fn walk(&self, graph: &RoomGraph, root: RoomId) -> Walk {
        if self.rules.is_empty() {
            graph.walk(root)
        } else {
            graph.walk_directed(root, |link, room| self.is_plain_from(link, room))
        }
    }

    /// Gives each room's depth, on a mission that has all its links. It gives none unless some prefab cares.
    pub fn depths_for_prefabs(&self, rules: &Rules) -> impl Fn(RoomId) -> Option<u32> + use<> {
        let walk = rules.prefabs.has_depths.then(|| self.walk(&self.graph(), self.start));
        move |room| walk.as_ref()?.depth_if_reached(room)
    }

    /// The shortest ways from `root` along the `usable` links, each in its own direction.
    pub fn walk_where(&self, graph: &RoomGraph, root: RoomId, usable: impl Fn(LinkId) -> bool) -> Walk {
        graph.walk_directed(root, |link, room| usable(link) && self.leads_from(link, room))
    }

    /// The same for the ways that lead to `root`.
    pub fn walk_back(&self, graph: &RoomGraph, root: RoomId, usable: impl Fn(LinkId) -> bool) -> Walk {
        graph.walk_directed(root, |link, room| usable(link) && self.leads_from(link, graph.across(link, room)))
    }

    /// Whether exactly one link that is not secret leaves `room`.
    pub fn is_dead_end(&self, graph: &RoomGraph, room: RoomId) -> bool {
        graph.links(room).iter().filter(|&&link| !self.is_secret(link)).count() == 1
    }

    /// For each room that `walk` reaches, the index in `path` of the room where the way to it leaves that path.
    pub fn forks(&self, walk: &Walk, path: &[RoomId]) -> IndexVec<RoomId, u32> {
        let mut forks = index_vec![0; self.room_count];
        for &room in &walk.order {
            forks[room] = if walk.is_on(path, room) { walk.depth(room) } else { forks[walk.parent(room)] };
        }
        forks
    }
}
