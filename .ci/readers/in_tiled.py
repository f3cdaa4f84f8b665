"""Opens a level in Tiled's own renderer and in pytmx."""

import subprocess
from typing import Any

import pytmx
from level import Level
from PIL import Image


def draw(level: Level, rasterizer: str) -> None:
    """Every tile layer and every entity must match our PNG exactly. Tiled outlines the other objects."""
    hidden = [word for layer in ("rooms", "doors", "markers") for word in ("--hide-layer", layer)]
    for extension in ("tmx", "tmj"):
        drawn = level.file(f"{extension}.png")
        command = [rasterizer, "--no-smoothing", *hidden, str(level.file(extension)), str(drawn)]
        result = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
        assert result.returncode == 0, result.stderr
        level.expect_picture(Image.open(drawn), f"tmxrasterizer ({extension})")


def read(level: Level) -> None:
    tmx = pytmx.TiledMap(str(level.file("tmx")))
    rooms, doors, entities = (tmx.get_layer_by_name(name) for name in ("rooms", "doors", "entities"))

    def box(item: Any) -> tuple[float, ...]:
        return level.in_tiles(item.x, item.y, item.width, item.height)

    assert [(box(it), it.properties["role"]) for it in rooms] == level.rooms()
    assert [(box(it), it.properties["kind"], it.properties.get("key")) for it in doors] == level.doors()
    assert [
        (box(it), it.type, it.properties.get("key"), it.properties["blocks"]) for it in entities
    ] == level.entities()
    for item, entity in zip(entities, level.dungeon["entities"], strict=True):
        own = {name: value for name, value in entity.get("properties", {}).items() if not isinstance(value, list)}
        assert own.items() <= item.properties.items(), item.properties

    size = level.tile_size
    layers = [layer for layer in tmx.layers if isinstance(layer, pytmx.TiledTileLayer)]
    stamps = [(image[1][:2], (x * size, y * size)) for layer in layers for x, y, image in layer.tiles()]
    stamps += [(it.image[1][:2], (int(it.x), int(it.y))) for it in entities if it.gid]
    level.expect_drawing(level.stem.parent / tmx.tilesets[0].source, stamps, "pytmx")
