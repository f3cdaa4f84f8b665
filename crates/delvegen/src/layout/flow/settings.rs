//! The flow layout's defaults, and the recipes that it refuses.

use super::FlowPlanner;
use super::doors::{PrefabDoors, StampDoors};
use super::frame::Floors;
use super::growth::ROOMS_A_WAY;
use super::pattern::{Patterns, Resolver};
use super::stock::{Slot, Sorts};
use crate::dungeon::{Glossary, Name};
use crate::layout::snap::Kit;
use crate::layout::{Defaults, Resolved};
use crate::recipe::{Flow, Node, Place, Span, limits};
use crate::rooms::RoomSizes;
use crate::rules::{Area, Counts, Rules};
use crate::{Error, Found, KeyKind, Point, Recipe, Rect};

const USUAL_COUNT: u32 = 24;
const USUAL_SIZE: Span<u32> = Span::new(4, 13);
const USUAL_ASPECT: Span<f64> = Span::new(1.0, 2.2);
/// The rooms that a default count has for each lock, so that each can have a pattern of its own.
const ROOMS_A_LOCK: u32 = 6;

/// The fewest rooms that the growth needs: the start, the exit, the special rooms, and those that locks and ways add.
pub(super) fn fewest_rooms(counts: Counts) -> u32 {
    let has_plain_exit = counts.farthest == 0 && counts.ends() + counts.main_path + counts.side_locks > 0;
    let ends = counts.ends().max(counts.farthest.min(1) + counts.side_locks) + u32::from(has_plain_exit);
    // A row of rooms has two sides each for dead ends, and one more at each of its ends.
    let row = (1 + counts.main_path + counts.anywhere).max(ends.saturating_sub(2).div_ceil(2));
    let ways = counts.shortcuts + counts.one_way;
    counts.fewest_rooms().max(row + ends).max(if ways > 0 {
        (row.max(2) + ends).max(counts.locks + 2) + ROOMS_A_WAY * ways
    } else {
        0
    })
}

pub(in super::super) fn resolve(
    recipe: &Recipe,
    flow: &Flow,
    rules: &Rules,
    glossary: &mut Glossary,
) -> Result<Resolved, Error> {
    let (least, most, map) = (rules.least(), rules.most(), Area::largest_of(recipe, rules.walls)?.limit());
    let fewest = fewest_rooms(least);
    rules
        .check_count(recipe, fewest)
        .map_err(|error| error.with_help(format!("rooms.count = {} would work", ample_rooms(least))))?;
    let mut defaults = Defaults::default();
    let cell_size = flow.cell_size.map(|[x, y]| Point::new(x as i32, y as i32));
    let kit = if cell_size.is_none() { Kit::new(recipe, rules) } else { None };
    let floors = match (cell_size, kit.clone()) {
        (Some(size), _) => Floors::Cells(check_cell_size(size, rules.width)?),
        (None, Some(kit)) => Floors::Snapped(room_sizes(recipe, rules, &mut defaults)?, kit),
        (None, None) => Floors::Sized(room_sizes(recipe, rules, &mut defaults)?),
    };
    check_prefabs(rules, cell_size, map)?;

    let doors = PrefabDoors::new(rules, cell_size);
    if kit.is_some() && doors.plain.most_doors() < 3 {
        let message = "a flow's loops need rooms with three doors, and no prefab of the pool can have as many";
        return Err(Error::no_fit(["rooms.prefabs", "rooms.only_prefabs"], message)
            .with_help("add a prefab with door marks on three sides, or use layout = \"scatter\""));
    }
    let aspect = defaults.aspect;
    let sizes = |node: &Node| {
        node.size.zip(aspect).map(|(size, aspect)| sizes_with_doors(size, aspect, rules.width)).transpose()
    };
    let mut resolver = Resolver { recipe, rules, glossary, doors: &doors, sizes: &sizes };
    let (patterns, reward) = (resolver.patterns(flow)?, resolver.role(Flow::REWARD));
    let planner = FlowPlanner {
        role_doors: rules.roles.iter().map(|role| doors.of_any(&role.prefabs)).collect(),
        wanted_sorts: Sorts::of(patterns.weighted.iter().flat_map(|pattern| &pattern.slots)),
        reserved_keys: reserved_keys(rules, &patterns),
        finale_key: finale_key(rules, &patterns),
        nesting: flow.nesting,
        floors,
        walls: rules.walls,
        patterns,
        doors,
        reward,
    };

    let capacity = planner.floors.capacity(map, rules.walls, recipe.start);
    let with_ease = (capacity / 2).saturating_sub(most.hidden).max(fewest_rooms(most));
    let count = recipe.rooms.count.unwrap_or(USUAL_COUNT.max(ample_rooms(most)).min(with_ease).into());
    if count.low.max(fewest) + least.hidden > capacity {
        return Err(planner.crowded(recipe, rules, count.low.max(fewest)));
    }
    let warnings = planner.unused_patterns(recipe, flow, rules, count.high);
    let resolved = Resolved::new(planner, rules, Defaults { count: Some(count), ..defaults });
    Ok(Resolved { warnings, ..resolved.snapping(kit.as_deref(), count.high as usize) })
}

fn ample_rooms(counts: Counts) -> u32 {
    counts.ample_rooms().max(fewest_rooms(counts) + 2).max(counts.shown() + ROOMS_A_LOCK * counts.locks)
}

fn check_cell_size(size: Point, width: i32) -> Result<Point, Error> {
    let larger = Point::new(size.x.max(width + 2), size.y.max(width + 2));
    if larger == size {
        return Ok(size);
    }
    let message = format!("doors {width} wide would meet at the corners of a cell of {size}");
    Err(Error::no_fit(["layout.cell_size", "corridors.width"], message)
        .with_help(format!("layout.cell_size = {larger} would work")))
}

fn room_sizes(recipe: &Recipe, rules: &Rules, defaults: &mut Defaults) -> Result<RoomSizes, Error> {
    let aspect = recipe.rooms.aspect.unwrap_or(USUAL_ASPECT);
    let size = recipe.rooms.size.unwrap_or_else(|| {
        let shortest = rules.shaper.as_ref().map_or(rules.width + 2, |shaper| shaper.least_side()) as u32;
        let shortest = shortest.max(USUAL_SIZE.low);
        let longest =
            (libm::ceil(aspect.low * f64::from(shortest + 2)) as u32).max(shortest + USUAL_SIZE.high - USUAL_SIZE.low);
        Span::new(shortest, longest.min(*limits::ROOM_SIDE.end()))
    });
    (defaults.size, defaults.aspect) = (Some(size), Some(aspect));
    sizes_with_doors(size, aspect, rules.width)
}

/// A room may have a door on each side, and those must not meet at its corners.
fn sizes_with_doors(size: Span<u32>, aspect: Span<f64>, width: i32) -> Result<RoomSizes, Error> {
    let side = width + 2;
    if (size.high as i32) < side {
        let message =
            format!("doors {width} wide would meet at the corners of a room whose sides are at most {}", size.high);
        return Err(Error::no_fit(["rooms.size", "corridors.width"], message)
            .with_help(format!("rooms.size = [{side}, {}] would work", 3 * side)));
    }
    RoomSizes::new(size, aspect, side)
}

fn check_prefabs(rules: &Rules, cell_size: Option<Point>, map: Point) -> Result<(), Error> {
    let space = Rect::at(Point::default(), cell_size.unwrap_or(map - rules.walls.border() * 2));
    rules.check_prefabs(
        |stamp, _| space.holds(stamp.footprint.size()),
        |stamp| match cell_size {
            Some(cell) => {
                let larger = Point::new(cell.x.max(stamp.footprint.width), cell.y.max(stamp.footprint.height));
                Error::no_fit(["layout.cell_size"], "is too big for a cell, and each room of a flow has one")
                    .with_help(format!("layout.cell_size = {larger} would work"))
            }
            None => {
                Error::no_fit(["width", "height"], "is too big for the map").with_help("leave out width and height")
            }
        },
    )?;
    rules.check_prefabs(
        |stamp, role| {
            let doors = if role.is_some_and(|role| role.place == Place::MainPath) { 2 } else { 1 };
            StampDoors::of(stamp, cell_size, rules).sets.most_doors() >= doors
        },
        |_| match cell_size {
            Some(_) => {
                Error::no_fit(["layout.cell_size"], "has too few door marks that line up with the door slots of a cell")
                    .with_help("put a D in the middle of each side")
            }
            None => Error::no_fit(
                ["corridors.width"],
                "has too few sides with a door mark that a corridor can run straight out of",
            )
            .with_keys(rules.walls.keys())
            .with_help("put a D in the outermost wall of each side"),
        },
    )
}

fn named_keys(patterns: &Patterns) -> impl Iterator<Item = (Name, KeyKind)> {
    let slots = patterns.weighted.iter().flat_map(|pattern| &pattern.slots);
    slots.filter_map(|slot| if let Slot::Named { key, .. } = slot { Some((key.name, key.kind)) } else { None })
}

fn reserved_keys(rules: &Rules, patterns: &Patterns) -> Vec<Name> {
    let of_specials = rules.roles.iter().filter_map(|role| role.lock).map(|key| (key.name, key.kind));
    of_specials.chain(named_keys(patterns)).filter(|&(_, kind)| kind != KeyKind::Spent).map(|(name, _)| name).collect()
}

/// The last pattern can hold a key that opens nothing before it.
fn finale_key(rules: &Rules, patterns: &Patterns) -> Option<Name> {
    let key = rules.farthest()?.lock?;
    let is_free = key.found == Found::Here && key.kind != KeyKind::Spent && rules.keys.may_lie(key.name, Name::NORMAL);
    let opens_more = rules.roles.iter().filter(|role| role.lock == Some(key)).count() > 1
        || rules.keys.locks(|count| count.high).iter().any(|lock| lock.key == key)
        || named_keys(patterns).any(|(name, _)| name == key.name);
    (is_free && !opens_more && patterns.weighted.iter().any(|pattern| pattern.exit_slot.is_some())).then_some(key.name)
}

impl FlowPlanner {
    /// Says that `rooms` rooms did not fit, and what would hold them.
    pub(super) fn crowded(&self, recipe: &Recipe, rules: &Rules, rooms: u32) -> Error {
        let sides = [("width", recipe.width), ("height", recipe.height)];
        let given = sides.map(|(_, side)| side.map(|side| side.high as i32));
        let counts = rules.most();
        let ample = self.ample_map(given, rooms + counts.hidden, counts.ends() + counts.hidden, recipe.start);
        let change = |side: usize| given[side].and(ample[side]).map(|tiles| format!("{} = {tiles}", sides[side].0));
        let changes: Vec<String> = (0..2).filter_map(change).collect();
        let help = match ample_rooms(counts) {
            _ if !changes.is_empty() => format!("{} would work", changes.join(" and ")),
            ample if rooms < ample => format!("rooms.count = {ample} would work"),
            _ => "ask for fewer rooms, or smaller ones".into(),
        };
        let size = if matches!(self.floors, Floors::Cells(_)) { "layout.cell_size" } else { "rooms.size" };
        Error::no_fit(["rooms.count"], format!("{rooms} rooms, with their dead ends and loops, do not fit the map"))
            .with_keys(sides.into_iter().filter_map(|(key, side)| side.map(|_| key)).chain([size]))
            .with_keys(self.walls.keys())
            .with_keys(rules.demanding_keys())
            .with_help(help)
    }
}
