"""The bot's own heroes against each kind that winds up, once answering it and once not."""

import copy
from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from arion.assist.bot import fighting, upkeep
from arion.assist.bot.metering import MeteredGame
from arion.assist.bot.player import Player
from arion.assist.bot.playing import BotGame, play_on
from arion.content.catalogue import Content
from arion.content.loader import load_content
from arion.content.monsters import MonsterKind
from arion.core.geometry import Cell, Direction
from arion.game.views import View
from arion.rules.context import Context
from arion.rules.heroes.party import restore
from arion.rules.monsters.bands import band_size
from arion.world.blueprint import Blueprint, MonsterSpot, Start
from arion.world.state import GameState

LONGEST = 60  # turns
_WALL, _ROW = "#" * 15, f"#{'.' * 13}#"
ARENAS = {"corridor": (_WALL, _ROW, _WALL), "room": (_WALL, *[_ROW] * 5, _WALL)}
_UNFIT = frozenset({"aquatic", "boss", "peaceful", "warden"})  # for a duel on dry, level ground


class Heedless(Player):
    """The same bot, with the same talents, to which a wind-up means nothing."""

    @property
    def view(self) -> View:
        return replace(super().view, wind_ups=())


def _heroes(content: Content, trial: BotGame) -> Iterator[tuple[int, GameState]]:
    """As the party was on first leaving each depth."""
    game = trial.begin(content)
    player = trial.player(game)
    for depth in range(1, trial.to_depth or 2):
        if play_on(player, trial.most_turns, depth + 1) != "reached":
            return
        yield depth, game.state


def _duel(
    content: Content, source: GameState, kind: MonsterKind, rows: tuple[str, ...], bot: type[Player]
) -> float:
    seed, y = source.turn, len(rows) // 2
    count = band_size(source, content, copy.deepcopy(source.rng), kind, kind.level, worthy=True)
    spots = (
        Start(at=Cell(7, y), facing=Direction.EAST),
        MonsterSpot(at=Cell(10, y), kind=kind.id, count=count, facing=Direction.WEST),
    )
    arena = Blueprint(rows=rows, objects=spots, depth=max(2, kind.level), light="lit")
    game = MeteredGame.begin(source.party.members[0], content, seed, maps={"arena": arena})
    state, hero = game.state, game.state.party.members[0]
    hero.equipment = copy.deepcopy(source.party.members[0].equipment)
    hero.recovering, state.party.pack = {}, copy.deepcopy(source.party.pack)
    state.knowledge, state.looks = copy.deepcopy(source.knowledge), source.looks
    restore(Context(state, content), hero)
    player, level = bot(game), state.level
    for _ in range(2 * LONGEST):
        is_on = any(g.attitude not in ("ignores", "helps") for g in level.groups)
        if not is_on or state.level is not level or state.turn > LONGEST or state.is_over:
            break
        if not fighting.fight(player):
            upkeep.pause(player, 1)
    return game.harm


def count(trial: BotGame) -> Counter[str]:
    content, counts = load_content(), Counter[str]()
    for depth, state in _heroes(content, trial):
        for kind in content.monsters.values():
            winds_up = any(move.wind_up for move in kind.moves.values())
            if kind.level != depth or not winds_up or not _UNFIT.isdisjoint(kind.habits):
                continue
            for name, rows in ARENAS.items():
                counts["duels"] += 1
                for bot, way in ((Player, "answered"), (Heedless, "ignored")):
                    counts[f"{way} {name}"] += round(1000 * _duel(content, state, kind, rows, bot))
    return counts


def report(n: Counter[str]) -> str:
    each = n["duels"] / len(ARENAS) * 1000
    harms = (
        f"in a {name}, {n[f'answered {name}'] / each:.2f} against {n[f'ignored {name}'] / each:.2f}"
        for name in ARENAS
    )
    return f"{n['duels']} pairs of duels; harm with answers and without: {'; '.join(harms)}"
