"""Opens a level in Tiled's own renderer, in pytmx and in pytiled_parser."""

import subprocess
from collections.abc import Iterator
from typing import Any

import pytiled_parser
import pytmx
from level import DOOR_FIELDS, ROOM_FIELDS, WARP_FIELDS, Level
from PIL import Image


def draw(level: Level, rasterizer: str) -> None:
    """Every tile layer, entity and sign must match our PNG exactly. Tiled outlines the other objects."""
    hidden = [word for layer in ("rooms", "doors", "markers", "warps") for word in ("--hide-layer", layer)]
    for extension in ("tmx", "tmj"):
        drawn = level.file(f"{extension}.png")
        command = [rasterizer, "--no-smoothing", *hidden, str(level.file(extension)), str(drawn)]
        result = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
        assert result.returncode == 0, result.stderr
        picture = Image.open(drawn).convert("RGBA")
        for box in outlines(level):
            picture.paste(level.picture.crop(box), box)
        level.expect_picture(picture, f"tmxrasterizer ({extension})")


def outlines(level: Level) -> Iterator[tuple[int, int, int, int]]:
    """Tiled draws a box over a large entity, whose object has no tile. Other readers check the tiles under it."""
    size, pen = level.tile_size, 2
    for (x, y, width, height), *_ in level.entities():
        if width * height > 1:
            yield (x * size - pen, y * size - pen, (x + width) * size + pen, (y + height) * size + pen)


def read(level: Level) -> None:
    tmx = pytmx.TiledMap(str(level.file("tmx")))
    rooms, doors, entities = (tmx.get_layer_by_name(name) for name in ("rooms", "doors", "entities"))

    def box(item: Any) -> tuple[float, ...]:
        return level.in_tiles(item.x, item.y, item.width, item.height)

    warps = tmx.layernames.get("warps", [])
    assert [(box(it), *map(it.properties.get, ROOM_FIELDS)) for it in rooms] == level.rooms()
    assert [(box(it), *map(it.properties.get, DOOR_FIELDS)) for it in doors] == level.doors()
    assert [(box(it), *map(it.properties.get, WARP_FIELDS)) for it in warps] == level.warps()
    assert [
        (box(it), it.type, it.properties.get("key"), it.properties["blocks"]) for it in entities
    ] == level.entities()
    for item, entity in zip(entities, level.dungeon["entities"], strict=True):
        own = {name: value for name, value in entity.get("properties", {}).items() if not isinstance(value, list)}
        assert own.items() <= item.properties.items(), item.properties

    size = level.tile_size
    layers = [layer for layer in tmx.layers if isinstance(layer, pytmx.TiledTileLayer)]
    stamps = [(image[1][:2], (x * size, y * size)) for layer in layers for x, y, image in layer.tiles()]
    stamps += [(it.image[1][:2], (int(it.x), int(it.y))) for it in tmx.objects if it.gid]
    level.expect_drawing(level.stem.parent / tmx.tilesets[0].source, stamps, "pytmx")


def parse(level: Level) -> None:
    """pytiled_parser, which Arcade uses, reads both spellings."""
    for extension in ("tmx", "tmj"):
        parsed = pytiled_parser.parse_map(level.file(extension), encoding="utf-8")
        objects = {it.name: it.tiled_objects for it in parsed.layers if isinstance(it, pytiled_parser.ObjectLayer)}

        def found(item: Any, *names: str) -> tuple[Any, ...]:
            return (level.in_tiles(*item.coordinates, *item.size), *map(item.properties.get, names))

        assert [found(it, *ROOM_FIELDS) for it in objects["rooms"]] == level.rooms()
        assert [found(it, *DOOR_FIELDS) for it in objects["doors"]] == level.doors()
        assert [found(it, *WARP_FIELDS) for it in objects.get("warps", [])] == level.warps()
        stamps = [stamp(parsed, gid, x, y) for gid, x, y in tiles(parsed) if gid]
        level.expect_drawing(level.stem.parent / str(parsed.tilesets[1].image), stamps, f"pytiled_parser ({extension})")


def tiles(parsed: pytiled_parser.TiledMap) -> Iterator[tuple[int, int, int]]:
    """Each tile and tile object from the bottom up, with its top left pixel."""
    size = int(parsed.tile_size.width)
    for layer in parsed.layers:
        if isinstance(layer, pytiled_parser.TileLayer):
            yield from (
                (gid, x * size, y * size) for y, row in enumerate(layer.data or []) for x, gid in enumerate(row)
            )
        elif isinstance(layer, pytiled_parser.ObjectLayer):
            pictures = [it for it in layer.tiled_objects if isinstance(it, pytiled_parser.tiled_object.Tile)]
            yield from ((it.gid, int(it.coordinates.x), int(it.coordinates.y) - size) for it in pictures)


def stamp(parsed: pytiled_parser.TiledMap, gid: int, x: int, y: int) -> tuple[tuple[int, int], tuple[int, int]]:
    first = max(first for first in parsed.tilesets if first <= gid)
    tileset = parsed.tilesets[first]
    row, column = divmod(gid - first, tileset.columns)
    step = tileset.tile_width + tileset.spacing
    return (tileset.margin + column * step, tileset.margin + row * step), (x, y)
