//! Chooses which prefab a room gets, in every layout. Callers say only what fits where.

use std::cmp::Reverse;

use index_vec::{IndexVec, index_vec};

use super::Prefabs;
use crate::Dice;
use crate::ids::{PrefabId, RoomId};

/// The step whose multiples spread most evenly between 0 and 1.
const GOLDEN_STEP: f64 = 0.618_033_988_749_895;

/// An endless run of the prefabs in `list`. Each draw follows the weights, and so does any stretch of draws, so
/// repeats are as few as the weights allow. One `key` gives one run, so a planner can leave space for what will be drawn.
pub(crate) fn draws(prefabs: &Prefabs, list: &[PrefabId], key: u64) -> impl Iterator<Item = PrefabId> + use<> {
    let mut dice = Dice::new(key);
    let mut shares: Vec<(PrefabId, f64)> = list.iter().map(|&prefab| (prefab, prefabs[prefab].weight)).collect();
    dice.shuffle(&mut shares);
    let mut total = 0.0;
    for (_, share) in &mut shares {
        total += *share;
        *share = total;
    }
    let mut point = dice.unit();
    std::iter::from_fn(move || {
        point = (point + GOLDEN_STEP).fract();
        shares.get(shares.partition_point(|&(_, end)| end <= point * total)).map(|&(prefab, _)| prefab)
    })
}

/// The choices of one level.
pub(crate) struct Picker<'a> {
    prefabs: &'a Prefabs,
    uses: IndexVec<PrefabId, u32>,
    /// From 0 to 1: how much a prefab's size counts against it, on a map that is short of space.
    shrink: f64,
}

impl<'a> Picker<'a> {
    pub fn new(prefabs: &'a Prefabs, shrink: f64) -> Self {
        Self { prefabs, uses: index_vec![0; prefabs.len()], shrink }
    }

    /// The prefab that was `drawn` for a room if it fits, or else one of `list` that does, by weight.
    pub fn pick(
        &mut self,
        list: &[PrefabId],
        drawn: Option<PrefabId>,
        fits: impl Fn(PrefabId) -> bool,
        dice: &mut Dice,
    ) -> Option<PrefabId> {
        let picked = drawn.filter(|&prefab| self.shrink == 0.0 && fits(prefab)).or_else(|| {
            let fitting: Vec<PrefabId> = list.iter().copied().filter(|&prefab| fits(prefab)).collect();
            let index = dice.weighted(fitting.iter().map(|&prefab| self.weight(prefab)));
            fitting.get(index.unwrap_or(0)).copied()
        })?;
        self.uses[picked] += 1;
        Some(picked)
    }

    /// A prefab that the level has used already is less likely.
    fn weight(&self, prefab: PrefabId) -> f64 {
        // At the most shrink, a prefab of twice the area is a sixteenth as likely.
        let by_size = libm::pow(f64::from(self.prefabs.area(prefab)), 4.0 * self.shrink);
        self.prefabs[prefab].weight / f64::from(1 + self.uses[prefab]) / by_size
    }

    /// Gives `share` of `rooms` a prefab of the `pool`, drawn by `key`.
    ///
    /// The prefabs are drawn first and then find their rooms, the largest first. If each room drew among those that
    /// fit it, small prefabs would come up far more often than their weights say.
    pub fn deal(
        &mut self,
        pool: &[PrefabId],
        key: u64,
        share: f64,
        mut rooms: Vec<RoomId>,
        fits: impl Fn(RoomId, PrefabId) -> bool,
        dice: &mut Dice,
    ) -> Vec<(RoomId, PrefabId)> {
        let wanted = (share * rooms.len() as f64 + dice.unit()) as usize;
        let to_draw = if self.shrink == 0.0 { wanted } else { 0 };
        let mut drawn: Vec<PrefabId> = draws(self.prefabs, pool, key).take(to_draw).collect();
        drawn.sort_by_key(|&prefab| (Reverse(self.prefabs.area(prefab)), prefab));
        dice.shuffle(&mut rooms);
        let mut dealt = Vec::with_capacity(wanted);
        for copies in drawn.chunk_by(|a, b| a == b) {
            let (prefab, last) = (copies[0], dealt.len() + copies.len());
            rooms.retain(|&room| {
                let takes = dealt.len() < last && fits(room, prefab);
                if takes {
                    self.uses[prefab] += 1;
                    dealt.push((room, prefab));
                }
                !takes
            });
        }
        // Where a drawn prefab found no room, another stands in.
        for room in rooms {
            if dealt.len() < wanted {
                dealt.extend(self.pick(pool, None, |prefab| fits(room, prefab), dice).map(|prefab| (room, prefab)));
            }
        }
        dealt
    }
}
