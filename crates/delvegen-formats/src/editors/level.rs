//! What every editor is told of a dungeon: painted layers, and objects with properties.

use std::borrow::Cow;

use delvegen::{Door, Entity, Error, Point, Rect, Room};
use serde_json::Value;

use super::art;
use crate::shown::{Shown, WarpEnd};
use crate::tileset::brush::EMPTY;
use crate::tileset::overlay::Overlay;
use crate::tileset::paint;
use crate::{Companion, Export, Options, TileLayer, Tileset, invalid};

/// What follows a map's name in that of its tileset's image.
pub const IMAGE_SUFFIX: &str = "-tiles.png";

/// In order, with no name twice and no null.
pub type Properties<'a> = Vec<Property<'a>>;
pub type Property<'a> = (Cow<'a, str>, Value);

pub struct Level<'a> {
    pub shown: &'a Shown<'a>,
    pub tileset: Tileset,
    /// The file name of the tileset's image.
    pub image: String,
    /// Bottom first, without the things: those are objects, so that they can be moved.
    pub layers: Vec<TileLayer>,
    pub overlay: Option<Overlay<'a>>,
    /// The layer of terrain codes.
    pub terrain: Vec<u8>,
    /// Bottom first.
    pub groups: Vec<Group<'a>>,
    pub properties: Properties<'a>,
}

pub struct Group<'a> {
    pub name: String,
    pub colour: &'static str,
    pub objects: Vec<Object<'a>>,
}

pub struct Object<'a> {
    pub class: &'a str,
    pub name: &'a str,
    pub bounds: Rect,
    /// Its box, if that is off the grid of tiles.
    pub pixels: Option<Rect>,
    /// Its picture, unless a tile layer draws it.
    pub tile: Option<i16>,
    pub properties: Properties<'a>,
}

/// How an editor is given the rooms' art.
#[derive(Clone, Copy, PartialEq)]
pub enum ArtForm {
    /// As the artist made it, from [`Level::overlay`].
    Original,
    /// Among the level's layers and groups, as plain tiles and boxes.
    Baked,
}

impl<'a> Level<'a> {
    pub fn new(shown: &'a Shown<'a>, options: &'a Options, most_tiles: usize, form: ArtForm) -> Result<Self, Error> {
        let tiles = shown.area.width as usize * shown.area.height as usize;
        if tiles > most_tiles {
            let message = format!("the map has {tiles} tiles, and the limit for this format is {most_tiles}");
            return Err(invalid(message).with_help("use a smaller map, or json"));
        }
        let (dungeon, tileset) = (shown.dungeon, options.tileset.clone().unwrap_or_default());
        let overlay = options.tileset.as_ref().and_then(|tileset| Overlay::new(tileset, shown));
        let (baked, own) =
            (overlay.as_ref().filter(|_| form == ArtForm::Baked), paint::own_layers(&tileset, shown, overlay.as_ref()));
        let mut layers = if let Some(overlay) = baked { overlay.among(own, shown) } else { own.into() };
        let mut things = layers.pop().map_or(Vec::new(), |things| things.tiles);
        if let Some(fixtures) = layers.last_mut() {
            move_large_pictures(shown, &mut things, &mut fixtures.tiles);
        }
        if overlay.is_some() {
            layers.retain(|layer| layer.tiles.iter().any(|&tile| tile != EMPTY));
        }
        let picture = |at| shown.index(at).map(|index| things[index]).filter(|&tile| tile != EMPTY);
        let markers = [("start", dungeon.start()), ("exit", dungeon.exit())].map(|(name, at)| Object {
            class: name,
            name,
            bounds: one_tile(shown, at),
            pixels: None,
            tile: None,
            properties: listed([("room", room_at(shown, at))]),
        });
        let entities = shown.entities.iter().map(|&it| Object { tile: picture(it.position()), ..entity(shown, it) });
        let ways = shown.doors.iter().filter(|&&door| shown.door_way(door).is_some()).flat_map(|door| door.tiles());
        let locks = shown.warps.iter().filter(|end| end.key().is_some()).map(|end| end.at);
        let plain = shown.doors.iter().filter(|&&door| shown.door_way(door).is_none()).flat_map(|door| door.tiles());
        let locks = locks.chain(plain).map(|at| ("padlock", at));
        let signs = ways.map(|at| ("arrow", at)).chain(locks).filter_map(|(name, at)| {
            let tile = Some(picture(at)?);
            Some(Object { class: name, name, bounds: one_tile(shown, at), pixels: None, tile, properties: Vec::new() })
        });
        let optional: [(_, _, Vec<_>); 2] = [
            ("warps", "#48d8e0", shown.warps.iter().map(|end| warp(shown, end)).collect()),
            ("signs", "#f4d038", signs.collect()),
        ];
        let with_art = |it: Room<'a>| {
            let mut object = room(shown, it);
            let drawn = overlay.iter().filter(|_| !shown.is_handout).flat_map(|overlay| art::of_room(overlay, it.id()));
            let drawn: Properties<'a> =
                drawn.filter(|theirs| object.properties.iter().all(|ours| ours.0 != theirs.0)).collect();
            object.properties.extend(drawn);
            object
        };
        let groups = [
            ("rooms", "#6fb7ff", shown.rooms.iter().copied().map(with_art).collect()),
            ("doors", "#ffb040", shown.doors.iter().map(|&it| door(shown, it)).collect()),
            ("markers", "#7be07b", markers.into()),
            ("entities", "#ff7a9c", entities.collect()),
        ];
        let groups = groups.into_iter().chain(optional.into_iter().filter(|(.., objects)| !objects.is_empty()));
        let groups = groups.map(|(name, colour, objects)| Group { name: name.into(), colour, objects });
        let groups = groups.chain(baked.into_iter().flat_map(|overlay| art::boxes(overlay, shown))).collect();

        let properties = of_map(shown);
        let terrain = shown.area.points().map(|at| shown.terrain_code(at)).collect();
        Ok(Self {
            shown,
            tileset,
            image: format!("{}{IMAGE_SUFFIX}", options.name),
            layers,
            overlay,
            terrain,
            groups,
            properties,
        })
    }

    /// The map's file, with the tileset's image beside it.
    pub fn export(&self, bytes: Vec<u8>) -> Export {
        let companions = vec![Companion { name: self.image.clone(), bytes: self.tileset.png().to_vec() }];
        Export {
            companions,
            warnings: self.tileset.warnings_with(self.shown, self.overlay.as_ref()),
            ..Export::alone(bytes)
        }
    }
}

fn of_map<'a>(shown: &Shown<'a>) -> Properties<'a> {
    let mut properties = listed([
        ("generator", format!("delvegen {}", delvegen::VERSION).into()),
        ("seed", shown.seed().map(|seed| seed.to_string()).into()),
        ("level", shown.dungeon.recipe().level.into()),
    ]);
    let mut add = |stem: String, fields: Properties<'_>| {
        properties.extend(fields.into_iter().map(|(suffix, value)| (format!("{stem}{suffix}").into(), value)));
    };
    for (code, kind) in shown.terrain_kinds() {
        let crossed_with = shown.terrain_sign(kind).crossed_with.map(|key| key.name);
        let fields =
            [("", kind.name.as_str().into()), ("_blocks", kind.blocks.into()), ("_crossed_with", crossed_with.into())];
        add(format!("terrain_{code}"), listed(fields));
    }
    for key in shown.dungeon.keys().filter(|_| !shown.is_handout) {
        let fields = [
            ("", key.name().into()),
            ("_kind", key.kind().name().into()),
            ("_found", key.found().name().into()),
            ("_count", key.count().into()),
        ];
        add(format!("key_{}", key.id() + 1), listed(fields));
    }
    properties
}

fn key_kind(shown: &Shown<'_>, key: Option<&str>) -> Value {
    key.and_then(|key| shown.dungeon.key(key)).map(|key| key.kind().name()).into()
}

fn listed<'a, const N: usize>(properties: [(&'a str, Value); N]) -> Properties<'a> {
    properties.into_iter().filter(|(_, value)| !value.is_null()).map(|(name, value)| (name.into(), value)).collect()
}

fn placed(shown: &Shown<'_>, bounds: Rect) -> Rect {
    let corner = shown.place(bounds.corner());
    Rect::new(corner.x, corner.y, bounds.width, bounds.height)
}

fn one_tile(shown: &Shown<'_>, at: Point) -> Rect {
    placed(shown, Rect::new(at.x, at.y, 1, 1))
}

fn room_at(shown: &Shown<'_>, at: Point) -> Value {
    shown.dungeon.room_at(at).and_then(|room| shown.room_index(room)).into()
}

fn room<'a>(shown: &Shown<'a>, room: Room<'a>) -> Object<'a> {
    let is_shown = |id: u32| shown.passages.binary_search_by_key(&id, |passage| passage.id()).is_ok();
    let others = room.passages().filter(|passage| is_shown(passage.id())).flat_map(|passage| passage.rooms());
    let others = others.chain(room.warps().filter(|_| !shown.is_handout).flat_map(|warp| warp.rooms()));
    let mut neighbours: Vec<_> = others.filter(|&other| other != room).filter_map(|it| shown.room_index(it)).collect();
    neighbours.sort_unstable();
    neighbours.dedup();
    let mut properties = listed([("room", shown.room_index(room).into())]);
    if !shown.is_handout {
        properties.extend(listed([
            ("role", room.role().into()),
            ("node", room.name().into()),
            ("prefab", room.prefab().into()),
            ("purpose", room.purpose().into()),
            ("region", room.region().into()),
            ("theme", room.theme().into()),
            ("depth", room.depth().into()),
            ("intensity", room.intensity().into()),
            ("hidden", room.is_hidden().into()),
            ("dead_end", room.is_dead_end().into()),
            ("main_path", room.is_on_main_path().into()),
        ]));
    }
    let anchor = shown.place(room.anchor());
    properties.extend(listed([
        ("neighbours", neighbours.iter().map(usize::to_string).collect::<Vec<_>>().join(",").into()),
        ("anchor_x", anchor.x.into()),
        ("anchor_y", anchor.y.into()),
    ]));
    let name = if shown.is_handout { "room" } else { room.name().unwrap_or(room.role()) };
    Object { class: "room", name, bounds: placed(shown, shown.room_bounds(room)), pixels: None, tile: None, properties }
}

fn door<'a>(shown: &Shown<'a>, door: Door<'a>) -> Object<'a> {
    let (kind, way) = (shown.door_kind(door).name(), shown.door_way(door));
    let beyond = door.passage().rooms().find(|&room| room != door.room());
    let properties = listed([
        ("kind", kind.into()),
        ("key", shown.door_key(door).into()),
        ("key_kind", key_kind(shown, shown.door_key(door))),
        ("way", way.map(|(way, _)| way.name()).into()),
        ("toward", way.map(|(_, toward)| toward.name()).into()),
        ("style", shown.door_style(door).into()),
        ("crossed_with", door.passage().crossed_with().filter(|_| !shown.is_handout).into()),
        ("inner", door.is_inner().then_some(true).into()),
        ("facing", door.facing().name().into()),
        ("room", shown.room_index(door.room()).into()),
        ("leads_to", beyond.and_then(|room| shown.room_index(room)).into()),
    ]);
    Object { class: "door", name: kind, bounds: placed(shown, door.bounds()), pixels: None, tile: None, properties }
}

fn warp<'a>(shown: &Shown<'a>, end: &WarpEnd<'a>) -> Object<'a> {
    let mut properties = listed([("room", room_at(shown, end.at))]);
    if let Some((warp, index)) = end.part_of {
        let other = warp.ends()[1 - index];
        properties.extend(listed([
            ("warp", warp.id().into()),
            ("end", index.into()),
            ("way", warp.way().name().into()),
            ("key", warp.key().into()),
            ("key_kind", key_kind(shown, warp.key())),
            ("style", warp.style().into()),
            ("leads_to", room_at(shown, other)),
            ("to_x", shown.place(other).x.into()),
            ("to_y", shown.place(other).y.into()),
        ]));
    }
    Object { class: "warp", name: "warp", bounds: one_tile(shown, end.at), pixels: None, tile: None, properties }
}

/// An editor's object shows one tile, so an entity's picture of several goes in a layer of tiles.
fn move_large_pictures(shown: &Shown<'_>, things: &mut [i16], fixtures: &mut [i16]) {
    for entity in &shown.entities {
        let indices = || entity.bounds().points().filter_map(|at| shown.index(at));
        if indices().zip(indices().skip(1)).any(|(a, b)| things[a] != things[b]) {
            indices().for_each(|index| fixtures[index] = std::mem::replace(&mut things[index], EMPTY));
        }
    }
}

fn entity<'a>(shown: &Shown<'a>, entity: Entity<'a>) -> Object<'a> {
    let kind = shown.entity_kind(entity);
    let mut properties = listed([
        ("kind", kind.into()),
        ("key", entity.key().into()),
        ("key_kind", key_kind(shown, entity.key())),
        ("blocks", shown.entity_blocks(entity).into()),
        ("facing", entity.facing().map(|facing| facing.name()).into()),
        ("room", room_at(shown, entity.position())),
    ]);
    // The designer's own values may say what a barrel holds.
    for (name, value) in entity.properties().iter().filter(|_| !shown.is_handout) {
        properties.retain(|ours| ours.0 != *name);
        properties.extend(listed([(name, value.clone())]));
    }
    Object { class: kind, name: kind, bounds: placed(shown, entity.bounds()), pixels: None, tile: None, properties }
}

/// The types that both editors have. Each holds all that is before it, apart from `Bool`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Type {
    Bool,
    Int,
    Float,
    Text,
}

impl Type {
    /// The narrowest that loses nothing. Lists, tables and integers too long for a float become JSON text.
    pub fn of(value: &Value) -> Self {
        match (value, value.as_i64()) {
            (Value::Bool(_), _) => Self::Bool,
            (_, Some(whole)) if i32::try_from(whole).is_ok() => Self::Int,
            (_, Some(whole)) if whole.unsigned_abs() <= 1 << f64::MANTISSA_DIGITS => Self::Float,
            _ if value.is_f64() => Self::Float,
            _ => Self::Text,
        }
    }

    pub fn tiled_name(self) -> &'static str {
        ["bool", "int", "float", "string"][self as usize]
    }

    pub fn cast(self, value: &Value) -> Value {
        if self == Self::Text && !value.is_string() { value.to_string().into() } else { value.clone() }
    }
}
