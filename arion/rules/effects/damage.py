"""Effects that wound."""

from arion.content import effects
from arion.content.vocabulary import Cue, Element
from arion.formulas.stealth import SURPRISE
from arion.rules.combat.blows import land
from arion.rules.context import Context, Fighter, Foe, actor, place_of
from arion.rules.creatures.harm import after_frailty, after_resistance, heal, wound
from arion.rules.creatures.profile import anyone_has, profile
from arion.rules.effects.use import Use, level_of, rolled, targets
from arion.rules.ground import clouds, surfaces
from arion.rules.heroes.party import front_rank
from arion.rules.monsters.dispositions import can_be_surprised
from arion.rules.senses.hearing import keenness
from arion.rules.senses.naming import who
from arion.rules.senses.sight import if_seen
from arion.world.actors import Hero

_CUES: dict[Element, Cue] = {
    "fire": "fire",
    "cold": "cold",
    "acid": "acid",
    "lightning": "lightning",
}
_HARMED: dict[Element, str] = {
    "force": "struck",
    "fire": "burnt",
    "cold": "frozen",
    "acid": "seared by acid",
    "lightning": "shocked",
    "poison": "sickened",
    "holy": "smitten",
    "mind": "racked",
}


def _damage(
    ctx: Context, target: Fighter, amount: int, element: Element, use: Use, *, pierces: bool = False
) -> bool:
    if actor(target).hp <= 0:
        return False
    amount = amount * use.percent // 100
    amount = max(amount, 0) if pierces else after_resistance(ctx, target, amount, element)
    amount, seen = after_frailty(ctx, target, amount), if_seen(ctx, target)
    if seen:
        ctx.tell(
            "foe_blasted" if isinstance(target, Foe) else "blasted",
            to=seen,
            amount=amount,
            element=element,
            cue=_CUES.get(element),
            who=who(ctx, target),
            harmed=_HARMED[element],
        )
    elif isinstance(use.user, Hero) and keenness(ctx) is not None:
        ctx.tell_once("struck_unseen")
    wound(ctx, target, amount, use.cause)
    if element == "fire":
        clouds.ignite(ctx, place_of(ctx, target), level_of(ctx, use))
    return seen is not None


def bolt(ctx: Context, effect: effects.Bolt, use: Use) -> bool:
    arts = profile(ctx.content, actor(use.user)).traits if use.spell else set()
    reach, pierces = effect.on, "piercing_spells" in arts
    if reach in ("foe", "group"):
        reach = "line" if pierces else "group" if "wide_spells" in arts else reach
    struck, noticed = targets(ctx, use, reach, effect.only), False
    times = [_surprise(ctx, one, use) * (2 if "doubled_spells" in arts else 1) for one in struck]
    wet = surfaces.sharing_water(ctx, struck[0]) if struck and effect.element == "lightning" else []
    for target, multiplier in zip(struck, times, strict=True):
        before = actor(target).hp
        amount = multiplier * rolled(ctx, effect.damage, effect.per_level, use)
        noticed |= _damage(ctx, target, amount, effect.element, use, pierces=pierces)
        if effect.leech:
            heal(ctx, use.user, before - max(actor(target).hp, 0))
    if others := [one for one in wet if one not in struck and not _is_its_own(one, use)]:
        ctx.tell_once("water_conducts")
        for target in others:
            _damage(
                ctx, target, rolled(ctx, effect.damage, effect.per_level, use), "lightning", use
            )
    return noticed


def _is_its_own(target: Fighter, use: Use) -> bool:
    """An eel does not shock itself."""
    return isinstance(target, Foe) and isinstance(use.user, Foe) and target.group is use.user.group


def _surprise(ctx: Context, target: Fighter, use: Use) -> int:
    """A spell catches the foremost of an unaware group as a blow would."""
    if not (use.spell and isinstance(use.user, Hero) and isinstance(target, Foe)):
        return 1
    group = target.group
    is_caught = target.monster is group.members[0] and can_be_surprised(ctx, group)
    return SURPRISE if is_caught else 1


def hurt(ctx: Context, effect: effects.Hurt, use: Use) -> bool:
    if effect.fall and isinstance(use.user, Hero) and anyone_has(ctx, "feather_fall"):
        ctx.tell("floated")
        return True
    return _damage(
        ctx, use.user, rolled(ctx, effect.damage, effect.per_level, use), effect.element, use
    )


def harm(ctx: Context, effect: effects.Harm, use: Use) -> bool:
    struck = targets(ctx, use, effect.on)
    if effect.on == "foe" and struck and isinstance(struck[0], Hero) and not use.victim:
        struck = [ctx.rng.choice(front_rank(ctx))]
    for target in struck:
        land(ctx, use.user, target, effect.damage.roll(ctx.rng) * use.percent // 100, "hits", False)
    return bool(struck)
