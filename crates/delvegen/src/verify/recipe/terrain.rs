//! Where terrain lies.

use super::{Subject, Verdict, need};
use crate::recipe::LegendEntry;
use crate::{Point, Room};

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    let Subject { dungeon, recipe, plan, .. } = subject;
    if dungeon.terrain.is_empty() {
        return Ok(());
    }
    for (code, kind) in (1..=u8::MAX).zip(dungeon.terrain_kinds()) {
        let name = &kind.name;
        let tables = recipe.terrain.iter().filter(|terrain| terrain.name == *name);
        let active = tables.clone().filter(|terrain| subject.is_on_this_level(terrain.levels));
        // Terrain that no table names came from a prefab or from the game's own code.
        if tables.count() == 0 || active.clone().any(|terrain| terrain.roles.is_empty()) {
            continue;
        }
        let is_drawn =
            |entry: &LegendEntry| matches!(entry, LegendEntry::Detailed(tile) if tile.terrain.as_ref() == Some(name));
        let may_have = |room: Room<'_>| {
            active.clone().flat_map(|terrain| &terrain.roles).any(|role| role == room.role())
                || subject.legend(room).any(is_drawn)
        };
        let allowed: Vec<bool> = dungeon.rooms().map(may_have).collect();
        for &run in &plan.pieces.runs {
            if !plan.room_of(run).is_some_and(|room| allowed[room as usize]) {
                let row = &dungeon.terrain[run.y as usize * dungeon.width as usize..];
                let stray = (run.left..run.right).find(|&x| row[x as usize] == code);
                need!(stray.is_none(), Recipe, stray.map(|x| Point::new(x, run.y)), "{name:?} should not lie here");
            }
        }
    }
    Ok(())
}
