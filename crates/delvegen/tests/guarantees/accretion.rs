//! The accretion layout fills its map, keeps its shares, and spends its loops on long walks.

use delvegen::{Dungeon, Generator, Recipe, Room, Tile};

use crate::dungeons;

fn levels(settings: &str, rest: &str, count: u64) -> Vec<Dungeon> {
    dungeons(&format!("layout = {{ kind = 'accretion', {settings} }}\n{rest}"), count)
}

fn total(dungeons: &[Dungeon], measure: impl Fn(&Dungeon) -> usize) -> f64 {
    dungeons.iter().map(measure).sum::<usize>() as f64
}

fn tiles(dungeon: &Dungeon, tile: Tile) -> usize {
    dungeon.tiles().iter().filter(|&&code| code == tile as u8).count()
}

#[test]
fn half_of_the_map_is_dug() {
    let dungeons = dungeons(delvegen::recipe::Preset::named("accretion").unwrap().toml, 20);
    let rock =
        total(&dungeons, |dungeon| tiles(dungeon, Tile::Wall)) / total(&dungeons, |dungeon| dungeon.tiles().len());
    assert!(rock < 0.5, "{rock}");
}

#[test]
fn caverns_have_their_share_of_the_floor() {
    // Built rooms are rectangles here.
    let in_cavern = |room: Room<'_>| Some(room.tiles().count()).filter(|&tiles| tiles < room.bounds().points().count());
    for share in [0.0, 0.15, 0.3, 0.5] {
        let dungeons = levels(&format!("caverns = {share}"), "width = 140\nheight = 80", 4);
        let caverns = total(&dungeons, |dungeon| dungeon.rooms().filter_map(in_cavern).sum());
        let got = caverns / total(&dungeons, |dungeon| tiles(dungeon, Tile::Floor));
        assert!((got - share).abs() <= share / 5.0, "{got} for {share}");
    }
    let greedy = crate::generator("layout = { kind = 'accretion', caverns = 0.9 }");
    assert_eq!(greedy.warnings()[0].keys(), ["layout.caverns"]);
}

#[test]
fn rooms_share_their_walls_unless_they_have_hallways() {
    let shared = |hallways: f64| {
        let dungeons = levels(&format!("caverns = 0, hallways = {hallways}"), "corridors.loops = 0", 8);
        let shared = total(&dungeons, |dungeon| dungeon.passages().filter(|way| way.doors().count() == 1).count());
        shared / total(&dungeons, |dungeon| dungeon.passages().count())
    };
    let (without, with) = (shared(0.0), shared(1.0));
    assert!(without > 0.8 && with < 0.6, "{without} and {with}");
}

#[test]
fn each_count_is_met_on_a_map_that_is_given_or_not() {
    for count in [1, 2, 3, 5, 8, 20, 45, 70] {
        for map in ["", "width = 80\nheight = 40"] {
            let dungeons = levels("", &format!("rooms.count = {count}\n{map}"), 4);
            assert!(dungeons.iter().all(|dungeon| dungeon.rooms().len() == count));
        }
    }
}

#[test]
fn defaults_give_way_on_a_tiny_map_or_to_a_start() {
    for recipe in [
        "width = 5\nheight = 5",
        "width = 4\nheight = 4",
        "width = 200\nheight = 5",
        "start = [1, 1]",
        "start = [120, 70]",
        "special = [{ role = 'boss', place = 'farthest', min_depth = 14 }]",
        "special = [{ role = 'den', count = 40 }]",
        "rooms.count = 4\nspecial = [{ role = 'boss', place = 'farthest' }, { role = 'den' }]",
    ] {
        assert_eq!(levels("", recipe, 4).len(), 4);
    }
}

#[test]
fn a_crowded_map_is_refused_with_values_that_work() {
    let recipe =
        |count: &str, map: &str| format!("layout = 'accretion'\nrooms = {{ size = [5, 9], count = {count} }}\n{map}");
    let map = "width = 60\nheight = 30";
    let error = Generator::new(Recipe::from_toml(&recipe("50", map)).unwrap()).unwrap_err();
    assert_eq!(error.keys()[0], "rooms.count");
    let numbers = Vec::from_iter(error.help().unwrap().split([' ', ',']).filter(|word| word.parse::<u32>().is_ok()));
    dungeons(&recipe(numbers[0], map), 8);
    dungeons(&recipe("50", &format!("width = {}\nheight = {}", numbers[1], numbers[2])), 8);
}

#[test]
fn the_verifier_exempts_only_caverns_from_the_sizes_of_rooms() {
    let dungeon = &levels("", "", 1)[0];
    for (key, value) in [("/recipe/layout/caverns", 0), ("/recipe/layout/cavern_size", 12), ("/recipe/rooms/size", 4)] {
        let mut saved: serde_json::Value = dungeon.to_json().parse().unwrap();
        *saved.pointer_mut(key).unwrap() = value.into();
        let violation = Dungeon::from_json(&saved.to_string()).unwrap().verify().unwrap_err();
        assert!(violation.to_string().contains("sides should be"), "{key}: {violation}");
    }
}
