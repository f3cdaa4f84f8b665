"""From a recipe to dungeons."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import chain, islice
from typing import Any

from . import _native
from ._batch import Seed, in_chunks
from ._dungeon import Dungeon
from ._errors import Error, SettingWarning, warn_user
from ._values import Path, to_json


def presets() -> dict[str, str]:
    """Each preset's name, with its commented TOML."""
    return dict(_native.presets())


def schema() -> dict[str, Any]:
    """The JSON Schema of a recipe."""
    return dict(json.loads(_native.schema()))


class Generator:
    """A recipe that is checked and prepared, ready to make any number of dungeons on any thread.

    `recipe` is a preset's name, the path of a `.toml`, `.json`, `.dot` or `.gv` file, TOML or JSON text, or a dict.
    `overrides` changes keys, as `{"rooms.count": 12}` or as the command line's `["rooms.count=12"]`.
    Keywords do the same: `level=3`. A value of `None` gives a key its default again.
    """

    def __init__(
        self,
        recipe: Path | Mapping[str, Any],
        overrides: Mapping[str, Any] | Iterable[str] = (),
        **keys: Any,
    ) -> None:
        draft, folder = _read(recipe)
        if isinstance(overrides, Mapping):
            keys, overrides = {**overrides, **keys}, ()
        lines = [overrides] if isinstance(overrides, str) else overrides
        draft.set_all(list(lines), [(key, to_json(value, key)) for key, value in keys.items()])
        self._core = _native.Generator(draft, folder)
        warn_user(self.warnings)

    @property
    def warnings(self) -> tuple[SettingWarning, ...]:
        """The recipe's settings that do nothing, or less than they ask for."""
        return self._core.warnings()

    @property
    def given_recipe(self) -> dict[str, Any]:
        """A copy of the recipe as it was given, with its overrides applied and its prefab files inlined."""
        return dict(json.loads(self._core.given_recipe()))

    @property
    def recipe(self) -> dict[str, Any]:
        """A copy of the recipe, with defaults filled in and prefab files inlined."""
        return dict(json.loads(self._core.recipe()))

    def generate(self, seed: Seed) -> Dungeon:
        """The dungeon of a seed: a whole number or any text. `"42"` is the same seed as `42`."""
        return Dungeon(self._core.generate(seed))

    def generate_many(self, seeds: Iterable[Seed], *, threads: int | None = None) -> Iterator[Dungeon]:
        """The dungeon of each seed, in order, made on all cores as you read them.

        A seed that fails raises its error in its turn.
        """
        return chain.from_iterable(_wrap(*run) for run in in_chunks(self._core.generate_many, seeds, threads))

    def search(
        self,
        where: str | Iterable[str],
        seeds: Iterable[Seed],
        *,
        limit: int | None = None,
        threads: int | None = None,
    ) -> list[int]:
        """The seeds whose dungeons meet every condition, such as `"rooms >= 14"`, in order, up to `limit`."""
        find = partial(self._core.search, [where] if isinstance(where, str) else list(where))
        return list(islice(chain.from_iterable(in_chunks(find, seeds, threads)), limit))

    def survey(self, seeds: Iterable[Seed], *, threads: int | None = None) -> dict[str, Any]:
        """Generates, verifies and measures every seed, and reports as `delvegen survey --json` does."""
        whole = self._core.survey([])
        for part in in_chunks(self._core.survey, seeds, threads):
            whole.merge(part)
        return dict(json.loads(whole.report()))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (type(self), self.given_recipe)

    def __repr__(self) -> str:
        return f"<Generator of {self.recipe['layout']['kind']} dungeons>"


def _unpickle(kind: type[Generator], recipe: dict[str, Any]) -> Generator:
    """The warnings were given when the generator was first made, so each worker need not repeat them."""
    generator = object.__new__(kind)
    generator._core = _native.Generator(*_read(recipe))
    return generator


def _wrap(made: list[_native.Dungeon], failure: Error | None) -> Iterator[Dungeon]:
    yield from map(Dungeon, made)
    if failure:
        raise failure


def _read(recipe: Path | Mapping[str, Any]) -> tuple[_native.Recipe, str]:
    """The recipe, and the folder that its prefab files are relative to."""
    if isinstance(recipe, Mapping):
        return _native.Recipe.from_value(to_json(recipe)), ""
    if isinstance(recipe, str):
        if parsed := _native.Recipe.parse(recipe):
            return parsed, ""
    elif not isinstance(recipe, os.PathLike):
        raise TypeError(f"a recipe is a preset's name, a path, text or a dict, not {type(recipe).__name__}")
    os.stat(recipe)  # A missing file raises Python's usual error.
    return _native.Recipe.load(recipe), os.path.dirname(recipe)
