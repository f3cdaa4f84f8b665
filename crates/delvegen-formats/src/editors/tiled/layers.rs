//! The layers of a Tiled map, in order: the tileset's, with the artist's among them, and then the dungeon's objects.

use serde_json::{Value, json};

use super::{Map, art};
use crate::TileLayer;
use crate::art::cells::Gid;
use crate::editors::level::{Group, Level, Property};

pub enum Content<'a> {
    Tiles(Tiles<'a>),
    Objects(Objects<'a>),
}

pub enum Tiles<'a> {
    Painted(&'a TileLayer),
    /// Over the whole dungeon.
    Art(&'a [Gid]),
}

pub enum Objects<'a> {
    /// With the id of the first.
    Group(&'a Group<'a>, usize),
    Art(Vec<Value>),
}

impl Content<'_> {
    pub fn objects(&self) -> usize {
        match self {
            Self::Tiles(_) => 0,
            Self::Objects(Objects::Group(group, _)) => group.objects.len(),
            Self::Objects(Objects::Art(objects)) => objects.len(),
        }
    }
}

impl Tiles<'_> {
    pub fn gids<'m>(&'m self, map: &'m Map<'_>) -> Box<dyn Iterator<Item = Gid> + 'm> {
        let shown = map.level.shown;
        match self {
            Self::Painted(layer) => Box::new(map.collisions.gids(layer)),
            Self::Art(gids) => Box::new(shown.area.points().filter_map(|at| Some(gids[shown.dungeon.index(at)?]))),
        }
    }
}

impl Objects<'_> {
    /// `trigger` marks the dungeon's own rectangles as no colliders.
    pub fn each<'m>(&'m self, map: &'m Map<'_>, trigger: &'m [Property<'_>]) -> Box<dyn Iterator<Item = Value> + 'm> {
        match self {
            Self::Group(group, first) => Box::new(super::objects(map.level, &map.collisions, group, *first, trigger)),
            Self::Art(objects) => Box::new(objects.iter().cloned()),
        }
    }
}

pub fn all<'a>(level: &'a Level<'a>) -> Vec<(Value, Content<'a>)> {
    let (area, [under, over]) = (level.shown.area, of_art(level));
    // The artist's game looks for the artist's names, so where two clash it is ours that gives way.
    let own_name = |name: &str| {
        let is_taken = under.iter().chain(&over).any(|(head, _)| head["name"] == name);
        if is_taken { format!("delvegen_{name}") } else { name.into() }
    };
    let painted = |names: &[&str]| {
        let layers = level.layers.iter().filter(|layer| names.contains(&layer.name));
        layers.map(|layer| (head(&own_name(layer.name)), Content::Tiles(Tiles::Painted(layer)))).collect()
    };
    let mut first_id = 1;
    let group = |group: &'a Group<'a>| {
        let mut head = head(&own_name(&group.name));
        (head["color"], head["draworder"]) = (group.colour.into(), "topdown".into());
        first_id += group.objects.len();
        (head, Content::Objects(Objects::Group(group, first_id - group.objects.len())))
    };
    let [floor, walls, fixtures] = [&["floor"][..], &["terrain", "shadows", "walls"], &["fixtures"]].map(painted);
    let groups = level.groups.iter().map(group).collect();
    let mut layers: Vec<_> = [floor, under, walls, over, fixtures, groups].into_iter().flatten().collect();
    for ((head, content), id) in layers.iter_mut().zip(1..) {
        head["id"] = id.into();
        head["type"] = if matches!(content, Content::Tiles(_)) { "tilelayer" } else { "objectgroup" }.into();
        if matches!(content, Content::Tiles(_)) {
            (head["width"], head["height"]) = (area.width.into(), area.height.into());
        }
    }
    layers
}

fn head(name: &str) -> Value {
    json!({ "name": name, "x": 0, "y": 0, "opacity": 1, "visible": true })
}

/// The artist's layers that lie under the terrain, and those over it.
fn of_art<'a>(level: &'a Level<'a>) -> [Vec<(Value, Content<'a>)>; 2] {
    let mut parts = [Vec::new(), Vec::new()];
    let Some(overlay) = &level.overlay else { return parts };
    let objects = art::objects(overlay, level.shown, level.groups.iter().map(|it| it.objects.len()).sum::<usize>() + 1);
    let layers = overlay.art.artwork.layers.iter().zip(&overlay.composition.layers).zip(objects);
    for (index, ((kind, gids), objects)) in layers.enumerate() {
        let is_secret = level.shown.is_handout && kind.look.hidden;
        if is_secret || gids.is_empty() && objects.is_empty() {
            continue;
        }
        let mut head = head(&kind.look.name);
        art::describe_layer(&mut head, kind);
        let content =
            if kind.has_tiles { Content::Tiles(Tiles::Art(gids)) } else { Content::Objects(Objects::Art(objects)) };
        parts[usize::from(index >= overlay.ground_layers())].push((head, content));
    }
    parts
}
