//! A planner of the user's own can do what the built-in ones do, and cannot break a guarantee.

use delvegen::{
    Brief, Corridor, Dice, DoorKind, Dungeon, Error, Generator, Link, Plan, Planner, Point, Recipe, Rect, Way,
};

/// Two rows of four rooms, numbered from the top left, with a link offered between each two neighbours.
struct Rows<F>(F);

impl<F: Fn(&mut Plan) + Send + Sync> Planner for Rows<F> {
    fn plan(&self, _: &Brief<'_>, _: &mut Dice) -> Result<Plan, Error> {
        let mut plan = Plan::new(76, 32);
        for room in 0..8 {
            plan.add_room(floor(room));
        }
        plan.start_in(0);
        self.0(&mut plan);
        (0..8).filter(|room| room % 4 < 3).for_each(|room| plan.link(room, room + 1));
        (0..4).for_each(|room| plan.link(room, room + 4));
        Ok(plan)
    }
}

fn floor(room: u32) -> Rect {
    Rect::new(5 + 18 * (room as i32 % 4), 4 + 16 * (room as i32 / 4), 9, 7)
}

fn generate(recipe: &str, seed: u64, edit: impl Fn(&mut Plan) + Send + Sync + 'static) -> Result<Dungeon, Error> {
    let dungeon = Generator::with_planner(Recipe::from_toml(recipe)?, Rows(edit))?.generate(seed)?;
    dungeon.verify().unwrap();
    Dungeon::from_json(&dungeon.to_json())
}

fn locked(key: &str, key_in: Option<u32>) -> Link {
    Link { door: Some(DoorKind::Locked), key: Some(key.into()), key_in, ..Link::default() }
}

#[test]
fn a_planner_sets_roles_names_outlines_and_the_exit() {
    let recipe = "special = [{ role = 'boss', prefabs = ['throne_room'] }, { role = 'shop', place = 'main_path' }]
        rooms.shapes = { round = 1 }";
    for seed in 0..20 {
        let dungeon = generate(recipe, seed, |plan| {
            plan.set_role(7, "boss");
            plan.set_space(7, floor(7).grown(3));
            plan.exit_in(7);
            plan.set_role(4, "well");
            plan.set_name(4, "old well");
            plan.set_outline(4, floor(4).points().filter(|&at| at != floor(4).centre()));
        });
        let (dungeon, hole) = (dungeon.unwrap(), floor(4).centre());
        let (boss, well) = (dungeon.exit_room(), dungeon.room(4).unwrap());
        assert_eq!((boss.id(), boss.role(), boss.prefab(), boss.is_dead_end()), (7, "boss", Some("throne_room"), true));
        assert_eq!((well.role(), well.name(), well.tiles().count()), ("well", Some("old well"), 62));
        assert!(!dungeon.is_walkable(hole));
    }
}

#[test]
fn a_planner_sets_gates_and_corridors() {
    for seed in 0..20 {
        let dungeon = generate("corridors.loops = 1\nlocks.count = 3", seed, |plan| {
            plan.link_as(1, 2, locked("iron", Some(0)));
            plan.link_as(2, 3, locked("gold", None));
            plan.link_as(
                0,
                1,
                Link { required: true, corridor: Corridor::Through(Point::new(17, 5)), ..Link::default() },
            );
            plan.link_as(0, 4, Link { door: Some(DoorKind::Open), corridor: Corridor::Winding, ..Link::default() });
            plan.hide(7);
        });
        let dungeon = dungeon.unwrap();
        let iron = dungeon.doors().find(|door| door.key() == Some("iron")).unwrap();
        let key = dungeon.entities().find(|entity| entity.key() == Some("iron")).unwrap();
        assert_eq!((iron.room().id(), dungeon.room_at(key.position()).unwrap().id()), (1, 0));
        assert_eq!(dungeon.entities().len(), 3);
        assert!(dungeon.is_walkable((17, 5)) && dungeon.room(7).unwrap().is_hidden());
        let tunnel = dungeon.passages().find(|passage| passage.rooms().map(|room| room.id()).eq([0, 4])).unwrap();
        assert!(tunnel.doors().all(|door| door.kind() == DoorKind::Open) && tunnel.tiles().len() > 9);
    }
}

#[test]
fn rooms_that_a_planner_hides_are_on_top_of_the_count() {
    for seed in 0..20 {
        generate("rooms.count = 7", seed, |plan| plan.hide(7)).unwrap();
        let recipe = |count| format!("rooms.count = {count}\nspecial = [{{ role = 'cache', place = 'hidden' }}]");
        generate(&recipe(6), seed, |plan| plan.hide(7)).unwrap();
        generate(&recipe(7), seed, |plan| (plan.hide(7), plan.set_role(7, "cache")).0).unwrap();
    }
    assert!(generate("rooms.count = 8", 0, |plan| plan.hide(7)).unwrap_err().reason().contains("has 7 rooms besides"));
}

#[test]
fn the_start_is_neither_hidden_nor_under_a_prefab() {
    struct Pair;
    impl Planner for Pair {
        fn plan(&self, _: &Brief<'_>, _: &mut Dice) -> Result<Plan, Error> {
            let mut plan = Plan::new(76, 32);
            let [cache, shop] = [0, 1].map(|room| plan.add_room(floor(room)));
            plan.hide(cache);
            plan.set_role(shop, "shop");
            plan.link(cache, shop);
            Ok(plan)
        }
    }
    let dungeon = Generator::with_planner(Recipe::default(), Pair).unwrap().generate(0).unwrap();
    assert_eq!((dungeon.start_room().id(), dungeon.verify().is_ok()), (1, true));

    let recipe = "start = [6, 5]\nspecial = [{ role = 'store', place = 'anywhere', prefabs = ['storeroom'] }]";
    let error = generate(recipe, 0, |plan| plan.set_role(0, "store")).unwrap_err();
    assert!(error.reason().contains("could cover the start"), "{error}");
}

#[test]
fn a_plan_that_would_break_a_guarantee_is_refused() {
    fn require(plan: &mut Plan, pairs: &[[u32; 2]]) {
        pairs.iter().for_each(|&[a, b]| plan.link_as(a, b, Link { required: true, ..Link::default() }));
    }
    type Edit = fn(&mut Plan);
    let cases: [(Edit, &str); 9] = [
        (|plan| (plan.hide(3), plan.hide(7), require(plan, &[[3, 7]])).0, "to room 3, even through secret doors"),
        (|plan| plan.link_as(0, 1, locked("iron", Some(1))), "key in room 1 is out of reach"),
        (|plan| (plan.link_as(0, 1, locked("iron", Some(7))), plan.hide(7)).0, "room 7 is hidden"),
        (
            |plan| {
                (plan.link_as(0, 1, Link { way: Way::OneWay, ..Link::default() }), plan.start_in(0), plan.exit_in(0)).0
            },
            "get stuck",
        ),
        (|plan| (plan.set_role(1, "loot"), require(plan, &[[0, 1], [1, 2]])).0, "is not a dead end"),
        (|plan| plan.set_outline(1, [floor(1).corner(), floor(1).centre()]), "not one piece"),
        (|plan| plan.set_space(1, Rect::new(i32::MAX, 0, i32::MAX, 5)), "space"),
        (|plan| plan.hide(0), "hidden"),
        (|plan| plan.exit_in(8), "no room 8"),
    ];
    for (edit, words) in cases {
        let error = generate("special = [{ role = 'loot' }]", 0, edit).unwrap_err();
        assert!(error.reason().contains(words), "{words}: {error}");
    }
}

#[test]
fn a_planner_is_told_the_walls_and_must_keep_them() {
    /// Two rooms that lie so many tiles nearer to each other, and to the edge, than the brief allows.
    struct Pair(i32, i32);

    impl Planner for Pair {
        fn plan(&self, brief: &Brief<'_>, _: &mut Dice) -> Result<Plan, Error> {
            let (mut plan, border) = (Plan::new(30, 30), brief.border());
            let upper = Rect::new(border.x - self.1, border.y, 7, 7);
            plan.add_room(upper);
            plan.add_room(Rect::new(border.x, upper.bottom() + brief.walls().y - self.0, 7, 7));
            plan.set_outline(0, upper.points().filter(|&at| at != upper.centre()));
            plan.link(0, 1);
            Ok(plan)
        }
    }

    let recipe = Recipe::from_toml("walls = { thickness = 3, height = 4 }").unwrap();
    let generate = |planner| Generator::with_planner(recipe.clone(), planner)?.generate(0);
    let dungeon = generate(Pair(0, 0)).unwrap();
    dungeon.verify().unwrap();
    assert_eq!(dungeon.room(0).unwrap().tiles().count(), 49);
    assert!(generate(Pair(1, 0)).unwrap_err().reason().contains("walls.height = 4"));
    assert!(generate(Pair(0, 1)).unwrap_err().reason().contains("outside the border"));
}
