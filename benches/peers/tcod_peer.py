"""Runs tcod's BSP at one size. ../src/runtime.rs describes the questions and answers.

tcod only makes the partition. Each leaf gets a room here, and each cut an L-shaped tunnel between two rooms' centres.
"""

import json
import random
import sys
import time

import numpy as np
import tcod.bsp
import tcod.random
from numpy.typing import NDArray

Box = tuple[int, int, int, int]


def make(width: int, height: int, seed: int) -> tuple[NDArray[np.uint8], list[Box]]:
    dice = random.Random(seed)
    tiles = np.zeros((height, width), dtype=np.uint8)
    rooms: list[Box] = []

    def carve(node: tcod.bsp.BSP) -> tuple[int, int]:
        """Returns the centre of one of the node's rooms."""
        if not node.children:
            columns, rows = dice.randint(3, node.width - 2), dice.randint(3, node.height - 2)
            x = node.x + dice.randint(1, node.width - columns - 1)
            y = node.y + dice.randint(1, node.height - rows - 1)
            tiles[y : y + rows, x : x + columns] = 1
            rooms.append((x, y, columns, rows))
            return x + columns // 2, y + rows // 2
        (x1, y1), (x2, y2) = carve(node.children[0]), carve(node.children[1])
        tiles[y1, min(x1, x2) : max(x1, x2) + 1] = 1
        tiles[min(y1, y2) : max(y1, y2) + 1, x2] = 1
        return (x1, y1) if dice.random() < 0.5 else (x2, y2)

    root = tcod.bsp.BSP(0, 0, width, height)
    root.split_recursive(
        depth=64,
        min_width=10,
        min_height=10,
        max_horizontal_ratio=1.5,
        max_vertical_ratio=1.5,
        seed=tcod.random.Random(tcod.random.MERSENNE_TWISTER, seed),
    )
    carve(root)
    return tiles, rooms


def main() -> None:
    width, height = map(int, sys.argv[2:])
    for line in sys.stdin:
        verb, first, end = line.split()
        levels = (make(width, height, seed) for seed in range(int(first), int(end)))
        if verb == "time":
            began = time.perf_counter()
            count = sum(len(rooms) for _, rooms in levels)
            print(json.dumps([time.perf_counter() - began, count]))
        else:
            for tiles, rooms in levels:
                print(json.dumps({"width": width, "open": tiles.ravel().tolist(), "rooms": rooms, "doors": []}))
        sys.stdout.flush()


if __name__ == "__main__":
    main()
