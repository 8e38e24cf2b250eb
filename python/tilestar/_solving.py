"""Solving boards, and checking solutions."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from . import _arguments, _native, _results
from ._arguments import BoardLike, BoardsLike, Path, Size, Time
from ._results import Check, Solution

if TYPE_CHECKING:
    import numpy
    import numpy.typing


def solve(
    board: BoardLike,
    *,
    goal: BoardLike | None = None,
    size: Size | None = None,
    letters: Literal["blank", "tile"] | None = None,
    optimal: bool = False,
    effort: int | None = None,
    seed: int | None = None,
    all: bool = False,
    count: bool = False,
    animate: Path | None = None,
    output: Path | None = None,
    format: str | None = None,
    threads: int | None = None,
    time_limit: Time | None = None,
    memory_limit: str | int | None = None,
    lang: str | None = None,
) -> Solution:
    """The shortest way to the goal, which is "last", "first", "spiral" or a board.

    Up to 16 cells it is optimal. Above that it is the best found in `time_limit` (5 s), unless `optimal` is set.
    An unsolvable board is no error: its `status` says so.
    """
    return _results.solution(_native.solve(board, locals()))


def solve_many(
    boards: BoardsLike,
    *,
    goal: BoardLike | None = None,
    size: Size | None = None,
    pairs: bool = False,
    letters: Literal["blank", "tile"] | None = None,
    optimal: bool = False,
    effort: int | None = None,
    seed: int | None = None,
    all: bool = False,
    count: bool = False,
    output: Path | None = None,
    format: str | None = None,
    threads: int | None = None,
    time_limit: Time | None = None,
    memory_limit: str | int | None = None,
    lang: str | None = None,
) -> list[Solution]:
    """Like `solve`, on all threads, for a list or an array of boards, a file, or a text with several."""
    return _results.solutions(_native.solve_many(_arguments.many(boards), locals()))


def distances(
    boards: BoardsLike,
    *,
    goal: BoardLike | None = None,
    size: Size | None = None,
    threads: int | None = None,
    time_limit: Time | None = None,
    memory_limit: str | int | None = None,
    lang: str | None = None,
) -> numpy.typing.NDArray[numpy.int32]:
    """The exact number of moves for each board, or -1 if it is unsolvable.

    An array has the shape (boards, cells) or (boards, rows, columns). A limit raises `LimitError`.
    """
    found = _native.distances(_arguments.many(boards), locals())
    # Only this function needs NumPy, which takes longer to import than all the rest.
    import numpy

    return numpy.frombuffer(found, dtype=numpy.int32).copy()


def shorten(
    board: BoardLike,
    solution: str | Iterable[object],
    *,
    goal: BoardLike | None = None,
    size: Size | None = None,
    letters: Literal["blank", "tile"] | None = None,
    optimal: bool = False,
    effort: int | None = None,
    seed: int | None = None,
    output: Path | None = None,
    format: str | None = None,
    threads: int | None = None,
    time_limit: Time | None = None,
    memory_limit: str | int | None = None,
    lang: str | None = None,
) -> Solution:
    """A solution that is no longer than the given one, which is letters or the tiles to move."""
    return _results.solution(_native.shorten(board, solution, locals()))


def check(
    board: BoardLike,
    solution: str | Iterable[object] | None = None,
    *,
    goal: BoardLike | None = None,
    size: Size | None = None,
    letters: Literal["blank", "tile"] | None = None,
    require_optimal: bool = False,
    output: Path | None = None,
    format: str | None = None,
    threads: int | None = None,
    time_limit: Time | None = None,
    memory_limit: str | int | None = None,
    lang: str | None = None,
) -> Check:
    """Whether a board is solvable and why, whether a solution is legal and optimal, and where it wastes moves."""
    return _results.report(Check, _native.check(board, solution, locals()))
