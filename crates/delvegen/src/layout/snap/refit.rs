//! Swaps the prefab of a room that is laid, and leaves its neighbours where they are.

use smallvec::SmallVec;

use super::board::Door;
use super::placer::{Host, Placer, Visit};
use super::score::Aim;
use crate::Dice;
use crate::ids::{PrefabId, RoomId};

/// Better prefabs that are tried for one room.
const SWAPS: usize = 16;

impl Placer<'_> {
    /// Swaps each prefab for one that fits between the same neighbours and is better: unused where this is a repeat, or
    /// with fewer marks to wall up.
    pub(super) fn refit(&mut self, dice: &mut Dice) {
        for room in self.needs.indices() {
            self.needs[room].doors = self.board.rooms[room].as_ref().map_or(0, |laid| laid.doors.len() as u32);
        }
        for room in self.needs.indices() {
            self.refit_room(room, dice);
        }
    }

    fn refit_room(&mut self, room: RoomId, dice: &mut Dice) {
        let Some(old) = self.prefab_in(room) else { return };
        let (kit, doors) = (self.board.kit, self.needs[room].doors);
        self.picker.give_back(old);
        let flaws = |prefab| (!self.picker.is_fresh(prefab), kit.waste(prefab, doors));
        let (is_repeat, waste) = flaws(old);
        let may_better = is_repeat || waste > kit.marks[0].saturating_sub(doors);
        let need = &self.needs[room];
        let is_better =
            |prefab| kit.doors(prefab) >= doors && flaws(prefab) < (is_repeat, waste) && self.may_use(need, prefab);
        let offers = may_better.then(|| self.picker.offers(&need.prefabs, need.depth, is_better, dice));
        let better: SmallVec<[_; SWAPS]> = offers.into_iter().flatten().take(SWAPS).collect();
        self.picker.take(old);
        if !better.is_empty() {
            self.swap(room, doors, |prefab| better.contains(&prefab), dice);
        }
    }

    /// Swaps a room's prefab for one that has a doorway to spare, and says whether one fitted.
    pub(super) fn open_up(&mut self, room: RoomId, dice: &mut Dice) -> bool {
        let doors = self.board.rooms[room].as_ref().map_or(0, |laid| laid.doors.len() as u32);
        self.prefab_in(room).is_some() && self.swap(room, doors + 1, |_| true, dice)
    }

    fn prefab_in(&self, room: RoomId) -> Option<PrefabId> {
        self.prefab_of(self.board.rooms[room].as_ref()?.piece)
    }

    /// Lays a room anew between the same neighbours, as a prefab that `suits` and can have this many `doors`.
    /// If none fits, the room stays as it was.
    fn swap(&mut self, room: RoomId, doors: u32, suits: impl Fn(PrefabId) -> bool, dice: &mut Dice) -> bool {
        let laid = self.board.rooms[room].clone().filter(|laid| !laid.doors.is_empty() && self.pinned != Some(room));
        let Some(laid) = laid else { return false };
        self.lift(room);
        let needed = std::mem::replace(&mut self.needs[room].doors, doors);
        (self.needs[room].likely_doors, self.needs[room].floor) = (doors, None);
        let host = |door: &Door| Host { rule: door.rule.reversed(), ..Host::plain(door.other) };
        let hosts: SmallVec<[Host; 4]> = laid.doors.iter().map(host).collect();
        let visit = Visit { room, hosts: &hosts, aim: Aim::default(), strain: 0 };
        let is_swapped = self.spots(&visit, suits, dice).into_iter().any(|spot| self.settle(&visit, spot, dice));
        if !is_swapped {
            self.board.lay(room, laid.piece, laid.at);
            laid.doors.into_iter().for_each(|door| self.board.dig(room, door));
            self.prefab_of(laid.piece).inspect(|&prefab| self.picker.take(prefab));
        }
        self.needs[room].doors = needed;
        is_swapped
    }
}
