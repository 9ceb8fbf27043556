"""Which talent a companion uses, unasked."""

from arion.content import effects
from arion.content.moves import Talent
from arion.rules.combat.interrupting import is_open_to
from arion.rules.combat.occasions import is_hurt
from arion.rules.context import Context
from arion.rules.creatures.profile import max_mana
from arion.rules.ground.shoving import can_be_moved
from arion.rules.heroes.feats import want_of
from arion.rules.heroes.stamina import stamina
from arion.rules.heroes.talents import known_talents
from arion.world.actors import Group, Hero

_WOUNDING = effects.Strike | effects.Shoot | effects.Bolt


def chosen_talent(ctx: Context, member: Hero, foe: Group, *, swift: bool) -> Talent | None:
    """The latest learnt that suits. Short of a crisis, they keep half their breath and mana."""
    known = reversed(known_talents(ctx.content, member))
    usable = [
        talent
        for talent in known
        if talent.is_action and talent.swift == swift and not _is_the_heros_to_choose(ctx, talent)
        if not want_of(ctx, member, talent, foe)
    ]
    urgent = (talent for talent in usable if _is_urgent(ctx, member, talent, foe))
    spare = (t for t in usable if _can_spare(ctx, member, t) and _is_apt(ctx, member, t, foe))
    return next(urgent, None) or next(spare, None)


def _is_the_heros_to_choose(ctx: Context, talent: Talent) -> bool:
    """Where the party stands, whether it fights on, and any ground that could harm it too."""
    for effect in effects.every_effect(talent.effects):
        if isinstance(effect, effects.Dash | effects.Swap | effects.Vanish):
            return True
        if isinstance(effect, effects.Spread):
            cloud = ctx.content.clouds.get(effect.cloud or "")
            if effect.surface or (cloud and cloud.drifts):
                return True
    return False


def _is_urgent(ctx: Context, member: Hero, talent: Talent, foe: Group) -> bool:
    is_marked = foe.wound_up and ctx.party.at in foe.wound_up.cells
    is_bloodied = any(is_hurt(ctx, one) for one in ctx.party.members if one.hp > 0)
    for effect in talent.effects:
        match effect:
            case effects.Interrupt() if is_open_to(ctx, foe, "firm"):
                return True
            case effects.Shove() if is_open_to(ctx, foe, "firm") and can_be_moved(ctx, foe):
                return True
            case effects.Heal(on=on) if is_hurt(ctx, member) if on == "self" else is_bloodied:
                return True
            case effects.Condition(on="party") if is_marked or is_bloodied:
                return True
            case effects.Conjure() if is_bloodied:
                return True
    return False


def _can_spare(ctx: Context, member: Hero, talent: Talent) -> bool:
    has_mana = not talent.mana or 2 * member.mana > max_mana(ctx.content, member)
    return has_mana and member.fatigue <= stamina(ctx, member)


def _is_apt(ctx: Context, member: Hero, talent: Talent, foe: Group) -> bool:
    """What breaks a wind-up is saved for one, and nothing is spent that would wound its user."""
    if any(isinstance(e, effects.Interrupt | effects.Shove | effects.Hurt) for e in talent.effects):
        return False
    for effect in talent.effects:
        match effect:
            case effects.Condition(on="self", condition=condition):
                if ctx.content.conditions[condition].one_spell:
                    return member.order == "cast" and condition not in member.conditions
            case effects.Condition(on=on, condition=condition) if on not in effects.OWN_SIDE:
                return condition not in foe.members[0].conditions
            case effects.Lay():
                return foe.at.steps_to(ctx.party.at) > 1
            case effects.Spread():
                return foe.at.steps_to(ctx.party.at) == 1
        if isinstance(effect, _WOUNDING):
            return True
    return False
