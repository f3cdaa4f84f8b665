//! Packs stand together, and a spawn's `spacing` keeps them apart.

use std::collections::BTreeMap;

use super::table::number;
use super::{Placed, Subject, Verdict, need};
use crate::recipe::{Spawn, Spot, limits};
use crate::verify::recipe::places::suits;
use crate::verify::recipe::spacing::{Edges, find_overlap};
use crate::{Point, Rect};

/// The most steps from a member of a pack to the next.
const CLOSE: i32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Pack {
    number: u64,
    pub size: u32,
    /// Whether some member stands in a corner.
    pub has_corner: bool,
}

/// Tells each entity its pack, and checks that each pack is of one kind and stands together.
pub(super) fn find(subject: &Subject<'_>, placed: &mut [Placed<'_>]) -> Verdict {
    let has_packs = |spawn: &Spawn| {
        let of_rows = spawn.table.iter().map(|row| row.pack.or(spawn.pack));
        of_rows.chain(spawn.table.is_empty().then_some(spawn.pack)).flatten().any(|pack| pack.high > 1)
    };
    // Without packs, a property of that name is the designer's own.
    if !subject.recipe.spawn.iter().any(has_packs) {
        return Ok(());
    }
    let mut packs = BTreeMap::<u64, Vec<usize>>::new();
    for (index, one) in placed.iter().enumerate() {
        if let Some(number) = number(one.entity, "pack") {
            packs.entry(number).or_default().push(index);
        }
    }
    for (number, members) in packs {
        let (first, size) = (&placed[members[0]], members.len() as u32);
        need!(limits::PACK.contains(&size), Recipe, first.entity.position(), "pack {number} has {size} members");
        for one in members.iter().map(|&index| &placed[index]) {
            let at = one.entity.position();
            need!(one.entity.kind() == first.entity.kind(), Recipe, at, "pack {number} is of two kinds");
            need!(one.room == first.room && one.passage == first.passage, Recipe, at, "pack {number} is in two places");
        }
        let spots: Vec<Point> = members.iter().map(|&index| placed[index].entity.position()).collect();
        let has_corner = spots.iter().any(|&at| suits(subject.dungeon, at, Spot::Corner));
        let straggler = straggler(spots);
        need!(straggler.is_none(), Recipe, straggler, "pack {number} does not stand together");
        for index in members {
            (placed[index].pack, placed[index].by_prefab) = (Some(Pack { number, size, has_corner }), false);
        }
    }
    Ok(())
}

/// One that no chain of close members joins to the others.
fn straggler(mut apart: Vec<Point>) -> Option<Point> {
    let mut joined = Vec::from_iter(apart.pop());
    while let Some(at) = joined.pop() {
        joined.extend(apart.iter().filter(|other| other.distance(at) <= CLOSE));
        apart.retain(|other| other.distance(at) > CLOSE);
    }
    apart.pop()
}

pub(super) fn check_spacing(spawn: &Spawn, possible: &[&Placed<'_>]) -> Verdict {
    let (kind, reach) = (&spawn.kind, spawn.spacing);
    if reach > 1 {
        let certain: Vec<&Placed<'_>> = possible.iter().copied().filter(|one| one.is_certain()).collect();
        let has_packs = certain.iter().any(|one| one.pack.is_some());
        let fault = if has_packs { near_another_pack(&certain, reach as i32) } else { near_another(&certain, reach) };
        need!(fault.is_none(), Recipe, fault, "two of {kind:?} are less than {reach} steps apart");
    }
    Ok(())
}

fn near_another(all: &[&Placed<'_>], reach: u32) -> Option<Point> {
    // Turned by 45 degrees, the tiles within some steps of a point form a square.
    let square = |one: &&Placed<'_>| -> Edges {
        let (Point { x, y }, reach) = (one.entity.position(), i64::from(reach));
        let (u, v) = (i64::from(x + y), i64::from(x - y));
        [u, v, u + reach, v + reach]
    };
    find_overlap(&all.iter().map(square).collect::<Vec<_>>()).map(|[_, second]| all[second].entity.position())
}

/// Sorts them into squares as wide as `reach`, each of which holds only a few packs until a fault is found.
fn near_another_pack(all: &[&Placed<'_>], reach: i32) -> Option<Point> {
    let mut squares = BTreeMap::<Point, Vec<(Point, Option<u64>)>>::new();
    for one in all {
        let (at, pack) = (one.entity.position(), one.pack.map(|pack| pack.number));
        let square = Point::new(at.x / reach, at.y / reach);
        let mut near = Rect::new(square.x - 1, square.y - 1, 3, 3).points().filter_map(|at| squares.get(&at)).flatten();
        if near.any(|&(other, its_pack)| other.distance(at) < reach && (pack.is_none() || its_pack != pack)) {
            return Some(at);
        }
        squares.entry(square).or_default().push((at, pack));
    }
    None
}
