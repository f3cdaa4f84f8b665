//! Splits the spanning tree at its locks. Loops and secret doors stay inside a zone, so that no
//! lock can be walked around.

use std::cmp::Reverse;

use crate::Dice;
use crate::order::OrderBy;
use crate::room_graph::{NONE, Walk};

/// The parts of the tree between its gates.
#[derive(Default)]
pub(crate) struct Zones {
    /// The room behind each lock, in the order that they can be opened.
    pub locked: Vec<u32>,
    /// For each room, how many locks come before it in that order, its own included.
    tiers: Vec<u32>,
    /// For each room, the first room of its zone; empty if there is but one zone.
    zones: Vec<u32>,
}

/// Where each room leaves the main path.
struct Branches {
    path: Vec<u32>,
    /// For each room, the index in the path of the room that it hangs from.
    forks: Vec<u32>,
}

impl Branches {
    fn new(tree: &Walk, rooms: usize, exit: u32) -> Self {
        let (path, mut forks) = (tree.path_to(exit), vec![NONE; rooms]);
        (0..).zip(&path).for_each(|(index, &room)| forks[room as usize] = index);
        for &room in &tree.order {
            if forks[room as usize] == NONE {
                forks[room as usize] = forks[tree.parent(room) as usize];
            }
        }
        Self { path, forks }
    }

    fn is_on_path(&self, room: u32) -> bool {
        self.path[self.forks[room as usize] as usize] == room
    }
}

/// What the locks of one level are chosen from.
pub(crate) struct Gates<'a> {
    pub tree: &'a Walk,
    pub rooms: usize,
    pub exit: u32,
    /// Whether the tree's link into this room may be locked.
    pub is_lockable: &'a dyn Fn(u32) -> bool,
    /// Whether this room is worth a lock of its own.
    pub is_prize: &'a dyn Fn(u32) -> bool,
    /// Whether no loop may lead around this room of the main path.
    pub is_checkpoint: &'a dyn Fn(u32) -> bool,
}

impl Zones {
    /// Places `count` locks, or fewer if fewer links can be locked. Most go on the main path,
    /// where they cut the fewest of the `spare` links. The rest shut side rooms, which hold the next key.
    pub fn new(gates: &Gates<'_>, count: usize, spare: impl Iterator<Item = [u32; 2]>, dice: &mut Dice) -> Self {
        let Gates { tree, rooms, exit, .. } = *gates;
        let branches = Branches::new(tree, rooms, exit);
        let on_path: Vec<u32> = branches.path[1..].iter().copied().filter(|&room| (gates.is_lockable)(room)).collect();
        let mut aside: Vec<u32> = tree
            .order
            .iter()
            .copied()
            .filter(|&room| !branches.is_on_path(room) && (gates.is_lockable)(room))
            .collect();
        let main = (count - (count / 3).min(aside.len())).min(on_path.len());
        let mut locked = main_locks(&on_path, main, &branches, tree, spare, dice);
        if count > main {
            let last = locked.last().map_or(0, |&room| tree.depth(room));
            dice.shuffle(&mut aside);
            // A side lock matters only if another lock follows it, or a prize lies behind it.
            aside.order_by(|&room| Reverse((branches.forks[room as usize] < last, (gates.is_prize)(room))));
            locked.extend(aside.into_iter().take(count - main));
            locked.order_by(|&room| (branches.forks[room as usize], tree.depth(room), room));
        }

        let (mut tiers, mut zones) = (vec![0; rooms], vec![NONE; rooms]);
        (1..).zip(&locked).for_each(|(tier, &room)| tiers[room as usize] = tier);
        zones[tree.order[0] as usize] = tree.order[0];
        for &room in &tree.order[1..] {
            let (parent, is_locked) = (tree.parent(room), tiers[room as usize] > 0);
            let is_gate = is_locked || (branches.is_on_path(room) && (gates.is_checkpoint)(parent));
            zones[room as usize] = if is_gate { room } else { zones[parent as usize] };
            if !is_locked {
                tiers[room as usize] = tiers[parent as usize];
            }
        }
        Self { locked, tiers, zones }
    }

    /// Puts a room that is not in the tree in its host's zone.
    pub fn adopt(&mut self, room: u32, host: u32) {
        if !self.zones.is_empty() {
            self.zones[room as usize] = self.zones[host as usize];
        }
    }

    #[inline]
    pub fn are_together(&self, [a, b]: [u32; 2]) -> bool {
        self.zones.get(a as usize) == self.zones.get(b as usize)
    }

    pub fn tier(&self, room: u32) -> usize {
        self.tiers[room as usize] as usize
    }
}

/// Picks `count` of the `choices` along the main path, evenly spread, each if it can after a side
/// room that may hold its key.
fn main_locks(
    choices: &[u32],
    count: usize,
    branches: &Branches,
    tree: &Walk,
    spare: impl Iterator<Item = [u32; 2]>,
    dice: &mut Dice,
) -> Vec<u32> {
    // For the link into each room of the path: the spare links across it, and the side rooms before it.
    let mut tallies = vec![[0i32; 2]; branches.path.len() + 1];
    for forks in
        spare.map(|rooms| rooms.map(|room| branches.forks[room as usize])).filter(|forks| !forks.contains(&NONE))
    {
        tallies[forks[0].min(forks[1]) as usize + 1][0] += 1;
        tallies[forks[0].max(forks[1]) as usize + 1][0] -= 1;
    }
    for &room in tree.order.iter().filter(|&&room| !branches.is_on_path(room)) {
        tallies[branches.forks[room as usize] as usize + 1][1] += 1;
    }
    for index in 1..tallies.len() {
        tallies[index] = [0, 1].map(|tally| tallies[index][tally] + tallies[index - 1][tally]);
    }
    let (mut locked, mut first, mut used_sides) = (Vec::with_capacity(count), 0, 0);
    let stride = choices.len() as f64 / (count as f64 + 0.25);
    for lock in 0..count {
        let (ideal, last) = ((lock + 1) as f64 * stride - 0.5, choices.len() - (count - lock));
        let mut best = (f64::INFINITY, first);
        for (index, &room) in choices.iter().enumerate().take(last + 1).skip(first).take(3 * stride as usize + 3) {
            let [across, sides] = tallies[tree.depth(room) as usize];
            let lacks_detour = if sides > used_sides { 0.0 } else { 5.0 };
            let cost = lacks_detour
                + f64::from(across.min(8)) * 0.5
                + 2.0 * (index as f64 - ideal).abs() / stride
                + dice.unit();
            if cost < best.0 {
                best = (cost, index);
            }
        }
        locked.push(choices[best.1]);
        (first, used_sides) = (best.1 + 1, tallies[tree.depth(choices[best.1]) as usize][1]);
    }
    locked
}
