//! A prefab's map, read from text into cells.

use super::legend::Legend;
use crate::dungeon::Name;
use crate::recipe::limits::PREFAB_SIDE;
use crate::rooms::DoorKinds;
use crate::{Error, Point, Rect};

/// What is on one floor tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct FloorTile {
    /// An index into the glossary's entities.
    pub entity: Option<u32>,
    /// A code of the terrain layer.
    pub terrain: u8,
    pub blocks: bool,
    /// The room's start or exit goes here, if it has one.
    pub is_stairs: bool,
}

/// What may go in one door tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct DoorTile {
    pub socket: Option<Name>,
    pub kinds: DoorKinds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Outside,
    Wall,
    Mark(DoorTile),
    Floor(FloorTile),
}

impl Cell {
    /// The meaning of a character that needs no legend.
    pub fn built_in(symbol: char) -> Option<Self> {
        match symbol {
            '#' => Some(Self::Wall),
            '.' => Some(Self::Floor(FloorTile::default())),
            'D' => Some(Self::Mark(DoorTile { socket: None, kinds: DoorKinds::ANY })),
            _ => symbol.is_whitespace().then_some(Self::Outside),
        }
    }

    pub fn contents(self) -> Option<FloorTile> {
        if let Self::Floor(contents) = self { Some(contents) } else { None }
    }
}

/// What is wrong with a drawing, and where.
#[derive(Debug)]
pub(super) struct Fault {
    pub at: Option<Point>,
    what: String,
    help: &'static str,
}

impl Fault {
    pub fn whole(what: impl Into<String>, help: &'static str) -> Self {
        Self { at: None, what: what.into(), help }
    }

    pub fn at(at: Point, what: impl Into<String>, help: &'static str) -> Self {
        Self { at: Some(at), what: what.into(), help }
    }

    pub fn into_error(self, key: String, name: &str, map: &str) -> Error {
        let place = self.at.map_or(String::new(), |at| {
            // Counted as an editor counts, blank lines and indentation included.
            let row = rows(map)[at.y as usize];
            let before = map[..row.as_ptr().addr() - map.as_ptr().addr()].trim_start_matches('\u{FEFF}');
            let before = before.replace("\r\n", "\n");
            let mut lines = before.split(['\n', '\r']);
            let indent = lines.next_back().map_or(0, |indent| indent.chars().count());
            format!(", line {}, column {} (in {row:?})", lines.count() + 1, indent + at.x as usize + 1)
        });
        Error::invalid(key, format!("prefab {name:?}{place}: {}", self.what)).with_help(self.help)
    }
}

/// The rows of a map, without blank lines, trailing spaces, or the indentation that all share.
pub(super) fn rows(map: &str) -> Vec<&str> {
    let lines = map.trim_start_matches('\u{FEFF}').split(['\n', '\r']).map(str::trim_end);
    let rows: Vec<&str> = lines.filter(|row| !row.is_empty()).collect();
    let Some(first) = rows.first() else { return rows };
    let shared = |row: &&str| {
        let alike = row.chars().zip(first.chars()).take_while(|&(a, b)| a == b && a.is_whitespace());
        alike.map(|(space, _)| space.len_utf8()).sum::<usize>()
    };
    let indent = rows.iter().map(shared).min().unwrap_or(0);
    rows.iter().map(|row| &row[indent..]).collect()
}

/// A box of cells, with outside all around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Drawing {
    size: Point,
    cells: Vec<Cell>,
}

impl Drawing {
    pub fn from_fn(size: Point, cell: impl Fn(Point) -> Cell) -> Self {
        Self { size, cells: Rect::at(Point::default(), size).points().map(cell).collect() }
    }

    pub fn read(rows: &[&str], legend: &Legend) -> Result<Self, Fault> {
        let (width, height) = (rows.iter().map(|row| row.chars().count()).max().unwrap_or(0), rows.len());
        if width.max(height) > PREFAB_SIDE {
            let what = format!("it is {width} x {height} tiles, and the limit is {PREFAB_SIDE} x {PREFAB_SIDE}");
            return Err(Fault::whole(what, "split it into several rooms"));
        }
        let mut cells = vec![Cell::Outside; width * height];
        for (y, row) in rows.iter().enumerate() {
            for (x, symbol) in row.chars().enumerate() {
                let at = Point::new(x as i32, y as i32);
                if symbol == '\t' {
                    let help = "indent every row alike, and use spaces inside the map";
                    return Err(Fault::at(at, "a tab here could be any number of tiles wide", help));
                }
                let entry = || legend.binary_search_by_key(&symbol, |entry| entry.0).ok();
                let cell = entry().map(|entry| legend[entry].1).or_else(|| Cell::built_in(symbol));
                cells[y * width + x] = cell.ok_or_else(|| {
                    let help = "add it to `legend`, or use # for wall, . for floor and D for a door";
                    Fault::at(at, format!("{symbol:?} is not in the legend"), help)
                })?;
            }
        }
        Ok(Self { size: Point::new(width as i32, height as i32), cells })
    }

    pub fn bounds(&self) -> Rect {
        Rect::at(Point::default(), self.size)
    }

    pub fn cell(&self, at: Point) -> Cell {
        if self.bounds().contains(at) { self.cells[(at.y * self.size.x + at.x) as usize] } else { Cell::Outside }
    }

    pub fn is_floor(&self, at: Point) -> bool {
        self.cell(at).contents().is_some()
    }

    /// Whether this is floor that can be walked on.
    pub fn is_open(&self, at: Point) -> bool {
        self.cell(at).contents().is_some_and(|contents| !contents.blocks)
    }

    /// Whether there is floor here or in the eight tiles around.
    pub fn touches_floor(&self, at: Point) -> bool {
        Rect::at(at, Point::new(1, 1)).grown(1).points().any(|near| self.is_floor(near))
    }

    /// Each floor tile and what is on it, row by row.
    pub fn floor(&self) -> impl Iterator<Item = (Point, FloorTile)> {
        self.bounds().points().filter_map(|at| Some((at, self.cell(at).contents()?)))
    }

    pub fn is_mark(&self, at: Point) -> bool {
        matches!(self.cell(at), Cell::Mark(_))
    }

    /// The `D`s in a row from this one on.
    pub fn depth(&self, at: Point, way: crate::Direction) -> i32 {
        (0..).take_while(|&steps| self.is_mark(at + way.step() * steps)).count() as i32
    }

    /// Each `D`, row by row.
    pub fn marks(&self) -> impl Iterator<Item = Point> {
        self.bounds().points().filter(|&at| self.is_mark(at))
    }

    /// The floor tiles with no entity and nothing that blocks.
    pub fn free(&self) -> impl Iterator<Item = Point> {
        self.floor().filter(|(_, contents)| contents.entity.is_none() && !contents.blocks).map(|(at, _)| at)
    }
}
