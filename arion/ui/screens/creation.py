"""Making a hero: race, sex, class, name, and as many rolls as the player likes."""

from collections.abc import Mapping
from enum import IntEnum, auto
from functools import partial
from string import ascii_lowercase

from arion.content.heroes import HeroClass, Race
from arion.content.vocabulary import STAT_NAMES, Sex, Stat
from arion.core.errors import HeroError
from arion.core.rng import Rng
from arion.core.words import capitalised, listed
from arion.game.creation import preview, roll_hero, trade_stats
from arion.storage.heroes import parse_seed, random_seed
from arion.storage.session import Session
from arion.ui.input.bindings import Nav, navigation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.document import Block, Document, Facts, Prose
from arion.ui.kit.field import FIELD_HEIGHT, Field
from arion.ui.kit.menu import Menu, Row
from arion.ui.screens.dialogs import ChoiceDialog, EntryDialog
from arion.ui.screens.doorway import attempt, enter_game
from arion.ui.screens.screen import BACK, CHOOSE, Screen
from arion.ui.screens.story import StoryScreen
from arion.ui.stage import Stage

LONGEST_NAME = 24
PORTRAIT_SIDE, CRAMPED_PORTRAIT_SIDE = 250, 96
MENU_WIDTH, CRAMPED_MENU_WIDTH = 350, 270
BEST_ROLL = 21  # the length of a stat's bar
SEXES: dict[Sex, str] = {"male": "he", "female": "she", "other": "they"}
STAT_USES: dict[Stat, str] = {
    "str": "Damage, bashing, and what you can carry",
    "dex": "Hitting, dodging, locks and traps",
    "spe": "How often you act",
    "con": "Hit points, and being raised from the dead",
    "int": "Mana, spells, staffs and searching",
    "cha": "Prices, and winning monsters over",
}
FATES = {
    False: "If your hero dies for good, the saves go to the graveyard, as in the original.",
    True: "If your hero dies for good, the last save can still be loaded.",
}
TRADE = "Give up two points of one stat, for one point of another."
SEED = "The same seed gives the same dungeon, so friends can share one. A game's is on its sheet."


class Step(IntEnum):
    RACE = 0
    SEX = auto()
    CLASS = auto()
    NAME = auto()
    ROLL = auto()


class CreationScreen(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._content = stage.home.content
        self._races = [race for race in self._content.races.values() if race.classes]
        self._rng = Rng.stream(random_seed(), "hero")
        # The row in focus is the choice, so the sheet follows the cursor.
        self._menus = {step: Menu((), row_height=56, style=theme.HEADING) for step in Step}
        self._name = Field()
        self._keep_after_death = False
        self._seed: int | None = None
        self.step = Step.RACE
        self._go_to(Step.RACE)
        self.hero = roll_hero(self._content, self._rng, self._race.id, self._class.id)

    @property
    def _race(self) -> Race:
        return self._races[self._menus[Step.RACE].index]

    @property
    def _sex(self) -> Sex:
        return list(SEXES)[self._menus[Step.SEX].index]

    @property
    def _class(self) -> HeroClass:
        allowed = self._race.classes
        return self._content.classes[allowed[min(self._menus[Step.CLASS].index, len(allowed) - 1)]]

    def back(self) -> None:
        if self.step is Step.RACE:
            self.stage.pop()
        else:
            self._go_to(Step(self.step - 1))

    def press(self, key: str) -> None:
        nav = navigation(key)
        if self.field and nav in (Nav.UP, Nav.DOWN):
            self._suggest_name(1 if nav is Nav.DOWN else -1)
        elif self.field and nav is Nav.CONFIRM and key != "space":
            self._advance()
        else:
            super().press(key)

    def _advance(self) -> None:
        if self.step is Step.CLASS and (self._name.selected or not self._name.text):
            self._suggest_name(self._rng.below(len(self._race.names)))
        if self.step is Step.NAME:
            self._roll()
        self._go_to(Step(self.step + 1))

    def _go_to(self, step: Step) -> None:
        self.step = step
        self.menu = self._menus[step]
        self.menu.refill(self._rows())
        self.field = self._name if step is Step.NAME else None
        self.stage.repeater.stop()

    def _rows(self) -> list[Row]:
        match self.step:
            case Step.RACE:
                choices = [(race.name, "", _portrait(race, self._sex)) for race in self._races]
            case Step.SEX:
                choices = [(sex, word, _portrait(self._race, sex)) for sex, word in SEXES.items()]
            case Step.CLASS:
                choices = [
                    (self._content.classes[each].name, "", "") for each in self._race.classes
                ]
            case Step.NAME:
                return []
            case Step.ROLL:
                kept = "Kept" if self._keep_after_death else "Buried"
                seed = "Any" if self._seed is None else str(self._seed)
                fate = FATES[self._keep_after_death]
                return [
                    Row("Set out", self._set_out, "s"),
                    Row("Roll again", self._roll, "r", detail="As often as you like."),
                    Row("Trade stat points", self._offer_trade, "t", detail=TRADE),
                    Row("After death", self._change_fate, "d", kept, fate),
                    Row("Seed", self._ask_for_seed, "e", seed, SEED),
                ]
        keys = iter(ascii_lowercase)
        return [
            Row(capitalised(name), self._advance, next(keys, ""), note, picture=picture)
            for name, note, picture in choices
        ]

    def _suggest_name(self, step: int) -> None:
        names = self._race.names
        place = names.index(self._name.text) if self._name.text in names else 0
        self.field = self._name = Field(names[(place + step) % len(names)], limit=LONGEST_NAME)

    def _roll(self) -> None:
        name = " ".join(self._name.text.split())
        self.hero = roll_hero(
            self._content, self._rng, self._race.id, self._class.id, self._sex, name
        )
        self._name.text = self.hero.name

    def _offer_trade(self, give: Stat | None = None) -> None:
        rows = [
            Row(
                name.capitalize(),
                partial(self._trade, give, stat) if give else partial(self._offer_trade, stat),
                key,
                str(self.hero.stats[stat]),
            )
            for key, (stat, name) in zip(ascii_lowercase, STAT_NAMES.items(), strict=False)
            if stat != give
        ]
        prompt = "And gain one point of what?" if give else "Give up two points of what?"
        self.stage.push(ChoiceDialog(self.stage, prompt, rows))

    def _trade(self, give: Stat, take: Stat) -> None:
        try:
            self.hero = trade_stats(self._content, self.hero, give, take)
        except HeroError as error:
            self.stage.tell(f"{capitalised(str(error))}.")

    def _change_fate(self) -> None:
        self._keep_after_death = not self._keep_after_death
        self._go_to(self.step)

    def _ask_for_seed(self) -> None:
        line = Field("" if self._seed is None else str(self._seed), numeric=True)
        prompt = "Which seed? Leave it empty for any."
        self.stage.push(EntryDialog(self.stage, prompt, (), line, self._take_seed))

    def _take_seed(self, typed: str) -> None:
        try:
            self._seed = parse_seed(typed)
        except HeroError as error:
            self.stage.tell(str(error))
        self._go_to(self.step)

    def _set_out(self) -> None:
        def begin() -> None:
            session = Session.begin(
                self.stage.home, self.hero, self._seed, keep_after_death=self._keep_after_death
            )
            enter_game(self.stage, session)
            self.stage.push(StoryScreen(self.stage, session.game.opening()))

        attempt(self.stage, "The game cannot begin", begin)

    def draw(self, canvas: Canvas) -> None:
        body = self.draw_frame(canvas, "A new hero", [CHOOSE, BACK])
        self._draw_steps(canvas, body.cut_top(28 if canvas.cramped else 34, gap=12))
        column = body.cut_left(CRAMPED_MENU_WIDTH if canvas.cramped else MENU_WIDTH, gap=20)
        if self.field:
            self.field.draw(canvas, column.cut_top(FIELD_HEIGHT + 6, gap=14))
            advice = "Type a name, or take this one. Up and down offer others."
            canvas.paragraph(advice, column, theme.BODY, theme.ASH)
        elif self.menu:
            self.menu.row_height = 44 if canvas.cramped else 56
            self.menu.draw(canvas, column.cut_top(min(self.menu.height, column.height), gap=16))
        if self.menu and self.menu.focus:
            canvas.paragraph(self.menu.focus.detail, column.inset(9, 0), theme.BODY, theme.ASH)
        canvas.parchment(body)
        self._draw_sheet(canvas, body.inset(12 if canvas.cramped else 30))

    def _draw_steps(self, canvas: Canvas, row: Box) -> None:
        chosen = (self._race.name, self._sex, self._class.name, self._name.text, "")
        for step, place in zip(Step, row.columns(len(Step), gap=12), strict=True):
            current = step is self.step
            line = place.cut_bottom(3 if current else 1)
            canvas.fill(line, theme.ACCENT if step <= self.step else theme.EDGE)
            words = f"{step + 1}  {step.name.capitalize()}"
            if step < self.step:
                words += f": {capitalised(chosen[step])}"
            style, colour = (theme.STRONG, theme.ACCENT) if current else (theme.BODY, theme.ASH)
            canvas.text(words, place, style, colour)

    def _draw_sheet(self, canvas: Canvas, sheet: Box) -> None:
        race, has_class = self._race, self.step >= Step.CLASS
        side = CRAMPED_PORTRAIT_SIDE if canvas.cramped else PORTRAIT_SIDE
        top = sheet.cut_top(sheet.height * 3 // 5 if canvas.cramped else side + 20)
        portrait = top.cut_left(side, gap=side // 8).cut_top(side)
        canvas.portrait(_portrait(race, self._sex), portrait)
        title = f"{race.name} {self._class.name}".title() if has_class else race.name.title()
        if self.step is Step.ROLL:
            title = self.hero.name
        style, prose = (
            (theme.HEADING, theme.SMALL) if canvas.cramped else (theme.DISPLAY, theme.PROSE)
        )
        canvas.text(title, top.cut_top(style.leading, gap=4), style, theme.INK)
        Document(self._description(prose)).draw(canvas, top)
        rolled = self.hero.stats if self.step is Step.ROLL else {}
        _draw_stats(
            canvas, sheet, race.modifiers, self._class.modifiers if has_class else {}, rolled
        )

    def _description(self, style: theme.Style) -> list[Block]:
        race, hero = self._race, self.hero
        match self.step:
            case Step.RACE:
                callings = listed([self._content.classes[each].name for each in race.classes], "or")
                return [Prose(race.description, style), Prose(f"May be: {callings}.", style)]
            case Step.SEX:
                return [Prose("This changes only the portrait, and the words used of your hero.")]
            case Step.CLASS | Step.NAME:
                return [Prose(self._class.description, style)]
        sheet = preview(self._content, hero)
        member = sheet.member
        facts = [
            ("Calling", member.title),
            ("Hit points", str(member.max_hp)),
            *([("Mana", str(member.max_mana))] if member.max_mana else []),
            ("Age", f"{hero.age} years"),
            ("Height", "{} ft {} in".format(*divmod(hero.height, 12))),
            ("Weight", f"{hero.weight} lb"),
            *(fact for part in sheet.sections for fact in part.facts if "raised" in fact[0]),
        ]
        return [Facts(facts)]


def _portrait(race: Race, sex: Sex) -> str:
    return f"portraits/{race.id}_{sex}"


def _draw_stats(
    canvas: Canvas,
    box: Box,
    of_race: Mapping[Stat, int],
    of_class: Mapping[Stat, int],
    rolled: Mapping[Stat, int],
) -> None:
    palette, height = theme.ON_PARCHMENT, box.height // (len(STAT_NAMES) + 1)
    head = box.cut_top(height)
    name_width, width = (112, 46) if canvas.cramped else (150, 90)
    head.cut_left(name_width)
    for words in ("Race", "Class", "Total" if rolled else ""):
        canvas.text(words, head.cut_left(width), theme.LABEL, palette.dim, "centre")
    for stat, name in STAT_NAMES.items():
        canvas.rule(box.copy().cut_top(1), palette.rule)
        row = box.cut_top(height)
        canvas.text(name.capitalize(), row.cut_left(name_width), theme.PROSE, palette.text)
        for change in (of_race.get(stat, 0), of_class.get(stat, 0)):
            colour = palette.good if change > 0 else palette.bad if change else palette.rule
            signed = f"{change:+}".replace("-", "−") if change else "·"
            canvas.text(signed, row.cut_left(width), theme.STRONG, colour, "centre")
        if rolled:
            canvas.text(
                str(rolled[stat]), row.cut_left(width), theme.HEADING, palette.text, "centre"
            )
            track = row.centred(row.width, 8)
            canvas.fill(track, palette.rule, 90)
            length = track.width * min(rolled[stat], BEST_ROLL) // BEST_ROLL
            canvas.fill(track.cut_left(length), palette.accent)
        else:
            canvas.text(STAT_USES[stat], row.inset(8, 0), theme.ASIDE, palette.dim)
