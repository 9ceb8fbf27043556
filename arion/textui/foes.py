"""How great a foe is, and how it fares, in words."""

from arion.core.words import listed
from arion.frontend.fights import has_phases
from arion.game.views import FoeView
from arion.world.knowledge import Threat

THREATS: dict[Threat, str] = {"harmless": "harmless", "fair": "a fair fight", "deadly": "deadly"}
SLEEPER, GUARD = "a sleeper", "a foe that keeps its place"  # the two kinds of lurker
_WOUNDS = ((0.2, "nearly dead"), (0.5, "badly wounded"), (0.9, "wounded"), (1.0, "unhurt"))


def phase(foe: FoeView) -> str:
    return "phase {} of {}".format(*foe.phase)


def stature(foe: FoeView) -> list[str]:
    """How great a fight it is."""
    return [THREATS[foe.threat], phase(foe)] if has_phases(foe) else [THREATS[foe.threat]]


def surprise(foe: FoeView) -> str:
    if foe.surprise <= 1:
        return ""
    times = "double" if foe.surprise == 2 else f"{foe.surprise} times the"
    return f"Surprise does {times} damage."


def wounds(foe: FoeView) -> str:
    """Of a group, how many are in each state."""
    states = [next(word for most, word in _WOUNDS if share <= most) for share in foe.health]
    if len(states) == 1:
        return states[0]
    return listed([f"{states.count(state)} {state}" for state in dict.fromkeys(states)])
