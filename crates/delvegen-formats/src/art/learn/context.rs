//! The surroundings of a tile, and how unlike two of those are.

use delvegen::{Direction, Point, Rect};

/// What a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kind {
    /// Past the walls: nothing, or whatever the artist drew around the rooms.
    Outside,
    Wall,
    Floor,
    /// A door with a picture of its own. A bare opening is floor.
    Door,
}

impl Kind {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Floor | Self::Door)
    }
}

/// A kind for each tile of an area. Its edge carries on beyond it.
#[derive(Clone)]
pub(crate) struct Kinds {
    pub bounds: Rect,
    kinds: Vec<Kind>,
}

impl Kinds {
    pub fn from_fn(bounds: Rect, kind: impl FnMut(Point) -> Kind) -> Self {
        Self { bounds, kinds: bounds.points().map(kind).collect() }
    }

    #[inline]
    fn index(&self, at: Point) -> usize {
        let Rect { x, y, width, height } = self.bounds;
        (at.y - y).clamp(0, height - 1) as usize * width as usize + (at.x - x).clamp(0, width - 1) as usize
    }

    #[inline]
    pub fn get(&self, at: Point) -> Kind {
        self.kinds[self.index(at)]
    }

    pub fn set(&mut self, at: Point, kind: Kind) {
        if self.bounds.contains(at) {
            let index = self.index(at);
            self.kinds[index] = kind;
        }
    }
}

/// The kinds around a tile, as a bit for each tile of a [`Window`]. Wall has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Context {
    open: u64,
    door: u64,
    outside: u64,
}

/// The tiles around a tile that its picture may depend on: the four sides first, then the four corners, then the rest.
pub(crate) struct Window {
    pub offsets: Vec<Point>,
    /// What it costs if each is open in one context and not in the other.
    weights: Vec<u32>,
    /// The index of the mirror image of each.
    across: Vec<usize>,
}

const SIDES: u64 = 0x0f;
const CORNERS: u64 = 0xf0;
const CORNER_NAMES: [&str; 4] = ["north-east", "south-east", "south-west", "north-west"];

impl Window {
    /// For walls that are drawn this many tiles deep on each side of a room, in the order of [`Direction::ALL`].
    pub fn new([north, east, south, west]: [i32; 4]) -> Self {
        // A wall's face is seen from the south, so floor on that side matters most.
        let sides = Direction::ALL.map(Direction::step).into_iter().zip([44, 40, 48, 40]);
        let corners = [(1, -1), (1, 1), (-1, 1), (-1, -1)].map(|offset| (Point::from(offset), 16));
        // It reaches one row further down than the wall, since a wall's top often overlaps the tile above it.
        let (aside, up, down) = (east.max(west).clamp(1, 2), south.clamp(1, 2), (north + 1).clamp(2, 6));
        let far = Rect::new(-aside, -up, 2 * aside + 1, up + down + 1).points();
        let far = far.filter(|at| at.x.abs().max(at.y.abs()) > 1).map(|at| {
            let (is_in_line, is_in_wall) = (at.x == 0 || at.y == 0, at.y <= north);
            (at, [[2, 6], [6, 14]][usize::from(is_in_wall)][usize::from(is_in_line)])
        });
        let (offsets, weights): (Vec<Point>, _) = sides.chain(corners).chain(far).unzip();
        let across = |at: &Point| offsets.iter().position(|&other| other == Point::new(-at.x, at.y));
        Self { across: offsets.iter().filter_map(across).collect(), offsets, weights }
    }

    /// With east and west swapped.
    pub fn mirrored(&self, context: Context) -> Context {
        let swapped =
            |bits: u64| self.across.iter().enumerate().fold(0, |all, (to, from)| all | (bits >> from & 1) << to);
        Context { open: swapped(context.open), door: swapped(context.door), outside: swapped(context.outside) }
    }

    /// `kind` gives what lies at each offset.
    pub fn context(&self, kind: impl Fn(Point) -> Kind) -> Context {
        let mut context = Context::default();
        for (bit, &offset) in self.offsets.iter().enumerate() {
            let kind = kind(offset);
            context.open |= u64::from(kind.is_open()) << bit;
            context.door |= u64::from(kind == Kind::Door) << bit;
            context.outside |= u64::from(kind == Kind::Outside) << bit;
        }
        context
    }

    /// How badly a tile that was drawn in one context suits another.
    pub fn cost(&self, a: Context, b: Context) -> u32 {
        let total = |mut bits: u64| {
            let mut total = 0;
            while bits != 0 {
                total += self.weights[bits.trailing_zeros() as usize];
                bits &= bits - 1;
            }
            total
        };
        let (both_open, both_shut) = (a.open & b.open, !(a.open | b.open));
        10 * total(a.open ^ b.open)
            + 4 * total((a.door ^ b.door) & both_open)
            + total((a.outside ^ b.outside) & both_shut)
    }
}

impl Context {
    /// The neighbours that decide which piece of wall this is: the open sides, or with none, the open corners.
    fn deciding(self) -> u64 {
        if self.open & SIDES == 0 { self.open & CORNERS } else { self.open & SIDES }
    }

    /// Whether a tile that was drawn in the `example` context is the piece of wall that this one needs.
    pub fn is_same_wall(self, example: Context) -> bool {
        self.deciding() == example.deciding() && example.door & !self.door & SIDES == 0
    }

    /// The same for a tile of a door: it must run the same way, and end where this one does.
    pub fn is_same_door(self, example: Context) -> bool {
        let shut = |context: Context| !context.open & SIDES;
        // A door of three tiles or more has no wall beside its middle ones.
        shut(self) == shut(example) && (shut(self) != 0 || self.door & SIDES == example.door & SIDES)
    }

    fn within(self, tiles: u64) -> Self {
        Self { open: self.open & tiles, door: self.door & tiles, outside: self.outside & tiles }
    }

    /// With only which of the eight tiles around are open, and which are doors.
    pub fn neighbours(self) -> Self {
        Self { outside: 0, ..self.within(SIDES | CORNERS) }
    }

    /// With only what tells one sort of piece from another: the four sides, unless none is open. A row of a tall wall
    /// is known by how far below it the floor is.
    pub fn piece(self) -> Self {
        if self.open & SIDES == 0 { self } else { Self { outside: 0, ..self.within(SIDES) } }
    }

    pub fn has_open_side(self) -> bool {
        self.open & SIDES != 0
    }

    pub fn is_all_open(self) -> bool {
        self.open & (SIDES | CORNERS) == SIDES | CORNERS
    }

    /// Such as "north and east", or none for a tile with nothing open beside it.
    pub fn open_sides(self) -> Option<String> {
        let names = Direction::ALL.map(Direction::name).into_iter().chain(CORNER_NAMES).enumerate();
        let names: Vec<&str> =
            names.filter(|&(bit, _)| self.deciding() >> bit & 1 == 1).map(|(_, name)| name).collect();
        let (last, rest) = names.split_last()?;
        Some(if rest.is_empty() { (*last).into() } else { format!("{} and {last}", rest.join(", ")) })
    }
}
