"""What each thing in the view is called, and what a click on it does."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from arion.assist.reaching import Goal
from arion.core.geometry import Cell
from arion.core.words import with_article
from arion.frontend.marks import CRACK, TRAPDOOR, is_spent
from arion.game.commands import Command, Verb, selectors
from arion.game.sight_views import RemainsView
from arion.game.views import ChartView, FoeView, View
from arion.ui.render.picking import FloorSpot, Glint, Subject, WallPoint
from arion.world.knowledge import Mark
from arion.world.terrain import RICH_VEINS, WALKABLE, Terrain

EDGE, FOOT = 0.12, 0.9  # shares of the view: its sides turn, and below its foot is a step back
RIM = 0.03  # turns whatever is there, so that a wall full of things leaves a way to turn
_MELEE = (0.25, 0.8)  # how far from the middle, and how far down, the foe of a fight reaches


class Touch(NamedTuple):
    name: str = ""  # of the thing; bare floor has none
    words: str = ""  # for what a click does
    does: Verb | Goal | FoeView | None = None  # as its key would; go and do; or go to meet
    subject: Subject | None = None


# By the kind of a mark on a wall, or the id of a fixture.
_CONTROLS = {
    "lever": ("Pull", Command(Verb.INTERACT, choice="lever")),
    "button": ("Press", Command(Verb.INTERACT, choice="button")),
    "riddle": ("Hear its riddle", Command(Verb.INTERACT, choice="riddle")),
    "alcove": ("Put something in", Command(Verb.INTERACT, choice="alcove")),
    "sign": ("Read", Command(Verb.INTERACT, choice="sign")),
    "shop": ("Enter", Command(Verb.WAIT)),
    CRACK: ("Search", Command(Verb.SEARCH)),
}
_FROM_BESIDE = {
    "chest": ("Try", Command(Verb.INTERACT, choice="chest")),
    "person": ("Talk", Command(Verb.INTERACT, choice="talk")),
    "prop": ("Try", Command(Verb.INTERACT, choice="scenery")),
    "sign": _CONTROLS["sign"],
    "trap": ("Disarm", Command(Verb.DISARM)),
    "plate": ("Step on it", Command(Verb.FORWARD)),
    "teleporter": ("Step in", Command(Verb.FORWARD)),
    "exit": ("Go through", Command(Verb.FORWARD)),
    "entrance": ("Go in", Command(Verb.INTERACT, choice="entrance")),
}
_LADDERS = {
    Terrain.LADDER_UP: ("a ladder up", Verb.UP),
    Terrain.LADDER_DOWN: ("a ladder down", Verb.DOWN),
}
_BRINKS = {Terrain.PIT: ("a pit", "Jump down"), Terrain.DEEP_WATER: ("deep water", "Swim")}


def touch_at(
    subjects: Sequence[Subject], across: float, down: float, view: View, chart: ChartView
) -> Touch:
    """Of the subjects under a point, the nearest that has a use; or else a step or a turn."""
    fought = view.encounter and view.encounter.foe
    is_central = abs(across - 0.5) < _MELEE[0] and down < _MELEE[1]
    if fought and fought.at == view.at.step(view.facing) and is_central:
        subjects = [fought]  # its members fall and shift, and the next click must still be a blow
    elif view.encounter and down > _MELEE[1] and EDGE <= across <= 1 - EDGE:
        # Buttons lay here until the fight began: one click too many must not flee or climb.
        return Touch()
    touches = [_touch(each, view, chart)._replace(subject=each) for each in subjects]
    named = [touch for touch in touches if touch.name]
    # What is of no use hides a door, but not a foe or a find.
    in_reach = [*named[:1], *(each for each in named if not isinstance(each.subject, WallPoint))]
    useful = next((touch for touch in in_reach if touch.does), None)
    if useful and RIM < across < 1 - RIM:
        return useful
    name = named[0].name if named else ""
    return _movement(subjects, across, down, view, chart)._replace(name=name)


def _movement(
    subjects: Sequence[Subject], across: float, down: float, view: View, chart: ChartView
) -> Touch:
    if across < EDGE:
        return Touch("", "Turn left", Verb.TURN_LEFT)
    if across > 1 - EDGE:
        return Touch("", "Turn right", Verb.TURN_RIGHT)
    if down > FOOT:
        return Touch("", "Step back", Verb.BACK)
    ahead, near = view.at.step(view.facing), (view.at, view.at.step(view.facing))
    for each in subjects:
        cell = each.before if isinstance(each, WallPoint) else each.at
        if cell not in near and chart.terrain(cell) in WALKABLE and not isinstance(each, Glint):
            return Touch("", "Walk there", Goal(cell))
    if any(foe.at == ahead for foe in view.foes):
        return Touch()  # a step would be a blow
    if chart.terrain(ahead) in WALKABLE or chart.terrain(ahead) is chart.terrain(view.at):
        return Touch("", "Step forward", Verb.FORWARD)
    is_walled = any(isinstance(each, WallPoint) and each.at == ahead for each in subjects)
    return Touch("", "Search", Verb.SEARCH) if is_walled else Touch()


def _touch(subject: Subject, view: View, chart: ChartView) -> Touch:
    match subject:
        case FoeView():
            return _foe(subject, view)
        case Mark():
            return _mark(subject)
        case RemainsView():
            return Touch(subject.name)
        case Glint():
            return Touch("eyes in the dark")
        case FloorSpot():
            return _tile(subject.at, chart.terrain(subject.at), view)
        case WallPoint():
            return _wall(subject, chart)


def _foe(foe: FoeView, view: View) -> Touch:
    name, steps = ", ".join([foe.name, *foe.states]), view.at.steps_to(foe.at)
    if steps == 1:
        words, command = "Attack", Command(Verb.ATTACK)
        if foe.attitude == "friendly":
            words, command = "Take along", Command(Verb.SMILE, choice="recruit")
        elif not foe.hostile:
            words, command = "Smile", Command(Verb.SMILE)
        return Touch(name, words, Goal(face=foe.at, deed=_always(command)))
    in_line = [
        each
        for each in view.foes
        if each.at == view.at.step(view.facing, view.at.steps_to(each.at))
    ]
    if foe.hostile and in_line[:1] == [foe]:
        weapon = view.hands and view.hands.weapon
        if weapon and weapon.category == "launcher":
            return Touch(name, "Shoot", Verb.FIRE)
        if view.can_lunge:
            return Touch(name, "Attack", Verb.ATTACK)
    return Touch(name, "Step closer", foe)


def _mark(mark: Mark) -> Touch:
    name = _name(mark)
    if mark.kind == "item":
        return Touch(name, "Take", Goal(mark.at, deed=partial(_taking, mark)))
    if is_spent(mark):
        return Touch(f"{name}, used")
    if control := _CONTROLS.get(mark.id if mark.kind == "fixture" else mark.kind):
        words, command = control
        if mark.kind != "sign" or mark.wall:
            wall = mark.at.step(mark.wall) if mark.wall else None
            return Touch(
                name, "Take" if mark.holds else words, Goal(mark.at, wall, _always(command))
            )
    has_no_use = mark.ours or mark.id == TRAPDOOR or (mark.kind == "prop" and not mark.inviting)
    if has_no_use or mark.kind not in _FROM_BESIDE:
        return Touch(name)
    words, command = _FROM_BESIDE[mark.kind]
    return Touch(name, words, _facing(mark.at, command))


def _name(mark: Mark) -> str:
    if mark.kind == "sign":
        return "a sign"  # its label is its text
    if mark.ours:
        return f"your {mark.label}"
    return (
        mark.label if mark.kind in ("item", "person", "shop", "prop") else with_article(mark.label)
    )


def _tile(cell: Cell, terrain: Terrain, view: View) -> Touch:
    if terrain in _LADDERS:
        name, verb = _LADDERS[terrain]
        return Touch(name, "Climb", Goal(cell, deed=_always(Command(verb))))
    if terrain in _BRINKS:
        name, words = _BRINKS[terrain]
        return (
            Touch(name, words, Verb.FORWARD) if cell == view.at.step(view.facing) else Touch(name)
        )
    return Touch()


def _wall(point: WallPoint, chart: ChartView) -> Touch:
    cell, terrain = point.at, chart.terrain(point.at)
    lock = next((mark for mark in chart.marks if (mark.at, mark.kind) == (cell, "lock")), None)
    locked = f" with {with_article(lock.label)}" if lock else ""
    if terrain is Terrain.DOOR:
        return Touch(f"a door{locked}", "Open", Goal(point.before, cell, _opening))
    if terrain is Terrain.GATE and lock:
        return Touch(f"a gate{locked}", "Open", Goal(point.before, cell, _opening))
    if terrain in RICH_VEINS:
        return Touch(
            "a vein with treasure", "Dig", Goal(point.before, cell, _always(Command(Verb.DIG)))
        )
    return Touch("a barred gate" if terrain is Terrain.GATE else "")


def _always(command: Command) -> Callable[[View], Command]:
    return lambda view: command


def _facing(cell: Cell, command: Command) -> Goal:
    """What is stepped into cannot be, from on top of it."""

    def deed(view: View) -> Command | None:
        return None if command.verb is Verb.FORWARD and view.at == cell else command

    return Goal(face=cell, deed=deed)


def _opening(view: View) -> Command:
    """A door that is stuck is bashed. One that is locked is tried with the keys, by a step."""
    bash = Command(Verb.BASH)
    return bash if any(each.command == bash for each in view.actions) else Command(Verb.FORWARD)


def _taking(mark: Mark, view: View) -> Command | None:
    """Just that one of the heap, if it is still there."""
    for letter, item in zip(selectors(), view.underfoot, strict=False):
        if (item.kind or item.look, item.count) == (mark.id, mark.count):
            return Command(Verb.GET, letter)
    return None
