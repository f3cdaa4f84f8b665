//! Rooms, doors, passages and entities as read-only objects. They refer to each other by id.

use delvegen::{Door, DoorSlot, Entity, LockZone, Passage, Room, TerrainKind};
use godot::prelude::*;

use crate::values::{dictionary, rect, vector};

fn ids(ids: impl Iterator<Item = u32>) -> PackedInt32Array {
    ids.map(|id| id as i32).collect()
}

fn or_minus_one(number: Option<u32>) -> i64 {
    number.map_or(-1, i64::from)
}

/// One connected piece of a dungeon's floor.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct DelvegenRoom {
    /// Its index in the dungeon's rooms.
    #[var(no_set)]
    id: u32,
    /// `"start"`, `"normal"`, or a special room's role.
    #[var(no_set)]
    role: GString,
    /// The smallest box around its floor.
    #[var(no_set)]
    bounds: Rect2i,
    /// One of its floor tiles, near the middle.
    #[var(no_set)]
    anchor: Vector2i,
    /// Whether only secret doors lead to it.
    #[var(no_set)]
    hidden: bool,
    /// Whether exactly one of its passages has no secret door.
    #[var(no_set)]
    dead_end: bool,
    /// Whether it is on the dungeon's main path.
    #[var(no_set)]
    on_main_path: bool,
    /// The fewest passages from the start room, using no secret door, or -1 for a hidden room.
    #[var(no_set)]
    depth: i64,
    /// The prefab that it was drawn from, or empty.
    #[var(no_set)]
    prefab: GString,
    /// Its node in a graph layout, or empty.
    #[var(no_set)]
    name: GString,
    /// The ids of the rooms one passage away.
    #[var(no_set)]
    neighbours: PackedInt32Array,
    /// The ids of the doors in its walls.
    #[var(no_set)]
    doors: PackedInt32Array,
    /// The ids of the passages that leave it.
    #[var(no_set)]
    passages: PackedInt32Array,
    /// Its cells in a grid layout.
    #[var(no_set)]
    cells: Array<Vector2i>,
    /// Where it can have doors in a grid layout.
    #[var(no_set)]
    slots: Array<Gd<DelvegenDoorSlot>>,
}

pub fn room(room: Room<'_>) -> Gd<DelvegenRoom> {
    Gd::from_object(DelvegenRoom {
        id: room.id(),
        role: room.role().into(),
        bounds: rect(room.bounds()),
        anchor: vector(room.anchor()),
        hidden: room.is_hidden(),
        dead_end: room.is_dead_end(),
        on_main_path: room.is_on_main_path(),
        depth: or_minus_one(room.depth()),
        prefab: room.prefab().unwrap_or_default().into(),
        name: room.name().unwrap_or_default().into(),
        neighbours: ids(room.neighbours().map(Room::id)),
        doors: ids(room.doors().map(Door::id)),
        passages: ids(room.passages().map(Passage::id)),
        cells: room.cells().iter().copied().map(vector).collect(),
        slots: room.slots().map(slot).collect(),
    })
}

/// The middle of an outer side of a grid room's cell.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct DelvegenDoorSlot {
    /// The cell's column and row.
    #[var(no_set)]
    cell: Vector2i,
    /// The side of the cell, such as `Vector2i.UP`.
    #[var(no_set)]
    side: Vector2i,
    /// The id of the door there, or -1.
    #[var(no_set)]
    door: i64,
}

fn slot(DoorSlot { cell, side, door, .. }: DoorSlot<'_>) -> Gd<DelvegenDoorSlot> {
    let door = or_minus_one(door.map(Door::id));
    Gd::from_object(DelvegenDoorSlot { cell: vector(cell), side: vector(side.step()), door })
}

/// A straight run of tiles where a passage meets a room.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct DelvegenDoor {
    /// Its index in the dungeon's doors.
    #[var(no_set)]
    id: u32,
    /// `"open"`, `"closed"`, `"locked"` or `"secret"`.
    #[var(no_set)]
    kind: GString,
    /// The name of a locked door's key, or empty.
    #[var(no_set)]
    key: GString,
    /// Its tiles, left to right or top to bottom.
    #[var(no_set)]
    tiles: Array<Vector2i>,
    /// The id of the room that it opens.
    #[var(no_set)]
    room: u32,
    /// The step that one takes through it to leave that room, such as `Vector2i.UP`.
    #[var(no_set)]
    facing: Vector2i,
    /// The id of the passage that it is part of.
    #[var(no_set)]
    passage: u32,
}

pub fn door(door: Door<'_>) -> Gd<DelvegenDoor> {
    Gd::from_object(DelvegenDoor {
        id: door.id(),
        kind: door.kind().name().into(),
        key: door.key().unwrap_or_default().into(),
        tiles: door.tiles().map(vector).collect(),
        room: door.room().id(),
        facing: vector(door.facing().step()),
        passage: door.passage().id(),
    })
}

/// The doors and the corridor that join rooms.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct DelvegenPassage {
    /// Its index in the dungeon's passages.
    #[var(no_set)]
    id: u32,
    /// The ids of the rooms that it joins.
    #[var(no_set)]
    rooms: PackedInt32Array,
    /// The ids of its doors.
    #[var(no_set)]
    doors: PackedInt32Array,
    /// Whether one of its doors is secret.
    #[var(no_set)]
    secret: bool,
    /// Its door and corridor tiles, nearest its first door first.
    #[var(no_set)]
    tiles: Array<Vector2i>,
}

pub fn passage(passage: Passage<'_>) -> Gd<DelvegenPassage> {
    Gd::from_object(DelvegenPassage {
        id: passage.id(),
        rooms: ids(passage.rooms().map(Room::id)),
        doors: ids(passage.doors().map(Door::id)),
        secret: passage.is_secret(),
        tiles: passage.tiles().into_iter().map(vector).collect(),
    })
}

/// Something that stands on a tile of a dungeon.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct DelvegenEntity {
    /// Its index in the dungeon's entities.
    #[var(no_set)]
    id: u32,
    /// `"key"`, or a kind from the recipe.
    #[var(no_set)]
    kind: GString,
    /// Its tile.
    #[var(no_set)]
    position: Vector2i,
    /// Whether it cannot be walked through.
    #[var(no_set)]
    blocks: bool,
    /// A key's name, which its door has too, or empty.
    #[var(no_set)]
    key: GString,
    /// The designer's own values.
    #[var(no_set)]
    properties: VarDictionary,
}

pub fn entity(entity: Entity<'_>) -> Gd<DelvegenEntity> {
    Gd::from_object(DelvegenEntity {
        id: entity.id(),
        kind: entity.kind().into(),
        position: vector(entity.position()),
        blocks: entity.blocks(),
        key: entity.key().unwrap_or_default().into(),
        properties: dictionary(entity.properties()),
    })
}

/// Rooms that no locked door parts.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct DelvegenLockZone {
    /// The keys that it takes to get here from the start, in order.
    #[var(no_set)]
    keys: PackedStringArray,
    /// The ids of its rooms, nearest its entrance first.
    #[var(no_set)]
    rooms: PackedInt32Array,
}

pub fn lock_zone(LockZone { keys, rooms, .. }: LockZone<'_>) -> Gd<DelvegenLockZone> {
    let keys = keys.into_iter().map(GString::from).collect();
    Gd::from_object(DelvegenLockZone { keys, rooms: ids(rooms.into_iter().map(Room::id)) })
}

/// A kind of terrain. Its code in the terrain layer is 1 more than its index.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct DelvegenTerrainKind {
    /// Its name in the recipe.
    #[var(no_set)]
    name: GString,
    /// Whether it cannot be walked through.
    #[var(no_set)]
    blocks: bool,
}

pub fn terrain_kind(kind: &TerrainKind) -> Gd<DelvegenTerrainKind> {
    Gd::from_object(DelvegenTerrainKind { name: kind.name.as_str().into(), blocks: kind.blocks })
}
