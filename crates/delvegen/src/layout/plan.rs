//! What a layout decides: where the rooms are, and which of them may be joined.

use super::BoxIndex;
use super::caves::Erosion;
use super::graph::Script;
use crate::canvas::Canvas;
use crate::connect::{Floor, Site};
use crate::dungeon::CellGrid;
use crate::recipe::limits;
use crate::rooms::Stamp;
use crate::{Brief, Direction, Error, ErrorKind, Point, Rect};

/// Rooms, and the pairs of them that may get a passage. A [`Planner`](crate::Planner) makes one,
/// and the generator does the rest: roles, prefabs, shapes, corridors, locks and furnishing.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub(crate) size: Point,
    pub(crate) rooms: Vec<PlannedRoom>,
    /// Each pair once, the most wanted first.
    pub(crate) links: Vec<[u32; 2]>,
    /// How many of the first links are the layout's own tree, and worth a search each.
    pub(crate) road: usize,
    /// How many of the first links are between rectangles whose shared lanes cross nothing else,
    /// so that straight passages there need no look at the tiles.
    pub(crate) sure: usize,
    /// In a grid, where each link's door must be.
    pub(crate) slots: Vec<Slot>,
    /// The floors of all rooms with an [`Outline::Mask`].
    pub(crate) masks: Vec<u8>,
    pub(crate) start: Option<u32>,
    /// The rooms that the layout made for the brief's ends, each with an index into its specials.
    pub(crate) ends: Vec<(u32, u32)>,
    pub(crate) grid: Option<CellGrid>,
    /// In a graph, all that the builder would otherwise decide.
    pub(crate) script: Option<Box<Script>>,
    /// In caves, how the rooms get their floors.
    pub(crate) erosion: Option<Erosion>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlannedRoom {
    pub bounds: Rect,
    /// Where a prefab may lie instead. Other rooms keep at least a tile away from it.
    pub space: Rect,
    pub anchor: Point,
    pub outline: Outline,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outline {
    /// A rectangle, unless the recipe's shapes make it something else.
    Open,
    Rectangle,
    /// Where its floor starts in the plan's masks.
    Mask(u32),
    Stamp(u32),
}

/// A lane through the wall between two cells, facing from a link's first room to its second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Slot {
    pub facing: Direction,
    pub lane: i32,
}

impl PlannedRoom {
    #[inline]
    pub fn new(bounds: Rect, space: Rect) -> Self {
        Self { bounds, space, anchor: bounds.centre(), outline: Outline::Open }
    }

    #[inline]
    pub fn is_rectangle(&self) -> bool {
        matches!(self.outline, Outline::Open | Outline::Rectangle)
    }

    /// Becomes the stamp with index `id`, its floor's box beginning at `origin`.
    pub fn wear(&mut self, id: u32, stamp: &Stamp, origin: Point) {
        (self.bounds, self.anchor, self.outline) =
            (Rect::at(origin, stamp.size), origin + stamp.free[0], Outline::Stamp(id));
    }
}

impl Plan {
    /// A map of this size, border included, with no rooms yet.
    pub fn new(width: i32, height: i32) -> Self {
        Self { size: Point::new(width, height), ..Self::default() }
    }

    /// Adds a room whose floor is this box, and gives its id. The recipe may still give it a
    /// shape, or put a prefab that fits the box in its place.
    pub fn add_room(&mut self, floor: Rect) -> u32 {
        self.rooms.push(PlannedRoom::new(floor, floor));
        self.rooms.len() as u32 - 1
    }

    /// Offers a passage between two rooms. Earlier links are preferred, first for the spanning
    /// tree and then for loops, so offer more than are needed.
    pub fn link(&mut self, a: u32, b: u32) {
        self.links.push([a, b]);
    }

    /// Makes this the start room, unless the recipe sets `start`.
    pub fn start_in(&mut self, room: u32) {
        self.start = Some(room);
    }

    #[inline]
    pub(crate) fn site<'a>(&'a self, room: u32, stamps: &'a [Stamp]) -> Site<'a> {
        let PlannedRoom { bounds, outline, .. } = self.rooms[room as usize];
        let floor = match outline {
            Outline::Open | Outline::Rectangle => Floor::Rectangle,
            Outline::Mask(first) => {
                Floor::Mask(&self.masks[first as usize..][..(bounds.width * bounds.height) as usize])
            }
            Outline::Stamp(stamp) => Floor::Stamp(&stamps[stamp as usize]),
        };
        Site { bounds, floor }
    }

    /// The map with every room's floor laid.
    pub(crate) fn carve(&self, stamps: &[Stamp]) -> Canvas {
        let mut canvas = Canvas::new(self.size);
        for room in 0..self.rooms.len() as u32 {
            self.site(room, stamps).carve(&mut canvas);
        }
        canvas
    }

    /// Refuses a plan from outside the crate that could not keep the guarantees.
    pub(crate) fn check(&mut self, brief: &Brief<'_>) -> Result<(), Error> {
        let faulty = |fault: String| Err(Error::new(ErrorKind::Invalid, format!("the planner's plan {fault}")));
        let Point { x: width, y: height } = self.size;
        let sides = 3..=*limits::MAP_SIDE.end() as i32;
        if !sides.contains(&width) || !sides.contains(&height) || (width * height) as u64 > limits::MAP_AREA {
            return faulty(format!("is {width} x {height}, which is past the limits of a map"));
        }
        if brief.width().is_some_and(|asked| asked != width) || brief.height().is_some_and(|asked| asked != height) {
            return faulty(format!("is {width} x {height}, which is not the brief's size"));
        }
        let count = self.rooms.len() as u32;
        if count < brief.fewest_rooms() || brief.rooms().is_some_and(|asked| asked != count) {
            let asked = brief.rooms().unwrap_or(brief.fewest_rooms());
            return faulty(format!("has {count} rooms, and the brief asks for {asked}"));
        }
        let mut index = BoxIndex::new(self.rooms.len(), 32);
        for (id, room) in self.rooms.iter().enumerate() {
            let Rect { x, y, width: w, height: h } = room.bounds;
            if x < 1 || y < 1 || w < 1 || h < 1 || w >= width - x || h >= height - y {
                return faulty(format!("has room {id} empty or outside the border"));
            }
            if index.overlaps(room.bounds.grown(1)) {
                return faulty(format!("has room {id} touching an earlier one"));
            }
            index.insert(room.bounds);
        }
        if let Some([a, b]) = self.links.iter().find(|[a, b]| a == b || *a.max(b) >= count) {
            return faulty(format!("links {a} to {b}, which are not two of its rooms"));
        }
        let mut seen = std::collections::BTreeSet::new();
        self.links.retain(|&[a, b]| seen.insert((a.min(b), a.max(b))));
        if let Some(start) = brief.recipe().start {
            self.start = self.rooms.iter().position(|room| room.bounds.contains(start)).map(|room| room as u32);
            if self.start.is_none() {
                return faulty(format!("has no room at the start, {start}"));
            }
        }
        match self.start {
            Some(room) if room >= count => faulty(format!("starts in room {room}, which it does not have")),
            _ => Ok(()),
        }
    }
}
