"""Items as the character knows them: in a list, and examined."""

from collections.abc import Iterator

from msgspec.structs import replace

from arion.content.items import Magic
from arion.core.words import capitalised, listed
from arion.formulas.stats import requirements
from arion.game.commands import Page
from arion.game.item_views import CloseLook, Comparison
from arion.game.presenting.comparing import compare
from arion.game.presenting.describing import describe_power
from arion.game.presenting.grants import KNACKS, describe_grants
from arion.game.views import ItemView
from arion.rules.combat import odds
from arion.rules.context import Context
from arion.rules.creatures.profile import magic_of
from arion.rules.exploring.doors import lock_fitted
from arion.rules.items.equipment import (
    is_known_enchanted,
    shortfall,
    slot_of,
    wearer_of,
)
from arion.rules.items.identify import holds_secrets, knows_power, powers_of
from arion.rules.items.pack import weight
from arion.rules.items.using import device_chance
from arion.rules.senses import naming
from arion.world.actors import Hero
from arion.world.items import Item


def item_view(
    ctx: Context, item: Item, *, count: int | None = None, price: int | None = None
) -> ItemView:
    kind, known = ctx.kind(item), item.identified
    return ItemView(
        letter=item.letter,
        name=naming.full_name(ctx, item, count),
        picture=naming.item_picture(ctx, item),
        category=kind.category,
        count=count or item.count,
        weight=round(kind.weight * (count or item.count), 1),
        fits=kind.slot,
        equipped=slot_of(wearer_of(ctx, item) or ctx.hero, item),
        wear=naming.wear_share(ctx, item),
        kind=item.kind if naming.knows_kind(ctx, item) else None,
        ego=item.ego if known else None,
        identified=not holds_secrets(ctx, item),
        cursed=item.curse_known,
        tried=naming.is_tried(ctx, item),
        empty=naming.is_known_empty(ctx, item),
        charges=item.charges if known else None,
        fuel=item.fuel,
        to_hit=item.to_hit if known else None,
        to_damage=item.to_damage if known else None,
        armour_bonus=item.armour_bonus if known else None,
        price=price,
        look=naming.look_id(ctx, item),
        label=lock_fitted(ctx, item) if kind.category == "key" else "",
        sensed=item.sensed and not known,
    )


def _known_magic(ctx: Context, item: Item) -> list[Magic]:
    if not naming.knows_kind(ctx, item):
        return []
    return magic_of(ctx.content, item) if item.identified else [ctx.kind(item)]


def power_name(ctx: Context, item: Item, index: int) -> str:
    if not knows_power(ctx, item, index):
        return f"Unknown power {index + 1}"
    return capitalised(describe_power(ctx.content, powers_of(ctx, item)[index]))


def _known_powers(ctx: Context, item: Item) -> list[str]:
    indices = range(len(powers_of(ctx, item)))
    return [power_name(ctx, item, i) for i in indices if knows_power(ctx, item, i)]


def summary(ctx: Context, item: Item, hero: Hero | None = None) -> str:
    """A line for a menu: what it does, and what putting it on would change."""
    gifts = [
        g for magic in _known_magic(ctx, item) for g in describe_grants(ctx.content, magic.grants)
    ]
    comparison = compare(ctx, hero or ctx.hero, item)
    changes = [f"{what} {change}" for what, change in _changes(comparison)]
    if needs := shortfall(ctx, hero or ctx.hero, item):
        changes = [f"needs {needs}"]
    parts = [*_known_powers(ctx, item), ", ".join(gifts), ", ".join(changes)]
    return " ".join(f"{capitalised(part)}." for part in parts if part)


def examine(ctx: Context, item: Item) -> Page:
    seen = inspect(ctx, item)
    compared = ((f"If used: {what}", change) for what, change in _changes(seen.comparison))
    return replace(seen.page, facts=(*seen.page.facts, *compared))


def inspect(ctx: Context, item: Item) -> CloseLook:
    paragraphs = [magic.description for magic in _known_magic(ctx, item) if magic.description]
    if not naming.knows_kind(ctx, item):
        paragraphs.append("You do not know what this is. Try it, or have it identified.")
    elif holds_secrets(ctx, item):
        paragraphs.append("Not identified: it may be better, or worse, than it looks.")
    if item.curse_known:
        paragraphs.append("Cursed: once held or worn, it stays until the curse is lifted.")
    page = Page(
        title=capitalised(naming.full_name(ctx, item)),
        paragraphs=tuple(paragraphs),
        facts=(*_plain_facts(ctx, item), *_magic_facts(ctx, item)),
        picture=naming.item_picture(ctx, item),
        kind="item",
    )
    dice = ctx.kind(item).damage if naming.knows_kind(ctx, item) and not item.identified else None
    return CloseLook(
        page=page, comparison=compare(ctx, ctx.hero, item), usual_damage=str(dice or "")
    )


def _plain_facts(ctx: Context, item: Item) -> Iterator[tuple[str, str]]:
    kind = ctx.kind(item)
    yield "Weight", f"{weight(ctx, item):g} lb"
    if not naming.knows_kind(ctx, item):
        return
    if kind.damage:
        yield "Damage", str(kind.damage) if item.identified else f"usually {kind.damage}"
    strength, might = requirements(kind, enchanted=is_known_enchanted(item))
    figures = {
        "Expertise": kind.category in ("weapon", "launcher") and odds.skill_with(ctx, item),
        "Knack": kind.knack and KNACKS[kind.knack],
        "Quality": kind.quality and f"{kind.quality:+}% to hit",
        "Needs strength": strength,
        "Needs might (2 Str + Dex)": might,
        "Wear": item.wear and f"{naming.wear_share(ctx, item)}%",
        "Hands": kind.two_handed and "both",
        "Shoots": kind.category == "launcher" and f"{kind.missile}s, for ×{kind.multiplier} damage",
        "Armour class": kind.armour and f"{kind.armour:+}",
        "Clumsiness": kind.clumsiness and f"-{kind.clumsiness}% to hit, less with practice",
        "Noise": kind.din and f"heard {kind.din} further",
        "Light": kind.radius and f"{kind.radius} cells",
        "Digging": kind.digging and f"{kind.digging:+}",
        "Picking locks": kind.picking and f"{kind.picking:+}%",
    }
    yield from ((name, str(figure)) for name, figure in figures.items() if figure)


def _magic_facts(ctx: Context, item: Item) -> Iterator[tuple[str, str]]:
    for magic in _known_magic(ctx, item):
        if gifts := describe_grants(ctx.content, magic.grants):
            yield "Gives", ", ".join(gifts)
        if magic.slays:
            yield "Slays", listed([f"{family} ×{times:g}" for family, times in magic.slays.items()])
        if magic.on_hit:
            yield "On a hit", describe_power(ctx.content, magic.on_hit)
    powers = _known_powers(ctx, item)
    yield from (("Power" if ctx.kind(item).is_individual else "Effect", power) for power in powers)
    if item.identified and item.charges:
        yield "Chance to work it", f"{device_chance(ctx, item)}%"


def _changes(comparison: Comparison | None) -> list[tuple[str, str]]:
    changes = comparison.changes if comparison else ()
    return [(change.name, f"{change.before} to {change.after}") for change in changes]
