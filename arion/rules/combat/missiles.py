"""Throwing and shooting, down the line ahead. What is thrown is gone, and makes a noise."""

from arion.core.dice import Dice
from arion.core.words import counted
from arion.formulas.stealth import PEBBLE, THROWING_RANGE
from arion.rules.combat import odds
from arion.rules.combat.blows import land, slaying, swing
from arion.rules.combat.melee import exert, practise, rearmost
from arion.rules.context import Context, Foe, Refusal
from arion.rules.creatures.profile import magic_of, profile
from arion.rules.effects.applying import apply
from arion.rules.effects.use import Use
from arion.rules.items.equipment import release
from arion.rules.items.identify import learn_by_use
from arion.rules.monsters.dispositions import provoke
from arion.rules.senses import noise
from arion.rules.senses.naming import an_item, bare_name, who
from arion.rules.senses.sight import first_group_ahead, line_ahead
from arion.world.actors import Hero
from arion.world.items import Item

THROWN_WEAPON_MULTIPLIER = 2  # it is the weapon's last blow
ODDMENT = Dice(1, 2)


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


def toss_pebble(ctx: Context) -> None:
    """It is lobbed over any heads, and there is always another."""
    line = line_ahead(ctx, THROWING_RANGE)
    if not line:
        raise Refusal("no_room_to_throw")
    ctx.tell("pebble_tossed", by=ctx.hero, at=line[-1], cells=counted(len(line), "cell"))
    noise.make_noise(ctx, PEBBLE, line[-1])


def _strike(ctx: Context, hero: Hero, missile: Item, launcher: Item | None, foe: Foe) -> None:
    kind = ctx.kind(missile)
    chance = odds.hero_odds(ctx, hero, launcher or missile, foe, in_style=False).percent
    times = odds.surprise(ctx, hero, foe.group, by_hand=False)
    result = "hit" if times > 1 else swing(ctx, chance, foe, can_be_parried=False)
    if result not in ("hit", "critical"):
        ctx.tell("missed", who=f"the {bare_name(ctx, missile)}", whom=who(ctx, foe))
        return
    magics = magic_of(ctx.content, missile)
    damage = (kind.damage or ODDMENT).roll(ctx.rng)
    if launcher:
        magics += magic_of(ctx.content, launcher)
        damage = damage * ctx.kind(launcher).multiplier + launcher.to_damage + missile.to_damage
        practise(ctx, hero, launcher)
    elif kind.category == "weapon":
        damage = (damage + missile.to_damage) * THROWN_WEAPON_MULTIPLIER
        damage += profile(ctx.content, hero).to_damage
    else:
        damage += missile.to_damage
    damage = max(1, int(damage * slaying(ctx, magics, foe)))
    land(ctx, hero, foe, times * damage, "hits", result == "critical", by_surprise=times > 1)
    for magic in magics if foe.monster.hp > 0 else ():
        apply(ctx, magic.on_hit, Use(hero, "a missile", victim=foe))
    # A potion that breaks on a monster works on it, and so can be tried in safety.
    splashes = kind.category == "potion" and kind.powers and foe.monster.hp > 0
    if splashes and apply(ctx, kind.powers[0], Use(foe, "a potion", splashed=True)):
        learn_by_use(ctx, missile, 0)
