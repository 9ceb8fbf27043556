"""Times in floors, so that figures from different machines can be compared."""

import statistics
import sys
import time
from collections.abc import Callable, Iterable, Sequence

import pygame

WINDOW = (1280, 800)
Clock = Callable[[], float]

# Processor time leaves out what other programs take, but Windows counts it too coarsely.
PROCESSOR: Clock = time.perf_counter if sys.platform == "win32" else time.process_time


def seconds(work: Callable[[], object], clock: Clock = PROCESSOR) -> float:
    start = clock()
    work()
    return clock() - start


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


class Floor:
    """The time that it takes to scale a 640x400 surface into a 1280x800 one."""

    def __init__(self) -> None:
        self._small = pygame.Surface((WINDOW[0] // 2, WINDOW[1] // 2), 0, 32)
        self._large = pygame.Surface(WINDOW, 0, 32)
        self._small.fill("grey")
        self.samples: list[float] = []

    def now(self) -> float:
        """Taken afresh beside each measurement, since a machine's speed drifts."""
        self.samples.append(statistics.median(seconds(self._scale) for _ in range(5)))
        return self.samples[-1]

    def median_of(self, jobs: Iterable[Callable[[], object]], clock: Clock = PROCESSOR) -> float:
        return statistics.median(seconds(job, clock) / self.now() for job in jobs)

    def _scale(self) -> None:
        pygame.transform.scale(self._small, WINDOW, self._large)
