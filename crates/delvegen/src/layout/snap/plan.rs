//! Writes the laid rooms down as a plan.

use index_vec::IndexVec;

use super::board::Laid;
use super::piece::Source;
use super::placer::Placer;
use crate::ids::{LinkId, RoomId};
use crate::plan::{Outline, PlannedLink, PlannedRoom};
use crate::route::Route;
use crate::{Plan, Point, Rect};

/// What a visit costs, in the steps that a seed's work is counted in.
const STEPS_A_VISIT: u64 = 300;

impl Placer<'_> {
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
