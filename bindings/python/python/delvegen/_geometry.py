"""Tiles, points and boxes."""

from enum import IntEnum
from typing import NamedTuple


class Tile(IntEnum):
    """The codes in `Dungeon.tiles`."""

    WALL = 0
    FLOOR = 1
    CORRIDOR = 2
    DOOR = 3


class Point(NamedTuple):
    """A tile's column and row. y grows downward."""

    x: int
    y: int


class Rect(NamedTuple):
    """A box of whole tiles."""

    x: int
    y: int
    width: int
    height: int


class HasBounds:
    """A record that covers a box of tiles."""

    bounds: Rect

    @property
    def slices(self) -> tuple[slice, slice]:
        """Its box as an index into a layer: `dungeon.tiles[room.slices]`."""
        x, y, width, height = self.bounds
        return slice(y, y + height), slice(x, x + width)
