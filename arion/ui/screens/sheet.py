"""The character sheet."""

from arion.content.vocabulary import STAT_NAMES
from arion.game.views import MemberView, Section, Sheet
from arion.ui.input.bindings import Action, Nav, keys_for, navigation
from arion.ui.kit import theme
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.document import Document, Facts, Heading
from arion.ui.panels.status import draw_pools
from arion.ui.screens.screen import BACK, SCROLL, Screen
from arion.ui.stage import Stage

PORTRAIT_SIDE = 250
HEADING_LINES = 2


class SheetScreen(Screen):
    def __init__(self, stage: Stage, sheet: Sheet) -> None:
        super().__init__(stage)
        self._member = sheet.member
        sections = (_abilities(sheet.member), *sheet.sections)
        self._columns = [
            Document([block for each in half for block in (Heading(each.title), Facts(each.facts))])
            for half in _halves(sections)
        ]

    def press(self, key: str) -> None:
        nav = navigation(key)
        if key in keys_for(Action.SHEET) or nav in (Nav.CONFIRM, Nav.BACK):
            self.back()
        for column in self._columns:
            column.navigate(nav)

    def scroll(self, lines: int) -> None:
        for column in self._columns:
            column.scroll(lines)

    def draw(self, canvas: Canvas) -> None:
        member = self._member
        body = self.draw_frame(canvas, member.name, [BACK, SCROLL])
        side = body.cut_left(PORTRAIT_SIDE, gap=24)
        canvas.portrait(member.portrait, side.cut_top(PORTRAIT_SIDE, gap=12))
        canvas.text(member.title, side.cut_top(30), theme.HEADING, theme.BONE, "centre")
        canvas.text(
            f"Level {member.level}", side.cut_top(24, gap=14), theme.BODY, theme.ASH, "centre"
        )
        draw_pools(canvas, side, member)
        conditions = ", ".join(each.name for each in member.conditions).capitalize()
        canvas.paragraph(conditions, side.inset(0, 10), theme.STRONG, theme.ACCENT, "centre")
        canvas.parchment(body)
        for column, place in zip(self._columns, body.inset(26, 20).columns(2, gap=20), strict=True):
            column.draw(canvas, place)


def _abilities(member: MemberView) -> Section:
    stats = [
        (
            STAT_NAMES[stat].capitalize(),
            f"{value} (drained)" if stat in member.drained else str(value),
        )
        for stat, value in member.stats.items()
    ]
    experience = f"{member.experience:,}"
    if member.level_span[1] > member.experience:
        experience += f" (next level at {member.level_span[1]:,})"
    facts = (*stats, ("Armour class", str(member.armour)), ("Experience", experience))
    return Section(title="Abilities", facts=facts)


def _halves(sections: tuple[Section, ...]) -> tuple[tuple[Section, ...], tuple[Section, ...]]:
    """Split where the two parts are nearest in length."""
    lengths = [len(section.facts) + HEADING_LINES for section in sections]
    split = min(range(len(sections) + 1), key=lambda n: abs(sum(lengths[:n]) - sum(lengths[n:])))
    return sections[:split], sections[split:]
