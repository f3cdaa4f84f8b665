use delvegen::recipe::{Span, Spawn, Terrain, limits};
use delvegen::{ErrorKind, Generator, Recipe};

use crate::{recipe, refusal};

#[test]
fn faulty_values_are_refused_by_key() {
    let long_name = format!("locks.keys = ['{}']", "é".repeat(limits::NAME_CHARS + 1));
    let terrains = "[[terrain]]\nname = 'a'\n".repeat(limits::TERRAINS + 1);
    let cases = [
        ("width = 2", "width", "from 3 to 16384"),
        ("height = [3, 16385]", "height[1]", "from 3 to 16384"),
        ("width = 16384\nheight = 4097", "height", "up to 4096"),
        ("level = -1", "level", "from 0 to 10000"),
        ("level = 99999999999999999999999999999999999999999", "level", "too large"),
        ("{\"level\": 1e999}", "level", "too large"),
        ("start = [-1, 4]", "start[0]", "from 0"),
        ("rooms.count = 0", "rooms.count", "from 1 to 100000"),
        ("rooms.size = [9, 3]", "rooms.size", "write [3, 9]"),
        ("rooms.aspect = 0.5", "rooms.aspect", "from 1"),
        ("rooms.shapes.round = 0", "rooms.shapes", "every weight is 0"),
        ("rooms.shapes.round = -1", "rooms.shapes.round", "from 0"),
        ("corridors.loops = nan", "corridors.loops", "not a number"),
        ("corridors.width = 6", "corridors.width", "from 1 to 5"),
        ("doors.closed = 30", "doors.closed", "for 30%, write 0.3"),
        ("locks.count = 1001", "locks.count", "from 0 to 1000"),
        (&long_name, "locks.keys[0]", "the limit is 200"),
        ("special = [{ role = 'start' }]", "special[0].role", "choose another name"),
        ("special = [{ role = ' ' }]", "special[0].role", "empty"),
        ("special = [{ role = \"a\\u001b\" }]", "special[0].role", "control character"),
        ("terrain = [{ coverage = 0.1 }]", "terrain[0].name", "missing"),
        (&terrains, "terrain", "the limit is 60"),
        ("spawn = [{ count = 1 }]", "spawn[0].kind", "missing"),
        ("spawn = [{ kind = 'a', count = 1000001 }]", "spawn[0].count", "to 1000000"),
        ("spawn = [{ table = [{ kind = 'a', weight = 0 }] }]", "spawn[0].table", "every weight is 0"),
        ("layout = { kind = 'graph', links = [['a', '']] }", "layout.links[0][1]", "empty"),
    ];
    for (text, key, words) in cases {
        let error = refusal(text);
        assert!(error.keys()[0] == key && error.to_string().contains(words) && error.location().is_some(), "{error}");
    }
}

#[test]
fn the_limits_themselves_are_allowed() {
    let most = recipe("width = 16384\nheight = 4096\nlevel = 10000\nrooms.count = 100000\ncorridors.loops = 10");
    assert_eq!(most.rooms.count, Some(100_000.into()));
}

#[test]
fn typed_recipes_are_checked_too() {
    type Spoil = fn(&mut Recipe);
    let cases: [(&str, Spoil); 7] = [
        ("corridors.loops", |recipe| recipe.corridors.loops = f64::NAN),
        ("doors.closed", |recipe| recipe.doors.closed = Some(f64::INFINITY)),
        ("rooms.aspect[1]", |recipe| recipe.rooms.aspect = Some(Span::new(1.0, f64::NAN))),
        ("rooms.count", |recipe| recipe.rooms.count = Some(Span::new(9, 3))),
        ("width", |recipe| recipe.width = Some(u32::MAX.into())),
        ("terrain[0].name", |recipe| recipe.terrain.push(Terrain::default())),
        ("spawn[0].spacing", |recipe| {
            recipe.spawn.push(Spawn { kind: "a".into(), spacing: u32::MAX, ..Default::default() })
        }),
    ];
    for (key, spoil) in cases {
        let mut recipe = Recipe::default();
        spoil(&mut recipe);
        let error = Generator::new(recipe).unwrap_err();
        assert_eq!((error.kind(), error.keys()[0].as_str()), (ErrorKind::Invalid, key), "{error}");
    }
}

#[test]
fn huge_and_deep_text_is_refused() {
    assert!(refusal(&"#".repeat(limits::TEXT_BYTES + 1)).reason().contains("64 MiB"));
    assert!(refusal(&format!("a = [{}]", "1,".repeat(limits::TEXT_VALUES))).reason().contains("more values"));
    for depth in [limits::NESTING + 1, 100_000] {
        let lists = "[".repeat(depth) + &"]".repeat(depth);
        for text in [format!("a = {lists}"), format!("{{\"a\": {lists}}}"), "a.".repeat(depth) + "a = 1"] {
            let error = refusal(&text);
            assert!(error.reason().contains("nested deeper"), "{error}");
        }
    }
}
