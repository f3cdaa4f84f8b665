//! The locks that one level is to have, and which of them a pattern's keys stand for.

use smallvec::SmallVec;

use super::FlowPlanner;
use crate::dungeon::{KeyRecord, Name};
use crate::recipe::LockSort;
use crate::rules::{KeyRules, Lock};
use crate::{Dice, Found, KeyKind, Recipe};

const SORTS: [LockSort; 4] = [LockSort::Kept, LockSort::Spent, LockSort::Switch, LockSort::Crossing];
/// Where the recipe sets no locks, a level may have one for this many rooms.
const ROOMS_A_LOCK: u32 = 5;

/// A set of sorts of lock.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Sorts(u8);

impl Sorts {
    pub const ALL: Self = Self(0b1111);

    pub fn only(sort: LockSort) -> Self {
        Self(1 << sort as u8)
    }

    /// The sorts that any of these slots can stand for.
    pub fn of<'a>(slots: impl Iterator<Item = &'a Slot>) -> Self {
        Self(slots.fold(0, |all, slot| if let Slot::Any { sorts, .. } = slot { all | sorts.0 } else { all }))
    }

    pub fn without(self, sort: LockSort) -> Self {
        Self(self.0 & !Self::only(sort).0)
    }

    pub fn has(self, sort: LockSort) -> bool {
        self.0 & Self::only(sort).0 != 0
    }
}

/// One of a pattern's keys.
#[derive(Clone, Copy)]
pub(super) enum Slot {
    /// It stands for any of the level's keys that has this many locks, and is of one of these sorts.
    Any { locks: usize, sorts: Sorts },
    /// It is this `[[key]]`, whose locks come on top of the recipe's counts.
    Named { key: KeyRecord, is_held: bool },
    /// Its door was left out with an optional node.
    Unused,
}

impl Slot {
    /// Whether it can stand only for an item or a switch.
    pub fn is_for_item(&self) -> bool {
        matches!(self, Self::Any { sorts, .. } if !sorts.has(LockSort::Kept) && !sorts.has(LockSort::Spent))
    }
}

/// For each slot of a pattern, the stack that its locks come from, if any.
pub(super) type Choice = SmallVec<[Option<u8>; 8]>;

pub(super) struct Stock {
    /// The locks that patterns may take, by sort. The next is last, and those of one key are together.
    stacks: [Vec<Lock>; 4],
    /// More locks of the kept keys that patterns hold. Any link that is made later can take one.
    pub repeats: Vec<Lock>,
    /// The locks that only the generator can place, such as those whose keys must lie in rooms of some role.
    others: Vec<Lock>,
    /// Whether the recipe sets no locks, so that none is owed.
    is_free: bool,
}

impl Stock {
    /// Of the `rolled` locks, patterns are offered the sorts that they want, but not the keys that are reserved.
    pub fn new(planner: &FlowPlanner, recipe: &Recipe, keys: &KeyRules, rolled: &[Lock], rooms: u32) -> Self {
        let is_free = recipe.leaves_locks_to_patterns();
        let mut stock = Self { stacks: Default::default(), repeats: Vec::new(), others: Vec::new(), is_free };
        let own = keys.plain.iter().take(if is_free { rooms.div_ceil(ROOMS_A_LOCK) as usize } else { 0 });
        let own = own.map(|&name| Lock { key: KeyRecord::plain(name), terrain: None, is_needed: false });
        let mut locks: SmallVec<[Lock; 16]> = own.chain(rolled.iter().copied()).collect();
        // Keys with no table keep their order, and a key's crossings come before its doors.
        locks.sort_by_key(|lock| keys.table(lock.key.name).map(|_| (lock.key.name, lock.terrain.is_none())));
        for of_key in locks.chunk_by(|a, b| a.key.name == b.key.name).rev() {
            let Lock { key, terrain, .. } = of_key[0];
            let sort = match key.kind {
                _ if terrain.is_some() => LockSort::Crossing,
                KeyKind::Spent => LockSort::Spent,
                KeyKind::Switch => LockSort::Switch,
                KeyKind::Kept => LockSort::Kept,
            };
            let is_offered = planner.wanted_sorts.has(sort)
                && key.found == Found::Here
                && keys.may_lie(key.name, Name::NORMAL)
                && !planner.reserved_keys.contains(&key.name);
            if is_offered { &mut stock.stacks[sort as usize] } else { &mut stock.others }.extend(of_key.iter().rev());
        }
        stock
    }

    /// The locks that patterns may yet take.
    pub fn offered(&self) -> u32 {
        self.stacks.iter().map(Vec::len).sum::<usize>() as u32
    }

    /// Whether some key of one of these `sorts` has this many `locks` on offer.
    pub fn offers(&self, sorts: Sorts, locks: usize) -> bool {
        let stacks = SORTS.into_iter().filter(|&sort| sorts.has(sort)).map(|sort| &self.stacks[sort as usize]);
        stacks.flat_map(|stack| stack.chunk_by(|a, b| a.key.name == b.key.name)).any(|of_key| of_key.len() >= locks)
    }

    /// The locks that the level must yet get.
    pub fn owed(&self) -> u32 {
        if self.is_free { 0 } else { self.offered() + (self.repeats.len() + self.others.len()) as u32 }
    }

    /// Whether an item or a switch is yet to be placed. Those should bar the way to the exit.
    pub fn has_item(&self) -> bool {
        [LockSort::Switch, LockSort::Crossing].iter().any(|&sort| !self.stacks[sort as usize].is_empty())
    }

    pub fn is_free(&self) -> bool {
        self.is_free
    }

    /// Finds locks for all `slots` but the one that is `given`, and takes none. Each is of a sort that has many left,
    /// or with `dice`, of one that is drawn by those numbers.
    pub fn choose(&self, slots: &[Slot], given: Option<usize>, mut dice: Option<&mut Dice>) -> Option<Choice> {
        let (mut choice, mut heights) = (Choice::new(), self.stacks.each_ref().map(Vec::len));
        for (index, slot) in slots.iter().enumerate() {
            let (&Slot::Any { locks, sorts }, false) = (slot, Some(index) == given) else {
                choice.push(None);
                continue;
            };
            let stack = |sort: LockSort| &self.stacks[sort as usize][..heights[sort as usize]];
            let suits = |sort: LockSort| sorts.has(sort) && run(stack(sort), locks) == locks;
            let weights = SORTS.map(|sort| if suits(sort) { stack(sort).len() } else { 0 });
            let sort = match &mut dice {
                Some(dice) => dice.weighted(weights.into_iter().map(|weight| weight as f64))?,
                None => (0..SORTS.len()).filter(|&sort| weights[sort] > 0).max_by_key(|&sort| weights[sort])?,
            };
            heights[sort] -= if SORTS[sort] == LockSort::Spent { locks } else { run(stack(SORTS[sort]), usize::MAX) };
            choice.push(Some(sort as u8));
        }
        Some(choice)
    }

    /// Takes a slot's locks from the stack that was chosen for it. The first is last.
    pub fn take(&mut self, stack: u8, locks: usize) -> SmallVec<[Lock; 2]> {
        let stack = &mut self.stacks[usize::from(stack)];
        let taken: SmallVec<[Lock; 2]> = stack.drain(stack.len() - locks..).collect();
        let key = taken[0].key;
        while let Some(lock) = stack.pop_if(|lock| lock.key == key && key.kind != KeyKind::Spent) {
            self.repeats.push(lock);
        }
        taken
    }

    /// The locks that are left to the generator.
    pub fn into_owed(self) -> Vec<Lock> {
        let offered = self.stacks.into_iter().flat_map(|stack| stack.into_iter().rev());
        offered.chain(self.repeats).chain(self.others).filter(|_| !self.is_free).collect()
    }
}

/// How many locks at the top of a stack have one key, up to `most`.
fn run(stack: &[Lock], most: usize) -> usize {
    stack.iter().rev().take(most).take_while(|lock| lock.key.name == stack[stack.len() - 1].key.name).count()
}
