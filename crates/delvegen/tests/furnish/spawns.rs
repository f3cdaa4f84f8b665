mod encounters;
mod faults;
mod presets;
mod random;

use delvegen::{ErrorKind, Tile};

use crate::{LAYOUTS, covered, dungeons, generator, positions, refusal};

#[test]
fn each_spawn_stands_where_it_is_told() {
    let recipe = "corridors.width = 2
        spawn = [
            { kind = 'altar', per_room = 1, place = 'centre' },
            { kind = 'crate', count = 3, place = 'corridor', blocks = true },
            { kind = 'ghost', count = 6, spacing = 9, depth = [2, 99] },
            { kind = 'lich' },
            { kind = 'dragon', levels = [5, 9] },
        ]";
    for dungeon in dungeons(recipe, 30) {
        let mut rooms = dungeon.rooms().filter(|room| room.role() != "start");
        let altars = positions(&dungeon, "altar");
        assert!(rooms.all(|room| altars.iter().any(|altar| altar.distance(room.bounds().centre()) <= 1)));
        assert!(positions(&dungeon, "crate").iter().all(|&at| dungeon.tile_at(at) == Tile::Corridor));
        let ghosts = positions(&dungeon, "ghost");
        assert!(ghosts.iter().all(|&at| dungeon.room_at(at).unwrap().depth() >= Some(2)));
        assert!(ghosts.iter().all(|a| ghosts.iter().all(|b| a == b || a.distance(*b) >= 9)));
        assert_eq!(["crate", "ghost", "lich", "dragon"].map(|kind| positions(&dungeon, kind).len()), [3, 6, 1, 0]);
    }
}

#[test]
fn a_table_follows_weights_levels_and_depth() {
    let recipe = "[[spawn]]
        count = 100
        properties = { hostile = true, health = 1 }
        table = [
            { kind = 'rat', weight = 3 },
            { kind = 'orc', properties = { health = 9 } },
            { kind = 'imp', depth = 1 },
            { kind = 'lich', levels = 7 },
        ]";
    let all = dungeons(recipe, 20);
    let total = |kind| all.iter().map(|dungeon| positions(dungeon, kind).len()).sum::<usize>() as f64;
    assert!((2.5..3.5).contains(&(total("rat") / total("orc"))));
    assert!(total("imp") > 0.0 && total("lich") == 0.0);
    for dungeon in &all {
        for entity in dungeon.entities() {
            assert!(entity.kind() != "imp" || dungeon.room_at(entity.position()).unwrap().depth() == Some(1));
            assert_eq!(entity.properties()["hostile"], true);
            assert_eq!(entity.properties()["health"], if entity.kind() == "orc" { 9 } else { 1 });
        }
    }
}

#[test]
fn another_table_moves_almost_nothing() {
    let before = "terrain = [{ name = 'lava', blocks = true }]\nspawn = [{ kind = 'orc', count = 20 }]";
    let after = before
        .replace("terrain = [", "terrain = [{ name = 'moss' },")
        .replace("n = [{ k", "n = [{ kind = 'rat', count = 9 }, { k");
    let mut moved = 0;
    for (before, after) in dungeons(before, 20).iter().zip(dungeons(&after, 20)) {
        assert_eq!(covered(before, "lava"), covered(&after, "lava"));
        moved += positions(before, "orc").iter().filter(|at| !positions(&after, "orc").contains(at)).count();
    }
    assert!(moved < 20, "{moved} of 400");
}

#[test]
fn lakes_give_way_to_exact_counts() {
    let recipe = "rooms.size = [7, 14]
        terrain = [{ name = 'lava', coverage = 0.95, blocks = true }]
        spawn = [{ kind = 'urn', per_room = 1, place = 'corner', blocks = true }, { kind = 'imp', per_room = 12 }]";
    for dungeon in dungeons(recipe, 20) {
        assert_eq!(positions(&dungeon, "imp").len(), 12 * (dungeon.rooms().len() - 1));
        assert!(covered(&dungeon, "lava").len() > 100);
    }
}

#[test]
fn a_range_gives_way_to_an_exact_count() {
    for dungeon in
        dungeons("spawn = [{ kind = 'urn', count = [1, 99999], place = 'wall' }, { kind = 'imp', per_room = 8 }]", 10)
    {
        assert!(!positions(&dungeon, "urn").is_empty());
    }
}

#[test]
fn a_count_that_cannot_fit_is_told_one_that_can() {
    let recipe = |count: &str| format!("spawn = [{{ kind = 'urn', count = {count}, place = 'corner' }}]");
    let error = refusal(&recipe("500"));
    assert_eq!((error.kind(), &error.keys()[0][..]), (ErrorKind::NoFit, "spawn[0].count"));
    let help = error.help().unwrap();
    dungeons(&recipe(&help[help.find('[').unwrap()..=help.find(']').unwrap()]), 1);
}

#[test]
fn per_room_is_met_as_far_as_each_room_has_places_and_moves_no_wall() {
    for preset in delvegen::recipe::PRESETS {
        let (rooms, _) = preset.toml.split_once("[[spawn]]").unwrap();
        let torches = format!("{rooms}[[spawn]]\nkind = 'torch'\nper_room = 4\nplace = 'corner'");
        for (bare, lit) in dungeons(rooms, 10).iter().zip(dungeons(&torches, 10)) {
            assert_eq!(bare.tiles(), lit.tiles());
            assert!(positions(&lit, "torch").len() > lit.rooms().len());
        }
    }
}

#[test]
fn a_room_with_no_place_costs_no_other_spawn_anything() {
    let rats = "special = [{ role = 'loot', prefabs = ['vault'] }]\n[[spawn]]\nkind = 'rat'\nper_room = [0, 4]\n";
    let both = format!("{rats}[[spawn]]\nkind = 'torch'\nper_room = 1\nplace = 'corner'");
    let total = |recipe| dungeons(recipe, 20).iter().map(|dungeon| positions(dungeon, "rat").len()).sum::<usize>();
    assert!(total(&both) * 20 >= total(rats) * 19);
}

#[test]
fn a_count_that_needs_a_depth_is_asked_of_the_layout() {
    for layout in LAYOUTS {
        for dungeon in dungeons(&format!("layout = '{layout}'\nspawn = [{{ kind = 'ogre', depth = [7, 99] }}]"), 60) {
            assert!(dungeon.room_at(positions(&dungeon, "ogre")[0]).unwrap().depth() >= Some(7));
        }
    }
}

#[test]
fn a_depth_that_is_out_of_reach_is_refused_before_any_seed_with_one_that_is_not() {
    for layout in LAYOUTS {
        let recipe = |depth: &str| format!("layout = '{layout}'\nspawn = [{{ kind = 'ogre', depth = {depth} }}]");
        let error = generator(&recipe("[30, 99]")).unwrap_err();
        let help = error.help().unwrap();
        let levels = dungeons(&recipe(&help[help.find('[').unwrap()..=help.find(']').unwrap()]), 40);
        assert!(levels.iter().all(|dungeon| positions(dungeon, "ogre").len() == 1));
    }
}

#[test]
fn a_count_for_rooms_that_only_some_levels_have_is_refused() {
    let recipe = |key: &str| {
        format!(
            "special = [{{ role = 'shop', count = [0, 1] }}]\nspawn = [{{ kind = 'clerk', roles = ['shop'], {key} }}]"
        )
    };
    let error = generator(&recipe("count = 1")).unwrap_err();
    for dungeon in dungeons(&recipe(error.help().unwrap().split(" in place").next().unwrap()), 20) {
        assert_eq!(positions(&dungeon, "clerk").len(), dungeon.rooms().filter(|room| room.role() == "shop").count());
    }
}

#[test]
fn mistaken_spawns_are_refused() {
    let faults = [
        ("roles = ['tresure']", "did you mean \"treasure\"?"),
        ("roles = ['treasure']", "level 1 has no room"),
        ("count = 1, per_room = 1", "one of these"),
        ("per_room = 1, place = 'corridor'", "use count"),
        ("blocks = true, place = 'corridor'", "corridors.width = 2"),
        ("depth = [90, 99]", "needs a room at depth 90"),
    ];
    for (keys, cause) in faults {
        let error =
            refusal(&format!("special = [{{ role = 'treasure', levels = 3 }}]\nspawn = [{{ kind = 'urn', {keys} }}]"));
        assert!(error.to_string().contains(cause), "{error}");
    }
}
