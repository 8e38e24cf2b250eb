"""Runs work on a Dask cluster, in tasks that stop when they are cancelled, and here while it has no workers."""

from __future__ import annotations

import asyncio
import concurrent.futures
import contextlib
import math
import queue
import threading
import time
from collections.abc import Callable, Generator
from typing import Any, NamedTuple, TypeAlias

from distributed import Client, Future, Reschedule, Status, get_worker

from . import _native
from ._arguments import Keywords

# Work calls this many times a second. It raises an exception to stop the work.
Watch: TypeAlias = Callable[[], None]
# Gives a result for each item.
Work: TypeAlias = Callable[[Keywords, list[str], Watch], list[Any]]
_Task: TypeAlias = "Future[list[Any]] | concurrent.futures.Future[list[Any]]"

# The seconds after which a finished task's result counts as lost with its worker.
_WAIT_FOR_RESULT = 5.0
# The seconds without workers before the caller steps in. A worker that restarts is back sooner.
_WAIT_FOR_WORKERS = 10.0
# The seconds between counts of the workers, each of which is a round trip to the scheduler.
_COUNTED_EVERY = 2.0
# The most seconds between turns of the caller, which must look at its limits.
_TURN = 0.1
# A short queue keeps the scheduler's load low, and leaves little to cancel.
_TASKS_A_THREAD = 3
# A task takes at most one part in this many of a thread's share of what is left, so that all finish together.
_PARTS_A_THREAD = 8
# What a cluster is taken to have while it has no workers, so that those that arrive find small tasks.
_ASSUMED_THREADS = 32


class Finished(NamedTuple):
    """The results of the items from `first` on."""

    first: int
    results: list[Any]


class Cluster:
    """A client's workers, which come and go."""

    def __init__(self, client: Client, keywords: Keywords) -> None:
        self._client = client
        self._keywords = keywords
        self._threads = 0
        self._counted_at = -math.inf
        self._empty_since: float | None = None
        self._is_reported = False

    def expected_threads(self) -> int:
        """The threads to divide work for."""
        self._count_when_due()
        return self._threads or _ASSUMED_THREADS

    def run(
        self, work: Work, items: list[str], most: int, ignored: tuple[type[BaseException], ...] = ()
    ) -> Generator[Finished, None, None]:
        """Yields results as they come, or none after a moment. Closing it stops all that is left.

        A task has at most `most` items. One that fails with an `ignored` error has no results.
        """
        left = range(len(items))
        running: dict[_Task, range] = {}
        done: queue.SimpleQueue[_Task] = queue.SimpleQueue()
        own_thread = _OwnThread()

        def start(task: _Task, part: range) -> None:
            running[task] = part
            task.add_done_callback(done.put)

        def submit(part: range) -> None:
            own_items = items[part.start : part.stop]
            start(self._client.submit(_on_worker, work, self._keywords, own_items, pure=False), part)

        try:
            while left or running:
                threads = self.expected_threads()
                while left and len(running) < _TASKS_A_THREAD * threads:
                    size = min(most, 1 + len(left) // (_PARTS_A_THREAD * threads))
                    submit(left[:size])
                    left = left[size:]

                if self._is_deserted() and own_thread.task not in running:
                    self._report_once()
                    # The other tasks stay with the scheduler, where they make an adaptive cluster grow.
                    oldest = next(iter(running))
                    part = running.pop(oldest)
                    self._cancel([oldest])
                    start(own_thread.submit(work, self._keywords, items[part.start : part.stop]), part)

                finished = Finished(0, [])
                with contextlib.suppress(queue.Empty, *ignored):
                    task = done.get(timeout=_TURN)
                    if task in running:
                        part = running.pop(task)
                        try:
                            finished = Finished(part.start, task.result(timeout=_WAIT_FOR_RESULT))
                        except asyncio.TimeoutError:
                            self._cancel([task])
                            submit(part)
                yield finished
        finally:
            self._cancel(list(running))
            own_thread.stop()

    def _count_when_due(self) -> None:
        now = time.monotonic()
        if now < self._counted_at + _COUNTED_EVERY:
            return
        self._counted_at = now
        self._threads = sum(self._client.nthreads().values())
        if self._threads > 0:
            self._empty_since = None
            self._is_reported = False
        elif self._empty_since is None:
            self._empty_since = now

    def _is_deserted(self) -> bool:
        return self._empty_since is not None and self._counted_at >= self._empty_since + _WAIT_FOR_WORKERS

    def _report_once(self) -> None:
        if not self._is_reported:
            self._is_reported = True
            _native.report_no_workers(self._keywords)

    def _cancel(self, tasks: list[_Task]) -> None:
        # If the scheduler is lost, this must not hide the error that says so.
        with contextlib.suppress(Exception):
            self._client.cancel([task for task in tasks if isinstance(task, Future)])


class _OwnThread:
    """Runs one task at a time in this process, while the caller's thread goes on watching the cluster."""

    def __init__(self) -> None:
        self.task: concurrent.futures.Future[list[Any]] | None = None
        self._executor = concurrent.futures.ThreadPoolExecutor(1, thread_name_prefix="tilestar")
        self._is_stopped = threading.Event()

    def submit(self, work: Work, keywords: Keywords, items: list[str]) -> _Task:
        self.task = self._executor.submit(work, keywords, items, self._watch)
        return self.task

    def stop(self) -> None:
        self._is_stopped.set()
        self._executor.shutdown()

    def _watch(self) -> None:
        if self._is_stopped.is_set():
            raise concurrent.futures.CancelledError


def _on_worker(work: Work, keywords: Keywords, items: list[str]) -> list[Any]:
    """Does a task's work until nobody wants it, or its worker closes.

    Dask cannot stop a running task. It only marks it as cancelled in the worker's state, which it also does when the
    client is gone.
    """
    worker = get_worker()
    task = worker.state.tasks[worker.get_current_task()]

    def watch() -> None:
        if task.state == "cancelled" or worker.status in (Status.closing, Status.closed):
            # Unlike an error, this lets another worker run the task if it is still wanted.
            raise Reschedule

    return work(keywords, items, watch)
