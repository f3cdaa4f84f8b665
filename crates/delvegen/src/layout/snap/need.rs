//! What each room may be, and the pieces that are offered for it.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::board::PieceId;
use super::piece::Piece;
use super::placer::{Placer, Visit};
use crate::ids::{PrefabId, RoomId};
use crate::rooms::{PrefabList, RoomSizes};
use crate::rules::Rules;
use crate::{Dice, Point};

/// The floors that are generated for one room at most. The later ones are plain, and take doors up to their corners.
const MOST_FLOORS: usize = 12;
const FINE_FLOORS: usize = 8;
/// Prefabs that are looked at in one visit, where all have as many marks and where they differ.
const FEW_PREFABS: usize = 6;
const MANY_PREFABS: usize = 16;
/// From this strain on, a room takes whatever fits. Its prefab may be bettered once all are laid.
const ANY_PREFAB_STRAIN: u32 = 2;

#[derive(Clone)]
pub(in crate::layout) struct Need<'a> {
    /// With a `floor` too, these are only a wish.
    pub(super) prefabs: Cow<'a, PrefabList>,
    pub(super) floor: Option<Generated<'a>>,
    /// From the start, for prefabs that keep to some depths.
    pub(super) depth: Option<u32>,
    /// The doors that it must be able to have.
    pub(super) doors: u32,
    /// The doors that it is likely to get, which may be more.
    pub(super) likely_doors: u32,
}

/// How to generate a room's floor.
#[derive(Clone, Copy)]
pub(in crate::layout) struct Generated<'a> {
    pub sizes: &'a RoomSizes,
    /// Where between the least size and the greatest its sides lie, from 0 to 1.
    pub scale: (f64, f64),
    /// Whether it is wider than tall.
    pub is_wide: bool,
}

impl<'a> Need<'a> {
    /// A room is one of its `own` prefabs if it has any. If not, one that `is_ordinary` may come from the pool.
    pub fn new(
        own: Cow<'a, PrefabList>,
        floor: Generated<'a>,
        is_ordinary: bool,
        depth: Option<u32>,
        rules: &'a Rules,
        dice: &mut Dice,
    ) -> Self {
        let (prefabs, floor) = if !own.is_empty() {
            (own, None)
        } else if rules.only_prefabs {
            (Cow::Borrowed(&rules.pool), None)
        } else {
            let is_drawn = is_ordinary && !rules.pool.is_empty() && dice.chance(rules.pool_share);
            (Cow::Borrowed(if is_drawn { &rules.pool } else { PrefabList::EMPTY }), Some(floor))
        };
        Self { prefabs, floor, depth, doors: 0, likely_doors: 0 }
    }

    /// About the size of its floor.
    pub(super) fn usual_size(&self, rules: &Rules) -> Point {
        if let Some(floor) = self.floor {
            let side = floor.side((floor.scale.0 + floor.scale.1) / 2.0);
            return Point::new(side, side);
        }
        let sample = self.prefabs.iter().step_by(self.prefabs.len().div_ceil(MANY_PREFABS).max(1));
        mean(sample.map(|&prefab| mean(rules.prefabs.orientations(prefab).map(|(_, stamp)| stamp.size))))
    }
}

pub(super) fn mean(sizes: impl Iterator<Item = Point>) -> Point {
    let (sum, count) = sizes.fold((Point::default(), 0), |(sum, count), size| (sum + size, count + 1));
    Point::new((sum.x / count.max(1)).max(1), (sum.y / count.max(1)).max(1))
}

impl Generated<'_> {
    fn side(self, share: f64) -> i32 {
        self.sizes.smallest.y + (share * f64::from(self.sizes.longest - self.sizes.smallest.y) + 0.5) as i32
    }

    fn draw(self, shrink: f64, inside: Point, dice: &mut Dice) -> Point {
        let (low, high) = self.scale;
        let [a, b] = [(); 2].map(|()| self.side((low + (high - low) * dice.unit()) * (1.0 - shrink)));
        let (width, height) = if self.is_wide { (a.max(b), a.min(b)) } else { (a, b) };
        let least = self.sizes.smallest.y;
        self.sizes.snap(Point::new(width.min(inside.x).max(least), height.min(inside.y).max(least)), inside)
    }
}

/// The floors that one room has been offered.
#[derive(Clone, Default)]
pub(super) struct Floors {
    pieces: SmallVec<[PieceId; 4]>,
    /// All get the same shape, or the level would favour the shapes that are easiest to join.
    shape_key: u64,
}

impl Placer<'_> {
    /// The pool leaves enough of a prefab's `max` to the rooms that have it in a list of their own.
    pub fn may_use(&self, need: &Need<'_>, prefab: PrefabId) -> bool {
        let rules = self.brief.rules;
        let is_pooled = |need: &Need<'_>| std::ptr::eq(&*need.prefabs, &rules.pool);
        if rules.prefabs[prefab].max == u32::MAX || !is_pooled(need) {
            return true;
        }
        let drawn = self.brief.specials.iter().filter(|&&special| self.brief.prefab_for(special) == Some(prefab));
        let bound = self.needs.iter().filter(|&other| !is_pooled(other) && other.prefabs[..] == [prefab]);
        self.picker.left(prefab) as usize > drawn.count().max(bound.count())
    }

    /// Prefabs for a room, the best first, each with how much worse it is than the best: those that the level has not
    /// used, and among those the ones with the fewest marks to wall up.
    pub(super) fn prefabs_for(
        &self,
        visit: &Visit<'_>,
        suits: impl Fn(PrefabId) -> bool,
        dice: &mut Dice,
    ) -> SmallVec<[(PrefabId, u32); MANY_PREFABS]> {
        let (kit, need) = (self.board.kit, &self.needs[visit.room]);
        let is_choosy = visit.strain < ANY_PREFAB_STRAIN;
        if need.prefabs.is_empty() || (need.floor.is_some() && !is_choosy) {
            return SmallVec::new();
        }
        let most = if kit.marks[0] == kit.marks[1] && visit.hosts.len() < 2 { FEW_PREFABS } else { MANY_PREFABS };
        let fits = |prefab| kit.doors(prefab) >= need.doors && self.may_use(need, prefab) && suits(prefab);
        let offers = self.picker.offers(&need.prefabs, need.depth, &fits, dice).take(most << visit.strain.min(3));
        let flaw = |prefab| {
            let misfit = kit.waste(prefab, need.likely_doors) + need.likely_doors.saturating_sub(kit.doors(prefab));
            // Marks to spare leave the neighbours that are still to come more ways to lie.
            let few_doors = if need.doors as usize > visit.hosts.len() {
                (need.doors + 2).saturating_sub(kit.doors(prefab))
            } else {
                0
            };
            if is_choosy { 4 * u32::from(!self.picker.is_fresh(prefab)) + misfit.min(3) } else { few_doors }
        };
        let mut prefabs: SmallVec<[_; MANY_PREFABS]> = offers.map(|prefab| (prefab, flaw(prefab))).collect();
        if !is_choosy {
            dice.shuffle(&mut prefabs);
        }
        prefabs.sort_by_key(|&(_, flaw)| flaw);
        prefabs
    }

    /// Up to `count` generated floors for a room, new ones while it may have more.
    pub(super) fn floors_for(&mut self, room: RoomId, count: usize, dice: &mut Dice) -> SmallVec<[PieceId; 4]> {
        let Some(floor) = self.needs[room].floor else { return SmallVec::new() };
        let mut offer = |_| {
            let known = &self.floors[room].pieces;
            if known.len() == MOST_FLOORS {
                return known[dice.below(MOST_FLOORS as u32) as usize];
            }
            let piece = self.generate(room, floor, dice);
            let id = self.board.kit.stamps.len() + self.board.generated.len();
            self.board.generated.push(piece);
            self.floors[room].pieces.push(id);
            id
        };
        (0..count).map(&mut offer).collect()
    }

    fn generate(&mut self, room: RoomId, mut floor: Generated<'_>, dice: &mut Dice) -> Piece {
        let (rules, floors) = (self.brief.rules, &mut self.floors[room]);
        let is_fine = floors.pieces.len() < FINE_FLOORS;
        if floors.pieces.is_empty() {
            floors.shape_key = dice.bits();
        } else if floors.pieces.len() >= FINE_FLOORS / 2 {
            floor.scale = if self.needs[room].doors > 2 { (floor.scale.0, 1.0) } else { (0.0, 1.0) };
        }
        // A room with many doors needs its wall, however tight the map is.
        let shrink = if self.needs[room].doors > 3 { self.shrink / 2.0 } else { self.shrink };
        let size = floor.draw(shrink, self.board.area.inside(self.board.area.limit()).size(), dice);
        // A shape might cut away the tile of a given start.
        let shaper = rules.shaper.as_ref().filter(|_| is_fine && self.pinned != Some(room));
        let mut mask = Vec::new();
        let is_shaped = shaper.is_some_and(|shaper| {
            let sides = floor.sizes.smallest.y..=floor.sizes.longest;
            let chance = shaper.chance_among(sides.map(|side| Point::new(side, side)));
            shaper.draw(size, chance, &mut mask, &mut Dice::new(floors.shape_key))
        });
        Piece::generated(size, is_shaped.then_some(mask), is_fine.into(), rules.width, rules.walls)
    }
}
