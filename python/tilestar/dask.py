"""Batches and proofs on a Dask cluster. This needs `pip install "tilestar[dask]"`, in one version everywhere."""

from __future__ import annotations

import asyncio
import contextlib
import queue
import time
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError
from typing import Literal

from distributed import Client, Future, KilledWorker

from . import _arguments, _results
from ._arguments import BoardLike, BoardsLike, Size, Time, Words, call, words
from ._results import Solution

__all__ = ["solve", "solve_many"]

# The most units in a task, which then takes about a second, and the most boards.
_UNITS_A_TASK = 24
_BOARDS_A_TASK = 2000
# The seconds after which a finished task's result counts as lost with its worker.
_PATIENCE = 5


def solve(
    client: Client,
    board: BoardLike,
    *,
    goal: BoardLike | None = None,
    size: Size | None = None,
    letters: Literal["blank", "tile"] = "blank",
    threads: int | None = None,
    time_limit: Time | None = None,
    memory_limit: str | int | None = None,
    lang: str | None = None,
) -> Solution:
    """Proves one board's optimum on the cluster. Like `tilestar.solve(optimal=True)`, it resumes from its checkpoint.

    This process keeps the account and the checkpoint. It also needs the tables, and `threads` are its own.
    """
    line = words("solve", {**locals(), "optimal": True}, "client", "board")
    workers = _Workers(client, words("solve", {"memory_limit": memory_limit, "lang": lang}))
    return _results.solution(call(line).solve(_arguments.one(board), workers), line)


def solve_many(
    client: Client,
    boards: BoardsLike,
    *,
    goal: BoardLike | None = None,
    size: Size | None = None,
    pairs: bool = False,
    letters: Literal["blank", "tile"] = "blank",
    optimal: bool = False,
    effort: int | None = None,
    seed: int = 0,
    all: bool = False,
    count: bool = False,
    threads: int = 1,
    time_limit: Time | None = None,
    memory_limit: str | int | None = None,
    lang: str | None = None,
) -> list[Solution]:
    """Like `tilestar.solve_many`, with the boards spread over the cluster. Each task has `threads` threads."""
    options = dict(locals())
    puzzles = call(words("solve", options, "client", "boards")).read(_arguments.many(boards))
    # Each puzzle now has its own size and goal, so the workers need no file of the caller's.
    line = words("solve", options, "client", "boards", "goal", "size", "pairs")
    tasks = [client.submit(_solve, line, part, pure=False) for part in _parts(client, puzzles, _BOARDS_A_TASK)]
    try:
        return _results.solutions([record for records in client.gather(tasks) for record in records], line)
    finally:
        _cancel(client, tasks)


def _solve(line: Words, puzzles: list[str]) -> list[str]:
    return call(line).solve_many(puzzles)


def _work(line: Words, units: list[str]) -> list[str]:
    return call(line).work(units)


def _cancel(client: Client, tasks: list[Future[list[str]]]) -> None:
    # If the scheduler is lost, this must not hide the error that says so.
    with contextlib.suppress(Exception):
        client.cancel(tasks)


def _threads(client: Client) -> int:
    return max(1, sum(client.nthreads().values()))


def _parts(client: Client, items: list[str], most: int) -> Iterator[list[str]]:
    """Runs of items that shrink towards the end, so that the workers finish together."""
    first, shares = 0, 8 * _threads(client)
    while first < len(items):
        size = min(most, 1 + (len(items) - first) // shares)
        yield items[first : first + size]
        first += size


class _Workers:
    """Runs a proof's units. It may lose some: the proof counts only the results that come back."""

    delay = 0.5

    def __init__(self, client: Client, line: Words) -> None:
        self.client, self.line = client, line

    def count(self) -> int:
        return _threads(self.client)

    def run(self, units: list[str]) -> Generator[list[str], None, None]:
        parts = _parts(self.client, units, _UNITS_A_TASK)
        running: set[Future[list[str]]] = set()
        finished: queue.SimpleQueue[Future[list[str]]] = queue.SimpleQueue()
        threads, counted = self.count(), time.monotonic()
        try:
            while True:
                # Workers come and go.
                if time.monotonic() > counted + 2:
                    threads, counted = self.count(), time.monotonic()
                # A short queue keeps the scheduler's load low, and leaves little to cancel.
                while len(running) < 3 * threads and (part := next(parts, None)):
                    task = self.client.submit(_work, self.line, part, pure=False)
                    task.add_done_callback(finished.put)
                    running.add(task)
                if not running:
                    return
                results = []
                with contextlib.suppress(queue.Empty, KilledWorker, CancelledError, asyncio.TimeoutError):
                    task = finished.get(timeout=0.1)
                    running.remove(task)
                    results = task.result(timeout=_PATIENCE)
                yield results
        finally:
            _cancel(self.client, list(running))
