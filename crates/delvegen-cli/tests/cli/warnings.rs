use crate::shell::Shell;

/// The warnings of a command that succeeds.
fn warnings(shell: &Shell, command: &str) -> Vec<String> {
    let ran = shell.run(command);
    assert!(ran.status == 0 && !ran.stdout.contains("warning:"), "{command}: {}", ran.stderr);
    ran.stderr.lines().filter_map(|line| line.strip_prefix("warning: ")).map(String::from).collect()
}

#[test]
fn a_recipes_warning_is_shown_once_at_its_line_by_every_command() {
    let shell = Shell::new();
    shell.write("r.toml", "level = 1\nlocks.keys = ['iron']");
    let commands = ["generate", "generate --seeds 0..5", "survey --seeds 0..5 --json", "search -w 'rooms > 0'"];
    for command in commands {
        let shown = warnings(&shell, &format!("{command} r.toml"));
        assert!(
            shown.len() == 1 && shown[0].starts_with("r.toml:2:") && shown[0].contains(": locks.keys"),
            "{shown:?}"
        );
    }
    assert_eq!(warnings(&shell, "generate r.toml --set locks.count=1"), [""; 0]);
}

#[test]
fn what_a_tileset_lacks_is_named_once_on_every_way_out() {
    let shell = Shell::new();
    shell.write("art.png", delvegen_formats::Tileset::built_in().png());
    shell.write("t.toml", "image = 'art.png'\nfloor = 0\nwall = 1");
    shell.write("r.toml", "doors.closed = 1\nspawn = [{ kind = 'statue', count = 1 }]");
    shell.ok("generate r.toml --seeds 0..3 -o many.jsonl");
    for format in ["png", "tmx", "tmj", "ldtk", "uvtt"] {
        for command in ["generate r.toml -s 1", "generate r.toml --seeds 0..3", "convert many.jsonl"] {
            let shown = warnings(&shell, &format!("{command} --tileset t.toml --scale 20 -o {{seed}}.{format}"));
            let expected = "door.closed, entity.statue, exit, start: the tileset has no picture";
            assert!(shown.len() == 1 && shown[0].starts_with(expected), "{command}, {format}: {shown:?}");
        }
    }
    assert_eq!(warnings(&shell, "generate r.toml --tileset t.toml"), [""; 0]);
    for seeds in ["-s 1", "--seeds 0..2"] {
        let shown = warnings(&shell, &format!("generate r.toml {seeds} --tileset t.toml -f svg"));
        assert!(shown.len() == 1 && shown[0].starts_with("tileset: it is not used"), "{shown:?}");
    }
}

#[test]
fn the_presets_need_no_warning() {
    let shell = Shell::new();
    for preset in delvegen::recipe::PRESETS {
        assert_eq!(warnings(&shell, &format!("generate {} --seeds 0..4 -o {{seed}}.tmj", preset.name)), [""; 0]);
    }
}
