//! The `entities` guarantee, as far as it is about warps.

use std::collections::BTreeSet;

use super::{Floorplan, Verdict, need};
use crate::Dungeon;

/// Checks that each warp joins two rooms, from tiles of its own.
pub(super) fn check_ends(dungeon: &Dungeon, plan: &Floorplan) -> Verdict {
    let mut taken = BTreeSet::new();
    for (id, warp) in dungeon.warps.iter().enumerate() {
        for (at, room) in warp.ends.into_iter().zip(warp.rooms) {
            need!(
                plan.room_at(at) == Some(room),
                Entities,
                at,
                "an end of warp {id} is not on the floor of room {room}"
            );
            need!(taken.insert(at), Entities, at, "warp {id} shares a tile with another end");
        }
        need!(warp.rooms[0] != warp.rooms[1], Entities, warp.ends[0], "both ends of warp {id} are in one room");
    }
    Ok(())
}

/// Checks that nothing else is on a warp's tiles.
pub(super) fn check_clear(dungeon: &Dungeon, free: &[u8]) -> Verdict {
    if dungeon.warps.is_empty() {
        return Ok(());
    }
    let taken = BTreeSet::from_iter(dungeon.entities().flat_map(|entity| entity.bounds().points()));
    for (id, warp) in dungeon.warps.iter().enumerate() {
        for at in warp.ends {
            need!(!taken.contains(&at), Entities, at, "an entity stands on warp {id}");
            need!(![dungeon.start, dungeon.exit].contains(&at), Entities, at, "warp {id} is on the stairs");
            need!(
                dungeon.index(at).is_some_and(|index| free[index] != 0),
                Entities,
                at,
                "warp {id} is in blocking terrain"
            );
        }
    }
    Ok(())
}
