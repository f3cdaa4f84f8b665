use delvegen::Recipe;
use serde_json::Value;

/// Every key of the schema as `(path, schema)`, where the path of a list's item is the list's.
fn keys<'a>(path: &str, schema: &'a Value, found: &mut Vec<(String, &'a Value)>) {
    let forms = ["anyOf", "oneOf"].into_iter().filter_map(|keyword| schema[keyword].as_array()).flatten();
    for inner in forms.chain(["items", "additionalProperties"].into_iter().filter_map(|keyword| schema.get(keyword))) {
        keys(path, inner, found);
    }
    for (name, inner) in schema["properties"].as_object().into_iter().flatten() {
        found.push((format!("{path}{name}"), inner));
        keys(&format!("{path}{name}."), inner, found);
    }
}

fn each_key(check: impl Fn(&str, &Value)) {
    let (schema, mut found) = (Recipe::schema(), Vec::new());
    keys("", &schema, &mut found);
    assert!(found.iter().any(|(path, _)| path == "spawn.table.weight"));
    found.iter().for_each(|(path, schema)| check(path, schema));
}

#[test]
fn every_key_is_described() {
    each_key(|path, schema| assert!(schema["description"].is_string() || path.ends_with("layout.kind"), "{path}"));
}

#[test]
fn every_number_has_limits_and_a_slider_around_its_default() {
    each_key(|path, schema| {
        let number = [schema, &schema["items"], &schema["anyOf"][0]]
            .into_iter()
            .find(|form| form["type"] == "integer" || form["type"] == "number");
        // The ids of tiles are names, which no slider could choose.
        let Some(number) = number.filter(|_| !path.starts_with("prefab.read.")) else { return };
        let [low, high] = [&number["x-slider"][0], &number["x-slider"][1]];
        let default = Some(&schema["default"]).filter(|default| default.is_number()).unwrap_or(low);
        let marks = [&number["minimum"], low, default, high, &number["maximum"]];
        assert!(marks.map(|mark| mark.as_f64().expect(path)).is_sorted(), "{path}");
    });
}

#[test]
fn the_reference_has_every_key_and_word() {
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/recipe.md")).unwrap();
    each_key(|path, schema| {
        let table = path.split_once('.').map_or("Top level".to_owned(), |(table, _)| format!("[{table}]"));
        let section = page.split("\n## ").find(|section| section.lines().next().unwrap().contains(&table)).expect(path);
        let words = schema["oneOf"].as_array().into_iter().flatten().filter_map(|form| form["const"].as_str());
        for word in path.rsplit('.').take(1).chain(words).chain(schema["const"].as_str()) {
            let is_heading = !path.contains('.') && page.contains(&format!("[{word}]"));
            assert!(is_heading || section.contains(&format!("`{word}`")), "docs/recipe.md lacks `{word}` of {path}");
        }
    });
}
