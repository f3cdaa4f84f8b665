use delvegen::{Error, ErrorKind};

use crate::{FULL, recipe, refusal};

#[track_caller]
fn assert_messages(cases: &[(&str, &str)]) {
    let found = cases.iter().map(|&(text, wanted)| (refusal(text).to_string(), wanted));
    let wrong: Vec<_> = found.filter(|(message, wanted)| !message.starts_with(wanted)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn unknown_keys_get_a_suggestion() {
    assert_messages(&[
        ("[corridors]\n  lopos = 1", "line 2, column 3: corridors.lopos: unknown key; did you mean `loops`?"),
        ("{\"rooms\": {\n \"cuont\": 3}}", "line 2, column 2: rooms.cuont: unknown key; did you mean `count`?"),
        ("[[spawns]]\nkind = 'a'", "line 1, column 1: spawns: unknown key; did you mean `spawn`?"),
        ("[layout]\ngap = 3", "line 2, column 1: layout.gap: unknown key; it belongs to the scatter layout"),
        ("[rooms]\nloops = 1", "line 2, column 1: rooms.loops: unknown key; did you mean `corridors.loops`?"),
        ("[rooms]\nheight = 9", "line 2, column 1: rooms.height: unknown key; did you mean `height`? In TOML, it"),
        ("rooms_count = 9", "line 1, column 1: rooms_count: unknown key; did you mean `rooms.count`?"),
        ("room_count = 9", "line 1, column 1: room_count: unknown key; did you mean `rooms.count`?"),
        ("seed = 9", "line 1, column 1: seed: unknown key; a recipe has no seed"),
        ("doors.'颜色' = 1", "line 1, column 7: doors.颜色: unknown key; the keys here are closed"),
    ]);
}

#[test]
fn unknown_words_get_a_suggestion() {
    assert_messages(&[
        ("layout.kind = 'cave'", "line 1, column 8: layout.kind: unknown value \"cave\"; did you mean `caves`?"),
        (
            "[[special]]\nrole = 'a'\nplace = 'furthest'",
            "line 3, column 1: special[0].place: unknown value \"furthest\"; did you mean `farthest`?",
        ),
        (
            "[[terrain]]\npattern = 'x'",
            "line 2, column 1: terrain[0].pattern: unknown value \"x\"; the choices are noise, carpet",
        ),
    ]);
}

#[test]
fn wrong_types_say_what_is_wanted() {
    assert_messages(&[
        (
            "width = '80'",
            "line 1, column 1: width: must be a whole number or a range [low, high], not the text \"80\"; leave out",
        ),
        ("width = 80.5", "line 1, column 1: width: must be a whole number, not 80.5"),
        ("width = [9, 9, 9]", "line 1, column 1: width: must be one number or a range [low, high], not a list of 3"),
        ("width = [9, true]", "line 1, column 13: width[1]: must be a whole number, not true"),
        ("{\"width\": [9, null]}", "line 1, column 15: width[1]: must be a whole number, not null"),
        ("rooms = 12", "line 1, column 1: rooms: must be a table, not 12; did you mean `rooms.count`?"),
        (
            "[spawn]\nkind = 'a'",
            "line 1, column 1: spawn: must be a list, not a table; in TOML, head each one with double",
        ),
        (
            "rooms.prefabs = 'hall'",
            "line 1, column 7: rooms.prefabs: must be a list, not the text \"hall\"; write [\"hall\"]",
        ),
        ("[[prefab]]\nlegend.B = 3", "line 2, column 8: prefab[0].legend.B: must be text or a table, not 3"),
        ("[[prefab]]\nlegend.Boss = 'b'", "line 2, column 8: prefab[0].legend.Boss: must be one character, not 4"),
        ("\n[[special]]\ncount = 1", "line 2, column 1: special[0].role: this key is missing"),
    ]);
    assert_eq!(delvegen::Recipe::from_json("[]").unwrap_err().reason(), "a recipe must be a table, not a list");
}

#[test]
fn a_repeated_key_is_refused() {
    assert_messages(&[
        ("level = 1\nlevel = 2", "line 2, column 1: level: this key is given twice"),
        ("{\"level\": 1,\n\"level\": 2}", "line 2, column 1: level: this key is given twice"),
        ("Level = 1\nlevel = 2", "line 2, column 1: level: this key is given twice"),
        (
            r#"{"spawn": [{"properties": {"a": 1, "a": 2}}]}"#,
            "line 1, column 36: spawn[0].properties.a: this key is given twice",
        ),
    ]);
}

#[test]
fn faulty_syntax_is_placed() {
    assert_messages(&[
        ("\n[layout]\nkind = bsp", "line 3, column 8: this is not valid TOML: string values must be quoted"),
        ("{\n\"é\": 1,}", "line 2, column 8: this is not valid JSON"),
        ("{\"rooms\": {\n", "line 1, column 12: the JSON ends too early"),
        (r#"{"format": 1, "recipe": {}, "tiles": []}"#, "this is a saved dungeon"),
    ]);
}

#[test]
fn a_character_that_needs_quotes_is_named() {
    for (text, code) in
        [("level\u{a0}= 1", "U+00A0"), ("layout = “bsp”", "U+201C"), ("[[prefab]]\nlegend.龙 = 'a'", "U+9F99")]
    {
        let error = refusal(text);
        assert!(error.help().is_some_and(|help| help.starts_with(code)), "{error}");
    }
}

#[test]
fn places_count_characters_and_skip_a_byte_order_mark() {
    let text = "\u{feff}spawn = [{ kind = '宝箱', cuont = 2 }]\r\n";
    let location = refusal(text).location().unwrap().clone();
    assert_eq!((location.line, location.column, &text[location.bytes]), (1, 25, "cuont = 2"));
}

#[test]
fn later_errors_are_located_by_their_keys() {
    let quoted = |text: &str, keys: &[&str]| {
        let error = Error::new(ErrorKind::NoFit, "no").with_keys(keys.iter().copied()).locate(text);
        error.location().map(|location| text[location.bytes.clone()].to_owned())
    };
    assert_eq!(quoted(FULL, &["spawn[1].per_room"]).unwrap(), "per_room = [0, 2]");
    assert_eq!(quoted(FULL, &["prefab[0].map"]).unwrap(), "map = \"\"\"");
    assert_eq!(quoted(FULL, &["rooms.size", "height"]).unwrap(), "height = 60");
    assert_eq!(quoted(FULL, &["rooms.size"]).unwrap(), "[rooms]");
    assert_eq!(quoted("[Rooms]\nCOUNT = 3", &["rooms.count"]).unwrap(), "COUNT = 3");
    assert_eq!(quoted(&recipe(FULL).to_json(), &["rooms.count"]).unwrap(), "\"count\": 12");
    assert_eq!(quoted(FULL, &["doors.closed"]), None);
}

#[test]
fn messages_are_short_and_hold_no_control_characters() {
    let long = format!("layout = '{}'", "x".repeat(100_000));
    for text in [r#""\u001b[2J" = 1"#, r#"{"\u009b\u202e": 1}"#, r#"layout = "\u001b]0;x\u0007""#, "\u{1b}[2J", &long] {
        let message = refusal(text).to_string();
        assert!(message.len() < 300 && !message.contains(|c: char| c.is_control() || c == '\u{202e}'), "{message:?}");
    }
}

#[test]
fn a_windows_path_is_told_how_to_be_written() {
    for path in [r"rooms\cell.txt", r"C:\Users\cell.txt", r"rooms\up.txt", r"rooms\xl.txt"] {
        let error = refusal(&format!("[[prefab]]\nfile = \"{path}\""));
        assert!(error.to_string().starts_with("line 2, ") && error.to_string().contains("'single quotes'"), "{error}");
    }
}
