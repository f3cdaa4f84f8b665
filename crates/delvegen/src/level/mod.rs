//! From a plan to a dungeon that lacks only its furnishing. These steps are the same for every layout.

mod carver;
mod depth;
mod doors;
mod exit;
mod prefabs;
mod roles;
mod sets;
mod spanning;

use std::sync::Arc;

use self::carver::Carver;
pub(crate) use self::depth::check_depth;
use crate::dice::Streams;
use crate::dungeon::{KeyRecord, Name, RoomRecord};
use crate::ids::{KeyId, RoomId};
use crate::mission::{Mission, Trap, Zones};
use crate::plan::{Outline, Outliner, Plan, PlannedRoom};
use crate::recipe::Place;
use crate::tries::{CARVINGS, LIKELY_LOOPS};
use crate::{Brief, Dice, Dungeon, Error, ErrorKind};

/// A dungeon that lacks only its furnishing.
pub(crate) struct Level {
    pub dungeon: Dungeon,
    /// With its mission complete.
    pub plan: Plan,
    pub streams: Streams,
    /// What another try might do better: each missing loop, and a given start that stands in a doorway.
    pub flaws: usize,
}

/// What stays the same through one try.
pub(crate) struct Builder<'a> {
    pub brief: &'a Brief<'a>,
    pub outliner: Option<&'a dyn Outliner>,
    pub seed: u64,
    pub streams: Streams,
    /// The work done so far for this seed.
    pub steps: &'a mut u64,
}

impl Builder<'_> {
    #[inline]
    pub fn build(&mut self, mut plan: Plan) -> Result<Level, Error> {
        let (brief, dice) = (self.brief, &mut self.streams.dice("mission"));
        // Roughly what rooms and tiles cost beside the router's steps. Only the seed's allowance depends on it.
        *self.steps += plan.steps + 64 * plan.rooms.len() as u64 + (plan.size.x * plan.size.y) as u64 / 32;
        let may_change = self.outliner.is_some() || brief.rules.prefabs.len() > 0;
        let planned = if may_change { plan.rooms.raw.clone() } else { Vec::new() };

        roles::choose_start(&mut plan, dice);
        if let Some(forecast) = roles::place_early(&mut plan, brief, dice)? {
            prefabs::choose(&mut plan, &forecast, brief, dice)?;
        }
        for _ in 0..CARVINGS {
            if let Some(outliner) = self.outliner {
                outliner.outline(&mut plan, brief, &mut self.streams.dice("outlines"));
                *self.steps += (plan.size.x * plan.size.y) as u64 / 16;
            }
            let mut carver = Carver::new(&plan, brief, self.streams.key("corridors"));
            let flaws = carver.join_all_rooms().map(|()| complete_mission(&mut carver, brief, dice));
            *self.steps += carver.steps;
            match flaws {
                Ok(flaws) => {
                    let flaws = flaws? + usize::from(carver.has_door_at(brief.start()));
                    let (mut dungeon, mission) = self.record(carver);
                    dungeon.grid = plan.grid.take();
                    plan.mission = mission;
                    return Ok(Level { dungeon, plan, streams: self.streams, flaws });
                }
                Err(stranded) if make_plain(&mut plan, &planned, brief, &stranded) => {}
                Err(_) => break,
            }
        }
        Err(unjoined(brief))
    }

    /// Writes the carved map and its mission down as a dungeon. The stairs are at their rooms' anchors for now.
    #[inline]
    fn record(&self, mut carver: Carver<'_>) -> (Dungeon, Mission) {
        let (plan, brief, rules) = (carver.plan, self.brief, self.brief.rules);
        doors::set_kinds(&mut carver, brief, &mut self.streams.dice("doors"));
        let Carver { canvas, mission, doors, passages, .. } = carver;
        let plain = |room: &PlannedRoom| RoomRecord {
            bounds: room.bounds,
            anchor: room.anchor,
            role: Name::NORMAL,
            prefab: room.stamp().map(|stamp| rules.prefabs[rules.stamp(stamp).prefab].name),
            name: None,
            hidden: false,
            intensity: None,
        };
        let mut rooms: Vec<RoomRecord> = plan.rooms.iter().map(plain).collect();
        rooms[mission.start.index()].role = Name::START;
        for (id, room) in mission.described_rooms() {
            let record = &mut rooms[id.index()];
            (record.role, record.name, record.hidden) = (mission.role(id, rules), room.name, room.is_hidden);
        }
        let exit = mission.exit.unwrap_or(mission.start);
        let dungeon = Dungeon {
            glossary: Arc::clone(plan.glossary.as_ref().unwrap_or(brief.glossary)),
            seed: self.seed,
            width: plan.size.x,
            height: plan.size.y,
            tiles: canvas.into_tiles(),
            terrain: Vec::new(),
            start: brief.start().unwrap_or(plan.rooms[mission.start].anchor),
            exit: plan.rooms[exit].anchor,
            start_room: mission.start.raw(),
            exit_room: exit.raw(),
            rooms,
            doors,
            passages,
            warps: Vec::new(),
            keys: mission.keys.iter().map(|key| KeyRecord::plain(key.name)).collect(),
            entities: Vec::new(),
            grid: None,
            derived: Default::default(),
        };
        (dungeon, mission)
    }
}

/// Once all rooms are joined: adds the last roles, the locks and the loops, and settles the exit and the keys.
/// Gives the number of missing loops that another try might have.
#[inline]
fn complete_mission(carver: &mut Carver<'_>, brief: &Brief<'_>, dice: &mut Dice) -> Result<usize, Error> {
    let plan = carver.plan;
    let has_gates = brief.counts.locks > 0 || !brief.specials.is_empty() || !plan.mission.is_bare();
    let zones =
        if has_gates || brief.caution.keeps_main_path() { add_gates(carver, brief, dice)? } else { Zones::default() };
    carver.add_secret_links(&zones);
    let wanted = brief.loops(plan.rooms.len());
    let loops = carver.add_loops(wanted, &zones);

    let mission = &mut carver.mission;
    let graph = mission.graph();
    let walk = mission.walk(&graph, mission.start);
    if has_gates {
        let planned = mission.choose_exit(brief, &walk);
        exit::settle(mission, plan, brief, &graph, &walk, |room| zones.are_together([room, planned]))?;
        mission.place_keys(&graph, &walk, dice);
    } else {
        mission.exit = mission.exit.filter(|_| mission.is_exit_fixed).or(Some(walk.farthest()));
    }
    let is_likely = !plan.has_few_loops && brief.recipe().corridors.loops <= LIKELY_LOOPS;
    Ok(if loops < wanted && is_likely && plan.links.len() > plan.mission.links.len() { wanted - loops } else { 0 })
}

/// Places what must be placed before there are loops, and gives the zones that loops must keep within.
fn add_gates(carver: &mut Carver<'_>, brief: &Brief<'_>, dice: &mut Dice) -> Result<Zones, Error> {
    let (plan, keeps_main_path) = (carver.plan, brief.caution.keeps_main_path());
    let spare: Vec<[RoomId; 2]> = if brief.counts.locks > 0 { carver.spare_links().collect() } else { Vec::new() };
    let mission = &mut carver.mission;
    mission.links.indices().for_each(|link| mission.hide_ways_in(link));
    let graph = mission.graph();
    if !plan.mission.links.is_empty() {
        mission.settle_locks(&graph).map_err(|trap| unplayable(mission, &trap))?;
    }
    let walk = mission.walk(&graph, mission.start);
    mission.choose_exit(brief, &walk);
    if keeps_main_path {
        exit::settle(mission, plan, brief, &graph, &walk, |_| true)?;
    }
    roles::place_late(mission, brief, &graph, &walk, dice)?;
    mission.add_locks(brief, &graph, &walk, spare.into_iter(), dice)?;
    Ok(Zones::new(mission, &graph, &walk, |room| keeps_main_path || mission.place(room) == Some(Place::MainPath)))
}

/// Gives the rooms of the `stranded` links the plain floors that were `planned` for them, and says whether any changed.
fn make_plain(plan: &mut Plan, planned: &[PlannedRoom], brief: &Brief<'_>, stranded: &[[RoomId; 2]]) -> bool {
    let mut has_changed = false;
    for &room in stranded.as_flattened() {
        let keeps_prefab =
            plan.mission.room(room).special.is_some_and(|special| !brief.role(special).prefabs.is_empty());
        if let Some(mut plain) = planned.get(room.index()).copied().filter(|_| !keeps_prefab) {
            if plain.outline == Outline::Open {
                plain.outline = Outline::Rectangle;
            }
            let old = std::mem::replace(&mut plan.rooms[room], plain);
            has_changed |= old != plain && !old.is_rectangle();
        }
    }
    has_changed
}

fn unjoined(brief: &Brief<'_>) -> Error {
    let (recipe, width) = (brief.recipe(), brief.rules.width);
    let with_prefabs = brief.specials.iter().filter(|special| special.stamp.is_some());
    let mut prefabs: Vec<String> = with_prefabs.map(|&special| brief.role(special).key("prefabs")).collect();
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

/// Only a planner from outside the crate can come to this, as a graph is checked before any seed.
fn unplayable(mission: &Mission, trap: &Trap) -> Error {
    let lock = |key: KeyId| {
        let [a, b] = mission.links[mission.keys[key].lock].map(RoomId::raw);
        format!("the lock between rooms {a} and {b}")
    };
    let fault = match trap {
        Trap::CutOff(room) if mission.is_hidden(*room) => {
            format!(
                "the hidden room {} is joined only to hidden rooms, so one of them needs a required link",
                room.raw()
            )
        }
        Trap::CutOff(room) => format!("only secret doors lead to room {}, which is not hidden", room.raw()),
        Trap::WayAround(key, _) => format!("{} can be walked around", lock(*key)),
        Trap::HiddenKey(key) => format!("the key of {} is in a hidden room", lock(*key)),
        Trap::Stuck { locks, .. } => format!("the key of {} cannot be reached", lock(locks[0])),
    };
    // The start and the offered links may differ on another try.
    Error::new(ErrorKind::NoFit, format!("in the planner's plan, {fault}"))
}
