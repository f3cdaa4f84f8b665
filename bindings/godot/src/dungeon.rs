//! The finished level, and the questions that a game asks of it.

use std::sync::{Arc, OnceLock};

use delvegen::{Autotile, Dungeon, Error, Tile, WallRules};
use delvegen_formats::{Format, Options, check_replaceable, companion_to_save};
use godot::builtin::AnyDictionary;
use godot::global::Error as Status;
use godot::prelude::*;

use crate::error::{attempt, invalid};
use crate::records::{
    DelvegenBreach, DelvegenDoor, DelvegenEntity, DelvegenKey, DelvegenLockZone, DelvegenPassage, DelvegenRoom,
    DelvegenTerrainKind, DelvegenVisit, DelvegenWarp, Lists,
};
use crate::values::{dictionary_from_json, point, to_value, vector};
use crate::{files, warning};

/// One floor of a dungeon. It never changes.
///
/// Layers are flat: the tile at `x`, `y` has index `y * size.x + x`. An id is an index into its list.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct DelvegenDungeon {
    /// The columns and rows.
    #[var(no_set)]
    size: Vector2i,
    /// The tile where the player starts.
    #[var(no_set)]
    start: Vector2i,
    /// The tile that leads to the next floor.
    #[var(no_set)]
    exit: Vector2i,
    /// The seed that made it, as text, since it may not fit an int.
    #[var(no_set)]
    seed: GString,
    /// The layer of `WALL`, `FLOOR`, `CORRIDOR` and `DOOR`.
    #[var(get, no_set)]
    tiles: PhantomVar<PackedByteArray>,
    /// The terrain layer: 0 for none, or 1 more than an index into `terrain_kinds`.
    #[var(get, no_set)]
    terrain: PhantomVar<PackedByteArray>,
    /// The layer of room ids, with -1 for every tile that is not floor, and for breaches.
    #[var(get, no_set)]
    room_ids: PhantomVar<PackedInt32Array>,
    /// Every room, hidden ones too.
    #[var(get, no_set)]
    rooms: PhantomVar<Array<Gd<DelvegenRoom>>>,
    /// Every door.
    #[var(get, no_set)]
    doors: PhantomVar<Array<Gd<DelvegenDoor>>>,
    /// Every passage.
    #[var(get, no_set)]
    passages: PhantomVar<Array<Gd<DelvegenPassage>>>,
    /// Every tile where a lake or a river has taken the wall.
    #[var(get, no_set)]
    breaches: PhantomVar<Array<Gd<DelvegenBreach>>>,
    /// Every warp.
    #[var(get, no_set)]
    warps: PhantomVar<Array<Gd<DelvegenWarp>>>,
    /// The keys, items and switches that its doors, warps, terrain and entities name.
    #[var(get, no_set)]
    keys: PhantomVar<Array<Gd<DelvegenKey>>>,
    /// Every entity, keys too.
    #[var(get, no_set)]
    entities: PhantomVar<Array<Gd<DelvegenEntity>>>,
    /// The kinds of terrain that the recipe has.
    #[var(get, no_set)]
    terrain_kinds: PhantomVar<Array<Gd<DelvegenTerrainKind>>>,
    pub core: Arc<Dungeon>,
    copies: Copies,
}

/// Each is made on first use, so that `dungeon.tiles[i]` in a loop copies nothing.
#[derive(Default)]
struct Copies {
    tiles: OnceLock<PackedByteArray>,
    terrain: OnceLock<PackedByteArray>,
    room_ids: OnceLock<PackedInt32Array>,
    lists: Lists,
}

#[godot_api]
impl DelvegenDungeon {
    /// Wall, or solid rock.
    #[constant]
    const WALL: i32 = Tile::Wall as i32;
    /// A room's floor.
    #[constant]
    const FLOOR: i32 = Tile::Floor as i32;
    /// A passage's floor.
    #[constant]
    const CORRIDOR: i32 = Tile::Corridor as i32;
    /// A door of any kind.
    #[constant]
    const DOOR: i32 = Tile::Door as i32;
    /// Stands in a layer of masks where there is no wall or terrain.
    #[constant]
    const NO_MASK: i32 = Autotile::NO_MASK as i32;

    #[func]
    fn get_tiles(&self) -> PackedByteArray {
        self.copies.tiles.get_or_init(|| self.core.tiles().into()).clone()
    }

    #[func]
    fn get_terrain(&self) -> PackedByteArray {
        self.copies.terrain.get_or_init(|| self.core.terrain().into()).clone()
    }

    #[func]
    fn get_room_ids(&self) -> PackedInt32Array {
        self.copies.room_ids.get_or_init(|| self.core.room_ids().into()).clone()
    }

    #[func]
    fn get_rooms(&self) -> Array<Gd<DelvegenRoom>> {
        self.copies.lists.rooms(&self.core)
    }

    #[func]
    fn get_doors(&self) -> Array<Gd<DelvegenDoor>> {
        self.copies.lists.doors(&self.core)
    }

    #[func]
    fn get_passages(&self) -> Array<Gd<DelvegenPassage>> {
        self.copies.lists.passages(&self.core)
    }

    #[func]
    fn get_breaches(&self) -> Array<Gd<DelvegenBreach>> {
        self.copies.lists.breaches(&self.core)
    }

    #[func]
    fn get_warps(&self) -> Array<Gd<DelvegenWarp>> {
        self.copies.lists.warps(&self.core)
    }

    #[func]
    fn get_keys(&self) -> Array<Gd<DelvegenKey>> {
        self.copies.lists.keys(&self.core)
    }

    #[func]
    fn get_entities(&self) -> Array<Gd<DelvegenEntity>> {
        self.copies.lists.entities(&self.core)
    }

    #[func]
    fn get_terrain_kinds(&self) -> Array<Gd<DelvegenTerrainKind>> {
        self.copies.lists.terrain_kinds(&self.core)
    }

    /// The rooms on a shortest way from the start to the exit, ignoring locks and using no secret door.
    #[func]
    fn get_main_path(&self) -> Array<Gd<DelvegenRoom>> {
        let rooms = self.get_rooms();
        self.core.main_path().map(|room| rooms.at(room.id() as usize)).collect()
    }

    /// The zones between its locks, the start's first.
    #[func]
    fn get_lock_zones(&self) -> Array<Gd<DelvegenLockZone>> {
        self.copies.lists.lock_zones(&self.core).duplicate_shallow()
    }

    /// The rooms that a player who knows the map passes to win, fetching only the keys that the exit needs.
    #[func]
    fn get_winning_walk(&self) -> Array<Gd<DelvegenVisit>> {
        self.copies.lists.winning_walk(&self.core).duplicate_shallow()
    }

    /// Steps with which a new `DelvegenPlayer` wins. It is empty for an edited dungeon that cannot be won.
    #[func]
    fn get_winning_steps(&self) -> Array<Vector2i> {
        self.core.winning_steps().into_iter().flatten().map(vector).collect()
    }

    /// The layer with 1 where `is_walkable`, and 0 elsewhere.
    #[func]
    fn walkable(&self) -> PackedByteArray {
        self.core.walkable().as_slice().into()
    }

    /// The code of a tile. Outside the map, all is `WALL`.
    #[func]
    fn tile_at(&self, at: Vector2i) -> i32 {
        self.core.tile_at(point(at)) as i32
    }

    /// The terrain at a tile, or null.
    #[func]
    fn terrain_at(&self, at: Vector2i) -> Option<Gd<DelvegenTerrainKind>> {
        let code = self.core.terrain()[self.core.index(point(at))?];
        self.get_terrain_kinds().get(code.checked_sub(1)?.into())
    }

    /// The room whose floor is at a tile, or null.
    #[func]
    fn room_at(&self, at: Vector2i) -> Option<Gd<DelvegenRoom>> {
        self.get_rooms().get(self.core.room_at(point(at))?.id() as usize)
    }

    /// The door that covers a tile, or null.
    #[func]
    fn door_at(&self, at: Vector2i) -> Option<Gd<DelvegenDoor>> {
        self.get_doors().get(self.core.door_at(point(at))?.id() as usize)
    }

    /// The warp that has an end on a tile, or null.
    #[func]
    fn warp_at(&self, at: Vector2i) -> Option<Gd<DelvegenWarp>> {
        self.get_warps().get(self.core.warp_at(point(at))?.id() as usize)
    }

    /// The entity that stands on a tile, or null.
    #[func]
    fn entity_at(&self, at: Vector2i) -> Option<Gd<DelvegenEntity>> {
        self.get_entities().get(self.core.entity_at(point(at))?.id() as usize)
    }

    /// Whether a player can stand on a tile. Doors of every kind count as walkable.
    #[func]
    fn is_walkable(&self, at: Vector2i) -> bool {
        self.core.is_walkable(point(at))
    }

    /// The layer of each wall's autotile number, with `NO_MASK` elsewhere. The numbering is `"blob"`, `"blob_mask"`
    /// or `"edges"`.
    #[func]
    fn wall_masks(
        &self,
        #[opt(default = "blob")] numbering: GString,
        #[opt(default = false)] hide_secret_doors: bool,
        #[opt(default = false)] skip_rock: bool,
    ) -> PackedByteArray {
        let rules = WallRules { hide_secret_doors, skip_rock };
        bytes(|| Ok(self.core.wall_masks(read(&numbering.to_variant())?, rules)))
    }

    /// The layer of each terrain tile's autotile number, with `NO_MASK` elsewhere.
    #[func]
    fn terrain_masks(&self, #[opt(default = "blob")] numbering: GString) -> PackedByteArray {
        bytes(|| Ok(self.core.terrain_masks(read(&numbering.to_variant())?)))
    }

    /// The layer with 0 for an open tile, 1 for wall that touches one, and 2 for solid rock.
    #[func]
    fn wall_kinds(&self, #[opt(default = false)] hide_secret_doors: bool) -> PackedByteArray {
        self.core.wall_kinds(hide_secret_doors).as_slice().into()
    }

    /// A layer of numbers below `count`, to choose among pictures of floor.
    #[func]
    fn floor_variants(&self, count: u8) -> PackedByteArray {
        self.core.floor_variants(count).as_slice().into()
    }

    /// Its measurements by name, such as `loops`, `walk` and `entity.chest`.
    #[func]
    fn get_metrics(&self) -> VarDictionary {
        dictionary_from_json(&self.core.metrics().to_json())
    }

    /// A copy of the recipe that made it, with defaults filled in.
    #[func]
    fn get_recipe(&self) -> VarDictionary {
        dictionary_from_json(&self.core.recipe().to_json())
    }

    /// A copy of the recipe as its designer gave it. Start from this one to make another floor.
    #[func]
    fn get_given_recipe(&self) -> VarDictionary {
        dictionary_from_json(&self.core.given_recipe().to_json())
    }

    /// Whether every guarantee holds. If not, `DelvegenError.last()` says why.
    #[func]
    fn verify(&self) -> bool {
        attempt(|| Ok(self.core.verify()?)).is_some()
    }

    /// The whole dungeon as one line of JSON.
    #[func]
    fn to_json(&self) -> GString {
        self.core.to_json().as_str().into()
    }

    /// Reads what `to_json` wrote. Returns null after an error.
    #[func]
    fn from_json(text: String) -> Option<Gd<Self>> {
        attempt(|| Dungeon::from_json(&text).map(Self::wrap))
    }

    /// Reads a saved JSON file. Returns null after an error.
    #[func]
    fn open(path: String) -> Option<Gd<Self>> {
        attempt(|| Dungeon::from_json(&files::read_text(&path)?).map(Self::wrap))
    }

    /// The dungeon as `text`, `json`, `png`, `svg`, `dot` and so on, with options like `{"style": "minimap"}`.
    /// It is empty after an error.
    #[func]
    fn export(&self, format: String, options: AnyDictionary) -> PackedByteArray {
        bytes(|| {
            let options = read_options(to_value(&options.to_variant())?)?;
            let export = delvegen_formats::export(&self.core, format.parse()?, &options)?;
            warning::report(&export.warnings);
            Ok(export.bytes)
        })
    }

    /// Writes a file in the format of its extension, with any companions beside it.
    #[func]
    fn save(&self, path: String) -> Status {
        self.write(&path, &VarDictionary::new().to_variant())
    }

    /// The same as `save`, with the options of `export`. `"force": true` replaces a map that has been edited.
    #[func]
    fn save_with(&self, path: String, options: AnyDictionary) -> Status {
        self.write(&path, &options.to_variant())
    }
}

impl DelvegenDungeon {
    pub fn wrap(core: Dungeon) -> Gd<Self> {
        Gd::from_object(Self {
            size: Vector2i::new(core.width(), core.height()),
            start: vector(core.start()),
            exit: vector(core.exit()),
            seed: core.seed().to_string().as_str().into(),
            tiles: PhantomVar::default(),
            terrain: PhantomVar::default(),
            room_ids: PhantomVar::default(),
            rooms: PhantomVar::default(),
            doors: PhantomVar::default(),
            passages: PhantomVar::default(),
            breaches: PhantomVar::default(),
            warps: PhantomVar::default(),
            keys: PhantomVar::default(),
            entities: PhantomVar::default(),
            terrain_kinds: PhantomVar::default(),
            core: Arc::new(core),
            copies: Copies::default(),
        })
    }

    fn write(&self, path: &str, options: &Variant) -> Status {
        let written = attempt(|| {
            let path = files::on_disk(path);
            let mut options = to_value(options)?;
            let force = options.as_object_mut().and_then(|options| options.remove("force")) == Some(true.into());
            let mut options = read_options(options)?;
            if options.name == Options::default().name {
                options.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            }
            let export = delvegen_formats::export(&self.core, Format::from_path(&path)?, &options)?;
            warning::report(&export.warnings);
            check_replaceable(&path, &export.bytes, &export.sources, force)?;
            for file in &export.companions {
                let due = companion_to_save(&path, &file.name, &file.bytes, &export.sources, force)?;
                due.map_or(Ok(()), |bytes| files::write(&path.with_file_name(&file.name), &bytes))?;
            }
            files::write(&path, &export.bytes)
        });
        written.map_or(Status::FAILED, |()| Status::OK)
    }
}

fn bytes(work: impl FnOnce() -> Result<Vec<u8>, Error>) -> PackedByteArray {
    attempt(work).unwrap_or_default().as_slice().into()
}

fn read<T: serde::de::DeserializeOwned>(value: &Variant) -> Result<T, Error> {
    serde_json::from_value(to_value(value)?).map_err(|error| invalid(error.to_string()))
}

fn read_options(mut options: serde_json::Value) -> Result<Options, Error> {
    if let Some(serde_json::Value::String(path)) = options.get_mut("tileset") {
        *path = files::on_disk(path).to_string_lossy().into_owned();
    }
    Options::from_json(&options.to_string())
}
