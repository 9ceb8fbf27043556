"""The potion, meal, drink, spell and lockpick that a player in a hurry would reach for."""

from arion.content.effects import Heal, Nourish, Power
from arion.content.vocabulary import Category
from arion.core.words import capitalised
from arion.game.commands import Command, Option, Verb
from arion.game.item_views import Handy
from arion.rules.context import Context
from arion.rules.creatures.profile import max_hp
from arion.rules.exploring.chests import chest_in_reach, picking_chance
from arion.rules.heroes.experience import known_spells
from arion.rules.items.pack import at_hand, carried
from arion.rules.senses.naming import an_item, item_picture, knows_kind
from arion.world.items import Item


def handy(ctx: Context) -> Handy:
    return Handy(
        healing=_option(ctx, _healing(ctx), "Drink", Verb.SWIG),
        food=_option(ctx, _plainest(ctx, "food"), "Eat", Verb.EAT),
        drink=_option(ctx, _plainest(ctx, "drink"), "Drink", Verb.SWIG),
        spell=_last_spell(ctx),
        picking=_best_picking(ctx),
    )


def _option(ctx: Context, item: Item | None, word: str, verb: Verb) -> Option | None:
    if item is None:
        return None
    label, picture = f"{word} {an_item(ctx, item, 1)}", item_picture(ctx, item)
    return Option("", label, Command(verb, item.letter), picture=picture, id=item.kind)


def _known(ctx: Context, category: Category) -> list[tuple[Item, Power]]:
    things = (item for item in at_hand(ctx, category) if knows_kind(ctx, item))
    return [(item, ctx.kind(item).powers[0]) for item in things if ctx.kind(item).powers]


def _healing(ctx: Context) -> Item | None:
    """The weakest that should mend the hero's wounds, or else the strongest."""
    wounds = max_hp(ctx.content, ctx.hero) - ctx.hero.hp
    potions = [
        (effect.amount.mean + effect.per_level * ctx.hero.level, item)
        for item, power in _known(ctx, "potion")
        for effect in power
        if isinstance(effect, Heal) and effect.on == "self"
    ]
    potions.sort(key=lambda potion: (potion[0] < wounds, abs(potion[0] - wounds)))
    return potions[0][1] if potions else None


def _plainest(ctx: Context, category: Category) -> Item | None:
    """The cheapest that only nourishes. Whatever does more, for good or ill, is a real choice."""
    plain = (
        item
        for item, power in _known(ctx, category)
        if all(isinstance(effect, Nourish) for effect in power)
    )
    return min(plain, key=lambda item: ctx.kind(item).value, default=None)


def _best_picking(ctx: Context) -> Option | None:
    if not (chest := chest_in_reach(ctx)):
        return None
    tools = (item for item in carried(ctx) if ctx.kind(item).picking)
    tool = max(tools, key=lambda item: ctx.kind(item).picking, default=None)
    command = (
        Command(Verb.PICK_LOCK, tool.letter) if tool else Command(Verb.PICK_LOCK, choice="hands")
    )
    label = an_item(ctx, tool, 1) if tool else "bare hands"
    return Option("", label, command, chance=picking_chance(ctx, chest.level, tool))


def _last_spell(ctx: Context) -> Option | None:
    known = {spell.id: spell for spell in known_spells(ctx.content, ctx.hero)}
    spell = next((known[each] for each in ctx.hero.favourites if each in known), None)
    if spell is None:
        return None
    command = Command(Verb.CAST, choice=spell.id, member=0)
    return Option("", f"Cast {capitalised(spell.name)}", command, f"{spell.mana} mana", id=spell.id)
