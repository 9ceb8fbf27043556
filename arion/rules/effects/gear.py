"""Effects on what the party carries."""

from arion.content import effects
from arion.content.vocabulary import Category, Slot
from arion.rules.context import Context, Foe
from arion.rules.creatures.profile import is_helpless, items_in_use, profile
from arion.rules.effects.use import Use, heroes
from arion.rules.exploring.teleporting import teleport_group
from arion.rules.items import loot
from arion.rules.items.equipment import release
from arion.rules.items.identify import reveal, unidentified
from arion.rules.items.pack import belongings, carried, lay, merge
from arion.rules.monsters.states import stir
from arion.rules.senses.naming import an_item, bare_name, the_item, who
from arion.world.actors import Hero
from arion.world.blueprint import ItemSpot
from arion.world.items import Item

MOST_ENCHANTMENT = 10  # each point already there is a tenth more chance of failing
GETAWAY = 12  # cells
FUEL_STOLEN = 250
_ENCHANTED: dict[str, tuple[Category, ...]] = {
    "to_hit": ("weapon", "launcher"),
    "to_damage": ("weapon", "launcher"),
    "armour": ("armour", "shield"),
}

FINE_FROM_BELOW = 5  # floors


def identify(ctx: Context, effect: effects.Identify, use: Use) -> bool:
    unknown = unidentified(ctx)
    if use.item or effect.everything:
        for item in [use.item] if use.item else unknown:
            reveal(ctx, item)
    elif unknown:
        ctx.party.appraisals += 1
        ctx.tell("appraisal_waits")
        ctx.happened.appraisal_waits = True
    return bool(unknown or use.item)


def remove_curse(ctx: Context, effect: effects.RemoveCurse, use: Use) -> bool:
    """Lifts hidden curses too, but says nothing of them."""
    known = [item for item in belongings(ctx) if item.curse_known]
    for item in belongings(ctx):
        item.cursed = item.curse_known = False
    for item in known:
        ctx.tell("curse_lifted", item=the_item(ctx, item))
    return bool(known)


def _in_use(ctx: Context, hero: Hero, categories: tuple[Category, ...]) -> list[Item]:
    return [i for i in items_in_use(ctx.content, hero) if ctx.kind(i).category in categories]


def curse(ctx: Context, effect: effects.Curse, use: Use) -> bool:
    for hero in heroes(ctx, use, effect.on):
        gear = _in_use(ctx, hero, (*loot.ENCHANTABLE, "ring", "amulet"))
        if clean := [item for item in gear if not item.cursed]:
            item = ctx.rng.choice(clean)
            item.cursed = item.curse_known = True
            ctx.tell("cursed", to=hero, item=bare_name(ctx, item))
            return True
    return False


def enchant(ctx: Context, effect: effects.Enchant, use: Use) -> bool:
    for hero in heroes(ctx, use, effect.on):
        if not (gear := _in_use(ctx, hero, _ENCHANTED[effect.bonus])):
            continue
        item = ctx.rng.choice(gear)
        field = "armour_bonus" if effect.bonus == "armour" else effect.bonus
        bonus = getattr(item, field)
        if effect.amount > 0 and ctx.rng.below(MOST_ENCHANTMENT) < bonus:
            kind = "enchantment_failed"
        else:
            setattr(item, field, max(bonus + effect.amount, -MOST_ENCHANTMENT))
            kind = "enchanted" if effect.amount > 0 else "disenchanted"
        ctx.tell(kind, to=hero, item=bare_name(ctx, item))
        return True
    return False


def drain_charges(ctx: Context, effect: effects.DrainCharges, use: Use) -> bool:
    charged = [item for item in carried(ctx) if item.charges]
    if not (charged and heroes(ctx, use, effect.on)):
        return False
    item = ctx.rng.choice(charged)
    item.charges //= 2
    ctx.tell("charges_drained", item=the_item(ctx, item))
    return True


def steal(ctx: Context, effect: effects.Steal, use: Use) -> bool:
    thief, hero = use.user, use.victim if isinstance(use.victim, Hero) else ctx.hero
    if not isinstance(thief, Foe) or use.missed:
        return False
    alert = not is_helpless(ctx.content, hero)
    if alert and ctx.rng.percent(2 * profile(ctx.content, hero).stats["dex"] + hero.level):
        ctx.tell("theft_foiled", by=hero, who=who(ctx, thief))
        return True
    if effect.what == "light":
        return _dim_light(ctx, ctx.hero)
    booty = _take_gold(ctx) if effect.what == "gold" else _take_item(ctx, effect.what == "food")
    if booty:
        ctx.tell("stolen", who=who(ctx, thief), item=an_item(ctx, booty))
        merge(ctx, booty, thief.group.loot)
        if effect.what != "food" and teleport_group(ctx, thief.group, GETAWAY):
            stir(thief.group, "fright")
            ctx.tell("thief_fled")
    return booty is not None


def _dim_light(ctx: Context, hero: Hero) -> bool:
    light = hero.equipment.get(Slot.LIGHT)
    if not light or not light.fuel:
        return False
    light.fuel = max(1, light.fuel - FUEL_STOLEN)
    ctx.tell("light_dimmed")
    return True


def _take_gold(ctx: Context) -> Item | None:
    amount = min(ctx.party.gold, ctx.party.gold // 10 + ctx.rng.between(1, 15))
    ctx.party.gold -= amount
    return Item(kind=loot.GOLD, count=amount) if amount else None


def _take_item(ctx: Context, only_food: bool) -> Item | None:
    """Never a key, which the level may need."""
    categories = [(item, ctx.kind(item).category) for item in ctx.party.pack]
    wanted = [i for i, sort in categories if (sort == "food" if only_food else sort != "key")]
    return release(ctx, ctx.rng.choice(wanted)) if wanted else None


def create(ctx: Context, effect: effects.Create, use: Use) -> bool:
    content, rng, at = ctx.content, ctx.rng, ctx.party.at
    depth = ctx.level.danger
    if effect.item == loot.GOLD:
        spot = loot.roll_gold(rng, depth, at)
    elif effect.item:
        spot = ItemSpot(at=at, kind=effect.item)
    else:
        depth = depth + FINE_FROM_BELOW if effect.fine else max(depth, 1)
        spot = loot.roll_treasure(content, rng, depth, at, fine=effect.fine)
    items = loot.make_items(content, rng, spot, ctx.state.artifacts)
    for item in items:
        if not use.unearthed:
            ctx.tell("created", item=an_item(ctx, item))
        lay(ctx, item, at)
    return True
