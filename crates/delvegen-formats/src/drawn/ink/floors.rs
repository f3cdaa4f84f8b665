//! Each theme's floor: a ruled grid in the keep, bare earth in the cave, and flagstones in the crypt.

use std::rc::Rc;

use delvegen::{Point, Rect};
use tiny_skia::PathBuilder;

use super::Detail;
use crate::drawn::Site;
use crate::drawn::look::Look;
use crate::drawn::outline::{self, Line, dice_at, nudged};
use crate::layer::Layer;
use crate::palette::{INK, Rgb};
use crate::scene::{Figure, Mark, TILE, Texture, Tint};

/// A floor's pattern repeats after this many tiles.
const PERIOD: i32 = 6;

/// The open tiles of each look, and the walls that a line off the grid may cut from them.
pub(super) struct Floors(Vec<(Look, Figure)>);

impl Floors {
    pub fn new(site: &Site<'_>) -> Self {
        let (Rect { width, height, .. }, open) = (site.open.bounds, &site.open);
        if let [look] = Vec::from_iter(site.looks())[..] {
            return Self(vec![(look, Figure::rect(0.0, 0.0, width as f32 * TILE, height as f32 * TILE))]);
        }
        // Beside a cave, a wall's line bulges into the tile of the wall, whoever has that.
        let is_cave = |at: Point| open.get(at) != 0 && site.look(at) == Look::Cave;
        let is_near_cave = |at: Point| open.get(at) == 0 && at.neighbours().into_iter().any(is_cave);
        let looks =
            Layer::from_fn(width, height, |at| 1 + if is_near_cave(at) { Look::Cave } else { site.look(at) } as u8);
        let mut pens = Look::ALL.map(|_| PathBuilder::new());
        looks.trace(|label, border| {
            outline::draw(&mut pens[usize::from(label) - 1], border, &vec![Line::Straight; border.len()], 0.0);
        });
        Self(Look::ALL.into_iter().zip(pens.map(Figure::from)).collect())
    }

    /// What lies under the terrain.
    pub fn ground(&self, detail: Detail) -> Vec<Mark> {
        let mut marks = Vec::new();
        for (look, area) in &self.0 {
            let (wash, texture): (_, fn() -> Texture) = match look {
                Look::Keep => continue,
                Look::Cave => (Tint(Rgb::hex(0xc8a050), 10), earth),
                Look::Crypt => (Tint(Rgb::hex(0x5f7c78), 27), slabs),
            };
            marks.push(Mark::fill(area, wash));
            marks.extend((detail == Detail::Fine).then(|| Mark::Texture(area.clone(), Rc::new(texture()))));
        }
        marks
    }

    /// The grid, which lies over the terrain. In a cave it is only a cross at each corner.
    pub fn grid(&self) -> impl Iterator<Item = Mark> {
        self.0.iter().map(|(look, area)| {
            let (name, lines) = match look {
                Look::Cave => ("crosses", "M0 3V0H3M37 0H40V3M40 37V40H37M3 40H0V37"),
                _ => ("grid", "R0 0 40 40"),
            };
            let marks = vec![Mark::stroke(&Figure::parse(lines), Tint(INK, 20), 1.2)];
            Mark::Texture(area.clone(), Rc::new(Texture { name, tiles: 1, marks }))
        })
    }
}

fn tiles() -> impl Iterator<Item = (Point, [f32; 2])> {
    Rect::new(0, 0, PERIOD, PERIOD).points().map(|tile| (tile, [tile.x as f32 * TILE, tile.y as f32 * TILE]))
}

/// Grit, and a pebble now and then.
fn earth() -> Texture {
    let (mut grit, mut pebbles) = (PathBuilder::new(), PathBuilder::new());
    for (tile, corner) in tiles() {
        let mut dice = dice_at(tile + Point::new(0, PERIOD));
        let [x, y] = corner.map(|along| along + dice.between(10, 30) as f32);
        if dice.chance(0.2) {
            pebbles.push_circle(x, y, 2.5);
        }
        for _ in 0..dice.between(1, 3) {
            grit.push_circle(x + dice.between(-8, 8) as f32, y + dice.between(-8, 8) as f32, 1.0);
        }
    }
    let marks = vec![Mark::fill(&grit.into(), Tint(INK, 35)), Mark::stroke(&pebbles.into(), Tint(INK, 35), 1.2)];
    Texture { name: "earth", tiles: PERIOD as u32, marks }
}

/// A slab or two on each tile, some of them cracked.
fn slabs() -> Texture {
    let (mut stones, mut cracks) = (PathBuilder::new(), Vec::new());
    for (tile, [left, top]) in tiles() {
        let mut dice = dice_at(tile + Point::new(PERIOD, 0));
        let boxes: &[[f32; 4]] = match dice.between(0, 4) {
            0 => &[[3.0, 3.0, 37.0, 18.0], [3.0, 22.0, 37.0, 37.0]],
            1 => &[[3.0, 3.0, 18.0, 37.0], [22.0, 3.0, 37.0, 37.0]],
            _ => &[[3.0, 3.0, 37.0, 37.0]],
        };
        for &[west, north, east, south] in boxes {
            let corners = [[west, north], [east, north], [east, south], [west, south]].map(|[x, y]| {
                let at = [left + x, top + y];
                nudged(at, Point::new(at[0] as i32, at[1] as i32), 1.2).map(f32::round)
            });
            stones.move_to(corners[0][0], corners[0][1]);
            corners[1..].iter().for_each(|&[x, y]| stones.line_to(x, y));
            stones.close();
        }
        if boxes.len() == 1 && dice.chance(0.25) {
            let bends = [[3.0, 12.0], [13.0, 16.0], [16.0, 25.0], [24.0, 28.0]].map(|[x, y]| [left + x, top + y]);
            cracks.extend(bends.windows(2).map(|pair| [pair[0], pair[1]]));
        }
    }
    let (stones, line) = (Figure::from(stones), Tint(INK, 24));
    let marks = vec![
        Mark::fill(&stones, Tint(Rgb::hex(0xffffff), 26)),
        Mark::stroke(&stones, line, 1.2),
        Mark::stroke(&Figure::lines(cracks), line, 1.2),
    ];
    Texture { name: "slabs", tiles: PERIOD as u32, marks }
}
