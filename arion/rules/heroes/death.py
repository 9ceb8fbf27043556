"""Death, and the wizard who may undo it."""

from arion.core.numbers import clamp
from arion.formulas.stats import LOWEST_STAT
from arion.rules.context import Context, Journey
from arion.rules.creatures.profile import items_in_use, max_hp, max_mana, profile
from arion.rules.heroes import needs
from arion.rules.heroes.party import age_by_raising
from arion.rules.items.identify import identify
from arion.rules.items.loot import GOLD
from arion.rules.items.pack import carried, lay
from arion.rules.places.areas import home_town
from arion.rules.senses.naming import the_item
from arion.world.actors import Hero
from arion.world.items import Item

SURE_CONSTITUTION = 10
LESS_PER_POINT, LEAST_CHANCE = 25, 10  # per cent, below that


def is_forgiving(ctx: Context) -> bool:
    """The first level is, at any difficulty."""
    return ctx.level.floor == 1 and ctx.level.area == ctx.content.main_dungeon.id


def raising_chance(ctx: Context, hero: Hero) -> int:
    if ctx.state.difficulty != "standard":
        return 100 if ctx.state.difficulty == "gentle" else 0
    lack = SURE_CONSTITUTION - profile(ctx.content, hero).stats["con"]
    return clamp(100 - LESS_PER_POINT * lack, LEAST_CHANCE, 100)


def die(ctx: Context) -> None:
    hero, party = ctx.hero, ctx.party
    hero.deaths += 1
    hero.conditions.clear()
    hero.fatigue = party.submerged = 0
    party.foe, party.recall_in, party.shopping, party.haggle = None, 0, False, None
    ending = ctx.journey if ctx.journey and ctx.journey.ends_adventure else None
    ctx.journey = None
    ctx.tell("died", to=hero, cause=ctx.last_harm)
    for companion in party.members[1:]:
        companion.conditions.clear()
    has_one_life = ctx.state.difficulty == "one_life"
    is_early = has_one_life and ctx.area.kind == "town" and party.deepest <= 1
    if not (is_forgiving(ctx) or is_early or ctx.rng.percent(raising_chance(ctx, hero))):
        hero.hp, ctx.state.killed_by = 0, ctx.last_harm
        for item in carried(ctx):
            identify(ctx, item)
        ctx.tell("only_life_lost" if has_one_life else "lost_for_good", to=hero)
        return
    is_gentle = ctx.state.difficulty == "gentle" or is_forgiving(ctx)
    if not is_gentle:
        hero.stats["con"] = max(LOWEST_STAT, hero.stats["con"] - 1)
    if ctx.state.difficulty != "gentle":  # where there is no end to raisings, age would cripple
        age_by_raising(ctx, hero)
    hero.hp, hero.mana = max_hp(ctx.content, hero), max_mana(ctx.content, hero)
    party.food, party.water = max(party.food, needs.FULL // 2), max(party.water, needs.FULL // 2)
    ctx.tell("raised_gently" if is_gentle else "raised", to=hero)
    if is_forgiving(ctx):
        _lift_curses(ctx)
    ctx.happened.raised = True
    if party.gold and not ending:  # which leaves nowhere to fetch it from
        ctx.tell("gold_left_behind", amount=party.gold)
        lay(ctx, Item(kind=GOLD, count=party.gold), party.at)
        ctx.state.purses.append((party.level, party.at))
        party.gold = 0
    ctx.journey = ending or Journey(home_town(ctx.state, ctx.content))


def _lift_curses(ctx: Context) -> None:
    """Or a penniless newcomer, stuck with a useless weapon, would be killed for ever."""
    for item in items_in_use(ctx.content, ctx.hero):
        if item.cursed:
            item.cursed = item.curse_known = False
            ctx.tell("curse_lifted", item=the_item(ctx, item))
