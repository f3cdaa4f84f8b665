//! Offers a link between each two rooms that nearly touch, and chooses the tree among them.

use std::ops::ControlFlow;

use super::site::Site;
use crate::ids::{LinkId, RoomId};
use crate::plan::{BoxIndex, PlannedLink, Routing};
use crate::room_graph::RoomGraph;
use crate::{Dice, Direction, Plan};

/// A straight passage may be this many tiles longer than a wall is thick, and more for wide corridors.
const REACH: i32 = 5;

impl Site<'_> {
    /// Adds those links after the tree's: first the ones that have a straight passage, and then those that must bend.
    /// Rooms have about this `side`.
    pub fn offer_neighbours(&mut self, side: i32, dice: &mut Dice) {
        let reach = self.rules.walls.most() + self.rules.width + REACH;
        let mut index = BoxIndex::new(self.plan.rooms.len(), 2 * side);
        let (mut straight, mut bent, mut near) = (Vec::new(), Vec::new(), Vec::new());
        for (room, planned) in self.plan.rooms.iter_enumerated() {
            let _ = index.visit(planned.bounds.grown(reach), room, |other| {
                near.push(other);
                ControlFlow::Continue(())
            });
            index.insert(planned.bounds);
            near.sort_unstable();
            near.dedup();
            let host = room.index().checked_sub(1).map(|link| self.plan.links[link].rooms[0]);
            for other in near.drain(..).filter(|&other| Some(other) != host) {
                let (rooms, from) = ([other, room], self.plan.rooms[other].bounds);
                if !self.plan.mission.may_loop(rooms) {
                    continue;
                }
                // Boxes that overlap may face each other on two sides.
                let (gaps, toward) = (from.gaps(planned.bounds), planned.bounds.centre() - from.centre());
                let sideways = (gaps.y < 0).then_some(if toward.x > 0 { Direction::East } else { Direction::West });
                let upright = (gaps.x < 0).then_some(if toward.y > 0 { Direction::South } else { Direction::North });
                match sideways.into_iter().chain(upright).find_map(|facing| self.best_lane(rooms, facing, reach)) {
                    Some((lane, _)) => straight.push(PlannedLink { rooms, routing: Routing::Along(lane) }),
                    None if gaps.x.max(0) + gaps.y.max(0) < reach => {
                        bent.push(PlannedLink { rooms, routing: Routing::Any });
                    }
                    None => {}
                }
            }
        }
        // In the order of growth, a level with few loops would have them all along its main path.
        for mut links in [straight, bent] {
            dice.shuffle(&mut links);
            self.plan.links.extend(links);
        }
    }
}

/// Moves to the front the links of the tree that keeps `main_path`, and joins each other room to it by the shortest way.
///
/// A room that filled a gap may be many links down the tree that it grew on, and yet beside the start. On that tree,
/// loops would change depths so much that the `farthest` room would seldom be the deepest.
pub(super) fn choose_tree(plan: &mut Plan, main_path: &[RoomId]) {
    let graph = RoomGraph::new(plan.rooms.len(), plan.links.iter().map(|link| link.rooms).collect());
    let mut is_on_path = graph.per_room(false);
    main_path.iter().for_each(|&room| is_on_path[room] = true);
    let is_usable = |link: LinkId, from: RoomId| {
        let (to, has_grown) = (graph.across(link, from), link.index() + 1 < plan.rooms.len());
        let is_straight = matches!(plan.links[link].routing, Routing::Along(_));
        if is_on_path[to] { link.index() + 1 == to.index() } else { has_grown || is_straight }
    };
    let walk = graph.walk_directed(plan.mission.start, is_usable);
    let mut is_in_tree = graph.per_link(false);
    walk.order[1..].iter().for_each(|&room| is_in_tree[walk.entry(room)] = true);
    let tree = walk.order[1..].iter().map(|&room| walk.entry(room));
    let others = plan.links.indices().filter(|&link| !is_in_tree[link]);
    plan.links = tree.chain(others).map(|link| plan.links[link]).collect();
}
