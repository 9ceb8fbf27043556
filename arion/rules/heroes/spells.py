"""Casting spells. Skill with each grows by use, and stamina pays for what mana cannot."""

from dataclasses import replace

from arion.content.heroes import Spell
from arion.formulas.items import casting_penalty
from arion.rules.context import Context, Triggered
from arion.rules.creatures.conditions import inflict, lift
from arion.rules.creatures.profile import has, items_in_use, profile
from arion.rules.effects.applying import apply
from arion.rules.effects.use import Use, tell_of_no_effect
from arion.rules.heroes.stamina import stamina, tire
from arion.rules.senses import noise
from arion.world.actors import Hero

WHISPER, PER_MANA, LOUDEST = 3, 3, 15  # cells that a spell is heard
MOST_SKILL, LEARNING_CHANCE = 25, 30
UNSCHOOLED = -20  # per cent, for a spell that was bought ahead of one's class, or outside it
LEAST_SURE, SUREST = 25, 98
STAMINA_PER_MANA = 12
KNOCKED_OUT = (4, 8)  # turns


def casting_chance(ctx: Context, hero: Hero, spell: Spell) -> int:
    mastery = hero.level - spell.levels.get(hero.hero_class, hero.level + 1)
    chance = 58 + 2 * profile(ctx.content, hero).stats["int"] + hero.spell_skill.get(spell.id, 0)
    chance = min(chance + (2 * mastery if mastery >= 0 else UNSCHOOLED), SUREST)
    hampered = sum(ctx.kind(item).clumsiness for item in items_in_use(ctx.content, hero))
    if has(ctx.content, hero, "armoured_casting"):
        hampered = 0
    chance = max(chance - int(casting_penalty(hampered)), LEAST_SURE)
    return chance // 2 if "confusion" in hero.conditions else chance


def loudness(ctx: Context, hero: Hero, spell: Spell) -> int:
    """More power is louder."""
    is_silent = has(ctx.content, hero, "silent_casting")
    return 0 if is_silent else min(WHISPER + PER_MANA * spell.mana, LOUDEST)


def strain(hero: Hero, spell: Spell) -> int:
    """The stamina that casting it would cost."""
    return STAMINA_PER_MANA * max(0, spell.mana - hero.mana)


def spend_shapes(ctx: Context, hero: Hero) -> None:
    """Those that were put on the next spell."""
    for shape in [each for each in hero.conditions if ctx.content.conditions[each].one_spell]:
        lift(ctx, hero, shape)


def cast(ctx: Context, hero: Hero, spell: Spell, use: Use) -> None:
    cost = strain(hero, spell)
    collapses = cost > stamina(ctx, hero)
    hero.mana = max(0, hero.mana - spell.mana)
    tire(ctx, hero, cost, constructive=True)
    if heard_from := loudness(ctx, hero, spell):
        noise.make_noise(ctx, heard_from)
    if ctx.rng.percent(casting_chance(ctx, hero, spell)):
        ctx.tell("cast", by=hero, spell=spell.name)
        told = len(ctx.events)
        apply(ctx, spell.effects, replace(use, spell=True))
        if len(ctx.events) == told:
            tell_of_no_effect(ctx, spell.effects)
        skill = hero.spell_skill.get(spell.id, 0)
        if skill < MOST_SKILL and ctx.rng.percent(LEARNING_CHANCE):
            hero.spell_skill[spell.id] = skill + 1
        ctx.triggered.append(Triggered("cast", hero))
    else:
        ctx.tell("spell_failed", by=hero, spell=spell.name)
    spend_shapes(ctx, hero)
    if collapses:
        inflict(ctx, hero, "unconscious", ctx.rng.between(*KNOCKED_OUT))
