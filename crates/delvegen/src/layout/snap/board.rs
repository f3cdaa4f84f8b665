//! The rooms and passages that are laid so far, and what may still be laid among them.

use index_vec::IndexVec;
use smallvec::SmallVec;

use super::join::{Joiner, parts};
use super::kit::Kit;
use super::obstacles::{Layer, Obstacle, Obstacles};
use super::piece::{Piece, Port, line_of};
use crate::ids::RoomId;
use crate::mission::LinkRule;
use crate::route::Route;
use crate::rules::Area;
use crate::{Point, Rect};

/// Up to this many rooms, the extent is measured anew when one is lifted, even if the map has no size to keep to.
const FEW_ROOMS: usize = 256;

/// One of the kit's stamps or, after those, a generated floor.
pub(super) type PieceId = usize;

#[derive(Clone)]
pub(super) struct Laid {
    pub piece: PieceId,
    /// The top left of its floor's box.
    pub at: Point,
    pub doors: SmallVec<[Door; 2]>,
}

/// A passage, as one of its rooms has it.
#[derive(Clone)]
pub(super) struct Door {
    pub other: RoomId,
    /// This room's end comes first in each of these.
    pub ports: [usize; 2],
    pub rule: LinkRule,
    pub route: Route,
}

pub(super) struct Board<'a> {
    pub kit: &'a Kit,
    pub generated: Vec<Piece>,
    pub rooms: IndexVec<RoomId, Option<Laid>>,
    pub obstacles: Obstacles,
    pub area: Area,
    /// The box around all that is laid. In a large level it may be larger.
    pub extent: Option<Rect>,
    pub joiner: Joiner,
}

impl Board<'_> {
    #[inline]
    pub fn piece(&self, id: PieceId) -> &Piece {
        self.kit.stamps.raw.get(id).unwrap_or_else(|| &self.generated[id - self.kit.stamps.len()])
    }

    /// The box around a room and its passages.
    pub fn bounds(&self, laid: &Laid) -> Rect {
        let routes = laid.doors.iter().map(|door| door.route.bounds());
        routes.fold(self.piece(laid.piece).footprint.moved(laid.at), Rect::union)
    }

    pub fn measure(&self) -> Option<Rect> {
        self.rooms.iter().flatten().map(|laid| self.bounds(laid)).reduce(Rect::union)
    }

    /// Where more may be laid, for all to fit a map of this `size`. With no given start, the level floats on the map.
    pub fn window(&self, size: Point) -> Rect {
        let inside = self.area.inside(size);
        match self.extent {
            _ if self.area.start.is_some() => inside,
            Some(extent) => extent.grown_by(inside.size() - extent.size()),
            None => inside,
        }
    }

    /// If something is in the way of a piece at `at`: all the positions that it rules out.
    pub fn in_the_way(&self, piece: &Piece, at: Point) -> Option<Rect> {
        let walls = self.joiner.walls;
        piece.parts.iter().find_map(|&(part, layer)| {
            let kept = |obstacle: &Obstacle| obstacle.kept_from(layer, walls);
            let area = part.moved(at);
            let taken = kept(self.obstacles.find(area.grown_by(walls.gap), |obstacle| kept(obstacle).overlaps(area))?);
            let reach = part.size() - Point::new(1, 1);
            Some(Rect::at(taken.corner() - part.corner() - reach, taken.size() + reach))
        })
    }

    /// Whether a passage between these ports of two laid rooms touches nothing else.
    pub fn is_clear(&self, route: &Route, rooms: [RoomId; 2], ports: [&Port; 2]) -> bool {
        let (walls, map, bounds) = (self.joiner.walls, self.area.limit(), route.bounds());
        let is_on_map = self.window(map).encloses(bounds) && self.area.inside(map).holds(bounds.size());
        let is_within = |port: &Port, tiles: i32, area: Rect| {
            let lines = [area.corner(), area.corner() + area.size() - Point::new(1, 1)];
            lines.into_iter().all(|corner| port.distance_to(line_of(corner, port.facing())) < tiles)
        };
        let is_blocked = |part: Rect, obstacle: &Obstacle| {
            let Some(end) = rooms.iter().position(|&room| room == obstacle.room && obstacle.layer != Layer::Way) else {
                return obstacle.kept_from(Layer::Way, walls).overlaps(part);
            };
            // A passage comes near its own room's floor only behind its door, and cuts its wall only within its mark.
            let (port, near) =
                (ports[end], if obstacle.layer == Layer::Floor { part.grown_by(walls.gap) } else { part });
            let (shared, door) = (near.intersection(obstacle.area), route.doors[end]);
            let is_in_line =
                part.overlaps(door.tiles().union(door.tiles().moved(door.facing.step() * self.joiner.neck(port))));
            let allowed = if obstacle.layer == Layer::Floor { 0 } else { port.mark.depth };
            near.overlaps(obstacle.area) && !(is_in_line && is_within(port, allowed, shared))
        };
        let is_free =
            |part: Rect| self.obstacles.find(part.grown_by(walls.gap), |obstacle| is_blocked(part, obstacle)).is_none();
        is_on_map && parts(route).all(is_free)
    }

    /// Lays a room with no passages yet.
    pub fn lay(&mut self, room: RoomId, piece: PieceId, at: Point) {
        self.for_parts(room, piece, at, Obstacles::insert);
        self.rooms[room] = Some(Laid { piece, at, doors: SmallVec::new() });
        self.extend(self.piece(piece).footprint.moved(at));
    }

    pub fn dig(&mut self, room: RoomId, door: Door) {
        let Door { other, ports: [ours, theirs], rule, .. } = door;
        let mut route = door.route.clone();
        parts(&route).for_each(|area| self.obstacles.insert(way(area, [room, other])));
        self.extend(route.bounds());
        route.doors.reverse();
        let reversed = Door { other: room, ports: [theirs, ours], rule: rule.reversed(), route };
        for (room, door) in [(room, door), (other, reversed)] {
            if let Some(laid) = &mut self.rooms[room] {
                laid.doors.push(door);
            }
        }
    }

    /// Takes up a room and its passages. The caller sees to the extent.
    pub fn remove(&mut self, room: RoomId) -> Option<Laid> {
        let laid = self.rooms[room].take()?;
        self.for_parts(room, laid.piece, laid.at, Obstacles::remove);
        for door in &laid.doors {
            parts(&door.route).for_each(|area| self.obstacles.remove(way(area, [room, door.other])));
            if let Some(other) = &mut self.rooms[door.other] {
                other.doors.retain(|door| door.other != room);
            }
        }
        Some(laid)
    }

    /// The same, and the extent shrinks where that matters.
    pub fn lift(&mut self, room: RoomId) -> Option<Laid> {
        let laid = self.remove(room)?;
        let is_at_edge = self.extent.is_some_and(|extent| !extent.grown(-1).encloses(self.bounds(&laid)));
        if is_at_edge && (self.rooms.len() <= FEW_ROOMS || self.area.width.or(self.area.height).is_some()) {
            self.extent = self.measure();
        }
        Some(laid)
    }

    fn extend(&mut self, area: Rect) {
        self.extent = Some(self.extent.map_or(area, |extent| extent.union(area)));
    }

    fn for_parts(&mut self, room: RoomId, piece: PieceId, at: Point, change: fn(&mut Obstacles, Obstacle)) {
        for index in 0..self.piece(piece).parts.len() {
            let (part, layer) = self.piece(piece).parts[index];
            change(&mut self.obstacles, Obstacle { area: part.moved(at), layer, room });
        }
    }

    /// The rooms with floor in `area`.
    pub fn rooms_in(&self, area: Rect) -> SmallVec<[RoomId; 16]> {
        let mut rooms = SmallVec::new();
        self.obstacles.visit(area, |obstacle| {
            if obstacle.layer == Layer::Floor && !rooms.contains(&obstacle.room) {
                rooms.push(obstacle.room);
            }
        });
        rooms
    }
}

fn way(area: Rect, [a, b]: [RoomId; 2]) -> Obstacle {
    Obstacle { area, layer: Layer::Way, room: a.min(b) }
}
