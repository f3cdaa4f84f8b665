//! Layers as a file has them: a string for each row, with a character for each tile.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Visitor};

use crate::recipe::limits;
use crate::{Dungeon, Error, TerrainKind, Tile};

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

/// The breaches as runs along rows, each as its first column, its row and its length.
pub(super) fn breach_runs(dungeon: &Dungeon) -> Vec<[u32; 3]> {
    let (runs, width) = (dungeon.breaches.chunk_by(|a, b| a + 1 == *b), dungeon.width as u32);
    runs.map(|run| [run[0] % width, run[0] / width, run.len() as u32]).collect()
}

/// Gives the indices of the breaches, in order, and turns each to wall in `tiles`.
pub(super) fn read_breaches(runs: &[[u32; 3]], tiles: &mut [u8], width: i32) -> Result<Vec<u32>, Error> {
    let (mut breaches, width, height) = (Vec::new(), width as u32, tiles.len() as u32 / width as u32);
    for (index, &[x, y, length]) in runs.iter().enumerate() {
        let fault = |message: &str| Error::invalid(format!("breaches[{index}]"), message);
        if x == 0 || x.saturating_add(length) >= width || !(1..height - 1).contains(&y) {
            return Err(fault("is not inside the map's border"));
        }
        for tile in y * width + x..y * width + x + length {
            if std::mem::replace(&mut tiles[tile as usize], Tile::Wall as u8) != Tile::Floor as u8 {
                return Err(fault("has a tile that is not floor, or that is listed twice"));
            }
            breaches.push(tile);
        }
    }
    breaches.sort_unstable();
    Ok(breaches)
}
