//! The key to a map's signs, in columns below it.

use crate::palette::Rgb;
use crate::scene::{Drawing, Mark, Placement, TILE, Text, text_width};

/// A legend any longer would dwarf its map.
const MOST_ENTRIES: usize = 120;
const LONGEST_COLUMN: usize = 14;
const LETTERING: f32 = 19.0;
const ROW: f32 = 1.35 * TILE;

/// A legend that is laid out.
pub(super) struct Legend {
    pub marks: Vec<Mark>,
    /// Its size in tiles. It is wider than asked if one entry is, or if two are and there are many.
    pub columns: u32,
    pub rows: u32,
}

impl Legend {
    /// Lays out `entries` across `columns` tiles, less a margin, at `zoom` times the size of the map's signs.
    pub fn new(mut entries: Vec<(Drawing, String)>, columns: u32, zoom: f32, colour: Rgb) -> Self {
        if entries.len() > MOST_ENTRIES {
            let more = entries.split_off(MOST_ENTRIES - 1).len();
            entries.push((Drawing::from([]), format!("and {more} more")));
        }
        let entry_width = |entry: &(Drawing, String)| 2.1 * TILE + 1.1 * text_width(&entry.1, LETTERING);
        let margin = 1.5 * TILE;
        let widest = entries.iter().map(entry_width).fold(0.0, f32::max);
        // Under a narrow map, a long legend would otherwise be one tall column.
        let least_columns = if entries.len() > LONGEST_COLUMN { 2.0 } else { 1.0 };
        let columns = columns.max(((least_columns * widest + 2.0 * margin) * zoom / TILE).ceil() as u32);
        let room = columns as f32 * TILE / zoom;
        let widths =
            |rows: usize| entries.chunks(rows).map(|column| column.iter().map(entry_width).fold(0.0, f32::max));
        let fits = |&rows: &usize| widths(rows).sum::<f32>() <= room - 2.0 * margin;
        let rows = (1..entries.len()).find(fits).unwrap_or(entries.len().max(1));
        let mut left = (room - widths(rows).sum::<f32>()) / 2.0 + 0.4 * TILE;
        let mut marks = Vec::new();
        for (column, width) in entries.chunks(rows).zip(widths(rows)) {
            for (row, (sign, meaning)) in column.iter().enumerate() {
                let (x, y) = (left.round(), (row as f32 + 0.5) * ROW);
                marks.push(Mark::Place(sign.clone(), Placement::at(x + TILE / 2.0, y)));
                let text = Text::centred(meaning, x + 1.35 * TILE, y - 1.0, LETTERING, colour);
                marks.push(Mark::Text(Text { is_centred: false, ..text }));
            }
            left += width;
        }
        let marks = vec![Mark::Place(marks.into(), Placement::at(0.0, 0.0).zoomed(zoom))];
        Self { marks, columns, rows: ((rows as f32 * ROW / TILE + 0.9) * zoom).ceil() as u32 }
    }
}
