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


def away_from_doors(drawing: str) -> list[tuple[int, int]]:
    """The tiles of a prefab's map that are more than two from every door mark."""
    tiles = {(x, y): it for y, row in enumerate(drawing.splitlines()) for x, it in enumerate(row) if it != " "}
    marks = [at for at, symbol in tiles.items() if symbol == "D"]
    return [(x, y) for x, y in tiles if all(max(abs(x - a), abs(y - b)) > 2 for a, b in marks)]


def check(level: Level, rasterizer: str) -> None:
    scratch, size = level.file("drawn.png"), level.tile_size
    maps = {prefab["name"]: prefab["map"] for prefab in level.dungeon["recipe"]["prefab"]}
    for extension in ("tmx", "tmj"):
        drawn = render(rasterizer, level.file(extension), scratch, OUTLINED)
        # Qt rounds a translucent layer in its own way.
        level.expect_picture(drawn, f"tmxrasterizer ({extension})", tolerance=2)

        whole = render(rasterizer, level.file(extension), scratch, OUTLINED + ADDED)
        placed = [room for room in level.dungeon["rooms"] if room["prefab"]]
        assert placed
        for room in placed:
            source = render(rasterizer, ROOMS / f"{room['prefab']}.tmx", scratch, [])
            x, y = room["placement"]["x"] * size, room["placement"]["y"] * size
            difference = ImageChops.difference(whole.crop((x, y, x + source.width, y + source.height)), source)
            for column, row in away_from_doors(maps[room["prefab"]]):
                tile = difference.crop((column * size, row * size, (column + 1) * size, (row + 1) * size))
                assert tile.getbbox(alpha_only=False) is None, (room["prefab"], column, row)
        pytiled_parser.parse_map(level.file(extension), encoding="utf-8")
    assert pytmx.TiledMap(str(level.file("tmx"))).get_layer_by_name("decor").properties["sorted"]
