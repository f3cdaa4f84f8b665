//! Finds ways to lay a pattern on the lattice. That is done once, so a seed only has to test them against its free cells.

use index_vec::IndexVec;

use super::graph::{ENTRANCE, PatternGraph};
use super::reach::{Reach, has};
use crate::ids::{LinkId, RoomId};
use crate::room_graph::{RoomGraph, Walk};
use crate::{Dice, Direction, Error, Point, Way};

/// Rolls of the runs' lengths before a pattern is deemed impossible, and for each shape once one has been found.
const MOST_ROLLS: usize = 400;
const ROLLS_A_SHAPE: usize = 6;
/// Cells tried for each room of one roll.
const STEPS_A_ROOM: usize = 60;

/// A pattern with a length for each run and a cell for each room.
#[derive(Clone, Debug)]
pub(in crate::layout::flow) struct Shape {
    /// The entrance first. Each other room lies beside an earlier one.
    pub rooms: Vec<ShapeRoom>,
    pub links: Vec<ShapeLink>,
    /// The room that the level goes on from.
    pub exit: Option<usize>,
    /// The rooms that are neither the entrance nor hidden.
    pub size: u32,
    /// The links from the entrance to the exit, and to the deepest dead end.
    pub exit_depth: u32,
    pub deepest_end: u32,
    /// The longer side of the box around it, in cells.
    pub span: i32,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::layout::flow) struct ShapeRoom {
    pub part: u8,
    /// Whether it is the first of its run, which alone holds keys.
    pub is_first: bool,
    /// The earlier room that it is linked to, and the side of that room where it lies.
    pub beside: u8,
    pub side: Direction,
    /// Whether that link has no door table.
    pub is_plainly_linked: bool,
    /// Whether just one link that is not secret leaves it.
    pub is_dead_end: bool,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::layout::flow) struct ShapeLink {
    /// A one-way door or a shortcut leads from the first room, and a lock is met there.
    pub rooms: [u8; 2],
    pub side: Direction,
    /// The pattern's link that it is, unless it lies inside a run.
    pub link: Option<u8>,
}

/// Up to `wanted` shapes, the smallest first.
pub(super) fn shapes(graph: &PatternGraph, reach: &Reach, wanted: usize) -> Result<Vec<Shape>, Error> {
    let (mut shapes, mut dice, mut has_even_loops) = (Vec::new(), Dice::new(0), false);
    let arrivals = arrivals(graph);
    check_sides(&Rooms::new(graph, &arrivals, |part| graph.repeat(part).high), graph)?;
    for roll in 0..MOST_ROLLS {
        if shapes.len() == wanted || (!shapes.is_empty() && roll >= wanted * ROLLS_A_SHAPE) {
            break;
        }
        // Every fourth roll keeps the runs short, so that the pattern fits small levels too.
        let most_added = if roll % 4 == 0 { 1 } else { u32::MAX };
        let rooms = Rooms::new(graph, &arrivals, |part| {
            let repeat = graph.repeat(part);
            repeat.low + dice.below((repeat.high - repeat.low).min(most_added) + 1)
        });
        if rooms.odd_link().is_none() {
            has_even_loops = true;
            shapes.extend(rooms.lay_out(&mut dice).map(|cells| rooms.shape(graph, reach, &cells)));
        }
    }
    if shapes.is_empty() {
        return Err(if has_even_loops { crowded() } else { odd_loop(graph, &arrivals) });
    }
    shapes.sort_by_key(|shape| shape.size);
    Ok(shapes)
}

/// For each part but the entrance, the link by which a player first comes to it.
fn arrivals(graph: &PatternGraph) -> Vec<Option<usize>> {
    let parts = RoomGraph::new(graph.parts.len(), graph.links.iter().map(|link| link.parts.map(RoomId::new)).collect());
    let walk = |with_secrets: bool| {
        parts.walk_directed(RoomId::new(ENTRANCE), |id, from| {
            let link = &graph.links[id.index()];
            (with_secrets || !link.is_secret()) && (link.way() == Way::Both || from == link.parts[0])
        })
    };
    let walks = [walk(false), walk(true)];
    let arrival = |part| Some(walks.iter().find(|walk| walk.reaches(part))?.entry(part).index());
    parts.rooms().map(|part| arrival(part).filter(|_| part != ENTRANCE)).collect()
}

/// A pattern's rooms, with a length for each run.
struct Rooms {
    /// The part of each room. The graph has more rooms, which keep cells free for the ways in and on.
    parts: IndexVec<RoomId, usize>,
    graph: RoomGraph,
    /// The pattern's link that each link is.
    links: IndexVec<LinkId, Option<usize>>,
    exit: Option<RoomId>,
    /// From the entrance, along all links and both ways.
    walk: Walk,
}

impl Rooms {
    fn new(pattern: &PatternGraph, arrivals: &[Option<usize>], mut length: impl FnMut(usize) -> u32) -> Self {
        let (mut parts, mut ends, mut runs) = (IndexVec::<RoomId, usize>::new(), IndexVec::new(), Vec::new());
        for part in 0..pattern.parts.len() {
            let first = parts.push(part);
            for _ in 1..length(part) {
                ends.push([parts.last_idx(), parts.push(part)]);
            }
            runs.push([first, parts.last_idx()]);
        }
        let mut links = index_vec::index_vec![None; ends.len()];
        for (index, link) in pattern.links.iter().enumerate() {
            ends.push(link.parts.map(|part| runs[part][usize::from(arrivals[part] != Some(index))]));
            links.push(Some(index));
        }
        let (entrance, exit) = (RoomId::new(ENTRANCE), pattern.exit().map(|part| runs[part][1]));
        let mut count = parts.len();
        for room in [entrance].into_iter().chain(exit) {
            ends.push([room, RoomId::new(count)]);
            count += 1;
        }
        let graph = RoomGraph::new(count, ends);
        Self { parts, links, exit, walk: graph.walk(entrance), graph }
    }

    /// A link that closes a loop of an odd number of rooms, which no lattice has.
    fn odd_link(&self) -> Option<[RoomId; 2]> {
        self.graph.ends.iter().copied().find(|&[a, b]| self.walk.depth(a) == self.walk.depth(b))
    }

    /// A cell for each room, by a search that backs up when a loop can no longer close.
    fn lay_out(&self, dice: &mut Dice) -> Option<IndexVec<RoomId, Point>> {
        let (order, mut cells) = (&self.walk.order, self.graph.per_room(Point::default()));
        let distances: Vec<Walk> = order.iter().map(|&room| self.graph.walk(room)).collect();
        let mut untried: Vec<Vec<Direction>> = Vec::new();
        let mut is_new = true;
        for _ in 0..STEPS_A_ROOM * order.len() {
            if is_new {
                if untried.len() + 1 == order.len() {
                    return Some(cells);
                }
                let mut sides = Direction::ALL.to_vec();
                dice.shuffle(&mut sides);
                untried.push(sides);
            }
            let index = untried.len();
            let Some(side) = untried.last_mut()?.pop() else {
                untried.pop();
                is_new = false;
                continue;
            };
            let cell = cells[self.walk.parent(order[index])] + side.step();
            cells[order[index]] = cell;
            let is_in_reach =
                |&other: &RoomId| (1..=distances[index].depth(other) as i32).contains(&cell.distance(cells[other]));
            is_new = order[..index].iter().all(is_in_reach);
        }
        None
    }

    fn shape(&self, pattern: &PatternGraph, reach: &Reach, cells: &IndexVec<RoomId, Point>) -> Shape {
        let link_of = |link: LinkId| self.links.get(link).copied().flatten().map(|index| &pattern.links[index]);
        let is_plain_sight =
            |link: LinkId| link < self.links.len() && link_of(link).is_none_or(|link| !link.is_secret());
        let is_two_way = |link: LinkId| link_of(link).is_none_or(|link| link.way() == Way::Both);
        let played = self.graph.walk_directed(RoomId::new(ENTRANCE), |link, from| {
            is_plain_sight(link) && (is_two_way(link) || from == self.graph.ends[link][0])
        });
        let order: Vec<RoomId> = self.walk.order.iter().copied().filter(|&room| room < self.parts.len()).collect();
        let index = |room: RoomId| order.iter().position(|&other| other == room).unwrap_or(0) as u8;
        let side = |from: RoomId, to: RoomId| {
            Direction::ALL.into_iter().find(|side| cells[from] + side.step() == cells[to]).unwrap_or(Direction::North)
        };
        let is_dead_end = |room: RoomId| {
            room != ENTRANCE && self.graph.links(room).iter().filter(|&&link| is_plain_sight(link)).count() == 1
        };

        let rooms = order.iter().map(|&room| ShapeRoom {
            part: self.parts[room] as u8,
            is_first: room == ENTRANCE || self.parts[room - 1] != self.parts[room],
            beside: index(self.walk.parent(room)),
            side: side(self.walk.parent(room), room),
            is_plainly_linked: link_of(self.walk.entry(room)).is_none_or(|link| link.door.is_none()),
            is_dead_end: is_dead_end(room),
        });
        let mut links = Vec::new();
        for (id, &link) in self.links.iter_enumerated() {
            let [a, b] = self.graph.ends[id];
            let [a, b] = if is_two_way(id) && played.depth(b) < played.depth(a) { [b, a] } else { [a, b] };
            links.push(ShapeLink { rooms: [a, b].map(index), side: side(a, b), link: link.map(|link| link as u8) });
        }
        links.sort_by_key(|link| played.depth(order[usize::from(link.rooms[0])]));
        let shown = order[1..].iter().copied().filter(|&room| !has(reach.hidden, self.parts[room]));
        let apart = |a: RoomId, b: RoomId| (cells[a].x - cells[b].x).max(cells[a].y - cells[b].y);
        Shape {
            rooms: rooms.collect(),
            links,
            exit: self.exit.map(|room| index(room).into()),
            size: shown.clone().count() as u32,
            exit_depth: self.exit.map_or(0, |room| played.depth(room)),
            deepest_end: shown.filter(|&room| is_dead_end(room)).map(|room| played.depth(room)).max().unwrap_or(0),
            span: 1 + order.iter().flat_map(|&a| order.iter().map(move |&b| apart(a, b))).max().unwrap_or(0),
        }
    }
}

fn check_sides(rooms: &Rooms, pattern: &PatternGraph) -> Result<(), Error> {
    let Some(room) = rooms.parts.indices().find(|&room| rooms.graph.links(room).len() > 4) else { return Ok(()) };
    let (name, count) = (&pattern.parts[rooms.parts[room]].name, rooms.graph.links(room).len());
    let aside = match room {
        _ if room == ENTRANCE => ", counting the way in",
        _ if Some(room) == rooms.exit => ", counting the way on",
        _ => "",
    };
    Err(Error::no_fit(["links"], format!("{name:?} has {count} links{aside}, and a room has only four sides"))
        .with_help("split it into two rooms with a link between them"))
}

fn odd_loop(pattern: &PatternGraph, arrivals: &[Option<usize>]) -> Error {
    let rooms = Rooms::new(pattern, arrivals, |part| pattern.repeat(part).low);
    let [mut left, mut right] = rooms.odd_link().unwrap_or_default().map(|room| rooms.walk.path_to(room));
    let shared = left.iter().zip(&right).take_while(|(a, b)| a == b).count();
    left.drain(..shared - 1);
    left.extend(right.drain(shared..).rev());
    let mut names: Vec<String> =
        left.iter().map(|&room| format!("{:?}", pattern.parts[rooms.parts[room]].name)).collect();
    names.dedup();
    let message = format!(
        "the loop through {} has {} rooms, and rooms that lie side by side make only even loops",
        names.join(", "),
        left.len()
    );
    Error::no_fit(["links"], message).with_help("add a room to the loop, or give one of its nodes repeat = [1, 2]")
}

fn crowded() -> Error {
    Error::no_fit(["links"], "its rooms cannot all lie side by side, with a free side at its entrance and its exit")
        .with_help("give the nodes on its loops a repeat such as [1, 5], or remove a link that crosses others")
}
