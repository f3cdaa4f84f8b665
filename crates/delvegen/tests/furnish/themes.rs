//! Rooms' themes, those of the tiles between them, and the purposes that follow.

use std::collections::BTreeSet;

use delvegen::recipe::Decor;
use delvegen::{Dungeon, Room, Tile};
use serde_json::{Value, json};

use super::{LAYOUTS, dungeons, generator};

const SPECIALS: &str = "special = [{ role = 'boss', place = 'farthest', theme = 'crypt' }, \
    { role = 'secret', place = 'hidden', theme = 'ice' }, { role = 'start', theme = 'porch' }]\n";

fn themes(dungeon: &Dungeon) -> BTreeSet<Option<&str>> {
    dungeon.rooms().map(Room::theme).collect()
}

#[test]
fn a_special_rooms_theme_goes_before_the_recipes_and_moves_no_wall() {
    let plain = "special = [{ role = 'boss', place = 'farthest' }, { role = 'secret', place = 'hidden' }]";
    for layout in ["bsp", "grid", "scatter", "caves", "flow"] {
        let themed = dungeons(&format!("layout = '{layout}'\ntheme = 'hall'\n{SPECIALS}"), 3);
        for (themed, plain) in themed.iter().zip(dungeons(&format!("layout = '{layout}'\n{plain}"), 3)) {
            assert_eq!(themed.tiles(), plain.tiles());
            for room in themed.rooms() {
                let of_role = [("boss", "crypt"), ("secret", "ice"), ("start", "porch")];
                let expected = of_role.iter().find(|it| it.0 == room.role()).map_or("hall", |it| it.1);
                assert_eq!(room.theme(), Some(expected));
            }
            let loaded = Dungeon::from_json(&themed.to_json()).unwrap();
            assert_eq!((loaded.to_json(), loaded.themes()), (themed.to_json(), themed.themes()));
        }
    }
}

#[test]
fn what_is_eroded_is_a_cave_unless_it_is_told_otherwise() {
    for (recipe, expected) in [
        ("", vec![None]),
        ("layout = 'caves'", vec![Some("cave")]),
        ("layout = 'caves'\nspecial = [{ role = 'shop', prefabs = ['vault'] }]", vec![None, Some("cave")]),
        ("layout = 'accretion'\ntheme = 'crypt'", vec![Some("cave"), Some("crypt")]),
        ("layout = { kind = 'accretion', cavern_theme = 'ice' }", vec![None, Some("ice")]),
    ] {
        assert_eq!(Vec::from_iter(themes(&dungeons(recipe, 1)[0])), expected, "{recipe}");
    }
    let idle = generator("layout = { kind = 'accretion', caverns = 0, cavern_theme = 'ice' }").unwrap();
    assert_eq!(idle.warnings()[0].keys()[0], "layout.cavern_theme");
}

#[test]
fn a_nodes_theme_covers_its_run_and_a_hidden_node_is_a_secret() {
    let recipe = "decor.purposes = ['keep', 'cave']\n[layout]\nkind = 'graph'\nlinks = [['gate', 'den'], ['den', 'end']]\n\
        node = [{ name = 'den', repeat = 2, theme = 'cave' }]\ndoor = [{ between = ['gate', 'nook'], kind = 'secret' }]";
    for dungeon in dungeons(recipe, 3) {
        let room = |name| dungeon.rooms().find(|room| room.name() == Some(name)).unwrap();
        assert_eq!(["gate", "den", "den 2"].map(|name| room(name).theme()), [None, Some("cave"), Some("cave")]);
        assert_eq!(room("nook").purpose(), Some("treasury"));
    }
}

#[test]
fn a_theme_changes_only_at_a_rooms_wall() {
    for layout in LAYOUTS {
        for dungeon in dungeons(&format!("layout = '{layout}'\n{SPECIALS}"), 3) {
            let theme = |room: Room<'_>| room.theme().unwrap_or("keep").to_owned();
            for room in dungeon.rooms() {
                assert!(room.tiles().all(|at| dungeon.theme_at(at) == Some(&theme(room))));
                let walls = room.tiles().flat_map(|at| at.neighbours()).filter(|&at| dungeon.tile_at(at) == Tile::Wall);
                let is_built = !room.is_hidden() && theme(room) != "cave";
                assert!(walls.filter(|_| is_built).all(|at| dungeon.theme_at(at) != Some("cave")));
            }
            for passage in dungeon.passages().filter(|passage| !passage.is_secret()) {
                let ends = Vec::from_iter(passage.rooms().map(theme));
                let plainest = dungeon.themes().names().iter().find(|name| ends.contains(name)).unwrap();
                let mut corridor = passage.tiles().into_iter().filter(|&at| dungeon.tile_at(at) == Tile::Corridor);
                assert!(corridor.all(|at| dungeon.theme_at(at) == Some(plainest)));
            }
            assert_eq!(dungeon.theme_at((-1, 0)), None);
        }
    }
}

#[test]
fn rooms_take_the_purposes_of_their_themes() {
    let recipe = "layout = 'accretion'\ndecor.purposes = ['keep', 'crypt', 'cave']\n\
        special = [{ role = 'burial', count = 4, theme = 'crypt' }]";
    let library = &Decor::library().purpose;
    for dungeon in dungeons(recipe, 4) {
        for room in dungeon.rooms() {
            let purpose = library.iter().find(|purpose| Some(purpose.name.as_str()) == room.purpose()).unwrap();
            assert!(purpose.themes.iter().any(|theme| theme == room.theme().unwrap_or("keep")), "{}", purpose.name);
        }
    }
    for theme in ["keep", "crypt", "cave"] {
        assert!(library.iter().filter(|purpose| purpose.themes == [theme] && purpose.roles.is_empty()).count() >= 6);
    }
}

#[test]
fn purposes_that_no_theme_claims_are_still_used() {
    let purposes = |recipe: &str| {
        let dungeons = dungeons(recipe, 3);
        BTreeSet::from_iter(dungeons.iter().flat_map(Dungeon::rooms).map(|room| room.purpose().unwrap().to_owned()))
    };
    assert!(purposes("theme = 'swamp'\ndecor.purposes = ['cave']").contains("cave_mouth"));
    assert!(purposes("decor.purposes = ['keep', 'crypt']").is_superset(&["tomb", "barracks"].map(String::from).into()));
    assert!(purposes("theme = 'crypt'\ndecor.purposes = ['crypt', 'library']").contains("library"));
}

#[test]
fn the_verifier_catches_a_wrong_theme_and_a_purpose_of_another() {
    let dungeon = &dungeons(&format!("theme = 'keep'\ndecor.purposes = ['keep', 'crypt']\n{SPECIALS}"), 1)[0];
    let ordinary = dungeon.rooms().find(|room| room.role() == "normal").unwrap();
    for (room, field, value, words) in [
        (dungeon.exit_room(), "theme", "keep", "may not have the theme"),
        (ordinary, "theme", "crypt", "may not have the theme"),
        (ordinary, "purpose", "catacomb", "may not have the purpose"),
    ] {
        let mut saved: Value = dungeon.to_json().parse().unwrap();
        saved["rooms"][room.id() as usize][field] = json!(value);
        let fault = Dungeon::from_json(&saved.to_string()).unwrap().verify().unwrap_err().to_string();
        assert!(fault.contains(words), "{fault}");
    }
}

#[test]
fn a_theme_is_furnished_as_the_one_that_it_is_drawn_as() {
    let purposes = |theme: &str| {
        let recipe = format!(
            "rooms.count = 12\ndecor.purposes = ['keep', 'cave']
            region = [{{ name = 'fort', theme = 'keep' }}, {{ name = 'deep', layout = 'caves', theme = '{theme}' }}]"
        );
        let dungeon = dungeons(&recipe, 1).remove(0);
        let purposes = Vec::from_iter(dungeon.rooms().map(|room| room.purpose().map(String::from)));
        (purposes, dungeon.themes().layer().to_vec())
    };
    for theme in ["ice cave", "Caves", "lava_cave"] {
        assert_eq!(purposes(theme), purposes("cave"), "{theme}");
    }
    assert_ne!(purposes("swamp").0, purposes("cave").0);
}

#[test]
fn terrain_that_purposes_keep_out_is_warned_of_and_can_insist() {
    let recipe = |more: &str| {
        format!("theme = 'crypt'\ndecor.purposes = ['crypt']\nterrain = [{{ name = 'lava', coverage = 0.2, {more} }}]")
    };
    let (shy, bold) = (recipe("blocks = true"), recipe("blocks = true, any_purpose = true"));
    assert!(generator(&shy).unwrap().warnings()[0].to_string().contains("any_purpose = true"));
    assert_eq!(generator(&bold).unwrap().warnings(), []);
    assert_eq!(generator(&recipe("blocks = true, any_purpose = false")).unwrap().warnings(), []);
    for dungeon in dungeons(&bold, 4) {
        assert!(crate::covered(&dungeon, "lava").len() * 8 > dungeon.rooms().flat_map(Room::tiles).count());
    }
}

#[test]
fn a_misspelt_role_of_a_purpose_is_warned_of() {
    let recipe = "special = [{ role = 'boss' }]
        decor = { purposes = ['den'], purpose = [{ name = 'den', roles = ['bos', 'merchant'] }] }";
    assert!(generator(recipe).unwrap().warnings()[0].to_string().contains("did you mean \"boss\"?"));
    assert_eq!(generator(&recipe.replace("'bos'", "'boss'")).unwrap().warnings(), []);
}
