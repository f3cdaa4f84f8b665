//! Settles the exit, and casts the `[[special]]` tables onto the rooms of a graph.

use super::chart::Chart;
use super::gather::Gather;
use super::wardrobe::Wardrobe;
use super::web::Web;
use crate::brief::{Role, Rules};
use crate::dungeon::Name;
use crate::order::OrderBy;
use crate::recipe::{Place, limits};
use crate::room_graph::Walk;
use crate::{Dice, Error, Recipe};

/// The most rooms that are tried as the exit.
const MOST_EXITS: usize = 16;

/// Who plays what on one level. Hidden rooms that the graph lacks come after its own.
pub(super) struct Cast {
    pub web: Web,
    pub exit: usize,
    /// Each room's index into the rules' roles.
    pub parts: Vec<Option<usize>>,
}

pub(super) struct Casting<'a> {
    pub chart: &'a Chart,
    /// The role that each room's node gives it.
    pub given: &'a [Option<Name>],
    pub wardrobe: &'a Wardrobe,
    pub rules: &'a Rules,
    pub recipe: &'a Recipe,
}

/// A cast in the making.
struct Audition<'a> {
    casting: &'a Casting<'a>,
    exit: usize,
    from_exit: Walk,
    /// The rooms that may still be given a part, the best first.
    free: Vec<usize>,
    parts: Vec<Option<usize>>,
}

impl Casting<'_> {
    /// The deepest rooms that can hold the exit with every special room placed. Refuses a graph that has none.
    pub fn exits(&self) -> Result<Vec<usize>, Error> {
        let chart = self.chart;
        let farthest = self.rules.roles.iter().find(|role| role.place == Place::Farthest);
        let mut rooms: Vec<usize> = chart.shown().rev().gather();
        let narrowings: [&dyn Fn(usize) -> bool; 4] = [
            &|room| chart.node(room).is_some_and(|node| node.exit),
            &|room| farthest.is_some_and(|role| self.given[room] == Some(role.name)),
            &|room| farthest.is_some() && chart.is_dead_end(room),
            &|room| room != 0,
        ];
        if let Some(keeps) = narrowings.into_iter().find(|keeps| rooms.iter().any(|&room| keeps(room))) {
            rooms.retain(|&room| keeps(room));
        }
        rooms.order_by(|&room| (std::cmp::Reverse(chart.depth(room)), self.given[room].is_some()));
        let (mut exits, mut refusal) = (Vec::new(), None);
        for room in rooms.into_iter().take(MOST_EXITS) {
            if exits.first().is_none_or(|&first| chart.depth(first) == chart.depth(room)) {
                match self.cast(room, false, &mut Dice::new(0)) {
                    Ok(_) => exits.push(room),
                    Err(error) => refusal = refusal.or(Some(error)),
                }
            }
        }
        refusal.filter(|_| exits.is_empty()).map_or(Ok(exits), Err)
    }

    /// Casts the least count of each table, and if `is_generous` as much of a rolled count as the graph has rooms for.
    pub fn cast(&self, exit: usize, is_generous: bool, dice: &mut Dice) -> Result<Cast, Error> {
        let (chart, roles) = (self.chart, &self.rules.roles);
        let mut free = (1..chart.web.rooms()).filter(|&room| self.given[room].is_none()).gather();
        dice.shuffle(&mut free);
        let path = chart.walk.path_to(exit as u32);
        let is_on_path = |room: usize| path.get(chart.depth(room) as usize) == Some(&(room as u32));
        // A room that the designer has shaped is left alone if another will do.
        free.order_by(|&room| (room == exit, chart.node(room).is_some(), !is_on_path(room)));
        let (from_exit, parts) = (chart.plain.walk(exit as u32), vec![None; chart.web.rooms()]);
        let mut audition = Audition { casting: self, exit, from_exit, free, parts };
        let mut counts = audition.cast_given()?;
        let wanted =
            roles.iter().map(|role| if is_generous { dice.within(role.count) } else { role.count.low }).gather();
        let has_farthest = audition.cast_exit(&wanted, &mut counts)?;

        let mut added = Vec::new();
        for is_needed in [true, false] {
            for (part, role) in
                roles.iter().enumerate().filter(|(_, role)| has_farthest || role.place != Place::Farthest)
            {
                for _ in counts[part]..if is_needed { role.count.low } else { wanted[part] } {
                    if !audition.find_room(part, &mut vec![false; roles.len()]) {
                        match role.place {
                            Place::Hidden if added.len() < limits::GRAPH_ROOMS => added.push((part, is_needed)),
                            _ if is_needed => return Err(audition.too_few(role)),
                            _ => break,
                        }
                    }
                    counts[part] += 1;
                }
            }
        }
        self.add_hidden(exit, audition.parts, &added, dice)
    }

    /// Hangs a new room for each of the `added` parts from a room that has wall to spare.
    fn add_hidden(
        &self,
        exit: usize,
        mut parts: Vec<Option<usize>>,
        added: &[(usize, bool)],
        dice: &mut Dice,
    ) -> Result<Cast, Error> {
        let chart = self.chart;
        let (mut ends, mut guests) = (chart.web.ends.clone(), vec![0; chart.web.rooms()]);
        let mut hosts: Vec<usize> = chart.shown().gather();
        dice.shuffle(&mut hosts);
        for &(part, is_needed) in added {
            let role_of = |room: usize| parts[room].map(|part| &self.rules.roles[part]);
            let links = |room: usize| chart.links_at(room) + guests[room];
            let able =
                hosts.iter().copied().filter(|&room| self.wardrobe.most_links(room, role_of(room)) > links(room));
            let is_doubtful = |room: usize| self.wardrobe.sure_links(room, role_of(room)) <= links(room);
            match able
                .min_by_key(|&room| (is_doubtful(room), guests[room], room == 0 || room == exit, links(room).max(2)))
            {
                Some(host) => {
                    guests[host] += 1;
                    ends.push([host, parts.len()]);
                    parts.push(Some(part));
                }
                None if is_needed => {
                    let role = &self.rules.roles[part];
                    let message = format!("no room has wall left for the secret door of {:?}", self.name(role));
                    return Err(Error::no_fit([role.key("count"), "layout.node".into()], message)
                        .with_help("give a prefab one more door mark, or a room a larger size"));
                }
                None => {}
            }
        }
        Ok(Cast { web: Web::new(parts.len(), ends), exit, parts })
    }

    fn name(&self, role: &Role) -> &str {
        &self.recipe.special[role.index].role
    }
}

impl Audition<'_> {
    /// Why `room` cannot have `role`.
    fn misfit(&self, room: usize, role: &Role) -> Option<&'static str> {
        let (chart, depth) = (self.casting.chart, self.casting.chart.depth(room));
        let is_between =
            || room != 0 && room != self.exit && depth + self.from_exit.depth(room as u32) == chart.depth(self.exit);
        match role.place {
            Place::Hidden if !chart.is_hidden(room) => Some("is not hidden"),
            place if place != Place::Hidden && chart.is_hidden(room) => Some("is hidden"),
            Place::DeadEnd | Place::Farthest if !chart.is_dead_end(room) => Some("is not a dead end"),
            Place::Farthest if depth > chart.depth(self.exit) => Some("lies deeper than the exit"),
            Place::MainPath if !is_between() => Some("is not on a shortest way between the start and the exit"),
            _ if self.casting.wardrobe.most_links(room, Some(role)) < chart.links_at(room).max(1) => Some(
                "can have none of its prefabs, which must have a door mark for each link and be among the room's own",
            ),
            _ => None,
        }
    }

    /// Counts each room whose node names a table's role toward that table.
    fn cast_given(&mut self) -> Result<Vec<u32>, Error> {
        let Casting { chart, given, rules, .. } = *self.casting;
        let mut counts = vec![0; rules.roles.len()];
        for room in 0..given.len() {
            let tables = rules.roles.iter().enumerate().filter(|(_, role)| given[room] == Some(role.name));
            let rank = |&(part, role): &(usize, &Role)| {
                (self.misfit(room, role).is_some(), counts[part] >= role.count.high, counts[part] >= role.count.low)
            };
            let Some((part, role)) = tables.min_by_key(rank) else { continue };
            let (name, key) = (self.casting.name(role), chart.node_key(room, "role"));
            if let Some(reason) = self.misfit(room, role) {
                let message = format!("{:?} has the role {name:?}, but {reason}", chart.names[room]);
                return Err(Error::no_fit([key, role.key("place")], message)
                    .with_help("change the table of that role, or give the role to another room"));
            }
            if counts[part] == role.count.high {
                let rooms = (0..given.len()).filter(|&other| given[other] == given[room]).gather();
                let message =
                    format!("{} have the role {name:?}, but its count is {}", chart.list(rooms.clone()), role.count);
                return Err(Error::no_fit([role.key("count"), key], message)
                    .with_help(format!("count = {} would work", rooms.len())));
            }
            (self.parts[room], counts[part]) = (Some(part), counts[part] + 1);
        }
        Ok(counts)
    }

    /// Makes the exit the first `farthest` room, and says whether the level has any.
    fn cast_exit(&mut self, wanted: &[u32], counts: &mut [u32]) -> Result<bool, Error> {
        let (&Casting { chart, given, rules, .. }, exit) = (self.casting, self.exit);
        let tables = rules.roles.iter().enumerate().filter(|(_, role)| role.place == Place::Farthest);
        let tables = tables.filter(|&(part, _)| wanted[part].max(counts[part]) > 0);
        let rank = |&(part, role): &(usize, &Role)| (self.parts[exit] != Some(part), role.count.low == 0);
        let Some((part, role)) = tables.min_by_key(rank) else { return Ok(false) };
        let deepest = chart.shown().rfind(|&room| chart.is_dead_end(room)).map_or(0, |room| chart.depth(room));
        let least = if role.stamps.is_empty() { deepest } else { (3 * deepest).div_ceil(4) };
        let is_cast = self.parts[exit] == Some(part);
        let reason = self.misfit(exit, role).or(match chart.depth(exit) {
            0 | 1 => Some("is less than two links from the start"),
            depth if depth < least => Some("is not the deepest dead end"),
            _ if !is_cast && (given[exit].is_some() || counts[part] == role.count.high) => Some("has another role"),
            _ => None,
        });
        match reason {
            None => {
                self.free.retain(|&room| room != exit);
                (self.parts[exit], counts[part]) = (Some(part), counts[part] + u32::from(!is_cast));
                Ok(true)
            }
            Some(_) if role.count.low == 0 && counts[part] == 0 => Ok(false),
            Some(reason) => {
                let (name, room) = (self.casting.name(role), &chart.names[exit]);
                let message = format!("{name:?} must hold the exit in the deepest dead end, but {room:?} {reason}");
                Err(Error::no_fit([role.key("place"), chart.node_key(exit, "name")], message).with_help(
                    "add a deeper dead end, or use place = \"anywhere\" and give a node the role and exit = true",
                ))
            }
        }
    }

    /// Gives `part` one more room, if need be one of another part that can move elsewhere.
    fn find_room(&mut self, part: usize, is_asked: &mut [bool]) -> bool {
        is_asked[part] = true;
        let role = &self.casting.rules.roles[part];
        let mut rooms = self.free.iter().copied().filter(|&room| self.misfit(room, role).is_none()).gather();
        let Casting { chart, wardrobe, .. } = *self.casting;
        rooms.order_by(|&room| {
            (
                wardrobe.sure_links(room, Some(role)) < chart.links_at(room),
                role.place == Place::Anywhere && room == self.exit,
            )
        });
        let vacant = rooms.iter().copied().find(|&room| self.parts[room].is_none());
        let room = vacant.or_else(|| {
            rooms
                .into_iter()
                .find(|&room| self.parts[room].is_some_and(|other| !is_asked[other] && self.find_room(other, is_asked)))
        });
        room.map(|room| self.parts[room] = Some(part)).is_some()
    }

    fn too_few(&self, role: &Role) -> Error {
        let chart = self.casting.chart;
        let what = match role.place {
            Place::DeadEnd | Place::Farthest => "dead ends".into(),
            Place::MainPath => format!("rooms on the way from {:?} to {:?}", chart.names[0], chart.names[self.exit]),
            _ => "rooms".into(),
        };
        let suited = chart.list((1..chart.web.rooms()).filter(|&room| self.misfit(room, role).is_none()));
        let fit = if role.stamps.is_empty() { "" } else { " that its prefabs fit" };
        let has = if suited.is_empty() { "none".into() } else { format!("only {suited}, for all roles to share") };
        let message = format!(
            "{:?} needs {} of the graph's {what}{fit}, and there are {has}",
            self.casting.name(role),
            role.count.low
        );
        Error::no_fit([role.key("count"), role.key("place"), "layout.links".into()], message)
            .with_help("add such a room to the graph, or lower the count")
    }
}
