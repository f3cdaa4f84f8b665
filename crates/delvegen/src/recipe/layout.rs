//! The `[layout]` table.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Flow, FlowPattern, Graph, LinkDoor, Node, Span, limits, schema};

/// How rooms are arranged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Layout {
    /// The map is cut into parts, with one room in each.
    Bsp(Bsp),
    /// Rooms fill the cells of a grid and share their walls, one room to a screen.
    Grid(Grid),
    /// Free-standing rooms along a winding main road.
    Scatter(Scatter),
    /// Natural caverns, divided into chambers.
    Caves(Caves),
    /// Rooms and caverns that are grown against each other's walls, until the map is full.
    Accretion(Accretion),
    /// Rooms set in winding corridors.
    Maze(Maze),
    /// Exactly the rooms and links that you name.
    Graph(Graph),
    /// A new mission for each seed, grown from cycles with locks, shortcuts and one-way doors.
    Flow(Flow),
    /// Rooms come from a planner written in Rust.
    Custom,
}

impl Default for Layout {
    fn default() -> Self {
        Self::Bsp(Bsp::default())
    }
}

impl Layout {
    /// The rooms that the designer has described one by one, in all alternatives of a graph or patterns of a flow.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = &Node> + Clone {
        self.graph()
            .flat_map(|graph| graph.node.iter().chain(graph.alternative.iter().flat_map(|other| &other.node)))
            .chain(self.patterns().iter().flat_map(|pattern| &pattern.node))
    }

    /// The same for doors.
    pub(crate) fn doors(&self) -> impl Iterator<Item = &LinkDoor> + Clone {
        self.graph()
            .flat_map(|graph| graph.door.iter().chain(graph.alternative.iter().flat_map(|other| &other.door)))
            .chain(self.patterns().iter().flat_map(|pattern| &pattern.door))
    }

    /// The roles that rooms may get from those tables, or from the layout itself.
    pub(crate) fn roles(&self) -> impl Iterator<Item = &str> {
        let reward = matches!(self, Self::Flow(_)).then_some(Flow::REWARD);
        self.nodes().filter_map(|node| node.role.as_deref()).chain(reward)
    }

    fn patterns(&self) -> &[FlowPattern] {
        if let Self::Flow(flow) = self { &flow.pattern } else { &[] }
    }

    fn graph(&self) -> impl Iterator<Item = &Graph> + Clone {
        if let Self::Graph(graph) = self { Some(graph) } else { None }.into_iter()
    }

    /// Whether it adds `corridors.loops` to a tree, where the others have links of their own.
    pub(crate) fn adds_loops(&self) -> bool {
        matches!(
            self,
            Self::Bsp(_) | Self::Grid(_) | Self::Scatter(_) | Self::Caves(_) | Self::Accretion(_) | Self::Maze(_)
        )
    }

    /// Whether its passages may fork. On cells there is no rock for that, and a designer's links stay as they are.
    pub(crate) fn has_junctions(&self) -> bool {
        !matches!(self, Self::Grid(_) | Self::Graph(_) | Self::Flow(_))
    }

    /// The value of `layout.kind`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Bsp(_) => "bsp",
            Self::Grid(_) => "grid",
            Self::Scatter(_) => "scatter",
            Self::Caves(_) => "caves",
            Self::Accretion(_) => "accretion",
            Self::Maze(_) => "maze",
            Self::Graph(_) => "graph",
            Self::Flow(_) => "flow",
            Self::Custom => "custom",
        }
    }
}

/// The settings of the bsp layout.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Bsp {
    /// The shortest side of a part, and the side above which a part is cut. Left out, it is `[10, 24]`, or whatever the rooms need.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::MAP_SIDE, 6, 60))]
    pub leaf_size: Option<Span<u32>>,
    /// The fewest tiles between a room and the edge of its part. Left out, it is 2, more for wide corridors, and less on a crowded map.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::DISTANCE, 0, 6))]
    pub padding: Option<u32>,
}

/// The settings of the grid layout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Grid {
    /// Columns and rows. Left out, the grid grows to fit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::GRID_CELLS, 1, 20))]
    pub cells: Option<[u32; 2]>,
    /// The width and height of one cell's floor, in tiles.
    #[schemars(transform = schema::within(limits::ROOM_SIDE, 3, 25))]
    pub cell_size: [u32; 2],
    /// The chance to pass over a free neighbour. More makes longer, thinner floors.
    #[schemars(transform = schema::share)]
    pub skip_chance: f64,
    /// The share of 2x1, 1x2, 2x2 and L rooms.
    #[schemars(transform = schema::share)]
    pub large_rooms: f64,
    /// The rooms at level 0, where no `rooms.count` is given. Half of the floors have one more.
    #[schemars(transform = schema::within(limits::ROOM_COUNT, 1, 20))]
    pub base_rooms: u32,
    /// The rooms that each level adds to that. The sum is rounded down.
    #[schemars(transform = schema::within(limits::ROOMS_PER_LEVEL, 0.0, 6.0))]
    pub rooms_per_level: f64,
    /// The most rooms that the level may bring a floor to.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::ROOM_COUNT, 5, 60))]
    pub max_rooms: Option<u32>,
}

impl Default for Grid {
    fn default() -> Self {
        Self {
            cells: None,
            cell_size: [13, 7],
            skip_chance: 0.5,
            large_rooms: 0.2,
            base_rooms: 5,
            rooms_per_level: 2.6,
            max_rooms: None,
        }
    }
}

/// The settings of the scatter layout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Scatter {
    /// The fewest wall tiles between two rooms' boxes.
    #[schemars(transform = schema::within(limits::DISTANCE, 1, 12))]
    pub gap: u32,
}

impl Default for Scatter {
    fn default() -> Self {
        Self { gap: 4 }
    }
}

/// The settings of the caves layout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Caves {
    /// The share of tiles that start as rock. More makes narrower, more ragged chambers.
    #[schemars(transform = schema::within(limits::SHARE, 0.3, 0.55))]
    pub fill: f64,
    /// Rounds of the automaton. More makes rounder walls.
    #[schemars(transform = schema::within(limits::SMOOTHING, 0, 8))]
    pub smoothing: u32,
    /// About how many tiles lie between the middles of neighbouring chambers.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::ROOM_SIDE, 8, 40))]
    pub chamber_size: Option<u32>,
}

impl Default for Caves {
    fn default() -> Self {
        Self { fill: 0.42, smoothing: 4, chamber_size: None }
    }
}

/// The settings of the accretion layout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Accretion {
    /// The share of the floor that is natural cavern, as far as caverns fit.
    #[schemars(transform = schema::share)]
    pub caverns: f64,
    /// The longest side of a cavern in tiles. Left out, it is 28, or more for wide corridors and thick walls.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::CAVERN_SIDE, 12, 60))]
    pub cavern_size: Option<u32>,
    /// The theme of the caverns. Left out, it is `cave`, whatever the recipe's `theme` is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub cavern_theme: Option<String>,
    /// The chance that a room stands off at the end of a hallway, where there is space for one.
    #[schemars(transform = schema::share)]
    pub hallways: f64,
}

impl Default for Accretion {
    fn default() -> Self {
        Self { caverns: 0.3, cavern_size: None, cavern_theme: None, hallways: 0.3 }
    }
}

/// The settings of the maze layout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Maze {
    /// How readily a corridor turns. At 0 it runs straight until something is in its way, and at 1 it picks a new way at every step.
    #[schemars(transform = schema::share)]
    pub windiness: f64,
    /// The share of the maze's dead ends that stays, by length. At 1 the maze fills the map, and at 0 every corridor leads to a door.
    #[schemars(transform = schema::share)]
    pub dead_ends: f64,
}

impl Default for Maze {
    fn default() -> Self {
        Self { windiness: 0.5, dead_ends: 0.5 }
    }
}
