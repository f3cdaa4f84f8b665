//! The maze layout's own settings.

use delvegen::{Dungeon, Point, Tile};

use crate::dungeons;

fn mazes(settings: &str) -> Vec<Dungeon> {
    dungeons(&format!("rooms.count = 10\nlocks.count = 2\nlayout = {{ kind = 'maze', {settings} }}"), 4)
}

/// The corridor tiles that have wall to the north, east, south and west as `counts` wants.
fn corridors(levels: &[Dungeon], counts: impl Fn([bool; 4]) -> bool) -> f64 {
    let of_level = |dungeon: &Dungeon| {
        let walls = |at: Point| at.neighbours().map(|near| dungeon.tile_at(near) == Tile::Wall);
        dungeon.bounds().points().filter(|&at| dungeon.tile_at(at) == Tile::Corridor && counts(walls(at))).count()
    };
    levels.iter().map(of_level).sum::<usize>() as f64
}

#[test]
fn the_share_of_dead_ends_runs_from_none_to_a_full_map() {
    let [none, half, all] = [0.0, 0.5, 1.0].map(|share| mazes(&format!("dead_ends = {share}")));
    assert!(none.iter().all(|dungeon| dungeon.metrics().get("corridor_ends") == Ok(0.0)));
    let [least, middle, most] = [&none, &half, &all].map(|levels| corridors(levels, |_| true));
    assert!((middle - (least + most) / 2.0).abs() <= 4.0 && most > 1.3 * least, "{least} {middle} {most}");
    for dungeon in &all {
        let is_rock =
            |at: Point| delvegen::Rect::new(at.x, at.y, 7, 7).points().all(|at| dungeon.tile_at(at) == Tile::Wall);
        assert!(!dungeon.bounds().grown(-3).points().any(|at| is_rock(at - Point::new(3, 3))));
    }
}

#[test]
fn windiness_adds_bends() {
    let [calm, windy] = [0, 1].map(|windiness| {
        let levels = mazes(&format!("dead_ends = 1, windiness = {windiness}"));
        corridors(&levels, |[north, east, south, west]| north != south && east != west)
    });
    assert!(windy > 1.5 * calm, "{calm} {windy}");
}

#[test]
fn terrain_lies_in_corridors_only_on_request() {
    for is_asked in [false, true] {
        let recipe = format!(
            "layout = 'maze'\nterrain = [{{ name = 'moss', coverage = 0.3, roles = ['normal'], corridors = {is_asked} }}]"
        );
        for dungeon in dungeons(&recipe, 2) {
            let mut tiles = dungeon.passages().flat_map(|passage| passage.tiles());
            assert_eq!(tiles.any(|at| dungeon.terrain_at(at).is_some()), is_asked);
        }
    }
}
