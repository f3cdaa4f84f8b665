//! The tiles that one thing is drawn with.

use std::collections::BTreeMap;

use delvegen::Autotile;

/// A layer's value where nothing is drawn.
pub const EMPTY: i16 = -1;

/// Brushes by their names, which are in lower case.
pub type Brushes = BTreeMap<String, Brush>;

#[derive(Clone)]
pub struct Brush {
    /// How neighbours choose a list of `choices`. With none, there is one list.
    pub numbering: Option<Autotile>,
    /// Tiles to pick from at random. One that is listed twice is twice as likely.
    pub choices: Vec<Vec<i16>>,
    /// Whether it is another name for a brush.
    pub is_alias: bool,
}

impl Brush {
    pub fn plain(tiles: Vec<i16>) -> Self {
        Self { numbering: None, choices: vec![tiles], is_alias: false }
    }

    pub fn joining(numbering: Autotile, choices: Vec<Vec<i16>>) -> Self {
        Self { numbering: Some(numbering), choices, is_alias: false }
    }

    pub fn alias(&self) -> Self {
        Self { is_alias: true, ..self.clone() }
    }

    /// The tile for a place with this blob mask and this variant of 255.
    #[inline]
    pub fn tile(&self, mask: u8, variant: u8) -> i16 {
        let tiles = &self.choices[self.numbering.map_or(0, |numbering| usize::from(numbering.number(mask)))];
        tiles.get(usize::from(variant) * tiles.len() / 255).copied().unwrap_or(EMPTY)
    }

    /// The neighbours that each list of choices joins, as bits clockwise from north.
    pub fn masks(numbering: Autotile) -> Vec<u8> {
        let masks = Autotile::BLOB_MASKS.into_iter();
        masks.filter(|mask| numbering != Autotile::Edges || mask & 0b1010_1010 == 0).collect()
    }
}
