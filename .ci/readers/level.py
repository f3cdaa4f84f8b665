"""One dungeon, exported in every format, and what a reader should find in it."""

import json
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops

Box = tuple[int, int, int, int]


class Level:
    def __init__(self, stem: Path) -> None:
        self.stem = stem
        self.dungeon: dict[str, Any] = json.loads(self.file("json").read_bytes())
        self.picture = Image.open(self.file("png")).convert("RGBA")
        self.tile_size: int = self.picture.width // self.dungeon["width"]

    def file(self, extension: str) -> Path:
        return self.stem.with_suffix(f".{extension}")

    def rooms(self) -> list[tuple[Box, str]]:
        return [((r["x"], r["y"], r["width"], r["height"]), r["role"]) for r in self.dungeon["rooms"]]

    def doors(self) -> list[tuple[Box, str, str | None]]:
        doors = []
        for door in self.dungeon["doors"]:
            (x, y), (right, bottom) = min(door["tiles"]), max(door["tiles"])
            doors.append(((x, y, right - x + 1, bottom - y + 1), door["kind"], door.get("key")))
        return doors

    def entities(self) -> list[tuple[Box, str, str | None, bool]]:
        return [((e["x"], e["y"], 1, 1), e["kind"], e.get("key"), e["blocks"]) for e in self.dungeon["entities"]]

    def in_tiles(self, x: float, y: float, width: float, height: float) -> tuple[float, ...]:
        return tuple(pixels / self.tile_size for pixels in (x, y, width, height))

    def expect_picture(self, found: Image.Image, reader: str, tolerance: int = 0) -> None:
        assert found.size == self.picture.size, f"{reader} drew {found.size}, not {self.picture.size}"
        difference = ImageChops.difference(found.convert("RGBA"), self.picture)
        wrong = difference.point(lambda value: 255 * (value > tolerance)).getbbox(alpha_only=False)
        assert wrong is None, f"{reader} drew other pixels than our PNG, within {wrong}"

    def expect_drawing(self, atlas: Path, stamps: list[tuple[tuple[int, int], tuple[int, int]]], reader: str) -> None:
        """Draws tiles, each from a pixel of the atlas to a pixel of the map, and compares them with our PNG."""
        source, canvas = Image.open(atlas).convert("RGBA"), Image.new("RGBA", self.picture.size)
        for (x, y), target in stamps:
            canvas.alpha_composite(source, target, (x, y, x + self.tile_size, y + self.tile_size))
        # Pillow rounds each translucent layer in its own way.
        self.expect_picture(canvas, reader, tolerance=3)
