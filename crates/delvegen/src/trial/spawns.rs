//! Counts what a level has of each spawn against what the spawn asks for.

use std::collections::BTreeSet;

use super::shares::has_role;
use crate::furnish::{Amount, Budgets, StartSteps, held};
use crate::recipe::{Span, Spawn, SpawnChoice, is_among, limits};
use crate::{Dungeon, Recipe, Room, Warning};

/// What a spawn asks of levels. All but its amount are met if a single room meets them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wish {
    /// Its `per_room`, `per_area` or `budget`.
    Amount,
    /// A room that its `holds`, `dead_end`, `not_roles` and `safe_start` leave it.
    Room,
    /// Its `depth`, or that of this row of its table.
    Depth(Option<usize>),
    /// A budget that pays for a pack of this row.
    Cost(usize),
}

pub(super) fn has_wishes(spawn: &Spawn) -> bool {
    let amount = Amount::of(spawn);
    amount.is_by_room() && amount.count().is_none_or(|count| count.low > 0)
        || depths(spawn).next().is_some()
        || narrowing_keys(spawn).next().is_some()
}

/// Tells `tally` of each wish of each spawn, by its index: how much was asked for, and how much there is.
pub(super) fn count(dungeon: &Dungeon, mut tally: impl FnMut(usize, Wish, f64, usize)) {
    let (recipe, start_steps, budgets) = (dungeon.recipe(), StartSteps::new(dungeon), Budgets::new(dungeon));
    for (index, spawn) in recipe.spawn.iter().enumerate().filter(|(_, spawn)| recipe.selects(spawn.levels)) {
        let has_its_role = |&room: &Room<'_>| has_role(room, &spawn.roles).unwrap_or(room != dungeon.start_room());
        let mut rooms: Vec<Room<'_>> = dungeon.rooms().filter(has_its_role).collect();
        if rooms.is_empty() {
            continue;
        }
        let holders: BTreeSet<u32> = held(dungeon, &spawn.holds).map(|(room, _)| room).collect();
        rooms.retain(|&room| {
            let tiles = || room.tiles().filter_map(|at| dungeon.index(at));
            has_role(room, &spawn.not_roles) != Some(true)
                && is_among(&spawn.regions, room.region())
                && spawn.dead_end.is_none_or(|wanted| room.is_dead_end() == wanted)
                && (spawn.holds.is_empty() || holders.contains(&room.id()))
                && spawn.safe_start.is_none_or(|least| tiles().any(|tile| start_steps.is_beyond(tile as u32, least)))
        });
        tally(index, Wish::Room, 1.0, rooms.len().min(1));
        let is_in_level = |row: Option<usize>| row.is_none_or(|row| recipe.selects(spawn.table[row].levels));
        for (row, depths) in depths(spawn).filter(|&(row, _)| is_in_level(row) && !rooms.is_empty()) {
            tally(index, Wish::Depth(row), 1.0, rooms.iter().any(|&room| admits(Some(depths), room)).into());
        }
        if !Amount::of(spawn).is_by_room() {
            continue;
        }
        // A room that the safe ground reaches into is meant to have fewer.
        rooms.retain(|&room| {
            let mut tiles = room.tiles().filter_map(|at| dungeon.index(at));
            spawn.safe_start.is_none_or(|least| tiles.all(|tile| start_steps.is_beyond(tile as u32, least)))
        });
        count_amounts(spawn, &rooms, &budgets, |wish, asked, got| tally(index, wish, asked, got));
    }
}

fn count_amounts(spawn: &Spawn, rooms: &[Room<'_>], budgets: &Budgets<'_>, mut tally: impl FnMut(Wish, f64, usize)) {
    let (dungeon, amount, table) = (budgets.dungeon, Amount::of(spawn), spawn.rows());
    let (recipe, spent) = (dungeon.recipe(), spent(spawn, dungeon));
    let price = |row: &SpawnChoice| spawn.pack_of(row).low * amount.price(spawn.cost_of(row));
    for &room in rooms.iter().filter(|&&room| suits(spawn.depth, spawn.intensity, room)) {
        let rows = table
            .iter()
            .enumerate()
            .filter(|(_, row)| row.weight > 0.0 && recipe.selects(row.levels) && suits(row.depth, row.intensity, room));
        let Some(cheapest) = rows.clone().map(|(_, row)| price(row)).min() else { continue };
        let asked = match amount {
            Amount::Count(count) | Amount::PerRoom(count) => count.low,
            Amount::PerArea(share) => (share * room.tiles().count() as f64) as u32,
            Amount::Budget(budget) => {
                for (number, row) in rows {
                    // A row may be meant for the later levels that can pay for it.
                    let levels = [spawn.levels, row.levels].into_iter().flatten();
                    let last = levels.fold(*limits::LEVEL.end(), |last, levels| last.min(levels.high));
                    let is_paid = |level| budgets.of(room, budget, level) >= price(row);
                    tally(Wish::Cost(number), 1.0, (is_paid(recipe.level) || is_paid(last)).into());
                }
                budgets.of(room, budget, recipe.level)
            }
        };
        // What is left over is no shortfall if it buys nothing.
        let got = spent[room.id() as usize];
        tally(Wish::Amount, asked.into(), if asked.saturating_sub(got) < cheapest { asked } else { got } as usize);
    }
}

/// What the entities of a spawn's kinds take from its amount, by room.
fn spent(spawn: &Spawn, dungeon: &Dungeon) -> Vec<u32> {
    let (mut spent, amount) = (vec![0_u32; dungeon.rooms().len()], Amount::of(spawn));
    let kinds: BTreeSet<&str> = spawn.kinds().map(String::as_str).collect();
    for entity in dungeon.entities().filter(|entity| kinds.contains(entity.kind()) && !entity.is_furniture()) {
        let cost = entity.properties().get("cost").and_then(|cost| u32::try_from(cost.as_u64()?).ok());
        if let Some(room) = dungeon.room_at(entity.position()) {
            let sum = &mut spent[room.id() as usize];
            *sum = sum.saturating_add(amount.price(cost.unwrap_or(0)));
        }
    }
    spent
}

/// For a wish of which levels get only this `percent`.
pub(super) fn warning(recipe: &Recipe, index: usize, wish: Wish, percent: u32) -> Warning {
    let (spawn, amount) = (&recipe.spawn[index], Amount::of(&recipe.spawn[index]));
    let (fields, reason, help): (Vec<String>, String, &str) = match wish {
        Wish::Amount => (
            vec![amount.key().into()],
            format!("levels get about {percent}% of the entities that this asks for"),
            if spawn.within.is_some() {
                "there are no more places so near; raise within, or lower the count or the spacing"
            } else {
                "the rooms have no more places; lower the count or the spacing, or choose another place"
            },
        ),
        Wish::Room => (
            narrowing_keys(spawn).map(String::from).collect(),
            "no room of this level may have this, so it never appears".into(),
            match spawn.safe_start {
                Some(_) => "lower safe_start, or allow it more rooms",
                None => "allow it more rooms, or give it the same levels as the rooms that it is for",
            },
        ),
        Wish::Depth(row) => (
            vec![row.map_or("depth".into(), |row| format!("table[{row}].depth"))],
            "no room that may have this lies at such a depth, so it never appears".into(),
            "lower the depth, or ask for more rooms; a hidden room has no depth",
        ),
        Wish::Cost(row) => (
            ["budget".into()].into_iter().chain(spawn.table.get(row).map(|_| format!("table[{row}]"))).collect(),
            format!("no room's budget pays for {:?}, so it never appears", spawn.rows()[row].kind),
            "raise the budget, or lower the cost or the pack",
        ),
    };
    Warning::new(reason).with_keys(fields.iter().map(|field| format!("spawn[{index}].{field}"))).with_help(help)
}

/// The keys of a spawn that may leave it none of the rooms that have its roles.
fn narrowing_keys(spawn: &Spawn) -> impl Iterator<Item = &'static str> {
    let keys = [
        ("holds", !spawn.holds.is_empty()),
        ("dead_end", spawn.dead_end.is_some()),
        ("regions", !spawn.regions.is_empty()),
        ("not_roles", !spawn.not_roles.is_empty()),
        ("safe_start", spawn.safe_start.is_some()),
    ];
    keys.into_iter().filter(|&(_, is_given)| is_given).map(|(key, _)| key)
}

/// The depths of a spawn and of its table's rows, with each row's index.
fn depths(spawn: &Spawn) -> impl Iterator<Item = (Option<usize>, Span<u32>)> {
    let rows = spawn.table.iter().enumerate().filter_map(|(index, row)| Some((Some(index), row.depth?)));
    spawn.depth.map(|depth| (None, depth)).into_iter().chain(rows)
}

fn admits(depths: Option<Span<u32>>, room: Room<'_>) -> bool {
    depths.is_none_or(|depths| room.depth().is_some_and(|depth| depths.contains(depth)))
}

fn suits(depths: Option<Span<u32>>, intensities: Option<Span<u32>>, room: Room<'_>) -> bool {
    admits(depths, room) && intensities.is_none_or(|wanted| wanted.contains(room.intensity()))
}
