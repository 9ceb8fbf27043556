"""One member of a party, at a glance."""

from collections.abc import Sequence
from typing import NamedTuple

from arion.core.words import capitalised
from arion.frontend.remarks import is_badly_hurt
from arion.game.views import MemberView
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import Colour

ORDER_WIDTH = 92
BARS_HEIGHT = 16
NAME_STYLE = theme.STRONG._replace(size=16, leading=18)
FINE_STYLE = theme.LABEL._replace(size=14)


class StatusLabel(NamedTuple):
    name: str
    harmful: bool

    @property
    def words(self) -> str:
        """An affliction is in capitals, as in the original, and a boon is not."""
        return self.name.upper() if self.harmful else capitalised(self.name)

    @property
    def colour(self) -> Colour:
        return theme.ON_STONE.bad if self.harmful else theme.ON_STONE.good


def states_of(member: MemberView) -> list[StatusLabel]:
    """The harmful ones first."""
    states = [StatusLabel(each.name, each.harmful) for each in member.conditions]
    if member.vigour != "rested":
        states.append(StatusLabel(member.vigour, harmful=True))
    return sorted(states, key=lambda state: not state.harmful)


def draw_member(
    canvas: Canvas, row: Box, member: MemberView, states: Sequence[StatusLabel]
) -> None:
    """The name and afflictions, over hit points, mana, stamina, rank and order."""
    _, head, bars = _draw_portrait(canvas, row, member)
    if states:
        words = f"{states[0].words} +{len(states) - 1}" if states[1:] else states[0].words
        width = min(canvas.width_of(words, FINE_STYLE), head.width * 3 // 5)
        canvas.text(words, head.cut_right(width, gap=4), FINE_STYLE, states[0].colour, "right")
    elif member.follower:
        canvas.text(member.title, head.cut_right(64, gap=4), FINE_STYLE, theme.ASH, "right")
    canvas.text(member.name, head, NAME_STYLE, theme.BONE)
    post = f"{'Front' if member.in_front else 'Back'}, {member.order}"
    colour = theme.ACCENT if member.in_front else theme.ASH
    canvas.text(post, bars.cut_right(ORDER_WIDTH, gap=2), FINE_STYLE, colour, "right")
    _draw_reserves(canvas, bars.cut_right(bars.width * 2 // 5, gap=4), member)
    canvas.bar(bars, member.hp / max(1, member.max_hp), theme.BLOOD)
    if is_badly_hurt(member):
        canvas.outline(bars, theme.ON_STONE.bad)
        canvas.icon("alert", bars.cut_right(12), theme.ON_STONE.bad)
    canvas.text(f"{member.hp}/{member.max_hp}", bars, FINE_STYLE, theme.BONE, "centre")


def draw_fallen(canvas: Canvas, row: Box, member: MemberView) -> None:
    portrait, head, foot = _draw_portrait(canvas, row, member)
    canvas.dim(portrait, 80)
    canvas.icon("skull", portrait.inset(portrait.width // 5), theme.BONE)
    canvas.text("FALLEN", head.cut_right(60, gap=4), FINE_STYLE, theme.ON_STONE.bad, "right")
    canvas.text(member.name, head, NAME_STYLE, theme.ASH)
    canvas.text("Can be raised at a temple", foot, FINE_STYLE._replace(face="sans"), theme.ASH)


def _draw_portrait(canvas: Canvas, row: Box, member: MemberView) -> tuple[Box, Box, Box]:
    """Returns its place, and the two lines beside it."""
    row.cut_bottom(2)
    portrait = row.cut_left(row.height, gap=7)
    canvas.portrait(member.portrait, portrait)
    lines = row.centred(row.width, NAME_STYLE.leading + BARS_HEIGHT + 2)
    return portrait, lines, lines.cut_bottom(BARS_HEIGHT)


def _draw_reserves(canvas: Canvas, box: Box, member: MemberView) -> None:
    reserves = [("star", member.mana, member.max_mana, theme.MANA)] if member.max_mana else []
    reserves.append(("bolt", member.stamina, member.max_stamina, theme.STAMINA))
    height = box.height // len(reserves)
    for icon, left, most, colour in reserves:
        line = box.cut_top(height)
        canvas.icon(icon, line.cut_left(9, gap=2), theme.blend(colour, theme.BONE, 0.4))
        canvas.bar(line.centred(line.width, 7), left / max(1, most), colour)
