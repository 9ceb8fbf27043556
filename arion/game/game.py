"""A game in progress: the one path that keys, text, the bot and tests all take."""

from collections.abc import Mapping, Sequence

from arion.content.catalogue import Content
from arion.content.vocabulary import Sex
from arion.core.rng import Rng
from arion.game.commands import Command, Outcome, Page
from arion.game.views import ChartView, Epitaph, ItemView, LogLine, Sheet, SpellView, View
from arion.world.actors import Hero
from arion.world.blueprint import Blueprint
from arion.world.knowledge import Memory
from arion.world.state import GameState

# INTERFACE ONLY, until the rules land. The signatures will hold.


class Game:
    state: GameState  # for storage and tests; never for a front end or the bot
    content: Content

    def __init__(self, state: GameState, content: Content, vaults: Sequence[Blueprint] = ()):
        """Resumes a game. `vaults` are the player's own, besides the shipped ones."""
        raise NotImplementedError

    @classmethod
    def begin(
        cls,
        hero: Hero,
        content: Content,
        seed: int,
        *,
        maps: Mapping[str, Blueprint] | None = None,  # begin on the first of these linked maps
        vaults: Sequence[Blueprint] = (),
        memories: Mapping[str, Memory] | None = None,  # from earlier heroes
        keep_after_death: bool = False,
    ) -> "Game":
        raise NotImplementedError

    def send(self, command: Command) -> Outcome: ...
    def view(self) -> View: ...
    def chart(self) -> ChartView: ...
    def items(self) -> tuple[ItemView, ...]: ...  # held, worn and in the pack
    def spells(self) -> tuple[SpellView, ...]: ...
    def sheet(self) -> Sheet: ...
    def log(self) -> tuple[LogLine, ...]: ...  # the last 200 messages, oldest first
    def opening(self) -> Page: ...
    def epitaph(self) -> Epitaph: ...
    def set_automatic(self, automatic: bool) -> None: ...
    def reload_maps(self, maps: Mapping[str, Blueprint]) -> None: ...  # keeps the party's place


# These two will be in arion/game/creation.py.
def roll_hero(
    content: Content, rng: Rng, race: str, hero_class: str, sex: Sex = "other", name: str = ""
) -> Hero:
    """Raises HeroError for a pair that is not allowed. With no name, picks one of the race's."""
    raise NotImplementedError


def preview(content: Content, hero: Hero) -> Sheet:
    """The sheet of a hero who has not set out yet."""
    raise NotImplementedError
