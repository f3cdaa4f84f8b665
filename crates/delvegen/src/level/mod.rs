//! One try at a level: from a plan to its rooms, passages, roles and locks.

mod follow;

use std::sync::Arc;

use crate::connect::{Network, span};
use crate::dice::Streams;
use crate::dungeon::{Glossary, Name, RoomRecord};
use crate::furnish::Fittings;
use crate::layout::{Outline, Plan, PlannedRoom};
use crate::progression::{Cast, Dresser, Gates, Zones, place_keys};
use crate::recipe::Place;
use crate::room_graph::Walk;
use crate::{Brief, Dice, DoorKind, Dungeon, Error, Point};

/// Times that a plan is dug again with the rooms that could not be reached made plain.
const REPAIRS: u32 = 6;
/// After this many setbacks, every other try lets no loop shorten the main path.
const CAUTIOUS_AFTER: u32 = 8;

/// A dungeon that lacks only its furnishing.
pub(crate) struct Level<'a> {
    pub dungeon: Dungeon,
    pub fittings: Fittings<'a>,
    pub streams: Streams,
    /// The loops that it lacks, which another try might have.
    pub missing_loops: usize,
}

/// What stays the same through one try.
pub(crate) struct Builder<'a, 'b> {
    pub brief: &'b Brief<'a>,
    pub glossary: &'a Arc<Glossary>,
    pub seed: u64,
    pub streams: Streams,
    /// The work done so far for this seed.
    pub steps: &'b mut u64,
}

/// How the dug passages are to be played.
struct Course {
    pub exit: u32,
    /// Each key's room and name.
    pub keys: Vec<(u32, Name)>,
    pub missing_loops: usize,
}

impl<'a> Builder<'a, '_> {
    #[inline]
    pub fn build(&mut self, mut plan: Plan) -> Result<Level<'a>, Error> {
        let (brief, rules) = (self.brief, self.brief.rules);
        *self.steps += 64 * plan.rooms.len() as u64 + (plan.size.x * plan.size.y) as u64 / 32;
        if let Some(script) = &plan.script {
            return self.follow(&plan, script);
        }
        let is_cautious = brief.setbacks >= CAUTIOUS_AFTER && brief.setbacks % 4 >= 2;
        let mut dice = self.streams.dice("roles");
        let mut cast = Cast::new(&plan, brief, is_cautious, &mut dice)?;
        let plain = Dresser::dress(&mut plan, &mut cast, &mut dice)?;
        for _ in 0..REPAIRS {
            if let Some(erosion) = plan.erosion {
                erosion.erode(&mut plan, brief, &mut self.streams.dice("erosion"));
                *self.steps += (plan.size.x * plan.size.y) as u64 / 4;
            }
            let loops = brief.loops(plan.rooms.len());
            let mut network =
                Network::new(&plan, &rules.prefabs.stamps, rules.width, loops, self.streams.key("corridors"));
            let spanned = span(&plan, |room| cast.is_end(room), |link, effort| network.try_link(link, effort));
            let course = spanned.map(|()| self.lay_course(&plan, &mut network, &mut cast, is_cautious, &mut dice));
            *self.steps += network.steps;
            match course {
                Ok(course) => {
                    let mut level = self.finish(&plan, network, cast.start, course?)?;
                    for (room, special) in cast.specials() {
                        let record = &mut level.dungeon.rooms[room as usize];
                        (record.role, record.hidden) = (special.role.name, special.role.place == Place::Hidden);
                    }
                    level.dungeon.grid = plan.grid;
                    return Ok(level);
                }
                Err(stranded) if undress(&mut plan, &plain, &cast, &stranded) => {}
                Err(_) => break,
            }
        }
        Err(self.unjoined())
    }

    /// Adds locks, secret doors and loops to the spanning tree, and settles the exit and the keys.
    #[inline]
    fn lay_course(
        &self,
        plan: &Plan,
        network: &mut Network<'_>,
        cast: &mut Cast<'_>,
        is_cautious: bool,
        dice: &mut Dice,
    ) -> Result<Course, Error> {
        let (brief, locks) = (self.brief, self.brief.census.locks as usize);
        let (mut zones, mut tree) = (Zones::default(), None);
        if !brief.specials.is_empty() || locks > 0 {
            let (split, walk) = self.split_tree(plan, network, cast, is_cautious, dice)?;
            (zones, tree) = (split, Some(walk));
        }
        let wanted = brief.loops(plan.rooms.len());
        let loops = network.add_links(wanted, |rooms| cast.may_loop(rooms) && zones.are_together(rooms));
        // A grid has space for a loop only where large rooms happen to meet, and no try makes more.
        let missing_loops = if plan.grid.is_some() { 0 } else { wanted - loops };
        self.close_doors(network);

        let graph = network.graph(|room| cast.is_hidden(room));
        let walk = graph.walk(cast.start);
        let Some(tree) = tree else { return Ok(Course { exit: walk.farthest(), keys: Vec::new(), missing_loops }) };
        let mut has_secret = vec![false; plan.rooms.len()];
        for passage in 0..network.passages.len() as u32 {
            if let Some((_, host)) = cast.hidden_and_host(network.rooms_of(passage)) {
                network.door_of(passage, host).kind = DoorKind::Secret;
                has_secret[host as usize] = true;
            }
        }
        let planned = cast.pick_exit(&walk);
        let may_take = |room: u32| zones.are_together([room, planned]) && !has_secret[room as usize];
        let exit = cast.settle_exit(plan, &graph, &walk, may_take)?;
        cast.check_main_path(&walk, exit)?;
        for (&room, &key) in zones.locked.iter().zip(&brief.rules.keys) {
            network.lock(tree.link(room), tree.parent(room), key);
        }
        let rooms =
            if locks > 0 { place_keys(&graph, &walk, exit, locks, |room| zones.tier(room), dice) } else { Vec::new() };
        Ok(Course { exit, keys: rooms.into_iter().zip(brief.rules.keys.iter().copied()).collect(), missing_loops })
    }

    /// Casts the roles that wait for the real tree, and cuts it into zones.
    fn split_tree(
        &self,
        plan: &Plan,
        network: &mut Network<'_>,
        cast: &mut Cast<'_>,
        is_cautious: bool,
        dice: &mut Dice,
    ) -> Result<(Zones, Walk), Error> {
        let census = self.brief.census;
        let graph = network.graph(|room| cast.is_hidden(room));
        let tree = graph.walk(cast.start);
        let exit = if is_cautious {
            cast.settle_exit(plan, &graph, &tree, |_| plan.grid.is_none())?
        } else {
            cast.pick_exit(&tree)
        };
        cast.cast_plain(&tree, exit, dice)?;
        let gates = Gates {
            tree: &tree,
            rooms: plan.rooms.len(),
            exit,
            is_lockable: &|_| true,
            is_prize: &|room| cast.is_end(room),
            is_checkpoint: &|room| is_cautious || cast.place(room) == Some(Place::MainPath),
        };
        let spare = network.spare_links().filter(|&rooms| cast.may_loop(rooms));
        let mut zones = Zones::new(&gates, census.locks as usize, spare, dice);
        if census.hidden > 0 && plan.grid.is_some() {
            // In a grid, a secret room opens onto every room beside it that is in its zone.
            for passage in 0..network.passages.len() as u32 {
                if let Some((room, host)) = cast.hidden_and_host(network.rooms_of(passage)) {
                    zones.adopt(room, host);
                }
            }
            network
                .add_links(usize::MAX, |[a, b]| cast.is_hidden(a) != cast.is_hidden(b) && zones.are_together([a, b]));
        }
        Ok((zones, tree))
    }

    /// Rolls whether each door is open or closed.
    #[inline]
    fn close_doors(&self, network: &mut Network<'_>) {
        let (chance, mut dice) = (self.brief.recipe().doors.closed.unwrap_or_default(), self.streams.dice("doors"));
        let odds = (chance * 256.0 + 0.5) as u32;
        for doors in network.doors.chunks_mut(8) {
            for (door, roll) in doors.iter_mut().zip(dice.bits().to_le_bytes()) {
                door.kind = if u32::from(roll) < odds { DoorKind::Closed } else { DoorKind::Open };
            }
        }
    }

    /// Puts the records together, with no role yet but the start's.
    #[inline]
    fn finish(&self, plan: &Plan, network: Network<'_>, start_room: u32, course: Course) -> Result<Level<'a>, Error> {
        let rules = self.brief.rules;
        let mut fittings = Fittings { prefabs: Vec::new(), keys: course.keys };
        let plain = |&PlannedRoom { bounds, anchor, .. }| RoomRecord {
            bounds,
            anchor,
            role: Name::NORMAL,
            prefab: None,
            name: None,
            hidden: false,
        };
        let mut rooms: Vec<RoomRecord> = plan.rooms.iter().map(plain).collect();
        rooms[start_room as usize].role = Name::START;
        for (id, (record, room)) in (0..).zip(rooms.iter_mut().zip(&plan.rooms)) {
            if let Outline::Stamp(stamp) = room.outline {
                fittings.prefabs.push((id, rules.stamp(stamp)));
                record.prefab = Some(rules.stamp(stamp).name);
            }
        }
        let (start, exit) = self.stairs(plan, start_room, course.exit)?;
        let dungeon = Dungeon {
            glossary: Arc::clone(self.glossary),
            seed: self.seed,
            width: plan.size.x,
            height: plan.size.y,
            tiles: network.canvas.into_tiles(),
            terrain: Vec::new(),
            start,
            exit,
            start_room,
            exit_room: course.exit,
            rooms,
            doors: network.doors,
            passages: network.passages,
            entities: Vec::new(),
            grid: None,
            derived: Default::default(),
        };
        Ok(Level { dungeon, fittings, streams: self.streams, missing_loops: course.missing_loops })
    }

    /// The start and exit tiles. In one room, they are at its two ends.
    #[inline]
    fn stairs(&self, plan: &Plan, start_room: u32, exit_room: u32) -> Result<(Point, Point), Error> {
        let pinned = self.brief.recipe().start;
        let [start, exit] = [start_room, exit_room].map(|room| plan.rooms[room as usize].anchor);
        if start_room != exit_room {
            return Ok((pinned.unwrap_or(start), exit));
        }
        let site = plan.site(start_room, &self.brief.rules.prefabs.stamps);
        let farthest_from = |from: Point| site.free_tiles().max_by_key(|at| at.distance(from)).unwrap_or(from);
        let start = pinned.unwrap_or_else(|| farthest_from(start));
        match farthest_from(start) {
            exit if exit != start => Ok((start, exit)),
            _ => Err(Error::no_fit(
                ["width", "height"].into_iter().chain(self.brief.recipe().rooms.size.map(|_| "rooms.size")),
                "one tile of floor cannot hold both the start and the exit",
            )
            .with_help("allow a room of 2 x 2, on a map of 4 x 4 or more")),
        }
    }

    fn unjoined(&self) -> Error {
        let (recipe, width) = (self.brief.recipe(), self.brief.rules.width);
        let roles = self.brief.specials.iter().filter(|special| special.stamp.is_some());
        let mut prefabs: Vec<String> = roles.map(|special| special.role.key("prefabs")).collect();
        prefabs.dedup();
        let help = match (width, prefabs.is_empty()) {
            (_, false) => "give the prefabs door marks on more sides, or make the map larger",
            (1, _) => "make the map larger, or ask for fewer rooms or fewer dead ends",
            _ => "corridors.width = 1 would leave more space, as would a larger map",
        };
        let keys = ["corridors.width", if recipe.rooms.count.is_some() { "rooms.count" } else { "rooms.size" }];
        Error::no_fit(keys, format!("no map left space for corridors {width} wide to reach every room"))
            .with_keys(prefabs)
            .with_help(help)
    }
}

/// Gives the rooms of the `stranded` links their plain floors back, or in caves hews them square,
/// and says whether any changed.
fn undress(plan: &mut Plan, plain: &[PlannedRoom], cast: &Cast<'_>, stranded: &[[u32; 2]]) -> bool {
    let mut has_changed = false;
    for &room in stranded.as_flattened() {
        let keeps_prefab = cast.special(room).is_some_and(|special| special.stamp.is_some());
        let space = plan.rooms[room as usize].space;
        let hewn = plan.erosion.map(|_| PlannedRoom { outline: Outline::Rectangle, ..PlannedRoom::new(space, space) });
        if let Some(simple) = hewn.or(plain.get(room as usize).copied()).filter(|_| !keeps_prefab) {
            has_changed |= std::mem::replace(&mut plan.rooms[room as usize], simple) != simple;
        }
    }
    has_changed
}
