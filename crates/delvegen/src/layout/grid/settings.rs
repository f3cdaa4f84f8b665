//! The grid layout's defaults, and the recipes that it refuses.

use super::cell_size::cell_size;
use super::{GridPlanner, Shape, SlotSets};
use crate::dungeon::CellGrid;
use crate::layout::{Defaults, Resolved};
use crate::plan::{Cells, DoorSide};
use crate::recipe::{Corridors, Grid, Layout, Place, Span, limits};
use crate::rooms::Stamp;
use crate::rules::{Area, Counts, Role, Rules};
use crate::{Direction, Error, Point, Recipe, Rect};

/// The fewest one-cell rooms that have this many ends. The best floor is a line with a room on
/// each side of every other cell.
fn fewest_rooms(counts: Counts) -> u32 {
    let line = (2 * counts.ends().saturating_sub(2).div_ceil(2)).saturating_sub(1).max(1);
    counts.fewest_rooms().max(counts.ends() + line)
}

/// No more rooms than this fit the cells under the neighbour rule: a tree of n cells has 2n + 2
/// outer sides, and each must face an empty cell or the rim.
fn most_rooms(cells: Point) -> u32 {
    ((2 * cells.x * cells.y + cells.x + cells.y - 1) / 3) as u32
}

/// Refuses cells that are too small for corridors of this width.
pub(in super::super) fn check_cell_size(cell_size: Point, width: i32) -> Result<(), Error> {
    let side = width + 2;
    if cell_size.x.min(cell_size.y) < side {
        let message = format!("doors {} wide would meet at the corners of a cell of {cell_size}", width);
        let larger = Point::new(cell_size.x.max(side), cell_size.y.max(side));
        return Err(Error::no_fit(["layout.cell_size", "corridors.width"], message)
            .with_help(format!("layout.cell_size = {larger} would work")));
    }
    Ok(())
}

pub(in super::super) fn resolve(recipe: &Recipe, settings: &Grid, rules: &Rules) -> Result<Resolved, Error> {
    let cell_size = cell_size(settings, rules);
    check_cell_size(cell_size, rules.width)?;
    rules.check_count(recipe, fewest_rooms(rules.least()))?;
    let shape_of = |prefab| {
        let fits = |&shape: &Shape| rules.prefabs.any(prefab, |stamp| door_count(stamp, shape, cell_size, rules) > 0);
        Shape::BOXES.into_iter().find(fits).unwrap_or(Shape::ONE)
    };
    let pool_slots = rules.only_prefabs.then(|| SlotSets::new(&rules.pool, true, cell_size, rules));
    let is_filled = |&(shape, _): &(Shape, f64)| pool_slots.as_ref().is_none_or(|sets| sets.has(shape));
    let planner = GridPlanner {
        start_slots: (!rules.start.is_empty()).then(|| SlotSets::new(&rules.start, false, cell_size, rules)),
        large_shapes: Shape::LARGE.into_iter().filter(is_filled).collect(),
        pool_slots,
        settings: settings.clone(),
        cell_size,
        walls: rules.walls,
        shapes: rules.prefabs.ids().map(shape_of).collect(),
        closes_loops: recipe.corridors.loops != Corridors::default().loops || recipe.corridors.min_loop.is_some(),
    };
    let map = Area::largest_of(recipe, rules.walls)?.limit();
    let capacity = planner.lattice(map, recipe.start, 1 << 28, 0).map_or(0, |lattice| most_rooms(lattice.grid.size));
    let count = recipe.rooms.count.map_or_else(|| usual_count(settings, recipe.level, rules, capacity), Ok)?;
    if count.low > capacity {
        return Err(planner.crowded(recipe, rules, count.low));
    }
    check_prefabs(rules, cell_size)?;
    planner.check_sizes(rules)?;
    let layout = Some(Layout::Grid(Grid { cell_size: [cell_size.x as u32, cell_size.y as u32], ..settings.clone() }));
    Ok(Resolved::new(planner, rules, Defaults { layout, count: Some(count), ..Defaults::default() }))
}

/// The formula's count for a level, unless its special rooms need more or its cells hold fewer.
fn usual_count(settings: &Grid, level: u32, rules: &Rules, capacity: u32) -> Result<Span<u32>, Error> {
    let (counts, most) = (rules.most(), settings.max_rooms.unwrap_or(*limits::ROOM_COUNT.end()));
    let fewest = fewest_rooms(rules.least());
    if most < fewest {
        let message = format!("the special rooms and locks need at least {fewest} rooms, not {most}");
        return Err(Error::no_fit(["layout.max_rooms"], message)
            .with_keys(rules.demanding_keys())
            .with_help(format!("layout.max_rooms = {} would work", rules.least().ample_rooms().max(fewest))));
    }
    // A product such as 0.7 * 10 may come out just short of the whole number.
    let added = (settings.rooms_per_level * f64::from(level) + 1e-6) as u32;
    // Growth by chance fills about half of what the best floor could.
    let by_level = (settings.base_rooms + added).min(capacity.div_ceil(2));
    let ample = counts.ample_rooms().max(fewest_rooms(counts));
    // Only a small floor comes to the shape that has the most ends by chance.
    let is_easy = fewest_rooms(counts) <= by_level && ample <= by_level + 3;
    let low = if is_easy { by_level } else { by_level.max(ample) };
    Ok(Span::new(low.min(most), (low + u32::from(low < capacity)).min(most)))
}

/// How many of the door slots of a room of this shape the stamp can serve, each taken alone.
fn door_count(stamp: &Stamp, shape: Shape, cell_size: Point, rules: &Rules) -> usize {
    let (width, gap) = (rules.width, rules.walls.gap);
    let grid = CellGrid { origin: Point::default(), cell_size, gap, size: Point::new(2, 2), cells: Vec::new() };
    let cells = shape.cells(Point::default());
    let sides = cells.iter().flat_map(|&cell| Direction::ALL.map(|side| (cell, side)));
    let slots = sides.filter(|&(cell, side)| !cells.contains(&(cell + side.step())));
    let space = Cells { grid: &grid, cells: &cells }.space();
    slots
        .filter(|&(cell, side)| space.origin_for(stamp, &[DoorSide::On(grid.lane(cell, side, width))], width).is_some())
        .count()
}

fn check_prefabs(rules: &Rules, cell_size: Point) -> Result<(), Error> {
    rules.check_prefabs(
        |stamp, role| {
            let doors = if role.is_some_and(|role| role.place == Place::MainPath) { 2 } else { 1 };
            Shape::BOXES.into_iter().any(|shape| door_count(stamp, shape, cell_size, rules) >= doors)
        },
        |stamp| {
            let size = stamp.footprint.size();
            if !Rect::at(Point::default(), cell_size * 2 + rules.walls.gap).holds(size) {
                // It may be drawn for one cell or for two, either way.
                let sides = |side: i32, cell: i32| [side, side / 2].map(|side| side.max(cell));
                let mut sizes = sides(size.x, cell_size.x)
                    .into_iter()
                    .flat_map(|x| sides(size.y, cell_size.y).map(|y| Point::new(x, y)));
                let suits =
                    |&cell: &Point| Shape::BOXES.into_iter().any(|shape| door_count(stamp, shape, cell, rules) > 1);
                let larger = sizes.clone().find(suits).or(sizes.next()).unwrap_or(size);
                return Error::no_fit(["layout.cell_size"], "is too big for a room of 2 x 2 cells")
                    .with_help(format!("layout.cell_size = {larger} would work"));
            }
            let middle = cell_size.x / 2 + 1;
            Error::no_fit(["layout.cell_size"], "has too few door marks that line up with the door slots of its cells")
                .with_help(format!(
                    "put a D in the middle of a cell's side: over or under column {middle} of a cell's {} columns of \
                     floor, or beside row {} of its {} rows",
                    cell_size.x,
                    cell_size.y / 2 + 1,
                    cell_size.y
                ))
        },
    )
}

/// Says that no empty cell had the `neighbours` of a hidden room, if it asks for several.
pub(super) fn no_spot(role: &Role, rooms: u32) -> Option<Error> {
    let wanted = role.neighbours.filter(|wanted| wanted.low > 1)?;
    let message = format!(
        "few floors of {rooms} rooms have an empty cell that touches {wanted} of them for each {:?} room",
        role.text
    );
    Some(
        Error::no_fit([role.key("neighbours"), "rooms.count".into()], message)
            .with_help(format!("neighbours = [1, {}] would work, and takes as many as it can", wanted.high)),
    )
}

impl GridPlanner {
    /// Refuses a special room's size that is more than any room on these cells has.
    fn check_sizes(&self, rules: &Rules) -> Result<(), Error> {
        let sides = rules.roles.iter().filter_map(|role| Some((role, role.sizes.as_ref()?.smallest.y)));
        let Some((role, side)) = sides.into_iter().find(|&(_, side)| self.shape_of_side(side).is_none()) else {
            return Ok(());
        };
        let most = self.cell_size * 2 + self.walls.gap;
        Err(Error::no_fit(
            [role.key("size"), "layout.cell_size".into()],
            format!("no room of 2 x 2 cells has sides of {side}"),
        )
        .with_help(format!("size = {} would work, as would larger cells", most.x.min(most.y))))
    }

    /// Says that `rooms` rooms did not fit, and what would hold them.
    pub(super) fn crowded(&self, recipe: &Recipe, rules: &Rules, rooms: u32) -> Error {
        let side = (5 * (rooms + rules.most().hidden) / 2).isqrt() as i32 + 2;
        let ample = (self.cell_size + self.walls.gap) * (side + 1) + self.walls.border() * 2 - self.walls.gap;
        let mut limits = Vec::new();
        limits.extend(self.settings.cells.map(|_| ("layout.cells", format!("[{side}, {side}]"))));
        limits.extend(recipe.width.map(|_| ("width", ample.x.to_string())));
        limits.extend(recipe.height.map(|_| ("height", ample.y.to_string())));
        let changes: Vec<String> = limits.iter().map(|(key, value)| format!("{key} = {value}")).collect();
        let help = match rules.most().ample_rooms() + 2 {
            ample if rooms < ample && changes.is_empty() => format!("rooms.count = {ample} would work"),
            _ if changes.is_empty() => "ask for fewer rooms, or a smaller layout.cell_size".into(),
            _ => format!("{} would work", changes.join(" and ")),
        };
        let message = format!(
            "{rooms} rooms and their ends do not fit the grid, where a room may touch only the one it grows from"
        );
        Error::no_fit(recipe.rooms.count.map(|_| "rooms.count"), message)
            .with_keys(limits.into_iter().map(|(key, _)| key))
            .with_keys(self.walls.keys().filter(|_| recipe.width.or(recipe.height).is_some()))
            .with_keys(rules.demanding_keys())
            .with_help(help)
    }
}
