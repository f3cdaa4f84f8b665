//! Exactly the rooms and links that a designer names.
//!
//! All that can be wrong with the graph is found once, when the planner is made. The graph is the mission. For a seed,
//! the planner picks one instance of it, matches its roles and picks its prefabs, as it must know each room's floor,
//! and then draws it.

mod bounds;
mod cells;
mod cycles;
mod design;
mod draw;
mod floors;
mod named;
mod planar;
mod play;
mod prefabs;
mod roles;
mod sizes;
mod snapped;
mod variant;
mod warps;

use std::sync::Arc;

use self::bounds::Bounds;
use self::cells::Cellular;
use self::design::{Design, Instance};
use self::draw::{Arrangement, Failure, Problem};
use self::floors::{Floors, Rooms, Stamps};
use self::named::NamedGraph;
use self::roles::Draft;
use self::sizes::Sizing;
use self::variant::Kind;
use super::snap::Kit;
use super::{Defaults, Resolved};
use crate::dungeon::Glossary;
use crate::ids::RoomId;
use crate::plan::{Outline, PlannedLink, PlannedRoom, Routing};
use crate::recipe::{Graph, Layout, Place};
use crate::room_graph::RoomGraph;
use crate::rooms::Walls;
use crate::rules::{Area, Rules, sides};
use crate::{Brief, Dice, Error, Plan, Planner, Point, Recipe, Rect, tries};

/// With thin walls, a map with fewer tiles than this for each room is crowded.
const AMPLE_TILES: i64 = 300;
/// A map with a shorter side, besides three corridors, has no space for two usual rooms abreast.
const NARROW: i32 = 14;

/// The graphs that this level may have.
struct GraphPlanner(Vec<Candidate>);

struct Candidate {
    weight: f64,
    design: Design,
    /// If the design never varies: its one instance, and the rooms of that which can hold the exit.
    fixed: Option<(Instance, Vec<RoomId>)>,
    most_rooms: usize,
}

pub(super) fn resolve(
    recipe: &Recipe,
    given: &Graph,
    rules: &Rules,
    glossary: &mut Glossary,
) -> Result<Resolved, Error> {
    given.check_read()?;
    let misplaced =
        |role: &&crate::rules::Role| role.beside.are_given() && matches!(role.place, Place::Farthest | Place::MainPath);
    if let Some(role) = rules.roles.iter().find(misplaced) {
        let message = format!("{:?} is added beside the graph, so it is not on the way to the exit", role.text);
        return Err(
            Error::no_fit([role.key("beside"), role.key("place")], message).with_help("use place = \"dead_end\"")
        );
    }
    let (mut graphs, area) = (graphs_of_level(recipe, given)?, Area::largest_of(recipe, rules.walls)?);
    let (map, rooms) = (area.limit(), graphs.iter().map(|(_, named)| named.names.len()).max().unwrap_or(1));
    let is_narrow = map.x.min(map.y) < NARROW + 3 * (rules.width + rules.walls.most() - 1);
    let mut sizing = Sizing::new(recipe, rules.walls, is_narrow || crowding(map, rooms, rules.walls) > 0.3);
    let mut layout = None;
    if given.alternative.is_empty() && given.node.iter().all(|node| node.repeat.is_none() && node.chance.is_none()) {
        let (_, named) = &mut graphs[0];
        let mut saved = named::saved_form(given, named);
        if given.cell_size.is_none() {
            sizing.widen(&mut saved, named);
        }
        // Rooms are numbered from the saved form, so that it makes the same dungeons.
        *named = NamedGraph::checked(&saved, None)?;
        layout = Some(Layout::Graph(saved));
    }
    let cells = given.cell_size.map(|size| Cellular::new(size, rules)).transpose()?;
    let kit = if cells.is_none() { Kit::new(recipe, rules) } else { None };
    let (stamps, mut candidates, mut warnings) =
        (Arc::new(Stamps::new(rules, cells, kit.clone())), Vec::new(), Vec::new());
    for (weight, named) in graphs {
        let floors = Floors::new(&named, &sizing, Arc::clone(&stamps), rules)?;
        let role = named.node(named::START).and_then(|node| node.role.as_ref());
        let role = rules.roles.iter().find(|table| Some(&table.text) == role);
        if let Some(cells) = floors.cells() {
            cells.check_space(named.names.len(), area)?;
        } else {
            floors.check_space(&named, map, rules.walls)?;
            floors.check_start(&named, Bounds::new(area, map), role, rules)?;
        }
        let design = Design::new(named, floors, recipe, rules, glossary)?;
        let largest = design.samples().take(1).map(|choice| design.instance(&choice, rules));
        largest
            .for_each(|instance| warnings.extend(Draft { design: &design, instance: &instance, rules }.idle_locks()));
        candidates.push(Candidate::checked(weight, design, recipe, rules, glossary)?);
    }
    let most_rooms = candidates.iter().map(|candidate| candidate.most_rooms).max().unwrap_or(1);
    let most_tries = tries::most_drawings(most_rooms);
    if given.cell_size.is_some() {
        let defaults = Defaults { layout, ..Defaults::default() };
        return Ok(Resolved { most_tries, warnings, ..Resolved::new(GraphPlanner(candidates), rules, defaults) });
    }
    let defaults = Defaults { layout, size: sizing.saved, aspect: Some(sizing.aspect), ..Defaults::default() };
    let planner = Box::new(GraphPlanner(candidates));
    Ok(Resolved { planner, outliner: None, most_tries, most_searches: None, defaults, warnings }
        .snapping(kit.as_deref(), most_rooms))
}

/// The graphs that the recipe's level may have, each with its weight. Those of other levels are checked too.
fn graphs_of_level(recipe: &Recipe, given: &Graph) -> Result<Vec<(f64, NamedGraph)>, Error> {
    if given.alternative.is_empty() {
        return Ok(vec![(1.0, NamedGraph::checked(given, None)?)]);
    }
    let mut graphs = Vec::new();
    for (index, alternative) in given.alternative.iter().enumerate() {
        let named = NamedGraph::checked(given, Some(index))?;
        graphs.extend(
            (recipe.selects(alternative.levels) && alternative.weight > 0.0).then_some((alternative.weight, named)),
        );
    }
    if graphs.is_empty() {
        return Err(Error::no_fit(["layout.alternative", "level"], format!("no graph is for level {}", recipe.level))
            .with_help("give one a weight above 0, and levels that include this one"));
    }
    Ok(graphs)
}

impl Candidate {
    /// Refuses a design if some instance of it cannot be a level.
    fn checked(
        weight: f64,
        design: Design,
        recipe: &Recipe,
        rules: &Rules,
        glossary: &Glossary,
    ) -> Result<Self, Error> {
        let (mut fixed, mut most_rooms) = (None, 0);
        for choice in design.samples() {
            let instance = design.instance(&choice, rules);
            let draft = Draft { design: &design, instance: &instance, rules };
            let exits = draft.check_rooms(recipe).and_then(|()| draft.safe_exits(glossary));
            let exits = exits.map_err(|error| design.blame(&choice, error))?;
            most_rooms = most_rooms.max(instance.rooms.len());
            fixed = (!design.varies()).then_some((instance, exits));
        }
        Ok(Self { weight, design, fixed, most_rooms })
    }
}

impl Planner for GraphPlanner {
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        // A try that fails keeps its graph, or the levels would lean toward the graphs that are easiest to draw.
        let (rules, choosing) = (brief.rules, &mut Dice::new(brief.graph_key));
        let Candidate { design, fixed, .. } =
            &self.0[choosing.weighted(self.0.iter().map(|each| each.weight)).unwrap_or(0)];
        if let Some((instance, exits)) = fixed {
            return Draft { design, instance, rules }.plan(exits, brief, dice);
        }
        let instance = design.instance(&design.roll(choosing), rules);
        let draft = Draft { design, instance: &instance, rules };
        match &draft.exits()[..] {
            exit @ [_] if design.is_fully_sampled() => draft.plan(exit, brief, dice),
            _ => draft.plan(&draft.safe_exits(brief.glossary)?, brief, dice),
        }
    }
}

impl Draft<'_> {
    /// Refuses an instance that has lost its exit, or has more or fewer rooms than `rooms.count` allows.
    fn check_rooms(&self, recipe: &Recipe) -> Result<(), Error> {
        let named = &self.design.named;
        let exit = named.graph.rooms().find(|&room| named.node(room).is_some_and(|node| node.exit));
        if let Some(exit) = exit.filter(|exit| !self.instance.rooms.contains(exit)) {
            return Err(Error::no_fit(
                [named.node_key(exit, "exit")],
                format!("no way leads to the exit, {}", named.list([exit])),
            )
            .with_help("link it to a room that every level has"));
        }
        let added = self.rules.roles.iter().filter(|role| role.beside.are_given() && role.place != Place::Hidden);
        let own = self.instance.mission.rooms().filter(|&room| !self.instance.mission.is_hidden(room)).count() as u32;
        let shown = added.fold([own; 2], |[least, most], role| [least + role.count.low, most + role.count.high]);
        let Some(count) = recipe.rooms.count else { return Ok(()) };
        shown.into_iter().find(|&shown| !count.contains(shown)).map_or(Ok(()), |shown| {
            let message = format!("the graph has {shown} rooms that are not hidden, not {count}");
            Err(Error::no_fit(["rooms.count", "layout.links"], message).with_help("leave out rooms.count"))
        })
    }

    /// `exits` are the rooms that are known to be safe as the exit.
    fn plan(&self, exits: &[RoomId], brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        let (rules, caution) = (brief.rules, brief.caution);
        // Where space is short, the optional special rooms go first, and a range of sizes takes its largest.
        let mut specials = brief.specials.clone();
        specials.retain(|special| !special.is_optional || caution.shrink() < 1.0);
        let exit = dice.pick(exits).copied().unwrap_or_default();
        let mut mission = self.with_roles(&specials, exit, dice)?;
        mission.is_checked = true;
        let mut area = brief.area;
        if caution.shrink() > 0.3 {
            [area.width, area.height] =
                sides(brief.recipe(), rules.walls).map(|side| side.map(|side| side.high as i32));
        }

        if let Some(cells) = self.design.floors.cells() {
            let graph = RoomGraph::new(mission.room_count(), warps::corridors(&mission));
            let rooms = Rooms { mission: &mission, graph: &graph, sources: &self.instance.rooms };
            let needs =
                self.design.floors.needs(rooms, &prefabs::pick(&self.design.floors, rooms, brief, 0.0, dice)?, rules);
            cells.check_pool(&graph, &needs)?;
            let plan = cells.plan(&graph, &needs, area, brief, dice);
            let mut plan = plan.ok_or_else(|| cells.no_fit(graph.room_count(), area))?;
            warps::restore(&mut plan, &mission);
            return Ok(Plan { mission, ..plan });
        }

        if let Some(kit) = self.design.floors.kit() {
            return self.snap(kit, &mission, area, brief, dice).map(|plan| Plan { mission, ..plan });
        }

        let urgency = if area.width.or(area.height).is_some() { caution.shrink() } else { 0.0 };
        let shrink = (crowding(area.limit(), mission.room_count(), rules.walls) + urgency).min(1.0);
        // Maps are seen on screens that are wider than tall.
        let side = (ample_tiles(rules.walls) * mission.room_count() as i64).isqrt() as i32;
        let bounds = Bounds::new(area, area.preferred(Point::new(5 * side / 4, side), NARROW, caution));
        let graph = warps::drawn_graph(&mission, |room| self.doors(room, mission.room(room).special).most)
            .map_err(|room| self.undrawn(&Failure::Marks(room), brief))?;
        let rooms = Rooms { mission: &mission, graph: &graph, sources: &self.instance.rooms };
        let picked = prefabs::pick(&self.design.floors, rooms, brief, shrink, dice)?;
        let variants = self.design.floors.choose(rooms, &picked, brief, bounds, shrink, dice);
        let mut problem = Problem::new(graph, variants, rules, bounds, shrink);
        problem.marks = picked.doors.iter().filter(|doors| !doors.rule.is_warp).map(|doors| doors.marks).collect();
        let mut steps = 0;
        let (arrangement, size) = problem.draw(&mut steps, dice).map_err(|failure| self.undrawn(&failure, brief))?;
        let mut plan = to_plan(&problem, arrangement, size);
        warps::restore(&mut plan, &mission);
        // A step of drawing takes about four times as long as one elsewhere.
        Ok(Plan { mission, steps: 4 * steps, ..plan })
    }

    fn undrawn(&self, failure: &Failure, brief: &Brief<'_>) -> Error {
        let (named, Area { width, height, start, walls }) = (&self.design.named, brief.area);
        match *failure {
            Failure::Bounds => {
                let given = [width.map(|_| "width"), height.map(|_| "height"), start.map(|_| "start")];
                let given: Vec<&str> = given.into_iter().flatten().collect();
                let help = match &given[..] {
                    [] => "use smaller rooms".into(),
                    keys => format!("leave out {}, and the map will fit the rooms", keys.join(" and ")),
                };
                let around = start.map_or(String::new(), |start| format!(" with the start at {start}"));
                let message =
                    format!("no drawing of the graph's {} rooms fits the map{around}", self.instance.rooms.len());
                Error::no_fit(given.into_iter().chain(["rooms.size"]).chain(walls.keys()), message).with_help(help)
            }
            Failure::Marks(room) => {
                let (name, key) = match self.instance.rooms.get(room) {
                    Some(&room) => (named.list([room]), named.node_key(room, "prefabs")),
                    None => ("an added room".into(), "special".into()),
                };
                let message = format!("corridors cannot reach all the doors of {name} at once");
                Error::no_fit([key, "corridors.width".into()], message)
                    .with_keys(walls.keys())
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
            &Kind::Stamp(id) => planned.set_stamp(id, &problem.rules.prefabs.stamps[id], placement.corner),
        }
        plan.push_room(planned);
    }
    plan.links = problem.graph.ends.iter().map(|&rooms| PlannedLink { rooms, routing: Routing::Drawn }).collect();
    plan.routes = arrangement.corridors.into_iter().map(|corridor| corridor.route).collect();
    plan
}

/// The tiles that a room needs with the walls and corridors around it.
fn ample_tiles(walls: Walls) -> i64 {
    let (side, more) = (AMPLE_TILES.isqrt(), walls.extra() * 2);
    AMPLE_TILES + side * i64::from(more.x + more.y) + i64::from(more.x * more.y)
}

/// How short of space a map is for this many rooms, from 0 to 1.
fn crowding(map: Point, rooms: usize, walls: Walls) -> f64 {
    (1.0 - (i64::from(map.x) * i64::from(map.y)) as f64 / (ample_tiles(walls) * rooms as i64) as f64).max(0.0)
}
