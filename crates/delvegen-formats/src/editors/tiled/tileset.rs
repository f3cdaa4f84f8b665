//! The tileset inside a Tiled map: classes, collisions and Wang sets, so that the map can be edited further.

use std::collections::{BTreeMap, BTreeSet};

use delvegen::Autotile;
use serde_json::{Value, json};

use super::collisions::{Collision, Collisions};
use crate::editors::level::Level;
use crate::tileset::brush::Brush;
use crate::tileset::names;
use crate::tileset::themes::unthemed;

/// The tileset, and any copies that the map needs.
pub fn all(level: &Level<'_>, collisions: &Collisions<'_>) -> Vec<Value> {
    collisions.tilesets().map(|(name, first_gid, tiles)| describe(level, &name, first_gid, &tiles)).collect()
}

fn describe(level: &Level<'_>, name: &str, first_gid: u32, collisions: &[Collision<'_>]) -> Value {
    let tileset = &level.tileset;
    let named = || tileset.brushes.iter().filter(|(name, _)| names::is_known(name));
    let mut tiles: BTreeMap<i16, Value> = BTreeMap::new();
    // Aliases go first, so that a tile keeps its own name where it has one.
    for (name, brush) in named().filter(|it| it.1.is_alias).chain(named().filter(|it| !it.1.is_alias)) {
        // Of a set that joins, only the lone tile needs the name: the Wang set has the rest.
        let has_lone = !brush.is_corner_set() || brush.corners[0].mask == 0;
        brush.choices[0]
            .iter()
            .filter(|_| has_lone)
            .for_each(|&id| entry(&mut tiles, id)["type"] = name.as_str().into());
        for choices in &brush.choices {
            let mut counts = BTreeMap::new();
            choices.iter().for_each(|&id| *counts.entry(id).or_insert(0) += 1);
            for (id, count) in counts.into_iter().filter(|&(_, count)| count > 1) {
                entry(&mut tiles, id)["probability"] = count.into();
            }
        }
    }

    let side = tileset.tile_size();
    for (id, &collision) in (0..=i16::MAX).zip(collisions).filter(|(_, collision)| **collision != Collision::Passable) {
        let tile = entry(&mut tiles, id);
        let mut properties = vec![json!({ "name": "collides", "type": "bool", "value": true })];
        if let Collision::CrossedWith(key) = collision {
            properties.push(json!({ "name": "crossed_with", "type": "string", "value": key }));
        }
        tile["properties"] = properties.into();
        tile["objectgroup"] = json!({
            "type": "objectgroup", "name": "", "draworder": "index", "x": 0, "y": 0, "opacity": 1, "visible": true,
            "objects": [{
                "id": 1, "name": "", "x": 0, "y": 0, "width": side, "height": side, "rotation": 0, "visible": true,
            }],
        });
    }

    let mut joining: Vec<_> = named().filter(|(_, brush)| brush.numbering.is_some()).collect();
    joining.sort_by_key(|&(_, brush)| (brush.is_alias, &brush.choices[0]));
    let mut seen = BTreeSet::new();
    // A wall that is only another name for a terrain still needs a set of its own name, to be read back.
    joining.retain(|&(name, brush)| seen.insert(&brush.choices) || names::SINGLES.contains(&unthemed(name)));
    json!({
        "firstgid": first_gid, "name": name, "tilewidth": side, "tileheight": side,
        "margin": tileset.margin(), "spacing": tileset.spacing(),
        "columns": tileset.columns(), "tilecount": tileset.atlas.tile_count(),
        "image": level.image, "imagewidth": tileset.atlas.size[0], "imageheight": tileset.atlas.size[1],
        "tiles": tiles.into_values().collect::<Value>(),
        "wangsets": joining.into_iter().filter_map(|(name, brush)| wang_set(name, brush)).collect::<Value>(),
    })
}

fn entry(tiles: &mut BTreeMap<i16, Value>, id: i16) -> &mut Value {
    tiles.entry(id).or_insert_with(|| json!({ "id": id }))
}

fn wang_set(name: &str, brush: &Brush) -> Option<Value> {
    let numbering = brush.numbering?;
    let (kind, lists): (_, Vec<_>) = match numbering {
        _ if brush.is_corner_set() => {
            ("corner", brush.corners.iter().map(|piece| (piece.mask, &piece.tiles)).collect())
        }
        _ => (
            if numbering == Autotile::Edges { "edge" } else { "mixed" },
            Brush::masks(numbering).into_iter().zip(&brush.choices).collect(),
        ),
    };
    let lists = lists.into_iter().filter(|&(mask, _)| mask != 0);
    let masks: BTreeMap<i16, u8> = lists.flat_map(|(mask, tiles)| tiles.iter().map(move |&id| (id, mask))).collect();
    let wang_id = |mask: u8| (0..8).map(|side| mask >> side & 1).collect::<Value>();
    let icon = brush.tile(0, 0);
    Some(json!({
        "name": name, "type": kind, "tile": icon,
        "colors": [{ "name": name, "color": "#ff5050", "tile": icon, "probability": 1 }],
        "wangtiles": masks.into_iter().map(|(id, mask)| json!({ "tileid": id, "wangid": wang_id(mask) })).collect::<Value>(),
    }))
}
