"""From an effect in the data to the function that carries it out."""

from collections.abc import Callable
from typing import Any

from arion.content import effects
from arion.content.effects import Power
from arion.rules.context import Context
from arion.rules.effects import (
    body,
    damage,
    gear,
    ground,
    manoeuvres,
    monsters,
    place,
    strikes,
    wiles,
)
from arion.rules.effects.use import Use


def apply(ctx: Context, power: Power, use: Use) -> bool:
    """Whether the party noticed anything happen."""
    results = [_HANDLERS[type(effect)](ctx, effect, use) for effect in power if ctx.hero.hp > 0]
    return any(results)


def _chance(ctx: Context, effect: effects.Chance, use: Use) -> bool:
    happens = bool(effect.of) and ctx.rng.percent(effect.percent)
    return happens and apply(ctx, ctx.rng.choice(effect.of), use)


def _strike(ctx: Context, effect: effects.Strike | effects.Shoot, use: Use) -> bool:
    told = len(ctx.events)
    if isinstance(effect, effects.Strike):
        sequel = strikes.strike(ctx, effect, use)
    else:
        sequel = strikes.loose(ctx, effect, use)
    for power, on_the_struck in sequel:
        apply(ctx, power, on_the_struck)
    return len(ctx.events) > told


_HANDLERS: dict[type[effects.Effect], Callable[[Context, Any, Use], bool]] = {
    effects.Bolt: damage.bolt,
    effects.Hurt: damage.hurt,
    effects.Harm: damage.harm,
    effects.Strike: _strike,
    effects.Shoot: _strike,
    effects.Shove: manoeuvres.shove,
    effects.Dash: manoeuvres.dash,
    effects.Swap: manoeuvres.swap,
    effects.Interrupt: wiles.interrupt,
    effects.Rout: wiles.rout,
    effects.Vanish: wiles.vanish,
    effects.Fetch: wiles.fetch,
    effects.Spread: ground.spread,
    effects.Lay: ground.lay,
    effects.RestoreStamina: body.restore_stamina,
    effects.Heal: body.mend,
    effects.RestoreMana: body.restore_mana,
    effects.Condition: body.bring_on,
    effects.Cure: body.cure,
    effects.Nourish: body.nourish,
    effects.ChangeStat: body.change_stat,
    effects.DrainStat: body.drain_stat,
    effects.RestoreStats: body.restore_stats,
    effects.Experience: body.experience,
    effects.Teleport: place.teleport,
    effects.ChangeLevel: place.change_level,
    effects.Recall: place.recall,
    effects.Illuminate: place.light,
    effects.Darkness: place.darkness,
    effects.Map: place.divine_map,
    effects.Detect: place.detect,
    effects.Din: place.din,
    effects.Dig: place.dig,
    effects.Unlock: place.unlock,
    effects.Identify: gear.identify,
    effects.RemoveCurse: gear.remove_curse,
    effects.Curse: gear.curse,
    effects.Enchant: gear.enchant,
    effects.DrainCharges: gear.drain_charges,
    effects.Steal: gear.steal,
    effects.Create: gear.create,
    effects.Summon: monsters.summon,
    effects.Polymorph: monsters.polymorph,
    effects.Genocide: monsters.genocide,
    effects.Destruction: monsters.destruction,
    effects.Charm: monsters.charm,
    effects.Evaluate: monsters.evaluate,
    effects.Bane: monsters.bane,
    effects.Conjure: monsters.conjure,
    effects.Resurrect: body.resurrect,
    effects.Deathspell: body.deathspell,
    effects.Homeward: place.homeward,
    effects.Transport: place.transport,
    effects.Chance: _chance,
}
