"""The character sheet."""

from collections.abc import Sequence

from arion.content.vocabulary import STAT_NAMES
from arion.core.words import capitalised
from arion.game.game import Game
from arion.game.views import MemberView, Section
from arion.ui.input.bindings import Action, Nav, keys_for, navigation
from arion.ui.kit import theme
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.document import Block, Document, Facts, Heading
from arion.ui.kit.keycaps import Hint
from arion.ui.panels.status import draw_pools
from arion.ui.screens.screen import BACK, SCROLL, Screen
from arion.ui.stage import Stage

PORTRAIT_SIDE = 200
COLUMNS = 3
HEADING_LINES = 2


class SheetScreen(Screen):
    def __init__(self, stage: Stage, game: Game) -> None:
        super().__init__(stage)
        self._game = game
        self._party_size = len(game.view().party)
        self._turn_to(0)

    def _turn_to(self, place: int) -> None:
        self._place = place % self._party_size
        sheet = self._game.sheet(self._place)
        self.member = sheet.member
        sections = [_abilities(sheet.member), *sheet.sections]
        if sheet.gear:
            gear = tuple((capitalised(item.name), "") for item in sheet.gear)
            sections.append(Section(title="Held and worn", facts=gear))
        self._columns = [Document(blocks) for blocks in _dealt(sections)]

    def press(self, key: str) -> None:
        nav = navigation(key)
        if key in keys_for(Action.SHEET) or nav in (Nav.CONFIRM, Nav.BACK):
            self.back()
        elif nav in (Nav.LEFT, Nav.RIGHT):
            self._turn_to(self._place + (1 if nav is Nav.RIGHT else -1))
        for column in self._columns:
            column.navigate(nav)

    def scroll(self, lines: int) -> None:
        for column in self._columns:
            column.scroll(lines)

    def draw(self, canvas: Canvas) -> None:
        member = self.member
        others = [Hint(("left", "right"), "The rest of the party")] * (self._party_size > 1)
        body = self.draw_frame(canvas, member.name, [BACK, SCROLL, *others])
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
        for column, place in zip(
            self._columns, body.inset(26, 20).columns(COLUMNS, gap=10), strict=True
        ):
            column.draw(canvas, place)


def _abilities(member: MemberView) -> Section:
    stats = [
        (
            STAT_NAMES[stat].capitalize(),
            f"{value} (drained)" if stat in member.drained else str(value),
        )
        for stat, value in member.stats.items()
    ]
    facts = (*stats, ("Armour class", str(member.armour)), ("Experience", f"{member.experience:,}"))
    if member.level_span[1] > member.experience:
        facts += (("Next level at", f"{member.level_span[1]:,}"),)
    return Section(title="Abilities", facts=facts)


def _dealt(sections: Sequence[Section]) -> list[list[Block]]:
    """Each section goes to the column that is shortest so far."""
    columns: list[list[Block]] = [[] for _ in range(COLUMNS)]
    lengths = [0] * COLUMNS
    for section in sections:
        shortest = lengths.index(min(lengths))
        columns[shortest] += [Heading(section.title), Facts(section.facts)]
        lengths[shortest] += len(section.facts) + HEADING_LINES
    return columns
