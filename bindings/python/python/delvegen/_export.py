"""Pictures, files for other programs, and tilesets."""

from __future__ import annotations

import builtins
import os
import pathlib
import tempfile
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, TypedDict

from . import _native
from ._errors import SettingWarning, warn_user
from ._values import Path, to_json

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ._dungeon import Dungeon


class Tileset:
    """An image of square tiles, and which stands for what: the built-in one, or a TOML, Tiled or PNG file.

    Tile `n` is in column `n % columns` and row `n // columns` of `png`. Sizes are in pixels.
    """

    def __init__(self, path: Path | None = None) -> None:
        self._take(_native.Tileset(path))

    def _take(self, core: _native.Tileset) -> None:
        self._core = core
        self.png = core.png()
        self.tile_size, self.columns, self.rows, self.margin, self.spacing = core.grid()
        self.animations = core.animations()
        """Each frame's tile and milliseconds, for each animated tile of the rooms' art."""

    def with_art(self, dungeon: Dungeon) -> Tileset:
        """A tileset with the art of this dungeon's Tiled and LDtk rooms too. It serves every dungeon of that recipe."""
        tileset = Tileset.__new__(Tileset)
        tileset._take(self._core.with_art(core_of(dungeon)))
        return tileset

    def paint(self, dungeon: Dungeon, *, players: bool = False) -> dict[str, NDArray[np.int16]]:
        """The layers of tile numbers that draw a dungeon, by name and bottom first, with -1 for none."""
        warn_user(self._core.warnings(core_of(dungeon)))
        return dict(self._core.paint(core_of(dungeon), players))

    def _repr_png_(self) -> bytes:
        return self.png


class ExportOptions(TypedDict, total=False):
    """The keywords of an export. A format ignores those that mean nothing to it."""

    style: Literal["ink", "tiles", "minimap", "mission"]
    players: bool
    """Makes a handout: only walls, ordinary doors, stairs, terrain and scenery."""
    scale: int
    """Pixels a tile."""
    grid: bool
    numbers: bool
    legend: bool
    colour: bool
    name: str
    """What companion files are named after."""
    tileset: Tileset | Path


def core_of(dungeon: Dungeon) -> _native.Dungeon:
    core = getattr(dungeon, "_core", None)
    if not isinstance(core, _native.Dungeon):
        raise TypeError(f"expected a Dungeon, not {type(dungeon).__name__}")
    return core


def carry(options: ExportOptions) -> tuple[str, _native.Tileset | None]:
    tileset = options.pop("tileset", None)
    if tileset is not None and not isinstance(tileset, Tileset):
        tileset = Tileset(tileset)
    return to_json(options), tileset._core if tileset else None


@dataclass(frozen=True)
class Export:
    """A file's contents, and the files that must be saved beside it. A notebook shows a picture as one."""

    bytes: builtins.bytes = field(repr=False)
    media_type: str
    companions: dict[str, builtins.bytes] = field(repr=False)
    """Their contents, by file name."""
    warnings: tuple[SettingWarning, ...] = field(default=(), repr=False, compare=False)
    """What it left out or ignored, such as things that the tileset has no picture for."""
    _sources: list[Path] = field(default_factory=list, repr=False, compare=False)

    @property
    def text(self) -> str:
        """The contents of a format that is text."""
        return self.bytes.decode()

    def save(self, path: Path, *, force: bool = False) -> None:
        """Writes it, with its companions beside it. A failure leaves no file half written.

        Raises `FileExistsError` rather than replace a file of its tileset or, without `force`, an edited map.
        """
        path = pathlib.Path(os.path.realpath(path))
        path.parent.stat()  # The error for a missing folder should name it, not the scratch folder.
        _native.check_replaceable(path, self.bytes, self._sources, force)
        due = {
            name: _native.companion_to_save(path, name, data, self._sources, force)
            for name, data in self.companions.items()
        }
        files = {name: data for name, data in due.items() if data is not None} | {path.name: self.bytes}
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            for name, data in files.items():
                pathlib.Path(scratch, name).write_bytes(data)
            for name in files:
                os.replace(pathlib.Path(scratch, name), path.with_name(name))

    def _repr_png_(self) -> builtins.bytes | None:
        return self.bytes if self.media_type == "image/png" else None

    def _repr_svg_(self) -> str | None:
        return self.text if self.media_type == "image/svg+xml" else None
