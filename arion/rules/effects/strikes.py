"""Effects that are blows of a hero's own weapon. Each gives back what is still to follow."""

from collections.abc import Iterator

from arion.content import effects
from arion.content.effects import Power
from arion.formulas.combat import FRONT_RANK, SHOT_PER_LEVEL
from arion.rules.combat import odds
from arion.rules.combat.weapon_blows import (
    Landing,
    Loosed,
    bow_and_arrow,
    deal,
    round_of_blows,
    shoot,
)
from arion.rules.context import Context, Foe
from arion.rules.effects.use import RANGE, Use, target_groups
from arion.rules.items.equipment import release
from arion.rules.monsters.dispositions import is_hostile, provoke
from arion.rules.senses import hearing, noise
from arion.rules.senses.naming import an_item, the_group
from arion.rules.senses.sight import view_from
from arion.world.actors import Group, Hero, Monster

Sequel = Iterator[tuple[Power, Use]]


def _struck(group: Group, reach: effects.Reach) -> list[Monster]:
    return group.members[: {"foe": 1, "group": None}.get(reach, FRONT_RANK)]


def _sequel(landing: Landing, then: Power, foe: Foe, use: Use) -> Sequel:
    for power in (*landing.powers, then) if landing.hit else ():
        if foe.monster.hp > 0:
            yield power, Use(use.user, use.cause, victim=foe)


def strike(ctx: Context, effect: effects.Strike, use: Use) -> Sequel:
    """Blows left over from the kill of one foe fall on the next in its group."""
    hero = use.user
    if not isinstance(hero, Hero):
        return
    blows = round_of_blows(ctx, hero)[: 1 if effect.one else None]
    groups = target_groups(ctx, use, effect.on)
    for group in [group for group in groups if group.at.steps_to(ctx.party.at) <= effect.reach]:
        name, told, at = the_group(ctx, group, 1), len(ctx.events), group.at
        times = odds.surprise(ctx, hero, group)
        for monster in _struck(group, effect.on):
            then = effect.then
            for blow in blows:
                if monster.hp <= 0 and effect.on == "foe" and group.members:
                    monster = group.members[0]
                if monster.hp <= 0 or group.at != at:
                    break
                foe = Foe(group, monster)
                dealt = blow._replace(
                    times=times,
                    percent=blow.percent * effect.percent // 100,
                    sure=effect.sure,
                    is_first=blow.is_first and effect.on == "foe",
                )
                landing, times = deal(ctx, hero, dealt, None, foe), 1
                yield from _sequel(landing, then, foe, use)
                then = () if landing.hit and monster.hp > 0 else then
        if len(ctx.events) == told:
            ctx.tell("missed", by=hero, who=hero.name, whom=name)
        if group.members:
            provoke(ctx, group)
        noise.clash(ctx, hero)


def noise_to_shoot_at(ctx: Context) -> Group | None:
    """A foe in sight will do, since it makes its noise too."""
    lines = view_from(ctx.level, ctx.party.at, RANGE)
    heard = (one.group for one in hearing.listen(ctx) if one.group.at in lines)
    enemies = (g for g in heard if is_hostile(ctx, g))
    return min(enemies, key=lambda group: ctx.party.at.steps_to(group.at), default=None)


def loose(ctx: Context, effect: effects.Shoot, use: Use) -> Sequel:
    """It takes one missile, however many it strikes."""
    hero = use.user
    if not isinstance(hero, Hero) or not (pair := bow_and_arrow(ctx, hero)):
        return
    heard = noise_to_shoot_at(ctx) if effect.by_ear and not use.mark else None
    groups = [heard] if heard else target_groups(ctx, use, effect.on)
    bonus = int(SHOT_PER_LEVEL * hero.level)
    shot = Loosed(release(ctx, pair[1]), pair[0], bonus, effect.percent, sure=effect.by_ear)
    ctx.tell("shot", by=hero, at=groups[-1].at if groups else None, item=an_item(ctx, shot.missile))
    for group in groups:
        for foe in [Foe(group, monster) for monster in _struck(group, effect.on)]:
            yield from _sequel(shoot(ctx, hero, shot, foe), effect.then, foe, use)
        if group.members:
            provoke(ctx, group)
