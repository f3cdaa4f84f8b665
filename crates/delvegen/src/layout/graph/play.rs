//! Finds where a graph's exit can be, and refuses a graph that can trap a player.

use std::cmp::Reverse;

use super::roles::Draft;
use crate::dungeon::Glossary;
use crate::ids::{LinkId, RoomId};
use crate::mission::{Event, Gate, LinkRule, Mission, Site, Teller, Trap, Zones};
use crate::{Dice, Error, Found, Warning, Way};

/// The most rooms that are tried as the exit.
const MOST_EXITS: usize = 16;
/// The times that the generator's own roles, locks and keys are tried on a graph before it is refused.
const TRIALS: u64 = 12;

/// Why one trial failed.
enum Fault {
    /// The designer's own gates are at fault, so no other trial would do better.
    Design(Box<Mission>, Trap),
    Other(Error),
}

impl Draft<'_> {
    /// The rooms that might hold the exit, the deepest first.
    pub fn exits(&self) -> Vec<RoomId> {
        let (mission, farthest) = (&self.instance.mission, self.rules.farthest());
        let mut rooms: Vec<RoomId> = self.instance.walk.deepest_first().collect();
        // The first of these tests that some room passes picks the candidates.
        let tests: [&dyn Fn(RoomId) -> bool; 4] = [
            &|room| self.node(room).is_some_and(|node| node.exit),
            &|room| farthest.is_some_and(|role| mission.room(room).role == Some(role.name)),
            &|room| farthest.is_some() && room != mission.start && mission.is_dead_end(&self.instance.graph, room),
            &|room| room != mission.start,
        ];
        if let Some(passes) = tests.into_iter().find(|passes| rooms.iter().any(|&room| passes(room))) {
            rooms.retain(|&room| passes(room));
        }
        rooms.sort_by_key(|&room| (Reverse(self.instance.walk.depth(room)), mission.room(room).role.is_some()));
        rooms.truncate(MOST_EXITS);
        rooms
    }

    /// The deepest of those with which every special room has a place and no play is lost. Refuses a graph that has none.
    pub fn safe_exits(&self, glossary: &Glossary) -> Result<Vec<RoomId>, Error> {
        let (mission, walk) = (&self.instance.mission, &self.instance.walk);
        mission.check_joined(&self.instance.graph, walk).map_err(|trap| self.explain(mission, &trap, glossary))?;
        let (mut exits, mut refusal) = (Vec::new(), None);
        for room in self.exits() {
            if exits.first().is_none_or(|&first| walk.depth(first) == walk.depth(room)) {
                match self.try_exit(room, glossary) {
                    Ok(()) => exits.push(room),
                    Err(Fault::Design(mission, Trap::TooComplex)) => {
                        return Err(self.explain(&mission, &Trap::TooComplex, glossary));
                    }
                    Err(fault) => refusal = refusal.or(Some(fault)),
                }
            }
        }
        match refusal.filter(|_| exits.is_empty()) {
            Some(Fault::Design(mission, trap)) => Err(self.explain(&mission, &trap, glossary)),
            Some(Fault::Other(error)) => Err(error),
            None => Ok(exits),
        }
    }

    /// Warns of each lock of the designer's that a player can walk around with no key.
    pub fn idle_locks(&self) -> impl Iterator<Item = Warning> {
        let (mission, graph) = (&self.instance.mission, &self.instance.graph);
        let is_idle = |link: LinkId, rule: &LinkRule| {
            let near = mission.room_before(link);
            let is_open = |other: LinkId| mission.rule(other).gates == [Gate::Free; 2];
            rule.key().is_some_and(|key| mission.keys[key].found == Found::Here)
                && mission.walk_where(graph, near, is_open).reaches(graph.across(link, near))
        };
        let idle = mission.ruled_links().filter(move |(link, rule)| is_idle(*link, rule));
        idle.map(|(link, _)| {
            let rooms = self.design.named.list(mission.links[link].map(|room| self.instance.rooms[room]));
            Warning::new(format!("the lock between {rooms} can be walked around"))
                .with_keys([self.design.named.door_key(self.instance.links[link], "between")])
                .with_help("if it is to bar the way, lock the other way too, or make that a shortcut back")
        })
    }

    fn try_exit(&self, exit: RoomId, glossary: &Glossary) -> Result<(), Fault> {
        let mut verdict = self.trial(exit, glossary, &mut Dice::new(0));
        for trial in 1..TRIALS {
            if matches!(verdict, Err(Fault::Other(_))) {
                verdict = self.trial(exit, glossary, &mut Dice::new(trial));
            }
        }
        verdict
    }

    /// Completes the mission as a level would, with the least that the recipe asks for.
    fn trial(&self, exit: RoomId, glossary: &Glossary, dice: &mut Dice) -> Result<(), Fault> {
        let rules = self.rules;
        let mut mission = self.with_roles(&rules.least_specials(), exit, dice).map_err(Fault::Other)?;
        let graph = mission.graph();
        let walk = mission.walk(&graph, mission.start);
        match mission.clone().place_keys_safely(rules, &graph, &walk, dice) {
            Ok(()) => {}
            Err(trap @ Trap::NoRoom(_)) => return Err(Fault::Other(self.explain(&mission, &trap, glossary))),
            Err(trap) => return Err(Fault::Design(Box::new(mission), trap)),
        }
        let own = mission.unkeyed.len();
        let mut locks = rules.keys.locks(|count| count.low);
        locks.retain(|lock| lock.is_needed);
        let site = Site { rules, graph: &graph, walk: &walk, spare: &[], is_roomy: &|_| true, may_lock: &|_| true };
        let in_graph = |error: Error| Fault::Other(error.with_keys(["layout.links"]));
        mission.add_locks(&locks, &site, dice).map_err(in_graph)?;
        let zones = Zones::new(&mission, &graph, &walk, |_| false);
        for (way, count) in [(Way::Shortcut, rules.keys.shortcuts), (Way::OneWay, rules.keys.one_way)] {
            mission.direct_cycles(way, count.low, &rules.keys, &zones, &walk, dice).map_err(in_graph)?;
        }
        if mission.unkeyed.len() == own {
            return Ok(());
        }
        mission.place_keys_safely(rules, &graph, &walk, dice).map_err(|trap| {
            let story = Teller { mission: &mission, glossary }.trap(&trap);
            let keys = match trap {
                Trap::NoRoom(key) => rules.keys.confining_keys(mission.keys[key].name),
                _ => rules.demanding_keys(),
            };
            Fault::Other(
                Error::no_fit(keys, format!("with the locks that the generator adds, {story}"))
                    .with_help("ask for fewer locks, or let their keys lie in more rooms"),
            )
        })
    }

    fn explain(&self, mission: &Mission, trap: &Trap, glossary: &Glossary) -> Error {
        let (named, teller) = (&self.design.named, Teller { mission, glossary });
        let door_key = |link, field: &str| Some(named.door_key(*self.instance.links.get(link)?, field));
        let (keys, help) = match trap {
            Trap::CutOff(_) => (vec!["layout.door".into()], "add a link to it, turn one of those doors around, or mend a room's name that is spelt in two ways".into()),
            Trap::NoRoom(key) => (self.rules.keys.confining_keys(mission.keys[*key].name), "let it lie in rooms of more roles, which this level has and does not hide, or name a room that holds it".into()),
            Trap::TooComplex => (vec!["layout.door".into()], "use fewer spent keys or one-way links, let the generator place the keys, or split the graph into floors".into()),
            Trap::Lost(loss) => {
                let passed = loss.story.iter().rev().filter_map(|event| if let Event::Pass(link, _) = event { Some(*link) } else { None });
                let links = passed.take(1).chain(loss.shut.first().map(|&(link, _)| link));
                let mut keys: Vec<String> = links.filter_map(|link| door_key(link, "between")).collect();
                keys.dedup();
                let mend = mission.mend(loss, self.rules, &mission.graph());
                (keys, mend.map_or("add a way back, or take away a lock or a direction".into(), |mend| teller.mend(&mend)))
            }
        };
        Error::no_fit(keys, teller.trap(trap)).with_help(help)
    }
}
