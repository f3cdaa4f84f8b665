//! What a player can reach in a pattern with each choice of its locks open, which says how it may be combined with others.
//!
//! Every pattern leads back to its entrance, and its own keys open it. So one can be put in any room of another without
//! harm, but for two cases that this file finds: rooms that can be left only with a key, and keys that could be spent elsewhere.

use super::graph::{ENTRANCE, PartLink, PatternGraph};
use crate::Way;

/// A set of a pattern's parts, as bits.
pub(in crate::layout::flow) type Parts = u64;

#[derive(Clone, Debug)]
pub(in crate::layout::flow) struct Reach {
    /// The parts that only secret doors lead to.
    pub hidden: Parts,
    /// The parts that a player cannot get to without a secret door or an optional lock.
    pub optional: Parts,
    /// The parts from which the way back to the entrance may need a key that the player did not need to get there.
    pub sealed: Parts,
    /// For each key, whether it may be a spent one: whoever stands at its locks can always fetch one for each.
    pub is_spendable: Vec<bool>,
    /// Whether it has both a lock with a way around it and a door that leads one way. Which rooms come before which
    /// then depends on the play, so only the solver can tell where other keys are safe.
    pub is_tangled: bool,
}

pub(in crate::layout::flow) fn has(parts: Parts, part: usize) -> bool {
    parts >> part & 1 == 1
}

impl Reach {
    /// `is_optional` says which keys the player may never get.
    pub fn of(graph: &PatternGraph, is_optional: impl Fn(usize) -> bool) -> Self {
        let all: Parts = Parts::MAX >> (Parts::BITS as usize - graph.parts.len());
        let may_be_missed = |link: &PartLink| link.is_secret() || link.key.is_some_and(&is_optional);
        let locks: Vec<usize> = (0..graph.links.len()).filter(|&link| graph.links[link].key.is_some()).collect();
        let has_ways = graph.links.iter().any(|link| link.way() != Way::Both);
        let hidden = all & !spread(graph, ENTRANCE, false, |link| !graph.links[link].is_secret());
        // Each round opens the locks whose keys the last one reached.
        let play = |reached: Parts, _| {
            let is_held = |key: usize| graph.keys[key].holders.iter().any(|&part| has(reached, part));
            let is_at_hand = |key: usize| graph.keys[key].holders.is_empty() || is_held(key);
            spread(graph, ENTRANCE, false, |link| {
                !may_be_missed(&graph.links[link]) && graph.links[link].key.is_none_or(is_at_hand)
            })
        };
        let optional = all & !(0..=locks.len()).fold(0, play);

        let (mut sealed, mut is_spendable) = (0, vec![true; graph.keys.len()]);
        for opened in 0..1u32 << locks.len() {
            let is_open =
                |link: usize| locks.iter().position(|&lock| lock == link).is_none_or(|bit| opened >> bit & 1 == 1);
            let is_sure = |link: usize| is_open(link) && !may_be_missed(&graph.links[link]);
            let [possible, sure] = [spread(graph, ENTRANCE, false, is_open), spread(graph, ENTRANCE, false, is_sure)];
            if has_ways {
                // A player who is behind an optional door has opened it, and may use it to get back.
                let back = spread(graph, ENTRANCE, true, is_sure) | (optional & spread(graph, ENTRANCE, true, is_open));
                sealed |= possible & !back;
            }
            for (index, key) in graph.keys.iter().enumerate().filter(|(_, key)| !key.holders.is_empty()) {
                let is_met =
                    |link: &&PartLink| link.key == Some(index) && link.parts.iter().any(|&part| has(possible, part));
                let found = key.holders.iter().filter(|&&part| has(sure, part)).count();
                is_spendable[index] &= graph.links.iter().filter(is_met).count() <= found;
            }
        }
        if sealed != 0 {
            is_spendable.fill(false);
        }
        let has_way_around = |&lock: &usize| {
            let reached = spread(graph, ENTRANCE, false, |link| link != lock);
            graph.links[lock].parts.iter().all(|&part| has(reached, part))
        };
        Self { hidden, optional, sealed, is_spendable, is_tangled: has_ways && locks.iter().any(has_way_around) }
    }
}

/// The parts that `usable` links lead to from `root` or, `backward`, that they lead from to `root`.
fn spread(graph: &PatternGraph, root: usize, backward: bool, usable: impl Fn(usize) -> bool) -> Parts {
    let mut reached: Parts = 1 << root;
    loop {
        let before = reached;
        for (_, link) in graph.links.iter().enumerate().filter(|&(index, _)| usable(index)) {
            let (from, to) = (link.parts[usize::from(backward)], link.parts[usize::from(!backward)]);
            if has(reached, from) || (link.way() == Way::Both && has(reached, to)) {
                reached |= 1 << from | 1 << to;
            }
        }
        if reached == before {
            return reached;
        }
    }
}
