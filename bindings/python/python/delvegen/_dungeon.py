"""The finished level, and the questions that a game asks of it."""

from __future__ import annotations

import json
import pathlib
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Final, Literal, TypeAlias, TypeVar

from . import _native
from ._errors import warn_user
from ._export import Export, ExportOptions, carry, core_of
from ._geometry import Point
from ._records import Door, Entity, RecordLists, Room, Warp
from ._values import Path

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

Numbering: TypeAlias = Literal["blob", "blob_mask", "edges"]
T = TypeVar("T")

NO_MASK: Final = 254
"""Stands in a layer of masks where there is no wall or terrain."""


class Dungeon(RecordLists):
    """One floor of a dungeon. It never changes. Get one from a `Generator`, `Dungeon.load` or `Dungeon.from_json`.

    Layers are NumPy arrays, indexed `[y, x]`. `tiles`, `terrain` and `room_ids` are read-only views of the
    dungeon's own memory: `.copy()` one to edit it.
    """

    def __init__(self, core: _native.Dungeon) -> None:
        self._core = core

    @classmethod
    def from_json(cls, text: str) -> Dungeon:
        """Reads what `to_json` wrote."""
        return cls(_native.Dungeon.from_json(text))

    @classmethod
    def load(cls, path: Path) -> Dungeon:
        """Reads a saved JSON file."""
        return cls.from_json(_native.decode_text(pathlib.Path(path).read_bytes()))

    def to_json(self, *, pretty: bool = False) -> str:
        """The whole dungeon as JSON, on one line unless `pretty`."""
        return self._core.to_json(pretty)

    def export(self, format: str, **options: Unpack[ExportOptions]) -> Export:
        """The dungeon as `text`, `json`, `jsonl`, `png`, `svg`, `tmx`, `tmj`, `ldtk`, `uvtt` or `dot`."""
        export = self._export(format, options)
        warn_user(export.warnings)
        return export

    def save(
        self, path: Path, format: str | None = None, *, force: bool = False, **options: Unpack[ExportOptions]
    ) -> None:
        """Writes a file in `format` or else that of its extension, with any companions beside it."""
        options.setdefault("name", pathlib.Path(path).stem)
        export = self._export(format or _native.format_of(path), options)
        warn_user(export.warnings)
        export.save(path, force=force)

    def _export(self, format: str, options: ExportOptions) -> Export:
        return Export(*_native.export(self._core, format, *carry(options)))

    def verify(self) -> None:
        """Raises `BrokenError` unless every guarantee holds. A generated dungeon always passes."""
        self._core.verify()

    @property
    def seed(self) -> int:
        """The seed that made it. For text, this is the number that the text stands for."""
        return self._core.seed()

    @property
    def recipe(self) -> dict[str, Any]:
        """A copy of the recipe that made it, with defaults filled in."""
        return dict(json.loads(self._core.recipe()))

    @property
    def given_recipe(self) -> dict[str, Any]:
        """A copy of the recipe as its designer gave it. Start from this one to make another floor."""
        return dict(json.loads(self._core.given_recipe()))

    @cached_property
    def metrics(self) -> dict[str, float]:
        """Its measurements by name, such as `loops`, `walk` and `entity.chest`."""
        return dict(json.loads(self._core.metrics()))

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._core.size()[0]

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._core.size()[1]

    @property
    def start(self) -> Point:
        """The tile where the player starts."""
        return Point(*self._core.ends()[0])

    @property
    def exit(self) -> Point:
        """The tile that leads to the next floor."""
        return Point(*self._core.ends()[1])

    @property
    def tiles(self) -> NDArray[np.uint8]:
        """The layer of `Tile` codes."""
        return self._core.tiles()

    @property
    def terrain(self) -> NDArray[np.uint8]:
        """The terrain layer: 0 for none, or 1 more than an index into `terrain_kinds`."""
        return self._core.terrain()

    @property
    def room_ids(self) -> NDArray[np.int32]:
        """The layer of room ids, with -1 for every tile that is not floor, and for breaches."""
        return self._core.room_ids()

    def walkable(self) -> NDArray[np.bool_]:
        """A new layer that is true where a player can stand. Doors of every kind count as walkable."""
        return self._core.walkable()

    def wall_masks(
        self, numbering: Numbering = "blob", *, hide_secret_doors: bool = False, skip_rock: bool = False
    ) -> NDArray[np.uint8]:
        """A new layer of each wall's autotile number, with `NO_MASK` elsewhere."""
        return self._core.wall_masks(numbering, hide_secret_doors, skip_rock)

    def terrain_masks(self, numbering: Numbering = "blob") -> NDArray[np.uint8]:
        """A new layer of each terrain tile's autotile number, with `NO_MASK` elsewhere."""
        return self._core.terrain_masks(numbering)

    def wall_kinds(self, *, hide_secret_doors: bool = False) -> NDArray[np.uint8]:
        """A new layer with 0 for an open tile, 1 for wall that touches one, and 2 for solid rock."""
        return self._core.wall_kinds(hide_secret_doors)

    def floor_variants(self, count: int) -> NDArray[np.uint8]:
        """A new layer of numbers below `count`, to choose among pictures of floor."""
        return self._core.floor_variants(count)

    @cached_property
    def main_path(self) -> tuple[Room, ...]:
        """The rooms on a shortest way from the start to the exit, ignoring locks and using no secret door."""
        return tuple(self.rooms[id] for id in self._core.main_path())

    @cached_property
    def winning_steps(self) -> tuple[Point, ...] | None:
        """Steps with which a new `Player` wins. None for an edited dungeon that cannot be won."""
        return self._core.winning_steps()

    def room_at(self, x: int, y: int) -> Room | None:
        """The room whose floor is at a tile."""
        return _find(self.rooms, self._core.room_at((x, y)))

    def door_at(self, x: int, y: int) -> Door | None:
        """The door that covers a tile."""
        return _find(self.doors, self._core.door_at((x, y)))

    def warp_at(self, x: int, y: int) -> Warp | None:
        """The warp that has an end on a tile."""
        return _find(self.warps, self._core.warp_at((x, y)))

    def entity_at(self, x: int, y: int) -> Entity | None:
        """The entity that stands on a tile."""
        return _find(self.entities, self._core.entity_at((x, y)))

    def __eq__(self, other: object) -> bool:
        """Equal dungeons have one recipe and one level, whichever of its keys were given and which filled in."""
        if not isinstance(other, Dungeon):
            return NotImplemented
        if hash(self) != hash(other):
            return False
        mine, theirs = self.to_json(), other.to_json()
        return mine == theirs or bool(json.loads(mine) | {"filled": None} == json.loads(theirs) | {"filled": None})

    def __hash__(self) -> int:
        return hash((self.seed, self._core.size(), self._core.ends()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_json, (self.to_json(),)

    def __str__(self) -> str:
        return self.export("text").text.rstrip("\n")

    def __repr__(self) -> str:
        return f"<Dungeon of seed {self.seed}, {self.width} x {self.height}>"

    def _repr_png_(self) -> bytes:
        # About a notebook's width, whatever the map's size.
        return self.export("png", scale=max(1, min(16, 1280 // max(self.width, self.height)))).bytes


def contact_sheet(dungeons: Iterable[Dungeon], format: str = "png", **options: Unpack[ExportOptions]) -> Export:
    """Many dungeons side by side as one `png` or `svg`, each captioned with its seed."""
    sheet = Export(*_native.contact_sheet(list(map(core_of, dungeons)), format, *carry(options)))
    warn_user(sheet.warnings)
    return sheet


def _find(among: Sequence[T], id: int | None) -> T | None:
    return None if id is None else among[id]
