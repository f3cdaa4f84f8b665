//! The tables about rooms and the ways between them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Recipe, Span, limits, schema};
use crate::Error;

/// How many rooms there are, and how they look.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Rooms {
    /// The number of rooms, start and special rooms included, hidden ones not. Left out, bsp, caves and accretion have as many as the map gives, grid follows the level, scatter has 12, and flow 24.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::ROOM_COUNT, 1, 60))]
    pub count: Option<Span<u32>>,
    /// Each side of a room's floor in tiles, walls left out, in bsp, scatter, accretion, graph and flow. Prefabs keep their own size.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::ROOM_SIDE, 3, 30), extend("x-unused-in" = ["grid", "caves"]))]
    pub size: Option<Span<u32>>,
    /// A room's long side over its short side, in bsp, scatter, accretion, graph and flow.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::ASPECT, 1.0, 4.0), extend("x-unused-in" = ["grid", "caves"]))]
    pub aspect: Option<Span<f64>>,
    /// How likely each outline is.
    #[schemars(extend("x-unused-in" = ["caves"]))]
    pub shapes: Shapes,
    /// How deeply Perlin noise eats into the edges of rooms, from 0 to 1.
    #[schemars(transform = schema::share, extend("x-unused-in" = ["caves"]))]
    pub roughness: f64,
    /// The pool of prefabs that ordinary rooms are drawn from.
    #[schemars(transform = schema::names)]
    pub prefabs: Vec<String>,
    /// The share of ordinary rooms that come from the pool, where one fits.
    #[schemars(transform = schema::share)]
    pub prefab_share: f64,
    /// Whether every room is a prefab. Special rooms with no prefabs of their own then draw from the pool too.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub only_prefabs: bool,
}

impl Default for Rooms {
    fn default() -> Self {
        Self {
            count: None,
            size: None,
            aspect: None,
            shapes: Shapes { rectangle: 1.0, ..Shapes::default() },
            roughness: 0.0,
            prefabs: Vec::new(),
            prefab_share: 0.5,
            only_prefabs: false,
        }
    }
}

/// The weight of each room outline. One that is left out has weight 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Shapes {
    /// The whole box.
    #[schemars(transform = schema::weight)]
    pub rectangle: f64,
    /// An ellipse.
    #[schemars(transform = schema::weight)]
    pub round: f64,
    /// The box less one corner.
    #[schemars(transform = schema::weight)]
    pub l: f64,
    /// The box less all four corners.
    #[schemars(transform = schema::weight)]
    pub cross: f64,
    /// A random polygon.
    #[schemars(transform = schema::weight)]
    pub polygon: f64,
}

impl Shapes {
    /// The share of rooms that are not rectangles.
    pub(crate) fn share(self) -> f64 {
        let shaped = self.round + self.l + self.cross + self.polygon;
        shaped / (shaped + self.rectangle)
    }
}

/// The rooms around the smallest loop that there can be.
pub(crate) const SMALLEST_LOOP: u32 = *limits::LOOP_ROOMS.start();

/// The passages between rooms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Corridors {
    /// The width of every corridor and door, from 1 to 5 tiles.
    #[schemars(transform = schema::within(limits::CORRIDOR_WIDTH, 1, 5))]
    pub width: u32,
    /// Passages beyond the spanning tree, as a share of it: `round(loops * (rooms - 1))`, fewer only where no more fit. Graph and flow have their own links instead.
    #[schemars(transform = schema::within(limits::LOOPS, 0.0, 1.0), extend("x-unused-in" = ["graph", "flow"]))]
    pub loops: f64,
    /// The fewest rooms around a loop. Secret doors, shortcuts and one-way doors may close smaller ones. Left out, any loop will do.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::LOOP_ROOMS, 3, 12), extend("x-unused-in" = ["graph", "flow"]))]
    pub min_loop: Option<u32>,
    /// The corridor tiles between the walls of two rooms, in scatter, accretion, graph and flow. 0 joins rooms door to door.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::DISTANCE, 0, 12), extend("x-unused-in" = ["bsp", "grid", "caves", "maze"]))]
    pub length: Option<Span<u32>>,
    /// The share of passages that join three rooms or more, less only where no more can. Graph and flow keep their own links.
    #[serde(skip_serializing_if = "super::is_default")]
    #[schemars(transform = schema::share, extend("x-unused-in" = ["grid", "graph", "flow"]))]
    pub junctions: f64,
    /// How many corridors branch off and lead nowhere, fewer only where no more fit.
    #[serde(skip_serializing_if = "super::is_default")]
    #[schemars(transform = schema::within(limits::DEAD_ENDS, 0, 20), extend("x-unused-in" = ["grid"]))]
    pub dead_ends: Span<u32>,
}

impl Corridors {
    /// How many passages to add to a spanning tree of this many rooms.
    pub(crate) fn loops_among(&self, rooms: usize) -> usize {
        (self.loops * rooms.saturating_sub(1) as f64 + 0.5) as usize
    }
}

impl Default for Corridors {
    fn default() -> Self {
        Self { width: 1, loops: 0.15, min_loop: None, length: None, junctions: 0.0, dead_ends: Span::default() }
    }
}

/// The least wall between two open tiles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Walls {
    /// The fewest wall tiles between two spaces that lie side by side. Left out, it is 1, or what the rooms' art needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::WALL, 1, 4))]
    pub thickness: Option<u32>,
    /// The fewest wall tiles between two spaces of which one lies above the other. Left out, it is the thickness, or what the rooms' art needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::WALL, 1, 6))]
    pub height: Option<u32>,
}

/// The doors that are neither locked nor secret.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Doors {
    /// The chance that a door is closed and not an open archway. Left out, it is 0 in caves and 0.6 elsewhere.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::share)]
    pub closed: Option<f64>,
    /// The styles that closed doors are drawn from. A style is any name, and changes the picture and nothing else.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub styles: Vec<String>,
}

/// Rooms with a role.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Special {
    /// Any name but `normal`, such as `boss` or `shop`. A table for `start` only gives the start room its `prefabs` and `theme`.
    #[schemars(transform = schema::names)]
    pub role: String,
    /// How many rooms have this role.
    #[serde(default = "one")]
    #[schemars(transform = schema::some_rooms)]
    pub count: Span<u32>,
    /// Where they lie.
    #[serde(default)]
    pub place: Place,
    /// The prefabs that they are drawn from. With none, they look like other rooms.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub prefabs: Vec<String>,
    /// Each side of such a room's floor in tiles, in place of `rooms.size`. In caves and in a grid, only its low end holds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::ROOM_SIDE, 3, 30))]
    pub size: Option<Span<u32>>,
    /// The regions that may have these rooms. Left out, all may.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub regions: Vec<String>,
    /// The levels that have these rooms. Left out, all do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::levels)]
    pub levels: Option<Span<u32>>,
    /// The `[[key]]` that opens each such room's door.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub lock: Option<String>,
    /// The style of the doors that lead to each such room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub style: Option<String>,
    /// The theme of these rooms, in place of the recipe's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub theme: Option<String>,
    /// In a graph, each is a new room beside one that has one of these roles, and takes over none of the graph's own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub beside: Vec<String>,
    /// With `place = "farthest"`, the fewest links between the start and the room that holds the exit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::some_rooms)]
    pub min_depth: Option<u32>,
    /// With `place = "hidden"` in a grid, how many rooms each touches. Left out, it is as many as can be.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::NEIGHBOURS, 1, 4))]
    pub neighbours: Option<Span<u32>>,
}

impl Recipe {
    /// The index of the table that gives this level's start room its prefabs.
    pub(crate) fn start_table(&self) -> Option<usize> {
        self.special.iter().position(|table| table.is_start() && self.selects(table.levels))
    }
}

impl Special {
    /// Whether it only gives the start room its prefabs.
    pub(crate) fn is_start(&self) -> bool {
        self.role == "start"
    }

    /// Refuses a table for the start room that has no prefabs, or that says where or how many.
    pub(super) fn check_start(&self, index: usize) -> Result<(), Error> {
        if !self.is_start() {
            return Ok(());
        }
        let key = |field: &str| format!("special[{index}].{field}");
        let given = [
            ("count", self.count != one()),
            ("place", self.place != Place::default()),
            ("size", self.size.is_some()),
            ("regions", !self.regions.is_empty()),
            ("lock", self.lock.is_some()),
            ("style", self.style.is_some()),
            ("beside", !self.beside.is_empty()),
            ("min_depth", self.min_depth.is_some()),
            ("neighbours", self.neighbours.is_some()),
        ];
        if let Some((field, _)) = given.into_iter().find(|&(_, is_given)| is_given) {
            return Err(Error::invalid(key(field), "a level has one start room, which the layout places")
                .with_keys([key("role")])
                .with_help("remove this key: a table for the start takes only prefabs, theme and levels"));
        }
        if self.prefabs.is_empty() && self.theme.is_none() {
            return Err(Error::invalid(key("role"), "the role \"start\" is given by the generator itself")
                .with_help("give this table the start room's prefabs, or choose another name"));
        }
        Ok(())
    }

    /// Refuses a size beside prefabs, which have their own.
    pub(super) fn check_size(&self, index: usize) -> Result<(), Error> {
        if self.size.is_none() || self.prefabs.is_empty() {
            return Ok(());
        }
        Err(Error::invalid(format!("special[{index}].size"), "a room that is a prefab has the prefab's size")
            .with_keys([format!("special[{index}].prefabs")])
            .with_help("remove one of the two"))
    }

    /// Refuses a key that belongs to another `place`. `index` is the table's in the recipe.
    pub(super) fn check_place(&self, index: usize) -> Result<(), Error> {
        let keys = [
            ("min_depth", self.min_depth.is_some(), Place::Farthest, "farthest"),
            ("neighbours", self.neighbours.is_some(), Place::Hidden, "hidden"),
        ];
        let Some((key, _, _, name)) = keys.into_iter().find(|&(_, is_set, place, _)| is_set && place != self.place)
        else {
            return Ok(());
        };
        Err(Error::invalid(format!("special[{index}].{key}"), format!("this key is only for a {name} room"))
            .with_keys([format!("special[{index}].place")])
            .with_help(format!("remove it, or use place = \"{name}\"")))
    }
}

fn one() -> Span<u32> {
    1.into()
}

impl Default for Special {
    fn default() -> Self {
        Self {
            role: String::new(),
            count: one(),
            place: Place::default(),
            prefabs: Vec::new(),
            size: None,
            regions: Vec::new(),
            levels: None,
            lock: None,
            style: None,
            theme: None,
            beside: Vec::new(),
            min_depth: None,
            neighbours: None,
        }
    }
}

/// Where a special room lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Place {
    /// A room with one way in.
    #[default]
    DeadEnd,
    /// The deepest dead end, at depth 2 or more. It holds the exit.
    Farthest,
    /// On the shortest way from the start to the exit, between the two.
    MainPath,
    /// Any room but the start.
    Anywhere,
    /// Behind secret doors.
    Hidden,
}
