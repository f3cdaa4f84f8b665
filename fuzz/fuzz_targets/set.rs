//! Overrides, a line each: `KEY=VALUE` sets a key, and `KEY` alone unsets it.

#![no_main]

use delvegen::Recipe;
use delvegen_fuzz::{assert_useful, exercise};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut recipe = Recipe::default();
    for line in text.lines() {
        let before = recipe.clone();
        let outcome = match line.split_once('=') {
            Some((key, value)) => recipe.set(key, value),
            None => recipe.unset(line),
        };
        if let Err(error) = outcome {
            assert_useful(&error, "");
            assert_eq!(recipe, before);
        }
    }
    exercise(recipe, text);
});
