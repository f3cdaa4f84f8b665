//! Exactly the rooms and links that a designer names.
//!
//! All that can be wrong with the graph is found once, when the planner is made. A seed then casts
//! the roles, dresses the rooms, draws them and places the keys.

mod casting;
mod chart;
mod draw;
mod frame;
mod gather;
mod locks;
mod look;
mod outfit;
mod planar;
mod script;
mod wardrobe;
mod web;

use self::casting::{Cast, Casting};
use self::chart::Chart;
use self::draw::{Draft, Snag, Task};
use self::frame::Frame;
use self::gather::{Both, Gather};
use self::locks::Locks;
use self::look::Form;
use self::script::Part;
pub(crate) use self::script::Script;
use self::wardrobe::Wardrobe;
use super::{Outline, Plan, PlannedRoom, Planner, map_limit};
use crate::brief::Rules;
use crate::dungeon::{Glossary, Name};
use crate::recipe::{Graph, Layout, Span};
use crate::{Brief, Dice, DoorKind, Error, Point, Recipe, Rect};

/// A map with fewer tiles than this for each room is crowded.
const AMPLE_TILES: i64 = 300;
/// A map with a shorter side, besides three corridors, has no space for two usual rooms abreast.
const NARROW: i32 = 14;
/// Drawing is dear, so a seed is given up when its tries have had about this many rooms in all.
const ROOMS_DRAWN: u32 = 800;
const TRIES: Span<u32> = Span { low: 6, high: 40 };
/// On a map of a given size, rooms shrink to the smallest allowed over this many setbacks.
const SHRINK_OVER: u32 = 5;

pub(super) struct GraphPlanner {
    chart: Chart,
    /// Each room's name, and the role that its node gives it.
    names: Vec<Name>,
    roles: Vec<Option<Name>>,
    exits: Vec<usize>,
    wardrobe: Wardrobe,
    locks: Locks,
}

impl GraphPlanner {
    pub fn new(
        recipe: &mut Recipe,
        mut graph: Graph,
        rules: &mut Rules,
        glossary: &mut Glossary,
    ) -> Result<Self, Error> {
        let (written, map) = (Chart::checked(&graph)?, map_limit(recipe, 1)?);
        let shown = written.shown().count() as u32;
        if let Some(count) = recipe.rooms.count.filter(|count| !count.contains(shown)) {
            let message = format!("the graph has {shown} rooms that are not hidden, not {count}");
            return Err(Error::no_fit(["rooms.count", "layout.links"], message).with_help("leave out rooms.count"));
        }
        chart::normalise(&mut graph, &written);
        let is_narrow = map.x.min(map.y) < NARROW + 3 * rules.width;
        let is_tight = is_narrow || crowding(map, written.web.rooms()) > 0.3;
        let size = outfit::settle_sizes(recipe, &mut graph, &written, is_tight);
        // Rooms are numbered from the saved form, so that it makes the same dungeons.
        let chart = Chart::checked(&graph)?;
        recipe.layout = Layout::Graph(graph);

        let wardrobe = Wardrobe::new(&chart, size, recipe, rules)?;
        check_space(&chart, &wardrobe, map)?;
        let locks = Locks::new(&chart, recipe, rules, glossary)?;
        rules.most_tries = (ROOMS_DRAWN / chart.names.len() as u32).clamp(TRIES.low, TRIES.high);
        let names = chart.names.iter().map(|name| glossary.name(name)).gather();
        let role = |room: usize| Some(glossary.name(chart.node(room)?.role.as_ref()?));
        let roles: Vec<Option<Name>> = (0..chart.web.rooms()).map(role).gather();
        let frame = Frame { width: Some(map.x), height: Some(map.y), start: recipe.start };
        let role = rules.roles.iter().find(|role| Some(role.name) == roles[0] && !role.stamps.is_empty());
        wardrobe.check_start(&chart, frame, role, rules.width)?;
        let mut planner = Self { chart, names, roles, exits: Vec::new(), wardrobe, locks };
        planner.exits = planner.casting(recipe, rules).exits()?;
        Ok(planner)
    }

    fn casting<'a>(&'a self, recipe: &'a Recipe, rules: &'a Rules) -> Casting<'a> {
        Casting { chart: &self.chart, given: &self.roles, wardrobe: &self.wardrobe, rules, recipe }
    }

    fn part(&self, room: usize, cast: &Cast, rules: &Rules) -> Part {
        let usual = if room == 0 { Name::START } else { Name::NORMAL };
        let role = cast.parts[room].map(|part| rules.roles[part].name).or_else(|| self.roles[room]).unwrap_or(usual);
        let name = self.names.get(room).copied();
        Part { name, role, is_hidden: name.is_none() || self.chart.is_hidden(room) }
    }

    fn explain(&self, snag: &Snag, brief: &Brief<'_>) -> Error {
        let recipe = brief.recipe();
        match *snag {
            Snag::Frame => {
                let given =
                    [recipe.width.map(|_| "width"), recipe.height.map(|_| "height"), recipe.start.map(|_| "start")];
                let given: Vec<&str> = given.into_iter().flatten().gather();
                let help = match &given[..] {
                    [] => "use smaller rooms".into(),
                    keys => format!("leave out {}, and the map will fit the rooms", keys.join(" and ")),
                };
                let around = recipe.start.map_or(String::new(), |start| format!(" with the start at {start}"));
                let message = format!("no drawing of the graph's {} rooms fits the map{around}", self.names.len());
                Error::no_fit(given.into_iter().chain(["rooms.size"]), message).with_help(help)
            }
            Snag::Marks(room) => {
                let name = self.chart.names.get(room).map_or("a hidden room".into(), |name| format!("{name:?}"));
                let key = if room < self.names.len() { self.chart.node_key(room, "prefabs") } else { "special".into() };
                Error::no_fit(
                    [key, "corridors.width".into()],
                    format!("corridors cannot reach all the doors of {name} at once"),
                )
                .with_help("move its prefab's door marks apart, and onto its outermost walls")
            }
        }
    }
}

impl Planner for GraphPlanner {
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        let (recipe, rules, chart) = (brief.recipe(), brief.rules, &self.chart);

        let exit = dice.pick(&self.exits).copied().unwrap_or(0);
        let cast = self.casting(recipe, rules).cast(exit, brief.setbacks < SHRINK_OVER, dice)?;
        let parts: Vec<Part> = (0..cast.parts.len()).map(|room| self.part(room, &cast, rules)).gather();

        let side = |rolled: Option<i32>, span: Option<Span<u32>>| {
            if brief.setbacks < 2 { rolled } else { span.map(|span| span.high as i32) }
        };
        let frame = Frame {
            width: side(brief.width(), recipe.width),
            height: side(brief.height(), recipe.height),
            start: recipe.start,
        };
        let has_size = frame.width.or(frame.height).is_some();
        let urgency = if has_size { f64::from(brief.setbacks) / f64::from(SHRINK_OVER) } else { 0.0 };
        let squeeze = (crowding(frame.inside(), parts.len()) + urgency).min(1.0);
        let looks = self.wardrobe.dress(&cast, |room| parts[room].role == Name::NORMAL, brief, frame, squeeze, dice);
        let task = Task::new(cast.web, looks, &rules.prefabs.stamps, rules.width, frame, squeeze);
        let (draft, size) = task.draw(dice).map_err(|snag| self.explain(&snag, brief))?;

        let is_prize = |room: u32| parts[room as usize].role != Name::NORMAL;
        let locks = self.locks.choose(chart, cast.exit as u32, brief, &is_prize, dice);
        let locks = locks.into_iter().map(|lock| (chart.walk.link(lock.behind), lock)).gather();
        let mut plan = plan_rooms(&task, &draft, size);
        let kind = |link: usize| if link < chart.doors.len() { chart.kind(link) } else { Some(DoorKind::Secret) };
        let passages = draft.ways.into_iter().enumerate().map(|(link, way)| (way.route, kind(link))).gather();
        plan.script = Some(Box::new(Script { parts, passages, locks, exit: cast.exit as u32 }));
        Ok(plan)
    }
}

fn plan_rooms(task: &Task<'_>, draft: &Draft, size: Point) -> Plan {
    let mut plan = Plan::new(size.x, size.y);
    for (room, &seat) in draft.seats.iter().enumerate() {
        let look = task.look(room, seat);
        let bounds = Rect::at(seat.corner, look.size);
        let mut planned = PlannedRoom::new(bounds, bounds);
        match &look.form {
            Form::Rectangle => planned.outline = Outline::Rectangle,
            Form::Mask(mask) => {
                planned.outline = Outline::Mask(plan.masks.len() as u32);
                plan.masks.extend_from_slice(mask);
            }
            &Form::Stamp(id) => planned.wear(id, &task.stamps[id as usize], seat.corner),
        }
        plan.rooms.push(planned);
    }
    plan.links = task.web.ends.iter().map(|ends| ends.both(|room| room as u32)).gather();
    plan
}

/// How short of space a map is for this many rooms, from 0 to 1.
fn crowding(map: Point, rooms: usize) -> f64 {
    (1.0 - (i64::from(map.x) * i64::from(map.y)) as f64 / (AMPLE_TILES * rooms as i64) as f64).max(0.0)
}

/// Refuses a map that the smallest rooms would not fit, with a wall between them.
fn check_space(chart: &Chart, wardrobe: &Wardrobe, map: Point) -> Result<(), Error> {
    let is_too_large =
        |size: Point| size.x.max(size.y) + 2 > map.x.max(map.y) || size.x.min(size.y) + 2 > map.x.min(map.y);
    let tiles: i64 = wardrobe.smallest().map(|size| i64::from(size.x + 1) * i64::from(size.y + 1)).sum();
    let what = match wardrobe.smallest().position(is_too_large) {
        Some(room) => format!("{:?} does", chart.names[room]),
        None if tiles > i64::from(map.x) * i64::from(map.y) => format!("the graph's {} rooms do", chart.names.len()),
        None => return Ok(()),
    };
    Err(Error::no_fit(["width", "height", "rooms.size"], format!("{what} not fit a {} x {} map", map.x, map.y))
        .with_help("leave out width and height, or use smaller rooms"))
}
