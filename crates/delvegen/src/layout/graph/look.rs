//! A floor that a room may have, and the places in its wall that can take a door.

use super::gather::Gather;
use crate::canvas::Canvas;
use crate::connect::{Doorway, Floor, Route, Site};
use crate::order::OrderBy;
use crate::rooms::Stamp;
use crate::{Dice, Direction, Point, Rect};

/// The least `flaw` of a door at the end of a wall.
const CORNER: i32 = 24;

/// Every point is relative to the top left of the floor's box.
#[derive(Clone, Debug)]
pub(super) struct Look {
    pub size: Point,
    /// What other rooms and corridors keep a tile away from.
    pub bulk: Rect,
    pub form: Form,
    /// Clockwise around the floor.
    pub ports: Vec<Port>,
    /// The ports that face each way.
    sides: [Vec<usize>; 4],
}

#[derive(Clone, Debug)]
pub(super) enum Form {
    Rectangle,
    Mask(Vec<u8>),
    Stamp(u32),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Port {
    pub doorway: Doorway,
    /// The top left of the square of corridor just outside.
    pub mouth: Point,
    /// Ports in one of a prefab's door marks share this number, and only one of them gets a door.
    pub mark: usize,
    /// How much worse a door looks here than in the middle of a wall.
    pub flaw: i32,
}

impl Port {
    pub fn is_in_corner(&self) -> bool {
        self.flaw >= CORNER
    }
}

impl Look {
    pub fn generated(size: Point, mask: Option<Vec<u8>>, width: i32) -> Self {
        let form = mask.map_or(Form::Rectangle, Form::Mask);
        Self { size, bulk: Rect::at(Point::default(), size), form, ports: Vec::new(), sides: Default::default() }
            .with_ports(&[], width)
    }

    pub fn prefab(id: u32, stamps: &[Stamp], width: i32) -> Self {
        let stamp = &stamps[id as usize];
        Self {
            size: stamp.size,
            bulk: stamp.footprint,
            form: Form::Stamp(id),
            ports: Vec::new(),
            sides: Default::default(),
        }
        .with_ports(stamps, width)
    }

    pub fn site<'a>(&'a self, corner: Point, stamps: &'a [Stamp]) -> Site<'a> {
        let floor = match &self.form {
            Form::Rectangle => Floor::Rectangle,
            Form::Mask(mask) => Floor::Mask(mask),
            Form::Stamp(id) => Floor::Stamp(&stamps[*id as usize]),
        };
        Site { bounds: Rect::at(corner, self.size), floor }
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
    fn alone(&self, stamps: &[Stamp], width: i32) -> (Canvas, Point) {
        let area = self.bulk.grown(2 * width + 3);
        let (mut canvas, corner) = (Canvas::new(area.size()), area.corner() * -1);
        self.site(corner, stamps).carve(&mut canvas);
        (canvas, corner)
    }

    fn with_ports(mut self, stamps: &[Stamp], width: i32) -> Self {
        let (canvas, corner) = self.alone(stamps, width);
        let site = self.site(corner, stamps);
        let mut doorways = site.doorways(&canvas, width);
        doorways.retain(|doorway| canvas.can_dig(Rect::at(doorway.mouth(width), Point::new(width, width))));
        doorways.order_by(|doorway| (doorway.facing, doorway.at));
        let find = |wall| doorways.binary_search_by_key(&wall, |doorway| (doorway.facing, doorway.at)).ok();
        let clockwise: Vec<Doorway> = outline(&site).filter_map(find).map(|index| doorways[index]).gather();

        let is_prefab = matches!(self.form, Form::Stamp(_));
        let mut ports: Vec<Port> = Vec::with_capacity(clockwise.len());
        for wall in clockwise.chunk_by(|a, b| a.facing == b.facing && a.at.distance(b.at) == 1) {
            let (run, length) = (ports.last().map_or(0, |port| port.mark + 1), wall.len() as i32);
            let is_recessed = !is_prefab && site.bounds.contains(wall[0].at);
            for (index, doorway) in (0..).zip(wall) {
                let is_corner = !is_prefab && length > 2 && (index == 0 || index == length - 1);
                let flaw = (2 * index + 1 - length).abs() * 8 / length
                    + if is_corner { CORNER } else { 0 }
                    + if is_recessed { 4 + 12 / length } else { 0 };
                let mark = if is_prefab { run } else { ports.len() };
                let doorway = Doorway { at: doorway.at - corner, ..*doorway };
                ports.push(Port { doorway, mouth: doorway.mouth(width), mark, flaw });
            }
        }
        ports.iter().enumerate().for_each(|(index, port)| self.sides[port.doorway.facing as usize].push(index));
        self.ports = ports;
        self
    }

    /// `count` ports on these `sides` from which corridors can all run straight out.
    pub fn rays(&self, count: usize, sides: [bool; 4], stamps: &[Stamp], width: i32) -> Option<Vec<usize>> {
        // The best ports may leave gaps that are too short for another, so plainer orders follow.
        (0..4).find_map(|rank| {
            let (mut canvas, corner) = self.alone(stamps, width);
            let mut order =
                (0..self.ports.len()).filter(|&port| sides[self.ports[port].doorway.facing as usize]).gather();
            order.order_by(|&port| {
                let (port, is_level) = (self.ports[port], self.ports[port].doorway.facing.is_horizontal());
                [port.flaw, port.is_in_corner().into(), is_level.into(), (!is_level).into()][rank]
            });
            let last = canvas.bounds().size() - Point::new(width + 1, width + 1);
            let mut rays: Vec<usize> = Vec::new();
            for port in order {
                if rays.len() == count {
                    break;
                }
                let doorway = self.doorway(port, corner);
                let far = doorway.mouth(width) + doorway.facing.step() * last.x.max(last.y);
                let edge = Point::new(far.x.clamp(1, last.x), far.y.clamp(1, last.y));
                let ray = Route::through([doorway; 2], &[doorway.mouth(width), edge], width);
                let is_taken = rays.iter().any(|&other| self.ports[other].mark == self.ports[port].mark);
                if !is_taken && ray.is_clear(&canvas) {
                    ray.dig(&mut canvas);
                    rays.push(port);
                }
            }
            (rays.len() == count).then_some(rays)
        })
    }
}

/// How many rays a rectangle of this size is sure to have.
pub(super) fn rectangle_rays(size: Point, width: i32) -> usize {
    let off_corners = |side: i32| (side - 1) / (width + 1);
    let long_sides = (size.x.max(size.y) + 1) / (width + 1);
    2 * long_sides.max(off_corners(size.x) + off_corners(size.y)) as usize
}

/// Each wall tile around a floor and the way that it faces, clockwise.
fn outline(site: &Site<'_>) -> impl Iterator<Item = (Direction, Point)> {
    let turned = |facing: Direction, quarters: usize| Direction::ALL[(facing as usize + quarters) % 4];
    let first = site.bounds.points().find(|&at| site.is_floor(at)).map(|at| (Direction::North, at));
    let next = move |&(facing, at): &(Direction, Point)| {
        let ahead = at + turned(facing, 1).step();
        let next = if !site.is_floor(ahead) {
            (turned(facing, 1), at)
        } else if site.is_floor(ahead + facing.step()) {
            (turned(facing, 3), ahead + facing.step())
        } else {
            (facing, ahead)
        };
        Some(next).filter(|&next| Some(next) != first)
    };
    std::iter::successors(first, next).map(|(facing, at)| (facing, at + facing.step()))
}
