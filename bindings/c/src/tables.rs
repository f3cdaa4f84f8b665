//! Copies a dungeon's views into the records that C reads.

use delvegen::{Direction, Door, DoorKind, Dungeon, Entity, Passage, Point, Rect, Room, TerrainKind};
use serde_json::Value;

use crate::records::*;
use crate::store::Store;

pub struct Tables {
    pub rooms: Vec<DelvegenRoom>,
    pub doors: Vec<DelvegenDoor>,
    pub passages: Vec<DelvegenPassage>,
    pub entities: Vec<DelvegenEntity>,
    pub terrain_kinds: Vec<DelvegenTerrainKind>,
    pub main_path: DelvegenIds,
    _store: Store,
}

impl Tables {
    pub fn new(dungeon: &Dungeon) -> Self {
        let mut store = Store::default();
        Self {
            rooms: dungeon.rooms().map(|room| store.room(room)).collect(),
            doors: dungeon.doors().map(|door| store.door(door)).collect(),
            passages: dungeon.passages().map(|passage| store.passage(passage)).collect(),
            entities: dungeon.entities().map(|entity| store.entity(entity)).collect(),
            terrain_kinds: dungeon.terrain_kinds().iter().map(|kind| store.terrain_kind(kind)).collect(),
            main_path: store.ids(dungeon.main_path().map(Room::id)),
            _store: store,
        }
    }
}

impl Store {
    fn room(&mut self, room: Room<'_>) -> DelvegenRoom {
        let (slots, slot_count) = self.list(room.slots().map(|slot| DelvegenDoorSlot {
            cell: slot.cell.into(),
            side: slot.side.into(),
            door: slot.door.map_or(-1, |door| door.id() as i32),
        }));
        DelvegenRoom {
            role: self.text(room.role()),
            prefab: self.text_or_null(room.prefab()),
            name: self.text_or_null(room.name()),
            bounds: room.bounds().into(),
            anchor: room.anchor().into(),
            depth: room.depth().map_or(-1, |depth| depth as i32),
            hidden: room.is_hidden().into(),
            dead_end: room.is_dead_end().into(),
            on_main_path: room.is_on_main_path().into(),
            neighbours: self.ids(room.neighbours().map(Room::id)),
            doors: self.ids(room.doors().map(Door::id)),
            passages: self.ids(room.passages().map(Passage::id)),
            cells: self.points(room.cells()),
            slots,
            slot_count,
        }
    }

    fn door(&mut self, door: Door<'_>) -> DelvegenDoor {
        DelvegenDoor {
            kind: match door.kind() {
                DoorKind::Open => DelvegenDoorKind::Open,
                DoorKind::Closed => DelvegenDoorKind::Closed,
                DoorKind::Locked => DelvegenDoorKind::Locked,
                DoorKind::Secret => DelvegenDoorKind::Secret,
            },
            facing: door.facing().into(),
            key: self.text_or_null(door.key()),
            bounds: door.bounds().into(),
            room: door.room().id() as i32,
            passage: door.passage().id() as i32,
        }
    }

    fn passage(&mut self, passage: Passage<'_>) -> DelvegenPassage {
        DelvegenPassage {
            rooms: self.ids(passage.rooms().map(Room::id)),
            doors: self.ids(passage.doors().map(Door::id)),
            tiles: self.points(&passage.tiles()),
            secret: passage.is_secret().into(),
        }
    }

    fn entity(&mut self, entity: Entity<'_>) -> DelvegenEntity {
        let properties: Vec<_> = entity.properties().iter().map(|(name, value)| self.property(name, value)).collect();
        let (properties, property_count) = self.list(properties);
        DelvegenEntity {
            kind: self.text(entity.kind()),
            key: self.text_or_null(entity.key()),
            position: entity.position().into(),
            blocks: entity.blocks().into(),
            properties,
            property_count,
        }
    }

    fn property(&mut self, name: &str, value: &Value) -> DelvegenProperty {
        let (kind, number) = match value {
            Value::String(_) => (DelvegenPropertyKind::Text, 0.0),
            Value::Number(number) => {
                let kind = if number.is_i64() { DelvegenPropertyKind::Integer } else { DelvegenPropertyKind::Number };
                (kind, number.as_f64().unwrap_or_default())
            }
            Value::Bool(holds) => (DelvegenPropertyKind::Boolean, f64::from(*holds)),
            _ => (DelvegenPropertyKind::Json, 0.0),
        };
        let text = value.as_str().map_or_else(|| value.to_string(), String::from);
        DelvegenProperty {
            name: self.text(name),
            kind,
            text: self.text(&text),
            number,
            integer: value.as_i64().unwrap_or(0),
        }
    }

    fn terrain_kind(&mut self, kind: &TerrainKind) -> DelvegenTerrainKind {
        let (name, symbol) = (self.text(&kind.name), self.text(&kind.symbol.to_string()));
        DelvegenTerrainKind { name, symbol, blocks: kind.blocks.into() }
    }

    fn ids(&mut self, ids: impl Iterator<Item = u32>) -> DelvegenIds {
        let (ids, count) = self.list(ids.map(|id| id as i32));
        DelvegenIds { ids, count }
    }

    fn points(&mut self, points: &[Point]) -> DelvegenPoints {
        let (points, count) = self.list(points.iter().map(|&point| point.into()));
        DelvegenPoints { points, count }
    }
}

impl From<Point> for DelvegenPoint {
    fn from(Point { x, y }: Point) -> Self {
        Self { x, y }
    }
}

impl From<Rect> for DelvegenRect {
    fn from(Rect { x, y, width, height }: Rect) -> Self {
        Self { x, y, width, height }
    }
}

impl From<Direction> for DelvegenDirection {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::North => Self::North,
            Direction::East => Self::East,
            Direction::South => Self::South,
            Direction::West => Self::West,
        }
    }
}
