use std::io::Read;
use std::process::Stdio;

use delvegen::{Generator, Recipe, seed_from_text};
use serde_json::Value;

use crate::shell::{Shell, words};

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn the_command_gives_the_librarys_dungeon() {
    let mut recipe = Recipe::preset("scatter").unwrap();
    recipe.corridors.loops = 0.5;
    let wanted = Generator::new(recipe).unwrap().generate(seed_from_text("龙 cave").unwrap()).unwrap();
    let printed = Shell::new().ok("generate Scatter --seed '龙 cave' --set corridors.loops=0.5 -f JSON");
    assert_eq!(json(&printed), json(&wanted.to_json()));
}

#[test]
fn a_picked_seed_is_printed_and_works_again() {
    let shell = Shell::new();
    let (first, second) = (shell.run("generate"), shell.run("generate"));
    assert_ne!(first.stderr, second.stderr);
    assert_eq!(shell.ok(&format!("generate --{}", first.stderr)), first.stdout);
}

#[test]
fn recipes_come_from_files_and_standard_input() {
    let shell = Shell::new();
    let recipe = r#"{ "layout": { "kind": "scatter", "gap": 6 } }"#;
    let wanted = shell.ok(&format!("generate '{recipe}' -s 5 -f json"));
    assert_eq!(json(&wanted)["recipe"]["layout"]["gap"], 6);
    shell.write("地牢/配方.txt", format!("\u{feff}{recipe}"));
    assert!(shell.ok("generate 地牢/配方.txt -s 5 -f json") == wanted);
    assert!(shell.pipe(recipe, &words("generate - -s 5 -f json")).stdout == wanted);
}

#[test]
fn a_file_wins_over_a_preset_and_a_folder_does_not() {
    let shell = Shell::new();
    shell.write("grid", "layout = 'scatter'");
    shell.write("bsp/old.txt", "");
    let kind = |name| json(&shell.ok(&format!("generate {name} -s 1 -f json")))["recipe"]["layout"]["kind"].clone();
    assert_eq!([kind("grid"), kind("bsp")], ["scatter", "bsp"]);
}

#[test]
fn prefab_files_are_found_beside_the_recipe() {
    let shell = Shell::new();
    shell.write("game/rooms/cell.txt", "##D##\n#...#\nD...D\n#...#\n##D##\n");
    shell.write(
        "game/r.toml",
        "prefab = [{ file = 'rooms/cell.txt' }]\nspecial = [{ role = 'jail', prefabs = ['cell'] }]",
    );
    let dungeon = json(&shell.ok("generate game/r.toml -s 1 -f json"));
    assert!(dungeon["rooms"].as_array().unwrap().iter().any(|room| room["prefab"] == "cell"));
}

#[test]
fn a_range_is_in_seed_order_on_any_number_of_threads() {
    let shell = Shell::new();
    let lines = shell.ok("generate --seeds 5..105 -f jsonl --threads 1");
    let seeds: Vec<u64> = lines.lines().map(|line| json(line)["seed"].as_str().unwrap().parse().unwrap()).collect();
    assert_eq!(seeds, Vec::from_iter(5..105));
    assert_eq!(shell.ok("generate --seeds 5..=104 -f jsonl --threads 7"), lines);
    assert!(lines.starts_with(&shell.ok("generate --seed 5 -f jsonl")));
    let last = format!("generate --seeds {0}..={0} -f jsonl", u64::MAX);
    assert_eq!(json(&shell.ok(&last))["seed"], u64::MAX.to_string());
}

#[test]
fn a_range_goes_to_files_or_to_one_sheet() {
    let shell = Shell::new();
    shell.ok("generate --seeds 8..11 -o 'out/floor-{seed}.json'");
    assert_eq!(shell.list("out"), ["floor-10.json", "floor-8.json", "floor-9.json"]);
    assert_eq!(shell.read("out/floor-9.json"), shell.ok("generate -s 9 -f json"));
    assert!(shell.ok("generate --seeds 777001..777003 -f svg").contains("777002"));
    shell.fails("generate --seeds 0..3 -o all.json", 2, "--format jsonl");
    shell.fails("generate --seeds 0..1000000 -o all.png", 2, "at most 400");
}

#[test]
fn a_range_for_players_numbers_its_maps_and_names_no_seed() {
    let shell = Shell::new();
    shell.ok("generate --seeds 777001..777003 -o both.jsonl");
    for command in ["generate --seeds 777001..777003", "convert both.jsonl"] {
        for format in ["text", "svg"] {
            let handout = shell.ok(&format!("{command} --players -f {format}"));
            assert!(handout.contains("map 2") && !handout.contains("77700") && !handout.contains("seed"));
        }
    }
    assert!(shell.run("convert both.jsonl --players -o {seed}.txt").stderr.contains("names hold their seeds"));
}

#[test]
fn a_seed_with_no_dungeon_stops_a_range_or_is_skipped() {
    let text = crate::TIGHT;
    let generator = Generator::new(Recipe::parse(text).unwrap()).unwrap();
    let fitting = (0..12).filter(|&seed| generator.generate(seed).is_ok()).count();
    let shell = Shell::new();
    shell.write("r.toml", text);
    shell.write("all.jsonl", "old");
    shell.fails("generate r.toml --seeds 0..12 -o all.jsonl --force", 1, "Stopped at seed");
    assert_eq!(shell.read("all.jsonl"), "old");
    let ran = shell.run("generate r.toml --seeds 0..12 -f jsonl --keep-going");
    assert!(ran.stderr.contains(&format!("{} of 12 seeds gave no dungeon", 12 - fitting)), "{ran:?}");
    assert_eq!((ran.status, ran.stdout.lines().count()), (1, fitting));
}

#[test]
fn colour_is_off_in_a_pipe_unless_asked_for() {
    let shell = Shell::new();
    assert!(!shell.ok("generate -s 1").contains('\u{1b}'));
    assert!(shell.ok("generate -s 1 --color always").contains('\u{1b}'));
}

#[test]
fn each_picture_flag_changes_the_picture() {
    let shell = Shell::new();
    let base = "generate -s 1 -f svg --set 'special=[{ role = \"vault\", place = \"hidden\" }]' --set spawn=[] --set terrain=[]";
    let plain = shell.ok(base);
    for flag in ["--players", "--style minimap", "--scale 7", "--no-grid", "--no-numbers", "--no-legend"] {
        assert_ne!(shell.ok(&format!("{base} {flag}")), plain, "{flag}");
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let shell = Shell::new();
    let mut command = shell.command(&words("generate --seeds 0..1000000000000 -f jsonl"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
