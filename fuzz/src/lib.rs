//! What every target asserts: the only outcomes are a verified dungeon or a useful error.

use delvegen::recipe::{Layout, Span};
use delvegen::{Dungeon, Error, ErrorKind, Generator, Recipe};

/// Fails unless an error about `text` can be shown safely and points inside it.
pub fn assert_useful(error: &Error, text: &str) {
    assert!(!error.reason().is_empty());
    assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'), "{error:?}");
    if let Some(location) = error.location() {
        assert!(text.get(location.bytes.clone()).is_some() && location.line > 0, "{error:?}");
    }
}

/// Prepares the recipe, and if its map is small, generates, verifies, saves and loads a dungeon.
pub fn exercise(recipe: Recipe, text: &str) {
    let made = Generator::new(recipe.clone()).and_then(|generator| {
        let seed = delvegen::seed_from_text(text).unwrap_or(0);
        is_small(&recipe).then(|| generator.generate(seed)).transpose()
    });
    match made {
        Ok(None) => {}
        Ok(Some(dungeon)) => {
            assert_eq!(dungeon.verify(), Ok(()));
            assert_saves(&dungeon);
        }
        Err(error) => {
            assert!(error.kind() != ErrorKind::Broken && !error.keys().is_empty(), "{error:?}");
            assert_useful(&error.locate(text), text);
        }
    }
}

/// Fails unless the dungeon's JSON loads, and then saves the same.
pub fn assert_saves(dungeon: &Dungeon) {
    let saved = dungeon.to_json();
    assert_eq!(Dungeon::from_json(&saved).map(|loaded| loaded.to_json()).as_ref(), Ok(&saved));
}

/// Large maps are as valid as small ones, but would leave the fuzzer a few runs a second.
fn is_small(recipe: &Recipe) -> bool {
    let high = |span: Option<Span<u32>>| span.map_or(0, |span| span.high);
    let (layout_side, layout_rooms) = match &recipe.layout {
        Layout::Bsp(bsp) => (bsp.padding.unwrap_or(0), 0),
        Layout::Grid(grid) => {
            let [columns, rows] = grid.cells.unwrap_or_default();
            (columns.max(rows).max(grid.cell_size[0]).max(grid.cell_size[1]), recipe.level)
        }
        Layout::Scatter(scatter) => (scatter.gap, 0),
        Layout::Graph(graph) => (graph.node.iter().map(|node| high(node.size)).max().unwrap_or(0), 0),
        Layout::Flow(flow) => {
            let nodes = flow.pattern.iter().flat_map(|pattern| &pattern.node);
            (nodes.map(|node| high(node.size)).chain(flow.cell_size.unwrap_or_default()).max().unwrap_or(0), 0)
        }
        _ => (0, 0),
    };
    let specials: u32 = recipe.special.iter().map(|special| special.count.high).sum();
    let keys: u32 = recipe.key.iter().map(|key| high(key.locks)).sum();
    let crossings: u32 = recipe.terrain.iter().map(|terrain| high(terrain.crossings)).sum();
    let gates = high(recipe.locks.count) + high(recipe.locks.shortcuts) + high(recipe.locks.one_way) + keys + crossings;
    let start = recipe.start.map_or(0, |start| start.x.max(start.y).unsigned_abs());
    high(recipe.width).max(high(recipe.height)).max(start) <= 200
        && high(recipe.rooms.size).max(layout_side) <= 40
        && recipe.rooms.aspect.is_none_or(|aspect| aspect.high <= 20.0)
        && high(recipe.rooms.count).max(gates).max(specials).max(layout_rooms) <= 60
}
