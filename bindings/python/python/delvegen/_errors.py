"""The exceptions, one for each kind of error in the core."""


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


def invalid(reason: str, *keys: str) -> Error:
    return from_core("invalid", ": ".join([*keys, reason]), reason, list(keys), None, None, None)
