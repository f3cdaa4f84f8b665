//! How good a spot is. Scores are in sixteenths of the distance from one room to the next.

use smallvec::SmallVec;

use super::obstacles::Layer;
use super::piece::{Piece, Port, line_of, strip};
use super::placer::{Placer, Visit};
use super::zones::Zone;
use crate::ids::RoomId;
use crate::{Dice, Direction, Point, Rect};

const ROOM: i32 = 16;
/// For each bend of a corridor, and each passage on another side than the one that is wished for.
const BEND: i32 = 5;
const STRAY: i32 = 24;
/// A room with this many beyond it keeps farthest from the crowd, and looks farther afield.
const HEAVY: u32 = 10;
const NOISE: u32 = 5;

/// What a room's place should allow for, beyond its own passages.
#[derive(Clone, Default)]
pub(super) struct Aim {
    /// The rooms that will hang from it. A room with few nestles against the others, and one with many seeks open space.
    pub load: u32,
    pub target: Option<Target>,
    /// The sides that it should have doors on.
    pub sides: SmallVec<[Direction; 4]>,
}

/// The laid room where the cycle that a room is on will close.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub room: RoomId,
    /// The rooms still to be laid between the two.
    pub between: i32,
    /// How straight the rest of the cycle is meant to run, in sixteenths.
    pub tautness: i32,
    /// How many rooms to the right of the target and below it this one lies, if there is a sketch.
    pub offset: Option<Point>,
}

pub(super) struct Scorer {
    load: u32,
    target: Option<Target>,
    /// Where the middle of a room beside the target could be.
    landings: SmallVec<[Rect; 8]>,
    /// Where the sketch has the middle of this room.
    sketched: Option<Point>,
    preferred: Rect,
    pitch: Point,
}

impl Scorer {
    pub fn new(placer: &Placer<'_>, visit: &Visit<'_>) -> Self {
        let (board, pitch, Aim { load, target, .. }) = (&placer.board, placer.pitch, &visit.aim);
        let openings = target.iter().flat_map(|target| board.openings(target.room));
        let sketched = target.filter(|_| visit.strain == 0).and_then(|target| {
            let (laid, offset) = (board.rooms[target.room].as_ref()?, target.offset?);
            Some(
                Rect::at(laid.at, board.piece(laid.piece).size).centre()
                    + Point::new(offset.x * pitch.x, offset.y * pitch.y),
            )
        });
        Self {
            load: *load,
            target: *target,
            landings: openings.map(|port| landing(&port, pitch)).collect(),
            sketched,
            preferred: board.window(placer.preferred),
            pitch,
        }
    }

    /// Columns and rows as a distance in sixteenths of a room.
    fn distance(&self, apart: Point) -> i32 {
        ROOM * apart.x.max(0) / self.pitch.x + ROOM * apart.y.max(0) / self.pitch.y
    }

    pub fn score(&self, placer: &Placer<'_>, piece: &Piece, at: Point, zone: Zone, dice: &mut Dice) -> i32 {
        let bounds = Rect::at(at, piece.size);
        let sprawl = self.distance(self.preferred.union(bounds).size() - self.preferred.size());
        let form = BEND * i32::from(zone.bends) + STRAY * i32::from(zone.strays) + dice.below(NOISE) as i32;
        match self.target {
            Some(target) => form + sprawl / 4 + self.closing(target, piece, at),
            None => form + sprawl + self.crowding(placer, bounds),
        }
    }

    /// Whether the rest of a cycle is likely to reach its target from here.
    fn closing(&self, target: Target, piece: &Piece, at: Point) -> i32 {
        let ours = piece.ports.iter().map(|port| landing(&port.moved(at), self.pitch));
        let apart = |ours: Rect| self.landings.iter().map(move |&theirs| self.distance(ours.gaps(theirs)));
        let nearest = ours.flat_map(apart).min().unwrap_or(0);
        if let Some(sketched) = self.sketched {
            let off = Rect::at(at, piece.size).centre() - sketched;
            let too_far = (nearest - ROOM * (target.between - 1)).max(0);
            return 2 * self.distance(Point::new(off.x.abs(), off.y.abs())) + 3 * too_far;
        }
        let excess = nearest - target.tautness * (target.between - 1);
        if excess > 0 { 4 * excess } else { -excess }
    }

    fn crowding(&self, placer: &Placer<'_>, bounds: Rect) -> i32 {
        let around = bounds.grown_by(self.pitch * if self.load >= HEAVY { 2 } else { 1 });
        let mut floor = 0;
        placer.board.obstacles.visit(around, |obstacle| {
            let shared = obstacle.area.intersection(around);
            floor += if obstacle.layer == Layer::Floor { i64::from(shared.width * shared.height) } else { 0 };
        });
        let weight = 2 * i64::from(self.load.min(HEAVY)) - 3;
        (weight * i64::from(ROOM) * floor / (i64::from(around.width) * i64::from(around.height))) as i32
    }
}

/// Where the middle of a usual room that is joined to this port could be.
fn landing(port: &Port, pitch: Point) -> Rect {
    strip(port.facing(), [port.line(line_of(pitch, port.facing()) / 2); 2], port.lanes)
}
