//! Purposes, patterns and the built-in library.

use std::collections::BTreeSet;

use delvegen::recipe::Decor;
use delvegen::{Direction, Dungeon, Entity, Point, Room, Tile};
use serde_json::{Value, json};

use super::{FRAME, HOSTILE, LAYOUTS, covered, dungeons, generator, positions, refusal};

const EVERYTHING: &str = "decor.purposes = ['keep', 'crypt', 'cave']\n";

type Edit<'a> = &'a dyn Fn(&mut Value);

/// A recipe whose rooms of 11 x 11 all have one purpose, with one step of one pattern.
fn one_step(step: &str, map: &str, legend: &str) -> String {
    format!(
        "layout.kind = 'scatter'\nrooms = {{ count = 5, size = 11 }}\n\
         [decor]\npurposes = ['own']\ndensity = 1\n\
         purpose = [{{ name = 'own', steps = [{{ pattern = 'it', {step} }}] }}]\n\
         pattern = [{{ name = 'it', map = \"{map}\", legend = {{ {legend} }} }}]\n"
    )
}

fn furniture<'a>(dungeon: &'a Dungeon, room: Room<'a>) -> Vec<Entity<'a>> {
    let is_furniture = |entity: &Entity<'_>| entity.properties().contains_key(Decor::PROPERTY);
    dungeon.entities().filter(is_furniture).filter(|it| dungeon.room_at(it.position()) == Some(room)).collect()
}

/// The places of the furniture in each room that has no stairs, from the room's corner.
fn layouts(recipe: &str) -> Vec<BTreeSet<Point>> {
    let mut layouts = Vec::new();
    for dungeon in &dungeons(recipe, 4) {
        for room in dungeon.rooms().filter(|&room| room != dungeon.start_room() && room != dungeon.exit_room()) {
            layouts.push(furniture(dungeon, room).iter().map(|it| it.position() - room.bounds().corner()).collect());
        }
    }
    layouts
}

#[test]
fn decor_keeps_every_guarantee_and_moves_no_wall_stairs_or_key() {
    let shaped = "rooms = { shapes = { round = 1, l = 1, cross = 1, polygon = 1 }, roughness = 0.4 }";
    let crossed = "key = [{ name = 'hook' }]\n\
                   terrain = [{ name = 'water', coverage = 0.2, blocks = true, crossed_with = 'hook' }]";
    for layout in LAYOUTS.into_iter().chain(["flow"]) {
        for extra in ["corridors.width = 2\nmovement = 'eight_way'", shaped, crossed] {
            let bare = format!("layout.kind = '{layout}'\n{extra}{FRAME}");
            let decorated = dungeons(&format!("{bare}{EVERYTHING}decor.density = 1"), 4);
            for (bare, decorated) in dungeons(&bare, 4).iter().zip(decorated) {
                assert_eq!(bare.tiles(), decorated.tiles());
                assert_eq!((bare.start(), bare.exit()), (decorated.start(), decorated.exit()));
                assert_eq!(positions(bare, "key"), positions(&decorated, "key"));
                assert!(decorated.rooms().all(|room| room.purpose().is_some()));
            }
        }
    }
}

#[test]
fn hostile_spawns_are_still_met_on_the_same_map() {
    for layout in LAYOUTS {
        let bare = format!("layout.kind = '{layout}'\n{FRAME}");
        for (bare, full) in dungeons(&bare, 6).iter().zip(dungeons(&format!("{bare}{HOSTILE}{EVERYTHING}"), 6)) {
            assert_eq!(bare.tiles(), full.tiles());
        }
    }
}

#[test]
fn furniture_gives_way_to_a_spawn_with_no_other_place() {
    let spawns = "spawn = [{ kind = 'torch', per_room = 2, place = 'corner' }, { kind = 'rat', count = 250 }]\n";
    let everywhere = one_step("place = 'rows'", "x", "x = 'leaf'");
    for dungeon in dungeons(&format!("{spawns}{everywhere}"), 3) {
        assert_eq!((positions(&dungeon, "torch").len(), positions(&dungeon, "rat").len()), (8, 250));
        assert!(positions(&dungeon, "leaf").len() > 200);
    }
}

#[test]
fn prefabs_are_left_alone() {
    let recipe = "rooms.prefabs = ['pillared_hall', 'storeroom']\n";
    for (bare, decorated) in dungeons(recipe, 4).iter().zip(&dungeons(&format!("{recipe}{EVERYTHING}"), 4)) {
        assert!(decorated.rooms().any(|room| room.prefab().is_some()));
        for at in decorated.rooms().filter(|room| room.prefab().is_some()).flat_map(Room::tiles) {
            let contents = |it: &Dungeon| (it.entity_at(at).map(|it| it.kind().to_owned()), it.terrain_at(at).cloned());
            assert_eq!(contents(bare), contents(decorated));
        }
    }
}

#[test]
fn every_purpose_and_pattern_of_the_library_is_seen() {
    let library = Decor::library();
    let mut unseen: BTreeSet<&str> = library.pattern.iter().map(|pattern| pattern.name.as_str()).collect();
    for purpose in &library.purpose {
        let recipe = format!("rooms.size = [4, 13]\ndecor.rooms.normal = ['{}']", purpose.name);
        let generator = generator(&recipe).unwrap();
        assert_eq!(generator.warnings(), []);
        for dungeon in (0..3).map(|seed| generator.generate(seed).unwrap()) {
            assert!(dungeon.entities().len() > dungeon.rooms().len(), "{} is nearly bare", purpose.name);
            for entity in dungeon.entities() {
                unseen.remove(entity.properties()[Decor::PROPERTY].as_str().unwrap());
            }
        }
    }
    // Terrain does not say which pattern laid it.
    let has_entities = |name: &&str| {
        let pattern = library.pattern.iter().find(|pattern| pattern.name == **name).unwrap();
        let legend = serde_json::to_value(&pattern.legend).unwrap();
        legend.as_object().unwrap().values().any(|entry| entry.get("terrain").is_none())
    };
    assert_eq!(Vec::from_iter(unseen.into_iter().filter(has_entities)), [""; 0]);
}

#[test]
fn rooms_ask_for_purposes_by_name_and_by_role() {
    let recipe = "decor = { purposes = ['cave'], rooms = { solar = ['bedchamber'], attic = [], boss = ['tomb'] } }\n\
        [layout]\nkind = 'graph'\n\
        links = [['gate', 'Mess hall'], ['gate', 'solar'], ['gate', 'attic'], ['solar', 'end'], ['attic', 'till']]\n\
        node = [{ name = 'end', role = 'boss' }, { name = 'solar', repeat = 2 }, { name = 'till', role = 'shop' }]";
    for dungeon in dungeons(recipe, 3) {
        let purpose = |name| dungeon.rooms().find(|room| room.name() == Some(name)).unwrap().purpose().unwrap_or("");
        let purposes = ["gate", "Mess hall", "solar", "solar 2", "attic", "end", "till"].map(purpose);
        assert_eq!(purposes, ["cave_mouth", "mess_hall", "bedchamber", "bedchamber", "", "tomb", "shop"]);
    }
}

#[test]
fn purposes_go_by_area_level_and_weight_and_do_not_repeat_early() {
    let recipe = "layout.kind = 'scatter'\nrooms = { count = 3, size = 7 }\ndecor.purposes = ['t']\ndecor.purpose = [\
        { name = 'a', tags = ['t'], weight = 30 }, { name = 'b', tags = ['t'] }, { name = 'c', tags = ['t'] },\
        { name = 'd', tags = ['t'] }, { name = 'large', tags = ['t'], area = [50, 99] },\
        { name = 'deep', tags = ['t'], levels = [5, 9] }]";
    for dungeon in dungeons(recipe, 12) {
        let purposes: BTreeSet<&str> = dungeon.rooms().filter_map(Room::purpose).collect();
        assert!(purposes.len() == 3 && purposes.contains("a") && purposes.iter().all(|name| name.len() == 1));
    }
}

#[test]
fn a_purpose_lays_its_floor_and_keeps_terrain_out() {
    let recipe = "special = [{ role = 'boss' }]\n\
        terrain = [{ name = 'grass', coverage = 0.3 }, { name = 'lava', coverage = 0.3, roles = ['boss'] }]\n\
        decor = { purposes = ['dry', 'wild'], rooms.boss = ['dry'], purpose = [\
            { name = 'dry', floor = 'tiles', keep_out = ['grass', 'lava'] }, { name = 'wild' }] }";
    assert_eq!(generator(recipe).unwrap().warnings(), []);
    for dungeon in dungeons(recipe, 5) {
        let lies_in =
            |terrain| BTreeSet::from_iter(covered(&dungeon, terrain).iter().map(|&at| dungeon.room_at(at)?.purpose()));
        assert_eq!(
            ["grass", "lava", "tiles"].map(lies_in),
            ["wild", "dry", "dry"].map(|it| BTreeSet::from([Some(it)]))
        );
    }
}

#[test]
fn a_pattern_turns_to_its_wall_with_its_size_and_facing() {
    let legend = "b = { entity = 'bed', blocks = true, size = [1, 2], facing = 'south' }";
    let mut facings = BTreeSet::new();
    for dungeon in dungeons(&one_step("place = 'rows', gap = 1", "#\\nb\\nb", legend), 2) {
        for bed in dungeon.entities() {
            let facing = bed.facing().unwrap();
            assert_eq!(bed.size(), if facing.is_horizontal() { Point::new(2, 1) } else { Point::new(1, 2) });
            assert!(bed.bounds().points().any(|at| dungeon.tile_at(at - facing.step()) == Tile::Wall));
            facings.insert(facing);
        }
    }
    assert_eq!(facings, BTreeSet::from(Direction::ALL));
}

#[test]
fn steps_arrange_their_copies() {
    let placed = |step| layouts(&one_step(step, "_____\\n_____\\n__x__\\n_____\\n_____", "x = 'x'"));
    let points = |points: &[(i32, i32)]| BTreeSet::from_iter(points.iter().map(|&at| Point::from(at)));
    assert!(placed("place = 'centre', count = 1").iter().all(|room| *room == points(&[(5, 5)])));
    assert!(placed("place = 'axis', gap = 2").iter().all(|room| *room == points(&[(2, 5), (5, 5), (8, 5)])));
    let lattice = points(&[(2, 2), (5, 2), (8, 2), (2, 5), (5, 5), (8, 5), (2, 8), (5, 8), (8, 8)]);
    assert!(placed("place = 'rows', gap = 2").iter().all(|room| *room == lattice));
    assert!(placed("density = 0.1").iter().all(|room| room.len() == 13));
    for room in placed("density = 0.05, symmetry = 'quarters'") {
        assert!(
            room.iter()
                .all(|at| room.contains(&Point::new(10 - at.x, at.y)) && room.contains(&Point::new(at.x, 10 - at.y)))
        );
    }
    let joined = |rooms: Vec<BTreeSet<Point>>| -> usize {
        let has_neighbour = |room: &BTreeSet<Point>, at: &Point| at.neighbours().iter().any(|near| room.contains(near));
        rooms.iter().map(|room| room.iter().filter(|at| has_neighbour(room, at)).count()).sum()
    };
    assert!(joined(placed("place = 'clumps', count = 8")) > joined(placed("count = 8")) * 3 / 2);
}

#[test]
fn what_has_a_chance_is_left_out_where_it_does_not_fit() {
    let map = "xoooooooooooooo";
    for room in layouts(&one_step("place = 'centre', count = 1", map, "x = 'x', o = { entity = 'o', chance = 1 }")) {
        assert!((4..=6).contains(&room.len()));
    }
    assert!(layouts(&one_step("count = 1", map, "x = 'x', o = 'o'")).iter().all(BTreeSet::is_empty));
}

#[test]
fn a_fallback_runs_only_where_the_steps_before_it_placed_nothing() {
    let recipe = "rooms.size = [4, 12]\ndecor.purposes = ['own']\ndecor.purpose = [{ name = 'own', steps = [\
        { pattern = 'feast_table', count = 1 }, { pattern = 'sigil', count = 1, fallback = true },\
        { pattern = 'urn', count = 1, fallback = true }] }]";
    let mut seen = BTreeSet::new();
    for dungeon in &dungeons(recipe, 4) {
        for room in dungeon.rooms() {
            let patterns =
                BTreeSet::from_iter(furniture(dungeon, room).iter().map(|it| it.properties()["decor"].to_string()));
            assert_eq!(patterns.len(), 1);
            seen.extend(patterns);
        }
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn a_saved_dungeon_holds_what_it_was_made_from() {
    let dungeon = &dungeons("decor.purposes = ['crypt']", 1)[0];
    let loaded = Dungeon::from_json(&dungeon.to_json()).unwrap();
    assert_eq!(loaded.to_json(), dungeon.to_json());
    assert!(loaded.given_recipe().decor.purpose.is_empty() && !loaded.recipe().decor.pattern.is_empty());
    let again = delvegen::Generator::new(loaded.recipe().clone()).unwrap().generate(0).unwrap();
    let level = |dungeon: &Dungeon| {
        let saved: Value = dungeon.to_json().parse().unwrap();
        ["rooms", "terrain", "entities"].map(|key| saved[key].clone())
    };
    assert_eq!(level(&again), level(dungeon));
}

#[test]
fn the_verifier_catches_each_broken_promise() {
    let recipe = one_step("count = 3", "#\\nx\\ny", "x = 'x', y = 'y'")
        .replace("purposes = ['own']", "purposes = ['own', 'other']\nrooms.start = ['own']")
        .replace("purpose = [", "purpose = [{ name = 'other', floor = 'tiles', keep_out = ['grass'] }, ");
    let dungeon = &dungeons(&format!("terrain = [{{ name = 'grass', coverage = 0.3 }}]\n{recipe}"), 1)[0];
    let fault = |edit: Edit<'_>| {
        let mut saved: Value = dungeon.to_json().parse().unwrap();
        edit(&mut saved);
        Dungeon::from_json(&saved.to_string()).unwrap().verify().unwrap_err().to_string()
    };
    let start = dungeon.start_room().id() as usize;
    let set_all = |saved: &mut Value| {
        saved["rooms"].as_array_mut().unwrap().iter_mut().for_each(|it| it["purpose"] = json!("own"))
    };
    let cases: [(Edit<'_>, &str); 8] = [
        (&|saved| saved["rooms"][start]["purpose"] = Value::Null, "has no purpose"),
        (&|saved| saved["rooms"][start]["purpose"] = json!("other"), "may not have"),
        (&set_all, "are both"),
        (&|saved| drop(saved["entities"].as_array_mut().unwrap().pop()), "in no whole"),
        (&|saved| saved["recipe"]["decor"]["pattern"][0]["map"] = json!("D\nx\ny"), "in no whole"),
        (&|saved| saved["recipe"]["decor"]["density"] = json!(0.01), "too many"),
        (&|saved| saved["recipe"]["decor"]["purpose"][1]["floor"] = json!("tiles"), "lacks its floor"),
        (&|saved| saved["recipe"]["decor"]["purpose"][1]["keep_out"] = json!(["grass"]), "should not lie"),
    ];
    for (edit, words) in cases {
        assert!(fault(edit).contains(words), "{words}: {}", fault(edit));
    }
}

#[test]
fn faults_name_their_key() {
    let pattern = |map, legend| one_step("", map, legend);
    let map = "decor.pattern[0].map";
    for (recipe, key, words) in [
        ("decor.purposes = ['kep']".into(), "decor.purposes", "did you mean \"keep\""),
        ("decor.rooms.start = ['zzz']".into(), "decor.rooms.start", "no purpose"),
        ("decor.purpose = [{ name = 'a' }, { name = 'a' }]".into(), "decor.purpose[1].name", "two of these"),
        ("decor.pattern = [{ map = 'x' }]".into(), "decor.pattern[0].name", "missing"),
        (
            "decor.purpose = [{ name = 'a', steps = [{ pattern = 'bedd' }] }]".into(),
            "decor.purpose[0].steps[0].pattern",
            "\"bed\"",
        ),
        (
            "terrain = [{ name = 'ice', blocks = true }]\ndecor.purpose = [{ name = 'a', floor = 'ice' }]".into(),
            "decor.purpose[0].floor",
            "blocks",
        ),
        (pattern("xz", "x = 'x'"), map, "row 1, column 2"),
        (pattern("#.", "x = 'x'"), map, "places nothing"),
        (pattern("##x", "x = 'x'"), map, "touches no floor"),
        (pattern("#x", "x = { entity = 'x', chance = 0.5 }"), map, "no floor has to match"),
        (pattern("x", "x = { entity = 'x', size = [2, 1] }"), map, "does not fill"),
        (pattern("xxxxxxxxxxxxxxxxx", "x = 'x'"), map, "over 16"),
        (pattern("x", "x = { tile = 'wall' }"), "decor.pattern[0].legend.x", "not floor"),
        (pattern("x", "x = 'key'"), "decor.pattern[0].legend.x", "keys of locks"),
        (pattern("x", "x = 'start'"), "decor.pattern[0].legend.x", "stairs"),
        (pattern("D", "D = 'x'"), "decor.pattern[0].legend.D", "already has a meaning"),
    ] {
        let error = refusal(&recipe);
        assert!(error.keys()[0] == key && error.to_string().contains(words), "{error}");
    }
}

#[test]
fn what_does_nothing_is_warned_of() {
    for (recipe, key) in [
        ("decor.density = 0.2".into(), "decor.density"),
        ("decor.rooms.strat = ['tomb']".into(), "decor.rooms.strat"),
        ("decor.purpose = [{ name = 'a' }]".into(), "decor.purpose[0]"),
        ("decor.pattern = [{ name = 'a', map = 'x', legend.x = 'x' }]".into(), "decor.pattern[0]"),
        (one_step("fallback = true", "x", "x = 'x'"), "decor.purpose[0].steps[0].fallback"),
        (one_step("", "x", "x = 'x', y = 'y'"), "decor.pattern[0].legend"),
    ] {
        let generator = generator(&recipe).unwrap();
        assert_eq!(Vec::from_iter(generator.warnings().iter().map(|warning| &warning.keys()[0])), [key]);
    }
}

#[test]
fn random_patterns_cut_no_way() {
    const LEGEND: &str = "a = { entity = 'a', blocks = true }, n = 'n', w = { terrain = 'pool', blocks = true }, \
        r = { terrain = 'rug' }, o = { entity = 'o', blocks = true, terrain = 'rug', chance = 0.9, together = true }, \
        L = { entity = 'L', blocks = true, size = [3, 3], facing = 'east' }, \
        c = { choose = [{ entity = 'c', blocks = true }, { terrain = 'pool', blocks = true }, {}] }";
    let cases = std::env::var("SOAK").map_or(24, |cases| cases.parse().unwrap());
    for case in 0..cases {
        let mut dice = delvegen::Dice::new(case);
        let mut pick = |words: &'static str| *dice.pick(&Vec::from_iter(words.split(' '))).unwrap();
        let (mut steps, mut patterns) = (String::new(), String::new());
        for name in 0..4 {
            let mut row = || String::from_iter((0..3).map(|_| pick("a a n w r o c . _ ? ? ?")));
            let (first, second) = (row(), row());
            let top = pick("? ?# ?# ?D");
            let map = format!("{top}\\n{}\\n{first}\\n{second}", pick("?a ?. ?w LLL\\nLLL\\nLLL")) + "n";
            let (place, symmetry) = (pick("anywhere centre axis rows clumps"), pick("none mirror quarters"));
            let (gap, rotate, mirror) = (pick("0 0 1 3"), pick("true true false"), pick("true false"));
            steps += &format!("{{ pattern = '{name}', place = '{place}', symmetry = '{symmetry}', gap = {gap} }},");
            patterns += &format!(
                "{{ name = '{name}', map = \"{map}\", rotate = {rotate}, mirror = {mirror}, legend = {{ {LEGEND} }} }},"
            );
        }
        let recipe = format!(
            "layout.kind = '{}'\nrooms.shapes = {{ rectangle = 1, round = 1, l = 1 }}\n{FRAME}\n\
             terrain = [{{ name = 'lava', coverage = {}, blocks = true }}]\n\
             spawn = [{{ kind = 'chest', per_room = {}, place = '{}', blocks = {} }}]\n\
             decor = {{ purposes = ['p'], density = 1, purpose = [{{ name = 'p', floor = 'tiles', steps = [{steps}] }}], \
             pattern = [{patterns}] }}",
            pick("bsp grid scatter caves"),
            pick("0 0.3"),
            pick("1 4 40"),
            pick("anywhere wall corner centre"),
            pick("true false"),
        );
        assert!(dungeons(&recipe, 1)[0].rooms().all(|room| room.purpose() == Some("p")));
    }
}
