//! A designer's keys and gates: a graph that is safe comes out exactly, and any other is refused with its story.

use std::collections::BTreeSet;

use delvegen::{Dungeon, Generator, Recipe, Way};

use crate::dungeons;
use crate::graph::{assert_refused, graph, room};

/// Door tables, each written as `a-b` and then its keys.
fn doors(doors: &[(&str, &str)]) -> String {
    let table = |(pair, rest): &(&str, &str)| format!("{{ between = {:?}, {rest} }}", Vec::from_iter(pair.split('-')));
    format!("door = [{}]\n", Vec::from_iter(doors.iter().map(table)).join(", "))
}

const SMALL: &str = "kind = 'locked', key = 'small'";
const RED: &str = "kind = 'locked', key = 'red'";
const DROP: &str = "way = 'one_way'";
const SPENT: &str = "[[key]]\nname = 'small'\nkind = 'spent'\n";

fn holders(dungeon: &Dungeon, key: &str) -> Vec<String> {
    let lying = dungeon.entities().filter(|entity| entity.key() == Some(key));
    let mut names =
        Vec::from_iter(lying.map(|entity| dungeon.room_at(entity.position()).unwrap().name().unwrap().to_owned()));
    names.sort();
    names
}

fn names(dungeon: &Dungeon) -> String {
    Vec::from_iter(BTreeSet::from_iter(dungeon.rooms().filter_map(|room| room.name()))).join(",")
}

#[test]
fn any_link_may_be_locked() {
    let two_ways = doors(&[("w-z", "kind = 'locked', key_in = 'w'"), ("e-z", "kind = 'locked', key_in = 'e'")]);
    assert_eq!(holders(&dungeons(&graph("a-w a-e w-z e-z", &two_ways), 4)[0], "red"), ["w"]);
    let shared = doors(&[("a-b", RED), ("c-a", RED)]);
    for dungeon in dungeons(&graph("a-b b-c c-a a-d", &shared), 4) {
        assert_eq!(holders(&dungeon, "red"), ["d"]);
        assert!(dungeon.doors().filter(|door| door.key().is_some()).all(|door| door.room().name() == Some("a")));
    }
}

#[test]
fn a_wasted_key_is_refused_with_its_story_and_the_mend_works() {
    let recipe = |holds: &str| {
        let nodes = format!("node = [{{ name = 'b', holds = ['small'] }}, {{ name = 'z', exit = true }}, {holds}]\n");
        doors(&[("a-c", SMALL), ("a-z", SMALL)]) + &nodes + SPENT
    };
    let story = "take the \"small\" key in \"b\", spend it on \"a\" to \"c\", and the lock from \"a\" to \"z\" can never be opened";
    assert_refused("a-b a-c a-z", &recipe(""), &[story, "one more \"small\" key in \"a\"", "layout.door[0]"]);
    dungeons(&graph("a-b a-c a-z", &recipe("{ name = 'a', holds = ['small'] }")), 4);
    // A room that gives the key back costs nothing.
    dungeons(&graph("a-b a-c a-z", &recipe("{ name = 'c', holds = ['small'] }")), 4);
}

#[test]
fn each_kind_of_trap_is_refused() {
    let exit = "{ name = 'z', exit = true }";
    let rest = |list: &[(&str, &str)], node: &str| doors(list) + &format!("node = [{exit}, {node}]\n");
    let held = |room: &str| format!("{{ name = '{room}', holds = ['red'] }}");
    assert_refused(
        "a-z a-p",
        &rest(&[("a-p", DROP)], ""),
        &["go one way from \"a\" to \"p\", and no way leads on", "way = \"both\""],
    );
    assert_refused(
        "a-b b-z",
        &rest(&[("a-b", DROP), ("b-z", RED)], &held("a")),
        &["leave the \"red\" key in \"a\"", "way = \"both\""],
    );
    assert_refused("a-b b-z", &rest(&[("b-a", "way = 'shortcut'")], ""), &["every way from \"a\" to \"b\""]);
    assert_refused("a-b b-z", &rest(&[("a-b", RED)], &held("b")), &["cannot be won", "key in \"b\" is out of reach"]);
    assert_refused("a-b a-z", &rest(&[("a-b", RED)], &held("b")), &["no play reaches \"b\""]);
    assert_refused("a-z", &rest(&[("a-z", RED), ("a-den", "kind = 'secret'")], &held("den")), &["\"den\" is hidden"]);
    assert_refused(
        "a-z",
        &rest(&[("a-den", "kind = 'secret', way = 'one_way'")], ""),
        &["find the secret door from \"a\" to \"den\""],
    );
    assert_refused("a-z a-p", &rest(&[("a-p", "way = 'one_way', warp = true")], ""), &["go one way"]);
    let elsewhere = "[[key]]\nname = 'red'\nfound = 'elsewhere'";
    assert_refused("a-z", &(rest(&[("a-z", RED)], "") + elsewhere), &["without a \"red\" key from elsewhere"]);
    assert_refused(
        "a-z a-b b-p",
        &(rest(&[("a-b", RED), ("b-p", DROP)], "") + elsewhere),
        &["open \"a\" to \"b\" with"],
    );
    assert_refused("a-z", &(rest(&[("a-z", RED)], &held("a")) + elsewhere), &["is found elsewhere"]);
    let one = format!("{SPENT}found = 'carried'\ncount = 1");
    assert_refused(
        "a-b a-z",
        &(rest(&[("a-b", SMALL), ("a-z", SMALL)], "") + &one),
        &["spend a carried \"small\" key"],
    );
}

#[test]
fn a_refusal_names_the_first_cause_and_the_gentlest_mend() {
    let hook = "kind = 'locked', key = 'hook'";
    let nodes = |small: &str| {
        format!(
            "node = [{{ name = '{small}', holds = ['small'] }}, {{ name = 'b', holds = ['hook'] }}, {{ name = 'z', exit = true }}]\n{SPENT}"
        )
    };
    assert_refused(
        "a-b a-c a-z",
        &(doors(&[("a-b", SMALL), ("a-c", SMALL), ("a-z", hook)]) + &nodes("a")),
        &["one more \"small\" key"],
    );
    let secret = ("a-den", "kind = 'secret'");
    assert_refused(
        "a-b a-z",
        &(doors(&[("a-b", SMALL), ("a-z", hook), secret]) + &nodes("den")),
        &["lock from \"a\" to \"b\""],
    );
    assert_refused(
        "a-b a-z",
        &(doors(&[("a-b", DROP), ("a-z", hook)]) + &nodes("a")),
        &["no way leads back", "way = \"both\""],
    );
    assert_refused("a-b", &(doors(&[("a-b", "kind = 'locked', key = 'smal'")]) + SPENT), &["mean \"small\""]);
}

#[test]
fn a_lock_that_can_be_walked_around_is_warned_of() {
    let warnings =
        |back: &str| crate::generator(&graph("a-b b-c c-a", &doors(&[("a-b", RED), ("b-c", back)]))).warnings().len();
    assert_eq!([warnings("warp = true"), warnings("way = 'shortcut'"), warnings(RED)], [1, 0, 0]);
}

#[test]
fn the_generator_makes_up_for_a_spent_key_that_is_left_out() {
    let nodes = "node = [{ name = 'b', chance = 0.5, holds = ['small'] }, { name = 'c', holds = ['small'] }]\n";
    for dungeon in dungeons(&graph("a-b a-c c-d", &(doors(&[("a-c", SMALL), ("c-d", SMALL)]) + nodes + SPENT)), 8) {
        assert_eq!(holders(&dungeon, "small"), [if names(&dungeon).contains('b') { "b" } else { "a" }, "c"]);
    }
}

#[test]
fn the_generator_puts_a_key_where_a_drop_cannot_part_a_player_from_it() {
    let rest = doors(&[("a-b", DROP), ("b-z", RED), ("c-y", SMALL)]) + "node = [{ name = 'z', exit = true }]\n" + SPENT;
    for dungeon in dungeons(&graph("a-far far-end a-b b-c b-z c-y", &rest), 8) {
        assert!(["b", "c", "y"].contains(&holders(&dungeon, "red")[0].as_str()));
        assert_eq!(holders(&dungeon, "red").len() + holders(&dungeon, "small").len(), 2);
    }
}

#[test]
fn a_mission_past_the_solvers_limit_is_refused_and_works_with_its_keys_left_to_the_generator() {
    let sides = Vec::from_iter((0..40).map(|side| format!("a-s{side}")));
    let locks = doors(&Vec::from_iter(sides.iter().map(|side| (side.as_str(), SMALL))));
    let held = format!("node = [{{ name = 'a', holds = {:?} }}]\n", ["small"; 20]);
    assert_refused(&sides.join(" "), &format!("{locks}{held}{SPENT}"), &["too many orders of play"]);
    dungeons(&graph(&sides.join(" "), &format!("{locks}{SPENT}")), 1);
}

#[test]
fn a_one_way_door_back_past_a_lock_costs_the_solver_nothing() {
    let sides = Vec::from_iter((0..30).map(|side| format!("a-s{side}")));
    let mut list = Vec::from_iter(sides.iter().map(|side| (side.as_str(), "kind = 'locked', key_in = 'a'")));
    list.extend([("s0-b", "kind = 'open'"), ("b-a", DROP)]);
    dungeons(&graph(&sides.join(" "), &doors(&list)), 1);
}

#[test]
fn the_warps_that_a_refusal_names_make_a_graph_planar() {
    let links = "a-b a-c a-d a-e a-f b-c b-d b-e b-f c-d c-e c-f d-e d-f e-f";
    let error = Generator::new(Recipe::from_toml(&graph(links, "")).unwrap()).unwrap_err();
    let named = Vec::from_iter(error.help().unwrap().split('"').skip(1).step_by(2));
    let pairs = Vec::from_iter(named.chunks(2).map(|pair| pair.join("-")));
    let warps = doors(&Vec::from_iter(pairs.iter().map(|pair| (pair.as_str(), "warp = true"))));
    let dungeon = &dungeons(&graph(links, &warps), 2)[0];
    assert_eq!((dungeon.warps().len(), dungeon.passages().len()), (3, 12));
}

#[test]
fn rooms_that_only_warps_lead_to_are_drawn() {
    let warps = doors(&[
        ("b-c", "warp = true, kind = 'locked', style = 'stairs'"),
        ("e-a", "warp = true, way = 'shortcut'"),
        ("d-z", "warp = true"),
    ]);
    for dungeon in dungeons(&graph("a-b b-c c-d d-e d-z", &warps), 8) {
        let shortcut = dungeon.warps().find(|warp| warp.way() == Way::Shortcut).unwrap();
        assert_eq!(shortcut.rooms().map(|room| room.name()), [Some("e"), Some("a")]);
        assert_eq!((room(&dungeon, "z").doors().count(), room(&dungeon, "z").depth()), (0, Some(4)));
    }
}

#[test]
fn terrain_bars_a_link() {
    let pit = "[[terrain]]\nname = 'pit'\nblocks = true\ncrossed_with = 'rope'\ncoverage = 0";
    for dungeon in dungeons(&graph("a-b a-c c-z", &(doors(&[("c-z", "terrain = 'pit'")]) + pit)), 8) {
        assert_eq!(room(&dungeon, "z").passages().next().unwrap().crossed_with(), Some("rope"));
        assert_eq!(holders(&dungeon, "rope"), ["b"]);
    }
}

#[test]
fn runs_and_optional_rooms_vary() {
    let nodes = "node = [{ name = 'b', repeat = [1, 3], holds = ['red'] }, { name = 'c', chance = 0.25 }, { name = 'z', exit = true }]\n";
    let levels = dungeons(&graph("a-b b-z a-c c-d", &(doors(&[("b-z", RED)]) + nodes)), 200);
    let expected =
        ["b", "b,b 2", "b,b 2,b 3"].into_iter().flat_map(|run| [format!("a,{run},z"), format!("a,{run},c,d,z")]);
    assert_eq!(BTreeSet::from_iter(levels.iter().map(names)), expected.collect());
    assert!((35..=65).contains(&levels.iter().filter(|level| names(level).contains('c')).count()));
    for dungeon in &levels {
        let run = dungeon.rooms().filter(|room| room.name().unwrap().starts_with('b')).count() as u32;
        assert_eq!((dungeon.exit_room().depth(), holders(dungeon, "red")), (Some(run + 1), vec!["b".into()]));
    }
}

#[test]
fn an_optional_room_that_a_player_needs_is_refused() {
    let nodes =
        |optional: &str| format!("node = [{{ name = 'z', exit = true }}, {{ name = '{optional}', chance = 0.5 }}]\n");
    assert_refused("a-b b-z", &nodes("b"), &["without \"b\"", "layout.node[1].chance", "no way leads to the exit"]);
    assert_refused("a-z a-p p-b b-a", &(doors(&[("a-p", DROP)]) + &nodes("b")), &["without \"b\"", "go one way"]);
    assert_refused("a-z", &nodes("a"), &["holds the start"]);
}

#[test]
fn alternatives_come_by_their_weights_and_share_the_rest() {
    let rest = "node = [{ name = 'x', role = 'shop' }]
        alternative = [{ links = [['b', 'x']], weight = 3 }, { links = [['b', 'y']] }, { links = [['b', 'w']], levels = 2 }]";
    let levels = dungeons(&graph("a-b", rest), 200);
    assert_eq!(BTreeSet::from_iter(levels.iter().map(names)), ["a,b,x", "a,b,y"].map(String::from).into());
    assert!(
        (135..=165).contains(&levels.iter().filter(|level| level.rooms().any(|room| room.role() == "shop")).count())
    );
    assert_refused(
        "a-b",
        "alternative = [{ links = [['b', 'x']] }, { links = [['c', 'c']] }]",
        &["layout.alternative[1].links[0]"],
    );
    assert_refused("a-b", "alternative = [{ links = [['b', 'x']], levels = 9 }]", &["no graph is for level 1"]);
}

#[test]
fn special_rooms_are_added_beside_rooms_of_their_roles() {
    let rest = "node = [{ name = 'b', role = 'hub' }]
        [[special]]\nrole = 'shop'\ncount = 2\nbeside = ['hub']\nlock = 'gold'
        [[special]]\nrole = 'cache'\nplace = 'hidden'\nbeside = ['start']";
    for dungeon in dungeons(&graph("a-b b-c c-d", rest), 8) {
        let added = dungeon.rooms().filter(|room| room.name().is_none());
        let hosts = Vec::from_iter(added.map(|room| (room.role(), room.neighbours().next().unwrap().name().unwrap())));
        assert_eq!(BTreeSet::from_iter(&hosts), [&("shop", "b"), &("cache", "a")].into());
        assert_eq!((hosts.len(), dungeon.doors().filter(|door| door.key() == Some("gold")).count()), (3, 2));
    }
}

#[test]
fn the_generator_adds_its_own_gates_to_a_graph() {
    let rest = doors(&[("d-e", RED)]) + "[locks]\ncount = 2\nshortcuts = 1";
    for dungeon in dungeons(&graph("a-b b-c c-a c-d d-e e-f", &rest), 8) {
        assert_eq!((dungeon.keys().len(), dungeon.doors().filter(|door| door.way() == Way::Shortcut).count()), (2, 1));
    }
    assert_refused("a-b b-c c-d", "[locks]\nshortcuts = 1", &["locks.shortcuts", "needs a cycle"]);
    assert_refused("a-b b-c", &(doors(&[("a-b", RED), ("b-c", RED)]) + "[locks]\ncount = 1"), &["2 locks of its own"]);
}

#[test]
fn a_crossing_never_lies_beyond_its_one_way_door() {
    let door = doors(&[("a-c", "way = 'one_way', terrain = 'pit'")]);
    let prefab = "node = [{ name = 'a', prefabs = ['crossing'] }]\n";
    let pit = "[[terrain]]\nname = 'pit'\nblocks = true\ncoverage = 0\ncrossed_with = 'hookshot'\n";
    let recipe = Recipe::from_toml(&graph("a-b b-c a-c c-d", &format!("{door}{prefab}{pit}"))).unwrap();
    // A prefab takes no crossing, so only a long enough corridor has a place for it.
    match Generator::new(recipe).and_then(|generator| generator.generate(0)) {
        Ok(dungeon) => dungeon.verify().unwrap(),
        Err(error) => assert!(error.to_string().contains("no space to bar a door"), "{error}"),
    }
}

#[test]
fn a_key_that_may_not_lie_at_the_start_lies_behind_another_lock() {
    let gates = doors(&[("a-b", "kind = 'locked', key = 'shy'"), ("a-c", RED)]);
    for kind in ["kept", "spent"] {
        let rest = format!("{gates}[[key]]\nname = 'shy'\nkind = '{kind}'\navoid = ['start']");
        for dungeon in dungeons(&graph("a-b a-c c-d d-e", &rest), 8) {
            assert!(dungeon.winning_steps().is_some());
        }
    }
}

#[test]
fn the_generator_locks_no_way_to_the_only_room_for_a_key() {
    let rest = "node = [{ name = 'e', role = 'lair' }]\n[[key]]\nname = 'big'\nroles = ['lair']\nlocks = 3";
    for dungeon in dungeons(&graph("a-b b-c c-d d-e e-f f-g g-h", rest), 8) {
        assert_eq!(dungeon.doors().filter(|door| door.key() == Some("big")).count(), 3);
    }
}

#[test]
fn a_refusal_blames_the_small_keys_where_each_of_two_errands_takes_one() {
    let small = "kind = 'locked', key = 'small'";
    let gates = doors(&[("a-b", small), ("a-c", small), ("a-d", "kind = 'locked', key = 'blue'"), ("d-e", RED)]);
    let nodes =
        "node = [{ name = 'a', holds = ['small'] }, { name = 'b', holds = ['blue'] }, { name = 'c', holds = ['red'] }]";
    let rest = format!("{gates}{nodes}\n[[key]]\nname = 'small'\nkind = 'spent'");
    assert_refused("a-b a-c a-d d-e", &rest, &["too few \"small\" keys", "one more \"small\" key"]);
}
