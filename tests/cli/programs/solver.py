"""A student's solver for 3x3 boards, which answers in Chinese. Its arguments switch mistakes and habits on."""

import heapq
import sys

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)
WORDS = "下上右左" if "tile-letters" in sys.argv else "上下左右"


def h(board):
    first = 0 if "blank" in sys.argv else 1
    cells = [(board.index(tile), GOAL.index(tile)) for tile in range(first, 9)]
    return sum(abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in cells)


def search(start):
    queue, closed = [(0, 0, start, [])], set()
    while True:
        _, g, board, path = heapq.heappop(queue)
        if board == GOAL:
            return path
        if board in closed:
            continue
        closed.add(board)
        blank = board.index(0)
        for word, to in zip(WORDS, (blank - 3, blank + 3, blank - 1, blank + 1), strict=True):
            if 0 <= to < 9 and (to // 3 == blank // 3 or to % 3 == blank % 3):
                tiles = list(board)
                tiles[blank], tiles[to] = tiles[to], 0
                if tuple(tiles) not in closed:
                    heapq.heappush(queue, (g + 1 + h(tiles), g + 1, tuple(tiles), [*path, word]))


start = tuple(int(tile) for _ in range(3) for tile in input().split())
tiles = [tile for tile in start if tile]
path = None if sum(b < a for i, a in enumerate(tiles) for b in tiles[i:]) % 2 else search(start)
if path is None or (not path and "empty-is-failure" in sys.argv):
    print("无解")
else:
    print("移动序列：", " ".join(path))
    print("步数：", len(path))
if "pause" in sys.argv:
    input("Press Enter to exit")
