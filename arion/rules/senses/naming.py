"""What things are called and how they look, by what the character knows and nothing more."""

from arion.content.items import ItemKind, Look
from arion.content.monsters import MonsterKind
from arion.core.words import counted, is_uncounted, plural, with_article, with_the
from arion.rules.context import Context, Fighter, Foe
from arion.rules.senses.sight import can_see
from arion.world.actors import Group
from arion.world.items import Item
from arion.world.shops import Shop

WORN, BATTERED = 50, 80  # per cent of wear
WRAPPING = "parcel"


def knows_kind(ctx: Context, item: Item) -> bool:
    return item.labelled or _knows_by_sight(ctx, item)


def _knows_by_sight(ctx: Context, item: Item) -> bool:
    return not ctx.kind(item).is_disguised or item.kind in ctx.state.knowledge.known_kinds


def is_wrapped(ctx: Context, item: Item) -> bool:
    """A shop shows the name of such a ware or its look, and never both."""
    return item.labelled and not _knows_by_sight(ctx, item)


def _look(ctx: Context, item: Item) -> ItemKind | Look:
    look = ctx.state.looks.get(item.kind)
    return ctx.content.looks[look] if look else ctx.kind(item)


def look_id(ctx: Context, item: Item) -> str:
    """The same for all that look alike, whether or not they are known."""
    return WRAPPING if is_wrapped(ctx, item) else _look(ctx, item).id


def apparent_id(ctx: Context, item: Item) -> str:
    """That of its kind if that is known, or else that of its look."""
    return item.kind if knows_kind(ctx, item) else look_id(ctx, item)


def item_picture(ctx: Context, item: Item) -> str:
    if is_wrapped(ctx, item):
        return f"items/wrapped_{ctx.kind(item).category}"
    look = _look(ctx, item)
    return f"items/{look.picture or look.id}"


def bare_name(ctx: Context, item: Item, count: int = 1) -> str:
    """With no article and no figures: "dagger of Slay Dragon", "cloudy potions"."""
    face = ctx.kind(item) if knows_kind(ctx, item) else _look(ctx, item)
    name = face.name if count == 1 else face.plural or plural(face.name)
    if item.label and ctx.kind(item).category == "key":
        name = f"{item.label} {name}"
    ego = ctx.ego(item)
    return f"{name} {ego.name}" if ego and item.identified else name


def the_item(ctx: Context, item: Item) -> str:
    return f"the {bare_name(ctx, item, item.count)}"


def an_item(ctx: Context, item: Item, count: int | None = None) -> str:
    count = item.count if count is None else count
    kind, ego = ctx.kind(item), ctx.ego(item)
    if kind.category == "gold":
        return f"{count} gold"
    name = bare_name(ctx, item, count)
    if count > 1:
        return f"{count} {name}"
    if ego and ego.unique and item.identified:
        return f"the {name}"
    uncounted = kind.category == "armour" and is_uncounted(kind.name)
    return name if uncounted else with_article(name)


def full_name(ctx: Context, item: Item, count: int | None = None) -> str:
    """As in the inventory: "a dagger (1d4) (+1,+2) {damned}"."""
    notes = inscriptions(ctx, item)
    braces = ["{" + ", ".join(notes) + "}"] if notes else []
    return " ".join([an_item(ctx, item, count), *_figures(ctx, item), *braces])


def _figures(ctx: Context, item: Item) -> list[str]:
    kind, figures = ctx.kind(item), []
    if kind.damage and item.identified:
        figures.append(f"({kind.damage})")
    if kind.category == "launcher":
        figures.append(f"(×{kind.multiplier})")
    if item.identified and (item.to_hit or item.to_damage):
        figures.append(f"({item.to_hit:+},{item.to_damage:+})")
    bonus = [f"{item.armour_bonus:+}"] if item.identified and item.armour_bonus else []
    base = [str(kind.armour)] if kind.category in ("armour", "shield") else []
    if base or bonus:
        figures.append(f"[{','.join(base + bonus)}]")
    if item.identified and item.charges:
        figures.append(f"({counted(item.charges, 'charge')})")
    if kind.category == "light" and kind.fuel:
        figures.append(f"({item.fuel} turns)")
    return figures


def is_tried(ctx: Context, item: Item) -> bool:
    return not knows_kind(ctx, item) and item.kind in ctx.state.knowledge.trials


def is_known_empty(ctx: Context, item: Item) -> bool:
    ego = ctx.ego(item)
    holds_charges = bool(ctx.kind(item).charges or (ego and ego.charges))
    return item.known_empty or (item.identified and holds_charges and not item.charges)


def lifetime(ctx: Context, item: Item) -> int:
    """How much wear a piece of armour can take."""
    return 150 + 60 * ctx.kind(item).armour


def wear_share(ctx: Context, item: Item) -> int:
    return 100 * item.wear // lifetime(ctx, item)


def inscriptions(ctx: Context, item: Item) -> list[str]:
    wear = wear_share(ctx, item)
    notes = {
        "worn": WORN <= wear < BATTERED,
        "battered": wear >= BATTERED,
        "damned": item.curse_known,
        "empty": is_known_empty(ctx, item),
        "tried": is_tried(ctx, item),
        "magik": item.sensed and not item.identified,
    }
    own = [item.inscription] if item.inscription else []
    return [note for note, applies in notes.items() if applies] + own


def monsters_name(kind: MonsterKind) -> str:
    return kind.plural or plural(kind.name)


def a_monster(kind: MonsterKind) -> str:
    return kind.name if "unique" in kind.habits else with_article(kind.name)


def a_group(ctx: Context, group: Group) -> str:
    kind, count = ctx.species(group), len(group.members)
    if group.ghost_of:
        return _ghost(ctx, group)
    return f"{count} {monsters_name(kind)}" if count > 1 else a_monster(kind)


def _ghost(ctx: Context, group: Group) -> str:
    return next(f"the ghost of {b.name}" for b in ctx.state.bones if b.id == group.ghost_of)


def the_group(ctx: Context, group: Group, count: int | None = None) -> str:
    kind = ctx.species(group)
    if not can_see(ctx, group):
        return "something"
    if group.ghost_of or "unique" in kind.habits:
        return a_group(ctx, group)
    return f"the {monsters_name(kind) if (count or len(group.members)) > 1 else kind.name}"


def who(ctx: Context, fighter: Fighter) -> str:
    return the_group(ctx, fighter.group, 1) if isinstance(fighter, Foe) else fighter.name


def monster_picture(kind: MonsterKind) -> str:
    return f"monsters/{kind.picture or kind.id}"


def house_name(ctx: Context, shop: Shop) -> str:
    return with_the(ctx.content.shops[shop.kind].name)
