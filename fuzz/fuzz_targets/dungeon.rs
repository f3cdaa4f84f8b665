//! A saved dungeon. Whatever loads must be safe to verify, query and save.

#![no_main]

use delvegen::Dungeon;
use delvegen_fuzz::{assert_saves, assert_useful};

libfuzzer_sys::fuzz_target!(|text: &str| match Dungeon::from_json(text) {
    Ok(dungeon) => {
        if let Err(violation) = dungeon.verify() {
            assert_useful(&violation.into(), text);
        }
        assert!(dungeon.main_path().len() <= dungeon.rooms().len());
        assert!(dungeon.lock_zones().iter().map(|zone| zone.rooms.len()).sum::<usize>() <= dungeon.rooms().len());
        assert_saves(&dungeon);
    }
    Err(error) => assert_useful(&error, text),
});
