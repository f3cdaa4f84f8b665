//! One graph to draw, with the footprints that its rooms may have.

use index_vec::IndexVec;

use super::drawing::{Placement, steps_between};
use super::footprint::{Footprint, Slot};
use crate::ids::RoomId;
use crate::room_graph::RoomGraph;

pub(super) struct Problem<'a> {
    pub graph: &'a RoomGraph,
    /// Those of each room, which all have a slot for each of its links. The first costs nothing.
    pub footprints: IndexVec<RoomId, Vec<Footprint>>,
}

impl Problem<'_> {
    pub fn footprint(&self, room: RoomId, placement: Placement) -> &Footprint {
        &self.footprints[room][placement.footprint]
    }

    pub fn slots(&self, room: RoomId, placement: Placement) -> impl Iterator<Item = Slot> {
        self.footprint(room, placement).slots.iter().map(move |slot| slot.moved(placement.cells.corner()))
    }

    /// A slot of the first room that is also one of the second's.
    pub fn shared_door(&self, (a, ours): (RoomId, Placement), (b, theirs): (RoomId, Placement)) -> Option<Slot> {
        if steps_between(ours.cells, theirs.cells) != 1 {
            return None;
        }
        let Footprint { size, slots, .. } = self.footprint(b, theirs);
        let is_plain = slots.len() as i32 == 2 * (size.x + size.y);
        let is_theirs = |slot: &Slot| is_plain || self.slots(b, theirs).any(|other| other == slot.reversed());
        self.slots(a, ours).filter(|slot| theirs.cells.contains(slot.beyond)).find(is_theirs)
    }
}
