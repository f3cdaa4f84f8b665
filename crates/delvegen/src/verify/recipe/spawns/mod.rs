//! How many entities there are, and where they stand.
//!
//! An entity does not say which `[[spawn]]` table or prefab placed it. So a table needs enough
//! entities that it could have placed, and not too many that only it could have.

mod amounts;
mod packs;
mod reach;
mod table;

use std::ops::Range;

use smallvec::SmallVec;

use self::packs::Pack;
use self::reach::Reach;
use self::table::Table;
use super::decor::pattern_of;
use super::{Subject, Verdict, need};
use crate::recipe::Spawn;
use crate::{Entity, Passage, Room};

/// An entity and what could have placed it.
struct Placed<'a> {
    entity: Entity<'a>,
    room: Option<Room<'a>>,
    passage: Option<Passage<'a>>,
    pack: Option<Pack>,
    /// Whether any table has its kind.
    is_offered: bool,
    /// The number of tables that could have put it here.
    tables: u32,
    by_prefab: bool,
}

impl Placed<'_> {
    /// Whether only one table could have placed it.
    fn is_certain(&self) -> bool {
        self.tables == 1 && !self.by_prefab
    }
}

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    let Subject { dungeon, recipe, plan, .. } = subject;
    if recipe.spawn.is_empty() {
        return Ok(());
    }
    let mut passages = vec![None; plan.pieces.count];
    if recipe.spawn.iter().any(|spawn| spawn.place.is_in_corridor()) {
        for (door, piece) in dungeon.doors.iter().filter_map(|door| Some((door, plan.pieces.piece_at(door.at)?))) {
            passages[piece as usize] = dungeon.passage(door.passage);
        }
    }
    let mut placed: Vec<Placed<'_>> = Vec::with_capacity(dungeon.entities.len());
    for entity in dungeon.entities().filter(|&entity| entity.key().is_none() && pattern_of(subject, entity).is_none()) {
        let Some(run) = plan.pieces.run_at(entity.position()) else { continue };
        let (room, passage) = (plan.room_of(run).and_then(|id| dungeon.room(id)), passages[run.piece as usize]);
        let by_prefab = room
            .is_some_and(|room| subject.legend(room).any(|entry| entry.entities().any(|kind| kind == entity.kind())));
        placed.push(Placed { entity, room, passage, pack: None, is_offered: false, tables: 0, by_prefab });
    }
    placed.sort_by_key(|one| one.entity.kind());
    packs::find(subject, &mut placed)?;

    let reach = Reach::new(subject);
    let tables: Vec<Table<'_>> = recipe.spawn.iter().map(|spawn| Table::new(subject, &reach, spawn)).collect();
    for table in &tables {
        for range in offered(table.spawn, &placed) {
            for one in &mut placed[range] {
                one.is_offered = true;
                one.tables += u32::from(table.could_place(one));
            }
        }
    }
    // A kind that no table offers came from the game's own code.
    if let Some(stray) = placed.iter().find(|one| one.is_offered && one.tables == 0 && !one.by_prefab) {
        let pack = stray.pack.map(|pack| format!("a pack of {} ", pack.size)).unwrap_or_default();
        need!(false, Recipe, stray.entity.position(), "no spawn puts {pack}{:?} here", stray.entity.kind());
    }

    let [mut least, mut most] = [0_u64, 0];
    let mut possible = Vec::with_capacity(placed.len());
    for table in tables.iter().filter(|table| !table.rows.is_empty()) {
        let of_its_kinds = offered(table.spawn, &placed).into_iter().flat_map(|range| &placed[range]);
        possible.clear();
        possible.extend(of_its_kinds.filter(|one| table.could_place(one)));
        packs::check_spacing(table.spawn, &possible)?;
        let [low, high] = amounts::check(table, &possible)?;
        [least, most] = [low + least, high.saturating_add(most)];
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
