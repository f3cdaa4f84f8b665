//! The seed catalogue: every front end and platform must give these hashes.
//!
//! After a deliberate change, `BLESS=1 cargo test --test catalogue` rewrites them. Say so in the changelog.

use delvegen::recipe::PRESETS;
use delvegen::{Generator, Recipe, seed_from_text};
use sha2::{Digest, Sha256};

const CATALOGUE: &str = include_str!("catalogue.tsv");

fn rehashed(line: &str) -> String {
    let [preset, seed, overrides, _] = line.split('\t').collect::<Vec<_>>()[..] else { return line.into() };
    let mut recipe = Recipe::preset(preset).unwrap();
    for (key, value) in overrides.split(';').filter_map(|setting| setting.split_once('=')) {
        recipe.set(key, value).unwrap();
    }
    let dungeon = Generator::new(recipe).unwrap().generate(seed_from_text(seed).unwrap()).unwrap();
    dungeon.verify().unwrap();
    let hash: String = Sha256::digest(dungeon.to_json()).iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{preset}\t{seed}\t{overrides}\t{hash}")
}

#[test]
fn seeds_give_the_catalogued_dungeons() {
    let lines: Vec<String> = CATALOGUE.lines().map(rehashed).collect();
    if std::env::var_os("BLESS").is_some() {
        return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/catalogue.tsv"), lines.join("\n") + "\n")
            .unwrap();
    }
    for (made, listed) in lines.iter().zip(CATALOGUE.lines()) {
        assert_eq!(made, listed);
    }
}

#[test]
fn every_preset_is_catalogued() {
    for preset in PRESETS {
        assert!(CATALOGUE.lines().any(|line| line.split('\t').next() == Some(preset.name)), "{}", preset.name);
    }
}
