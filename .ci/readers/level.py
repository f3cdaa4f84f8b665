"""One dungeon, exported in every format, and what a reader should find in it."""

import json
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops

Box = tuple[int, int, int, int]
ROOM_FIELDS = ("role", "intensity")
DOOR_FIELDS = ("kind", "key", "way", "toward", "style", "crossed_with")
WARP_FIELDS = ("way", "key", "to_x", "to_y")


class Level:
    def __init__(self, stem: Path) -> None:
        self.stem = stem
        self.dungeon: dict[str, Any] = json.loads(self.file("json").read_bytes())
        self.picture = Image.open(self.file("png")).convert("RGBA")
        self.tile_size: int = self.picture.width // self.dungeon["width"]

    def file(self, extension: str) -> Path:
        return self.stem.with_suffix(f".{extension}")

    def rooms(self) -> list[tuple[Any, ...]]:
        return [((r["x"], r["y"], r["width"], r["height"]), *map(r.get, ROOM_FIELDS)) for r in self.dungeon["rooms"]]

    def doors(self) -> list[tuple[Any, ...]]:
        """Each door's box, and its `DOOR_FIELDS`."""
        crossings = {door: it.get("crossed_with") for it in self.dungeon["passages"] for door in it["doors"]}
        doors = []
        for door in self.dungeon["doors"]:
            (x, y), (right, bottom) = min(door["tiles"]), max(door["tiles"])
            way = door["way"] if door.get("toward") else None
            fields = door | {"way": way, "crossed_with": crossings[door["id"]]}
            doors.append(((x, y, right - x + 1, bottom - y + 1), *map(fields.get, DOOR_FIELDS)))
        return doors

    def warps(self) -> list[tuple[Any, ...]]:
        """The box of each end of each warp, and its `WARP_FIELDS`."""
        return [
            ((*here, 1, 1), warp["way"], warp.get("key"), *there)
            for warp in self.dungeon["warps"]
            for here, there in (warp["ends"], reversed(warp["ends"]))
        ]

    def entities(self) -> list[tuple[Box, str, str | None, bool]]:
        return [((e["x"], e["y"], *e["size"]), e["kind"], e.get("key"), e["blocks"]) for e in self.dungeon["entities"]]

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
