"""Making a hero, and the state in which that hero sets out."""

import copy

from arion.content.catalogue import Content
from arion.content.vocabulary import Difficulty
from arion.core.geometry import Cell, Direction
from arion.core.rng import Rng
from arion.game.presenting.sheet import first_sheet
from arion.game.views import Sheet
from arion.rules.context import Context
from arion.rules.heroes.creation import checked_name, roll_hero, trade_stats
from arion.rules.heroes.needs import FULL
from arion.world.actors import Hero
from arion.world.knowledge import Knowledge
from arion.world.state import GameState, Party

__all__ = ["checked_name", "new_state", "preview", "roll_hero", "trade_stats"]


def new_state(hero: Hero, seed: int) -> GameState:
    """With the party as yet nowhere."""
    party = Party(
        members=[copy.deepcopy(hero)],
        level="",
        at=Cell(0, 0),
        facing=Direction.NORTH,
        food=FULL,
        water=FULL,
    )
    return GameState(
        seed=seed, rng=Rng.stream(seed, "play"), party=party, looks={}, knowledge=Knowledge()
    )


def preview(content: Content, hero: Hero, difficulty: Difficulty = "standard") -> Sheet:
    """The sheet of a hero who has not set out yet."""
    state = new_state(hero, 0)
    state.difficulty = difficulty
    return first_sheet(Context(state, content))
