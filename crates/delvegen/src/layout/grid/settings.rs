//! The grid layout's defaults, and the recipes that it refuses.

use super::growth::block;
use super::{Cells, GridPlanner};
use crate::brief::{Census, Rules};
use crate::dungeon::CellGrid;
use crate::layout::map_limit;
use crate::recipe::{Grid, Span};
use crate::rooms::Stamp;
use crate::{Direction, Error, Point, Recipe};

/// The fewest one-cell rooms that have this many ends. The best floor is a line with a room on
/// each side of every other cell.
fn fewest_rooms(census: Census) -> u32 {
    let line = (2 * census.ends().saturating_sub(2).div_ceil(2)).saturating_sub(1).max(1);
    census.fewest_rooms().max(census.ends() + line)
}

/// No more rooms than this fit the cells under the neighbour rule: a tree of n cells has 2n + 2
/// outer sides, and each must face an empty cell or the rim.
fn most_rooms(cells: Point) -> u32 {
    ((2 * cells.x * cells.y + cells.x + cells.y - 1) / 3) as u32
}

impl GridPlanner {
    pub fn new(recipe: &mut Recipe, settings: Grid, rules: &Rules) -> Result<Self, Error> {
        let cell_size = Point::new(settings.cell_size[0] as i32, settings.cell_size[1] as i32);
        let planner = Self { settings, cell_size };
        let side = rules.width + 2;
        if cell_size.x.min(cell_size.y) < side {
            let message = format!("doors {} wide would meet at the corners of a cell of {cell_size}", rules.width);
            let larger = Point::new(cell_size.x.max(side), cell_size.y.max(side));
            return Err(Error::no_fit(["layout.cell_size", "corridors.width"], message)
                .with_help(format!("layout.cell_size = {larger} would work")));
        }
        rules.check_count(recipe, fewest_rooms(rules.least()))?;
        let map = map_limit(recipe, 1)?;
        let lattice = planner.lattice(map, recipe.start, 1 << 28, 0);
        let capacity = lattice.map_or(0, |lattice| most_rooms(lattice.grid.size));
        let by_level = 5 + 26 * recipe.level / 10;
        let usual = by_level.max(fewest_rooms(rules.most()).max(rules.most().ample_rooms()));
        let count = recipe.rooms.count.unwrap_or(Span::new(usual, usual + 1));
        if count.low > capacity {
            return Err(planner.crowded(recipe, rules, count.low));
        }
        recipe.rooms.count = Some(count);
        rules.check_prefabs(
            |stamp, _| planner.can_seat(stamp, rules.width),
            |size, _| {
                let (wide, tall) = (size.x.max(cell_size.x), size.y.max(cell_size.y));
                if size.x > 2 * cell_size.x + 1 || size.y > 2 * cell_size.y + 1 {
                    return Error::no_fit(["layout.cell_size"], "is too big for a room of 2 x 2 cells")
                        .with_help(format!("layout.cell_size = [{wide}, {tall}] would work"));
                }
                Error::no_fit(["layout.cell_size"], "has no door mark that can line up with a door slot")
                    .with_help("put a D in the middle of a cell's side")
            },
        )?;
        Ok(planner)
    }

    /// Whether some room and some door slot suit the stamp.
    fn can_seat(&self, stamp: &Stamp, width: i32) -> bool {
        let grid =
            CellGrid { origin: Point::default(), cell_size: self.cell_size, size: Point::new(2, 2), cells: Vec::new() };
        [0b0001, 0b0011, 0b0101, 0b1111].into_iter().any(|shape| {
            let cells = block(Point::default(), shape);
            let mut slots = cells.iter().flat_map(|&cell| Direction::ALL.map(|side| grid.lane(cell, side, width)));
            slots.any(|slot| Cells { grid: &grid, cells: &cells }.seat(stamp, &[slot], width).is_some())
        })
    }

    /// Says that `rooms` rooms did not fit, and what would hold them.
    pub(super) fn crowded(&self, recipe: &Recipe, rules: &Rules, rooms: u32) -> Error {
        let side = (5 * (rooms + rules.most().hidden) / 2).isqrt() as i32 + 2;
        let mut limits = Vec::new();
        limits.extend(self.settings.cells.map(|_| ("layout.cells", format!("[{side}, {side}]"))));
        limits.extend(recipe.width.map(|_| ("width", ((side + 1) * (self.cell_size.x + 1) + 1).to_string())));
        limits.extend(recipe.height.map(|_| ("height", ((side + 1) * (self.cell_size.y + 1) + 1).to_string())));
        let count_key = if recipe.rooms.count.is_some() { "rooms.count" } else { "level" };
        let changes: Vec<String> = limits.iter().map(|(key, value)| format!("{key} = {value}")).collect();
        let help = match rules.most().ample_rooms() + 2 {
            ample if rooms < ample && changes.is_empty() => format!("rooms.count = {ample} would work"),
            _ if changes.is_empty() => "ask for fewer rooms, or a smaller layout.cell_size".into(),
            _ => format!("{} would work", changes.join(" and ")),
        };
        let message = format!(
            "{rooms} rooms and their ends do not fit the grid, where a room may touch only the one it grows from"
        );
        Error::no_fit([count_key], message)
            .with_keys(limits.into_iter().map(|(key, _)| key))
            .with_keys(rules.demanding_keys())
            .with_help(help)
    }
}
