"""Which foes in sight could get at the party, by what the player knows of them and the ground."""

from arion.assist.ground import UNCHARTED, Cells, Ground
from arion.core.geometry import Cell
from arion.game.game import Game
from arion.game.views import FoeView, View
from arion.world.terrain import Terrain

LONGEST_CHASE = 32  # steps; a foe that has further to come is no nearer than one unseen

_WATERS = frozenset({Terrain.WATER, Terrain.DEEP_WATER})


def prowls(game: Game, view: View, ground: Ground) -> list[tuple[FoeView, Cells]]:
    """Each enemy in sight, with the cells on which it could come to strike the party."""
    hostile = (foe for foe in view.foes if foe.hostile)
    return [(foe, ground.beside(_range_of(game, view, ground, foe))) for foe in hostile]


def _range_of(game: Game, view: View, ground: Ground, foe: FoeView) -> Cells:
    """It goes only by habits that are plain to see. Any foe may be able to open a door."""
    habits, here = game.content.monsters[foe.kind].habits, ground.cell(foe.at)
    if "stationary" in habits and foe.mood != "asleep":
        return here
    ways = ground.made_of(_WATERS) if "aquatic" in habits else ground.passable
    dark = ground.made_of(UNCHARTED) & ground.cells(_between(view.at, foe.at))
    return ground.near(here, LONGEST_CHASE, (ways | dark) & ~ground.marked("lock"))


def _between(one: Cell, other: Cell) -> list[Cell]:
    xs, ys = (range(min(pair), max(pair) + 1) for pair in zip(one, other, strict=True))
    return [Cell(x, y) for x in xs for y in ys]
