//! The area that a planner fills.

use crate::recipe::{Span, limits};
use crate::rooms::Walls;
use crate::{Caution, Error, Point, Recipe, Rect};

/// A map that is enlarged to hold the start keeps this many tiles beyond it, which is enough for a room around it.
const START_MARGIN: i32 = 8;

/// Its size, border included, and the tile in it where the player must start. A side that is none fits the rooms.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub width: Option<i32>,
    pub height: Option<i32>,
    pub start: Option<Point>,
    pub walls: Walls,
}

/// `side`, or a longer one if it is too short to hold a room at `start` and a `border` beyond it.
pub(crate) fn holding(side: Span<u32>, start: i32, border: i32) -> Span<u32> {
    let longer = (start + border + START_MARGIN).min(limits::MAP_AREA.isqrt() as i32) as u32;
    if start + 2 + border < side.high as i32 { side } else { longer.max(side.high).into() }
}

/// The widths and heights that the recipe allows.
pub(crate) fn sides(recipe: &Recipe, walls: Walls) -> [Option<Span<u32>>; 2] {
    let border = walls.border();
    match recipe.start.filter(|_| recipe.grow) {
        Some(Point { x, y }) => {
            [recipe.width.map(|side| holding(side, x, border.x)), recipe.height.map(|side| holding(side, y, border.y))]
        }
        None => [recipe.width, recipe.height],
    }
}

impl Area {
    /// The largest area that `recipe` allows. Refuses a start that is not inside its border.
    pub fn largest_of(recipe: &Recipe, walls: Walls) -> Result<Self, Error> {
        let [width, height] = sides(recipe, walls).map(|side| side.map(|side| side.high as i32));
        let area = Self { width, height, start: recipe.start, walls };
        area.check_start(Point::default())?;
        Ok(area)
    }

    /// The largest size that a plan may have.
    pub fn limit(self) -> Point {
        let beside = |other: Option<i32>| {
            let side = other.map_or(limits::MAP_AREA.isqrt(), |other| limits::MAP_AREA / other as u64);
            side.min(u64::from(*limits::MAP_SIDE.end())) as i32
        };
        Point::new(self.width.unwrap_or_else(|| beside(self.height)), self.height.unwrap_or_else(|| beside(self.width)))
    }

    /// A map of this size without its border.
    pub fn inside(self, map: Point) -> Rect {
        Rect::at(Point::default(), map).grown_by(self.walls.border() * -1)
    }

    /// Where rooms that fill `used` begin if no start is given: in the middle of a side that is given.
    pub fn centred(self, used: Point) -> Point {
        let (first, border) = (
            |map: Option<i32>, side: i32, border: i32| map.map_or(border, |map| (map - side) / 2),
            self.walls.border(),
        );
        Point::new(first(self.width, used.x, border.x), first(self.height, used.y, border.y))
    }

    /// The given size, or else one that just holds `used` and the border.
    pub fn size_around(self, used: Rect) -> Point {
        let map = used.grown_by(self.walls.border());
        Point::new(self.width.unwrap_or(map.right()), self.height.unwrap_or(map.bottom()))
    }

    /// The size to keep within, for a level that usually needs `usual` tiles, and `margin` beyond its start.
    ///
    /// A map always begins at 0, 0. If each floor spread evenly around the exit of the one above, a run of floors would
    /// wander off and leave ever more rock behind it. So around a given start, a level heads back toward the origin.
    pub fn preferred(self, usual: Point, margin: i32, caution: Caution) -> Point {
        let (limit, Some(start)) = (self.limit(), self.start) else { return self.limit() };
        let (usual, margin) = (usual + self.walls.extra(), margin + self.walls.most() - 1);
        let side = |usual: i32, start: i32| usual.saturating_mul(caution.reach()).max(start + margin * caution.reach());
        Point::new(
            self.width.unwrap_or(side(usual.x, start.x).min(limit.x)),
            self.height.unwrap_or(side(usual.y, start.y).min(limit.y)),
        )
    }

    /// Refuses a start that is not inside the border by this much `padding`.
    pub fn check_start(self, padding: Point) -> Result<(), Error> {
        let (map, Some(start)) = (self.limit(), self.start) else { return Ok(()) };
        let margin = self.walls.border() + padding;
        let inside = |at: i32, side: i32, margin: i32| at.min(side - 1 - margin).max(margin);
        let nearest = Point::new(inside(start.x, map.x, margin.x), inside(start.y, map.y, margin.y));
        if nearest == start {
            return Ok(());
        }
        let enlarged = |key: &str, at: i32, side: i32, margin: i32| {
            (at + margin >= side).then(|| format!("{key} = {}", at + 1 + margin.max(START_MARGIN)))
        };
        let larger = [enlarged("width", start.x, map.x, margin.x), enlarged("height", start.y, map.y, margin.y)];
        let larger: Vec<String> = larger.into_iter().flatten().collect();
        let help = if start.x < margin.x || start.y < margin.y {
            format!("start = {nearest} would work")
        } else {
            format!("{} would work, as would grow = true or start = {nearest}", larger.join(" and "))
        };
        let kept = if margin.x == margin.y {
            margin.x.to_string()
        } else {
            format!("{} columns and {} rows", margin.x, margin.y)
        };
        let message =
            format!("no room can be at {start}: rooms keep {kept} from the edge of a {} x {} map", map.x, map.y);
        Err(Error::no_fit(["start", "width", "height"], message)
            .with_keys((padding != Point::default()).then_some("layout.padding"))
            .with_keys(self.walls.keys())
            .with_help(help))
    }
}
