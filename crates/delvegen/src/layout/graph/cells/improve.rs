//! Improves a whole drawing: takes up a few rooms around a corridor or an enlarged room, and places them anew.

use super::START;
use super::beam::Beam;
use super::board::Board;
use super::drawing::path_cost;
use super::order::{Explorer, order};
use crate::Dice;
use crate::ids::{LinkId, RoomId};

/// How many rooms are taken up at once, round by round.
const ROOMS: [usize; 8] = [1, 3, 6, 2, 10, 4, 16, 8];
const WIDTH: usize = 4;

/// Goes on until nothing is poor, every round has had its turn with no gain, or the board has taken `steps` in all.
pub(super) fn improve(board: &mut Board<'_>, steps: u64, dice: &mut Dice) {
    let (graph, mut idle) = (board.problem.graph, 0);
    let mut explorer = Explorer::new(graph);
    for count in ROOMS.into_iter().cycle() {
        let mut rooms: Vec<RoomId> = graph.rooms().filter(|&room| is_poor(board, room)).collect();
        dice.shuffle(&mut rooms);
        idle += 1;
        for room in rooms {
            if board.steps > steps {
                return;
            }
            if is_poor(board, room) && place_anew(board, &mut explorer, &around(board, room, count, dice), dice) {
                idle = 0;
            }
        }
        if idle == ROOMS.len() {
            return;
        }
    }
}

fn is_poor(board: &Board<'_>, room: RoomId) -> bool {
    board.problem.footprint(room, board.drawing.rooms[room]).cost > 0
        || board.problem.graph.links(room).iter().any(|&link| path_cost(&board.drawing.paths[link]) > 0)
}

/// Up to `count` rooms, the nearest to `first` by links, and now and then those that are only in their way.
fn around(board: &Board<'_>, first: RoomId, count: usize, dice: &mut Dice) -> Vec<RoomId> {
    let (graph, mut rooms) = (board.problem.graph, vec![first]);
    let takes_touching = dice.chance(0.4);
    for index in 0..count {
        let Some(&room) = rooms.get(index) else { break };
        let mut near: Vec<RoomId> = graph.neighbours(room).collect();
        if takes_touching && index < 2 {
            near.extend(
                board.problem.slots(room, board.drawing.rooms[room]).filter_map(|slot| board.room_at(slot.beyond)),
            );
        }
        dice.shuffle(&mut near);
        for other in near {
            if rooms.len() < count && !rooms.contains(&other) {
                rooms.push(other);
            }
        }
    }
    rooms.retain(|&room| room != START || !board.frame.is_pinned());
    rooms
}

/// Places `rooms` anew if that can be done for less, and says whether it was.
fn place_anew<'a>(board: &mut Board<'a>, explorer: &mut Explorer<'a>, rooms: &[RoomId], dice: &mut Dice) -> bool {
    let problem = board.problem;
    let mut links: Vec<LinkId> = rooms.iter().flat_map(|&room| problem.graph.links(room)).copied().collect();
    links.sort_unstable();
    links.dedup();
    let placements: Vec<_> = rooms.iter().map(|&room| (room, board.drawing.rooms[room])).collect();
    let paths: Vec<_> = links.into_iter().map(|link| (link, board.take_path(link))).collect();
    rooms.iter().for_each(|&room| board.take_room(room));
    let cost = paths.iter().map(|(_, path)| path_cost(path)).sum::<i32>()
        + placements.iter().map(|&(room, placement)| problem.footprint(room, placement).cost).sum::<i32>();
    board.steps += 64 + cost as u64 / 16;

    let steps = order(board, explorer, rooms, &|_| true, dice);
    let is_better = !rooms.is_empty() && Beam::new(board, explorer, WIDTH, cost, 1).place(&steps, 0, dice).is_some();
    if !is_better {
        placements.into_iter().for_each(|(room, placement)| board.put_room(room, placement));
        paths.into_iter().for_each(|(link, path)| board.put_path(link, path));
    }
    is_better
}
