"""Talents: the choice of one from its cards, and the page of each member's paths."""

from collections.abc import Callable, Sequence
from itertools import groupby

from arion.core.words import counted, listed
from arion.game.commands import Command, Option, Question, Verb
from arion.game.fight_views import TalentView
from arion.game.views import Sheet
from arion.ui.gui import BACK, CHOOSE, Gui, Screen, nav_hint
from arion.ui.input.bindings import NAV_KEYS, STEPS, Nav, navigation
from arion.ui.input.keymap import Device
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.document import Block, Document, Prose
from arion.ui.kit.keycaps import Hint, cap_width, draw_cap

CARD_SIZE = (360, 560)
LIFT = 10  # of the card in focus
_KINDS = {"action": "An action", "reaction": "A reaction", "rule": "Always at work"}
_EMBLEMS = {"action": "sword", "reaction": "loop", "rule": "shield"}
_SIDEWAYS = (NAV_KEYS[Nav.LEFT][0], NAV_KEYS[Nav.RIGHT][0])


def paths_of(sheet: Sheet) -> dict[str, list[TalentView]]:
    return {path: list(each) for path, each in groupby(sheet.talents, lambda talent: talent.path)}


def _kind_of(talent: TalentView) -> str:
    return f"{_KINDS[talent.kind]}: {talent.cost}" if talent.cost else _KINDS[talent.kind]


class LearningScreen(Screen):
    """A card for each talent on offer. To close it is to choose later."""

    def __init__(
        self, gui: Gui, question: Question, sheet: Sheet, answer: Callable[[Command], object]
    ) -> None:
        super().__init__(gui)
        self.index = 0
        self._question, self._sheet, self._answer = question, sheet, answer
        self._cards: list[Box] = []
        gui.audio.click("page")

    def press(self, key: str) -> None:
        nav, options = navigation(key), self._question.options
        if chosen := next((option for option in options if option.key == key), None):
            self._choose(chosen)
        elif nav is Nav.CONFIRM:
            self._choose(options[self.index])
        elif nav in STEPS:
            self.index = (self.index + sum(STEPS[nav])) % len(options)
            self.gui.audio.click("move")
        elif nav is Nav.PAGE_DOWN:
            self.gui.push(TalentsScreen(self.gui, [self._sheet]))
        else:
            super().press(key)

    def _choose(self, option: Option) -> None:
        self.gui.pop()
        if option.command:
            self._answer(option.command)
        self.gui.guard()  # the next choice may lie under the same key, and there is no undoing it

    def point(self, at: tuple[int, int]) -> None:
        for index, card in enumerate(self._cards):
            if card.collidepoint(at) and index != self.index:
                self.index, self.dirty = index, True

    def click(self, at: tuple[int, int]) -> None:
        for card, option in zip(self._cards, self._question.options, strict=False):
            if card.collidepoint(at):
                self._choose(option)

    def draw(self, canvas: Canvas) -> None:
        member, options = self._sheet.member, self._question.options
        hints = [
            Hint(_SIDEWAYS, "Look"),
            CHOOSE,
            nav_hint(Nav.PAGE_DOWN, "The whole paths"),
            nav_hint(Nav.BACK, "Choose later"),
        ]
        body = self.draw_frame(canvas, f"A talent for {member.name}", hints)
        who, owed = f"{member.title}, level {member.level}", counted(member.talents_owed, "choice")
        advice = f"{who}, with {owed} to make. What you pass over stays on offer."
        canvas.text(advice, body.cut_top(24, gap=LIFT + 4), theme.ASIDE, theme.ASH, "centre")
        gap = 10 if canvas.cramped else 26
        table = body.centred((CARD_SIZE[0] + gap) * len(options) - gap, CARD_SIZE[1])
        self._cards = table.columns(len(options), gap)
        for index, (card, option) in enumerate(zip(self._cards, options, strict=True)):
            is_in_focus = index == self.index
            card = card.move(0, -LIFT if is_in_focus else 0)
            canvas.shadow(card)
            if is_in_focus:
                canvas.fill(card.inset(-4), theme.ACCENT, radius=4)
            self._draw_card(canvas, card, option)
            if not is_in_focus:
                canvas.dim(card, 205)

    def _draw_card(self, canvas: Canvas, card: Box, option: Option) -> None:
        talent = next(each for each in self._sheet.talents if each.id == option.id)
        path, palette, cramped = (
            paths_of(self._sheet)[talent.path],
            theme.ON_PARCHMENT,
            canvas.cramped,
        )
        canvas.parchment(card)
        body = card.inset(12, 6) if cramped else card.inset(24, 20)
        head = body.cut_top(26)
        if option.key and canvas.keymap.device is not Device.GAMEPAD:
            draw_cap(
                canvas, option.key, head.copy().cut_left(cap_width(canvas, option.key)), palette
            )
        canvas.text(talent.path.upper(), head.inset(26, 0), theme.STRONG, palette.accent, "centre")
        _draw_progress(canvas, body.cut_top(12, gap=2 if cramped else 14), path, talent)
        if not cramped:
            emblem = body.cut_top(60, gap=4).centred(60, 60)
            canvas.icon("ring", emblem, palette.rule)
            canvas.icon(_EMBLEMS[talent.kind], emblem.inset(14), palette.accent)
        large = theme.HEADING if cramped else theme.TITLE
        canvas.text(talent.name, body.cut_top(large.leading), large, theme.INK, "centre")
        canvas.text(_kind_of(talent), body.cut_top(22), theme.LABEL, theme.BLUE_INK, "centre")
        canvas.flourish(body.cut_top(10 if cramped else 26, gap=4), palette)
        prose, fine = (
            (theme.ASIDE, theme.SMALL._replace(size=15, leading=18))
            if cramped
            else (theme.PROSE, theme.BODY)
        )
        if onward := [each.name for each in path[path.index(talent) + 1 :]]:
            leads = f"Leads to {listed(onward[:2] if cramped else onward)}."
            foot = body.cut_bottom(canvas.height_of(leads, theme.SMALL, body.width))
            canvas.paragraph(leads, foot, theme.SMALL, palette.dim)
            canvas.rule(body.cut_bottom(8 if cramped else 18), palette.rule)
        body.cut_top(
            canvas.paragraph(talent.description, body, prose, theme.INK), 6 if cramped else 16
        )
        canvas.paragraph(f"{talent.workings}.", body, fine, palette.dim)


def _draw_progress(canvas: Canvas, row: Box, path: Sequence[TalentView], next_: TalentView) -> None:
    """A bead for each talent of the path: full if it is known, and a diamond for this one."""
    beads = row.centred(18 * len(path), row.height).columns(len(path))
    for talent, bead in zip(path, beads, strict=True):
        if talent is next_:
            canvas.icon("diamond", bead.inset(-1), theme.RED_INK)
        else:
            canvas.icon("disc" if talent.known else "ring", bead.inset(1), theme.ON_PARCHMENT.dim)


class TalentsScreen(Screen):
    """Every path of a member's class, with what is known of it."""

    def __init__(self, gui: Gui, sheets: Sequence[Sheet], first: Sheet | None = None) -> None:
        super().__init__(gui)
        self._sheets = [sheet for sheet in sheets if sheet.talents]
        self._places: list[tuple[Box, tuple[int, int]]] = []
        self._turn_to(self._sheets.index(first) if first in self._sheets else 0)

    def _turn_to(self, place: int) -> None:
        self._place = place % len(self._sheets)
        self.sheet = self._sheets[self._place]
        self._paths = list(paths_of(self.sheet).values())
        self._cursor = (0, 0)

    @property
    def focus(self) -> TalentView:
        return self._paths[self._cursor[0]][self._cursor[1]]

    def press(self, key: str) -> None:
        nav = navigation(key)
        if nav in STEPS:
            column = (self._cursor[0] + STEPS[nav][0]) % len(self._paths)
            length = len(self._paths[column])
            self._cursor = column, (min(self._cursor[1], length - 1) + STEPS[nav][1]) % length
        elif nav in (Nav.PAGE_UP, Nav.PAGE_DOWN):
            self._turn_to(self._place + (1 if nav is Nav.PAGE_DOWN else -1))
        elif nav in (Nav.CONFIRM, Nav.BACK) or self.gui.keymap.means(key, Verb.LEARN):
            self.back()

    def point(self, at: tuple[int, int]) -> None:
        for place, cursor in self._places:
            if place.collidepoint(at) and cursor != self._cursor:
                self._cursor, self.dirty = cursor, True

    def draw(self, canvas: Canvas) -> None:
        member = self.sheet.member
        hints = [BACK, Hint((*_SIDEWAYS, NAV_KEYS[Nav.UP][0], NAV_KEYS[Nav.DOWN][0]), "Look")]
        hints += [nav_hint(Nav.PAGE_DOWN, "The rest of the party")] if self._sheets[1:] else []
        body = self.draw_frame(canvas, f"The talents of {member.name}", hints)
        state = "A choice comes at every second level. Each path is learnt in order."
        if member.talents_owed:
            way = self.gui.keymap.instruction(Verb.LEARN)
            state = f"{counted(member.talents_owed, 'choice')} to make: in play, {way}."
        canvas.text(state, body.cut_top(24, gap=4), theme.ASIDE, theme.ASH, "centre")
        longest = max(map(len, self._paths))
        note = body.cut_bottom(132 if canvas.cramped else 200, gap=10)
        height = min(64, (body.height - 34) // longest)
        self._places = []
        for number, column in enumerate(body.columns(len(self._paths), gap=16)):
            self._draw_path(canvas, column, number, height)
        canvas.parchment(note)
        Document(self._description(canvas)).draw(
            canvas, note.inset(*((14, 6) if canvas.cramped else (24, 16)))
        )

    def _draw_path(self, canvas: Canvas, column: Box, number: int, height: int) -> None:
        path = self._paths[number]
        canvas.text(path[0].path or "Inborn", column.cut_top(28), theme.HEADING, theme.ACCENT)
        canvas.rule(column.cut_top(4, gap=2), theme.EDGE)
        for line, talent in enumerate(path):
            row = column.cut_top(height)
            self._places.append((row.copy(), (number, line)))
            if (number, line) == self._cursor:
                canvas.fill(row, theme.ACCENT, 44)
                canvas.fill(row.copy().cut_left(3), theme.ACCENT)
            row = row.inset(9, 0)
            icon, colour = ("tick", theme.ON_STONE.good) if talent.known else ("ring", theme.ASH)
            canvas.icon(icon, row.cut_left(16, gap=8), colour)
            style, colour = (theme.STRONG, theme.BONE) if talent.known else (theme.BODY, theme.ASH)
            if not canvas.cramped:
                canvas.icon(_EMBLEMS[talent.kind], row.cut_right(16, gap=6), colour)
            canvas.text(talent.name, row, style, colour)

    def _description(self, canvas: Canvas) -> list[Block]:
        talent, cramped = self.focus, canvas.cramped
        known = "known" if talent.known else "not yet learnt"
        return [
            Prose(
                f"{talent.name} ({known}). {_kind_of(talent)}.",
                theme.STRONG if cramped else theme.HEADING,
                theme.RED_INK,
                2,
            ),
            Prose(talent.description, theme.ASIDE if cramped else theme.PROSE, gap=4),
            Prose(
                f"{talent.workings}.",
                theme.SMALL if cramped else theme.BODY,
                theme.ON_PARCHMENT.dim,
            ),
        ]
