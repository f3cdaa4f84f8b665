//! A dungeon generator for games. One recipe and one seed give one level, on every platform.
//!
//! A [`Generator`] returns a [`Dungeon`] that keeps every guarantee, or an [`Error`] that names
//! the settings to change. It never hangs, panics or returns half a map.
//!
//! ```
//! let recipe = delvegen::Recipe::preset("bsp")?;
//! let generator = delvegen::Generator::new(recipe)?;
//! let dungeon = generator.generate(42)?;
//!
//! for room in dungeon.rooms() {
//!     println!("{} room at {}, {} doors", room.role(), room.anchor(), room.doors().count());
//! }
//! assert_eq!(dungeon.tile_at(dungeon.start()), delvegen::Tile::Floor);
//! # Ok::<(), delvegen::Error>(())
//! ```

mod autotile;
mod dice;
mod dungeon;
mod error;
mod furnish;
mod generator;
mod geometry;
mod ids;
mod layout;
mod level;
mod mission;
mod noise;
mod plan;
pub mod recipe;
#[doc(hidden)]
pub mod record;
mod room_graph;
mod rooms;
mod route;
mod rules;
mod save;
mod sets;
pub mod survey;
mod trial;
mod tries;
mod verify;
mod warning;
#[doc(hidden)]
pub mod words;

pub use self::autotile::{Autotile, WallRules};
pub use self::dice::{Dice, seed_from_text};
pub use self::dungeon::{
    CellGrid, Door, DoorSlot, Dungeon, Entity, Key, LockZone, Metric, Metrics, Outcome, Passage, Placement, Player,
    Room, Step, TerrainKind, ThemeMap, Tile, Visit, Warp,
};
pub use self::error::{Error, ErrorKind, Location};
pub use self::furnish::{Editor, Furnisher};
pub use self::generator::Generator;
pub use self::geometry::{Direction, Point, Rect};
pub use self::plan::{Corridor, Link, Plan, Planner};
#[doc(inline)]
pub use self::recipe::{DoorKind, Found, KeyKind, Recipe, Way};
pub use self::rooms::{Inspection, TileUse};
pub use self::rules::Brief;
pub use self::tries::Caution;
pub use self::verify::{Guarantee, Violation};
pub use self::warning::Warning;

/// This release's version, as saved dungeons record it.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
