//! From a plan to a dungeon that lacks only its furnishing. These steps are the same for every layout.

mod again;
mod carver;
mod corridors;
mod depth;
mod doors;
mod exit;
mod forecast;
mod forks;
mod loops;
mod marks;
mod prefabs;
mod roles;
mod sizes;
mod spanning;
mod start;
mod themes;
mod ways;
mod winding;

use std::sync::Arc;

use self::carver::Carver;
use self::depth::DepthGuard;
pub(crate) use self::depth::check_depth;
use crate::dice::Streams;
use crate::dungeon::{KeyRecord, Name, RoomRecord, WarpRecord};
use crate::ids::{KeyId, LinkId, RoomId};
use crate::mission::{Mission, Site, Teller, Trap, Zones};
use crate::plan::{Outline, Outliner, Plan, PlannedRoom};
use crate::recipe::{Place, SMALLEST_LOOP};
use crate::tries::{CARVINGS, LIKELY_LOOPS};
use crate::{Brief, Dice, Dungeon, Error, Found, KeyKind};

/// A room with sides this long has space for a crossing before its door.
const ROOMY_SIDE: i32 = 5;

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
        let mut planned = if may_change { plan.rooms.raw.clone() } else { Vec::new() };

        start::choose(&mut plan, brief, dice);
        winding::lead_to_a_goal(&mut plan, brief, dice);
        let is_pool_late = prefabs::is_pool_late(&plan, brief.rules);
        let forecast = roles::place_early(&mut plan, brief, dice)?;
        if let Some(forecast) = &forecast {
            if brief.specials.iter().any(|special| special.size.is_some()) {
                sizes::apply(&mut plan, &forecast.graph, brief);
                planned.iter_mut().zip(&plan.rooms).for_each(|(plain, room)| *plain = *room);
            }
            prefabs::choose(&mut plan, forecast, !is_pool_late, brief, dice)?;
            plan.tree.extend(forecast.is_likely.iter().copied().filter(|_| brief.rules.has_demanding_prefabs()));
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
                    let (flaws, unsuited) = (flaws?, carver.unsuited_links());
                    if is_pool_late || !unsuited.is_empty() {
                        let dug = carver.into_dug();
                        carver = self.carve_again(&mut plan, dug, &unsuited, dice)?;
                    }
                    let flaws = flaws + usize::from(carver.has_door_at(brief.start()));
                    let (mut dungeon, mission) = self.record(carver);
                    dungeon.grid = plan.grid.take();
                    plan.mission = mission;
                    return Ok(Level { dungeon, plan, streams: self.streams, flaws });
                }
                Err(stranded) if make_plain(&mut plan, &planned, brief, &stranded) => {}
                Err(stranded) => {
                    let choose_again =
                        |forecast| prefabs::choose_again(&mut plan, (&planned, &stranded), forecast, brief, dice);
                    if !forecast.as_ref().is_some_and(choose_again) {
                        break;
                    }
                }
            }
        }
        Err(unjoined(brief))
    }

    /// Writes the carved map and its mission down as a dungeon. The stairs are at their rooms' anchors for now.
    #[inline]
    fn record(&self, mut carver: Carver<'_>) -> (Dungeon, Mission) {
        let (plan, brief, rules) = (carver.plan, self.brief, self.brief.rules);
        doors::set_kinds(&mut carver, brief, &mut self.streams.dice("doors"));
        corridors::finish(&mut carver, brief, self.streams);
        let Carver { canvas, mission, doors, passages, .. } = carver;
        let plain = |(id, room): (RoomId, &PlannedRoom)| RoomRecord {
            bounds: room.bounds,
            anchor: room.anchor,
            role: Name::NORMAL,
            prefab: room.stamp().map(|stamp| rules.prefabs[rules.stamp(stamp).prefab].name),
            name: None,
            purpose: None,
            region: None,
            theme: themes::of_room(id, room, &mission, rules),
            hidden: false,
            intensity: None,
        };
        let placement = |room: &PlannedRoom| Some(rules.stamp(room.stamp()?).placement.moved(room.bounds.corner()));
        let mut rooms: Vec<RoomRecord> = plan.rooms.iter_enumerated().map(plain).collect();
        rooms[mission.start.index()].role = Name::START;
        for (id, room) in mission.described_rooms() {
            let record = &mut rooms[id.index()];
            (record.role, record.name, record.hidden) = (mission.role(id, rules), room.name, room.is_hidden);
            record.intensity = room.intensity;
            record.region = room.region.map(|region| rules.regions[region].name);
        }
        let exit = mission.exit.unwrap_or(mission.start);
        let dungeon = Dungeon {
            glossary: Arc::clone(plan.glossary.as_ref().unwrap_or(brief.glossary)),
            seed: self.seed,
            width: plan.size.x,
            height: plan.size.y,
            tiles: canvas.into_tiles(),
            terrain: Vec::new(),
            breaches: Vec::new(),
            start: brief.start().unwrap_or(plan.rooms[mission.start].anchor),
            exit: plan.rooms[exit].anchor,
            start_room: mission.start.raw(),
            exit_room: exit.raw(),
            rooms,
            placements: if rules.prefabs.len() > 0 { plan.rooms.iter().map(placement).collect() } else { Vec::new() },
            pieces: Default::default(),
            doors,
            passages,
            warps: warps(&mission, plan, brief),
            keys: keys(&mission),
            entities: Vec::new(),
            grid: None,
            derived: Default::default(),
        };
        (dungeon, mission)
    }
}

/// Their ends are at their rooms' anchors for now.
fn warps(mission: &Mission, plan: &Plan, brief: &Brief<'_>) -> Vec<WarpRecord> {
    let warps = mission.ruled_links().filter(|(_, rule)| rule.is_warp).map(|(link, rule)| {
        let rooms = [rule.from, 1 - rule.from].map(|end| mission.links[link][end]);
        let key = rule.key().map(|key| mission.keys[key].name);
        let style = rule.style.or_else(|| brief.rules.keys.table(key?)?.style);
        WarpRecord {
            ends: rooms.map(|room| plan.rooms[room].anchor),
            rooms: rooms.map(RoomId::raw),
            way: rule.way,
            key,
            style,
        }
    });
    warps.collect()
}

/// A player carries a spent key for each of its locks, unless the recipe counts them out.
fn keys(mission: &Mission) -> Vec<KeyRecord> {
    let counted = |(id, &key): (KeyId, &KeyRecord)| {
        let locks = || mission.ruled_links().filter(|(_, rule)| rule.key() == Some(id)).count().max(1) as u32;
        let is_counted = key.kind == KeyKind::Spent && key.found == Found::Carried;
        KeyRecord { count: is_counted.then(|| key.count.unwrap_or_else(locks)), ..key }
    };
    mission.keys.iter_enumerated().map(counted).collect()
}

/// Once all rooms are joined: adds the last roles, the locks and the loops, and settles the exit and the keys.
/// Gives the number of missing loops that another try might have.
#[inline]
fn complete_mission(carver: &mut Carver<'_>, brief: &Brief<'_>, dice: &mut Dice) -> Result<usize, Error> {
    let plan = carver.plan;
    carver.depths = DepthGuard::new(plan, &carver.mission, brief.rules)?;
    let has_gates = brief.counts.locks + brief.counts.shortcuts + brief.counts.one_way > 0
        || !brief.rules.keys.tables().is_empty()
        || !brief.specials.is_empty()
        || !plan.mission.is_bare();
    let zones =
        if has_gates || brief.caution.keeps_main_path() { add_gates(carver, brief, dice)? } else { Zones::default() };
    carver.add_secret_links(&zones);
    let wanted = plan.loops(brief);
    let loops = carver.add_loops(wanted, &zones);

    let has_few_loops = plan.has_few_loops || carver.depths.is_some() || brief.rules.only_prefabs;
    let mission = &mut carver.mission;
    let graph = mission.graph();
    let walk = mission.walk(&graph, mission.start);
    if has_gates {
        let planned = mission.choose_exit(brief, &walk);
        exit::settle(mission, plan, brief, &graph, &walk, |room| zones.are_together([room, planned]))?;
        mission
            .place_keys_safely(brief.rules, &graph, &walk, dice)
            .map_err(|trap| unplayable(mission, plan, brief, &trap))?;
    } else {
        mission.exit = mission.exit.filter(|_| mission.is_exit_fixed).or(Some(walk.farthest()));
    }
    // Long loops are scarce, so another try is worth making only for as many as have rooms of their own, and two to spare.
    let likely = (plan.rooms.len() / (brief.rules.min_loop as usize + 2)).max(1);
    let wanted = if brief.rules.min_loop > SMALLEST_LOOP { wanted.min(likely) } else { wanted };
    let is_likely = !has_few_loops && brief.recipe().corridors.loops <= LIKELY_LOOPS;
    Ok(if loops < wanted && is_likely && plan.links.len() > plan.mission.links.len() { wanted - loops } else { 0 })
}

/// Places what must be placed before there are loops, and gives the zones that loops must keep within.
fn add_gates(carver: &mut Carver<'_>, brief: &Brief<'_>, dice: &mut Dice) -> Result<Zones, Error> {
    let (plan, keeps_main_path) = (carver.plan, brief.caution.keeps_main_path());
    let spare = if brief.counts.locks > 0 { carver.spare_loops() } else { Vec::new() };
    // A lock that needs another mark takes a corridor that may not be found, so some tries do without such locks.
    let may_move = !brief.caution.aligns_rooms();
    let is_typed = brief.rules.prefabs.has_typed_marks;
    let barred: Vec<LinkId> =
        carver.dug.indices().filter(|&link| is_typed && !carver.may_lock(link, may_move)).collect();
    let mission = &mut carver.mission;
    mission.links.indices().for_each(|link| mission.hide_ways_in(link));
    let graph = mission.graph();
    let walk = mission.walk(&graph, mission.start);
    mission.is_designed = plan.mission.has_gates() || !plan.mission.pickups.is_empty();
    let is_unchecked = !plan.mission.links.is_empty() && !mission.is_checked;
    if is_unchecked {
        mission.check_joined(&graph, &walk).map_err(|trap| unplayable(mission, plan, brief, &trap))?;
    }
    mission.choose_exit(brief, &walk);
    if is_unchecked && mission.is_designed {
        mission.face_locks(brief.rules, &graph, &walk);
    }
    if keeps_main_path {
        exit::settle(mission, plan, brief, &graph, &walk, |_| true)?;
    }
    roles::place_late(mission, brief, &graph, &walk, dice)?;
    let is_roomy = |room: RoomId| {
        plan.rooms[room].stamp().is_none()
            && !brief.rules.only_prefabs
            && plan.rooms[room].bounds.width.min(plan.rooms[room].bounds.height) >= ROOMY_SIDE
    };
    let may_lock = &|link: LinkId| barred.binary_search(&link).is_err();
    let site = Site { rules: brief.rules, graph: &graph, walk: &walk, spare: &spare, is_roomy: &is_roomy, may_lock };
    mission.add_locks(&brief.locks, &site, dice)?;
    let zones =
        Zones::new(mission, &graph, &walk, |room| keeps_main_path || mission.place(room) == Some(Place::MainPath));
    ways::add(carver, brief, &zones, &walk, dice)?;
    Ok(zones)
}

/// Gives the rooms of the `stranded` links the plain floors that were `planned` for them, and says whether any changed.
fn make_plain(plan: &mut Plan, planned: &[PlannedRoom], brief: &Brief<'_>, stranded: &[[RoomId; 2]]) -> bool {
    let mut has_changed = false;
    for &room in stranded.as_flattened() {
        let is_required = brief.rules.only_prefabs || !prefabs::own_list(&plan.mission, room, brief.rules).is_empty();
        let keeps_prefab = is_required && plan.rooms[room].stamp().is_some();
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
    prefabs.extend(brief.rules.start.first().map(|_| brief.rules.start_key.clone()));
    prefabs.extend(brief.rules.only_prefabs.then(|| "rooms.prefabs".into()));
    let help = match (width, prefabs.is_empty()) {
        (_, false) => "give the prefabs door marks on more sides, or make the map larger",
        (1, _) => "make the map larger, or ask for fewer rooms or fewer dead ends",
        _ => "corridors.width = 1 would leave more space, as would a larger map",
    };
    let keys = ["corridors.width", if recipe.rooms.count.is_some() { "rooms.count" } else { "rooms.size" }];
    Error::no_fit(keys, format!("no map left space for corridors {width} wide to reach every room"))
        .with_keys(brief.rules.walls.keys())
        .with_keys(prefabs)
        .with_help(help)
}

/// The start, the offered links and the generator's own locks may differ on another try.
fn unplayable(mission: &Mission, plan: &Plan, brief: &Brief<'_>, trap: &Trap) -> Error {
    let story = Teller { mission, glossary: plan.glossary.as_ref().unwrap_or(brief.glossary) }.trap(trap);
    match *trap {
        Trap::NoRoom(key) => Error::no_fit(brief.rules.keys.confining_keys(mission.keys[key].name), story)
            .with_help("let it lie in rooms of more roles, which this level has and does not hide"),
        _ => Error::no_fit(["layout"], story)
            .with_keys(brief.rules.keys.demanding_keys())
            .with_help("change the layout's own gates, or ask the generator for fewer"),
    }
}
