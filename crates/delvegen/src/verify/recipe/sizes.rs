//! The sizes of rooms, and the space between them.

use super::spacing::{Edges, find_overlap};
use super::{Subject, Verdict, need};
use crate::recipe::{Graph, Grid, Layout};
use crate::{Dungeon, Point, Rect, Room};

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    match &subject.recipe.layout {
        Layout::Graph(Graph { cell_size: Some(cell_size), .. }) => {
            check_cells(subject.dungeon, &Grid { cell_size: *cell_size, ..Grid::default() })?;
            check_least_sides(subject)
        }
        Layout::Bsp(_) | Layout::Maze(_) | Layout::Graph(_) => check_sides(subject),
        Layout::Scatter(_) if subject.recipe.corridors.length.is_some() => check_sides(subject),
        Layout::Scatter(scatter) => check_sides(subject).and_then(|()| check_gap(subject.dungeon, scatter.gap)),
        Layout::Accretion(accretion) => {
            // A file does not say which rooms are caverns, so any may be that is no larger than one, and not a full box.
            let longest = accretion.cavern_size.filter(|_| accretion.caverns > 0.0).unwrap_or(0) as i32;
            check_sides_unless(subject, |room| {
                let Rect { width, height, .. } = room.bounds();
                width.max(height) <= longest && room.tiles().count() < (width * height) as usize
            })
        }
        Layout::Grid(grid) => check_cells(subject.dungeon, grid),
        Layout::Flow(flow) => match flow.cell_size {
            Some(cell_size) => check_cells(subject.dungeon, &Grid { cell_size, ..Grid::default() }),
            None => check_sides(subject),
        },
        Layout::Caves(_) | Layout::Custom => Ok(()),
    }
}

fn check_sides(subject: &Subject<'_>) -> Verdict {
    check_sides_unless(subject, |_| false)
}

fn check_sides_unless(subject: &Subject<'_>, is_exempt: impl Fn(Room<'_>) -> bool) -> Verdict {
    for room in subject.dungeon.rooms().filter(|&room| room.prefab().is_none() && !is_exempt(room)) {
        let (id, at, Rect { width, height, .. }) = (room.id(), room.anchor(), room.bounds());
        let (short, long) = (width.min(height) as u32, width.max(height) as u32);
        if let Some(size) = subject.node(room).and_then(|node| node.size).or(subject.recipe.rooms.size) {
            let fits = size.contains(short) && size.contains(long);
            need!(fits, Recipe, at, "room {id} is {width} x {height}, and its sides should be {size}");
        }
        if let Some(aspect) = subject.recipe.rooms.aspect {
            let ratio = f64::from(long) / f64::from(short);
            let fits = aspect.low - 1e-6 <= ratio && ratio <= aspect.high + 1e-6;
            need!(fits, Recipe, at, "room {id} is {width} x {height}, and its aspect should be {aspect}");
        }
    }
    Ok(())
}

/// On cells, a node's `size` says only how small its room may be.
fn check_least_sides(subject: &Subject<'_>) -> Verdict {
    need!(subject.dungeon.grid().is_some(), Recipe, None, "the rooms are not on cells");
    for room in subject.dungeon.rooms().filter(|room| room.prefab().is_none()) {
        let (id, at, Rect { width, height, .. }) = (room.id(), room.anchor(), room.bounds());
        let least = subject.node(room).and_then(|node| node.size).map_or(0, |size| size.low as i32);
        need!(
            width.min(height) >= least,
            Recipe,
            at,
            "room {id} is {width} x {height}, and its sides should be {least} or more"
        );
    }
    Ok(())
}

fn check_gap(dungeon: &Dungeon, gap: u32) -> Verdict {
    let with_gap = |room: Rect| -> Edges {
        let gap = i64::from(gap);
        [room.x.into(), room.y.into(), i64::from(room.right()) + gap, i64::from(room.bottom()) + gap]
    };
    let boxes: Vec<Edges> = dungeon.rooms.iter().map(|room| with_gap(room.bounds)).collect();
    if let Some([a, b]) = find_overlap(&boxes) {
        need!(false, Recipe, dungeon.rooms[b].anchor, "rooms {a} and {b} are less than {gap} apart");
    }
    Ok(())
}

fn check_cells(dungeon: &Dungeon, wanted: &Grid) -> Verdict {
    let Some(grid) = dungeon.grid() else { return Ok(()) };
    let pair = |[x, y]: [u32; 2]| Point::new(x as i32, y as i32);
    let cell_size = pair(wanted.cell_size);
    need!(grid.cell_size == cell_size, Recipe, None, "the cell size is {}, not {cell_size}", grid.cell_size);
    if let Some(most) = wanted.cells.map(pair) {
        let fits = grid.columns() <= most.x && grid.rows() <= most.y;
        need!(fits, Recipe, None, "the grid has {} cells, more than {most}", grid.size);
    }
    for room in dungeon.rooms() {
        let cells = room.cells().iter().map(|&cell| grid.floor(cell)).reduce(Rect::union);
        let is_inside = cells.is_some_and(|cells| cells.encloses(room.bounds()));
        need!(is_inside, Recipe, room.anchor(), "room {} is not inside its cells", room.id());
    }
    Ok(())
}
