//! Gives each lock of a spent key a copy of its own.
//!
//! A lock's own copy lies in the zone on one of its sides, or in one that a player can go back to from there. So
//! whoever opens the lock with another copy can fetch this one in its place, and no copy is ever wasted.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::work::Work;

/// The copies in one zone.
#[derive(Default)]
struct Stock {
    spare: usize,
    /// The locks that have the others.
    locks: BTreeSet<usize>,
}

pub(super) struct Matching<'a> {
    /// The zones that each lock may take a copy from, with those behind them. The likelier comes first.
    sides: &'a [[usize; 2]],
    ways_back: &'a [Option<usize>],
    work: &'a Work,
    stocks: BTreeMap<usize, Stock>,
    /// The zone of each lock's own copy.
    sources: BTreeMap<usize, usize>,
}

impl<'a> Matching<'a> {
    /// A copy for each of `locks`, if there is a way. `copies` are zones, each with a number of copies in it.
    pub fn complete(
        locks: &[usize],
        copies: impl Iterator<Item = (usize, usize)>,
        sides: &'a [[usize; 2]],
        ways_back: &'a [Option<usize>],
        work: &'a Work,
    ) -> Option<Self> {
        let mut matching = Self { sides, ways_back, work, stocks: BTreeMap::new(), sources: BTreeMap::new() };
        copies.for_each(|(zone, count)| matching.stocks.entry(zone).or_default().spare += count);
        let (mut skips, mut left) = (BTreeMap::new(), Vec::new());
        for &lock in locks {
            match matching.nearest_spare(sides[lock][0], &mut skips) {
                Some(zone) => matching.assign(lock, zone),
                None => left.push(lock),
            }
        }
        left.into_iter().all(|lock| matching.augment(lock, sides[lock])).then_some(matching)
    }

    /// The zone of a lock's own copy.
    pub fn source(&self, lock: usize) -> usize {
        self.sources[&lock]
    }

    /// Whether all locks can have a copy, with this one's in `zone` or on the way back from there.
    pub fn can_serve_from(&mut self, lock: usize, zone: usize) -> bool {
        let before = self.source(lock);
        self.release(lock);
        self.augment(lock, [zone; 2]) || {
            self.assign(lock, before);
            false
        }
    }

    /// `skips` leads past zones that were found empty before.
    fn nearest_spare(&self, first: usize, skips: &mut BTreeMap<usize, Option<usize>>) -> Option<usize> {
        let (mut next, mut empty) = (Some(first), Vec::new());
        while let Some(zone) = next.filter(|zone| self.stocks.get(zone).is_none_or(|stock| stock.spare == 0)) {
            empty.push(zone);
            next = skips.get(&zone).copied().unwrap_or(self.ways_back[zone]).filter(|_| self.work.spend(1));
        }
        skips.extend(empty.into_iter().map(|zone| (zone, next)));
        next
    }

    /// Finds a copy for a lock that has none, moving other locks on to other copies where it must.
    fn augment(&mut self, first: usize, sides: [usize; 2]) -> bool {
        let (mut wanted_by, mut queue) = (BTreeMap::new(), VecDeque::from([(first, sides)]));
        while let Some((lock, sides)) = queue.pop_front() {
            for side in sides {
                for zone in std::iter::successors(Some(side), |&zone| self.ways_back[zone]) {
                    let Entry::Vacant(new) = wanted_by.entry(zone) else { break };
                    new.insert(lock);
                    let stock = self.stocks.get(&zone);
                    // A look into these maps takes as long as some steps of a search.
                    if !self.work.spend(16 * (1 + stock.map_or(0, |stock| stock.locks.len()))) {
                        return false;
                    }
                    if stock.is_some_and(|stock| stock.spare > 0) {
                        self.shift(zone, &wanted_by);
                        return true;
                    }
                    queue.extend(stock.iter().flat_map(|stock| &stock.locks).map(|&lock| (lock, self.sides[lock])));
                }
            }
        }
        false
    }

    /// Gives the spare copy in `zone` to the lock that wants it, that lock's old one to the next, and so on.
    fn shift(&mut self, zone: usize, wanted_by: &BTreeMap<usize, usize>) {
        let mut freed = Some(zone);
        while let Some(zone) = freed {
            let lock = wanted_by[&zone];
            freed = self.release(lock);
            self.assign(lock, zone);
        }
    }

    fn assign(&mut self, lock: usize, zone: usize) {
        let stock = self.stocks.entry(zone).or_default();
        stock.spare -= 1;
        stock.locks.insert(lock);
        self.sources.insert(lock, zone);
    }

    fn release(&mut self, lock: usize) -> Option<usize> {
        let zone = self.sources.remove(&lock)?;
        let stock = self.stocks.entry(zone).or_default();
        stock.spare += 1;
        stock.locks.remove(&lock);
        Some(zone)
    }
}
