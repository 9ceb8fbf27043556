"""A hero in the making, and what the player is told about each choice."""

from arion.application.heroes import random_seed
from arion.application.session import Session
from arion.content.catalogue import Content
from arion.content.heroes import HeroClass, Race
from arion.content.vocabulary import Difficulty, Sex, Stat
from arion.core.rng import Rng
from arion.game.creation import preview, roll_hero, trade_stats
from arion.game.views import Sheet
from arion.storage.home import Home

LONGEST_NAME = 24
SEXES: dict[Sex, str] = {"male": "he", "female": "she", "other": "they"}
STAT_USES: dict[Stat, str] = {
    "str": "Damage, bashing, and what you can carry",
    "dex": "Hitting, dodging, locks and traps",
    "spe": "How often you act",
    "con": "Hit points, and being raised from the dead",
    "int": "Mana, spells, staffs and searching",
    "cha": "Prices, and winning monsters over",
}
GIVE_UP, GAIN = "Give up two points of what?", "And gain one point of what?"


def playable_races(content: Content) -> list[Race]:
    return [race for race in content.races.values() if race.classes]


def classes_for(content: Content, race: Race) -> list[HeroClass]:
    return [content.classes[each] for each in race.classes]


DIFFICULTIES: dict[Difficulty, str] = {
    "gentle": "Wounds are a third lighter, and the wizard always raises you, unweakened.",
    "standard": "The wizard raises you for a point of constitution. Below 10, he may fail.",
    "one_life": "Nobody raises you, once you are past the first level.",
}


class Draft:
    """With no name, a hero is given one of the race's."""

    def __init__(
        self, home: Home, race: Race, hero_class: HeroClass, sex: Sex = "other", name: str = ""
    ) -> None:
        self._home = home
        self._rng = Rng.stream(random_seed(), "hero")
        self.seed: int | None = None  # of the dungeon
        self._wants_keeping = False
        self.difficulty: Difficulty = "standard"
        self.recast(race, hero_class, sex, name)

    @property
    def sheet(self) -> Sheet:
        return preview(self._home.content, self.hero, self.difficulty)

    @property
    def keep_after_death(self) -> bool:
        return self._wants_keeping and self.difficulty != "one_life"

    @keep_after_death.setter
    def keep_after_death(self, wanted: bool) -> None:
        self._wants_keeping = wanted

    @property
    def fate(self) -> str:
        if self.difficulty == "one_life":
            return "With one life, the saves of the dead always go to the graveyard."
        kept, buried = "the last save can still be loaded", "the saves go to the graveyard"
        return f"If your hero dies for good, {kept if self.keep_after_death else buried}."

    def any_name(self, race: Race, sex: Sex) -> str:
        return self._rng.choice(race.names_for(sex))

    def recast(self, race: Race, hero_class: HeroClass, sex: Sex, name: str) -> None:
        name = " ".join(name.split())
        self.hero = roll_hero(self._home.content, self._rng, race.id, hero_class.id, sex, name)

    def roll_again(self) -> None:
        content, old = self._home.content, self.hero
        self.hero = roll_hero(content, self._rng, old.race, old.hero_class, old.sex, old.name)

    def trade(self, give: Stat, take: Stat) -> None:
        """May raise HeroError."""
        self.hero = trade_stats(self._home.content, self.hero, give, take)

    def set_out(self) -> Session:
        return Session.begin(
            self._home, self.hero, self.seed, self.keep_after_death, self.difficulty
        )
