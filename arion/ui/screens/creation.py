"""Making a hero: race, sex, class, name, and as many rolls as the player likes."""

from enum import IntEnum, auto
from functools import partial
from string import ascii_lowercase

from arion.application.heroes import LONGEST_SEED, parse_seed
from arion.content.heroes import HeroClass, Race
from arion.content.vocabulary import STAT_NAMES, Sex, Stat
from arion.core.errors import HeroError
from arion.core.words import capitalised, listed, spaced
from arion.frontend.creation import (
    DIFFICULTIES,
    GAIN,
    GIVE_UP,
    LONGEST_NAME,
    SEXES,
    Draft,
    classes_for,
    playable_races,
)
from arion.game.views import RAISING_FACT
from arion.ui.gui import BACK, CHOOSE, Gui, Screen
from arion.ui.input.bindings import Nav, navigation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.document import Block, Document, Facts, Prose
from arion.ui.kit.field import FIELD_HEIGHT, Field
from arion.ui.kit.menu import Menu, Row
from arion.ui.panels.stat_table import draw_stat_table
from arion.ui.screens.dialogs import ChoiceDialog, EntryDialog, attempt
from arion.ui.screens.entering import enter_game
from arion.ui.screens.story import StoryScreen

PORTRAIT_SIDE, CRAMPED_PORTRAIT_SIDE = 250, 96
MENU_WIDTH, CRAMPED_MENU_WIDTH = 350, 270
TRADE = "Give up two points of one stat, for one point of another."
SEED = "The same seed gives the same dungeon, so friends can share one. A game's is on its sheet."


class CreationStep(IntEnum):
    RACE = 0
    SEX = auto()
    CLASS = auto()
    NAME = auto()
    ROLL = auto()


class CreationScreen(Screen):
    def __init__(self, gui: Gui) -> None:
        super().__init__(gui)
        self._content = gui.home.content
        self._races = playable_races(self._content)
        # The row in focus is the choice, so the sheet follows the cursor.
        self._menus = {step: Menu((), row_height=56, style=theme.HEADING) for step in CreationStep}
        self._name = Field()
        self.step = CreationStep.RACE
        self._go_to(CreationStep.RACE)
        self.draft = Draft(gui.home, self._race, self._class)

    @property
    def _race(self) -> Race:
        return self._races[self._menus[CreationStep.RACE].index]

    @property
    def _sex(self) -> Sex:
        return list(SEXES)[self._menus[CreationStep.SEX].index]

    @property
    def _class(self) -> HeroClass:
        allowed = classes_for(self._content, self._race)
        return allowed[min(self._menus[CreationStep.CLASS].index, len(allowed) - 1)]

    def back(self) -> None:
        if self.step is CreationStep.RACE:
            self.gui.pop()
        else:
            self._go_to(CreationStep(self.step - 1))

    def press(self, key: str) -> None:
        nav = navigation(key)
        if self.field and nav in (Nav.UP, Nav.DOWN):
            self._suggest_name(1 if nav is Nav.DOWN else -1)
        elif self.field and nav is Nav.CONFIRM and key != "space":
            self._advance()
        else:
            super().press(key)

    def _advance(self) -> None:
        if self.step is CreationStep.CLASS and (self._name.selected or not self._name.text):
            self._name = Field(self.draft.any_name(self._race, self._sex), limit=LONGEST_NAME)
        if self.step is CreationStep.NAME:
            self.draft.recast(self._race, self._class, self._sex, self._name.text)
            self._name.text = self.draft.hero.name
        self._go_to(CreationStep(self.step + 1))

    def _go_to(self, step: CreationStep) -> None:
        self.step = step
        self.menu = self._menus[step]
        self.menu.refill(self._rows())
        self.field = self._name if step is CreationStep.NAME else None
        self.gui.repeater.stop()

    def _rows(self) -> list[Row]:
        match self.step:
            case CreationStep.RACE:
                choices = [(race.name, "", _portrait(race, self._sex)) for race in self._races]
            case CreationStep.SEX:
                choices = [(sex, word, _portrait(self._race, sex)) for sex, word in SEXES.items()]
            case CreationStep.CLASS:
                choices = [(each.name, "", "") for each in classes_for(self._content, self._race)]
            case CreationStep.NAME:
                return []
            case CreationStep.ROLL:
                draft = self.draft
                kept = "Kept" if draft.keep_after_death else "Buried"
                seed = "Any" if draft.seed is None else str(draft.seed)
                return [
                    Row("Set out", self._set_out, "s"),
                    Row("Roll again", draft.roll_again, "r", detail="As often as you like."),
                    Row("Trade stat points", self._offer_trade, "t", detail=TRADE),
                    Row(
                        "Difficulty",
                        self._change_difficulty,
                        "f",
                        spaced(draft.difficulty).capitalize(),
                        DIFFICULTIES[draft.difficulty],
                    ),
                    Row("After death", self._change_fate, "d", kept, draft.fate),
                    Row("Seed", self._ask_for_seed, "e", seed, SEED),
                ]
        keys = iter(ascii_lowercase)
        return [
            Row(capitalised(name), self._advance, next(keys, ""), note, picture=picture)
            for name, note, picture in choices
        ]

    def _suggest_name(self, step: int) -> None:
        names = self._race.names_for(self._sex)
        place = names.index(self._name.text) if self._name.text in names else 0
        self.field = self._name = Field(names[(place + step) % len(names)], limit=LONGEST_NAME)

    def _offer_trade(self, give: Stat | None = None) -> None:
        rows = [
            Row(
                name.capitalize(),
                partial(self._trade, give, stat) if give else partial(self._offer_trade, stat),
                key,
                str(self.draft.hero.stats[stat]),
            )
            for key, (stat, name) in zip(ascii_lowercase, STAT_NAMES.items(), strict=False)
            if stat != give
        ]
        self.gui.push(ChoiceDialog(self.gui, GAIN if give else GIVE_UP, rows))

    def _trade(self, give: Stat, take: Stat) -> None:
        try:
            self.draft.trade(give, take)
        except HeroError as error:
            self.gui.tell(f"{capitalised(str(error))}.")

    def _change_difficulty(self) -> None:
        each = list(DIFFICULTIES)
        self.draft.difficulty = each[(each.index(self.draft.difficulty) + 1) % len(each)]
        self._go_to(self.step)

    def _change_fate(self) -> None:
        self.draft.keep_after_death = not self.draft.keep_after_death
        self._go_to(self.step)

    def _ask_for_seed(self) -> None:
        present = "" if self.draft.seed is None else str(self.draft.seed)
        line = Field(present, numeric=True, limit=len("-") + LONGEST_SEED)
        prompt = "Which seed? Leave it empty for any."
        self.gui.push(EntryDialog(self.gui, prompt, (), line, self._take_seed))

    def _take_seed(self, typed: str) -> None:
        try:
            self.draft.seed = parse_seed(typed)
        except HeroError as error:
            self.gui.tell(str(error))
        self._go_to(self.step)

    def _set_out(self) -> None:
        def begin() -> None:
            session = self.draft.set_out()
            enter_game(self.gui, session)
            self.gui.push(StoryScreen(self.gui, session.game.opening()))

        attempt(self.gui, "The game cannot begin", begin)

    def draw(self, canvas: Canvas) -> None:
        body = self.draw_frame(canvas, "A new hero", [CHOOSE, BACK])
        self._draw_steps(canvas, body.cut_top(28 if canvas.cramped else 34, gap=12))
        column = body.cut_left(CRAMPED_MENU_WIDTH if canvas.cramped else MENU_WIDTH, gap=20)
        if self.field:
            self.field.draw(canvas, column.cut_top(FIELD_HEIGHT + 6, gap=14))
            advice = "Type a name, or take this one. Up and down offer others."
            canvas.paragraph(advice, column, theme.BODY, theme.ASH)
        elif self.menu:
            self.menu.row_height = 40 if canvas.cramped else 56
            self.menu.draw(canvas, column.cut_top(min(self.menu.height, column.height), gap=16))
        if self.menu and self.menu.focus:
            canvas.paragraph(self.menu.focus.detail, column.inset(9, 0), theme.BODY, theme.ASH)
        canvas.parchment(body)
        self._draw_sheet(canvas, body.inset(12 if canvas.cramped else 30))

    def _draw_steps(self, canvas: Canvas, row: Box) -> None:
        chosen = (self._race.name, self._sex, self._class.name, self._name.text, "")
        for step, place in zip(CreationStep, row.columns(len(CreationStep), gap=12), strict=True):
            current = step is self.step
            line = place.cut_bottom(3 if current else 1)
            canvas.fill(line, theme.ACCENT if step <= self.step else theme.EDGE)
            words = f"{step + 1}  {step.name.capitalize()}"
            if step < self.step:
                words += f": {capitalised(chosen[step])}"
            style, colour = (theme.STRONG, theme.ACCENT) if current else (theme.BODY, theme.ASH)
            canvas.text(words, place, style, colour)

    def _draw_sheet(self, canvas: Canvas, sheet: Box) -> None:
        race, has_class = self._race, self.step >= CreationStep.CLASS
        side = CRAMPED_PORTRAIT_SIDE if canvas.cramped else PORTRAIT_SIDE
        top = sheet.cut_top(sheet.height * 3 // 5 if canvas.cramped else side + 20)
        portrait = top.cut_left(side, gap=side // 8).cut_top(side)
        canvas.portrait(_portrait(race, self._sex), portrait)
        title = f"{race.name} {self._class.name}".title() if has_class else race.name.title()
        if self.step is CreationStep.ROLL:
            title = self.draft.hero.name
        style, prose = (
            (theme.HEADING, theme.SMALL) if canvas.cramped else (theme.DISPLAY, theme.PROSE)
        )
        canvas.text(title, top.cut_top(style.leading, gap=4), style, theme.INK)
        Document(self._description(prose)).draw(canvas, top)
        rolled = self.draft.hero.stats if self.step is CreationStep.ROLL else {}
        draw_stat_table(
            canvas, sheet, race.modifiers, self._class.modifiers if has_class else {}, rolled
        )

    def _description(self, style: theme.TextStyle) -> list[Block]:
        race, hero = self._race, self.draft.hero
        match self.step:
            case CreationStep.RACE:
                open_to = listed([each.name for each in classes_for(self._content, race)], "or")
                return [Prose(race.description, style), Prose(f"May be: {open_to}.", style)]
            case CreationStep.SEX:
                return [Prose("This changes only the portrait, and the words used of your hero.")]
            case CreationStep.CLASS | CreationStep.NAME:
                return [Prose(self._class.description, style)]
        sheet = self.draft.sheet
        member = sheet.member
        facts = [
            ("Calling", member.title),
            ("Hit points", str(member.max_hp)),
            *([("Mana", str(member.max_mana))] if member.max_mana else []),
            ("Age", f"{hero.age} years"),
            ("Height", "{} ft {} in".format(*divmod(hero.height, 12))),
            ("Weight", f"{hero.weight} lb"),
        ]
        if self.draft.difficulty == "standard":  # at the others, constitution has no say in it
            facts += [f for part in sheet.sections for f in part.facts if f[0] == RAISING_FACT]
        return [Facts(facts)]


def _portrait(race: Race, sex: Sex) -> str:
    return f"portraits/{race.id}_{sex}"
