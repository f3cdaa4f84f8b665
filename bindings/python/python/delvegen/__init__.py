"""A dungeon generator for games. One recipe and one seed give one level, on every platform.

>>> import delvegen
>>> dungeon = delvegen.Generator("bsp").generate(42)
>>> dungeon.tiles.shape
(40, 80)
"""

from . import _native, _records
from ._dungeon import NO_MASK, Dungeon, contact_sheet
from ._errors import BrokenError, Error, InvalidError, NoFitError, SettingWarning
from ._export import Export, ExportOptions, Tileset
from ._generator import Generator, presets, schema
from ._geometry import Point, Rect, Tile
from ._player import Player
from ._records import *

__version__: str = _native.VERSION

__all__ = [
    "NO_MASK",
    "BrokenError",
    "Dungeon",
    "Error",
    "Export",
    "ExportOptions",
    "Generator",
    "InvalidError",
    "NoFitError",
    "Player",
    "Point",
    "Rect",
    "SettingWarning",
    "Tile",
    "Tileset",
    "contact_sheet",
    "presets",
    "schema",
]
__all__ += _records.__all__

# Tracebacks and pickles then use the public names, which outlive any move between files.
for _name in __all__:
    if callable(globals()[_name]):
        globals()[_name].__module__ = __name__
