//! Rooms, doors, passages, warps, keys and entities, as cheap handles into their dungeon.

macro_rules! handle {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name<'a> {
            dungeon: &'a Dungeon,
            id: u32,
        }

        impl<'a> $name<'a> {
            pub(crate) fn new(dungeon: &'a Dungeon, id: u32) -> Self {
                Self { dungeon, id }
            }

            /// Its index in the dungeon's list.
            pub fn id(self) -> u32 {
                self.id
            }
        }

        impl PartialEq for $name<'_> {
            fn eq(&self, other: &Self) -> bool {
                self.id == other.id && std::ptr::eq(self.dungeon, other.dungeon)
            }
        }

        impl Eq for $name<'_> {}

        impl std::fmt::Debug for $name<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_tuple(stringify!($name)).field(&self.id).finish()
            }
        }
    };
}

// After the macro, so that they can use it.
mod door;
mod entity;
mod key;
mod passage;
mod room;
mod warp;

pub use self::door::Door;
pub use self::entity::Entity;
pub use self::key::Key;
pub use self::passage::Passage;
pub use self::room::{DoorSlot, Room};
pub use self::warp::Warp;
