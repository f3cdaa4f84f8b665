use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use delvegen::{Door, DoorKind, Dungeon, Point, Tile};
use delvegen_formats::{Format, Options, Style};
use serde_json::Value;

use crate::{decode, dungeons, furnished, generate, in_tiles, json, list};

fn small(options: Options) -> Options {
    Options { scale: Some(4), ..options }
}

/// On a grid of half tiles, where the middle of a door is a line too.
fn halves(spot: &Value) -> Point {
    let [x, y] = ["x", "y"].map(|axis| spot[axis].as_f64().unwrap() * 2.0);
    assert!(x.fract() == 0.0 && y.fract() == 0.0);
    Point::new(x as i32, y as i32)
}

/// The pairs of half tiles that these lines part.
fn barriers<'a>(lines: impl Iterator<Item = &'a Value>) -> BTreeSet<[Point; 2]> {
    let mut pairs = BTreeSet::new();
    for ends in lines.flat_map(|line| list(line).windows(2)) {
        let (from, to) = (halves(&ends[0]).min(halves(&ends[1])), halves(&ends[0]).max(halves(&ends[1])));
        assert!((from.x == to.x) != (from.y == to.y));
        let (along, across) = if from.x == to.x { ((0, 1), (1, 0)) } else { ((1, 0), (0, 1)) };
        for at in (0..from.distance(to)).map(|step| from + Point::from(along) * step) {
            assert!(pairs.insert([at - across.into(), at]), "two lines overlap at {at}");
        }
    }
    pairs
}

fn tile(half: Point) -> Point {
    Point::new(half.x.div_euclid(2), half.y.div_euclid(2))
}

/// The lines that block the view: the walls, the secret doors and the pillars.
fn lines(map: &Value) -> [Vec<&Value>; 3] {
    let sort = |line: &Value| match list(line) {
        [_, _] => 1,
        points if points[0]["x"].as_f64().unwrap().fract() != 0.0 => 2,
        _ => 0,
    };
    [0, 1, 2].map(|wanted| list(&map["line_of_sight"]).iter().filter(|line| sort(line) == wanted).collect())
}

/// The tiles that can be seen into from the start.
fn reached(dungeon: &Dungeon, barriers: &BTreeSet<[Point; 2]>) -> BTreeSet<Point> {
    let (mut seen, mut open) = (BTreeSet::new(), vec![dungeon.start() * 2]);
    while let Some(at) = open.pop() {
        assert!(dungeon.bounds().contains(tile(at)), "the walls leak");
        let is_clear = |&next: &Point| !barriers.contains(&[at.min(next), at.max(next)]);
        open.extend(at.neighbours().into_iter().filter(is_clear).filter(|&next| seen.insert(next)));
    }
    seen.into_iter().map(tile).collect()
}

#[test]
fn merged_walls_enclose_exactly_the_open_tiles() {
    for dungeon in dungeons() {
        let map = json(&dungeon, Format::Uvtt, &small(in_tiles()));
        let ([lines, ..], is_open) = (lines(&map), |at: Point| dungeon.tile_at(at) != Tile::Wall);
        let walls = barriers(lines.iter().copied());
        assert!(walls.iter().all(|&[one, other]| is_open(tile(one)) != is_open(tile(other))));
        assert!(reached(&dungeon, &walls) == dungeon.bounds().points().filter(|&at| is_open(at)).collect());
        for three in lines.iter().flat_map(|line| list(line).windows(3)) {
            assert!(three[0]["x"] != three[2]["x"] && three[0]["y"] != three[2]["y"], "a point is not at a turn");
        }
    }
}

#[test]
fn shut_doors_seal_the_start_room() {
    for seed in 0..4 {
        let dungeon = generate(seed, &[("doors.closed", "1")]);
        let map = json(&dungeon, Format::Uvtt, &small(in_tiles()));
        let [walls, secret, _] = lines(&map);
        let lines = walls.into_iter().chain(secret).chain(list(&map["portals"]).iter().map(|it| &it["bounds"]));
        let room = dungeon.start_room();
        let niches = room.doors().filter(|door| door.kind() != DoorKind::Secret).flat_map(|door| door.tiles());
        assert!(reached(&dungeon, &barriers(lines)) == room.tiles().chain(niches).collect());
    }
}

#[test]
fn only_closed_and_locked_doors_are_portals() {
    for dungeon in furnished() {
        let map = json(&dungeon, Format::Uvtt, &small(in_tiles()));
        let is_portal = |door: &Door<'_>| matches!(door.kind(), DoorKind::Closed | DoorKind::Locked);
        let doors: Vec<_> = dungeon.doors().filter(is_portal).collect();
        assert_eq!(list(&map["portals"]).len(), doors.len());
        for (portal, door) in list(&map["portals"]).iter().zip(doors) {
            let pairs = barriers([&portal["bounds"]].into_iter());
            assert_eq!(pairs.len(), 2 * door.tiles().len());
            assert!(pairs.into_iter().flatten().all(|half| door.bounds().contains(tile(half))));
        }
    }
}

#[test]
fn a_secret_door_is_a_wall_of_its_own_and_leaves_no_niche_in_a_known_room() {
    let mut secret_doors = 0;
    for dungeon in dungeons() {
        let map = json(&dungeon, Format::Uvtt, &small(in_tiles()));
        let [walls, secret, _] = lines(&map);
        let is_secret = |at| dungeon.door_at(at).is_some_and(|door| door.kind() == DoorKind::Secret);
        assert!(barriers(secret.iter().copied()).iter().all(|pair| pair.iter().any(|&half| is_secret(tile(half)))));
        let seen = reached(&dungeon, &barriers(walls.into_iter().chain(secret)));
        assert!(dungeon.rooms().all(|room| seen.contains(&room.anchor()) != room.is_hidden()));
        for door in dungeon.doors().filter(|door| door.kind() == DoorKind::Secret) {
            secret_doors += 1;
            // From behind, a secret door is only the end of a corridor.
            let behind = door.bounds().corner() + door.facing().step();
            let ends_a_corridor = dungeon.room_at(behind).is_none() && seen.contains(&behind);
            assert!(ends_a_corridor || door.tiles().all(|at| !seen.contains(&at)));
        }
    }
    assert!(secret_doors > 5);
}

#[test]
fn the_image_shows_scenery_but_no_trap_or_monster() {
    for style in [Style::Tiles, Style::Ink] {
        let image = |kind| {
            let dungeon = generate(0, &[("spawn[5].kind", kind)]);
            json(&dungeon, Format::Uvtt, &Options { style: Some(style), scale: Some(8), ..Options::default() })["image"]
                .take()
        };
        let (width, height, _) = decode(&BASE64_STANDARD.decode(image("trap").as_str().unwrap()).unwrap());
        assert_eq!((width, height), (72 * 8, 48 * 8));
        assert!(image("trap") == image("goblin") && image("trap") == image("statue trap"));
        assert!(image("trap") == image("chest") && image("trap") == image("rock golem"));
        assert!(image("trap") != image("statue"));
    }
}

#[test]
fn the_image_shows_plain_wall_at_a_secret_door() {
    let dungeon = generate(0, &[]);
    let image = |tileset| json(&dungeon, Format::Uvtt, &Options { tileset, ..small(in_tiles()) })["image"].take();
    assert!(image(None) == image(delvegen_formats::Tileset::from_toml("door.secret = []", None).unwrap().into()));
}

#[test]
fn torches_and_lava_give_light() {
    let dungeon = generate(0, &[]);
    let map = json(&dungeon, Format::Uvtt, &small(in_tiles()));
    let lit: Vec<_> = list(&map["lights"]).iter().map(|light| tile(halves(&light["position"]))).collect();
    let torches: Vec<_> = dungeon.entities().filter(|it| it.kind() == "torch").map(|it| it.position()).collect();
    let is_lava = |&at: &Point| dungeon.terrain_at(at).is_some_and(|kind| kind.name == "lava");
    assert!(lit.starts_with(&torches) && lit[torches.len()..].iter().all(is_lava));
    assert!(dungeon.bounds().points().filter(is_lava).all(|at| lit.iter().any(|light| light.distance(at) <= 6)));
}

#[test]
fn pillars_are_among_the_lines_that_every_importer_reads() {
    let dungeon = generate(0, &[]);
    let map = json(&dungeon, Format::Uvtt, &small(in_tiles()));
    let [.., pillars] = lines(&map);
    let place = |line: &&Value| Point::from(["x", "y"].map(|axis| line[0][axis].as_f64().unwrap() as i32));
    let expected = dungeon.entities().filter(|it| it.kind() == "pillar").map(|it| it.position());
    assert!(pillars.len() == 3 && pillars.iter().map(place).eq(expected));
    assert!(list(&map["objects_line_of_sight"]).is_empty());
}
