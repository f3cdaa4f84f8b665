//! An LDtk level's layers and their definitions.

use delvegen::Dice;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::entities::Kinds;
use super::{Identifiers, Ids, LEVEL_UID, TILESET_UID, cells, iid};
use crate::editors::level::{Group, Level};
use crate::streaming::{Each, With};
use crate::terrain::terrain_colour;

/// The values of the `grid` layer, from 1: each is a tile's code plus 1.
const GRID: [(&str, &str); 4] =
    [("wall", "#565a7a"), ("floor", "#b8a898"), ("corridor", "#857a74"), ("door", "#ffb040")];

pub struct Layer<'a> {
    level: &'a Level<'a>,
    head: Value,
    content: Content<'a>,
}

enum Content<'a> {
    /// With the key of the dice that roll their ids.
    Entities(&'a Group<'a>, &'a Kinds<'a>, u64),
    Tiles(&'a [i16]),
    /// With what each value means.
    IntGrid(Vec<u8>, Value),
}

/// Each layer's definition and itself, top first.
pub fn all<'a>(level: &'a Level<'a>, kinds: &'a Kinds<'a>, ids: &mut Ids) -> Vec<(Value, Layer<'a>)> {
    let (shown, mut layers) = (level.shown, Vec::new());
    layers
        .extend(level.groups.iter().rev().map(|it| (it.name.as_str(), Content::Entities(it, kinds, ids.dice.bits()))));
    layers.extend(level.layers.iter().rev().map(|layer| (layer.full_name.as_str(), Content::Tiles(&layer.tiles))));

    let meaning = |value: u8, identifier: &str, colour: &str| json!({ "value": value, "identifier": identifier, "color": colour, "tile": null, "groupUid": 0 });
    let meanings = (1..).zip(GRID).map(|(value, (name, colour))| meaning(value, name, colour)).collect();
    let codes = shown.crop(shown.tiles().iter().map(|code| code + 1).collect());
    layers.push(("grid", Content::IntGrid(codes, meanings)));
    let (terrains, mut identifiers) = (shown.terrain_kinds(), Identifiers::default());
    if !terrains.is_empty() {
        let meanings = terrains.into_iter().map(|(code, kind)| {
            let [red, green, blue] = terrain_colour(&kind.name).0;
            meaning(code, &identifiers.unique(&kind.name, "terrain"), &format!("#{red:02x}{green:02x}{blue:02x}"))
        });
        layers.push(("terrain_grid", Content::IntGrid(level.terrain.clone(), meanings.collect())));
    }
    let mut names = Identifiers::default();
    layers.into_iter().map(|(name, content)| define(level, &names.unique(name, "layer"), content, ids)).collect()
}

fn define<'a>(level: &'a Level<'a>, name: &str, content: Content<'a>, ids: &mut Ids) -> (Value, Layer<'a>) {
    let (uid, side, area) = (ids.uid(), level.tileset.tile_size(), level.shown.area);
    let (kind, tileset, tags, meanings) = match &content {
        Content::Entities(group, ..) => ("Entities", None, json!([group.name]), json!([])),
        Content::Tiles(_) => ("Tiles", Some(TILESET_UID), json!([]), json!([])),
        Content::IntGrid(_, meanings) => ("IntGrid", None, json!([]), meanings.clone()),
    };
    let definition = json!({
        "__type": kind, "type": kind, "identifier": name, "uid": uid, "gridSize": side, "tilesetDefUid": tileset,
        "requiredTags": tags, "excludedTags": [], "uiFilterTags": [], "autoRuleGroups": [],
        "intGridValues": meanings, "intGridValuesGroups": [], "guideGridWid": 0, "guideGridHei": 0,
        "displayOpacity": 1, "inactiveOpacity": 1, "hideInList": false, "hideFieldsWhenInactive": true,
        "canSelectWhenInactive": true, "renderInWorldView": true, "useAsyncRender": false,
        "pxOffsetX": 0, "pxOffsetY": 0, "tilePivotX": 0, "tilePivotY": 0,
        "parallaxFactorX": 0, "parallaxFactorY": 0, "parallaxScaling": true,
    });
    let head = json!({
        "__identifier": name, "__type": kind, "iid": ids.iid(), "levelId": LEVEL_UID, "layerDefUid": uid,
        "__cWid": area.width, "__cHei": area.height, "__gridSize": side, "__opacity": 1, "visible": true,
        "__tilesetDefUid": tileset, "__tilesetRelPath": tileset.map(|_| &level.image), "overrideTilesetUid": null,
        "pxOffsetX": 0, "pxOffsetY": 0, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0,
        "seed": uid, "optionalRules": [], "autoLayerTiles": [],
    });
    (definition, Layer { level, head, content })
}

#[derive(Serialize)]
struct GridTile {
    px: [u32; 2],
    src: [u32; 2],
    /// Flips.
    f: u8,
    /// The tile's id.
    t: u32,
    /// Its place in the layer.
    d: [u32; 1],
    /// Opacity.
    a: u8,
}

impl Serialize for Layer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (level, tileset) = (self.level, &self.level.tileset);
        let (width, columns, ldtk_columns) = (level.shown.area.width as u32, tileset.columns(), cells(tileset)[0]);
        let codes = if let Content::IntGrid(codes, _) = &self.content { &codes[..] } else { &[] };
        let tiles = if let Content::Tiles(tiles) = self.content { tiles } else { &[] };
        let tiles = Each(|| {
            (0..).zip(tiles).filter(|(_, tile)| **tile >= 0).map(|(index, &tile)| GridTile {
                px: [index % width, index / width].map(|at| at * tileset.tile_size()),
                src: tileset.atlas.corner(tile),
                f: 0,
                t: tile as u32 / columns * ldtk_columns + tile as u32 % columns,
                d: [index],
                a: 1,
            })
        });
        let group =
            if let Content::Entities(group, kinds, key) = self.content { Some((group, kinds, key)) } else { None };
        let entities = Each(|| {
            group.into_iter().flat_map(|(group, kinds, key)| {
                let mut dice = Dice::new(key);
                group.objects.iter().map(move |object| kinds.instance(level, group, object, iid(&mut dice)))
            })
        });
        With(With(With(&self.head, "intGridCsv", codes), "gridTiles", tiles), "entityInstances", entities)
            .serialize(serializer)
    }
}
