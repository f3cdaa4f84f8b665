//! Writes a sketch as a prefab's `map` and `legend`.

use std::collections::BTreeMap;

use delvegen::recipe::{LegendEntry, LegendTile};
use delvegen::{Point, Rect};

use super::sketch::{Sketch, Square};
use super::table::Part;

pub(super) type Legend = BTreeMap<char, LegendEntry>;

/// The terrain of a tile that blocks, and has no entity or terrain of its own.
const OBSTACLE: &str = "obstacle";

/// The map of the tiles in `area`. Its symbols join `legend`, and none that is there already is used.
pub(super) fn map(sketch: &Sketch, area: Rect, legend: &mut Legend) -> String {
    let mut symbols = ('a'..='z').chain('0'..='9').chain('\u{4E00}'..='\u{9FFF}').chain('\u{20000}'..);
    let mut known: BTreeMap<String, char> = BTreeMap::new();
    let mut map = String::new();
    for y in area.y..area.y + area.height {
        let mut row = String::new();
        for x in area.x..area.x + area.width {
            let at = Point::new(x, y);
            row.push(match (sketch.squares.get(&at).and_then(entry), sketch.part(at)) {
                (Some(entry), _) => *known.entry(format!("{entry:?}")).or_insert_with(|| {
                    let symbol = symbols.find(|symbol| !legend.contains_key(symbol)).unwrap_or_default();
                    legend.insert(symbol, LegendEntry::Detailed(entry));
                    symbol
                }),
                (None, Part::Outside) => ' ',
                (None, Part::Wall) => '#',
                (None, Part::Door) => 'D',
                (None, Part::Floor) => '.',
            });
        }
        map.extend([row.trim_end(), "\n"]);
    }
    map
}

/// What the legend must say of a tile, if a plain symbol does not say all.
fn entry(square: &Square) -> Option<LegendTile> {
    match square.part? {
        Part::Floor => {}
        Part::Door => return square.door.as_deref().cloned(),
        Part::Wall | Part::Outside => return None,
    }
    let (terrain, blocks) = square.terrain.clone().map_or((None, None), |(name, blocks)| (Some(name), blocks));
    match &square.entity {
        Some(entity) => Some(LegendTile { terrain, ..(**entity).clone() }),
        // The entity that reaches here is what blocks.
        None if square.is_blocked && !square.is_taken && blocks != Some(true) => {
            Some(LegendTile { terrain: Some(OBSTACLE.into()), blocks: Some(true), ..LegendTile::default() })
        }
        None => terrain.is_some().then(|| LegendTile { terrain, blocks, ..LegendTile::default() }),
    }
}
