//! Finds two boxes that overlap, in one sweep.

use std::collections::BTreeMap;

/// A box as `[left, top, right, bottom]`, with the last two just past it.
pub(super) type Edges = [i64; 4];

/// The indices of two boxes that share a tile. No box may be empty.
pub(super) fn find_overlap(boxes: &[Edges]) -> Option<[usize; 2]> {
    let mut order: Vec<usize> = (0..boxes.len()).collect();
    order.sort_unstable_by_key(|&index| (boxes[index][0], index));
    // Boxes by their top edge. No two of them share a row.
    let mut swept: BTreeMap<i64, usize> = BTreeMap::new();
    for index in order {
        let [left, top, _, bottom] = boxes[index];
        while let Some((&key, &other)) = swept.range(..bottom).next_back().filter(|(_, other)| boxes[**other][3] > top)
        {
            if boxes[other][2] > left {
                return Some([other, index]);
            }
            swept.remove(&key);
        }
        swept.insert(top, index);
    }
    None
}
