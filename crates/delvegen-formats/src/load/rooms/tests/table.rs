use serde_json::{Value, json};

use super::{CELL, Project, drawn, layer, objects, recipe, tmx};

const PLAIN: &str = "floor = 1, wall = 'rest'";

fn read(rows: &str, more: &str, table: &str) -> (String, Value) {
    drawn(&Project::new().write("rooms/a.tmx", tmx(rows, more)).read(&recipe("rooms/a.tmx", table)), 0)
}

#[test]
fn each_kind_of_selector_reads_the_same_room() {
    let (rows, expected) = ("002000 011110 011110 000000", "##D###|#....#|#....#|######");
    let more = layer("Gate Layer", "--2--- ------ ------ ------");
    for table in [
        "floor = 1, wall = 0, door = 2",
        "floor = '1', wall = 'rest', door = '2-4, 7'",
        "floor = 'rest', wall = { collision = true }, door = 'gate layer'",
        "floor = 'rest', wall = 'edge', door = 'GATE*'",
        "floor = { tileset = 'st?ne', tiles = [1, '6-7'] }, wall = 'Layer 1', door = { layer = 'Gate Layer' }",
        "floor = ['nothing', 1], wall = { layer = 'Layer 1' }, door = [{ layer = 'Layer 1', tiles = 2 }]",
    ] {
        assert_eq!(read(rows, &more, table).0, expected, "{table}");
    }
}

#[test]
fn places_tell_the_inside_from_the_outside() {
    let sea = "111111 100001 101111 100001 111111";
    assert_eq!(read(sea, "", "floor = 1, wall = 0, door = 'edge'").0.matches('D').count(), 1);
    let island = "111111 100000 101111 100000 111111";
    assert_eq!(read(island, "", "floor = 1, wall = 0, outside = 'corners', door = 'edge'").0, "#####|#...D|#####");
    let hollow = "------ -0020- -0--0- -0000- ------";
    assert_eq!(read(hollow, "", "floor = 'empty', wall = 0, door = 2, outside = 'corners'").0, "##D#|#..#|####");
    assert_eq!(read("77777 70007 70107 70007", "", "floor = 1, wall = 'rest', ignore = 7").0, "###|#.#|###");
    assert_eq!(read("77777 70007 70107 70007", "", "floor = 1, wall = 'Layer 1', outside = 7").0, "###|#.#|###");
}

#[test]
fn a_key_replaces_the_usual_names_of_its_own_part_only() {
    let more = layer("walls", "0000 0--0 0000") + &layer("doors", "-2-- ---- ----");
    assert_eq!(read("1111 1111 1111", &more, "floor = 1").0, "#D##|#..#|####");
    assert_eq!(read("1111 1111 1111", &more, "floor = 1, door = 7").0, "####|#..#|####");
    assert_eq!(read("1111 1111 1111", &more, "floor = 1, ignore = 'doors'").0, "####|#..#|####");
}

#[test]
fn tiles_and_colliders_become_terrain_and_entities() {
    let colliders = objects(
        "colliders",
        "<object id='1' width='8' height='40'/><object id='2' x='26' y='26' width='4' height='5'/>",
    );
    let table = "floor = [1, 6], wall = 'rest', blocks = ['colliders', { property = 'solid' }], \
                 terrain.water = 'pool', entity.torch = 6";
    let (map, legend) = read("000000 031150 016110 011110 000000", &colliders, table);
    assert_eq!(map, "######|#a..b#|#.c..#|#..b.#|######");
    let obstacle = json!({ "terrain": "obstacle", "blocks": true });
    assert_eq!(legend, json!({ "a": { "terrain": "water" }, "b": obstacle, "c": { "entity": "torch" } }));
}

#[test]
fn a_door_object_finds_its_wall() {
    for (door, expected) in [
        ("x='24' y='12'><point/>", "##DD##|#....#|#....#|#....#|######"),
        ("x='12' y='20'><point/>", "######|#....#|D....#|#....#|######"),
        ("x='24' y='32'><point/>", "######|#....#|#....#|#....#|##DD##"),
        ("x='52' y='20'><point/>", "######|#....#|#....D|#....#|######"),
        ("x='36' y='8' width='12' height='16'>", "######|#....D|#....D|#....#|######"),
        ("x='8' y='24' width='16' height='8'>", "######|#....#|#....#|#....#|#DD###"),
        ("x='0' y='0' width='24' height='8'>", "#DD###|#....#|#....#|#....#|######"),
    ] {
        let more = objects("ways", &format!("<object id='1' name='north_door' {door}</object>"));
        assert_eq!(read(CELL, &more, &format!("{PLAIN}, door = '*_door'")).0, expected, "{door}");
    }
}

#[test]
fn a_mark_goes_through_all_of_a_thick_wall() {
    let expected = "##D##|##D##|##D##|#...#|#####";
    let door = objects("doors", "<object id='1' x='16' y='16' width='8' height='8'/>");
    assert_eq!(read("00000 00200 00000 01110 00000", "", &format!("{PLAIN}, door = 2")).0, expected);
    assert_eq!(read("00000 00000 00000 01110 00000", &door, PLAIN).0, expected);
    assert_eq!(read("00100 00100 00100 01110 00000", &door, PLAIN).0, expected);
}

#[test]
fn a_door_between_floors_is_an_inner_door_of_its_kind() {
    let doors = "<object id='1' type='Crack' x='24' y='8' width='8' height='16'/>\
        <object id='2' type='door' x='8' y='0' width='8' height='8'><properties>\
        <property name='socket' value='pipe'/><property name='kinds' value='open, Locked'/></properties></object>";
    let (map, legend) =
        read("0000000 0111110 0111110 0000000", &objects("", doors), &format!("{PLAIN}, kinds.secret = 'crack'"));
    assert_eq!(map, "#a#####|#..b..#|#..b..#|#######");
    let mark = json!({ "tile": "door", "socket": "pipe", "kinds": ["open", "locked"] });
    assert_eq!(legend, json!({ "a": mark, "b": { "tile": "door", "kinds": ["secret"] } }));
}

#[test]
fn no_object_is_a_reason_to_refuse_a_room() {
    let things = "<object id='1' type='torch' x='12' y='4'/><object id='2' type='bat' x='28' y='20'/>\
        <object id='3' type='rat' x='28' y='20'/><object id='4' x='20' y='20'/><object id='5' type='key' x='12' y='28'/>\
        <object id='6' type='far' x='1e30' y='-400'/><object id='7' type='door' x='20' y='4'/>\
        <object id='8' type='door' x='400' y='400'/>";
    let project = Project::new();
    let rooms = project.write("rooms/a.tmx", tmx(CELL, &objects("", things))).read(&recipe("rooms/a.tmx", PLAIN));
    let (room, (map, legend)) = (&rooms.rooms[0], drawn(&rooms, 0));
    assert_eq!((&room.fault, &map[..]), (&None, "##D###|#a...#|#..b.#|#..c.#|######"));
    assert_eq!(["a", "b", "c"].map(|symbol| &legend[symbol]["entity"]), ["torch", "bat", "rat"]);
    assert_eq!((room.notes.len(), room.art.as_ref().unwrap().layers[1].objects.len()), (5, 8), "{:?}", room.notes);
}

#[test]
fn an_entity_has_its_size_and_facing() {
    let flipped = 7 | 1u32 << 31;
    let facing = "<properties><property name='facing' value='Up'/></properties>";
    for (object, expected) in [
        ("x='8' y='8' width='16' height='24'>".into(), json!({ "size": [2, 3] })),
        ("x='7' y='7' width='10' height='10'>".into(), json!({})),
        ("x='-8' y='-8' width='48' height='48'>".into(), json!({})),
        ("x='32' y='8' width='8' height='24' rotation='90'>".into(), json!({ "size": [3, 1], "facing": "west" })),
        (format!("gid='{flipped}' x='8' y='16' width='8' height='8'>"), json!({ "facing": "west" })),
        (
            format!("x='12' y='12' rotation='90'>{facing}"),
            json!({ "facing": "north", "properties": { "facing": "Up" } }),
        ),
    ] {
        let (_, mut legend) = read(CELL, &objects("", &format!("<object id='1' type='bed' {object}</object>")), PLAIN);
        assert_eq!(legend["a"].as_object_mut().unwrap().remove("entity"), Some("bed".into()), "{object}");
        assert_eq!(legend["a"], expected, "{object}");
    }
}

#[test]
fn a_large_entity_shrinks_before_it_cuts_the_floor() {
    let table = "<object id='1' type='table' x='16' y='8' width='8' height='24'><properties>\
        <property name='blocks' type='bool' value='true'/></properties></object><object id='2' type='door' x='12' y='4'/>";
    assert_eq!(read(CELL, &objects("", table), PLAIN).0, "#D####|#....#|#.a..#|#....#|######");
}

#[test]
fn a_faulty_table_is_refused_at_its_key() {
    let project = Project::new();
    project.write("rooms/a.tmx", tmx(CELL, ""));
    for (table, key, words) in [
        ("floor = '9-2'", "floor", "rising ranges"),
        ("wall = {}", "wall", "is empty"),
        ("blocks = 'rest'", "blocks", "take this word"),
        ("kinds.hidden = 2", "kinds.hidden", "no kind of door"),
        ("floor = { tile = 2 }", "floor.tile", "tiles"),
    ] {
        let error = project.load(&recipe("rooms/a.tmx", table)).unwrap_err();
        assert_eq!((error.keys(), error.location().unwrap().line), (&[format!("prefab[0].read.{key}")][..], 3));
        assert!(error.to_string().contains(words), "{error}");
    }
    let error = project.load(&recipe("rooms/a.tmx", "floor = 'Layr 1'")).unwrap_err();
    assert!(error.to_string().contains(r#"selects nothing in these rooms; did you mean "Layer 1"?"#), "{error}");
}

#[test]
fn a_fault_is_at_the_tile_that_the_editor_shows() {
    let project = Project::new();
    project.write("rooms/a.tmx", tmx("------- --02000 --01010 --00000", ""));
    let error = project.load(&recipe("rooms/a.tmx", &format!("{PLAIN}, door = 2"))).unwrap_err();
    assert!(error.reason().contains(r#"a.tmx", prefab "a", tile [5, 2]: "#), "{error}");
}

#[test]
fn a_door_tile_that_leads_nowhere_gets_a_note() {
    let project = Project::new();
    project.write("rooms/a.tmx", tmx("------- -020020 -011010 -000000", ""));
    let rooms = project.read(&(recipe("rooms/a.tmx", &format!("{PLAIN}, door = 2")) + "\npockets = true"));
    assert_eq!(rooms.rooms[0].notes, ["the door tile at [5, 1] is wall: no way into the room leads through it"]);
}

#[test]
fn an_exit_of_any_size_marks_one_tile() {
    let exit = objects("", "<object id='1' type='Exit' x='8' y='8' width='24' height='24'/>");
    let (map, legend) = read(CELL, &exit, PLAIN);
    assert_eq!((&map[..], legend), ("######|#....#|#.a..#|#....#|######", json!({ "a": { "entity": "Exit" } })));
}
