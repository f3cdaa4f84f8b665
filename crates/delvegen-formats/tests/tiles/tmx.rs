use delvegen::Dungeon;
use delvegen_formats::{Format, Options, Tileset, export};
use tiled::{ObjectShape, PropertyValue};

use crate::painting::paint;
use crate::{DRAGON, dungeons, generate, json, list};

fn read(dungeon: &Dungeon, options: &Options) -> tiled::Map {
    let bytes = export(dungeon, Format::Tmx, options).unwrap().bytes;
    let reader = move |_: &std::path::Path| std::io::Result::Ok(std::io::Cursor::new(bytes.clone()));
    tiled::Loader::with_reader(reader).load_tmx_map("dungeon.tmx").unwrap()
}

fn objects<'a>(map: &'a tiled::Map, name: &str) -> Vec<tiled::Object<'a>> {
    map.layers().find(|layer| layer.name == name).unwrap().as_object_layer().unwrap().objects().collect()
}

fn text(value: &str) -> PropertyValue {
    PropertyValue::StringValue(value.into())
}

#[test]
fn the_tiled_crate_reads_back_the_tiles_and_objects() {
    for dungeon in dungeons() {
        let (map, mut painted) = (read(&dungeon, &Options::default()), paint(&Tileset::built_in(), &dungeon));
        // The pictures of large furniture are among the fixtures here.
        let large = dungeon.entities().filter(|entity| entity.size().x * entity.size().y > 1);
        for index in large.flat_map(|entity| entity.bounds().points()).filter_map(|at| dungeon.index(at)) {
            painted[4][index] = painted[5][index];
        }
        let layers: Vec<_> = map.layers().filter_map(|layer| layer.as_tile_layer()).collect();
        assert_eq!(layers.len(), 5);
        for (layer, tiles) in layers.iter().zip(&painted) {
            let read = dungeon.bounds().points().map(|at| layer.get_tile(at.x, at.y).map_or(-1, |it| it.id() as i16));
            assert!(read.eq(tiles.iter().copied()));
        }

        let place = |object: &tiled::Object<'_>| {
            let ObjectShape::Rect { width, height } = object.shape else { panic!("{:?}", object.shape) };
            let [x, y, width, height] = [object.x, object.y, width, height].map(|pixels| pixels as i32 / 16);
            delvegen::Rect::new(x, y, width, height)
        };
        let [rooms, doors, entities] = ["rooms", "doors", "entities"].map(|name| objects(&map, name));
        assert!(rooms.iter().map(place).eq(dungeon.rooms().map(|room| room.bounds())));
        assert!(rooms.iter().map(|it| it.properties["role"].clone()).eq(dungeon.rooms().map(|it| text(it.role()))));
        assert!(doors.iter().map(place).eq(dungeon.doors().map(|door| door.bounds())));
        for (object, door) in doors.iter().zip(dungeon.doors()) {
            assert_eq!(object.properties["kind"], text(door.kind().name()));
            assert_eq!(object.properties.get("key"), door.key().map(text).as_ref());
        }
        assert_eq!(entities.len(), dungeon.entities().len());
        for (object, entity) in entities.iter().zip(dungeon.entities()) {
            let at = entity.position();
            if painted[4][dungeon.index(at).unwrap()] >= 0 {
                assert_eq!((place(object), object.user_type.as_str()), (entity.bounds(), entity.kind()));
                assert!(object.get_tile().is_none());
                continue;
            }
            assert_eq!((place(object).corner(), object.user_type.as_str()), ((at.x, at.y + 1).into(), entity.kind()));
            assert_eq!(object.get_tile().unwrap().id() as i16, painted[5][dungeon.index(at).unwrap()]);
        }
    }
}

#[test]
fn exactly_walls_and_blocking_terrain_collide_whatever_shares_their_picture() {
    let own = |lines: &str| Tileset::from_toml(lines, Some(Tileset::built_in().png())).unwrap();
    let cases = [
        ("lava", Tileset::built_in(), 1),
        ("shallow water", Tileset::built_in(), 2),
        ("lava", own("image = 'a.png'\nfloor = 0\nwall = 1\nunknown = 2"), 2),
        ("lava", own("image = 'a.png'\nfloor = 0\nwall = 1\nunknown = 1\nterrain.lava = 0"), 2),
    ];
    for (blocking, tileset, tilesets) in cases {
        let dungeon = generate(0, &[("terrain[0].name", blocking)]);
        let painted = paint(&tileset, &dungeon);
        let map = read(&dungeon, &Options { tileset: Some(tileset), ..Options::default() });
        assert_eq!(map.tilesets().len(), tilesets);
        let collides = |tile: tiled::Tile<'_>| {
            assert_eq!(tile.properties.contains_key("collides"), tile.collision.is_some());
            tile.collision.is_some()
        };
        for (index, at) in dungeon.bounds().points().enumerate().filter(|&(_, at)| dungeon.door_at(at).is_none()) {
            let tiles = || map.layers().filter_map(|layer| Some(layer.as_tile_layer()?.get_tile(at.x, at.y)));
            assert!(tiles().zip(&painted).all(|(tile, layer)| tile.map_or(-1, |it| it.id() as i16) == layer[index]));
            let is_solid = tiles().flatten().filter_map(|tile| tile.get_tile()).any(collides);
            assert_eq!(is_solid, !dungeon.is_walkable(at) && dungeon.entity_at(at).is_none(), "{at}");
        }
        assert!(!objects(&map, "entities").iter().filter_map(|it| it.get_tile()?.get_tile()).any(collides));
    }
}

#[test]
fn every_rectangle_tells_unity_and_godot_that_it_is_not_solid() {
    let tileset = Tileset::from_toml("entity.torch = []", None).ok();
    let (dungeon, options) = (generate(0, &[]), Options { tileset, ..Options::default() });
    let (tmx, tmj) = (read(&dungeon, &options), json(&dungeon, Format::Tmj, &options));
    for layer in &list(&tmj["layers"])[5..] {
        let both = list(&layer["objects"]).iter().zip(objects(&tmx, layer["name"].as_str().unwrap()));
        let rectangles: Vec<_> = both.filter(|(_, twin)| twin.get_tile().is_none()).collect();
        assert!(!rectangles.is_empty());
        for (object, twin) in rectangles {
            let area = serde_json::json!({ "name": "godot_node_type", "type": "string", "value": "area" });
            assert!(list(&object["properties"]).contains(&area));
            assert_eq!(twin.properties["godot_node_type"], text("area"));
            assert_eq!(twin.properties["unity:IsTrigger"], PropertyValue::BoolValue(true));
        }
    }
}

#[test]
fn a_designers_properties_keep_their_types_and_text() {
    let map = read(&generate(0, &[]), &Options { name: "地牢 <&>".into(), ..Options::default() });
    assert!(map.tilesets()[0].image.as_ref().unwrap().source.ends_with("地牢 <&>-tiles.png"));
    let entities = objects(&map, "entities");
    let dragon = &entities.iter().find(|object| object.name == DRAGON).unwrap().properties;
    assert_eq!(dragon["名字 <&>"], text("<小> & \"龙\"\n\\n\ttwo"));
    assert_eq!(dragon["hp"], PropertyValue::IntValue(12));
    assert_eq!(dragon["speed"], PropertyValue::FloatValue(1.5));
    assert_eq!(dragon["tame"], PropertyValue::BoolValue(true));
    assert_eq!(dragon["loot"], text(r#"["gold",2]"#));
}

#[test]
fn tmj_has_what_tmx_has() {
    let dungeon = generate(1, &[]);
    let (tmx, tmj) = (read(&dungeon, &Options::default()), json(&dungeon, Format::Tmj, &Options::default()));
    assert!(tmx.layers().map(|layer| layer.name.clone()).eq(list(&tmj["layers"]).iter().map(|it| it["name"].clone())));
    for (layer, tiles) in list(&tmj["layers"]).iter().zip(&paint(&Tileset::built_in(), &dungeon)[..5]) {
        assert!(list(&layer["data"]).iter().eq(&tiles.iter().map(|tile| tile + 1).collect::<Vec<_>>()));
    }
    for layer in &list(&tmj["layers"])[5..] {
        let twins = objects(&tmx, layer["name"].as_str().unwrap());
        assert_eq!(twins.len(), list(&layer["objects"]).len());
        for (object, twin) in list(&layer["objects"]).iter().zip(twins) {
            assert!(object["id"] == twin.id() && object["type"] == twin.user_type && object["y"] == twin.y as i32);
            let shared = twin.properties.keys().filter(|name| !name.starts_with("unity:"));
            assert_eq!(list(&object["properties"]).len(), shared.count());
        }
    }
}

#[test]
fn the_players_versions_name_no_secret() {
    let dungeon = generate(0, &[]);
    for players in [false, true] {
        let options = Options { players, ..Options::default() };
        let mut tmj = json(&dungeon, Format::Tmj, &options);
        tmj["tilesets"].take();
        for file in [tmj.to_string(), json(&dungeon, Format::Ldtk, &options).to_string()] {
            for word in
                [r#""vault""#, r#""secret""#, r#""trap""#, r#""chest""#, r#""locked""#, "Giant_Rats", "main_path"]
            {
                assert_eq!(file.contains(word), !players, "{word}");
            }
        }
        assert_eq!(read(&dungeon, &options).properties.contains_key("seed"), !players);
    }
}
