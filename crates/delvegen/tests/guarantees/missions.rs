//! The keys and gates that the generator places, in every layout.

use delvegen::{DoorKind, Dungeon, Found, Generator, Recipe, Room, Way};

use crate::dungeons;

const LAYOUTS: [&str; 5] = ["bsp", "grid", "scatter", "caves", "accretion"];

/// Some levels of each layout, with 16 rooms and these keys.
fn levels(rest: &str) -> Vec<Dungeon> {
    let recipe = |layout| {
        let size = if layout == "bsp" || layout == "caves" { "width = 100\nheight = 60\n" } else { "" };
        format!("layout = '{layout}'\n{size}rooms.count = 16\n{rest}")
    };
    LAYOUTS.into_iter().flat_map(|layout| dungeons(&recipe(layout), 12)).collect()
}

fn locks(dungeon: &Dungeon, key: &str) -> usize {
    dungeon.doors().filter(|door| door.key() == Some(key)).count()
}

fn rooms_with<'a>(dungeon: &'a Dungeon, key: &str) -> Vec<Room<'a>> {
    let lying = dungeon.entities().filter(|entity| entity.key() == Some(key));
    lying.map(|entity| dungeon.room_at(entity.position()).unwrap()).collect()
}

#[track_caller]
fn assert_refused(toml: &str, words: &[&str]) {
    let error = Recipe::from_toml(toml).and_then(Generator::new).unwrap_err();
    assert!(!error.keys().is_empty() && error.help().is_some(), "{error}");
    words.iter().for_each(|word| assert!(error.to_string().contains(word), "{word} is not in: {error}"));
}

#[test]
fn a_spent_key_lies_once_for_each_lock_and_any_other_once() {
    let keys = "key = [{ name = 'small', kind = 'spent', locks = 3 }, { name = 'boots', locks = 2, entity = 'boots' },
        { name = 'sluice', kind = 'switch', style = 'portcullis' }]\nlocks.count = 1";
    for dungeon in levels(keys) {
        let counts =
            ["small", "boots", "sluice", "red"].map(|key| (locks(&dungeon, key), rooms_with(&dungeon, key).len()));
        assert_eq!(counts, [(3, 3), (2, 1), (1, 1), (1, 1)]);
        let kind = |key| dungeon.entities().find(|entity| entity.key() == Some(key)).unwrap().kind();
        assert_eq!(["small", "boots", "sluice"].map(kind), ["key", "boots", "lever"]);
        assert!(dungeon.doors().all(|door| (door.key() == Some("sluice")) == (door.style() == Some("portcullis"))));
    }
}

#[test]
fn a_key_that_a_player_may_lack_shuts_only_dead_ends() {
    let keys = "key = [{ name = 'coin', kind = 'spent', found = 'elsewhere' }, { name = 'bomb', kind = 'spent', found = 'carried', locks = 2 },
        { name = 'pick', kind = 'spent', found = 'carried', count = 1, locks = 2 }]";
    for dungeon in levels(keys) {
        assert_eq!(dungeon.entities().len(), 0);
        assert_eq!(["bomb", "pick"].map(|key| dungeon.key(key).unwrap().count()), [Some(2), Some(1)]);
        for door in dungeon.doors().filter(|door| matches!(door.key(), Some("coin" | "pick"))) {
            let behind = door.passage().rooms().max_by_key(|room| room.depth()).unwrap();
            assert!(behind.is_dead_end() && behind != dungeon.exit_room());
        }
    }
}

#[test]
fn special_rooms_have_their_locks_and_styles() {
    let specials = "key = [{ name = 'small', kind = 'spent', found = 'elsewhere' }]
        special = [{ role = 'treasure', count = 2, lock = 'small' }, { role = 'boss', place = 'farthest', lock = 'big', style = 'boss' }]";
    for dungeon in levels(specials) {
        assert_eq!([locks(&dungeon, "small"), locks(&dungeon, "big"), rooms_with(&dungeon, "big").len()], [2, 1, 1]);
        assert_eq!(dungeon.key("big").unwrap().found(), Found::Here);
        for door in dungeon.doors().filter(|door| door.kind() == DoorKind::Locked) {
            let (role, style) = if door.key() == Some("big") { ("boss", Some("boss")) } else { ("treasure", None) };
            assert!(door.passage().rooms().any(|room| room.role() == role) && door.style() == style);
        }
    }
}

#[test]
fn keys_lie_only_where_they_may() {
    let recipe = "key = [{ name = 'big', roles = ['vault'] }, { name = 'small', kind = 'spent', locks = 2 }]
        locks = { count = 1, avoid = ['shop'] }\nspecial = [{ role = 'vault' }, { role = 'shop', count = 2 }]";
    for dungeon in levels(recipe) {
        assert_eq!(rooms_with(&dungeon, "big")[0].role(), "vault");
        assert!(["small", "red"].iter().flat_map(|key| rooms_with(&dungeon, key)).all(|room| room.role() != "shop"));
    }
}

#[test]
fn shortcuts_and_one_way_doors_come_on_top_of_the_loops() {
    let (mut saved, mut count) = (0, 0);
    for dungeon in levels("corridors.loops = 0\nlocks = { count = 1, shortcuts = 1, one_way = 1 }") {
        assert_eq!(dungeon.passages().len(), 15 + 2);
        let shortcut = dungeon.doors().find(|door| door.way() == Way::Shortcut).unwrap();
        assert!(shortcut.kind() == DoorKind::Closed && dungeon.doors().any(|door| door.way() == Way::OneWay));
        let depths: Vec<u32> = shortcut.passage().rooms().map(|room| room.depth().unwrap()).collect();
        (saved, count) = (saved + depths[0].abs_diff(depths[1]), count + 1);
    }
    assert!(saved >= 2 * count, "{count} shortcuts lead back {saved} rooms in all");
}

#[test]
fn a_crossing_bars_a_way_until_its_item_is_found() {
    for dungeon in levels("terrain = [{ name = 'pit', blocks = true, crossed_with = 'hookshot', coverage = 0 }]") {
        assert_eq!(dungeon.passages().filter(|passage| passage.crossed_with() == Some("hookshot")).count(), 1);
        assert_eq!((locks(&dungeon, "hookshot"), rooms_with(&dungeon, "hookshot").len()), (0, 1));
        let (mut is_free, mut open) = (dungeon.walkable(), vec![dungeon.start()]);
        while let Some(at) = open.pop() {
            open.extend(
                at.neighbours().into_iter().filter(|&at| std::mem::take(&mut is_free[dungeon.index(at).unwrap()]) == 1),
            );
        }
        assert_eq!(is_free[dungeon.index(dungeon.exit()).unwrap()], 1, "the exit is reached on foot");
    }
}

#[test]
fn a_start_in_front_of_a_door_is_not_cut_off_by_its_crossing() {
    let recipe =
        "width = 29\nheight = 9\nstart = [13, 4]\nrooms.count = 2\nlayout = { kind = 'flow', cell_size = [13, 7] }
        terrain = [{ name = 'pit', blocks = true, crossed_with = 'rope', crossings = 1, coverage = 0 }]";
    for dungeon in dungeons(recipe, 8) {
        assert_eq!(dungeon.tile_at(delvegen::Point::new(14, 4)), delvegen::Tile::Door);
    }
}

#[test]
fn a_crossing_that_is_not_asked_for_gives_way() {
    let recipe =
        "layout = 'scatter'\nrooms.size = 3\nterrain = [{ name = 'pit', blocks = true, crossed_with = 'rope' }]";
    assert!(dungeons(recipe, 8).iter().all(|dungeon| rooms_with(dungeon, "rope").len() == 1));
}

#[test]
fn a_key_lies_only_in_a_level_that_has_a_use_for_it() {
    let recipe = "key = [{ name = 'compass', locks = 0 }]\nspecial = [{ role = 'jail', lock = 'iron', count = [0, 1] }]
        terrain = [{ name = 'pit', blocks = true, crossed_with = 'rope', levels = 2 }]";
    for dungeon in levels(recipe) {
        assert_eq!(
            ["compass", "iron", "rope"].map(|key| rooms_with(&dungeon, key).len()),
            [1, locks(&dungeon, "iron"), 0]
        );
    }
}

#[test]
fn closed_doors_draw_from_the_styles() {
    let levels = levels("doors = { closed = 0.5, styles = ['oak', 'curtain'] }");
    let doors = || levels.iter().flat_map(Dungeon::doors);
    assert!(doors().all(|door| door.style().is_some() == (door.kind() == DoorKind::Closed)));
    assert!(["oak", "curtain"].iter().all(|&style| doors().any(|door| door.style() == Some(style))));
}

#[test]
fn a_thousand_small_keys_are_placed_and_verified() {
    let recipe = "layout = 'scatter'\nrooms.count = 3000\nkey = [{ name = 'small', kind = 'spent', locks = 1000 }]
        locks = { shortcuts = 20, one_way = 20 }";
    assert_eq!(locks(&dungeons(recipe, 1)[0], "small"), 1000);
}

#[test]
fn keys_that_contradict_each_other_are_refused() {
    let small = "key = [{ name = 'small', found = 'elsewhere' }]\n";
    assert_refused("key = [{ name = 'a' }, { name = 'a' }]", &["key[1].name", "two key tables"]);
    assert_refused("key = [{ name = 'a', kind = 'spent', count = 3 }]", &["key[0].count", "set locks"]);
    assert_refused("key = [{ name = 'a' }]\nlocks.keys = ['a']", &["locks.keys[0]"]);
    assert_refused("key = [{ name = 'a', roles = ['vualt'] }]\nspecial = [{ role = 'vault' }]", &["mean \"vault\""]);
    assert_refused(&format!("{small}special = [{{ role = 'a', lock = 'smal' }}]"), &["mean \"small\""]);
    assert_refused(
        &format!("{small}special = [{{ role = 'a', lock = 'small', place = 'farthest' }}]"),
        &["bars the exit"],
    );
    assert_refused("special = [{ role = 'a', lock = 'b', place = 'hidden' }]", &["secret"]);
    assert_refused("terrain = [{ name = 'pit', crossed_with = 'rope' }]", &["blocks = true"]);
    assert_refused("terrain = [{ name = 'pit', blocks = true, crossings = 1 }]", &["crossed_with"]);
    assert_refused(
        "key = [{ name = 'a', kind = 'spent' }]\nterrain = [{ name = 'pit', blocks = true, crossed_with = 'a' }]",
        &["spent"],
    );
    assert_refused("rooms.count = 3\nkey = [{ name = 'a', locks = 5 }]", &["rooms.count", "key[0].locks"]);
    assert_refused("special = [{ role = 'a', key = 'b' }]", &["mean `lock`"]);
    assert_refused(
        "layout = { kind = 'graph', door = [{ between = ['a', 'b'], kind = 'warp' }] }",
        &["mean `warp = true`"],
    );
    assert_refused("rooms.count = 2\nlocks.shortcuts = 1", &["rooms.count", "locks.shortcuts"]);
    assert_refused(
        "key = [{ name = 'a', roles = ['boss'] }]\nspecial = [{ role = 'boss', place = 'farthest', lock = 'a' }]",
        &["key[0].roles"],
    );
}
