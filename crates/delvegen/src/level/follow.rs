//! Builds the level of a plan whose script leaves nothing to decide.

use super::{Builder, Course, Level};
use crate::connect::Network;
use crate::layout::{Plan, Script};
use crate::{DoorKind, Error};

impl<'a> Builder<'a, '_> {
    pub(super) fn follow(&mut self, plan: &Plan, script: &Script) -> Result<Level<'a>, Error> {
        let (rules, part) = (self.brief.rules, |room: u32| script.parts[room as usize]);
        let loops = plan.links.len();
        let mut network = Network::new(plan, &rules.prefabs.stamps, rules.width, loops, self.streams.key("corridors"));
        script.passages.iter().enumerate().for_each(|(link, (route, _))| network.dig(link, route));
        self.close_doors(&mut network);
        for ((passage, &[a, b]), (_, kind)) in (0..).zip(&plan.links).zip(&script.passages) {
            let Some(kind) = kind.filter(|&kind| kind != DoorKind::Locked) else { continue };
            // From inside a hidden room, the way out is plain to see.
            for (room, _) in
                [(a, b), (b, a)].into_iter().filter(|&(room, other)| part(room).is_hidden <= part(other).is_hidden)
            {
                network.door_of(passage, room).kind = kind;
            }
        }
        for &(link, lock) in &script.locks {
            let [a, b] = plan.links[link as usize];
            network.lock(link, if a == lock.behind { b } else { a }, lock.key);
        }
        let keys = script.locks.iter().map(|(_, lock)| (lock.key_in, lock.key)).collect();
        let course = Course { exit: script.exit, keys, missing_loops: 0 };
        let mut level = self.finish(plan, network, 0, course)?;
        for (room, part) in level.dungeon.rooms.iter_mut().zip(&script.parts) {
            (room.name, room.role, room.hidden) = (part.name, part.role, part.is_hidden);
        }
        Ok(level)
    }
}
