//! Where a laid room can still take a neighbour.

use smallvec::{SmallVec, smallvec};

use super::board::{Board, Laid};
use super::join::Joiner;
use super::obstacles::Layer;
use super::piece::{Port, strip};
use crate::ids::RoomId;
use crate::route::lane_of;

impl Board<'_> {
    /// The ports of a laid room that can take another door, each with its index.
    pub fn free_ports<'s>(&'s self, laid: &'s Laid) -> impl Iterator<Item = (usize, Port)> + 's {
        let ports = self.piece(laid.piece).ports.iter().enumerate();
        let is_used = |index: usize| laid.doors.iter().any(|door| door.ports[0] == index);
        ports
            .filter(move |&(index, port)| port.mark.takes_many || !is_used(index))
            .map(|(index, port)| (index, port.moved(laid.at)))
    }

    /// How far out from a door there must be space, for the least corridor and the thinnest room.
    pub fn reach(&self) -> i32 {
        let Joiner { walls, lengths: [least, _], .. } = self.joiner;
        walls.gap.x.min(walls.gap.y) + least.min(self.kit.least_depth) + self.kit.least_depth
    }

    /// The stretches of those ports that have that much space before them.
    pub fn openings(&self, room: RoomId) -> impl Iterator<Item = Port> {
        let (Joiner { width, walls, .. }, window) = (self.joiner, self.window(self.area.limit()));
        let ports = self.rooms[room].iter().flat_map(|laid| self.free_ports(laid));
        ports.flat_map(move |(_, port)| {
            let (facing, [first, last]) = (port.facing(), port.lanes);
            let inset = width / 2 - port.width / 2;
            let ahead = |tiles: i32, margin: i32| {
                let lanes = [first + inset - margin, last + inset + port.width - 1 + margin];
                strip(facing, [port.line(0), port.line(tiles - 1)], lanes)
            };
            let (reach, beside) = (port.mark.depth - 1 + self.reach(), walls.beside(facing));
            let mut free: SmallVec<[[i32; 2]; 4]> =
                smallvec![port.lanes; usize::from(window.encloses(ahead(reach, 0)))];
            self.obstacles.visit(ahead(reach + walls.ahead(facing), beside), |obstacle| {
                if obstacle.layer != Layer::Wall {
                    let (from, across) =
                        (lane_of(obstacle.area.corner(), facing), lane_of(obstacle.area.size(), facing));
                    cut(&mut free, [from - beside - port.width + 1 - inset, from + across - 1 + beside - inset]);
                }
            });
            free.into_iter().map(move |lanes| Port { lanes, ..port })
        })
    }

    /// Whether a room still has space around it for this many more neighbours.
    pub fn has_space_for(&self, room: RoomId, mut neighbours: i32) -> bool {
        let Joiner { walls, lengths: [_, most], .. } = self.joiner;
        neighbours <= 0
            || self.openings(room).any(|port| {
                let wall = walls.beside(port.facing());
                // The rooms at the ends of a wall may overhang it, and those between need their own breadth.
                let breadth = if most > self.kit.least_depth { port.width } else { self.kit.least_depth };
                let spare = port.lanes[1] - port.lanes[0] - port.width - wall;
                neighbours -= if port.mark.takes_many && spare >= 0 { 2 + spare / (breadth + wall) } else { 1 };
                neighbours <= 0
            })
    }
}

/// Takes the lanes from `first` to `last` out of `stretches`.
fn cut(stretches: &mut SmallVec<[[i32; 2]; 4]>, [first, last]: [i32; 2]) {
    for index in 0..stretches.len() {
        let [low, high] = stretches[index];
        if first <= high && low <= last {
            stretches[index] = [low, first - 1];
            stretches.push([last + 1, high]);
        }
    }
    stretches.retain(|[low, high]| low <= high);
}
