//! Whether a piece of furniture is part of a copy of its pattern.

use crate::recipe::{DecorPattern, LegendEntry, LegendTile, limits};
use crate::{DoorKind, Dungeon, Entity, Placement, Point, Rect, Tile};

/// Whether the pattern can be laid over the entity so that its walls, doors, floor and sure entities are all there.
pub(super) fn explains(dungeon: &Dungeon, pattern: &DecorPattern, entity: Entity<'_>) -> bool {
    let rows = pattern.map.lines().skip_while(|row| row.trim().is_empty()).zip(0..limits::DECOR_SIDE);
    let cells =
        rows.flat_map(|(row, y)| row.chars().zip(0..limits::DECOR_SIDE).map(move |(it, x)| (Point::new(x, y), it)));
    let cells: Vec<(Point, char)> = cells.collect();
    let mut placements = (0..8).map(|way| Placement { x: 0, y: 0, turns: way % 4, mirrored: way >= 4 });
    placements.any(|placement| {
        let is_allowed = (pattern.rotate || placement.turns == 0) && (pattern.mirror || !placement.mirrored);
        let laid = |at: Point| placement.tile(at, Point::new(1, 1));
        let is_it = |symbol| pattern.legend.get(symbol).is_some_and(|entry| is_drawn_as(entry, placement, entity));
        is_allowed
            && cells.iter().filter(|(_, symbol)| is_it(symbol)).any(|&(own, _)| {
                let shift = entity.position() - laid(own);
                let holds = |&(at, symbol): &(Point, char)| {
                    holds(dungeon, pattern, placement, symbol, laid(at) + shift, entity)
                };
                cells.iter().all(holds)
            })
    })
}

fn holds(
    dungeon: &Dungeon,
    pattern: &DecorPattern,
    placement: Placement,
    symbol: char,
    at: Point,
    of: Entity<'_>,
) -> bool {
    let is_secret = || dungeon.door_at(at).is_some_and(|door| door.kind() == DoorKind::Secret);
    let is_floor = || dungeon.room_at(at) == dungeon.room_at(of.position());
    match (symbol, pattern.legend.get(&symbol)) {
        ('#', _) => dungeon.tile_at(at) == Tile::Wall || is_secret(),
        ('D', _) => dungeon.tile_at(at) == Tile::Door && !is_secret(),
        ('.' | '_', _) => is_floor(),
        (_, None) | (_, Some(LegendEntry::Detailed(LegendTile { chance: Some(_), .. }))) => true,
        (_, Some(LegendEntry::Detailed(tile))) if tile.entity.is_none() => is_floor(),
        (_, Some(entry)) => is_floor() && dungeon.entity_at(at).is_some_and(|it| is_drawn_as(entry, placement, it)),
    }
}

/// Whether an entry of the legend, turned so, may give this entity.
fn is_drawn_as(entry: &LegendEntry, placement: Placement, entity: Entity<'_>) -> bool {
    let is_like = |kind: Option<&String>, blocks: Option<bool>, facing: Option<_>, size: Option<[u32; 2]>| {
        let [width, height] = size.unwrap_or([1, 1]).map(|side| side as i32);
        kind.is_some_and(|kind| kind == entity.kind())
            && blocks.unwrap_or(false) == entity.blocks()
            && facing.map(|way| placement.direction(way)) == entity.facing()
            && placement.area(Rect::new(0, 0, width, height), Point::new(1, 1)).size() == entity.size()
    };
    match entry {
        LegendEntry::Entity(kind) => is_like(Some(kind), None, None, None),
        LegendEntry::Detailed(tile) => {
            is_like(tile.entity.as_ref(), tile.blocks, tile.facing, tile.size)
                || tile.choose.iter().any(|it| is_like(it.entity.as_ref(), it.blocks, it.facing, tile.size))
        }
    }
}
