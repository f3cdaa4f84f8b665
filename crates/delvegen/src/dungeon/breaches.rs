//! The tiles that were wall until a lake or a river took them.

use std::borrow::Cow;

use crate::{Dungeon, Point, Tile};

impl Dungeon {
    /// The tiles where a lake or a river has taken the wall, row by row. Each is [`Tile::Floor`] with that terrain on it,
    /// and is in no room and no passage.
    pub fn breaches(&self) -> impl ExactSizeIterator<Item = Point> + Clone {
        self.breaches.iter().map(|&tile| Point::new(tile as i32 % self.width, tile as i32 / self.width))
    }

    /// Whether a point is one of the [`breaches`](Self::breaches).
    pub fn is_breach(&self, at: impl Into<Point>) -> bool {
        self.index(at).is_some_and(|tile| self.breaches.binary_search(&(tile as u32)).is_ok())
    }

    /// The tiles with wall in every breach. Rooms and passages are the pieces of floor and of corridor in these.
    pub(crate) fn built_tiles(&self) -> Cow<'_, [u8]> {
        let mut tiles = Cow::Borrowed(&self.tiles[..]);
        self.breaches.iter().for_each(|&tile| tiles.to_mut()[tile as usize] = Tile::Wall as u8);
        tiles
    }

    /// The same dungeon with those tiles.
    pub(crate) fn with_walls_rebuilt(&self) -> Cow<'_, Self> {
        match self.built_tiles() {
            Cow::Borrowed(_) => Cow::Borrowed(self),
            Cow::Owned(tiles) => Cow::Owned(Self { tiles, breaches: Vec::new(), ..self.clone() }),
        }
    }
}
