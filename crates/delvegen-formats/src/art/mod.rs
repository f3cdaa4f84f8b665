//! The art of an artist's own rooms: how a recipe holds it, and how it is painted over a dungeon.
//!
//! `artwork` unpacks what the recipe holds. `compose` lays each room's art in its place, and has `learn` fill in the
//! rest. The result still names the artist's own tiles, which is what Tiled wants. Everything else wants one image of
//! plain square tiles, which `bake` makes.

pub(crate) mod artwork;
pub(crate) mod bake;
pub(crate) mod cells;
pub(crate) mod compose;
pub(crate) mod images;
pub(crate) mod learn;
pub(crate) mod model;
mod objects;
#[cfg(feature = "load")]
mod preview;
mod turn;

#[cfg(feature = "load")]
pub(crate) use self::preview::Previewer;

/// Whether the recipe's rooms have pictures of doors.
#[cfg(feature = "load")]
pub(crate) fn draws_doors(recipe: &delvegen::Recipe) -> bool {
    artwork::Artwork::of(recipe).is_ok_and(|art| !learn::Reading::of(&art, &[]).door_tiles.is_empty())
}
