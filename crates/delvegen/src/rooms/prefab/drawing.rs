//! A prefab's map, read from text into cells.

use super::fault::Fault;
use super::grid::{Grid, around, box_of};
use super::legend::{Filling, Legend};
use crate::dungeon::Name;
use crate::recipe::limits::PREFAB_SIDE;
use crate::rooms::DoorKinds;
use crate::{DoorKind, Point, Rect};

/// One floor tile, at its worst where chance has a say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct FloorTile {
    /// An index into the drawing's fillings. The first is bare floor.
    pub filling: u32,
    /// Something that blocks may be here, or a wall.
    pub may_block: bool,
    /// Whatever is rolled, nobody can stand here.
    pub must_block: bool,
    /// An entity may be here.
    pub is_taken: bool,
    /// It lies under a large entity that begins on another tile.
    pub is_covered: bool,
}

/// A tile that is drawn as a door, before it is known whether it is a mark, an inner door or neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct DoorTile {
    pub socket: Option<Name>,
    pub kinds: DoorKinds,
    pub may_be_inner: bool,
    /// A `D` that no legend defines. Someone put it there by hand, so one that is of no use is a slip.
    pub is_plain: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Cell {
    #[default]
    Outside,
    Wall,
    Door(DoorTile),
    InnerDoor(DoorKind),
    Floor(FloorTile),
}

impl Cell {
    /// The meaning of a character that needs no legend.
    pub fn built_in(symbol: char) -> Option<Self> {
        match symbol {
            '#' => Some(Self::Wall),
            '.' => Some(Self::Floor(FloorTile::default())),
            'D' => {
                Some(Self::Door(DoorTile { socket: None, kinds: DoorKinds::ANY, may_be_inner: true, is_plain: true }))
            }
            _ => symbol.is_whitespace().then_some(Self::Outside),
        }
    }

    pub fn floor(self) -> Option<FloorTile> {
        if let Self::Floor(floor) = self { Some(floor) } else { None }
    }

    pub fn door(self) -> Option<DoorTile> {
        if let Self::Door(door) = self { Some(door) } else { None }
    }

    /// Whether it is within the room's walls.
    pub fn is_inside(self) -> bool {
        matches!(self, Self::Floor(_) | Self::InnerDoor(_))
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

/// Points count from the top left of the map. Wall that closes an open edge may lie a tile beyond it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Drawing {
    /// That of the map as it was given.
    pub size: Point,
    pub cells: Grid<Cell>,
    pub fillings: Vec<Filling>,
    /// Whether a player may step diagonally.
    pub has_diagonals: bool,
}

impl Drawing {
    pub fn read(map: &str, legend: Legend, has_diagonals: bool) -> Result<Self, Fault> {
        let rows = rows(map);
        let (width, height) = (rows.iter().map(|row| row.chars().count()).max().unwrap_or(0), rows.len());
        if width.max(height) > PREFAB_SIDE {
            let what = format!("it is {width} x {height} tiles, and the limit is {PREFAB_SIDE} x {PREFAB_SIDE}");
            return Err(Fault::whole(what, "split it into several rooms"));
        }
        let size = Point::new(width as i32, height as i32);
        let mut cells = Grid::new(Rect::at(Point::default(), size).grown(1));
        for (y, row) in (0..).zip(rows) {
            for (x, symbol) in (0..).zip(row.chars()) {
                let at = Point::new(x, y);
                if symbol == '\t' {
                    let help = "indent every row alike, and use spaces inside the map";
                    return Err(Fault::at(at, "a tab here could be any number of tiles wide", help));
                }
                let cell = legend.cells.get(&symbol).copied().or_else(|| Cell::built_in(symbol)).ok_or_else(|| {
                    let help = "add it to `legend`, or use # for wall, . for floor and D for a door";
                    Fault::at(at, format!("{symbol:?} is not in the legend"), help)
                })?;
                cells.set(at, cell);
            }
        }
        let mut drawing = Self { size, cells, fillings: legend.fillings, has_diagonals };
        drawing.close_edges();
        Ok(drawing)
    }

    /// Puts wall wherever floor meets the outside.
    fn close_edges(&mut self) {
        let outside = self.cells.find(|cell| cell == Cell::Outside);
        for at in Vec::from_iter(outside.filter(|&at| self.touches_inside(at))) {
            self.cells.set(at, Cell::Wall);
        }
    }

    /// Gives each large entity its other tiles, which are drawn as floor or with its own character.
    pub fn spread_entities(&mut self) -> Result<(), Fault> {
        for first in self.bounds().points() {
            let Some(own) = self.cell(first).floor().filter(|floor| !floor.is_covered) else { continue };
            let filling = &self.fillings[own.filling as usize];
            for at in Rect::at(first, filling.size).points().skip(1) {
                let is_bare = |floor: &FloorTile| {
                    let under = &self.fillings[floor.filling as usize];
                    !floor.is_taken && !floor.may_block && under.is_sure() && !under.is_stairs
                };
                let Some(mut floor) = self.cell(at).floor().filter(|floor| *floor == own || is_bare(floor)) else {
                    let what =
                        format!("this entity is {} x {} tiles, and has no space", filling.size.x, filling.size.y);
                    let help = "draw it at its top left, and its other tiles as floor or with the same character";
                    return Err(Fault::at(first, what, help));
                };
                if floor == own && !filling.is_sure() {
                    floor.filling = 0;
                }
                self.cells.set(at, Cell::Floor(FloorTile { filling: floor.filling, is_covered: true, ..own }));
            }
        }
        Ok(())
    }

    /// A box that holds every cell but the outside.
    pub fn bounds(&self) -> Rect {
        self.cells.bounds
    }

    /// The smallest such box.
    pub fn extent(&self) -> Rect {
        box_of(self.cells.find(|cell| cell != Cell::Outside))
    }

    pub fn cell(&self, at: Point) -> Cell {
        self.cells.get(at)
    }

    pub fn is_floor(&self, at: Point) -> bool {
        self.cell(at).floor().is_some()
    }

    /// Whether this is floor that can be walked on, whatever is rolled.
    pub fn is_open(&self, at: Point) -> bool {
        self.cell(at).floor().is_some_and(|floor| !floor.may_block)
    }

    /// Whether this is such floor with no entity on it.
    pub fn is_free(&self, at: Point) -> bool {
        self.cell(at).floor().is_some_and(|floor| !floor.may_block && !floor.is_taken)
    }

    pub fn is_stairs(&self, at: Point) -> bool {
        self.cell(at).floor().is_some_and(|floor| self.fillings[floor.filling as usize].is_stairs)
    }

    /// Whether floor or an inner door is in the eight tiles around.
    pub fn touches_inside(&self, at: Point) -> bool {
        around(at, true).any(|near| self.cell(near).is_inside())
    }

    pub fn touches_outside(&self, at: Point) -> bool {
        around(at, true).any(|near| self.cell(near) == Cell::Outside)
    }

    /// Each floor tile and what is on it, row by row.
    pub fn floor(&self) -> impl Iterator<Item = (Point, FloorTile)> {
        self.bounds().points().filter_map(|at| Some((at, self.cell(at).floor()?)))
    }

    /// Each door tile that is not known to be an inner door, row by row.
    pub fn door_tiles(&self) -> impl Iterator<Item = Point> {
        self.cells.find(|cell| cell.door().is_some())
    }
}
