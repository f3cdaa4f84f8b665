//! What a room or a whole level has left to spend on one spawn, and the packs that it can buy.

use super::amount::{whole_below, wholes_around};
use super::{Amount, Budgets, Row, SpawnRule};
use crate::Dice;
use crate::furnish::placing::Site;
use crate::recipe::{Span, limits};

/// A set of pack sizes is the bits of one number.
const _: () = assert!(*limits::PACK.end() < u128::BITS);

/// In cost for a budget, and otherwise in entities.
#[derive(Clone, Copy)]
pub(super) struct Purse {
    pub left: u32,
    /// The part of the roll that is above the low end of its range.
    extra: u32,
}

impl Purse {
    /// For the sites that share one amount. A number of entities is moved to one that divides into packs.
    pub fn roll(rule: &SpawnRule, sites: &[Site], budgets: &Budgets<'_>, dice: &mut Dice) -> Self {
        let packs = sites.iter().flat_map(|&site| rule.rows_for(site)).map(|row| row.pack);
        let dungeon = budgets.dungeon;
        let room = || dungeon.room(sites[0].id).expect("only a count is for corridors");
        match rule.amount {
            Amount::Budget(budget) => Self { left: budgets.of(room(), budget, dungeon.recipe().level), extra: 0 },
            Amount::PerArea(share) => {
                // The nearer number is the likelier, so that the mean is the share, however large the packs.
                let mean = share * budgets.area(room()) as f64;
                let (below, above) = wholes_around(mean as u32, libm::ceil(mean) as u32, packs);
                let goes_up = dice.unit() * f64::from(above - below) < mean - f64::from(below);
                Self { left: if goes_up { above } else { below }, extra: 0 }
            }
            Amount::Count(count) | Amount::PerRoom(count) => {
                let rolled = dice.within(count);
                let (below, above) = wholes_around(rolled, rolled, packs);
                let left = [below, above].into_iter().find(|&whole| count.contains(whole)).unwrap_or(rolled);
                Self { left, extra: left - count.low }
            }
        }
    }

    /// What is missing from the low end of the range.
    pub fn owed(self) -> u32 {
        self.left.saturating_sub(self.extra)
    }

    pub fn affords(self, rule: &SpawnRule, site: Site) -> bool {
        rule.rows_for(site).any(|row| self.most_of(rule, row) >= row.pack.low)
    }

    fn most_of(self, rule: &SpawnRule, row: &Row) -> u32 {
        row.pack.high.min(self.left / rule.amount.price(row.cost))
    }

    /// Draws a row by weight, and a size of up to `most` for its pack. What that leaves of a number of entities
    /// divides into packs too, unless it `may_waste` some.
    pub fn draw<'a>(
        self,
        rule: &'a SpawnRule,
        site: Site,
        most: u32,
        may_waste: bool,
        dice: &mut Dice,
    ) -> Option<(&'a Row, u32)> {
        let is_whole = |count: u32| rule.rows_for(site).any(|row| whole_below(count, row.pack) == count);
        let is_fine = |&size: &u32| match rule.amount {
            Amount::Budget(_) => true,
            Amount::Count(_) => may_waste && size >= self.owed() || is_whole(self.left - size),
            _ => may_waste || is_whole(self.left - size),
        };
        let fine = (1..=most.min(self.left)).filter(is_fine).fold(0_u128, |sizes, size| sizes | 1 << size);
        let sizes = |row: &Row| fine & sizes_in(Span::new(row.pack.low, self.most_of(rule, row)));
        let weights = rule.rows_for(site).map(|row| if sizes(row) == 0 { 0.0 } else { row.weight });
        let row = rule.rows_for(site).nth(dice.weighted(weights)?)?;
        let (sizes, roll) = (sizes(row), dice.below(sizes(row).count_ones()));
        Some((row, (1..=most).filter(|size| sizes >> size & 1 == 1).nth(roll as usize)?))
    }
}

fn sizes_in(range: Span<u32>) -> u128 {
    ((2 << range.high) - 1) & !((1 << range.low) - 1)
}
