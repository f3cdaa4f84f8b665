//! Presses the slack out of a drawing.
//!
//! Along x, the rooms and the upright legs of corridors move, and level legs stretch. All that shares a row keeps its
//! order, so nothing comes to cross. A room and the upright legs that leave it move as one group.

use super::START;
use super::drawing::{Drawing, path_through, single, step_toward};
use crate::room_graph::RoomGraph;
use crate::{Point, Rect};

/// Times that both axes are pressed. One may straighten a corridor, which frees the other.
const ROUNDS: usize = 3;

/// With `keeps_start`, a start at the top left stays there.
pub(super) fn compact(drawing: &mut Drawing, graph: &RoomGraph, keeps_start: bool) {
    for _ in 0..2 * ROUNDS {
        compact_rows(drawing, graph, keeps_start);
        drawing.transform(Point::transposed);
    }
}

/// A room, or an upright leg less any cell in a room.
struct Piece {
    cells: Rect,
    /// Whether it is a leg that goes on the same way as the piece before it, after a level leg. The two may come in line.
    is_jog: bool,
}

/// One group must stay left of another, and can come this much nearer.
#[derive(PartialEq)]
struct Order {
    left: usize,
    right: usize,
    slack: i32,
}

fn compact_rows(drawing: &mut Drawing, graph: &RoomGraph, keeps_start: bool) {
    let mut pieces: Vec<Piece> = drawing.rooms.iter().map(|room| Piece { cells: room.cells, is_jog: false }).collect();
    let mut leaders: Vec<usize> = (0..pieces.len()).collect();
    // The piece that each bend of each path moves with.
    let mut owners: Vec<Vec<usize>> = Vec::new();
    for (path, ends) in drawing.paths.iter().zip(&graph.ends) {
        let (last, mut heading) = (path.len() - 1, None);
        let mut owner = vec![ends[0].index(); path.len()];
        owner[last] = ends[1].index();
        for index in (0..last).filter(|&index| path[index].x == path[index + 1].x) {
            let (step, piece) = (step_toward(path[index], path[index + 1]), pieces.len());
            let (is_first, is_last) = (index == 0, index + 1 == last);
            let (from, to) = (path[index] + step * i32::from(is_first), path[index + 1] - step * i32::from(is_last));
            let is_wall = is_first && is_last && from == path[last];
            let cells = if is_wall { Rect::at(from, Point::default()) } else { single(from).union(single(to)) };
            pieces.push(Piece { cells, is_jog: heading.replace(step) == Some(step) });
            leaders.push(piece);
            for end in [index, index + 1] {
                if end == 0 || end == last {
                    let (room, leg) = (leader(&mut leaders, owner[end]), leader(&mut leaders, piece));
                    leaders[leg] = room;
                }
                owner[end] = piece;
            }
        }
        owners.push(owner);
    }
    let groups: Vec<usize> = (0..pieces.len()).map(|piece| leader(&mut leaders, piece)).collect();

    let extent = drawing.extent();
    let mut shifts = vec![i32::MIN; pieces.len()];
    for (piece, &group) in pieces.iter().zip(&groups) {
        shifts[group] = shifts[group].max(extent.x - piece.cells.x);
    }
    let orders = orders(&pieces, &groups, extent);
    pack_left(&mut shifts, &orders);

    // A group with more level legs to its right than to its left makes them shorter in all by moving right.
    let mut pulls = vec![0; pieces.len()];
    for (path, owner) in drawing.paths.iter().zip(&owners) {
        for (leg, ends) in path.windows(2).zip(owner.windows(2)) {
            let toward = step_toward(leg[0], leg[1]).x;
            pulls[groups[ends[0]]] += toward;
            pulls[groups[ends[1]]] -= toward;
        }
    }
    if keeps_start {
        pulls[groups[START.index()]] = 0;
    }
    pull_right(&mut shifts, &orders, &pulls);

    for (room, &group) in drawing.rooms.iter_mut().zip(&groups) {
        room.cells.x += shifts[group];
    }
    for (path, owner) in drawing.paths.iter_mut().zip(owners) {
        *path = path_through(
            path.iter().zip(owner).map(|(bend, piece)| Point::new(bend.x + shifts[groups[piece]], bend.y)),
        );
    }
}

fn leader(leaders: &mut [usize], mut piece: usize) -> usize {
    while leaders[piece] != piece {
        leaders[piece] = leaders[leaders[piece]];
        piece = leaders[piece];
    }
    piece
}

/// The order of each two groups that face each other in some row, from the left.
fn orders(pieces: &[Piece], groups: &[usize], extent: Rect) -> Vec<Order> {
    let mut by_column: Vec<usize> = (0..pieces.len()).collect();
    by_column.sort_by_key(|&piece| pieces[piece].cells.x);
    let (mut last_in_row, mut orders) = (vec![None; extent.height as usize], Vec::new());
    for right in by_column {
        let cells = pieces[right].cells;
        for row in cells.y..cells.bottom() {
            let Some(left) = last_in_row[(row - extent.y) as usize].replace(right) else { continue };
            let is_jog = left.abs_diff(right) == 1 && pieces[left.max(right)].is_jog;
            let slack = cells.x - pieces[left].cells.right() + i32::from(is_jog);
            let order = Order { left: groups[left], right: groups[right], slack };
            if order.left != order.right && orders.last() != Some(&order) {
                orders.push(order);
            }
        }
    }
    orders
}

/// Raises each shift until all orders hold. They do with no shift at all, so this ends.
fn pack_left(shifts: &mut [i32], orders: &[Order]) {
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for &Order { left, right, slack } in orders {
            has_changed |= shifts[right] < shifts[left] - slack;
            shifts[right] = shifts[right].max(shifts[left] - slack);
        }
    }
}

/// Moves each group that is pulled right as far as it can go.
fn pull_right(shifts: &mut [i32], orders: &[Order], pulls: &[i32]) {
    let mut by_left: Vec<&Order> = orders.iter().collect();
    by_left.sort_by_key(|order| order.left);
    let mut is_done = vec![false; shifts.len()];
    for &Order { left, .. } in orders.iter().rev() {
        if pulls[left] > 0 && !std::mem::replace(&mut is_done[left], true) {
            let own = by_left[by_left.partition_point(|order| order.left < left)..]
                .iter()
                .take_while(|order| order.left == left);
            shifts[left] = own.map(|order| shifts[order.right] + order.slack).min().unwrap_or(shifts[left]);
        }
    }
}
