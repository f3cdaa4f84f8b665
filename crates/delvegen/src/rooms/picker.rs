//! Chooses which prefab a room gets, in every layout. Callers say only what fits where.
//!
//! A `depth` is the room's final one, or none for a room that only secret doors lead to.

use std::cmp::Reverse;

use index_vec::{IndexVec, index_vec};

use super::{PrefabList, Prefabs};
use crate::Dice;
use crate::ids::{PrefabId, RoomId};

/// The step whose multiples spread most evenly between 0 and 1.
const GOLDEN_STEP: f64 = 0.618_033_988_749_895;

/// How many offers are compared for one that suits a room best.
const COMPARED_OFFERS: usize = 8;

/// The rooms that prefabs are dealt to. What fits one may depend on what the others have.
pub(crate) trait Vacancies {
    fn fits(&self, room: RoomId, prefab: PrefabId) -> bool;

    /// Puts a prefab that fits in a room.
    fn lay(&mut self, room: RoomId, prefab: PrefabId, dice: &mut Dice);
}

/// The choices of one level.
#[derive(Clone)]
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

    /// The prefabs of `list` that a room at `depth` may take and that `fits`, in order of preference: those that the
    /// level has not used, by weight, and then the others. Only as many are looked at as are asked for.
    pub fn offers<'s, F: Fn(PrefabId) -> bool + Copy + 's>(
        &'s self,
        list: &'s PrefabList,
        depth: Option<u32>,
        fits: F,
        dice: &mut Dice,
    ) -> impl Iterator<Item = PrefabId> + use<'s, 'a, F> {
        self.offers_at_any_depth(list, move |prefab| self.prefabs[prefab].suits(depth) && fits(prefab), dice)
    }

    /// The same for a room whose depth is not known yet.
    pub fn offers_at_any_depth<'s, F: Fn(PrefabId) -> bool + Copy + 's>(
        &'s self,
        list: &'s PrefabList,
        fits: F,
        dice: &mut Dice,
    ) -> impl Iterator<Item = PrefabId> + use<'s, 'a, F> {
        let key = dice.bits();
        let of_sort = move |is_fresh: bool| self.in_order(list, is_fresh, fits, key);
        [true, false].into_iter().flat_map(of_sort)
    }

    /// Whether a room at `depth` may take this prefab, by its `max` and `depth`.
    pub fn allows(&self, prefab: PrefabId, depth: Option<u32>) -> bool {
        self.is_left(prefab) && self.prefabs[prefab].suits(depth)
    }

    pub fn take(&mut self, prefab: PrefabId) {
        self.uses[prefab] += 1;
    }

    /// Undoes a [`take`](Self::take).
    pub fn give_back(&mut self, prefab: PrefabId) {
        self.uses[prefab] -= 1;
    }

    /// Takes the prefab that was `drawn` for a room if that is as good as any, or else the first offer.
    pub fn pick(
        &mut self,
        list: &PrefabList,
        drawn: Option<PrefabId>,
        depth: Option<u32>,
        fits: impl Fn(PrefabId) -> bool,
        dice: &mut Dice,
    ) -> Option<PrefabId> {
        let drawn = drawn.filter(|&prefab| self.shrink == 0.0 && self.allows(prefab, depth) && fits(prefab));
        let picked = drawn.filter(|&prefab| self.is_fresh(prefab)).or_else(|| {
            let offer = self.offers(list, depth, &fits, dice).next()?;
            Some(drawn.filter(|_| !self.is_fresh(offer)).unwrap_or(offer))
        })?;
        self.take(picked);
        Some(picked)
    }

    /// Takes whichever of the first few offers has the least `cost`, but no used prefab while an unused one fits.
    pub fn pick_least(
        &mut self,
        list: &PrefabList,
        depth: Option<u32>,
        fits: impl Fn(PrefabId) -> bool,
        cost: impl Fn(PrefabId) -> usize,
        dice: &mut Dice,
    ) -> Option<PrefabId> {
        let key = dice.bits();
        let fits = |prefab| self.prefabs[prefab].suits(depth) && fits(prefab);
        let least = |is_fresh: bool| {
            let mut offers = self.in_order(list, is_fresh, fits, key).take(COMPARED_OFFERS);
            let mut best = offers.next()?;
            while cost(best) > 0
                && let Some(offer) = offers.next()
            {
                best = if cost(offer) < cost(best) { offer } else { best };
            }
            Some(best)
        };
        let picked = least(true).or_else(|| least(false))?;
        self.take(picked);
        Some(picked)
    }

    /// How many more rooms its `max` allows.
    pub fn left(&self, prefab: PrefabId) -> u32 {
        self.prefabs[prefab].max.saturating_sub(self.uses[prefab])
    }

    fn is_left(&self, prefab: PrefabId) -> bool {
        self.left(prefab) > 0
    }

    /// One of weight 0 only ever stands in, so it is not preferred for being unused.
    pub fn is_fresh(&self, prefab: PrefabId) -> bool {
        self.uses[prefab] == 0 && self.prefabs[prefab].weight > 0.0
    }

    /// The offers that are fresh, or those that are not.
    fn in_order(
        &self,
        list: &PrefabList,
        is_fresh: bool,
        fits: impl Fn(PrefabId) -> bool,
        key: u64,
    ) -> impl Iterator<Item = PrefabId> {
        let test = move |prefab| self.is_fresh(prefab) == is_fresh && self.is_left(prefab) && fits(prefab);
        list.shuffled(key, |prefab| self.favour(prefab), test)
    }

    /// At the most shrink, a prefab of twice the area is a sixteenth as likely.
    fn favour(&self, prefab: PrefabId) -> f64 {
        if self.shrink == 0.0 {
            return 1.0;
        }
        libm::pow(f64::from(self.prefabs.least_area) / f64::from(self.prefabs.area(prefab)), 4.0 * self.shrink)
    }

    /// What `count` rooms get of `list` if everything fits: each unused prefab once, and then repeats. One `key` gives
    /// one run, so a planner can leave space for what will be dealt.
    pub fn draws(mut self, list: &PrefabList, key: u64, count: usize) -> Vec<PrefabId> {
        let mut drawn = self.fresh_draws(list, key, count);
        drawn.iter().for_each(|&prefab| self.take(prefab));
        drawn.extend(self.repeat_draws(list, key, count - drawn.len()));
        drawn
    }

    fn fresh_draws(&self, list: &PrefabList, key: u64, count: usize) -> Vec<PrefabId> {
        list.shuffled(key, |prefab| self.favour(prefab), |prefab| self.is_fresh(prefab)).take(count).collect()
    }

    /// Any stretch of these follows the weights, so no prefab comes up more often than its weight says.
    fn repeat_draws(&self, list: &PrefabList, key: u64, count: usize) -> Vec<PrefabId> {
        let first = Dice::new(!key).unit();
        let drawn = (0..count).filter_map(|index| list.at((first + index as f64 * GOLDEN_STEP).fract()));
        drawn.filter(|&prefab| self.is_left(prefab)).collect()
    }

    /// Gives `share` of `rooms`, each with its depth, a prefab of the `pool`, drawn by `key`.
    ///
    /// The prefabs are drawn first and then find their rooms, the largest first. If each room drew among those that
    /// fit it, small prefabs would come up far more often than their weights say.
    pub fn deal(
        &mut self,
        pool: &PrefabList,
        key: u64,
        share: f64,
        mut rooms: Vec<(RoomId, Option<u32>)>,
        vacancies: &mut impl Vacancies,
        dice: &mut Dice,
    ) {
        let wanted = ((share * rooms.len() as f64 + dice.unit()) as usize).min(rooms.len());
        dice.shuffle(&mut rooms);
        let mut dealt = 0;
        // Repeats are drawn only for the rooms that no unused prefab fits.
        for is_fresh in [true, false] {
            let to_draw = if self.shrink == 0.0 { wanted - dealt } else { 0 };
            let mut drawn =
                if is_fresh { self.fresh_draws(pool, key, to_draw) } else { self.repeat_draws(pool, key, to_draw) };
            let is_used_up = is_fresh && drawn.len() < to_draw;
            drawn.sort_by_key(|&prefab| (Reverse(self.prefabs.area(prefab)), prefab));
            for copies in drawn.chunk_by(|a, b| a == b) {
                let (prefab, last) = (copies[0], dealt + copies.len());
                rooms.retain(|&(room, depth)| {
                    let takes = dealt < last && self.allows(prefab, depth) && vacancies.fits(room, prefab);
                    if takes {
                        self.take(prefab);
                        vacancies.lay(room, prefab, dice);
                        dealt += 1;
                    }
                    !takes
                });
            }
            // Where a drawn prefab found no room, another stands in. Unused ones that were all drawn have had their chance.
            rooms.retain(|&(room, depth)| {
                if is_used_up || dealt == wanted {
                    return true;
                }
                let fits = |prefab| self.prefabs[prefab].suits(depth) && vacancies.fits(room, prefab);
                let Some(prefab) = self.in_order(pool, is_fresh, fits, dice.bits()).next() else { return true };
                self.take(prefab);
                vacancies.lay(room, prefab, dice);
                dealt += 1;
                false
            });
        }
    }
}
