//! A floor as the placer sees it: a few boxes, and the stretches of its wall that can take a door.

use smallvec::{SmallVec, smallvec};

use super::obstacles::Layer;
use crate::ids::StampId;
use crate::rooms::{DoorKinds, Mark, Stamp, Walls};
use crate::route::{Doorway, lane_of};
use crate::{Direction, Point, Rect};

/// Every point is relative to the top left of the floor's box.
#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub source: Source,
    pub size: Point,
    /// What must lie inside the map's border.
    pub footprint: Rect,
    /// Boxes that cover the floor, and the drawn wall that touches no floor.
    pub parts: SmallVec<[(Rect, Layer); 2]>,
    pub ports: SmallVec<[Port; 4]>,
    /// The most doors that it can have, and its marks that take one each.
    pub doors: u32,
    pub marks: u32,
    /// The least floor behind any of its ports.
    pub least_depth: i32,
}

#[derive(Clone, Debug)]
pub(super) enum Source {
    Rectangle,
    Mask(Vec<u8>),
    Stamp(StampId),
}

/// A door mark, or a straight stretch of a generated room's wall.
#[derive(Clone, Copy, Debug)]
pub(super) struct Port {
    pub mark: Mark,
    /// The first and the last lane of a corridor out of it.
    pub lanes: [i32; 2],
    /// Of its doors.
    pub width: i32,
    pub is_prefab: bool,
}

/// The coordinate of `point` along a corridor that runs this way.
pub(super) fn line_of(point: Point, facing: Direction) -> i32 {
    lane_of(point.transposed(), facing)
}

/// The box between two `lines` along a corridor that runs this way, and two `lanes` across it, all four included.
pub(super) fn strip(facing: Direction, [a, b]: [i32; 2], [first, last]: [i32; 2]) -> Rect {
    let level = Rect::new(a.min(b), first, (a - b).abs() + 1, last - first + 1);
    if facing.is_horizontal() { level } else { level.transposed() }
}

impl Port {
    /// For corridors of this `width`.
    fn new(mark: Mark, width: i32, is_prefab: bool) -> Self {
        let first = mark.doorway(Point::default(), i32::MIN / 2, width);
        let lane = first.lane(width);
        Self { mark, lanes: [lane, lane + mark.length - first.width], width: first.width, is_prefab }
    }

    pub fn facing(&self) -> Direction {
        self.mark.facing
    }

    /// The column or row that lies this many tiles out from its doors.
    pub fn line(&self, out: i32) -> i32 {
        line_of(self.mark.at + self.facing().step() * out, self.facing())
    }

    /// How many tiles out from its doors a column or row lies.
    pub fn distance_to(&self, line: i32) -> i32 {
        (line - self.line(0)) * (self.line(1) - self.line(0))
    }

    pub fn middle(&self) -> i32 {
        (self.lanes[0] + self.lanes[1]) >> 1
    }

    pub fn moved(mut self, by: Point) -> Self {
        self.mark.at = self.mark.at + by;
        self.lanes = self.lanes.map(|lane| lane + lane_of(by, self.mark.facing));
        self
    }

    /// Its door of this `width`, for a `corridor` of that width on `lane`.
    pub fn doorway(&self, lane: i32, width: i32, corridor: i32) -> Doorway {
        let first = lane + corridor / 2 - width / 2;
        let at = strip(self.facing(), [self.line(0); 2], [first; 2]).corner();
        Doorway::new(at, width, self.facing())
    }
}

impl Piece {
    pub fn prefab(id: StampId, stamp: &Stamp, width: i32, walls: Walls) -> Self {
        let bounds = Rect::at(Point::default(), stamp.size);
        let hull = hull(stamp.size, &stamp.floor);
        let is_hull = |at: Point| bounds.contains(at) && hull[index(bounds, at)];
        let mut parts: SmallVec<_> = boxes(bounds, is_hull).into_iter().map(|part| (part, Layer::Floor)).collect();
        let outer_walls = || stamp.deep_walls.iter().copied().filter(|&at| !is_hull(at));
        if let Some(area) = outer_walls().map(|at| Rect::at(at, Point::new(1, 1))).reduce(Rect::union) {
            let mut is_wall = vec![false; (area.width * area.height) as usize];
            outer_walls().for_each(|at| is_wall[index(area, at)] = true);
            parts.extend(boxes(area, |at| is_wall[index(area, at)]).into_iter().map(|part| (part, Layer::Wall)));
        }
        let depth = |mark: &Mark| (1..).take_while(|&back| is_hull(mark.at - mark.facing.step() * back)).count() as i32;
        let ports = stamp.marks.iter().map(|&mark| Port::new(mark, width, true)).collect();
        Self {
            footprint: stamp.footprint,
            least_depth: stamp.marks.iter().map(depth).min().unwrap_or(1),
            ..Self::new(Source::Stamp(id), stamp.size, parts, ports, walls)
        }
    }

    /// A generated floor. Its doors keep `inset` tiles from the corners, where a wall is long enough for that.
    pub fn generated(size: Point, mask: Option<Vec<u8>>, inset: i32, width: i32, walls: Walls) -> Self {
        let bounds = Rect::at(Point::default(), size);
        let is_floor = |at: Point| bounds.contains(at) && mask.as_ref().is_none_or(|mask| mask[index(bounds, at)] != 0);
        let mut ports = SmallVec::new();
        for facing in Direction::ALL {
            let edge = [-1, size.x, size.y, -1][facing as usize];
            // The tile where a corridor that comes in along this lane meets the floor.
            let door = |lane: i32| {
                let outside = strip(facing, [edge; 2], [lane; 2]).corner();
                let mut way_in = (0..line_of(size, facing)).map(|steps| outside - facing.step() * steps);
                way_in.find(|&at| is_floor(at - facing.step()))
            };
            let mut lane = 0;
            while lane < lane_of(size, facing) {
                let first = door(lane);
                let goes_on =
                    |&more: &i32| first.is_some_and(|at| door(lane + more) == Some(at + facing.across() * more));
                let length = 1 + (1..).take_while(goes_on).count() as i32;
                if let Some(at) = first.filter(|_| length >= width) {
                    let inset = if length >= width + 2 * inset { inset } else { 0 };
                    ports.push(Port::new(wall(at + facing.across() * inset, length - 2 * inset, facing), width, false));
                }
                lane += length;
            }
        }
        let parts = match &mask {
            Some(_) => boxes(bounds, is_floor).into_iter().map(|part| (part, Layer::Floor)).collect(),
            None => smallvec![(bounds, Layer::Floor)],
        };
        Self::new(mask.map_or(Source::Rectangle, Source::Mask), size, parts, ports, walls)
    }

    fn new(
        source: Source,
        size: Point,
        parts: SmallVec<[(Rect, Layer); 2]>,
        ports: SmallVec<[Port; 4]>,
        walls: Walls,
    ) -> Self {
        let more_doors = |port: &Port| (port.lanes[1] - port.lanes[0]) / (port.width + walls.beside(port.facing()));
        let long = ports.iter().filter(|port| port.mark.takes_many);
        Self {
            doors: ports.len() as u32 + long.clone().map(more_doors).sum::<i32>() as u32,
            marks: (ports.len() - long.count()) as u32,
            footprint: Rect::at(Point::default(), size),
            least_depth: size.x.min(size.y),
            source,
            size,
            parts,
            ports,
        }
    }

    pub fn stamp(&self) -> Option<StampId> {
        if let Source::Stamp(id) = self.source { Some(id) } else { None }
    }
}

/// A stretch of plain wall, which takes any door.
fn wall(at: Point, length: i32, facing: Direction) -> Mark {
    Mark { at, length, facing, depth: 1, socket: None, kinds: DoorKinds::ANY, takes_many: true }
}

fn index(area: Rect, at: Point) -> usize {
    ((at.y - area.y) * area.width + at.x - area.x) as usize
}

/// A floor with its pillars and inner walls filled in, row by row. Nothing else could lie there, and it takes fewer boxes.
fn hull(size: Point, floor: &[u8]) -> Vec<bool> {
    let (bounds, mut hull) = (Rect::at(Point::default(), size), vec![true; floor.len()]);
    if !floor.contains(&0) {
        return hull;
    }
    let around = |at: Point| Rect::at(at, Point::new(1, 1)).grown(1).intersection(bounds).points();
    let area = bounds.grown(2);
    let (mut is_seen, mut open) = (vec![false; (area.width * area.height) as usize], vec![area.corner()]);
    while let Some(at) = open.pop() {
        let is_new = area.contains(at) && !std::mem::replace(&mut is_seen[index(area, at)], true);
        if is_new && around(at).all(|near| floor[index(bounds, near)] == 0) {
            around(at).for_each(|near| hull[index(bounds, near)] = false);
            open.extend(at.neighbours());
        }
    }
    hull
}

/// Boxes that cover the tiles of `area` that pass `test`: each row's runs, joined to equal ones above them.
fn boxes(area: Rect, test: impl Fn(Point) -> bool) -> Vec<Rect> {
    let mut boxes: Vec<Rect> = Vec::new();
    for y in area.y..area.bottom() {
        let mut x = area.x;
        while x < area.right() {
            let width = (x..area.right()).take_while(|&x| test(Point::new(x, y))).count() as i32;
            if width > 0 {
                match boxes.iter_mut().rfind(|above| (above.x, above.width, above.bottom()) == (x, width, y)) {
                    Some(above) => above.height += 1,
                    None => boxes.push(Rect::new(x, y, width, 1)),
                }
            }
            x += width + 1;
        }
    }
    // The largest is the likeliest to be in the way.
    boxes.sort_by_key(|part| -part.width * part.height);
    boxes
}
