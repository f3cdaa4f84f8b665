use serde_json::Value;

use crate::shell::{Shell, words};

/// A saved dungeon with a hole in its border.
fn breached(saved: &str) -> String {
    let mut dungeon: Value = serde_json::from_str(saved).unwrap();
    dungeon["tiles"][0] = dungeon["tiles"][0].as_str().unwrap().replacen('#', "+", 1).into();
    dungeon.to_string()
}

#[test]
fn sound_dungeons_pass_however_they_are_saved() {
    let shell = Shell::new();
    let (one, lines) = (shell.ok("generate -s 1 -f json"), shell.ok("generate --seeds 0..5 -f jsonl"));
    shell.write("one.json", format!("\u{feff}\r\n{}", one.replace('\n', "\r\n")));
    shell.write("many.txt", format!("\u{feff}{}", lines.replace('\n', "\r\n\r\n")));
    assert_eq!(shell.ok("verify one.json many.txt"), "one.json: ok\nmany.txt: ok, 5 dungeons\n");
    assert_eq!(shell.pipe(lines, &words("verify")).stdout, "standard input: ok, 5 dungeons\n");
}

#[test]
fn a_broken_dungeon_is_named_by_its_line_and_exits_with_1() {
    let shell = Shell::new();
    let sound = shell.ok("generate -s 1 -f jsonl");
    shell.write("many.jsonl", format!("{sound}\n{}\n{sound}", breached(&sound)));
    let ran = shell.run("verify many.jsonl");
    assert_eq!(ran.status, 1, "{ran:?}");
    assert!(ran.stdout.contains("many.jsonl:3: ") && ran.stdout.contains("sealed"), "{ran:?}");
    assert!(ran.stdout.ends_with("many.jsonl: 1 of 3 dungeons failed\n"), "{ran:?}");
}

#[test]
fn an_unreadable_file_exits_with_2_and_the_rest_are_still_checked() {
    let shell = Shell::new();
    let (sound, line) = (shell.ok("generate -s 1 -f json"), shell.ok("generate -s 1 -f jsonl"));
    shell.write("sound.json", &sound);
    shell.write("cut.json", &sound[..sound.len() / 2]);
    shell.write("cut.jsonl", format!("{line}{}", &line[..200]));
    shell.write("empty.json", "\n");
    for (name, words) in [
        ("cut.json", "cut.json:"),
        ("cut.jsonl", "cut.jsonl:2:"),
        ("empty.json", "no dungeon"),
        ("none", "cannot read"),
    ] {
        let ran = shell.run(&format!("verify {name} sound.json"));
        assert!(ran.status == 2 && ran.stderr.contains(words) && ran.stdout.ends_with("sound.json: ok\n"), "{ran:?}");
    }
}

#[test]
fn converting_gives_what_generating_would() {
    let shell = Shell::new();
    shell.ok("generate grid -s 4 -o saved.json");
    for format in delvegen_formats::Format::ALL {
        let [converted, direct] = ["convert saved.json", "generate grid -s 4"]
            .map(|command| shell.run(&format!("{command} -f {format} --scale 16")));
        assert!(converted.status == 0 && converted.bytes == direct.bytes, "{format}: {}", converted.stderr);
    }
}

#[test]
fn json_lines_convert_as_a_range_does() {
    let shell = Shell::new();
    shell.ok("generate --seeds 0..3 -o many.jsonl");
    for format in ["text", "svg", "jsonl"] {
        assert_eq!(
            shell.ok(&format!("convert many.jsonl -f {format}")),
            shell.ok(&format!("generate --seeds 0..3 -f {format}"))
        );
    }
    shell.ok("convert many.jsonl -o 'each/{seed}.json'");
    assert_eq!(shell.list("each"), ["0.json", "1.json", "2.json"]);
    shell.fails("convert many.jsonl -o one.json", 2, "only one dungeon");
}

#[test]
fn a_saved_dungeon_serves_as_a_recipe_with_its_seed() {
    let shell = Shell::new();
    shell.ok("generate scatter -s 77 -o saved.json");
    assert_eq!(shell.ok("generate saved.json -f json"), shell.read("saved.json"));
    assert_eq!(shell.ok("generate saved.json -s 3 --set level=2"), shell.ok("generate scatter -s 3 --set level=2"));
}
