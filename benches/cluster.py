"""Times one proof on one and on two Dask workers: `python benches/cluster.py BOARD [GOAL]`."""

import sys

from distributed import Client, LocalCluster

import tilestar.dask


def main(board: str, goal: str = "first") -> None:
    for workers in (1, 2):
        cluster = LocalCluster(n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
        with cluster, Client(cluster) as client:
            solution = tilestar.dask.solve(client, board, goal=goal)
            print(
                f"{solution.seconds:8.1f} s  {workers} workers: {solution.length} moves, {solution.generated:,} nodes"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
