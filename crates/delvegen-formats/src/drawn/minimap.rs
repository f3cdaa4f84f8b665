//! The minimap: rooms as blocks on a dark ground, with marks for what matters.

use std::collections::BTreeMap;

use delvegen::{CellGrid, Direction, DoorKind, Point, Rect, Room, Tile};
use tiny_skia::PathBuilder;

use super::Site;
use super::layer::Layer;
use super::outline::{self, Line};
use super::symbols::{Symbol, Symbols};
use crate::palette::{Rgb, SECRET, role_colour};
use crate::scene::{Figure, Mark, Placement, TILE};
use crate::shown::Shown;

pub(super) const NIGHT: Rgb = Rgb::hex(0x1b1d26);
pub(super) const CHALK: Rgb = Rgb::hex(0xdcdfe8);
const ROOM: Rgb = Rgb::hex(0x77819c);
const WAY: Rgb = Rgb::hex(0x565e75);

/// The tiles that a minimap draws on. In a grid, a room fills its cells whatever its shape.
pub(super) fn extent(shown: &Shown<'_>) -> Rect {
    let Some(grid) = shown.dungeon.grid() else { return shown.extent() };
    let floors = shown.rooms.iter().flat_map(|room| room.cells()).map(|&cell| grid.floor(cell));
    floors.reduce(enclosing).unwrap_or_else(|| shown.extent())
}

fn enclosing(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Rect::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
}

pub(super) fn draw<'a>(site: &Site<'a>, symbols: &mut Symbols<'a>) -> Vec<Mark> {
    let grid = site.shown.dungeon.grid();
    let mut marks = vec![grid.map_or_else(|| Mark::fill(&site.walls(0.0), WAY), |grid| links(site, grid))];
    marks.extend(blocks(site, grid));
    let mut signs = BTreeMap::<u32, Vec<Symbol<'a>>>::new();
    let dungeon = site.shown.dungeon;
    signs.entry(dungeon.start_room().id()).or_default().push(Symbol::Start);
    for room in site.shown.rooms.iter().filter(|room| !["start", "normal"].contains(&room.role())) {
        signs.entry(room.id()).or_default().push(Symbol::Role(room.role()));
    }
    signs.entry(dungeon.exit_room().id()).or_default().push(Symbol::Exit);
    for entity in &site.shown.entities {
        if let (Some(key), Some(room)) = (entity.key(), dungeon.room_at(entity.position())) {
            signs.entry(room.id()).or_default().push(Symbol::Key(key));
        }
    }
    for (room, signs) in signs.into_iter().filter_map(|(id, signs)| Some((dungeon.room(id)?, signs))) {
        let (middle, space) = match (grid, room.cells().first()) {
            (Some(grid), Some(&cell)) => (site.middle(grid.floor(cell)), grid.floor(cell)),
            _ => (site.middle_of_tile(room.anchor()), room.bounds()),
        };
        let count = signs.len() as f32;
        let zoom = (space.width as f32 / count).min(space.height as f32) * 0.7;
        let zoom = (zoom.clamp(2.0, 4.5) * 2.0).round() / 2.0;
        for (index, sign) in signs.into_iter().enumerate() {
            let x = middle.x + (index as f32 - (count - 1.0) / 2.0) * zoom * TILE * 1.05;
            marks.push(symbols.place(sign, Placement { x, ..middle }.zoomed(zoom)));
        }
    }
    for door in site.shown.doors.iter().filter(|door| door.kind() == DoorKind::Locked) {
        let slot = grid.zip(door.room().slots().find(|slot| slot.door == Some(*door)));
        let at = slot
            .map_or(site.middle(door.bounds()), |(grid, slot)| site.middle_of_tile(grid.slot(slot.cell, slot.side)));
        let zoom = if grid.is_some() { 3.5 } else { 2.5 };
        marks.push(symbols.place(Symbol::Lock(door.key().unwrap_or_default()), at.zoomed(zoom)));
    }
    marks
}

/// A short bar across each wall of a grid that has a plain door.
fn links(site: &Site<'_>, grid: &CellGrid) -> Mark {
    let slots = site.shown.rooms.iter().flat_map(|room| room.slots());
    let used = slots.filter(|slot| slot.door.is_some_and(|door| !door.passage().is_secret()));
    let bars = used.map(|slot| {
        let at = grid.slot(slot.cell, slot.side);
        [at, at - slot.side.step()].map(|at| site.middle_of_tile(at)).map(|end| [end.x, end.y])
    });
    Mark::stroke(&Figure::lines(bars), CHALK.mix(ROOM, 50), 1.8 * TILE)
}

fn colour(room: Room<'_>) -> Rgb {
    match room.role() {
        _ if room.is_hidden() => SECRET.mix(NIGHT, 35),
        "normal" => ROOM,
        role => role_colour(role).mix(ROOM, 25),
    }
}

fn blocks(site: &Site<'_>, grid: Option<&CellGrid>) -> Vec<Mark> {
    let mut colours = vec![ROOM];
    let mut layer = Layer::new(site.open.bounds.width, site.open.bounds.height);
    for &room in &site.shown.rooms {
        let colour = colour(room);
        let index = colours.iter().position(|&known| known == colour).unwrap_or(colours.len());
        colours.extend((index == colours.len()).then_some(colour));
        let paint = |at: Point| layer.set(at - site.origin, u8::try_from(index + 1).unwrap_or(1));
        match grid {
            Some(grid) => cell_tiles(room, grid).for_each(paint),
            None => room.tiles().filter(|&at| site.shown.tile(at) == Tile::Floor).for_each(paint),
        }
    }
    let lines = grid.is_none().then(|| site.wall_lines());
    let mut pens = BTreeMap::<u8, PathBuilder>::new();
    layer.trace(|label, border| {
        let lines =
            lines.as_ref().map_or_else(|| vec![Line::Straight; border.len()], |lines| lines.along(site, border));
        outline::draw(pens.entry(label).or_default(), border, &lines, 0.0);
    });
    let block = |(label, pen): (u8, PathBuilder)| {
        let (figure, colour) = (Figure::from(pen), colours[usize::from(label) - 1]);
        [Mark::fill(&figure, colour), Mark::stroke(&figure, colour.mix(CHALK, 55), 0.3 * TILE)]
    };
    pens.into_iter().flat_map(block).collect()
}

/// The floor of a room's cells, and the walls between them.
fn cell_tiles(room: Room<'_>, grid: &CellGrid) -> impl Iterator<Item = Point> {
    let (east, south) = (Direction::East.step(), Direction::South.step());
    let spans = room
        .cells()
        .iter()
        .flat_map(move |&cell| [Point::default(), east, south, east + south].map(|step| (cell, cell + step)));
    let is_whole = move |&(from, to): &(Point, Point)| {
        [to, Point::new(from.x, to.y), Point::new(to.x, from.y)].iter().all(|cell| room.cells().contains(cell))
    };
    spans.filter(is_whole).flat_map(move |(from, to)| enclosing(grid.floor(from), grid.floor(to)).points())
}
