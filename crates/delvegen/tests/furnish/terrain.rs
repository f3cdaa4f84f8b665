use delvegen::{Dungeon, Rect, Tile};

use crate::{LAYOUTS, covered, dungeons, refusal};

fn share(dungeon: &Dungeon, terrain: &str) -> f64 {
    covered(dungeon, terrain).len() as f64
        / dungeon.tiles().iter().filter(|&&code| code == Tile::Floor as u8).count() as f64
}

#[test]
fn coverage_is_close_to_what_is_asked() {
    for layout in LAYOUTS {
        for lava in [0.08, 0.3, 0.5] {
            let recipe = format!(
                "layout.kind = '{layout}'
                terrain = [{{ name = 'grass', coverage = 0.2 }}, {{ name = 'lava', coverage = {lava}, blocks = true }}]"
            );
            for dungeon in dungeons(&recipe, 20) {
                assert!((share(&dungeon, "grass") - 0.2).abs() < 0.002);
                assert!((share(&dungeon, "lava") - lava).abs() < 0.025, "{layout}: {}", share(&dungeon, "lava"));
            }
        }
    }
}

#[test]
fn total_coverage_leaves_only_the_ways() {
    for dungeon in dungeons("terrain = [{ name = 'lava', coverage = 1, blocks = true }]", 20) {
        assert!(share(&dungeon, "lava") > 0.6);
    }
    assert_eq!(share(&dungeons("terrain = [{ name = 'moss', coverage = 1 }]", 1)[0], "moss"), 1.0);
}

#[test]
fn a_larger_scale_makes_larger_patches() {
    let shore = |scale: u32| {
        let all = dungeons(&format!("terrain = [{{ name = 'water', coverage = 0.3, scale = {scale} }}]"), 10);
        let edges = |dungeon: &Dungeon| {
            let sides = covered(dungeon, "water").into_iter().flat_map(|at| at.neighbours());
            sides.filter(|&at| dungeon.tile_at(at) == Tile::Floor && dungeon.terrain_at(at).is_none()).count()
        };
        all.iter().map(edges).sum::<usize>()
    };
    assert!(shore(4) > 2 * shore(12) && shore(12) > shore(60));
}

#[test]
fn a_carpet_is_a_centred_rectangle_in_the_rooms_of_its_roles() {
    let recipe = "rooms.size = [7, 14]
        special = [{ role = 'throne' }]
        terrain = [
            { name = 'carpet', pattern = 'carpet', coverage = 0.5, roles = ['throne'] },
            { name = 'ice', levels = [2, 9] },
        ]";
    for dungeon in dungeons(recipe, 20) {
        let room = dungeon.rooms().find(|room| room.role() == "throne").unwrap().bounds();
        let tiles = covered(&dungeon, "carpet");
        let margin = tiles[0] - room.corner();
        let carpet = Rect::new(tiles[0].x, tiles[0].y, room.width - 2 * margin.x, room.height - 2 * margin.y);
        assert_eq!(tiles, carpet.points().collect::<Vec<_>>());
        assert!((0.35..0.65).contains(&(tiles.len() as f64 / f64::from(room.width * room.height))));
        assert_eq!(covered(&dungeon, "ice"), []);
    }
}

#[test]
fn symbols_are_distinct() {
    let many: String = (0..50).map(|index| format!("{{ name = 't{index}', coverage = 0.01 }},")).collect();
    let dungeon =
        &dungeons(&format!("terrain = [{{ name = 'water' }}, {many} {{ name = 'oil', symbol = '~' }}]"), 1)[0];
    let symbols: std::collections::BTreeSet<char> = dungeon.terrain_kinds().iter().map(|kind| kind.symbol).collect();
    assert_eq!((symbols.len(), dungeon.terrain_kinds()[51].symbol), (52, '~'));
    assert!(!symbols.iter().any(|&symbol| "#.+D ".contains(symbol)));
}

#[test]
fn mistaken_terrain_is_refused() {
    let faults = [
        ("{ name = 'a', symbol = '#' }", "terrain[0].symbol"),
        ("{ name = 'a', symbol = '~' }, { name = 'b', symbol = '~' }", "terrain[1].symbol"),
        ("{ name = 'a' }, { name = 'a', blocks = true }", "terrain[1].blocks"),
        ("{ name = 'a', roles = ['attic'] }", "terrain[0].roles"),
    ];
    for (tables, key) in faults {
        assert_eq!(refusal(&format!("terrain = [{tables}]")).keys()[0], key);
    }
}
