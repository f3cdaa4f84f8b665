//! The tables that make up one graph: the recipe's own, and those of one alternative.

use std::collections::BTreeSet;

use crate::recipe::{Graph, LinkDoor, Node};

/// Each comes with its key in the recipe.
#[derive(Default)]
pub(super) struct Tables<'a> {
    pub links: Vec<(String, &'a [String; 2])>,
    pub nodes: Vec<(String, &'a Node)>,
    pub doors: Vec<(String, &'a LinkDoor)>,
}

impl<'a> Tables<'a> {
    pub fn of(graph: &'a Graph, alternative: Option<usize>) -> Self {
        let mut tables = Self::default();
        tables.add("layout", &graph.links, &graph.node, &graph.door);
        let Some(index) = alternative else { return tables };
        let (shared, own) = (tables.nodes.len(), &graph.alternative[index]);
        tables.add(&format!("layout.alternative[{index}]"), &own.links, &own.node, &own.door);
        // A shared node may be for the rooms of other alternatives. One that is for none is kept, and refused.
        let others = graph
            .alternative
            .iter()
            .flat_map(|other| other.links.iter().chain(other.door.iter().map(|door| &door.between)));
        let here: BTreeSet<&String> = tables.pairs().flatten().collect();
        let elsewhere: BTreeSet<&String> = others.flatten().filter(|name| !here.contains(name)).collect();
        tables.nodes.extract_if(..shared, |(_, node)| elsewhere.contains(&node.name)).for_each(drop);
        tables
    }

    fn add(&mut self, prefix: &str, links: &'a [[String; 2]], nodes: &'a [Node], doors: &'a [LinkDoor]) {
        let keys = |list: &'static str| (0..).map(move |index| format!("{prefix}.{list}[{index}]"));
        self.links.extend(keys("links").zip(links));
        self.nodes.extend(keys("node").zip(nodes));
        self.doors.extend(keys("door").zip(doors));
    }

    fn pairs(&self) -> impl Iterator<Item = &'a [String; 2]> {
        self.links.iter().map(|&(_, pair)| pair).chain(self.doors.iter().map(|(_, door)| &door.between))
    }
}
