"""Resting until well, or lying in wait."""

from arion.assist.ambush import LONGEST_WAIT, is_worth_waiting, wait_for_change
from arion.assist.errand import PAUSE, Errand, Steps, Watch
from arion.assist.threats import cloud_underfoot
from arion.game.game import Game
from arion.game.views import MemberView, View

LONGEST_REST = 500  # turns


def rest(game: Game) -> Errand:
    """Until everyone is well, and any recall has come. A party that is well lies in wait."""
    view = game.view()
    if _needs_none(view) and view.breath is None and is_worth_waiting(view):
        return Errand(wait_for_change(game, LONGEST_WAIT, "You lie in wait, and nothing changes."))
    return Errand(_rest(game))


def is_well(member: MemberView) -> bool:
    is_full = member.hp >= member.max_hp and member.mana >= member.max_mana
    is_afflicted = any(condition.harmful for condition in member.conditions)
    return is_full and member.stamina >= member.max_stamina and not is_afflicted


def _needs_none(view: View) -> bool:
    return all(map(is_well, view.party)) and not view.recalling


def _rest(game: Game) -> Steps:
    watch = Watch(game)
    for turn in range(LONGEST_REST):
        view = watch.view
        if view.breath is not None:
            return "You cannot rest under water."
        if cloud := cloud_underfoot(view):
            return f"You cannot rest in {cloud}."
        if _needs_none(view):
            return "You are rested." if turn else "You have no need of rest."
        if view.hunger == "starving" or view.thirst == "parched":
            return "Rest will not heal you until you have food and drink."
        yield from watch.do(PAUSE)
    return "You have rested a long while."
