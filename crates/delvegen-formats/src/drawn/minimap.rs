//! The minimap: rooms as blocks on a dark ground, with marks for what matters.

use std::collections::BTreeMap;

use delvegen::{CellGrid, Direction, Door, Passage, Point, Rect, Room};

use super::ink::doors::{Leaf, doorway};
use super::outline::Line;
use super::patches::Patches;
use super::symbols::{Symbol, Symbols};
use super::{Site, heart};
use crate::mission::Crossing;
use crate::palette::{Rgb, SECRET, role_colour};
use crate::scene::{Figure, Mark, Placement, TILE};
use crate::shown::{Shown, WarpEnd, enclosing};

pub(super) const NIGHT: Rgb = Rgb::hex(0x1b1d26);
pub(super) const CHALK: Rgb = Rgb::hex(0xdcdfe8);
const ROOM: Rgb = Rgb::hex(0x77819c);
const WAY: Rgb = Rgb::hex(0x565e75);

/// The tiles that a minimap draws on. In a grid, a room fills its cells whatever its shape.
pub(super) fn extent(shown: &Shown<'_>) -> Rect {
    let Some(grid) = shown.dungeon.grid() else { return shown.extent() };
    let floors = shown.rooms.iter().flat_map(|room| room.cells()).map(|&cell| grid.floor(cell));
    let tiles = shown.passages.iter().filter(|&&way| leaves_its_rooms(way, grid)).flat_map(|way| way.tiles());
    floors.chain(tiles.map(|at| Rect::new(at.x, at.y, 1, 1))).reduce(enclosing).unwrap_or_else(|| shown.extent())
}

/// Whether a passage runs through cells that are no room's, as one of a graph may.
fn leaves_its_rooms(way: Passage<'_>, grid: &CellGrid) -> bool {
    let gap = grid.gap();
    let with_walls =
        |floor: Rect| Rect::new(floor.x - gap.x, floor.y - gap.y, floor.width + 2 * gap.x, floor.height + 2 * gap.y);
    let is_in_a_room =
        |at: Point| way.rooms().flat_map(|room| room.cells()).any(|&cell| with_walls(grid.floor(cell)).contains(at));
    !way.tiles().into_iter().all(is_in_a_room)
}

pub(super) fn draw<'a>(site: &Site<'a>, symbols: &mut Symbols<'a>) -> Vec<Mark> {
    let grid = site.shown.dungeon.grid();
    let mut marks = match grid {
        Some(grid) => {
            long_links(site, grid).into_iter().chain([links(site, grid, false), links(site, grid, true)]).collect()
        }
        None => corridors(site),
    };
    marks.extend(blocks(site, grid));
    marks.extend(room_signs(site, grid, symbols));
    for &door in &site.shown.doors {
        marks.extend(door_signs(site, grid, door, symbols));
    }
    marks
}

/// What stands in the middle of a room.
enum Sign<'a> {
    Plain(Symbol<'a>),
    Warp(&'a WarpEnd<'a>),
}

fn room_signs<'a>(site: &Site<'a>, grid: Option<&CellGrid>, symbols: &mut Symbols<'a>) -> Vec<Mark> {
    let (shown, dungeon) = (site.shown, site.shown.dungeon);
    let mut signs = BTreeMap::<u32, Vec<Sign<'a>>>::new();
    let mut add = |at: Point, sign| {
        if let Some(room) = dungeon.room_at(at) {
            signs.entry(room.id()).or_default().push(sign);
        }
    };
    add(dungeon.start(), Sign::Plain(Symbol::Start));
    for &room in shown.rooms.iter().filter(|&&room| !["start", "normal"].contains(&shown.role(room))) {
        add(room.anchor(), Sign::Plain(Symbol::Role(shown.role(room))));
    }
    add(dungeon.exit(), Sign::Plain(Symbol::Exit));
    for &entity in shown.entities.iter().filter(|entity| entity.key().is_some()) {
        add(entity.position(), Sign::Plain(Symbol::of_entity(shown, entity)));
    }
    shown.warps.iter().for_each(|end| add(end.at, Sign::Warp(end)));

    let mut marks = Vec::new();
    for (room, signs) in signs.into_iter().filter_map(|(id, signs)| Some((dungeon.room(id)?, signs))) {
        let space = stage(site, room, grid);
        let middle = site.middle(space);
        let count = signs.len() as f32;
        let zoom = (space.width as f32 / count).min(space.height as f32) * 0.7;
        let zoom = (zoom.clamp(2.0, 4.5) * 2.0).round() / 2.0;
        for (index, sign) in signs.into_iter().enumerate() {
            let x = middle.x + (index as f32 - (count - 1.0) / 2.0) * zoom * TILE * 1.05;
            let at = Placement { x, ..middle }.zoomed(zoom);
            match sign {
                Sign::Plain(symbol) => marks.push(symbols.place(symbol, at)),
                Sign::Warp(end) => marks.extend(symbols.place_warp(shown, end, at)),
            }
        }
    }
    marks
}

/// A door's arrow, style and lock, and its passage's crossing, in a row through the doorway.
fn door_signs<'a>(site: &Site<'a>, grid: Option<&CellGrid>, door: Door<'a>, symbols: &mut Symbols<'a>) -> Vec<Mark> {
    let (shown, passage) = (site.shown, door.passage());
    let way = shown.door_way(door);
    let ahead = way.map_or(door.facing(), |(_, toward)| toward);
    let mut signs = Vec::from_iter(way.map(|(way, toward)| (Symbol::of_way(way), toward as u8)));
    match (shown.door_key(door), Symbol::of_door(shown, door)) {
        (Some(key), _) => signs.push((Symbol::Lock(shown.key(key)), 0)),
        (None, Symbol::Door(leaf @ Leaf::Styled(_), ..)) => signs.push((Symbol::Door(leaf, None, 1), ahead as u8)),
        _ => {}
    }
    if !shown.is_handout && passage.doors().next() == Some(door) {
        let crossing = Crossing::of(shown.dungeon, passage);
        signs.extend(crossing.map(|crossing| (Symbol::Crossing(shown.crossing_sign(crossing)), 0)));
    }
    if signs.is_empty() {
        return Vec::new();
    }
    let slot = grid.zip(door.room().slots().find(|slot| slot.door == Some(door)));
    let at =
        slot.map_or(site.middle(door.bounds()), |(grid, slot)| site.middle_of_tile(grid.slot(slot.cell, slot.side)));
    let zoom = if grid.is_some() { 3.5 } else { 2.5 };
    let offset = |index: usize| (index as f32 - (signs.len() - 1) as f32 / 2.0) * 0.8 * TILE * zoom;
    let mut marks = Vec::new();
    for (index, &(sign, turns)) in signs.iter().enumerate() {
        let at = at.moved(ahead, offset(index)).zoomed(zoom).turned(turns);
        if let Symbol::Door(..) = sign {
            // A style matters less than a lock, and its ink needs a scrap of floor to show on the dark ground.
            let at = at.zoomed(0.6 * zoom);
            marks.extend([Mark::Place(doorway().into(), at), symbols.place(sign, at)]);
        } else {
            marks.push(symbols.place(sign, at));
        }
    }
    marks
}

fn corridors(site: &Site<'_>) -> Vec<Mark> {
    let mut secret = Patches::new(site);
    secret.paint(SECRET, site.shown.passages.iter().filter(|way| way.is_secret()).flat_map(|way| way.tiles()));
    let secret = secret.outlines(|border| vec![Line::Straight; border.len()]);
    let secret = secret.map(|(colour, figure)| Mark::fill(&figure, colour));
    [Mark::fill(&site.walls(0.0), WAY)].into_iter().chain(secret).collect()
}

/// The corridors of a grid that run through free cells.
fn long_links(site: &Site<'_>, grid: &CellGrid) -> Vec<Mark> {
    let mut patches = Patches::new(site);
    for way in site.shown.passages.iter().filter(|&&way| leaves_its_rooms(way, grid)) {
        patches.paint(if way.is_secret() { SECRET } else { CHALK.mix(ROOM, 50) }, way.tiles().into_iter());
    }
    let outlines = patches.outlines(|border| vec![Line::Straight; border.len()]);
    outlines.map(|(colour, figure)| Mark::fill(&figure, colour)).collect()
}

/// A short bar across each wall of a grid that has a plain door, or each that has a secret one.
fn links(site: &Site<'_>, grid: &CellGrid, is_secret: bool) -> Mark {
    let slots = site.shown.rooms.iter().flat_map(|room| room.slots());
    let is_wanted =
        |door: Door<'_>| door.passage().is_secret() == is_secret && site.shown.is_open(door.bounds().corner());
    let used = slots.filter(|slot| slot.door.is_some_and(is_wanted));
    let bars = used.map(|slot| {
        let at = grid.slot(slot.cell, slot.side);
        // Each of the two rooms draws half of the way through the wall.
        let wall = if slot.side.is_horizontal() { grid.gap().x } else { grid.gap().y };
        [at + slot.side.step() * (wall / 2), at - slot.side.step()]
            .map(|at| site.middle_of_tile(at))
            .map(|end| [end.x, end.y])
    });
    Mark::stroke(&Figure::lines(bars), if is_secret { SECRET } else { CHALK.mix(ROOM, 50) }, 1.8 * TILE)
}

fn colour<'a>(shown: &Shown<'a>, room: Room<'a>) -> Rgb {
    match shown.role(room) {
        _ if room.is_hidden() => SECRET.mix(NIGHT, 35),
        "normal" => ROOM,
        role => role_colour(role).mix(ROOM, 25),
    }
}

fn blocks(site: &Site<'_>, grid: Option<&CellGrid>) -> Vec<Mark> {
    let mut patches = Patches::new(site);
    for &room in &site.shown.rooms {
        match grid {
            Some(grid) => patches.paint(colour(site.shown, room), cell_tiles(room, grid)),
            None => patches.paint(colour(site.shown, room), site.shown.room_tiles(room)),
        }
    }
    let lines = grid.is_none().then(|| site.wall_lines());
    let outlines = patches.outlines(|border| {
        lines.as_ref().map_or_else(|| vec![Line::Straight; border.len()], |lines| lines.along(site, border))
    });
    let block = |(colour, figure): (Rgb, Figure)| {
        [Mark::fill(&figure, colour), Mark::stroke(&figure, colour.mix(CHALK, 55), 0.3 * TILE)]
    };
    outlines.flat_map(block).collect()
}

/// The box of floor that a room's signs go in the middle of.
fn stage(site: &Site<'_>, room: Room<'_>, grid: Option<&CellGrid>) -> Rect {
    let (bounds, cells) = (site.shown.room_bounds(room), room.cells());
    if let (Some(grid), Some(&first)) = (grid, cells.first()) {
        // An L has its signs in the arm that lies across.
        let is_across = |cell: &&Point| cells.len() != 3 || cells.iter().filter(|other| other.y == cell.y).count() == 2;
        return cells
            .iter()
            .filter(is_across)
            .map(|&cell| grid.floor(cell))
            .reduce(enclosing)
            .unwrap_or(grid.floor(first));
    }
    let shift = heart(site.shown, room) - bounds.centre();
    Rect::new(bounds.x + shift.x, bounds.y + shift.y, bounds.width, bounds.height)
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
