//! Records as dicts, whose keys are the fields of the package's dataclasses.

use delvegen::Point;
use pyo3::prelude::*;

use crate::error::Result;

pub type Xy = (i32, i32);

pub fn xy(at: Point) -> Xy {
    (at.x, at.y)
}

#[derive(IntoPyObject)]
pub struct Room<'a> {
    id: u32,
    role: &'a str,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    anchor: Xy,
    hidden: bool,
    dead_end: bool,
    on_main_path: bool,
    depth: Option<u32>,
    prefab: Option<&'a str>,
    name: Option<&'a str>,
    neighbours: Vec<u32>,
    doors: Vec<u32>,
    passages: Vec<u32>,
    cells: Vec<Xy>,
    slots: Vec<(Xy, &'static str, Option<u32>)>,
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
        anchor: xy(room.anchor()),
        hidden: room.is_hidden(),
        dead_end: room.is_dead_end(),
        on_main_path: room.is_on_main_path(),
        depth: room.depth(),
        prefab: room.prefab(),
        name: room.name(),
        neighbours: room.neighbours().map(|room| room.id()).collect(),
        doors: room.doors().map(|door| door.id()).collect(),
        passages: room.passages().map(|passage| passage.id()).collect(),
        cells: room.cells().iter().copied().map(xy).collect(),
        slots: room.slots().map(|slot| (xy(slot.cell), slot.side.name(), slot.door.map(|door| door.id()))).collect(),
    }
}

#[derive(IntoPyObject)]
pub struct Door<'a> {
    id: u32,
    kind: &'static str,
    key: Option<&'a str>,
    tiles: Vec<Xy>,
    room: u32,
    facing: &'static str,
    passage: u32,
}

pub fn door(door: delvegen::Door<'_>) -> Door<'_> {
    Door {
        id: door.id(),
        kind: door.kind().name(),
        key: door.key(),
        tiles: door.tiles().map(xy).collect(),
        room: door.room().id(),
        facing: door.facing().name(),
        passage: door.passage().id(),
    }
}

#[derive(IntoPyObject)]
pub struct Passage {
    id: u32,
    rooms: Vec<u32>,
    doors: Vec<u32>,
    secret: bool,
    tiles: Vec<Xy>,
}

pub fn passage(passage: delvegen::Passage<'_>) -> Passage {
    Passage {
        id: passage.id(),
        rooms: passage.rooms().map(|room| room.id()).collect(),
        doors: passage.doors().map(|door| door.id()).collect(),
        secret: passage.is_secret(),
        tiles: passage.tiles().into_iter().map(xy).collect(),
    }
}

#[derive(IntoPyObject)]
pub struct Entity<'a> {
    id: u32,
    kind: &'a str,
    position: Xy,
    blocks: bool,
    key: Option<&'a str>,
    /// As JSON, if there are any.
    properties: Option<String>,
}

pub fn entity(entity: delvegen::Entity<'_>) -> Result<Entity<'_>> {
    let properties = Some(entity.properties()).filter(|properties| !properties.is_empty());
    Ok(Entity {
        id: entity.id(),
        kind: entity.kind(),
        position: xy(entity.position()),
        blocks: entity.blocks(),
        key: entity.key(),
        properties: properties.map(serde_json::to_string).transpose()?,
    })
}
