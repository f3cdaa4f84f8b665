//! An image of tiles, and which of them stands for what.

mod art;
pub(crate) mod atlas;
pub(crate) mod brush;
pub(crate) mod choice;
#[cfg(feature = "load")]
mod files;
mod mapping;
pub(crate) mod names;
pub(crate) mod overlay;
pub(crate) mod paint;
pub(crate) mod picture;
mod redrawn;
mod rooms;
pub(crate) mod sheet;
mod shores;
pub(crate) mod themes;
mod walls;

use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use delvegen::{Dungeon, Error, Warning};

use self::atlas::Atlas;
use self::brush::Brushes;
use self::mapping::Mapping;
use self::overlay::Overlay;
pub use self::paint::TileLayer;
pub use self::rooms::Animation;
use self::rooms::RoomsArt;
use self::themes::Themes;
use self::walls::WallBrushes;
use crate::invalid;
use crate::shown::Shown;

/// An image of square tiles, and which of them stands for what. It is cheap to clone.
///
/// Tiles are numbered from 0, row by row: tile `n` is in column `n % columns` and row `n / columns`.
///
/// ```
/// # let dungeon = delvegen::Generator::new(delvegen::Recipe::preset("bsp")?)?.generate(42)?;
/// let tileset = delvegen_formats::Tileset::built_in();
/// for layer in tileset.paint(&dungeon) {
///     let drawn = layer.tiles.iter().filter(|&&tile| tile >= 0).count();
///     println!("{}: {drawn} tiles", layer.name);
/// }
/// # Ok::<(), delvegen::Error>(())
/// ```
#[derive(Clone)]
pub struct Tileset {
    pub(crate) atlas: Arc<Atlas>,
    pub(crate) brushes: Arc<Brushes>,
    pub(crate) art: Option<Arc<RoomsArt>>,
    sources: Arc<[PathBuf]>,
    floor_under_walls: bool,
    walls_join_rock: bool,
}

impl Tileset {
    /// The 16-pixel tileset that comes with delvegen.
    pub fn built_in() -> Self {
        static BUILT_IN: LazyLock<Tileset> = LazyLock::new(|| {
            let (atlas, brushes) = art::draw();
            Tileset::new(atlas, brushes)
        });
        BUILT_IN.clone()
    }

    /// Reads a tileset written in TOML, touching no file. `png` is the file that its `image` or `base` names.
    pub fn from_toml(text: &str, png: Option<&[u8]>) -> Result<Self, Error> {
        let png = |key: &str| png.ok_or_else(|| invalid("the bytes of this PNG were not given").with_keys([key]));
        let base = |file: &str| {
            if !file.to_ascii_lowercase().ends_with(".png") {
                let error = invalid(format!("{file:?} cannot be read here, where there are no files"));
                return Err(error.with_keys(["base"]).with_help("name the `image`, and list its tiles in this text"));
            }
            Self::repainted(png("base")?.to_vec())
        };
        Mapping::parse(text)?.resolve(|_| Ok(png("image")?.to_vec()), base)
    }

    /// The layers that draw a dungeon, bottom first: `floor`, `terrain`, `shadows`, `walls`, `fixtures` (doors,
    /// stairs and warps) and `things` (entities, and the arrows and padlocks over some doors and warps). The layers
    /// of the [rooms' art](Self::with_art) lie among them.
    pub fn paint(&self, dungeon: &Dungeon) -> Vec<TileLayer> {
        paint::layers(self, &Shown::new(dungeon, false))
    }

    /// The same layers with no secret door, hidden room or trap, for a game. Unlike a handout, they keep their size,
    /// their locks, their one-way doors and every other entity. Warps are not numbered.
    pub fn paint_for_players(&self, dungeon: &Dungeon) -> Vec<TileLayer> {
        paint::layers(self, &Shown::new(dungeon, true))
    }

    /// The same as [`paint`](Self::paint), as if the passages with these ids had never been dug.
    pub fn paint_without(&self, dungeon: &Dungeon, passages: &[u32]) -> Vec<TileLayer> {
        paint::layers(self, &Shown::new(dungeon, false).without_passages(passages))
    }

    /// The same as [`paint`](Self::paint), once the doors with these ids have been opened. They are not drawn, and
    /// the walls beside a secret one end at it.
    pub fn paint_opened(&self, dungeon: &Dungeon, opened: &[u32]) -> Vec<TileLayer> {
        let mut shown = Shown::new(dungeon, false);
        shown.doors.retain(|door| !opened.contains(&door.id()));
        paint::layers(self, &shown)
    }

    /// The names, such as `entity.crab`, that this dungeon needs and this tileset has no picture for.
    pub fn lacks(&self, dungeon: &Dungeon) -> Vec<String> {
        let shown = Shown::new(dungeon, false);
        self.lacking(&shown, Overlay::new(self, &shown).as_ref())
    }

    fn lacking(&self, shown: &Shown<'_>, overlay: Option<&Overlay<'_>>) -> Vec<String> {
        let mut names = choice::Chooser::new(&self.brushes, shown.dungeon).lacking(shown);
        names.retain(|name| overlay.is_none_or(|overlay| overlay.leaves(shown, name)));
        names.extend(themes::lacking(&self.brushes, shown));
        names
    }

    /// What to tell the user when this dungeon is [painted](Self::paint). An [`Export`](crate::Export) has its own.
    pub fn warnings(&self, dungeon: &Dungeon) -> Vec<Warning> {
        let shown = Shown::new(dungeon, false);
        self.warnings_with(&shown, Overlay::new(self, &shown).as_ref())
    }

    pub(crate) fn warnings_with(&self, shown: &Shown<'_>, overlay: Option<&Overlay<'_>>) -> Vec<Warning> {
        let names = self.lacking(shown, overlay);
        let warning = Warning::new("the tileset has no picture for these names")
            .with_help("give each a tile in a tileset's TOML file, or [] to draw nothing");
        let lacking = (!names.is_empty()).then(|| warning.with_keys(names));
        let themes = Themes::new(&self.brushes, shown).used;
        let walls = themes.into_iter().find_map(|theme| WallBrushes::new(self, theme).warning(shown));
        lacking.into_iter().chain(walls).chain(overlay.and_then(|overlay| overlay.composition.warning())).collect()
    }

    /// The files on disk that it was [loaded](Self::load) from.
    pub fn sources(&self) -> &[PathBuf] {
        &self.sources
    }

    /// The image, as a PNG file.
    pub fn png(&self) -> &[u8] {
        self.atlas.png()
    }

    /// The side of a tile, in pixels.
    pub fn tile_size(&self) -> u32 {
        self.atlas.grid.tile_size
    }

    /// The tiles in a row of the image.
    pub fn columns(&self) -> u32 {
        self.atlas.columns()
    }

    /// The rows of tiles in the image.
    pub fn rows(&self) -> u32 {
        self.atlas.rows()
    }

    /// The pixels between the image's edge and its tiles.
    pub fn margin(&self) -> u32 {
        self.atlas.grid.margin
    }

    /// The pixels between two tiles.
    pub fn spacing(&self) -> u32 {
        self.atlas.grid.spacing
    }

    fn new(atlas: Atlas, brushes: Brushes) -> Self {
        Self {
            atlas: atlas.into(),
            brushes: brushes.into(),
            art: None,
            sources: [].into(),
            floor_under_walls: false,
            walls_join_rock: true,
        }
    }

    /// Another image in the built-in one's layout, at any tile size. It may stop before the rows of missions.
    fn repainted(png: Vec<u8>) -> Result<Self, Error> {
        let model = Self::built_in();
        let atlas = Atlas::decode(png, |width| atlas::Grid::tight((width / model.columns()).max(1)))?;
        if atlas.size[0] != model.columns() * atlas.grid.tile_size || atlas.rows() < art::ROWS_WITHOUT_MISSIONS {
            let ([width, height], columns, rows) = (atlas.size, model.columns(), model.rows());
            let message = format!("{width} x {height} pixels are not the built-in layout of {columns} x {rows} tiles");
            return Err(invalid(message).with_help("name the image in a TOML file that says which tile is which"));
        }
        let mut brushes = Brushes::clone(&model.brushes);
        brushes.retain(|_, brush| brush.choices.iter().flatten().all(|&tile| (tile as u32) < atlas.tile_count()));
        for &(name, other) in art::STAND_INS {
            brushes.entry(name.into()).or_insert_with(|| model.brushes[other].alias());
        }
        Ok(Self::new(atlas, brushes))
    }
}

impl Default for Tileset {
    fn default() -> Self {
        Self::built_in()
    }
}

/// From the path of its file.
impl<'de> serde::Deserialize<'de> for Tileset {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let path = String::deserialize(deserializer)?;
        #[cfg(feature = "load")]
        let opened = Self::load(path);
        #[cfg(not(feature = "load"))]
        let opened = Err(invalid(format!("cannot read {path:?}: this build has no access to files")));
        opened.map_err(serde::de::Error::custom)
    }
}

impl fmt::Debug for Tileset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tileset({} x {} tiles of {} pixels)", self.columns(), self.rows(), self.tile_size())
    }
}
