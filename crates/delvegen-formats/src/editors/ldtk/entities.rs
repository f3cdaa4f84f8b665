//! Objects as LDtk's entities, with a definition for each class.

use std::collections::BTreeMap;

use delvegen::Rect;
use serde_json::{Value, json};

use super::fields::{Fields, PictureField};
use super::{Identifiers, Ids, TILESET_UID};
use crate::editors::level::{Group, Level, Object};

/// By group and class.
pub struct Kinds<'a>(BTreeMap<(&'a str, &'a str), Kind<'a>>);

struct Kind<'a> {
    identifier: String,
    uid: u32,
    fields: Fields,
    /// The field that holds each one's picture, where they differ.
    picture: Option<PictureField>,
    group: &'a Group<'a>,
    first: &'a Object<'a>,
}

impl<'a> Kinds<'a> {
    pub fn new(level: &'a Level<'a>, ids: &mut Ids) -> Self {
        let (mut kinds, mut identifiers) = (BTreeMap::new(), Identifiers::default());
        for group in &level.groups {
            let mut classes: BTreeMap<&str, Vec<&Object<'_>>> = BTreeMap::new();
            group.objects.iter().for_each(|object| classes.entry(object.class).or_default().push(object));
            for (class, objects) in classes {
                let mut fields = Fields::new(objects.iter().map(|object| &object.properties), ids);
                let first = objects.iter().find(|object| object.tile.is_some()).unwrap_or(&objects[0]);
                let picture = objects.iter().any(|object| object.tile != first.tile).then(|| fields.picture(ids));
                let identifier = identifiers.unique(class, "entity");
                kinds.insert(
                    (group.name.as_str(), class),
                    Kind { identifier, uid: ids.uid(), fields, picture, group, first },
                );
            }
        }
        Self(kinds)
    }

    pub fn definitions(&self, level: &Level<'_>) -> Value {
        let side = level.tileset.tile_size();
        let definition = |Kind { identifier, uid, fields, picture: own, group, first }: &Kind<'_>| {
            let (has_tile, is_area) =
                (first.tile.is_some(), first.pixels.is_some() || ["rooms", "doors"].contains(&group.name.as_str()));
            let fields: Value = fields.definitions().chain(own.iter().map(PictureField::definition)).collect();
            json!({
                "identifier": identifier, "uid": uid, "tags": [group.name], "color": group.colour,
                "doc": (identifier != first.class).then_some(first.class),
                "width": side, "height": side, "resizableX": is_area, "resizableY": is_area, "keepAspectRatio": false,
                "pivotX": 0, "pivotY": 0, "renderMode": if has_tile { "Tile" } else { "Rectangle" },
                "tilesetId": has_tile.then_some(TILESET_UID), "tileRect": picture(level, first),
                "tileRenderMode": "FitInside", "tileOpacity": 1, "nineSliceBorders": [],
                "hollow": !has_tile, "fillOpacity": 0.08, "lineOpacity": u8::from(!has_tile), "showName": false,
                "maxCount": 0, "limitScope": "PerLevel", "limitBehavior": "MoveLastOne",
                "exportToToc": false, "allowOutOfBounds": false, "fieldDefs": fields,
            })
        };
        self.0.values().map(definition).collect()
    }

    pub fn instance(&self, level: &Level<'_>, group: &'a Group<'_>, object: &Object<'a>, iid: String) -> Value {
        let (kind, side, bounds) =
            (&self.0[&(group.name.as_str(), object.class)], level.tileset.tile_size() as i32, object.bounds);
        let on_grid = Rect::new(bounds.x * side, bounds.y * side, bounds.width * side, bounds.height * side);
        let Rect { x, y, width, height } = object.pixels.unwrap_or(on_grid);
        let mut instance = json!({
            "__identifier": kind.identifier, "defUid": kind.uid, "iid": iid, "__tags": [group.name],
            "__grid": [bounds.x, bounds.y], "px": [x, y], "__pivot": [0, 0],
            "__worldX": x, "__worldY": y, "width": width, "height": height,
            "__tile": picture(level, object), "__smartColor": group.colour,
        });
        let own = kind.picture.iter().map(|field| field.instance(picture(level, object)));
        instance["fieldInstances"] = kind.fields.instances(&object.properties).chain(own).collect();
        instance
    }
}

fn picture(level: &Level<'_>, object: &Object<'_>) -> Option<Value> {
    let ([x, y], side) = (level.tileset.atlas.corner(object.tile?), level.tileset.tile_size());
    Some(json!({ "tilesetUid": TILESET_UID, "x": x, "y": y, "w": side, "h": side }))
}
