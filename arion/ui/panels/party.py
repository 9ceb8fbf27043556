"""A companion, at a glance."""

from typing import NamedTuple

from arion.core.words import capitalised
from arion.frontend.remarks import is_badly_hurt
from arion.game.views import MemberView
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import Colour

MANA_WIDTH = 44
STAMINA_HEIGHT = 4
NAME_STYLE = theme.LABEL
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


def post_of(member: MemberView) -> str:
    return f"{'Front' if member.in_front else 'Back'}, {member.order}"


def draw_member(canvas: Canvas, row: Box, member: MemberView) -> None:
    """The name, rank and order, over hit points, stamina, mana and afflictions."""
    _, head, bars = _draw_portrait(canvas, row, member)
    colour = theme.ACCENT if member.in_front else theme.ASH
    _draw_on_the_right(canvas, head, post_of(member), colour)
    canvas.text(member.name, head, NAME_STYLE, theme.BONE)
    if states := states_of(member):
        words = f"{states[0].words} +{len(states) - 1}" if states[1:] else states[0].words
        _draw_on_the_right(canvas, bars, words, states[0].colour)
    elif member.follower:
        _draw_on_the_right(canvas, bars, member.title, theme.ASH)
    if bars.height >= FINE_STYLE.size + STAMINA_HEIGHT:
        stamina = member.stamina / max(1, member.max_stamina)
        canvas.bar(bars.cut_bottom(STAMINA_HEIGHT), stamina, theme.STAMINA)
    if member.max_mana:
        mana = bars.cut_right(MANA_WIDTH, gap=2)
        canvas.bar(mana, member.mana / member.max_mana, theme.MANA)
        canvas.icon("star", mana.cut_left(15).inset(2, 0), theme.BONE)
        canvas.text(str(member.mana), mana, FINE_STYLE, theme.BONE, "centre")
    canvas.bar(bars, member.hp / max(1, member.max_hp), theme.BLOOD)
    if is_badly_hurt(member):
        canvas.outline(bars, theme.ON_STONE.bad)
        canvas.icon("alert", bars.cut_right(12), theme.ON_STONE.bad)
    words = f"{member.hp}/{member.max_hp}"
    fits = canvas.width_of(words, FINE_STYLE) <= bars.width
    canvas.text(words if fits else str(member.hp), bars, FINE_STYLE, theme.BONE, "centre")


def draw_fallen(canvas: Canvas, row: Box, member: MemberView) -> None:
    portrait, head, foot = _draw_portrait(canvas, row, member)
    canvas.dim(portrait, 80)
    canvas.icon("skull", portrait.inset(portrait.width // 5), theme.BONE)
    _draw_on_the_right(canvas, head, "FALLEN", theme.ON_STONE.bad)
    canvas.text(member.name, head, NAME_STYLE, theme.ASH)
    canvas.text("Can be raised at a temple", foot, FINE_STYLE._replace(face="sans"), theme.ASH)


def _draw_on_the_right(canvas: Canvas, line: Box, words: str, colour: Colour) -> None:
    """Cuts off what it takes, which is half of the line at most."""
    style = FINE_STYLE._replace(size=13)
    width = min(canvas.width_of(words, style), line.width // 2)
    canvas.text(words, line.cut_right(width, gap=4), style, colour, "right")


def _draw_portrait(canvas: Canvas, row: Box, member: MemberView) -> tuple[Box, Box, Box]:
    """Returns its place, and the two lines beside it."""
    row.cut_top(3 if row.height > 2 * NAME_STYLE.size else 1)
    portrait = row.cut_left(row.height, gap=6)
    canvas.portrait(member.portrait, portrait)
    return portrait, row.cut_top(row.height // 2), row
