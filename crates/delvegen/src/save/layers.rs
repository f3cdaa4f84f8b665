//! Layers as a file has them: a string for each row, with a character for each tile.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde::{Deserialize, Serialize, Serializer};

use crate::recipe::limits;
use crate::{Dungeon, Error, TerrainKind, Tile};

/// A layer on its way to a file. The code of each character is its index in `symbols`.
pub(super) struct Rows<'a> {
    layer: &'a [u8],
    width: usize,
    symbols: Vec<char>,
}

impl<'a> Rows<'a> {
    pub fn of_tiles(dungeon: &'a Dungeon) -> Self {
        Self { layer: dungeon.tiles(), width: dungeon.width() as usize, symbols: Tile::ALL.map(Tile::symbol).into() }
    }

    /// There are no rows where no terrain was laid.
    pub fn of_terrain(dungeon: &'a Dungeon) -> Self {
        let mut symbols = vec![' '];
        symbols.extend(dungeon.terrain_kinds().iter().map(|kind| kind.symbol));
        Self { layer: &dungeon.terrain, width: dungeon.width() as usize, symbols }
    }
}

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let symbol = |code: &u8| self.symbols[usize::from(*code)];
        let is_ascii = self.symbols.iter().all(char::is_ascii);
        serializer.collect_seq(self.layer.chunks(self.width).map(|row| {
            if is_ascii {
                // Collecting bytes is several times as fast as collecting characters.
                String::from_utf8(row.iter().map(|code| symbol(code) as u8).collect()).expect("ASCII is UTF-8")
            } else {
                row.iter().map(symbol).collect()
            }
        }))
    }
}

#[derive(Default, Deserialize)]
pub(super) struct SavedTerrain {
    pub kinds: Vec<TerrainKind>,
    #[serde(deserialize_with = "limited_rows")]
    pub rows: Vec<String>,
}

/// Stops at more rows than any map has, since a short row takes far more memory than its text.
pub(super) fn limited_rows<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    struct RowsVisitor;
    impl<'de> Visitor<'de> for RowsVisitor {
        type Value = Vec<String>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "a list of at most {} rows", limits::MAP_SIDE.end())
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<String>, A::Error> {
            let most = *limits::MAP_SIDE.end() as usize;
            let rows = std::iter::from_fn(|| list.next_element().transpose()).take(most + 1);
            let rows: Vec<String> = rows.collect::<Result<_, _>>()?;
            if rows.len() > most { Err(de::Error::invalid_length(rows.len(), &self)) } else { Ok(rows) }
        }
    }
    deserializer.deserialize_seq(RowsVisitor)
}

/// The code of each character is its index in `symbols`.
pub(super) fn read_layer(
    key: &str,
    rows: &[String],
    width: i32,
    height: i32,
    symbols: &[char],
) -> Result<Vec<u8>, Error> {
    if rows.len() != height as usize {
        return Err(Error::invalid(key, format!("has {} rows, and the height is {height}", rows.len())));
    }
    let codes: BTreeMap<char, u8> = symbols.iter().copied().zip(0..=u8::MAX).collect();
    let ascii: [Option<u8>; 128] = std::array::from_fn(|index| codes.get(&char::from(index as u8)).copied());
    let mut layer = Vec::with_capacity(rows.iter().map(String::len).sum());
    for (y, row) in rows.iter().enumerate() {
        let fault = |message: String| Error::invalid(format!("{key}[{y}]"), message);
        for symbol in row.chars() {
            let code = ascii.get(symbol as usize).map_or_else(|| codes.get(&symbol).copied(), |&code| code);
            layer.push(code.ok_or_else(|| fault(format!("has {symbol:?}, which is not one of {symbols:?}")))?);
        }
        if layer.len() != (y + 1) * width as usize {
            return Err(fault(format!("has {} characters, and the width is {width}", row.chars().count())));
        }
    }
    Ok(layer)
}

pub(super) fn read_terrain(terrain: &SavedTerrain, width: i32, height: i32) -> Result<Vec<u8>, Error> {
    if terrain.kinds.len() > usize::from(u8::MAX) {
        return Err(Error::invalid("terrain.kinds", format!("has more than {} kinds", u8::MAX)));
    }
    let mut symbols = vec![' '];
    for (index, kind) in terrain.kinds.iter().enumerate() {
        if symbols.contains(&kind.symbol) || kind.symbol.is_control() {
            let message = format!("{:?} is blank, or stands for other terrain", kind.symbol);
            return Err(Error::invalid(format!("terrain.kinds[{index}].symbol"), message));
        }
        symbols.push(kind.symbol);
    }
    if terrain.rows.is_empty() {
        Ok(Vec::new())
    } else {
        read_layer("terrain.rows", &terrain.rows, width, height, &symbols)
    }
}
