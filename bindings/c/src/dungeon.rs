//! A dungeon as a whole: its outline, its save and its checks.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::sync::{Arc, OnceLock};

use delvegen::{Dungeon, Error, Room};

use crate::arguments::{given, text};
use crate::error::{DelvegenStatus, handle, or_none, or_null, status};
use crate::recipe::DelvegenRecipe;
use crate::records::Tables;
use crate::store::give;
use crate::table::Table;
use crate::values::{DelvegenIds, DelvegenPoint, DelvegenPoints};

/// One floor of a dungeon.
pub struct DelvegenDungeon {
    /// Shared with its players.
    pub(crate) dungeon: Arc<Dungeon>,
    info: DelvegenDungeonInfo,
    /// Boxed, so that a game that reads only tiles moves no more than this.
    tables: OnceLock<Box<Tables>>,
    /// Each has one item.
    main_path: Table<DelvegenIds>,
    winning_steps: Table<DelvegenPoints>,
}

/// A dungeon's size, tiles and counts. Ids run from 0 up to their count.
#[repr(C)]
pub struct DelvegenDungeonInfo {
    /// The seed that made it.
    pub seed: u64,
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
    /// The layer of `DelvegenTile` codes.
    pub tiles: *const u8,
    /// The tile where the player starts.
    pub start: DelvegenPoint,
    /// The tile that leads to the next floor.
    pub exit: DelvegenPoint,
    /// The id of the room that holds the start.
    pub start_room: i32,
    /// The id of the room that holds the exit.
    pub exit_room: i32,
    /// The number of rooms, hidden ones too.
    pub room_count: i32,
    /// The number of doors.
    pub door_count: i32,
    /// The number of passages.
    pub passage_count: i32,
    /// The number of entities, keys too.
    pub entity_count: i32,
    /// The number of kinds of terrain.
    pub terrain_kind_count: i32,
    /// The columns of cells in a grid layout, or 0.
    pub grid_columns: i32,
    /// The rows of cells in a grid layout, or 0.
    pub grid_rows: i32,
}

impl From<Dungeon> for DelvegenDungeon {
    fn from(dungeon: Dungeon) -> Self {
        let info = DelvegenDungeonInfo {
            seed: dungeon.seed(),
            width: dungeon.width(),
            height: dungeon.height(),
            tiles: dungeon.tiles().as_ptr(),
            start: dungeon.start().into(),
            exit: dungeon.exit().into(),
            start_room: dungeon.start_room().id() as i32,
            exit_room: dungeon.exit_room().id() as i32,
            room_count: dungeon.rooms().len() as i32,
            door_count: dungeon.doors().len() as i32,
            passage_count: dungeon.passages().len() as i32,
            entity_count: dungeon.entities().len() as i32,
            terrain_kind_count: dungeon.terrain_kinds().len() as i32,
            grid_columns: dungeon.grid().map_or(0, |grid| grid.columns()),
            grid_rows: dungeon.grid().map_or(0, |grid| grid.rows()),
        };
        let (main_path, winning_steps) = Default::default();
        Self { dungeon: Arc::new(dungeon), info, tables: OnceLock::new(), main_path, winning_steps }
    }
}

impl DelvegenDungeon {
    pub(crate) fn tables(&self) -> &Tables {
        self.tables.get_or_init(Box::default)
    }
}

/// The dungeon's size, tiles and counts.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_info(dungeon: Option<&DelvegenDungeon>) -> *const DelvegenDungeonInfo {
    or_null(|| Ok(&raw const given("dungeon", dungeon)?.info))
}

/// The rooms on a shortest way from the start to the exit, both included, ignoring locks and using no secret door.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_main_path(dungeon: Option<&DelvegenDungeon>) -> *const DelvegenIds {
    or_null(|| {
        let DelvegenDungeon { dungeon, main_path, .. } = given("dungeon", dungeon)?;
        Ok(main_path.get(|| [dungeon.main_path().map(Room::id)], DelvegenIds::new).as_ptr())
    })
}

/// Steps with which a new player wins. The count is -1 for an edited dungeon that cannot be won.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_winning_steps(dungeon: Option<&DelvegenDungeon>) -> *const DelvegenPoints {
    or_null(|| {
        let DelvegenDungeon { dungeon, winning_steps, .. } = given("dungeon", dungeon)?;
        Ok(winning_steps.get(|| [dungeon.winning_steps()], DelvegenPoints::steps).as_ptr())
    })
}

/// The id of the warp that has an end on a tile, or -1.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_warp_at(dungeon: Option<&DelvegenDungeon>, x: i32, y: i32) -> i32 {
    or_none(|| Ok(given("dungeon", dungeon)?.dungeon.warp_at((x, y)).map(|warp| warp.id())))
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

/// The dungeon's save, on one line.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_to_json(dungeon: Option<&DelvegenDungeon>) -> *mut c_char {
    or_null(|| Ok(give(&given("dungeon", dungeon)?.dungeon.to_json())))
}

/// Reads a saved dungeon.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_dungeon_from_json(json: *const c_char) -> Option<Box<DelvegenDungeon>> {
    handle(|| Ok(Dungeon::from_json(text!(json)?)?.into()))
}

/// A copy of the recipe that made the dungeon, with defaults filled in.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_recipe(dungeon: Option<&DelvegenDungeon>) -> Option<Box<DelvegenRecipe>> {
    handle(|| Ok(given("dungeon", dungeon)?.dungeon.recipe().clone().into()))
}

/// A copy of the recipe as its designer gave it. Start from this one to make another floor.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_given_recipe(dungeon: Option<&DelvegenDungeon>) -> Option<Box<DelvegenRecipe>> {
    handle(|| Ok(given("dungeon", dungeon)?.dungeon.given_recipe().clone().into()))
}

/// Checks every guarantee. A generated dungeon always passes: this is for saves that were edited.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_verify(dungeon: Option<&DelvegenDungeon>) -> DelvegenStatus {
    status(|| Ok(given("dungeon", dungeon)?.dungeon.verify().map_err(Error::from)?))
}

/// Writes the metric of this name, such as "loops" or "entity.chest", to `out`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_dungeon_metric(
    dungeon: Option<&DelvegenDungeon>,
    name: *const c_char,
    out: *mut f64,
) -> DelvegenStatus {
    status(|| {
        let value = given("dungeon", dungeon)?.dungeon.metrics().get(text!(name)?)?;
        // SAFETY: by the crate's rules, `out` is null or has room for one number.
        given("out", unsafe { out.cast::<MaybeUninit<f64>>().as_mut() })?.write(value);
        Ok(())
    })
}

/// Frees a dungeon, and all that was read from it.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_free(dungeon: Option<Box<DelvegenDungeon>>) {
    drop(dungeon);
}
