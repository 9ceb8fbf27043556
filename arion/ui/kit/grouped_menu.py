"""A menu whose rows lie under headings."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement, count, pairwise

from arion.ui.input.bindings import Nav
from arion.ui.kit import theme
from arion.ui.kit.menu import Line, Menu, Row
from arion.ui.kit.theme import TextStyle


class GroupedMenu(Menu):
    """No group is split between columns, and one with no rows is left out."""

    def __init__(self, groups: Mapping[str, Sequence[Row]], style: TextStyle = theme.BODY) -> None:
        super().__init__([row for rows in groups.values() for row in rows], style=style)
        indices = count()
        self._groups: list[list[Line]] = [
            [title, *(next(indices) for _ in rows)] for title, rows in groups.items() if rows
        ]
        self._layouts: dict[int, list[list[Line]]] = {}  # by the number of columns

    @property
    def lines(self) -> int:
        return max(1, *map(len, self._arranged()))

    def navigate(self, nav: Nav | None) -> bool:
        if nav not in (Nav.LEFT, Nav.RIGHT) or self.columns == 1 or not self.rows:
            return super().navigate(nav)
        columns = [column for column in self._arranged() if column]
        here = next(n for n, column in enumerate(columns) if self.index in column)
        beside = columns[(here + (1 if nav is Nav.RIGHT else -1)) % len(columns)]
        self.index = _row_near(beside, columns[here].index(self.index))
        return True

    def _arranged(self) -> list[list[Line]]:
        if self.columns not in self._layouts:
            self._layouts[self.columns] = min(self._divisions(), key=_unevenness)
        return self._layouts[self.columns]

    def _divisions(self) -> Iterator[list[list[Line]]]:
        """Every way to share the groups among the columns, in their order."""
        groups = self._groups
        for cuts in combinations_with_replacement(range(len(groups), -1, -1), self.columns - 1):
            ends = pairwise([0, *reversed(cuts), len(groups)])
            yield [[line for group in groups[start:end] for line in group] for start, end in ends]

    def _go_to_line(self, line: int) -> None:
        self.index = _row_near(max(self._arranged(), key=len), line)


def _unevenness(columns: list[list[Line]]) -> list[int]:
    return sorted(map(len, columns), reverse=True)


def _row_near(column: Sequence[Line], line: int) -> int:
    return min((abs(n - line), row) for n, row in enumerate(column) if isinstance(row, int))[1]
