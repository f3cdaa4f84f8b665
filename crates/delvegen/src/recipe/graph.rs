//! The `[layout]` table of a graph.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{DoorKind, Span, Way, is_default, limits, schema};
use crate::Error;

/// The settings of the graph layout.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Graph {
    /// The pairs of rooms that a passage joins. The first name is the start.
    #[schemars(transform = schema::names)]
    pub links: Vec<[String; 2]>,
    /// Settings for single rooms.
    pub node: Vec<Node>,
    /// Settings for single links: locks, secret and one-way doors, and warps.
    pub door: Vec<LinkDoor>,
    /// The width and height of one cell's floor, in tiles. With it, rooms fill the cells of a grid, one room to a screen.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::ROOM_SIDE, 3, 25))]
    pub cell_size: Option<[u32; 2]>,
    /// A Graphviz DOT file, relative to the recipe, whose links, nodes and doors come before those here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// Graphs of which each level has one, together with the links, nodes and doors above.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::ALTERNATIVES))]
    pub alternative: Vec<Alternative>,
}

impl Graph {
    /// Refuses a `file`, which a front end must have turned into links, nodes and doors.
    pub(crate) fn check_read(&self) -> Result<(), Error> {
        let others = self
            .alternative
            .iter()
            .enumerate()
            .map(|(index, other)| (format!("layout.alternative[{index}].file"), &other.file));
        let mut files = std::iter::once(("layout.file".to_owned(), &self.file)).chain(others);
        files.find_map(|(key, file)| Some((key, file.as_ref()?))).map_or(Ok(()), |(key, file)| {
            Err(Error::invalid(key, format!("the graph's file {file:?} has not been read")).with_help(
                "list its links here, or load the recipe from its file, so that the files beside it are read",
            ))
        })
    }
}

/// One of several graphs in a recipe.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Alternative {
    /// How likely it is beside the others.
    #[schemars(transform = schema::weight)]
    pub weight: f64,
    /// The levels that may have it. Left out, all may.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::levels)]
    pub levels: Option<Span<u32>>,
    /// The pairs of rooms that a passage joins.
    #[schemars(transform = schema::names)]
    pub links: Vec<[String; 2]>,
    /// Settings for single rooms.
    pub node: Vec<Node>,
    /// Settings for single links.
    pub door: Vec<LinkDoor>,
    /// A Graphviz DOT file, relative to the recipe, whose links, nodes and doors come before those here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
}

impl Default for Alternative {
    fn default() -> Self {
        Self { weight: 1.0, levels: None, links: Vec::new(), node: Vec::new(), door: Vec::new(), file: None }
    }
}

/// Settings for one room of a graph.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Node {
    /// The room's name in `links`.
    #[schemars(transform = schema::names)]
    pub name: String,
    /// The room's role.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub role: Option<String>,
    /// Each side of this room's floor, in place of `rooms.size`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::ROOM_SIDE, 3, 30))]
    pub size: Option<Span<u32>>,
    /// The prefabs that this room is drawn from.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub prefabs: Vec<String>,
    /// Whether the exit is here.
    #[serde(default)]
    pub exit: bool,
    /// The keys that lie here. The generator places a key that no node holds.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub holds: Vec<String>,
    /// How many such rooms lie in a row. The first keeps the name, and the others are numbered from 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::REPEAT, 1, 6))]
    pub repeat: Option<Span<u32>>,
    /// The share of levels that have this room. The others lack its links too, and the rooms that only those lead to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::share)]
    pub chance: Option<f64>,
    /// How hard the room should be, from 0 to 100. Left out, it follows from the room's place in the mission.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::intensity)]
    pub intensity: Option<u32>,
    /// The room's theme, in place of the recipe's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub theme: Option<String>,
}

/// The door on one link of a graph.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LinkDoor {
    /// The two rooms. They need not be in `links` as well.
    #[schemars(transform = schema::names)]
    pub between: [String; 2],
    /// What kind of door it is.
    #[serde(default)]
    pub kind: DoorKind,
    /// The name of a locked door's key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub key: Option<String>,
    /// The room that holds a locked door's key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub key_in: Option<String>,
    /// Which way it can be passed. A one-way door or a shortcut leads from the first room to the second.
    #[serde(default, skip_serializing_if = "is_default")]
    pub way: Way,
    /// Any name, such as `portcullis`. It changes the picture and nothing else.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub style: Option<String>,
    /// Whether the link is stairs or a teleporter in each room, with no corridor, so that it may cross others.
    #[serde(default, skip_serializing_if = "is_default")]
    pub warp: bool,
    /// A terrain with `crossed_with` that bars the way.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub terrain: Option<String>,
}
