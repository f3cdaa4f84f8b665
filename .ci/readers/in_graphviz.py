"""Has Graphviz lay out a level's mission."""

import json
import subprocess

from level import Level


def draw(level: Level) -> None:
    """It must find each room and link, warn of nothing, and write each name as it is."""
    command = ["dot", "-Tjson", str(level.file("dot"))]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert result.returncode == 0 and not result.stderr, result.stderr
    graph, dungeon = json.loads(result.stdout), level.dungeon
    assert len(graph["objects"]) == len(dungeon["rooms"])
    # A passage is an edge from one of its rooms to each of the others.
    links = sum(len(set(passage["rooms"])) - 1 for passage in dungeon["passages"])
    assert len(graph["edges"]) == links + len(dungeon["warps"])

    lettering = "\n".join(step.get("text", "") for node in graph["objects"] for step in node["_ldraw_"])
    names = [room.get("name") for room in dungeon["rooms"]] + [it.get("key") for it in dungeon["entities"]]
    names += [room["role"] for room in dungeon["rooms"] if room["role"] != "normal"]
    assert all(name in lettering for name in names if name), lettering
