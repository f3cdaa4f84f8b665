//! Whether a spawn has as many entities as it asks for, or has spent its budget.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::table::{Row, Table, number};
use super::{Placed, need};
use crate::recipe::{Budget, Span};
use crate::{Point, Room, Violation};

/// Checks one table against the entities that it could have placed, and gives the least and the most that it asks for.
pub(super) fn check(table: &Table<'_>, possible: &[&Placed<'_>]) -> Result<[u64; 2], Violation> {
    if table.is_by_room() { check_rooms(table, possible) } else { check_count(table, possible) }
}

fn positions(entities: &[&Placed<'_>]) -> BTreeSet<Point> {
    entities.iter().map(|one| one.entity.position()).collect()
}

fn check_count(table: &Table<'_>, possible: &[&Placed<'_>]) -> Result<[u64; 2], Violation> {
    let (kind, count) = (&table.spawn.kind, table.spawn.count.unwrap_or(1.into()));
    let certain = possible.iter().filter(|one| one.is_certain());
    let (most, least) = (possible.len(), certain.clone().count());
    need!(most >= count.low as usize, Recipe, None, "the number of {kind:?} is {most}, not {count}");
    need!(least <= count.high as usize, Recipe, None, "the number of {kind:?} is {least}, not {count}");
    let miss = |one: &&Placed<'_>| table.rows_of(one).filter_map(|row| table.miss(row, one.room?)).min();
    // A nearer place may have been too small for the packs that the count divides into.
    let stand_alone = table.rows.iter().all(|row| row.pack.high == 1);
    if let Some(worst) = certain.filter_map(miss).max().filter(|&worst| worst > 0 && stand_alone) {
        let is_nearer =
            |&room: &Room<'_>| table.rows.iter().filter_map(|row| table.miss(row, room)).any(|by| by < worst);
        let others = positions(possible);
        let place = table.subject.dungeon.rooms().filter(is_nearer).find_map(|room| table.free_place(room, 1, &others));
        need!(place.is_none(), Recipe, place, "{kind:?} misses its intensity by {worst}, and has a place nearer to it");
    }
    Ok([count.low.into(), count.high.into()])
}

/// What the entities in one room add up to: in cost for a budget, and otherwise in number.
#[derive(Clone, Copy, Default)]
struct Tally {
    possible: u64,
    certain: u64,
}

fn check_rooms(table: &Table<'_>, possible: &[&Placed<'_>]) -> Result<[u64; 2], Violation> {
    let (dungeon, kind, is_budget) = (table.subject.dungeon, &table.spawn.kind, table.spawn.budget.is_some());
    let mut tallies = vec![Tally::default(); dungeon.rooms.len()];
    for (one, room) in possible.iter().filter_map(|one| Some((one, one.room?))) {
        let price = if is_budget { number(one.entity, "cost").unwrap_or(1) } else { 1 };
        tallies[room.id() as usize].possible += price;
        tallies[room.id() as usize].certain += price * u64::from(one.is_certain());
    }
    let price = |row: &Row<'_>| u64::from(row.pack.low) * u64::from(row.cost.filter(|_| is_budget).unwrap_or(1));
    let (mut asked, others) = ([0, 0], LazyCell::new(|| positions(possible)));
    let unit = if is_budget { "a cost of " } else { "" };
    for (room, Tally { possible, certain }) in dungeon.rooms().zip(tallies) {
        let rows = table.rows.iter().filter(|row| table.admits(row, room));
        let Some(smallest_pack) = rows.clone().map(|row| row.pack.low).min() else { continue };
        let (id, at, wanted) = (room.id(), room.anchor(), wanted(table, room, smallest_pack));
        let missing = u64::from(wanted.low).saturating_sub(possible);
        let size = rows.filter(|row| price(row) <= missing).map(|row| row.pack.low).min();
        let place = size.and_then(|size| table.free_place(room, size, &others));
        need!(
            place.is_none(),
            Recipe,
            place,
            "room {id} has {unit}{possible} of {kind:?}, not {wanted}, and a place for more"
        );
        need!(certain <= wanted.high.into(), Recipe, at, "room {id} has {unit}{certain} of {kind:?}, not {wanted}");
        // An entity that another table could have placed may not be this one's.
        let least = if is_budget { 0 } else { certain.min(wanted.low.into()) };
        asked = [asked[0] + least, asked[1] + u64::from(wanted.high)];
    }
    Ok(asked)
}

fn wanted(table: &Table<'_>, room: Room<'_>, smallest_pack: u32) -> Span<u32> {
    match (table.spawn.budget, table.spawn.per_area) {
        (Some(budget), _) => budget_of(table, room, budget).into(),
        (_, Some(share)) => {
            // It is rounded either way, to whole packs.
            let (mean, slack) = (share * room.tiles().count() as f64, smallest_pack - 1);
            Span::new((mean as u32).saturating_sub(slack), libm::ceil(mean) as u32 + slack)
        }
        _ => table.spawn.per_room.unwrap_or_default(),
    }
}

fn budget_of(table: &Table<'_>, room: Room<'_>, budget: Budget) -> u32 {
    let parts = [
        (budget.per_depth, table.reach.depth_of(room)),
        (budget.per_level, table.subject.recipe.level),
        (budget.per_intensity, room.intensity()),
        (budget.per_area, room.tiles().count() as u32),
    ];
    let sum = parts.into_iter().fold(budget.base, |sum, (rate, times)| sum + rate * f64::from(times));
    // A sum that falls short of a whole number only by the rounding of its parts is that number.
    libm::floor(sum + 1e-9).clamp(0.0, budget.max.unwrap_or(u32::MAX).into()) as u32
}
