//! Finds a shape of a pattern, and a way to turn it, that fits beside a room.
//!
//! The pattern's entrance is that room. One or two of its plain rooms next to the entrance may be there already, if plain
//! links join them as the pattern does. A player walks freely between such rooms, so play is the same as if they were one,
//! and the new cycle shares a stretch with an old one:
//!
//! ```text
//! a - b - c        the old cycle is a b e d
//! |   |   |        the new one is b c f e
//! d - e - f
//! ```

use smallvec::SmallVec;

use super::choice::{Allowance, Purpose};
use super::{Growth, START};
use crate::Direction::{self, East, North, South, West};
use crate::ids::RoomId;
use crate::layout::flow::doors::{DoorSets, Sides};
use crate::layout::flow::lattice::Cell;
use crate::layout::flow::pattern::{Pattern, Shape};

/// What each side becomes, for each way to turn and mirror a shape.
const TURNS: [[Direction; 4]; 8] = [
    [North, East, South, West],
    [East, South, West, North],
    [South, West, North, East],
    [West, North, East, South],
    [North, West, South, East],
    [East, North, West, South],
    [South, East, North, West],
    [West, South, East, North],
];
/// Shapes that are tried, each turned every way, and how many fits are compared.
const SHAPES_TRIED: usize = 8;
const FITS_COMPARED: u32 = 3;
/// With more, the new cycle could be a shorter way between them, and change the depth of every room beyond.
pub const MOST_SHARED: u32 = 2;

pub(super) struct Fit<'a> {
    pub shape: &'a Shape,
    pub turn: [Direction; 4],
    /// The cell of each of the shape's rooms.
    pub cells: SmallVec<[Cell; 16]>,
    /// How many of those are there already, besides the entrance.
    shared: u32,
}

impl<'a> Growth<'a, '_> {
    pub(super) fn find_fit(
        &mut self,
        host: RoomId,
        pattern: &'a Pattern,
        purpose: Purpose<'_>,
        allowance: Allowance,
    ) -> Option<Fit<'a>> {
        if !pattern.parts[0].is_plain && (host == START || !self.rooms[host].is_blank) {
            return None;
        }
        let (smallest, sharing) = (pattern.shapes[0].size as i32, i32::from(self.may_share(host)) * MOST_SHARED as i32);
        let most = allowance.wished.max(smallest - sharing / 2).min(allowance.most);
        let count = pattern.shapes.partition_point(|shape| shape.size as i32 <= most + sharing);
        let (mut best, mut found) = (None::<(u32, Fit<'a>)>, 0);
        let mut fit = Fit { shape: &pattern.shapes[0], turn: TURNS[0], cells: SmallVec::new(), shared: 0 };
        for _ in 0..count.min(SHAPES_TRIED) {
            fit.shape = &pattern.shapes[self.dice.below(count as u32) as usize];
            let first = self.dice.below(TURNS.len() as u32) as usize;
            let is_fit = self.has_depth_for(host, fit.shape, purpose, allowance)
                && (0..TURNS.len()).any(|turn| {
                    fit.turn = TURNS[(first + turn) % TURNS.len()];
                    self.place(host, pattern, &mut fit)
                        && (fit.shape.size - fit.shared) as i32 <= most
                        && self.suits(host, pattern, &fit, purpose)
                });
            if !is_fit {
                continue;
            }
            // Rooms that nestle against the others make a place, where a loose chain would straggle.
            let new = fit.cells.iter().filter(|&&cell| self.lattice.is_free(cell));
            let score = 2 * fit.shared + new.map(|&cell| self.lattice.contacts(cell)).sum::<u32>();
            let exit = fit.shape.exit.filter(|_| matches!(purpose, Purpose::Spine { .. }));
            let score = score + exit.map_or(0, |exit| 2 * self.lattice.elbow_room(fit.cells[exit], &fit.cells));
            if best.as_ref().is_none_or(|&(best, _)| score > best) {
                best = Some((score, Fit { cells: fit.cells.clone(), ..fit }));
            }
            found += 1;
            if found == FITS_COMPARED {
                break;
            }
        }
        best.map(|(_, fit)| fit)
    }

    /// Whether the exit can still be as deep as every dead end.
    fn has_depth_for(&self, host: RoomId, shape: &Shape, purpose: Purpose<'_>, allowance: Allowance) -> bool {
        let depth = self.rooms[host].depth;
        let lack = self.least_depth.max(depth + shape.deepest_end).saturating_sub(depth + shape.exit_depth) as i32;
        match purpose {
            Purpose::Spine { kept, .. } => {
                lack - 1 - self.on_path.len() as i32 <= (allowance.most + kept as i32 - shape.size as i32).max(0)
            }
            Purpose::Finale(_) => lack == 0,
            Purpose::Nested { deepest } => shape.deepest_end == 0 || depth + shape.deepest_end <= deepest,
            Purpose::Makeshift(_) => true,
        }
    }

    fn may_share(&self, room: RoomId) -> bool {
        self.rooms[room].door_sets == DoorSets::ANY && self.mission.place(room).is_none()
    }

    /// Works out the fit's cells, and says whether each is free or can be shared.
    #[inline]
    fn place(&self, host: RoomId, pattern: &Pattern, fit: &mut Fit<'_>) -> bool {
        fit.cells.clear();
        fit.cells.push(self.rooms[host].cell);
        fit.shared = 0;
        for room in &fit.shape.rooms[1..] {
            let (from, side) = (fit.cells[usize::from(room.beside)], fit.turn[room.side as usize]);
            let cell = self.lattice.beside(from, side);
            if !self.lattice.is_free(cell) {
                let (Some(near), Some(far)) = (self.lattice.owner(from), self.lattice.owner(cell)) else {
                    return false;
                };
                let is_plain = room.is_plainly_linked
                    && self.rooms[near].plain.has(side)
                    && pattern.parts[usize::from(room.part)].is_plain;
                let is_way_through = !room.is_dead_end && fit.shape.exit != Some(fit.cells.len());
                // A second shared room makes a way around the first, which must not be one that is meant to be met.
                let is_skipped = fit.shared > 0 && self.mission.room(near).intensity.is_some();
                let is_needed_bridge = self.rooms[near.max(far)].has_bridge
                    && self.stock.owed() + fit.shared >= self.bridges
                    && self.spare(0, [0; 2]) <= fit.shape.size as i32;
                if !is_plain
                    || !is_way_through
                    || is_skipped
                    || is_needed_bridge
                    || fit.shared == MOST_SHARED
                    || !self.may_share(near)
                    || !self.may_share(far)
                {
                    return false;
                }
                fit.shared += 1;
            }
            fit.cells.push(cell);
        }
        true
    }

    /// Whether its prefabs can have their doors, and the level can go on from its exit.
    fn suits(&self, host: RoomId, pattern: &Pattern, fit: &Fit<'_>, purpose: Purpose<'_>) -> bool {
        let doors = |room: usize| {
            let ends =
                fit.shape.links.iter().flat_map(|link| link.rooms.into_iter().zip([link.side, link.side.opposite()]));
            let own = ends.filter(|&(end, _)| usize::from(end) == room).map(|(_, side)| fit.turn[side as usize]);
            own.fold(if room == 0 { self.rooms[host].doors } else { Sides::default() }, Sides::with)
        };
        let allows = |room: usize| pattern.parts[usize::from(fit.shape.rooms[room].part)].door_sets.allow(doors(room));
        let host_sets = self.rooms[host].door_sets;
        (host_sets == DoorSets::ANY || host_sets.allow(doors(0)))
            && (!pattern.has_prefabs && self.planner.doors.plain == DoorSets::ANY || (0..fit.cells.len()).all(allows))
            && match (purpose, fit.shape.exit) {
                (Purpose::Spine { ahead, .. }, Some(exit)) => {
                    // Shared rooms would lead to its key from earlier on the way, before its lock is seen.
                    (fit.shared == 0 || pattern.slots.is_empty())
                        && self.lattice.has_space(fit.cells[exit], ahead, &fit.cells)
                }
                (Purpose::Finale(special), Some(exit)) => {
                    fit.shared == 0 && self.door_sets(Some(special)).allow(doors(exit))
                }
                _ => true,
            }
    }
}
