//! Moves a lock that would be met before any room that may hold its key.

use super::{LinkRule, Mission, Site};
use crate::ids::RoomId;
use crate::room_graph::Walk;
use crate::rules::Lock;

/// Each move costs a playthrough. A level that needs more is tried again.
const MOST_MOVES: usize = 16;

impl Mission {
    /// The `added` locks each shut a room, and may shut another of the `places`, which are in order of depth. If the
    /// early lock is none of those, an `optional` one that the recipe can spare is taken off a room that may hold its key.
    pub(super) fn move_early_locks(
        &mut self,
        mut added: Vec<(RoomId, Lock)>,
        mut optional: Vec<(RoomId, Lock)>,
        mut places: Vec<RoomId>,
        site: &Site<'_>,
    ) {
        let &Site { rules, graph, walk, .. } = site;
        if !self.keys.iter().any(|key| rules.keys.is_restricted(key.name)) {
            return;
        }
        for _ in 0..MOST_MOVES {
            let early = self.play(rules, graph, walk).early;
            let is_early = |(room, _): &&mut (RoomId, Lock)| early.iter().any(|it| it.link == walk.entry(*room));
            let bars_key = |&(room, lock): &(RoomId, Lock)| {
                !lock.is_needed && early.iter().any(|it| self.may_hold(room, it.key, rules))
            };
            let is_free = |other: RoomId, lock: &Lock| {
                self.rule(walk.entry(other)).is_free() && (lock.terrain.is_none() || site.may_cross(other))
            };
            if let Some((room, lock)) = added.iter_mut().find(is_early)
                && let Some(deepest) = places.iter().rposition(|&other| is_free(other, lock))
            {
                self.unlock_way_in(std::mem::replace(room, places.remove(deepest)), walk);
                self.lock_way_in(*room, *lock, walk);
            } else if let Some(index) = optional.iter().position(bars_key) {
                self.unlock_way_in(optional.remove(index).0, walk);
            } else {
                return;
            }
        }
    }

    fn unlock_way_in(&mut self, room: RoomId, walk: &Walk) {
        *self.rule_mut(walk.entry(room)) = LinkRule::default();
        self.unkeyed.retain(|&link| link != walk.entry(room));
    }
}
