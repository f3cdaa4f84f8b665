//! The rules that the generator keeps and the verifier does not ask for, as saved levels may break them.

use std::collections::BTreeSet;

use delvegen::{DoorKind, Dungeon, Point};

use crate::dungeons;

/// A shut door that adjoins another.
pub fn shut_pair(dungeon: &Dungeon) -> Option<Point> {
    let is_shut = |at: Point| dungeon.door_at(at).filter(|door| door.kind() != DoorKind::Open);
    let mut tiles = dungeon.doors().flat_map(|door| door.tiles());
    tiles.find(|&at| {
        is_shut(at).is_some_and(|door| at.neighbours().into_iter().filter_map(is_shut).any(|other| other != door))
    })
}

/// A tile that can be reached only over `stairs`.
pub fn beyond(dungeon: &Dungeon, stairs: Point) -> Option<Point> {
    let is_crossed = |at: Point| dungeon.terrain_at(at).is_some_and(|terrain| terrain.crossed_with.is_some());
    let mut left: BTreeSet<Point> =
        dungeon.bounds().points().filter(|&at| at != stairs && (dungeon.is_walkable(at) || is_crossed(at))).collect();
    let mut open = Vec::from_iter(left.pop_first());
    while let Some(at) = open.pop() {
        open.extend(at.neighbours().into_iter().filter(|near| left.remove(near)));
    }
    left.pop_first()
}

#[test]
fn two_shut_doors_never_adjoin() {
    for recipe in [
        "width = 79\nheight = 29\nlayout = { leaf_size = [6, 12], padding = 0 }\nlocks.count = 3",
        "layout = 'caves'\ndoors.closed = 1\nspecial = [{ role = 'den', place = 'hidden', count = 2 }]",
        "layout = { kind = 'scatter', gap = 2 }\ndoors.closed = 1\ncorridors.width = 2",
    ] {
        let mut pairs = 0;
        for dungeon in dungeons(recipe, 60) {
            assert_eq!(shut_pair(&dungeon), None, "seed {} of {recipe}", dungeon.seed());
            pairs +=
                dungeon.passages().filter(|passage| passage.doors().len() == 2 && passage.tiles().len() <= 4).count();
        }
        assert!(pairs > 10, "{recipe}");
    }
}

#[test]
fn stairs_are_never_the_only_way_to_a_tile() {
    let halls = "rooms.prefab_share = 1
        rooms.prefabs = ['pillared_hall', 'crossing', 'fountain_court', 'library', 'cistern', 'crypt', 'collapsed_hall', 'chasm']";
    let rough = "rooms = { roughness = 1, shapes = { cross = 1, polygon = 1, l = 1 } }";
    for layout in ["bsp", "scatter", "caves", "grid"] {
        for rest in [
            if layout == "grid" { "rooms.prefabs = ['cell_bridges', 'cell_lava']" } else { halls },
            rough,
            crate::awkward::CLUTTER,
        ] {
            for dungeon in dungeons(&format!("layout = '{layout}'\n{rest}"), 30) {
                for stairs in [dungeon.start(), dungeon.exit()] {
                    assert_eq!(beyond(&dungeon, stairs), None, "seed {} of {layout}, {rest}", dungeon.seed());
                }
            }
        }
    }
}

#[test]
fn a_given_start_is_kept_out_of_doorways() {
    for dungeon in dungeons("start = [40, 3]", 100).iter().chain(&dungeons("layout = 'scatter'\nstart = [1, 9]", 100)) {
        assert_eq!(beyond(dungeon, dungeon.start()), None, "seed {}", dungeon.seed());
    }
}
