//! Recipe text, as TOML or JSON.

#![no_main]

use delvegen::Recipe;
use delvegen_fuzz::{assert_useful, exercise};

libfuzzer_sys::fuzz_target!(|text: &str| match Recipe::parse(text) {
    Ok(recipe) => {
        assert_eq!(Recipe::from_json(&recipe.to_json()).as_ref(), Ok(&recipe));
        let toml = recipe.to_toml();
        assert_eq!(Recipe::from_toml(&toml).map(|again| again.to_toml()), Ok(toml));
        exercise(recipe, text);
    }
    Err(error) => assert_useful(&error, text),
});
