//! Which theme each room has.

use crate::dungeon::Name;
use crate::ids::RoomId;
use crate::mission::Mission;
use crate::plan::PlannedRoom;
use crate::rules::Rules;

/// Its node's comes first, then that of its `[[special]]`, and then its region's or the recipe's.
#[inline]
pub(super) fn of_room(id: RoomId, room: &PlannedRoom, mission: &Mission, rules: &Rules) -> Option<Name> {
    let described = mission.room(id);
    let of_table = match described.special {
        Some(special) => rules.roles[special.role].theme,
        None => rules.themes.start.filter(|_| id == mission.start),
    };
    let is_cavern = room.is_cavern && room.stamp().is_none();
    described.theme.or(of_table).or(rules.of(described.region).themes.usual(is_cavern))
}
