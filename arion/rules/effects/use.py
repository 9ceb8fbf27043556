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
from arion.core.geometry import Cell
from arion.rules.context import Context, Fighter, Foe, Journey, actor
from arion.rules.creatures.profile import max_hp
from arion.rules.monsters.dispositions import is_hostile
from arion.rules.senses.sight import can_see, first_group_ahead, view_from
from arion.world.actors import Group, Hero
from arion.world.items import Item

RANGE = 10


@dataclass(frozen=True)
class Use:
    user: Fighter
    cause: str  # for the tombstone
    victim: Fighter | None = None  # just struck by the user
    item: Item | None = None  # chosen beforehand for magic that works on one
    place: Journey | None = None  # and for magic that goes somewhere
    servant: str | None = None  # and for magic that calls one of several
    splashed: bool = False  # the user is a monster, hit by the party's potion


def origin(ctx: Context, use: Use) -> Cell:
    return use.user.group.at if isinstance(use.user, Foe) else ctx.party.at


def targets(ctx: Context, use: Use, reach: Reach, only: Family | None = None) -> list[Fighter]:
    reached: list[Fighter]
    if reach == "self":
        reached = [use.user]
    elif reach in ("ally", "party"):
        reached = _own_side(ctx, use)
        reached = reached if reach == "party" else [min(reached, key=lambda one: _health(ctx, one))]
    elif reach == "foe" and use.victim:
        reached = [use.victim]
    elif isinstance(use.user, Foe):
        living = [member for member in ctx.party.members if member.hp > 0]
        reached = [ctx.rng.choice(living)] if reach == "foe" and living else [*living]
    else:
        foes = [Foe(g, monster) for g in target_groups(ctx, use, reach) for monster in g.members]
        reached = [*foes[:1]] if reach == "foe" else [*foes]
    return [one for one in reached if actor(one).hp > 0 and _is_of(ctx, one, only)]


def _own_side(ctx: Context, use: Use) -> list[Fighter]:
    if isinstance(use.user, Foe):
        return [Foe(use.user.group, monster) for monster in use.user.group.members] or [use.user]
    return [member for member in ctx.party.members if member.hp > 0] or [use.user]


def _health(ctx: Context, fighter: Fighter) -> float:
    return actor(fighter).hp / max_hp(ctx.content, actor(fighter))


def heroes(ctx: Context, use: Use, reach: Reach = "self") -> list[Hero]:
    return [target for target in targets(ctx, use, reach) if isinstance(target, Hero)]


def target_groups(ctx: Context, use: Use, reach: Reach) -> list[Group]:
    """The groups that a hero's magic reaches."""
    if reach == "all":
        in_view = view_from(ctx.level, ctx.party.at, RANGE)
        return [
            group for group in ctx.level.groups if group.at in in_view and is_hostile(ctx, group)
        ]
    group = use.victim.group if isinstance(use.victim, Foe) else first_group_ahead(ctx, RANGE)
    return [group] if group and group.members else []


def is_aimed(power: Power) -> bool:
    """Whether it is meant for the first group straight ahead."""
    return any(
        isinstance(effect, Charm | Deathspell | Polymorph)
        or getattr(effect, "on", None) in ("foe", "group")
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
