//! Chooses the prefabs, each turned so that it has a door mark on every side where its room has a link.

use index_vec::{IndexVec, index_vec};
use smallvec::SmallVec;

use crate::dungeon::Name;
use crate::ids::{PrefabId, RoomId, StampId};
use crate::layout::flow::FlowPlanner;
use crate::layout::flow::growth::Grown;
use crate::mission::Gate;
use crate::rooms::{Picker, PrefabList};
use crate::{Brief, Dice};

/// Whether terrain is to bar one of a room's doors, which takes a plain floor with space to spare.
pub(super) fn has_crossing(grown: &Grown<'_>, id: RoomId) -> bool {
    let (room, mission) = (&grown.rooms[id], &grown.mission);
    let mut links = room.doors.iter().map(|side| room.links[side as usize]);
    links.any(|link| matches!(mission.rule(link).gates[mission.end(link, id)], Gate::Terrain(..)))
}

/// The stamp of each room that has one. It is empty if none has. With more `shrink`, fewer and smaller ones are chosen.
pub(super) fn choose(
    planner: &FlowPlanner,
    grown: &Grown<'_>,
    brief: &Brief<'_>,
    shrink: f64,
    dice: &mut Dice,
) -> IndexVec<RoomId, Option<StampId>> {
    let (rules, mission) = (brief.rules, &grown.mission);
    if rules.prefabs.len() == 0 {
        return IndexVec::new();
    }
    let fits = |room: RoomId, prefab: PrefabId| planner.doors.of(prefab).allow(grown.rooms[room].doors);
    let depth = mission.depths_for_prefabs(rules);
    let (mut picker, mut chosen, mut ordinary) = (Picker::new(&rules.prefabs, shrink), Vec::new(), Vec::new());
    for (id, room) in grown.rooms.iter_enumerated() {
        let special = mission.room(id).special;
        let of_part = room.part.map_or(PrefabList::EMPTY, |part| &part.prefabs);
        let list = special.map_or(of_part, |special| &brief.role(special).prefabs);
        if !list.is_empty() {
            let drawn = special.and_then(|special| brief.prefab_for(special));
            chosen.extend(
                picker.pick(list, drawn, depth(id), |prefab| fits(id, prefab), dice).map(|prefab| (id, prefab)),
            );
        } else if mission.role(id, rules) == Name::NORMAL
            && room.part.is_none_or(|part| part.sizes.is_none())
            && !has_crossing(grown, id)
        {
            ordinary.push((id, depth(id)));
        }
    }
    if !rules.pool.is_empty() {
        let share = rules.pool_share * (1.0 - shrink);
        chosen.extend(picker.deal(&rules.pool, brief.pool_key, share, ordinary, fits, dice));
    }
    let mut stamps = index_vec![None; grown.rooms.len()];
    for (room, prefab) in chosen {
        let turned = rules.prefabs.orientations(prefab).map(|(id, _)| id);
        let fitting: SmallVec<[StampId; 8]> =
            turned.filter(|&id| planner.doors.stamps[id].sets.allow(grown.rooms[room].doors)).collect();
        stamps[room] = dice.pick(&fitting).copied();
    }
    stamps
}
