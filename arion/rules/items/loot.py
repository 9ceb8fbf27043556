"""Making items: plain ones, and treasure that suits a depth."""

from collections.abc import Iterable
from typing import TypeVar

from arion.content.catalogue import Content
from arion.content.definition import Findable
from arion.content.items import Ego, ItemKind
from arion.content.vocabulary import Category
from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.rules.creatures.profile import magic_of
from arion.world.blueprint import ItemSpot
from arion.world.items import Item

F = TypeVar("F", bound=Findable)

GOLD = "gold"
DEEPEST_KNOWN = 25  # below it, things are as they are there
CURSE_CHANCE = 9

# How often each sort of thing turns up, however many kinds of it there are.
_SHARES: dict[Category, int] = {
    "weapon": 10,
    "launcher": 2,
    "ammunition": 3,
    "armour": 14,
    "shield": 3,
    "ring": 5,
    "amulet": 3,
    "light": 3,
    "oil": 2,
    "food": 3,
    "drink": 3,
    "potion": 18,
    "mushroom": 4,
    "scroll": 16,
    "staff": 3,
    "wand": 4,
    "tool": 1,
    "spike": 1,
    "valuable": 6,
}
ENCHANTABLE: tuple[Category, ...] = ("weapon", "launcher", "armour", "shield")


def at_depth(kinds: Iterable[F], depth: int) -> list[tuple[F, int]]:
    """Those that turn up there by chance, each with its weight."""
    depth = min(depth, DEEPEST_KNOWN)
    return [(k, k.frequency) for k in kinds if k.frequency and k.depth[0] <= depth <= k.depth[1]]


def fits(ego: Ego, kind: ItemKind) -> bool:
    return kind.category in ENCHANTABLE and not {kind.id, kind.category, kind.slot}.isdisjoint(
        ego.fits
    )


def roll_gold(rng: Rng, depth: int, at: Cell) -> ItemSpot:
    return ItemSpot(at=at, kind=GOLD, count=rng.between(4 + 3 * depth, 16 + 12 * depth))


def roll_treasure(
    content: Content, rng: Rng, depth: int, at: Cell, *, fine: bool = False
) -> ItemSpot:
    """A `fine` treasure is gear that is sure to be enchanted, and not cursed."""
    found = at_depth(content.items.values(), max(depth, 1))
    categories = {kind.category for kind, _ in found} & set(ENCHANTABLE if fine else _SHARES)
    if not categories:
        return roll_gold(rng, depth, at)
    category = rng.weighted([share for share in _SHARES.items() if share[0] in categories])
    kind = rng.weighted([option for option in found if option[0].category == category])
    if category not in ENCHANTABLE:
        return ItemSpot(at=at, kind=kind.id, count=max(1, kind.found.roll(rng)))
    cursed = not fine and rng.percent(CURSE_CHANCE)
    if not (cursed or fine or rng.percent(20 + 2 * depth)):
        return ItemSpot(at=at, kind=kind.id)
    egos = at_depth(
        (e for e in content.egos.values() if fits(e, kind) and e.cursed == cursed), depth
    )
    ego = rng.weighted(egos) if egos and rng.percent(15 + depth + 30 * fine) else None
    return enchanted(rng, kind, ego, at, (-1 if cursed else 1) * (2 + min(depth, 40) // 4))


def enchanted(rng: Rng, kind: ItemKind, ego: Ego | None, at: Cell, most: int) -> ItemSpot:
    """With bonuses of up to `most`, and the ego's own on top. Negative ones come with a curse."""

    def bonus(applies: bool) -> int:
        return rng.between(1, abs(most)) * (1 if most > 0 else -1) if applies else 0

    is_weapon = kind.category in ("weapon", "launcher")
    return ItemSpot(
        at=at,
        kind=kind.id,
        cursed=most < 0,
        ego=ego.id if ego else "",
        to_hit=bonus(is_weapon) + (ego.to_hit.roll(rng) if ego else 0),
        to_damage=bonus(is_weapon) + (ego.to_damage.roll(rng) if ego else 0),
        armour_bonus=bonus(not is_weapon) + (ego.armour_bonus.roll(rng) if ego else 0),
    )


def most_charges(content: Content, item: Item) -> int:
    return sum(magic.charges.most for magic in magic_of(content, item) if magic.charges)


def make_items(content: Content, rng: Rng, spot: ItemSpot, artifacts: list[str]) -> list[Item]:
    """The items that a spot stands for. An artifact that has turned up before is left plain."""
    kind = content.items[spot.kind]
    if not kind.is_individual:
        fuel = kind.fuel if kind.category == "light" else 0
        return [Item(kind=kind.id, count=spot.count, fuel=fuel)]
    return [_individual(content, rng, spot, artifacts) for _ in range(spot.count)]


def _individual(content: Content, rng: Rng, spot: ItemSpot, artifacts: list[str]) -> Item:
    item = Item(
        kind=spot.kind, to_hit=spot.to_hit, to_damage=spot.to_damage, armour_bonus=spot.armour_bonus
    )
    item.ego = spot.ego or None
    magics = magic_of(content, item)
    rolled = sum(magic.charges.roll(rng) for magic in magics if magic.charges)
    if item.ego and content.egos[item.ego].unique:
        if item.ego in artifacts:
            item.ego = None
        else:
            artifacts.append(item.ego)
    item.cursed = spot.cursed or any(magic.cursed for magic in magic_of(content, item))
    if most_charges(content, item):
        item.charges = spot.charges if spot.charges >= 0 else rolled
    return item


def plain_item(content: Content, rng: Rng, kind: str, count: int = 1) -> Item:
    return make_items(content, rng, ItemSpot(at=Cell(0, 0), kind=kind, count=count), [])[0]


def roll_hoard(content: Content, rng: Rng, depth: int, at: Cell) -> list[ItemSpot]:
    """What a chest holds."""
    treasures = [
        roll_treasure(content, rng, depth + 2, at, fine=rng.one_in(3))
        for _ in range(rng.between(1, 3))
    ]
    return [roll_gold(rng, depth + 3, at), *treasures]


def roll_chest_trap(content: Content, rng: Rng, depth: int) -> str | None:
    traps = at_depth((trap for trap in content.traps.values() if "chest" in trap.set_in), depth)
    return rng.weighted(traps).id if traps and rng.percent(25 + 2 * depth) else None
