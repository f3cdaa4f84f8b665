//! How many entities there are, and where they stand.
//!
//! An entity does not say which `[[spawn]]` table or prefab placed it. So a table needs enough
//! entities that it could have placed, and not too many that only it could have.

use std::ops::Range;

use smallvec::SmallVec;

use super::places::{free_place, suits};
use super::spacing::{Edges, find_overlap};
use super::{Subject, Verdict, need};
use crate::recipe::{Spawn, Spot};
use crate::{Entity, Passage, Point, Room};

/// An entity and what could have placed it.
struct Placed<'a> {
    entity: Entity<'a>,
    room: Option<Room<'a>>,
    passage: Option<Passage<'a>>,
    /// Whether any table has its kind.
    is_offered: bool,
    /// The number of tables that could have put it here.
    tables: u32,
    by_prefab: bool,
}

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    let Subject { dungeon, recipe, plan, .. } = subject;
    if recipe.spawn.is_empty() {
        return Ok(());
    }
    let mut passages = vec![None; plan.pieces.count];
    if recipe.spawn.iter().any(|spawn| spawn.place == Spot::Corridor) {
        for (door, piece) in dungeon.doors.iter().filter_map(|door| Some((door, plan.pieces.piece_at(door.at)?))) {
            passages[piece as usize] = dungeon.passage(door.passage);
        }
    }
    let mut placed: Vec<Placed<'_>> = Vec::with_capacity(dungeon.entities.len());
    for entity in dungeon.entities().filter(|&it| it.key().is_none() && super::decor::pattern_of(subject, it).is_none())
    {
        let Some(run) = plan.pieces.run_at(entity.position()) else { continue };
        let (room, passage) = (plan.room_of(run).and_then(|id| dungeon.room(id)), passages[run.piece as usize]);
        let by_prefab = room
            .is_some_and(|room| subject.legend(room).any(|entry| entry.entities().any(|kind| kind == entity.kind())));
        placed.push(Placed { entity, room, passage, is_offered: false, tables: 0, by_prefab });
    }
    placed.sort_by_key(|one| one.entity.kind());

    for spawn in &recipe.spawn {
        for range in offered(spawn, &placed) {
            for one in &mut placed[range] {
                one.is_offered = true;
                one.tables += u32::from(could_place(subject, spawn, one));
            }
        }
    }
    // A kind that no table offers came from the game's own code.
    if let Some(stray) = placed.iter().find(|one| one.is_offered && one.tables == 0 && !one.by_prefab) {
        need!(false, Recipe, stray.entity.position(), "no spawn puts {:?} here", stray.entity.kind());
    }

    let [mut least, mut most] = [0_u64, 0];
    let mut possible = Vec::with_capacity(placed.len());
    for spawn in &recipe.spawn {
        let mut rows = spawn.table.iter().filter(|row| row.weight > 0.0);
        let has_rows = spawn.table.is_empty() || rows.any(|row| subject.is_on_this_level(row.levels));
        if has_rows && subject.is_on_this_level(spawn.levels) {
            let of_its_kinds = offered(spawn, &placed).into_iter().flat_map(|range| &placed[range]);
            possible.clear();
            possible.extend(of_its_kinds.filter(|one| could_place(subject, spawn, one)));
            let [low, high] = check_spawn(subject, spawn, possible.iter().copied())?;
            [least, most] = [low + least, high.saturating_add(most)];
        }
    }
    let spawned = placed.iter().filter(|one| one.tables > 0);
    let (possible, certain) = (spawned.clone().count() as u64, spawned.filter(|one| !one.by_prefab).count() as u64);
    need!(possible >= least, Recipe, None, "the spawns placed {possible} entities, fewer than {least}");
    need!(certain <= most, Recipe, None, "the spawns placed {certain} entities, more than {most}");
    Ok(())
}

/// Where the entities of each of a spawn's kinds lie in a list that is sorted by kind.
fn offered(spawn: &Spawn, placed: &[Placed<'_>]) -> SmallVec<[Range<usize>; 4]> {
    let kinds = spawn.table.iter().map(|row| &*row.kind).chain(spawn.table.is_empty().then_some(&*spawn.kind));
    let range = |kind: &str| {
        placed.partition_point(|one| one.entity.kind() < kind)..placed.partition_point(|one| one.entity.kind() <= kind)
    };
    let mut ranges: SmallVec<_> = kinds.map(range).collect();
    ranges.sort_unstable_by_key(|range: &Range<usize>| (range.start, range.end));
    ranges.dedup();
    ranges
}

/// Whether a spawn may put something in a room: anything, or the given kind. A `count` may miss its intensity.
fn admits(subject: &Subject<'_>, spawn: &Spawn, room: Room<'_>, kind: Option<&str>) -> bool {
    intensity_miss(subject, spawn, room, kind).is_some_and(|miss| miss == 0 || spawn.per_room.is_none())
}

/// By how much a room misses the intensity that a spawn asks for, if it suits the spawn in all else.
fn intensity_miss(subject: &Subject<'_>, spawn: &Spawn, room: Room<'_>, kind: Option<&str>) -> Option<u32> {
    let miss = |span: Option<crate::recipe::Span<u32>>| {
        span.map_or(0, |span| room.intensity().abs_diff(room.intensity().max(span.low).min(span.high)))
    };
    let depth = subject.depths.from_start[room.id() as usize];
    let suits =
        |span: Option<crate::recipe::Span<u32>>| span.is_none_or(|span| depth.is_some_and(|d| span.contains(d)));
    let has_role = match &spawn.roles[..] {
        [] => room != subject.dungeon.start_room(),
        roles => roles.iter().any(|role| role == room.role()),
    };
    let rows = spawn.table.iter().filter(|row| row.weight > 0.0 && kind.is_none_or(|kind| row.kind == kind));
    let rows = rows.filter(|row| subject.is_on_this_level(row.levels) && suits(row.depth));
    let of_row = if spawn.table.is_empty() { 0 } else { rows.map(|row| miss(row.intensity)).min()? };
    (has_role && suits(spawn.depth)).then(|| of_row.max(miss(spawn.intensity)))
}

fn could_place(subject: &Subject<'_>, spawn: &Spawn, &Placed { entity, room, passage, .. }: &Placed<'_>) -> bool {
    let is_admitted = |room| admits(subject, spawn, room, Some(entity.kind()));
    let stands_right = match spawn.place {
        Spot::Corridor => passage.is_some_and(|passage| passage.rooms().any(is_admitted)),
        spot => room.is_some() && suits(subject.dungeon, entity.position(), spot),
    };
    stands_right
        && entity.blocks() == spawn.blocks
        && subject.is_on_this_level(spawn.levels)
        && room.is_none_or(is_admitted)
        && ![subject.dungeon.start, subject.dungeon.exit].contains(&entity.position())
}

/// Checks one table against the entities that it could have placed, and gives the least and the most that it asks for.
fn check_spawn<'a>(
    subject: &Subject<'_>,
    spawn: &Spawn,
    possible: impl Iterator<Item = &'a Placed<'a>> + Clone,
) -> Result<[u64; 2], crate::Violation> {
    let kind = &spawn.kind;
    let is_certain = |one: &&Placed<'_>| one.tables == 1 && !one.by_prefab;
    let certain = possible.clone().filter(is_certain);
    if spawn.spacing > 1 {
        // Turned by 45 degrees, the tiles within some steps of a point form a square.
        let reach = i64::from(spawn.spacing);
        let square = |Point { x, y }| -> Edges {
            let (u, v) = (i64::from(x + y), i64::from(x - y));
            [u, v, u + reach, v + reach]
        };
        let spots: Vec<Point> = certain.clone().map(|one| one.entity.position()).collect();
        if let Some([_, b]) = find_overlap(&spots.iter().copied().map(square).collect::<Vec<_>>()) {
            need!(false, Recipe, spots[b], "two of {kind:?} are less than {reach} steps apart");
        }
    }
    let Some(count) = spawn.per_room else {
        let count = spawn.count.unwrap_or(1.into());
        let (most, least) = (possible.clone().count(), certain.count());
        need!(most >= count.low as usize, Recipe, None, "the number of {kind:?} is {most}, not {count}");
        need!(least <= count.high as usize, Recipe, None, "the number of {kind:?} is {least}, not {count}");
        let miss = |one: &Placed<'_>| intensity_miss(subject, spawn, one.room?, Some(one.entity.kind()));
        if let Some(worst) = possible.clone().filter(is_certain).filter_map(miss).max().filter(|&worst| worst > 0) {
            let others = possible.map(|one| one.entity.position()).collect();
            let is_nearer =
                |room: &Room<'_>| intensity_miss(subject, spawn, *room, None).is_some_and(|miss| miss < worst);
            let mut nearer = subject.dungeon.rooms().filter(is_nearer);
            let place = nearer.find_map(|room| free_place(subject, room, spawn, &others));
            need!(
                place.is_none(),
                Recipe,
                place,
                "{kind:?} misses its intensity by {worst}, and has a place nearer to it"
            );
        }
        return Ok([count.low.into(), count.high.into()]);
    };
    let mut tallies = vec![[0, 0]; subject.dungeon.rooms.len()];
    for (one, room) in possible.clone().filter_map(|one| Some((one, one.room?))) {
        tallies[room.id() as usize][0] += 1;
        tallies[room.id() as usize][1] += u32::from(is_certain(&one));
    }
    let (mut asked, mut others) = ([0, 0], None);
    for (room, [most, least]) in subject.dungeon.rooms().zip(tallies) {
        if admits(subject, spawn, room, None) {
            let (id, at) = (room.id(), room.anchor());
            if most < count.low {
                let others = others.get_or_insert_with(|| possible.clone().map(|one| one.entity.position()).collect());
                let place = free_place(subject, room, spawn, others);
                need!(
                    place.is_none(),
                    Recipe,
                    place,
                    "room {id} has {most} of {kind:?}, not {count}, and a place for more"
                );
            }
            need!(least <= count.high, Recipe, at, "room {id} has {least} of {kind:?}, not {count}");
            // An entity that another table could have placed may not be this one's.
            asked = [asked[0] + u64::from(least.min(count.low)), asked[1] + u64::from(count.high)];
        }
    }
    Ok(asked)
}
