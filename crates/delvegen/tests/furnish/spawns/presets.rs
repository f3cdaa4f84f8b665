//! What the presets' encounters are like. `SEEDS=1000` with `--nocapture` prints the table in docs/encounters.md.

use delvegen::recipe::PRESETS;
use delvegen::{Dungeon, Entity};

use crate::dungeons;

const MONSTERS: [&str; 8] = ["rat", "bat", "slime", "goblin", "spider", "skeleton", "monster", "boss"];
const REWARDS: [&str; 3] = ["chest", "gold", "potion"];

#[derive(Default)]
struct Figures {
    /// For each ordinary dead end, whether it lacks a reward.
    bare_ends: Vec<bool>,
    /// For each key, whether its room has no monster.
    unguarded_keys: Vec<bool>,
    traps_in_shops: usize,
    /// The depth and the threat of each room that has a depth.
    threats: Vec<[f64; 2]>,
}

impl Figures {
    fn add(&mut self, dungeon: &Dungeon) {
        let mut contents = vec![Vec::new(); dungeon.rooms().len()];
        for entity in dungeon.entities() {
            if let Some(room) = dungeon.room_at(entity.position()) {
                contents[room.id() as usize].push(entity);
            }
        }
        // A prefab's own monsters have no cost, and count as 1.
        let cost = |entity: &Entity<'_>| entity.properties().get("cost").map_or(1.0, |cost| cost.as_f64().unwrap());
        for (room, entities) in dungeon.rooms().zip(contents) {
            let of_kinds = |kinds: &'static [&str]| entities.iter().filter(|entity| kinds.contains(&entity.kind()));
            let threat: f64 = of_kinds(&MONSTERS).map(cost).sum();
            if room.role() == "normal" && room.is_dead_end() {
                self.bare_ends.push(of_kinds(&REWARDS).count() == 0);
            }
            self.unguarded_keys.extend(entities.iter().filter_map(|entity| entity.key()).map(|_| threat == 0.0));
            self.traps_in_shops += if room.role() == "shop" { of_kinds(&["trap"]).count() } else { 0 };
            self.threats.extend(room.depth().map(|depth| [depth.into(), threat]));
        }
    }
}

fn percent(cases: &[bool]) -> f64 {
    100.0 * cases.iter().filter(|&&case| case).count() as f64 / cases.len().max(1) as f64
}

/// Pearson's.
fn correlation(pairs: &[[f64; 2]]) -> f64 {
    let means = [0, 1].map(|side| pairs.iter().map(|pair| pair[side]).sum::<f64>() / pairs.len() as f64);
    let product =
        |a: usize, b: usize| pairs.iter().map(|pair| (pair[a] - means[a]) * (pair[b] - means[b])).sum::<f64>();
    product(0, 1) / (product(0, 0) * product(1, 1)).sqrt()
}

#[test]
fn presets_reward_dead_ends_guard_keys_and_grow_harder() {
    let seeds = std::env::var("SEEDS").map_or(20, |seeds| seeds.parse().unwrap());
    let mut missed = Vec::new();
    for preset in PRESETS {
        let mut figures = Figures::default();
        dungeons(preset.toml, seeds).iter().for_each(|dungeon| figures.add(dungeon));
        let Figures { bare_ends, unguarded_keys, traps_in_shops, threats } = figures;
        let (bare, unguarded, rise) = (percent(&bare_ends), percent(&unguarded_keys), correlation(&threats));
        let (name, ends, keys) = (preset.name, bare_ends.len(), unguarded_keys.len());
        println!("| {name} | {bare:.1}% of {ends} | {unguarded:.1}% of {keys} | {rise:.2} | {traps_in_shops} |");
        if !(bare < 5.0 && unguarded < 10.0 && rise >= 0.5 && traps_in_shops == 0) {
            missed.push(name);
        }
    }
    assert!(missed.is_empty(), "{missed:?}");
}
