//! What the verifier reports.

use std::fmt;

use crate::{Error, ErrorKind, Point};

/// One of the promises that every generated dungeon keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Guarantee {
    /// The border is wall.
    Sealed,
    /// Each room is one piece of floor with an exact box, and touches no other.
    Rooms,
    /// The listed passages are exactly those in the tiles, each of one width and with no stub.
    Passages,
    /// Each door is a straight run with wall at both ends and free tiles on both faces.
    Doors,
    /// No play puts the exit out of reach, and some play reaches everything else.
    Winnable,
    /// Keys are listed and placed as their locks need, and no lock that the generator placed can be walked around.
    Locks,
    /// Entities and the ends of warps stand alone on free tiles, and nothing blocks the start or the exit.
    Entities,
    /// Every count, size, gap and placement in the recipe is met.
    Recipe,
}

impl Guarantee {
    /// Its name in the manual, such as `"winnable"`.
    pub fn name(self) -> &'static str {
        ["sealed", "rooms", "passages", "doors", "winnable", "locks", "entities", "recipe"][self as usize]
    }
}

/// The first broken guarantee that [`Dungeon::verify`](crate::Dungeon::verify) found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    guarantee: Guarantee,
    detail: String,
    tile: Option<Point>,
}

impl Violation {
    #[cold]
    pub(crate) fn new(guarantee: Guarantee, tile: impl Into<Option<Point>>, detail: String) -> Self {
        Self { guarantee, detail, tile: tile.into() }
    }

    /// The guarantee that does not hold.
    pub fn guarantee(&self) -> Guarantee {
        self.guarantee
    }

    /// What is wrong.
    pub fn detail(&self) -> &str {
        &self.detail
    }

    /// Where to look, if the fault has a place.
    pub fn tile(&self) -> Option<Point> {
        self.tile
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.guarantee.name(), self.detail)?;
        self.tile.map_or(Ok(()), |tile| write!(f, ", at {tile}"))
    }
}

impl std::error::Error for Violation {}

impl From<Violation> for Error {
    fn from(violation: Violation) -> Self {
        Error::new(ErrorKind::Broken, violation.to_string())
    }
}

/// Returns a [`Violation`] unless a condition holds, or a pattern matches.
macro_rules! need {
    (let $pattern:pat = $value:expr, $guarantee:ident, $tile:expr, $($detail:tt)+) => {
        let $pattern = $value else {
            return Err($crate::Violation::new($crate::Guarantee::$guarantee, $tile, format!($($detail)+)).into());
        };
    };
    ($holds:expr, $guarantee:ident, $tile:expr, $($detail:tt)+) => {
        let holds: bool = $holds;
        need!(let true = holds, $guarantee, $tile, $($detail)+);
    };
}
pub(crate) use need;
