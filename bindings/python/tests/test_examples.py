import re
import runpy
import subprocess
import sys
from pathlib import Path

import delvegen
import tcod.path

ROOT = Path(__file__).parents[3]
EXAMPLES = Path(__file__).parents[1] / "examples"


def test_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    assert blocks
    Path("manual.py").write_text("\n".join(blocks))
    runpy.run_path("manual.py")


def test_the_roguelike_can_be_won():
    game = runpy.run_path(str(EXAMPLES / "roguelike.py"))["Game"](5)
    dungeon = game.dungeon
    goals = [entity.position for entity in dungeon.entities if entity.key] + [dungeon.exit]
    for goal in goals * len(goals):
        cost = game.walkable.astype("int8")
        cost[dungeon.exit.y, dungeon.exit.x] = goal == dungeon.exit
        for door in dungeon.doors:
            for x, y in door.tiles:
                cost[y, x] = not door.key or door.key in game.keys
        way = tcod.path.path2d(cost, start_points=[game.player[::-1]], end_points=[goal[::-1]], cardinal=1, diagonal=0)
        for y, x in way[1:].tolist():
            game.step(x - game.player.x, y - game.player.y)
        if game.level == 2:
            break
    assert "Level 2" in str(game.draw()) and "@" in str(game.draw())


def test_the_roguelike_opens_its_window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEO_DRIVER", "dummy")
    script = "import roguelike, tcod.event as e; e.wait = lambda: [e.Quit()]; roguelike.main()"
    subprocess.run([sys.executable, "-B", "-c", script], cwd=EXAMPLES, check=True, timeout=600)


def test_the_dask_sweep_finds_what_one_machine_does(tmp_path):
    command = [sys.executable, EXAMPLES / "sweep.py", "1200"]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True, timeout=600)
    best = max(delvegen.Generator("bsp").generate_many(range(1200)), key=lambda dungeon: dungeon.metrics["walk"])
    assert f"{best}\nSeed {best.seed} has" in printed
