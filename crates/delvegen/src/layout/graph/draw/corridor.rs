//! The corridor of one link, and what it costs in looks.

use smallvec::SmallVec;

use crate::rooms::Walls;
use crate::route::{BEND, Doorway, Route, length_cost};
use crate::{Point, Rect};

/// The top left of the corridor's square at each mouth and each bend.
pub(super) type Corners = SmallVec<[Point; 6]>;

#[derive(Clone, Debug)]
pub(in super::super) struct Corridor {
    /// In the variants of the link's two rooms.
    pub ports: [usize; 2],
    pub route: Route,
    pub cost: i32,
}

/// About what the best corridor between two floors would cost, and seldom more.
pub(super) fn guess_cost(a: Rect, b: Rect, width: i32, walls: Walls) -> i32 {
    let gaps = a.gaps(b);
    // The way through the walls costs nothing.
    let beyond = |gap: i32, extra: i32| if gap > 2 { (gap - 2 * extra).max(3) } else { gap };
    let gaps = Point::new(beyond(gaps.x, walls.extra().x), beyond(gaps.y, walls.extra().y));
    let (along, across) = (gaps.x.max(gaps.y), gaps.x.min(gaps.y));
    match -across - width {
        2.. if along != 2 => length_cost(along, width),
        0.. => length_cost(along, width) + 2 * BEND,
        _ => length_cost(along.max(0) + across + 2 * width + 2, width) + BEND,
    }
}

pub(super) fn heading(from: Point, to: Point) -> Point {
    Point::new((to.x - from.x).signum(), (to.y - from.y).signum())
}

/// The same line with no point repeated, and none in the middle of a straight stretch.
fn simplified(points: impl Iterator<Item = Point>) -> Corners {
    let mut corners = Corners::new();
    for point in points {
        match corners[..] {
            [.., last] if last == point => {}
            [.., before, ref mut last] if heading(before, *last) == heading(*last, point) => *last = point,
            _ => corners.push(point),
        }
    }
    corners
}

impl Corridor {
    pub fn new(ports: [usize; 2], mut route: Route, width: i32) -> Self {
        // With no corridor between them, narrow doors claim only their own wall, which is all that later rooms can see.
        if let [leg] = &mut route.legs[..]
            && leg.width.min(leg.height) <= 0
        {
            let door = route.doors[0].tiles();
            *leg = if leg.width <= 0 {
                Rect { y: door.y, height: door.height, ..*leg }
            } else {
                Rect { x: door.x, width: door.width, ..*leg }
            };
        }
        let mut corridor = Self { ports, route, cost: 0 };
        let [a, b] = corridor.route.doors;
        corridor.cost = if corridor.is_straight(width) {
            length_cost(a.at.distance(b.at) + 3 - i32::from(a.depth + b.depth), width)
        } else {
            let corners = corridor.corners(width);
            let legs = || corners.windows(2);
            let headings = legs().map(|leg| heading(leg[0], leg[1])).chain([b.facing.opposite().step()]);
            let (_, bends) =
                headings.fold((a.facing.step(), 0), |(last, bends), next| (next, bends + i32::from(next != last)));
            length_cost(legs().map(|leg| leg[0].distance(leg[1])).sum::<i32>() + width + 2, width) + BEND * bends
        };
        corridor
    }

    /// The corridor along `points`, from the first door's mouth to the second's.
    pub fn through(ports: [usize; 2], doors: [Doorway; 2], points: impl Iterator<Item = Point>, width: i32) -> Self {
        let mut corners = simplified(points);
        if corners.len() == 1 {
            corners.push(corners[0]);
        }
        let is_straight = corners.len() == 2 && doors[0].is_in_line_with(doors[1], width);
        let straight = is_straight.then(|| Route::simple(doors[0], doors[1], width, |_| 0)).flatten();
        Self::new(ports, straight.unwrap_or_else(|| Route::through(doors, &corners, width)), width)
    }

    pub fn corners(&self, width: i32) -> Corners {
        let [first, last] = self.route.doors.map(|door| door.mouth(width));
        let bends = self.route.legs.windows(2).map(|legs| legs[0].intersection(legs[1]).corner());
        simplified([first].into_iter().chain(bends).chain([last]))
    }

    pub fn is_straight(&self, width: i32) -> bool {
        self.route.doors[0].is_in_line_with(self.route.doors[1], width)
            && (self.route.legs.len() <= 1 || self.corners(width).len() <= 2)
    }
}
