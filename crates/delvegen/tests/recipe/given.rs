use delvegen::recipe::PRESETS;
use delvegen::{Dungeon, Generator, Recipe};
use serde_json::{Value, json};

use crate::recipe;

fn saved(recipe: Recipe) -> Value {
    Generator::new(recipe).unwrap().generate(1).unwrap().to_json().parse().unwrap()
}

#[test]
fn a_saved_dungeon_gives_back_the_recipe_as_it_was_given() {
    for text in PRESETS.iter().map(|preset| preset.toml).chain(["", "layout = 'grid'"]) {
        let file = saved(recipe(text));
        let loaded = Dungeon::from_json(&file.to_string()).unwrap();
        assert_eq!(loaded.given_recipe(), &recipe(text));
        assert_ne!(loaded.recipe(), loaded.given_recipe());
        assert_eq!(loaded.to_json().parse::<Value>().unwrap(), file);
    }
}

#[test]
fn the_file_lists_only_the_keys_that_were_filled_in() {
    let filled =
        saved(recipe("layout = 'grid'\nrooms.count = 6\nspecial = [{ role = 'a', prefabs = ['vault'] }]"))["filled"]
            .take();
    assert_eq!((filled.get("doors.closed"), filled.get("prefab[0]")), (Some(&Value::Null), Some(&Value::Null)));
    assert_eq!(filled.get("rooms.count"), None);
}

#[test]
fn a_file_without_the_list_was_given_whole() {
    let mut file = saved(Recipe::default());
    file.as_object_mut().unwrap().remove("filled");
    let loaded = Dungeon::from_json(&file.to_string()).unwrap();
    assert_eq!(loaded.given_recipe(), loaded.recipe());
}

#[test]
fn a_faulty_list_is_named() {
    for filled in [json!(3), json!({ "rooms.cuont": null }), json!({ "prefab[7]": null }), json!({ "[": null })] {
        let mut file = saved(Recipe::default());
        file["filled"] = filled;
        let error = Dungeon::from_json(&file.to_string()).unwrap_err();
        assert_eq!(error.keys()[0], "filled", "{error}");
    }
}
