//! Asks the role matcher for the special rooms that a plan has left open.
//!
//! A prefab needs its space and a dead end its single door, so those are placed before anything is carved. That takes
//! a forecast: the spanning tree as it would be if every link could be dug, which is nearly always so.

use index_vec::IndexVec;

use super::forecast::{Forecast, graph_of, likely_links};
use super::sizes;
use crate::ids::{LinkId, PrefabId, RoomId};
use crate::mission::{Matcher, Misfit, Mission};
use crate::plan::{DoorSide, Plan};
use crate::recipe::Place;
use crate::room_graph::{RoomGraph, Walk};
use crate::rules::{Role, Special};
use crate::{Brief, Dice, Error, ErrorKind};

/// Places the ends, and the other special rooms that need space. Gives the forecast if any prefab or size is to be chosen.
#[inline]
pub(super) fn place_early(plan: &mut Plan, brief: &Brief<'_>, dice: &mut Dice) -> Result<Option<Forecast>, Error> {
    let rules = brief.rules;
    if plan.awaits_pool && rules.prefabs.len() > 0 {
        return Ok(Some(Forecast::certain(plan)));
    }
    if plan.mission.has_all_specials || (rules.roles.is_empty() && rules.pool.is_empty() && rules.start.is_empty()) {
        return Ok(None);
    }
    let mut mission = std::mem::take(&mut plan.mission);
    let forecast = match_early(plan, &mut mission, brief, dice);
    plan.mission = mission;
    forecast
}

fn match_early(
    plan: &Plan,
    mission: &mut Mission,
    brief: &Brief<'_>,
    dice: &mut Dice,
) -> Result<Option<Forecast>, Error> {
    let graph = graph_of(plan);
    let is_secret: IndexVec<LinkId, bool> = plan.links.indices().map(|link| mission.is_secret(link)).collect();
    let placed = mission.described_rooms().filter(|(_, room)| room.special.is_some()).count() as u32;
    if placed < brief.counts.ends() + brief.counts.hidden
        || mission.described_rooms().any(|(_, room)| room.role.is_some())
    {
        // Loops give way to the depths of prefabs, so those are measured on the tree.
        let is_tree = brief.caution.keeps_main_path() || brief.rules.prefabs.has_depths;
        let loops = if is_tree { 0 } else { plan.loops(brief) };
        let is_likely = likely_links(plan, mission, brief.rules, loops);
        let is_open = |link: LinkId| is_likely[link] && !is_secret[link];
        let ranking = |room, special, depth| rank((plan, &graph), brief, room, special, depth, &[]);
        let walk = mission.walk_where(&graph, mission.start, is_open);
        let mut matcher = Matcher::new(brief.rules, &brief.specials, mission, &graph, walk, &ranking);
        matcher.count_given_roles(is_open).map_err(|misfit| misplaced(brief, &misfit))?;
        if let (Err(_), Some(role)) = (matcher.place_exit(is_open), brief.rules.farthest()) {
            return Err(no_place(brief, role));
        }
        matcher.place_ends(is_open, |_| true, dice);
        check_placed(&matcher, brief, Special::is_end)?;
    }
    if brief.rules.prefabs.len() == 0 && !brief.specials.iter().any(|special| special.needs_space()) {
        return Ok(None);
    }

    // Now that the ends are known, the tree goes around them.
    let forecast = Forecast { is_likely: likely_links(plan, mission, brief.rules, 0), graph };
    if brief.specials.iter().any(|special| !special.is_end() && special.needs_space()) {
        let is_open = |link: LinkId| forecast.is_likely[link] && !is_secret[link];
        let ranking = |room, special, depth| {
            rank((plan, &forecast.graph), brief, room, special, depth, &forecast.doors(plan, room))
        };
        let walk = mission.walk_where(&forecast.graph, mission.start, is_open);
        mission.choose_exit(brief, &walk);
        let mut matcher = Matcher::new(brief.rules, &brief.specials, mission, &forecast.graph, walk, &ranking);
        matcher.place_others(is_open, Special::needs_space, dice);
        check_placed(&matcher, brief, Special::needs_space)?;
    }
    Ok(Some(forecast))
}

/// 0 if the room can have the prefab or size that was drawn for `special`, and 1 if it can have only another of its role's.
fn rank(
    (plan, graph): (&Plan, &RoomGraph),
    brief: &Brief<'_>,
    room: RoomId,
    special: Special,
    depth: Option<u32>,
    doors: &[DoorSide],
) -> Option<u32> {
    let (rules, list) = (brief.rules, &brief.role(special).prefabs);
    if list.is_empty() {
        return sizes::rank(plan, graph, room, special, brief);
    }
    let (space, width) = (plan.space(room), rules.of(plan.region_of(room)).width);
    let fits = |prefab: PrefabId| {
        rules.prefabs[prefab].suits(depth)
            && rules.prefabs.any(prefab, |stamp| space.origin_for(stamp, doors, width).is_some())
    };
    if brief.prefab_for(special).is_some_and(fits) { Some(0) } else { list.iter().copied().any(fits).then_some(1) }
}

/// Places the special rooms that are left, which have no prefab, on the tree that was really dug.
pub(super) fn place_late(
    mission: &mut Mission,
    brief: &Brief<'_>,
    graph: &RoomGraph,
    walk: &Walk,
    dice: &mut Dice,
) -> Result<(), Error> {
    if mission.has_all_specials || brief.counts.main_path + brief.counts.anywhere == 0 {
        return Ok(());
    }
    let is_secret: IndexVec<LinkId, bool> = mission.links.indices().map(|link| mission.is_secret(link)).collect();
    let mut matcher = Matcher::new(brief.rules, &brief.specials, mission, graph, walk.clone(), &|_, _, _| Some(0));
    matcher.place_others(|link| !is_secret[link], |_| true, dice);
    check_placed(&matcher, brief, |_| true)
}

fn check_placed(matcher: &Matcher<'_>, brief: &Brief<'_>, wanted: impl Fn(Special) -> bool) -> Result<(), Error> {
    let left = matcher.unplaced.iter().copied().find(|&special| wanted(special));
    left.map_or(Ok(()), |special| Err(no_place(brief, brief.role(special))))
}

pub(super) fn no_place(brief: &Brief<'_>, role: &Role) -> Error {
    let what = match role.place {
        Place::MainPath => "room on the main path",
        Place::Farthest => "deepest dead end",
        Place::Anywhere => "room",
        Place::DeadEnd | Place::Hidden => "dead end",
    };
    let size = match role.sizes {
        Some(_) => ", large enough for its size,",
        None if role.prefabs.is_empty() => ",",
        None => ", large enough for one of its prefabs,",
    };
    let message = format!("the {:?} room needs a {what}{size} and no map that was tried had one free", role.text);
    let ample = 2 * brief.counts.ample_rooms();
    let help = match brief.shown {
        Some(rooms) if rooms < ample => format!("rooms.count = {ample} would leave it more choice"),
        _ if role.sizes.is_some() => "lower its size, or make the map larger".into(),
        _ => "make the map larger, or ask for fewer special rooms or locks".into(),
    };
    let rooms = if brief.shown.is_some() { &["rooms.count"][..] } else { &["width", "height"] };
    Error::no_fit([role.key("count")], message)
        .with_keys(role.prefabs.first().map(|_| role.key("prefabs")))
        .with_keys(role.sizes.as_ref().map(|_| role.key("size")))
        .with_keys(role.regions.are_given().then(|| role.key("regions")))
        .with_keys(rooms.iter().copied())
        .with_keys(brief.rules.keys.demanding_keys())
        .with_help(help)
}

fn misplaced(brief: &Brief<'_>, misfit: &Misfit) -> Error {
    let (room, role) = (misfit.room.raw(), &brief.rules.roles[misfit.role]);
    let reason = misfit.reason.unwrap_or("is one more than its count allows");
    Error::new(ErrorKind::NoFit, format!("the planner gives room {room} the role {:?}, but it {reason}", role.text))
        .with_keys([role.key(if misfit.reason.is_some() { "place" } else { "count" })])
}
