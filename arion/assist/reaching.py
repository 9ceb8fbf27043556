"""Going up to something that has been pointed at, and doing what it is for."""

from collections.abc import Callable, Generator
from typing import NamedTuple

from arion.assist.errand import Errand, Steps, Threatened, Watch
from arion.assist.ground import Cells, Ground, turn_to
from arion.assist.threats import perils
from arion.assist.travel import NO_WAY, to_cell
from arion.assist.walking import walk
from arion.core.geometry import Cell
from arion.game.commands import STEP_VERBS, Command
from arion.game.game import Game
from arion.game.views import View


class Goal(NamedTuple):
    """With no cell to stand on, any beside the one that is faced will do."""

    stand: Cell | None = None
    face: Cell | None = None
    deed: Callable[[View], Command | None] = lambda view: None  # on arriving

    def is_reached(self, view: View) -> bool:
        if self.stand:
            return view.at == self.stand
        return self.face is None or view.at.steps_to(self.face) <= 1

    def cells(self, ground: Ground) -> Cells:
        if self.stand:
            return ground.cell(self.stand)
        return ground.beside(ground.cell(self.face)) if self.face else 0


class _SingleMinded(Watch):
    """Whoever has pointed at one thing does not want to stop for the sight of another."""

    def point_out(self, cell: Cell, name: str) -> Generator[Command, None, None]:
        yield from ()


def reach(game: Game, goal: Goal) -> Errand:
    """With an enemy in sight it takes one step, since each may change the player's mind."""
    return Errand(_reach(game, goal))


def head_for(game: Game, cell: Cell) -> Errand:
    """Travels there, or takes one step if an enemy is too near for travel."""
    try:
        Watch(game, passing=True)
    except Threatened:
        return reach(game, Goal(cell))
    return to_cell(game, cell)


def _reach(game: Game, goal: Goal) -> Steps:
    if not goal.is_reached(game.view()):
        try:
            watch = _SingleMinded(game)
        except Threatened:
            return (yield from _one_step(game, goal))
        if not (yield from walk(watch, goal.cells, sought=[goal.stand] if goal.stand else [])):
            return NO_WAY
    view = game.view()
    if goal.face and goal.face != view.at:
        yield from turn_to(view.facing, view.at.direction_to(goal.face))
    if command := goal.deed(game.view()):
        yield command
    return ""


def _one_step(game: Game, goal: Goal) -> Steps:
    view, ground = game.view(), Ground(game.chart())
    avoided = ground.barriers(game.items()) | ground.traps() | ground.cells(perils(view))
    avoided |= ground.cells(foe.at for foe in view.foes)
    if not (route := ground.route(view.at, view.facing, goal.cells(ground), avoided)):
        return NO_WAY
    ways = {view.at.step(view.facing.turned(n)): verb for n, verb in enumerate(STEP_VERBS)}
    yield Command(ways[route[0]])
    return ""
