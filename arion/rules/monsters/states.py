"""A group's mind: its states, and every way from one to another."""

from typing import Literal

from arion.core.geometry import Cell
from arion.world.actors import Group, MindState

Stimulus = Literal[
    "noise",  # or a light glimpsed
    "call",  # an alarm, or a scent
    "sight",
    "blow",
    "loss",  # of sight of the party
    "fright",
    "calm",  # it has given up, got away, or been won over
]

_ROUSED: dict[Stimulus, MindState] = {"sight": "hunting", "blow": "hunting", "fright": "fleeing"}
_TRANSITIONS: dict[MindState, dict[Stimulus, MindState]] = {
    "asleep": {"noise": "suspicious", "call": "searching", "blow": "hunting"},
    "disguised": {"blow": "hunting"},
    "busy": _ROUSED | {"noise": "suspicious", "call": "searching"},
    "suspicious": _ROUSED | {"noise": "suspicious", "call": "searching", "calm": "busy"},
    "hunting": _ROUSED | {"loss": "searching", "calm": "busy"},
    "searching": _ROUSED | {"noise": "searching", "call": "searching", "calm": "busy"},
    "fleeing": {"calm": "busy"},
}
_PATIENCE: dict[MindState, int] = {"suspicious": 8, "searching": 10, "fleeing": 4}  # actions


def stir(group: Group, stimulus: Stimulus, at: Cell | None = None) -> bool:
    """Whether its state has changed. `at` is where its attention goes."""
    before, after = group.state, _TRANSITIONS[group.state].get(stimulus)
    if not after:
        return False
    group.state, group.patience = after, _PATIENCE.get(after, 0)
    group.goal = None if after == "busy" else at or group.goal
    group.is_hunter &= after != "busy"
    group.has_called &= after != "busy"
    if after != "suspicious":
        group.intrigue = 0
    if is_engaged(group) and group.credit in ("none", "close"):
        group.credit = "forfeit"
    return after != before


def is_unaware(group: Group) -> bool:
    """It has not seen the party, whatever it may have heard."""
    return group.state in ("asleep", "busy", "suspicious")


def is_roused(group: Group) -> bool:
    return group.state in ("suspicious", "hunting", "searching")


def is_engaged(group: Group) -> bool:
    """It knows where the party is, and is making for it or away from it."""
    return group.state in ("hunting", "fleeing")
