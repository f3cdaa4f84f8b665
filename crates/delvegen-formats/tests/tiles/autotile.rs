use delvegen::{Autotile, DoorKind, Point, Tile, WallRules};

use crate::{furnished, generate};

fn edges(at: Point, joins: impl Fn(Point) -> bool) -> u8 {
    if joins(at) { (0..4).map(|side| u8::from(joins(at.neighbours()[side])) << side).sum() } else { Autotile::NO_MASK }
}

#[test]
fn walls_rock_and_terrain_follow_their_neighbours() {
    for dungeon in furnished() {
        for hide_secret_doors in [false, true] {
            let is_secret = |at| dungeon.door_at(at).is_some_and(|door| door.kind() == DoorKind::Secret);
            let is_solid = |at: Point| dungeon.tile_at(at) == Tile::Wall || hide_secret_doors && is_secret(at);
            let is_rock = |at: Point| delvegen::Rect::new(at.x - 1, at.y - 1, 3, 3).points().all(is_solid);
            let kinds = dungeon.wall_kinds(hide_secret_doors);
            let [solid, fence] = [false, true]
                .map(|skip_rock| dungeon.wall_masks(Autotile::Edges, WallRules { hide_secret_doors, skip_rock }));
            let terrain = dungeon.terrain_masks(Autotile::Edges);
            for (index, at) in dungeon.bounds().points().enumerate() {
                assert_eq!(kinds[index], u8::from(is_solid(at)) + u8::from(is_rock(at)));
                assert_eq!(solid[index], edges(at, is_solid));
                assert_eq!(fence[index], edges(at, |at| dungeon.bounds().contains(at) && is_solid(at) && !is_rock(at)));
                let own = dungeon.terrain_at(at);
                assert_eq!(terrain[index], edges(at, |at| own.is_some() && dungeon.terrain_at(at) == own));
            }
        }
    }
}

#[test]
fn variants_are_even_and_depend_only_on_seed_and_place() {
    let variants = generate(0, &[]).floor_variants(3);
    for variant in 0..3 {
        let count = variants.iter().filter(|&&found| found == variant).count();
        assert!(count.abs_diff(variants.len() / 3) < variants.len() / 30, "{count} of {variant}");
    }
    let wider = generate(0, &[("width", "81")]).floor_variants(3);
    assert!(variants.chunks(72).zip(wider.chunks(81)).all(|(row, longer)| longer.starts_with(row)));
    assert_ne!(variants, generate(1, &[]).floor_variants(3));
}
