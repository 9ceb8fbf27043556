"""Casting spells."""

from arion.content.heroes import Spell
from arion.rules import hearing
from arion.rules.context import Context, Refusal
from arion.rules.effects.applying import apply
from arion.rules.effects.use import Use
from arion.rules.profile import clamp, profile
from arion.world.actors import Hero
from arion.world.items import Item

INCANTATION = 6  # loudness


def casting_chance(ctx: Context, hero: Hero, spell: Spell) -> int:
    mastery = hero.level - spell.levels[hero.hero_class]
    chance = clamp(58 + 2 * profile(ctx.content, hero).stats["int"] + 3 * mastery, 30, 98)
    return chance // 2 if "confusion" in hero.conditions else chance


def cast(ctx: Context, hero: Hero, spell: Spell, target: Item | None = None) -> None:
    if hero.mana < spell.mana:
        raise Refusal("too_little_mana", spell=spell.name, mana=spell.mana)
    hero.mana -= spell.mana
    hearing.make_noise(ctx, INCANTATION)
    if not ctx.rng.percent(casting_chance(ctx, hero, spell)):
        ctx.tell("spell_failed", by=hero, spell=spell.name)
        return
    ctx.tell("cast", by=hero, spell=spell.name)
    told = len(ctx.events)
    apply(ctx, spell.effects, Use(hero, f"a {spell.name} spell", item=target))
    if len(ctx.events) == told:
        ctx.tell("nothing_happens")
