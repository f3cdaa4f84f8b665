use crate::shell::Shell;

#[test]
fn a_failure_leaves_the_old_file_and_nothing_else() {
    let shell = Shell::new();
    shell.write("map.png", "old");
    shell.fails("generate -o map.png --scale 100000", 2, "");
    shell.fails("generate -o map.png --set rooms.count=5000", 1, "rooms.count");
    assert_eq!((shell.read("map.png").as_str(), shell.list("").len()), ("old", 1));
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    let shell = Shell::new();
    shell.write("taken.txt/inside", "");
    shell.fails("generate -o taken.txt", 2, "cannot write taken.txt");
}

#[test]
fn companions_are_written_beside_the_map() {
    let shell = Shell::new();
    shell.ok("generate -s 1 -o levels/一.tmx");
    assert!(shell.list("levels").iter().any(|name| name.ends_with(".png")));
    assert!(shell.run("generate -s 1 -f tmx").stderr.contains("only -o FILE writes"));
}

#[test]
fn a_repainted_companion_is_never_replaced() {
    let shell = Shell::new();
    shell.ok("generate -s 1 -o art/floor.tmx");
    shell.ok("generate -s 2 -o art/floor.tmx");
    shell.write("art/floor-tiles.png", "my art");
    assert!(shell.run("generate -s 3 -o art/floor.tmx").stderr.contains("--tileset"));
    assert_eq!(shell.read("art/floor-tiles.png"), "my art");
}

#[test]
fn new_art_replaces_only_untouched_copies() {
    let shell = Shell::new();
    shell.write("plain.toml", "image = 'art.png'\ntile_size = 8\nfloor = 0\nwall = 1");
    let bytes = |name: &str| std::fs::read(shell.path(name)).unwrap();
    let mut copies = Vec::new();
    for seed in [1, 2] {
        shell.ok(&format!("generate -s {seed} --style minimap --scale 1 -o art.png"));
        let run = shell.run("generate -s 1 --tileset plain.toml -o floor.tmx");
        assert!(run.stderr.contains("no picture for"), "{}", run.stderr);
        copies.push(bytes("floor-tiles.png"));
    }
    assert_ne!(copies[0], copies[1]);

    // Art that was painted over the copy stays the user's own, even once it has been the tileset.
    shell.write("floor-tiles.png", bytes("art.png"));
    shell.write("own.toml", "image = 'floor-tiles.png'\ntile_size = 8\nfloor = 0\nwall = 1");
    assert!(shell.run("generate -s 1 --tileset own.toml -o floor.tmx").stderr.contains("no picture"));
    shell.fails("generate -s 1 -o floor.tmx", 2, "repainted");
    assert_eq!(bytes("floor-tiles.png"), bytes("art.png"));
}

#[test]
fn the_floor_below_starts_at_the_exit_above() {
    let shell = Shell::new();
    let mut above: serde_json::Value = shell.ok("generate caves -s 5 -f json").parse().unwrap();
    for (level, preset) in (2..).zip(["bsp", "scatter", "bsp", "grid"]) {
        shell.write("above.json", above.to_string());
        let below: serde_json::Value =
            shell.ok(&format!("generate {preset} --below above.json -f json")).parse().unwrap();
        assert!(below["start"] == above["exit"] && below["seed"] == "5" && below["recipe"]["level"] == level);
        above = below;
    }
    shell.write("above.json", above.to_string());
    let below: serde_json::Value = shell.ok("generate --below above.json -f json").parse().unwrap();
    assert!(below["recipe"]["layout"] == above["recipe"]["layout"] && below["start"] == above["exit"]);
}

#[test]
fn a_saved_floor_passes_on_its_recipe_without_the_defaults_of_its_level() {
    let shell = Shell::new();
    let special = |level| format!("{{ role = 'room {level}', levels = [{level}, 99] }}");
    shell.write("r.toml", format!("layout = 'grid'\nspecial = [{}]", [1, 2, 3, 4, 5].map(special).join(", ")));
    shell.ok("generate r.toml -s 8 -o 1.json");
    for level in 2..=5 {
        let below = format!("--below {}.json", level - 1);
        shell.ok(&format!("generate {below} -o {level}.json"));
        assert_eq!(shell.read(&format!("{level}.json")), shell.ok(&format!("generate r.toml {below} -f json")));
    }
    let piped = shell.pipe(shell.read("4.json"), &crate::shell::words("generate --below - -f json"));
    assert_eq!(piped.stdout, shell.read("5.json"));
    let deep = |recipe| shell.ok(&format!("generate {recipe} --set level=10 -f json"));
    assert_eq!(deep("1.json"), deep("r.toml -s 8"));
}

#[test]
fn utf_16_reads_as_utf_8_does() {
    let shell = Shell::new();
    let files = [
        ("r.toml", "prefab = [{ file = 'cell.txt' }]\nspecial = [{ role = '牢', prefabs = ['cell'] }]".into()),
        ("cell.txt", "##D##\n#...#\nD...D\n#...#\n##D##\n".into()),
        ("t.toml", "entity.key = 'rat'".into()),
        ("one.json", shell.ok("generate -s 1 -f json")),
        ("many.jsonl", shell.ok("generate --seeds 0..3 -f jsonl")),
    ];
    let results = || {
        [
            "generate r.toml -s 1 -f json",
            "generate one.json",
            "generate --below one.json",
            "convert one.json --tileset t.toml -f tmj",
            "convert many.jsonl",
            "verify one.json many.jsonl",
        ]
        .map(|command| shell.ok(command))
    };
    files.iter().for_each(|(name, text)| shell.write(name, text));
    let expected = results();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        for (name, text) in &files {
            let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
            shell.write(name, marked.encode_utf16().flat_map(order).collect::<Vec<_>>());
        }
        assert!(results() == expected);
    }
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;
    use std::time::Duration;

    use crate::shell::{Shell, words};

    #[test]
    fn new_files_get_usual_permissions_and_old_ones_keep_theirs() {
        let shell = Shell::new();
        let mode = |name| fs::metadata(shell.path(name)).unwrap().permissions().mode() & 0o777;
        shell.write("usual", "");
        shell.ok("generate -o new.txt");
        assert_eq!(mode("new.txt"), mode("usual"));

        fs::set_permissions(shell.path("new.txt"), Permissions::from_mode(0o640)).unwrap();
        symlink("new.txt", shell.path("link.txt")).unwrap();
        shell.ok("generate -s 3 -o link.txt");
        assert_eq!((mode("new.txt"), shell.read("new.txt")), (0o640, shell.ok("generate -s 3")));
    }

    #[test]
    fn ctrl_c_leaves_the_old_file_and_nothing_else() {
        let shell = Shell::new();
        shell.write("all.txt", "old");
        let mut child = shell.command(&words("generate --seeds 0..1000000000 -j 1 -o all.txt")).spawn().unwrap();
        while shell.list("").len() == 1 && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(5));
        }
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!((shell.read("all.txt").as_str(), shell.list("").len()), ("old", 1));
    }
}
