"""One member of a party, at a glance."""

from collections.abc import Sequence
from typing import NamedTuple

from arion.game.views import MemberView
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import Colour

BADLY_HURT = 0.3  # of the hit points
FIGURES_WIDTH = 66
STATE_WIDTH = 140
BARS_HEIGHT = 16


class State(NamedTuple):
    name: str
    harmful: bool

    @property
    def words(self) -> str:
        """An affliction is in capitals, as in the original, and a boon is not."""
        return self.name.upper() if self.harmful else self.name.capitalize()

    @property
    def colour(self) -> Colour:
        return theme.ON_STONE.bad if self.harmful else theme.ON_STONE.good


def states_of(member: MemberView) -> list[State]:
    """The harmful ones first."""
    states = [State(each.name, each.harmful) for each in member.conditions]
    states += [State(member.vigour, harmful=True)] * (member.vigour != "rested")
    return sorted(states, key=lambda state: not state.harmful)


def is_badly_hurt(member: MemberView) -> bool:
    return member.hp <= member.max_hp * BADLY_HURT


def draw_member(canvas: Canvas, row: Box, member: MemberView, states: Sequence[State]) -> None:
    """The name and bars, with the rank and order unless there is something worse to tell."""
    row.cut_bottom(3)
    canvas.portrait(member.portrait, row.cut_left(row.height, gap=8))
    row = row.centred(row.width, theme.LABEL.leading + BARS_HEIGHT)
    bars = row.cut_bottom(BARS_HEIGHT)
    words, colour = f"{'Front' if member.in_front else 'Back'}, {member.order}", theme.ASH
    if states:
        words = states[0].words + f" +{len(states) - 1}" * (len(states) > 1)
        colour = states[0].colour
    canvas.text(words, row.cut_right(STATE_WIDTH, gap=4), theme.LABEL, colour, "right")
    canvas.text(member.name, row, theme.STRONG._replace(size=16), theme.BONE)
    hurt = is_badly_hurt(member)
    figures = f"{'! ' * hurt}{max(0, member.hp)}/{member.max_hp}"
    colour = theme.ON_STONE.bad if hurt else theme.BONE
    canvas.text(figures, bars.cut_right(FIGURES_WIDTH, gap=4), theme.LABEL, colour, "right")
    bars = bars.inset(0, 3)
    if member.max_mana:
        canvas.bar(bars.cut_right(56, gap=3), member.mana / member.max_mana, theme.MANA)
        canvas.icon("star", bars.cut_right(10, gap=6), theme.blend(theme.MANA, theme.BONE, 0.3))
    canvas.bar(bars, member.hp / max(1, member.max_hp), theme.BLOOD)
