"""Companions act by their standing orders, so that a round is one key."""

from arion.content import effects
from arion.content.heroes import Spell
from arion.rules.combat import melee, missiles
from arion.rules.context import Context, leader_of
from arion.rules.creatures.conditions import COWED, inflict
from arion.rules.creatures.profile import is_helpless, max_hp
from arion.rules.effects.use import Use
from arion.rules.ground.surfaces import is_dead_ground
from arion.rules.heroes import feats, spells, stamina
from arion.rules.heroes.experience import known_spells
from arion.rules.heroes.initiative import chosen_talent
from arion.rules.monsters.dispositions import is_hostile
from arion.rules.monsters.encounters import adjacent_foes
from arion.rules.monsters.states import is_roused, is_unaware
from arion.rules.senses.sight import can_see, first_group_ahead, view_from
from arion.world.actors import Group, Hero

TENDED = {"poison", "sleep", "unconscious", "paralysis"}
SHOOTING_RANGE = 5
COWED_FOR = 3  # turns
WORTH_HEALING = 0.55  # of all hit points


def companions_act(ctx: Context, *, moved: bool) -> None:
    """On the move they only tend wounds. One with nothing to do rests."""
    for member in ctx.party.members[1:]:
        if member.kind and not member.stays and _is_before_a_boss(ctx):
            inflict(ctx, member, COWED, COWED_FOR)
            member.conditions[COWED] = COWED_FOR
        unable = member.hp <= 0 or member in ctx.busy or is_helpless(ctx.content, member)
        if unable or ctx.journey or (member.order == "tend" and _tend(ctx, member)) or moved:
            continue
        foe = _foe(ctx)
        if foe and _uses_talent(ctx, member, foe, swift=True):
            foe = _foe(ctx)
        if foe and _uses_talent(ctx, member, foe, swift=False):
            continue
        if not foe or not (_strike_from_afar(ctx, member, foe) or _close_in(ctx, member, foe)):
            stamina.rest(member)
    ctx.busy.clear()


def _uses_talent(ctx: Context, member: Hero, foe: Group, *, swift: bool) -> bool:
    talent = chosen_talent(ctx, member, foe, swift=swift) if member.order != "parry" else None
    if talent:
        feats.perform(ctx, member, talent, foe)
    return talent is not None


def _is_before_a_boss(ctx: Context) -> bool:
    """No monster that was bought or befriended will stand against one."""
    near = view_from(ctx.level, ctx.party.at, SHOOTING_RANGE)
    bosses = (g for g in ctx.level.groups if g.at in near and "boss" in ctx.species(g).habits)
    return any(is_roused(boss) for boss in bosses)


def _foe(ctx: Context) -> Group | None:
    """They start no fight with the unaware: that is the hero's to decide."""
    foes = sorted(adjacent_foes(ctx), key=lambda group: group.at != ctx.ahead)
    ahead = first_group_ahead(ctx, SHOOTING_RANGE)
    if ahead and can_see(ctx, ahead) and is_hostile(ctx, ahead) and ahead.state == "hunting":
        foes.append(ahead)
    return next((group for group in foes if not is_unaware(group)), None)


def _close_in(ctx: Context, member: Hero, foe: Group) -> bool:
    in_reach = foe.at.steps_to(ctx.party.at) == 1 and member.order != "parry"
    if in_reach:
        melee.hero_attacks(ctx, member, foe)
    return in_reach


def _strike_from_afar(ctx: Context, member: Hero, foe: Group) -> bool:
    if member.order == "shoot" and first_group_ahead(ctx, SHOOTING_RANGE) is foe:
        ammunition = [item for item in ctx.party.pack if missiles.launcher_for(ctx, member, item)]
        if ammunition:
            missiles.throw(ctx, member, min(ammunition, key=lambda item: ctx.kind(item).value))
        return bool(ammunition)
    if member.order != "cast":
        return False
    spell = max(_affordable(ctx, member), key=lambda s: (_harm(ctx, s, foe), -s.mana), default=None)
    if not spell or not _harm(ctx, spell, foe):
        return False
    spells.cast(ctx, member, spell, Use(member, spell.name, victim=leader_of(foe)))
    return True


def _affordable(ctx: Context, member: Hero) -> list[Spell]:
    if is_dead_ground(ctx, ctx.party.at):
        return []
    return [spell for spell in known_spells(ctx.content, member) if spell.mana <= member.mana]


def _harm(ctx: Context, spell: Spell, foe: Group) -> float:
    """What the spell would likely do to them, not counting overkill."""
    total = 0.0
    for bolt in (effect for effect in spell.effects if isinstance(effect, effects.Bolt)):
        if bolt.only is None or bolt.only in ctx.species(foe).families:
            reached = foe.members[:1] if bolt.on == "foe" else foe.members
            total += sum(min(bolt.damage.mean, monster.hp) for monster in reached)
    return total


def _tend(ctx: Context, member: Hero) -> bool:
    living = [one for one in ctx.party.members if one.hp > 0]
    wounds = (max_hp(ctx.content, one) - one.hp for one in living if _needs_healing(ctx, one))
    worst = max(wounds, default=0)
    ailments = {condition for one in living for condition in one.conditions}
    ailments &= TENDED
    if not worst and not ailments:
        return False

    def good(spell: Spell) -> float:
        first = spell.effects[0] if spell.effects else None
        if isinstance(first, effects.Cure) and first.on != "self":
            return 0.5 * (not ailments.isdisjoint(first.conditions))
        heals = isinstance(first, effects.Heal) and first.on != "self"
        return min(first.amount.mean, worst) if heals and isinstance(first, effects.Heal) else 0

    spell = max(_affordable(ctx, member), key=lambda s: (good(s), -s.mana), default=None)
    if not spell or not good(spell):
        return False
    spells.cast(ctx, member, spell, Use(member, spell.name))
    return True


def _needs_healing(ctx: Context, member: Hero) -> bool:
    return member.hp < max_hp(ctx.content, member) * WORTH_HEALING
