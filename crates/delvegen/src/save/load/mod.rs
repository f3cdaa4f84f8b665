//! Rebuilds a dungeon from a parsed file, refusing whatever a later query could trip on.

mod entities;
mod grid;
mod keys;
mod links;
mod names;
mod rooms;

use std::sync::Arc;

use serde::Deserialize;
use serde_json::value::RawValue;

use self::entities::{SavedEntity, check_places, read_entities};
pub(super) use self::grid::SavedGrid;
use self::grid::read_grid;
use self::keys::{SavedKey, read_keys};
use self::links::{SavedDoor, SavedPassage, SavedWarp, read_doors};
use self::names::Names;
use self::rooms::{SavedRoom, check_boxes};
use super::invalid;
use super::layers::{SavedTerrain, limited_rows, read_breaches, read_layer, read_terrain};
use super::recipe::{read_given, read_recipe};
use crate::dungeon::Glossary;
use crate::recipe::limits::{MAP_AREA, MAP_SIDE};
use crate::verify::{check_key_list, check_ways, need};
use crate::{Dungeon, Error, Point, Tile};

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
    #[serde(default)]
    breaches: Vec<[u32; 3]>,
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

impl Saved<'_> {
    pub(super) fn load(self) -> Result<Dungeon, Error> {
        let Self { width, height, start, exit, .. } = self;
        check_size(width, height)?;
        let seed = self.seed.parse().map_err(|_| Error::invalid("seed", "must be a 64-bit number in a string"))?;
        check_ids("rooms", self.rooms.iter().map(|room| room.id))?;
        check_ids("doors", self.doors.iter().map(|door| door.id))?;
        check_ids("passages", self.passages.iter().map(|passage| passage.id))?;
        let mut tiles = read_layer("tiles", &self.tiles, width, height, &Tile::ALL.map(Tile::symbol))?;
        // Breaches are wall until the rooms, doors and passages have been read from the tiles.
        let breaches = read_breaches(&self.breaches, &mut tiles, width)?;
        let terrain = self.terrain.unwrap_or_default();
        let terrain_layer = read_terrain(&terrain, width, height)?;

        let recipe = read_recipe(self.recipe)?;
        let given = read_given(&recipe, self.filled)?;
        let mut glossary = Glossary::new(Arc::new(recipe), given);
        (glossary.version, glossary.terrain) = (self.generator, terrain.kinds);
        let mut names = Names::new(&glossary.names);
        let mut dungeon = Dungeon {
            seed,
            width,
            height,
            tiles,
            terrain: terrain_layer,
            breaches: Vec::new(),
            start,
            exit,
            start_room: 0,
            exit_room: 0,
            rooms: self.rooms.iter().map(|room| room.read(&mut names)).collect::<Result<_, _>>()?,
            placements: self.rooms.iter().map(SavedRoom::placement).collect::<Result<_, _>>()?,
            pieces: self.rooms.iter().filter_map(SavedRoom::pieces).collect(),
            entities: read_entities(self.entities, &mut names, &mut glossary.entities)?,
            passages: self.passages.into_iter().map(|passage| passage.read(&mut names)).collect::<Result<_, _>>()?,
            doors: Vec::new(),
            warps: Vec::new(),
            keys: Vec::new(),
            grid: None,
            glossary: Arc::new(glossary),
            derived: Default::default(),
        };

        // The rest is worked out from the rooms' floors.
        let plan = read_doors(&mut dungeon, self.doors, &mut names)?;
        let warps = self.warps.iter().enumerate().map(|(id, warp)| warp.read(id, &plan, &mut names));
        dungeon.warps = warps.collect::<Result<_, _>>()?;
        dungeon.keys = read_keys(&dungeon, self.keys, &mut names)?;
        Arc::make_mut(&mut dungeon.glossary).names = names.texts;
        check_ways(&dungeon, &plan)?;
        check_key_list(&dungeon)?;
        need!(let Some(start_room) = plan.room_at(start), Entities, start, "the start is not on free floor");
        need!(let Some(exit_room) = plan.room_at(exit), Entities, exit, "the exit is not on free floor");
        (dungeon.start_room, dungeon.exit_room) = (start_room, exit_room);
        check_places(&dungeon)?;
        check_boxes(&dungeon)?;
        dungeon.grid = self.grid.map(|grid| read_grid(&grid, self.rooms, dungeon.bounds())).transpose()?;
        breaches.iter().for_each(|&tile| dungeon.tiles[tile as usize] = Tile::Floor as u8);
        dungeon.breaches = breaches;
        Ok(dungeon)
    }
}

fn check_size(width: i32, height: i32) -> Result<(), Error> {
    if [width, height].iter().all(|&side| MAP_SIDE.contains(&(side as u32))) && (width * height) as u64 <= MAP_AREA {
        return Ok(());
    }
    let (least, most) = (MAP_SIDE.start(), MAP_SIDE.end());
    Err(invalid(format!("no map is {width} x {height}"))
        .with_help(format!("a side is from {least} to {most} tiles, and a map has at most {MAP_AREA}")))
}

fn check_ids(list: &str, ids: impl Iterator<Item = usize>) -> Result<(), Error> {
    match ids.enumerate().find(|(index, id)| index != id) {
        Some((index, id)) => {
            Err(Error::invalid(format!("{list}[{index}].id"), format!("is {id}, and must be {index}")))
        }
        None => Ok(()),
    }
}
