//! The tiles that one thing is drawn with.

use std::collections::{BTreeMap, BTreeSet};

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
    /// In a corner set, the pieces as they were given.
    pub corners: Vec<Piece>,
}

/// The bits of a mask that stand for the four edges. The others are the corners.
const EDGES: u8 = 0b0101_0101;

/// What the tiles of a set are marked by.
#[derive(Clone, Copy, PartialEq)]
pub enum Marks {
    Edges,
    Corners,
    /// Both, in 47 ways.
    Blob,
}

/// The tiles of a set that have the same marks.
#[derive(Clone)]
pub struct Piece {
    /// Bits clockwise from north.
    pub mask: u8,
    pub tiles: Vec<i16>,
}

impl Marks {
    fn numbering(self) -> Autotile {
        if self == Self::Edges { Autotile::Edges } else { Autotile::Blob }
    }

    /// The masks of a whole set, ascending.
    pub fn masks(self) -> Vec<u8> {
        match self {
            Self::Corners => (0..=u8::MAX).filter(|mask| mask & EDGES == 0).collect(),
            _ => Brush::masks(self.numbering()),
        }
    }

    /// How badly a piece would stand in for the `wanted` blob mask, the worse faults first.
    fn miss(self, piece: u8, wanted: u8) -> (u32, u32) {
        // An edge of a corner set is filled where a corner beside it is.
        let edges = if self == Self::Corners { piece.rotate_left(1) | piece.rotate_right(1) } else { piece };
        let wrong = (piece & !EDGES | edges & EDGES) ^ wanted;
        // Corners are all that such a set goes by, unless the tile is too thin to have one.
        let is_by_corners = self == Self::Corners && wanted & !EDGES != 0;
        let corners = if is_by_corners { (wrong & !EDGES).count_ones() } else { 0 };
        (corners, wrong.count_ones() + 4 * (wrong & EDGES).count_ones())
    }
}

impl Brush {
    pub fn plain(tiles: Vec<i16>) -> Self {
        Self { numbering: None, choices: vec![tiles], is_alias: false, corners: Vec::new() }
    }

    pub fn joining(numbering: Autotile, choices: Vec<Vec<i16>>) -> Self {
        Self { numbering: Some(numbering), choices, is_alias: false, corners: Vec::new() }
    }

    /// A set of these pieces. Where one is lacking, the nearest is drawn if any `may_stand_in`.
    pub fn of_pieces(marks: Marks, pieces: Vec<Piece>, may_stand_in: bool) -> Self {
        let choices = Self::masks(marks.numbering()).into_iter().map(|wanted| {
            let nearest = pieces.iter().min_by_key(|piece| (marks.miss(piece.mask, wanted), piece.mask));
            let nearest = nearest.filter(|piece| may_stand_in || marks.miss(piece.mask, wanted) == (0, 0));
            nearest.map_or(Vec::new(), |piece| piece.tiles.clone())
        });
        let brush = Self::joining(marks.numbering(), choices.collect());
        Self { corners: if marks == Marks::Corners { pieces } else { Vec::new() }, ..brush }
    }

    pub fn is_corner_set(&self) -> bool {
        !self.corners.is_empty()
    }

    /// Whether the two are terrains of one corner set, which has the same tiles for the border between them.
    pub fn borders(&self, other: &Brush) -> bool {
        let theirs: BTreeSet<_> = other.corners.iter().flat_map(|piece| &piece.tiles).collect();
        self.corners.iter().flat_map(|piece| &piece.tiles).any(|tile| theirs.contains(tile))
    }

    /// Only the piece that is this terrain all over.
    pub fn whole(&self) -> Self {
        Self { is_alias: self.is_alias, ..Self::plain(self.choices.last().cloned().unwrap_or_default()) }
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
