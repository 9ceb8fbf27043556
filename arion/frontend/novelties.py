"""The things that a newcomer is told about, once, by either front end."""

from collections.abc import Iterator
from typing import Literal

from arion.assist.overland import is_overland
from arion.frontend.marks import CRACK, HELD
from arion.game.views import View
from arion.world.knowledge import Mark

Novelty = Literal[
    "timer",
    "crack",
    "draught",
    "ear",
    "held_plate",
    "person",
    "scenery",
    "errand",
    "country",
    "rider",
    "weather",
    "entrance",
]
NEAR = 3  # steps

_FIXTURES: dict[str, Novelty] = {CRACK: "crack", "keen_ear": "ear", "dull_ear": "ear"}


def novelties(view: View) -> set[Novelty]:
    """Those that are at hand, while there is leisure to hear of them."""
    if view.encounter or view.shop or any(foe.state == "hunting" for foe in view.foes):
        return set()
    return set(filter(None, _at_hand(view)))


def _at_hand(view: View) -> Iterator[Novelty | None]:
    yield from (_novelty(mark) for mark in view.things if view.at.steps_to(mark.at) <= NEAR)
    yield "timer" if view.timers else None
    yield "draught" if any(din.kind == "draught" for din in view.dins) else None
    yield "errand" if view.errands else None
    if is_overland(view):
        yield "country"
        yield "rider" if any(sound.huge for sound in view.sounds) else None
        yield "weather" if {view.weather, view.forecast} & {"rain", "mist"} else None


def _novelty(mark: Mark) -> Novelty | None:
    match mark:
        case Mark(kind="fixture", pulled=False):
            return _FIXTURES.get(mark.id)
        case Mark(kind="plate") if mark.id == HELD:
            return "held_plate"
        case Mark(kind="person"):
            return "person"
        case Mark(kind="entrance"):
            return "entrance"
        case Mark(kind="prop", inviting=True):
            return "scenery"
    return None
