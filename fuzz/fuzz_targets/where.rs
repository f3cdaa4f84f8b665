//! The conditions of a search, a line each.

#![no_main]

use std::sync::LazyLock;

use delvegen::survey::Conditions;
use delvegen::{Dungeon, Generator, Recipe};

static DUNGEON: LazyLock<Dungeon> = LazyLock::new(|| {
    let text = "special = [{ role = 'boss' }]\nterrain = [{ name = 'water' }]\nspawn = [{ kind = 'chest' }]";
    Recipe::from_toml(text).and_then(Generator::new).and_then(|generator| generator.generate(1)).expect("it fits")
});

libfuzzer_sys::fuzz_target!(|text: &str| match Conditions::parse(text.lines(), DUNGEON.recipe()) {
    Ok(all) => {
        let holds = |line| Conditions::parse([line], DUNGEON.recipe()).expect("it parsed before").hold(&DUNGEON);
        assert_eq!(all.hold(&DUNGEON), text.lines().all(holds));
    }
    Err(error) => delvegen_fuzz::assert_useful(&error, text),
});
