//! Reads a graph of rooms from a Graphviz DOT file. docs/dot.md describes the attributes.

mod attributes;
mod mentions;
mod statements;
mod tables;
mod tokens;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use delvegen::recipe::{Graph, Layout, LinkDoor, Node, limits};
use delvegen::{Error, Recipe};

use self::tables::Tables;
use super::{beside, has_extension, read_text, unreadable};
use crate::invalid;

/// What is wrong with a file, and where.
struct Fault {
    line: usize,
    cause: String,
}

impl Fault {
    fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into() }
    }

    fn in_file(self, path: &Path) -> Error {
        invalid(format!("in {path:?}, line {}: {}", self.line, self.cause))
    }
}

pub(super) fn is_dot(path: &Path) -> bool {
    has_extension(path, "dot") || has_extension(path, "gv")
}

/// The recipe that has only the graph in this `text`, which is the file at `path`.
pub(super) fn recipe(path: &Path, text: &str) -> Result<Recipe, Error> {
    let Tables { links, nodes: node, doors: door, keys: key, terrains: terrain, mentions } =
        read(path, text, |_| false)?;
    let recipe = Recipe {
        layout: Layout::Graph(Graph { links, node, door, ..Graph::default() }),
        key,
        terrain,
        ..Recipe::default()
    };
    mentions.check(&recipe).map_err(|fault| fault.in_file(path))?;
    Ok(recipe)
}

fn read(path: &Path, text: &str, is_linked: impl Fn(&str) -> bool) -> Result<Tables, Error> {
    if text.len() > limits::TEXT_BYTES {
        return Err(unreadable(path, format!("it is larger than {} MiB", limits::TEXT_BYTES >> 20)));
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let tables = statements::read(&text).and_then(|dot| tables::of(&dot, is_linked));
    tables.map_err(|fault| fault.in_file(path))
}

/// Whether the recipe's graph, or one of its alternatives, is in a file.
pub(super) fn names_file(recipe: &Recipe) -> bool {
    matches!(&recipe.layout, Layout::Graph(graph) if graph.file.is_some() || graph.alternative.iter().any(|other| other.file.is_some()))
}

/// Replaces each graph's `file` with its tables, and lists the files.
pub(super) fn inline(recipe: &mut Recipe, base_dir: &Path) -> Result<Vec<PathBuf>, Error> {
    let Recipe { layout: Layout::Graph(graph), key: keys, terrain: terrains, .. } = recipe else {
        return Ok(Vec::new());
    };
    let own_keys = keys.len();
    // A file that only describes some rooms leaves their links to the rest of the recipe.
    let has_other_files = graph.alternative.iter().any(|other| other.file.is_some()) && graph.file.is_some();
    let links = graph.links.iter().chain(graph.alternative.iter().flat_map(|other| &other.links));
    let linked: BTreeSet<String> = links.flatten().cloned().collect();
    let top = ("layout.file".to_owned(), &mut graph.file, &mut graph.links, &mut graph.node, &mut graph.door);
    let others = graph.alternative.iter_mut().enumerate().map(|(index, other)| {
        (
            format!("layout.alternative[{index}].file"),
            &mut other.file,
            &mut other.links,
            &mut other.node,
            &mut other.door,
        )
    });
    let mut files = Vec::new();
    for (key, file, links, nodes, doors) in std::iter::once(top).chain(others) {
        let Some(file) = file.take() else { continue };
        let blame = |error: Error| error.with_keys([key.clone()]);
        let path = beside(base_dir, &file).map_err(blame)?;
        let text = read_text(&path).map_err(|error| blame(unreadable(&path, error)))?;
        let tables = read(&path, &text, |name| has_other_files || linked.contains(name)).map_err(blame)?;
        for key in tables.keys {
            match keys.iter().position(|known| known.name == key.name) {
                None => keys.push(key),
                Some(index) if index < own_keys || keys[index] == key => {}
                Some(_) => {
                    let error =
                        invalid(format!("{path:?} describes the key {:?} differently from an earlier file", key.name));
                    return Err(blame(error.with_help("give it a [[key]] table in the recipe")));
                }
            }
        }
        for terrain in tables.terrains {
            if terrains.iter().all(|known| known.name != terrain.name) {
                terrains.push(terrain);
            }
        }
        // The file names the start. Its other tables go last, so that the recipe's own keep their numbers in messages.
        links.splice(0..0, tables.links);
        tables.nodes.into_iter().for_each(|node| add_node(nodes, node));
        tables.doors.into_iter().for_each(|door| add_door(doors, door));
        files.push((key, path, tables.mentions));
    }
    for (key, path, mentions) in &files {
        mentions.check(recipe).map_err(|fault| fault.in_file(path).with_keys([key.clone()]))?;
    }
    Ok(files.into_iter().map(|(_, path, _)| path).collect())
}

/// Where the recipe has a table for the same room, the keys that it sets win.
fn add_node(nodes: &mut Vec<Node>, mut node: Node) {
    let Some(own) = nodes.iter_mut().find(|own| own.name == node.name) else { return nodes.push(node) };
    own.role = own.role.take().or(node.role.take());
    own.theme = own.theme.take().or(node.theme.take());
    (own.size, own.repeat) = (own.size.or(node.size), own.repeat.or(node.repeat));
    (own.chance, own.intensity) = (own.chance.or(node.chance), own.intensity.or(node.intensity));
    own.exit |= node.exit;
    for (ours, theirs) in [(&mut own.prefabs, node.prefabs), (&mut own.holds, node.holds)] {
        if ours.is_empty() {
            *ours = theirs;
        }
    }
}

/// Where the recipe has a table for the same link, that is its door.
fn add_door(doors: &mut Vec<LinkDoor>, door: LinkDoor) {
    if !doors.iter().any(|own| door.between.iter().all(|name| own.between.contains(name))) {
        doors.push(door);
    }
}
