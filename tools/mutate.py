"""Measure how many faults the tests catch: python -m tools.mutate [--seed N] [PATH ...].

Draws a sample of small changes to the source, and makes each in a scratch copy, where the tests
that run the changed line are tried until one fails. Needs the `dev` extra, and Linux.
"""

import argparse
import ast
import os
import random
import re
import tempfile
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path

from tools.mutation.mutants import Mutant, mutants_of
from tools.mutation.scratch import Scratch

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ("arion/rules", "arion/storage", "arion/application")
TESTS = ("tests/rules", "tests/storage", "tests/application", "tests/game", "tests/adventures",
         "tests/content", "tests/tiled", "tests/textui", "tests/cli")  # fmt: skip

_FIRST_ROUND = 40  # tests: most faults are caught before the others' files need be collected
_GRACE = 60  # seconds, and so many times as long as the tests should take, before they have hung
_SLOWNESS = 6
_WORTH_OF_NEARNESS = 4  # times slower that a test may be, for each name shared with the source


class MutationRun:
    def __init__(self, scratch: Scratch, paths: list[Path], tests: list[str], budget: float):
        self.scratch, self.paths, self.budget = scratch, paths, budget
        self.tests_by_line = cache(scratch.tests_by_line)
        # A test that fails for a harmless line only watches the rules' fingerprint. It is left out.
        with scratch.rewritten(Path("arion/rules/__init__.py"), "HARMLESS = True"):
            self.seconds = scratch.survey(tests, paths)

    def catcher(self, mutant: Mutant) -> str | None:
        """The test that fails for it, if any."""
        tests = self._tests_for(mutant)
        with self.scratch.rewritten(mutant.path, mutant.source()):
            for batch in filter(None, (tests[:_FIRST_ROUND], tests[_FIRST_ROUND:])):
                patience = _GRACE + _SLOWNESS * sum(self.seconds[test] for test in batch)
                try:
                    if failure := self.scratch.first_failure(batch, patience):
                        return failure
                except (TimeoutError, EOFError):
                    return "the tests hung or died"
        return None

    def _tests_for(self, mutant: Mutant) -> list[str]:
        """The nearest and quickest first, for as long as the budget lasts."""
        by_line = self.tests_by_line(mutant.path)
        reaching = {test for line in mutant.lines for test in by_line.get(line, ())}
        runs_on_import = "" in reaching
        if runs_on_import:
            reaching |= self._readers_of(mutant)

        def rank(test: str) -> tuple[bool, float, str]:
            file = test.partition("::")[0]
            nearness = sum(part in file for part in mutant.path.with_suffix("").parts)
            return test not in reaching, self.seconds[test] / _WORTH_OF_NEARNESS**nearness, test

        tests = sorted(self.seconds if runs_on_import else reaching & self.seconds.keys(), key=rank)
        spent = accumulate((self.seconds[test] for test in tests), initial=0.0)
        return [test for test, before in zip(tests, spent, strict=False) if before < self.budget]

    def _readers_of(self, mutant: Mutant) -> set[str]:
        """For what runs on import: the tests that run a line which names it, or else its file."""
        match mutant.statement:
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)) if name.isupper():
                readers = {test for path in self.paths for test in self._naming(path, name)}
                if readers - {""}:
                    return readers
        return {test for tests in self.tests_by_line(mutant.path).values() for test in tests}

    def _naming(self, path: Path, name: str) -> list[str]:
        lines = (self.scratch.root / path).read_text(encoding="utf-8").splitlines()
        return [
            test
            for number, line in enumerate(lines, 1)
            if re.search(rf"\b{name}\b", line)
            for test in self.tests_by_line(path).get(number, ())
        ]


def report(run: MutationRun, sample: Sequence[Mutant]) -> None:
    tried, caught = Counter[str](), Counter[str]()
    for mutant in sample:
        catcher = run.catcher(mutant)
        print(f"caught   {mutant}  [{catcher}]" if catcher else f"SURVIVED {mutant}", flush=True)
        groups = ["/".join(mutant.path.parts[:2]), "in all"]
        tried.update(groups)
        caught.update(groups if catcher else [])
    for group in sorted(tried):
        print(f"{group}: {caught[group]} of {tried[group]} caught")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.mutate", description=__doc__)
    parser.add_argument("sources", nargs="*", default=SOURCES, metavar="PATH")
    parser.add_argument("--seed", type=int, default=1, help="the same seed draws the same sample")
    parser.add_argument("--count", type=int, default=100, help="the size of the sample")
    parser.add_argument("--tests", nargs="+", default=list(TESTS), metavar="PATH")
    parser.add_argument(
        "--budget", type=float, default=20, help="seconds of tests that a change must survive"
    )
    options = parser.parse_args(arguments)
    for path in (*options.sources, *options.tests):
        if Path(path).is_absolute() or ".." in Path(path).parts or not (ROOT / path).exists():
            parser.error(f"{path} is not a path from the root of the checkout")
    os.nice(10)
    with tempfile.TemporaryDirectory(prefix="arion-mutation-") as folder:
        scratch = Scratch(ROOT, Path(folder).resolve())
        files = (file.relative_to(scratch.root) for file in scratch.root.rglob("*.py"))
        paths = sorted(file for file in files if any(map(file.is_relative_to, options.sources)))
        mutants = [mutant for path in paths for mutant in mutants_of(scratch.root, path)]
        sample = random.Random(options.seed).sample(mutants, min(options.count, len(mutants)))
        run = MutationRun(scratch, paths, options.tests, options.budget)
        if not run.seconds:
            parser.exit(1, (scratch.folder / "pytest.log").read_text(encoding="utf-8"))
        print(f"{len(sample)} of {len(mutants)} changes, against {len(run.seconds)} passing tests")
        report(run, sample)


if __name__ == "__main__":
    main()
