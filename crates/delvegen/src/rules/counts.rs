//! How many rooms a level's special rooms and locks call for.

use crate::recipe::Place;

/// How many special rooms and locks a level has.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Counts {
    pub dead_ends: u32,
    pub farthest: u32,
    pub main_path: u32,
    pub anywhere: u32,
    pub hidden: u32,
    /// The least depth of the `farthest` room.
    pub depth: u32,
    /// Crossings too, but not the locks of special rooms.
    pub locks: u32,
    /// Those of them that need a dead end.
    pub side_locks: u32,
    pub shortcuts: u32,
    pub one_way: u32,
}

impl Counts {
    pub fn add(&mut self, place: Place, count: u32) {
        match place {
            Place::DeadEnd => self.dead_ends += count,
            Place::Farthest => self.farthest += count,
            Place::MainPath => self.main_path += count,
            Place::Anywhere => self.anywhere += count,
            Place::Hidden => self.hidden += count,
        }
    }

    /// The rooms that must be dead ends.
    pub fn ends(self) -> u32 {
        self.dead_ends + self.farthest
    }

    /// The special rooms that are not hidden.
    pub fn shown(self) -> u32 {
        self.ends() + self.main_path + self.anywhere
    }

    /// The fewest rooms, hidden ones left out, that can hold it all.
    pub fn fewest_rooms(self) -> u32 {
        let lacks_approach = self.farthest > 0 && self.main_path + self.anywhere == 0;
        let lacks_exit = self.main_path > 0 && self.ends() + self.anywhere == 0;
        // The smallest cycle has three rooms, and each further room allows at most three more links.
        let ways = self.shortcuts + self.one_way;
        let for_cycles = if ways > 0 { self.ends() + 2 + ways.div_ceil(3) } else { 0 };
        let for_specials = 1 + self.shown() + u32::from(lacks_approach || lacks_exit);
        for_specials.max(self.depth + self.ends()).max(self.locks + 1).max(for_cycles)
    }

    /// The rooms that hold it all with ease, which a default count rises to.
    pub fn ample_rooms(self) -> u32 {
        // Ends lie on the rim. A small floor is nearly all rim, and a large one is mostly inside.
        let ends = self.ends() + 2 * self.side_locks;
        let for_ends = 2 * ends + 3 * ends.saturating_sub(32);
        let for_specials = 1 + for_ends + 2 * self.main_path + self.anywhere + self.hidden / 2;
        let for_depth = self.depth + self.depth / 2 + self.ends();
        for_specials.max(for_depth).max(self.locks + self.locks / 4 + 1) + 3 * (self.shortcuts + self.one_way)
    }
}
