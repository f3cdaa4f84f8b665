//! How much searching a graph gets, and what is done if that finds nothing.

use index_vec::IndexVec;

use super::beam::Beam;
use super::board::Board;
use super::drawing::Drawing;
use super::frame::Frame;
use super::nested::Mirror;
use super::order::Explorer;
use super::{Problem, START, compact, improve, nested, order};
use crate::Dice;
use crate::ids::{LinkId, RoomId};
use crate::layout::graph::planar;
use crate::room_graph::RoomGraph;

/// How many drawings each search keeps.
const WIDTHS: [usize; 12] = [3, 4, 6, 6, 8, 12, 12, 12, 24, 24, 24, 24];
/// The steps for each room after which no new search begins, and those that improving may take.
const SEARCH_STEPS: u64 = 12_000;
const IMPROVING_STEPS: u64 = 6_000;
/// The steps for each room and each drawing that is kept, during which a search that is stuck goes back and tries again.
const PATIENCE: u64 = 400;
/// Times that the drawing that always exists is compacted and improved.
const NESTED_ROUNDS: usize = 3;

impl Problem<'_> {
    /// The best drawing that searches find.
    pub fn search(&self, frame: Frame, steps: &mut u64, dice: &mut Dice) -> Option<Drawing> {
        let (rooms, mut explorer) = (self.graph.room_count() as u64, Explorer::new(self.graph));
        let (mut board, is_on_cycle) = (Board::new(self, frame), links_on_cycles(self.graph));
        let mut best: Option<(Drawing, i32)> = None;
        let side = 2 * rooms.isqrt() as i32 + 4;
        let is_roomy = match frame {
            Frame::Floating(size) => size.x.min(size.y) >= side,
            Frame::Pinned { cells, .. } => cells.width.min(cells.height) >= side,
        };
        for (index, width) in WIDTHS.into_iter().enumerate() {
            // A tight drawing looks best, and one that sprawls is easier to find.
            let tightness = if index == 0 || !is_roomy { 1 } else { -4 };
            let mut roots: Vec<RoomId> = self.graph.rooms().collect();
            dice.shuffle(&mut roots);
            // Cycles have the least freedom, so they are drawn while there is space.
            let cycles = |room: RoomId| self.graph.links(room).iter().filter(|&&link| is_on_cycle[link]).count().min(3);
            roots.sort_by_key(|&room| std::cmp::Reverse((frame.is_pinned() && room == START, cycles(room))));
            let order = order::order(&mut board, &mut explorer, &roots, &|link| is_on_cycle[link], dice);
            let limit = best.as_ref().map_or(i32::MAX, |&(_, cost)| cost);
            let patience = if best.is_some() { 0 } else { board.steps + PATIENCE * width as u64 * rooms };
            let has_gained =
                Beam::new(&mut board, &mut explorer, width, limit, tightness).place(&order, patience, dice).is_some();
            if has_gained {
                let steps = board.steps + IMPROVING_STEPS * rooms;
                improve::improve(&mut board, steps, dice);
                let drawn = std::mem::replace(&mut board, Board::new(self, frame));
                board.steps = drawn.steps;
                best = Some((drawn.drawing.clone(), drawn.drawing.cost(self)));
            }
            // A few larger rooms may be needed or not, and are worth little work.
            let is_good = best
                .as_ref()
                .is_some_and(|(drawing, cost)| *cost == 0 || (!has_gained && width > 6 && !drawing.has_corridor()));
            if is_good || board.steps > SEARCH_STEPS * rooms * if best.is_some() { 1 } else { 2 } {
                break;
            }
        }
        *steps += board.steps;
        best.map(|(drawing, _)| drawing)
    }

    /// The drawing that always exists, made as small as can be. None if the frame is still too small for it.
    pub fn nest(&self, frame: Frame, steps: &mut u64, dice: &mut Dice) -> Option<Drawing> {
        let mirror = Mirror::new(frame, dice);
        let (embedded, depths) = (planar::embed(self.graph)?, depths(self.graph));
        // A deep tree has more shared walls, and a shallow one shorter loops.
        let drawings = [false, true].map(|is_shallow| {
            let may_hang = |from: RoomId, to: RoomId| !is_shallow || depths[to] > depths[from];
            let mut drawing = nested::draw(self, &embedded, frame, mirror, may_hang);
            compact::compact(&mut drawing, self.graph, frame.is_pinned());
            drawing
        });
        let (mut drawing, mut fitting) = (drawings.into_iter().min_by_key(|drawing| drawing.cost(self))?, None);
        for round in 0..NESTED_ROUNDS {
            if round > 0 {
                compact::compact(&mut drawing, self.graph, frame.is_pinned());
            }
            drawing.transform(|cell| mirror.onto_map(cell));
            let start = drawing.rooms[START].cells.corner();
            drawing.transform(|cell| cell - start);
            let within = if frame.holds(drawing.extent()) { frame } else { Frame::ENDLESS };
            let mut board = Board::with_drawing(self, within, &drawing);
            improve::improve(&mut board, IMPROVING_STEPS * self.graph.room_count() as u64, dice);
            (*steps, drawing) = (*steps + board.steps, board.drawing);
            let start = drawing.rooms[START].cells.corner();
            drawing.transform(|cell| cell - start);
            let fits = frame.holds(drawing.extent()).then(|| drawing.clone());
            fitting = [fitting, fits].into_iter().flatten().min_by_key(|drawing| drawing.cost(self));
            drawing.transform(|cell| mirror.off_map(cell));
        }
        fitting
    }
}

/// The links to each room from the first room of its piece of the graph.
fn depths(graph: &RoomGraph) -> IndexVec<RoomId, i32> {
    let (mut depths, mut is_reached, mut explorer) = (graph.per_room(0), graph.per_room(false), Explorer::new(graph));
    for room in graph.rooms() {
        if !is_reached[room] {
            explorer.walk(room, &is_reached, |_| true, |_, _| false);
            explorer.reached.iter().for_each(|at| (is_reached[at.room], depths[at.room]) = (true, at.depth));
        }
    }
    depths
}

fn links_on_cycles(graph: &RoomGraph) -> IndexVec<LinkId, bool> {
    // One more link to each further piece is on no cycle, and makes the graph whole.
    let (mut ends, depths) = (graph.ends.clone(), depths(graph));
    ends.extend(graph.rooms().skip(1).filter(|&room| depths[room] == 0).map(|room| [START, room]));
    RoomGraph::new(graph.room_count(), ends).bridges().iter().map(|is_bridge| !is_bridge).collect()
}
