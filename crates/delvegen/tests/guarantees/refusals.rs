//! An impossible recipe is refused before any seed, with the keys in conflict and values that work.

use delvegen::{Brief, Dice, Error, ErrorKind, Generator, Plan, Planner, Recipe, Rect};

/// Each recipe, and a key that its refusal must name.
const IMPOSSIBLE: &[(&str, &str)] = &[
    ("rooms.count = 500", "rooms.count"),
    ("rooms.count = 30\nlayout.leaf_size = [10, 24]", "layout.leaf_size"),
    ("width = 12\nheight = 12\nrooms.size = [14, 20]", "rooms.size"),
    ("width = 20\nheight = 12\nlocks.count = 20", "locks.count"),
    ("rooms = { size = [3, 4] }\ncorridors.width = 5", "corridors.width"),
    ("rooms = { size = [5, 6], aspect = [3, 4] }", "rooms.aspect"),
    ("rooms.count = 4\nlocks.count = 4", "locks.count"),
    ("rooms.count = 2\nspecial = [{ role = 'boss', place = 'farthest' }]", "special[0].count"),
    ("width = 80\nheight = 40\nstart = [100, 50]", "start"),
    ("layout.kind = 'scatter'\nwidth = 20\nheight = 20\nlocks.count = 8", "width"),
    ("start = [1, 1]\nlayout.padding = 2", "layout.padding"),
    ("width = 24\nheight = 14\nspecial = [{ role = 'hall', prefabs = ['great_hall'] }]", "special[0].prefabs"),
    ("layout.leaf_size = [8, 16]\nrooms.prefabs = ['great_hall']", "layout.leaf_size"),
    ("layout = { kind = 'grid', cells = [3, 3] }\nrooms.count = 12", "layout.cells"),
    ("layout = { kind = 'grid', cells = [9, 10] }\nlocks.count = 80", "locks.count"),
    ("layout.kind = 'grid'\nwidth = 10", "width"),
    ("layout.kind = 'grid'\nrooms.count = 7\nspecial = [{ role = 'shop', count = 5 }]", "special[0].count"),
    ("layout = { kind = 'grid', cell_size = [5, 4] }\ncorridors.width = 3", "layout.cell_size"),
    ("layout = { kind = 'grid', cell_size = [5, 5] }\nrooms.prefabs = ['great_hall']", "rooms.prefabs"),
    ("layout.kind = 'scatter'\nwidth = 40\nheight = 30\nrooms.count = 60", "layout.gap"),
    ("layout = { kind = 'caves', chamber_size = 30 }\nrooms.count = 20", "layout.chamber_size"),
];

/// The first change that the help offers, as `key = value` pairs joined by "and".
fn suggestion(error: &Error) -> Vec<(&str, &str)> {
    if error.help().unwrap().starts_with("leaving out width and height") {
        return vec![("width", "200"), ("height", "200")];
    }
    let first = error.help().unwrap().split(" would").next().unwrap().split(" or ").next().unwrap();
    first.trim_end_matches(',').split(" and ").map(|change| change.split_once(" = ").unwrap()).collect()
}

fn follow_advice(mut recipe: Recipe, error: &Error) {
    suggestion(error).into_iter().for_each(|(key, value)| recipe.set(key, value).unwrap());
    let generator = Generator::new(recipe).unwrap_or_else(|again| panic!("{error}\n{again}"));
    for seed in 0..5 {
        generator.generate(seed).unwrap_or_else(|again| panic!("{error}\n{again}")).verify().unwrap();
    }
}

#[test]
fn advice_works_for_furnished_levels_too() {
    for preset in ["bsp", "grid", "scatter", "caves"] {
        for (width, height, rooms) in [(149, 40, 900), (80, 40, 1200), (24, 24, 200), (300, 30, 2000)] {
            let mut recipe = Recipe::preset(preset).unwrap();
            (recipe.width, recipe.height) = (Some(width.into()), Some(height.into()));
            recipe.rooms.count = Some(rooms.into());
            follow_advice(recipe.clone(), &Generator::new(recipe).unwrap_err());
        }
    }
}

#[test]
fn each_refusal_names_its_keys_and_a_change_that_works() {
    for &(toml, key) in IMPOSSIBLE {
        let recipe = Recipe::from_toml(toml).unwrap();
        let error = Generator::new(recipe.clone()).expect_err(toml);
        assert!(error.kind() == ErrorKind::NoFit && error.keys().iter().any(|named| named == key), "{toml}\n{error}");
        follow_advice(recipe, &error);
    }
}

#[test]
fn a_map_of_millions_of_parts_is_refused() {
    let recipe = Recipe::from_toml("width = 8192\nheight = 8192\nlayout = { leaf_size = 4, padding = 0 }").unwrap();
    assert_eq!(Generator::new(recipe).unwrap_err().keys()[0], "layout.leaf_size");
}

#[test]
fn every_tiny_map_gives_a_level_or_a_refusal() {
    let mut made = 0;
    for layout in ["bsp", "grid", "scatter", "caves"] {
        for (side, width, rooms) in
            (3..=12).flat_map(|side| (1..=5).flat_map(move |width| [1, 2].map(|rooms| (side, width, rooms))))
        {
            let toml = format!(
                "layout = '{layout}'\nwidth = {side}\nheight = 9\ncorridors.width = {width}\nrooms.count = {rooms}"
            );
            match Generator::new(Recipe::from_toml(&toml).unwrap()).and_then(|generator| generator.generate(1)) {
                Ok(dungeon) => made += dungeon.verify().map(|()| 1).expect(&toml),
                Err(error) => assert_eq!(error.kind(), ErrorKind::NoFit, "{toml}"),
            }
        }
    }
    assert!(made > 100, "{made}");
}

#[test]
fn defaults_stay_within_the_limits() {
    let dungeon = &crate::dungeons("layout = 'scatter'\nrooms = { aspect = 200, count = 2 }", 1)[0];
    delvegen::Dungeon::from_json(&dungeon.to_json()).unwrap();
    let crowd = Recipe::from_toml("layout = 'scatter'\nspecial = [{ role = 'cell', count = 60000 }]").unwrap();
    assert!(Generator::new(crowd).unwrap_err().reason().contains("limit"));
}

struct Fixed(Vec<Rect>, Vec<[u32; 2]>);

impl Planner for Fixed {
    fn plan(&self, _: &Brief<'_>, _: &mut Dice) -> Result<Plan, Error> {
        let mut plan = Plan::new(30, 12);
        self.0.iter().for_each(|&floor| _ = plan.add_room(floor));
        self.1.iter().for_each(|&[a, b]| plan.link(a, b));
        Ok(plan)
    }
}

#[test]
fn a_faulty_plan_is_an_error_and_never_a_broken_level() {
    let (left, right) = (Rect::new(2, 2, 6, 6), Rect::new(14, 2, 6, 6));
    let generate = |planner| Generator::with_planner(Recipe::default(), planner).unwrap().generate(0);
    generate(Fixed(vec![left, right], vec![[0, 1], [1, 0]])).unwrap().verify().unwrap();
    for (planner, words) in [
        (Fixed(vec![], vec![]), "has 0 rooms"),
        (Fixed(vec![left, Rect::new(8, 8, 3, 3)], vec![[0, 1]]), "touching"),
        (Fixed(vec![left, Rect::new(25, 2, 5, 5)], vec![[0, 1]]), "outside the border"),
        (Fixed(vec![left, Rect::new(9, 2, i32::MAX, 5)], vec![[0, 1]]), "outside the border"),
        (Fixed(vec![left, right], vec![[0, 2]]), "not two of its rooms"),
        (Fixed(vec![left, right], vec![]), "reach every room"),
    ] {
        let error = generate(planner).unwrap_err();
        assert!(error.reason().contains(words), "{error}");
    }
}
