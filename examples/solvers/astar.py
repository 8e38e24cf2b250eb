"""A* with Manhattan distance. It reads a board, a row a line with 0 for the blank, and prints the blank's moves.

Try it with: tilestar grade --command "python3 examples/solvers/astar.py"
"""

import heapq
import sys

DIRECTIONS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def successors(board, rows, cols):
    blank = board.index(0)
    for letter, (down, right) in DIRECTIONS.items():
        row, col = blank // cols + down, blank % cols + right
        if 0 <= row < rows and 0 <= col < cols:
            tiles = list(board)
            tiles[blank], tiles[row * cols + col] = tiles[row * cols + col], 0
            yield letter, tuple(tiles)


def manhattan(board, cols):
    return sum(
        abs(cell // cols - (tile - 1) // cols) + abs(cell % cols - (tile - 1) % cols)
        for cell, tile in enumerate(board)
        if tile != 0
    )


def parity(board, cols):
    """No move changes it."""
    tiles = [tile for tile in board if tile != 0]
    inversions = sum(later < tile for place, tile in enumerate(tiles) for later in tiles[place:])
    blank_row = board.index(0) // cols
    return (inversions + (blank_row if cols % 2 == 0 else 0)) % 2


def solve(start, rows, cols):
    goal = (*range(1, rows * cols), 0)
    if parity(start, cols) != parity(goal, cols):
        return "unsolvable"
    open_list = [(manhattan(start, cols), start, "")]
    closed = set()
    while True:
        _, board, moves = heapq.heappop(open_list)
        if board == goal:
            return moves
        if board in closed:
            continue
        closed.add(board)
        for letter, successor in successors(board, rows, cols):
            if successor not in closed:
                f = len(moves) + 1 + manhattan(successor, cols)
                heapq.heappush(open_list, (f, successor, moves + letter))


grid = [line.split() for line in sys.stdin if line.strip()]
print(solve(tuple(int(tile) for row in grid for tile in row), len(grid), len(grid[0])))
