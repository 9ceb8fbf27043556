"""Throwing and shooting, down the line ahead. What is thrown is gone, and makes a noise."""

from arion.core.geometry import Cell
from arion.core.words import counted
from arion.formulas.stealth import PEBBLE, THROWING_RANGE
from arion.rules.combat import odds
from arion.rules.combat.interrupting import interrupt, is_open_to
from arion.rules.combat.melee import exert, follow_up, rearmost
from arion.rules.combat.weapon_blows import Loosed, shoot
from arion.rules.context import Context, Foe, Refusal
from arion.rules.ground import clouds, surfaces
from arion.rules.items.equipment import release
from arion.rules.items.using import try_on_foe
from arion.rules.monsters.dispositions import provoke
from arion.rules.senses import noise
from arion.rules.senses.naming import an_item, the_group
from arion.rules.senses.sight import first_group_ahead, line_ahead
from arion.world.actors import Hero
from arion.world.items import Item


def launcher_for(ctx: Context, hero: Hero, item: Item) -> Item | None:
    """The held launcher, if it shoots this."""
    held, kind = odds.weapon_of(hero), ctx.kind(item)
    if held and ctx.kind(held).category == "launcher" and kind.category == "ammunition":
        return held if ctx.kind(held).missile == kind.missile else None
    return None


def reach_of(ctx: Context, hero: Hero, item: Item) -> int:
    launcher = launcher_for(ctx, hero, item)
    return THROWING_RANGE + (ctx.kind(launcher).multiplier if launcher else 0)


def throw(ctx: Context, hero: Hero, item: Item) -> None:
    if ctx.kind(item).category == "key":
        raise Refusal("key_is_needed")
    launcher, reach = launcher_for(ctx, hero, item), reach_of(ctx, hero, item)
    missile = release(ctx, item)
    exert(ctx, hero)
    group = first_group_ahead(ctx, reach)
    end = group.at if group else [ctx.party.at, *line_ahead(ctx, reach)][-1]
    ctx.tell("shot" if launcher else "thrown", by=hero, at=end, item=an_item(ctx, missile))
    _spill(ctx, missile, end)
    if group:
        foe, is_surprise = rearmost(group), odds.surprise(ctx, hero, group) > 1
        _strike(ctx, hero, missile, launcher, foe)
        if is_surprise and foe.monster.hp <= 0:
            ctx.tell("silent_kill")
            return
        noise.make_noise(ctx, noise.FIGHTING, end)
        provoke(ctx, group)
    else:
        ctx.tell("missile_lands", at=end)
        noise.make_noise(ctx, PEBBLE, end)


def _spill(ctx: Context, missile: Item, at: Cell) -> None:
    """A flask of oil makes a slick, and a flame sets light to what it lands on."""
    kind = ctx.kind(missile)
    if kind.category == "oil" and surfaces.OIL in ctx.content.surfaces:
        surfaces.lay(ctx, surfaces.OIL, surfaces.patch(ctx.level, at, 1))
    elif kind.category == "light" and missile.fuel:
        clouds.ignite(ctx, at, ctx.hero.level)


def toss_pebble(ctx: Context) -> None:
    """It is lobbed over any heads but that of one in mid-chant, and there is always another."""
    line = line_ahead(ctx, THROWING_RANGE)
    for group in filter(None, map(ctx.level.group_at, line)):
        if is_open_to(ctx, group, "frail"):
            ctx.tell("pebble_hits", by=ctx.hero, at=group.at, who=the_group(ctx, group, 1))
            interrupt(ctx, group, "frail")
            return
    if not line:
        raise Refusal("no_room_to_throw")
    ctx.tell("pebble_tossed", by=ctx.hero, at=line[-1], cells=counted(len(line), "cell"))
    noise.make_noise(ctx, PEBBLE, line[-1])


def _strike(ctx: Context, hero: Hero, missile: Item, launcher: Item | None, foe: Foe) -> None:
    kind, landing = ctx.kind(missile), shoot(ctx, hero, Loosed(missile, launcher), foe)
    if not landing.hit:
        return
    follow_up(ctx, hero, foe, landing, "a missile")
    if kind.category == "potion" and foe.monster.hp > 0:
        try_on_foe(ctx, missile, foe)
