"""The menu of spells, in which a family is one line with a choice of power."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from arion.game.commands import Command, Option, Question
from arion.game.views import SpellView
from arion.ui.gui import BACK, CHOOSE, Gui
from arion.ui.input.bindings import NAV_KEYS, Nav, navigation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import Hint
from arion.ui.kit.menu import Row
from arion.ui.screens.dialogs import PADDING, ChoiceDialog
from arion.ui.screens.menus import option_row

WIDTH = 640
POWER_WIDTH = 24
NOTE_WIDTH = 230


class SpellDialog(ChoiceDialog):
    """A line begins on the power that was last cast. Every spell keeps its own letter."""

    def __init__(
        self,
        gui: Gui,
        question: Question,
        spells: Sequence[SpellView],
        mana: int,
        answer: Callable[[Command], object],
    ) -> None:
        self._spells, self._mana, self._answer = {each.id: each for each in spells}, mana, answer
        families: dict[str, list[Option]] = {}
        for option in question.options:
            families.setdefault(option.family or option.id, []).append(option)
        self._chosen = [family[0] for family in families.values()]
        self._powers = [sorted(family, key=self._cost) for family in families.values()]
        self._chips: list[tuple[Box, int, Option]] = []
        super().__init__(gui, question.prompt, [self._row(each) for each in self._chosen])
        self.choices.row_height = 30

    def _cost(self, option: Option) -> int:
        return self._spells[option.id].mana

    def _row(self, option: Option) -> Row:
        spell = self._spells[option.id]
        din = f"heard at {spell.heard_from}" if spell.heard_from else "silent"
        note = f"{spell.mana} mana, {spell.chance}%, {din}"
        return replace(option_row(option, self._answer), note=note, dim=spell.mana > self._mana)

    def _set(self, line: int, option: Option) -> None:
        if option != self._chosen[line]:
            self._chosen[line], self.dirty = option, True
            self.choices.rows = self.closing([self._row(each) for each in self._chosen])

    def hints(self) -> list[Hint]:
        power = Hint((NAV_KEYS[Nav.RIGHT][0], NAV_KEYS[Nav.LEFT][0]), "More or less power")
        return [CHOOSE, power, BACK] if any(each[1:] for each in self._powers) else [CHOOSE, BACK]

    def press(self, key: str) -> None:
        nav, line = navigation(key), self.choices.index
        if nav in (Nav.LEFT, Nav.RIGHT):
            powers = self._powers[line]
            place = powers.index(self._chosen[line]) + (1 if nav is Nav.RIGHT else -1)
            self._set(line, powers[max(0, min(place, len(powers) - 1))])
            self.gui.audio.click("move")
            return
        for number, powers in enumerate(self._powers):
            for option in (each for each in powers if each.key == key):
                self._set(number, option)
        super().press(key)

    def point(self, at: tuple[int, int]) -> None:
        super().point(at)
        for chip, line, option in self._chips:
            if chip.collidepoint(at):
                self._set(line, option)

    def click(self, at: tuple[int, int]) -> None:
        self.point(at)
        super().click(at)

    def width(self, canvas: Canvas) -> int:
        return min(WIDTH, self.room(canvas).width - 2 * PADDING)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._chips = []
        most = max(map(len, self._powers))
        for line, powers in enumerate(self._powers):
            if powers[1:] and (row := self.choices.place_of(line)):
                row.cut_right(NOTE_WIDTH)
                self._draw_powers(canvas, row.cut_right(most * POWER_WIDTH), line)

    def _draw_powers(self, canvas: Canvas, box: Box, line: int) -> None:
        """Rising bars, lit as far as the power that is chosen."""
        powers = self._powers[line]
        for number, option in enumerate(powers):
            chip = box.cut_left(POWER_WIDTH)
            self._chips.append((chip, line, option))
            bar = chip.inset(2, 5).cut_bottom(min(chip.height - 10, 8 + 4 * number))
            if number <= powers.index(self._chosen[line]):
                canvas.fill(bar, theme.blend(theme.MANA, theme.BONE, 0.25), radius=2)
            else:
                canvas.outline(bar, theme.ASH, radius=2)
