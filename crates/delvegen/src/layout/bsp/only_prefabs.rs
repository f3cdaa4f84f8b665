//! The sizes of parts and of the map, where they follow the pool of prefabs.

use super::partition::{Partition, street_padding};
use crate::recipe::{Bsp, Span, limits};
use crate::rooms::{Capacity, RoomSizes};
use crate::rules::Rules;
use crate::{Error, Point, Recipe};

/// The smallest part holds a prefab with this many doors, if the pool has one, so that the way can fork anywhere.
const FORK_DOORS: usize = 3;
const USUAL_ROOMS: u32 = 12;
/// Cuts fall by chance, so a part is on average this much larger than its room needs.
const PART_SLACK: f64 = 1.8;
/// The map's width over its height.
const MAP_ASPECT: f64 = 1.5;

/// What stands in for `rooms.size`: a square that holds some prefab of the pool at any depth, whatever has been used.
pub(super) fn room_size(rules: &Rules) -> Option<(Span<u32>, RoomSizes)> {
    let (prefabs, all) = (&rules.prefabs, rules.pool.iter().copied());
    let is_free = |&prefab: &_| prefabs[prefab].is_unlimited();
    let side = Capacity::new(prefabs, all.filter(is_free)).side_for(FORK_DOORS).unwrap_or(rules.pool_side());
    let side = side.max(rules.pool_capacity.side_for(FORK_DOORS)?).max(rules.width) as u32;
    let sizes: Result<_, Error> = RoomSizes::new(side.into(), 1.0.into(), rules.width);
    Some((side.into(), sizes.ok()?))
}

/// A map that holds the rooms with ease, if all are prefabs or the pool is an artist's. Those are far larger than usual.
pub(super) fn map_size(recipe: &Recipe, given: &Bsp, rules: &Rules) -> Option<Point> {
    if !rules.only_prefabs && !rules.has_art_in_pool {
        return None;
    }
    let (prefabs, most, (_, sizes)) = (&rules.prefabs, rules.most(), room_size(rules)?);
    let padding = given.padding.map_or(street_padding(rules.width), |padding| padding as i32);
    let partition = Partition::new(padding, given.leaf_size.map_or(0, |leaf| leaf.low as i32), &sizes, rules);
    let part = |&prefab: &_| (prefabs.size(prefab) + partition.margins).at_least(Point::new(1, 1) * partition.smallest);
    let mean_area = |list: &[_]| {
        list.iter().map(part).map(|part| f64::from(part.x * part.y)).sum::<f64>() / list.len().max(1) as f64
    };
    let rooms = recipe.rooms.count.map_or(USUAL_ROOMS.max(most.ample_rooms()), |count| count.high) + most.hidden;
    let of_roles: f64 = rules.roles.iter().map(|role| f64::from(role.count.high) * mean_area(&role.prefabs)).sum();
    let area = PART_SLACK * (f64::from(rooms) * mean_area(&rules.pool) + of_roles + mean_area(&rules.start));

    let lists = rules.roles.iter().map(|role| &role.prefabs).chain([&rules.pool, &rules.start]);
    let largest = lists.flat_map(|list| list.iter()).map(part).reduce(Point::at_least)?;
    let least = largest + Point::new(1, 1) * partition.smallest + rules.walls.border() * 2;
    // A side that is given leaves the other to make up the area.
    let beside = |side: Option<Span<u32>>, usual: f64| side.map_or(usual, |side| area / f64::from(side.high)) as i32;
    let height = libm::sqrt(area / MAP_ASPECT);
    let size = Point::new(beside(recipe.height, MAP_ASPECT * height), beside(recipe.width, height)).at_least(least);
    let most_side = limits::MAP_AREA.isqrt() as i32;
    Some(Point::new(size.x.min(most_side), size.y.min(most_side)))
}

/// The most rooms to cut, if the `max` of the pool's prefabs limits them. Some prefabs are left over, as not all fit.
pub(super) fn most_rooms(rules: &Rules) -> u32 {
    let supply = if rules.only_prefabs { rules.supply(&rules.pool) } else { u32::MAX };
    (supply - supply / 4).saturating_add(rules.rooms_with_lists(|role| role.count.low))
}
