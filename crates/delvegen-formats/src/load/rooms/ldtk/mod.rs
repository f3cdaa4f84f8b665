//! Reads the levels of an LDtk project, each as a room.

mod fields;
mod file;
mod layers;
mod stack;
mod tilesets;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use delvegen::recipe::nearest;
use delvegen::{Error, Rect};
use serde::de::DeserializeOwned;

use self::file::{File, Level};
use self::stack::Stack;
use self::tilesets::Tilesets;
use super::drawn::{Content, Drawn, Layer, Tileset};
use super::meaning::NamePattern;
use super::within;
use crate::art::model::{Look, Object, Shape};
use crate::invalid;
use crate::load::{as_text, beside, read_bytes_up_to, unreadable};

/// One file may hold every room of a game.
const MAX_PROJECT_BYTES: u64 = 256 << 20;

pub(super) struct Project {
    path: PathBuf,
    file: File,
    tilesets: Tilesets,
    /// By the layer's `uid`.
    stacks: BTreeMap<i64, Stack>,
}

/// A table's `read.levels`.
pub(super) struct Levels<'a> {
    /// Each with whether it has matched.
    patterns: Vec<(&'a str, NamePattern, bool)>,
    seen: Vec<String>,
}

impl<'a> Levels<'a> {
    pub fn new(patterns: &'a [String]) -> Self {
        Self { patterns: patterns.iter().map(|it| (it.as_str(), NamePattern::new(it), false)).collect(), seen: vec![] }
    }

    fn wants(&mut self, names: [&str; 2]) -> bool {
        self.seen.push(names[0].into());
        let matching = self.patterns.iter_mut().filter(|(_, pattern, _)| pattern.matches_any(names));
        matching.map(|(_, _, has_matched)| *has_matched = true).count() > 0 || self.patterns.is_empty()
    }

    /// Refuses a pattern that no level has matched.
    pub fn check(&self) -> Result<(), Error> {
        let unmatched = self.patterns.iter().find(|(_, _, has_matched)| !has_matched);
        let (Some((text, ..)), Some(first)) = (unmatched, self.seen.first()) else { return Ok(()) };
        let help = match nearest(text, &self.seen.iter().map(String::as_str).collect::<Vec<_>>()) {
            Some(name) => format!("did you mean {name:?}?"),
            None => format!("the first is named {first:?}"),
        };
        Err(invalid(format!("no level matches {text:?}")).with_help(help))
    }
}

fn parse<T: DeserializeOwned>(path: &Path) -> Result<T, Error> {
    let text = read_bytes_up_to(path, MAX_PROJECT_BYTES).and_then(as_text).map_err(|error| unreadable(path, error))?;
    serde_json::from_str(&text).map_err(|error| unreadable(path, format!("it is not as LDtk saves it: {error}")))
}

impl Project {
    /// The project at `path`. Its images join `sources`.
    pub fn open(base: &Path, path: &Path, sources: &mut BTreeSet<PathBuf>) -> Result<Self, Error> {
        let file: File = parse(path)?;
        let folder = path.with_file_name("");
        sources.extend(file.defs.tilesets.iter().filter_map(|tileset| Some(folder.join(tileset.rel_path.as_ref()?))));
        let tilesets = Tilesets::new(base, &folder, &file.defs.tilesets);
        Ok(Self { path: path.into(), file, tilesets, stacks: BTreeMap::new() })
    }

    /// The wanted levels and their names, which start with the world's if there are several.
    pub fn take_levels(&mut self, wanted: &mut Levels<'_>) -> Vec<(String, Level)> {
        let mut levels: Vec<_> = self.file.levels.drain(..).map(|level| (level.identifier.clone(), level)).collect();
        let has_several = self.file.worlds.len() > 1;
        for world in self.file.worlds.drain(..) {
            let prefix = if has_several { world.identifier + "/" } else { String::new() };
            levels.extend(world.levels.into_iter().map(|level| (prefix.clone() + &level.identifier, level)));
        }
        levels.retain(|(name, level)| wanted.wants([name, &level.identifier]));
        levels
    }

    /// A level as a room. If it has a file of its own, that joins `sources`.
    pub fn room(&mut self, mut level: Level, sources: &mut BTreeSet<PathBuf>) -> Result<Drawn, Error> {
        if let (None, Some(file)) = (&level.layer_instances, &level.external_rel_path) {
            let path = beside(&self.path.with_file_name(""), file)?;
            sources.insert(path.clone());
            level = parse(&path)?;
        }
        self.draw(&level)
            .map_err(|error| within(&self.path, &invalid(format!("level {:?}: {}", level.identifier, error.reason()))))
    }

    fn draw(&mut self, level: &Level) -> Result<Drawn, Error> {
        let layers = level.layer_instances.as_deref().unwrap_or_default();
        if layers.iter().any(|layer| layer.grid_size == 0) {
            return Err(invalid("a layer's grid has no size"));
        }
        let side = grid_size(layers).ok_or_else(|| invalid("it has no layers"))?;
        let [columns, rows] = [level.px_wid, level.px_hei].map(|pixels| i32::from(pixels.div_ceil(side)));
        let entities = layers.iter().rev().flat_map(|layer| &layer.entity_instances);
        let ids = entities.map(|entity| entity.iid.as_str()).zip(1..).collect();
        let mut drawn = Drawn {
            tile_size: [side.into(); 2],
            frame: Rect::new(0, 0, columns, rows),
            properties: fields::properties(&level.field_instances, &ids),
            background: level.background.as_ref().map(|colour| colour.to_lowercase()),
            ..Drawn::default()
        };
        self.add_picture(level, &mut drawn)?;
        layers.iter().rev().try_for_each(|layer| self.add_layer(layer, &ids, &mut drawn))?;
        Ok(drawn)
    }

    /// Adds the image behind a level.
    fn add_picture(&self, level: &Level, drawn: &mut Drawn) -> Result<(), Error> {
        let Some((path, place)) = level.bg_rel_path.as_ref().zip(level.picture.as_ref()) else { return Ok(()) };
        let [x, y, width, height] = place.crop_rect.map(|pixels| i32::from(pixels as u16));
        let image = self.tilesets.image(path, [width, height].map(i32::unsigned_abs));
        let tileset = Rc::new(Tileset::of_image(image, Some(Rect::new(x, y, width, height))));
        let size = [0, 1].map(|axis| (place.crop_rect[2 + axis] * place.scale[axis]).clamp(0.0, u16::MAX.into()));
        let at = [place.top_left_px[0], place.top_left_px[1] + size[1]];
        let picture = Object { at, size, shape: Shape::Tile(drawn.gid(&tileset, 0)?), ..Object::default() };
        let look = Look { name: "Background image".into(), ..Look::default() };
        drawn.layers.push(Layer { look, content: Content::Picture(picture), ..Layer::default() });
        Ok(())
    }
}

/// Each layer may have its own grid. The room's is the most common among its IntGrid layers, or else its tile layers.
fn grid_size(layers: &[file::Layer]) -> Option<u16> {
    let votes = |size: u16, kinds: &[&str]| {
        layers.iter().filter(|layer| layer.grid_size == size && kinds.contains(&layer.kind.as_str())).count()
    };
    let sizes: BTreeSet<_> = layers.iter().map(|layer| layer.grid_size).collect();
    sizes.into_iter().max_by_key(|&size| (votes(size, &["IntGrid"]), votes(size, &["Tiles", "AutoLayer"])))
}
