"""One game's accounts: how hard each depth was, where the gold went, how the bot fought."""

from collections import Counter, defaultdict

import msgspec

from arion.game.commands import Command, Outcome, Verb
from arion.game.views import View

BLOWS = "blows"
NEAR_DEATH, OUT_OF_DANGER = 1 / 3, 2 / 3  # of full hit points
_TRADING = frozenset({Verb.BUY, Verb.SELL, Verb.IDENTIFY, Verb.RECHARGE, Verb.VISIT})


class DepthRecord(msgspec.Struct):
    """The part of a game in which one depth was the deepest reached."""

    close_calls: int = 0
    found: int = 0  # gold, less what was stolen or lost
    sold: int = 0
    spent: int = 0


class Ledger:
    def __init__(self, start: View) -> None:
        self.stages: dict[int, DepthRecord] = defaultdict(DepthRecord)
        self.tactics: Counter[str] = Counter()  # rounds of fighting, by what was done in them
        self._gold = start.gold
        self._trade: Command | None = None
        self._in_danger = False

    def sent(self, command: Command, outcome: Outcome, tactic: str | None) -> None:
        if tactic and outcome.events and not outcome.refused:
            self.tactics[tactic] += 1
        if command.verb in _TRADING:
            self._trade = command

    def saw(self, view: View, deepest: int) -> None:
        stage, gain = self.stages[deepest], view.gold - self._gold
        if self._trade is None:
            stage.found += gain
        elif self._trade.choice != "bank":
            stage.sold += max(gain, 0)
            stage.spent += max(-gain, 0)
        self._gold, self._trade = view.gold, None

        health = min(member.hp / member.max_hp for member in view.party if not member.follower)
        stage.close_calls += health < NEAR_DEATH and not self._in_danger
        self._in_danger = health < (OUT_OF_DANGER if self._in_danger else NEAR_DEATH)
