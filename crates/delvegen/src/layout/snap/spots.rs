//! Samples the places where a room's floor is clear of all else and within reach of its neighbours.

use smallvec::SmallVec;

use super::board::PieceId;
use super::piece::{Piece, Port};
use super::placer::{Placer, Spot, Visit};
use super::score::Scorer;
use super::zones::{Forms, Zone, intersect, slide};
use crate::ids::{PrefabId, RoomId};
use crate::{Dice, Point, Rect};

/// Spots that are compared for a room: of a tree, and of a cycle. No prefab or floor gets more than half of them.
const TREE_SPOTS: usize = 6;
const CYCLE_SPOTS: usize = 14;
/// Times that a piece slides past what is in its way before its position is given up.
const SLIDES: usize = 4;
/// How often a corridor may bend where it need not.
const BEND_CHANCE: f64 = 0.2;
/// What a step of a prefab's flaw and of its place in the picker's order count for, in sixteenths of a room's distance.
const FLAW: i32 = 12;
const LATER: i32 = 4;

/// The storage that a search reuses.
#[derive(Default)]
pub(super) struct Scratch([Vec<Zone>; 3]);

struct Search<'a> {
    visit: &'a Visit<'a>,
    forms: Forms,
    /// For each host.
    openings: SmallVec<[SmallVec<[Port; 6]>; 2]>,
    scorer: Scorer,
    scratch: Scratch,
    spots: Vec<Spot>,
}

impl Placer<'_> {
    /// Some spots for a room, the best first. Only prefabs that it `suits` are offered.
    pub(super) fn spots(&mut self, visit: &Visit<'_>, suits: impl Fn(PrefabId) -> bool, dice: &mut Dice) -> Vec<Spot> {
        self.visits += 1;
        let is_closing = visit.hosts.len() > 1;
        let forms = Forms {
            joiner: self.board.kit.joiner(visit.strain),
            may_bend: is_closing || visit.strain > 0 || dice.chance(BEND_CHANCE),
            centres_marks: visit.strain < if is_closing { 1 } else { 2 },
        };
        let openings: SmallVec<[SmallVec<[Port; 6]>; 2]> =
            visit.hosts.iter().map(|host| self.board.openings(host.room).collect()).collect();
        if openings.iter().any(SmallVec::is_empty) {
            return Vec::new();
        }
        let wanted = if visit.aim.target.is_some() { CYCLE_SPOTS } else { TREE_SPOTS };
        let (scorer, scratch) = (Scorer::new(self, visit), std::mem::take(&mut self.scratch));
        let mut search = Search { visit, forms, openings, scorer, scratch, spots: Vec::with_capacity(2 * wanted) };

        let mut found = 0;
        for (prefab, flaw) in self.prefabs_for(visit, suits, dice) {
            let mut stamps: SmallVec<[PieceId; 8]> =
                self.brief.rules.prefabs.orientations(prefab).map(|(id, _)| id.index()).collect();
            dice.shuffle(&mut stamps);
            let (before, samples) = (search.spots.len(), (wanted / 2).div_ceil(stamps.len()));
            for stamp in stamps {
                if search.spots.len() < before + wanted / 2 {
                    search.sample(self, stamp, samples, FLAW * flaw as i32 + LATER * found, dice);
                }
            }
            found += i32::from(search.spots.len() > before);
            if search.spots.len() >= wanted && found > 2 * i32::from(self.board.kit.marks[1] > 0) {
                break;
            }
        }
        if search.spots.is_empty() {
            let floors = if is_closing { 3 } else { 1 + usize::from(visit.aim.target.is_some()) };
            for floor in self.floors_for(visit.room, floors, dice) {
                search.sample(self, floor, wanted / floors, 0, dice);
            }
        }
        self.scratch = search.scratch;
        search.spots.sort_by_key(|spot| spot.score);
        search.spots
    }
}

impl Search<'_> {
    /// Adds up to `count` spots for one piece.
    fn sample(&mut self, placer: &Placer<'_>, id: PieceId, count: usize, flaw: i32, dice: &mut Dice) {
        let (board, piece) = (&placer.board, placer.board.piece(id));
        let lacking = self.visit.aim.sides.iter().filter(|&&side| piece.ports.iter().all(|port| port.facing() != side));
        let lacking = lacking.count() as u8;
        if piece.doors < placer.needs[self.visit.room].doors || (lacking > 0 && self.visit.strain == 0) {
            return;
        }
        self.find_zones(placer, piece, dice);
        let (zones, first) = (&self.scratch.0[0], self.spots.len());
        for _ in 0..(2 * count).min(4 * zones.len()) {
            // Of two zones, the one with fewer bends.
            let pair = [(); 2].map(|()| zones[dice.below(zones.len() as u32) as usize]);
            let zone = pair[usize::from(pair[1].bends < pair[0].bends)];
            let Rect { x, y, width, height } = zone.area;
            let drawn = Point::new(x + dice.between(0, width - 1), y + dice.between(0, height - 1));
            let mut at = Some(drawn);
            for slides in 0..=SLIDES {
                let Some((from, taken)) = at.and_then(|at| Some((at, board.in_the_way(piece, at)?))) else { break };
                at = slide(from, zone.area, taken, from - drawn).filter(|_| slides < SLIDES);
            }
            let is_new = |&at: &Point| self.spots[first..].iter().all(|spot| spot.at != at);
            let Some(at) = at.filter(is_new).filter(|&at| zone.bends == 0 || self.is_in_reach(piece, at, dice)) else {
                continue;
            };
            let zone = Zone { strays: zone.strays.saturating_add(lacking), ..zone };
            self.spots.push(Spot { piece: id, at, score: flaw + self.scorer.score(placer, piece, at, zone, dice) });
            if self.spots.len() == first + count {
                break;
            }
        }
    }

    /// Leaves in the first list of the scratch the zones that all hosts and the map allow.
    fn find_zones(&mut self, placer: &Placer<'_>, piece: &Piece, dice: &mut Dice) {
        let [zones, others, spare] = &mut self.scratch.0;
        let window = placer.board.window(placer.board.area.limit());
        let size = window.size() - piece.footprint.size() + Point::new(1, 1);
        let on_map = Rect::at(window.corner() - piece.footprint.corner(), size);
        zones.clear();
        if !placer.board.area.inside(placer.board.area.limit()).holds(piece.footprint.size()) {
            return;
        }
        if self.visit.hosts.is_empty() {
            let area = placer.unlinked_zone(self.visit.room, piece, on_map, dice).intersection(on_map);
            zones.extend((area.width > 0 && area.height > 0).then_some(Zone { area, bends: 0, strays: 0 }));
            return;
        }
        zones.push(Zone { area: on_map, bends: 0, strays: 0 });
        for (host, openings) in self.visit.hosts.iter().zip(&self.openings) {
            others.clear();
            let keeps_side = |port: &&Port| self.visit.strain > 0 || host.side.is_none_or(|side| side == port.facing());
            for opening in openings.iter().filter(keeps_side) {
                self.forms.add_zones(opening, piece, host.side, |port| host.may_meet([opening, port]), others);
            }
            intersect(zones, others, spare);
            if zones.is_empty() {
                return;
            }
        }
    }

    /// Whether each host could be joined to a piece here, if nothing were in the way.
    fn is_in_reach(&self, piece: &Piece, at: Point, dice: &mut Dice) -> bool {
        let joiner = self.forms.joiner;
        self.openings.iter().all(|openings| {
            piece.ports.iter().map(|port| port.moved(at)).any(|port| {
                let mut joins =
                    |host| joiner.straight(host, &port, 0, dice).or_else(|| joiner.bent(host, &port, 0, dice));
                openings.iter().any(|host| joins(host).is_some())
            })
        })
    }
}

impl Placer<'_> {
    /// Positions for a room that is linked to none that is laid: the first, or one that only a warp leads to.
    fn unlinked_zone(&self, room: RoomId, piece: &Piece, on_map: Rect, dice: &mut Dice) -> Rect {
        let one = |at: Point| Rect::at(at, Point::new(1, 1));
        match (self.board.area.start.filter(|_| self.pinned == Some(room)), self.board.extent) {
            (Some(start), _) => match piece.stamp() {
                Some(stamp) => {
                    let free = self.brief.rules.stamp(stamp).free.iter().map(|&tile| start - tile);
                    let mut fitting = free.filter(|&at| on_map.contains(at));
                    // Its own stairs or its middle at first, and any free tile once that has failed.
                    let skipped = if self.visits > 1 { dice.below(fitting.clone().count() as u32) } else { 0 };
                    fitting.nth(skipped as usize).map_or(Rect::default(), one)
                }
                None => Rect::at(start - piece.size + Point::new(1, 1), piece.size),
            },
            (None, Some(extent)) => {
                let around = extent.grown(self.pitch.x.max(self.pitch.y));
                Rect::at(around.corner() - piece.size, around.size() + piece.size)
            }
            (None, None) => one(on_map.corner()),
        }
    }
}
