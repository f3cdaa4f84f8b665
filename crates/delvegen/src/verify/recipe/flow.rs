//! What a flow's own patterns say of its rooms.

use std::collections::BTreeMap;

use crate::Dungeon;
use crate::recipe::{Flow, Node};

/// Each room's settings. A room of a pattern is named `pattern.node`.
pub(super) fn nodes<'a>(dungeon: &Dungeon, flow: &'a Flow) -> Vec<Option<&'a Node>> {
    let mut by_name = BTreeMap::new();
    for pattern in &flow.pattern {
        by_name.extend(pattern.node.iter().map(|node| (format!("{}.{}", pattern.name, node.name), node)));
    }
    dungeon.rooms().map(|room| by_name.get(room.name()?).copied()).collect()
}
