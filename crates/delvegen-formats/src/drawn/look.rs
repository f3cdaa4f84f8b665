//! The themes that ink knows.

use delvegen::{Point, ThemeMap};

use super::Site;
use crate::names::look_up;

/// How a theme is drawn in ink. Any other theme is a keep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Keep,
    Cave,
    Crypt,
}

impl Look {
    pub const ALL: [Self; 3] = [Self::Keep, Self::Cave, Self::Crypt];

    pub fn of(theme: &str) -> Self {
        const NAMES: [(&str, Look); 3] =
            [(ThemeMap::DEFAULT, Look::Keep), (ThemeMap::CAVE, Look::Cave), ("crypt", Look::Crypt)];
        look_up(theme, &NAMES, |entry| entry.0).map_or(Self::Keep, |entry| entry.1)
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
