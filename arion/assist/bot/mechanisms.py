"""Wiring and scenery. The bot tries each thing once, and thinks no puzzle through."""

from arion.assist.bot import scouting, upkeep
from arion.assist.bot.player import Player
from arion.assist.bot.walking import face, go
from arion.assist.ground import Cells
from arion.content.effects import Summon
from arion.core.geometry import Cell
from arion.game.commands import Command, Verb
from arion.world.knowledge import Mark
from arion.world.terrain import Terrain

WORTH_THE_RISK = 50  # per cent
FOOTFALL = 5  # cells
PURSE_SHARE = 10  # divides its gold: the most that it stakes
MOST_ROUNDS = 4  # of trying everything again, when it is shut in
PATIENCE = 12  # turns for which it then waits on a timer
_PITS = frozenset({Terrain.PIT})


def _choice_for(mark: Mark) -> str | None:
    """Of `Verb.INTERACT`, for the things that it knows what to do with."""
    if mark.kind == "fixture":
        return mark.id if mark.id == "button" or mark.holds else None
    return {"lever": "lever", "prop": "scenery"}.get(mark.kind)


def _is_rash(player: Player, mark: Mark) -> bool:
    """One who lives by stealth leaves alone the scenery that may wake something."""
    kind = player.content.scenery.get(mark.id) if mark.kind == "prop" else None
    if not (kind and scouting.is_sly(player)):
        return False
    powers = (luck.effects for usage in kind.uses.values() for luck in usage.outcomes)
    is_loud = any(usage.loudness > FOOTFALL for usage in kind.uses.values())
    return is_loud or any(isinstance(effect, Summon) for power in powers for effect in power)


def _untried(player: Player) -> list[tuple[Cell, str]]:
    inviting = (m for m in player.ground.chart.marks if m.inviting and not _is_rash(player, m))
    things = ((mark.at, choice) for mark in inviting if (choice := _choice_for(mark)))
    return [thing for thing in things if not player.notes.tries[thing]]


def untried(player: Player) -> Cells:
    return player.ground.cells(at for at, _ in _untried(player))


def tells(player: Player) -> Cells:
    return player.ground.cells(mark.at for mark in player.view.things if mark.id == "crack")


def work_what_is_here(player: Player) -> bool:
    view = player.view
    if not any(mark.inviting for mark in view.things) and not view.actions and view.light:
        return False
    for at, choice in _untried(player):
        if at == view.at or (choice == "scenery" and at.steps_to(view.at) == 1):
            player.notes.tries[at, choice] += 1
            if at != view.at:
                face(player, view.at.direction_to(at))
            command = Command(Verb.INTERACT, choice=choice)
            return _gamble(player, command) if choice == "scenery" else player.attempt(command)
    return False


def _gamble(player: Player, command: Command) -> bool:
    hero, view = player.hero, player.view
    if hero.hp < hero.max_hp or any(sound.threat == "deadly" for sound in view.sounds):
        return False
    question = player.send(command).question
    options = [
        (option.chance, option.command)
        for option in (question.options if question else ())
        if option.command and option.chance and option.chance >= WORTH_THE_RISK
        if (option.price or 0) * PURSE_SHARE <= view.gold
    ]
    return bool(options) and player.attempt(max(options, key=lambda pair: pair[0])[1])


def try_everything(player: Player) -> bool:
    """When gates may have shut it in: waiting, each control and plate again, a shout, a pit."""
    ground, notes, view = player.ground, player.notes, player.view
    here = ground.cell(view.at)
    room = ground.spread(here, ground.passable & ~ground.barriers(player.items))
    if room & (ground.ladders(down=True) | ground.ladders(down=False)):
        return False
    if view.timers:
        return upkeep.pause(player, 1)
    if go(player, ground.within_reach(untried(player)) & ~here, bravely=True):
        return True
    notes.tries[0, "rounds"] += 1
    if notes.tries[0, "rounds"] <= MOST_ROUNDS:
        for thing in [each for each in notes.tries if each[1] in ("lever", "button", "alcove")]:
            del notes.tries[thing]
        notes.inspected.clear()
        return player.do(Verb.SHOUT) and upkeep.pause(player, PATIENCE)
    pits = ground.made_of(_PITS)
    for pit in ground.each(pits & ground.beside(here)):
        face(player, view.at.direction_to(pit))
        return player.do(Verb.FORWARD, choice="yes")
    return go(player, ground.beside(pits) & room, bravely=True)
