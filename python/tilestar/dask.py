"""Batches and proofs on a Dask cluster. This needs `pip install "tilestar[dask]"`, in one version everywhere."""

from __future__ import annotations

import contextlib
from collections.abc import Generator
from concurrent.futures import CancelledError
from typing import Literal

from distributed import Client, KilledWorker

from . import _arguments, _results
from ._arguments import BoardLike, BoardsLike, Size, Time, Words, call, words
from ._cluster import Cluster, Watch
from ._results import Solution

__all__ = ["solve", "solve_many"]

# The most units in a task, which then takes about a second, and the most boards.
_UNITS_A_TASK = 24
_BOARDS_A_TASK = 2000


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
    records = [""] * len(puzzles)
    with contextlib.closing(Cluster(client, line).run(_solve, puzzles, _BOARDS_A_TASK)) as finished:
        for first, results in finished:
            records[first : first + len(results)] = results
    return _results.solutions(records, line)


def _solve(line: Words, puzzles: list[str], watch: Watch) -> list[str]:
    return call(line).solve_many(puzzles, watch)


def _work(line: Words, units: list[str], watch: Watch) -> list[str]:
    return call(line).work(units, watch)


class _Workers:
    """Runs a proof's units. It may lose some: the proof counts only the results that come back."""

    delay = 0.5

    def __init__(self, client: Client, line: Words) -> None:
        self.cluster = Cluster(client, line)

    def count(self) -> int:
        return self.cluster.expected_threads()

    def run(self, units: list[str]) -> Generator[list[str], None, None]:
        finished = self.cluster.run(_work, units, _UNITS_A_TASK, ignored=(KilledWorker, CancelledError))
        with contextlib.closing(finished):
            for _, results in finished:
                yield results
