//! Draws the next pattern: by its weight, among those that the level has rooms, locks and ways left for.

use smallvec::SmallVec;

use super::Growth;
use crate::ids::RoomId;
use crate::layout::flow::pattern::Pattern;
use crate::layout::flow::stock::Slot;
use crate::rules::Special;
use crate::{Found, KeyKind};

/// Patterns that are drawn for one room before it is given up.
const DRAWS: u32 = 3;
/// About how many rooms a pattern has, and the fewest with which one makes something of a lock.
const USUAL_SIZE: f64 = 6.0;
const ROOMS_A_LOCK: u32 = 4;
/// The most that a pattern's weight is raised for having what the level is owed.
const MOST_URGENCY: f64 = 12.0;

/// A level should not always open with a lock, and seldom with its item.
const LOCK_FIRST: f64 = 0.1;
const ITEM_FIRST: f64 = 0.01;

#[derive(Clone, Copy)]
pub(super) enum Purpose<'a> {
    /// To lengthen the way to the exit. That has about `to_go` rooms left, besides those that are `kept` for its end, and
    /// needs free cells `ahead`.
    Spine { to_go: u32, kept: u32, ahead: u32 },
    /// To end it, with this locked room as the pattern's exit.
    Finale(Special),
    /// To lie beside it, with no dead end deeper than this.
    Nested { deepest: u32 },
    /// To make up the number of shortcuts or one-way doors, with this pattern.
    Makeshift(&'a Pattern),
}

pub(super) enum Attempt {
    /// With its exit's room, if it has one.
    Laid(Option<RoomId>),
    NoSpace,
    /// No room could take any pattern.
    NoneLeft,
}

/// How many rooms a pattern may add, and how many it had better keep to.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub most: i32,
    pub wished: i32,
}

impl<'a> Growth<'a, '_> {
    pub(super) fn add_pattern(&mut self, host: RoomId, purpose: Purpose<'a>) -> Attempt {
        let patterns = match purpose {
            Purpose::Makeshift(pattern) => std::slice::from_ref(pattern),
            _ if self.brief.caution.aligns_rooms() => &[],
            _ => &self.planner.patterns.weighted,
        };
        let mut weights: SmallVec<[f64; 24]> = patterns.iter().map(|pattern| self.weight(pattern, purpose)).collect();
        for draw in 0..DRAWS {
            let Some(index) = self.dice.weighted(weights.iter().copied()) else {
                return if draw == 0 { Attempt::NoneLeft } else { Attempt::NoSpace };
            };
            let (pattern, allowance) = (&patterns[index], self.allowance(&patterns[index], purpose));
            if let Some(fit) = self.find_fit(host, pattern, purpose, allowance) {
                return Attempt::Laid(self.lay(host, pattern, &fit, purpose));
            }
            weights[index] = 0.0;
        }
        Attempt::NoSpace
    }

    /// How many of the stock's locks a pattern takes.
    fn locks_taken(pattern: &Pattern, purpose: Purpose<'_>) -> u32 {
        let locks = pattern.slots.iter().map(|slot| if let Slot::Any { locks, .. } = slot { *locks as u32 } else { 0 });
        locks.sum::<u32>() - u32::from(matches!(purpose, Purpose::Finale(_)))
    }

    fn allowance(&self, pattern: &Pattern, purpose: Purpose<'_>) -> Allowance {
        let locks = Self::locks_taken(pattern, purpose);
        let most = self.spare(locks, pattern.ways)
            + match purpose {
                Purpose::Spine { kept, .. } => -(kept as i32),
                // Its exit is a room that was owed.
                Purpose::Finale(_) => 1,
                Purpose::Nested { .. } => 0,
                Purpose::Makeshift(_) => return Allowance { most: self.unowed(), wished: self.spare(0, pattern.ways) },
            };
        let later = if self.stock.is_free() { 0 } else { self.stock.offered() - locks };
        Allowance { most, wished: most - (ROOMS_A_LOCK * later) as i32 }
    }

    fn weight(&self, pattern: &Pattern, purpose: Purpose<'_>) -> f64 {
        let has_item = pattern.slots.iter().any(Slot::is_for_item);
        let (suits, given, to_go) = match purpose {
            // A chain that is long enough goes on only to place an item.
            Purpose::Spine { to_go, .. } => (pattern.has_exit && (to_go > 0 || has_item), None, to_go),
            Purpose::Finale(_) => (pattern.exit_slot.is_some(), pattern.exit_slot, self.left),
            Purpose::Nested { .. } => (true, None, self.left),
            Purpose::Makeshift(_) => return 1.0,
        };
        let has_ways = self.ways.iter().zip(pattern.ways).all(|(owed, ways)| owed.is_none_or(|owed| ways <= owed));
        if !suits || !has_ways || self.uses[pattern.table] >= pattern.max || !self.has_keys_for(pattern, given) {
            return 0.0;
        }
        // Two of a nested pattern's rooms may be there already.
        let smallest = pattern.shapes[0].size as i32 - if matches!(purpose, Purpose::Nested { .. }) { 2 } else { 0 };
        let (allowance, locks) = (self.allowance(pattern, purpose), Self::locks_taken(pattern, purpose));
        if smallest.max(1) > if locks > 0 { allowance.most } else { allowance.wished } {
            return 0.0;
        }
        // A pattern that a small level has had already is less likely, and so is one that crowds out the other locks.
        let mut weight =
            pattern.weight / if self.rooms.len() < 64 { f64::from(1 + 6 * self.uses[pattern.table]) } else { 1.0 };
        weight /= f64::from(1 + (smallest - allowance.wished).max(0));
        if locks > 0 {
            let urgency = urgency(self.stock.offered(), to_go);
            weight *= if self.stock.is_free() { urgency.min(1.0) } else { urgency };
        }
        if locks > 0 && self.rooms.len() == 1 {
            weight *= if has_item { ITEM_FIRST } else { LOCK_FIRST };
        }
        for (owed, _) in self.ways.iter().zip(pattern.ways).filter(|&(_, ways)| ways > 0) {
            weight *= owed.map_or(1.0, |owed| urgency(2 * owed, self.left));
        }
        weight
    }

    fn has_keys_for(&self, pattern: &Pattern, given: Option<usize>) -> bool {
        // A kept key is placed once, and before its locks.
        let is_too_late = |slot: &Slot| match *slot {
            Slot::Named { key, is_held: true } if key.kind != KeyKind::Spent && key.found == Found::Here => {
                self.mission.keys.contains(&key)
            }
            _ => false,
        };
        pattern.slots.is_empty()
            || (!pattern.slots.iter().any(is_too_late) && self.stock.choose(&pattern.slots, given, None).is_some())
    }
}

/// The odds that the next pattern should have one of `owed` things, for them to be spread over `rooms`.
fn urgency(owed: u32, rooms: u32) -> f64 {
    let share = USUAL_SIZE * f64::from(owed) / f64::from(rooms.max(1));
    if share < 1.0 { (share / (1.0 - share)).min(MOST_URGENCY) } else { MOST_URGENCY }
}
