//! The guarantees, checked from the tiles up.
//!
//! This is the generator's test oracle, so it shares no code with it and trusts nothing that a
//! dungeon has cached. Each step may rely on the steps before it.

mod doors;
mod entities;
mod floorplan;
mod passages;
mod pieces;
mod play;
mod recipe;
mod sets;
mod violation;
mod widths;

pub(crate) use self::floorplan::Floorplan;
pub(crate) use self::violation::need;
pub use self::violation::{Guarantee, Violation};
use crate::Dungeon;

type Verdict = Result<(), Violation>;

impl Dungeon {
    /// Checks every guarantee, in time that grows in step with the map.
    ///
    /// A generated dungeon always passes. This is for files that were edited, and for tests.
    pub fn verify(&self) -> Result<(), Violation> {
        let plan = Floorplan::trace(self)?;
        check_ways(self, &plan)?;
        widths::check(self, &plan)?;
        let free = entities::free_tiles(self)?;
        doors::check_clear(self, &free)?;
        play::check(self, &plan, free)?;
        recipe::check(self, &plan)
    }
}

/// Checks that the listed doors and passages are exactly those in the tiles.
pub(crate) fn check_ways(dungeon: &Dungeon, plan: &Floorplan) -> Verdict {
    doors::check_frames(dungeon, plan)?;
    passages::check(dungeon, plan)
}
