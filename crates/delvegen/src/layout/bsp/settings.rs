//! The bsp layout's defaults, and the recipes that it refuses.

use super::BspPlanner;
use crate::brief::Rules;
use crate::layout::{START_MARGIN, map_limit};
use crate::recipe::{Bsp, Layout, Span, limits};
use crate::rooms::RoomSizes;
use crate::{Error, Point, Recipe, Rect};

/// The padding that lets a corridor run along every cut.
pub(super) fn street_padding(width: i32) -> i32 {
    (width + 3) / 2
}

/// How small parts may be, and how rooms sit in them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub padding: i32,
    /// The shortest side that a cut may leave.
    pub smallest: i32,
}

impl Frame {
    pub fn new(padding: i32, smallest: i32, sizes: &RoomSizes) -> Self {
        let frame = Self { padding, smallest };
        Self { padding, smallest: smallest.max(sizes.smallest.x + frame.margins()) }
    }

    /// The padding on both sides together. Even with none, a tile of wall follows each room.
    #[inline]
    pub fn margins(self) -> i32 {
        (2 * self.padding).max(1)
    }

    /// The part that all others are cut from.
    #[inline]
    pub fn root(self, map: Point) -> Rect {
        let border = 2 - i32::from(self.padding == 0);
        Rect::new(1, 1, map.x - border, map.y - border)
    }

    /// Where a part's room may lie.
    #[inline]
    pub fn space(self, part: Rect) -> Rect {
        Rect::new(
            part.x + self.padding,
            part.y + self.padding,
            part.width - self.margins(),
            part.height - self.margins(),
        )
    }

    /// The most parts that `part` can be cut into.
    pub fn parts_in(self, part: Rect) -> u32 {
        ((part.width / self.smallest).max(1) * (part.height / self.smallest).max(1)) as u32
    }

    pub fn capacity(self, map: Point, sizes: &RoomSizes) -> u32 {
        let root = self.root(map);
        if sizes.fit(self.space(root).size()) { self.parts_in(root) } else { 0 }
    }
}

impl BspPlanner {
    pub fn new(recipe: &mut Recipe, given: Bsp, rules: &Rules) -> Result<Self, Error> {
        // The usual size gives way to a start that lies beyond it, as the exit of a larger floor may.
        let start = recipe.start.unwrap_or_default();
        let usual = |side: i32, at: i32| {
            (if at + 3 < side { side } else { (at + 1 + START_MARGIN).min(limits::MAP_AREA.isqrt() as i32) } as u32)
                .into()
        };
        let (width, height) =
            (*recipe.width.get_or_insert(usual(80, start.x)), *recipe.height.get_or_insert(usual(40, start.y)));
        recipe.check_area()?;
        let maps = [(width.low, height.low), (width.high, height.high)].map(|(x, y)| Point::new(x as i32, y as i32));
        let (least, most) = (rules.least(), rules.most());
        let count = recipe.rooms.count;
        let fewest = count.map_or(0, |count| count.low).max(least.fewest_rooms()) + least.hidden;
        let wanted = count.map_or(most.ample_rooms(), |count| count.high) + most.hidden;
        let options = Options::new(recipe, &given, rules, wanted)?;
        // Defaults give way, a step at a time, until the rooms fit with some to spare, or at all.
        // A room no wider than its doors cannot have them on two sides that meet.
        let turning = if wanted > 2 { rules.width + 1 } else { 0 };
        let goals = [
            (maps[0], wanted + wanted / 5, turning),
            (maps[1], wanted, turning),
            (maps[1], wanted, 0),
            (maps[1], fewest, 0),
        ];
        let chosen =
            goals.iter().find_map(|&(map, rooms, side)| options.first_to_hold(map, rooms, side, recipe.start, rules));
        let (size, sizes, frame) = chosen.unwrap_or_else(|| options.tightest());

        let usual = (2 * frame.smallest + 4).max(rules.pool_side() + frame.margins());
        let leaf_size = given.leaf_size.unwrap_or(Span::new(frame.smallest as u32, usual as u32));
        (recipe.rooms.size, recipe.rooms.aspect) = (Some(size), Some(options.aspect));
        recipe.layout = Layout::Bsp(Bsp { leaf_size: Some(leaf_size), padding: Some(frame.padding as u32) });
        let planner = Self { frame, largest: leaf_size.high as i32, sizes: sizes.clone() };
        map_limit(recipe, 1)?;
        let has_ease =
            |map: Point, rooms: u32| options.first_to_hold(map, ample(rooms, rules), turning, None, rules).is_some();
        planner.check_capacity(recipe, &given, rules, maps[1], fewest, has_ease)?;
        map_limit(recipe, 1 + frame.padding)?;
        planner.check_prefabs(rules, maps[1], count.is_some())?;
        Ok(planner)
    }

    /// Only values that `has_ease` are suggested: it says whether a map holds some rooms with ease.
    fn check_capacity(
        &self,
        recipe: &Recipe,
        given: &Bsp,
        rules: &Rules,
        map: Point,
        rooms: u32,
        has_ease: impl Fn(Point, u32) -> bool,
    ) -> Result<(), Error> {
        let capacity = self.frame.capacity(map, &self.sizes);
        let side = self.frame.smallest;
        if recipe.rooms.count.is_none() && capacity > limits::PARTS {
            let message =
                format!("a {} x {} map has space for over {} parts of {side} x {side}", map.x, map.y, limits::PARTS);
            return Err(Error::no_fit(["layout.leaf_size", "width", "height"], message)
                .with_help("larger parts, or a smaller map, would work"));
        }
        if capacity >= rooms {
            return Ok(());
        }
        let (mut larger, mut fewer) = (map, capacity);
        while !has_ease(larger, rooms) && larger.y < limits::MAP_AREA.isqrt() as i32 {
            let grown = if larger.x < 2 * larger.y { &mut larger.x } else { &mut larger.y };
            *grown += 1 + *grown / 16;
        }
        while fewer > 0 && !has_ease(map, fewer) {
            fewer -= 1 + fewer / 16;
        }
        let larger = format!("width = {} and height = {}", larger.x, larger.y);
        let shown = fewer.saturating_sub(rules.least().hidden);
        let can_lower = recipe.rooms.count.is_some() && shown >= rules.least().ample_rooms();
        let keys = [
            recipe.rooms.count.map(|_| "rooms.count"),
            Some("width"),
            Some("height"),
            given.leaf_size.map(|_| "layout.leaf_size"),
            given.padding.map(|_| "layout.padding"),
            Some("rooms.size"),
        ];
        let (x, y) = (map.x, map.y);
        let message = format!(
            "a map of {x} x {y} has space for {capacity} of the {rooms} rooms needed, in parts of {side} x {side}"
        );
        Err(Error::no_fit(keys.into_iter().flatten(), message).with_keys(rules.demanding_keys()).with_help(
            if can_lower {
                format!("rooms.count = {shown} would work, or {larger}")
            } else {
                format!("{larger} would work")
            },
        ))
    }

    fn check_prefabs(&self, rules: &Rules, map: Point, has_count: bool) -> Result<(), Error> {
        let (whole, margins) = (self.frame.space(self.frame.root(map)), self.frame.margins());
        // Parts are left large for special rooms, but not for the pool.
        let part = Rect::new(0, 0, self.largest - margins, self.largest - margins);
        rules.check_prefabs(
            |stamp, is_pool| {
                whole.holds(stamp.footprint.size()) && (!is_pool || has_count || part.holds(stamp.footprint.size()))
            },
            |size, _| {
                if whole.holds(size) {
                    let leaf_size = Span::new(self.frame.smallest, size.x.max(size.y) + margins + 4);
                    return Error::no_fit(["layout.leaf_size"], "is too big for any part")
                        .with_help(format!("layout.leaf_size = {leaf_size} would work"));
                }
                let spare = margins.max(4) + 2 + 2 * self.frame.smallest.max(10);
                let (width, height) = (map.x.max(size.x + spare), map.y.max(size.y + spare));
                Error::no_fit(["width", "height"], format!("is too big for a {} x {} map", map.x, map.y))
                    .with_help(format!("width = {width} and height = {height} would work"))
            },
        )
    }
}

/// The parts that hold this many rooms with ease. Prefabs and dead ends need a choice of places.
fn ample(rooms: u32, rules: &Rules) -> u32 {
    if rules.roles.is_empty() { rooms } else { 2 * rooms }
}

/// The values that each key may take: the one given, or defaults from the usual one down.
struct Options {
    sizes: Vec<(Span<u32>, RoomSizes)>,
    aspect: Span<f64>,
    paddings: Vec<i32>,
    leaves: Vec<i32>,
}

impl Options {
    fn new(recipe: &Recipe, given: &Bsp, rules: &Rules, rooms: u32) -> Result<Self, Error> {
        let aspect = recipe.rooms.aspect.unwrap_or(Span::new(1.0, 3.0));
        // A lone room has no door to fit.
        let door = if recipe.rooms.count.is_some() && rooms == 1 { 1 } else { rules.width };
        let usual_sizes = (door as u32..=3.max(door as u32)).rev().map(|low| Span::new(low, 20));
        let sizes = recipe.rooms.size.map_or(usual_sizes.collect(), |size| vec![size]);
        let sizes = sizes.into_iter().map(|size| Ok((size, RoomSizes::new(size, aspect, door)?)));
        Ok(Self {
            sizes: sizes.collect::<Result<_, Error>>()?,
            aspect,
            paddings: given
                .padding
                .map_or((0..=street_padding(rules.width)).rev().collect(), |tiles| vec![tiles as i32]),
            leaves: given.leaf_size.map_or((3..=10).rev().collect(), |leaf| vec![leaf.low as i32]),
        })
    }

    fn all(&self) -> impl DoubleEndedIterator<Item = (Span<u32>, &RoomSizes, Frame)> {
        self.sizes.iter().flat_map(move |(size, sizes)| {
            let frames = move |&padding: &i32| self.leaves.iter().map(move |&leaf| Frame::new(padding, leaf, sizes));
            self.paddings.iter().flat_map(frames).map(move |frame| (*size, sizes, frame))
        })
    }

    /// The first whose parts hold this many rooms, with space for each to be `side` across.
    fn first_to_hold(
        &self,
        map: Point,
        rooms: u32,
        side: i32,
        start: Option<Point>,
        rules: &Rules,
    ) -> Option<(Span<u32>, &RoomSizes, Frame)> {
        self.all().find(|(_, sizes, frame)| {
            let whole = frame.space(frame.root(map));
            let fits = |&stamp: &u32| whole.holds(rules.stamp(stamp).footprint.size());
            // A prefab's part takes the space of several of the smallest.
            let parts = |side: i32| ((side + frame.margins()) as u32).div_ceil(frame.smallest as u32);
            let extra = |&stamp: &u32| {
                parts(rules.stamp(stamp).footprint.width) * parts(rules.stamp(stamp).footprint.height) - 1
            };
            let taken = rules
                .roles
                .iter()
                .map(|role| role.count.low.saturating_mul(role.stamps.iter().map(extra).min().unwrap_or(0)));
            let roomy = Frame { smallest: frame.smallest.max(side + frame.margins()), ..*frame };
            roomy.capacity(map, sizes) >= taken.fold(rooms, u32::saturating_add)
                && start.is_none_or(|start| whole.contains(start))
                && rules.roles.iter().all(|role| role.stamps.is_empty() || role.stamps.iter().any(fits))
        })
    }

    /// What a refusal is measured against. Rooms smaller than usual are never suggested.
    fn tightest(&self) -> (Span<u32>, &RoomSizes, Frame) {
        let (size, sizes) = &self.sizes[0];
        let last = |values: &[i32]| values[values.len() - 1];
        (*size, sizes, Frame::new(last(&self.paddings), last(&self.leaves), sizes))
    }
}
