//! A sheet that shows how each room was read, over its art.

use delvegen::recipe::LegendEntry;
use delvegen::{Error, Point, Rect, TileUse};
use tiny_skia::{PathBuilder, Pixmap, PixmapPaint, Transform};

use super::{Room, Rooms};
use crate::art::Previewer;
use crate::names::printable;
use crate::palette::Rgb;
use crate::raster;
use crate::scene::{Figure, Mark, Placement, Scene, TILE, Text, Tint, text_width};

const GROUND: Rgb = Rgb::hex(0x16161c);
const LETTERS: Rgb = Rgb::hex(0xf0f0f0);
const FAULT: Rgb = Rgb::hex(0xff4a4a);
const ENTITY: Rgb = Rgb::hex(0xffffff);
const USES: [(TileUse, &str, Rgb); 6] = [
    (TileUse::Floor, "floor", Rgb::hex(0x4cd97b)),
    (TileUse::Wall, "wall", Rgb::hex(0x5b8cff)),
    (TileUse::Mark, "door mark", Rgb::hex(0xffe03d)),
    (TileUse::InnerDoor, "inner door", Rgb::hex(0x3de8ff)),
    (TileUse::Blocked, "blocked", Rgb::hex(0xff8c2e)),
    (TileUse::Pocket, "pocket", Rgb::hex(0xe563ff)),
];

/// In tiles: the legend's least width and its height, and a room's least width and the rows above and below it.
const LEGEND: Point = Point::new(46, 2);
const LEAST_WIDTH: i32 = 16;
const ABOVE: i32 = 1;
const BELOW: i32 = 3;
const LETTER_HEIGHT: f32 = 0.45 * TILE;
/// The least pixels a tile, unless the sheet would be too large.
const USUAL_SCALE: u32 = 24;

/// One room's place on the sheet.
struct Panel<'a> {
    room: &'a Room,
    /// What is shown, counted from the top left of the room's map.
    view: Rect,
    /// Where that goes.
    corner: Point,
}

impl Rooms {
    /// A PNG of these rooms. Where an image is missing, it shows no art.
    pub fn picture(&self, scale: Option<u32>) -> Result<Vec<u8>, Error> {
        let (panels, [columns, rows]) = arrange(&self.rooms);
        let side = self.shared.tile_size.max(1);
        let scale = raster::scale(columns, rows, scale, USUAL_SCALE.next_multiple_of(side).min(64))?;
        let mut marks = legend();
        for panel in &panels {
            let origin = panel.corner - panel.view.corner();
            marks
                .push(Mark::Place(panel.marks().into(), Placement::at(origin.x as f32 * TILE, origin.y as f32 * TILE)));
        }
        Scene { columns, rows, ground: GROUND, marks }.to_png_over(scale, |canvas| {
            if let Ok(previewer) = Previewer::new(&self.shared) {
                panels.iter().for_each(|panel| _ = panel.draw_art(&previewer, side, scale, canvas));
            }
            Ok(())
        })
    }
}

/// Lays the rooms in rows, on a sheet that is somewhat wider than tall. Its columns and rows come second.
fn arrange(rooms: &[Room]) -> (Vec<Panel<'_>>, [u32; 2]) {
    let mut panels: Vec<_> =
        rooms.iter().map(|room| Panel { room, view: view(room), corner: Point::default() }).collect();
    let area: u64 = panels.iter().map(|panel| panel.size().x as u64 * panel.size().y as u64).sum();
    let widest = ((area * 2).isqrt() as i32).max(LEGEND.x);
    let (mut next, mut size) = (Point::new(1, LEGEND.y), LEGEND);
    for panel in &mut panels {
        if next.x > 1 && next.x + panel.size().x > widest {
            next = Point::new(1, size.y);
        }
        panel.corner = next + Point::new(0, ABOVE);
        next.x += panel.size().x;
        size = Point::new(size.x.max(next.x), size.y.max(next.y + panel.size().y));
    }
    (panels, [size.x, size.y].map(i32::unsigned_abs))
}

/// The room with a rim of a tile, or all of its art if it was not read.
fn view(room: &Room) -> Rect {
    match (&room.inspection, &room.art) {
        (Some(inspection), _) if inspection.bounds().width > 0 => inspection.bounds().grown(1),
        (_, Some(art)) => Rect::new(-art.map[0], -art.map[1], art.size[0] as i32, art.size[1] as i32),
        _ => Rect::new(0, 0, 1, 1),
    }
}

impl Panel<'_> {
    /// With its lettering, and a gap to the next.
    fn size(&self) -> Point {
        Point::new(self.view.width.max(LEAST_WIDTH) + 1, ABOVE + self.view.height + BELOW)
    }

    fn draw_art(&self, previewer: &Previewer<'_>, side: u32, scale: u32, canvas: &mut Pixmap) -> Option<()> {
        let art = self.room.art.as_ref()?;
        let (whole, paint) = (previewer.draw(art).ok()?, PixmapPaint::default());
        let mut shown = Pixmap::new(self.view.width as u32 * scale, self.view.height as u32 * scale)?;
        let (from, zoom) = (self.view.corner() + Point::new(art.map[0], art.map[1]), scale as f32 / side as f32);
        let (x, y) = (-from.x * side as i32, -from.y * side as i32);
        shown.draw_pixmap(x, y, whole.as_ref(), &paint, Transform::from_scale(zoom, zoom), None);
        let to = self.corner * scale as i32;
        canvas.draw_pixmap(to.x, to.y, shown.as_ref(), &paint, Transform::identity(), None);
        Some(())
    }

    /// Counted from the top left of the room's map.
    fn marks(&self) -> Vec<Mark> {
        let (room, mut marks) = (self.room, Vec::new());
        if let Some(inspection) = &room.inspection {
            for (tile_use, _, colour) in USES {
                let tiles = inspection.bounds().points().filter(|&at| inspection.tile_at(at) == tile_use);
                marks.extend(swatches(tiles, tile_use, colour));
            }
            marks.extend(entities(room).flat_map(|(at, kind)| badge(at, kind)));
            marks.extend(inspection.error_at().map(ring));
        }
        let (left, width) = (self.view.x as f32 * TILE, (self.size().x - 1) as f32 * TILE);
        let colour = if room.fault.is_some() { FAULT } else { LETTERS };
        let name = printable(&room.prefab.name, 200);
        let height = LETTER_HEIGHT.min(LETTER_HEIGHT * width / text_width(&name, LETTER_HEIGHT));
        marks.push(lettering(name, left, (self.view.y as f32 - 0.45) * TILE, height, colour));

        let height = 0.75 * LETTER_HEIGHT;
        let lines = wrapped(&printable(&room.refusal().unwrap_or_default(), 400), width, height);
        for (line, number) in lines.into_iter().zip(1..=4u8) {
            let y = ((self.view.y + self.view.height) as f32 + 0.6 * f32::from(number) - 0.15) * TILE;
            marks.push(lettering(line, left, y, height, FAULT));
        }
        marks
    }
}

/// Floor and wall are faint, so that the art shows through.
fn swatches(tiles: impl Iterator<Item = Point>, tile_use: TileUse, colour: Rgb) -> [Mark; 2] {
    let mut pen = PathBuilder::new();
    let square = |at: Point| {
        tiny_skia::Rect::from_xywh(at.x as f32 * TILE + 3.0, at.y as f32 * TILE + 3.0, TILE - 6.0, TILE - 6.0)
    };
    tiles.filter_map(square).for_each(|square| pen.push_rect(square));
    let (figure, (fill, rim, width)) = (
        Figure::from(pen),
        match tile_use {
            TileUse::Floor => (10, 55, 1.5),
            TileUse::Wall => (20, 75, 2.0),
            _ => (30, 100, 4.0),
        },
    );
    [Mark::fill(&figure, Tint(colour, fill)), Mark::stroke(&figure, Tint(colour, rim), width)]
}

/// Each entity's tile and kind.
fn entities(room: &Room) -> impl Iterator<Item = (Point, &str)> {
    let tiles = room
        .prefab
        .rows()
        .into_iter()
        .zip(0..)
        .flat_map(|(row, y)| row.chars().zip(0..).map(move |(it, x)| (it, x, y)));
    tiles.filter_map(|(symbol, x, y)| match room.prefab.legend.get(&symbol)? {
        LegendEntry::Entity(kind) => Some((Point::new(x, y), kind.as_str())),
        LegendEntry::Detailed(tile) => Some((Point::new(x, y), tile.entity.as_deref()?)),
        _ => None,
    })
}

fn badge(at: Point, kind: &str) -> [Mark; 3] {
    let ([x, y], disc) = (middle(at), circle(at, 0.2));
    let label =
        Text { halo: Some(GROUND), ..Text::centred(printable(kind, 12), x, y + 0.45 * TILE, 0.25 * TILE, ENTITY) };
    [Mark::fill(&disc, ENTITY), Mark::stroke(&disc, GROUND, 2.0), Mark::Text(label)]
}

fn ring(at: Point) -> Mark {
    Mark::stroke(&circle(at, 0.8), FAULT, 7.0)
}

fn circle(at: Point, tiles: f32) -> Figure {
    let ([x, y], mut pen) = (middle(at), PathBuilder::new());
    pen.push_circle(x, y, tiles * TILE);
    pen.into()
}

fn middle(at: Point) -> [f32; 2] {
    [at.x, at.y].map(|tiles| (tiles as f32 + 0.5) * TILE)
}

fn lettering(text: String, x: f32, y: f32, height: f32, colour: Rgb) -> Mark {
    Mark::Text(Text { is_centred: false, ..Text::centred(text, x, y, height, colour) })
}

fn wrapped(text: &str, width: f32, height: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| text_width(&format!("{line} {word}"), height) <= width) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines
}

fn legend() -> Vec<Mark> {
    let tile = Point::default();
    let uses = USES.map(|(tile_use, name, colour)| (name, swatches([tile].into_iter(), tile_use, colour).to_vec()));
    let others =
        [("entity", badge(tile, "").to_vec()), ("at fault", vec![Mark::stroke(&circle(tile, 0.4), FAULT, 5.0)])];
    let (mut marks, mut x) = (Vec::new(), TILE);
    for (name, sample) in uses.into_iter().chain(others) {
        marks.push(Mark::Place(sample.into(), Placement::at(x, 0.4 * TILE)));
        marks.push(lettering(name.into(), x + 1.3 * TILE, 0.9 * TILE, LETTER_HEIGHT, LETTERS));
        x += 2.3 * TILE + text_width(name, LETTER_HEIGHT);
    }
    marks
}
