//! The tiles of one layer of art.

use serde::{Deserialize, Serialize};

/// The most tiles in one layer of a room's art.
pub(crate) const MAX_CELLS: usize = 512 * 512;

/// A tile as Tiled numbers it: 0 for none, or its number among all sheets, with a bit for each flip.
pub(crate) type Gid = u32;

pub(crate) const FLIP_X: Gid = 1 << 31;
pub(crate) const FLIP_Y: Gid = 1 << 30;
/// Swaps x and y, before the other two flips.
pub(crate) const FLIP_DIAGONAL: Gid = 1 << 29;
pub(crate) const FLIPS: Gid = FLIP_X | FLIP_Y | FLIP_DIAGONAL;

/// Tiles row by row. They are saved as text, such as `0*12 23 24`, where `*` repeats a tile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Cells(pub Vec<Gid>);

impl From<Cells> for String {
    fn from(cells: Cells) -> Self {
        let word = |run: &[Gid]| if run.len() == 1 { run[0].to_string() } else { format!("{}*{}", run[0], run.len()) };
        cells.0.chunk_by(|a, b| a == b).map(word).collect::<Vec<_>>().join(" ")
    }
}

impl TryFrom<String> for Cells {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut cells = Vec::new();
        for word in text.split_whitespace() {
            let (tile, count) = word.split_once('*').unwrap_or((word, "1"));
            let run = tile.parse::<Gid>().ok().zip(count.parse::<usize>().ok());
            let (tile, count) = run.ok_or_else(|| format!("{word:?} is not a run of tiles"))?;
            if count > MAX_CELLS - cells.len() {
                return Err(format!("a layer has more than {MAX_CELLS} tiles"));
            }
            cells.resize(cells.len() + count, tile);
        }
        Ok(Self(cells))
    }
}
