use delvegen::recipe::{LegendEntry, Prefab};
use delvegen::{Dungeon, Point, Recipe, Room, Tile};

use crate::{dungeons, generator};

fn assert_undamaged(dungeon: &Dungeon, room: Room<'_>, prefab: &Prefab) {
    let rows = prefab.map.lines().zip(-1..);
    for (symbol, offset) in
        rows.flat_map(|(row, y)| row.chars().zip(-1..).map(move |(symbol, x)| (symbol, Point::new(x, y))))
    {
        let at = room.bounds().corner() + offset;
        let found =
            (dungeon.entity_at(at).map(|entity| entity.kind()), dungeon.terrain_at(at).map(|kind| &kind.name[..]));
        let drawn = match prefab.legend.get(&symbol) {
            Some(LegendEntry::Entity(kind)) => (Some(&kind[..]), None),
            Some(LegendEntry::Detailed(tile)) => (tile.entity.as_deref(), tile.terrain.as_deref()),
            _ => (None, None),
        };
        let is_whole = match symbol {
            ' ' => true,
            '#' => dungeon.tile_at(at) == Tile::Wall,
            'D' => matches!(dungeon.tile_at(at), Tile::Wall | Tile::Door),
            _ => dungeon.room_at(at) == Some(room) && found == drawn,
        };
        assert!(is_whole, "{} at {at}, seed {}", prefab.name, dungeon.seed());
    }
}

#[test]
fn every_library_room_comes_out_as_drawn() {
    for prefab in Prefab::library() {
        let fixed = Prefab { rotate: false, mirror: false, ..prefab.clone() };
        let tables = Recipe { prefab: vec![fixed], ..Recipe::default() }.to_toml();
        let tables = &tables[tables.find("[[prefab]]").unwrap()..];
        let is_large = prefab.map.len() > 200;
        for layout in if is_large { &["scatter"][..] } else { &crate::LAYOUTS } {
            let recipe = format!(
                "layout.kind = '{layout}'
                special = [{{ role = 'show', place = 'anywhere', prefabs = ['{}'] }}]
                terrain = [{{ name = 'slime', coverage = 0.3, blocks = true }}]\n{tables}",
                prefab.name
            );
            for dungeon in dungeons(&recipe, 3) {
                assert_undamaged(&dungeon, dungeon.rooms().find(|room| room.role() == "show").unwrap(), prefab);
            }
        }
    }
}

#[test]
fn a_saved_recipe_holds_the_library_rooms_that_it_uses() {
    let dungeon = &dungeons("special = [{ role = 'treasure', prefabs = ['vault'] }]", 1)[0];
    assert_eq!(dungeon.recipe().prefab.iter().map(|prefab| &prefab.name).collect::<Vec<_>>(), ["vault"]);
    let again = generator(&dungeon.recipe().to_toml()).unwrap().generate(0).unwrap();
    assert_eq!((again.recipe(), again.tiles()), (dungeon.recipe(), dungeon.tiles()));
}

#[test]
fn terrain_spawns_and_keys_share_prefab_rooms_safely() {
    let recipe = "locks.count = 2
        rooms = { prefabs = ['cistern', 'library', 'chasm', 'storeroom', 'crypt'], prefab_share = 1 }
        terrain = [{ name = 'lava', coverage = 0.5, blocks = true, roles = ['normal', 'start'] }]
        spawn = [{ kind = 'crate', count = [20, 200], blocks = true }]";
    let has_lava_in_prefab = |dungeon: &Dungeon| {
        crate::covered(dungeon, "lava").iter().any(|&at| dungeon.room_at(at).unwrap().prefab().is_some())
    };
    assert!(dungeons(recipe, 60).iter().any(has_lava_in_prefab));
}

#[test]
fn a_legend_places_the_stairs_and_never_a_key() {
    let recipe = |layout: &str, kind: &str| {
        let boss = "special = [{ role = 'boss', place = 'farthest', prefabs = ['lair'] }]";
        let map = "####D####\n#X......#\n#.......#\nD.......D\n#.......#\n#.......#\n####D####";
        let prefab = format!("prefab = [{{ name = 'lair', map = {map:?}, legend = {{ X = '{kind}' }} }}]");
        delvegen::Recipe::from_toml(&format!("layout = {layout}\n{boss}\n{prefab}")).unwrap()
    };
    for layout in ["'bsp'", "'grid'", "'scatter'", "'caves'", "{ kind = 'graph', links = [['a', 'b'], ['b', 'c']] }"] {
        let dungeon = delvegen::Generator::new(recipe(layout, "exit")).unwrap().generate(1).unwrap();
        dungeon.verify().unwrap();
        assert_eq!((dungeon.exit(), dungeon.entities().len()), (dungeon.exit_room().bounds().corner(), 0), "{layout}");
    }
    assert_eq!(delvegen::Generator::new(recipe("'bsp'", "key")).unwrap_err().keys(), ["prefab[0].legend.X"]);
    let spawned = delvegen::Recipe::from_toml("spawn = [{ kind = 'key' }]").unwrap();
    assert_eq!(delvegen::Generator::new(spawned).unwrap_err().keys(), ["spawn[0].kind"]);
}
