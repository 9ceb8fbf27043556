"""Rolling a hero, and fitting out a new game."""

import copy
from typing import get_args

from arion.content.catalogue import Content
from arion.content.heroes import HeroClass, Race
from arion.content.items import DISGUISED_WEIGHTS
from arion.content.vocabulary import STAT_NAMES, Sex, Slot, Stat
from arion.core.dice import Dice
from arion.core.errors import HeroError
from arion.core.numbers import clamp
from arion.core.rng import Rng
from arion.core.words import as_id, listed, suggestion, with_article
from arion.formulas.stats import HIGHEST_STAT, LOWEST_STAT
from arion.rules.context import Context
from arion.rules.creatures.profile import max_hp, max_mana
from arion.rules.items.identify import identify
from arion.rules.items.loot import plain_item
from arion.rules.items.pack import give_letter, merge, split
from arion.world.actors import Hero

STAT_DICE = Dice(3, 6)
LONGEST_NAME = 64
STARTING_GOLD = 200
OWN_TONGUE = 30  # per cent of scroll titles


def roll_hero(
    content: Content, rng: Rng, race: str, hero_class: str, sex: Sex = "other", name: str = ""
) -> Hero:
    """Raises HeroError for a pair that is not allowed. With no name, picks one of the race's."""
    races = {key: each for key, each in content.races.items() if each.classes}
    classes = list(dict.fromkeys(key for each in races.values() for key in each.classes))
    for word, what, known in ((race, "race", list(races)), (hero_class, "class", classes)):
        if as_id(word) not in known:
            hint = suggestion(word, known)
            raise HeroError(f"no hero has the {what} '{word}'{hint}: choose {listed(known, 'or')}")
    its_race, its_class = races[as_id(race)], content.classes[as_id(hero_class)]
    if its_class.id not in its_race.classes:
        raise HeroError(
            f"{with_article(its_race.name)} cannot be {with_article(its_class.name)}: "
            f"choose {listed(its_race.classes, 'or')}"
        )
    return roll_person(content, rng, its_race, its_class, sex, name)


def checked_name(name: str) -> str:
    """Raises HeroError."""
    name = name.strip()
    if len(name) > LONGEST_NAME:
        raise HeroError(f"a name may have {LONGEST_NAME} letters at most, and that has {len(name)}")
    return name


def roll_person(
    content: Content, rng: Rng, race: Race, hero_class: HeroClass, sex: Sex, name: str = ""
) -> Hero:
    def roll(stat: Stat) -> int:
        modifier = race.modifiers.get(stat, 0) + hero_class.modifiers.get(stat, 0)
        return clamp(STAT_DICE.roll(rng) + modifier, LOWEST_STAT, race.caps.get(stat, HIGHEST_STAT))

    # One draw from the whole list, so that a seed gives the same rolls whatever the pronouns.
    usual_name, fitting = rng.choice(race.names), race.names_for(sex)
    if usual_name not in fitting:
        usual_name = fitting[race.names.index(usual_name) % len(fitting)]
    hero = Hero(
        name=checked_name(name) or usual_name,
        sex=sex,
        race=race.id,
        hero_class=hero_class.id,
        stats={stat: roll(stat) for stat in get_args(Stat)},
        age=race.age.roll(rng),
        height=race.height.roll(rng),
        weight=race.weight.roll(rng),
        hit_rolls=[hero_class.hit_die + 4 + rng.between(1, 6)],
        left_hand=rng.between(25, 99),
        hp=0,
    )
    hero.hp, hero.mana = max_hp(content, hero), max_mana(content, hero)
    return hero


def trade_stats(content: Content, hero: Hero, give: Stat, take: Stat) -> Hero:
    """The same hero, with two points of one stat traded for one point of another."""
    if give == take:
        raise HeroError("choose two different stats")
    if hero.stats[give] - 2 < LOWEST_STAT:
        raise HeroError(f"{STAT_NAMES[give]} cannot go below {LOWEST_STAT}")
    if hero.stats[take] >= HIGHEST_STAT:
        raise HeroError(f"{STAT_NAMES[take]} cannot go above {HIGHEST_STAT}")
    traded = copy.deepcopy(hero)
    traded.stats[give] -= 2
    traded.stats[take] += 1
    traded.hp, traded.mana = max_hp(content, traded), max_mana(content, traded)
    return traded


def deal_looks(ctx: Context) -> None:
    """Gives a look to each disguised kind that has none yet: all of them, in a new game."""
    state, content = ctx.state, ctx.content
    rng = Rng.stream(state.seed, "looks")
    for category in DISGUISED_WEIGHTS:
        looks = [look.id for look in content.looks.values() if look.category == category]
        dealt = set(state.looks.values())
        spare = rng.shuffled(look for look in looks if look not in dealt)
        for kind in content.items.values():
            if kind.category == category and kind.id not in state.looks:
                # With no look left to hide behind, a kind is known from the start.
                is_plain = not spare or (category == "scroll" and rng.percent(OWN_TONGUE))
                if is_plain and kind.id not in state.knowledge.known_kinds:
                    state.knowledge.known_kinds.append(kind.id)
                if spare:
                    state.looks[kind.id] = spare.pop()


def outfit(ctx: Context) -> None:
    """A newcomer starts equipped, and knows all that they carry."""
    hero, pack = ctx.hero, ctx.party.pack
    ctx.party.gold = STARTING_GOLD
    for kind, count in ctx.content.classes[hero.hero_class].kit.items():
        item = plain_item(ctx.content, ctx.rng, kind, count)
        identify(ctx, item)
        give_letter(ctx, item)
        merge(ctx, item, pack)
        slot = ctx.kind(item).slot
        if slot is Slot.WEAPON and slot in hero.equipment:
            slot = Slot.SPARE
        if slot:
            one = split(item, 1, pack)
            give_letter(ctx, one)
            hero.equipment[slot] = one
