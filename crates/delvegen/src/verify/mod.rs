//! The guarantees, checked from the tiles up.
//!
//! This is the generator's test oracle, so it shares no code with it and trusts nothing that a
//! dungeon has cached. Each step may rely on the steps before it.

mod breaches;
mod crossings;
mod dead_ends;
mod digraph;
mod doors;
mod entities;
mod floorplan;
mod interiors;
mod keys;
mod locks;
mod parts;
mod passages;
mod pieces;
mod play;
mod recipe;
mod sets;
mod violation;
mod walls;
mod warps;
mod widths;

pub(crate) use self::floorplan::Floorplan;
use self::parts::Parts;
pub(crate) use self::violation::need;
pub use self::violation::{Guarantee, Violation};
use crate::Dungeon;

type Verdict = Result<(), Violation>;

impl Dungeon {
    /// Checks every guarantee, in time that grows in step with the map. A level whose keys and one-way doors are
    /// too tangled for that is played in every order, up to a fixed limit on the work.
    ///
    /// A generated dungeon always passes. This is for files that were edited, and for tests.
    pub fn verify(&self) -> Result<(), Violation> {
        // Rooms and passages are traced as they were built. Play is checked on the map as lakes and rivers have left it.
        let built = &*self.with_walls_rebuilt();
        let plan = Floorplan::trace(built)?;
        check_ways(built, &plan)?;
        widths::check(built, &plan)?;
        breaches::check(self, &plan)?;
        let free = entities::free_tiles(self)?;
        doors::check_clear(self, &free)?;
        warps::check_clear(self, &free)?;
        let mut apart = interiors::check(self, &plan, &free)?;
        apart.extend(self.breaches().filter(|&at| self.is_walkable(at)));
        let key_ids = keys::check_list(self)?;
        keys::check_uses(self, &key_ids)?;
        let parts = Parts::of(self, &key_ids, &free)?;
        play::check(self, &plan, &parts, &key_ids)?;
        if self.breaches.is_empty() {
            crossings::check(self, &parts, &key_ids)?;
        } else {
            let parts = Parts::of(built, &key_ids, &entities::free_tiles(built)?)?;
            breaches::check_shores(built, &plan, &parts)?;
            crossings::check(built, &parts, &key_ids)?;
        }
        locks::check(self, &plan, &key_ids)?;
        walls::check(self, built, &plan)?;
        recipe::check(self, &plan, &parts, &apart)
    }
}

/// Checks that the listed doors and passages are exactly those in the tiles, and that warps join rooms.
pub(crate) fn check_ways(dungeon: &Dungeon, plan: &Floorplan) -> Verdict {
    interiors::check_doors(dungeon, plan)?;
    doors::check_frames(dungeon, plan)?;
    passages::check(dungeon, plan)?;
    warps::check_ends(dungeon, plan)
}

/// Checks that each key that something names is listed, once.
pub(crate) fn check_key_list(dungeon: &Dungeon) -> Verdict {
    keys::check_list(dungeon).map(drop)
}
