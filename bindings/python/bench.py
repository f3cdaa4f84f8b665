"""Times a bare bsp with its NumPy array against tcod's BSP with rooms and tunnels carved in NumPy."""

import random
import time
from collections.abc import Callable

import delvegen
import numpy as np
import tcod.bsp
import tcod.random


def with_tcod(width: int, height: int, seed: int) -> int:
    chance = random.Random(seed)
    tiles = np.zeros((height, width), np.uint8)
    tree = tcod.bsp.BSP(0, 0, width, height)
    tree.split_recursive(32, 10, 10, 1.5, 1.5, tcod.random.Random(seed=seed))
    centres: dict[int, tuple[int, int]] = {}
    rooms = 0
    for node in tree.post_order():
        if node.children:
            (x1, y1), (x2, y2) = (centres[id(child)] for child in node.children)
            tiles[y1, min(x1, x2) : max(x1, x2) + 1] = 1
            tiles[min(y1, y2) : max(y1, y2) + 1, x2] = 1
            centres[id(node)] = x1, y1
        else:
            w, h = chance.randint(3, node.width - 4), chance.randint(3, node.height - 4)
            x, y = node.x + chance.randint(2, node.width - w - 2), node.y + chance.randint(2, node.height - h - 2)
            tiles[y : y + h, x : x + w] = 1
            centres[id(node)] = x + w // 2, y + h // 2
            rooms += 1
    return rooms


def microseconds(work: Callable[[int], object], seeds: range) -> float:
    began = time.thread_time()
    for seed in seeds:
        work(seed)
    return (time.thread_time() - began) / len(seeds) * 1e6


def compare(width: int, height: int) -> None:
    layout = {"kind": "bsp", "leaf_size": [10, 20], "padding": 2}
    rooms = {"size": [3, 20], "aspect": [1, 7]}
    generator = delvegen.Generator({"width": width, "height": height, "layout": layout, "rooms": rooms})
    seeds = range(max(3, 600_000 // (width * height)))
    sides = (lambda seed: generator.generate(seed).tiles), (lambda seed: with_tcod(width, height, seed))
    ours, theirs = np.min([[microseconds(side, seeds) for side in sides] for _ in range(15)], axis=0)
    our_rooms = np.mean([generator.generate(seed).metrics["rooms"] for seed in seeds])
    their_rooms = np.mean([with_tcod(width, height, seed) for seed in seeds])
    print(
        f"{width} x {height}: delvegen {ours:.1f} us ({our_rooms:.0f} rooms),",
        f"tcod {theirs:.1f} us ({their_rooms:.0f} rooms), {theirs / ours:.1f} times as fast",
    )


if __name__ == "__main__":
    for size in (80, 40), (256, 256), (1024, 1024):
        compare(*size)
