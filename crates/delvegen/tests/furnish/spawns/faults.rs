//! Encounters that are refused or warned of, and levels that break their promises.

use delvegen::Dungeon;
use serde_json::{Value, json};

use crate::{dungeons, generator};

const FRAME: &str = "locks.count = 1\nspecial = [{ role = 'shop' }]";

fn recipe(keys: &str) -> String {
    format!("{FRAME}\nspawn = [{{ kind = 'orc', {keys} }}]")
}

#[test]
fn mistakes_are_refused_before_any_seed() {
    for (keys, key, cause) in [
        ("count = 1, budget = { base = 1 }", "budget", "one of these"),
        ("per_room = 1, per_area = 0.1", "per_room", "one of these"),
        ("per_area = 0.1, budget = { base = 1 }", "per_area", "one of these"),
        ("per_area = 0.1, place = 'corridor'", "per_area", "use count"),
        ("holds = ['key'], within = 2, place = 'corridor'", "within", "guards stand"),
        ("budget = { per_dept = 1 }", "budget.per_dept", "did you mean `per_depth`"),
        ("budget = 3", "budget", "budget = { base = 3 }"),
        ("guards = ['key']", "guards", "did you mean `holds`"),
        ("cost = 0", "cost", "1"),
        ("pack = [0, 3]", "pack", "100"),
        ("pack = [3, 5]", "count", "count = 3 would work"),
        ("per_room = 7, pack = [4, 5]", "per_room", "per_room = 8 would work"),
        ("count = 5, pack = 5, holds = ['key'], within = 1", "holds", "pack"),
        ("holds = ['chest']", "holds", "no entity or key"),
        ("holds = ['urns'] }, { kind = 'urn'", "holds", "did you mean \"urn\""),
        ("holds = ['orc']", "holds", "wait for each other"),
        ("holds = ['urn'] }, { kind = 'urn', holds = ['orc']", "holds", "spawn[1].holds"),
        ("not_roles = ['shoop']", "not_roles", "did you mean \"shop\""),
        ("roles = ['shop'], dead_end = false", "roles", "dead_end"),
        ("safe_start = 1000", "safe_start", "no place"),
        ("cost = 2, properties = { cost = 2 }", "properties.cost", "rename"),
        ("properties = { pack = 'a' } }, { kind = 'rat', count = 2, pack = 2", "properties.pack", "rename"),
    ] {
        let small = format!("width = 24\nheight = 16\nrooms.count = 4\n{}", recipe(keys));
        let error = generator(&small).err().unwrap_or_else(|| panic!("accepted: {keys}"));
        assert!(
            error.keys()[0].starts_with(&format!("spawn[0].{key}")) && error.to_string().contains(cause),
            "{error}"
        );
    }
    // Without costs and packs, those names are the designer's.
    dungeons(&recipe("count = 5, properties = { cost = 'high', pack = 1 }"), 1);
}

#[test]
fn more_packs_than_a_saved_dungeon_holds_are_refused() {
    let tables = format!("[{}]", "{},".repeat(5000));
    let recipe = recipe(&format!("per_area = 0.3, pack = 2, properties = {{ loot = {tables} }}"));
    assert!(crate::refusal(&recipe).to_string().contains("more packs than can be saved"));
}

#[test]
fn keys_that_do_nothing_or_too_little_are_warned_of() {
    for (keys, key) in [
        ("within = 2", Some("within")),
        ("roles = ['normal'], not_roles = ['shop']", Some("not_roles")),
        ("cost = 2, table = [{ kind = 'rat', cost = 1 }]", Some("cost")),
        ("pack = 2, table = [{ kind = 'rat', pack = 1 }]", Some("pack")),
        ("per_room = 2, table = [{ kind = 'rat' }, { kind = 'ant', pack = 3 }]", Some("table[1].pack")),
        ("budget = {}", Some("budget")),
        ("budget = { base = 3 }, table = [{ kind = 'rat' }, { kind = 'ant', cost = 2, pack = 2 }]", Some("budget")),
        ("budget = { base = 1000 }", Some("budget")),
        ("per_area = 0.9, place = 'wall'", Some("per_area")),
        ("per_room = 9, holds = ['key'], within = 1", Some("per_room")),
        ("per_room = [0, 1], roles = ['shop'], dead_end = false", Some("dead_end")),
        ("per_room = 1, safe_start = 1000", Some("safe_start")),
        ("budget = { per_level = 1 }, cost = 5", None),
        ("budget = { base = 5 }, cost = 3, safe_start = 25", None),
        ("per_area = 0.01, pack = [3, 5]", None),
        ("per_room = 1, holds = ['key'], within = 2", None),
    ] {
        let generator = generator(&recipe(keys)).unwrap();
        let warned = Vec::from_iter(generator.warnings().iter().map(|warning| warning.keys()[0].clone()));
        assert_eq!(warned, Vec::from_iter(key.map(|key| format!("spawn[0].{key}"))), "{keys}");
    }
}

/// What the verifier says of a level of these keys, once its file is edited.
fn verdict(keys: &str, edit: impl FnOnce(&mut Value)) -> String {
    let mut file: Value = serde_json::from_str(&dungeons(&recipe(keys), 1)[0].to_json()).unwrap();
    edit(&mut file);
    Dungeon::from_json(&file.to_string()).unwrap().verify().map_or_else(|fault| fault.to_string(), |()| "kept".into())
}

#[test]
fn the_verifier_holds_a_level_to_each_key() {
    for (keys, key, value, fault) in [
        ("budget = { per_depth = 1 }", "budget", json!({ "per_depth": 0.5 }), "has a cost of"),
        ("budget = { per_depth = 1 }", "budget", json!({ "per_depth": 1, "base": 1 }), "a place for more"),
        ("budget = { base = 3 }, pack = 3", "budget", json!({ "base": 6 }), "a place for more"),
        ("budget = { base = 4 }, cost = 2", "cost", json!(1), "no spawn puts"),
        ("per_area = 0.1", "per_area", json!(0.05), "room"),
        ("per_area = 0.1", "per_area", json!(0.2), "a place for more"),
        ("count = 12, pack = 3", "pack", json!(4), "a pack of 3"),
        ("count = 12", "pack", json!(4), "no spawn puts"),
        ("count = 12, pack = 3", "spacing", json!(60), "less than 60 steps"),
        ("per_room = 3, pack = 3, place = 'centre'", "place", json!("corner"), "no spawn puts"),
        ("per_room = 1", "dead_end", json!(true), "no spawn puts"),
        ("per_room = 1, dead_end = true", "dead_end", json!(null), "a place for more"),
        ("per_room = 1", "not_roles", json!(["shop"]), "no spawn puts"),
        ("per_room = 1", "holds", json!(["key"]), "no spawn puts"),
        ("per_room = 6, holds = ['key']", "within", json!(1), "no spawn puts"),
        ("per_room = 1, holds = ['key'], within = 2", "per_room", json!(2), "a place for more"),
        ("per_area = 0.5, safe_start = 20", "safe_start", json!(25), "no spawn puts"),
    ] {
        let verdict = verdict(keys, |file| file["recipe"]["spawn"][0][key] = value);
        assert!(verdict.contains(fault), "{keys}, then {key}: {verdict}");
    }
    let swap_members = |file: &mut Value| {
        let entities = file["entities"].as_array_mut().unwrap();
        let last = entities.len() - 1;
        let (one, other) = (entities[last]["properties"].clone(), entities[last - 2]["properties"].clone());
        (entities[last]["properties"], entities[last - 2]["properties"]) = (other, one);
    };
    assert!(verdict("count = 4, pack = 2, roles = ['shop'], spacing = 3", swap_members).contains("stand together"));
    assert!(verdict("per_room = 2, pack = 2", swap_members).contains("two places"));
}
