//! Records as dicts, which become the attributes of the package's dataclasses as they are.

use pyo3::prelude::*;

use crate::values::{Point, Properties, Slot, Tuple};

#[derive(IntoPyObject)]
pub struct Room<'a> {
    id: u32,
    role: &'a str,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    anchor: Point,
    hidden: bool,
    dead_end: bool,
    on_main_path: bool,
    depth: Option<u32>,
    prefab: Option<&'a str>,
    name: Option<&'a str>,
    neighbours: Tuple<u32>,
    doors: Tuple<u32>,
    passages: Tuple<u32>,
    cells: Tuple<Point>,
    slots: Tuple<Slot>,
}

pub fn room(room: delvegen::Room<'_>) -> Room<'_> {
    let delvegen::Rect { x, y, width, height } = room.bounds();
    Room {
        id: room.id(),
        role: room.role(),
        x,
        y,
        width,
        height,
        anchor: Point(room.anchor()),
        hidden: room.is_hidden(),
        dead_end: room.is_dead_end(),
        on_main_path: room.is_on_main_path(),
        depth: room.depth(),
        prefab: room.prefab(),
        name: room.name(),
        neighbours: room.neighbours().map(|room| room.id()).collect(),
        doors: room.doors().map(|door| door.id()).collect(),
        passages: room.passages().map(|passage| passage.id()).collect(),
        cells: room.cells().iter().copied().map(Point).collect(),
        slots: room
            .slots()
            .map(|slot| Slot(Point(slot.cell), slot.side.name(), slot.door.map(|door| door.id())))
            .collect(),
    }
}

#[derive(IntoPyObject)]
pub struct Door<'a> {
    id: u32,
    kind: &'static str,
    key: Option<&'a str>,
    tiles: Tuple<Point>,
    room: u32,
    facing: &'static str,
    passage: u32,
}

pub fn door(door: delvegen::Door<'_>) -> Door<'_> {
    Door {
        id: door.id(),
        kind: door.kind().name(),
        key: door.key(),
        tiles: door.tiles().map(Point).collect(),
        room: door.room().id(),
        facing: door.facing().name(),
        passage: door.passage().id(),
    }
}

#[derive(IntoPyObject)]
pub struct Passage {
    id: u32,
    rooms: Tuple<u32>,
    doors: Tuple<u32>,
    secret: bool,
    tiles: Tuple<Point>,
}

pub fn passage(passage: delvegen::Passage<'_>) -> Passage {
    Passage {
        id: passage.id(),
        rooms: passage.rooms().map(|room| room.id()).collect(),
        doors: passage.doors().map(|door| door.id()).collect(),
        secret: passage.is_secret(),
        tiles: passage.tiles().into_iter().map(Point).collect(),
    }
}

#[derive(IntoPyObject)]
pub struct Entity<'a> {
    id: u32,
    kind: &'a str,
    position: Point,
    blocks: bool,
    key: Option<&'a str>,
    properties: Properties<'a>,
}

pub fn entity(entity: delvegen::Entity<'_>) -> Entity<'_> {
    Entity {
        id: entity.id(),
        kind: entity.kind(),
        position: Point(entity.position()),
        blocks: entity.blocks(),
        key: entity.key(),
        properties: Properties(entity.properties()),
    }
}
