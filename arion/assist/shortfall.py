"""What is left when exploring has gone as far as it can, and what is in the way."""

from collections.abc import Iterator

from arion.assist.ground import UNCHARTED, Cells, Ground
from arion.core.geometry import Cell
from arion.core.words import listed
from arion.formulas.passage import TREADABLE
from arion.world.terrain import LADDERS, Terrain


class Shortfall:
    def __init__(self, ground: Ground, at: Cell, barriers: Cells, finds: Cells) -> None:
        self._ground, self._at, self._barriers = ground, at, barriers
        self._reached = ground.spread(ground.cell(at), ground.passable & ~barriers)
        self._doorstep = ground.beside(self._reached) & ~self._reached
        self._rest = ground.made_of(TREADABLE) & ~self._reached
        unexplored = ground.beside(ground.made_of(UNCHARTED))
        self._prizes = {
            "a ladder": ground.made_of(LADDERS),
            "a way out": ground.marked("exit") & ~self._doorstep,
            "a lever": finds & ground.marked("lever"),
            "a chest": finds & ground.marked("chest"),
            "an item": finds & ground.marked("item"),
            "unexplored ground": unexplored & ~(ground.marked("exit") & self._doorstep),
        }

    def sentences(self) -> list[str]:
        """One for each kind of obstacle that keeps the party from something."""
        lines = [line for name, cells in self._obstacles() if (line := self._bar(name, cells))]
        if pads := self._ground.marked("teleporter") & self._doorstep:
            bearing = self._at.bearing_to(self._nearest(pads))
            lines.append(f"A teleporter to the {bearing} leads elsewhere.")
        if not lines and (lost := self._prizes_in(self._rest & self._ground.passable)):
            lines.append(f"You know of no way to {lost}.")
        return lines

    def _obstacles(self) -> Iterator[tuple[str, Cells]]:
        ground = self._ground
        yield "Deep water", ground.made_of(frozenset({Terrain.DEEP_WATER}))
        yield "A gate", ground.made_of(frozenset({Terrain.GATE}))
        yield "A pit", ground.made_of(frozenset({Terrain.PIT}))
        yield "A locked door", ground.marked("lock") & self._barriers
        yield "A way out", ground.marked("exit")

    def _bar(self, name: str, cells: Cells) -> str | None:
        """Of the nearest that has anything behind it."""
        ground, untried = self._ground, cells & self._doorstep
        while untried:
            cell = self._nearest(untried)
            beyond = ground.spread(ground.cell(cell), self._rest)
            if prizes := self._prizes_in(beyond):
                return f"{name} to the {self._at.bearing_to(cell)} bars the way to {prizes}."
            untried &= ~beyond
        return None

    def _prizes_in(self, cells: Cells) -> str:
        prizes = [name for name, where in self._prizes.items() if where & cells]
        return listed(prizes) if prizes else ""

    def _nearest(self, cells: Cells) -> Cell:
        return min(self._ground.each(cells), key=self._at.steps_to)
