//! What one level must have: a recipe's ranges, rolled for one seed.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Area, Counts, Lock, RegionBrief, Role, Rules, area};
use crate::dungeon::Glossary;
use crate::ids::{PrefabId, RegionId, RoleId, StampId};
use crate::recipe::{Place, Span};
use crate::rooms::{Picker, PrefabList};
use crate::{Caution, Dice, Point, Recipe};

/// What a [`Planner`](crate::Planner) is asked for: the recipe, with its ranges rolled.
#[derive(Debug)]
pub struct Brief<'a> {
    pub(crate) glossary: &'a Arc<Glossary>,
    /// The level's, or for the planner of a region that region's.
    pub(crate) recipe: &'a Recipe,
    pub(crate) rules: &'a Rules,
    pub(crate) area: Area,
    /// The number of rooms, hidden ones left out.
    pub(crate) shown: Option<u32>,
    pub(crate) counts: Counts,
    /// One for each special room: the farthest first, then the largest.
    pub(crate) specials: Vec<Special>,
    /// The locks and crossings, but for those of special rooms.
    pub(crate) locks: Vec<Lock>,
    /// In the order that they are walked.
    pub(crate) regions: Vec<RegionBrief>,
    pub(crate) exit_region: Option<RegionId>,
    pub(crate) caution: Caution,
    /// The prefab that was drawn for the start room, if that must be one. Another of its list may stand in.
    pub(crate) start_stamp: Option<StampId>,
    /// Decides which prefabs of the pool are drawn.
    pub(crate) pool_key: u64,
    /// Decides which of a recipe's graphs the level has, and which of its optional rooms.
    pub(crate) graph_key: u64,
}

/// One special room to be placed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Special {
    pub role: RoleId,
    pub place: Place,
    /// The prefab that was drawn for it, as a planner should leave space for it. Another of its role's may stand in.
    pub stamp: Option<StampId>,
    /// The size that was drawn for it, if its table has one. Another that the table allows may stand in.
    pub size: Option<Point>,
    /// The region that it was dealt to, where the level has regions.
    pub region: Option<RegionId>,
    /// Whether it is beyond the low end of its table's count.
    pub is_optional: bool,
}

impl Special {
    /// Whether it is a prefab or has a size, so that not every room will do.
    pub fn needs_space(self) -> bool {
        self.stamp.is_some() || self.size.is_some()
    }

    /// Whether it has one way in, and so is attached once the other rooms are joined.
    pub fn is_end(self) -> bool {
        matches!(self.place, Place::DeadEnd | Place::Farthest | Place::Hidden)
    }
}

impl<'a> Brief<'a> {
    #[inline]
    pub(crate) fn roll(glossary: &'a Arc<Glossary>, rules: &'a Rules, caution: Caution, dice: &mut Dice) -> Self {
        let (recipe, is_eased) = (&*glossary.recipe, caution.eases_ranges());
        let ([widths, heights], start) = (area::sides(recipe, rules.walls), recipe.start.unwrap_or_default());
        let end = start + rules.walls.border();
        let mut side = |sides: Option<Span<u32>>, end: i32| {
            let Span { low, high } = sides?;
            let low = if is_eased { high } else { low.max(end as u32 + 1).min(high) };
            Some(dice.within(Span::new(low, high)) as i32)
        };
        let area =
            Area { width: side(widths, end.x), height: side(heights, end.y), start: recipe.start, walls: rules.walls };

        let most_rooms = recipe.rooms.count.map_or(u32::MAX, |count| count.high);
        let (mut counts, mut specials) = (rules.least(), Vec::new());
        let mut picker = Picker::new(&rules.prefabs, 0.0);
        let start_stamp = draw_stamp(rules.start_list(), Some(0), &mut picker, rules, is_eased, dice);
        for (id, role) in rules.roles.iter_enumerated() {
            for index in 0..if is_eased { role.count.low } else { dice.within(role.count) } {
                let is_optional = index >= role.count.low;
                let mut more = counts;
                more.add(role.place, is_optional.into());
                if is_optional && more.fewest_rooms() > most_rooms {
                    continue;
                }
                let stamp = draw_stamp(&role.prefabs, None, &mut picker, rules, is_eased, dice);
                // A room that the level need not have is left out once its prefabs have reached their `max`.
                if !is_optional || stamp.is_some() || role.prefabs.is_empty() {
                    let stamp = stamp.or_else(|| Some(rules.prefabs.any_orientation(*role.prefabs.first()?, dice).0));
                    let size = role.sizes.as_ref().map(|sizes| {
                        let longest = if is_eased { sizes.smallest.y } else { sizes.longest };
                        Point::from([(); 2].map(|()| dice.between(sizes.smallest.y, longest)))
                    });
                    counts = more;
                    specials.push(Special { role: id, place: role.place, stamp, size, region: None, is_optional });
                }
            }
        }
        specials.sort_by_key(|special| {
            let of_size = special.size.map_or(0, |size| size.x * size.y);
            let area = special.stamp.map_or(of_size, |stamp| rules.prefabs.area(rules.stamp(stamp).prefab));
            let is_farthest = special.place == Place::Farthest;
            Reverse((is_farthest, is_farthest && !special.is_optional, area))
        });
        let mut locks = rules.keys.locks(|count| if is_eased { count.low } else { dice.within(count) });
        locks.truncate(if is_eased { counts.locks } else { most_rooms - 1 } as usize);
        counts.locks = locks.len() as u32;
        if !is_eased {
            let [shortcuts, one_way] = rules.keys.roll_ways(dice);
            let more = Counts { shortcuts, one_way, ..counts };
            counts = if more.fewest_rooms() <= most_rooms { more } else { counts };
        }
        let shown = recipe.rooms.count.map(|count| {
            let for_depth = caution.least_depth().saturating_add(1).min(count.high);
            dice.within(Span::new(count.low.max(counts.fewest_rooms()), count.high)).max(for_depth)
        });
        let mut brief = Self {
            glossary,
            recipe,
            rules,
            area,
            shown,
            counts,
            specials,
            locks,
            regions: Vec::new(),
            exit_region: None,
            caution,
            start_stamp,
            pool_key: dice.bits(),
            graph_key: dice.bits(),
        };
        if !rules.regions.is_empty() {
            brief.deal_regions(dice);
        }
        brief
    }

    /// The recipe, with its defaults filled in.
    pub fn recipe(&self) -> &'a Recipe {
        self.recipe
    }

    /// The width of the area to fill, border included, unless that is left to the planner.
    pub fn width(&self) -> Option<i32> {
        self.area.width
    }

    /// The height of the area to fill, border included, unless that is left to the planner.
    pub fn height(&self) -> Option<i32> {
        self.area.height
    }

    /// The tile where the player starts, if it is given. Some room must cover it.
    pub fn start(&self) -> Option<Point> {
        self.area.start
    }

    /// The least wall between two rooms: `x` tiles if they lie side by side, or else `y`.
    pub fn walls(&self) -> Point {
        self.rules.walls.gap
    }

    /// The least wall at the map's edges: `x` tiles at the left and the right, and `y` at the top and the bottom.
    pub fn border(&self) -> Point {
        self.rules.walls.border()
    }

    /// How many rooms to plan, hidden ones included, if the recipe sets a count.
    pub fn rooms(&self) -> Option<u32> {
        self.shown.map(|shown| shown + self.counts.hidden)
    }

    /// The fewest rooms that can hold the special rooms and locks, hidden ones included.
    pub fn fewest_rooms(&self) -> u32 {
        let asked = self.recipe().rooms.count.map_or(0, |count| count.low);
        self.counts.fewest_rooms().max(asked) + self.counts.hidden
    }

    /// The width and height of a room to plan for each special room that is a prefab or has a `size`, and for the start room if it has
    /// prefabs of its own.
    pub fn prefab_sizes(&self) -> impl Iterator<Item = Point> {
        self.specials.iter().filter_map(|&special| self.space_for(special)).chain(self.space_for_start())
    }

    /// How much care to take, after the tries that have failed for this seed.
    pub fn caution(&self) -> Caution {
        self.caution
    }

    pub(crate) fn role(&self, special: Special) -> &'a Role {
        &self.rules.roles[special.role]
    }

    /// The prefab that was drawn for a special room, if it has any.
    pub(crate) fn prefab_for(&self, special: Special) -> Option<PrefabId> {
        special.stamp.map(|stamp| self.rules.stamp(stamp).prefab)
    }

    /// The space that its size or its prefab needs. If that keeps to some depths, that holds one of its list that does not, too.
    pub(crate) fn space_for(&self, special: Special) -> Option<Point> {
        let Some(stamp) = special.stamp else { return special.size };
        let (prefabs, drawn) = (&self.rules.prefabs, self.rules.stamp(stamp));
        let size = drawn.footprint.size();
        if prefabs[drawn.prefab].depth.is_none() {
            return Some(size);
        }
        let others = self.role(special).prefabs.iter().filter(|&&other| prefabs[other].depth.is_none());
        let spaces = others.map(|&other| size.at_least(prefabs.upright(other).footprint.size()));
        Some(spaces.min_by_key(|space| space.x * space.y).unwrap_or(size))
    }

    /// The same for the start room, if it has prefabs of its own.
    pub(crate) fn space_for_start(&self) -> Option<Point> {
        self.start_stamp.filter(|_| !self.rules.start.is_empty()).map(|stamp| self.rules.stamp(stamp).footprint.size())
    }

    /// The prefabs of the pool that a level of this many ordinary rooms will get, if it has space for them.
    pub(crate) fn pool_draws(&self, rooms: usize) -> impl Iterator<Item = PrefabId> + use<> {
        let count = libm::ceil(self.rules.pool_share * rooms as f64) as usize;
        Picker::new(&self.rules.prefabs, 0.0).draws(&self.rules.pool, self.pool_key, count).into_iter()
    }

    /// How many passages to add to a spanning tree of this many rooms, hidden ones included.
    pub(crate) fn loops(&self, rooms: usize) -> usize {
        self.recipe().corridors.loops_among(rooms.saturating_sub(self.counts.hidden as usize))
    }
}

/// Takes one of `list`, by weight or else the smallest, in any of its orientations. `depth` is none if it is not known yet.
fn draw_stamp(
    list: &PrefabList,
    depth: Option<u32>,
    picker: &mut Picker<'_>,
    rules: &Rules,
    smallest: bool,
    dice: &mut Dice,
) -> Option<StampId> {
    if list.is_empty() {
        return None;
    }
    let suits = |prefab: PrefabId| depth.is_none() || rules.prefabs[prefab].suits(depth);
    let offers = picker.offers_at_any_depth(list, suits, dice).take(if smallest { usize::MAX } else { 1 });
    let prefab = offers.min_by_key(|&prefab| rules.prefabs.area(prefab))?;
    picker.take(prefab);
    Some(rules.prefabs.any_orientation(prefab, dice).0)
}
