"""Shares seeds among threads."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import SupportsIndex, TypeAlias, TypeVar

from ._errors import invalid

Seed: TypeAlias = SupportsIndex | str
T = TypeVar("T")

# Long enough to hide the cost of a hand-over, and short enough that Ctrl+C is prompt.
_CHUNK_SECONDS = 0.01
_MAX_CHUNK = 512


def in_chunks(work: Callable[[list[Seed]], T], seeds: Iterable[Seed], threads: int | None) -> Iterator[T]:
    """The result of `work` for each run of seeds, in order. Only a few runs are ever ahead of the reader."""
    if isinstance(seeds, str):
        raise TypeError("seeds must be many, such as range(100) or a list, not one str")
    if threads is None:
        threads = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if threads < 1:
        raise invalid("must be 1 or more", "threads")
    return _run(work, iter(seeds), threads)


def _run(work: Callable[[list[Seed]], T], seeds: Iterator[Seed], threads: int) -> Iterator[T]:
    size = 1

    def timed(chunk: list[Seed]) -> T:
        nonlocal size
        began = time.perf_counter()
        result = work(chunk)
        is_short = time.perf_counter() - began < _CHUNK_SECONDS
        size = min(len(chunk) * 2, _MAX_CHUNK) if is_short else max(len(chunk) * 3 // 4, 1)
        return result

    pool = ThreadPoolExecutor(threads, "delvegen")
    running: deque[Future[T]] = deque()
    try:
        while True:
            while len(running) < 2 * threads and (chunk := list(islice(seeds, size))):
                running.append(pool.submit(timed, chunk))
            if not running:
                return
            yield running.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
