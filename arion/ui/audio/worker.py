"""A thread that does jobs at their appointed times, so that sound never holds up a frame."""

import bisect
import threading
import time
from collections.abc import Callable
from typing import NamedTuple


class _Job(NamedTuple):
    due: float
    tag: str
    run: Callable[[], object]


class Worker:
    """Sleeps while it has nothing to do. Times are those of `time.monotonic`."""

    def __init__(self, name: str) -> None:
        self._jobs: list[_Job] = []
        self._changed = threading.Condition()
        self._stopped = False
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def add(self, run: Callable[[], object], due: float = 0.0, tag: str = "") -> None:
        with self._changed:
            bisect.insort(self._jobs, _Job(due, tag, run), key=lambda job: job.due)
            self._changed.notify()

    def cancel(self, tag: str, after: float) -> None:
        with self._changed:
            self._jobs = [job for job in self._jobs if job.tag != tag or job.due <= after]

    def has(self, tag: str) -> bool:
        with self._changed:
            return any(job.tag == tag for job in self._jobs)

    def stop(self) -> None:
        """Waits for the job in hand, and drops the rest."""
        with self._changed:
            self._stopped = True
            self._changed.notify()
        self._thread.join()

    def _work(self) -> None:
        while job := self._next():
            job.run()

    def _next(self) -> _Job | None:
        with self._changed:
            while not self._stopped:
                wait = self._jobs[0].due - time.monotonic() if self._jobs else None
                if wait is not None and wait <= 0:
                    return self._jobs.pop(0)
                self._changed.wait(wait)
        return None
