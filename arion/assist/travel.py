"""Travel to a cell, a ladder, a shop, a place in the country or another level."""

from collections import deque
from collections.abc import Generator, Mapping
from typing import NamedTuple

from arion.assist.errand import Errand, Steps, Watch
from arion.assist.ground import Cells, Ground
from arion.assist.overland import Overland, is_overland
from arion.assist.walking import Goals, walk
from arion.core.geometry import Cell
from arion.game.commands import Command, Verb
from arion.game.game import Game
from arion.game.views import KnownLevel

NO_WAY = "You know of no way there."


class Destination(NamedTuple):
    label: str
    level: str
    cells: tuple[Cell, ...] = ()  # the nearest of these; with none, anywhere on the level
    note: str = ""  # for a menu's right-hand column
    picture: str = ""
    enter: bool = False  # a shop
    deed: Command | None = None  # that is done on facing it
    lies: str = ""  # these four are of a place in the country: its zone and danger,
    standing: str = ""  # whether it has been visited or finished,
    alias: str = ""  # another name that it answers to,
    is_perilous: bool = False  # and whether it is far above the hero


class Climb(NamedTuple):
    """From one level to the next, by a ladder or a gate."""

    way: Verb
    branch: Cell | None = None  # the gate, or the one ladder that will do if it leads aside
    is_known: bool = True  # it passes no floor that has yet to be seen

    @property
    def is_gate(self) -> bool:
        return self.way is Verb.FORWARD

    def ladders(self, ground: Ground) -> Cells:
        return ground.cell(self.branch) if self.branch else _ladders(self.way)(ground)


def travel(game: Game, destination: Destination) -> Errand:
    return Errand(_travel(game, destination))


def to_cell(game: Game, cell: Cell) -> Errand:
    return travel(game, Destination("", game.view().level, (cell,)))


def to_ladder(game: Game, *, down: bool) -> Errand:
    """The nearest. It is left to the player to climb."""
    return Errand(_to_ladder(game, Verb.DOWN if down else Verb.UP))


def _ladders(way: Verb) -> Goals:
    return lambda ground: ground.ladders(down=way is Verb.DOWN)


def climbs_between(levels: Mapping[str, KnownLevel], start: str, end: str) -> list[Climb] | None:
    queue: deque[tuple[str, list[Climb]]] = deque([(start, [])])
    seen = {start}
    while queue:
        key, climbs = queue.popleft()
        if key == end:
            return climbs
        level = levels[key]
        ways = {Climb(Verb.UP): level.above, Climb(Verb.DOWN): level.below}
        ways |= {Climb(Verb.DOWN, at): there for at, there in level.chart.branches.items()}
        ways |= {Climb(Verb.FORWARD, at): there for at, there in level.gates.items()}
        for way, beyond in ways.items():
            if beyond and beyond in levels and beyond not in seen:
                seen.add(beyond)
                is_next = way.branch is not None or abs(levels[beyond].depth - level.depth) <= 1
                queue.append((beyond, [*climbs, way._replace(is_known=is_next)]))
    return None


def _to_ladder(game: Game, way: Verb) -> Steps:
    arrived = yield from walk(Watch(game, passing=True), _ladders(way))
    return f"You stand at a ladder {way}." if arrived else f"You know of no way to a ladder {way}."


def _to_the_climb(watch: Watch, climb: Climb) -> Generator[Command, None, bool]:
    """On a level that a fall or a recall cut short, it explores until it sees the ladder."""

    def goals(ground: Ground) -> Cells:
        view, ladders = watch.view, climb.ladders(ground)
        barriers = ground.barriers(watch.game.items())
        is_known = ground.route(view.at, view.facing, ladders, barriers) is not None
        return ladders if is_known else ground.edges()

    return (yield from walk(watch, goals))


def _up_to(
    watch: Watch, cells: tuple[Cell, ...], *, beside: bool
) -> Generator[Command, None, bool]:
    """A wall, a pillar or a gate is reached by standing beside it."""

    def goals(ground: Ground) -> Cells:
        there, barriers = ground.cells(cells), ground.barriers(watch.game.items())
        wanted = ground.beside(there) if beside else there
        if is_overland(watch.view):
            land = Overland(ground, watch.game.content)
            return land.foot_of(wanted, watch.view.at, barriers)
        return wanted & ground.passable & ~barriers or ground.beside(there)

    return (yield from walk(watch, goals, sought=cells))


def _through(watch: Watch, gate: Cell) -> Generator[Command, None, bool]:
    level = watch.view.level
    if (yield from _up_to(watch, (gate,), beside=True)):
        for _ in ("opening it", "going through"):
            if watch.view.level == level and watch.view.at.steps_to(gate) == 1:
                yield from watch.step_to(gate)
    return watch.view.level != level


def _go_on(watch: Watch, climb: Climb) -> Generator[Command, None, bool]:
    if climb.is_gate and climb.branch:
        return (yield from _through(watch, climb.branch))
    if is_there := (yield from _to_the_climb(watch, climb)):
        yield from watch.do(Command(climb.way))
    return is_there


def _travel(game: Game, destination: Destination) -> Steps:
    watch, cells = Watch(game, passing=True), destination.cells
    while watch.view.level != destination.level:
        climbs = climbs_between(game.charts(), watch.view.level, destination.level)
        if not climbs or not (yield from _go_on(watch, climbs[0])):
            return NO_WAY
    if not cells:
        return ""
    if cells[0] in game.charts()[destination.level].gates:
        return "" if (yield from _through(watch, cells[0])) else NO_WAY
    is_faced = destination.deed is not None and watch.view.at != cells[0]
    if not (yield from _up_to(watch, cells, beside=is_faced)):
        return NO_WAY
    if (left := min(map(watch.view.at.steps_to, cells))) > 1:
        return "You can get no nearer."
    if left and (is_faced or is_overland(watch.view)):
        yield from watch.face(cells[0])
    if deed := Command(Verb.WAIT) if destination.enter else destination.deed:
        yield deed
    return ""
