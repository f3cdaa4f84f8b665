//! Universal VTT: a picture for the players, with the walls, doors and lights that a virtual tabletop needs.

mod sight;

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use delvegen::{DoorKind, Error, Point, Rect, Warning};
use serde::Serialize;
use serde_json::{Value, json};

use self::sight::Portal;
use crate::scenery::{is_concealed, is_lamp, is_scenery};
use crate::shown::Shown;
use crate::terrain::Ground;
use crate::tileset::brush::EMPTY;
use crate::tileset::{paint, picture};
use crate::{Export, Format, Options, Style, drawn, invalid, raster, streaming};

const USUAL_SCALE: u32 = 64;
/// The least grid that Foundry takes, in pixels.
const LEAST_SCALE: u32 = 20;
/// The same before Foundry 12.
const LEAST_SCALE_IN_OLD_FOUNDRY: u32 = 50;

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
    objects_line_of_sight: [Spot; 0],
    portals: Vec<Portal>,
    environment: Value,
    lights: Vec<Light>,
    image: String,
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
    let (area, scale) = (shown.area, scale(shown.area, options.scale)?);
    // Players see the picture and the lights, whichever version this is. The rest is for tokens.
    shown.entities.retain(|&entity| !is_concealed(entity));
    shown.hide_trap_terrain();
    shown.disguise_warps();
    let lights = lights(&shown);
    shown.entities.retain(|&entity| is_scenery(entity));

    let Export { bytes: image, mut warnings, .. } = image(&shown, scale, options)?;
    if scale < LEAST_SCALE {
        let reason = format!("Foundry takes no grid of less than {LEAST_SCALE} pixels");
        warnings.push(Warning::new(reason).with_keys(["scale"]));
    }
    let map = Map {
        format: 0.3,
        resolution: json!({
            "map_origin": { "x": 0, "y": 0 },
            "map_size": { "x": area.width, "y": area.height },
            "pixels_per_grid": scale,
        }),
        line_of_sight: sight::lines(&shown),
        objects_line_of_sight: [],
        portals: sight::portals(&shown),
        environment: json!({ "baked_lighting": false, "ambient_light": "ffffffff" }),
        lights,
        image: BASE64_STANDARD.encode(image),
    };
    Ok(Export { warnings, ..Export::alone(streaming::bytes(&map)?) })
}

/// Pixels a tile. A scale that nobody asked for shrinks for a large map, but no further than Foundry allows.
fn scale(area: Rect, asked: Option<u32>) -> Result<u32, Error> {
    let scale = |asked| raster::scale(area.width as u32, area.height as u32, asked, USUAL_SCALE);
    let usual = scale(asked)?;
    if asked.is_some() {
        return Ok(usual);
    }
    let mut allowed = [LEAST_SCALE_IN_OLD_FOUNDRY, LEAST_SCALE].into_iter().map(|least| scale(Some(usual.max(least))));
    allowed.find_map(Result::ok).ok_or_else(|| {
        let Rect { width, height, .. } = area;
        invalid(format!(
            "{width} x {height} tiles make too large a picture at Foundry's least grid, {LEAST_SCALE} pixels"
        ))
        .with_keys(["scale"])
        .with_help(format!("use a smaller map, or for another tabletop give a scale such as {usual}"))
    })
}

fn image(shown: &Shown<'_>, scale: u32, options: &Options) -> Result<Export, Error> {
    if options.style(Format::Uvtt) != Style::Tiles {
        return drawn::backdrop(shown, scale, options).map(Export::alone);
    }
    let tileset = options.tileset.clone().unwrap_or_default();
    let (mut layers, warnings) = paint::layers_and_warnings(&tileset, shown);
    let secret = shown.doors.iter().filter(|door| door.kind() == DoorKind::Secret).flat_map(|door| door.tiles());
    if let [.., fixtures, _] = &mut layers[..] {
        secret.filter_map(|at| shown.index(at)).for_each(|index| fixtures.tiles[index] = EMPTY);
    }
    let png = picture::draw(&tileset, &layers, shown.area, scale)?;
    Ok(Export { warnings, ..Export::alone(png) })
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
        let range = marked.or(is_lamp(*entity).then_some(6.0)).filter(|&range| range > 0.0)?;
        Some(light(shown.place(entity.position()), range, 1.0, "ffffc27a"))
    });
    // Lava gets one light in each square of four by four tiles, as near its middle as can be.
    let mut glows: BTreeMap<Point, Point> = BTreeMap::new();
    for (code, _) in shown.terrain_kinds().into_iter().filter(|(_, kind)| Ground::of(&kind.name) == Ground::Lava) {
        for at in shown.area.points().filter(|&at| shown.terrain_code(at) == code).map(|at| shown.place(at)) {
            let middle = Point::new(at.x / 4 * 4 + 2, at.y / 4 * 4 + 2);
            let nearest = glows.entry(middle).or_insert(at);
            *nearest = std::cmp::min_by_key(*nearest, at, |at| at.distance(middle));
        }
    }
    lamps.chain(glows.into_values().map(|at| light(at, 4.0, 0.6, "ffff5a1e"))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_scale_is_one_that_foundry_takes() {
        let usual = |side| scale(Rect::new(0, 0, side, side), None);
        assert_eq!([60, 80, 100, 200, 201, 300, 500].map(|side| usual(side).unwrap()), [64, 55, 50, 50, 22, 20, 20]);
        assert!(usual(501).unwrap_err().help().unwrap().ends_with("a scale such as 8"));
        assert_eq!(scale(Rect::new(0, 0, 501, 501), Some(8)), Ok(8));
    }
}
