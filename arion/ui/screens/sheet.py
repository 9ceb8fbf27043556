"""The character sheet of each of the party."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from arion.content.vocabulary import STAT_NAMES
from arion.core.words import capitalised, spaced
from arion.frontend.remarks import next_level_at
from arion.game.commands import Verb
from arion.game.views import ItemView, MemberView, Section, Sheet
from arion.ui.gui import BACK, SCROLL, Gui, Screen
from arion.ui.input.bindings import NAV_KEYS, Action, Nav, navigation
from arion.ui.input.keymap import button
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.document import Block, Document, Facts, Heading
from arion.ui.kit.keycaps import Hint
from arion.ui.panels.status import draw_pools
from arion.ui.screens.talents import TalentsScreen

if TYPE_CHECKING:
    from arion.game.game import Game

PORTRAIT_SIDE, CRAMPED_PORTRAIT_SIDE = 200, 150
NARROWEST_COLUMN = 280
HEADING_LINES = 2
FACES_ACROSS = 4
TALENT_KEYS = ("keypad +", "pad x")


def sheets_of(game: Game) -> list[Sheet]:
    return [game.sheet(place) for place in range(len(game.view().party))]


class SheetScreen(Screen):
    def __init__(
        self, gui: Gui, sheets: Sequence[Sheet], pack: Sequence[ItemView] = (), first: int = 0
    ) -> None:
        super().__init__(gui)
        self._sheets = sheets
        self._pack = pack
        self._faces: list[Box] = []
        self._turn_to(first)

    def _turn_to(self, place: int) -> None:
        self._place = place % len(self._sheets)
        sheet = self._sheets[self._place]
        self.member = sheet.member
        self._sections = [_abilities(sheet.member), *sheet.sections]
        gear = tuple((spaced(item.equipped or "").capitalize(), item.name) for item in sheet.gear)
        self._sections.insert(1, Section(title="Held and worn", facts=gear or (("Nothing", ""),)))
        if self._pack and not self._place:
            pack = tuple((capitalised(item.name), "") for item in self._pack)
            self._sections.append(Section(title="In the pack", facts=pack))
        self._columns: list[Document] = []

    def press(self, key: str) -> None:
        nav = navigation(key)
        if nav in (Nav.LEFT, Nav.RIGHT):
            self._turn_to(self._place + (1 if nav is Nav.RIGHT else -1))
        elif key in self._talent_keys() and self._sheets[self._place].talents:
            self.gui.push(TalentsScreen(self.gui, self._sheets, self._sheets[self._place]))
        elif self.gui.keymap.means(key, Action.SHEET) or nav in (Nav.CONFIRM, Nav.BACK):
            self.back()
        for column in self._columns:
            column.navigate(nav)

    def _talent_keys(self) -> tuple[str, ...]:
        return button(Verb.LEARN), *self.gui.keymap.shown(Verb.LEARN)[:1], *TALENT_KEYS

    def click(self, at: tuple[int, int]) -> None:
        for place, face in enumerate(self._faces):
            if face.collidepoint(at):
                self._turn_to(place)
        super().click(at)

    def scroll(self, lines: int) -> None:
        for column in self._columns:
            column.scroll(lines)

    def draw(self, canvas: Canvas) -> None:
        others = Hint((NAV_KEYS[Nav.LEFT][0], NAV_KEYS[Nav.RIGHT][0]), "The rest of the party")
        hints = [BACK, SCROLL, others] if len(self._sheets) > 1 else [BACK, SCROLL]
        hints += [Hint(self._talent_keys(), "Talents")] if self._sheets[self._place].talents else []
        body = self.draw_frame(canvas, self.member.name, hints)
        side = CRAMPED_PORTRAIT_SIDE if canvas.cramped else PORTRAIT_SIDE
        self._draw_member(canvas, body.cut_left(side, gap=20))
        canvas.parchment(body)
        body = body.inset(22, 18)
        count = max(1, body.width // NARROWEST_COLUMN)
        if len(self._columns) != count:
            self._columns = [Document(blocks) for blocks in _dealt(self._sections, count)]
        for column, place in zip(self._columns, body.columns(count, gap=10), strict=True):
            column.draw(canvas, place)

    def _draw_member(self, canvas: Canvas, side: Box) -> None:
        member = self.member
        if len(self._sheets) > 1:
            self._draw_faces(canvas, side)
        canvas.portrait(member.portrait, side.cut_top(side.width, gap=6))
        canvas.text(member.title, side.cut_top(28), theme.HEADING, theme.BONE, "centre")
        canvas.text(f"Level {member.level}", side.cut_top(22, 8), theme.BODY, theme.ASH, "centre")
        draw_pools(canvas, side, member)
        conditions = capitalised(", ".join(each.name for each in member.conditions))
        canvas.paragraph(conditions, side, theme.STRONG, theme.ACCENT, "centre")

    def _draw_faces(self, canvas: Canvas, side: Box) -> None:
        """Cuts the party's portraits off the foot of the column."""
        height = side.columns(FACES_ACROSS, gap=4)[0].width
        lines = -(-len(self._sheets) // FACES_ACROSS)
        room = side.cut_bottom(lines * (height + 4) - 4)
        places = [
            place
            for _ in range(lines)
            for place in room.cut_top(height, 4).columns(FACES_ACROSS, 4)
        ]
        self._faces = places[: len(self._sheets)]
        for number, (sheet, face) in enumerate(zip(self._sheets, self._faces, strict=True)):
            canvas.portrait(sheet.member.portrait, face)
            if number == self._place:
                canvas.outline(face, theme.ACCENT)
            else:
                canvas.dim(face, 150)


def _abilities(member: MemberView) -> Section:
    facts = [
        (
            STAT_NAMES[stat].capitalize(),
            f"{value} (drained)" if stat in member.drained else str(value),
        )
        for stat, value in member.stats.items()
    ]
    facts += [
        ("Armour class", str(member.armour)),
        ("Stamina", f"{member.stamina} of {member.max_stamina}, {member.vigour}"),
        ("Order", f"{member.order}, {'in front' if member.in_front else 'at the back'}"),
        ("Experience", f"{member.experience:,}"),
    ]
    if mark := next_level_at(member):
        facts.append(("Next level at", f"{mark:,}"))
    return Section(title="Abilities", facts=tuple(facts))


def _dealt(sections: Sequence[Section], count: int) -> list[list[Block]]:
    """Each section goes to the column that is shortest so far."""
    columns: list[list[Block]] = [[] for _ in range(count)]
    lengths = [0] * count
    for section in sections:
        shortest = lengths.index(min(lengths))
        columns[shortest] += [Heading(section.title), Facts(section.facts)]
        lengths[shortest] += len(section.facts) + HEADING_LINES
    return columns
