//! Has the role matcher place the special rooms on a graph, and says in the graph's names why it cannot.

use std::cmp::Reverse;

use super::GraphPlanner;
use crate::ids::RoomId;
use crate::mission::{Matcher, Misfit, Mission};
use crate::recipe::{Place, limits};
use crate::rules::{Role, Rules, Special};
use crate::{Dice, Error};

/// The most rooms that are tried as the exit.
const MOST_EXITS: usize = 16;

impl GraphPlanner {
    /// The deepest rooms that can hold the exit with every special room placed. Refuses a graph that has none.
    pub(super) fn possible_exits(&self, rules: &Rules) -> Result<Vec<RoomId>, Error> {
        let (named, mission, farthest) = (&self.named, &self.mission, rules.farthest());
        let mut rooms: Vec<RoomId> = named.walk.deepest_first().collect();
        // The first of these tests that some room passes picks the candidates.
        let tests: [&dyn Fn(RoomId) -> bool; 4] = [
            &|room| named.node(room).is_some_and(|node| node.exit),
            &|room| farthest.is_some_and(|role| mission.room(room).role == Some(role.name)),
            &|room| farthest.is_some() && room != mission.start && mission.is_dead_end(&named.graph, room),
            &|room| room != mission.start,
        ];
        if let Some(passes) = tests.into_iter().find(|passes| rooms.iter().any(|&room| passes(room))) {
            rooms.retain(|&room| passes(room));
        }
        rooms.sort_by_key(|&room| (Reverse(named.walk.depth(room)), mission.room(room).role.is_some()));
        let (specials, mut exits, mut refusal) = (rules.least_specials(), Vec::new(), None);
        for room in rooms.into_iter().take(MOST_EXITS) {
            if exits.first().is_none_or(|&first| named.walk.depth(first) == named.walk.depth(room)) {
                match self.with_roles(rules, &specials, room, &mut Dice::new(0)) {
                    Ok(_) => exits.push(room),
                    Err(error) => refusal = refusal.or(Some(error)),
                }
            }
        }
        refusal.filter(|_| exits.is_empty()).map_or(Ok(exits), Err)
    }

    /// The mission with its exit, every special room that it needs, and as many optional ones as it has rooms for.
    pub(super) fn with_roles(
        &self,
        rules: &Rules,
        specials: &[Special],
        exit: RoomId,
        dice: &mut Dice,
    ) -> Result<Mission, Error> {
        let (named, mut mission) = (&self.named, self.mission.clone());
        mission.fix_exit(exit);
        mission.has_all_specials = true;
        let is_open = |link| !self.mission.is_secret(link);
        // A room whose doors might clash is the last resort. One that the designer has shaped is left alone if another will do.
        let ranking = |room: RoomId, special: Special| {
            let (doors, links) =
                (self.floors.doors(room, Some(&rules.roles[special.role])), named.graph.links(room).len());
            (doors.most >= links.max(1))
                .then(|| 2 * u32::from(doors.sure < links) + u32::from(named.node(room).is_some()))
        };
        let mut matcher = Matcher::new(rules, specials, &mut mission, &named.graph, named.walk.clone(), &ranking);
        matcher.count_given_roles(is_open).map_err(|misfit| self.misplaced(rules, &misfit))?;
        if let Some(role) = rules.farthest() {
            let is_given = self.mission.rooms().any(|room| matcher.mission.place(room) == Some(Place::Farthest));
            let too_shallow = self.mission.too_shallow(exit, !role.prefabs.is_empty(), &named.graph, &named.walk);
            match too_shallow.map_or_else(|| matcher.place_exit(is_open), Err) {
                Err(reason) if is_given || rules.least().farthest > 0 => return Err(self.no_exit(role, exit, reason)),
                Err(_) => matcher.unplaced.retain(|special| special.place != Place::Farthest),
                Ok(()) => {}
            }
        }
        for is_optional in [false, true] {
            matcher.place_ends(is_open, |special| special.is_optional == is_optional, dice);
            matcher.place_others(is_open, |special| special.is_optional == is_optional, dice);
        }
        let (hidden, others): (Vec<Special>, Vec<Special>) =
            matcher.unplaced.iter().partition(|special| special.place == Place::Hidden);
        if let Some(&special) = others.iter().find(|special| !special.is_optional) {
            let suited = self.mission.rooms().skip(1).filter(|&room| matcher.misfit(room, special).is_none());
            return Err(self.too_few(&rules.roles[special.role], exit, named.list(suited)));
        }
        self.add_hidden_rooms(&mut mission, rules, hidden, dice)?;
        Ok(mission)
    }

    /// Hangs a new room for each of `hidden` from a room that has wall to spare.
    fn add_hidden_rooms(
        &self,
        mission: &mut Mission,
        rules: &Rules,
        mut hidden: Vec<Special>,
        dice: &mut Dice,
    ) -> Result<(), Error> {
        let (graph, mut hosts) = (&self.named.graph, self.named.walk.order.clone());
        let mut added = graph.per_room(0);
        dice.shuffle(&mut hosts);
        hidden.sort_by_key(|special| special.is_optional);
        for (index, special) in hidden.into_iter().enumerate() {
            let links = |room: RoomId| graph.links(room).len() + added[room];
            let doors = |room: RoomId| {
                self.floors.doors(room, mission.room(room).special.map(|special| &rules.roles[special.role]))
            };
            let has_stairs = |room: RoomId| room == mission.start || Some(room) == mission.exit;
            let able =
                hosts.iter().copied().filter(|&room| doors(room).most > links(room) && index < limits::GRAPH_ROOMS);
            match able.min_by_key(|&room| {
                (doors(room).sure <= links(room), added[room], has_stairs(room), links(room).max(2))
            }) {
                Some(host) => {
                    added[host] += 1;
                    let room = mission.add_room();
                    mission.set_special(room, Some(special));
                    let link = mission.links.push([host, room]);
                    mission.hide_ways_in(link);
                }
                None if special.is_optional => {}
                None => {
                    let role = &rules.roles[special.role];
                    let message = format!("no room has wall left for the secret door of {:?}", role.text);
                    return Err(Error::no_fit([role.key("count"), "layout.node".into()], message)
                        .with_help("give a prefab one more door mark, or a room a larger size"));
                }
            }
        }
        Ok(())
    }

    fn misplaced(&self, rules: &Rules, &Misfit { room, role, reason }: &Misfit) -> Error {
        let (role, key) = (&rules.roles[role], self.named.node_key(room, "role"));
        if let Some(reason) = reason {
            let message = format!("{:?} has the role {:?}, but {reason}", self.named.names[room], role.text);
            return Error::no_fit([key, role.key("place")], message)
                .with_help("change the table of that role, or give the role to another room");
        }
        let rooms = self.mission.rooms().filter(|&other| self.mission.room(other).role == Some(role.name));
        let message = format!(
            "{} have the role {:?}, but its count is {}",
            self.named.list(rooms.clone()),
            role.text,
            role.count
        );
        Error::no_fit([role.key("count"), key], message).with_help(format!("count = {} would work", rooms.count()))
    }

    fn no_exit(&self, role: &Role, exit: RoomId, reason: &str) -> Error {
        let room = &self.named.names[exit];
        let message = format!("{:?} must hold the exit in the deepest dead end, but {room:?} {reason}", role.text);
        Error::no_fit([role.key("place"), self.named.node_key(exit, "name")], message)
            .with_help("add a deeper dead end, or use place = \"anywhere\" and give a node the role and exit = true")
    }

    /// `suited` lists the rooms that could have the role.
    fn too_few(&self, role: &Role, exit: RoomId, suited: String) -> Error {
        let names = &self.named.names;
        let what = match role.place {
            Place::DeadEnd | Place::Farthest => "dead ends".into(),
            Place::MainPath => format!("rooms on the way from {:?} to {:?}", names[self.mission.start], names[exit]),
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
