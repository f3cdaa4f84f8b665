use delvegen::{Dungeon, Generator, Recipe};
use serde_json::json;

use super::{Project, art, gids, layer, objects, png, recipe, tmx};
use crate::art::Previewer;
use crate::art::cells::{FLIP_DIAGONAL, FLIP_X};
use crate::art::model::Shape;
use crate::{Format, Options, Style, export, inline_prefabs};

const ROOM: &str = "0200 0110 0130 0000";
const READ: &str = "floor = [1, 3], wall = 0, door = 2";

const PROPS: &str = "<tileset firstgid='20' name='props' tilewidth='16' tileheight='16' tilecount='3' columns='0' \
    objectalignment='center'><tileoffset x='1' y='-2'/><tile id='0'><image source='../art/lost.png' width='8' height='8'/></tile>\
    <tile id='4' x='8' y='0' width='16' height='8'><image source='../art/stone.png' width='64' height='8'/></tile></tileset>";

#[test]
fn layers_objects_and_properties_are_kept() {
    let flipped = 7 | FLIP_X | FLIP_DIAGONAL;
    let tops = layer("tops", "6--- ---- ---- ----").replacen(">7,", &format!(">{flipped},"), 1);
    let more = format!(
        "{PROPS}<properties><property name='music' propertytype='Tune' value='sad'/></properties>\
         <group name='above' offsety='-11' opacity='0.5' visible='0' tintcolor='#ff8000'>\
         <properties><property name='z' type='int' value='3'/></properties>{tops}{}</group>",
        objects(
            "things",
            "<object id='9' gid='24' x='16' y='40' width='16' height='8'/>\
             <object id='5' x='1' y='12' rotation='30'><polygon points='0,0 4,0 0,4.5'/></object>"
        )
    );
    let project = Project::new();
    let (shared, room) = art(&project.write("rooms/a.tmx", tmx(ROOM, &more)).load(&recipe("rooms", READ)).unwrap(), 0);

    assert_eq!((room.size, room.map, &room.parts[..]), ([4, 5], [0, 1, 4, 4], "????#D###..##..#####"));
    assert_eq!(
        json!(room.properties),
        json!([{ "name": "music", "type": "string", "custom_type": "Tune", "value": "sad" }])
    );
    assert_eq!(room.layers[0].tiles.as_ref().unwrap().0, gids(&format!("---- {ROOM}")));
    let tops = json!({
        "name": "above/tops", "hidden": true, "opacity": 0.5, "offset": [0, -3], "tint": "#ffff8000",
        "tiles": format!("{flipped} 0*19"), "properties": [{ "name": "z", "type": "int", "value": 3 }],
    });
    assert_eq!(json!(room.layers[1]), tops);
    let [polygon, prop] = &room.layers[2].objects[..] else { panic!() };
    assert_eq!((polygon.id, polygon.at, polygon.rotation), (5, [1.0, 9.0], 30.0));
    assert_eq!((prop.at, prop.size, &prop.shape), ([8.0, 41.0], [16.0, 8.0], &Shape::Tile(13)));

    let [stone, props] = &shared.sheets[..] else { panic!() };
    assert_eq!((&stone.image.as_ref().unwrap().file[..], stone.tiles[0].shapes.len()), ("art/stone.png", 1));
    assert_eq!(stone.tiles[1].animation, [[3, 100], [4, 50]]);
    assert_eq!((props.offset, props.count, props.tiles.len()), ([1, -2], 5, 1));
    assert_eq!(props.tiles[0].image.as_ref().unwrap().size, [16, 8]);
    Previewer::new(&shared).unwrap();
}

#[test]
fn rooms_share_a_tileset_however_they_reach_it() {
    let embedded =
        super::TILESET.replace(r#"name="stone""#, "firstgid='1' name='copy'").replace("stone.png", "../art/stone.png");
    let project = Project::new();
    project.write("rooms/a.tmx", tmx(ROOM, PROPS)).write("rooms/deep/b.tmx", tmx(ROOM, "").replace("../", "../../"));
    project.write("rooms/c.tmx", tmx(ROOM, "").replace("<tileset firstgid='1' source='../art/stone.tsx'/>", &embedded));
    let recipe = project.load(&recipe("rooms/**/*.tmx", READ)).unwrap();
    assert_eq!(art(&recipe, 0).0.sheets.len(), 1);
    assert!(recipe.prefab.len() == 3 && recipe.prefab.iter().all(|prefab| prefab.art == recipe.prefab[0].art));
}

#[test]
fn a_json_map_is_read_like_its_xml() {
    let things = "<object id='1' type='npc' x='12' y='12'><point/></object>\
        <object id='2' x='0' y='13' width='9' height='9'><text wrap='1'>a &lt;note&gt;</text></object>";
    let more = format!("<group name='g' class='Cast' offsetx='1'>{}</group>", objects("things", things));
    let things = json!([
        { "id": 1, "type": "npc", "x": 12, "y": 12, "point": true, "visible": true },
        { "id": 2, "x": 0, "y": 13, "width": 9, "height": 9, "text": { "text": "a <note>", "wrap": true } },
    ]);
    let project = Project::new();
    let expected = project.write("rooms/a.tmx", tmx(ROOM, &more)).load(&recipe("rooms/a.tmx", READ)).unwrap();
    let bytes: Vec<u8> = gids(ROOM).into_iter().flat_map(u32::to_le_bytes).collect();
    let packed = base64::Engine::encode(&base64::engine::general_purpose::STANDARD, bytes);
    let chunks = json!([{ "x": -16, "y": 0, "width": 4, "height": 4, "data": gids(ROOM) }]);
    for (file, mut tiles) in [
        ("rooms/a.tmj", json!({ "data": gids(ROOM) })),
        ("rooms/a.json", json!({ "data": packed, "encoding": "base64", "compression": "" })),
        ("rooms/a.tmj", json!({ "chunks": chunks })),
    ] {
        let is_infinite = tiles["chunks"].is_array();
        let keys =
            json!({ "type": "tilelayer", "name": "Layer 1", "width": 4, "height": 4, "visible": true, "opacity": 1 });
        tiles.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
        let group = json!({ "type": "group", "name": "g", "class": "Cast", "offsetx": if is_infinite { -127 } else { 1 },
            "layers": [{ "type": "objectgroup", "name": "things", "draworder": "topdown", "objects": things }] });
        let map = json!({
            "type": "map", "version": "1.10", "orientation": "orthogonal", "width": 4, "height": 4, "infinite": is_infinite,
            "tilewidth": 8, "tileheight": 8, "tilesets": [{ "firstgid": 1, "source": "../art/stone.tsx" }],
            "layers": [tiles, group],
        });
        assert_eq!(project.write(file, map.to_string()).load(&recipe(file, READ)).as_ref(), Ok(&expected), "{map}");
    }
}

#[test]
fn art_that_cannot_be_kept_is_named_and_may_be_left_out() {
    let by_name = tmx(ROOM, &(layer("walls", "0000 0--0 0--0 0000") + &layer("doors", "-2-- ---- ---- ----")));
    let by_name = by_name.replace("Layer 1", "floor");
    for (from, to, words) in [
        ("tileheight='8'", "tileheight='12'", "not square"),
        ("tilewidth='8' tileheight='8'", "tilewidth='4' tileheight='4'", "those of the rooms before it 8"),
        ("stone.tsx", "photo.tsx", "is not a PNG"),
    ] {
        let project = Project::new();
        project.write("art/photo.tsx", super::TILESET.replace("stone.png", "stone.jpg"));
        project.write("rooms/a.tmx", &by_name).write("rooms/b.tmx", by_name.replace(from, to));
        let error = project.load(&recipe("rooms", READ)).unwrap_err();
        assert!(error.reason().contains(words) && error.help().unwrap().contains("read.art = false"), "{error}");
        let bare = project.load(&recipe("rooms", "art = false")).unwrap();
        assert!(bare.art.is_empty() && bare.prefab.iter().all(|prefab| prefab.art.is_empty()));
        // With no table, the room is still read.
        assert!(project.read(&recipe("rooms", "")).warnings[0].reason().contains(words));
        assert_eq!(project.load(&recipe("rooms", "")).unwrap().prefab[1], bare.prefab[1]);
    }
}

#[test]
fn a_loaded_recipe_and_its_dungeons_need_no_file() {
    let project = Project::new();
    let text = format!("rooms.prefabs = ['a']\n{}", recipe("rooms", READ));
    let loaded = project.write("rooms/a.tmx", tmx(ROOM, "")).load(&text).unwrap();
    let damaged = project.write("art/stone.png", "no image").load(&text).unwrap();
    drop(project);
    for text in [loaded.to_json(), loaded.to_toml()] {
        assert_eq!(Recipe::parse(&text).as_ref(), Ok(&loaded));
    }
    let paint = |recipe| {
        let saved = Generator::new(recipe).unwrap().generate(1).unwrap().to_json();
        let options = Options { style: Some(Style::Tiles), ..Options::default() };
        export(&Dungeon::from_json(&saved).unwrap(), Format::Png, &options).map(drop)
    };
    paint(loaded).unwrap();
    assert!(paint(damaged).unwrap_err().to_string().contains("art/stone.png"));
}

#[test]
fn more_rooms_join_a_recipe_that_has_art() {
    let project = Project::new();
    project.write("art/moss.tsx", super::TILESET.replace("stone", "moss")).write("art/moss.png", png(64, 16));
    project.write("rooms/a.tmx", tmx(ROOM, "")).write("rooms/b.tmx", tmx(ROOM, "").replace("stone", "moss"));
    let mut grown = project.load(&recipe("rooms/a.tmx", READ)).unwrap();
    grown.prefab.extend(Recipe::parse(&recipe("rooms/b.tmx", READ)).unwrap().prefab);
    inline_prefabs(&mut grown, project.0.path()).unwrap();
    assert_eq!(grown, project.load(&recipe("rooms", READ)).unwrap());
    // The image has grown since its tileset was saved.
    assert_eq!(art(&grown, 1).0.sheets[1].count, 16);
}
