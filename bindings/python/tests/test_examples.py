import re
import runpy
import subprocess
import sys
from pathlib import Path

import delvegen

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
    for step in game.dungeon.winning_steps:
        game.step(*step)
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
