//! The last steps, once all rooms are laid: better prefabs, and the plan.

use index_vec::IndexVec;
use smallvec::SmallVec;

use super::board::{Door, Laid};
use super::piece::Source;
use super::placer::{Host, Placer, Visit};
use super::score::Aim;
use crate::ids::{LinkId, RoomId};
use crate::plan::{Outline, PlannedLink, PlannedRoom};
use crate::route::Route;
use crate::{Dice, Plan, Point, Rect};

/// What a visit costs, in the steps that a seed's work is counted in.
const STEPS_A_VISIT: u64 = 300;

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
        let Some(old) = self.board.rooms[room].as_ref().and_then(|laid| self.prefab_of(laid.piece)) else { return };
        let (kit, need) = (self.board.kit, &mut self.needs[room]);
        let doors = need.doors;
        (need.likely_doors, need.floor) = (doors, None);
        self.picker.give_back(old);
        let flaws = |prefab| (!self.picker.is_fresh(prefab), kit.waste(prefab, doors));
        let (is_repeat, waste) = flaws(old);
        let may_better = is_repeat || waste > kit.marks[0].saturating_sub(doors);
        let is_better = |prefab| kit.doors(prefab) >= doors && flaws(prefab) < (is_repeat, waste);
        let need = &self.needs[room];
        let offers = may_better.then(|| self.picker.offers(&need.prefabs, need.depth, is_better, dice));
        let better: SmallVec<[_; 16]> = offers.into_iter().flatten().take(16).collect();
        let is_free = doors > 0 && self.pinned != Some(room);
        let Some(laid) = (is_free && !better.is_empty()).then(|| self.board.lift(room)).flatten() else {
            return self.picker.take(old);
        };

        let host = |door: &Door| Host { rule: door.rule.reversed(), ..Host::plain(door.other) };
        let hosts: SmallVec<[Host; 4]> = laid.doors.iter().map(host).collect();
        let visit = Visit { room, hosts: &hosts, aim: Aim::default(), strain: 0 };
        let spots = self.spots(&visit, |prefab| better.contains(&prefab), dice);
        if !spots.into_iter().any(|spot| self.settle(&visit, spot, dice)) {
            self.board.lay(room, laid.piece, laid.at);
            laid.doors.into_iter().for_each(|door| self.board.dig(room, door));
            self.picker.take(old);
        }
    }

    /// A plan of the laid rooms, with the route of each of `links` that has a passage.
    pub(super) fn into_plan(self, links: IndexVec<LinkId, PlannedLink>) -> Plan {
        let (board, area) = (&self.board, self.board.area);
        let extent = board.measure().unwrap_or_default();
        let shift = if area.start.is_some() { Point::default() } else { area.centred(extent.size()) - extent.corner() };
        let size = area.size_around(extent.moved(shift));
        let mut plan = Plan::new(size.x, size.y);
        for &Laid { piece, at, .. } in board.rooms.iter().flatten() {
            let (piece, at) = (board.piece(piece), at + shift);
            let mut room = PlannedRoom::new(Rect::at(at, piece.size), piece.footprint.moved(at));
            match &piece.source {
                Source::Rectangle => room.outline = Outline::Rectangle,
                Source::Mask(mask) => room.outline = plan.add_mask(mask.iter().copied()),
                &Source::Stamp(id) => room.set_stamp(id, self.brief.rules.stamp(id), at),
            }
            plan.push_room(room);
        }
        let route = |[a, b]: [RoomId; 2]| {
            let mut route: Route = board.rooms[a].as_ref()?.doors.iter().find(|door| door.other == b)?.route.clone();
            route.doors.iter_mut().for_each(|door| door.at = door.at + shift);
            route.legs.iter_mut().for_each(|leg| *leg = leg.moved(shift));
            Some(route)
        };
        // A warp has no route, but the routes after it must keep their places.
        if let Some(any) = links.iter().find_map(|link| route(link.rooms)) {
            plan.routes = links.iter().map(|link| route(link.rooms).unwrap_or_else(|| any.clone())).collect();
        }
        Plan { links, steps: STEPS_A_VISIT * self.visits, ..plan }
    }
}
