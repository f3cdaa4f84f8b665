//! A floor that a room may have, and the places in its wall that can take a door.

use crate::ids::StampId;
use crate::rooms::{Prefabs, Walls};
use crate::route::Canvas;
use crate::route::{Doorway, Floor, FloorTiles, Route};
use crate::rules::Rules;
use crate::{Dice, Direction, Point, Rect};

/// The least `flaw` of a door at the end of a wall: as bad as two bends.
const CORNER: i32 = 24;

/// Every point is relative to the top left of the floor's box.
#[derive(Clone, Debug)]
pub(super) struct Variant {
    pub size: Point,
    /// What other rooms and corridors keep the least wall away from.
    pub footprint: Rect,
    pub kind: Kind,
    /// Clockwise around the floor.
    pub ports: Vec<Port>,
    /// The ports that face each way.
    sides: [Vec<usize>; 4],
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Rectangle,
    Mask(Vec<u8>),
    Stamp(StampId),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Port {
    pub doorway: Doorway,
    /// The top left of the square of corridor just outside.
    pub mouth: Point,
    /// Ports in one of a prefab's door marks share this number, and only one of them gets a door.
    pub mark: usize,
    /// Whether its wall takes doors anywhere, so that only their corridors keep them apart.
    pub takes_many: bool,
    /// How much worse a door looks here than in the middle of a wall.
    pub flaw: i32,
}

impl Port {
    fn is_in_corner(&self) -> bool {
        self.flaw >= CORNER
    }
}

impl Variant {
    pub fn generated(size: Point, mask: Option<Vec<u8>>, rules: &Rules) -> Self {
        let kind = mask.map_or(Kind::Rectangle, Kind::Mask);
        Self { size, footprint: Rect::at(Point::default(), size), kind, ports: Vec::new(), sides: Default::default() }
            .with_ports(rules)
    }

    pub fn prefab(id: StampId, rules: &Rules) -> Self {
        let stamp = rules.stamp(id);
        Self {
            size: stamp.size,
            footprint: stamp.footprint,
            kind: Kind::Stamp(id),
            ports: Vec::new(),
            sides: Default::default(),
        }
        .with_ports(rules)
    }

    pub fn floor<'a>(&'a self, corner: Point, prefabs: &'a Prefabs) -> Floor<'a> {
        let tiles = match &self.kind {
            Kind::Rectangle => FloorTiles::Rectangle,
            Kind::Mask(mask) => FloorTiles::Mask(mask),
            Kind::Stamp(id) => FloorTiles::Stamp(&prefabs.stamps[*id]),
        };
        Floor { bounds: Rect::at(corner, self.size), tiles }
    }

    /// The doorway of a port, for a floor whose box begins at `corner`.
    pub fn doorway(&self, port: usize, corner: Point) -> Doorway {
        let doorway = self.ports[port].doorway;
        Doorway { at: doorway.at + corner, ..doorway }
    }

    /// One of the ports that face this way, likelier a good one.
    pub fn pick_port(&self, facing: Direction, dice: &mut Dice) -> Option<usize> {
        let side = &self.sides[facing as usize];
        let (port, rival) = (*dice.pick(side)?, *dice.pick(side)?);
        Some(if self.ports[rival].flaw < self.ports[port].flaw { rival } else { port })
    }

    /// The room alone in rock, and where its floor's box begins there.
    fn alone(&self, rules: &Rules) -> (Canvas, Point) {
        let area = self.footprint.grown(2 * rules.width + 3 * rules.walls.most());
        let (mut canvas, corner) = (Canvas::new(area.size(), rules.walls), area.corner() * -1);
        self.floor(corner, &rules.prefabs).carve(&mut canvas);
        (canvas, corner)
    }

    fn with_ports(mut self, rules: &Rules) -> Self {
        let ((canvas, corner), width) = (self.alone(rules), rules.width);
        let floor = self.floor(corner, &rules.prefabs);
        let mut doorways = floor.doorways(&canvas, width);
        doorways.retain(|doorway| canvas.can_dig(Rect::at(doorway.mouth(width), Point::new(width, width))));
        doorways.sort_by_key(|doorway| (doorway.facing, doorway.at));
        let find = |wall| doorways.binary_search_by_key(&wall, |doorway| (doorway.facing, doorway.at)).ok();
        let clockwise: Vec<Doorway> =
            outline(&floor).into_iter().filter_map(find).map(|index| doorways[index]).collect::<Vec<_>>();

        let is_prefab = matches!(self.kind, Kind::Stamp(_));
        let mut ports: Vec<Port> = Vec::with_capacity(clockwise.len());
        for wall in clockwise.chunk_by(|a, b| a.facing == b.facing && a.at.distance(b.at) == 1) {
            let (run, length) = (ports.last().map_or(0, |port| port.mark + 1), wall.len() as i32);
            let takes_many = match floor.tiles {
                FloorTiles::Stamp(stamp) => {
                    stamp.marks.iter().any(|mark| mark.takes_many && mark.tiles().contains(wall[0].at - corner))
                }
                _ => true,
            };
            let is_recessed = !is_prefab && floor.bounds.contains(wall[0].at);
            for (index, doorway) in (0..).zip(wall) {
                let is_corner = takes_many && length > 2 && (index == 0 || index == length - 1);
                // Up to two tiles of corridor for being off the middle, and more for a short wall set back in the outline.
                let flaw = (2 * index + 1 - length).abs() * 8 / length
                    + if is_corner { CORNER } else { 0 }
                    + if is_recessed { 4 + 12 / length } else { 0 };
                let mark = if takes_many { run + index as usize } else { run };
                let doorway = Doorway { at: doorway.at - corner, ..*doorway };
                ports.push(Port { doorway, mouth: doorway.mouth(width), mark, takes_many, flaw });
            }
        }
        ports.iter().enumerate().for_each(|(index, port)| self.sides[port.doorway.facing as usize].push(index));
        self.ports = ports;
        self
    }

    /// `count` ports on these `sides` from which corridors can all run straight out.
    pub fn rays(&self, count: usize, sides: [bool; 4], rules: &Rules) -> Option<Vec<usize>> {
        // The best ports may leave gaps that are too short for another, so plainer orders follow.
        (0..4).find_map(|rank| {
            let ((mut canvas, corner), width) = (self.alone(rules), rules.width);
            let mut order = (0..self.ports.len())
                .filter(|&port| sides[self.ports[port].doorway.facing as usize])
                .collect::<Vec<_>>();
            order.sort_by_key(|&port| {
                let (port, is_level) = (self.ports[port], self.ports[port].doorway.facing.is_horizontal());
                [port.flaw, port.is_in_corner().into(), is_level.into(), (!is_level).into()][rank]
            });
            let first = canvas.inside().corner();
            let last = first + canvas.inside().size() - Point::new(width, width);
            let mut rays: Vec<usize> = Vec::new();
            for port in order {
                if rays.len() == count {
                    break;
                }
                let doorway = self.doorway(port, corner);
                let far = doorway.mouth(width) + doorway.facing.step() * last.x.max(last.y);
                let edge = Point::new(far.x.clamp(first.x, last.x), far.y.clamp(first.y, last.y));
                let ray = Route::through([doorway; 2], &[doorway.mouth(width), edge], width);
                let is_taken = rays.iter().any(|&other| self.ports[other].mark == self.ports[port].mark);
                if !is_taken && doorway.is_clear(&canvas) && canvas.can_dig(ray.legs[0]) {
                    ray.dig(&mut canvas);
                    rays.push(port);
                }
            }
            (rays.len() == count).then_some(rays)
        })
    }
}

/// How many rays a rectangle of this size is sure to have.
pub(super) fn rectangle_rays(size: Point, width: i32, walls: Walls) -> usize {
    let wall = walls.most();
    let off_corners = |side: i32| (side - 2 + wall) / (width + wall);
    let long_sides = (size.x.max(size.y) + wall) / (width + wall);
    2 * long_sides.max(off_corners(size.x) + off_corners(size.y)) as usize
}

/// Each wall tile around a floor and the way that it faces, clockwise.
fn outline(floor: &Floor<'_>) -> Vec<(Direction, Point)> {
    let turned = |facing: Direction, quarters: usize| Direction::ALL[(facing as usize + quarters) % 4];
    // A prefab's floor may go on past a corner, and its first tile may be in a pocket.
    let (first, has_diagonals) = match floor.tiles {
        FloorTiles::Stamp(stamp) => {
            (stamp.marks.first().map(|mark| (mark.facing, floor.bounds.corner() + mark.at - mark.facing.step())), true)
        }
        _ => (floor.bounds.points().find(|&at| floor.is_floor(at)).map(|at| (Direction::North, at)), false),
    };
    let next = move |&(facing, at): &(Direction, Point)| {
        let ahead = at + turned(facing, 1).step();
        let next = if floor.is_floor(ahead + facing.step()) && (has_diagonals || floor.is_floor(ahead)) {
            (turned(facing, 3), ahead + facing.step())
        } else if floor.is_floor(ahead) {
            (facing, ahead)
        } else {
            (turned(facing, 1), at)
        };
        Some(next).filter(|&next| Some(next) != first)
    };
    let mut walls = Vec::from_iter(std::iter::successors(first, next).map(|(facing, at)| (facing, at + facing.step())));
    // From the top left, so that no straight wall is cut in two.
    let top_left = (0..walls.len()).min_by_key(|&index| (walls[index].1.y, walls[index].1.x));
    walls.rotate_left(top_left.unwrap_or(0));
    walls
}
