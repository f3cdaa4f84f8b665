use crate::shell::Shell;

#[test]
fn a_fault_in_a_recipe_shows_its_line() {
    let shell = Shell::new();
    shell.write("r.toml", "\u{feff}level = 2\r\n\r\n[rooms]\r\ncuont = 3\r\n");
    let message = shell.fails("generate r.toml", 2, "r.toml:4:1: rooms.cuont: unknown key");
    assert!(message.contains("4 │ cuont = 3\n") && message.contains("did you mean `count`?"), "{message}");
}

#[test]
fn the_whole_line_is_quoted_wherever_the_fault_is() {
    let shell = Shell::new();
    for line in ["rooms = { size = 5, cuont = 3 }", "locks.keys = ['é宝", "level ="] {
        shell.write("r.toml", format!("{line}\n"));
        shell.fails("generate r.toml", 2, &format!("1 │ {line}"));
    }
}

#[test]
fn an_impossible_recipe_exits_with_1_and_shows_its_line() {
    let shell = Shell::new();
    shell.write("r.toml", "[rooms]\ncount = 5000\n");
    shell.fails("generate r.toml", 1, "2 │ count = 5000");
    let overridden = shell.fails("generate r.toml --set rooms.count=6000", 1, "rooms.count");
    assert!(!overridden.contains("5000"), "{overridden}");
}

#[test]
fn a_fault_in_a_prefabs_file_names_the_file_and_the_place() {
    let shell = Shell::new();
    shell.write("rooms/cell.txt", "\n  #D##\n  #.?#\n  ####\n");
    shell.write("r.toml", "[[prefab]]\nfile = 'rooms/cell.txt'\n");
    shell.fails(
        "generate r.toml",
        2,
        r#"r.toml:2:1: prefab[0].file: in "rooms/cell.txt", prefab "cell", line 3, column 5"#,
    );
    shell.ok(r#"generate r.toml --set 'prefab[0].legend."?"=rat'"#);
}

#[test]
fn an_export_is_not_taken_for_a_recipe_or_a_dungeon() {
    let shell = Shell::new();
    for format in ["tmj", "tmx", "ldtk", "uvtt"] {
        shell.ok(&format!("generate -s 1 -o map.{format}"));
        shell.fails(&format!("convert map.{format} -o map.png"), 2, "not a saved dungeon");
    }
    shell.fails("generate --seeds 0..4 --style tiles -o sheet.svg", 2, "style: the tiles style is made of pixels");
}

#[test]
fn an_empty_recipe_is_pointed_out() {
    let ran = Shell::new().run("generate - -s 1");
    assert!(ran.status == 0 && ran.stderr.contains("standard input is empty"), "{ran:?}");
}

#[test]
fn bad_arguments_exit_with_2() {
    let shell = Shell::new();
    shell.write("latin.toml", b"level = 1\n# caf\xe9");
    for (arguments, words) in [
        ("generate missing.toml", "cannot read missing.toml"),
        ("generate missing", "no file or preset named \"missing\""),
        ("generate 'widht = 9'", "the recipe:1:1: widht: unknown key"),
        ("generate latin.toml", "latin.toml: line 2 is not UTF-8"),
        ("verify latin.toml", "not UTF-8"),
        ("generate --set loops", "key=value"),
        ("generate --set loops=1", "did you mean `corridors.loops`?"),
        ("generate --unset widht", "did you mean `width`?"),
        ("generate --seed ''", "some text"),
        ("generate --seed 0..9", "use --seeds"),
        ("generate --seeds 9..9", "empty"),
        ("generate --seeds 9", "0..100"),
        ("generate --seeds 0..9 --threads 0", "--threads"),
        ("generate -f gif", "png"),
        ("generate -o map.gif", "--format"),
    ] {
        shell.fails(arguments, 2, words);
    }
    assert_eq!(shell.list(""), ["latin.toml"]);
}

#[test]
fn a_terminal_is_never_sent_the_users_control_characters() {
    let shell = Shell::new();
    shell.write("raw.toml", "level = 1 # \u{1b}[2J\u{7}\u{9b}\u{202e}\r!");
    shell.write("long.json", format!("{{{}\"levle\": 1}}", " ".repeat(100_000)));
    for arguments in [
        "generate raw.toml",
        "generate long.json",
        "generate '\u{1b}[2J'",
        "verify '\u{7}'",
        "generate --set '\u{7}=1'",
    ] {
        let message = shell.fails(arguments, 2, "");
        let is_obeyed = |c: char| (c.is_control() && c != '\n') || c == '\u{202e}';
        assert!(message.len() < 500 && !message.contains(is_obeyed), "{message:?}");
    }
}
