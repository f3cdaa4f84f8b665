//! Pushes rooms together, one axis at a time, so that linked rooms have their doors in line and nothing overlaps.
//!
//! Along x, the rooms of a column that links join are a *chain*: their doors fix their places, so they move as one. Each
//! chain must only keep to the right of the rooms before it in its own rows. Along y, the chains are the linked rooms of a
//! row, and each comes to rest on whatever lies over it, as the places along x are known by then.
//!
//! A corridor lies within the breadth of both its rooms, and no other room of their rows does. So nothing can be in its way.

use std::ops::Range;

use index_vec::{IndexVec, index_vec};

use crate::ids::{LinkId, RoomId};
use crate::layout::flow::growth::Grown;
use crate::route::lane_of;
use crate::rules::Rules;
use crate::{Direction, Point, Rect};

/// A corridor is lengthened by up to this many tiles so that others can be as short as planned. Past that, they share.
const MOST_SLACK: i32 = 4;

/// A room's box, before it has a place.
pub(super) struct Piece {
    pub size: Point,
    /// For each side with a door, its lane from the box's top or left.
    pub lanes: [i32; 4],
    /// Rock beyond its wall, to the east and the south.
    pub margin: Point,
}

/// A room or a corridor, with its far wall, as seen along one axis.
struct Block {
    /// The rows or the columns of tiles that it lies in.
    across: Range<usize>,
    /// From its chain's place.
    along: Range<i32>,
}

struct Chain {
    /// Its column or row.
    line: i32,
    rooms: Range<usize>,
    blocks: Range<usize>,
    place: i32,
}

struct Slack {
    count: u32,
    least: i32,
    most: i32,
}

struct Axis<'a> {
    grown: &'a Grown<'a>,
    pieces: &'a IndexVec<RoomId, Piece>,
    gaps: &'a IndexVec<LinkId, i32>,
    /// The least wall between two rooms.
    walls: Point,
    /// East or south.
    forward: Direction,
    /// Line by line.
    rooms: Vec<RoomId>,
    chains: Vec<Chain>,
    blocks: Vec<Block>,
    /// Each room's place from its chain's, and on the map.
    offsets: IndexVec<RoomId, i32>,
    places: IndexVec<RoomId, i32>,
}

/// The box of each room. If space `is_tight`, the rooms keep to the lattice's rows and columns, which are known to fit.
pub(super) fn compact(
    grown: &Grown<'_>,
    pieces: &IndexVec<RoomId, Piece>,
    gaps: &IndexVec<LinkId, i32>,
    rules: &Rules,
    is_tight: bool,
) -> IndexVec<RoomId, Rect> {
    let walls = rules.walls.gap;
    let row = |room: RoomId| grown.lattice.point(grown.rooms[room].cell).y as usize;
    let xs =
        Axis::new(grown, pieces, gaps, walls, Direction::East, |room| row(room)..row(room) + 1, None).settle(is_tight);
    let left = xs.iter().copied().min().unwrap_or(0);
    let columns = |room: RoomId| (xs[room] - left) as usize..(xs[room] - left + pieces[room].size.x + walls.x) as usize;
    let ys = Axis::new(grown, pieces, gaps, walls, Direction::South, columns, Some(rules.width)).settle(is_tight);
    pieces.iter_enumerated().map(|(room, piece)| Rect::at(Point::new(xs[room], ys[room]), piece.size)).collect()
}

impl<'a> Axis<'a> {
    /// With a `width`, the corridors inside each chain are blocks too.
    fn new(
        grown: &'a Grown<'a>,
        pieces: &'a IndexVec<RoomId, Piece>,
        gaps: &'a IndexVec<LinkId, i32>,
        walls: Point,
        forward: Direction,
        across: impl Fn(RoomId) -> Range<usize>,
        width: Option<i32>,
    ) -> Self {
        let (count, lattice) = (pieces.len(), &grown.lattice);
        let (rooms, blocks, offsets) = (Vec::with_capacity(count), Vec::with_capacity(2 * count), index_vec![0; count]);
        let mut axis = Self {
            grown,
            pieces,
            gaps,
            walls,
            forward,
            rooms,
            chains: Vec::with_capacity(count),
            blocks,
            places: index_vec![0; count],
            offsets,
        };
        let onward = if forward.is_horizontal() { Direction::South } else { Direction::East };
        for line in 0..lane_of(lattice.size, onward) {
            let cells = (0..lane_of(lattice.size, forward))
                .map(|index| lattice.cell(forward.step() * line + onward.step() * index));
            for room in cells.filter_map(|cell| lattice.owner(cell)) {
                let (piece, is_linked) = (&pieces[room], grown.rooms[room].doors.has(onward.opposite()));
                if let Some(&before) = axis.rooms.last().filter(|_| is_linked) {
                    let lane = axis.offsets[before] + pieces[before].lanes[onward as usize];
                    axis.offsets[room] = lane - piece.lanes[onward.opposite() as usize];
                    let corridor = |width: i32| Block {
                        across: across(before).end - walls.x as usize..across(room).start + walls.x as usize,
                        along: lane..lane + width + walls.y,
                    };
                    axis.blocks.extend(width.map(corridor));
                } else {
                    let (rooms, blocks) = (axis.rooms.len()..0, axis.blocks.len()..0);
                    axis.chains.push(Chain { line, rooms, blocks, place: 0 });
                }
                let offset = axis.offsets[room];
                axis.blocks.push(Block {
                    across: across(room),
                    along: offset..offset + lane_of(piece.size + piece.margin + walls, onward),
                });
                axis.places[room] = offset;
                axis.rooms.push(room);
                if let Some(chain) = axis.chains.last_mut() {
                    (chain.rooms.end, chain.blocks.end) = (axis.rooms.len(), axis.blocks.len());
                }
            }
        }
        axis
    }

    fn length(&self, room: RoomId) -> i32 {
        let size = self.pieces[room].size;
        if self.forward.is_horizontal() { size.x } else { size.y }
    }

    /// The place of each room along this axis.
    fn settle(mut self, is_tight: bool) -> IndexVec<RoomId, i32> {
        if is_tight {
            let least = self.pieces.indices().map(|room| self.length(room)).min().unwrap_or(0);
            self.sweep(1, Some(least + if self.forward.is_horizontal() { self.walls.x } else { self.walls.y }));
            return self.places;
        }
        // All lines begin as far apart as the most crowded row needs. With less, it would push its rooms ever farther
        // from those of the rows beside it.
        self.sweep(1, Some(0));
        let lines = self.chains.last().map_or(0, |last| last.line - self.chains[0].line);
        let farthest = self.chains.iter().map(|chain| chain.place).max().unwrap_or(0);
        self.sweep(1, Some(farthest / lines.max(1)));
        // Each later sweep takes up slack in the corridors, from the other end.
        for sign in [-1, 1, -1, 1] {
            self.sweep(sign, None);
        }
        self.places
    }

    /// How much longer than planned the corridors on one side of a chain's rooms are.
    fn slack(&self, rooms: &[RoomId], side: Direction) -> Slack {
        let mut slack = Slack { count: 0, least: i32::MAX, most: 0 };
        for &room in rooms.iter().filter(|&&room| self.grown.rooms[room].doors.has(side)) {
            let link = self.grown.rooms[room].links[side as usize];
            let [a, b] = self.grown.mission.links[link];
            let other = if a == room { b } else { a };
            let [first, second] = if side == self.forward { [room, other] } else { [other, room] };
            let extra = self.places[second] - self.places[first] - self.length(first) - self.gaps[link];
            slack = Slack { count: slack.count + 1, least: slack.least.min(extra), most: slack.most.max(extra) };
        }
        slack
    }

    /// Goes through the chains forward, or backward if `sign` is -1, and moves each back toward those that it has passed.
    ///
    /// With a `pitch`, all are given their first places, no farther back than their lines would be. After that, a chain
    /// moves as far as that shortens more corridors than it lengthens, or evens them out.
    fn sweep(&mut self, sign: i32, pitch: Option<i32>) {
        // A backward sweep works on the mirror image.
        let seen = |span: Range<i32>| if sign > 0 { span } else { -span.end..-span.start };
        let behind = if sign > 0 { self.forward.opposite() } else { self.forward };
        let mut skyline = vec![i32::MIN / 2; self.blocks.iter().map(|block| block.across.end).max().unwrap_or(0)];
        for index in 0..self.chains.len() {
            let index = if sign > 0 { index } else { self.chains.len() - 1 - index };
            let chain = &self.chains[index];
            let (blocks, rooms) = (&self.blocks[chain.blocks.clone()], &self.rooms[chain.rooms.clone()]);
            let rest = |block: &Block| {
                skyline[block.across.clone()].iter().max().map(|edge| edge - seen(block.along.clone()).start)
            };
            let mut least = blocks.iter().filter_map(rest).max().unwrap_or(0);
            let [links_behind, links_ahead] = [behind, behind.opposite()].map(|side| self.slack(rooms, side));
            let now = sign * chain.place;
            if links_behind.count > 0 {
                least = least.max(now - links_behind.least);
            }
            let place = match pitch {
                Some(pitch) => least.max(chain.line * pitch),
                None if links_behind.count == 0 => now,
                None if links_ahead.count == 0 => least,
                None => {
                    let spare = if links_behind.count >= links_ahead.count { MOST_SLACK - links_ahead.most } else { 0 };
                    least.max(now - spare.max((links_behind.most - links_ahead.most) / 2).max(0))
                }
            };
            for block in blocks {
                skyline[block.across.clone()]
                    .iter_mut()
                    .for_each(|edge| *edge = (*edge).max(place + seen(block.along.clone()).end));
            }
            for &room in rooms {
                self.places[room] = sign * place + self.offsets[room];
            }
            self.chains[index].place = sign * place;
        }
    }
}
