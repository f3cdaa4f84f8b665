use delvegen::Generator;

use super::{Project, tmx};

const ROOM: &str = "00200 01110 01110 00000";
const READ: &str = "read = { floor = 1, wall = 0, door = 2 }";
const TEXT: &str = "#D#\n#.#\n###\n";

fn names(project: &Project, file: &str) -> Vec<String> {
    let recipe = project.load(&format!("[[prefab]]\nfile = '{file}'\n{READ}")).unwrap();
    recipe.prefab.into_iter().map(|prefab| prefab.name).collect()
}

#[test]
fn a_pattern_or_a_folder_gives_its_rooms_in_order_of_name() {
    let project = Project::new();
    for name in ["b.tmx", "a.TMX", "密室.tmx", "._a.tmx"] {
        project.write(&format!("rooms [new]/{name}"), tmx(ROOM, ""));
    }
    project
        .write("rooms [new]/notes.txt", "to do")
        .write("rooms [new]/deep/a.tmx", tmx(ROOM, "").replace("../", "../../"));
    project.write("text/y.txt", TEXT).write("text/x.txt", TEXT);
    for file in ["rooms [new]", "rooms [new]/", "rooms [new]/*.tmx", "./rooms [new]\\*.tmx", "art/../rooms [new]/*.tmx"]
    {
        assert_eq!(names(&project, file), ["a", "b", "密室"], "{file}");
    }
    assert_eq!(names(&project, "rooms [new]/**/*.tmx"), ["a", "b", "deep/a", "密室"]);
    assert_eq!(names(&project, "rooms [new]/[ab].tmx"), ["a", "b"]);
    assert_eq!(names(&project, "text"), ["x", "y"]);
    for (file, words) in [("lost/*.tmx", "matches"), ("art", "matches"), ("text/***", "not a pattern")] {
        let error = project.load(&format!("[[prefab]]\nfile = '{file}'")).unwrap_err();
        assert!(error.reason().contains(words) && error.keys() == ["prefab[0].file"], "{error}");
    }
}

#[test]
fn each_room_has_its_tables_keys_and_its_own_properties() {
    let own = "<properties><property name='Weight' type='float' value='0.5'/><property name='tags' value='damp, old'/>\
        <property name='mirror' value='sometimes'/></properties>";
    let project = Project::new();
    project.write("easy/1.tmx", tmx(ROOM, "")).write("easy/2.tmx", tmx(ROOM, own)).write("hard/1.tmx", tmx(ROOM, ""));
    let text = format!(
        "rooms.prefabs = ['easy']\n[[prefab]]\nname = 'easy'\nfile = 'easy'\ntags = ['old']\nweight = 3\n{READ}\n\
         [[prefab]]\nfile = 'hard/*.tmx'\n{READ}"
    );
    let recipe = project.load(&text).unwrap();
    let keys: Vec<_> =
        recipe.prefab.iter().map(|it| format!("{} {} {}", it.name, it.weight, it.tags.join(","))).collect();
    assert_eq!(keys, ["1 3 old,easy", "hard/1 1 ", "2 0.5 old,easy,damp"]);
    assert!(project.read(&text).rooms[1].notes[0].contains(r#""mirror" is not used"#));
    assert!(Generator::new(recipe).unwrap().generate(1).unwrap().rooms().any(|room| room.prefab().is_some()));
}

#[test]
fn a_refusal_is_at_its_own_table_and_counts_the_others() {
    let project = Project::new();
    project.write("good/a.txt", TEXT).write("good/b.txt", TEXT).write("bad/c.txt", TEXT);
    for name in ["d", "e", "f"] {
        project.write(&format!("bad/{name}.txt"), "#D#\n#?#\n###");
    }
    let error = project.load("[[prefab]]\nfile = 'good'\n[[prefab]]\nfile = 'bad'").unwrap_err();
    assert_eq!((error.keys(), error.location().unwrap().line), (&["prefab[1].file".to_owned()][..], 4));
    assert!(error.reason().contains("d.txt") && error.help().unwrap().contains("2 other rooms"), "{error}");
}
