//! Makes a stamp of a checked drawing for each way that it may lie.

use std::sync::Arc;

use super::check::Findings;
use super::drawing::{Cell, Drawing};
use super::grid::{Grid, box_of};
use super::interior::Contents;
use super::legend::Filling;
use crate::ids::PrefabId;
use crate::recipe::Prefab;
use crate::rooms::{Mark, Stamp};
use crate::{Placement, Point};

/// The way it was drawn comes first.
pub(super) fn stamps(id: PrefabId, prefab: &Prefab, drawing: Drawing, found: &Findings) -> Vec<Stamp> {
    let contents = Arc::new(Contents::new(drawing, found.free[0]));
    let drawing = contents.drawing();
    let inside = Vec::from_iter(drawing.cells.find(Cell::is_inside));
    let floor_box = box_of(inside.iter().copied());
    let footprint = drawing.extent().grown(-1).union(floor_box);
    let walls = drawing.cells.find(|cell| cell != Cell::Outside && !cell.is_inside());
    let deep_walls = Vec::from_iter(walls.filter(|&at| !drawing.touches_inside(at)));

    let stamp = |placement: Placement| {
        let laid = placement.area(floor_box, drawing.size);
        let (placement, size) = (placement.moved(laid.corner() * -1), laid.size());
        let place = |at: Point| placement.tile(at, drawing.size);
        let mut floor = vec![0; (size.x * size.y) as usize];
        inside.iter().map(|&at| place(at)).for_each(|at| floor[(at.y * size.x + at.x) as usize] = 1);

        // In half tiles, so that an even side has no favoured half.
        let off_centre = |at: Point| (2 * at.x + 1 - size.x).pow(2) + (2 * at.y + 1 - size.y).pow(2);
        let rank = |at: Point| if drawing.is_stairs(at) { -1 } else { off_centre(place(at)) };
        let mut free = Vec::from_iter(found.free.iter().map(|&at| (rank(at), place(at))));
        free.sort_unstable_by_key(|&(rank, at)| (rank, at.y, at.x));

        let mut marks = Vec::from_iter(found.marks.iter().map(|mark| {
            let at = placement.area(mark.tiles(), drawing.size).corner();
            Mark { at, facing: placement.direction(mark.facing), ..*mark }
        }));
        marks.sort_unstable_by_key(|mark| (mark.at.y, mark.at.x));
        Stamp {
            prefab: id,
            placement,
            size,
            floor,
            footprint: placement.area(footprint, drawing.size),
            deep_walls: deep_walls.iter().map(|&at| place(at)).collect(),
            marks,
            has_stairs: free[0].0 < 0,
            free: free.into_iter().map(|(_, at)| at).collect(),
            contents: Arc::clone(&contents),
        }
    };
    orientations(prefab, drawing).into_iter().map(stamp).collect()
}

/// Those that look alike count once, unless art or the way that an entity faces may tell them apart.
fn orientations(prefab: &Prefab, drawing: &Drawing) -> Vec<Placement> {
    let sides = [false, true].into_iter().filter(|&mirrored| prefab.mirror || !mirrored);
    let turns = if prefab.rotate { 0..4 } else { 0..1 };
    let mut all = Vec::from_iter(
        sides.flat_map(|mirrored| turns.clone().map(move |turns| Placement { x: 0, y: 0, turns, mirrored })),
    );
    if all.len() > 1 && prefab.art.is_empty() && !drawing.fillings.iter().any(Filling::has_direction) {
        let mut known = Vec::new();
        all.retain(|placement| {
            let mut laid = Grid::new(placement.area(drawing.bounds(), drawing.size));
            drawing.bounds().points().for_each(|at| laid.set(placement.tile(at, drawing.size), drawing.cell(at)));
            let is_new = !known.contains(&laid);
            known.push(laid);
            is_new
        });
    }
    all
}
