//! The accretion layout's defaults, and the recipes that it refuses.

use super::{AccretionPlanner, PACKING};
use crate::layout::{Defaults, Resolved, scatter};
use crate::recipe::{Accretion, Layout, Scatter, Span, limits};
use crate::rooms::{PrefabList, RoomSizes};
use crate::rules::{Area, Role, Rules, holding, sides};
use crate::{Error, Point, Recipe, Rect, Warning};

const USUAL_MAP: Point = Point::new(80, 40);
const USUAL_SIZE: Span<u32> = Span::new(4, 11);
const USUAL_ASPECT: Span<f64> = Span::new(1.0, 2.5);
const USUAL_CAVERN: u32 = 28;
/// A larger share of caverns is missed by more than a fifth.
const MOST_CAVERNS: f64 = 0.55;
/// Rooms that grow by chance fill this share of the places that rows and columns of the smallest would.
const SURE_FILL: f64 = 0.55;

pub(in super::super) fn resolve(recipe: &Recipe, settings: &Accretion, rules: &Rules) -> Result<Resolved, Error> {
    if recipe.rooms.only_prefabs || recipe.corridors.length.is_some() {
        return scatter::resolve(recipe, &Scatter::default(), rules);
    }
    let (walls, least, most) = (rules.walls, rules.least(), rules.most());
    let area = Area::largest_of(recipe, walls)?;
    let fewest = recipe.rooms.count.map_or(0, |count| count.low).max(least.fewest_rooms()) + least.hidden;
    let wanted = recipe.rooms.count.map_or(most.ample_rooms(), |count| count.high) + most.hidden;
    // A lone room has no door to fit.
    let door = if recipe.rooms.count.is_some() && wanted == 1 { 1 } else { rules.width };
    let aspect = recipe.rooms.aspect.unwrap_or(USUAL_ASPECT);
    let cavern_size = settings.cavern_size.unwrap_or(USUAL_CAVERN + 2 * (rules.width + walls.most() - 2) as u32);
    let sets_prefabs = !rules.is_exacting() && rules.prefabs.ids().all(|prefab| rules.prefabs[prefab].is_unlimited());
    let with_size = |size: Span<u32>| {
        let (sizes, &Accretion { caverns, hallways, .. }) = (RoomSizes::new(size, aspect, door)?, settings);
        let planner =
            AccretionPlanner { sizes, walls, caverns, cavern_size: cavern_size as i32, hallways, sets_prefabs };
        Ok::<_, Error>((size, planner))
    };
    let (mut size, mut planner) = with_size(recipe.rooms.size.unwrap_or_else(|| usual_size(rules, aspect)))?;

    let (usual, start, reach) =
        (planner.map_for(recipe, rules, area, wanted), recipe.start.unwrap_or_default(), walls.gap * 2);
    let [width, height] = sides(recipe, walls);
    let width = width.unwrap_or(holding((usual.x as u32).into(), start.x, reach.x));
    let height = height.unwrap_or(holding((usual.y as u32).into(), start.y, reach.y));
    Recipe { width: Some(width), height: Some(height), ..Recipe::default() }.check_area()?;
    let map = Point::new(width.high as i32, height.high as i32);
    Area { width: Some(map.x), height: Some(map.y), ..area }.check_start(Point::default())?;
    // The usual least size gives way on a crowded map.
    while recipe.rooms.size.is_none() && size.low > 2 && planner.capacity(map) < wanted + wanted / 2 {
        (size, planner) = with_size(Span::new(size.low - 1, size.high))?;
    }
    if planner.capacity(map) < fewest {
        return Err(planner.crowded(recipe, rules, map, fewest));
    }
    if recipe.rooms.count.is_none() && PACKING * planner.area_of(map) / planner.usual_area() > limits::PARTS.into() {
        let message = format!("a {} x {} map has space for over {} rooms", map.x, map.y, limits::PARTS);
        return Err(Error::no_fit(["rooms.size", "width", "height"], message)
            .with_help("larger rooms, or a smaller map, would work"));
    }
    let inside = Rect::at(Point::default(), map - walls.border() * 2);
    rules.check_prefabs(
        |stamp, _| inside.holds(stamp.footprint.size()),
        |_| Error::no_fit(["width", "height"], "is too big for the map").with_help("leave out width and height"),
    )?;
    let defaults = Defaults {
        layout: Some(Layout::Accretion(Accretion { cavern_size: Some(cavern_size), ..settings.clone() })),
        width: Some(width),
        height: Some(height),
        size: Some(size),
        aspect: Some(aspect),
        ..Defaults::default()
    };
    let warnings = Vec::from_iter((settings.caverns > MOST_CAVERNS).then(|| {
        Warning::new("caverns make up about half of a floor at most, as built rooms fill the gaps between them")
            .with_keys(["layout.caverns"])
            .with_help("lower it, or use the caves layout")
    }));
    Ok(Resolved { outliner: None, warnings, ..Resolved::new(planner, rules, defaults) })
}

/// Where most rooms are to have a shape, even the smallest can show one.
fn usual_size(rules: &Rules, aspect: Span<f64>) -> Span<u32> {
    let for_shapes =
        rules.shaper.as_ref().filter(|shaper| shaper.share() > 0.7).map_or(0, |shaper| shaper.least_side());
    let shortest = USUAL_SIZE.low.max(for_shapes.max(rules.width + 2) as u32);
    let for_aspect = libm::ceil(aspect.low * f64::from(shortest + 2)) as u32;
    Span::new(shortest, for_aspect.clamp(shortest + USUAL_SIZE.high - USUAL_SIZE.low, *limits::ROOM_SIDE.end()))
}

impl AccretionPlanner {
    /// The tiles that hold this many rooms with ease, prefabs among them.
    pub(super) fn area_with_prefabs(&self, rules: &Rules, rooms: u32) -> f64 {
        let extra = |list: &PrefabList| {
            let areas = list.iter().map(|&prefab| self.area_of(self.plot(rules, rules.prefabs.size(prefab))));
            (areas.sum::<f64>() / list.len().max(1) as f64 / PACKING - self.usual_area()).max(0.0)
        };
        let of_size = |sizes: &RoomSizes| self.area_of(Point::new(sizes.longest, sizes.longest));
        let of_role =
            |role: &Role| f64::from(role.count.high) * role.sizes.as_ref().map_or(extra(&role.prefabs), of_size);
        let of_roles: f64 = rules.roles.iter().map(of_role).sum();
        let of_pool = rules.pool_share * f64::from(rooms) * extra(&rules.pool);
        self.area_for(rooms) + (of_roles + of_pool + extra(&rules.start)) / PACKING
    }

    /// The least that has space for the largest room or prefab, and a small room beside it.
    pub(super) fn least_map(&self, rules: &Rules) -> Point {
        let plots = rules.prefabs.ids().map(|prefab| self.plot(rules, rules.prefabs.size(prefab)));
        let plots = plots.chain(rules.roles.iter().filter_map(|role| Some(role.sizes.as_ref()?.smallest)));
        let largest = plots.fold(self.sizes.longest, |side, size| side.max(size.x).max(size.y));
        Point::new(1, 1) * (largest + self.sizes.smallest.x) + self.walls.gap
    }

    /// The map for a recipe that leaves out a side: the usual one, or one that suits the count.
    fn map_for(&self, recipe: &Recipe, rules: &Rules, area: Area, rooms: u32) -> Point {
        let usual = if recipe.rooms.count.is_none() { USUAL_MAP } else { Point::default() };
        let tiles = self.area_with_prefabs(rules, rooms);
        let height = libm::sqrt(tiles * f64::from(USUAL_MAP.y) / f64::from(USUAL_MAP.x));
        let beside = |other: Option<i32>, side: f64| other.map_or(side, |other| tiles / f64::from(other)) as i32;
        let size = Point::new(beside(area.height, tiles / height), beside(area.width, height));
        let (size, limit) =
            ((size.at_least(self.least_map(rules)) + self.walls.border() * 2).at_least(usual), area.limit());
        Point::new(size.x.min(limit.x), size.y.min(limit.y))
    }

    /// How many rooms surely fit a map.
    fn capacity(&self, map: Point) -> u32 {
        let places = self.sizes.places_in(map - self.walls.border() * 2, self.walls.gap);
        libm::ceil(SURE_FILL * f64::from(places)) as u32
    }

    pub(super) fn crowded(&self, recipe: &Recipe, rules: &Rules, map: Point, rooms: u32) -> Error {
        let (least, tiles) = (rules.least(), self.area_of(map));
        let scale = libm::sqrt(self.area_with_prefabs(rules, rooms.max(least.ample_rooms())) / tiles).max(1.25);
        let larger = Point::from([map.x, map.y].map(|side| libm::ceil(f64::from(side) * scale) as i32));
        let larger = larger.at_least(self.least_map(rules) + self.walls.border() * 2);
        let fewer = (self.capacity(map) * 2 / 3).saturating_sub(least.hidden);
        let can_lower = recipe.rooms.count.is_some() && self.capacity(map) < rooms && fewer >= least.ample_rooms();
        let lower = if can_lower { format!("rooms.count = {fewer}, or ") } else { String::new() };
        let what = if rooms == 1 { "a room does".into() } else { format!("{rooms} rooms do") };
        let keys = [recipe.rooms.count.map(|_| "rooms.count"), Some("width"), Some("height"), Some("rooms.size")];
        Error::no_fit(keys.into_iter().flatten(), format!("{what} not fit a {} x {} map", map.x, map.y))
            .with_keys(self.walls.keys())
            .with_keys(rules.demanding_keys())
            .with_help(format!("{lower}width = {} and height = {} would work", larger.x, larger.y))
    }
}
