"""One whole game by the bot, from rolling a hero to the result."""

import traceback
from typing import Literal

import msgspec

from arion.assist.bot.ledger import DepthRecord
from arion.assist.bot.metering import MeteredGame
from arion.assist.bot.plan import take_turn
from arion.assist.bot.player import Player, Style
from arion.content.catalogue import Content
from arion.content.vocabulary import Difficulty
from arion.core.rng import Rng
from arion.game.creation import roll_hero
from arion.world.actors import Hero

Ending = Literal["won", "dead", "reached", "timeout", "stuck", "error"]

REROLLS = 20
MOST_IDLE_DECISIONS = 1500  # in which no turn passes
MOST_IDLE_TURNS = 8000  # in which nothing is gained, lost or reached


class BotGame(msgspec.Struct, frozen=True):
    seed: int
    hero: str  # "elf:mage"
    most_turns: int
    companions: int = 0  # that it hires
    style: Style = "careful"
    to_depth: int | None = None
    path: int | None = None  # of talents; left out, the seed chooses
    difficulty: Difficulty = "standard"

    def begin(self, content: Content) -> MeteredGame:
        hero = chosen_hero(content, self.hero, self.seed)
        return MeteredGame.begin(hero, content, self.seed, difficulty=self.difficulty)

    def player(self, game: MeteredGame) -> Player:
        return Player(game, companions=self.companions, style=self.style, path=self.first_path)

    @property
    def first_path(self) -> int:
        """Seeds that are a round of heroes apart take different paths."""
        return self.seed + self.seed // 18 if self.path is None else self.path


class Death(msgspec.Struct, frozen=True):
    depth: int
    cause: str


class Result(msgspec.Struct, frozen=True, omit_defaults=True):
    seed: int
    hero: str
    outcome: Ending
    depth: int  # the deepest reached
    turns: int
    level: int
    deaths: tuple[Death, ...]  # all but a final one were undone by the wizard
    stages: dict[int, DepthRecord]  # by depth
    tactics: dict[str, int]  # rounds: "blows", "parry", "evasion", or the id of what was used
    harm: float  # hit points that the hero lost, in full health bars
    kills: int
    waiting: int = 0  # turns
    error: str = ""


def chosen_hero(content: Content, pair: str, seed: int) -> Hero:
    """The best of some rolls, as a player would choose. Raises HeroError."""
    race, _, hero_class = pair.partition(":")
    rng = Rng.stream(seed, "hero")
    rolls = [roll_hero(content, rng, race, hero_class) for _ in range(REROLLS)]
    casts = rolls[0].hero_class in content.casters
    weights = {"str": 2 + (not casts), "dex": 2, "spe": 2, "con": 3, "int": 3 * casts, "cha": 0}
    return max(rolls, key=lambda hero: sum(weights[s] * n for s, n in hero.stats.items()))


def play(content: Content, trial: BotGame) -> Result:
    game = trial.begin(content)
    player, error = trial.player(game), ""
    last = player.view
    try:
        ending = play_on(player, trial.most_turns, trial.to_depth)
        last = player.view
    except Exception:  # one game's fault is a result, and must not end the others
        ending, error, last = "error", traceback.format_exc(), player.last_view
    return Result(
        seed=trial.seed,
        hero=trial.hero,
        outcome=ending,
        depth=player.deepest,
        turns=last.turn,
        level=last.party[0].level,
        deaths=deaths_of(player),
        stages=dict(player.ledger.stages),
        tactics=dict(player.ledger.tactics.most_common()),
        harm=round(game.harm, 2),
        kills=game.state.kills,
        waiting=game.waiting,
        error=error,
    )


def play_on(player: Player, most_turns: int, to_depth: int | None = None) -> Ending:
    turn = idle_decisions = progress_on = 0
    progress = None
    while not (player.view.won or player.view.dead):
        view = player.view
        idle_decisions, turn = (idle_decisions + 1) * (view.turn == turn), view.turn
        standing = (player.deepest, view.party[0].level, len(player.deaths))
        if standing != progress:
            progress, progress_on = standing, turn
        if idle_decisions > MOST_IDLE_DECISIONS or turn - progress_on > MOST_IDLE_TURNS:
            return "stuck"
        if to_depth and player.deepest >= to_depth:
            return "reached"
        if turn >= most_turns:
            return "timeout"
        take_turn(player)
    return "won" if player.view.won else "dead"


def deaths_of(player: Player) -> tuple[Death, ...]:
    return tuple(Death(depth, cause) for depth, cause in player.deaths)
