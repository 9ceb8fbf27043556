"""Making a hero: race, pronouns, class, name, and as many rolls as the player likes."""

from collections.abc import Callable, Mapping

from arion.application.heroes import parse_seed
from arion.application.session import Session
from arion.content.heroes import HeroClass, Race
from arion.content.vocabulary import STAT_NAMES, Stat
from arion.core.errors import HeroError
from arion.core.words import capitalised, listed, spaced
from arion.frontend.creation import (
    DIFFICULTIES,
    GAIN,
    GIVE_UP,
    LONGEST_NAME,
    SEXES,
    STAT_USES,
    Draft,
    classes_for,
    playable_races,
)
from arion.game.views import PRONOUNS_FACT
from arion.storage.home import Home
from arion.textui import reports
from arion.textui.console import Console
from arion.textui.menu import Choice, TextMenu
from arion.textui.speech import folded, sentence


def create_hero(console: Console, home: Home) -> Session | None:
    content = home.content
    races = [
        Choice(race, race.name.title(), note=listed(race.classes, "or"), detail=_about(race))
        for race in playable_races(content)
    ]
    if not (race := TextMenu("Choose a race", races).ask(console)):
        return None
    sexes = [Choice(sex, f"{sex.title()}, {pronoun}") for sex, pronoun in SEXES.items()]
    if not (sex := TextMenu("Choose a sex. It changes only the pronouns", sexes).ask(console)):
        return None
    classes = [
        Choice(each, each.name.title(), detail=_about(each)) for each in classes_for(content, race)
    ]
    if not (hero_class := TextMenu("Choose a class", classes).ask(console)):
        return None
    name = _ask_name(console)
    return (
        None
        if name is None
        else StatRoller(console, Draft(home, race, hero_class, sex, name)).run()
    )


class StatRoller:
    def __init__(self, console: Console, draft: Draft) -> None:
        self._console, self._draft = console, draft

    def run(self) -> Session | None:
        console = self._console
        changes: list[Choice[Callable[[], None] | str]] = [
            Choice("set out", "Set out", "s"),
            Choice(self._roll, "Roll again", "r"),
            Choice(self._trade, "Trade two points of one stat for one of another", "t"),
            Choice(self._change_fate, "Keep or bury the saves after death", "d"),
            Choice(self._choose_seed, "Give the dungeon's seed", "g"),
            Choice("cancel", "Give up, and go to the title", "x"),
            # Last, since an answer may be given by its place in the list.
            Choice(self._choose_difficulty, "Choose the difficulty", "c", "gentle to one life"),
        ]
        menu = TextMenu("What now?", changes)
        self._describe(whole=True)
        chosen = menu.ask(console)
        while not isinstance(chosen, str):
            if chosen:  # a stray blank line must not cost a good roll
                chosen()
            chosen = menu.ask(
                console, reminder="Type s to set out, r to roll, t to trade, or list."
            )
        return None if chosen == "cancel" else self._draft.set_out()

    def _describe(self, *, whole: bool = False) -> None:
        sheet = self._draft.sheet
        facts = [fact for section in sheet.sections for fact in section.facts]
        facts = [fact for fact in facts if whole or fact[0] != PRONOUNS_FACT]
        title = f"{sheet.member.name}, {sheet.member.title}."
        self._console.say(
            title * whole, reports.stats(sheet.member), " ".join(reports.facts(facts))
        )

    def _roll(self) -> None:
        self._draft.roll_again()
        self._describe()

    def _trade(self) -> None:
        stats = [
            Choice(
                stat, name.title(), note=str(self._draft.hero.stats[stat]), detail=STAT_USES[stat]
            )
            for stat, name in STAT_NAMES.items()
        ]
        give = TextMenu(GIVE_UP, stats).ask(self._console)
        take = TextMenu(GAIN, stats).ask(self._console, reminder=GAIN) if give else None
        if give and take:
            try:
                self._draft.trade(give, take)
            except HeroError as error:
                self._console.say(sentence(str(error)))
            else:
                self._describe()

    def _change_fate(self) -> None:
        self._draft.keep_after_death = not self._draft.keep_after_death
        self._console.say(self._draft.fate)

    def _choose_difficulty(self) -> None:
        draft = self._draft
        choices = [
            Choice(each, capitalised(spaced(each)), each[0], detail=meaning)
            for each, meaning in DIFFICULTIES.items()
        ]
        prompt = f"Choose the difficulty. It is now {spaced(draft.difficulty)}"
        draft.difficulty = TextMenu(prompt, choices).ask(self._console) or draft.difficulty
        self._console.say(f"The difficulty is {spaced(draft.difficulty)}.", draft.fate)

    def _choose_seed(self) -> None:
        self._console.say("Type a seed, or a blank line for a random one.")
        try:
            seed = self._draft.seed = parse_seed(self._console.read())
        except HeroError as error:
            self._console.say(str(error))
        else:
            self._console.say(f"The seed is {'random' if seed is None else seed}.")


def _ask_name(console: Console) -> str | None:
    console.say("Type a name, or a blank line to be given one.")
    while len(name := " ".join(console.read().split())) > LONGEST_NAME:
        console.say(f"A name may have {LONGEST_NAME} letters at most. Type a shorter one.")
    console.keep_verbatim([name])
    return None if folded(name) == "cancel" else name


def _about(kind: Race | HeroClass) -> str:
    parts = (kind.description, _modifiers(kind.modifiers))
    return " ".join(sentence(part) for part in parts if part)


def _modifiers(modifiers: Mapping[Stat, int]) -> str:
    return capitalised(", ".join(f"{STAT_NAMES[s]} {n:+}" for s, n in modifiers.items() if n))
