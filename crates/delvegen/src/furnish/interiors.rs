//! Rolls what is within each prefab's room, and puts it on the map.

use std::borrow::Cow;

use smallvec::smallvec;

use super::Editor;
use super::editor::{APART, DRAWN, OPEN, TAKEN};
use crate::dice::{Streams, mix};
use crate::dungeon::{DoorRecord, EntityRecord, PassageRecord, RoomPieces};
use crate::rooms::{Interior, Prefabs};
use crate::{Dice, Dungeon, Placement, Plan, Point, Rect, Tile, Way};

/// The interior of one room, and how it lies on the map.
pub(super) struct RoomInterior<'a> {
    room: u32,
    placement: Placement,
    /// That of the prefab's map.
    size: Point,
    interior: Cow<'a, Interior>,
}

/// Rolls each prefab's room, and gives the dungeon their walls and inner doors, which were carved as floor.
pub(super) fn build<'a>(
    dungeon: &mut Dungeon,
    plan: &Plan,
    prefabs: &'a Prefabs,
    streams: Streams,
) -> Vec<RoomInterior<'a>> {
    let (key, mut rooms) = (streams.key("interiors"), Vec::new());
    for (room, planned) in (0..).zip(&plan.rooms) {
        let Some(stamp) = planned.stamp().map(|id| &prefabs.stamps[id]) else { continue };
        let interior = stamp.contents.roll(&mut Dice::new(mix(key, room.into())));
        let placement = stamp.placement.moved(planned.bounds.corner());
        let room = RoomInterior { room, placement, size: stamp.contents.size(), interior };
        room.build(dungeon);
        rooms.push(room);
    }
    rooms
}

impl RoomInterior<'_> {
    fn tile(&self, at: Point) -> Point {
        self.placement.tile(at, self.size)
    }

    fn tiles(&self, tiles: &[Point]) -> impl Iterator<Item = Point> {
        tiles.iter().map(|&at| self.tile(at))
    }

    fn area(&self, area: Rect) -> Rect {
        self.placement.area(area, self.size)
    }

    /// The box of the prefab's whole map.
    pub fn bounds(&self) -> Rect {
        self.area(Rect::at(Point::default(), self.size))
    }

    fn build(&self, dungeon: &mut Dungeon) {
        let (room, interior) = (self.room, &*self.interior);
        let mut set = |at: Point, tile: Tile| dungeon.tiles[(at.y * dungeon.width + at.x) as usize] = tile as u8;
        self.tiles(&interior.walls).for_each(|at| set(at, Tile::Wall));
        for door in &interior.doors {
            let area = self.area(door.area);
            area.points().for_each(|at| set(at, Tile::Door));
            let (id, passage) = (dungeon.doors.len() as u32, dungeon.passages.len() as u32);
            dungeon.passages.push(PassageRecord {
                rooms: smallvec![room; 2],
                doors: smallvec![id],
                crossed_with: None,
            });
            dungeon.doors.push(DoorRecord {
                at: area.corner(),
                width: area.width.max(area.height) as u8,
                facing: self.placement.direction(door.facing),
                kind: door.kind,
                key: None,
                way: Way::Both,
                toward: None,
                style: None,
                room,
                passage,
            });
        }
        dungeon.rooms[room as usize].bounds = self.area(interior.bounds);
        if !interior.parts.is_empty() || !interior.pockets.is_empty() {
            let [parts, pockets] = [&interior.parts, &interior.pockets].map(|tiles| self.tiles(tiles).collect());
            dungeon.pieces.insert(room, RoomPieces { parts, pockets });
        }
    }

    /// Lays the room's own terrain and entities, and marks what later edits must leave alone. Says whether some of
    /// the floor that was planned is not to be furnished.
    pub fn lay(&self, editor: &mut Editor<'_>) -> bool {
        let interior = &*self.interior;
        for &(at, code) in &interior.terrain {
            let tile = editor.index(self.tile(at));
            editor.cover(tile, code);
            editor.marks[tile as usize] |= DRAWN;
        }
        for entity in &interior.entities {
            let (area, facing) = (self.area(entity.area), entity.facing.map(|way| self.placement.direction(way)));
            editor.dungeon.entities.push(EntityRecord::new(area, entity.kind, facing));
            for at in area.points() {
                let tile = editor.index(at);
                editor.marks[tile as usize] |= TAKEN;
                if entity.blocks {
                    editor.block(tile);
                }
            }
        }
        self.tiles(&interior.kept).for_each(|at| editor.keep(editor.index(at)));
        let doors = interior.doors.iter().flat_map(|door| door.area.points());
        let mut has_apart = false;
        for at in interior.apart.iter().chain(&interior.walls).copied().chain(doors) {
            let tile = editor.index(self.tile(at)) as usize;
            (editor.marks[tile], has_apart) = (editor.marks[tile] & !OPEN | APART, true);
        }
        has_apart
    }
}
