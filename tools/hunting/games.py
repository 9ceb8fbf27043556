"""Whole games by the bot, watched for how groups are met and what fights cost."""

from collections import Counter
from typing import get_args

from arion.assist.bot.metering import MeteredGame
from arion.assist.bot.player import Player
from arion.assist.bot.playing import BotGame, Ending, play_on
from arion.content.catalogue import Content
from arion.content.loader import load_content
from arion.game.commands import Command, Outcome, Verb
from arion.game.views import FoeView

CHEAP = 0.1  # of full health
WORTHY = 1  # levels that a foe may be below the hero
LULL = 3  # turns with no blow either way, which end a fight
_BLOWS = {"hit", "critical_hit", "surprise_hit", "missed", "all_missed", "hurt", "critically_hurt"}
_BLOWS |= {"foe_blasted", "blasted", "parried", "foe_parried", "touched"}


def _is_worthy(content: Content, foe: FoeView, hero_level: int) -> bool:
    return foe.threat == "deadly" or content.monsters[foe.kind].level >= hero_level - WORTHY


class Watched(Player):
    def __init__(self, game: MeteredGame, trial: BotGame) -> None:
        super().__init__(
            game, companions=trial.companions, style=trial.style, path=trial.first_path
        )
        self._metered = game
        self.counts: Counter[str] = Counter()
        self._met: set[int] = set()
        self._harm_before: float | None = None
        self._last_blow, self._is_answered = 0, False

    def send(self, command: Command) -> Outcome:
        state, harm = self.game.state, self._metered.harm
        turn, hero, met = state.turn, self.last_view.party[0], self.last_view.encounter
        outcome = super().send(command)
        if met and met.foe and state.turn > turn and _is_worthy(self.content, met.foe, hero.level):
            self.counts[f"rounds {hero.hero_class}"] += 1
            self.counts[f"plain {hero.hero_class}"] += command.verb is Verb.ATTACK
        if not state.level.danger:
            return outcome
        for group in state.level.groups:
            is_enemy = "peaceful" not in self.content.monsters[group.kind].habits
            if group.seen_on is not None and group.id not in self._met and is_enemy:
                self._met.add(group.id)
                self.counts.update(seen=1, hunting=group.state == "hunting")
        if any(event.kind in _BLOWS for event in outcome.events):
            self._harm_before = harm if self._harm_before is None else self._harm_before
            self._last_blow = state.turn
            self._is_answered |= any(group.state == "hunting" for group in state.level.groups)
        elif self._harm_before is not None and state.turn - self._last_blow > LULL:
            is_cheap, is_open = self._metered.harm - self._harm_before < CHEAP, self._is_answered
            self.counts.update(
                fights=1, cheap=is_cheap, open=is_open, cheap_open=is_cheap * is_open
            )
            self._harm_before, self._is_answered = None, False
        return outcome


def count(trial: BotGame) -> Counter[str]:
    content = load_content()
    game = trial.begin(content)
    player = Watched(game, trial)
    ending = play_on(player, trial.most_turns, trial.to_depth)
    player.counts.update(
        {ending: 1},
        games=1,
        levels=player.deepest - (ending == "reached"),
        hundredths=round(100 * game.harm),
        kills=game.state.kills,
        deaths=len(player.deaths),
        hero_levels=player.hero.level,
        turns=game.state.turn,
        early_deaths=sum(depth == 1 for depth, _ in player.deaths),
    )
    player.counts.update({f"used {each}": n for each, n in player.ledger.tactics.items()})
    return player.counts


def report(n: Counter[str]) -> str:
    games, classes = n["games"], load_content().classes
    plain = (f"{c} {n[f'plain {c}'] / n[f'rounds {c}']:.0%}" for c in classes if n[f"rounds {c}"])
    used = Counter({key[5:]: count for key, count in n.items() if key.startswith("used ")})
    most_used = (f"{key} {count / used.total():.0%}" for key, count in used.most_common(6))
    return (
        f"{', '.join(f'{n[ending]} {ending}' for ending in get_args(Ending) if n[ending])}; "
        f"harm {n['hundredths'] / 100 / n['levels']:.2f} a level; "
        f"a game: {n['kills'] / games:.0f} kills, {n['deaths'] / games:.2f} deaths, "
        f"level {n['hero_levels'] / games:.1f}, {n['turns'] // games} turns; "
        f"{n['hunting'] / n['seen']:.0%} of {n['seen']} groups hunting at first sight; "
        f"cheap: {n['cheap'] / n['fights']:.0%} of {n['fights']} fights, "
        f"{n['cheap_open'] / n['open']:.0%} of the {n['open']} that a foe lived to answer; "
        f"plain attack in worthy fights: {', '.join(plain)}; "
        f"{n['early_deaths']} deaths on the first level; most used: {', '.join(most_used)}"
    )
