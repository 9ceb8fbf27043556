"""Auto-explore: to the nearest thing not yet looked at, or the nearest edge of the automap."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import reduce
from itertools import islice
from operator import or_
from typing import NamedTuple

from arion.assist.errand import Errand, Steps, Stopped, Watch, offered
from arion.assist.ground import UNCHARTED, Cells, Ground
from arion.assist.overland import is_far_above, is_overland, perilous
from arion.assist.shortfall import Shortfall
from arion.assist.threats import heard_ground, warden_coming
from arion.assist.walking import Goals, walk
from arion.core.geometry import Cell
from arion.game.commands import Verb
from arion.game.game import Game
from arion.game.views import View
from arion.world.terrain import Terrain

SHUT = frozenset({Terrain.DOOR})
NOISE_MEMORY = 200  # turns
FLING_BERTH = 2  # such cells come in whole floors, and a wrong one may raise an alarm
A_WARDEN = -1  # among the makers of noises: any that is coming closer


class _Noise(NamedTuple):
    level: str
    turn: int  # when it was last heard
    cells: Cells  # towards it, from everywhere that it has been heard


@dataclass
class Trail:
    """What exploring remembers between errands, by level, so that it visits nothing twice."""

    visited: dict[str, set[Cell]] = field(default_factory=lambda: defaultdict(set))
    stuck_doors: dict[str, set[Cell]] = field(default_factory=lambda: defaultdict(set))
    trodden: dict[str, set[Cell]] = field(default_factory=lambda: defaultdict(set))
    flings: dict[str, set[Cell]] = field(default_factory=lambda: defaultdict(set))
    warned: tuple[str, int] | None = None  # the level and turn of the last halt for a warden
    # By their makers. They outlast the errand, or it would go to and fro between two noises.
    noises: dict[int, _Noise] = field(default_factory=dict)
    risked: set[int] = field(default_factory=set)  # the makers of noises that it has halted for

    def treacherous(self, view: View, ground: Ground) -> Cells:
        """Where a step sent the party elsewhere, and the untried ground round it."""
        flings = ground.cells(self.flings[view.level])
        trodden = ground.cells([view.at, *self.trodden[view.level]])
        return ground.near(flings, FLING_BERTH) & ~trodden | flings


class _Wariness:
    """Keeps exploring away from what is heard. With no other way on it halts to ask."""

    def __init__(self, watch: Watch, trail: Trail) -> None:
        self.barred: Cells = 0
        self._watch, self._trail = watch, trail
        self._insists = trail.warned == (watch.view.level, watch.view.turn)

    def _noisy(self, ground: Ground) -> dict[int, Cells]:
        """A foe that has been seen is no longer only a noise."""
        view, seen = self._watch.view, {foe.id for foe in self._watch.view.foes}
        heard = heard_ground(view, ground)
        if not self._insists and (coming := warden_coming(view, ground)):
            heard[A_WARDEN] = coming
        noises = self._trail.noises = {
            maker: noise
            for maker, noise in self._trail.noises.items()
            if maker not in seen
            and noise.level == view.level
            and view.turn - noise.turn < NOISE_MEMORY
        }
        for maker, cells in heard.items():
            before = noises[maker].cells if maker in noises else 0
            noises[maker] = _Noise(view.level, view.turn, before | cells)
        return {maker: noise.cells for maker, noise in noises.items()}

    def among(self, wanted: Cells, ground: Ground) -> Cells:
        """The goals to make for."""
        view, trail, noisy = self._watch.view, self._trail, self._noisy(ground)
        self.barred = wardens = noisy.pop(A_WARDEN, 0)
        if not (wanted and (noisy or wardens)):
            return wanted
        here, ways = (
            ground.cell(view.at),
            ground.passable & ~ground.barriers(self._watch.game.items()),
        )
        if wanted & ground.spread(here, ways & ~ground.traps()):
            ways &= ~ground.traps()  # or it would halt at one for ever, and never offer the noise
        for makers in (noisy.keys(), noisy.keys() - trail.risked):
            self.barred = reduce(or_, (noisy[maker] for maker in makers), wardens)
            if safe := wanted & ground.spread(here, ways & ~self.barred):
                return safe
        if not wanted & ground.spread(here, ways):
            return 0
        trail.risked |= noisy.keys()
        if trail.noises.pop(A_WARDEN, None):
            trail.warned = view.level, view.turn
        danger = "that heavy tread" if wardens else "a noise"
        raise Stopped(f"The only way on is towards {danger}. Explore again to risk it.")


class _Bounds:
    """Keeps exploring, in the open, to country that is a match for the hero."""

    def __init__(self, watch: Watch) -> None:
        self.barred: Cells = 0
        self._watch = watch

    def among(self, wanted: Cells, ground: Ground) -> Cells:
        self.barred = perilous(ground, self._watch.view) | ground.made_of(UNCHARTED)
        return wanted & ~self.barred


def explore(game: Game, trail: Trail) -> Errand:
    return Errand(_explore(game, trail))


def _explore(game: Game, trail: Trail) -> Steps:
    watch = Watch(game, passing=True)
    visited, stuck = trail.visited[watch.view.level], trail.stuck_doors[watch.view.level]
    flings = trail.flings[watch.view.level]
    if watch.view.blind:
        return "You cannot explore while blind."
    is_open = is_overland(watch.view)
    if is_open and is_far_above(watch.view.depth, watch.view):
        return "This country is too far above you to wander in. Travel, or pick your own way."

    def finds(ground: Ground) -> Cells:
        return (ground.marked("item", "chest", "lever") | ground.inviting()) & ~ground.cells(
            visited
        )

    watch.looks_for_ladder = not (is_open or Ground(game.chart()).ladders(down=True))
    wariness = _Bounds(watch) if is_open else _Wariness(watch, trail)

    def goals(ground: Ground) -> Cells:
        wanted = ground.within_reach(finds(ground)) | ground.edges()
        return wariness.among(wanted & ~trail.treacherous(watch.view, ground), ground)

    def barred(ground: Ground) -> Cells:
        trail.trodden[watch.view.level].add(watch.view.at)
        return wariness.barred | trail.treacherous(watch.view, ground)

    def stuck_doors(ground: Ground) -> Cells:
        return ground.cells(stuck) & ground.made_of(SHUT)

    visited.add(watch.view.at)
    try:
        while (yield from walk(watch, goals, stuck_doors, barred=barred)):
            ground = Ground(game.chart())
            solid = finds(ground) & ~ground.passable & ground.beside(ground.cell(watch.view.at))
            visited.add(watch.view.at)
            for cell in islice(ground.each(solid), 1):
                visited.add(cell)
                yield from watch.face(cell)
            if watch.view.actions:
                return ""
    finally:
        flings.update(filter(None, [watch.flung_from]))
        if Verb.BASH in offered(watch.view):
            stuck.add(watch.view.at.step(watch.view.facing))
    if flings:
        return "You have explored all but the ground that sent you somewhere else."
    return _summing_up(game, watch.view, finds)


def _summing_up(game: Game, view: View, finds: Goals) -> str:
    if is_overland(view):
        return "You have explored all the country hereabouts that is not far above you."
    ground = Ground(game.chart())
    left = Shortfall(ground, view.at, ground.barriers(game.items()), finds(ground))
    if sentences := left.sentences():
        return " ".join(["You have explored all that you can reach.", *sentences])
    return "You have explored this level, but for any secrets."
