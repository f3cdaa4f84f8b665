//! Finds each entity a tile. One that has none stays in the art, and is never a reason to refuse the room.

use delvegen::Point;
use delvegen::recipe::LegendTile;
use delvegen::recipe::limits::NAME_CHARS;

use super::sketch::{Sketch, Square};
use super::table::{Meaning, Part};

/// An entity where it was drawn.
pub(super) struct Entity {
    pub at: Point,
    pub meaning: Meaning,
}

/// Puts the entities on the sketch, and says what became of each that is not where it was drawn.
pub(super) fn place(sketch: &mut Sketch, entities: Vec<Entity>) -> Vec<String> {
    // Those that can stay go first, so that none loses its tile to one that moves.
    let displaced: Vec<_> = entities.into_iter().filter(|entity| !put(sketch, entity, entity.at)).collect();
    let mut notes = Vec::new();
    for entity in displaced {
        let may_move = entity.meaning.blocks != Some(true);
        let is_clear = |near: &Point| may_move && sketch.squares.get(near).is_some_and(|square| !square.is_blocked);
        let beside: Vec<_> = entity.at.neighbours().into_iter().filter(is_clear).collect();
        let (kind, at) = (entity.meaning.entity.as_deref().unwrap_or_default(), entity.at);
        notes.push(match beside.into_iter().find(|&near| put(sketch, &entity, near)) {
            Some(near) => format!("{kind:?} at {at} stands on the free floor beside it, at {near}"),
            None if !is_kind(kind) => format!("{kind:?} at {at} is only art, as no entity may have that kind"),
            None => format!("{kind:?} at {at} is only art, as it has no free floor"),
        });
    }
    notes
}

fn put(sketch: &mut Sketch, entity: &Entity, at: Point) -> bool {
    let meaning = &entity.meaning;
    let Some(square) = sketch.squares.get(&at).filter(|square| is_ground(square) && !square.is_taken) else {
        return false;
    };
    // Under a collider, the entity is what blocks.
    let blocks = if square.is_blocked { Some(true) } else { meaning.blocks };
    let is_open = |near: &Point| sketch.squares.get(near).is_some_and(|near| is_ground(near) && !near.is_blocked);
    if !meaning.entity.as_deref().is_some_and(is_kind) || (blocks == Some(true) && !at.neighbours().iter().any(is_open))
    {
        return false;
    }
    let (entity, properties) = (meaning.entity.clone(), meaning.properties.clone());
    let square = sketch.square(at);
    square.entity = Some(Box::new(LegendTile { entity, blocks, properties, ..LegendTile::default() }));
    square.is_taken = true;
    true
}

fn is_ground(square: &Square) -> bool {
    square.part == Some(Part::Floor) && !matches!(square.terrain, Some((_, Some(true))))
}

/// Keys are placed by the generator, and a kind is a name.
fn is_kind(kind: &str) -> bool {
    kind != "key" && !kind.trim().is_empty() && kind.chars().count() <= NAME_CHARS && !kind.contains(char::is_control)
}
