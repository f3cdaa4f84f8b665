//! The recipe's regions, each with rules of its own, and how one level's rooms are dealt out among them.

use std::sync::Arc;

use super::{Brief, Counts, KeyRules, Role, Rules, Special};
use crate::dungeon::{Glossary, Name};
use crate::ids::RegionId;
use crate::recipe::{Layout, Place, RegionOrder, Span};
use crate::rooms::PrefabList;
use crate::{Dice, Error, Recipe};

/// Where nothing sets the size of a level, it has about this many rooms for each region.
const USUAL_ROOMS: f64 = 9.0;

#[derive(Debug)]
pub(crate) struct Region {
    pub name: Name,
    /// Of the rooms that no region's `count` takes.
    share: f64,
    count: Option<Span<u32>>,
    /// The region as a level by itself. It has the level's roles, but asks for no room of any.
    pub recipe: Recipe,
    pub rules: Rules,
}

/// What one level asks of a region.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RegionBrief {
    pub id: RegionId,
    /// The rooms that it must have, hidden ones left out, unless it is to have as many as its area gives.
    pub shown: Option<u32>,
    /// The rooms that its area is sized for.
    pub rooms: f64,
    pub counts: Counts,
}

/// The `regions` by which a special room, a terrain or a spawn selects rooms.
#[derive(Clone, Debug, Default)]
pub(crate) struct RegionNames(Vec<Name>);

impl RegionNames {
    pub fn new(names: &[String], glossary: &mut Glossary) -> Self {
        Self(names.iter().map(|name| glossary.name(name)).collect())
    }

    pub fn are_given(&self) -> bool {
        !self.0.is_empty()
    }

    /// Whether a room of this region is selected, as all are where none is named.
    pub fn admit(&self, region: Option<Name>) -> bool {
        !self.are_given() || region.is_some_and(|region| self.0.contains(&region))
    }
}

impl Error {
    /// The same error, with the keys that a region can set for itself named as that region's.
    pub(crate) fn in_region(&self, region: RegionId) -> Self {
        let is_own = |key: &str| ["layout", "rooms.", "corridors."].iter().any(|table| key.starts_with(table));
        let rename = |key: &String| if is_own(key) { format!("region[{}].{key}", region.raw()) } else { key.clone() };
        let error = Self::new(self.kind(), self.reason()).with_keys(self.keys().iter().map(rename));
        self.help().into_iter().fold(error, Self::with_help)
    }
}

impl Rules {
    /// The rules that a room of this region follows.
    #[inline]
    pub fn of(&self, region: Option<RegionId>) -> &Rules {
        region.map_or(self, |region| &self.regions[region].rules)
    }

    /// Adds the recipe's regions. The level's own pool becomes all of theirs, and its `min_loop` the least of theirs.
    pub(super) fn add_regions(&mut self, recipe: &Recipe, glossary: &mut Glossary) -> Result<(), Error> {
        for (index, (table, share)) in recipe.region.iter().zip(recipe.region_shares()).enumerate() {
            let (id, own, name) = (RegionId::new(index), recipe.of_region(table), glossary.name(&table.name));
            let in_region = |error: Error| if table.rooms.prefabs.is_some() { error.in_region(id) } else { error };
            let keys = KeyRules::new(&own, glossary)?;
            let mut rules =
                Self::plain(&own, Arc::clone(&self.prefabs), self.walls, keys, glossary).map_err(in_region)?;
            if index == 0 || recipe.region_order == RegionOrder::Any {
                (rules.start, rules.start_capacity) = (self.start.clone(), self.start_capacity.clone());
                rules.start_key.clone_from(&self.start_key);
            }
            self.regions.push(Region { name, share, count: table.rooms.count, recipe: own, rules });
        }
        for id in self.regions.indices() {
            let unasked = |role: &Role| {
                let role = Role { count: 0.into(), ..role.clone() };
                if self.may_hold(id, &role) {
                    role
                } else {
                    Role { prefabs: PrefabList::default(), sizes: None, ..role }
                }
            };
            self.regions[id].rules.roles = self.roles.iter().map(unasked).collect();
        }
        if !self.regions.is_empty() {
            self.pool = PrefabList::union(self.regions.iter().map(|region| &region.rules.pool));
            self.min_loop = self.regions.iter().map(|region| region.rules.min_loop).fold(u32::MAX, u32::min);
        }
        self.check_region_counts(recipe)
    }

    /// Whether a region may get rooms of this role. One whose layout is poor at them does only if no other may.
    fn may_hold(&self, id: RegionId, role: &Role) -> bool {
        let is_poor = |region: &Region| match region.recipe.layout {
            _ if !role.needs_space() || role.regions.are_given() || role.place == Place::Farthest => false,
            // Its rooms are as large as their cells.
            Layout::Grid(_) => true,
            // Its main path may not be the level's.
            Layout::Accretion(_) => role.place == Place::MainPath,
            _ => false,
        };
        role.regions.admit(Some(self.regions[id].name))
            && (!is_poor(&self.regions[id]) || self.regions.iter().all(is_poor))
    }

    fn check_region_counts(&self, recipe: &Recipe) -> Result<(), Error> {
        let fewest = self.regions.iter().map(|region| region.count.map_or(1, |count| count.low)).sum();
        let Some(count) = recipe.rooms.count.filter(|count| count.high < fewest) else { return Ok(()) };
        let ample = fewest + 2 * self.regions.len() as u32 + self.least().ample_rooms();
        Err(Error::no_fit(["rooms.count", "region"], format!("the regions need at least {fewest} rooms, not {count}"))
            .with_help(format!("rooms.count = {ample} would work")))
    }
}

impl Brief<'_> {
    /// Puts the regions in the order that they are walked, and gives each its special rooms and its part of the others.
    pub(super) fn deal_regions(&mut self, dice: &mut Dice) {
        let (rules, is_eased) = (self.rules, self.caution.eases_ranges());
        let roll = |(id, region): (RegionId, &Region)| {
            let shown =
                region.count.map(|count| if is_eased { count.low.midpoint(count.high) } else { dice.within(count) });
            RegionBrief { id, shown, rooms: shown.map_or(0.0, f64::from), counts: Counts::default() }
        };
        self.regions = rules.regions.iter_enumerated().map(roll).collect();
        let counted: u32 = self.regions.iter().filter_map(|region| region.shown).sum();
        let usual = (USUAL_ROOMS * self.regions.len() as f64).max(f64::from(self.counts.ample_rooms()) * 1.5);
        let shared = self.shown.map_or(usual, |total| total.saturating_sub(counted).into());
        self.regions.iter_mut().for_each(|region| region.rooms += shared * rules.regions[region.id].share);

        let is_listed = self.recipe().region_order == RegionOrder::Listed;
        if !is_listed {
            dice.shuffle(&mut self.regions);
        }
        let farthest = self.specials.first().filter(|special| special.place == Place::Farthest);
        let may_exit =
            |region: &RegionBrief| farthest.is_none_or(|&special| rules.may_hold(region.id, self.role(special)));
        let mut exit = self.regions.iter().rposition(may_exit).unwrap_or_default();
        if !is_listed {
            self.regions[exit..].rotate_left(1);
            exit = self.regions.len() - 1;
        }
        self.exit_region = Some(self.regions[exit].id);
        // Those with the least choice come first, so that the others make way for them.
        for is_given in [true, false] {
            for index in 0..self.specials.len() {
                if self.role(self.specials[index]).regions.are_given() == is_given {
                    self.deal_special(index, exit, dice);
                }
            }
        }
        self.settle_counts();
    }

    /// `exit` is the place in the order of the region that has the exit.
    fn deal_special(&mut self, index: usize, exit: usize, dice: &mut Dice) {
        let (special, rules) = (self.specials[index], self.rules);
        let weight = |(place, region): (usize, &RegionBrief)| match special.place {
            _ if !rules.may_hold(region.id, self.role(special)) => 0.0,
            Place::Farthest if place != exit => 1e-9,
            Place::MainPath if place > exit => 1e-9,
            _ => {
                let mut counts = region.counts;
                counts.add(special.place, 1);
                let is_full = f64::from(counts.fewest_rooms()) > region.rooms;
                if is_full { 1e-6 } else { (region.rooms - f64::from(counts.ample_rooms())).max(0.1) }
            }
        };
        let place = dice.weighted(self.regions.iter().enumerate().map(weight)).unwrap_or(exit);
        self.regions[place].counts.add(special.place, 1);
        self.specials[index].region = Some(self.regions[place].id);
    }

    /// Turns shares into whole rooms, where the level has a count. A region gets more than its share if it needs them.
    fn settle_counts(&mut self) {
        let (rules, level) = (self.rules, self.counts);
        // Shortcuts and one-way doors may lie anywhere, and the largest region keeps space for them.
        if let Some(largest) = self.regions.iter_mut().max_by(|a, b| a.rooms.total_cmp(&b.rooms)) {
            largest.counts = Counts { shortcuts: level.shortcuts, one_way: level.one_way, ..largest.counts };
        }
        for region in &mut self.regions {
            let fewest = region.counts.fewest_rooms();
            match (rules.regions[region.id].count, self.shown) {
                (Some(count), _) => region.shown = region.shown.map(|shown| shown.max(fewest).min(count.high)),
                (None, Some(_)) => region.shown = Some(fewest.max(region.rooms as u32)),
                (None, None) => region.rooms = region.rooms.max(region.counts.ample_rooms().into()),
            }
        }
        while let Some(total) = self.shown {
            let dealt: u32 = self.regions.iter().filter_map(|region| region.shown).sum();
            let step = if dealt < total { 1 } else { -1 };
            let may_change = |region: &&mut RegionBrief| {
                rules.regions[region.id].count.is_none()
                    && (step > 0 || region.shown > Some(region.counts.fewest_rooms()))
            };
            let lack = |region: &RegionBrief| f64::from(step) * (region.rooms - region.shown.map_or(0.0, f64::from));
            let neediest = self.regions.iter_mut().filter(may_change).max_by(|a, b| lack(a).total_cmp(&lack(b)));
            let Some(region) = neediest.filter(|_| dealt != total) else { break };
            region.shown = region.shown.map(|shown| shown.saturating_add_signed(step));
        }
        self.regions.iter_mut().for_each(|region| region.rooms = region.shown.map_or(region.rooms, f64::from));
    }

    /// The special rooms that were dealt to a region.
    pub(crate) fn specials_of(&self, region: RegionId) -> impl Iterator<Item = Special> {
        self.specials.iter().copied().filter(move |special| special.region == Some(region))
    }

    /// The key that decides which prefabs of a region's pool are drawn.
    pub(crate) fn pool_key_of(&self, region: Option<RegionId>) -> u64 {
        self.pool_key.wrapping_add(region.map_or(0, |region| u64::from(region.raw()) << 32))
    }
}
