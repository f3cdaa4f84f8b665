//! Rooms, doors, passages and entities as C reads them.
//!
//! Each is handed out alone and by pointer, so that a later release can add fields at its end.

use std::ffi::c_char;
use std::ptr;

use crate::arguments::{given, item};
use crate::dungeon::DelvegenDungeon;
use crate::error::{or_none, or_null};

/// A tile's position. x grows to the right and y downward, from 0.
#[repr(C)]
pub struct DelvegenPoint {
    /// Tiles from the left edge.
    pub x: i32,
    /// Tiles from the top edge.
    pub y: i32,
}

/// A box of whole tiles.
#[repr(C)]
pub struct DelvegenRect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

/// A list of ids.
#[repr(C)]
pub struct DelvegenIds {
    /// The ids, or null if there are none.
    pub ids: *const i32,
    /// The length of `ids`.
    pub count: i32,
}

/// A list of points.
#[repr(C)]
pub struct DelvegenPoints {
    /// The points, or null if there are none.
    pub points: *const DelvegenPoint,
    /// The length of `points`.
    pub count: i32,
}

/// A way to walk.
#[repr(i32)]
pub enum DelvegenDirection {
    /// Toward smaller y.
    North = 0,
    /// Toward larger x.
    East = 1,
    /// Toward larger y.
    South = 2,
    /// Toward smaller x.
    West = 3,
}

/// What it takes to pass a door.
#[repr(i32)]
pub enum DelvegenDoorKind {
    /// An archway.
    Open = 0,
    /// Anyone can open it.
    Closed = 1,
    /// It needs its key.
    Locked = 2,
    /// It looks like wall.
    Secret = 3,
}

/// The middle of an outer side of a grid room's cell, where a door can be.
#[repr(C)]
pub struct DelvegenDoorSlot {
    /// The cell's column and row.
    pub cell: DelvegenPoint,
    /// The side of the cell.
    pub side: DelvegenDirection,
    /// The id of the room's door there, or -1.
    pub door: i32,
}

/// One connected piece of floor.
#[repr(C)]
pub struct DelvegenRoom {
    /// "start", "normal", or a special room's role.
    pub role: *const c_char,
    /// The name of the prefab that it was drawn from, or null.
    pub prefab: *const c_char,
    /// The name of its node in a graph layout, or null.
    pub name: *const c_char,
    /// The smallest box around its floor.
    pub bounds: DelvegenRect,
    /// One of its floor tiles, near the middle.
    pub anchor: DelvegenPoint,
    /// The fewest passages from the start room, ignoring locks and using no secret door, or -1 if it is hidden.
    pub depth: i32,
    /// Whether only secret doors lead to it.
    pub hidden: u8,
    /// Whether exactly one of its passages has no secret door.
    pub dead_end: u8,
    /// Whether it is on the main path.
    pub on_main_path: u8,
    /// The rooms one passage away, through secret doors too.
    pub neighbours: DelvegenIds,
    /// The doors in its walls.
    pub doors: DelvegenIds,
    /// The passages that leave it.
    pub passages: DelvegenIds,
    /// The column and row of each of its cells in a grid layout.
    pub cells: DelvegenPoints,
    /// Its door slots in a grid layout.
    pub slots: *const DelvegenDoorSlot,
    /// The length of `slots`.
    pub slot_count: i32,
}

/// A straight run of tiles where a passage meets a room.
#[repr(C)]
pub struct DelvegenDoor {
    /// What it takes to pass.
    pub kind: DelvegenDoorKind,
    /// The way that one walks through it to leave `room`.
    pub facing: DelvegenDirection,
    /// The name of a locked door's key, or null.
    pub key: *const c_char,
    /// The box of its tiles.
    pub bounds: DelvegenRect,
    /// The id of the room that it opens. Where one door joins two rooms, this is the first of its passage.
    pub room: i32,
    /// The id of its passage.
    pub passage: i32,
}

/// The doors and the corridor that join rooms.
#[repr(C)]
pub struct DelvegenPassage {
    /// The rooms that it joins.
    pub rooms: DelvegenIds,
    /// Its doors: one for each room, or one for both where they share a wall.
    pub doors: DelvegenIds,
    /// Its door and corridor tiles, nearest its first door first.
    pub tiles: DelvegenPoints,
    /// Whether one of its doors is secret.
    pub secret: u8,
}

/// The type of a property's value.
#[repr(i32)]
pub enum DelvegenPropertyKind {
    /// Text.
    Text = 0,
    /// A number that was written with a point or an exponent, or that is too large for `integer`.
    Number = 1,
    /// True or false.
    Boolean = 2,
    /// A list or a table.
    Json = 3,
    /// A whole number.
    Integer = 4,
}

/// One of the designer's own values on an entity.
#[repr(C)]
pub struct DelvegenProperty {
    /// Its name.
    pub name: *const c_char,
    /// The type of its value.
    pub kind: DelvegenPropertyKind,
    /// Text as it is, and any other value as JSON.
    pub text: *const c_char,
    /// A number as it is, 1 for true, and 0 for any other value.
    pub number: f64,
    /// A whole number exactly, and 0 for any other value.
    pub integer: i64,
}

/// Something that stands on a tile.
#[repr(C)]
pub struct DelvegenEntity {
    /// "key", or a kind from the recipe.
    pub kind: *const c_char,
    /// A key's name, which its door has too, or null.
    pub key: *const c_char,
    /// Its tile.
    pub position: DelvegenPoint,
    /// Whether it cannot be walked through.
    pub blocks: u8,
    /// The designer's own values, in order of name.
    pub properties: *const DelvegenProperty,
    /// The length of `properties`.
    pub property_count: i32,
}

/// A kind of terrain.
#[repr(C)]
pub struct DelvegenTerrainKind {
    /// Its name in the recipe.
    pub name: *const c_char,
    /// Its one character in text and in a saved dungeon.
    pub symbol: *const c_char,
    /// Whether it cannot be walked through.
    pub blocks: u8,
}

/// The room with this id.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_room(dungeon: Option<&DelvegenDungeon>, id: i32) -> *const DelvegenRoom {
    or_null(|| item("id", &given("dungeon", dungeon)?.tables().rooms, id).map(ptr::from_ref))
}

/// The door with this id.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_door(dungeon: Option<&DelvegenDungeon>, id: i32) -> *const DelvegenDoor {
    or_null(|| item("id", &given("dungeon", dungeon)?.tables().doors, id).map(ptr::from_ref))
}

/// The passage with this id.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_passage(dungeon: Option<&DelvegenDungeon>, id: i32) -> *const DelvegenPassage {
    or_null(|| item("id", &given("dungeon", dungeon)?.tables().passages, id).map(ptr::from_ref))
}

/// The entity with this id.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_entity(dungeon: Option<&DelvegenDungeon>, id: i32) -> *const DelvegenEntity {
    or_null(|| item("id", &given("dungeon", dungeon)?.tables().entities, id).map(ptr::from_ref))
}

/// The kind of terrain with this id.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_terrain_kind(
    dungeon: Option<&DelvegenDungeon>,
    id: i32,
) -> *const DelvegenTerrainKind {
    or_null(|| item("id", &given("dungeon", dungeon)?.tables().terrain_kinds, id).map(ptr::from_ref))
}

/// The rooms on a shortest way from the start to the exit, both included, ignoring locks and using no secret door.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_main_path(dungeon: Option<&DelvegenDungeon>) -> *const DelvegenIds {
    or_null(|| Ok(&raw const given("dungeon", dungeon)?.tables().main_path))
}

/// The id of the door that covers a tile, or -1.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_door_at(dungeon: Option<&DelvegenDungeon>, x: i32, y: i32) -> i32 {
    or_none(|| Ok(given("dungeon", dungeon)?.dungeon.door_at((x, y)).map(|door| door.id())))
}

/// The id of the entity that stands on a tile, or -1.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_entity_at(dungeon: Option<&DelvegenDungeon>, x: i32, y: i32) -> i32 {
    or_none(|| Ok(given("dungeon", dungeon)?.dungeon.entity_at((x, y)).map(|entity| entity.id())))
}
