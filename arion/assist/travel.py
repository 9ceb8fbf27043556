"""Travel to a cell, a ladder, a shop or another level, over what is known."""

from collections import deque
from collections.abc import Generator, Iterator, Mapping
from typing import NamedTuple

from arion.assist.errand import Errand, Steps, Watch
from arion.assist.ground import Cells, Ground
from arion.assist.walking import Goals, walk
from arion.core.geometry import Cell
from arion.core.words import capitalised, counted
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


class Climb(NamedTuple):
    way: Verb
    branch: Cell | None = None  # the one ladder that will do, if it leads aside
    is_known: bool = True  # it passes no floor that has yet to be seen

    def ladders(self, ground: Ground) -> Cells:
        return ground.cell(self.branch) if self.branch else _ladders(self.way)(ground)


def travel(game: Game, destination: Destination) -> Errand:
    return Errand(_travel(game, destination))


def to_cell(game: Game, cell: Cell) -> Errand:
    return travel(game, Destination("", game.view().level, (cell,)))


def to_ladder(game: Game, *, down: bool) -> Errand:
    """The nearest. It is left to the player to climb."""
    return Errand(_to_ladder(game, Verb.DOWN if down else Verb.UP))


def destinations(game: Game) -> list[Destination]:
    """What can be reached on this level, and then the other known levels from the top down."""
    view, ground, levels = game.view(), Ground(game.chart()), game.charts()
    barriers, listed = ground.barriers(game.items()), []
    for place in _places(view.level, ground):
        route = ground.route(view.at, view.facing, ground.cells(place.cells), barriers)
        if route is not None:
            steps = counted(len(route), "step") if route else "here"
            listed.append(place._replace(note=steps))
    for key, level in sorted(levels.items(), key=lambda known: known[1].depth):
        if climbs := _climbs(levels, view.level, key):
            way, is_known = climbs[0].way, all(climb.is_known for climb in climbs)
            note = f"{len(climbs)} {way}" if is_known else f"{way}, way unknown"
            listed.append(Destination(level.place, key, note=note))
    return listed


def _places(level: str, ground: Ground) -> Iterator[Destination]:
    for way in (Verb.DOWN, Verb.UP):
        yield Destination(f"Ladder {way}", level, tuple(ground.each(_ladders(way)(ground))))
    for kind in ("shop", "note"):
        for mark in sorted(ground.chart.marks, key=lambda mark: mark.label):
            if mark.kind == kind:
                label, is_shop = capitalised(mark.label), kind == "shop"
                yield Destination(label, level, (mark.at,), picture=mark.picture, enter=is_shop)


def _ladders(way: Verb) -> Goals:
    return lambda ground: ground.ladders(down=way is Verb.DOWN)


def _climbs(levels: Mapping[str, KnownLevel], start: str, end: str) -> list[Climb] | None:
    queue: deque[tuple[str, list[Climb]]] = deque([(start, [])])
    seen = {start}
    while queue:
        key, climbs = queue.popleft()
        if key == end:
            return climbs
        level = levels[key]
        ways = {Climb(Verb.UP): level.above, Climb(Verb.DOWN): level.below}
        ways |= {Climb(Verb.DOWN, at): there for at, there in level.chart.branches.items()}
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


def _travel(game: Game, destination: Destination) -> Steps:
    watch = Watch(game, passing=True)
    while watch.view.level != destination.level:
        climbs = _climbs(game.charts(), watch.view.level, destination.level)
        if not climbs or not (yield from _to_the_climb(watch, climbs[0])):
            return NO_WAY
        yield from watch.do(Command(climbs[0].way))

    def goals(ground: Ground) -> Cells:
        """A wall or a pillar that was pointed at is reached by standing beside it."""
        cells = ground.cells(destination.cells)
        return cells & ground.passable & ~ground.barriers(game.items()) or ground.beside(cells)

    if destination.cells and not (yield from walk(watch, goals, sought=destination.cells)):
        return NO_WAY
    if destination.enter:
        yield Command(Verb.WAIT)
    return ""
