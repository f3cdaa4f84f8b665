//! The sizes of rooms, and the space between them.

use super::spacing::{Edges, find_overlap};
use super::{Subject, Verdict, need};
use crate::recipe::{Flow, Graph, Grid, Layout};
use crate::{Dungeon, Point, Recipe, Rect, Room};

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    subject.dungeon.rooms().filter(|room| room.prefab().is_none()).try_for_each(|room| check_sides(subject, room))?;
    for (region, settings) in subject.regions.iter().enumerate() {
        if let Layout::Scatter(scatter) = &settings.layout {
            check_gap(
                subject.dungeon.rooms().filter(|&room| subject.region_of(room) == Some(region)).collect(),
                scatter.gap,
            )?;
        }
    }
    match &subject.recipe.layout {
        _ if !subject.regions.is_empty() => Ok(()),
        Layout::Graph(Graph { cell_size: Some(cell_size), .. }) => {
            check_cells(subject.dungeon, &Grid { cell_size: *cell_size, ..Grid::default() })?;
            check_least_sides(subject)
        }
        Layout::Flow(Flow { cell_size: Some(cell_size), .. }) => {
            check_cells(subject.dungeon, &Grid { cell_size: *cell_size, ..Grid::default() })
        }
        Layout::Grid(grid) => check_cells(subject.dungeon, grid),
        Layout::Scatter(scatter) if subject.recipe.corridors.length.is_none() => {
            check_gap(subject.dungeon.rooms().collect(), scatter.gap)
        }
        _ => Ok(()),
    }
}

/// A room has the size of a `[[special]]` table that it may come from, or else the usual one.
fn check_sides(subject: &Subject<'_>, room: Room<'_>) -> Verdict {
    let (id, at, Rect { width, height, .. }) = (room.id(), room.anchor(), room.bounds());
    let (short, long) = (width.min(height) as u32, width.max(height) as u32);
    let (Recipe { layout, rooms, .. }, node) = (subject.settings(room), subject.node(room));
    let has_only_least = match layout {
        Layout::Graph(Graph { cell_size: Some(_), .. }) | Layout::Flow(Flow { cell_size: Some(_), .. }) => {
            return Ok(());
        }
        Layout::Caves(_) | Layout::Grid(_) | Layout::Custom => true,
        _ => false,
    };
    let mut of_tables = subject.specials(room).map(|special| special.size);
    if of_tables.clone().flatten().any(|size| short >= size.low && (has_only_least || long <= size.high)) {
        return Ok(());
    }
    if let Some(Some(size)) = of_tables.clone().next() {
        let is_usual = of_tables.any(|size| size.is_none()) || node.is_some_and(|node| node.role.is_some());
        need!(
            is_usual,
            Recipe,
            at,
            "{:?} room {id} is {width} x {height}, and its sides should be {size}",
            room.role()
        );
    }
    if has_only_least || may_be_cavern(room, layout) {
        return Ok(());
    }
    if let Some(size) = node.and_then(|node| node.size).or(rooms.size) {
        let fits = size.contains(short) && size.contains(long);
        need!(fits, Recipe, at, "room {id} is {width} x {height}, and its sides should be {size}");
    }
    if let Some(aspect) = rooms.aspect {
        let ratio = f64::from(long) / f64::from(short);
        let fits = aspect.low - 1e-6 <= ratio && ratio <= aspect.high + 1e-6;
        need!(fits, Recipe, at, "room {id} is {width} x {height}, and its aspect should be {aspect}");
    }
    Ok(())
}

/// A file does not say which rooms are caverns, so any may be that is no larger than one, and not a full box.
fn may_be_cavern(room: Room<'_>, layout: &Layout) -> bool {
    let (Layout::Accretion(accretion), Rect { width, height, .. }) = (layout, room.bounds()) else { return false };
    let longest = accretion.cavern_size.filter(|_| accretion.caverns > 0.0).unwrap_or(0) as i32;
    width.max(height) <= longest && room.tiles().count() < (width * height) as usize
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

fn check_gap(rooms: Vec<Room<'_>>, gap: u32) -> Verdict {
    let with_gap = |room: Rect| -> Edges {
        let gap = i64::from(gap);
        [room.x.into(), room.y.into(), i64::from(room.right()) + gap, i64::from(room.bottom()) + gap]
    };
    let boxes: Vec<Edges> = rooms.iter().map(|room| with_gap(room.bounds())).collect();
    if let Some([a, b]) = find_overlap(&boxes).map(|pair| pair.map(|index| rooms[index])) {
        need!(false, Recipe, b.anchor(), "rooms {} and {} are less than {gap} apart", a.id(), b.id());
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
