"""Resting until well."""

from arion.assist.errand import Errand, Steps, Watch
from arion.game.commands import Command, Verb
from arion.game.game import Game
from arion.game.views import MemberView

LONGEST_REST = 500  # turns
PAUSE = Command(Verb.WAIT, choice="rest")


def rest(game: Game) -> Errand:
    """Until everyone is well, and any recall has come."""
    return Errand(_rest(game))


def is_well(member: MemberView) -> bool:
    is_full = member.hp >= member.max_hp and member.mana >= member.max_mana
    is_afflicted = any(condition.harmful for condition in member.conditions)
    return is_full and member.stamina >= member.max_stamina and not is_afflicted


def _rest(game: Game) -> Steps:
    watch = Watch(game)
    for turn in range(LONGEST_REST):
        view = watch.view
        if view.breath is not None:
            return "You cannot rest under water."
        if all(map(is_well, view.party)) and not view.recalling:
            return "You are rested." if turn else "You have no need of rest."
        if view.hunger == "starving" or view.thirst == "parched":
            return "Rest will not heal you until you have food and drink."
        yield from watch.do(PAUSE)
    return "You have rested a long while."
