//! One stable sort for the whole generator. The standard one is copied for every key type, and
//! those copies were a seventh of the WebAssembly build.

use std::cmp::Ordering;

/// Up to this many items are sorted in place, by insertion.
const FEW: usize = 12;

pub(crate) trait OrderBy<T> {
    /// Sorts by `key`, keeping equal items in their order.
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> OrderBy<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        if self.len() <= FEW {
            for next in 1..self.len() {
                let (mut at, moving) = (next, key(&self[next]));
                while at > 0 && moving < key(&self[at - 1]) {
                    self.swap(at, at - 1);
                    at -= 1;
                }
            }
            return;
        }
        let keys: Vec<K> = self.iter().map(key).collect();
        permute(keys.len(), &|a, b| keys[a].cmp(&keys[b]), &mut |a, b| self.swap(a, b));
    }
}

#[inline(never)]
fn permute(len: usize, compare: &dyn Fn(usize, usize) -> Ordering, swap: &mut dyn FnMut(usize, usize)) {
    let mut sources: Vec<usize> = (0..len).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for first in 0..len {
        let mut at = first;
        loop {
            let source = std::mem::replace(&mut sources[at], at);
            if source == first || source == at {
                break;
            }
            swap(at, source);
            at = source;
        }
    }
}

#[test]
fn agrees_with_the_standard_stable_sort() {
    let mut dice = crate::Dice::new(1);
    for len in 0..80 {
        let mut ours: Vec<(u32, u32)> = (0..len).map(|index| (dice.below(9), index)).collect();
        let mut standard = ours.clone();
        ours.order_by(|item| item.0);
        standard.sort_by_key(|item| item.0);
        assert_eq!(ours, standard);
    }
}
