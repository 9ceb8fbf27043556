"""What the two front ends must agree on about a fight."""

from arion.core.geometry import Cell
from arion.frontend.ways import aimed_at
from arion.game.commands import Option
from arion.game.views import FoeView, View

POOR_CHANCE = 50  # per cent to hit; a better one is told only on request


def has_phases(foe: FoeView) -> bool:
    """As the foe of a great fight has."""
    return foe.phase[1] > 1


def all_marked(view: View) -> set[Cell]:
    return {cell for wind_up in view.wind_ups for cell in wind_up.cells}


def steps_off(view: View) -> dict[Cell, Option]:
    """The steps that answer a wind-up, by where each leads."""
    steps: dict[Cell, Option] = {}
    for answer in (each for wind_up in view.wind_ups for each in wind_up.answers):
        if answer.id == "step" and answer.command:
            steps.setdefault(aimed_at(view, answer.command.verb), answer)
    return steps


def way_off(view: View) -> Option | None:
    """The step that leaves the marked cells, or else one that leads towards that."""
    steps, marked = steps_off(view), all_marked(view)
    return steps[min(steps, key=lambda cell: cell in marked)] if steps else None
