"""Who sets an effect off, and whom it reaches."""

from dataclasses import dataclass

from arion.content.effects import (
    Chance,
    Charm,
    Condition,
    Cure,
    Deathspell,
    Destruction,
    Effect,
    Genocide,
    Heal,
    Polymorph,
    Power,
    Reach,
)
from arion.content.vocabulary import Family
from arion.core.dice import Dice
from arion.core.geometry import Cell
from arion.formulas.combat import FRONT_RANK
from arion.rules.context import Context, Fighter, Foe, Journey, actor, place_of
from arion.rules.creatures.profile import max_hp
from arion.rules.ground.surfaces import is_dead_ground
from arion.rules.heroes.party import front_rank, standing
from arion.rules.monsters.dispositions import is_hostile
from arion.rules.senses.sight import can_see, first_group_ahead, line_ahead, view_from
from arion.world.actors import Group, Hero
from arion.world.items import Item

RANGE = 10
COMRADESHIP = 4  # cells


@dataclass(frozen=True)
class Use:
    user: Fighter
    cause: str  # for the tombstone
    victim: Fighter | None = None  # just struck by the user
    mark: Group | None = None  # that a talent is used on, even if it then falls or is moved
    item: Item | None = None  # chosen beforehand for magic that works on one
    place: Journey | None = None  # and for magic that goes somewhere
    servant: str | None = None  # and for magic that calls one of several
    splashed: bool = False  # the user is a monster, hit by the party's potion
    level: int | None = None  # of its power, if that is not the user's
    cells: tuple[Cell, ...] = ()  # that a wound-up move marked
    missed: bool = False  # so that it reaches no enemy
    percent: int = 100  # of its damage
    unearthed: bool = False  # what it makes is found, and not conjured
    spell: bool = False  # dead ground stops it, and the caster's arts shape it


def origin(ctx: Context, use: Use) -> Cell:
    return place_of(ctx, use.user)


def rolled(ctx: Context, dice: Dice, per_level: float, use: Use) -> int:
    return dice.roll(ctx.rng) + int(per_level * max(0, level_of(ctx, use) - 1))


def level_of(ctx: Context, use: Use) -> int:
    if use.level is not None:
        return use.level
    return ctx.species(use.user.group).level if isinstance(use.user, Foe) else use.user.level


def targets(ctx: Context, use: Use, reach: Reach, only: Family | None = None) -> list[Fighter]:
    reached: list[Fighter]
    if reach == "self":
        reached = [use.user]
    elif reach in ("ally", "party"):
        reached = _own_side(ctx, use)
        reached = reached if reach == "party" else [min(reached, key=lambda one: _health(ctx, one))]
    elif use.missed:
        reached = []
    elif reach == "foe" and use.victim:
        reached = [use.victim]
    elif isinstance(use.user, Foe) and not isinstance(use.victim, Foe):
        living = front_rank(ctx) if reach == "rank" else standing(ctx)
        reached = [ctx.rng.choice(living)] if reach == "foe" and living else [*living]
    else:
        most = {"foe": 1, "rank": FRONT_RANK, "around": FRONT_RANK}.get(reach)
        reached = [Foe(g, one) for g in target_groups(ctx, use, reach) for one in g.members[:most]]
    if use.spell and reach != "self":
        reached = [one for one in reached if not is_dead_ground(ctx, place_of(ctx, one))]
    return [one for one in reached if actor(one).hp > 0 and _is_of(ctx, one, only)]


def allies_of(ctx: Context, group: Group) -> list[Group]:
    """The other groups close by that are after the party."""
    return [
        other
        for other in ctx.level.groups
        if other is not group and other.state == "hunting"
        if other.at in view_from(ctx.level, group.at, COMRADESHIP)
    ]


def _own_side(ctx: Context, use: Use) -> list[Fighter]:
    if isinstance(use.user, Foe):
        groups = [use.user.group, *([] if use.splashed else allies_of(ctx, use.user.group))]
        return [Foe(group, monster) for group in groups for monster in group.members] or [use.user]
    return [member for member in ctx.party.members if member.hp > 0] or [use.user]


def _health(ctx: Context, fighter: Fighter) -> float:
    return actor(fighter).hp / max_hp(ctx.content, actor(fighter))


def heroes(ctx: Context, use: Use, reach: Reach = "self") -> list[Hero]:
    return [target for target in targets(ctx, use, reach) if isinstance(target, Hero)]


def target_groups(ctx: Context, use: Use, reach: Reach) -> list[Group]:
    """The groups that a hero's magic reaches."""
    if isinstance(use.user, Foe) and isinstance(use.victim, Foe):
        return [use.victim.group]
    if reach == "line":
        heading = ctx.party.at.direction_to(use.mark.at) if use.mark else None
        return list(filter(None, map(ctx.level.group_at, line_ahead(ctx, RANGE, heading))))
    if reach in ("all", "around"):
        at = ctx.party.at
        cells = view_from(ctx.level, at, RANGE) if reach == "all" else at.neighbours()
        return [group for group in ctx.level.groups if group.at in cells and is_hostile(ctx, group)]
    group = aimed_at(ctx, use)
    return [group] if group and group.members else []


def aimed_at(ctx: Context, use: Use) -> Group | None:
    if isinstance(use.victim, Foe):
        return use.victim.group
    return use.mark or first_group_ahead(ctx, RANGE)


def is_aimed(power: Power) -> bool:
    """Whether it is meant for the first group straight ahead."""
    return any(
        isinstance(effect, Charm | Deathspell | Polymorph)
        or getattr(effect, "on", None) in ("foe", "rank", "group", "line")
        for effect in power
    )


def groups_at_risk(ctx: Context, power: Power) -> list[Group]:
    """Those whom the hero's use of it might harm, whether they are hostile or not."""
    groups = []
    for effect in power:
        if isinstance(effect, Chance):
            groups += [group for each in effect.of for group in groups_at_risk(ctx, each)]
        elif isinstance(effect, Destruction):
            groups += [g for g in ctx.level.groups if ctx.party.at.is_within(g.at, effect.radius)]
        elif isinstance(effect, Genocide) or (is_aimed((effect,)) and not _is_kind(ctx, effect)):
            groups += filter(None, [first_group_ahead(ctx, RANGE)])
    return groups


def _is_kind(ctx: Context, effect: Effect) -> bool:
    if isinstance(effect, Condition):
        return not ctx.content.conditions[effect.condition].harmful
    return isinstance(effect, Charm | Heal | Cure)


def tell_of_no_effect(ctx: Context, power: Power) -> None:
    ahead = first_group_ahead(ctx, RANGE)
    is_blind_shot = is_aimed(power) and not (ahead and can_see(ctx, ahead))
    ctx.tell("flew_off" if is_blind_shot else "nothing_happens")


def _is_of(ctx: Context, target: Fighter, family: Family | None) -> bool:
    if family is None:
        return True
    return family in (
        ctx.species(target.group).families if isinstance(target, Foe) else ["humanoid"]
    )


def groups_reached(ctx: Context, use: Use, reach: Reach, only: Family | None = None) -> list[Group]:
    reached = targets(ctx, use, "group" if reach == "foe" else reach, only)
    return list(dict.fromkeys(one.group for one in reached if isinstance(one, Foe)))
