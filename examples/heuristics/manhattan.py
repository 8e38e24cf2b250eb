"""The Manhattan distance, for `--command`: one board a line in, one value a line out."""

import os
import sys

COLS = int(os.environ["TILESTAR_COLS"])
HOMES = {tile: divmod(cell, COLS) for cell, tile in enumerate(os.environ["TILESTAR_GOAL"].split())}


def distance(cell: int, tile: str) -> int:
    (row, col), (home_row, home_col) = divmod(cell, COLS), HOMES[tile]
    return abs(row - home_row) + abs(col - home_col)


for line in sys.stdin:
    print(sum(distance(cell, tile) for cell, tile in enumerate(line.split()) if tile != "0"), flush=True)
