//! Opens a tileset from disk: our TOML, Tiled's own files, or a repainted image.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::path::Path;

use delvegen::Error;
use tiled::{TileId, WangSet, WangSetType};

use super::atlas::{Atlas, Grid};
use super::brush::{Brush, Brushes, Marks, Piece};
use super::mapping::{Mapping, complete};
use super::{Tileset, names, themes};
use crate::load::screen::{Screen, is_automap};
use crate::load::{as_text, beside, has_extension, read_bytes, tiled_fault, unreadable};

/// No tile is more than this many times as likely as another.
const MOST_WEIGHT: f32 = 32.0;

impl Tileset {
    /// Opens a TOML file that names an image's tiles, a Tiled tileset (`.tsx`, `.tsj`, or the first in a `.tmx`), or a `.png`
    /// in the built-in tileset's layout.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let sources = RefCell::new(Vec::new());
        let read = |path: &Path| {
            sources.borrow_mut().push(path.canonicalize()?);
            read_bytes(path)
        };
        let tileset = Self::load_with(path.as_ref(), &read)?;
        Ok(Self { sources: sources.into_inner().into(), ..tileset })
    }

    /// The same, for an engine whose files need not be on disk.
    #[doc(hidden)]
    pub fn load_with(path: &Path, files: Files<'_>) -> Result<Self, Error> {
        if !has_extension(path, "toml") {
            return complete(base(path, files)?);
        }
        let folder = path.with_file_name("");
        let text = files(path).and_then(as_text).map_err(|error| unreadable(path, error))?;
        let image = |image: &str| read(&beside(&folder, image)?, files);
        Mapping::parse(&text)?.resolve(image, |file| base(&beside(&folder, file)?, files))
    }
}

/// Gives the bytes of a file.
type Files<'a> = &'a dyn Fn(&Path) -> io::Result<Vec<u8>>;

/// The `tiled` crate makes up the tiles that a file does not list, as far as its `tilecount`, and gives them a
/// probability of 0 where Tiled's is 1. So it is told that there are none.
struct ListedTiles<'a>(Screen, Files<'a>);

impl tiled::ResourceReader for ListedTiles<'_> {
    type Resource = Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Self::Resource> {
        let xml = as_text(self.0.pass(path, self.1)?)?;
        Ok(Cursor::new(xml.replace(" tilecount=", r#" tilecount="0" ignored="#)))
    }
}

fn read(path: &Path, files: Files<'_>) -> Result<Vec<u8>, Error> {
    files(path).map_err(|error| unreadable(path, error))
}

fn base(path: &Path, files: Files<'_>) -> Result<Tileset, Error> {
    let mut loader = tiled::Loader::with_reader(ListedTiles(Screen::default(), files));
    if has_extension(path, "png") {
        Tileset::repainted(read(path, files)?)
    } else if ["tsx", "tsj", "json"].iter().any(|extension| has_extension(path, extension)) {
        from_tiled(&loader.load_tsx_tileset(path).map_err(|error| tiled_fault(path, error))?, files)
    } else if has_extension(path, "tmx") {
        let map = loader.load_tmx_map(path).map_err(|error| tiled_fault(path, error))?;
        let first = map.tilesets().iter().find(|tileset| !is_automap(&tileset.source));
        from_tiled(first.ok_or_else(|| unreadable(path, "the map has no tileset"))?, files)
    } else {
        Err(unreadable(
            path,
            "a tileset's name ends in .toml, .tsx, .tsj, .tmx or .png, and a base's in any but the first",
        ))
    }
}

fn from_tiled(source: &tiled::Tileset, files: Files<'_>) -> Result<Tileset, Error> {
    let refuse = |why: &str| unreadable(&source.source, why);
    let image = source.image.as_ref().ok_or_else(|| refuse("it is a collection of images, not one image of tiles"))?;
    if source.tile_width != source.tile_height {
        return Err(refuse("its tiles are not square"));
    }
    let grid = Grid { tile_size: source.tile_width, margin: source.margin, spacing: source.spacing };
    let mut atlas = Atlas::decode(read(&image.source, files)?, |_| grid)?;
    if let Some(colour) = image.transparent_colour {
        atlas.clear_colour([colour.red, colour.green, colour.blue]);
    }
    if source.columns != atlas.columns() {
        return Err(refuse("its image has changed size").with_help("open the tileset in Tiled and save it"));
    }

    let is_drawn = |&id: &TileId| id < atlas.tile_count();
    let mut classes: BTreeMap<String, Vec<TileId>> = BTreeMap::new();
    for (id, tile) in source.tiles().filter(|(id, tile)| is_drawn(id) && !tile.user_type.trim().is_empty()) {
        classes.entry(tile.user_type.trim().to_lowercase()).or_default().push(id);
    }
    let mut brushes = Brushes::new();
    for (class, tiles) in &classes {
        add(&mut brushes, class, "entity", Brush::plain(weighted(source, tiles.clone())));
    }
    for set in &source.wang_sets {
        let name = set.name.trim().to_lowercase();
        for (number, colour) in (1..=u8::MAX).zip(&set.wang_colors) {
            let joined = |id: &[u8; 8]| (0..8).map(|side| u8::from(id[side] == number) << side).sum();
            let tiles = set.wang_tiles.iter().map(|(&id, tile)| (id, joined(&tile.wang_id.0)));
            // Tiled cannot put a tile that joins nothing in a Wang set, so that one goes by its class.
            let lone = classes.get(&name).into_iter().flatten().map(|&id| (id, 0));
            let tiles: Vec<_> = tiles.filter(|(id, mask)| is_drawn(id) && *mask != 0).chain(lone).collect();
            let brush = wang_brush(source, set, number, &tiles);
            brushes.insert(format!("{name}.{}", colour.name.trim().to_lowercase()), brush.alias());
            if number == 1 {
                add(&mut brushes, &name, "terrain", brush);
            }
        }
    }
    Ok(Tileset::new(atlas, brushes))
}

/// A name such as "Walls" serves as `wall`, and any that is not ours as one of `table`.
fn add(brushes: &mut Brushes, name: &str, table: &str, brush: Brush) {
    if !names::is_known(name) {
        let single = name.strip_suffix('s').filter(|single| names::SINGLES.contains(single));
        brushes.insert(single.map_or_else(|| format!("{table}.{name}"), String::from), brush.clone());
    }
    brushes.insert(name.into(), brush);
}

/// The brush of the terrain with this `number`, from its tiles and their masks.
fn wang_brush(source: &tiled::Tileset, set: &WangSet, number: u8, tiles: &[(TileId, u8)]) -> Brush {
    let marks = match set.wang_set_type {
        WangSetType::Edge => Marks::Edges,
        WangSetType::Corner => Marks::Corners,
        WangSetType::Mixed => Marks::Blob,
    };
    // A terrain of a corner set may border several others, and a mix of those borders would not join up.
    let others = |id: TileId| {
        let corners =
            set.wang_tiles.get(&id).into_iter().flat_map(|tile| tile.wang_id.0.into_iter().skip(1).step_by(2));
        corners.filter(|&other| marks == Marks::Corners && other != number)
    };
    let mut counts = [0u32; 256];
    tiles.iter().flat_map(|&(id, _)| others(id)).for_each(|other| counts[usize::from(other)] += 1);
    let usual = (0..=u8::MAX).rev().max_by_key(|&other| counts[usize::from(other)]);

    let mut by_mask: BTreeMap<u8, Vec<TileId>> = BTreeMap::new();
    tiles.iter().for_each(|&(id, mask)| by_mask.entry(mask).or_default().push(id));
    let pieces = by_mask.into_iter().map(|(mask, mut ids)| {
        let is_usual = |&id: &TileId| others(id).all(|other| Some(other) == usual);
        if ids.iter().any(is_usual) {
            ids.retain(is_usual);
        }
        Piece { mask, tiles: weighted(source, ids) }
    });
    // A shadow that the set lacks is no shadow.
    Brush::of_pieces(marks, pieces.collect(), !themes::unthemed(&set.name.to_lowercase()).starts_with("shadow"))
}

/// The tiles in order, each repeated in step with its probability.
fn weighted(source: &tiled::Tileset, mut tiles: Vec<TileId>) -> Vec<i16> {
    tiles.sort_unstable();
    let chance = |&id: &TileId| source.get_tile(id).map_or(1.0, |tile| tile.probability);
    let least = tiles.iter().map(chance).filter(|&chance| chance > 0.0).fold(f32::MAX, f32::min);
    tiles
        .iter()
        .flat_map(|id| vec![*id as i16; (chance(id) / least).round().clamp(0.0, MOST_WEIGHT) as usize])
        .collect()
}
