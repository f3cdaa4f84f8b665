//! What a room's floor looks like: generated shapes and hand-made prefabs.

mod capacity;
mod list;
mod picker;
mod prefab;
mod shape;
mod sizes;
mod stamp;
mod walls;

pub(crate) use self::capacity::Capacity;
pub(crate) use self::list::PrefabList;
pub(crate) use self::picker::{Picker, Vacancies};
pub(crate) use self::prefab::{Contents, Filling, Interior, LegendOwner, Outcome, Prefabs, add_legend_terrain};
pub use self::prefab::{Inspection, TileUse};
pub(crate) use self::shape::Shaper;
pub(crate) use self::sizes::RoomSizes;
pub(crate) use self::stamp::{DoorKinds, Mark, Stamp};
pub(crate) use self::walls::Walls;
