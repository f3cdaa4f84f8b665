//! How often each ornament hangs or lies in each sort of place.

use std::collections::{BTreeMap, HashMap};

use super::context::{Context, Kind};
use crate::art::artwork::Stack;

/// With fewer examples than this, what lies in a place is chance, and tells nothing of the artist's habits.
const ENOUGH: u32 = 8;

/// Under each kind and context: each stack of ornaments, the empty one too, with how often it was drawn.
#[derive(Default)]
pub(crate) struct Ornaments {
    by_neighbours: HashMap<(Kind, Context), BTreeMap<Stack, u32>>,
    by_piece: HashMap<(Kind, Context), BTreeMap<Stack, u32>>,
}

impl Ornaments {
    pub(super) fn add(&mut self, kind: Kind, context: Context, stack: Stack) {
        let tables = [(&mut self.by_neighbours, context.neighbours()), (&mut self.by_piece, context.piece())];
        for (table, context) in tables {
            *table.entry((kind, context)).or_default().entry(stack).or_default() += 1;
        }
    }

    /// None where the artist has drawn no such place: an ornament that is out of place shows more than a missing one.
    pub fn choices(&self, kind: Kind, context: Context) -> Vec<(Stack, u32)> {
        let has_enough = |stacks: &&BTreeMap<Stack, u32>| stacks.values().sum::<u32>() >= ENOUGH;
        let near = self.by_neighbours.get(&(kind, context.neighbours())).filter(|_| context.has_open_side());
        let piece = self.by_piece.get(&(kind, context.piece())).filter(|_| near.is_some() || !context.has_open_side());
        let stacks = near.filter(has_enough).or(piece.filter(has_enough));
        stacks.into_iter().flatten().map(|(&stack, &count)| (stack, count)).collect()
    }
}
