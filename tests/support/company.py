"""Parties, houses and harmless sparring partners for small scenes."""

from functools import cache
from pathlib import Path

from arion.content.loader import load_content
from arion.rules.heroes import party
from arion.rules.services import guild
from arion.world.blueprint import MonsterSpot, ShopSpot
from support.scenes import alerted, do, scene, truth


@cache
def sparring():
    """The content, with monsters whose figures no tuning will change."""
    return load_content(Path(__file__).parent / "sparring")


def arena(*rows, **details):
    return alerted(scene(*rows, data=sparring(), **details))


def many(kind, count):
    return lambda at: MonsterSpot(at=at, kind=kind, count=count)


def enlist(game, race="human", hero_class="fighter", order=None):
    ctx = truth(game)
    companion = guild.roll_candidate(ctx, ctx.content.races[race], hero_class)
    companion.stats = dict.fromkeys(companion.stats, 12)
    companion.order = order or companion.order
    party.restore(ctx, companion)
    party.join(ctx, companion)
    ctx.party.candidate = None
    return companion


def at_house(kind, gold=100_000, **details):
    game = arena("#@s.#", s=lambda at: ShopSpot(at=at, kind=kind), **details)
    do(game, "forward")
    game.state.party.gold = gold
    return game


def pick(game, outcome, words):
    """Answers a question with the option whose label holds those words."""
    return game.send(next(o.command for o in outcome.question.options if words in o.label))


def events(outcome, *kinds):
    return [event for event in outcome.events if event.kind in kinds]
