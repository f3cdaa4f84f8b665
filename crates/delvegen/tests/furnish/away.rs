//! Terrain that keeps away from other terrain.

use delvegen::{Dice, Dungeon, Editor, Error, Furnisher, Point};

use crate::{LAYOUTS, covered, dungeons, generator};

/// The fewest tiles between two kinds of terrain.
fn gap(dungeon: &Dungeon, one: &str, other: &str) -> Option<i32> {
    let others = covered(dungeon, other);
    let between = |a: Point| others.iter().map(|b| (a.x - b.x).abs().max((a.y - b.y).abs()) - 1).min();
    covered(dungeon, one).into_iter().filter_map(between).min()
}

#[test]
fn the_gap_is_kept_and_no_more_whichever_is_laid_first() {
    for layout in LAYOUTS {
        let recipe = format!(
            "layout = '{layout}'
            terrain = [
                {{ name = 'lava', coverage = 0.2, blocks = true, away_from = ['water', 'grass'] }},
                {{ name = 'water', coverage = 0.2, blocks = true, scale = 4 }},
                {{ name = 'grass', coverage = 0.3, away_from = ['rug'], gap = 4 }},
                {{ name = 'rug', coverage = 0.05, pattern = 'carpet' }},
            ]"
        );
        let all = dungeons(&recipe, 3);
        let least = |one, other| all.iter().filter_map(|dungeon| gap(dungeon, one, other)).min();
        assert_eq!([least("lava", "water"), least("lava", "grass"), least("grass", "rug")], [2, 2, 4].map(Some));
        assert_eq!(least("water", "grass"), Some(0));
    }
}

#[test]
fn lakes_that_give_way_to_spawns_keep_their_gap() {
    let recipe = "terrain = [
            { name = 'water', coverage = 0.3, blocks = true, scale = 4 },
            { name = 'lava', coverage = 0.7, blocks = true, scale = 3, away_from = ['water'], gap = 1 },
        ]
        spawn = [{ kind = 'urn', per_room = 20, blocks = true }]";
    assert!(dungeons(recipe, 25).iter().all(|dungeon| gap(dungeon, "lava", "water") >= Some(1)));
}

#[test]
fn terrain_keeps_away_from_a_prefabs() {
    let recipe = "special = [{ role = 'well', prefabs = ['hidden_spring'] }]
        terrain = [{ name = 'lava', coverage = 0.9, roles = ['well', 'normal'], away_from = ['water'], gap = 1 }]";
    assert!(dungeons(recipe, 4).iter().all(|dungeon| gap(dungeon, "lava", "water") == Some(1)));
}

struct LavaEverywhere;

impl Furnisher for LavaEverywhere {
    fn furnish(&self, editor: &mut Editor<'_>, _: &mut Dice) -> Result<(), Error> {
        let refused = editor.dungeon().bounds().points().filter_map(|at| editor.lay(at, "lava", false).err());
        assert!(refused.filter(|error| error.to_string().contains("keeps away")).count() > 0);
        Ok(())
    }
}

const SPRINGS: &str = "terrain = [{ name = 'water', blocks = true }, { name = 'lava', away_from = ['water'] }]";

#[test]
fn a_furnisher_is_held_to_it() {
    let dungeon = generator(SPRINGS).unwrap().with_furnisher(LavaEverywhere).generate(0).unwrap();
    assert_eq!(gap(&dungeon, "lava", "water"), Some(2));
}

#[test]
fn the_verifier_holds_a_level_to_its_gap() {
    let file = dungeons(&SPRINGS.replace("away", "coverage = 0.5, gap = 2, away"), 1)[0].to_json();
    let edited = Dungeon::from_json(&file.replace("\"gap\":2", "\"gap\":3")).unwrap();
    assert!(edited.verify().unwrap_err().to_string().contains("fewer than 3 tiles lie between"));
}

#[test]
fn slips_are_refused_or_warned_of() {
    for (name, cause) in [("watter", "did you mean \"water\"?"), ("lava", "from itself"), ("water', 'water", "twice")] {
        let error = generator(&SPRINGS.replace("['water']", &format!("['{name}']"))).unwrap_err();
        assert!(error.keys() == ["terrain[1].away_from"] && error.to_string().contains(cause), "{error}");
    }
    let generator = generator("terrain = [{ name = 'lava', gap = 3 }]").unwrap();
    assert_eq!(generator.warnings()[0].keys()[0], "terrain[0].gap");
}
