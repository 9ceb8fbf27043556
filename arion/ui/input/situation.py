"""How things stand, as far as that changes what a key means."""

from enum import StrEnum, auto

from arion.frontend.fights import has_phases, way_off
from arion.game.views import FoeView, View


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
    return foe.state == "hunting" or (foe.state == "searching" and has_phases(foe))
