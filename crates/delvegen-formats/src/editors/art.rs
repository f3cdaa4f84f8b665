//! What editors are told of the rooms' art, beside its tiles.

use std::collections::BTreeSet;
use std::path::Path;

use delvegen::{Error, Point, Rect};
use serde_json::{Value, json};

use super::level::{Group, IMAGE_SUFFIX, Object, Properties};
use crate::Companion;
use crate::art::images;
use crate::art::model::{Image, Property, Shape, SharedArt};
use crate::shown::Shown;
use crate::tileset::overlay::Overlay;

/// The designer's values without their editor's types.
pub fn plain(properties: &[Property]) -> Properties<'_> {
    properties.iter().map(|property| (property.name.as_str().into(), property.value.clone())).collect()
}

/// The class and the properties of the map that a room was drawn as.
pub fn of_room<'a>(overlay: &Overlay<'a>, room: u32) -> Properties<'a> {
    let rooms = &overlay.composition.rooms;
    let Ok(place) = rooms.binary_search_by_key(&room, |room| room.id) else { return Properties::new() };
    let drawn = &overlay.art.artwork.rooms[rooms[place].drawn];
    let class = (!drawn.class.is_empty()).then(|| ("class".into(), drawn.class.as_str().into()));
    class.into_iter().chain(plain(&drawn.properties)).collect()
}

/// The rooms' objects as boxes, for an editor that has no other shape. Their pictures are in the tile layers.
pub fn boxes<'a>(overlay: &Overlay<'a>, shown: &Shown<'_>) -> Vec<Group<'a>> {
    let (artwork, composition) = (&overlay.art.artwork, &overlay.composition);
    let side = artwork.shared.tile_size as i32;
    let group = |layer: &crate::art::artwork::LayerKind| Group {
        name: format!("art {}", layer.look.name),
        colour: "#c9a0ff",
        objects: Vec::new(),
    };
    let mut groups: Vec<Group<'a>> = artwork.layers.iter().map(group).collect();
    for placed in composition.objects.iter().filter(|_| !shown.is_handout) {
        let (room, object) = (composition.rooms[placed.room], &placed.object);
        let (_, source) = &artwork.rooms[room.drawn].objects[placed.index];
        let [left, top, right, bottom] = object.extent().map(|at| at.round().clamp(-1e8, 1e8) as i32);
        let corner = Point::new(left, top) - shown.area.corner() * side;
        let pixels = Rect::new(corner.x, corner.y, (right - left).max(1), (bottom - top).max(1));
        let (shape, points) = match &object.shape {
            Shape::Polygon(points) => ("polygon", &points[..]),
            Shape::Polyline(points) => ("polyline", &points[..]),
            Shape::Ellipse => ("ellipse", &[][..]),
            Shape::Capsule => ("capsule", &[][..]),
            Shape::Point => ("point", &[][..]),
            Shape::Rectangle | Shape::Tile(_) | Shape::Text(_) => ("", &[][..]),
        };
        let within_box = |&point| json!([0, 1].map(|axis| object.corner(point)[axis] - f64::from([left, top][axis])));
        let ours = [
            ("name", (!source.name.is_empty()).then(|| source.name.as_str().into())),
            ("shape", (!shape.is_empty()).then(|| shape.into())),
            ("points", (!points.is_empty()).then(|| points.iter().map(within_box).collect::<Value>())),
            ("rotation", (object.rotation != 0.0).then(|| object.rotation.into())),
            ("text", if let Shape::Text(text) = &object.shape { text.get("text").cloned() } else { None }),
            ("room", Some(room.id.into())),
        ];
        let mut properties = plain(&source.properties);
        let ours = ours.into_iter().filter(|(name, _)| source.properties.iter().all(|theirs| theirs.name != *name));
        properties.extend(ours.filter_map(|(name, value)| Some((name.into(), value?))));
        groups[usize::from(placed.layer)].objects.push(Object {
            class: if source.class.is_empty() { "object" } else { &source.class },
            name: &source.name,
            bounds: Rect::new(corner.x.div_euclid(side), corner.y.div_euclid(side), 1, 1),
            pixels: Some(pixels),
            tile: None,
            properties,
        });
    }
    // Layers of one name that differ in some setting are one here.
    let mut merged: Vec<Group<'a>> = Vec::new();
    for group in groups.into_iter().filter(|group| !group.objects.is_empty()) {
        match merged.iter_mut().find(|earlier| earlier.name == group.name) {
            Some(earlier) => earlier.objects.extend(group.objects),
            None => merged.push(group),
        }
    }
    merged
}

/// Copies of the artist's images, which are saved beside a map.
#[derive(Default)]
pub struct Copies {
    /// Each with the path of its original.
    pub files: Vec<(String, Companion)>,
}

impl Copies {
    pub fn new(shared: &SharedArt, map: &str) -> Result<Self, Error> {
        let (mut copies, mut taken) = (Self::default(), BTreeSet::new());
        for sheet in &shared.sheets {
            for image in sheet.image.iter().chain(sheet.tiles.iter().filter_map(|tile| tile.image.as_ref())) {
                if copies.name(image).is_some() {
                    continue;
                }
                let stem = Path::new(&image.file).file_stem().unwrap_or_default().to_string_lossy();
                let stem = stem.replace(|letter: char| !letter.is_alphanumeric(), "_");
                let mut stems = std::iter::once(stem.clone()).chain((2..).map(|count| format!("{stem}_{count}")));
                // Some systems take no notice of letter case.
                let stem = stems.find(|stem| taken.insert(stem.to_lowercase())).unwrap_or_default();
                let copy =
                    Companion { name: format!("{map}-{stem}{IMAGE_SUFFIX}"), bytes: images::png(image, &sheet.name)? };
                copies.files.push((image.file.clone(), copy));
            }
        }
        Ok(copies)
    }

    pub fn name(&self, image: &Image) -> Option<&str> {
        self.files.iter().find(|(file, _)| *file == image.file).map(|(_, copy)| copy.name.as_str())
    }
}
