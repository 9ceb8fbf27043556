"""How things stand, as far as that changes what a key means."""

from enum import StrEnum, auto

from arion.core.geometry import Cell
from arion.game.commands import Option, Verb
from arion.game.views import FoeView, View

_QUARTERS = {Verb.FORWARD: 0, Verb.STEP_RIGHT: 1, Verb.BACK: 2, Verb.STEP_LEFT: 3}


class Situation(StrEnum):
    EXPLORING = auto()
    HUNTED = auto()  # from afar, with something to do just here: Enter still interacts
    FIGHTING = auto()
    DODGING = auto()  # on a marked cell, with a way off it
    SHOPPING = auto()

    @classmethod
    def of(cls, view: View) -> "Situation":
        if view.shop:
            return cls.SHOPPING
        if way_off(view):
            return cls.DODGING
        if view.encounter:
            return cls.FIGHTING
        if view.wind_ups or hunters(view):
            return cls.HUNTED if view.actions else cls.FIGHTING
        return cls.EXPLORING

    @property
    def is_a_fight(self) -> bool:
        """Whether the fight bar is up."""
        return self not in (Situation.EXPLORING, Situation.SHOPPING)


def hunters(view: View) -> list[FoeView]:
    return [foe for foe in view.foes if foe.hostile and _is_after_the_party(foe)]


def _is_after_the_party(foe: FoeView) -> bool:
    """A great fight goes on while its foe casts about, as a blind one does at every step."""
    return foe.state == "hunting" or (foe.state == "searching" and foe.phase[1] > 1)


def way_off(view: View) -> Option | None:
    """The step that leaves the marked cells, or else one that leads towards that."""
    marked = {cell for wind_up in view.wind_ups for cell in wind_up.cells}
    steps = [each for wind_up in view.wind_ups for each in wind_up.answers if each.id == "step"]
    return min(steps, key=lambda step: step_lands_on(view, step) in marked, default=None)


def step_lands_on(view: View, step: Option) -> Cell:
    quarters = _QUARTERS[step.command.verb] if step.command else 0
    return view.at.step(view.facing.turned(quarters))
