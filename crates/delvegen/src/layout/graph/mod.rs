//! Exactly the rooms and links that a designer names.
//!
//! All that can be wrong with the graph is found once, when the planner is made. The graph is the mission. For a seed,
//! the planner matches its roles and picks its prefabs, as it must know each room's floor, and then draws it.

mod bounds;
mod cycles;
mod draw;
mod floors;
mod named;
mod planar;
mod roles;
mod sizes;
mod variant;

use self::bounds::Bounds;
use self::draw::{Arrangement, Failure, Problem};
use self::floors::Floors;
use self::named::NamedGraph;
use self::variant::Kind;
use super::{Defaults, Resolved};
use crate::dungeon::Glossary;
use crate::ids::RoomId;
use crate::mission::Mission;
use crate::plan::{Outline, PlannedLink, PlannedRoom, Routing};
use crate::recipe::{Graph, Layout};
use crate::rules::{Area, Rules, sides};
use crate::{Brief, Dice, Error, Plan, Planner, Point, Recipe, Rect, tries};

/// A map with fewer tiles than this for each room is crowded.
const AMPLE_TILES: i64 = 300;
/// A map with a shorter side, besides three corridors, has no space for two usual rooms abreast.
const NARROW: i32 = 14;

struct GraphPlanner {
    named: NamedGraph,
    /// The graph with its names, roles, gates and keys.
    mission: Mission,
    /// The rooms that can hold the exit.
    exits: Vec<RoomId>,
    floors: Floors,
}

pub(super) fn resolve(
    recipe: &Recipe,
    given: &Graph,
    rules: &Rules,
    glossary: &mut Glossary,
) -> Result<Resolved, Error> {
    let (written, area) = (NamedGraph::checked(given)?, Area::largest_of(recipe, 1)?);
    let (shown, map) = (written.walk.order.len() as u32, area.limit());
    if let Some(count) = recipe.rooms.count.filter(|count| !count.contains(shown)) {
        let message = format!("the graph has {shown} rooms that are not hidden, not {count}");
        return Err(Error::no_fit(["rooms.count", "layout.links"], message).with_help("leave out rooms.count"));
    }
    let is_tight = map.x.min(map.y) < NARROW + 3 * rules.width || crowding(map, written.names.len()) > 0.3;
    let mut saved = named::saved_form(given, &written);
    let sizing = sizes::Sizing::settle(recipe, &mut saved, &written, is_tight);
    // Rooms are numbered from the saved form, so that it makes the same dungeons.
    let named = NamedGraph::checked(&saved)?;
    let floors = Floors::new(&named, &sizing, rules)?;
    floors.check_space(&named, map)?;
    let mission = named.mission(recipe, rules, glossary)?;
    let start_role = rules.roles.iter().find(|role| Some(role.name) == mission.room(mission.start).role);
    floors.check_start(&named, Bounds::new(area, map), start_role, rules.width)?;

    let most_tries = tries::most_drawings(named.names.len());
    let mut planner = GraphPlanner { named, mission, exits: Vec::new(), floors };
    planner.exits = planner.possible_exits(rules)?;
    let (layout, size, aspect) = (Some(Layout::Graph(saved)), sizing.saved, Some(sizing.aspect));
    let defaults = Defaults { layout, size, aspect, ..Defaults::default() };
    Ok(Resolved { planner: Box::new(planner), outliner: None, most_tries, defaults })
}

impl Planner for GraphPlanner {
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        let (rules, caution) = (brief.rules, brief.caution);
        // Where space is short, the optional special rooms go first, and a range of sizes takes its largest.
        let mut specials = brief.specials.clone();
        specials.retain(|special| !special.is_optional || caution.shrink() < 1.0);
        let exit = dice.pick(&self.exits).copied().unwrap_or_default();
        let mission = self.with_roles(rules, &specials, exit, dice)?;
        let mut area = brief.area;
        if caution.shrink() > 0.3 {
            [area.width, area.height] = sides(brief.recipe()).map(|side| side.map(|side| side.high as i32));
        }

        let urgency = if area.width.or(area.height).is_some() { caution.shrink() } else { 0.0 };
        let shrink = (crowding(area.limit(), mission.room_count()) + urgency).min(1.0);
        // Maps are seen on screens that are wider than tall.
        let side = (AMPLE_TILES * mission.room_count() as i64).isqrt() as i32;
        let bounds = Bounds::new(area, area.preferred(Point::new(5 * side / 4, side), NARROW, caution));
        let graph = mission.graph();
        let variants = self.floors.choose(&mission, &graph, brief, bounds, shrink, dice);
        let problem = Problem::new(graph, variants, &rules.prefabs, rules.width, bounds, shrink);
        let mut steps = 0;
        let (arrangement, size) = problem.draw(&mut steps, dice).map_err(|failure| self.explain(&failure, brief))?;
        // A step of drawing takes about four times as long as one elsewhere.
        Ok(Plan { mission, steps: 4 * steps, ..to_plan(&problem, arrangement, size) })
    }
}

impl GraphPlanner {
    fn explain(&self, failure: &Failure, brief: &Brief<'_>) -> Error {
        let (named, Area { width, height, start }) = (&self.named, brief.area);
        match *failure {
            Failure::Bounds => {
                let given = [width.map(|_| "width"), height.map(|_| "height"), start.map(|_| "start")];
                let given: Vec<&str> = given.into_iter().flatten().collect();
                let help = match &given[..] {
                    [] => "use smaller rooms".into(),
                    keys => format!("leave out {}, and the map will fit the rooms", keys.join(" and ")),
                };
                let around = start.map_or(String::new(), |start| format!(" with the start at {start}"));
                let message = format!("no drawing of the graph's {} rooms fits the map{around}", named.names.len());
                Error::no_fit(given.into_iter().chain(["rooms.size"]), message).with_help(help)
            }
            Failure::Marks(room) => {
                let (name, key) = match named.names.get(room) {
                    Some(name) => (format!("{name:?}"), named.node_key(room, "prefabs")),
                    None => ("a hidden room".into(), "special".into()),
                };
                let message = format!("corridors cannot reach all the doors of {name} at once");
                Error::no_fit([key, "corridors.width".into()], message)
                    .with_help("move its prefab's door marks apart, and onto its outermost walls")
            }
        }
    }
}

fn to_plan(problem: &Problem<'_>, arrangement: Arrangement, size: Point) -> Plan {
    let mut plan = Plan::new(size.x, size.y);
    for (room, &placement) in arrangement.placements.iter_enumerated() {
        let variant = problem.variant(room, placement);
        let bounds = Rect::at(placement.corner, variant.size);
        let mut planned = PlannedRoom::new(bounds, bounds);
        match &variant.kind {
            Kind::Rectangle => planned.outline = Outline::Rectangle,
            Kind::Mask(mask) => planned.outline = plan.add_mask(mask.iter().copied()),
            &Kind::Stamp(id) => planned.set_stamp(id, &problem.prefabs.stamps[id], placement.corner),
        }
        plan.push_room(planned);
    }
    plan.links = problem.graph.ends.iter().map(|&rooms| PlannedLink { rooms, routing: Routing::Drawn }).collect();
    plan.routes = arrangement.corridors.into_iter().map(|corridor| corridor.route).collect();
    plan
}

/// How short of space a map is for this many rooms, from 0 to 1.
fn crowding(map: Point, rooms: usize) -> f64 {
    (1.0 - (i64::from(map.x) * i64::from(map.y)) as f64 / (AMPLE_TILES * rooms as i64) as f64).max(0.0)
}
