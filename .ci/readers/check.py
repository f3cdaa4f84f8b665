"""Exports levels with the delvegen command, and has other programs read them."""

import argparse
import random
import subprocess
import tempfile
from pathlib import Path

import in_graphviz
import in_ldtk
import in_tiled
import with_art
from level import Level
from PIL import Image

EVERYTHING = "crates/delvegen-formats/tests/tiles/everything.toml"
MISSION = "crates/delvegen-formats/tests/mission.json"
WIDE = ["corridors.width=3", "rooms.size=[7, 12]", "layout.leaf_size=[14, 22]", "width=96"]
OWN_TILESET = """
image = "noise.png"
tile_size = 10
margin = 3
spacing = 2
floor = [0, 1, 2]
wall = { blob = 3 }
terrain.lava = { edges = 56 }
unknown = 72
door.closed = { horizontal = 73, vertical = 74 }
"""


def own_tileset(folder: Path) -> Path:
    """Noise shows a tile that is one pixel out. Its lower part has every degree of transparency."""
    size = (105, 125)
    noise = Image.frombytes("RGBA", size, random.Random(0).randbytes(4 * size[0] * size[1]))
    noise.paste(noise.crop((0, 0, size[0], 86)).convert("RGB"))
    noise.save(folder / "noise.png")
    (folder / "noise.toml").write_text(OWN_TILESET)
    return folder / "noise.toml"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--delvegen", required=True)
    parser.add_argument("--rasterizer", required=True)
    parser.add_argument("--schema", type=Path)
    args = parser.parse_args()

    def delvegen(*words: str | Path) -> str:
        ran = subprocess.run([args.delvegen, *map(str, words)], capture_output=True, text=True, timeout=60, check=False)
        assert ran.returncode == 0, ran.stderr
        return ran.stdout

    presets = [line.split()[0] for line in delvegen("presets").splitlines()]
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        cases: list[tuple[str, list[str], list[str | Path]]] = [
            ("地牢 <&> 'all'", [EVERYTHING], []),
            ("wide", [EVERYTHING, *(f"--set={setting}" for setting in WIDE)], []),
            # Both waters have one picture and only one blocks, so the map has a second tileset.
            ("shared", [EVERYTHING, "--set=terrain[0].name=water"], []),
            ("own", [EVERYTHING], ["--tileset", own_tileset(folder)]),
            ("mission", [MISSION], []),
            *((preset, [preset], []) for preset in presets),
        ]
        for number, (name, recipe, options) in enumerate(cases):
            stem = folder / name
            source = ["convert", MISSION] if recipe == [MISSION] else ["generate", *recipe, "--seed", str(number)]
            delvegen(*source, "-o", f"{stem}.json")
            for extension in ("png", "tmx", "tmj", "ldtk", "dot"):
                delvegen("convert", f"{stem}.json", "--style", "tiles", *options, "-o", f"{stem}.{extension}")
            level = Level(stem)
            in_tiled.draw(level, args.rasterizer)
            in_tiled.read(level)
            in_tiled.parse(level)
            in_ldtk.read(level)
            in_graphviz.draw(level)
            # The schema check is slow, and the presets add nothing to it.
            has_schema = args.schema is not None and recipe[0] in (EVERYTHING, MISSION)
            if has_schema:
                in_ldtk.validate(level, args.schema)
            readers = "tmxrasterizer, pytmx, pytiled_parser, ldtkpy and Graphviz"
            print(f"{name}: {readers} agree{'; the LDtk schema passes' * has_schema}", flush=True)

        stem = folder / "tomb"
        chapel = '--set=special=[{ role = "boss", prefabs = ["chapel"] }]'
        delvegen("generate", with_art.ROOMS / "tomb.toml", chapel, "--seed", "1", "-o", f"{stem}.json")
        for extension in ("png", "tmx", "tmj", "ldtk"):
            delvegen("convert", f"{stem}.json", "-o", f"{stem}.{extension}")
        with_art.check(Level(stem), args.rasterizer)
        if args.schema is not None:
            in_ldtk.validate(Level(stem), args.schema)
        print("tomb: Tiled draws each room as its artist did")


if __name__ == "__main__":
    main()
