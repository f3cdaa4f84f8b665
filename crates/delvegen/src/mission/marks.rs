//! Whether a link may join two door marks, and which kinds of door it then has.

use super::{Gate, LinkRule};
use crate::rooms::{DoorKinds, Mark};
use crate::{DoorKind, Way};

/// A link's doors, as its marks allow them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FittedDoors {
    /// With each gate at an end whose mark takes it.
    pub rule: LinkRule,
    /// What each end's door may be.
    pub kinds: [DoorKinds; 2],
}

impl Gate {
    /// The kind of door that it is, unless that is left to chance.
    pub fn door(self) -> Option<DoorKind> {
        match self {
            Self::Secret => Some(DoorKind::Secret),
            Self::Locked(_) => Some(DoorKind::Locked),
            Self::Free | Self::Terrain(..) => None,
        }
    }
}

impl LinkRule {
    /// Whether the link may have its doors in these marks, which are `distance` tiles apart: 0 if they share one door.
    ///
    /// Two marks must have the same socket, or neither have one. An end with no mark is a generated room's wall, which
    /// meets any.
    pub fn may_join(&self, marks: [Option<&Mark>; 2], distance: i32) -> bool {
        self.fitted(marks, distance).is_some()
    }

    /// The doors that it then has. A gate bars a link from either end, so it goes to the mark that was drawn for it.
    pub fn fitted(&self, marks: [Option<&Mark>; 2], distance: i32) -> Option<FittedDoors> {
        if matches!(marks, [Some(a), Some(b)] if a.socket != b.socket) {
            return None;
        }
        let allowed = marks.map(|mark| mark.map_or(DoorKinds::ANY, |mark| mark.kinds));
        if allowed == [DoorKinds::ANY; 2] {
            return Some(FittedDoors { rule: *self, kinds: allowed });
        }
        let [a, b] = self.gates;
        let choices = match self.gates {
            [Gate::Terrain(..), _] | [_, Gate::Terrain(..)] => [[a, b]; 3],
            // A hidden room's own mark may be secret too, but the way to it is not given away if that can be helped.
            [Gate::Secret, Gate::Free] | [Gate::Free, Gate::Secret] => [[a, b], [Gate::Secret; 2], [b, a]],
            _ if allowed[usize::from(a == Gate::Free)] == DoorKinds::ANY => [[b, a], [a, b], [a, b]],
            _ => [[a, b], [b, a], [b, a]],
        };
        choices.into_iter().find_map(|gates| Self { gates, ..*self }.within(allowed, distance))
    }

    /// Its doors, with the gates where they are.
    fn within(self, allowed: [DoorKinds; 2], distance: i32) -> Option<FittedDoors> {
        let gates = self.gates.map(Gate::door);
        let wanted = |end: usize| match gates[end].or(self.door) {
            Some(DoorKind::Open) | None if self.way == Way::Shortcut && gates == [None; 2] && end != self.from => {
                DoorKinds::of(&[DoorKind::Closed])
            }
            Some(kind) => DoorKinds::of(&[kind]),
            None => DoorKinds::of(&[DoorKind::Open, DoorKind::Closed]),
        };
        // The end with the gate or the direction. The other gives way to it.
        let main = (0..2).rfind(|&end| gates[end].is_some()).unwrap_or(1 - self.from);
        let mut kinds = [0, 1].map(|end| wanted(end).and(allowed[end]));
        if distance == 0 {
            kinds = [kinds[main].and(allowed[1 - main]); 2];
        } else if distance == 1 {
            // Two shut doors never adjoin.
            let open = DoorKinds::of(&[DoorKind::Open]);
            let is_free = |end: usize| gates[end].is_none() && (end != main || self.way == Way::Both);
            let opened = [1 - main, main].into_iter().find(|&end| is_free(end) && allowed[end].allows(DoorKind::Open));
            match opened {
                Some(end) if end != main || kinds[end].allows(DoorKind::Open) => kinds[end] = open,
                _ => kinds[main] = kinds[main].and(open),
            }
        }
        kinds.iter().all(|kinds| kinds.first().is_some()).then_some(FittedDoors { rule: self, kinds })
    }
}
