"""Rolling and hiring companions, and having them raised."""

from typing import get_args

from arion.content.heroes import Race
from arion.content.shops import ANYONE, Recruits
from arion.content.vocabulary import Sex, Slot
from arion.core.numbers import clamp
from arion.formulas.stats import HIGHEST_STAT, LOWEST_STAT
from arion.rules.context import Context, Refusal
from arion.rules.heroes import party
from arion.rules.heroes.creation import roll_person
from arion.rules.heroes.experience import threshold
from arion.rules.items.identify import identify
from arion.rules.items.loot import plain_item
from arion.rules.items.pack import pay, stow
from arion.rules.services import bench
from arion.rules.services.hall import by_charisma
from arion.world.actors import Hero

BAND_FEE = 200  # times the square of the number of companions, so that a party grows by degrees


def classes_open_to(race: Race, recruits: Recruits = ANYONE) -> list[str]:
    if recruits.races and race.id not in recruits.races:
        return []
    classes = dict.fromkeys(race.classes + race.guild_classes)
    return [each for each in classes if each in (recruits.classes or classes)]


def roll_candidate(ctx: Context, race: Race, hero_class: str, recruits: Recruits = ANYONE) -> Hero:
    """At two thirds of the hero's level, with the gear of the class."""
    content, rng, its_class = ctx.content, ctx.rng, ctx.content.classes[hero_class]
    candidate = roll_person(content, rng, race, its_class, rng.choice(get_args(Sex)))
    for stat, points in recruits.stats.items():
        candidate.stats[stat] = clamp(candidate.stats[stat] + points, LOWEST_STAT, HIGHEST_STAT)
    candidate.order, candidate.level = its_class.order, max(1, 2 * ctx.hero.level // 3)
    candidate.experience = threshold(candidate.level)
    candidate.hit_rolls += [rng.between(2, its_class.hit_die) for _ in range(candidate.level - 1)]
    candidate.endurance = 2 * (candidate.level - 1)
    for kind in (content.items[kind] for kind in its_class.kit):
        shoots = kind.category == "launcher" and its_class.order == "shoot"
        if (
            kind.slot
            and kind.slot is not Slot.LIGHT
            and (shoots or kind.slot not in candidate.equipment)
        ):
            candidate.equipment[kind.slot] = item = plain_item(content, rng, kind.id)
            identify(ctx, item)
    party.restore(ctx, candidate)
    ctx.party.candidate = candidate
    return candidate


def hiring_price(ctx: Context, candidate: Hero) -> int:
    """It covers the gear, so that hiring for the sake of selling it never pays."""
    kit = ctx.content.classes[candidate.hero_class].kit
    gear = sum(ctx.kind(item).value for item in candidate.equipment.values())
    arrows = sum(ctx.content.items[k].value * kit[k] for k in _ammunition(ctx, candidate))
    # The bench counts, or a band could be hired at the price of a first companion each.
    companions = party.LARGEST_PARTY - 1 - party.free_places(ctx)
    companions = max(companions, min(companions + len(ctx.party.bench), party.LARGEST_PARTY - 2))
    asked = 20 * candidate.level + 3 * candidate.level**2 + BAND_FEE * companions**2
    wage = by_charisma(ctx, ctx.hero, asked)
    return wage + (gear + arrows + 1) // 2


def _ammunition(ctx: Context, candidate: Hero) -> list[str]:
    kit = ctx.content.classes[candidate.hero_class].kit
    return [kind for kind in kit if ctx.content.items[kind].category == "ammunition"]


def check_room(ctx: Context) -> None:
    if not party.free_places(ctx):
        raise Refusal("party_full")
    if bench.on_the_books(ctx) >= bench.MOST_COMPANIONS:
        raise Refusal("books_full", amount=bench.MOST_COMPANIONS)


def hire(ctx: Context, candidate: Hero) -> None:
    check_room(ctx)
    pay(ctx, hiring_price(ctx, candidate))
    ctx.party.candidate = None
    party.join(ctx, candidate)
    for kind in _ammunition(ctx, candidate):
        count = ctx.content.classes[candidate.hero_class].kit[kind]
        arrows = plain_item(ctx.content, ctx.rng, kind, count)
        identify(ctx, arrows)
        stow(ctx, arrows)


def raising_price(companion: Hero) -> int:
    return 25 * companion.level


def have_raised(ctx: Context, companion: Hero) -> None:
    pay(ctx, raising_price(companion))
    party.raise_companion(ctx, companion)
