//! The themes that ink knows.

use delvegen::{Point, ThemeMap};

use super::Site;
use crate::names::first_match;

/// How a theme is drawn in ink. Any other theme is a keep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Keep,
    Cave,
    Crypt,
}

impl Look {
    /// In the order of [`ThemeMap::BUILT_IN`].
    pub const ALL: [Self; 3] = [Self::Keep, Self::Cave, Self::Crypt];

    pub fn of(theme: &str) -> Self {
        let index = first_match(theme, |word| ThemeMap::BUILT_IN.iter().position(|&known| known == word));
        index.map_or(Self::Keep, |index| Self::ALL[index])
    }
}

impl Site<'_> {
    /// The look of a tile of the picture. Beyond the map, it is that of the nearest tile.
    pub(super) fn look(&self, at: Point) -> Look {
        let (dungeon, at) = (self.shown.dungeon, at + self.origin);
        let inside = Point::new(at.x.clamp(0, dungeon.width() - 1), at.y.clamp(0, dungeon.height() - 1));
        dungeon.index(inside).map_or(Look::Keep, |index| self.looks[self.shown.themes().layer()[index] as usize])
    }

    /// The looks that the picture has.
    pub(super) fn looks(&self) -> impl Iterator<Item = Look> {
        Look::ALL.into_iter().filter(|look| self.looks.contains(look))
    }
}
