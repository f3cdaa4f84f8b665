use std::sync::Arc;

use super::Prefabs;
use crate::dungeon::Glossary;
use crate::recipe::{Prefab, Terrain};
use crate::rooms::{DoorKinds, Mark, Stamp};
use crate::{Dice, Direction, Error, Point, Recipe, Rect};

const LEGEND: &str = r#"
[[prefab]]
name = "den"
legend = { "龍" = "boss", o = { entity = "barrel", blocks = true }, "~" = { terrain = "water", blocks = true } }
"#;

fn compile(recipe: Recipe) -> Result<Prefabs, Error> {
    Prefabs::compile(
        &recipe,
        &mut Glossary::new(Arc::new(recipe.clone()), crate::recipe::GivenRecipe::new(recipe.clone())),
    )
}

fn den(map: &str) -> Recipe {
    let mut recipe = Recipe::from_toml(LEGEND).unwrap();
    recipe.prefab[0].map = map.into();
    recipe
}

fn stamps(map: &str, rotate: bool, mirror: bool) -> Vec<Stamp> {
    let mut recipe = den(map);
    (recipe.prefab[0].rotate, recipe.prefab[0].mirror) = (rotate, mirror);
    compile(recipe).unwrap().stamps.raw
}

/// Where the first entity lies.
fn boss(stamp: &Stamp) -> Point {
    stamp.placement.area(stamp.contents.roll(&mut Dice::new(0)).entities[0].area, stamp.contents.size()).corner()
}

const ROOM: &str = " #DD#\n##.龍#\nD..~#\n#####";

#[test]
fn a_map_becomes_a_stamp() {
    let [stamp] = &stamps(ROOM, false, false)[..] else { panic!() };
    assert_eq!((stamp.size, &stamp.floor[..]), (Point::new(3, 2), &[0, 1, 1, 1, 1, 1][..]));
    let north = Mark {
        at: Point::new(1, -1),
        length: 2,
        facing: Direction::North,
        depth: 1,
        socket: None,
        kinds: DoorKinds::ANY,
        takes_many: false,
    };
    assert_eq!(stamp.marks, [north, Mark { at: Point::new(-1, 1), length: 1, facing: Direction::West, ..north }]);
    assert_eq!(stamp.free, [Point::new(1, 0), Point::new(1, 1), Point::new(0, 1)]);
    assert_eq!(boss(stamp), Point::new(2, 0));
    assert_eq!(stamp.contents.roll(&mut Dice::new(0)).terrain, [(Point::new(3, 2), 1)]);
}

#[test]
fn thick_walls_widen_the_footprint() {
    let stamp = &stamps("###D#\n###.#\n#####", false, false)[0];
    assert_eq!((stamp.footprint, stamp.deep_walls.len()), (Rect::new(-2, 0, 3, 1), 6));
}

#[test]
fn a_mark_is_as_deep_as_its_wall() {
    let stamp = &stamps("#DD#\n#DD#\n#..D\n####", false, false)[0];
    let marks = stamp.marks.iter().map(|mark| (mark.at, mark.length, mark.depth));
    assert_eq!(Vec::from_iter(marks), [(Point::new(0, -1), 2, 2), (Point::new(2, 0), 1, 1)]);
}

#[test]
fn a_placement_leads_from_the_map_to_each_orientation() {
    for stamp in stamps(ROOM, true, true) {
        let [at, facing] = [Point::new(0, 2), Point::new(-1, 2)].map(|at| stamp.placement.tile(at, Point::new(5, 4)));
        assert!(stamp.marks.iter().any(|mark| mark.at == at && mark.at + mark.facing.step() == facing));
    }
}

#[test]
fn a_map_reads_the_same_however_it_was_typed() {
    let each_row = |before: &str, after: &str| ROOM.lines().map(|row| format!("{before}{row}{after}")).collect();
    let typed: [String; 8] = [
        each_row("", "\r\n"),
        each_row("", "\r"),
        each_row("    ", "\n"),
        each_row("\t\t", " \t \n"),
        each_row("\u{3000}", "\n"),
        each_row("  ", "\n \n\n"),
        format!("\u{FEFF}{ROOM}"),
        format!("\n\n{}\n   ", ROOM.replace(' ', "\u{A0}")),
    ];
    for map in typed {
        assert_eq!(stamps(&map, true, true), stamps(ROOM, true, true), "{map:?}");
    }
}

#[test]
fn orientations_are_distinct() {
    let (square, oblong) = ("#D#\nD.D\n#D#", "#####\nD...D\n#####");
    for (map, counts) in [(ROOM, [1, 2, 4, 8]), (square, [1, 1, 1, 1]), (oblong, [1, 1, 2, 2])] {
        let all = [(false, false), (false, true), (true, false), (true, true)].map(|(r, m)| stamps(map, r, m));
        assert_eq!(all.each_ref().map(Vec::len), counts);
    }
    let turned = &stamps(ROOM, true, false)[1];
    assert_eq!((&turned.floor[..], boss(turned)), (&[1, 0, 1, 1, 1, 1][..], Point::new(1, 2)));
}

#[test]
fn orientations_that_look_alike_stay_apart_in_a_room_with_art() {
    let mut recipe = den("#D#\nD.D\n#D#");
    (recipe.prefab[0].rotate, recipe.prefab[0].mirror) = (true, true);
    recipe.prefab[0].art.insert("layers".into(), 1.into());
    assert_eq!(compile(recipe).unwrap().stamps.len(), 8);
}

#[test]
fn a_faulty_map_is_refused_by_name_line_and_column() {
    let faults = [
        ("", "\"den\"", "no floor"),
        ("ooo\no.o\nooo", "\"den\"", "no place for a door"),
        ("#D###\n#.#.#\n#####", "line 2, column 4", "separate piece"),
        ("\u{FEFF}\r\n  #D###\r\n\r\n  #.#.#\r\n  #####", "line 4, column 6", "separate piece"),
        ("#D##\n#.?#\n####", "line 2, column 3", "'?' is not in the legend"),
        ("\t#D#\n    #.#\n\t###", "line 1, column 1", "a tab"),
        ("D##\n#.#\n###", "line 1, column 1", "in a corner"),
        (" ###\n#D.#\n#..#\n####", "line 2, column 2", "more than one side"),
        ("###\n#D#\n#.#\n###", "line 2, column 2", "leads into wall"),
        ("###\n# #\n#D#\n#.#\n###", "line 3, column 2", "closed off"),
        ("#D##\n#o.#\n####", "line 2, column 2", "blocks a door mark"),
        ("#D###\n#.~.#\n#####", "line 2, column 4", "cut this floor off"),
        ("#D###\n#.oo#\n#####", "line 2, column 4", "cannot be reached"),
        ("#D#\n#龍#\n###", "\"den\"", "no free floor"),
        (&"#".repeat(257), "\"den\"", "limit is 256"),
    ];
    for (map, place, what) in faults {
        let error = compile(den(map)).unwrap_err();
        assert_eq!(error.keys(), ["prefab[0].map"]);
        assert!([place, what, "\"den\""].iter().all(|part| error.reason().contains(part)), "{map:?}: {error}");
    }
}

#[test]
fn faulty_names_and_legends_are_refused() {
    let room = "[[prefab]]\nname = 'a'\nmap = \"#D#\\n#.#\\n###\"\n";
    let pit = |blocks: bool| format!("{{ terrain = 'pit', blocks = {blocks} }}");
    let faults = [
        (format!("{room}{room}"), "prefab[1].name"),
        ("[[prefab]]\nfile = 'a.txt'".into(), "prefab[0].file"),
        (format!("{room}legend.'#' = 'dragon'"), "prefab[0].legend.#"),
        (format!("{room}legend.x = {{ blocks = true }}"), "prefab[0].legend.x"),
        (format!("{room}legend.x = {}\nlegend.y = {}", pit(true), pit(false)), "prefab[0].legend.y"),
        (
            format!("{room}legend.x = {{ terrain = 'pit', entity = 'bat' }}\nlegend.y = {}", pit(true)),
            "prefab[0].legend.x",
        ),
    ];
    for (text, key) in faults {
        assert_eq!(Recipe::from_toml(&text).and_then(compile).unwrap_err().keys(), [key], "{text}");
    }
    let error = Prefabs::default().named(&["throne_rom".into()], "rooms.prefabs").unwrap_err();
    assert_eq!(error.help(), Some("did you mean \"throne_room\"?"));
}

#[test]
fn a_terrain_table_decides_whether_a_legends_terrain_blocks() {
    let mut recipe = den("#D###\n#.~.#\n#####");
    recipe.terrain.push(Terrain { name: "water".into(), ..Terrain::default() });
    assert_eq!(compile(recipe).unwrap().stamps[0].free.len(), 3);
}

#[test]
fn only_library_prefabs_that_are_named_and_not_defined_are_copied() {
    let mut recipe = den(ROOM);
    recipe.prefab[0].name = "vault".into();
    recipe.rooms.prefabs = vec!["vault".into(), "crypt".into(), "crypt".into()];
    recipe.prefab.extend(Prefabs::from_library(&recipe));
    assert_eq!(recipe.prefab.iter().map(|prefab| &prefab.name).collect::<Vec<_>>(), ["vault", "crypt"]);
    assert_eq!(recipe.prefab[0].map, ROOM);
}

#[test]
fn the_library_holds_even_where_a_recipe_makes_loose_ground_block() {
    let mut faults = Vec::new();
    for prefab in Prefab::library() {
        let blocking = |name: &str| Terrain { name: name.into(), blocks: true, ..Terrain::default() };
        for terrain in [Vec::new(), ["grass", "rubble", "ice"].map(blocking).into()] {
            faults.extend(compile(Recipe { prefab: vec![prefab.clone()], terrain, ..Recipe::default() }).err());
        }
    }
    assert_eq!(faults.iter().map(Error::to_string).collect::<Vec<_>>(), [""; 0]);
    compile(Recipe { prefab: Prefab::library().into(), ..Recipe::default() }).unwrap();
}
