"""Whether the moment suits a monster's move or a hero's talent."""

from collections.abc import Iterable

from arion.content.moves import Occasion
from arion.core.geometry import Cell
from arion.rules.context import Context, Fighter, Foe, actor, place_of
from arion.rules.creatures.profile import max_hp
from arion.rules.effects.manoeuvres import engaged_ally
from arion.rules.effects.use import Use, targets
from arion.rules.ground.surfaces import is_wet
from arion.rules.senses.sight import can_see, if_seen
from arion.world.terrain import OPAQUE


def is_hurt(ctx: Context, fighter: Fighter) -> bool:
    return 2 * actor(fighter).hp < max_hp(ctx.content, actor(fighter))


def is_in_line(ctx: Context, one: Cell, other: Cell) -> bool:
    """The party goes by what it can see."""

    def is_blocked(cell: Cell) -> bool:
        group = ctx.level.group_at(cell)
        is_held = group and (one != ctx.party.at or can_see(ctx, group))
        return bool(is_held) or ctx.level.terrain(cell) in OPAQUE

    heading, distance = one.direction_to(other), one.steps_to(other)
    between = (one.step(heading, count) for count in range(1, distance))
    return one.step(heading, distance) == other and not any(map(is_blocked, between))


def first_unmet(
    ctx: Context, occasions: Iterable[Occasion], user: Fighter, enemy: Fighter | None
) -> Occasion | None:
    return next((each for each in occasions if not _holds(ctx, each, user, enemy)), None)


def _holds(ctx: Context, occasion: Occasion, user: Fighter, enemy: Fighter | None) -> bool:
    match occasion:
        case "hurt":
            return is_hurt(ctx, user)
        case "ally_hurt":
            return any(is_hurt(ctx, one) for one in targets(ctx, Use(user, ""), "party"))
        case "ally_engaged":
            return isinstance(user, Foe) and engaged_ally(ctx, user.group) is not None
    if enemy is None:
        return False
    here, there = place_of(ctx, user), place_of(ctx, enemy)
    match occasion:
        case "adjacent":
            return here.steps_to(there) == 1
        case "apart":
            return here.steps_to(there) > 1
        case "in_line":
            return is_in_line(ctx, here, there)
        case "foe_hurt":
            return if_seen(ctx, enemy) is not None and is_hurt(ctx, enemy)
        case "foe_in_water":
            return is_wet(ctx, enemy)
        case "foe_winding_up":
            return isinstance(enemy, Foe) and enemy.group.wound_up is not None
