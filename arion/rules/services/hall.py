"""The hall's bank, bar, trainer and spell teacher."""

from typing import NamedTuple

from arion.content.heroes import Spell
from arion.content.vocabulary import WeaponSkill
from arion.core.words import with_article
from arion.formulas.stats import LOWEST_STAT
from arion.rules.context import Context, Refusal
from arion.rules.creatures.profile import profile
from arion.rules.heroes.experience import known_spells
from arion.rules.heroes.stamina import stamina, tire
from arion.rules.items.loot import at_depth
from arion.rules.items.pack import pay
from arion.rules.places import clock, town
from arion.rules.senses.naming import monsters_name
from arion.rules.shops.deliveries import deliveries
from arion.world.actors import Hero
from arion.world.knowledge import Memory

DRINK_PRICE = 1
CHARISMA_FOR_A_SURE_HINT = 30
ROBBERY_CHANCE = 50
ACCIDENT_CHANCE = 8  # for each point of the ultimate course


class Course(NamedTuple):
    price: int
    ceiling: int | None  # of what the trainer can add to any skill won by use


COURSES = {
    "beginner's": Course(100, 5),
    "advanced": Course(1000, 10),
    "ultimate": Course(10000, None),
}


def by_charisma(ctx: Context, hero: Hero, price: int) -> int:
    """Two per cent less for each point above ten, and more for each below."""
    return price * (120 - 2 * profile(ctx.content, hero).stats["cha"]) // 100


def bank(ctx: Context, amount: int) -> None:
    """Deposits, or withdraws if the amount is negative."""
    party = ctx.party
    amount = max(-party.banked, min(amount, party.gold))
    party.gold, party.banked = party.gold - amount, party.banked + amount
    ctx.tell("banked", amount=party.banked, gold=party.gold)


def drink(ctx: Context) -> None:
    """The day's drinks add up: n of them cost n squared stamina. Each delivery brings one hint."""
    party, hero, today = ctx.party, ctx.hero, clock.day(ctx.state.turn)
    drunk = party.drinks[1] if party.drinks[0] == today else 0
    pay(ctx, DRINK_PRICE)
    cost = (drunk + 1) ** 2 - drunk**2
    passes_out = cost > stamina(ctx, hero)
    ctx.tell("had_a_drink")
    tire(ctx, hero, cost)
    charisma = profile(ctx.content, hero).stats["cha"]
    is_news = party.gossip != deliveries(ctx)
    if is_news and ctx.rng.below(CHARISMA_FOR_A_SURE_HINT) < charisma and _overhear(ctx):
        party.gossip = deliveries(ctx)
    party.drinks = (today, drunk + 1)
    if passes_out:
        ctx.tell("passed_out")
        town.wait_for_morning(ctx)
        if party.gold and ctx.rng.percent(ROBBERY_CHANCE):
            ctx.tell("robbed", amount=party.gold)
            party.gold = 0


def _overhear(ctx: Context) -> bool:
    """Something true about the levels just ahead, which the character then knows."""
    content, state, depth = ctx.content, ctx.state, ctx.party.deepest + 2
    known, memories = state.knowledge.known_kinds, state.knowledge.monsters
    items = [k for k, _ in at_depth(content.items.values(), depth) if k.id in state.looks]
    items = [kind for kind in items if kind.id not in known]
    monsters = [kind for kind, _ in at_depth(content.monsters.values(), depth)]
    monsters = [m for m in monsters if not memories.get(m.id, Memory()).noise_known and m.loudness]
    if items and (not monsters or ctx.rng.one_in(2)):
        kind = ctx.rng.choice(items)
        known.append(kind.id)
        look = content.looks[state.looks[kind.id]].name
        ctx.tell("item_hint", look=with_article(look), truth=with_article(kind.name))
    elif monsters:
        beast = ctx.rng.choice(monsters)
        memories.setdefault(beast.id, Memory()).noise_known = True
        name = beast.name if "unique" in beast.habits else monsters_name(beast)
        ctx.tell("monster_hint", noise=beast.noise, who=name, depth=beast.level)
    return bool(items or monsters)


def can_learn(hero: Hero, skill: WeaponSkill, course: Course) -> bool:
    return course.ceiling is None or hero.schooling.get(skill, 0) < course.ceiling


def train(ctx: Context, hero: Hero, skill: WeaponSkill, course: Course) -> None:
    if not can_learn(hero, skill, course):
        raise Refusal("beyond_the_course", to=hero)
    pay(ctx, by_charisma(ctx, hero, course.price))
    before = hero.schooling.get(skill, 0)
    gain = ctx.rng.between(2, 4) + profile(ctx.content, hero).stats["dex"] // 5
    if course.ceiling is not None:
        gain = min(gain, course.ceiling - before)
    hero.schooling[skill] = before + gain
    ctx.tell("trained", to=hero, skill=skill, amount=gain)
    for _ in range(gain if course.ceiling is None else 0):
        if ctx.rng.percent(ACCIDENT_CHANCE) and hero.stats["dex"] > LOWEST_STAT:
            hero.stats["dex"] -= 1
            ctx.tell("training_accident", to=hero)


def lessons(ctx: Context, hero: Hero) -> list[Spell]:
    if hero.hero_class not in ctx.content.casters:
        return []
    known = known_spells(ctx.content, hero)
    return [spell for spell in ctx.content.spells.values() if spell.price and spell not in known]


def teach(ctx: Context, hero: Hero, spell: Spell) -> None:
    pay(ctx, by_charisma(ctx, hero, spell.price))
    hero.taught.append(spell.id)
    ctx.tell("spell_learnt", to=hero, spell=spell.name)
