//! The grid's level formula, and the keys of special rooms that came with it.

use std::collections::BTreeSet;

use delvegen::{Dungeon, Generator, Recipe, Room, Way};

use crate::{dungeons, generator};

fn refusal(toml: &str) -> String {
    Recipe::from_toml(toml).and_then(Generator::new).unwrap_err().to_string()
}

fn touched(dungeon: &Dungeon, room: Room<'_>) -> usize {
    let touches = |other: &Room<'_>| other.cells().iter().any(|a| room.cells().iter().any(|&b| a.distance(b) == 1));
    dungeon.rooms().filter(|&other| other != room).filter(touches).count()
}

#[test]
fn the_level_formula_is_the_designers() {
    let layout = "layout = { kind = 'grid', base_rooms = 3, rooms_per_level = 0.7, max_rooms = 20 }";
    for (level, wanted) in [(0, &[3, 4][..]), (10, &[10, 11]), (24, &[19, 20]), (25, &[20]), (900, &[20])] {
        let levels = dungeons(&format!("{layout}\nlevel = {level}"), 20);
        let counts: BTreeSet<usize> = levels.iter().map(|dungeon| dungeon.rooms().len()).collect();
        assert_eq!(Vec::from_iter(counts), wanted, "level {level}");
    }
    assert!(refusal(&format!("{layout}\nspecial = [{{ role = 'cell', count = 30 }}]")).contains("layout.max_rooms"));
    assert!(generator(&format!("{layout}\nrooms.count = 9")).warnings()[0].to_string().contains("layout.base_rooms"));
}

#[test]
fn the_farthest_room_keeps_its_least_depth_in_every_layout() {
    let cases = [
        ("grid", 6, 0.15),
        ("grid", 12, 0.5),
        ("grid", 60, 0.15),
        ("bsp", 7, 0.15),
        ("scatter", 14, 0.15),
        ("caves", 6, 0.15),
    ];
    for (layout, depth, loops) in cases {
        let specials =
            format!("special = [{{ role = 'boss', place = 'farthest', min_depth = {depth} }}, {{ role = 'shop' }}]");
        for dungeon in dungeons(&format!("layout = '{layout}'\ncorridors.loops = {loops}\n{specials}"), 20) {
            assert!(dungeon.exit_room().depth() >= Some(depth), "{layout} {}", dungeon.seed());
        }
    }
}

#[test]
fn a_least_depth_that_cannot_be_is_refused() {
    let special = "special = [{ role = 'boss', place = 'farthest', min_depth = 6 }]";
    for recipe in ["layout = 'grid'\nrooms.count = 6", "layout = { kind = 'graph', links = [['a', 'b'], ['b', 'c']] }"]
    {
        assert!(refusal(&format!("{recipe}\n{special}")).contains("special[0].min_depth"), "{recipe}");
    }
    assert!(refusal("special = [{ role = 'shop', min_depth = 3 }]").contains("only for a farthest room"));
}

#[test]
fn a_hidden_room_touches_as_many_rooms_as_it_asks() {
    let recipe = "layout = 'grid'\nlevel = 4\nspecial = [
        { role = 'super', place = 'hidden', neighbours = 1, count = 2 },
        { role = 'secret', place = 'hidden', neighbours = [3, 4] },
        { role = 'boss', place = 'farthest' }]";
    for dungeon in dungeons(recipe, 50) {
        for room in dungeon.rooms().filter(|room| room.is_hidden()) {
            let wanted = if room.role() == "super" { 1..=1 } else { 3..=4 };
            assert!(wanted.contains(&touched(&dungeon, room)), "seed {}", dungeon.seed());
        }
    }
    let impossible = "layout = 'grid'\nrooms.count = 3\nspecial = [{ role = 'a', place = 'hidden', neighbours = 4 }]";
    assert!(refusal(impossible).contains("special[0].neighbours"));
}

#[test]
fn the_verifier_knows_both_keys() {
    let recipe = "layout = 'grid'\nspecial = [
        { role = 'boss', place = 'farthest', min_depth = 3 }, { role = 'super', place = 'hidden', neighbours = 1 }]";
    let saved: serde_json::Value = dungeons(recipe, 1)[0].to_json().parse().unwrap();
    for (index, key, value, fault) in [(0, "min_depth", 30, "depth"), (1, "neighbours", 2, "touches")] {
        let mut changed = saved.clone();
        changed["recipe"]["special"][index][key] = value.into();
        let violation = Dungeon::from_json(&changed.to_string()).unwrap().verify().unwrap_err();
        assert!(violation.to_string().contains(fault), "{violation}");
    }
}

#[test]
fn a_floor_has_places_for_its_shortcuts_and_one_way_doors() {
    let specials =
        "special = [{ role = 'boss', place = 'farthest' }, { role = 'shop' }, { role = 'a', place = 'hidden' }]";
    for (rooms, locks, shortcuts, one_way) in
        [(8, 0, 1, 0), (12, 2, 1, 1), (20, 3, 3, 2), (40, 6, 8, 8), (400, 20, 50, 50)]
    {
        for large in [0.0, 0.3] {
            let recipe = format!(
                "layout = {{ kind = 'grid', large_rooms = {large} }}\nrooms.count = {rooms}\n{specials}
                locks = {{ count = {locks}, shortcuts = {shortcuts}, one_way = {one_way} }}"
            );
            for dungeon in dungeons(&recipe, 2 + 400 / rooms) {
                let count = |way: Way| dungeon.doors().filter(|door| door.way() == way).count();
                assert_eq!([count(Way::Shortcut), count(Way::OneWay)], [shortcuts, one_way]);
            }
        }
    }
}
