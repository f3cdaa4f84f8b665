//! Places one room beside the rooms that it is linked to.

use index_vec::IndexVec;
use smallvec::SmallVec;

use super::board::{Board, Door, PieceId};
use super::kit::Kit;
use super::need::{Floors, Need};
use super::obstacles::Obstacles;
use super::piece::Port;
use super::score::Aim;
use super::spots::Scratch;
use crate::ids::{PrefabId, RoomId};
use crate::mission::LinkRule;
use crate::rooms::Picker;
use crate::rules::Area;
use crate::{Brief, Dice, Direction, Point};

/// Lanes that are tried for a passage between two ports.
const ATTEMPTS: u32 = 3;
/// A level's box is meant to be this many tenths of the area of its rooms and their walls.
const ROOMINESS: i64 = 16;

pub(super) struct Placer<'a> {
    pub board: Board<'a>,
    pub brief: &'a Brief<'a>,
    pub needs: IndexVec<RoomId, Need<'a>>,
    pub floors: IndexVec<RoomId, Floors>,
    pub picker: Picker<'a>,
    /// The room that must cover a given start.
    pub pinned: Option<RoomId>,
    /// From the middle of a usual room to the middle of the next.
    pub pitch: Point,
    /// The size of map that the level should keep within, if that costs little.
    pub preferred: Point,
    /// From 0 to 1.
    pub shrink: f64,
    /// Rooms that have been looked for a place, which is the measure of work.
    pub visits: u64,
    pub scratch: Scratch,
}

/// A laid room that another is to be joined to.
#[derive(Clone, Copy)]
pub(super) struct Host {
    pub room: RoomId,
    /// With the host's end first.
    pub rule: LinkRule,
    /// The side of the host that the passage should leave by.
    pub side: Option<Direction>,
}

/// One search for a room's place.
pub(super) struct Visit<'a> {
    pub room: RoomId,
    pub hosts: &'a [Host],
    pub aim: Aim,
    /// From 0 up: how much to give up for the sake of a place, in longer corridors, bends and repeated prefabs.
    pub strain: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub piece: PieceId,
    pub at: Point,
    /// The lowest is the best.
    pub score: i32,
}

impl Host {
    pub fn plain(room: RoomId) -> Self {
        Self { room, rule: LinkRule::default(), side: None }
    }

    /// Whether the passage may run from this port of the host to that one of its neighbour, `distance` tiles away.
    fn allows(&self, ports: [&Port; 2], distance: i32) -> bool {
        !ports.iter().any(|port| port.mark.is_typed())
            || self.rule.may_join(ports.map(|port| port.is_prefab.then_some(&port.mark)), distance)
    }

    /// The same at some distance.
    pub fn may_meet(&self, ports: [&Port; 2]) -> bool {
        self.allows(ports, 2) || self.allows(ports, 0)
    }
}

impl<'a> Placer<'a> {
    /// For about this many `rooms` of about this `size`.
    pub fn new(kit: &'a Kit, brief: &'a Brief<'a>, area: Area, rooms: usize, size: Point) -> Self {
        let joiner = kit.joiner(0);
        let length = (2 * joiner.lengths[0] + joiner.lengths[1]) / 3;
        let pitch = size + joiner.walls.gap + Point::new(length, length);
        let (limit, tiles) = (area.limit(), rooms as i64 * i64::from(pitch.x) * i64::from(pitch.y));
        // Maps are seen on screens that are wider than tall.
        let side = (tiles * ROOMINESS / 10).isqrt() as i32;
        let height = (side * 7 / 8).max((i64::from(side).pow(2) / i64::from(limit.x)) as i32).min(limit.y);
        let usual = Point::new(((i64::from(side).pow(2) / i64::from(height.max(1))) as i32).min(limit.x), height);
        let margin = pitch.x.max(pitch.y);
        let preferred = if area.start.is_some() { area.preferred(usual, margin, brief.caution) } else { usual };
        let crowding = 1.0 - (i64::from(limit.x) * i64::from(limit.y)) as f64 / (2 * tiles) as f64;
        let urgency = if area.width.or(area.height).is_some() { brief.caution.shrink() } else { 0.0 };
        let shrink = (crowding.max(0.0) + urgency).min(1.0);
        let obstacles = Obstacles::new(rooms, margin);
        let board = Board { kit, generated: Vec::new(), rooms: IndexVec::new(), obstacles, area, extent: None, joiner };
        let (needs, floors, picker) = (IndexVec::new(), IndexVec::new(), Picker::new(&brief.rules.prefabs, shrink));
        Self {
            board,
            brief,
            needs,
            floors,
            picker,
            pinned: None,
            pitch,
            preferred,
            shrink,
            visits: 0,
            scratch: Scratch::default(),
        }
    }

    pub fn add_room(&mut self, need: Need<'a>) -> RoomId {
        self.board.rooms.push(None);
        self.floors.push(Floors::default());
        self.needs.push(need)
    }

    /// Forgets the last room that was added.
    pub fn drop_room(&mut self) {
        self.lift(self.needs.last_idx());
        self.board.rooms.pop();
        self.floors.pop();
        self.needs.pop();
    }

    pub fn prefab_of(&self, piece: PieceId) -> Option<PrefabId> {
        self.board.piece(piece).stamp().map(|stamp| self.brief.rules.stamp(stamp).prefab)
    }

    /// Lays a room at the best spot that works, and says whether there was one.
    pub fn place(&mut self, visit: &Visit<'_>, dice: &mut Dice) -> bool {
        self.spots(visit, |_| true, dice).into_iter().any(|spot| self.settle(visit, spot, dice))
    }

    /// Lays a room at a free spot, if its passages are clear and it walls in no room that awaits a neighbour.
    pub fn settle(&mut self, visit: &Visit<'_>, spot: Spot, dice: &mut Dice) -> bool {
        let (room, extent) = (visit.room, self.board.extent);
        self.board.lay(room, spot.piece, spot.at);
        let is_laid =
            visit.hosts.iter().all(|host| self.join(host, room, visit.strain, dice)) && self.leaves_space(room);
        if is_laid {
            self.prefab_of(spot.piece).inspect(|&prefab| self.picker.take(prefab));
        } else {
            self.board.remove(room);
            self.board.extent = extent;
        }
        is_laid
    }

    pub fn lift(&mut self, room: RoomId) {
        if let Some(prefab) = self.board.lift(room).and_then(|laid| self.prefab_of(laid.piece)) {
            self.picker.give_back(prefab);
        }
    }

    /// Digs a passage between two laid rooms, a straight one if there is one.
    pub fn join(&mut self, host: &Host, room: RoomId, strain: u32, dice: &mut Dice) -> bool {
        let (board, joiner) = (&self.board, self.board.kit.joiner(strain));
        let ports = |room: RoomId| -> SmallVec<[_; 8]> {
            board.rooms[room].iter().flat_map(|laid| board.free_ports(laid)).collect()
        };
        let (ours, theirs) = (ports(host.room), ports(room));
        let pairs = || ours.iter().flat_map(|a| theirs.iter().map(move |b| (a, b)));
        let found = [false, true].into_iter().find_map(|is_bent| {
            pairs().find_map(|((from, a), (to, b))| {
                let route = |attempt| {
                    if is_bent { joiner.bent(a, b, attempt, dice) } else { joiner.straight(a, b, attempt, dice) }
                };
                let mut routes = (0..ATTEMPTS).map_while(route);
                let route = routes.find(|route| {
                    host.allows([a, b], route.doors[0].at.distance(route.doors[1].at))
                        && board.is_clear(route, [host.room, room], [a, b])
                })?;
                Some(Door { other: room, ports: [*from, *to], rule: host.rule, route })
            })
        });
        found.map(|door| self.board.dig(host.room, door)).is_some()
    }

    /// Whether a room that was just laid, and each room near it, can still have the neighbours that it lacks.
    fn leaves_space(&self, room: RoomId) -> bool {
        let (board, walls) = (&self.board, self.board.joiner.walls);
        let Some(laid) = &board.rooms[room] else { return false };
        let near = board.rooms_in(board.bounds(laid).grown(board.reach() + walls.most()));
        near.into_iter().all(|room| {
            let doors = board.rooms[room].as_ref().map_or(0, |laid| laid.doors.len());
            board.has_space_for(room, self.needs[room].doors as i32 - doors as i32)
        })
    }
}
