//! Finds each entity its tiles. One that has none stays in the art, and is never a reason to refuse the room.

use delvegen::recipe::LegendTile;
use delvegen::recipe::limits::{NAME_CHARS, PREFAB_SIDE};
use delvegen::{Direction, Point, Rect};
use serde_json::Value;

use super::sketch::{Sketch, Square};
use super::table::{Meaning, Part};
use crate::art::cells::{FLIP_DIAGONAL, FLIP_X, FLIP_Y, FLIPS, Gid};

/// An entity where it was drawn.
pub(super) struct Entity {
    /// The tile under its middle.
    pub at: Point,
    pub footprint: Option<Rect>,
    pub facing: Option<Direction>,
    pub meaning: Meaning,
}

impl Entity {
    pub fn is_large(&self) -> bool {
        // These two only mark the tile for the stairs.
        let is_stairs = |kind: &str| ["start", "exit"].iter().any(|stairs| kind.eq_ignore_ascii_case(stairs));
        self.footprint.is_some_and(|area| area.width.max(area.height) > 1)
            && !self.meaning.entity.as_deref().is_some_and(is_stairs)
    }
}

/// The way that a picture looks after the flips of `gid` and a rotation, if it looks the `named` way without them.
pub(super) fn facing(named: Option<&Value>, gid: Gid, degrees: f64) -> Option<Direction> {
    let named = named.and_then(Value::as_str).and_then(|word| match word.trim().to_lowercase().as_str() {
        "north" | "up" => Some(Direction::North),
        "east" | "right" => Some(Direction::East),
        "south" | "down" => Some(Direction::South),
        "west" | "left" => Some(Direction::West),
        _ => None,
    });
    let turns = (degrees / 90.0).round().rem_euclid(4.0) as usize;
    let mut step = match (named, gid & FLIPS, turns) {
        (Some(way), ..) => way.step(),
        (None, 0, 0) => return None,
        // Artists mirror what looks to the right, and turn what looks at the viewer.
        (None, FLIP_X, 0) => Direction::East.step(),
        (None, ..) => Direction::South.step(),
    };
    if gid & FLIP_DIAGONAL != 0 {
        step = Point::new(step.y, step.x);
    }
    let sign = |flip: Gid| if gid & flip == 0 { 1 } else { -1 };
    step = Point::new(step.x * sign(FLIP_X), step.y * sign(FLIP_Y));
    let flipped = Direction::ALL.iter().position(|way| way.step() == step)?;
    Some(Direction::ALL[(flipped + turns) % 4])
}

/// Puts the entities on the sketch, and says what became of each that is not as it was drawn.
pub(super) fn place(sketch: &mut Sketch, mut entities: Vec<Entity>) -> Vec<String> {
    let tile = |at: Point| Rect::new(at.x, at.y, 1, 1);
    // A large one, such as a zone, gives way to what stands in it, and one that must move to those that need not.
    entities.sort_by_key(Entity::is_large);
    entities.retain(|entity| {
        let whole = entity.footprint.filter(|_| entity.is_large());
        !put(sketch, entity, whole.unwrap_or(tile(entity.at)))
    });
    let mut notes = Vec::new();
    for entity in entities {
        let (kind, at) = (entity.meaning.entity.as_deref().unwrap_or_default(), entity.at);
        let may_move = entity.meaning.blocks != Some(true);
        let is_clear = |near: &Point| may_move && sketch.squares.get(near).is_some_and(|square| !square.is_blocked);
        // What hangs on a wall is mostly on the face that looks south.
        let beside = [Direction::South, Direction::East, Direction::West, Direction::North].map(|way| at + way.step());
        let places: Vec<_> = [at].into_iter().chain(beside.into_iter().filter(is_clear)).collect();
        notes.push(match places.into_iter().find(|&place| put(sketch, &entity, tile(place))) {
            Some(place) if place == at => {
                format!("{kind:?} at {at} takes one tile, as not all that it covers is free floor")
            }
            Some(near) => format!("{kind:?} at {at} stands on the free floor beside it, at {near}"),
            None if !is_kind(kind) => format!("{kind:?} at {at} is only art, as no entity may have that kind"),
            None => format!("{kind:?} at {at} is only art, as it has no free floor"),
        });
    }
    notes
}

fn put(sketch: &mut Sketch, entity: &Entity, area: Rect) -> bool {
    let (meaning, size) = (&entity.meaning, [area.width, area.height].map(i32::unsigned_abs));
    let is = |at: Point, test: fn(&Square) -> bool| sketch.squares.get(&at).is_some_and(test);
    let fits = size.iter().all(|side| *side as usize <= PREFAB_SIDE)
        && area.points().all(|at| is(at, |square| is_ground(square) && !square.is_taken));
    if !fits || !meaning.entity.as_deref().is_some_and(is_kind) {
        return false;
    }
    // Under a collider, the entity is what blocks.
    let blocked = area.points().filter(|&at| is(at, |square| square.is_blocked)).count();
    let blocks = if blocked > 0 { Some(true) } else { meaning.blocks };
    let mut sides = area.points().flat_map(Point::neighbours).filter(|&at| !area.contains(at));
    let has_free_side = sides.any(|at| is(at, |square| is_ground(square) && !square.is_blocked));
    let is_partly_blocked = meaning.blocks != Some(true) && (1..area.points().count()).contains(&blocked);
    if is_partly_blocked || (blocks == Some(true) && !has_free_side) {
        return false;
    }
    area.points().for_each(|at| sketch.square(at).is_taken = true);
    sketch.square(area.corner()).entity = Some(Box::new(LegendTile {
        entity: meaning.entity.clone(),
        blocks,
        facing: entity.facing,
        size: Some(size).filter(|&size| size != [1, 1]),
        properties: meaning.properties.clone(),
        ..LegendTile::default()
    }));
    true
}

fn is_ground(square: &Square) -> bool {
    square.part == Some(Part::Floor) && !matches!(square.terrain, Some((_, Some(true))))
}

/// Keys are placed by the generator, and a kind is a name.
fn is_kind(kind: &str) -> bool {
    kind != "key" && !kind.trim().is_empty() && kind.chars().count() <= NAME_CHARS && !kind.contains(char::is_control)
}
