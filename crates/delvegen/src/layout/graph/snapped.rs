//! Hands a graph's rooms to the placer that snaps them together.

use std::borrow::Cow;

use super::floors::CROSSING_DOORS;
use super::roles::Draft;
use crate::dungeon::Name;
use crate::ids::RoomId;
use crate::layout::snap::{self, Generated, Kit, Need, Task};
use crate::mission::Mission;
use crate::rooms::PrefabList;
use crate::rules::Area;
use crate::{Brief, Dice, Error, Plan};

impl Draft<'_> {
    pub(super) fn snap(
        &self,
        kit: &Kit,
        mission: &Mission,
        area: Area,
        brief: &Brief<'_>,
        dice: &mut Dice,
    ) -> Result<Plan, Error> {
        let (rules, floors, graph) = (self.rules, &self.design.floors, mission.graph());
        let (crossings, depth) = (mission.crossing_rooms(), mission.depths_for_prefabs(rules));
        let source = |room: RoomId| self.instance.rooms.get(room).copied();
        let need = |room: RoomId| {
            let role = mission.room(room).special.map(|special| brief.role(special));
            let (rule, has_crossing) = (floors.size_rule(source(room), role), crossings.contains(&room));
            let links = graph.links(room).len().max(if has_crossing { CROSSING_DOORS } else { 0 });
            let floor =
                Generated { sizes: &rule.sizes, scale: rule.scale(links, rules.width, rules.walls), is_wide: false };
            let own = floors.required(source(room), role);
            let own = own.unwrap_or(Cow::Borrowed(PrefabList::EMPTY));
            let is_ordinary = mission.role(room, rules) == Name::NORMAL && !rule.is_own && !has_crossing;
            Need::new(own, floor, is_ordinary, depth(room), rules, dice)
        };
        let task = Task { mission, needs: mission.rooms().map(need).collect(), sketch: None, area };
        let list = |rooms: &[RoomId]| {
            let mut named: Vec<RoomId> = rooms.iter().copied().filter_map(source).collect();
            // The rooms of a run have one node.
            named.dedup();
            if named.is_empty() { "an added room".into() } else { self.design.named.list(named) }
        };
        snap::arrange(kit, task, brief, dice).map_err(|stuck| stuck.into_error(brief, list))
    }
}
