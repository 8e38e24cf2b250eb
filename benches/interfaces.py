"""Times the same jobs through the library, the command, the installed Python package and the page's server.

Each time is that of a second run, with the tables on disk. `python benches/interfaces.py [SEED] [WORD]` runs the jobs
whose name has the word.
"""

import http.client
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy

import tilestar

ROOT = Path(__file__).parent.parent
COMMAND = ROOT / "target/release/tilestar"
SCRIPT = (ROOT / "examples/heuristics/with_blank.rhai").read_text()
# The server takes a request for each board.
MOST_REQUESTS = 1000


@dataclass
class Job:
    name: str
    kind: str
    size: str
    count: int = 1
    goal: str = "last"
    formula: str | None = None
    depth: int | None = None


JOBS = [
    Job("One 3x3", "solve", "3x3"),
    Job("A million 3x3", "solve", "3x3", 1_000_000),
    Job("One 4x4", "solve", "4x4"),
    Job("100,000 4x4", "solve", "4x4", 100_000),
    Job("1,000 4x4, spiral goal", "solve", "4x4", 1000, "spiral"),
    Job("1,000 2x8", "solve", "2x8", 1000),
    Job("1,000 3x5", "solve", "3x5", 1000),
    Job("One 4x6", "solve", "4x6"),
    Job("One 8x8", "solve", "8x8"),
    Job("A\\* with trace and graph, depth 31", "search", "3x3", depth=31),
    Job("The same on 4x4, depth 40", "search", "4x4", depth=40),
    Job("Audit of a formula, 3x3", "audit", "3x3", formula="2*manhattan"),
    Job("Audit of a formula, 4x4", "audit", "4x4", formula="2*manhattan"),
    Job("Audit of a script with a loop, 3x3", "audit", "3x3", formula=SCRIPT),
    Job("Comparison on 2,400 3x3", "compare", "3x3"),
]


def seconds(work: Callable[[], object]) -> float:
    work()
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def library(job: Job, file: Path) -> float:
    line = [
        "cargo",
        "bench",
        "-q",
        "--bench",
        "library",
        "--",
        job.kind,
        str(file),
        job.goal,
        *filter(None, [job.formula]),
    ]
    return float(subprocess.run(line, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout.split()[-1])


def command(job: Job, file: Path) -> float:
    options = {
        "solve": [str(file), "--format", "length"],
        "search": [str(file), "--trace", "--graph", str(file.with_suffix(".svg")), "--graph-nodes", "150"],
        "audit": ["--size", job.size, "--formula", str(job.formula)],
        "compare": ["--count", "200"],
    }[job.kind]

    def run() -> None:
        done = subprocess.run([COMMAND, job.kind, "--goal", job.goal, *options], capture_output=True)
        assert done.returncode < 2, done.stderr

    return seconds(run)


def python(job: Job, boards: list[tilestar.Board]) -> float:
    array = numpy.array(boards).reshape(job.count, boards[0].rows, -1)
    solve = tilestar.distances if job.count > 1 else tilestar.solve_many
    works: dict[str, Callable[[], object]] = {
        "solve": lambda: solve(array, goal=job.goal),
        "search": lambda: tilestar.search(boards[0], trace=True, graph_nodes=150),
        "audit": lambda: tilestar.audit(formula=job.formula, size=job.size),
        "compare": lambda: tilestar.compare(count=200),
    }
    return seconds(works[job.kind])


def server(job: Job, boards: list[tilestar.Board], address: str) -> float:
    connection = http.client.HTTPConnection(address)

    def ask(board: tilestar.Board) -> None:
        fields = {"board": str(board), "goal": job.goal, "script": job.formula or "", "count": "200"}
        connection.request("POST", f"/api/{job.kind}", json.dumps(fields).encode())
        answer = connection.getresponse().read().splitlines()[-1]
        assert answer.startswith(b'{"answer"'), answer

    return seconds(lambda: [ask(board) for board in boards])


def shown(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def main(seed: str = "1", word: str = "") -> None:
    subprocess.run(["cargo", "bench", "-q", "--bench", "library", "--no-run"], cwd=ROOT, check=True)
    subprocess.run(["cargo", "build", "-q", "--release"], cwd=ROOT, check=True)
    lab = subprocess.Popen([COMMAND, "lab", "--no-open", "--port", "0"], stdout=subprocess.PIPE, text=True)
    try:
        assert lab.stdout
        address = lab.stdout.readline().split("/")[2]
        print("| Job | Library | Command | Python | Server |\n|---|--:|--:|--:|--:|")
        for job in (job for job in JOBS if word in job.name):
            boards = tilestar.scramble(job.size, goal=job.goal, count=job.count, depth=job.depth, seed=int(seed))
            with tempfile.TemporaryDirectory() as folder:
                file = Path(folder, "boards.txt")
                file.write_text("".join(f"{board}\n" for board in boards))
                times = [library(job, file), command(job, file), python(job, boards)]
            served = shown(server(job, boards, address)) if job.count <= MOST_REQUESTS else ""
            print(f"| {job.name} | {' | '.join(map(shown, times))} | {served} |", flush=True)
    finally:
        lab.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])
