"""From Python's values to the command's words and texts."""

from __future__ import annotations

import datetime
import functools
import inspect
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native
from ._board import Board
from ._errors import InputError

if TYPE_CHECKING:
    import numpy.typing

    Array: TypeAlias = numpy.typing.NDArray[Any]

Path: TypeAlias = "str | os.PathLike[str]"
BoardLike: TypeAlias = "Path | Sequence[int] | Sequence[Sequence[int]] | Array"
BoardsLike: TypeAlias = "Path | Iterable[BoardLike]"
Size: TypeAlias = str | int | tuple[int, int]
Time: TypeAlias = str | float | datetime.timedelta
Tiles: TypeAlias = tuple[int, ...]
Function: TypeAlias = Callable[[Tiles], float] | Callable[[Tiles, Tiles], float]
Words: TypeAlias = tuple[str, ...]


def words(command: str, options: Mapping[str, Any], *others: str) -> Words:
    """The command line for a function's arguments, but for the `others`."""
    found = [command]
    for name, value in options.items():
        if value is None or value is False or name in others:
            continue
        option = "--" + name.replace("_", "-")
        if value is True:
            found.append(option)
        elif name == "goal":
            found.append(f"{option}={os.fspath(value) if isinstance(value, os.PathLike) else text(value)}")
        elif name == "size" and isinstance(value, tuple | list):
            found.append(f"{option}={'x'.join(map(str, value))}")
        elif isinstance(value, datetime.timedelta):
            found.append(f"{option}={value.total_seconds()}")
        else:
            found.extend(f"{option}={item}" for item in listed(value))
    return tuple(found)


def listed(value: Any) -> list[Any]:
    """The items of an option that may have several."""
    return (
        [] if value is None else list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    )


def call(words: Words) -> _native.Call:
    return _call(words, os.getpid())


@functools.lru_cache(maxsize=256)
def _call(words: Words, _process: int) -> _native.Call:
    """A forked child makes calls of its own, with its own solver."""
    return _native.Call(words)


def text(board: object) -> str:
    """One board, as the reader takes it."""
    if isinstance(board, str | Board):
        return str(board)
    if hasattr(board, "tolist"):
        board = board.tolist()
    if isinstance(board, list | tuple) and {*map(type, board)} == {int}:
        return str([*board])
    if isinstance(board, Sequence) and not isinstance(board, str | bytes):
        return f"[{', '.join(map(text, board))}]"
    # A blank is often None, and an array that was loaded from a file often holds floats.
    return "0" if board is None else str(int(board) if isinstance(board, float) and board.is_integer() else board)


def one(board: BoardLike) -> Path | list[str]:
    return board if isinstance(board, str | os.PathLike) else [text(board)]


def many(boards: BoardsLike) -> Path | list[str] | tuple[str, int, bytes]:
    if isinstance(boards, str | os.PathLike):
        return boards
    array: Any = boards
    if getattr(array, "ndim", 0) > 1 and hasattr(array, "__array__"):
        array = array.__array__()
        if array.size > 0 and array.dtype.kind in "iu":
            return text(array[0]), array[0].size, array.astype("int64").tobytes()
    return [text(board) for board in array]


def solution(moves: str | Iterable[object]) -> str:
    return moves if isinstance(moves, str) else " ".join(map(str, moves))


def functions(heuristics: Iterable[Function]) -> _native._Heuristics:
    """Each function's name, and how it is set up for a goal."""
    return [(getattr(own, "__name__", type(own).__name__), functools.partial(_for_goal, own)) for own in heuristics]


def _for_goal(function: Callable[..., float], goal: Tiles) -> Callable[[Tiles], float]:
    try:
        inspect.signature(function).bind(goal)
    except TypeError:
        return lambda board: function(board, goal)
    except ValueError:  # Some built-in functions have no signature.
        pass
    return function


def only_heuristic(options: Mapping[str, Any]) -> tuple[dict[str, Any], _native._Heuristics]:
    """The options without a function, and that function if there is one."""
    heuristic = options["heuristic"]
    if not callable(heuristic):
        return dict(options), []
    if any(options[name] is not None for name in ("formula", "script", "command")):
        raise InputError("a function cannot be used with formula, script or command.")
    return {**options, "heuristic": None}, functions([heuristic])
