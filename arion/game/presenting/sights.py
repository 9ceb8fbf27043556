"""The hero's hands, what lies dead or empty in the light, and eyes just beyond it."""

from collections.abc import Iterator

from arion.content.vocabulary import Slot
from arion.core.geometry import Cell
from arion.formulas.stealth import is_before
from arion.game.sight_views import HandsView, HeldView, RemainsView
from arion.rules.context import Context
from arion.rules.senses.naming import a_monster, item_picture, monster_picture
from arion.rules.senses.sight import GLOOM, Sight, light_shown
from arion.world.terrain import WALKABLE

# These have no eyes to shine, or live by not being noticed.
_NEVER_GLINT = frozenset({"ambushes", "blind", "glows", "invisible", "stalks"})


def hands(ctx: Context) -> HandsView:
    def held(slot: Slot) -> HeldView | None:
        if not (item := ctx.hero.equipment.get(slot)):
            return None
        kind = ctx.kind(item)
        return HeldView(
            picture=item_picture(ctx, item),
            category=kind.category,
            knack=kind.knack,
            two_handed=kind.two_handed,
            alight=slot is Slot.LIGHT and not ctx.party.hooded and (item.fuel > 0 or not kind.fuel),
        )

    return HandsView(
        weapon=held(Slot.WEAPON),
        off_hand=held(Slot.SHIELD),
        light=held(Slot.LIGHT),
        gloves=held(Slot.HANDS),
    )


def remains(ctx: Context, eyes: Sight) -> Iterator[RemainsView]:
    level = ctx.level

    def shows(at: Cell) -> bool:
        return at in eyes.lit and level.terrain(at) in WALKABLE

    for corpse in level.corpses:
        if shows(corpse.at) and (kind := ctx.content.monsters.get(corpse.kind)):
            yield RemainsView(
                at=corpse.at,
                kind="corpse",
                name=f"the remains of {a_monster(kind)}",
                picture=monster_picture(kind),
                size=kind.size,
                number=corpse.number,
            )
    for chest in level.empty_chests:
        if shows(chest.at) and not level.chest_at(chest.at):
            name, ending = (
                ("a broken chest", "broken") if chest.broken else ("an empty chest", "open")
            )
            yield RemainsView(
                at=chest.at, kind="chest", name=name, picture=f"things/chest_{ending}"
            )


def glints(ctx: Context, eyes: Sight) -> Iterator[Cell]:
    """Open eyes throw the party's own light back, from a little further than it shows a body."""
    at = ctx.party.at
    for group in ctx.level.groups:
        if (
            group.at in eyes.outlined
            and group.at not in eyes.lit
            and group.state not in ("asleep", "disguised")
            and is_before(group.at, group.facing, at)
            and _NEVER_GLINT.isdisjoint(ctx.species(group).habits)
            and (radius := light_shown(ctx))
            and at.is_within(group.at, radius + GLOOM)
        ):
            yield group.at
