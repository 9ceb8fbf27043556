"""Auto-explore: to the nearest thing not yet looked at, or the nearest edge of the automap."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import islice

from arion.assist.errand import Errand, Steps, Stopped, Watch, offered
from arion.assist.ground import Cells, Ground
from arion.assist.shortfall import Shortfall
from arion.assist.threats import warden_coming
from arion.assist.walking import walk
from arion.core.geometry import Cell
from arion.game.commands import Verb
from arion.game.game import Game
from arion.world.terrain import Terrain

SHUT = frozenset({Terrain.DOOR})


@dataclass
class Trail:
    """What exploring remembers between errands, by level, so that it visits nothing twice."""

    visited: dict[str, set[Cell]] = field(default_factory=lambda: defaultdict(set))
    stuck_doors: dict[str, set[Cell]] = field(default_factory=lambda: defaultdict(set))
    warned: tuple[str, int] | None = None  # the level and turn of the last halt for a warden


def explore(game: Game, trail: Trail) -> Errand:
    return Errand(_explore(game, trail))


def _explore(game: Game, trail: Trail) -> Steps:
    watch = Watch(game, passing=True)
    visited, stuck = trail.visited[watch.view.level], trail.stuck_doors[watch.view.level]
    if watch.view.blind:
        return "You cannot explore while blind."

    def finds(ground: Ground) -> Cells:
        return (ground.marked("item", "chest", "lever") | ground.inviting()) & ~ground.cells(
            visited
        )

    watch.looks_for_ladder = not Ground(game.chart()).ladders(down=True)
    insists = trail.warned == (watch.view.level, watch.view.turn)
    forbidden: Cells = 0  # towards a warden, since it was last heard coming

    def goals(ground: Ground) -> Cells:
        nonlocal forbidden
        wanted = ground.within_reach(finds(ground)) | ground.edges()
        here = ground.cell(watch.view.at)
        forbidden = 0 if insists else warden_coming(watch.view, ground) or forbidden
        if not (forbidden and wanted):
            return wanted
        ways = ground.passable & ~ground.barriers(game.items())
        safe = wanted & ground.spread(here, ways & ~forbidden)
        if not safe and wanted & ground.spread(here, ways):
            trail.warned = watch.view.level, watch.view.turn
            raise Stopped("The only way on is towards that heavy tread. Explore again to risk it.")
        return safe

    def stuck_doors(ground: Ground) -> Cells:
        return ground.cells(stuck) & ground.made_of(SHUT)

    visited.add(watch.view.at)
    try:
        while (yield from walk(watch, goals, stuck_doors, barred=lambda _: forbidden)):
            ground = Ground(game.chart())
            solid = finds(ground) & ~ground.passable & ground.beside(ground.cell(watch.view.at))
            visited.add(watch.view.at)
            for cell in islice(ground.each(solid), 1):
                visited.add(cell)
                yield from watch.face(cell)
            if watch.view.actions:
                return ""
    finally:
        if Verb.BASH in offered(watch.view):
            stuck.add(watch.view.at.step(watch.view.facing))
    ground = Ground(game.chart())
    left = Shortfall(ground, watch.view.at, ground.barriers(game.items()), finds(ground))
    if sentences := left.sentences():
        return " ".join(["You have explored all that you can reach.", *sentences])
    return "You have explored this level, but for any secrets."
