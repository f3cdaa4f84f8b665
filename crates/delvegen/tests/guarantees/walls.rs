//! `[walls]`: every layout keeps their thickness and height, with doors through them.

use delvegen::{Dice, Dungeon, Generator, Point, Recipe, Rect, Tile};
use serde_json::{Value, json};

use crate::recipes::{Mood, one_of};
use crate::{dungeons, generator};

const LAYOUTS: [&str; 9] = [
    "layout = 'bsp'",
    "layout = 'caves'",
    "layout = 'accretion'",
    "layout = 'grid'",
    "layout = 'scatter'",
    "layout = 'flow'",
    "layout = { kind = 'flow', cell_size = [9, 7] }",
    "layout = { kind = 'graph', links = [['a', 'b'], ['b', 'c'], ['c', 'd'], ['d', 'a'], ['a', 'c'], ['d', 'e']] }",
    "layout = { kind = 'graph', cell_size = [9, 7], links = [['a', 'b'], ['b', 'c'], ['c', 'a'], ['c', 'd']] }",
];

/// Gives a random recipe thick walls. Unless it is wild, its map and its rooms grow to have as much space to spare.
pub fn add_walls(recipe: &mut Value, mood: Mood, dice: &mut Dice) {
    let thickness = one_of(dice, &[1, 2, 2, 2, 3, 4]);
    let height = if dice.chance(0.3) { thickness.max(2) } else { dice.between(1, 6) };
    recipe["walls"] = json!({ "thickness": thickness, "height": height });
    if let Some(pool) = recipe.pointer_mut("/rooms/prefabs").and_then(Value::as_array_mut) {
        pool.push(json!("deep"));
        let map = deep_walled([(); 4].map(|()| dice.between(1, 2) as usize));
        crate::gate_recipes::push(
            &mut recipe["prefab"],
            json!({ "name": "deep", "map": map, "rotate": true, "weight": 3 }),
        );
    }
    if mood == Mood::Wild {
        return;
    }
    let extra = i64::from(thickness.max(height) - 1);
    let scale = |tiles: &mut Value| *tiles = json!(tiles.as_i64().unwrap() * (6 + extra) / 6 + extra);
    for key in
        ["/width", "/height", "/start/0", "/start/1", "/layout/chamber_size", "/layout/leaf_size/1", "/rooms/size/1"]
    {
        recipe.pointer_mut(key).into_iter().filter(|tiles| tiles.is_i64()).for_each(scale);
    }
}

/// The map of a room with so many tiles of wall on each side, clockwise from the top, and a mark through each.
fn deep_walled([north, east, south, west]: [usize; 4]) -> String {
    let row = |wall: &str, middle: &str| format!("{}{middle}{}\n", wall.repeat(west), wall.repeat(east));
    let floor = [row("#", "....."), row("D", "....."), row("#", ".....")].concat();
    [row("#", "##D##").repeat(north), floor, row("#", "##D##").repeat(south)].concat()
}

/// The wall tiles that lie in no whole block of wall, found the slow way.
fn thin_walls(dungeon: &Dungeon, [thickness, height]: [i32; 2]) -> Vec<Point> {
    let is_wall = |at: Point| dungeon.tile_at(at) == Tile::Wall;
    let is_in_block = |at: Point| {
        let mut corners = Rect::new(at.x + 1 - thickness, at.y + 1 - height, thickness, height).points();
        corners.any(|corner| Rect::new(corner.x, corner.y, thickness, height).points().all(is_wall))
    };
    dungeon.bounds().points().filter(|&at| is_wall(at) && !is_in_block(at)).collect()
}

#[test]
fn every_layout_keeps_each_thickness_and_height() {
    for layout in LAYOUTS {
        for (thickness, height, width) in [(2, 2, 1), (2, 3, 2), (1, 3, 1), (3, 1, 1), (4, 6, 3)] {
            let rest = "rooms.roughness = 0.6\nrooms.shapes = { rectangle = 1, round = 1, cross = 1 }";
            let walls = format!("walls = {{ thickness = {thickness}, height = {height} }}");
            let recipe = format!("{layout}\n{walls}\ncorridors.width = {width}\n{rest}");
            for dungeon in dungeons(&recipe, 3) {
                assert_eq!(thin_walls(&dungeon, [thickness, height]), [], "seed {}\n{recipe}", dungeon.seed());
                assert_eq!(Dungeon::from_json(&dungeon.to_json()).unwrap().grid(), dungeon.grid());
            }
        }
    }
}

#[test]
fn the_way_runs_straight_from_each_door_through_the_wall() {
    for layout in LAYOUTS {
        for dungeon in dungeons(&format!("{layout}\nwalls = {{ thickness = 3, height = 4 }}"), 3) {
            for door in dungeon.doors() {
                let (step, depth) = (door.facing().step(), if door.facing().is_horizontal() { 3 } else { 4 });
                for at in door.tiles() {
                    assert_eq!(dungeon.tile_at(at - step), Tile::Floor);
                    let is_way = |steps| matches!(dungeon.tile_at(at + step * steps), Tile::Corridor | Tile::Door);
                    assert!((1..depth).all(is_way), "{layout}, seed {}, at {at}", dungeon.seed());
                }
            }
        }
    }
}

#[test]
fn floors_line_up() {
    for layout in LAYOUTS {
        let mut recipe = Recipe::from_toml(&format!("{layout}\nwalls = {{ thickness = 3, height = 5 }}")).unwrap();
        for seed in 0..5 {
            let dungeon = Generator::new(recipe.clone()).unwrap().generate(seed).unwrap();
            dungeon.verify().unwrap();
            assert!(recipe.start.is_none_or(|start| start == dungeon.start()));
            recipe.start = Some(dungeon.exit());
        }
    }
}

#[test]
fn cells_lie_a_wall_apart_with_a_door_on_each_side_of_it() {
    for dungeon in dungeons("layout = 'grid'\nwalls = { thickness = 2, height = 3 }", 10) {
        let grid = dungeon.grid().unwrap();
        assert_eq!(grid.gap(), Point::new(2, 3));
        assert_eq!(grid.floor(Point::new(1, 1)).corner() - grid.floor(Point::new(0, 0)).corner(), Point::new(15, 10));
        let mut doors = 0;
        for slot in dungeon.rooms().flat_map(|room| room.slots()) {
            assert_eq!(dungeon.door_at(grid.slot(slot.cell, slot.side)), slot.door);
            doors += usize::from(slot.door.is_some());
        }
        assert_eq!(doors, 2 * dungeon.passages().count());
    }
}

/// A room whose top wall is two tiles tall, with a mark on each side.
const TALL: &str = "###D###\n###D###\n#.....#\nD.....D\n#.....#\n###D###";

#[test]
fn a_door_leads_through_a_tall_drawn_wall() {
    let recipe = "layout = 'scatter'\nspecial = [{ role = 'hall', prefabs = ['thick'] }]\n[[prefab]]\nname = 'thick'\n\
                  map = '''\n###D###\n###D###\n#.....#\n#.....#\n#######'''";
    for dungeon in dungeons(recipe, 20) {
        let hall = dungeon.rooms().find(|room| room.role() == "hall").unwrap();
        let row = |y: i32| {
            String::from_iter((-1..6).map(|x| dungeon.tile_at(hall.bounds().corner() + Point::new(x, y)).symbol()))
        };
        let [door] = &hall.doors().flat_map(|door| door.tiles()).collect::<Vec<_>>()[..] else { panic!() };
        assert_eq!(*door, hall.bounds().corner() + Point::new(2, -1));
        assert_eq!(row(-2).matches('#').count(), 6);
        assert_ne!(dungeon.tile_at(*door - Point::new(0, 1)), Tile::Wall);
    }
}

#[test]
fn only_its_own_ways_cut_a_deep_drawn_wall_where_other_walls_are_thin() {
    let prefab = format!("[[prefab]]\nname = 'deep'\nmap = '''\n{}'''", deep_walled([3, 2, 2, 3]));
    for (layout, width) in LAYOUTS.into_iter().flat_map(|layout| [(layout, 1), (layout, 2)]) {
        let layout = layout.replace("[9, 7]", "[13, 9]");
        let recipe = format!(
            "{layout}\ncorridors.width = {width}\nrooms = {{ prefabs = ['deep'], prefab_share = 1 }}\n{prefab}"
        );
        let mut doors = 0;
        for dungeon in dungeons(&recipe, 4) {
            for room in dungeon.rooms().filter(|room| room.prefab().is_some()) {
                let floor = room.bounds();
                let drawn = Rect::new(floor.x - 3, floor.y - 3, 10, 8).points();
                let open = drawn.filter(|&at| !floor.contains(at) && dungeon.tile_at(at) != Tile::Wall).count();
                let depth = |door: delvegen::Door<'_>| [3, 2, 2, 3][door.facing_from(room).unwrap() as usize];
                assert_eq!(open, room.doors().map(depth).sum::<usize>(), "seed {}\n{recipe}", dungeon.seed());
                doors += room.doors().count();
            }
        }
        assert!(doors > 0, "{recipe}");
    }
}

fn with_art(layout: &str, maps: [&str; 2]) -> String {
    let prefab = |(index, map)| {
        format!("[[prefab]]\nname = 'p{index}'\ntags = ['all']\nart = {{ a = 1 }}\nmap = '''\n{map}'''\n")
    };
    format!("{layout}\nrooms.prefabs = ['all']\n{}", String::from_iter(maps.into_iter().enumerate().map(prefab)))
}

#[test]
fn art_sets_the_walls_that_are_left_out() {
    let walls = |recipe: &str| {
        let generator = generator(recipe);
        [generator.recipe().walls.thickness, generator.recipe().walls.height]
    };
    let recipe = with_art("", [TALL; 2]);
    assert_eq!(walls(&recipe), [Some(2), Some(3)]);
    assert_eq!(walls(&format!("walls.thickness = 4\n{recipe}")), [Some(4), Some(4)]);
    assert_eq!(walls(&format!("walls.height = 1\n{recipe}")), [Some(2), Some(1)]);
    assert_eq!(walls(&recipe.replace("art = { a = 1 }", "")), [None, None]);
    assert_eq!(generator(&recipe).given_recipe().walls.thickness, None);
}

#[test]
fn no_other_wall_lies_in_a_prefabs_drawn_wall() {
    let massive = "####D####\n####D####\n####D####\n##.....##\nDD.....DD\n##.....##\n####D####\n####D####";
    for layout in LAYOUTS {
        let mut prefabs = 0;
        for dungeon in dungeons(&with_art(&layout.replace("[9, 7]", "[13, 7]"), [TALL, massive]), 6) {
            for room in dungeon.rooms().filter(|room| room.prefab().is_some()) {
                let (corner, size) =
                    (room.placement().unwrap(), if room.prefab() == Some("p0") { [7, 6] } else { [9, 8] });
                let drawn = Rect::new(corner.x, corner.y, size[0], size[1]);
                assert!(drawn.points().all(|at| dungeon.bounds().contains(at)));
                // Each space has two rows of wall above it, and one tile on its other sides.
                let reach = Rect::new(drawn.x - 1, drawn.y - 1, drawn.width + 2, drawn.height + 3);
                for at in reach.points().filter(|&at| !room.bounds().contains(at) && dungeon.tile_at(at) != Tile::Wall)
                {
                    let is_in_line = |door: Point| door.x == at.x || door.y == at.y;
                    let is_own_way = room.doors().flat_map(|door| door.tiles()).any(is_in_line);
                    assert!(
                        is_own_way && dungeon.tile_at(at) != Tile::Floor,
                        "{layout}, seed {}, at {at}",
                        dungeon.seed()
                    );
                }
                prefabs += 1;
            }
        }
        assert!(prefabs > 0, "{layout}");
    }
}

#[test]
fn a_refusal_names_the_walls_where_they_are_the_cause() {
    for layout in LAYOUTS {
        let count = if layout.contains("graph") { "" } else { "rooms.count = 4" };
        let (width, height) = if layout.contains("'grid'") {
            (46, 26)
        } else if layout.contains("cell_size") {
            (31, 25)
        } else {
            (28, 22)
        };
        let recipe = format!("{layout}\nwidth = {width}\nheight = {height}\n{count}\n");
        dungeons(&recipe, 1);
        let thick = Recipe::from_toml(&format!("{recipe}walls.thickness = 8")).unwrap();
        let error = Generator::new(thick).and_then(|generator| generator.generate(0)).map(drop).unwrap_err();
        assert!(error.keys().iter().any(|key| key == "walls.thickness"), "{error}");
    }
}
