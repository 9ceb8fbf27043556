"""One blow, from the roll to the wound: misses, fumbles, parries, criticals and armour."""

from collections.abc import Sequence
from typing import Literal

from arion.content.items import Magic
from arion.content.vocabulary import Slot
from arion.formulas.combat import absorption
from arion.rules.combat.odds import weapon_of
from arion.rules.combat.wear import take_wear
from arion.rules.context import Context, Fighter, Foe, Triggered, actor
from arion.rules.creatures.conditions import inflict
from arion.rules.creatures.harm import after_frailty, wound
from arion.rules.creatures.profile import is_helpless, profile
from arion.rules.senses.naming import a_monster, who
from arion.rules.senses.sight import if_seen
from arion.world.actors import Hero

Swing = Literal["fumble", "miss", "parried", "hit", "critical"]

FUMBLE_CHANCE = 3
CRITICAL_CHANCE = 10  # of hits
CRITICAL_MULTIPLIERS = ((1.5, 65), (2.0, 30), (3.0, 5))
BEGINNERS_PARRY, MOST_PARRY_EXPERTISE = 5, 12
ON_GUARD, SHIELD_RAISED = 35, 20  # added by the order to parry


def swing(ctx: Context, chance: int, target: Fighter, *, can_be_parried: bool = True) -> Swing:
    roll = ctx.rng.below(100)
    if roll >= chance:
        return "fumble" if roll >= 100 - FUMBLE_CHANCE else "miss"
    if ctx.rng.percent(CRITICAL_CHANCE):
        return "critical"
    if isinstance(target, Foe) and can_be_parried and ctx.rng.percent(_foes_parry(ctx, target)):
        return "parried"
    if isinstance(target, Hero) and ctx.rng.percent(parry_chance(ctx, target)):
        if target.parry_expertise < MOST_PARRY_EXPERTISE and ctx.rng.one_in(8):
            target.parry_expertise += 1
        return "parried"
    return "hit"


def parry_chance(ctx: Context, hero: Hero) -> int:
    weapon = weapon_of(hero)
    armed = weapon and ctx.kind(weapon).category == "weapon"
    if is_helpless(ctx.content, hero):
        return 0
    on_guard = ON_GUARD + SHIELD_RAISED * (Slot.SHIELD in hero.equipment)
    chance = BEGINNERS_PARRY + hero.parry_expertise if armed else 0
    return chance + (on_guard if _is_on_guard(ctx, hero) else 0)


def _is_on_guard(ctx: Context, hero: Hero) -> bool:
    return hero.order == "parry" or (hero is ctx.hero and ctx.happened.parrying)


def finds_opening(ctx: Context, hero: Hero) -> bool:
    """In a blow that was parried. A guard that is held from turn to turn shows none."""
    is_fresh = hero is ctx.hero and ctx.happened.parrying and not ctx.happened.guard_is_read
    return is_fresh or not _is_on_guard(ctx, hero)


def _foes_parry(ctx: Context, foe: Foe) -> int:
    """Those with hands are taken to be armed, and to have learnt as a hero would."""
    kind = ctx.species(foe.group)
    is_on_guard = foe.group.state == "hunting" and not is_helpless(ctx.content, foe.monster)
    learnt = min(kind.level // 3, MOST_PARRY_EXPERTISE)
    return BEGINNERS_PARRY + learnt if kind.has_hands and is_on_guard else 0


def slaying(ctx: Context, magics: Sequence[Magic], foe: Foe) -> float:
    """The best multiplier that applies; they do not add up."""
    families = ctx.species(foe.group).families
    return max((magic.slays.get(family, 1.0) for magic in magics for family in families), default=1)


def absorbed(damage: int, armour: int) -> int:
    """What is left after armour has taken its share."""
    return damage - damage * int(absorption(armour)) // 100


def cause_of(ctx: Context, attacker: Fighter) -> str:
    return a_monster(ctx.species(attacker.group)) if isinstance(attacker, Foe) else attacker.name


def land(
    ctx: Context,
    attacker: Fighter,
    target: Fighter,
    damage: int,
    verb: str,
    critical: bool,
    *,
    by_surprise: bool = False,
) -> None:
    if critical:
        damage = int(damage * ctx.rng.weighted(CRITICAL_MULTIPLIERS))
    force = max(damage, 0)
    through = absorbed(force, profile(ctx.content, actor(target)).armour)
    damage = after_frailty(ctx, target, through)
    if isinstance(target, Foe):
        kind = "critical_hit" if critical else "hit"
        if by_surprise:
            whom = who(ctx, target)
            ctx.tell("surprise_hit", at=target.group.at, who=who(ctx, attacker), whom=whom)
    else:
        kind = "critically_hurt" if critical else "hurt"
    ctx.tell(
        kind if damage else "touched",
        by=if_seen(ctx, attacker),
        to=if_seen(ctx, target),
        amount=damage,
        who=who(ctx, attacker),
        verb=verb,
        whom=who(ctx, target),
    )
    if isinstance(target, Hero) and force:
        take_wear(ctx, target, 1 + force - through)
    wound(ctx, target, damage, cause_of(ctx, attacker), stealthy=by_surprise)
    if isinstance(attacker, Foe) and isinstance(target, Hero):
        ctx.triggered.append(Triggered("struck", target, attacker))
    elif isinstance(attacker, Hero) and isinstance(target, Foe) and (critical or by_surprise):
        ctx.triggered.append(Triggered("surprise" if by_surprise else "critical", attacker, target))


def fumble(ctx: Context, attacker: Fighter, damage: int) -> None:
    """Mostly only embarrassing. It never kills."""
    outcome = ctx.rng.weighted((("nothing", 65), ("stumble", 20), ("wound", 15)))
    damage = min(damage // 2, actor(attacker).hp - 1)
    seen, name = if_seen(ctx, attacker), who(ctx, attacker)
    if outcome == "wound" and damage > 0:
        kind = "foe_hurt_by_fumble" if isinstance(attacker, Foe) else "hurt_by_fumble"
        ctx.tell(kind, to=seen, who=name, amount=damage)
        wound(ctx, attacker, damage, "a fumble")
        return
    ctx.tell("fumbled", by=seen, who=name)
    if outcome == "stumble":
        inflict(ctx, attacker, "stun", 1)
