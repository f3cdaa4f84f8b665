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
fn the_input_is_never_written_over() {
    let shell = Shell::new();
    shell.write("r.json", "{}");
    shell.fails("generate r.json -o ./r.json", 2, "both the input and the output");
    assert_eq!(shell.read("r.json"), "{}");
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
        assert!(run.stderr.contains(r#"no picture for "entity.barrel""#), "{}", run.stderr);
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
        shell.write("all.jsonl", "old");
        let mut child = shell.command(&words("generate --seeds 0..1000000000 -j 1 -o all.jsonl")).spawn().unwrap();
        while shell.list("").len() == 1 && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(5));
        }
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!((shell.read("all.jsonl").as_str(), shell.list("").len()), ("old", 1));
    }
}
