//! The flow layout: its counts, its patterns, and the missions that its presets make.

use std::collections::{BTreeMap, BTreeSet};

use delvegen::recipe::{FlowPattern, Layout, Preset};
use delvegen::{DoorKind, Dungeon, Generator, Recipe, Room, Way};

use crate::dungeons;

const FLOW: &str = "layout.kind = 'flow'\n";

fn preset(name: &str) -> &'static str {
    Preset::named(name).unwrap().toml
}

fn shown(dungeon: &Dungeon) -> usize {
    dungeon.rooms().filter(|room| !room.is_hidden()).count()
}

fn ways(dungeon: &Dungeon, way: Way) -> usize {
    dungeon.doors().filter(|door| door.way() == way).count()
}

fn locks(dungeon: &Dungeon, key: &str) -> usize {
    dungeon.doors().filter(|door| door.key() == Some(key)).count()
}

fn named<'a>(dungeon: &'a Dungeon, name: &'a str) -> impl Iterator<Item = Room<'a>> {
    dungeon.rooms().filter(move |room| room.name() == Some(name))
}

pub fn patterns(dungeons: &[Dungeon]) -> BTreeSet<&str> {
    dungeons.iter().flat_map(Dungeon::rooms).filter_map(|room| Some(room.name()?.split_once('.')?.0)).collect()
}

#[test]
fn every_count_of_rooms_is_met_exactly() {
    for count in (1..=40).chain([150, 3000]) {
        for cells in ["", "layout.cell_size = [5, 5]"] {
            for dungeon in dungeons(&format!("{FLOW}rooms.count = {count}\n{cells}"), if count > 40 { 1 } else { 4 }) {
                assert_eq!(shown(&dungeon), count);
            }
        }
    }
}

#[test]
fn on_cells_each_room_is_one_screen_and_there_is_no_corridor() {
    let recipe = format!("{FLOW}layout.cell_size = [13, 7]\nrooms.prefabs = ['cell_pond', 'cell_pillars']");
    for dungeon in dungeons(&recipe, 20) {
        let grid = dungeon.grid().unwrap();
        for room in dungeon.rooms() {
            assert_eq!(room.cells().iter().map(|&cell| grid.floor(cell)).collect::<Vec<_>>(), [room.bounds()]);
        }
        assert!(dungeon.passages().all(|passage| passage.doors().count() == 1));
        assert!(dungeon.rooms().any(|room| room.prefab().is_some()));
    }
}

#[test]
fn without_cells_corridors_are_short_and_rooms_leave_the_lattice() {
    let mut levels = dungeons(&format!("{FLOW}rooms.count = 30"), 20);
    levels.extend(dungeons(&format!("{FLOW}rooms.count = 500"), 2));
    let passages = levels.iter().flat_map(Dungeon::passages);
    let mut lengths: Vec<usize> = passages.map(|passage| passage.tiles().len()).collect();
    lengths.sort_unstable();
    assert!(
        lengths[lengths.len() / 2] <= 6 && lengths[lengths.len() * 95 / 100] <= 14 && lengths[lengths.len() - 1] <= 40,
        "{lengths:?}"
    );
    for dungeon in &levels {
        let columns = BTreeSet::from_iter(dungeon.rooms().map(|room| room.bounds().centre().x));
        assert!(dungeon.grid().is_none() && columns.len() > 12, "seed {}", dungeon.seed());
    }
}

#[test]
fn the_counts_that_a_recipe_sets_are_exact() {
    for (rooms, plain, small, shortcuts, one_way) in
        [(30, 0, 1, 0, 0), (30, 2, 3, 1, 2), (16, 5, 4, 0, 1), (60, 1, 1, 6, 5)]
    {
        let recipe = format!(
            "{FLOW}rooms.count = {rooms}
            locks = {{ count = {plain}, shortcuts = {shortcuts}, one_way = {one_way} }}
            key = [{{ name = 'small', kind = 'spent', locks = {small} }}, {{ name = 'sluice', kind = 'switch' }}]"
        );
        for dungeon in dungeons(&recipe, 30) {
            let all = dungeon.doors().filter(|door| door.kind() == DoorKind::Locked).count();
            let small_keys = dungeon.entities().filter(|entity| entity.key() == Some("small")).count();
            assert_eq!((all, locks(&dungeon, "small"), small_keys), (plain + small + 1, small, small));
            assert_eq!((ways(&dungeon, Way::Shortcut), ways(&dungeon, Way::OneWay)), (shortcuts, one_way));
        }
    }
}

/// The solver, which tries every order of play, could not prove this many spent keys safe.
#[test]
fn a_large_level_has_many_small_keys_and_locked_rooms() {
    let recipe = format!(
        "{FLOW}rooms.count = 400
        key = [{{ name = 'small', kind = 'spent', locks = 25 }}, {{ name = 'coin', found = 'elsewhere', locks = 3 }}]
        special = [{{ role = 'boss', place = 'farthest', lock = 'big' }}, {{ role = 'vault', count = 15, lock = 'small' }}]"
    );
    let generator = crate::generator(&recipe);
    for seed in 0..3 {
        let dungeon = generator.generate(seed).unwrap();
        assert_eq!(dungeon.entities().filter(|entity| entity.key() == Some("small")).count(), 40);
        assert_eq!(locks(&dungeon, "small"), 40);
        assert_eq!(dungeon.verify(), Ok(()));
    }
}

#[test]
fn patterns_bring_their_own_locks_to_a_recipe_that_sets_none() {
    let locked = |recipe: &str| dungeons(recipe, 30).iter().filter(|dungeon| dungeon.keys().len() > 0).count();
    assert!(locked(FLOW) > 20);
    assert_eq!(locked(&format!("{FLOW}locks.count = 0")), 0);
}

#[test]
fn a_key_lies_only_where_its_roles_allow() {
    let recipe = format!("{FLOW}special = [{{ role = 'shrine' }}]\nkey = [{{ name = 'idol', roles = ['shrine'] }}]");
    for dungeon in dungeons(&recipe, 30) {
        let key = dungeon.entities().find(|entity| entity.key() == Some("idol")).unwrap();
        assert_eq!(dungeon.room_at(key.position()).unwrap().role(), "shrine");
    }
}

/// As patterns of a recipe's own, they go through every check.
#[test]
fn each_built_in_pattern_is_safe_and_is_used() {
    assert!(FlowPattern::library().len() >= 10);
    let keys = "locks.count = 2
        key = [{ name = 'sluice', kind = 'switch' }]
        terrain = [{ name = 'pit', blocks = true, crossed_with = 'hook', coverage = 0 }]";
    for pattern in FlowPattern::library() {
        let mut recipe = Recipe::from_toml(&format!("{FLOW}layout.library = false\n{keys}")).unwrap();
        let Layout::Flow(flow) = &mut recipe.layout else { unreachable!() };
        flow.pattern.push(pattern.clone());
        let levels = dungeons(&recipe.to_toml(), 6);
        assert_eq!(patterns(&levels), BTreeSet::from([pattern.name.as_str()]));
    }
}

#[test]
fn weights_choose_among_the_built_in_patterns() {
    let with = |settings: &str| dungeons(&format!("{FLOW}{settings}"), 40);
    assert!(patterns(&with("")).is_superset(&BTreeSet::from(["early_lock", "two_ways", "drop", "reward_loop", "hub"])));
    assert!(!patterns(&with("layout.weights.early_lock = 0")).contains("early_lock"));
    assert_eq!(patterns(&with("layout.library = false\nlayout.weights.hub = 1")), BTreeSet::from(["hub"]));
}

#[test]
fn the_dangerous_way_is_the_short_one() {
    for dungeon in dungeons(&format!("{FLOW}layout.library = false\nlayout.weights.two_ways = 1"), 20) {
        assert!(dungeon.main_path().any(|room| room.name() == Some("two_ways.danger")));
        assert!(named(&dungeon, "two_ways.danger").all(|room| room.intensity() == 95));
        assert!(named(&dungeon, "two_ways.safe").all(|room| room.intensity() == 10 && !room.is_on_main_path()));
    }
}

#[test]
fn a_pattern_of_your_own_has_its_roles_floors_doors_and_keys() {
    let recipe = "
        key = [{ name = 'bone', kind = 'spent' }]
        spawn = [{ kind = 'ghost', per_room = 1, roles = ['tomb'] }]
        [layout]
        kind = 'flow'
        [[layout.pattern]]
        name = 'crypt'
        weight = 1000
        max = 1
        links = [['stair', 'nave'], ['nave', 'ossuary'], ['nave', 'tomb'], ['stair', 'on']]
        node = [
            { name = 'nave', size = [15, 17] },
            { name = 'ossuary', holds = ['bone'], prefabs = ['storeroom'] },
            { name = 'tomb', role = 'tomb' },
            { name = 'on', exit = true },
        ]
        door = [{ between = ['nave', 'tomb'], kind = 'locked', key = 'bone', style = 'slab' }]";
    for dungeon in dungeons(recipe, 20) {
        let [nave, ossuary, tomb] = ["crypt.nave", "crypt.ossuary", "crypt.tomb"].map(|name| {
            assert_eq!(named(&dungeon, name).count(), 1);
            named(&dungeon, name).next().unwrap()
        });
        assert!(nave.bounds().width >= 15 && ossuary.prefab() == Some("storeroom") && tomb.role() == "tomb");
        assert!(nave.doors().any(|door| door.key() == Some("bone") && door.style() == Some("slab")));
        assert_eq!(locks(&dungeon, "bone"), 1);
    }
}

#[test]
fn a_faulty_pattern_is_refused_before_any_seed() {
    let ring = "links = [['a', 'b'], ['b', 'c'], ['c', 'd'], ['d', 'a']]";
    let cases = [
        ("links = [['a', 'b']]\ndoor = [{ between = ['a', 'b'], way = 'one_way' }]".into(), "door", "go one way from \"a\" to \"b\""),
        (
            "links = [['a', 'b']]\nnode = [{ name = 'b', holds = ['k'] }]\ndoor = [{ between = ['a', 'b'], kind = 'locked', key = 'k' }]".into(),
            "door",
            "can never be opened",
        ),
        ("links = [['a', 'b'], ['b', 'c'], ['c', 'a']]".into(), "links", "has 3 rooms"),
        ("links = [['a', 'b'], ['a', 'c'], ['a', 'd'], ['a', 'e']]".into(), "links", "only four sides"),
        ("links = [['a', 'b'], ['b', 'x'], ['b', 'y'], ['b', 'z'], ['x', 'c'], ['y', 'c'], ['z', 'c']]".into(), "links", "side by side"),
        ("links = [['a', 'b'], ['c', 'd']]".into(), "links", "\"c\""),
        (format!("{ring}\nnode = [{{ name = 'e' }}]"), "node[0].name", "no link has a room"),
        (format!("{ring}\nnode = [{{ name = 'c', repeat = 99 }}]"), "node", "limit"),
        (format!("{ring}\nnode = [{{ name = 'c', holds = ['k'] }}]"), "node[0].holds", "opens none"),
        (format!("{ring}\ndoor = [{{ between = ['a', 'b'], warp = true }}]"), "door[0].warp", "no warps"),
        (
            format!("{ring}\ndoor = [{{ between = ['a', 'b'], way = 'one_way' }}, {{ between = ['d', 'a'], kind = 'locked' }}]"),
            "door",
            "may not get back",
        ),
        (
            "links = [['a', 'b'], ['b', 'c'], ['a', 'd']]\nnode = [{ name = 'a', holds = ['small'] }, { name = 'c', holds = ['small'] }]
            door = [{ between = ['a', 'b'], kind = 'locked', key = 'small' }, { between = ['a', 'd'], kind = 'locked', key = 'small' }]".into(),
            "door",
            "wrong lock",
        ),
        (
            format!(
                "{ring}\nnode = [{{ name = 'b', holds = ['k'] }}]
                door = [{{ between = ['a', 'b'], kind = 'secret' }}, {{ between = ['b', 'c'], kind = 'locked', key = 'k' }}]"
            ),
            "door",
            "can never be opened",
        ),
        (
            "links = [['a', 'b'], ['a', 'c']]\nnode = [{ name = 'b', holds = ['k'] }]
            door = [{ between = ['a', 'b'], kind = 'locked', key = 'coin' }, { between = ['a', 'c'], kind = 'locked', key = 'k' }]".into(),
            "node",
            "may never get to",
        ),
    ];
    for (tables, key, words) in cases {
        let text = format!(
            "key = [{{ name = 'small', kind = 'spent' }}, {{ name = 'coin', found = 'elsewhere' }}]\n[layout]\nkind = 'flow'\n[[layout.pattern]]\nname = 'mine'\n{tables}"
        );
        let error = Recipe::from_toml(&text).and_then(Generator::new).unwrap_err();
        assert_eq!(error.keys(), [format!("layout.pattern[0].{key}")], "{error}");
        assert!(
            error.reason().contains("\"mine\"") && error.reason().contains(words) && error.help().is_some(),
            "{error}"
        );
    }
    let error = Recipe::from_toml(&format!("{FLOW}layout.weights.hubb = 2")).and_then(Generator::new).unwrap_err();
    assert_eq!(error.help(), Some("did you mean \"hub\"?"));
}

/// A number that is the same for two missions with the same rooms, gates and keys, wherever those lie and whatever their names.
fn fingerprint(dungeon: &Dungeon) -> Vec<u64> {
    let hash = |text: String| delvegen::seed_from_text(&format!("#{text}")).unwrap();
    let keys: BTreeSet<u32> = dungeon
        .entities()
        .filter_map(|entity| entity.key().and(dungeon.room_at(entity.position())))
        .map(Room::id)
        .collect();
    let mut labels: Vec<u64> = dungeon
        .rooms()
        .map(|room| {
            hash(format!("{:?}", (room.role() == "start", room == dungeon.exit_room(), keys.contains(&room.id()))))
        })
        .collect();
    for _ in 0..3 {
        let relabel = |room: Room<'_>| {
            let mut around = BTreeMap::<_, u32>::new();
            for passage in room.passages() {
                let other = passage.rooms().find(|&other| other != room).unwrap();
                let gate =
                    (passage.doors().any(|door| door.key().is_some()), passage.leads(room, other), passage.is_secret());
                *around.entry((gate, labels[other.id() as usize])).or_default() += 1;
            }
            hash(format!("{} {around:?}", labels[room.id() as usize]))
        };
        labels = dungeon.rooms().map(relabel).collect();
    }
    labels.sort_unstable();
    labels
}

#[test]
fn the_flow_preset_has_varied_missions_with_long_loops_and_little_backtracking() {
    let levels = dungeons(preset("flow"), std::env::var("SEEDS").map_or(200, |seeds| seeds.parse().unwrap()));
    let values = |name: &'static str| levels.iter().map(move |dungeon| dungeon.metrics().get(name).unwrap());
    let count = levels.len() as f64;
    let distinct = BTreeSet::from_iter(levels.iter().map(fingerprint)).len() as f64 / count;
    let with_long_loop = values("longest_loop").filter(|&rooms| rooms >= 6.0).count() as f64 / count;
    let [seen_first, backtracking] = ["locks_seen_first", "backtracking"].map(|name| values(name).sum::<f64>() / count);
    println!("distinct {distinct}, long loop {with_long_loop}, seen first {seen_first}, backtracking {backtracking}");
    assert!(distinct >= 0.9 && with_long_loop >= 0.9 && seen_first >= 0.7 && backtracking < 0.2);
}

#[test]
fn a_temple_has_small_keys_an_item_a_big_key_and_a_shortcut() {
    let levels = dungeons(preset("temple"), 40);
    for dungeon in &levels {
        assert!((2..=3).contains(&locks(dungeon, "small")));
        assert_eq!(dungeon.passages().filter(|passage| passage.crossed_with() == Some("hookshot")).count(), 2);
        assert!(
            dungeon.exit_room().passages().flat_map(|passage| passage.doors()).any(|door| door.key() == Some("big"))
        );
        assert_eq!(ways(dungeon, Way::Shortcut), 1);
    }
    // In most levels the item bars the way to the boss, and not only side rooms.
    let needs_item = |dungeon: &&Dungeon| {
        let is_on_path = |passage: &delvegen::Passage<'_>| passage.rooms().all(Room::is_on_main_path);
        dungeon.passages().filter(is_on_path).any(|passage| passage.crossed_with().is_some())
    };
    assert!(levels.iter().filter(needs_item).count() >= 32);
}
