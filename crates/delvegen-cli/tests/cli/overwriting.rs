//! `-o` loses neither an input nor someone's edits.

use std::fs;

use crate::shell::Shell;

const ROOM: &str = r#"<map version="1.10" orientation="orthogonal" width="5" height="5" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="stone.tsx"/>
 <layer name="room" width="5" height="5">
  <data encoding="csv">1,1,3,1,1, 1,2,2,2,1, 3,2,2,2,3, 1,2,2,2,1, 1,1,3,1,1</data>
 </layer>
 <objectgroup><object id="1" template="rat.tx" x="24" y="24"/></objectgroup>
</map>"#;

fn tsx(image: &str) -> String {
    format!(
        r#"<tileset name="t" tilewidth="16" tileheight="16" tilecount="24" columns="24">
        <image source="{image}" width="384" height="16"/>
        <tile id="0" type="wall"/><tile id="1" type="floor"/><tile id="2" type="door"/></tileset>"#
    )
}

#[test]
fn no_file_that_was_read_is_written_over_even_by_force() {
    let shell = Shell::new();
    let png = delvegen_formats::Tileset::built_in().png().to_vec();
    let files = [
        ("r.json", r#"{ "prefab": [{ "file": "rooms/cell.txt" }, { "file": "rooms/hall.tmx" }] }"#.into()),
        ("rooms/cell.txt", "#D#\n#.#\n###\n".into()),
        ("rooms/hall.tmx", ROOM.into()),
        ("rooms/rat.tx", r#"<template><object type="rat"><point/></object></template>"#.into()),
        ("rooms/stone.tsx", tsx("stone.png").into()),
        ("rooms/stone.png", png.clone()),
        ("art.toml", "base = 'art.tsx'".into()),
        ("art.tsx", tsx("art.png").into()),
        ("art.png", png),
        ("7.json", shell.run("generate -s 7 -f json").bytes),
    ];
    files.iter().for_each(|(name, bytes)| shell.write(name, bytes));
    let refused = |command: &str| shell.fails(command, 2, "both the input and the output");
    for (name, _) in &files {
        refused(&format!("generate r.json --below 7.json --tileset art.toml --force -f text -o rooms/../{name}"));
    }
    refused("generate --tileset art.png -o art.png");
    refused("generate r.json --seeds 0..2 -o rooms/cell.txt");
    refused("generate 7.json --seeds 6..8 -o {seed}.json");
    refused("convert 7.json -o {seed}.json");
    refused("convert 7.json --tileset art.toml -o art.png");
    refused("survey r.json --below 7.json -o 7.json");
    #[cfg(target_os = "linux")]
    {
        let mut command = shell.command(&crate::shell::words("generate - -o r.json"));
        let ran = command.stdin(fs::File::open(shell.path("r.json")).unwrap()).output().unwrap();
        assert_eq!(ran.status.code(), Some(2));
    }
    assert!(files.iter().all(|(name, bytes)| fs::read(shell.path(name)).unwrap() == *bytes));
}

#[test]
fn an_image_that_was_read_is_not_replaced_as_a_companion() {
    let shell = Shell::new();
    shell.ok("generate -s 1 -o floor.tmx");
    let before = fs::read(shell.path("floor-tiles.png")).unwrap();
    // With a colour cleared, the image to export differs from the one that was read.
    shell.write("t.tsx", tsx("floor-tiles.png").replace("<image", "<image trans='ffd84a'"));
    shell.fails("generate -s 1 --tileset t.tsx -o floor.tmx", 2, "both the input and the output");
    assert!(fs::read(shell.path("floor-tiles.png")).unwrap() == before);
}

#[test]
fn an_edited_map_is_replaced_only_by_force() {
    let shell = Shell::new();
    for (name, format) in [("a.tmx", "tmx"), ("b.TMJ", "tmj"), ("c.ldtk", "ldtk"), ("d.json", "tmj")] {
        let export = |seed| format!("generate -s {seed} -f {format} -o {name}");
        shell.write(name, "");
        shell.ok(&export(1));
        let first = shell.read(name);
        shell.write(name, first.replace('\n', "\r\n"));
        shell.ok(&export(2));
        assert_ne!(shell.read(name), first);

        for edited in [first.replacen("walls", "Walls", 1), first[..first.len() - 30].into(), "my own map".into()] {
            shell.write(name, &edited);
            shell.fails(&export(3), 2, "--force");
            assert_eq!(shell.read(name), edited);
        }
        shell.ok(&(export(1) + " --force"));
        assert_eq!(shell.read(name), first);
    }
}

#[test]
fn an_edited_map_is_safe_from_ranges_and_other_formats() {
    let shell = Shell::new();
    shell.write("1.tmx", "my own map");
    shell.fails("generate --seeds 0..3 -o {seed}.tmx", 2, "1.tmx is not an untouched export");
    shell.fails("generate --seeds 0..3 -f text -o 1.tmx", 2, "--force");
    assert_eq!(shell.read("1.tmx"), "my own map");
}

#[test]
fn a_path_through_a_missing_folder_is_checked_where_it_ends() {
    let shell = Shell::new();
    let files = [("q.json", "{ \"width\": 60 }"), ("m.tmx", "my own map"), ("n-tiles.png", "my art")];
    files.iter().for_each(|(name, text)| shell.write(name, text));
    shell.fails("generate q.json --force -o new/../q.json", 2, "both the input and the output");
    shell.fails("survey q.json -o new/../q.json", 2, "both the input and the output");
    shell.fails("generate -o new/er/../../m.tmx", 2, "--force");
    shell.fails("generate --seeds 0..2 -f tmx -o {seed}/../m.tmx", 2, "--force");
    shell.fails("generate -o new/../n.tmx", 2, "repainted");
    shell.fails("init -o new/../q.json", 2, "already exists");
    assert!(files.iter().all(|(name, text)| shell.read(name) == *text));
    shell.ok("generate -o new/../a.txt");
    assert_eq!(shell.list(""), ["a.txt", "m.tmx", "n-tiles.png", "q.json"]);
}

#[test]
fn an_image_that_another_map_uses_changes_only_by_force() {
    let shell = Shell::new();
    let image = || fs::read(shell.path("s-tiles.png")).unwrap();
    shell.write("t.toml", "image = 'art.png'\ntile_size = 8\nfloor = 0\nwall = 1");
    shell.ok("generate -s 1 --style minimap --scale 1 -o art.png");
    shell.ok("generate -s 1 -o s.tmx");
    shell.ok("generate -s 1 -o s.tmj");
    let before = image();
    shell.fails("generate -s 1 --tileset t.toml -o s.tmj", 2, "s.tmx uses it");
    fs::rename(shell.path("s.tmx"), shell.path("copy.tmx")).unwrap();
    shell.fails("generate -s 1 --tileset t.toml -o s.tmj", 2, "copy.tmx uses it");
    shell.fails("generate -s 1 -o s-tiles.png", 2, "uses it");
    assert!(image() == before);
    shell.ok("generate -s 1 --tileset t.toml -o s.tmj --force");
    assert!(image() != before);
}

#[test]
fn data_that_delvegen_did_not_write_is_replaced_only_by_force() {
    let shell = Shell::new();
    for (command, name) in [
        ("generate", "a.json"),
        ("generate --seeds 0..2", "b.jsonl"),
        ("generate --scale 2", "c.uvtt"),
        ("generate -f json", "d.save"),
        ("generate -f json", "e.toml"),
        ("survey --seeds 0..2", "f.json"),
    ] {
        let (command, recipe) = (format!("{command} -o {name}"), r#"{ "width": 60 }"#);
        shell.write(name, recipe);
        shell.fails(&command, 2, "--force");
        assert_eq!(shell.read(name), recipe);
        shell.ok(&format!("{command} --force"));
        shell.ok(&command);
    }
}

#[test]
fn a_designers_graph_is_replaced_only_by_force() {
    let shell = Shell::new();
    for name in ["keep.dot", "keep.gv"] {
        let command = format!("generate -s 1 -o {name}");
        shell.ok(&command);
        shell.ok(&command);
        let edited = shell.read(name).replacen('{', "{ attic -> cellar;", 1);
        for graph in [edited.as_str(), "graph { gate -- hall }"] {
            shell.write(name, graph);
            shell.fails(&command, 2, "--force");
            assert_eq!(shell.read(name), graph);
        }
        shell.ok(&format!("{command} --force"));
    }
}
