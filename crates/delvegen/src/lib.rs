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
mod brief;
mod canvas;
mod connect;
mod dice;
mod dungeon;
mod error;
mod furnish;
mod generator;
mod geometry;
mod layout;
mod level;
mod noise;
mod order;
mod progression;
pub mod recipe;
#[doc(hidden)]
pub mod record;
mod room_graph;
mod rooms;
mod save;
pub mod survey;
mod tries;
mod verify;
mod warning;

pub use self::autotile::{Autotile, WallRules};
pub use self::brief::Brief;
pub use self::dice::{Dice, seed_from_text};
pub use self::dungeon::{
    CellGrid, Door, DoorSlot, Dungeon, Entity, LockZone, Metric, Metrics, Passage, Room, TerrainKind, Tile,
};
pub use self::error::{Error, ErrorKind, Location};
pub use self::furnish::{Editor, Furnisher};
pub use self::generator::Generator;
pub use self::geometry::{Direction, Point, Rect};
pub use self::layout::{Plan, Planner};
#[doc(inline)]
pub use self::recipe::{DoorKind, Recipe};
pub use self::verify::{Guarantee, Violation};
pub use self::warning::Warning;

/// This release's version, as saved dungeons record it.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
