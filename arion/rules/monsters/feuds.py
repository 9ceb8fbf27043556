"""Monsters that hate each other leave each other alone, until something brings them together."""

from functools import lru_cache

from arion.content.catalogue import Content
from arion.content.monsters import MonsterKind
from arion.core.geometry import Cell
from arion.formulas.combat import FRONT_RANK
from arion.rules.context import Context
from arion.rules.creatures.harm import remove_group
from arion.rules.monsters.moving import Crowd
from arion.rules.monsters.states import stir
from arion.rules.senses import hearing, noise
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import can_see, view_from, witness
from arion.world.actors import Group

QUARRELLING_RANGE = 2
HITTING_CHANCE = 65
WARDENS_HIDE = 4  # divides what lesser monsters do to it


def _hates(kind: MonsterKind, other: MonsterKind) -> bool:
    """Not its own kin, and nothing that a story needs."""
    if not kind.hates:
        return False
    is_kin = set(kind.families) & set(other.families) - {"evil"}
    is_spared = {"unique", "peaceful"} & set(other.habits) or "unique" in kind.habits
    return bool(set(kind.hates) & set(other.families)) and not (is_kin or is_spared)


@lru_cache(maxsize=512)
def _rivals(content: Content, kind_id: str) -> frozenset[str]:
    kind, others = content.monsters[kind_id], content.monsters.values()
    return frozenset(other.id for other in others if _hates(kind, other) or _hates(other, kind))


@lru_cache(maxsize=4096)
def _within_reach(at: Cell) -> frozenset[Cell]:
    near = at.around(QUARRELLING_RANGE)
    return frozenset(cell for cell in near if 0 < at.steps_to(cell) <= QUARRELLING_RANGE)


def quarrel(ctx: Context, crowd: Crowd, group: Group) -> bool:
    """Whether it has found an enemy of its own to fall on."""
    rivals = _rivals(ctx.content, group.kind)
    if not rivals or crowd.taken.isdisjoint(_within_reach(group.at)):
        return False
    for other in (other for other in ctx.level.groups if other.kind in rivals):
        distance = group.at.steps_to(other.at)
        if not 0 < distance <= QUARRELLING_RANGE or other.state == "disguised":
            continue
        if other.at in view_from(ctx.level, group.at, QUARRELLING_RANGE):
            if distance > 1:
                before = group.at
                return crowd.approach(group, other.at) and group.at != before
            _brawl(ctx, group, other)
            crowd.recount()
            return True
    return False


def _brawl(ctx: Context, group: Group, other: Group) -> None:
    """It earns the party nothing but what the loser leaves."""
    witness(ctx, group, "feuds")
    if can_see(ctx, group) or can_see(ctx, other):
        ctx.tell("brawl", at=other.at, who=the_group(ctx, group, 1), whom=the_group(ctx, other, 1))
    elif group.goal != other.at and hearing.carries_to_party(ctx, other.at, noise.SHOUT):
        ctx.tell("brawl_heard", bearing=ctx.party.at.bearing_to(other.at))
    for one, foe in ((group, other), (other, group)):
        stir(one, "noise", foe.at)
        one.facing = one.at.direction_to(foe.at)
    hide = WARDENS_HIDE if "warden" in ctx.species(other).habits else 1
    for attack in ctx.species(group).attacks * min(len(group.members), FRONT_RANK):
        if other.members and ctx.rng.percent(HITTING_CHANCE):
            other.members[0].hp -= attack.damage.roll(ctx.rng) // hide
            other.members = [member for member in other.members if member.hp > 0]
    if not other.members:
        remove_group(ctx, other)
