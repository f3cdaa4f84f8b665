//! Turns a dungeon into layers of a tileset's tiles.

use delvegen::{Autotile, Door, DoorKind, Point, Warning};

use super::Tileset;
use super::brush::{Brush, EMPTY};
use super::choice::Chooser;
use super::overlay::Overlay;
use super::themes::Themes;
use super::walls::WallBrushes;
use crate::shown::Shown;

/// One layer of a painted dungeon.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TileLayer {
    /// One of [`TileLayer::NAMES`], or `art` for each layer of the [rooms' art](Tileset::with_art).
    pub name: &'static str,
    /// A name that no other layer has: the same, or `art` and the artist's name for the layer, such as `art Furniture`.
    pub full_name: String,
    /// A tile of the tileset for each tile of the map, row by row, or -1 for none.
    pub tiles: Vec<i16>,
}

impl TileLayer {
    /// The layers of every painted dungeon, bottom first.
    pub const NAMES: [&str; 6] = ["floor", "terrain", "shadows", "walls", "fixtures", "things"];
}

/// The layers of the shown area.
pub(crate) fn layers(tileset: &Tileset, shown: &Shown<'_>) -> Vec<TileLayer> {
    with_overlay(tileset, shown, Overlay::new(tileset, shown).as_ref())
}

/// The same, with what the user should hear of them.
pub(crate) fn layers_and_warnings(tileset: &Tileset, shown: &Shown<'_>) -> (Vec<TileLayer>, Vec<Warning>) {
    let overlay = Overlay::new(tileset, shown);
    (with_overlay(tileset, shown, overlay.as_ref()), tileset.warnings_with(shown, overlay.as_ref()))
}

fn with_overlay(tileset: &Tileset, shown: &Shown<'_>, overlay: Option<&Overlay<'_>>) -> Vec<TileLayer> {
    let layers = own_layers(tileset, shown, overlay);
    match overlay {
        Some(overlay) => overlay.among(layers, shown),
        None => layers.into(),
    }
}

/// The same, without the layers of the rooms' art.
pub(crate) fn own_layers(tileset: &Tileset, shown: &Shown<'_>, overlay: Option<&Overlay<'_>>) -> [TileLayer; 6] {
    let (dungeon, brushes) = (shown.dungeon, &*tileset.brushes);
    let mut chooser = Chooser::new(brushes, dungeon);
    let variants = shown.variants();
    let masks = |codes: &[u8], outside| Autotile::BlobMask.layer(codes, dungeon.width() as usize, outside);
    let empty = || vec![EMPTY; variants.len()];
    // Each code has its own brush, and joins only itself.
    let paint = |codes: &[u8], masks: &[u8], by_code: &[Option<&Brush>]| -> Vec<i16> {
        let tiles = codes.iter().zip(masks).zip(&variants).map(|((&code, &mask), &variant)| {
            let brush = by_code.get(usize::from(code).wrapping_sub(1)).copied().flatten();
            brush.map_or(EMPTY, |brush| brush.tile(mask, variant))
        });
        tiles.collect()
    };

    // A secret door is drawn as wall, with floor beneath for when the game opens it.
    let themes = Themes::new(brushes, shown);
    let open = themes.paint(|theme| WallBrushes::new(tileset, theme).open(shown));
    let open_masks = masks(&open, 0);
    let shadows = themes.paint(|theme| paint(&open, &open_masks, &[theme.get("shadow")]));
    let walls =
        themes.paint(|theme| WallBrushes::new(tileset, theme).paint(&open, dungeon.width() as usize, &variants));
    let (walls, solid): (Vec<i16>, Vec<u8>) = walls.into_iter().unzip();

    let paved = u8::from(tileset.floor_under_walls);
    let ground =
        shown.tiles().iter().zip(&solid).map(|(&tile, &solid)| if tile == 0 { solid & paved } else { tile.min(2) });
    let floor = themes.paint(|theme| {
        let most = if theme.corridor().is_some() { 2 } else { 1 };
        let ground = Vec::from_iter(ground.clone().map(|code| code.min(most)));
        paint(&ground, &masks(&ground, 0), &[theme.get("floor"), theme.corridor()])
    });

    let terrain = if dungeon.terrain_kinds().is_empty() {
        empty()
    } else {
        let codes: Vec<u8> = shown.terrain().collect();
        paint(&codes, &super::shores::masks(shown, &codes), &chooser.terrains(dungeon))
    };

    let (mut fixtures, mut things) = (empty(), empty());
    let put = |layer: &mut [i16], at: Point, brush: Option<&Brush>| {
        if let (Some(index), Some(brush)) = (dungeon.index(at), brush) {
            layer[index] = brush.tile(0, variants[index]);
        }
    };
    put(&mut fixtures, dungeon.start(), brushes.get("start"));
    put(&mut fixtures, dungeon.exit(), brushes.get("exit"));
    // The other door of a short secret passage may lie in the wall that hides it.
    let is_seen = |door: &&Door<'_>| {
        door.kind() == DoorKind::Secret || dungeon.index(door.bounds().corner()).is_some_and(|index| open[index] != 0)
    };
    for &door in shown.doors.iter().filter(|door| door.is_framed()).filter(is_seen) {
        door.tiles().enumerate().for_each(|(index, at)| put(&mut fixtures, at, chooser.door(shown, door, index)));
        let arrow = chooser.arrow(shown, door);
        door.tiles().for_each(|at| put(&mut things, at, arrow));
    }
    for end in &shown.warps {
        put(&mut fixtures, end.at, chooser.warp(end));
        put(&mut things, end.at, end.key().and_then(|key| chooser.padlock(key)));
    }
    for &entity in &shown.entities {
        if let Some(parts) = chooser.parts(shown, entity) {
            let indices = entity.bounds().points().filter_map(|at| dungeon.index(at));
            indices.zip(parts).for_each(|(index, &tile)| things[index] = tile);
            continue;
        }
        let brush = chooser.entity(shown, entity);
        entity.bounds().points().for_each(|at| put(&mut things, at, brush));
    }

    let mut layers = [floor, terrain, shadows, walls, fixtures, things];
    if let Some(overlay) = overlay {
        overlay.make_way(&mut layers, shown, &mut chooser);
    }
    let mut layers = layers.into_iter();
    TileLayer::NAMES.map(|name| TileLayer {
        name,
        full_name: name.into(),
        tiles: shown.crop(layers.next().unwrap_or_default()),
    })
}
