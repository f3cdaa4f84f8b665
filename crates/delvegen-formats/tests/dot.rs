//! Graphs in Graphviz DOT files.
#![cfg(feature = "load")]

use std::collections::BTreeSet;
use std::fs;

use delvegen::recipe::{Layout, Preset};
use delvegen::{Dungeon, Generator, Recipe};
use delvegen_formats::{Format, Options, export, load_recipe, parse_recipe_file};

fn read(dot: &str) -> Recipe {
    parse_recipe_file("keep.dot".as_ref(), dot).unwrap_or_else(|error| panic!("{error}\n{dot}"))
}

#[track_caller]
fn assert_reads_as(dot: &str, toml: &str) {
    assert_eq!(read(dot), Recipe::from_toml(&format!("[layout]\nkind = 'graph'\n{toml}")).unwrap());
}

#[test]
fn chains_subgraphs_and_both_directions_are_links() {
    assert_reads_as(
        "strict digraph G { a -> b:n:ne -> {c; subgraph s { d }} [color=red]; b -> a; c, d -> e; subgraph s {} -> f }",
        "links = [['a','b'], ['b','c'], ['b','d'], ['c','e'], ['d','e'], ['d','f']]",
    );
    assert_reads_as("graph { a -- b; b -- c; c [start=true] }", "links = [['c','b'], ['a','b']]");
    assert_reads_as("graph { only }", "node = [{ name = 'only' }]");
}

#[test]
fn attributes_and_their_defaults_become_tables() {
    assert_reads_as(
        r#"digraph {
            graph ["key.small.kind"=spent, size="5,5"]; "terrain.pit.crossed_with" = "a,b"
            a [holds="small, a\,b", room_size="5..9", style=filled, size=3]
            { node [role=cell, chance=.5]; edge [key=small]; a -> b; c [role=""][repeat=2] }
            c -> b [Way=ONE_WAY door_style=ledge; warp=yes]
            a -> d [terrain=pit]; d [exit=true, intensity=90, prefabs=crypt]
        }"#,
        "links = [['a','b'], ['c','b'], ['a','d']]
        node = [{ name = 'a', holds = ['small', 'a,b'], size = [5, 9] }, { name = 'b', role = 'cell', chance = 0.5 },
            { name = 'c', chance = 0.5, repeat = 2 }, { name = 'd', exit = true, intensity = 90, prefabs = ['crypt'] }]
        door = [{ between = ['a','b'], kind = 'locked', key = 'small' },
            { between = ['c','b'], way = 'one_way', style = 'ledge', warp = true }, { between = ['a','d'], terrain = 'pit' }]
        [[key]]\nname = 'small'\nkind = 'spent'\nlocks = 0
        [[terrain]]\nname = 'pit'\nblocks = true\ncoverage = 0\ncrossed_with = 'a,b'",
    );
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let dot = "\u{feff}# 1\r\nGRAPH { // one\r\n\t\"a \\\"b\\\"\" -- 地下 /* two\r\n */ -- \"lo\" + \"n\\\r\ng\\\\\" -- -1.5 [label=<<b>x</b>>]\r\n}\r\n/* end */";
    assert_reads_as(dot, r#"links = [['a "b"', '地下'], ['地下', 'long\'], ['long\', '-1.5']]"#);
}

#[test]
fn a_fault_is_named_with_its_file_and_line() {
    let (nested, rooms) = ("{".repeat(100_000), String::from_iter((0..1001).map(|room| format!("r{room} "))));
    for (statement, cause) in [
        ("a -- b", "written ->"),
        ("a -> ;", "expected a room's name"),
        ("a -> \"b", "never closed"),
        ("a @ b", "double quotes"),
        ("b -> b", "linked to itself"),
        ("c", "no edge leads to the room \"c\""),
        ("node -> b", "needs quotes"),
        ("a [hold=small]", "did you mean holds"),
        ("a [key=small]", "holds=NAME"),
        ("node [Way=one_way]", "attribute of an edge"),
        ("a -> b [exit=true]", "attribute of a node"),
        ("a -> b [locked=true]", "kind=locked"),
        ("b [lock=small]", "key=NAME on an edge"),
        ("a -> b [secret=true]", "kind=secret"),
        ("a -> b [oneway=true]", "way=one_way"),
        ("edge [shortcut=true]", "way=shortcut"),
        ("b [role=exit]", "exit=true"),
        ("a [holds=rope]", "\"key.rope.kind\" = kept"),
        ("a [holds=smal]; a -> b [key=small]", "did you mean \"small\"?"),
        ("a -> b [terrain=pit]", "\"terrain.pit.crossed_with\" = KEY"),
        ("a [intensity=101]", "intensity"),
        ("a [exit=maybe]", "true or false"),
        ("a -> b [kind=bolted]", "locked"),
        ("a -> b [key=x]; b -> a [key=y]", "\"y\" here"),
        ("b -> a [way=one_way]", "both directions"),
        ("a [start=true] b [start=true]", "are the start"),
        ("\"key.small.sort\"=spent", "must end in"),
        ("} graph {", "one graph"),
        (&nested, "limit of 32"),
        (&rooms, "limit of 1000"),
    ] {
        let dot = format!("digraph {{\na -> b\n{statement}\n}}");
        let error = parse_recipe_file("keep.dot".as_ref(), &dot).unwrap_err().to_string();
        assert!(error.contains("\"keep.dot\", line 3: ") && error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_recipe_takes_in_its_files_and_its_own_tables_win() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("keep.gv", "graph { gate -- hall; hall [role=hub, intensity=5] }");
    write("wing.dot", "graph { key.small.kind=spent; hall -- crypt [key=small] }");
    write(
        "keep.toml",
        "[layout]\nkind = 'graph'\nfile = 'keep.gv'\nlinks = [['well', 'hall']]\nnode = [{ name = 'hall', intensity = 7 }]\nalternative = [{ file = 'wing.dot' }]",
    );
    let recipe = load_recipe(folder.path().join("keep.toml")).unwrap();
    let Layout::Graph(graph) = &recipe.layout else { panic!() };
    assert_eq!((graph.node[0].role.as_deref(), graph.node[0].intensity), (Some("hub"), Some(7)));
    let dungeon = Generator::new(recipe).unwrap().generate(1).unwrap();
    assert_eq!((dungeon.start_room().name(), dungeon.rooms().len()), (Some("gate"), 4));
    assert!(!dungeon.to_json().contains(".dot"));

    let unread = Recipe::from_toml("layout = { kind = 'graph', file = 'keep.gv' }").and_then(Generator::new);
    assert_eq!(unread.unwrap_err().keys(), ["layout.file"]);
}

#[test]
fn a_file_may_name_the_keys_and_terrain_of_its_recipe_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("keep.dot"), "graph {\ngate -- hall [terrain=pit]\ngate [holds=\"rope, map\"] }")
        .unwrap();
    let load = |tables: &str| {
        let path = folder.path().join("keep.toml");
        fs::write(&path, format!("layout = {{ kind = 'graph', file = 'keep.dot' }}\n{tables}")).unwrap();
        load_recipe(path)
    };
    let pit = "terrain = [{ name = 'pit', blocks = true, crossed_with = 'rope' }]";
    Generator::new(load(&format!("{pit}\nkey = [{{ name = 'map', locks = 0 }}]")).unwrap()).unwrap();
    for (tables, cause) in [("", "line 2: no terrain named \"pit\""), (pit, "line 3: no key is named \"map\"")] {
        let error = load(tables).unwrap_err();
        assert!(error.reason().contains(cause) && error.keys() == ["layout.file"], "{error}");
    }
}

fn dot_of(dungeon: &Dungeon) -> String {
    String::from_utf8(export(dungeon, Format::Dot, &Options::default()).unwrap().bytes).unwrap()
}

/// What a file says of its rooms, links, doors and keys, in no order.
fn facts(recipe: &Recipe) -> BTreeSet<String> {
    let Layout::Graph(graph) = &recipe.layout else { panic!() };
    let sorted = |pair: &[String; 2]| BTreeSet::from(pair.clone());
    let mut facts = BTreeSet::from([graph.links[0][0].clone(), format!("{:?}", recipe.key)]);
    facts.extend(graph.links.iter().map(|pair| format!("{:?}", sorted(pair))));
    facts.extend(graph.node.iter().map(|node| {
        format!(
            "{:?}",
            (&node.name, &node.role, node.exit, node.intensity, BTreeSet::from_iter(&node.holds), node.holds.len())
        )
    }));
    facts.extend(graph.door.iter().map(|door| {
        let from = (door.way != delvegen::Way::Both).then_some(&door.between[0]);
        format!("{:?}", (sorted(&door.between), from, door.kind, &door.key, door.way, door.warp, &door.terrain))
    }));
    facts
}

#[test]
fn a_mission_that_is_written_reads_back_as_the_same_graph() {
    for preset in ["bsp", "grid", "graph", "flow", "temple"] {
        let generator = Generator::new(Recipe::from_toml(Preset::named(preset).unwrap().toml).unwrap()).unwrap();
        for seed in 0..4 {
            let dot = dot_of(&generator.generate(seed).unwrap());
            let recipe = read(&dot);
            let again = Generator::new(recipe.clone()).and_then(|generator| generator.generate(0));
            let again = again.unwrap_or_else(|error| panic!("{preset} {seed}: {error}\n{dot}"));
            again.verify().unwrap();
            let (before, after) = (facts(&recipe), facts(&read(&dot_of(&again))));
            assert!(before == after, "{preset} {seed}: {:#?}", Vec::from_iter(before.symmetric_difference(&after)));
        }
    }
}
