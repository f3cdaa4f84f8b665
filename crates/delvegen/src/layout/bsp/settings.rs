//! The bsp layout's defaults, and the recipes that it refuses.

use super::partition::{Partition, street_padding};
use super::{BspPlanner, PoolParts, only_prefabs};
use crate::layout::{Defaults, Resolved};
use crate::recipe::{Bsp, Layout, Span, limits};
use crate::rooms::RoomSizes;
use crate::rules::{Area, Rules, holding, sides};
use crate::{Error, Point, Recipe, Rect};

const USUAL_MAP: Point = Point::new(80, 40);
/// What that grows by for each further tile of the walls' thickness and height, so that it has about as many rooms.
const MAP_GROWTH: i32 = 8;
const USUAL_ROOM: Span<u32> = Span::new(3, 20);
const USUAL_ASPECT: Span<f64> = Span::new(1.0, 3.0);
const USUAL_LEAF: i32 = 10;

pub(in super::super) fn resolve(recipe: &Recipe, given: &Bsp, rules: &Rules) -> Result<Resolved, Error> {
    let (planner, defaults) = BspPlanner::new(recipe, given, rules)?;
    Ok(Resolved::new(planner, rules, defaults))
}

impl BspPlanner {
    pub fn new(recipe: &Recipe, given: &Bsp, rules: &Rules) -> Result<(Self, Defaults), Error> {
        // The usual size gives way to a start that lies beyond it, as the exit of a larger floor may.
        let ([width, height], start) = (sides(recipe, rules.walls), recipe.start.unwrap_or_default());
        let (walls, more) = (rules.walls, MAP_GROWTH * (rules.walls.most() - 1));
        let (usual, reach) = (USUAL_MAP + Point::new(2 * more, more), walls.border() + walls.extra());
        let least = if rules.only_prefabs { Point::default() } else { usual };
        let usual = only_prefabs::map_size(recipe, given, rules).map_or(usual, |size| size.at_least(least));
        let width = width.unwrap_or(holding((usual.x as u32).into(), start.x, reach.x));
        let height = height.unwrap_or(holding((usual.y as u32).into(), start.y, reach.y));
        Recipe { width: Some(width), height: Some(height), ..Recipe::default() }.check_area()?;
        let [least_map, map] =
            [(width.low, height.low), (width.high, height.high)].map(|(x, y)| Point::new(x as i32, y as i32));
        let (least, most, count) = (rules.least(), rules.most(), recipe.rooms.count);
        let fewest = count.map_or(0, |count| count.low).max(least.fewest_rooms()) + least.hidden;
        let wanted = count.map_or(most.ample_rooms(), |count| count.high) + most.hidden;
        let options = Options::new(recipe, given, rules, wanted)?;
        // A room no wider than its doors cannot have them on two sides that meet.
        let turning = if wanted > 2 { rules.width + 1 } else { 0 };
        // Defaults give way, a step at a time, until the rooms fit with some to spare, or at all.
        let goals =
            [(least_map, wanted + wanted / 5, turning), (map, wanted, turning), (map, wanted, 0), (map, fewest, 0)];
        let chosen =
            goals.iter().find_map(|&(map, rooms, side)| options.first_to_hold(map, rooms, side, recipe.start, rules));
        let (size, sizes, partition) = chosen.unwrap_or_else(|| options.tightest());

        let largest = (2 * partition.smallest + 4).max(rules.pool_side() + partition.margin());
        let leaf_size = given.leaf_size.unwrap_or(Span::new(partition.smallest as u32, largest as u32));
        let pool = PoolParts::new(recipe, rules, partition, leaf_size.high as i32, map);
        let planner = Self {
            partition,
            largest: leaf_size.high as i32,
            sizes: sizes.clone(),
            pool,
            most_rooms: only_prefabs::most_rooms(rules),
        };
        let area = Area { width: Some(map.x), height: Some(map.y), start: recipe.start, walls };
        area.check_start(Point::default())?;
        let has_ease =
            |map: Point, rooms: u32| options.first_to_hold(map, ample(rooms, rules), turning, None, rules).is_some();
        planner.check_capacity(recipe, given, rules, map, fewest, has_ease)?;
        area.check_start(partition.inset)?;
        planner.check_prefabs(rules, map, count.is_some())?;
        let layout = Layout::Bsp(Bsp { leaf_size: Some(leaf_size), padding: Some(partition.padding as u32) });
        // Where all rooms are prefabs, none has a size of the layout's.
        let (size, aspect) = (!rules.only_prefabs).then_some((size, options.aspect)).unzip();
        let (width, height) = (Some(width), Some(height));
        Ok((planner, Defaults { layout: Some(layout), width, height, size, aspect, ..Defaults::default() }))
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
        let capacity = self.partition.capacity(map, &self.sizes);
        let side = self.partition.smallest;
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
            if rules.only_prefabs { Some("rooms.prefabs") } else { recipe.rooms.size.map(|_| "rooms.size") },
        ];
        let (x, y) = (map.x, map.y);
        let message = format!(
            "a map of {x} x {y} has space for {capacity} of the {rooms} rooms needed, in parts of {side} x {side}"
        );
        Err(Error::no_fit(keys.into_iter().flatten().chain(rules.walls.keys()), message)
            .with_keys(rules.demanding_keys())
            .with_help(if can_lower {
                format!("rooms.count = {shown} would work, or {larger}")
            } else {
                format!("{larger} would work")
            }))
    }

    fn check_prefabs(&self, rules: &Rules, map: Point, has_count: bool) -> Result<(), Error> {
        let (whole, margins) = (self.partition.space(self.partition.root(map)), self.partition.margin());
        // With no count, the pool is held to the largest part that the recipe allows.
        let part = self.partition.space(Rect::new(0, 0, self.largest, self.largest));
        rules.check_prefabs(
            |stamp, role| {
                whole.holds(stamp.footprint.size())
                    && (role.is_some() || has_count || part.holds(stamp.footprint.size()))
            },
            |stamp| {
                let size = stamp.footprint.size();
                if whole.holds(size) {
                    let leaf_size = Span::new(self.partition.smallest, size.x.max(size.y) + margins + 4);
                    return Error::no_fit(["layout.leaf_size"], "is too big for any part")
                        .with_help(format!("layout.leaf_size = {leaf_size} would work"));
                }
                let spare = margins.max(4) + 2 * rules.walls.most() + 2 * self.partition.smallest.max(10);
                let (width, height) = (map.x.max(size.x + spare), map.y.max(size.y + spare));
                Error::no_fit(["width", "height"], format!("is too big for a {} x {} map", map.x, map.y))
                    .with_keys(rules.walls.keys())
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
struct Options<'a> {
    rules: &'a Rules,
    sizes: Vec<(Span<u32>, RoomSizes)>,
    aspect: Span<f64>,
    paddings: Vec<i32>,
    leaves: Vec<i32>,
}

impl<'a> Options<'a> {
    fn new(recipe: &Recipe, given: &Bsp, rules: &'a Rules, rooms: u32) -> Result<Self, Error> {
        let aspect = recipe.rooms.aspect.unwrap_or(USUAL_ASPECT);
        // A lone room has no door to fit.
        let door = if recipe.rooms.count.is_some() && rooms == 1 { 1 } else { rules.width };
        // Where most rooms are to have a shape, or doors are wide, rooms of the usual sizes are too small to show it.
        let shaper = rules.shaper.as_ref().filter(|shaper| shaper.share() > if door == 1 { 0.5 } else { 0.0 });
        let shortest = shaper.map_or(door, |shaper| shaper.least_side()).max(USUAL_ROOM.low as i32) as u32;
        let longest = libm::ceil(aspect.low * f64::from(shortest + 1)) as u32;
        let longest = longest.clamp(USUAL_ROOM.high, *limits::ROOM_SIDE.end());
        let usual_sizes = (door as u32..=shortest).rev().map(|low| Span::new(low, longest));
        let sizes = recipe.rooms.size.map_or(usual_sizes.collect(), |size| vec![size]);
        let sizes = sizes.into_iter().map(|size| Ok((size, RoomSizes::new(size, aspect, door)?)));
        let usual_leaf = USUAL_LEAF + 2 * (rules.walls.most() - 1);
        let of_pool = rules.only_prefabs.then(|| only_prefabs::room_size(rules)).flatten();
        Ok(Self {
            rules,
            sizes: of_pool.map_or_else(|| sizes.collect(), |size| Ok::<_, Error>(vec![size]))?,
            aspect,
            paddings: given
                .padding
                .map_or((0..=street_padding(rules.width)).rev().collect(), |tiles| vec![tiles as i32]),
            leaves: given.leaf_size.map_or((3..=usual_leaf).rev().collect(), |leaf| vec![leaf.low as i32]),
        })
    }

    fn all(&self) -> impl DoubleEndedIterator<Item = (Span<u32>, &RoomSizes, Partition)> {
        self.sizes.iter().flat_map(move |(size, sizes)| {
            let frames = move |&padding: &i32| {
                self.leaves.iter().map(move |&leaf| Partition::new(padding, leaf, sizes, self.rules))
            };
            self.paddings.iter().flat_map(frames).map(move |partition| (*size, sizes, partition))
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
    ) -> Option<(Span<u32>, &RoomSizes, Partition)> {
        self.all().find(|(_, sizes, partition)| {
            let whole = partition.space(partition.root(map));
            let fits = |&prefab| rules.prefabs.any(prefab, |stamp| whole.holds(stamp.footprint.size()));
            // A prefab's part takes the space of several of the smallest.
            let extra = |&prefab| partition.parts_for(rules.prefabs.size(prefab) + partition.margins, 0) - 1;
            let taken = rules
                .roles
                .iter()
                .map(|role| role.count.low.saturating_mul(role.prefabs.iter().map(extra).min().unwrap_or(0)));
            let mut roomy = *partition;
            roomy.smallest = partition.smallest.max(side + partition.margin());
            roomy.capacity(map, sizes) >= taken.fold(rooms, u32::saturating_add)
                && start.is_none_or(|start| whole.contains(start))
                && rules.roles.iter().all(|role| role.prefabs.is_empty() || role.prefabs.iter().any(fits))
        })
    }

    /// What a refusal is measured against. Rooms smaller than usual are never suggested.
    fn tightest(&self) -> (Span<u32>, &RoomSizes, Partition) {
        let (size, sizes) = self.sizes.iter().rfind(|(size, _)| size.low >= USUAL_ROOM.low).unwrap_or(&self.sizes[0]);
        let last = |values: &[i32]| values[values.len() - 1];
        (*size, sizes, Partition::new(last(&self.paddings), last(&self.leaves), sizes, self.rules))
    }
}
