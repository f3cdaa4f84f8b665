//! Where a piece may lie to be joined to a room that is laid: a few boxes of positions, one for each pair of ports and
//! each form of passage. A room with several neighbours must lie in a box of each.

use super::join::Joiner;
use super::piece::{Piece, Port, strip};
use crate::{Direction, Point, Rect};

/// Zones that are kept where two neighbours' meet. More would add nothing to a few samples.
const MOST_ZONES: usize = 96;

/// Positions for the top left of a piece's floor.
#[derive(Clone, Copy)]
pub(super) struct Zone {
    pub area: Rect,
    /// The passages that bend. Only some positions of such a zone give a length in range.
    pub bends: u8,
    /// The passages that leave by another side than the one that is wished for.
    pub strays: u8,
}

/// Which passages to consider.
#[derive(Clone, Copy)]
pub(super) struct Forms {
    pub joiner: Joiner,
    pub may_bend: bool,
    /// Whether two marks meet at their middles, so that drawn doors line up.
    pub centres_marks: bool,
}

impl Forms {
    /// Adds the zones in which a port of `piece` that `may_meet` it can be joined to the `host` port.
    pub fn add_zones(
        self,
        host: &Port,
        piece: &Piece,
        side: Option<Direction>,
        may_meet: impl Fn(&Port) -> bool,
        zones: &mut Vec<Zone>,
    ) {
        let (joiner, facing) = (self.joiner, host.facing());
        let strays = u8::from(side.is_some_and(|side| side != facing));
        let mut add = |area: Rect, bends: u8| zones.push(Zone { area, bends, strays });
        for port in piece.ports.iter().filter(|port| port.facing() != facing && may_meet(port)) {
            let [least, most] = joiner.spans(host, port);
            let necks = [joiner.neck(host), joiner.neck(port)];
            // The tiles of a bent passage that may go to one arm or another.
            let spare = if self.may_bend { most - 1 - necks[0] - necks[1] } else { -1 };
            if port.facing() == facing.opposite() {
                let lanes = [host.lanes[0] - port.lanes[1], host.lanes[1] - port.lanes[0]];
                let zone =
                    |spans: [i32; 2], lanes| strip(facing, spans.map(|span| host.line(span - 1) - port.line(0)), lanes);
                let is_centred = self.centres_marks && !host.mark.takes_many && !port.mark.takes_many;
                let in_line = if is_centred { [host.middle() - port.middle(); 2] } else { lanes };
                if let Some(span) = joiner.shared_span(host, port) {
                    add(zone([span; 2], in_line), 0);
                }
                if least <= most {
                    add(zone([least, most], in_line), 0);
                }
                let shortest = necks[0] + necks[1] + joiner.width;
                if spare > joiner.width {
                    add(zone([shortest, most - 1], [lanes[0] - spare, lanes[1] + spare]), 2);
                }
            } else if spare >= 0 {
                // The bend lies ahead of each port, on the other's lane.
                let bends = |port: &Port, neck: i32| {
                    let [near, far] = [neck, neck + spare].map(|arm| joiner.bend_line(port, arm));
                    [near.min(far), near.max(far)]
                };
                let (ours, theirs) = (bends(host, necks[0]), bends(port, necks[1]));
                let lines = [ours[0] - port.lanes[1], ours[1] - port.lanes[0]];
                add(strip(facing, lines, [host.lanes[0] - theirs[1], host.lanes[1] - theirs[0]]), 1);
            }
        }
    }
}

/// Keeps of `zones` what lies in one of `others` too. `spare` is only for its storage.
pub(super) fn intersect(zones: &mut Vec<Zone>, others: &[Zone], spare: &mut Vec<Zone>) {
    spare.clear();
    for zone in zones.iter() {
        spare.extend(others.iter().filter(|other| other.area.overlaps(zone.area)).map(|other| Zone {
            area: zone.area.intersection(other.area),
            bends: zone.bends.saturating_add(other.bends),
            strays: zone.strays.saturating_add(other.strays),
        }));
    }
    if spare.len() > MOST_ZONES {
        spare.sort_by_key(|zone| zone.bends);
        spare.truncate(MOST_ZONES);
    }
    std::mem::swap(zones, spare);
}

/// The nearest position to `at` that is in `zone` and outside `taken`, moving along one axis and never back against `moved`.
pub(super) fn slide(at: Point, zone: Rect, taken: Rect, moved: Point) -> Option<Point> {
    let [left, right] = [taken.x - 1, taken.right()].map(|x| Point::new(x, at.y));
    let [up, down] = [taken.y - 1, taken.bottom()].map(|y| Point::new(at.x, y));
    let goes_on = |to: &Point| (to.x - at.x) * moved.x >= 0 && (to.y - at.y) * moved.y >= 0;
    [left, right, up, down].into_iter().filter(|&to| zone.contains(to)).filter(goes_on).min_by_key(|to| to.distance(at))
}
