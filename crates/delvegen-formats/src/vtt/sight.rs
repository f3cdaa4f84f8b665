//! What blocks the view on a tabletop: walls, pillars and doors.

use std::f64::consts::FRAC_PI_2;

use delvegen::{Direction, Door, DoorKind};
use serde::Serialize;

use super::Spot;
use crate::layer::Layer;
use crate::scenery::is_pillar;
use crate::shown::Shown;

#[derive(Serialize)]
pub struct Portal {
    position: Spot,
    bounds: [Spot; 2],
    rotation: f64,
    closed: bool,
    freestanding: bool,
}

/// Pillars are among these, since Foundry's importer drops the format's list of objects unless it is asked not to.
pub fn lines(shown: &Shown<'_>) -> Vec<Vec<Spot>> {
    let secret = shown.doors.iter().filter(|door| door.kind() == DoorKind::Secret);
    let square = [(0.25, 0.25), (0.75, 0.25), (0.75, 0.75), (0.25, 0.75), (0.25, 0.25)];
    let pillars = shown.entities.iter().filter(|&&entity| shown.entity_blocks(entity) && is_pillar(entity));
    let pillars = pillars.map(|pillar| square.map(|(x, y)| Spot::beside(shown.place(pillar.position()), x, y)).into());
    walls(shown).into_iter().chain(secret.flat_map(|&door| secret_walls(shown, door))).chain(pillars).collect()
}

/// Closed lines between open tiles and walls, with a point only at each turn and the first again at the end.
fn walls(shown: &Shown<'_>) -> Vec<Vec<Spot>> {
    let (area, mut lines) = (shown.area, Vec::new());
    let open = Layer::from_fn(area.width, area.height, |at| shown.is_open(at + area.corner()).into());
    open.trace(|_, border| {
        let turns = border.iter().zip(border.iter().cycle().skip(1)).filter(|(edge, next)| edge.side != next.side);
        let mut line: Vec<_> = turns.map(|(_, next)| Spot::beside(next.start(), 0.0, 0.0)).collect();
        line.extend(line.first().copied());
        lines.push(line);
    });
    lines
}

/// A wall of its own, which the game master can turn into a door. It is flush with each room that players may see it
/// from, or they would see a niche.
fn secret_walls(shown: &Shown<'_>, door: Door<'_>) -> Vec<Vec<Spot>> {
    let known = door.passage().rooms().filter(|room| !room.is_hidden());
    let mut facings: Vec<_> = known.filter_map(|room| door.facing_from(room)).collect();
    if door.is_inner() {
        facings = vec![door.facing(), door.facing().opposite()];
    } else if facings.is_empty() {
        facings.push(door.facing());
    }
    let depth = |facing| if matches!(facing, Direction::North | Direction::West) { 1.0 } else { 0.0 };
    facings.into_iter().map(|facing| [0.0, 1.0].map(|share| across(shown, door, depth(facing), share)).into()).collect()
}

/// Importers make a window of a portal that is not closed, so an archway gets none, unless the game master must
/// keep it one-way. Players see an icon on every portal, so a secret door gets none.
pub fn portals(shown: &Shown<'_>) -> Vec<Portal> {
    let portal = |&door: &Door<'_>| {
        let along = |share| across(shown, door, 0.5, share);
        let rotation = if door.facing().is_horizontal() { FRAC_PI_2 } else { 0.0 };
        Portal { position: along(0.5), bounds: [along(0.0), along(1.0)], rotation, closed: true, freestanding: false }
    };
    let is_shut = |door: Door<'_>| match door.kind() {
        DoorKind::Open => shown.door_way(door).is_some(),
        kind => kind != DoorKind::Secret,
    };
    shown.doors.iter().filter(|&&door| is_shut(door)).map(portal).collect()
}

/// The spot that is `share` of the way from one jamb to the other, and `depth` of the way through the doorway.
fn across(shown: &Shown<'_>, door: Door<'_>, depth: f64, share: f64) -> Spot {
    let (corner, along) = (shown.place(door.bounds().corner()), share * door.tiles().len() as f64);
    if door.facing().is_horizontal() { Spot::beside(corner, depth, along) } else { Spot::beside(corner, along, depth) }
}
