"""Which foes could get at the party, and which can be gone round, by what the player knows."""

import math
from typing import NamedTuple

from arion.assist.ground import UNCHARTED, Cells, Ground
from arion.assist.overland import is_overland
from arion.core.geometry import Cell
from arion.formulas.stealth import is_before
from arion.game.game import Game
from arion.game.views import FoeView, View
from arion.world.terrain import WATERS

LONGEST_CHASE = 32  # steps; a foe that has further to come is no nearer than one unseen
WIDEST_BERTH = 4
WARDENS_REACH = 12  # cells: how far towards its tread exploring keeps away from
HEARD_BERTH = 1  # cells, beyond those from which a noise may have come
STILL_THERE = 0.5  # the freshness above which a noise that was placed is worth going round


def prowls(game: Game, view: View, ground: Ground) -> list[tuple[FoeView, Cells]]:
    """Each enemy that is astir, with the cells on which it could come to strike the party."""
    hostile = (foe for foe in view.foes if foe.hostile and not _can_be_left(foe, view.at, ground))
    return [(foe, ground.beside(_range_of(game, view, ground, foe))) for foe in hostile]


def _can_be_left(foe: FoeView, party: Cell, ground: Ground) -> bool:
    keeps_its_place = foe.at in ground.chart.beat or any(
        lurker.at == foe.at for lurker in ground.chart.lurkers
    )
    if foe.threat == "harmless" and foe.state != "hunting":
        return True
    looks_away = foe.state == "busy" and not is_before(foe.at, foe.facing, party)
    return foe.state == "asleep" or (keeps_its_place and looks_away)


def haunt_of(foe: FoeView, ground: Ground) -> Cells:
    """The ground to keep off, to pass a foe that minds its own business. No other has any."""
    if foe.state != "busy":
        return 0
    unwalled = ground.passable | ground.made_of(UNCHARTED)
    return ground.near(ground.cell(foe.at), WIDEST_BERTH, unwalled)


def warden_coming(view: View, ground: Ground) -> Cells:
    """All that lies towards a warden whose tread is coming closer."""
    ways = [s.bearing.unit for s in view.sounds if s.huge and s.story == "closer"]
    return ground.cells(
        cell
        for east, south in ways
        for cell in view.at.around(WARDENS_REACH)
        if (cell.x - view.at.x) * east + (cell.y - view.at.y) * south > math.dist(cell, view.at) / 2
    )


def heard_ground(view: View, ground: Ground) -> dict[int, Cells]:
    """For each unseen foe that is heard, by its id: the cells that are nearer to it than this."""
    heard = {sound.id for sound in view.sounds if not sound.seen and sound.threat != "harmless"}
    return {
        echo.group: ground.cells(
            cell
            for cell in echo.near.around(echo.radius + HEARD_BERTH)
            if math.dist(cell, echo.near) < math.dist(view.at, echo.near)
        )
        for echo, _ in ground.chart.echoes
        if echo.group in heard and echo.radius  # one that has been placed is known danger
    }


def perils(view: View) -> dict[Cell, str]:
    """The cells to keep off for now, each with the reason."""
    marked = (cell for wind_up in view.wind_ups for cell in wind_up.cells)
    clouds = {c.at: f"There is {c.name} in the way." for c in view.clouds if c.harmful}
    return dict.fromkeys(marked, "A blow is about to fall just ahead.") | clouds


def cloud_underfoot(view: View) -> str | None:
    return next((c.name for c in view.clouds if c.harmful and c.at == view.at), None)


class Danger(NamedTuple):
    """The known places of foes that have not seen the party."""

    held: Cells
    close: Cells  # a step there is likely to be noticed
    wide: Cells  # and there it may be


def known_danger(view: View, ground: Ground) -> Danger:
    chart, stealth = ground.chart, view.stealth
    lurkers = [lurker for lurker in chart.lurkers if lurker.threat != "harmless"]
    held = ground.cells(lurker.at for lurker in lurkers)
    placed = (e for e, freshness in chart.echoes if not e.radius and freshness > STILL_THERE)
    awake = ground.cells(echo.near for echo in placed if echo.threat != "harmless") & ~held
    awake |= ground.cells(lurker.at for lurker in lurkers if not lurker.asleep)
    if is_overland(view):  # where a beat is a road, and its rider is heard long before he comes
        astir = (
            f for f in view.foes if f.hostile and f.threat != "harmless" and f.state != "asleep"
        )
        awake |= ground.cells(foe.at for foe in astir)
    else:
        awake |= ground.cells(chart.beat)
    close = ground.near(held, 1) | ground.near(awake, min(stealth.seen_from, WIDEST_BERTH - 1))
    wide = close | ground.near(held | awake, min(stealth.heard_from, WIDEST_BERTH))
    return Danger(held | ground.cells(foe.at for foe in view.foes if foe.hostile), close, wide)


def _range_of(game: Game, view: View, ground: Ground, foe: FoeView) -> Cells:
    """It goes only by habits that are plain to see. Any foe may be able to open a door."""
    habits, here = game.content.monsters[foe.kind].habits, ground.cell(foe.at)
    if "stationary" in habits:
        return here
    ways = ground.made_of(WATERS) if "aquatic" in habits else ground.passable
    dark = ground.made_of(UNCHARTED) & ground.cells(_between(view.at, foe.at))
    return ground.near(here, LONGEST_CHASE, (ways | dark) & ~ground.marked("lock"))


def _between(one: Cell, other: Cell) -> list[Cell]:
    xs, ys = (range(min(pair), max(pair) + 1) for pair in zip(one, other, strict=True))
    return [Cell(x, y) for x in xs for y in ys]
