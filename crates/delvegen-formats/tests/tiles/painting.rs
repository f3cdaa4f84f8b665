use std::collections::BTreeSet;

use delvegen::{DoorKind, Dungeon, Tile};
use delvegen_formats::{Format, Options, Tileset, export};

use crate::{DRAGON, decode, dungeons, furnished, generate, in_tiles};

pub fn paint(tileset: &Tileset, dungeon: &Dungeon) -> [Vec<i16>; 6] {
    tileset.paint(dungeon).into_iter().map(|layer| layer.tiles).collect::<Vec<_>>().try_into().unwrap()
}

#[test]
fn everything_is_drawn_on_its_own_layer_and_nothing_else_is() {
    for dungeon in dungeons() {
        let [floor, terrain, shadows, walls, fixtures, things] = paint(&Tileset::built_in(), &dungeon);
        for (index, at) in dungeon.bounds().points().enumerate() {
            let (is_wall, door) = (dungeon.tile_at(at) == Tile::Wall, dungeon.door_at(at));
            assert_eq!(floor[index] >= 0, !is_wall);
            assert_eq!(walls[index] >= 0, is_wall || door.is_some_and(|door| door.kind() == DoorKind::Secret));
            assert_eq!(terrain[index] >= 0, dungeon.terrain_at(at).is_some());
            let warp = dungeon.warp_at(at);
            assert_eq!(
                fixtures[index] >= 0,
                door.is_some_and(|door| door.is_framed())
                    || warp.is_some()
                    || [dungeon.start(), dungeon.exit()].contains(&at)
            );
            let may_have_sign =
                door.is_some_and(|door| door.toward().is_some()) || warp.is_some_and(|it| it.key().is_some());
            assert!(may_have_sign || (things[index] >= 0) == dungeon.entity_at(at).is_some());
            assert!(shadows[index] < 0 || walls[index] < 0);
        }
    }
}

#[test]
fn kinds_have_their_own_pictures_and_unknown_ones_share_the_marker() {
    let picture = |kind: &str| {
        let dungeon = generate(0, &[("spawn[0].kind", kind)]);
        let at = dungeon.entities().find(|entity| entity.kind() == kind).unwrap().position();
        paint(&Tileset::built_in(), &dungeon)[5][dungeon.index(at).unwrap()]
    };
    let kinds = "chest trap torch monster goblin skeleton rat bat spider slime boss merchant npc statue pillar altar \
                 barrel table bookshelf fountain potion gold rock wyvern";
    assert_eq!(kinds.split(' ').map(picture).collect::<BTreeSet<_>>().len(), kinds.split(' ').count());
    assert_eq!(picture("wyvern"), picture(DRAGON));
    assert_eq!(picture("Giant_Rats"), picture("rat"));
}

#[test]
fn a_key_of_the_users_own_takes_a_free_colour_for_itself_and_its_lock() {
    let painted = |keys| paint(&Tileset::built_in(), &generate(0, &[("locks.keys", keys)]));
    assert!(painted(r#"["bone", "Red Key"]"#) == painted(r#"["white", "red"]"#));
    assert!(painted(r#"["emerald", "ruby"]"#) == painted(r#"["green", "red"]"#));
    for twins in [r#"["ruby", "red"]"#, r#"["red gate", "red"]"#, r#"["red door", "red gate"]"#] {
        let dungeon = generate(0, &[("locks.keys", twins)]);
        let [.., things] = paint(&Tileset::built_in(), &dungeon);
        let keys = dungeon.entities().filter(|entity| entity.key().is_some());
        let pictures: BTreeSet<_> = keys.map(|key| things[dungeon.index(key.position()).unwrap()]).collect();
        assert_eq!(pictures.len(), 2, "{twins}");
    }
    assert!(painted(r#"["blue", "red"]"#) != painted(r#"["red", "blue"]"#));
}

#[test]
fn players_see_rock_in_place_of_secrets() {
    for dungeon in furnished() {
        let layers = Tileset::built_in().paint_for_players(&dungeon);
        let drawn = |at| layers.iter().filter(move |layer| layer.tiles[at] >= 0).map(|layer| layer.name);
        let hidden = dungeon.rooms().filter(|room| room.is_hidden()).flat_map(|room| room.tiles());
        let secret = dungeon.passages().filter(|passage| passage.is_secret()).flat_map(|passage| passage.tiles());
        let secrets: Vec<_> = hidden.chain(secret).collect();
        assert!(!secrets.is_empty());
        assert!(secrets.iter().all(|&at| drawn(dungeon.index(at).unwrap()).eq(["walls"])));
        for trap in dungeon.entities().filter(|entity| entity.kind() == "trap") {
            assert!(drawn(dungeon.index(trap.position()).unwrap()).all(|name| name != "things"));
        }
    }
}

#[test]
fn the_picture_is_opaque_and_scales_sharply() {
    let dungeon = generate(0, &[]);
    let draw = |scale| decode(&export(&dungeon, Format::Png, &Options { scale, ..in_tiles() }).unwrap().bytes);
    let ((width, height, usual), (_, _, doubled)) = (draw(None), draw(Some(32)));
    assert_eq!((width, height), (72 * 16, 48 * 16));
    assert!((0..doubled.len()).all(|at| doubled[at] == usual[at / (4 * width) * width + at % (2 * width) / 2]));
    for scale in [1, 5, 16, 21] {
        let (width, _, pixels) = draw(Some(scale));
        assert_eq!(width, 72 * scale as usize);
        assert!(pixels.iter().all(|pixel| pixel[3] == 255));
    }
}

#[test]
fn a_picture_too_large_is_refused_with_a_scale_that_fits() {
    for format in [Format::Png, Format::Uvtt] {
        let error = export(&generate(0, &[]), format, &Options { scale: Some(5000), ..in_tiles() }).unwrap_err();
        assert_eq!(error.help(), Some("a scale of 170 fits"));
    }
}

#[test]
fn a_tileset_chooses_the_style_unless_one_is_named() {
    use delvegen_formats::{Format, Options, Style, Tileset, export};

    let dungeon = delvegen::Generator::new(delvegen::Recipe::default()).unwrap().generate(1).unwrap();
    for format in [Format::Png, Format::Uvtt] {
        let draw = |style, tileset| {
            export(&dungeon, format, &Options { style, tileset, scale: Some(16), ..Options::default() }).unwrap()
        };
        assert!(draw(None, Some(Tileset::built_in())) == draw(Some(Style::Tiles), None));
        assert!(draw(Some(Style::Ink), Some(Tileset::built_in())) == draw(None, None));
    }
}
