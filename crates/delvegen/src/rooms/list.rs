//! A recipe's list of prefabs, and draws from it by weight whose cost does not grow with the list.

use std::ops::Deref;

use smallvec::{SmallVec, smallvec};

use crate::Dice;
use crate::ids::PrefabId;

/// After this many draws in a row that give nothing, one pass over the list costs less than drawing on.
const MOST_MISSES: usize = 24;

/// The prefabs that a `prefabs` key stands for on this level, each once, in the order of their ids.
#[derive(Clone, Debug, Default)]
pub(crate) struct PrefabList {
    ids: Vec<PrefabId>,
    weights: Vec<f64>,
    /// The sum of the weights up to each prefab, its own included.
    ends: Vec<f64>,
}

impl Deref for PrefabList {
    type Target = [PrefabId];

    fn deref(&self) -> &[PrefabId] {
        &self.ids
    }
}

impl PrefabList {
    pub const EMPTY: &Self = &Self { ids: Vec::new(), weights: Vec::new(), ends: Vec::new() };

    /// From prefabs with their weights.
    pub(super) fn new(prefabs: impl Iterator<Item = (PrefabId, f64)>) -> Self {
        let mut prefabs: Vec<_> = prefabs.collect();
        prefabs.sort_by_key(|&(prefab, _)| prefab);
        prefabs.dedup_by_key(|&mut (prefab, _)| prefab);
        let (ids, weights): (Vec<_>, Vec<_>) = prefabs.into_iter().unzip();
        let add = |sum: &mut f64, weight: &f64| {
            *sum += weight;
            Some(*sum)
        };
        Self { ends: weights.iter().scan(0.0, add).collect(), ids, weights }
    }

    /// The prefabs that any of `lists` has.
    pub fn union<'a>(lists: impl Iterator<Item = &'a Self>) -> Self {
        Self::new(lists.flat_map(|list| list.ids.iter().copied().zip(list.weights.iter().copied())))
    }

    pub fn contains(&self, prefab: &PrefabId) -> bool {
        self.ids.binary_search(prefab).is_ok()
    }

    /// Those of its prefabs that pass `test`.
    pub fn only(&self, test: impl Fn(PrefabId) -> bool) -> Self {
        Self::new(self.ids.iter().copied().zip(self.weights.iter().copied()).filter(|&(prefab, _)| test(prefab)))
    }

    /// The index of the prefab at `point`, from 0 to 1, when their weights are laid end to end. None if all are 0.
    fn index_at(&self, point: f64) -> Option<usize> {
        let total = self.ends.last()?;
        Some(self.ends.partition_point(|&end| end <= point * total)).filter(|&index| index < self.len())
    }

    pub(super) fn at(&self, point: f64) -> Option<PrefabId> {
        self.index_at(point).map(|index| self.ids[index])
    }

    /// The prefabs that pass `test`, each once, in a random order by weight. Those of weight 0 come last.
    ///
    /// `favour`, from 0 to 1, scales each weight. Neither is asked about more prefabs than the caller's use needs.
    pub(super) fn shuffled(
        &self,
        key: u64,
        favour: impl Fn(PrefabId) -> f64,
        test: impl Fn(PrefabId) -> bool,
    ) -> impl Iterator<Item = PrefabId> {
        let mut dice = Dice::new(key);
        let mut seen = Seen(smallvec![0; self.len().div_ceil(64)]);
        let (mut unseen, mut rest) = (self.len(), None::<Vec<(f64, PrefabId)>>);
        std::iter::from_fn(move || {
            for _ in 0..if rest.is_none() { MOST_MISSES.min(2 * unseen) } else { 0 } {
                let Some(index) = self.index_at(dice.unit()).filter(|&index| !seen.has(index)) else { continue };
                let prefab = self.ids[index];
                if dice.chance(favour(prefab)) {
                    seen.add(index);
                    unseen -= 1;
                    if test(prefab) {
                        return Some(prefab);
                    }
                }
            }
            let sort_rest = || {
                // Each waits for a time that is shorter the greater its weight, which gives the same order as draws do.
                let wait = |index: usize| {
                    let weight = self.weights[index] * favour(self.ids[index]);
                    (if weight > 0.0 { -libm::log(1.0 - dice.unit()) / weight } else { f64::INFINITY }, self.ids[index])
                };
                let passed = (0..self.len()).filter(|&index| !seen.has(index) && test(self.ids[index]));
                let mut rest: Vec<_> = passed.map(wait).collect();
                rest.sort_by(|a, b| b.0.total_cmp(&a.0).then(b.1.cmp(&a.1)));
                rest
            };
            rest.get_or_insert_with(sort_rest).pop().map(|(_, prefab)| prefab)
        })
    }
}

/// A set of indices into a list.
struct Seen(SmallVec<[u64; 8]>);

impl Seen {
    fn has(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    fn add(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }
}
