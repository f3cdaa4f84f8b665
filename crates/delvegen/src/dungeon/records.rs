//! How a dungeon is stored: flat records that point at each other by index.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::recipe::{DoorKind, Found, GivenRecipe, KeyKind, Properties, Way};
use crate::{Direction, Point, Recipe, Rect};

/// What a tile is. Its number is its code in [`Dungeon::tiles`](crate::Dungeon::tiles).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Tile {
    /// Solid: `#`.
    Wall = 0,
    /// Part of a room, or a wall that a lake or a river has taken: `.`.
    Floor = 1,
    /// Part of a passage: `+`.
    Corridor = 2,
    /// Where a passage meets a room, or a door within a room: `D`.
    Door = 3,
}

impl Tile {
    pub(crate) const ALL: [Tile; 4] = [Self::Wall, Self::Floor, Self::Corridor, Self::Door];

    #[inline]
    pub(crate) fn from_code(code: u8) -> Self {
        Self::ALL[usize::from(code & 3)]
    }

    /// Its character in a saved dungeon.
    pub fn symbol(self) -> char {
        ['#', '.', '+', 'D'][self as usize]
    }
}

/// A kind of terrain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TerrainKind {
    /// Its name in the recipe.
    pub name: String,
    /// Its character in text and in a saved dungeon.
    pub symbol: char,
    /// Whether it cannot be walked through.
    pub blocks: bool,
    /// The key with which a player can cross it although it blocks.
    pub crossed_with: Option<String>,
}

/// An index into [`Glossary::names`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Name(pub u32);

impl Name {
    pub const NORMAL: Name = Name(0);
    pub const START: Name = Name(1);
}

/// What the dungeons of one generator share, so that making one copies no text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Glossary {
    /// With defaults filled in.
    pub recipe: Arc<Recipe>,
    pub given: Arc<GivenRecipe>,
    /// The release that made the dungeon.
    pub version: String,
    /// Roles, prefabs, graph nodes, purposes, regions, themes, keys and styles.
    pub names: Vec<String>,
    pub terrain: Vec<TerrainKind>,
    pub entities: Vec<EntityKind>,
}

impl Glossary {
    pub fn new(recipe: Arc<Recipe>, given: GivenRecipe) -> Self {
        Self {
            recipe,
            given: Arc::new(given),
            version: crate::VERSION.into(),
            names: vec!["normal".into(), "start".into()],
            terrain: Vec::new(),
            entities: Vec::new(),
        }
    }

    /// Adds `text` if it is new.
    pub fn name(&mut self, text: &str) -> Name {
        let index = self.names.iter().position(|name| name == text).unwrap_or_else(|| {
            self.names.push(text.into());
            self.names.len() - 1
        });
        Name(index as u32)
    }

    /// Adds `text` without looking for it, which a long list of names that all differ has no need of.
    pub fn new_name(&mut self, text: &str) -> Name {
        self.names.push(text.into());
        Name(self.names.len() as u32 - 1)
    }

    pub fn text(&self, name: Name) -> &str {
        &self.names[name.0 as usize]
    }
}

/// All there is to an entity but its place.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EntityKind {
    pub kind: String,
    pub key: Option<Name>,
    pub blocks: bool,
    pub properties: Properties,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)] // Reordered, the box is copied through the stack with the `None`s, which stalls.
pub(crate) struct RoomRecord {
    pub bounds: Rect,
    pub anchor: Point,
    pub role: Name,
    pub prefab: Option<Name>,
    pub name: Option<Name>,
    pub purpose: Option<Name>,
    pub region: Option<Name>,
    pub theme: Option<Name>,
    pub hidden: bool,
    /// The intensity that the designer gave it. Without one, it is worked out from the mission.
    pub intensity: Option<u8>,
}

/// What a prefab's room has beyond one piece of floor.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct RoomPieces {
    /// A tile of each piece of floor, if there are several.
    pub parts: Vec<Point>,
    /// A tile of each piece of free ground that cannot be walked to.
    pub pockets: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DoorRecord {
    /// The top or left tile of the run.
    pub at: Point,
    pub width: u8,
    /// Out of `room`.
    pub facing: Direction,
    pub kind: DoorKind,
    pub key: Option<Name>,
    pub way: Way,
    /// The direction that it lets one through, unless its way is both.
    pub toward: Option<Direction>,
    pub style: Option<Name>,
    /// The room that it opens; the first of its passage, where one door joins two rooms.
    pub room: u32,
    pub passage: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PassageRecord {
    pub rooms: SmallVec<[u32; 2]>,
    pub doors: SmallVec<[u32; 2]>,
    /// The key for the terrain that bars it.
    pub crossed_with: Option<Name>,
}

impl PassageRecord {
    /// Whether it is a door within a room. Such passages and their doors come after all others.
    pub fn is_inner(&self) -> bool {
        matches!(self.rooms[..], [a, b] if a == b)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WarpRecord {
    /// Unless its way is both, it leads from the first to the second.
    pub ends: [Point; 2],
    pub rooms: [u32; 2],
    pub way: Way,
    pub key: Option<Name>,
    pub style: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct KeyRecord {
    pub name: Name,
    pub kind: KeyKind,
    pub found: Found,
    /// How many the player arrives with, if it is spent and carried.
    pub count: Option<u32>,
}

impl KeyRecord {
    /// A kept key that lies in the level, as each of `locks.count` has.
    pub fn plain(name: Name) -> Self {
        Self { name, kind: KeyKind::Kept, found: Found::Here, count: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct EntityRecord {
    /// Its top left tile.
    pub at: Point,
    /// An index into [`Glossary::entities`].
    pub kind: u32,
    pub facing: Option<Direction>,
    /// The columns and rows that it covers beyond that tile.
    pub spread: [u8; 2],
    /// The number of its pack, unless that is among its kind's properties, as in a dungeon that was loaded.
    pub pack: Option<u32>,
}

impl EntityRecord {
    /// The area may have up to 256 columns and rows.
    pub fn new(area: Rect, kind: u32, facing: Option<Direction>) -> Self {
        let spread = [area.width, area.height].map(|side| (side - 1) as u8);
        Self { at: area.corner(), kind, facing, spread, pack: None }
    }
}

/// The cells of a grid layout.
#[derive(Clone, Debug, PartialEq)]
pub struct CellGrid {
    pub(crate) origin: Point,
    pub(crate) cell_size: Point,
    /// The wall between two columns of cells, and between two rows.
    pub(crate) gap: Point,
    /// Columns and rows.
    pub(crate) size: Point,
    /// Each room's cells, by room id.
    pub(crate) cells: Vec<SmallVec<[Point; 4]>>,
}

impl CellGrid {
    /// The number of columns.
    pub fn columns(&self) -> i32 {
        self.size.x
    }

    /// The number of rows.
    pub fn rows(&self) -> i32 {
        self.size.y
    }

    /// The tiles of wall between two columns of cells, and between two rows. They are 1 unless the recipe sets `walls`.
    pub fn gap(&self) -> Point {
        self.gap
    }

    /// The floor tiles of the cell at this column and row.
    pub fn floor(&self, cell: Point) -> Rect {
        let step = Point::new(cell.x * (self.cell_size.x + self.gap.x), cell.y * (self.cell_size.y + self.gap.y));
        Rect::at(self.origin + step, self.cell_size)
    }

    /// The wall tile beside the middle of one side of a cell, where its door goes.
    pub fn slot(&self, cell: Point, side: Direction) -> Point {
        let floor = self.floor(cell);
        let middle = floor.centre();
        match side {
            Direction::North => Point::new(middle.x, floor.y - 1),
            Direction::East => Point::new(floor.right(), middle.y),
            Direction::South => Point::new(middle.x, floor.bottom()),
            Direction::West => Point::new(floor.x - 1, middle.y),
        }
    }
}
