//! The cells of a grid as a file has them.

use serde::{Deserialize, Serialize};

use super::rooms::SavedRoom;
use crate::{CellGrid, Error, Point, Rect};

const MOST_CELLS_OF_ROOM: usize = crate::recipe::limits::ROOM_CELLS;

#[derive(Serialize, Deserialize)]
pub(in crate::save) struct SavedGrid {
    columns: i32,
    rows: i32,
    cell_size: Point,
    origin: Point,
    /// Left out where it is one tile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    gap: Option<Point>,
}

const THIN: Point = Point::new(1, 1);

impl SavedGrid {
    pub fn of(grid: &CellGrid) -> Self {
        let gap = (grid.gap != THIN).then_some(grid.gap);
        Self { columns: grid.columns(), rows: grid.rows(), cell_size: grid.cell_size, origin: grid.origin, gap }
    }
}

pub(super) fn read_grid(grid: &SavedGrid, rooms: Vec<SavedRoom>, map: Rect) -> Result<CellGrid, Error> {
    let &SavedGrid { columns, rows, cell_size, origin, gap } = grid;
    let gap = gap.unwrap_or(THIN);
    let fits = |first: i32, count: i32, cell: i32, gap: i32, side: i32| {
        let end = i64::from(first) + i64::from(count) * (i64::from(cell) + i64::from(gap)) - i64::from(gap);
        first >= 0 && count > 0 && cell > 0 && (1..side).contains(&gap) && end < i64::from(side)
    };
    if !fits(origin.x, columns, cell_size.x, gap.x, map.width) || !fits(origin.y, rows, cell_size.y, gap.y, map.height)
    {
        return Err(Error::invalid("grid", "does not fit the map"));
    }
    let is_on_grid = |&cell: &Point| Rect::new(0, 0, columns, rows).contains(cell);
    for SavedRoom { id, cells, .. } in &rooms {
        if !(1..=MOST_CELLS_OF_ROOM).contains(&cells.len()) || !cells.iter().all(is_on_grid) {
            let message = format!("must be from 1 to {MOST_CELLS_OF_ROOM} cells of the grid");
            return Err(Error::invalid(format!("rooms[{id}].cells"), message));
        }
    }
    let cells = rooms.into_iter().map(|room| room.cells.into()).collect();
    Ok(CellGrid { origin, cell_size, gap, size: Point::new(columns, rows), cells })
}
