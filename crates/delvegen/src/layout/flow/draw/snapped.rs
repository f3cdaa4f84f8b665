//! Hands a grown mission to the placer that snaps rooms together, with its cells as a sketch.

use std::borrow::Cow;

use super::corridors::{own_sizes, scale};
use super::prefabs::{has_crossing, own_list};
use crate::dungeon::Name;
use crate::ids::RoomId;
use crate::layout::flow::growth::Grown;
use crate::layout::snap::{self, Generated, Kit, Need, Task};
use crate::rooms::{PrefabList, RoomSizes};
use crate::{Brief, Dice, Error, Plan};

pub(in crate::layout::flow) fn draw(
    kit: &Kit,
    grown: Grown<'_>,
    sizes: &RoomSizes,
    brief: &Brief<'_>,
    dice: &mut Dice,
) -> Result<Plan, Error> {
    let (rules, mission) = (brief.rules, &grown.mission);
    let depth = mission.depths_for_prefabs(rules);
    let need = |id: RoomId| {
        let own_sizes = own_sizes(&grown, id, brief);
        let (sizes, scale) = own_sizes.map_or((sizes, scale(&grown, id)), |own| (own, (0.0, 1.0)));
        let own = own_list(&grown, id, brief).unwrap_or(PrefabList::EMPTY);
        let is_ordinary = mission.role(id, rules) == Name::NORMAL && own_sizes.is_none() && !has_crossing(&grown, id);
        Need::new(Cow::Borrowed(own), Generated { sizes, scale, is_wide: false }, is_ordinary, depth(id), rules, dice)
    };
    let sketch = grown.rooms.iter().map(|room| grown.lattice.point(room.cell)).collect();
    let task = Task { mission, needs: mission.rooms().map(need).collect(), sketch: Some(sketch), area: brief.area };
    let list = |rooms: &[RoomId]| match (rooms.iter().rev().find_map(|&room| mission.room(room).name), rooms.len()) {
        (Some(name), 1) => format!("{:?}", brief.glossary.text(name)),
        (Some(name), count) => format!("{count} rooms through {:?}", brief.glossary.text(name)),
        (None, 1) => "a room".into(),
        (None, count) => format!("{count} rooms"),
    };
    let plan = snap::arrange(kit, task, brief, dice).map_err(|stuck| stuck.into_error(brief, list))?;
    Ok(Plan { mission: grown.mission, ..plan })
}
