"""A copy of the checkout, in which tests are run by forked processes, one at a time."""

import importlib.util
import multiprocessing
import os
import resource
import shutil
import signal
import sys
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TypeVar

import coverage
import hypothesis
import pytest

T = TypeVar("T")

_MOST_MEMORY = 4 << 30
_COVERAGE = ".coverage"


class Scratch:
    def __init__(self, checkout: Path, folder: Path) -> None:
        self.folder = folder
        self.root = folder / "checkout"
        shutil.copytree(checkout, self.root, ignore=shutil.ignore_patterns(".*", "__pycache__"))

    @contextmanager
    def rewritten(self, path: Path, source: str) -> Iterator[None]:
        original = (self.root / path).read_bytes()
        self._write(path, source.encode())
        try:
            yield
        finally:
            self._write(path, original)

    def survey(self, tests: Sequence[str], paths: Sequence[Path]) -> dict[str, float]:
        """Notes the lines that each test runs. Gives the seconds taken by each that passes."""
        return self._forked(partial(_survey, tests, paths), patience=None)

    def tests_by_line(self, path: Path) -> dict[int, list[str]]:
        """As surveyed. What runs on import is put down to the test named ""."""
        data = coverage.CoverageData(str(self.root / _COVERAGE))
        data.read()
        return data.contexts_by_lineno(str(self.root / path))

    def first_failure(self, tests: Sequence[str], patience: float) -> str | None:
        """Runs them in this order. Raises TimeoutError if they outlast the patience."""
        return self._forked(partial(_first_failure, tests), patience)

    def _write(self, path: Path, data: bytes) -> None:
        (self.root / path).write_bytes(data)
        # Python would trust it, for a change of the same length within the same second.
        Path(importlib.util.cache_from_source(str(self.root / path))).unlink(missing_ok=True)

    def _forked(self, job: Callable[[], T], patience: float | None) -> T:
        context = multiprocessing.get_context("fork")
        reader, writer = context.Pipe(duplex=False)
        child = context.Process(target=self._as_child, args=(job, writer))
        child.start()
        writer.close()
        assert child.pid
        try:
            if not reader.poll(patience):
                raise TimeoutError
            result: T = reader.recv()
            return result
        finally:
            with suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)
            child.join()
            shutil.rmtree(self.folder / "home", ignore_errors=True)

    def _as_child(self, job: Callable[[], object], writer: Connection) -> None:
        os.setpgrp()
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
        os.chdir(self.root)
        sys.path.insert(0, str(self.root))
        sys.dont_write_bytecode = False
        for name in [name for name in sys.modules if name.partition(".")[0] in ("arion", "tools")]:
            del sys.modules[name]
        # Broken storage must not find the folder of whoever runs this.
        home = self.folder / "home"
        home.mkdir()
        os.environ.update(dict.fromkeys(("HOME", "XDG_DATA_HOME", "ARION_HOME"), str(home)))
        os.environ["PYTHONPATH"] = str(self.root)
        with (self.folder / "pytest.log").open("w") as log:
            os.dup2(log.fileno(), 1)
            os.dup2(log.fileno(), 2)
        hypothesis.settings.register_profile(
            "mutation",
            database=None,
            deadline=None,
            derandomize=True,
            phases=[hypothesis.Phase.explicit, hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        hypothesis.settings.load_profile("mutation")
        writer.send(job())


def _run_pytest(arguments: Sequence[str], plugin: object) -> None:
    quick = ["-q", "--tb=no", "--assert=plain", "-p", "no:cacheprovider", "-p", "no:xdist"]
    pytest.main([*quick, f"--basetemp={Path.home() / 'tests'}", *arguments], plugins=[plugin])


class _Surveyor:
    def __init__(self, tracer: coverage.Coverage) -> None:
        self.tracer = tracer
        self.seconds: dict[str, float] = {}
        self.unfit: set[str] = set()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        self.tracer.switch_context(item.nodeid)
        start = _processor_time()
        result = yield
        self.seconds[item.nodeid] = _processor_time() - start
        return result

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if not report.passed:
            self.unfit.add(report.nodeid)


def _processor_time() -> float:
    """With that of subprocesses. Unlike the clock, it does not depend on what else is running."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def _survey(tests: Sequence[str], paths: Sequence[Path]) -> dict[str, float]:
    tracer = coverage.Coverage(_COVERAGE, include=list(map(str, paths)), config_file=False)
    tracer.set_option("run:core", "ctrace")  # the only quick one that keeps contexts
    surveyor = _Surveyor(tracer)
    with tracer.collect():
        _run_pytest(tests, surveyor)
    tracer.save()
    return {test: time for test, time in surveyor.seconds.items() if test not in surveyor.unfit}


class _Judge:
    def __init__(self, tests: Sequence[str]) -> None:
        self.order = {test: place for place, test in enumerate(tests)}
        self.failure: str | None = None
        self.started = False  # stays so if the game cannot even be imported

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        wanted = [item for item in items if item.nodeid in self.order]
        items[:] = sorted(wanted, key=lambda item: self.order[item.nodeid])

    def pytest_runtest_logreport(self, report: pytest.TestReport | pytest.CollectReport) -> None:
        if report.failed:
            self.failure = self.failure or report.nodeid

    pytest_collectreport = pytest_runtest_logreport

    def pytest_sessionstart(self) -> None:
        self.started = True


def _first_failure(tests: Sequence[str]) -> str | None:
    judge = _Judge(tests)
    _run_pytest(["-x", *dict.fromkeys(test.partition("::")[0] for test in tests)], judge)
    return judge.failure if judge.started else "tests/conftest.py"
