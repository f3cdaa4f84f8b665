//! Has the role matcher place the special rooms on a graph, and says in the graph's names why it cannot.

use index_vec::IndexVec;

use super::design::{Design, Instance};
use super::floors::Doors;
use crate::ids::RoomId;
use crate::mission::{Matcher, Misfit, Mission};
use crate::recipe::{Node, Place, limits};
use crate::rules::{Role, Rules, Special};
use crate::{Dice, Error};

/// One instance of a graph, with the design and the rules that it is to be completed by.
#[derive(Clone, Copy)]
pub(super) struct Draft<'a> {
    pub design: &'a Design,
    pub instance: &'a Instance,
    pub rules: &'a Rules,
}

impl<'a> Draft<'a> {
    pub fn node(&self, room: RoomId) -> Option<&'a Node> {
        self.design.named.node(self.instance.rooms[room])
    }

    fn node_key(&self, room: RoomId, field: &str) -> String {
        self.design.named.node_key(self.instance.rooms[room], field)
    }

    fn list(&self, rooms: impl IntoIterator<Item = RoomId>) -> String {
        self.design.named.list(rooms.into_iter().map(|room| self.instance.rooms[room]))
    }

    /// The links that a room can have as `special`.
    pub fn doors(&self, room: RoomId, special: Option<Special>) -> Doors {
        let role = special.map(|special| &self.rules.roles[special.role]);
        self.design.floors.doors(self.instance.rooms.get(room).copied(), role)
    }

    /// The links of a room that need a door.
    fn door_count(&self, room: RoomId) -> usize {
        self.instance.graph.links(room).iter().filter(|&&link| !self.instance.mission.rule(link).is_warp).count()
    }

    /// The mission with its exit, every special room that it needs, and as many optional ones as it has rooms for.
    pub fn with_roles(&self, specials: &[Special], exit: RoomId, dice: &mut Dice) -> Result<Mission, Error> {
        let (rules, Instance { mission: bare, graph, walk, .. }) = (self.rules, self.instance);
        let mut mission = bare.clone();
        mission.fix_exit(exit);
        mission.has_all_specials = true;
        let is_open = |link| !bare.is_secret(link);
        let lockable =
            if rules.roles.iter().any(|role| role.lock.is_some()) { bare.lockable(graph, walk) } else { Vec::new() };
        // A room that cannot be locked is the last resort, and then one whose doors might clash. One that the designer
        // has shaped is left alone if another will do.
        let ranking = |room: RoomId, special: Special, _| {
            let (doors, links) = (self.doors(room, Some(special)), self.door_count(room));
            let lacks_lock = rules.roles[special.role].lock.is_some() && !lockable.contains(&room);
            (doors.most >= links.max(1)).then(|| {
                4 * u32::from(lacks_lock) + 2 * u32::from(doors.sure < links) + u32::from(self.node(room).is_some())
            })
        };
        let mut matcher = Matcher::new(rules, specials, &mut mission, graph, walk.clone(), &ranking);
        matcher.count_given_roles(is_open).map_err(|misfit| self.misplaced(&misfit))?;
        if let Some(role) = rules.farthest() {
            let is_given = bare.rooms().any(|room| matcher.mission.place(room) == Some(Place::Farthest));
            let too_shallow = bare.too_shallow(exit, role.needs_space(), graph, walk);
            match too_shallow.map_or_else(|| matcher.place_exit(is_open), Err) {
                Err(reason) if is_given || rules.least().farthest > 0 => return Err(self.no_exit(role, exit, reason)),
                Err(_) => matcher.unplaced.retain(|special| special.place != Place::Farthest),
                Ok(()) => {}
            }
        }
        let is_beside = |special: Special| rules.roles[special.role].beside.are_given();
        for is_optional in [false, true] {
            let wanted = |special: Special| special.is_optional == is_optional && !is_beside(special);
            matcher.place_ends(is_open, wanted, dice);
            matcher.place_others(is_open, wanted, dice);
        }
        let (added, others): (Vec<Special>, Vec<Special>) =
            matcher.unplaced.iter().partition(|&&special| special.place == Place::Hidden || is_beside(special));
        if let Some(&special) = others.iter().find(|special| !special.is_optional) {
            let suited = bare.rooms().skip(1).filter(|&room| matcher.misfit(room, special).is_none());
            return Err(self.too_few(&rules.roles[special.role], exit, self.list(suited)));
        }
        self.add_rooms(&mut mission, added, dice)?;
        Ok(mission)
    }

    /// Hangs a new room for each of `specials` from a room that has wall to spare.
    fn add_rooms(&self, mission: &mut Mission, mut specials: Vec<Special>, dice: &mut Dice) -> Result<(), Error> {
        let (rules, walk) = (self.rules, &self.instance.walk);
        let (mut hosts, mut added) = (walk.order.clone(), self.instance.graph.per_room(0));
        let mut own_doors: IndexVec<RoomId, usize> =
            self.instance.graph.rooms().map(|room| self.door_count(room)).collect();
        dice.shuffle(&mut hosts);
        // Hidden rooms come last, as they may lie beside the others.
        specials.sort_by_key(|special| (special.is_optional, special.place == Place::Hidden));
        // A `farthest` room must stay the deepest dead end.
        let deepest =
            mission.exit.filter(|&exit| mission.place(exit) == Some(Place::Farthest)).map(|exit| walk.depth(exit));
        for (index, special) in specials.into_iter().enumerate() {
            let role = &rules.roles[special.role];
            let links = |room: RoomId| own_doors[room] + added[room];
            let doors = |room: RoomId| self.doors(room, mission.room(room).special);
            let is_own = |room: RoomId| room < self.instance.rooms.len_idx();
            let may_branch = |room: RoomId| {
                is_own(room) && !mission.is_end(room) && deepest.is_none_or(|deepest| walk.depth(room) < deepest)
            };
            let is_able = |&room: &RoomId| {
                role.beside.admit(mission.role(room, rules), true)
                    && (special.place == Place::Hidden || may_branch(room))
                    && doors(room).most > links(room)
                    && index < limits::GRAPH_ROOMS
            };
            let has_stairs = |room: RoomId| room == mission.start || Some(room) == mission.exit;
            let rank =
                |&room: &RoomId| (doors(room).sure <= links(room), added[room], has_stairs(room), links(room).max(2));
            match hosts.iter().copied().filter(is_able).min_by_key(rank) {
                Some(host) => {
                    added[host] += 1;
                    let room = mission.add_room();
                    mission.set_special(room, Some(special));
                    let link = mission.links.push([host, room]);
                    mission.hide_ways_in(link);
                    own_doors.push(1);
                    added.push(0);
                    hosts.extend((special.place != Place::Hidden).then_some(room));
                }
                None if special.is_optional => {}
                None if role.beside.are_given() => {
                    let message = format!("no room of these roles can have one more door, for {:?}", role.text);
                    return Err(Error::no_fit([role.key("beside"), role.key("count")], message).with_help(
                        "name a role whose rooms have wall to spare, are not added themselves or meant to be dead ends, and lie less deep than a farthest room",
                    ));
                }
                None => {
                    let message = format!("no room has wall left for the secret door of {:?}", role.text);
                    return Err(Error::no_fit([role.key("count"), "layout.node".into()], message)
                        .with_help("give a prefab one more door mark, or a room a larger size"));
                }
            }
        }
        Ok(())
    }

    fn misplaced(&self, &Misfit { room, role, reason }: &Misfit) -> Error {
        let (role, key) = (&self.rules.roles[role], self.node_key(room, "role"));
        if let Some(reason) = reason {
            let message = format!("{} has the role {:?}, but {reason}", self.list([room]), role.text);
            return Error::no_fit([key, role.key("place")], message)
                .with_help("change the table of that role, or give the role to another room");
        }
        let rooms =
            self.instance.graph.rooms().filter(|&other| self.instance.mission.room(other).role == Some(role.name));
        let message =
            format!("{} have the role {:?}, but its count is {}", self.list(rooms.clone()), role.text, role.count);
        Error::no_fit([role.key("count"), key], message).with_help(format!("count = {} would work", rooms.count()))
    }

    fn no_exit(&self, role: &Role, exit: RoomId, reason: &str) -> Error {
        let room = self.list([exit]);
        let message = format!("{:?} must hold the exit in the deepest dead end, but {room} {reason}", role.text);
        Error::no_fit([role.key("place"), self.node_key(exit, "name")], message)
            .with_help("add a deeper dead end, or use place = \"anywhere\" and give a node the role and exit = true")
    }

    /// `suited` lists the rooms that could have the role.
    fn too_few(&self, role: &Role, exit: RoomId, suited: String) -> Error {
        let what = match role.place {
            Place::DeadEnd | Place::Farthest => "dead ends".into(),
            Place::MainPath => {
                format!("rooms on the way from {} to {}", self.list([self.instance.mission.start]), self.list([exit]))
            }
            _ => "rooms".into(),
        };
        let fit = if role.prefabs.is_empty() { "" } else { " that its prefabs fit" };
        let has = if suited.is_empty() { "none".into() } else { format!("only {suited}, for all roles to share") };
        let message =
            format!("{:?} needs {} of the graph's {what}{fit}, and there are {has}", role.text, role.count.low);
        Error::no_fit([role.key("count"), role.key("place"), "layout.links".into()], message)
            .with_help("add such a room to the graph, or lower the count")
    }
}
