"""Times the installed Python package: `distances` beside the command, or a proof on one and on two Dask workers."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable

import numpy
from distributed import Client, LocalCluster

import tilestar
import tilestar.dask


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def distances(size: str, count: int, command: str) -> None:
    boards = tilestar.scramble(size, count=count, seed=1)
    array = numpy.array([board.tolist() for board in boards])
    subprocess.run([command, "tables", "build", "--size", size], check=True, stdout=subprocess.DEVNULL)
    with tempfile.NamedTemporaryFile("w") as file:
        print(*boards, sep="\n", file=file, flush=True)
        line = [command, "solve", file.name, "--format", "length"]
        contenders: dict[str, Callable[[], object]] = {
            "the command": lambda: subprocess.run(line, check=True, stdout=subprocess.DEVNULL),
            "distances": lambda: tilestar.distances(array),
            "solve_many": lambda: tilestar.solve_many(array),
        }
        rounds = [[seconds(work) for work in contenders.values()] for _ in range(3)]
    for name, times in zip(contenders, zip(*rounds, strict=True), strict=True):
        print(f"{statistics.median(times):8.3f} s  {name}")


def proof(board: str, goal: str) -> None:
    for workers in (1, 2):
        cluster = LocalCluster(n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
        with cluster, Client(cluster) as client:
            solution = tilestar.dask.solve(client, board, goal=goal)
            print(
                f"{solution.seconds:8.1f} s  {workers} workers: {solution.length} moves, {solution.generated:,} nodes"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="4x4")
    parser.add_argument("--count", type=int, default=20_000)
    parser.add_argument("--command", default=f"{sys.prefix}/bin/tilestar")
    parser.add_argument("--prove", metavar="BOARD")
    parser.add_argument("--goal", default="first")
    options = parser.parse_args()
    if options.prove:
        proof(options.prove, options.goal)
    else:
        distances(options.size, options.count, options.command)
