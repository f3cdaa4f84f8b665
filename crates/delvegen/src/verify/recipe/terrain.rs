//! Where terrain lies.

use super::{Subject, Verdict, decor, need};
use crate::recipe::{LegendEntry, Terrain, is_among};
use crate::{Passage, Point, Room};

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    let Subject { dungeon, recipe, plan, .. } = subject;
    if dungeon.terrain.is_empty() {
        return Ok(());
    }
    for (code, kind) in (1..=u8::MAX).zip(dungeon.terrain_kinds()) {
        let name = &kind.name;
        let tables = recipe.terrain.iter().filter(|terrain| terrain.name == *name);
        let active = tables.clone().filter(|terrain| subject.is_on_this_level(terrain.levels));
        let is_crossed_alike = tables.clone().any(|terrain| terrain.crossed_with == kind.crossed_with);
        need!(is_crossed_alike || tables.clone().count() == 0, Recipe, None, "{name:?} is crossed with the wrong key");
        // Terrain that no table names came from a prefab or from the game's own code.
        let is_ever_kept_out = recipe.decor.purpose.iter().any(|purpose| purpose.keep_out.contains(name));
        let is_anywhere = active.clone().any(|terrain| terrain.roles.is_empty() && terrain.regions.is_empty());
        if tables.count() == 0 || (is_anywhere && !is_ever_kept_out) {
            continue;
        }
        // A lake or a river, with its shallows and bridges, is there before any room has a purpose.
        let lays_it = |table: &&Terrain| {
            let names = [Some(table.name.as_str()), table.shallows_name(), table.bridge_name()];
            table.takes_walls() && subject.is_on_this_level(table.levels) && names.contains(&Some(name))
        };
        let lakes = recipe.terrain.iter().filter(lays_it);
        let is_drawn = |entry: &LegendEntry| entry.terrains().any(|drawn| drawn == name);
        let may_have = |room: Room<'_>| {
            let purpose = decor::purpose_of(subject, room);
            let is_welcome = purpose.is_none_or(|purpose| !purpose.keep_out.contains(name));
            let lies_here = |terrain: &Terrain| {
                let is_welcome = is_welcome || terrain.any_purpose == Some(true);
                match &terrain.roles[..] {
                    [] => is_welcome,
                    roles => roles.iter().any(|role| role == room.role()) && (is_welcome || room.role() != "normal"),
                }
            };
            let is_in_region = |terrain: &&Terrain| is_among(&terrain.regions, room.region());
            let has_role = |lake: &Terrain| lake.roles.is_empty() || lake.roles.iter().any(|role| role == room.role());
            active.clone().filter(is_in_region).any(lies_here)
                || lakes.clone().filter(is_in_region).any(has_role)
                || purpose.is_some_and(|purpose| decor::lays(&recipe.decor, purpose, name))
                || subject.legend(room).any(is_drawn)
        };
        // A crossing may lie in its corridor or in one of its rooms, whatever their roles.
        let is_crossing = |passage: &Passage<'_>| {
            kind.crossed_with.is_some() && passage.crossed_with() == kind.crossed_with.as_deref()
        };
        let crossings = dungeon.passages().filter(is_crossing);
        let rooms = dungeon.rooms().filter(|&room| may_have(room)).chain(crossings.clone().flat_map(Passage::rooms));
        let doors = crossings.flat_map(Passage::doors).map(|door| door.bounds().corner());
        let mut is_allowed = vec![false; plan.pieces.count];
        for piece in rooms
            .flat_map(|room| room.parts().iter().copied().chain([room.anchor()]))
            .chain(doors)
            .filter_map(|at| plan.pieces.piece_at(at))
        {
            is_allowed[piece as usize] = true;
        }
        let is_in_corridors =
            is_anywhere || lakes.clone().next().is_some() || active.clone().any(|terrain| terrain.corridors);
        for &run in &plan.pieces.runs {
            let is_free_corridor = is_in_corridors && plan.room_of(run).is_none();
            if !is_allowed[run.piece as usize] && !is_free_corridor {
                let row = &dungeon.terrain[run.y as usize * dungeon.width as usize..];
                let stray = (run.left..run.right).find(|&x| row[x as usize] == code);
                need!(stray.is_none(), Recipe, stray.map(|x| Point::new(x, run.y)), "{name:?} should not lie here");
            }
        }
    }
    Ok(())
}
