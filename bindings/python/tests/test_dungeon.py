import dataclasses
import gc
import json
import pickle
import shutil
import warnings
from pathlib import Path

import delvegen
import numpy as np
import pytest
from delvegen import Dungeon, Generator, Tile

PNG = b"\x89PNG"


@pytest.fixture(params=delvegen.presets())
def dungeon(request):
    return Generator(request.param).generate(42)


def test_layers_and_records_agree_with_the_saved_json(dungeon):
    saved = json.loads(dungeon.to_json())
    assert ["".join("#.+D"[code] for code in row) for row in dungeon.tiles] == saved["tiles"]
    symbols = [" ", *(kind.symbol for kind in dungeon.terrain_kinds)]
    for row, expected in zip(dungeon.terrain, saved["terrain"]["rows"], strict=False):
        assert "".join(symbols[code] for code in row) == expected
    for name in "width", "height", "start", "exit":
        assert json.dumps(getattr(dungeon, name)) == json.dumps(saved[name])
    for name, fields in {
        "rooms": "id role x y width height anchor hidden prefab name region theme",
        "doors": "id kind key tiles",
        "passages": "id rooms doors",
        "entities": "kind key blocks",
    }.items():
        for record, expected in zip(getattr(dungeon, name), saved[name], strict=True):
            for field in fields.split():
                assert json.dumps(getattr(record, field)) == json.dumps(expected.get(field))
    for entity, expected in zip(dungeon.entities, saved["entities"], strict=True):
        assert entity.position == (expected["x"], expected["y"])
        assert entity.properties == expected.get("properties", {})


def test_records_are_as_their_own_constructors_make_them(dungeon):
    for record in *dungeon.rooms, *dungeon.doors, *dungeon.passages, *dungeon.entities, *dungeon.lock_zones:
        copy = dataclasses.replace(record)
        assert vars(copy) == vars(record) and hash(copy) == hash(record)
        assert pickle.loads(pickle.dumps(record)) == record
    with pytest.raises(dataclasses.FrozenInstanceError):
        dungeon.rooms[0].role = "boss"
    assert type(dungeon.rooms[0].anchor) is type(dungeon.passages[0].tiles[0]) is delvegen.Point
    assert all(type(slot.cell) is delvegen.Point for room in dungeon.rooms for slot in room.slots)


def test_properties_keep_their_types():
    properties = {"a": 2, "b": 2.0, "c": 2**64 - 1, "d": True, "e": [None, {"龙": "x"}]}
    [entity] = Generator({"spawn": [{"kind": "rat", "properties": properties}]}).generate(0).entities
    assert repr(entity.properties) == repr(properties)


def test_queries(dungeon):
    walkable = dungeon.walkable()
    assert not walkable[dungeon.tiles == Tile.WALL].any() and walkable[dungeon.start.y, dungeon.start.x]
    for room in dungeon.rooms:
        assert dungeon.room_at(*room.anchor) is room and room.bounds == (room.x, room.y, room.width, room.height)
        assert (dungeon.room_ids[room.slices] == room.id).sum() == (dungeon.room_ids == room.id).sum() > 0
        assert all(room.id in dungeon.rooms[other].neighbours for other in room.neighbours)
        assert all(slot.door is None or slot.door in room.doors for slot in room.slots)
    for door in dungeon.doors:
        assert dungeon.door_at(*door.tiles[0]) is door and door.tiles[0] in dungeon.passages[door.passage].tiles
    for entity in set(dungeon.entities):
        x, y = entity.position
        assert dungeon.entity_at(x, y) is entity and walkable[y, x] != entity.blocks
    assert [room.depth for room in dungeon.main_path] == list(range(len(dungeon.main_path)))
    assert sorted(id for zone in dungeon.lock_zones for id in zone.rooms) == list(range(len(dungeon.rooms)))
    locks = {door.key for door in dungeon.doors} | {passage.crossed_with for passage in dungeon.passages}
    assert {key for zone in dungeon.lock_zones for key in zone.keys} == locks - {None}
    assert dungeon.room_at(-1, 0) is None and dungeon.metrics["rooms"] > 1
    assert ((dungeon.wall_masks() != delvegen.NO_MASK) == (dungeon.tiles == Tile.WALL)).all()
    assert ((dungeon.terrain_masks("edges") < 16) == (dungeon.terrain > 0)).all()
    assert ((dungeon.wall_masks(skip_rock=True) != delvegen.NO_MASK) == (dungeon.wall_kinds() == 1)).all()
    assert dungeon.floor_variants(3).max() == 2


def test_regions_forks_and_lakes():
    dungeons = [Generator("regions").generate(seed) for seed in range(20)]
    assert {(room.region, room.theme) for room in dungeons[0].rooms} >= {("keep", "keep"), ("tombs", "crypt")}
    for dungeon in dungeons:
        roomless = np.argwhere((dungeon.tiles == Tile.FLOOR) & (dungeon.room_ids < 0))
        assert [breach.position for breach in dungeon.breaches] == [(x, y) for y, x in roomless]
        assert sum(len(passage.dead_ends) for passage in dungeon.passages) == dungeon.metrics["corridor_ends"]
    assert any(breach.terrain == "water" for dungeon in dungeons for breach in dungeon.breaches)
    assert any(len(passage.doors) > 2 for dungeon in dungeons for passage in dungeon.passages)
    assert {door.kind for dungeon in dungeons for door in dungeon.doors if not door.framed} == {"open"}


def test_a_view_shares_the_dungeons_memory_and_outlives_it():
    generator = Generator("bsp")
    dungeon = generator.generate(1)
    tiles, expected = dungeon.tiles, dungeon.tiles.copy()
    assert np.shares_memory(tiles, dungeon.tiles)
    del dungeon
    gc.collect()
    others = [generator.generate(seed) for seed in range(2, 50)]
    assert (tiles == expected).all() and (tiles != others[0].tiles).any()
    with pytest.raises(ValueError, match="read-only"):
        tiles[0, 0] = 1
    with pytest.raises(ValueError, match="WRITEABLE"):
        tiles.flags.writeable = True


def test_saving_and_pickling(dungeon, tmp_path):
    dungeon.save(tmp_path / "level.json")
    for copy in Dungeon.load(tmp_path / "level.json"), pickle.loads(pickle.dumps(dungeon)):
        copy.verify()
        assert copy == dungeon and hash(copy) == hash(dungeon) and copy.rooms == dungeon.rooms
    assert pickle.loads(pickle.dumps(dungeon.entities)) == dungeon.entities


def test_an_edited_dungeon_is_broken():
    saved = json.loads(Generator("bsp").generate(1).to_json())
    saved["entities"] = [entity for entity in saved["entities"] if entity["kind"] != "key"]
    with pytest.raises(delvegen.BrokenError):
        Dungeon.from_json(json.dumps(saved)).verify()


def test_exports(tmp_path):
    dungeon = Generator("bsp").generate(1)
    dungeon.save(tmp_path / "crypt.tmx")
    [image] = [path for path in tmp_path.iterdir() if path.name != "crypt.tmx"]
    assert image.name in (tmp_path / "crypt.tmx").read_text()
    assert dungeon.export("png", style="tiles", tileset=image) == dungeon.export("png", style="tiles")
    assert dungeon.export("text", players=True) != dungeon.export("text")
    for format, options in ("gif", {}), ("png", {"stile": "ink"}), ("svg", {"style": "tiles"}):
        with pytest.raises(delvegen.InvalidError):
            dungeon.export(format, **options)
    with pytest.raises(FileNotFoundError, match="nowhere'"):
        dungeon.save(tmp_path / "nowhere" / "level.json")


def test_notebooks_get_pictures():
    dungeon = Generator("bsp").generate(1)
    svg, sheet = dungeon.export("svg"), delvegen.contact_sheet([dungeon, dungeon], style="minimap")
    assert dungeon._repr_png_().startswith(PNG) and sheet._repr_png_().startswith(PNG)
    assert svg._repr_svg_().startswith("<svg") and svg._repr_png_() is None and sheet._repr_svg_() is None


def test_painting():
    dungeon, tileset = Generator("bsp").generate(1), delvegen.Tileset()
    layers = tileset.paint(dungeon)
    assert next(iter(layers)) == "floor" and ((layers["floor"] >= 0) == (dungeon.tiles != Tile.WALL)).all()
    assert layers["things"].max() < tileset.columns * tileset.rows and tileset.png.startswith(PNG)
    assert (tileset.paint(dungeon, players=True)["floor"] >= 0).sum() < (layers["floor"] >= 0).sum()


def test_painting_in_the_rooms_art():
    dungeon = Generator(Path(__file__).parents[3] / "crates/delvegen-formats/tests/tomb/tomb.toml").generate(1)
    tileset = delvegen.Tileset().with_art(dungeon)
    layers = tileset.paint(dungeon)
    assert ((layers["art ground"] >= 0) == (dungeon.tiles != Tile.WALL)).all()
    assert any(tile in layers["art decor"] and len(frames) == 2 for tile, frames in tileset.animations.items())
    assert len(dungeon.export("tmx").companions) == 3


def test_a_selector_that_matches_nothing_is_warned_of(tmp_path):
    tomb = shutil.copytree(Path(__file__).parents[3] / "crates/delvegen-formats/tests/tomb", tmp_path / "tomb")
    recipe = tomb / "tomb.toml"
    recipe.write_text(recipe.read_text() + 'read.blocks = "colliderz"\n')
    with pytest.warns(delvegen.SettingWarning, match="colliderz"):
        Generator(recipe)


def test_a_repainted_companion_is_never_replaced(tmp_path):
    level = delvegen.Generator("bsp").generate(1)
    level.save(tmp_path / "floor.tmx")
    level.save(tmp_path / "floor.tmx")
    (tmp_path / "floor-tiles.png").write_text("my art")
    with pytest.raises(FileExistsError, match="repainted"):
        level.save(tmp_path / "floor.tmx")
    assert (tmp_path / "floor-tiles.png").read_text() == "my art"


def test_saving_loses_neither_an_edited_map_nor_the_tileset(tmp_path):
    dungeon, path, art = delvegen.Generator("bsp").generate(1), tmp_path / "floor.tmx", tmp_path / "art.png"
    dungeon.save(path)
    dungeon.save(path)
    path.write_text(path.read_text().replace("walls", "my walls"))
    with pytest.raises(FileExistsError, match="force"):
        dungeon.save(path)
    dungeon.save(path, force=True)
    assert "my walls" not in path.read_text()

    art.write_bytes(delvegen.Tileset().png)
    with pytest.raises(FileExistsError, match="both the input and the output"):
        dungeon.save(art, tileset=art, force=True)
    assert art.read_bytes() == delvegen.Tileset().png


def test_an_image_that_another_map_uses_is_kept(tmp_path):
    dungeon = Generator("bsp").generate(1)
    dungeon.save(tmp_path / "a.tmx")
    before = (tmp_path / "a-tiles.png").read_bytes()
    dungeon.save(tmp_path / "art.png", style="minimap", scale=1)
    (tmp_path / "art.toml").write_text('image = "art.png"\ntile_size = 8\nfloor = 0\nwall = 1\n')
    with warnings.catch_warnings(), pytest.raises(FileExistsError, match="a.tmx"):
        warnings.simplefilter("ignore")
        dungeon.save(tmp_path / "a.tmj", tileset=tmp_path / "art.toml")
    assert (tmp_path / "a-tiles.png").read_bytes() == before


def test_a_missing_picture_is_warned_of_at_the_callers_line(tmp_path):
    dungeon, tileset = Generator({"spawn": [{"kind": "zorp"}]}).generate(1), delvegen.Tileset()
    calls = lambda: dungeon.export("tmx"), lambda: dungeon.save(tmp_path / "a.tmx"), lambda: tileset.paint(dungeon)
    for call in calls:
        with pytest.warns(delvegen.SettingWarning) as caught:
            call()
        assert [(one.filename, one.message.keys) for one in caught] == [(__file__, ("entity.zorp",))]
