"""Rooms, doors, passages and entities as plain values. They refer to each other by id: an index into their list."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

Direction: TypeAlias = Literal["north", "east", "south", "west"]
T = TypeVar("T")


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


@dataclass(frozen=True)
class TerrainKind:
    """A kind of terrain. Its code in `Dungeon.terrain` is 1 more than its index."""

    name: str
    symbol: str
    blocks: bool


@dataclass(frozen=True)
class LockZone:
    """Rooms that no locked door parts, and the keys that it takes to get there from the start, in order."""

    keys: tuple[str, ...]
    rooms: tuple[int, ...]


@dataclass(frozen=True)
class DoorSlot:
    """The middle of an outer side of a grid room's cell, and the door there, if any."""

    cell: Point
    side: Direction
    door: int | None


@dataclass(frozen=True)
class Room:
    """One connected piece of floor. `x`, `y`, `width` and `height` are the smallest box around it."""

    id: int
    role: str
    """`"start"`, `"normal"`, or a special room's role."""
    x: int
    y: int
    width: int
    height: int
    anchor: Point
    """One of its floor tiles, near the middle."""
    hidden: bool
    """Whether only secret doors lead to it."""
    dead_end: bool
    on_main_path: bool
    depth: int | None
    """The fewest passages from the start room, using no secret door. A hidden room has none."""
    prefab: str | None
    name: str | None
    """Its node in a graph layout."""
    neighbours: tuple[int, ...]
    doors: tuple[int, ...]
    passages: tuple[int, ...]
    cells: tuple[Point, ...]
    """Its cells in a grid layout."""
    slots: tuple[DoorSlot, ...]

    @property
    def slices(self) -> tuple[slice, slice]:
        """Its box as an index into a layer: `dungeon.tiles[room.slices]`."""
        return slice(self.y, self.y + self.height), slice(self.x, self.x + self.width)


@dataclass(frozen=True)
class Door:
    """A straight run of tiles where a passage meets a room."""

    id: int
    kind: Literal["open", "closed", "locked", "secret"]
    key: str | None
    """The name of a locked door's key."""
    tiles: tuple[Point, ...]
    room: int
    facing: Direction
    """The way that one walks through it to leave `room`."""
    passage: int


@dataclass(frozen=True)
class Passage:
    """The doors and the corridor that join rooms."""

    id: int
    rooms: tuple[int, ...]
    doors: tuple[int, ...]
    secret: bool
    tiles: tuple[Point, ...]


@dataclass(frozen=True)
class Entity:
    """Something that stands on a tile."""

    id: int
    kind: str
    """`"key"`, or a kind from the recipe."""
    position: Point
    blocks: bool
    key: str | None
    """A key's name, which its door has too."""
    properties: dict[str, Any] = field(hash=False)
    """The designer's own values."""


def records(kind: type[T], rows: list[dict[str, Any]]) -> tuple[T, ...]:
    """Each dict becomes a record's attributes. A frozen dataclass's own `__init__` takes many times as long."""
    made = tuple(map(object.__new__, [kind] * len(rows)))
    for record, fields in zip(made, rows, strict=True):
        object.__setattr__(record, "__dict__", fields)
    return made
