//! Rebuilds a dungeon from a parsed file, refusing whatever a later query could trip on.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::invalid;
use super::layers::{SavedTerrain, limited_rows, read_layer, read_terrain};
use super::recipe::{read_given, read_recipe, read_table};
use crate::dungeon::{
    DoorRecord, EntityKind, EntityRecord, Glossary, KeyRecord, Name, PassageRecord, RoomRecord, WarpRecord,
};
use crate::recipe::SizeLimit;
use crate::recipe::limits::{MAP_AREA, MAP_SIDE};
use crate::verify::{Floorplan, check_key_list, check_ways, need};
use crate::{CellGrid, Direction, DoorKind, Dungeon, Error, Found, KeyKind, Point, Rect, Tile, Way};

const MOST_ROOMS_OF_PASSAGE: usize = 16;
const MOST_CELLS_OF_ROOM: usize = 16;
/// Walking a room costs its box, so rooms nested ever deeper would take more than linear time.
const MOST_BOXES_ON_TILE: u64 = 16;

/// The fields that a dungeon is rebuilt from. All others are worked out again.
#[derive(Deserialize)]
pub(super) struct Saved<'a> {
    pub format: u64,
    generator: String,
    seed: String,
    #[serde(borrow)]
    recipe: &'a RawValue,
    #[serde(borrow)]
    filled: Option<&'a RawValue>,
    width: i32,
    height: i32,
    #[serde(deserialize_with = "limited_rows")]
    tiles: Vec<String>,
    terrain: Option<SavedTerrain>,
    start: Point,
    exit: Point,
    grid: Option<SavedGrid>,
    rooms: Vec<SavedRoom>,
    doors: Vec<SavedDoor>,
    passages: Vec<SavedPassage>,
    #[serde(default)]
    warps: Vec<SavedWarp>,
    /// Format 1 has no such list, as all its keys are kept and lie in the level.
    keys: Option<Vec<SavedKey>>,
    #[serde(default, borrow)]
    entities: Vec<SavedEntity<'a>>,
}

#[derive(Deserialize)]
struct SavedPassage {
    id: usize,
    rooms: Vec<u32>,
    doors: Vec<u32>,
    crossed_with: Option<String>,
}

#[derive(Deserialize)]
struct SavedWarp {
    ends: [Point; 2],
    #[serde(default)]
    way: Way,
    key: Option<String>,
    style: Option<String>,
}

#[derive(Deserialize)]
struct SavedKey {
    name: String,
    #[serde(default)]
    kind: KeyKind,
    #[serde(default)]
    found: Found,
    count: Option<u32>,
}

impl Saved<'_> {
    pub(super) fn load(self) -> Result<Dungeon, Error> {
        let Self { width, height, .. } = self;
        if ![width, height].iter().all(|&side| MAP_SIDE.contains(&(side as u32))) || (width * height) as u64 > MAP_AREA
        {
            let help = format!(
                "a side is from {} to {} tiles, and a map has at most {MAP_AREA}",
                MAP_SIDE.start(),
                MAP_SIDE.end()
            );
            return Err(invalid(format!("no map is {width} x {height}")).with_help(help));
        }
        let seed = self.seed.parse().map_err(|_| Error::invalid("seed", "must be a 64-bit number in a string"))?;
        check_ids("rooms", self.rooms.iter().map(|room| room.id))?;
        check_ids("doors", self.doors.iter().map(|door| door.id))?;
        check_ids("passages", self.passages.iter().map(|passage| passage.id))?;
        if let Some(crowded) = self.passages.iter().find(|passage| passage.rooms.len() > MOST_ROOMS_OF_PASSAGE) {
            return Err(invalid(format!("passage {} joins more than {MOST_ROOMS_OF_PASSAGE} rooms", crowded.id)));
        }
        let tiles = read_layer("tiles", &self.tiles, width, height, &Tile::ALL.map(Tile::symbol))?;
        let terrain = self.terrain.unwrap_or_default();
        let terrain_layer = read_terrain(&terrain, width, height)?;

        let recipe = read_recipe(self.recipe)?;
        let given = read_given(&recipe, self.filled)?;
        let mut glossary = Glossary::new(Arc::new(recipe), given);
        (glossary.version, glossary.terrain) = (self.generator, terrain.kinds);
        let mut names = Names::new(&glossary.names);
        let rooms = self.rooms.iter().map(|room| read_room(room, &mut names)).collect();
        let entities = read_entities(self.entities, &mut names, &mut glossary.entities)?;
        let door_names: Vec<_> =
            self.doors.iter().map(|door| [&door.key, &door.style].map(|text| names.of_any(text))).collect();
        let passages = self.passages.into_iter().map(|saved| PassageRecord {
            crossed_with: names.of_any(&saved.crossed_with),
            rooms: saved.rooms.into(),
            doors: saved.doors.into(),
        });
        let passages = passages.collect();
        let warps = self.warps.iter().map(|warp| read_warp(warp, &mut names)).collect();
        let keys = match self.keys {
            Some(keys) => keys.iter().map(|key| read_key(key, &mut names)).collect(),
            None => plain_keys(
                door_names
                    .iter()
                    .filter_map(|&[key, _]| key)
                    .chain(glossary.entities.iter().filter_map(|kind| kind.key)),
            ),
        };
        glossary.names = names.texts;

        let mut dungeon = Dungeon {
            glossary: Arc::new(glossary),
            seed,
            width,
            height,
            tiles,
            terrain: terrain_layer,
            start: self.start,
            exit: self.exit,
            start_room: 0,
            exit_room: 0,
            rooms,
            doors: Vec::new(),
            passages,
            warps,
            keys,
            entities,
            grid: None,
            derived: Default::default(),
        };
        let plan = Floorplan::trace(&dungeon)?;
        dungeon.doors = read_doors(&dungeon, &plan, self.doors, door_names)?;
        need!(let Some(start) = plan.room_at(self.start), Entities, self.start, "the start is not on free floor");
        need!(let Some(exit) = plan.room_at(self.exit), Entities, self.exit, "the exit is not on free floor");
        (dungeon.start_room, dungeon.exit_room) = (start, exit);
        for warp in &mut dungeon.warps {
            for (at, room) in warp.ends.into_iter().zip(&mut warp.rooms) {
                need!(let Some(id) = plan.room_at(at), Entities, at, "a warp's end is not on floor");
                *room = id;
            }
        }
        check_ways(&dungeon, &plan)?;
        check_key_list(&dungeon)?;
        for entity in dungeon.entities() {
            let at = entity.position();
            need!(dungeon.index(at).is_some(), Entities, at, "{:?} is outside the map", entity.kind());
        }
        let area: u64 = dungeon.rooms.iter().map(|room| (room.bounds.width * room.bounds.height) as u64).sum();
        if area > MOST_BOXES_ON_TILE * dungeon.tiles.len() as u64 {
            return Err(invalid(format!("the rooms' boxes cover the map more than {MOST_BOXES_ON_TILE} times")));
        }
        dungeon.grid = self.grid.map(|grid| read_grid(&grid, self.rooms, dungeon.bounds())).transpose()?;
        Ok(dungeon)
    }
}

/// Numbers each distinct name.
struct Names {
    texts: Vec<String>,
    known: BTreeMap<String, Name>,
}

impl Names {
    fn new(texts: &[String]) -> Self {
        Self { texts: texts.to_vec(), known: texts.iter().cloned().zip((0..).map(Name)).collect() }
    }

    fn of(&mut self, text: &str) -> Name {
        *self.known.entry(text.into()).or_insert_with(|| {
            self.texts.push(text.into());
            Name(self.texts.len() as u32 - 1)
        })
    }

    fn of_any(&mut self, text: &Option<String>) -> Option<Name> {
        text.as_deref().map(|text| self.of(text))
    }
}

/// Its rooms are found once the floor is traced.
fn read_warp(warp: &SavedWarp, names: &mut Names) -> WarpRecord {
    let [key, style] = [&warp.key, &warp.style].map(|text| names.of_any(text));
    WarpRecord { ends: warp.ends, rooms: [0; 2], way: warp.way, key, style }
}

fn read_key(key: &SavedKey, names: &mut Names) -> KeyRecord {
    KeyRecord { name: names.of(&key.name), kind: key.kind, found: key.found, count: key.count }
}

fn plain_keys(names: impl Iterator<Item = Name>) -> Vec<KeyRecord> {
    std::collections::BTreeSet::from_iter(names).into_iter().map(KeyRecord::plain).collect()
}

fn check_ids(list: &str, ids: impl Iterator<Item = usize>) -> Result<(), Error> {
    match ids.enumerate().find(|(index, id)| index != id) {
        Some((index, id)) => {
            Err(Error::invalid(format!("{list}[{index}].id"), format!("is {id}, and must be {index}")))
        }
        None => Ok(()),
    }
}

#[derive(Deserialize)]
struct SavedRoom {
    id: usize,
    role: String,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    anchor: Point,
    #[serde(default)]
    hidden: bool,
    prefab: Option<String>,
    name: Option<String>,
    intensity: Option<u8>,
    #[serde(default)]
    cells: Vec<Point>,
}

fn read_room(room: &SavedRoom, names: &mut Names) -> RoomRecord {
    RoomRecord {
        bounds: Rect::new(room.x, room.y, room.width, room.height),
        anchor: room.anchor,
        role: names.of(&room.role),
        prefab: names.of_any(&room.prefab),
        name: names.of_any(&room.name),
        hidden: room.hidden,
        intensity: room.intensity,
    }
}

#[derive(Deserialize)]
struct SavedEntity<'a> {
    kind: String,
    key: Option<String>,
    x: i32,
    y: i32,
    #[serde(default)]
    blocks: bool,
    #[serde(borrow)]
    properties: Option<&'a RawValue>,
}

/// Entities that differ only in their place share one entry of `kinds`.
fn read_entities(
    saved: Vec<SavedEntity<'_>>,
    names: &mut Names,
    kinds: &mut Vec<EntityKind>,
) -> Result<Vec<EntityRecord>, Error> {
    let (mut known, mut limit) = (BTreeMap::new(), SizeLimit::new("the entities' properties"));
    let read = |(index, SavedEntity { kind, key, x, y, blocks, properties })| {
        let (key, json) = (key.map(|key| names.of(&key)), properties.map(RawValue::get));
        let kind = match known.entry((kind, key, blocks, json)) {
            Entry::Occupied(like) => *like.get(),
            Entry::Vacant(new) => {
                let read = |json| read_table(&format!("entities[{index}].properties"), json, &mut limit);
                let properties = json.map(read).transpose()?.unwrap_or_default();
                kinds.push(EntityKind { kind: new.key().0.clone(), key, blocks, properties });
                *new.insert(kinds.len() as u32 - 1)
            }
        };
        Ok(EntityRecord { at: Point::new(x, y), kind })
    };
    saved.into_iter().enumerate().map(read).collect()
}

#[derive(Deserialize)]
struct SavedDoor {
    id: usize,
    kind: DoorKind,
    key: Option<String>,
    #[serde(default)]
    way: Way,
    toward: Option<Direction>,
    style: Option<String>,
    tiles: Vec<Point>,
}

/// Works out each door's room, facing and passage.
fn read_doors(
    dungeon: &Dungeon,
    plan: &Floorplan,
    saved: Vec<SavedDoor>,
    names: Vec<[Option<Name>; 2]>,
) -> Result<Vec<DoorRecord>, Error> {
    let mut passage_of = vec![0; saved.len()];
    for (id, passage) in dungeon.passages.iter().enumerate() {
        for &door in passage.doors.iter() {
            need!(let Some(slot) = passage_of.get_mut(door as usize), Passages, None, "there is no door {door}");
            *slot = id as u32;
        }
    }
    let read = |((SavedDoor { id, kind, way, toward, mut tiles, .. }, [key, style]), passage): ((_, [_; 2]), u32)| -> Result<DoorRecord, Error> {
        tiles.sort();
        let first = tiles.first().filter(|&&at| dungeon.tile_at(at) == Tile::Door);
        need!(let Some(&at) = first, Doors, tiles.first().copied(), "door {id} is not on door tiles");
        let is_upright =
            tiles.get(1).map_or(dungeon.tile_at(at + Direction::West.step()) != Tile::Wall, |next| next.x == at.x);
        let ahead = if is_upright { Direction::East } else { Direction::South };
        let is_straight = (0..).zip(&tiles).all(|(index, &tile)| tile == at + ahead.across() * index);
        let width = u8::try_from(tiles.len()).ok().filter(|_| is_straight);
        need!(let Some(width) = width, Doors, at, "door {id} is not a short, straight run");

        let first_room = dungeon.passages.get(passage as usize).and_then(|passage| passage.rooms.first().copied());
        let ways = [ahead, ahead.opposite()].into_iter();
        let opened = ways.filter_map(|facing| Some((facing, plan.room_at(at - facing.step())?)));
        let opened = opened.min_by_key(|&(_, room)| Some(room) != first_room);
        need!(let Some((facing, room)) = opened, Doors, at, "door {id} does not open onto a room's floor");
        Ok(DoorRecord { at, width, facing, kind, key, way, toward, style, room, passage })
    };
    saved.into_iter().zip(names).zip(passage_of).map(read).collect()
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGrid {
    columns: i32,
    rows: i32,
    cell_size: Point,
    origin: Point,
}

impl SavedGrid {
    pub fn of(grid: &CellGrid) -> Self {
        Self { columns: grid.columns(), rows: grid.rows(), cell_size: grid.cell_size, origin: grid.origin }
    }
}

fn read_grid(grid: &SavedGrid, rooms: Vec<SavedRoom>, map: Rect) -> Result<CellGrid, Error> {
    let &SavedGrid { columns, rows, cell_size, origin } = grid;
    let fits = |first: i32, count: i32, cell: i32, side: i32| {
        let end = i64::from(first) + i64::from(count) * (i64::from(cell) + 1);
        first >= 0 && count > 0 && cell > 0 && end <= i64::from(side)
    };
    if !fits(origin.x, columns, cell_size.x, map.width) || !fits(origin.y, rows, cell_size.y, map.height) {
        return Err(Error::invalid("grid", "does not fit the map"));
    }
    let is_on_grid = |&cell: &Point| Rect::new(0, 0, columns, rows).contains(cell);
    for SavedRoom { id, cells, .. } in &rooms {
        if !(1..=MOST_CELLS_OF_ROOM).contains(&cells.len()) || !cells.iter().all(is_on_grid) {
            let message = format!("must be from 1 to {MOST_CELLS_OF_ROOM} cells of the grid");
            return Err(Error::invalid(format!("rooms[{id}].cells"), message));
        }
    }
    let cells = rooms.into_iter().map(|room| room.cells.into()).collect();
    Ok(CellGrid { origin, cell_size, size: Point::new(columns, rows), cells })
}
