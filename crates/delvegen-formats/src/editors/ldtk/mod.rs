//! An LDtk 1.5.3 project of one level. Fields that start with `__` are for games, and the rest for the editor.

mod entities;
mod fields;
mod layers;

use std::collections::BTreeSet;

use delvegen::{Dice, Error};
use serde_json::{Value, json};

use self::entities::Kinds;
use self::fields::Fields;
use super::checksum;
use super::level::{ArtForm, Level};
use crate::shown::Shown;
use crate::streaming::{self, With};
use crate::{Export, Options, Tileset};

/// LDtk spends about 60 bytes on each tile of each layer, and its editor reads the file as one string.
const MOST_TILES: usize = 2048 * 1024;
const TILESET_UID: u32 = 1;
const LEVEL_UID: u32 = 2;

pub fn project(shown: &Shown<'_>, options: &Options) -> Result<Export, Error> {
    let level = &Level::new(shown, options, MOST_TILES, ArtForm::Baked)?;
    let size = [shown.area.width, shown.area.height];
    let key = format!("{} {:?} {} {size:?}", options.name, shown.seed(), shown.dungeon.recipe().level);
    let ids = &mut Ids { next_uid: LEVEL_UID + 1, dice: Dice::new(crate::hash(&key)) };
    let kinds = Kinds::new(level, ids);
    let fields = Fields::new([&level.properties], ids);
    let (layer_definitions, layers): (Vec<_>, Vec<_>) = layers::all(level, &kinds, ids).into_iter().unzip();

    let side = level.tileset.tile_size();
    let [width, height] = size.map(|tiles| tiles as u32 * side);
    let head = json!({
        "identifier": Identifiers::default().unique(&options.name, "level"), "iid": ids.iid(), "uid": LEVEL_UID,
        "useAutoIdentifier": false, "worldX": 0, "worldY": 0, "worldDepth": 0, "pxWid": width, "pxHei": height,
        "__bgColor": level.tileset.background(), "bgColor": null, "bgRelPath": null, "bgPos": null, "__bgPos": null,
        "bgPivotX": 0.5, "bgPivotY": 0.5, "__smartColor": "#9194ad", "externalRelPath": null, "__neighbours": [],
        "fieldInstances": Value::from_iter(fields.instances(&level.properties)),
    });
    let mut project = json!({
        "__header__": {
            "fileType": "LDtk Project JSON", "app": "LDtk", "appVersion": "1.5.3",
            "schema": "https://ldtk.io/files/JSON_SCHEMA.json",
        },
        "iid": ids.iid(), "dummyWorldIid": ids.iid(), "jsonVersion": "1.5.3", "appBuildId": 0,
        "nextUid": ids.next_uid, "identifierStyle": "Free", "toc": [], "worlds": [], "flags": [], "customCommands": [],
        "worldLayout": "Free", "worldGridWidth": 16 * side, "worldGridHeight": 16 * side,
        "defaultLevelWidth": width, "defaultLevelHeight": height, "defaultPivotX": 0, "defaultPivotY": 0,
        "defaultGridSize": side, "defaultEntityWidth": side, "defaultEntityHeight": side,
        "bgColor": "#40465b", "defaultLevelBgColor": level.tileset.background(), "levelNamePattern": "Level_%idx",
        "minifyJson": false, "externalLevels": false, "exportTiled": false, "simplifiedExport": false,
        "imageExportMode": "None", "exportLevelBg": true, "backupOnSave": false, "backupLimit": 10,
    });
    project["defs"] = json!({
        "layers": layer_definitions, "entities": kinds.definitions(level),
        "levelFields": Value::from_iter(fields.definitions()),
        "tilesets": [tileset(level)], "enums": [], "externalEnums": [],
    });
    let json = streaming::bytes(&With(project, "levels", [With(head, "layerInstances", layers)]))?;
    Ok(level.export(checksum::within_json(json)))
}

fn tileset(level: &Level<'_>) -> Value {
    let (tileset, [columns, rows]) = (&level.tileset, cells(&level.tileset));
    json!({
        "uid": TILESET_UID, "identifier": "dungeon", "relPath": level.image, "embedAtlas": null,
        "pxWid": tileset.atlas.size[0], "pxHei": tileset.atlas.size[1], "__cWid": columns, "__cHei": rows,
        "tileGridSize": tileset.tile_size(), "spacing": tileset.spacing(), "padding": tileset.margin(),
        "tags": [], "tagsSourceEnumUid": null, "enumTags": [], "customData": [], "savedSelections": [],
        "cachedPixelData": null,
    })
}

/// The columns and rows of a tileset. Unlike Tiled, LDtk counts a part of a tile as one.
fn cells(tileset: &Tileset) -> [u32; 2] {
    let step = tileset.tile_size() + tileset.spacing();
    tileset.atlas.size.map(|pixels| pixels.saturating_sub(2 * tileset.margin()).div_ceil(step))
}

/// Hands out the project's ids, the same each time.
struct Ids {
    next_uid: u32,
    dice: Dice,
}

impl Ids {
    fn uid(&mut self) -> u32 {
        self.next_uid += 1;
        self.next_uid - 1
    }

    fn iid(&mut self) -> String {
        iid(&mut self.dice)
    }
}

/// A version 4 UUID.
fn iid(dice: &mut Dice) -> String {
    let bytes = (u128::from(dice.bits()) << 64 | u128::from(dice.bits())).to_be_bytes();
    uuid::Builder::from_random_bytes(bytes).into_uuid().to_string()
}

/// The identifiers in one of LDtk's lists, in lower case.
#[derive(Default)]
struct Identifiers(BTreeSet<String>);

impl Identifiers {
    /// The nearest to `name` that LDtk allows: ASCII letters, digits and single underscores, with no digit first.
    fn unique(&mut self, name: &str, otherwise: &str) -> String {
        let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let mut words: Vec<_> = words.collect();
        if !words.first().is_some_and(|word| word.starts_with(char::is_alphabetic)) {
            words.insert(0, otherwise);
        }

        let mut identifier = words.join("_");
        while !self.0.insert(identifier.to_lowercase()) {
            identifier = format!("{identifier}_{}", self.0.len() + 1);
        }
        identifier
    }
}
