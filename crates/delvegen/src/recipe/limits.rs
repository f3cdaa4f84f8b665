//! The least and the most that a recipe may ask for. Anything past these is refused at once.

use std::ops::RangeInclusive;

/// `width` and `height`, in tiles.
pub const MAP_SIDE: RangeInclusive<u32> = 3..=16_384;
/// The most tiles in a map.
pub const MAP_AREA: u64 = 8192 * 8192;
/// Each number of `start`.
pub const COORDINATE: RangeInclusive<u32> = 0..=*MAP_SIDE.end() - 1;
/// Each number of `layout.cells`.
pub const GRID_CELLS: RangeInclusive<u32> = 1..=*MAP_SIDE.end();
/// `level`, and each end of `levels`.
pub const LEVEL: RangeInclusive<u32> = 0..=10_000;
/// `rooms.count`.
pub const ROOM_COUNT: RangeInclusive<u32> = 1..=100_000;
/// `layout.rooms_per_level`.
pub const ROOMS_PER_LEVEL: RangeInclusive<f64> = 0.0..=1000.0;
/// A special room's `neighbours`.
pub const NEIGHBOURS: RangeInclusive<u32> = 1..=4;
/// The most `[[region]]` tables.
pub const REGIONS: usize = 32;
/// The most special rooms on one floor.
pub const SPECIAL_ROOMS: u64 = 10_000;
/// The most of the smallest parts that a bsp or caves map may have space for, or of rooms in accretion, where no `rooms.count` is given.
pub const PARTS: u32 = 1_000_000;
/// A room's side in tiles: `rooms.size`, `layout.cell_size` and a graph node's `size`.
pub const ROOM_SIDE: RangeInclusive<u32> = 1..=1024;
/// `layout.cavern_size`.
pub const CAVERN_SIDE: RangeInclusive<u32> = 12..=256;
/// The most cells of one room.
pub const ROOM_CELLS: usize = 400;
/// `rooms.aspect`.
pub const ASPECT: RangeInclusive<f64> = 1.0..=1024.0;
/// `corridors.width`, in tiles.
pub const CORRIDOR_WIDTH: RangeInclusive<u32> = 1..=5;
/// `walls.thickness` and `walls.height`, in tiles.
pub const WALL: RangeInclusive<u32> = 1..=8;
/// `corridors.loops`.
pub const LOOPS: RangeInclusive<f64> = 0.0..=10.0;
/// `corridors.min_loop`.
pub const LOOP_ROOMS: RangeInclusive<u32> = 3..=32;
/// `corridors.dead_ends`.
pub const DEAD_ENDS: RangeInclusive<u32> = 0..=1_000_000;
/// `locks.count`, and every other number of locks, shortcuts, one-way doors or crossings.
pub const LOCK_COUNT: RangeInclusive<u32> = 0..=1000;
/// The `count` of a carried key.
pub const CARRIED: RangeInclusive<u32> = 1..=1000;
/// The most locks and crossings on one floor.
pub const LOCKS: u32 = 10_000;
/// The most work that may go into proving one mission safe. A step is one look at a gate or at a group of rooms.
pub const SOLVER_STEPS: u64 = 100_000_000;
/// The most `[[key]]` tables.
pub const KEYS: usize = 1000;
/// A room's intensity.
pub const INTENSITY: RangeInclusive<u32> = 0..=100;
/// A spawn's `count` and `per_room`.
pub const SPAWN_COUNT: RangeInclusive<u32> = 0..=1_000_000;
/// A spawn's `cost`.
pub const COST: RangeInclusive<u32> = 1..=1_000_000;
/// The `base` of a spawn's `budget`, and each of its rates.
pub const BUDGET: RangeInclusive<f64> = -1e6..=1e6;
/// A spawn's `pack`.
pub const PACK: RangeInclusive<u32> = 1..=100;
/// A spawn's `within`, in steps.
pub const WITHIN: RangeInclusive<u32> = 1..=20;
/// The most spawns in a chain, where the `holds` of each names a kind of the one before.
pub const HOLDS_CHAIN: u32 = 16;
/// A distance in tiles, such as `layout.gap` or a spawn's `spacing`.
pub const DISTANCE: RangeInclusive<u32> = 0..=1024;
/// `layout.smoothing`.
pub const SMOOTHING: RangeInclusive<u32> = 0..=32;
/// A terrain's `scale`.
pub const TERRAIN_SCALE: RangeInclusive<f64> = 1.0..=16_384.0;
/// How many lakes or rivers one table lays.
pub const LAKE_COUNT: RangeInclusive<u32> = 0..=256;
/// A lake's `size`, in tiles.
pub const LAKE_SIZE: RangeInclusive<u32> = 4..=100_000;
/// A river's `width`, in tiles.
pub const RIVER_WIDTH: RangeInclusive<u32> = 1..=16;
/// A terrain's `shallows_width`, in tiles.
pub const SHALLOWS_WIDTH: RangeInclusive<u32> = 0..=8;
/// A terrain's `bridge_saves`, in steps.
pub const BRIDGE_SAVING: RangeInclusive<u32> = 4..=200;
/// A terrain's `gap`, in tiles.
pub const TERRAIN_GAP: RangeInclusive<u32> = 1..=8;
/// Any share or chance.
pub const SHARE: RangeInclusive<f64> = 0.0..=1.0;
/// Any weight.
pub const WEIGHT: RangeInclusive<f64> = 0.0..=1e9;
/// The most rooms in a graph.
pub const GRAPH_ROOMS: usize = 1000;
/// A graph node's `repeat`.
pub const REPEAT: RangeInclusive<u32> = 1..=100;
/// The most alternative graphs in a recipe.
pub const ALTERNATIVES: usize = 64;
/// The most patterns of a flow's own.
pub const PATTERNS: usize = 64;
/// The most rooms in a pattern, with each run at its longest.
pub const PATTERN_ROOMS: usize = 48;
/// The most locks in a pattern, and the most keys.
pub const PATTERN_LOCKS: usize = 8;
/// The most nodes with a `chance` in a pattern.
pub const PATTERN_CHANCES: usize = 4;
/// The most links at one room of a graph.
pub const GRAPH_ROOM_LINKS: usize = 64;
/// The most `[[terrain]]` tables.
pub const TERRAINS: usize = 60;
/// The most rows or columns in a prefab's map.
pub const PREFAB_SIDE: usize = 256;
/// The most `[[decor.purpose]]` tables, and the most `[[decor.pattern]]` tables, with the built-in ones that are used.
pub const DECOR_TABLES: usize = 500;
/// The most `steps` of a purpose.
pub const DECOR_STEPS: usize = 64;
/// The most rows or columns in the map of a `[[decor.pattern]]`.
pub const DECOR_SIDE: i32 = 16;
/// A step's `gap`.
pub const DECOR_GAP: RangeInclusive<u32> = 0..=64;
/// A purpose's `area`, in tiles.
pub const ROOM_AREA: RangeInclusive<u32> = 0..=MAP_AREA as u32;
/// The most items in any other list.
pub const LIST_ITEMS: usize = 10_000;
/// The most characters in a name.
pub const NAME_CHARS: usize = 200;
/// The most bytes in a recipe's text, which may hold its rooms' art.
pub const TEXT_BYTES: usize = 64 << 20;
/// The most values in a recipe's text, each table and list included.
pub const TEXT_VALUES: usize = 2_000_000;
/// The most levels of tables and lists inside one another.
pub const NESTING: usize = 32;
/// The most bytes in a recipe as a dungeon saves it, with its defaults and its prefabs' files.
pub const SAVED_BYTES: usize = 32 << 20;
/// The most tables in such a recipe, and in all the different `properties` of a saved dungeon.
pub const SAVED_TABLES: usize = 300_000;
