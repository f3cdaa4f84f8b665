//! What one level must have: a recipe's ranges, rolled for one seed.

mod rules;

use std::cmp::Reverse;

pub(crate) use self::rules::{Census, Role, Rules, key_names};
use crate::order::OrderBy;
use crate::recipe::{Place, Span};
use crate::{Dice, Point, Recipe};

/// After this many setbacks, ranges are rolled at whichever end asks the least.
const EASE_AFTER: u32 = 32;

/// What a [`Planner`](crate::Planner) is asked for: the recipe, with its ranges rolled.
#[derive(Debug)]
pub struct Brief<'a> {
    recipe: &'a Recipe,
    pub(crate) rules: &'a Rules,
    width: Option<i32>,
    height: Option<i32>,
    /// Hidden rooms left out.
    pub(crate) shown: Option<u32>,
    pub(crate) census: Census,
    /// One for each special room: the farthest first, then the largest.
    pub(crate) specials: Vec<Special<'a>>,
    /// How many plans for this level have failed. Layouts take fewer risks as it grows.
    pub(crate) setbacks: u32,
}

/// One special room to be placed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Special<'a> {
    pub role: &'a Role,
    /// The prefab that was drawn for it. Another of its role's may stand in.
    pub stamp: Option<u32>,
    /// The space that this prefab needs; zero with none.
    pub need: Point,
}

impl Special<'_> {
    /// Whether it is attached by one passage, once the other rooms are joined.
    pub fn is_end(&self) -> bool {
        matches!(self.role.place, Place::DeadEnd | Place::Farthest | Place::Hidden)
    }
}

impl<'a> Brief<'a> {
    #[inline]
    pub(crate) fn roll(recipe: &'a Recipe, rules: &'a Rules, setbacks: u32, dice: &mut Dice) -> Self {
        let is_eased = setbacks >= EASE_AFTER;
        let start = recipe.start.unwrap_or_default();
        let mut side = |span: Option<Span<u32>>, start: i32| {
            let Span { low, high } = span?;
            Some(if is_eased { high } else { dice.within(Span::new(low.max(start as u32 + 2).min(high), high)) } as i32)
        };
        let (width, height) = (side(recipe.width, start.x), side(recipe.height, start.y));
        let most_rooms = recipe.rooms.count.map_or(u32::MAX, |count| count.high);
        let mut census = rules.least();
        let mut specials = Vec::new();
        for role in &rules.roles {
            let mut count = role.count.low;
            for _ in role.count.low..if is_eased { 0 } else { dice.within(role.count) } {
                let mut more = census;
                more.add(role.place, 1);
                if more.fewest_rooms() <= most_rooms {
                    (census, count) = (more, count + 1);
                }
            }
            specials.extend((0..count).map(|_| draw_special(role, rules, is_eased, dice)));
        }
        specials.order_by(|special| Reverse((special.role.place == Place::Farthest, special.need.x * special.need.y)));
        if !is_eased {
            census.locks = dice.within(rules.locks).min(most_rooms - 1);
        }
        let shown =
            recipe.rooms.count.map(|count| dice.within(Span::new(count.low.max(census.fewest_rooms()), count.high)));
        Self { recipe, rules, width, height, shown, census, specials, setbacks }
    }

    /// The recipe, with its defaults filled in.
    pub fn recipe(&self) -> &'a Recipe {
        self.recipe
    }

    /// The map's width, if the recipe sets one.
    pub fn width(&self) -> Option<i32> {
        self.width
    }

    /// The map's height, if the recipe sets one.
    pub fn height(&self) -> Option<i32> {
        self.height
    }

    /// How many rooms to plan, hidden ones included, if the recipe sets a count.
    pub fn rooms(&self) -> Option<u32> {
        self.shown.map(|shown| shown + self.census.hidden)
    }

    /// The fewest rooms that can hold the special rooms and locks, hidden ones included.
    pub fn fewest_rooms(&self) -> u32 {
        let asked = self.recipe.rooms.count.map_or(0, |count| count.low);
        self.census.fewest_rooms().max(asked) + self.census.hidden
    }

    /// The width and height of a room to plan for each special room that is a prefab.
    pub fn prefab_sizes(&self) -> impl Iterator<Item = Point> {
        self.specials.iter().filter(|special| special.stamp.is_some()).map(|special| special.need)
    }

    /// How many passages to add to a spanning tree of this many rooms, hidden ones included.
    pub(crate) fn loops(&self, rooms: usize) -> usize {
        let tree = rooms.saturating_sub(self.census.hidden as usize + 1);
        (self.recipe.corridors.loops * tree as f64 + 0.5) as usize
    }
}

fn draw_special<'a>(role: &'a Role, rules: &Rules, smallest: bool, dice: &mut Dice) -> Special<'a> {
    let need = |stamp: u32| rules.stamp(stamp).footprint.size();
    let area = |stamp: u32| need(stamp).x * need(stamp).y;
    let least = role.stamps.iter().map(|&stamp| area(stamp)).min();
    let weight =
        |&stamp: &u32| if smallest { f64::from(Some(area(stamp)) == least) } else { rules.stamp(stamp).weight };
    let drawn = dice.weighted(role.stamps.iter().map(weight)).unwrap_or(0);
    let stamp = role.stamps.get(drawn).copied();
    Special { role, stamp, need: stamp.map_or(Point::default(), need) }
}
