import hashlib
import itertools
import json
import pickle
import subprocess
import sys
import threading
import warnings
from pathlib import Path

import delvegen
import numpy as np
import pytest
from delvegen import Generator

CATALOGUE = Path(__file__).parents[3] / "crates/delvegen/tests/catalogue.tsv"
ROWS = [line.split("\t") for line in CATALOGUE.read_text().splitlines() if not line.startswith("#")]


@pytest.mark.parametrize("preset, seed, overrides, digest", ROWS)
def test_catalogue(preset, seed, overrides, digest):
    generator = Generator(preset, [] if overrides == "-" else overrides.split(";"))
    assert hashlib.sha256(generator.generate(seed).to_json().encode()).hexdigest() == digest


@pytest.mark.parametrize("name", delvegen.presets())
def test_every_form_of_a_recipe_gives_one_dungeon(name, tmp_path):
    generator, text = Generator(name), delvegen.presets()[name]
    path = tmp_path / "地牢 a=b.TOML"
    path.write_bytes(("\ufeff" + text.replace("\n", "\r\n")).encode())
    expected = generator.generate(3)
    for form in name.upper(), text, path, str(path), generator.recipe, json.dumps(generator.recipe), expected.recipe:
        assert Generator(form).generate(3) == expected
    assert pickle.loads(pickle.dumps(generator)).generate(3) == expected
    assert generator.generate(4) != expected


def test_prefab_files_are_beside_their_recipe_and_travel_in_a_pickle(tmp_path):
    (tmp_path / "cell.txt").write_text("##D##\n#...#\nD...D\n#...#\n##D##\n")
    (tmp_path / "r.toml").write_text('prefab = [{ file = "cell.txt" }]\nspecial = [{ role = "a", prefabs = ["cell"] }]')
    saved = pickle.dumps(Generator(tmp_path / "r.toml"))
    (tmp_path / "cell.txt").unlink()
    assert "cell" in [room.prefab for room in pickle.loads(saved).generate(0).rooms]


def test_utf16_files_are_read(tmp_path):
    (tmp_path / "r.toml").write_text("width = 50 # 地牢", encoding="utf-16")
    dungeon = Generator(tmp_path / "r.toml").generate(1)
    (tmp_path / "d.json").write_text(dungeon.to_json(pretty=True), encoding="utf-16")
    assert dungeon.width == 50 and delvegen.Dungeon.load(tmp_path / "d.json") == dungeon


def test_a_key_that_does_nothing_is_warned_of_once_at_the_callers_line():
    with pytest.warns(delvegen.SettingWarning, match="line 2.*rooms.size") as caught:
        generator = Generator("layout = 'grid'\nrooms.size = 5")
    assert [(one.filename, one.message.keys, one.message.line) for one in caught] == [(__file__, ("rooms.size",), 2)]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert [one.keys for one in pickle.loads(pickle.dumps(generator)).warnings] == [("rooms.size",)]


def test_the_floor_below_chooses_its_own_defaults():
    generator = pickle.loads(pickle.dumps(Generator({"layout": "grid"})))
    above = delvegen.Dungeon.from_json(generator.generate(1).to_json())
    assert Generator(above.given_recipe, level=10).recipe == Generator({"layout": "grid"}, level=10).recipe


def test_overrides():
    recipe = Generator({}, {"layout.gap": 5, "layout.kind": "scatter", "rooms.count": (8, 9)}, level=np.int64(3)).recipe
    assert (recipe["layout"]["gap"], recipe["rooms"]["count"], recipe["level"]) == (5, [8, 9], 3)
    assert Generator({}, ["layout.gap=5", "Layout.Kind = scatter"]).recipe["layout"]["gap"] == 5
    assert Generator({}, ["layout.gap=5"], layout="scatter").recipe["layout"]["gap"] == 5
    assert Generator("bsp", locks=None).generate(0).metrics["locks"] == 0
    assert Generator("width = 50", "height=30").generate(0).tiles.shape == (30, 50)
    assert "layout" in delvegen.schema()["properties"]


def test_seeds():
    generator = Generator({})
    for seed in 0, 2**64 - 1, 2**64, -1, np.uint64(7), np.int8(-7):
        assert generator.generate(seed) == generator.generate(str(seed))
    named = generator.generate("地牢")
    assert generator.generate(named.seed) == named


def test_an_error_has_the_cores_parts_and_pickles():
    with pytest.raises(ValueError, match="line 2, column 1: .*count") as caught:
        Generator("[rooms]\ncuont = 5")
    error = pickle.loads(pickle.dumps(caught.value))
    assert type(error) is delvegen.InvalidError and str(error) == str(caught.value)
    assert (error.keys, error.line, error.column) == (("rooms.cuont",), 2, 1) and "count" in error.help
    with pytest.raises(delvegen.NoFitError) as caught:
        Generator("bsp", {"rooms.count": 900}).generate(0)
    assert "rooms.count" in caught.value.keys


LOOP = {}
LOOP["layout"] = LOOP


@pytest.mark.parametrize(
    "kind, words, call",
    [
        (TypeError, "a recipe is", lambda: Generator(None)),
        (TypeError, "not set", lambda: Generator("bsp", width={1})),
        (TypeError, "NoneType", lambda: Generator("bsp").generate(None)),
        (TypeError, "float", lambda: Generator("bsp").generate(1.5)),
        (TypeError, "not one str", lambda: Generator("bsp").generate_many("abc")),
        (TypeError, "NoneType", lambda: list(Generator("bsp").generate_many([1, None]))),
        (TypeError, "None", lambda: delvegen.Dungeon.from_json(None)),
        (TypeError, "a Dungeon, not NoneType", lambda: delvegen.Tileset().paint(None)),
        (TypeError, "a Dungeon, not Generator", lambda: delvegen.contact_sheet([Generator("bsp")])),
        (FileNotFoundError, "missing.toml", lambda: Generator("missing.toml")),
        (delvegen.InvalidError, "preset", lambda: Generator("")),
        (delvegen.InvalidError, "caves", lambda: Generator("cave")),
        (delvegen.InvalidError, "key=value", lambda: Generator("bsp", ["width"])),
        (delvegen.InvalidError, "width", lambda: Generator("bsp", width=float("nan"))),
        (delvegen.InvalidError, "width", lambda: Generator("bsp", width=10**30)),
        (delvegen.InvalidError, "Circular", lambda: Generator(LOOP)),
        (delvegen.InvalidError, "a seed is", lambda: Generator("bsp").generate("")),
        (delvegen.InvalidError, "threads", lambda: Generator("bsp").generate_many([1], threads=0)),
        (delvegen.InvalidError, "rooms", lambda: Generator("bsp").search("roms > 3", [1])),
        (delvegen.InvalidError, ".", lambda: delvegen.Dungeon.from_json("")),
    ],
)
def test_bad_arguments(kind, words, call):
    with pytest.raises(kind, match=words):
        call()


@pytest.mark.parametrize("threads", [1, 3, None])
def test_batches_agree_with_one_at_a_time(threads):
    generator, seeds = Generator("bsp"), range(150)
    dungeons = [generator.generate(seed) for seed in seeds]
    assert list(generator.generate_many(np.array(seeds), threads=threads)) == dungeons
    assert list(itertools.islice(generator.generate_many(itertools.count(), threads=threads), 9)) == dungeons[:9]
    median = sorted(dungeon.metrics["walk"] for dungeon in dungeons)[75]
    long = [dungeon.seed for dungeon in dungeons if dungeon.metrics["walk"] >= median]
    assert 3 < len(long) < 150 and generator.search(f"walk >= {median}", seeds, threads=threads) == long
    assert generator.search([f"walk >= {median}"], range(2**64), limit=3, threads=threads) == long[:3]
    report = generator.survey(seeds, threads=threads)
    assert report == generator.survey(reversed(seeds), threads=2) and report["seeds"] == 150


def test_a_seed_that_fails():
    generator = Generator({"width": 3, "height": 3})
    with pytest.raises(delvegen.NoFitError, match="the start and the exit") as caught:
        list(generator.generate_many(range(5, 50)))
    assert caught.value.seed == 5
    assert generator.survey(range(3))["failed"] == 3 and generator.search("rooms > 0", range(3)) == []


def test_other_threads_run_during_generation():
    generator = Generator({"width": 2000, "height": 2000})
    steps = []
    interval = sys.getswitchinterval()
    # Python then never takes the GIL from a thread, so this one runs only if the worker lets go.
    sys.setswitchinterval(1000)
    try:
        for _ in range(20):
            worker = threading.Thread(target=lambda: steps.append(generator.generate(0)))
            worker.start()
            ran_meanwhile = not steps
            worker.join()
            steps.clear()
            if ran_meanwhile:
                break
    finally:
        sys.setswitchinterval(interval)
    assert ran_meanwhile


MILLION = """
import delvegen, resource
generator = delvegen.Generator({"width": 24, "height": 14})
def peak(count):
    for seed in range(count // 2):
        generator.generate(seed).tiles
    for dungeon in generator.generate_many(range(count // 2), threads=2):
        if dungeon.seed % 20 == 0:
            dungeon.rooms, dungeon.wall_masks(), dungeon.to_json()
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak(50_000), peak(1_000_000))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it reads Linux's count of memory")
def test_memory_is_flat_over_a_million_dungeons():
    before, after = map(int, subprocess.check_output([sys.executable, "-c", MILLION]).split())
    assert after - before < 8 * 1024, "KiB"


def test_a_refusal_points_at_its_line_until_a_key_is_changed():
    text = "width = 80\nheight = 40\nrooms.count = 5000"
    for overrides, line in [({}, 3), ({"rooms.count": 6000}, None)]:
        with pytest.raises(delvegen.NoFitError) as caught:
            delvegen.Generator(text, overrides)
        assert caught.value.line == line
        assert caught.value.reason in str(caught.value)
