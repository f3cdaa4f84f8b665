"""Python's values as the JSON that carries them to the core."""

import json
import os
from collections.abc import Mapping
from typing import TypeAlias

from ._errors import invalid

Path: TypeAlias = str | os.PathLike[str]


def to_json(value: object, *keys: str) -> str:
    """`keys` name the value in an error."""
    try:
        return json.dumps(value, default=_plain, allow_nan=False)
    except (ValueError, RecursionError) as error:
        raise invalid(str(error), *keys) from None


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if hasattr(value, "tolist"):  # NumPy's arrays and numbers
        return value.tolist()
    raise TypeError(f"use dicts, lists, numbers and text, not {type(value).__name__}")
