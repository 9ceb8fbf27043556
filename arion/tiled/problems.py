"""What is wrong with a map, and where to find it in Tiled."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from arion.core.errors import MapError
from arion.core.geometry import Cell

_LONGEST_QUOTATION = 60


def quoted(text: object) -> str:
    """Something from a map, made short and safe to print on one line."""
    words = str(text)
    return repr(words if len(words) <= _LONGEST_QUOTATION else f"{words[:_LONGEST_QUOTATION]}...")


@dataclass(frozen=True)
class Location:
    layer: str | None = None
    object_id: int = 0
    cell: Cell | None = None  # as Tiled's status bar shows it

    def __str__(self) -> str:
        parts = [
            f"layer {quoted(self.layer)}" if self.layer is not None else "",
            f"object {self.object_id}" if self.object_id else "",
            f"cell ({self.cell.x}, {self.cell.y})" if self.cell else "",
        ]
        return ", ".join(filter(None, parts))


WHOLE_MAP = Location()


@dataclass(frozen=True)
class Problem:
    """An error stops a map from being played. A warning does not, and a note is no fault."""

    path: Path
    place: Location
    text: str  # the cause, then the cure
    is_error: bool = True
    is_note: bool = False

    def __str__(self) -> str:
        return self._told("")

    @property
    def line(self) -> str:
        """For a list that holds errors, warnings and notes."""
        return self._told("error" if self.is_error else "note" if self.is_note else "warning")

    def _told(self, severity: str) -> str:
        line = ": ".join(filter(None, [str(self.path), str(self.place), severity, self.text]))
        return "".join(char if char.isprintable() else "?" for char in line)


class Fault(Exception):
    """A problem on its way up to whoever knows which map is being read."""

    def __init__(self, text: str, place: Location = WHOLE_MAP) -> None:
        super().__init__(text)
        self.text = text
        self.place = place


class OverLimit(Fault):
    """A fault after which nothing more of the map is read."""


class BadMap(MapError):
    """Names the first error, and holds every problem."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        first, *others = (problem for problem in problems if problem.is_error)
        more = f" ({len(others)} more: `arion map check` lists them all)" if others else ""
        super().__init__(f"{first}{more}")
        self.problems = tuple(problems)


class Report:
    """Gathers the problems of one map, so that they can all be told at once."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[Problem] = []
        self.notes: list[Problem] = []

    def error(self, text: str, place: Location = WHOLE_MAP) -> None:
        self.problems.append(Problem(self.path, place, text))

    def warn(self, text: str, place: Location = WHOLE_MAP) -> None:
        self.problems.append(Problem(self.path, place, text, is_error=False))

    def note(self, text: str, place: Location = WHOLE_MAP) -> None:
        """Of something that the check could not decide."""
        self.notes.append(Problem(self.path, place, text, is_error=False, is_note=True))

    @contextmanager
    def noting(self, place: Location = WHOLE_MAP) -> Iterator[None]:
        """Turns a fault into an error here, and carries on after the block."""
        try:
            yield
        except OverLimit:
            raise
        except Fault as fault:
            self.error(fault.text, place if fault.place == WHOLE_MAP else fault.place)

    @property
    def has_errors(self) -> bool:
        return any(problem.is_error for problem in self.problems)

    def raise_errors(self) -> None:
        if self.has_errors:
            raise BadMap(self.problems)
