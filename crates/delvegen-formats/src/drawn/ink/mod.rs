//! The ink-on-paper map, from the rock up.

mod bridges;
pub(super) mod compass;
mod courses;
pub(super) mod doors;
mod floors;
mod hatching;
mod labels;
pub(super) mod terrain;

use delvegen::{Door, DoorKind, Entity, Error, Passage};

use self::doors::Leaf;
use self::floors::Floors;
use super::Site;
use super::outline::Line;
use super::patches::Patches;
use super::symbols::{Symbol, Symbols};
use crate::Options;
use crate::palette::{FLOOR, INK, PAPER, Rgb, SECRET, role_colour};
use crate::scene::{Figure, Mark, Scene, Tint};
use crate::shown::Shown;

/// How much is worth drawing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    Fine,
    /// A tile has so few pixels that hatching, patterns and lettering would be mud.
    Coarse,
}

impl Detail {
    pub fn at_scale(scale: u32) -> Self {
        if scale >= 7 { Self::Fine } else { Self::Coarse }
    }

    /// The size of stairs, keys and locks, which must be found at a glance however small the tiles.
    fn landmark(self) -> f32 {
        if self == Self::Fine { 1.0 } else { 2.5 }
    }

    /// How far the pen strays from a ruled line.
    fn waver(self) -> f32 {
        if self == Self::Fine { 1.3 } else { 0.0 }
    }
}

pub(super) fn draw<'a>(site: &Site<'a>, options: &Options, detail: Detail, symbols: &mut Symbols<'a>) -> Vec<Mark> {
    let mut marks = ground(site, site.walls(detail.waver()), room_tints(site), options, detail, symbols);
    marks.extend(door_signs(site, detail, symbols));
    marks.extend(contents(site, detail, symbols));
    if options.numbers && detail == Detail::Fine {
        marks.extend(labels::draw(site));
    }
    marks
}

/// A PNG of exactly the shown tiles for a virtual tabletop, which adds the doors itself. Players
/// see it, so a secret door is plain wall and nothing is tinted or labelled. Walls keep to the tiles,
/// as the tabletop's lines of sight do.
pub(crate) fn backdrop(shown: &Shown<'_>, scale: u32, options: &Options) -> Result<Vec<u8>, Error> {
    let bounds = shown.area;
    let (mut site, mut symbols) = (Site::new(shown, bounds), Symbols::new([shown.dungeon]));
    let secret = shown.doors.iter().filter(|door| door.kind() == DoorKind::Secret);
    secret.flat_map(|door| door.tiles()).for_each(|at| site.open.set(shown.place(at), 0));
    let detail = Detail::at_scale(scale);
    let mut marks = ground(&site, site.square_walls(detail.waver()), Vec::new(), options, detail, &mut symbols);
    marks.extend(contents(&site, Detail::Fine, &mut symbols));
    Scene { columns: bounds.width as u32, rows: bounds.height as u32, ground: PAPER, marks }.to_png(scale)
}

/// Rock, floor, terrain and walls. The terrain is drawn over the `tints`.
fn ground<'a>(
    site: &Site<'a>,
    walls: Figure,
    tints: Vec<Mark>,
    options: &Options,
    detail: Detail,
    symbols: &mut Symbols<'a>,
) -> Vec<Mark> {
    let floors = Floors::new(site);
    let mut floor = floors.ground(detail);
    floor.extend(tints);
    floor.extend(terrain::draw(site, detail, symbols));
    let mut marks = Vec::new();
    if detail == Detail::Fine {
        floor.extend(floors.grid().filter(|_| options.grid));
        let shade = Rgb::hex(0x5c4526);
        floor.push(Mark::stroke(&walls, Tint(shade, 8), 20.0).shifted(3.0, 4.0));
        floor.push(Mark::stroke(&walls, Tint(shade, 17), 9.0).shifted(4.0, 5.0));
        marks.push(Mark::stroke(&walls, PAPER.mix(shade, 15), 44.0));
        marks.extend(hatching::hatch(site).into_iter().chain(courses::draw(site, &walls, detail)));
        marks.extend([Mark::fill(&walls, FLOOR), Mark::Clip(walls.clone(), floor), Mark::stroke(&walls, INK, 7.0)]);
    } else {
        marks.extend(courses::draw(site, &walls, detail));
        marks.extend([Mark::fill(&walls, FLOOR), Mark::Clip(walls.clone(), floor), Mark::stroke(&walls, INK, 12.0)]);
    }
    marks
}

/// A thin wash over each room with a role, and over all that players cannot see.
fn room_tints(site: &Site<'_>) -> Vec<Mark> {
    let mut patches = Patches::new(site);
    let secret = site.shown.passages.iter().copied().filter(|passage| passage.is_secret());
    patches.paint(SECRET, secret.flat_map(Passage::tiles));
    for &room in &site.shown.rooms {
        match site.shown.role(room) {
            _ if room.is_hidden() => patches.paint(SECRET, site.shown.room_tiles(room)),
            "normal" => {}
            role => patches.paint(role_colour(role), site.shown.room_tiles(room)),
        }
    }
    patches.layer = patches.layer.spread_under_walls(&site.open, |_| true);
    let outlines = patches.outlines(|border| vec![Line::Straight; border.len()]);
    outlines.map(|(colour, figure)| Mark::Fill(figure, Tint(colour, 13))).collect()
}

fn door_signs<'a>(site: &Site<'a>, detail: Detail, symbols: &mut Symbols<'a>) -> Vec<Mark> {
    let shown = site.shown;
    // Where one cave opens into the next, nobody has built an arch.
    let is_built = |&door: &Door<'a>| {
        !site.is_cave_mouth(door)
            || !matches!(Symbol::of_door(shown, door), Symbol::Door(Leaf::Archway, ..) if shown.door_way(door).is_none())
    };
    let built = shown.doors.iter().copied().filter(|door| door.is_framed()).filter(is_built);
    built.flat_map(|door| doors::draw(shown, door, site.middle(door.bounds()), detail.landmark(), symbols)).collect()
}

/// Stairs, entities and warps.
fn contents<'a>(site: &Site<'a>, detail: Detail, symbols: &mut Symbols<'a>) -> Vec<Mark> {
    let dungeon = site.shown.dungeon;
    let (keys, others): (Vec<_>, Vec<_>) = site.shown.entities.iter().partition(|entity| entity.key().is_some());
    let place =
        |entity: Entity<'a>| symbols.place_entity(site.shown.entity_kind(entity), entity, site.middle(entity.bounds()));
    let mut marks: Vec<_> = others.into_iter().map(place).collect();
    let keys = keys.into_iter().map(|key| (Symbol::of_entity(site.shown, key), key.position()));
    for (symbol, at) in [(Symbol::Exit, dungeon.exit()), (Symbol::Start, dungeon.start())].into_iter().chain(keys) {
        marks.push(symbols.place(symbol, site.middle_of_tile(at).zoomed(detail.landmark())));
    }
    for end in &site.shown.warps {
        marks.extend(symbols.place_warp(site.shown, end, site.middle_of_tile(end.at).zoomed(detail.landmark())));
    }
    marks
}
