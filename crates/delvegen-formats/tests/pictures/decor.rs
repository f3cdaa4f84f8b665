//! How furniture is drawn.

use std::collections::BTreeSet;

use delvegen::recipe::Decor;
use delvegen::{Dungeon, Generator, Recipe};
use delvegen_formats::{Format, Options, Tileset, export};

fn dungeon(recipe: &str) -> Dungeon {
    Generator::new(Recipe::from_toml(recipe).unwrap()).unwrap().generate(1).unwrap()
}

fn with_only(legend: &str, map: &str) -> Dungeon {
    dungeon(&format!(
        "width = 30\nheight = 20\n[decor]\npurposes = ['own']\n\
         purpose = [{{ name = 'own', steps = [{{ pattern = 'it', place = 'rows', gap = 1 }}] }}]\n\
         pattern = [{{ name = 'it', map = \"{map}\", legend.x = {legend} }}]"
    ))
}

#[test]
fn all_that_the_library_places_has_pictures_of_its_own() {
    let tileset = Tileset::built_in();
    for purpose in &Decor::library().purpose {
        let dungeon = dungeon(&format!("width = 50\nheight = 26\ndecor.rooms.normal = ['{}']", purpose.name));
        assert_eq!(tileset.lacks(&dungeon), [""; 0], "{}", purpose.name);
        let things = &tileset.paint(&dungeon)[5].tiles;
        for entity in dungeon.entities() {
            let parts = BTreeSet::from_iter(entity.bounds().points().map(|at| things[dungeon.index(at).unwrap()]));
            assert_eq!(parts.len(), entity.bounds().points().count(), "{}", entity.kind());
        }
        // A kind with no icon would be a lettered disc.
        let options = Options { numbers: false, legend: false, ..Options::default() };
        let svg = String::from_utf8(export(&dungeon, Format::Svg, &options).unwrap().bytes).unwrap();
        assert!(!svg.contains("<text"), "{}", purpose.name);
    }
}

#[test]
fn a_tileset_may_draw_an_entity_by_its_facing_and_size() {
    let dungeon = with_only("{ entity = 'pew', facing = 'south', size = [1, 2] }", "#\\nx\\nx");
    let text = "[entity]\npew = 1\n'pew.south.1x2' = [2, 3]\n'pew.east' = 4";
    let layers = Tileset::from_toml(text, None).unwrap().paint(&dungeon);
    let mut seen = BTreeSet::new();
    for entity in dungeon.entities() {
        let indices = entity.bounds().points().map(|at| dungeon.index(at).unwrap());
        let tiles = Vec::from_iter(indices.map(|index| layers[5].tiles[index]));
        seen.insert((entity.facing().unwrap().name(), tiles));
    }
    let expected = [("east", [4, 4]), ("north", [1, 1]), ("south", [2, 3]), ("west", [1, 1])];
    assert_eq!(seen, expected.map(|(facing, tiles)| (facing, tiles.to_vec())).into());
}

#[test]
fn furniture_of_any_kind_is_scenery_unless_it_says_otherwise() {
    let handout = |legend| {
        let options = Options { players: true, ..Options::default() };
        String::from_utf8(export(&with_only(legend, "#\\nx"), Format::Text, &options).unwrap().bytes).unwrap()
    };
    assert!(handout("'loom'").contains("loom"));
    assert!(!handout("{ entity = 'loom', properties.scenery = false }").contains("loom"));
}
