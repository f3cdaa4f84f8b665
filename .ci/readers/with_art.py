"""Has Tiled draw a level of an artist's rooms, and the rooms by themselves."""

import subprocess
from pathlib import Path

import pytiled_parser
import pytmx
from level import Level
from PIL import Image, ImageChops

ROOMS = Path("crates/delvegen-formats/tests/tomb")
# Tiled outlines the objects of these.
OUTLINED = ["rooms", "delvegen_doors", "markers", "warps"]
# What the generator adds to a room.
ADDED = ["fixtures", "entities", "signs"]
BACKGROUND = "#2b1d1c"


def render(rasterizer: str, source: Path, target: Path, hidden: list[str]) -> Image.Image:
    options = [word for layer in hidden for word in ("--hide-layer", layer)]
    command = [rasterizer, "--no-smoothing", *options, str(source), str(target)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert result.returncode == 0, result.stderr
    drawn = Image.open(target).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", drawn.size, BACKGROUND), drawn)


def check(level: Level, rasterizer: str) -> None:
    scratch, size = level.file("drawn.png"), level.tile_size
    for extension in ("tmx", "tmj"):
        # Tiled outlines the coffin, which is a plain rectangle, so the layer of things is checked room by room.
        drawn = render(rasterizer, level.file(extension), scratch, [*OUTLINED, "things", "entities"])
        for entity in level.dungeon["entities"]:
            box = (
                (entity["x"] - 1) * size,
                (entity["y"] - 1) * size,
                (entity["x"] + 2) * size,
                (entity["y"] + 2) * size,
            )
            drawn.paste(level.picture.crop(box), box)
        # Qt rounds a translucent layer in its own way.
        level.expect_picture(drawn, f"tmxrasterizer ({extension})", tolerance=2)

        whole = render(rasterizer, level.file(extension), scratch, OUTLINED + ADDED)
        placed = [room for room in level.dungeon["rooms"] if room["prefab"]]
        assert placed
        for room in placed:
            source = render(rasterizer, ROOMS / f"{room['prefab']}.tmx", scratch, [])
            x, y = room["placement"]["x"] * size, room["placement"]["y"] * size
            difference = ImageChops.difference(whole.crop((x, y, x + source.width, y + source.height)), source)
            floor = (room["x"] * size - x, room["y"] * size - y)
            inside = (
                floor[0] + size,
                floor[1] + size,
                floor[0] + (room["width"] - 1) * size,
                floor[1] + (room["height"] - 1) * size,
            )
            assert difference.crop(inside).getbbox(alpha_only=False) is None, room["prefab"]
        pytiled_parser.parse_map(level.file(extension), encoding="utf-8")
    assert pytmx.TiledMap(str(level.file("tmx"))).get_layer_by_name("decor").properties["sorted"]
