"""A menu whose rows lie under headings."""

from collections.abc import Mapping, Sequence
from itertools import count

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
        """In the shortest columns that will take them."""
        columns = next(
            packed for height in count() if len(packed := self._packed(height)) <= self.columns
        )
        return columns + [[] for _ in range(self.columns - len(columns))]

    def _packed(self, height: int) -> list[list[Line]]:
        columns: list[list[Line]] = []
        for group in self._groups:
            if not columns or len(columns[-1]) + len(group) > height:
                columns.append([])
            columns[-1] += group
        return columns

    def _go_to_line(self, line: int) -> None:
        self.index = _row_near(max(self._arranged(), key=len), line)


def _row_near(column: Sequence[Line], line: int) -> int:
    return min((abs(n - line), row) for n, row in enumerate(column) if isinstance(row, int))[1]
