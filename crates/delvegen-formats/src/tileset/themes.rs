//! The brushes that a tileset has for one theme, and the painting of a map that has several.

use super::brush::{Brush, Brushes};
use super::names::under;
use crate::names::first_match;
use crate::shown::Shown;

/// A tileset's brushes, as one theme sees them.
#[derive(Clone, Copy)]
pub(super) struct Theme<'a> {
    brushes: &'a Brushes,
    /// Its name in the tileset, if it has brushes of its own.
    pub name: Option<&'a str>,
}

impl<'a> Theme<'a> {
    /// The tileset's theme for a room's. A name is tried word by word, so `ice cave` is a `cave`.
    pub fn find(brushes: &'a Brushes, wanted: &str) -> Self {
        let named = |name: &str| {
            let (rest, _) = under(brushes, &format!("theme.{name}")).next()?;
            let (key, _) = brushes.get_key_value(&format!("theme.{name}{rest}"))?;
            split(key).map(|(theme, _)| theme).filter(|&theme| theme == name)
        };
        Self { brushes, name: first_match(wanted, named) }
    }

    /// Its own brush of this name.
    pub fn own(self, name: &str) -> Option<&'a Brush> {
        self.brushes.get(&format!("theme.{}.{name}", self.name?))
    }

    /// The same, or else the tileset's.
    pub fn get(self, name: &str) -> Option<&'a Brush> {
        self.own(name).or_else(|| self.brushes.get(name))
    }

    /// A theme's own floor goes before the tileset's corridor.
    pub fn corridor(self) -> Option<&'a Brush> {
        if self.own("floor").is_some() { self.own("corridor") } else { self.get("corridor") }
    }

    /// A row or a piece of a wall's face. The tileset's face does not go under a theme's own wall.
    pub fn face(self, name: &str) -> Option<&'a Brush> {
        if self.own("wall").is_some() { self.own(name) } else { self.get(name) }
    }
}

/// The theme in a brush's name such as `theme.cave.wall`, and what follows it.
pub(crate) fn split(name: &str) -> Option<(&str, &str)> {
    let rest = name.strip_prefix("theme.")?;
    Some(rest.split_once('.').unwrap_or((rest, "")))
}

/// A brush's name without its theme.
pub(crate) fn unthemed(name: &str) -> &str {
    split(name).map_or(name, |(_, rest)| rest)
}

/// The themes that one map is painted in.
pub(super) struct Themes<'a> {
    /// Each of the tileset's once. There is at least one.
    pub used: Vec<Theme<'a>>,
    /// For each of the map's themes, its index in `used`.
    indices: Vec<usize>,
    layer: &'a [u32],
}

impl<'a> Themes<'a> {
    pub fn new(brushes: &'a Brushes, shown: &'a Shown<'_>) -> Self {
        let mut used: Vec<Theme<'a>> = Vec::new();
        let index_of = |name: &String| {
            let theme = Theme::find(brushes, name);
            used.iter().position(|other| other.name == theme.name).unwrap_or_else(|| {
                used.push(theme);
                used.len() - 1
            })
        };
        let indices = shown.themes().names().iter().map(index_of).collect();
        Self { used, indices, layer: shown.themes().layer() }
    }

    /// Paints the whole map in each theme, and keeps each tile in its own. So walls join across a change of theme.
    pub fn paint<T: Copy>(&self, mut paint: impl FnMut(Theme<'a>) -> Vec<T>) -> Vec<T> {
        let mut tiles = paint(self.used[0]);
        for (index, &theme) in self.used.iter().enumerate().skip(1) {
            for ((tile, themed), &code) in tiles.iter_mut().zip(paint(theme)).zip(self.layer) {
                if self.indices[code as usize] == index {
                    *tile = themed;
                }
            }
        }
        tiles
    }
}

/// The map's themes that a tileset has nothing for. One with no themes at all means every room to look the same.
pub(super) fn lacking(brushes: &Brushes, shown: &Shown<'_>) -> Vec<String> {
    if under(brushes, "theme").next().is_none() {
        return Vec::new();
    }
    let is_default =
        |name: &str| first_match(name, |word| (word == delvegen::ThemeMap::DEFAULT).then_some(())).is_some();
    let is_lacking = |name: &&String| !is_default(name) && Theme::find(brushes, name).name.is_none();
    shown.themes().names().iter().filter(is_lacking).map(|name| format!("theme.{name}")).collect()
}
