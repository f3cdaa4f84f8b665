//! A tileset that has the art of a recipe's rooms too.

use std::collections::BTreeMap;
use std::sync::Arc;

use delvegen::{Error, Recipe};

use super::atlas::Atlas;
use super::brush::{Brush, Brushes};
use super::{Tileset, names, redrawn};
use crate::art::artwork::Artwork;
use crate::art::bake::{Baked, Baker, most_tiles, too_many};
use crate::art::cells::{FLIPS, Gid};
use crate::art::compose::{Composition, Rest};
use crate::art::images::Images;
use crate::art::learn::Lessons;
use crate::art::model::Shape;
use crate::shown::Shown;

const BACKGROUND: &str = "#1b1826";

/// A tile that changes as time passes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Animation {
    /// The tile that layers hold. It looks like the first frame.
    pub tile: i16,
    /// Each frame's tile, and how many milliseconds it lasts.
    pub frames: Vec<(i16, u32)>,
}

pub(crate) struct RoomsArt {
    pub artwork: Artwork,
    pub lessons: Lessons,
    pub baked: Baked,
    pub rest: Rest,
    /// A tile with no pixel. It stands for the walls that the art draws, so that they still collide.
    pub blank: i16,
    /// Stands for the art of the recipe that it was made from.
    source: u64,
    /// The tileset without any rooms' art.
    plain: Tileset,
}

impl RoomsArt {
    pub fn compose(&self, shown: &Shown<'_>) -> Composition {
        Composition::new(&self.artwork, &self.lessons, &self.rest, shown)
    }
}

impl Tileset {
    /// This tileset with the art of the recipe's Tiled and LDtk rooms, which it then [paints](Self::paint) in their
    /// places. If they have none, it is unchanged. Make it once, and use it for every dungeon of the recipe.
    ///
    /// With the built-in image, corridors and generated rooms take the tiles that the artist used in the same
    /// surroundings. A tileset with an image of its own draws them itself. The result has one image at the rooms' tile
    /// size, in which this tileset's tiles keep their numbers.
    ///
    /// # Errors
    ///
    /// An image of the rooms was missing when they were read, or their art is past a limit.
    pub fn with_art(&self, recipe: &Recipe) -> Result<Self, Error> {
        if self.has_art_of(recipe) {
            return Ok(self.clone());
        }
        let plain = self.art.as_ref().map_or(self, |art| &art.plain).clone();
        if !Artwork::is_in(recipe) {
            return Ok(plain);
        }
        let artwork = Artwork::of(recipe)?;
        let (images, side) = (Images::decode(&artwork.shared)?, artwork.shared.tile_size);
        let count = plain.atlas.tile_count() as usize;
        if count >= most_tiles(side) {
            return Err(too_many());
        }
        // Rooms that are drawn with the built-in tiles can teach nothing that it does not know.
        let is_built_in = Arc::ptr_eq(&plain.atlas, &Self::built_in().atlas);
        let rest = match is_built_in.then(|| redrawn::tiles(&artwork, &images, &plain)) {
            None => Rest::Tileset,
            Some(tiles) if tiles.is_empty() => Rest::Learned,
            Some(tiles) => Rest::Redrawn(tiles),
        };
        let own = (0..count).map(|tile| plain.atlas.resized(tile as i16, side as usize));
        let mut baker = Baker::new(&artwork, &images, own.collect());
        let lessons = Lessons::from(&artwork);
        let (blank, baked) = (baker.blank()?, baker.bake(lessons.tiles())?);
        let mut brushes = Brushes::clone(&plain.brushes);
        if rest == Rest::Learned {
            brushes.extend(classed_tiles(&artwork, &mut baker)?);
        }
        let atlas = Arc::new(Atlas::of_tiles(&baker.tiles, side));
        let art = RoomsArt { artwork, lessons, baked, rest, blank, source: source(recipe), plain: plain.clone() };
        Ok(Self { atlas, brushes: brushes.into(), art: Some(art.into()), ..plain })
    }

    /// Whether it has this recipe's art and no other, so that [`with_art`](Self::with_art) would change nothing.
    pub fn has_art_of(&self, recipe: &Recipe) -> bool {
        self.art.as_ref().map_or_else(|| !Artwork::is_in(recipe), |art| art.source == source(recipe))
    }

    /// The colour behind a map's layers.
    pub(crate) fn background(&self) -> &str {
        self.art.as_ref().and_then(|art| art.artwork.shared.background.as_deref()).unwrap_or(BACKGROUND)
    }

    /// The tiles that are animated in the [rooms' art](Self::with_art).
    pub fn animations(&self) -> &[Animation] {
        self.art.as_ref().map_or(&[], |art| &art.baked.animations)
    }
}

fn source(recipe: &Recipe) -> u64 {
    let rooms = recipe.prefab.iter().filter(|prefab| !prefab.art.is_empty());
    let rooms: Vec<_> = rooms.map(|it| (&it.name, &it.map, &it.art, &it.legend, it.rotate, it.mirror)).collect();
    crate::hash(&serde_json::to_string(&(&recipe.art, rooms)).unwrap_or_default())
}

/// The artist's own pictures of stairs and of things: the tiles that have a class, or that objects of a class show.
fn classed_tiles(artwork: &Artwork, baker: &mut Baker<'_>) -> Result<Brushes, Error> {
    let mut classes = BTreeMap::<String, Gid>::new();
    let objects = artwork.rooms.iter().flat_map(|room| &room.objects).filter(|(_, object)| !object.is_door);
    for (_, object) in objects {
        if let Shape::Tile(gid) = object.shape {
            classes.entry(object.class.to_lowercase()).or_insert(gid & !FLIPS);
        }
    }
    for (first, sheet) in artwork.shared.numbered() {
        classes.extend(sheet.tiles.iter().map(|tile| (tile.class.to_lowercase(), tile.id.saturating_add(first))));
    }
    let mut brushes = Brushes::new();
    for (class, gid) in classes.into_iter().filter(|(class, _)| !class.is_empty()) {
        let is_thing = ["start", "exit", "padlock"].contains(&class.as_str())
            || class.starts_with("entity.")
            || class.starts_with("key.");
        if is_thing || !names::is_known(&class) {
            let name = if is_thing { class } else { format!("entity.{class}") };
            brushes.extend(baker.single(gid)?.map(|tile| (name, Brush::plain(vec![tile]))));
        }
    }
    Ok(brushes)
}
