use crate::shell::Shell;

/// A room whose first row of tiles is `top`. Its image is not there.
fn room(top: &str) -> String {
    format!(
        "<map version='1.10' orientation='orthogonal' width='5' height='3' tilewidth='8' tileheight='8'>\
         <tileset firstgid='1' name='stone' tilewidth='8' tileheight='8' tilecount='4' columns='4'>\
         <image source='stone.png' width='32' height='8'/></tileset>\
         <layer name='Layer 1' width='5' height='3'><data encoding='csv'>{top},1,1,1,1,1</data></layer></map>"
    )
}

fn project() -> Shell {
    let shell = Shell::new();
    shell.write("rooms/hall.tmx", room("1,1,3,1,1, 1,2,2,2,1"));
    shell.write("rooms/nook.tmx", room("1,3,1,1,1, 1,2,2,1,1"));
    let table = "name = 'all'\nfile = 'rooms'\nread = { floor = 1, wall = 'rest', door = 2 }";
    shell.write("level.toml", format!("rooms.prefabs = ['all']\n[[prefab]]\n{table}"));
    shell
}

#[test]
fn rooms_with_no_table_are_listed_with_what_they_are_drawn_with() {
    let shell = project();
    let ran = shell.run("rooms rooms");
    assert_eq!(ran.status, 1);
    assert!(ran.stdout.contains(r#"layer "Layer 1", tiles of "stone": 0 x23, 1 x5, 2 x2"#), "{}", ran.stdout);
    assert!(ran.stdout.ends_with("2 rooms, 2 refused\n") && ran.stdout.matches("help:").count() == 1);
    let tried = shell.ok("rooms rooms/*.tmx --read floor=1 --read wall=rest --read door=2");
    assert!(tried.starts_with("hall\n  ##D##\n  #...#\n  #####\n\nnook\n"), "{tried}");
    assert_eq!(tried, shell.ok("rooms level.toml"));
}

#[test]
fn every_refusal_is_listed_at_once() {
    let shell = project();
    shell.write("rooms/broken.tmx", "<map");
    shell.write("rooms/split.tmx", room("1,3,1,1,1, 1,2,1,2,1"));
    let ran = shell.run("rooms level.toml --refused");
    for words in ["refused: broken (", "): tile [3, 1]: ", "#.#.#  <- character 4", "4 rooms, 2 refused"] {
        assert!(ran.stdout.contains(words) && !ran.stdout.contains("hall"), "{words}: {}", ran.stdout);
    }
    shell.fails("generate level.toml", 2, "1 other room is refused too, and `delvegen rooms`");
    assert_eq!(shell.run("rooms level.toml -o sheet.png").status, 1);
    assert!(std::fs::read(shell.path("sheet.png")).unwrap().starts_with(b"\x89PNG"));
    shell.fails("rooms level.toml -o rooms/stone.svg", 2, "does not end in .png");
    shell.write("rooms/stone.png", "art");
    shell.fails("rooms level.toml -o rooms/stone.png --force", 2, "both the input and the output");
}

#[test]
fn a_packed_recipe_gives_the_same_dungeons_with_no_other_file() {
    let shell = project();
    let expected = shell.ok("generate level.toml --seed 1 -f json");
    shell.ok("pack level.toml -o packed.json");
    shell.ok("pack level.toml -o packed.toml");
    shell.fails("pack level.toml -o packed.toml", 2, "already exists");
    shell.fails("pack level.toml -o level.toml --force", 2, "both the input and the output");
    std::fs::remove_dir_all(shell.path("rooms")).unwrap();
    for packed in ["packed.json", "packed.toml"] {
        assert_eq!(shell.ok(&format!("generate {packed} --seed 1 -f json")), expected);
        assert!(shell.ok(&format!("rooms {packed}")).ends_with("2 rooms, 0 refused\n"));
    }
}

#[test]
fn warnings_about_many_rooms_are_few_and_at_their_table() {
    let shell = Shell::new();
    (0..9).for_each(|number| shell.write(&format!("rooms/{number}.txt"), "#D#\n#.#\n###"));
    let own = "name = 'own'\nread.floor = 1\nmap = '''\n#D#\n#.#\n###'''";
    shell.write("level.toml", format!("[[prefab]]\nfile = 'rooms'\n[[prefab]]\n{own}"));
    let stderr = shell.run("generate level.toml --seed 1").stderr;
    assert_eq!(stderr.matches("level.toml:1:1: prefab[0]: ").count(), 3, "{stderr}");
    assert!(stderr.contains("prefab[0]: and 6 more") && stderr.contains("prefab[1].read: this table"), "{stderr}");
}
