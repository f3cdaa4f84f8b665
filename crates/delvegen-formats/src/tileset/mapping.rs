//! A tileset's TOML file: an image, and names for its tiles.

use std::collections::BTreeSet;
use std::sync::Arc;

use delvegen::Error;
use delvegen::recipe::nearest;
use toml::{Table, Value};

use super::atlas::{Atlas, Grid};
use super::brush::{Brush, Brushes, Marks, Piece};
use super::{Tileset, invalid, names, themes};
use crate::WINDOWS_PATH_HELP;

const MOST_BYTES: usize = 1 << 20;
const SETTINGS: [&str; 7] = ["image", "base", "tile_size", "margin", "spacing", "floor_under_walls", "walls_join_rock"];

const THEME_HELP: &str = "name theme.NAME and then floor, corridor, wall, rock, shadow, or a face, door, lock or style";

pub struct Mapping(Table);

impl Mapping {
    pub fn parse(text: &str) -> Result<Self, Error> {
        // A table takes far more memory than its text.
        if text.len() > MOST_BYTES {
            return Err(invalid(format!("the text is longer than the limit of {} MiB", MOST_BYTES >> 20)));
        }
        let table: Table = text.parse().map_err(|error| not_toml(text, &error))?;
        Ok(Self(table.into_iter().map(|(key, value)| (key.to_lowercase(), value)).collect()))
    }

    /// `read_image` and `open_base` are given the path that the file names.
    pub fn resolve(
        mut self,
        read_image: impl FnOnce(&str) -> Result<Vec<u8>, Error>,
        open_base: impl FnOnce(&str) -> Result<Tileset, Error>,
    ) -> Result<Tileset, Error> {
        // First, since a slip in `image` or `tile_size` would otherwise show as a fault of the tiles.
        if let Some(key) = self.0.keys().find(|key| !keys().any(|known| key.split('.').next() == Some(known))) {
            return Err(unknown_name(key).with_keys([key]));
        }
        let mut tileset = match (self.take::<String>("image")?, self.take::<String>("base")?) {
            (Some(_), Some(_)) => return Err(invalid("a tileset has only one of these").with_keys(["image", "base"])),
            (Some(image), None) => {
                let grid = Grid {
                    tile_size: self.take("tile_size")?.unwrap_or(16),
                    margin: self.take("margin")?.unwrap_or(0),
                    spacing: self.take("spacing")?.unwrap_or(0),
                };
                Tileset::new(Atlas::decode(read_image(&image)?, |_| grid)?, Brushes::new())
            }
            (None, Some(base)) => open_base(&base)?,
            (None, None) => Tileset::built_in(),
        };
        tileset.floor_under_walls = self.take("floor_under_walls")?.unwrap_or(tileset.floor_under_walls);
        tileset.walls_join_rock = self.take("walls_join_rock")?.unwrap_or(tileset.walls_join_rock);

        let mut entries = Vec::new();
        self.0.into_iter().for_each(|(name, value)| flatten(name, value, &mut entries));
        // Aliases go last, so that they can refer to this file's names, and a style goes before its colours.
        let has_colour = |name: &str| {
            themes::unthemed(name).split('.').nth(2).is_some_and(|part| names::KEY_COLOURS.contains(&part))
        };
        entries.sort_by_key(|(name, value)| (value.is_str(), has_colour(name)));
        let (tile_count, brushes) = (tileset.atlas.tile_count(), Arc::make_mut(&mut tileset.brushes));
        for (name, value) in &entries {
            assign(brushes, name, value, tile_count).map_err(|error| error.with_keys([name]))?;
        }
        drop_overridden(brushes, &entries.iter().map(|(name, _)| name.as_str()).collect());
        complete(tileset)
    }

    fn take<T: serde::de::DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, Error> {
        let value = self.0.remove(key).map(Value::try_into).transpose();
        value.map_err(|error: toml::de::Error| invalid(error.message()).with_keys([key]))
    }
}

fn not_toml(text: &str, error: &toml::de::Error) -> Error {
    let before = &text[..text.floor_char_boundary(error.span().unwrap_or_default().start)];
    let (line, start) = (before.split('\n').count(), before.rsplit('\n').next().unwrap_or_default());
    let column = start.trim_start_matches('\u{feff}').chars().count() + 1;
    let error = invalid(format!("line {line}, column {column}: this is not valid TOML: {}", error.message()));
    if start.contains('\\') { error.with_help(WINDOWS_PATH_HELP) } else { error }
}

/// What a file sets for every theme replaces what its base had for one. `given` has the file's names.
fn drop_overridden(brushes: &mut Brushes, given: &BTreeSet<&str>) {
    let is_given =
        |name: &str| given.contains(name) || name.match_indices('.').any(|(end, _)| given.contains(&name[..end]));
    brushes.retain(|name, _| themes::split(name).is_none_or(|(_, rest)| is_given(name) || !is_given(rest)));
}

/// Refuses a tileset that cannot draw even an empty room.
pub fn complete(mut tileset: Tileset) -> Result<Tileset, Error> {
    // Where the wall and the floor share a corner set, the border between them lies on the wall's tiles alone.
    let grounds = tileset.brushes.keys().filter(|name| ["floor", "corridor"].contains(&themes::unthemed(name)));
    for name in Vec::from_iter(grounds.cloned()) {
        let own_wall = themes::split(&name).and_then(|(theme, _)| tileset.brushes.get(&format!("theme.{theme}.wall")));
        let (ground, wall) = (tileset.brushes.get(&name), own_wall.or(tileset.brushes.get("wall")));
        if let Some(whole) = ground.filter(|ground| wall.is_some_and(|wall| wall.borders(ground))).map(Brush::whole) {
            Arc::make_mut(&mut tileset.brushes).insert(name, whole);
        }
    }
    match ["floor", "wall"].into_iter().find(|&name| !tileset.brushes.contains_key(name)) {
        Some(name) => Err(invalid(format!("the tileset has no {name}")).with_help(format!(
            "write {name} = 0, or another tile's number, in its TOML file, or give a tile that class in Tiled"
        ))),
        None => Ok(tileset),
    }
}

/// Lists nested tables by their dotted names.
fn flatten(name: String, value: Value, entries: &mut Vec<(String, Value)>) {
    match value {
        Value::Table(table) if names::TABLES.contains(&name.as_str()) || joining(&table).is_none() => {
            for (key, value) in table {
                flatten(format!("{name}.{}", key.to_lowercase()), value, entries);
            }
        }
        _ => entries.push((name, value)),
    }
}

/// The marks and tiles of `{ blob = ... }`, `{ edges = ... }` or `{ corners = ... }`.
fn joining(table: &Table) -> Option<(Marks, &Value)> {
    let found = [("blob", Marks::Blob), ("edges", Marks::Edges), ("corners", Marks::Corners)]
        .map(|(key, how)| Some((how, table.get(key)?)));
    found.into_iter().flatten().next().filter(|_| table.len() == 1)
}

fn assign(brushes: &mut Brushes, name: &str, value: &Value, tile_count: u32) -> Result<(), Error> {
    if !names::is_known(name) {
        return Err(unknown_name(name));
    }
    let is_whole_theme = themes::split(name).is_some_and(|(_, rest)| rest.is_empty());
    if is_whole_theme && !value.is_str() && value.as_array().is_none_or(|tiles| !tiles.is_empty()) {
        return Err(invalid("a theme is not one tile").with_help(THEME_HELP));
    }
    let new = match value {
        Value::String(other) => aliases(brushes, name, other)?,
        _ => vec![(String::new(), brush(value, tile_count)?)],
    };
    // A whole door replaces its pieces.
    let mut stems = vec![name.to_owned()];
    // A piece of a style replaces that piece in every key's colour.
    if let ["style", style, piece] = name.splitn(3, '.').collect::<Vec<_>>()[..] {
        stems.extend(names::KEY_COLOURS.map(|colour| format!("style.{style}.{colour}.{piece}")));
    }
    let under = |stem| names::under(brushes, stem).map(move |(rest, _)| format!("{stem}{rest}"));
    let old: Vec<String> = stems.iter().map(String::as_str).flat_map(under).collect();
    for old in old.iter().filter(|old| names::is_known(old)) {
        brushes.remove(old);
    }
    brushes.extend(new.into_iter().map(|(rest, brush)| (format!("{name}{rest}"), brush)));
    Ok(())
}

fn keys() -> impl Iterator<Item = &'static str> {
    SETTINGS.into_iter().chain(names::SINGLES).chain(names::TABLES)
}

/// The name with each slip of the hand put right, if that makes it one that a tileset has.
fn guess(name: &str) -> Option<String> {
    let mut parts = Vec::from_iter(name.split('.'));
    for index in 0..parts.len() {
        let words = if index == 0 { Some(keys().collect()) } else { names::next_words(&parts[..index]) };
        if let Some(words) = words {
            parts[index] = nearest(parts[index], &words)?;
        }
    }
    Some(parts.join(".")).filter(|guess| guess != name && (parts.len() == 1 || names::is_known(guess)))
}

fn unknown_name(name: &str) -> Error {
    let error = invalid("a tileset has no such key");
    if let Some(guess) = guess(name) {
        return error.with_help(format!("did you mean `{guess}`?"));
    }
    let help = match name.split('.').next().unwrap_or_default() {
        "door" | "lock" => "name door.open, door.closed, door.locked, door.secret or lock.KEY, then horizontal or \
                            vertical if you like, then single, first, middle or last; door.ledge and \
                            door.barred go on with north, east, south or west"
            .into(),
        "style" => {
            "name style.NAME, then if you like a key's colour, then horizontal or vertical, then single, first, \
                    middle or last"
                .into()
        }
        "face" => {
            "name face.1 for the row over the floor, up to face.6, then if you like single, first, middle or last"
                .into()
        }
        "theme" => THEME_HELP.into(),
        "arrow" => "name arrow.one_way or arrow.shortcut, then north, east, south or west".into(),
        "tile_size" | "margin" | "spacing" => "it goes with image".into(),
        first if names::SINGLES.contains(&first) => {
            "give a number, a list, a name, or one of blob, edges and corners".into()
        }
        first if names::TABLES.contains(&first) => format!("say which, as in {first}.NAME"),
        _ => format!("the keys are {}", Vec::from_iter(keys()).join(", ")),
    };
    error.with_help(help)
}

/// The brushes that `other` names, in the same table as `name` or in full, each with the rest of its name.
fn aliases(brushes: &Brushes, name: &str, other: &str) -> Result<Vec<(String, Brush)>, Error> {
    let (table, wanted) = (name.split('.').next().unwrap_or_default(), other.trim().to_lowercase());
    for stem in [format!("{table}.{wanted}"), wanted] {
        let found = names::under(brushes, &stem).map(|(rest, brush)| (rest.into(), brush.alias()));
        let found: Vec<_> = found.filter(|(rest, _)| names::is_known(&format!("{name}{rest}"))).collect();
        if !found.is_empty() {
            return Ok(found);
        }
    }
    let siblings = names::under(brushes, table).filter_map(|(rest, _)| rest.split('.').nth(1));
    let mut choices: Vec<_> = brushes.keys().map(String::as_str).filter(|name| !names::is_known(name)).collect();
    choices.extend(siblings);
    choices.dedup();
    let help = match nearest(other, &choices) {
        Some(near) => format!("did you mean {near:?}?"),
        None if choices.is_empty() => "give a tile's number".into(),
        None => format!("there are {choices:?}"),
    };
    Err(invalid(format!("no tile or Wang set is called {other:?}")).with_help(help))
}

fn brush(value: &Value, tile_count: u32) -> Result<Brush, Error> {
    let tile = |value: &Value| match value.as_integer() {
        Some(tile) if (0..i64::from(tile_count)).contains(&tile) => Ok(tile as i16),
        Some(tile) => Err(invalid(format!("there is no tile {tile}: the image has tiles 0 to {}", tile_count - 1))),
        None => Err(invalid(format!("expected a tile's number, not a value of type {}", value.type_str()))),
    };
    let tiles = |value: &Value| match value {
        Value::Array(list) => list.iter().map(tile).collect(),
        _ => tile(value).map(|tile| vec![tile]),
    };
    let Some((marks, value)) = value.as_table().and_then(joining) else { return tiles(value).map(Brush::plain) };
    let count = marks.masks().len();
    let choices: Result<Vec<_>, Error> = match value {
        Value::Array(list) if list.len() == count => list.iter().map(tiles).collect(),
        Value::Array(list) => Err(invalid(format!("this set has {count} tiles, but {} are listed", list.len()))),
        _ => tile(value)
            .and_then(|first| (0..count as i64).map(|step| tiles(&(i64::from(first) + step).into())).collect()),
    };
    let pieces = marks.masks().into_iter().zip(choices?).map(|(mask, tiles)| Piece { mask, tiles });
    // Few corner sets have all their pieces, so there `[]` is one that is lacking, and not one that is blank.
    let pieces = pieces.filter(|piece| marks != Marks::Corners || !piece.tiles.is_empty());
    Ok(Brush::of_pieces(marks, pieces.collect(), true))
}
