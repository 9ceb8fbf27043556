"""Made-up moves and talents, and scripted duels, so that no test leans on a tuned figure."""

import dataclasses
from typing import NamedTuple

from arion.game.commands import Command, Verb
from support.rigging import MOBILE, group, hero, hitting, plain
from support.scenes import amended, do, kinds, truth

HALL = ("#########", "#.......#", "#..@m...#", "#.......#", "#########")
CORRIDOR = ("#...@m...#",)
HARM = {"effect": "harm", "damage": 30}


def heavy(*effects, when=(), magic=False, recovery=9, **wind_up):
    """For a foe's entry: one wound-up move, `smash`, which it begins as soon as it can."""
    move = {"effects": effects or [HARM], "when": when, "magic": magic, "recovery": recovery}
    return {"moves": {"smash": move | {"wind_up": wind_up}}}


def light(*effects, **fields):
    """And one, `trick`, that needs no winding up."""
    return {"moves": {"trick": {"effects": effects} | fields}}


def fight(*rows, foe=None, **options):
    """A plain scene whose dummies can move, and hunt the party. The hero has no talents."""
    game = plain(*rows or HALL, foe=MOBILE | (foe or {}), **options)
    game.content = dataclasses.replace(game.content, talents={})
    for each in game.state.level.groups:
        if options.get("aware", True):
            each.state, each.goal = "hunting", game.view().at
    return game


def wound_up(*rows, foe=None, **options):
    """A fight in which the foe has just begun its heavy move."""
    game = fight(*rows, foe=foe or heavy(), **options)
    group(game).energy = -game.content.monsters["dummy"].pace  # so that it stays where it is
    do(game, "wait")
    for _ in range(9):
        if not group(game).wound_up:
            do(game, "wait")
    assert group(game).wound_up
    return game


def teach(game, *effects, called="knack", member=0, **fields):
    """Makes up a talent, and has that member know it."""
    pupil = game.state.party.members[member]
    entry = {"description": "", "hero_class": pupil.hero_class, "path": "way", "effects": effects}
    game.content = amended(game.content, talents={called: entry | fields})
    pupil.talents.append(called)
    return game


def use(game, *effects, **fields):
    """The hero learns a talent of these effects, and uses it."""
    return do(teach(game, *effects, **fields), "talent", choice="knack")


def lost(game, index=0):
    return sum(monster.max_hp - monster.hp for monster in group(game, index).members)


def harm_in(events):
    return sum(e.amount for e in events if e.kind in ("hurt", "critically_hurt", "blasted"))


def brute(hit_points, damage, **fields):
    """For a foe's entry: one that fights to the death, and never tires."""
    entry = {"hit_points": hit_points, "skill": 80, "courage": 100, "loudness": 6}
    return entry | hitting(damage) | fields


class Duel(NamedTuple):
    won: bool
    harm: int


def duel(game, script, longest=400):
    """`script(game)` yields verbs or commands, until the first group or the hero is no more."""
    foe, harm = group(game), 0
    for _, command in zip(range(longest), script(game), strict=False):
        outcome = game.send(command if isinstance(command, Command) else Command(Verb(command)))
        harm += harm_in(outcome.events)
        if "died" in kinds(outcome) or not foe.members:
            return Duel("died" not in kinds(outcome), harm)
    return Duel(False, harm)


def is_beside(game, foe=None):
    return (foe or group(game)).at.steps_to(truth(game).party.at) == 1


def health(game):
    return hero(game).hp
