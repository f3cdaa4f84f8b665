"""The exceptions, one for each kind of error in the core, and the warning."""

import warnings
from collections.abc import Iterable


class Error(Exception):
    """Why there is no result. `str(error)` is the whole message."""

    reason: str = ""
    """What is wrong, without the place or the help."""
    keys: tuple[str, ...] = ()
    """The recipe keys at fault, the likeliest one to change first."""
    help: str | None = None
    """What to change."""
    line: int | None = None
    """The line at fault, from 1, if the input was text."""
    column: int | None = None
    seed: int | None = None
    """The seed that failed, if one did."""


class InvalidError(Error, ValueError):
    """The input is faulty in itself: bad syntax, an unknown key, a value out of range."""


class NoFitError(Error):
    """Each setting is fine, but no dungeon meets them all."""


class BrokenError(Error):
    """A dungeon breaks a guarantee."""


class SettingWarning(UserWarning):
    """A setting that does nothing, or less than it asks for. `str(warning)` is the whole message."""

    reason: str = ""
    """What is amiss, without the place or the help."""
    keys: tuple[str, ...] = ()
    """The keys that it is about, the likeliest one to change first."""
    help: str | None = None
    """What to change."""
    line: int | None = None
    """Its line, from 1, if the recipe was text."""
    column: int | None = None


_KINDS = {"invalid": InvalidError, "no_fit": NoFitError, "broken": BrokenError}


def from_core(
    kind: str,
    text: str,
    reason: str,
    keys: list[str],
    help: str | None,
    place: tuple[int, int] | None,
    seed: int | None,
) -> Error:
    error = _KINDS.get(kind, Error)(text)
    error.reason, error.keys, error.help, error.seed = reason, tuple(keys), help, seed
    error.line, error.column = place or (None, None)
    return error


def warning_from_core(
    text: str, reason: str, keys: list[str], help: str | None, place: tuple[int, int] | None
) -> SettingWarning:
    warning = SettingWarning(text)
    warning.reason, warning.keys, warning.help = reason, tuple(keys), help
    warning.line, warning.column = place or (None, None)
    return warning


def warn_user(found: Iterable[SettingWarning]) -> None:
    """Call this from a public function, and the warnings point at the line that called that."""
    for warning in found:
        warnings.warn(warning, stacklevel=3)


def invalid(reason: str, *keys: str) -> Error:
    return from_core("invalid", ": ".join([*keys, reason]), reason, list(keys), None, None, None)
