"""A player who walks a dungeon by the rules of play."""

from __future__ import annotations

from . import _native
from ._dungeon import Dungeon
from ._geometry import Point
from ._records import Step


class Player:
    """A player on a level: where they stand, what they hold, and what they have opened.

    They begin at the start, with the keys that are carried. No play of a generated level leaves them unable to win.
    `copy.copy` gives a player who plays on alone.
    """

    def __init__(self, dungeon: Dungeon) -> None:
        if not isinstance(dungeon, Dungeon):
            raise TypeError(f"a player needs a Dungeon, not {type(dungeon).__name__}")
        self.dungeon = dungeon
        self._core = _native.Player(dungeon._core)

    @property
    def position(self) -> Point:
        """The tile that they stand on."""
        return self._core.position()

    @property
    def steps(self) -> int:
        """The steps on which they have moved."""
        return self._core.steps()

    @property
    def has_won(self) -> bool:
        """Whether they have reached the exit. They may walk on."""
        return self._core.has_won()

    @property
    def inventory(self) -> dict[str, int]:
        """The number of each key and item that they hold, by name. Switches are left out."""
        return dict(self._core.inventory())

    def step(self, dx: int, dy: int) -> Step:
        """Tries one step, such as `0, -1` for north. A diagonal one needs the recipe's `movement` to be `eight_way`.

        It opens doors, takes keys, works switches and takes warps. A step that is barred changes nothing.
        """
        return self._core.step(dx, dy)

    def peek(self, dx: int, dy: int) -> Step:
        """What would come of a step, without taking it."""
        return self._core.peek(dx, dy)

    def route_to(self, x: int, y: int) -> tuple[Point, ...] | None:
        """The fewest steps with which they walk into a tile, spending no key on the way. None if they cannot."""
        return self._core.route_to(x, y)

    def count(self, key: str) -> int:
        """How many of a key they hold. A switch that was worked counts 1."""
        return self._core.count(key)

    def is_open(self, door: int) -> bool:
        """Whether the door with this id stands open: it is an archway, they passed it, or its switch was worked."""
        return self._core.is_open(door)

    def has_taken(self, entity: int) -> bool:
        """Whether they have taken the key, or worked the switch, that the entity with this id gives."""
        return self._core.has_taken(entity)

    def give(self, key: str, count: int = 1) -> None:
        """Hands them a key, as a game does with those that are found `elsewhere`. Only spent keys add up."""
        self._core.give(key, count)

    def __copy__(self) -> Player:
        twin = Player(self.dungeon)
        twin._core = self._core.copy()
        return twin

    def __repr__(self) -> str:
        return f"<Player at {tuple(self.position)}, with {self.inventory}>"
