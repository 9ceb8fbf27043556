"""Tombs, altars and the like: what each offers, what it will bring, and using it."""

from arion.content.effects import Create, every_effect
from arion.content.scenery import Luck, SceneryKind, Usage
from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.core.words import with_article
from arion.rules.context import Context
from arion.rules.effects.applying import apply
from arion.rules.effects.use import Use
from arion.rules.items.pack import notice_floor, pay
from arion.rules.monsters.dispositions import engage
from arion.rules.senses import hearing, noise
from arion.rules.senses.fixtures import is_usable
from arion.rules.wiring import signals
from arion.world.blueprint import Prop

_TOLD_AS = {"plain": "scenery_plain", "good": "scenery_good", "bad": "scenery_bad"}


def scenery_in_reach(ctx: Context) -> Prop | None:
    """A monster in disguise passes for the real thing."""
    level = ctx.level
    for cell in (ctx.ahead, ctx.party.at):
        group = level.group_at(cell)
        prop = level.fitting(cell, Prop)
        if group and group.state == "disguised":
            prop = Prop(at=cell, kind=ctx.species(group).disguise or "bones")
        if prop and is_usable(ctx, prop):
            return prop
    return None


def price_of(ctx: Context, usage: Usage) -> int:
    return usage.price * max(1, ctx.level.danger)


def odds(usage: Usage) -> list[tuple[Luck, int]]:
    whole = sum(luck.weight for luck in usage.outcomes)
    return [(luck, round(100 * luck.weight / whole)) for luck in usage.outcomes]


def _fate(ctx: Context, at: Cell, usage: Usage) -> Luck:
    """It is settled beforehand, so that it can be overheard, and loading a save changes nothing."""
    rng = Rng.stream(ctx.state.seed, ctx.level.key, "scenery", ctx.state.moon, usage.label, *at)
    return (rng if usage.spends else ctx.rng).weighted([(o, o.weight) for o in usage.outcomes])


def omens(ctx: Context, prop: Prop, kind: SceneryKind) -> list[str] | None:
    """None unless the party is listening."""
    if not ctx.party.still_for or hearing.keenness(ctx) is None:
        return None
    fates = (_fate(ctx, prop.at, usage) for usage in kind.uses.values() if usage.spends)
    return list(dict.fromkeys(fate.omen for fate in fates if fate.omen))


def use(ctx: Context, prop: Prop, usage: Usage | None) -> None:
    """With no usage, it is only touched, for the sake of its wires."""
    kind, group = ctx.content.scenery[prop.kind], ctx.level.group_at(prop.at)
    if group and group.state == "disguised":
        ctx.tell("scenery_stirs", at=prop.at, thing=kind.name)
        engage(ctx, group, "blow")
        return
    if usage is None:
        ctx.tell("scenery_touched", thing=kind.name)
    else:
        pay(ctx, price_of(ctx, usage))
        luck = _fate(ctx, prop.at, usage)
        ctx.level.used += [prop.at] if usage.spends else []
        ctx.tell(_TOLD_AS[luck.tone], at=prop.at, cue=usage.cue, text=luck.text, thing=kind.id)
        if usage.loudness:
            noise.make_noise(ctx, usage.loudness, prop.at)
        apply(ctx, luck.effects, Use(ctx.hero, with_article(kind.name), unearthed=True))
        if any(isinstance(effect, Create) for effect in every_effect(luck.effects)):
            notice_floor(ctx)
    if prop.id:
        signals.fire(ctx, prop)
