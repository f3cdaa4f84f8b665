import copy
from pathlib import Path

import delvegen
import pytest
from delvegen import Dungeon, Generator, Player


@pytest.fixture
def gates():
    """A level with every kind of gate."""
    return Dungeon.load(Path(__file__).parents[3] / "crates/delvegen-formats/tests/mission.json")


def test_the_winning_steps_win_every_preset(gates):
    for dungeon in [gates, *(Generator(preset).generate(7) for preset in delvegen.presets())]:
        player = Player(dungeon)
        assert all(player.step(*step).moved for step in dungeon.winning_steps)
        assert (player.has_won, player.position, player.steps) == (True, dungeon.exit, len(dungeon.winning_steps))
        assert all(player.has_taken(entity) for visit in dungeon.winning_walk for entity in visit.takes)


def test_a_small_key_is_spent_on_its_lock(gates):
    player, door = Player(gates), gates.door_at(19, 3).id
    for step in player.route_to(18, 3):
        player.step(*step)
    assert player.route_to(19, 3) is None
    barred = player.step(1, 0)
    assert (barred.outcome, barred.door, barred.key) == ("needs_key", door, "small")
    assert barred.message == "You need a small key to open the door."

    player.give("small", 3)
    twin = copy.copy(player)
    assert player.peek(1, 0) == player.step(1, 0)
    assert (player.inventory, player.is_open(door)) == ({"small": 2}, True)
    assert (twin.count("small"), twin.is_open(door)) == (3, False)
    with pytest.raises(delvegen.InvalidError, match="smell"):
        player.give("smell")
    with pytest.raises(TypeError, match="needs a Dungeon"):
        Player("bsp")


def test_gates_are_records(gates):
    warp = gates.warp_at(13, 22)
    assert (warp.key, warp.style, warp.ends[1]) == ("red", "stairs", (13, 22))
    assert (gates.door_at(4, 6).way, gates.door_at(4, 6).toward) == ("one_way", "south")
    assert {key.name: key.kind for key in gates.keys}["sluice"] == "switch"
    assert gates.room_at(*gates.exit).intensity == 100
    assert "hookshot" in gates.export("dot").text
