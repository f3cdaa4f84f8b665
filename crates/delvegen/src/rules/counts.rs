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
    pub locks: u32,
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
        (1 + self.shown() + u32::from(lacks_approach || lacks_exit)).max(self.depth + self.ends()).max(self.locks + 1)
    }

    /// The rooms that hold it all with ease, which a default count rises to.
    pub fn ample_rooms(self) -> u32 {
        // Ends lie on the rim. A small floor is nearly all rim, and a large one is mostly inside.
        let for_ends = 2 * self.ends() + 3 * self.ends().saturating_sub(32);
        let for_specials = 1 + for_ends + 2 * self.main_path + self.anywhere + self.hidden / 2;
        for_specials.max(self.depth + self.depth / 2 + self.ends()).max(self.locks + self.locks / 4 + 1)
    }
}
