//! Universal VTT: a picture for the players, with the walls, doors and lights that a virtual tabletop needs.

use std::collections::BTreeMap;
use std::f64::consts::FRAC_PI_2;

use base64::prelude::{BASE64_STANDARD, Engine};
use delvegen::{Direction, Door, DoorKind, Entity, Error, Point};
use serde::Serialize;
use serde_json::{Value, json};

use crate::layer::Layer;
use crate::names::look_up;
use crate::shown::{Shown, is_concealed};
use crate::terrain::Ground;
use crate::tileset::brush::EMPTY;
use crate::tileset::{paint, picture};
use crate::{Export, Options, Style, drawn, raster, streaming};

const USUAL_SCALE: u32 = 64;
/// These glow, and stay where they are.
const LAMPS: [&str; 6] = ["torch", "brazier", "lamp", "lantern", "candle", "campfire"];
/// These block the view, and stay where they are.
const PILLARS: [&str; 2] = ["pillar", "column"];
/// These stay where they are too. The rest is for the game master to place as tokens.
const FURNITURE: [&str; 17] = [
    "statue",
    "altar",
    "shrine",
    "fountain",
    "well",
    "table",
    "bookshelf",
    "barrel",
    "crate",
    "chest",
    "throne",
    "coffin",
    "sarcophagus",
    "rock",
    "boulder",
    "bones",
    "mushroom",
];

/// A place on the grid, in tiles.
#[derive(Clone, Copy, Serialize)]
struct Spot {
    x: f64,
    y: f64,
}

impl Spot {
    fn beside(at: Point, right: f64, down: f64) -> Self {
        Self { x: f64::from(at.x) + right, y: f64::from(at.y) + down }
    }
}

#[derive(Serialize)]
struct Map {
    format: f64,
    resolution: Value,
    line_of_sight: Vec<Vec<Spot>>,
    objects_line_of_sight: Vec<[Spot; 5]>,
    portals: Vec<Portal>,
    environment: Value,
    lights: Vec<Light>,
    image: String,
}

#[derive(Serialize)]
struct Portal {
    position: Spot,
    bounds: [Spot; 2],
    rotation: f64,
    closed: bool,
    freestanding: bool,
}

#[derive(Serialize)]
struct Light {
    position: Spot,
    range: f64,
    intensity: f64,
    color: &'static str,
    shadows: bool,
}

pub fn map(mut shown: Shown<'_>, options: &Options) -> Result<Export, Error> {
    let bounds = shown.dungeon.bounds();
    let scale = raster::scale(bounds.width as u32, bounds.height as u32, options.scale, USUAL_SCALE)?;
    // Players see the picture and the lights, whichever version this is.
    shown.entities.retain(|&entity| !is_concealed(entity));
    let lights = lights(&shown);
    shown.entities.retain(|&entity| is_scenery(entity));

    let pillars = shown.entities.iter().filter(|entity| entity.blocks() && is_one_of(entity.kind(), &PILLARS));
    let square = [(0.25, 0.25), (0.75, 0.25), (0.75, 0.75), (0.25, 0.75), (0.25, 0.25)];
    let map = Map {
        format: 0.3,
        resolution: json!({
            "map_origin": { "x": 0, "y": 0 },
            "map_size": { "x": bounds.width, "y": bounds.height },
            "pixels_per_grid": scale,
        }),
        line_of_sight: walls(&shown),
        objects_line_of_sight: pillars.map(|it| square.map(|(x, y)| Spot::beside(it.position(), x, y))).collect(),
        // Importers make a window of a portal that is not closed, so an archway gets none.
        portals: shown.doors.iter().filter(|door| door.kind() != DoorKind::Open).map(portal).collect(),
        environment: json!({ "baked_lighting": false, "ambient_light": "ffffffff" }),
        lights,
        image: BASE64_STANDARD.encode(image(&shown, scale, options)?),
    };
    let mut export = Export::alone(streaming::bytes(&map)?);
    if options.style(crate::Format::Uvtt) == Style::Tiles {
        export.warnings = options.tileset.clone().unwrap_or_default().warnings_about(&shown);
    }
    Ok(export)
}

/// Closed lines between open tiles and walls, with a point only at each turn and the first again at the end.
fn walls(shown: &Shown<'_>) -> Vec<Vec<Spot>> {
    let mut lines = Vec::new();
    let open = Layer::from_fn(shown.dungeon.width(), shown.dungeon.height(), |at| shown.is_open(at).into());
    open.trace(|_, border| {
        let turns = border.iter().zip(border.iter().cycle().skip(1)).filter(|(edge, next)| edge.side != next.side);
        let mut line: Vec<_> = turns.map(|(_, next)| Spot::beside(next.start(), 0.0, 0.0)).collect();
        line.extend(line.first().copied());
        lines.push(line);
    });
    lines
}

fn is_one_of(name: &str, list: &[&str]) -> bool {
    look_up(name, list, |word| word).is_some()
}

fn is_scenery(entity: Entity<'_>) -> bool {
    let marked = entity.properties().get("scenery").and_then(Value::as_bool);
    marked.unwrap_or_else(|| [&LAMPS[..], &PILLARS, &FURNITURE].iter().any(|list| is_one_of(entity.kind(), list)))
}

fn image(shown: &Shown<'_>, scale: u32, options: &Options) -> Result<Vec<u8>, Error> {
    if options.style(crate::Format::Uvtt) != Style::Tiles {
        return drawn::backdrop(shown, scale, options);
    }
    let tileset = options.tileset.clone().unwrap_or_default();
    let mut layers = paint::layers(&tileset, shown);
    let [.., fixtures, _] = &mut layers;
    let secret = shown.doors.iter().filter(|door| door.kind() == DoorKind::Secret).flat_map(|door| door.tiles());
    secret.filter_map(|at| shown.dungeon.index(at)).for_each(|index| fixtures.tiles[index] = EMPTY);
    picture::draw(&tileset, &layers, shown.dungeon.bounds(), scale)
}

fn portal(door: &Door<'_>) -> Portal {
    let (bounds, is_vertical) = (door.bounds(), door.facing().is_horizontal());
    // A secret door is flush with its room's wall, or the players would see a niche.
    let depth = match (door.kind(), door.facing()) {
        (DoorKind::Secret, Direction::North | Direction::West) => 1.0,
        (DoorKind::Secret, _) => 0.0,
        _ => 0.5,
    };
    let along = |share: f64| match is_vertical {
        true => Spot::beside(bounds.corner(), depth, share * f64::from(bounds.height)),
        false => Spot::beside(bounds.corner(), share * f64::from(bounds.width), depth),
    };
    let rotation = if is_vertical { FRAC_PI_2 } else { 0.0 };
    Portal { position: along(0.5), bounds: [along(0.0), along(1.0)], rotation, closed: true, freestanding: false }
}

fn lights(shown: &Shown<'_>) -> Vec<Light> {
    let light = |at, range, intensity, color| Light {
        position: Spot::beside(at, 0.5, 0.5),
        range,
        intensity,
        color,
        shadows: true,
    };
    let lamps = shown.entities.iter().filter_map(|entity| {
        let marked = entity.properties().get("light").and_then(Value::as_f64);
        let range = marked.or(is_one_of(entity.kind(), &LAMPS).then_some(6.0)).filter(|&range| range > 0.0)?;
        Some(light(entity.position(), range, 1.0, "ffffc27a"))
    });
    // Lava gets one light in each square of four by four tiles, as near its middle as can be.
    let mut glows: BTreeMap<Point, Point> = BTreeMap::new();
    for (code, _) in shown.terrain_kinds().into_iter().filter(|(_, kind)| Ground::of(&kind.name) == Ground::Lava) {
        for at in shown.dungeon.bounds().points().filter(|&at| shown.terrain_code(at) == code) {
            let middle = Point::new(at.x / 4 * 4 + 2, at.y / 4 * 4 + 2);
            let nearest = glows.entry(middle).or_insert(at);
            *nearest = std::cmp::min_by_key(*nearest, at, |at| at.distance(middle));
        }
    }
    lamps.chain(glows.into_values().map(|at| light(at, 4.0, 0.6, "ffff5a1e"))).collect()
}
