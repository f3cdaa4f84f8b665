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
}

impl SavedGrid {
    pub fn of(grid: &CellGrid) -> Self {
        Self { columns: grid.columns(), rows: grid.rows(), cell_size: grid.cell_size, origin: grid.origin }
    }
}

pub(super) fn read_grid(grid: &SavedGrid, rooms: Vec<SavedRoom>, map: Rect) -> Result<CellGrid, Error> {
    let &SavedGrid { columns, rows, cell_size, origin } = grid;
    let fits = |first: i32, count: i32, cell: i32, side: i32| {
        let end = i64::from(first) + i64::from(count) * (i64::from(cell) + 1);
        first >= 0 && count > 0 && cell > 0 && end <= i64::from(side)
    };
    if !fits(origin.x, columns, cell_size.x, map.width) || !fits(origin.y, rows, cell_size.y, map.height) {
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
    Ok(CellGrid { origin, cell_size, size: Point::new(columns, rows), cells })
}
