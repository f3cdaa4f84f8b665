"""Finds the longest walk among many seeds on a Dask cluster. For more machines, give `Client` their scheduler."""

import sys

import delvegen
from distributed import Client, LocalCluster

CHUNK = 500


def walk(dungeon: delvegen.Dungeon) -> float:
    return dungeon.metrics["walk"]


def longest(seeds: range, generator: delvegen.Generator) -> delvegen.Dungeon:
    # Dask keeps the cores busy, so each task takes one.
    return max(generator.generate_many(seeds, threads=1), key=walk)


def sweep(client: Client, generator: delvegen.Generator, seeds: range) -> delvegen.Dungeon:
    chunks = [seeds[first : first + CHUNK] for first in range(0, len(seeds), CHUNK)]
    winners: list[delvegen.Dungeon] = client.gather(client.map(longest, chunks, generator=generator))
    return max(winners, key=walk)


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 20_000
    with LocalCluster(n_workers=2, host="127.0.0.1", dashboard_address=None) as cluster, Client(cluster) as client:
        best = sweep(client, delvegen.Generator("bsp"), range(count))
    print(best)
    print(f"Seed {best.seed} has the longest walk: {walk(best):.0f} tiles")
