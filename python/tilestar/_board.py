"""The boards in results."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable

from . import _native


class Board(tuple[int, ...]):
    """The tiles row by row, with 0 for the blank. It is a tuple that knows its shape, and equals a list too."""

    __module__ = "tilestar"
    cols: int

    def __new__(cls, tiles: Iterable[int], cols: int | None = None) -> Board:
        """Without `cols` it is square if it can be, and otherwise one row."""
        board = tuple.__new__(cls, tiles)
        board.cols = cols or (side if (side := math.isqrt(len(board))) ** 2 == len(board) else len(board))
        return board

    @property
    def rows(self) -> int:
        return len(self) // self.cols

    def tolist(self) -> list[list[int]]:
        """A list for each row."""
        return [list(self[first : first + self.cols]) for first in range(0, len(self), self.cols)]

    def __eq__(self, other: object) -> bool:
        return tuple(self) == (tuple(other) if isinstance(other, list | tuple) else other)

    def __ne__(self, other: object) -> bool:
        return tuple(self) != (tuple(other) if isinstance(other, list | tuple) else other)

    __hash__ = tuple.__hash__

    def __str__(self) -> str:
        return _template(len(self), self.cols) % self

    def __repr__(self) -> str:
        return f"Board({list(self)}, cols={self.cols})"

    def _repr_html_(self) -> str | None:
        return _native.board_html(self.cols, self)


@functools.lru_cache(maxsize=16)
def _template(cells: int, cols: int) -> str:
    return "/".join(" ".join(["%s"] * min(cols, cells - first)) for first in range(0, cells, cols))
