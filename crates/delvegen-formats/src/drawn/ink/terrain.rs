//! Water, lava and the rest, as washes of colour with a pattern.

use std::collections::BTreeMap;
use std::rc::Rc;

use delvegen::recipe::Pattern;
use delvegen::{Point, Rect};
use tiny_skia::PathBuilder;

use super::{Detail, bridges};
use crate::drawn::Site;
use crate::drawn::outline::{self, Line, dice_at, nudged};
use crate::drawn::symbols::{Symbol, Symbols};
use crate::layer::{Edge, Layer};
use crate::palette::{FLOOR, INK, Rgb};
use crate::scene::{Drawing, Figure, Mark, Placement, TILE, Texture, Tint};
use crate::terrain::{Bodies, Ground, terrain_colour};

/// How a kind of ground is drawn.
struct Look {
    name: &'static str,
    /// The signs that are strewn over it, each within a tile.
    signs: &'static [&'static str],
    /// The share of tiles that get a sign.
    density: f64,
    line: Tint,
    /// The colour inside its signs.
    body: Option<u32>,
    /// The colour of a band along its edge.
    shore: Option<Tint>,
    /// How strongly its edge is inked, in percent.
    rim: u8,
}

fn look(ground: Ground) -> Look {
    let line = |code| Tint(Rgb::hex(code), 100);
    let plain = Look { name: "", signs: &[], density: 1.0, line: Tint(INK, 35), body: None, shore: None, rim: 80 };
    match ground {
        Ground::Water => Look {
            name: "water",
            signs: &["M-12 0Q-8 -5 -4 0 0 5 4 0 8 -5 12 0", "M-10 -3Q-6 -7 -2 -3 2 1 6 -3M-3 6Q1 2 5 6"],
            density: 0.6,
            line: line(0x4f8fb4),
            shore: Some(Tint(Rgb::hex(0xd8edf0), 75)),
            ..plain
        },
        Ground::Shallows => Look {
            name: "shallows",
            signs: &["M-7 0Q-3 -3 0 0 3 3 7 0", "O-5 3 0.6 4 -4 0.6"],
            density: 0.6,
            line: line(0x8fbccd),
            rim: 22,
            ..plain
        },
        Ground::Bridge => Look { name: "bridge", signs: &["M-10 -17V17M0 -17V17M10 -17V17"], ..plain },
        Ground::Cinders => Look {
            name: "cinders",
            signs: &["M-10 -4 -3 -1 0 -8M-3 -1 1 7M6 3 11 1", "O-6 4 1 5 -5 1.4 7 7 0.6"],
            line: Tint(INK, 55),
            rim: 0,
            ..plain
        },
        Ground::Lava => Look {
            name: "lava",
            signs: &["M-12 3Q-7 -6 -1 -1 5 4 11 -4", "O-4 2 4 6 -5 2", "M-9 -5Q0 -9 3 -2 5 4 -3 5"],
            density: 0.85,
            line: line(0xffd95a),
            shore: Some(Tint(Rgb::hex(0xa8321c), 70)),
            ..plain
        },
        Ground::Grass => Look {
            name: "grass",
            signs: &["M-3 5 -7 -3M0 5V-6M3 5 7 -2", "M-8 1 -10 -5M-5 1 -4 -7M5 8 4 2M8 8 11 2"],
            line: line(0x5a8436),
            rim: 0,
            ..plain
        },
        Ground::Rubble => Look {
            name: "rubble",
            signs: &[
                "M-9 1 -6 -6 1 -7 4 -1 -1 4ZM6 6 10 4 11 9 7 10Z",
                "M-10 -7 -5 -9 -4 -4 -9 -3ZM0 2 6 -2 10 3 6 8 1 7ZM-9 6 -6 5 -6 8Z",
            ],
            line: Tint(INK, 70),
            body: Some(0xb9b0a0),
            rim: 0,
            ..plain
        },
        Ground::Carpet => Look {
            name: "carpet",
            signs: &["M0 -9 9 0 0 9 -9 0ZO0 0 1"],
            line: Tint(Rgb::hex(0xf0c869), 55),
            shore: Some(line(0xe2b655)),
            ..plain
        },
        Ground::Pit => Look { name: "pit", shore: Some(Tint(Rgb::hex(0x8d7f70), 80)), rim: 100, ..plain },
        Ground::Ice => Look {
            name: "ice",
            signs: &["M-9 5 3 -7M-1 7 8 -2", "M-10 -3 -2 0 3 -6M-2 0 1 7 9 8"],
            density: 0.7,
            line: line(0x8fbfd4),
            shore: Some(Tint(Rgb::hex(0xffffff), 70)),
            rim: 45,
            ..plain
        },
        Ground::Boards => Look {
            name: "floorboards",
            signs: &["M-20 -10H20M-20 0H20M-20 10H20M-20 -20H20M-9 -20V-10M11 0V10"],
            line: Tint(Rgb::hex(0xb08850), 35),
            ..plain
        },
        Ground::Flagstones => {
            Look { name: "flagstones", signs: &["M-20 0H20M-20 -20H20M-20 -20V0M0 0V20"], line: Tint(INK, 14), ..plain }
        }
        Ground::Marble => Look {
            name: "marble",
            signs: &["M0 -20 20 0 0 20 -20 0Z"],
            line: Tint(INK, 5),
            body: Some(0xdfdde2),
            ..plain
        },
        Ground::Straw => Look {
            name: "straw",
            signs: &["M-10 -4 2 -8M-4 3 9 0M-8 9 -1 6", "M-9 -8 -2 2M2 -6 10 -2M0 8 10 6"],
            line: line(0xc09c3c),
            rim: 0,
            ..plain
        },
        Ground::Mould => {
            Look { name: "mould", signs: &["O-7 -5 1.4 6 -2 0.6 -2 7 0.6", "O4 5 1.2 -5 -3 0.6"], rim: 0, ..plain }
        }
        Ground::Other => Look { name: "speckles", signs: &["O-7 -5 0.6 6 -2 0.6 -2 7 0.6"], rim: 45, ..plain },
    }
}

impl Look {
    fn sign(&self, notation: &str) -> Drawing {
        let figure = Figure::parse(notation);
        let body = self.body.map(|colour| Mark::fill(&figure, Rgb::hex(colour)));
        body.into_iter().chain([Mark::stroke(&figure, self.line, 1.8)]).collect()
    }

    fn texture(&self, is_woven: bool) -> Texture {
        let tiles = if is_woven { 1 } else { 5 };
        let signs: Vec<_> = self.signs.iter().map(|sign| self.sign(sign)).collect();
        let strew = |tile: Point| {
            let mut dice = dice_at(tile + Point::new(7, 0));
            let middle = [tile.x, tile.y].map(|along| (along as f32 + 0.5) * TILE);
            let [x, y] = nudged(middle, tile, if is_woven { 0.0 } else { 7.0 }).map(f32::round);
            let sign = dice.pick(&signs)?.clone();
            dice.chance(self.density).then(|| Mark::Place(sign, Placement::at(x, y)))
        };
        let marks = Rect::new(0, 0, tiles, tiles).points().filter_map(strew).collect();
        Texture { name: self.name, tiles: tiles as u32, marks }
    }
}

/// All the terrain in sight, to be clipped to the floor.
pub(super) fn draw<'a>(site: &Site<'a>, detail: Detail, symbols: &mut Symbols<'a>) -> Vec<Mark> {
    let mut kinds = site.shown.terrain_kinds();
    if kinds.is_empty() {
        return Vec::new();
    }
    let (mut lines, mut is_paving) = ([Line::Curved; 256], [false; 256]);
    for &(code, kind) in &kinds {
        let mut recipes = site.shown.dungeon.recipe().terrain.iter();
        let is_laid_square = recipes.any(|terrain| terrain.name == kind.name && terrain.pattern == Pattern::Carpet);
        let ground = Ground::of(&kind.name);
        is_paving[usize::from(code)] = ground.is_paving();
        if is_laid_square || ground == Ground::Carpet || ground.is_paving() {
            lines[usize::from(code)] = Line::Straight;
        }
    }
    let is_natural = |code: u8| lines[usize::from(code)] != Line::Straight;
    let spreads = |code: u8| is_natural(code) || is_paving[usize::from(code)];
    let bodies = Bodies::of(site.shown);
    let shallows = Vec::from_iter(bodies.shallows());
    let mut pens = BTreeMap::<u8, PathBuilder>::new();
    let mut outline = |code: u8, border: &[Edge]| {
        let line = if is_natural(code) { Line::Rocky } else { Line::Straight };
        let waver = if is_natural(code) { detail.waver() / 2.0 } else { 0.0 };
        // Rounded off at a wall, terrain that bars a way would seem to leave a gap.
        let blocks = site.shown.dungeon.terrain_kinds()[usize::from(code) - 1].blocks;
        let meets_wall =
            |edge: &Edge| site.open.get(edge.tile) != 0 && site.open.get(edge.tile + edge.side.step()) == 0;
        let lines: Vec<_> =
            border.iter().map(|edge| if blocks && meets_wall(edge) { Line::Straight } else { line }).collect();
        outline::draw(pens.entry(code).or_default(), border, &lines, waver);
    };
    let spread = |layer: Layer| layer.spread_under_walls(&site.open, spreads);
    spread(site.layer(|at| bodies.beneath(site.shown, at))).trace(|code, border| {
        if !shallows.contains(&code) {
            outline(code, border);
        }
    });
    for &code in &shallows {
        spread(site.layer(|at| code * u8::from(bodies.is_over(code, site.shown, at)))).trace(&mut outline);
    }
    let mut marks = Vec::new();
    // Pavings go first, as the shores of other terrain stray over them, and shallows go under what they rim.
    kinds.sort_by_key(|(code, _)| (!is_paving[usize::from(*code)], !shallows.contains(code)));
    for (code, kind) in kinds {
        symbols.mention(Symbol::Terrain(site.shown.terrain_sign(kind)));
        let area = pens.remove(&code).unwrap_or_default().into();
        marks.extend(wash(&area, &kind.name, detail));
    }
    marks.extend(bridges::draw(site, &bodies, detail));
    marks
}

fn wash(area: &Figure, name: &str, detail: Detail) -> Vec<Mark> {
    let (ground, colour) = (Ground::of(name), terrain_colour(name));
    let look = look(ground);
    // A room's tint shows through its paving.
    let mut marks = vec![Mark::fill(area, Tint(colour, if ground.is_paving() { 65 } else { 100 }))];
    if detail == Detail::Fine {
        marks.push(Mark::Texture(area.clone(), Rc::new(look.texture(ground == Ground::Carpet || ground.is_paving()))));
    }
    if detail == Detail::Fine && !ground.is_paving() {
        if ground == Ground::Pit {
            marks.push(cliff(area, colour));
        }
        marks.extend(look.shore.map(|shore| Mark::stroke(area, shore, 8.0)));
        marks.push(match look.rim {
            0 => Mark::stroke(area, Tint(colour.mix(FLOOR, 30), 60), 7.0),
            rim => Mark::stroke(area, Tint(colour.mix(INK, 65), rim), 1.8),
        });
    }
    marks
}

/// The sides of a pit, which darken with each step down. The far side shows most.
fn cliff(area: &Figure, colour: Rgb) -> Mark {
    let ledge = |width: f32| Mark::stroke(area, Tint(colour.mix(FLOOR, 45), 22), width).shifted(0.0, width / 5.0);
    Mark::Clip(area.clone(), [52.0, 36.0, 20.0].map(ledge).into())
}

/// One tile of a terrain, for the legend.
pub(in crate::drawn) fn swatch(name: &str) -> Vec<Mark> {
    let (look, tile) = (look(Ground::of(name)), Figure::rect(-17.0, -17.0, 34.0, 34.0));
    let sign = look.signs.first().map(|sign| Mark::Place(look.sign(sign), Placement::at(0.0, 0.0)));
    [Mark::fill(&tile, terrain_colour(name)), Mark::stroke(&tile, INK, 1.8)].into_iter().chain(sign).collect()
}
