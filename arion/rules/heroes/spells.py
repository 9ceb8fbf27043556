"""Casting spells. Skill with each grows by use, and stamina pays for what mana cannot."""

from arion.content.heroes import Spell
from arion.formulas.items import casting_penalty
from arion.rules.context import Context
from arion.rules.creatures.conditions import inflict
from arion.rules.creatures.profile import items_in_use, profile
from arion.rules.effects.applying import apply
from arion.rules.effects.use import Use, tell_of_no_effect
from arion.rules.heroes.stamina import stamina, tire
from arion.rules.senses import noise
from arion.world.actors import Hero

INCANTATION = 6  # loudness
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
    chance = max(chance - int(casting_penalty(hampered)), LEAST_SURE)
    return chance // 2 if "confusion" in hero.conditions else chance


def strain(hero: Hero, spell: Spell) -> int:
    """The stamina that casting it would cost."""
    return STAMINA_PER_MANA * max(0, spell.mana - hero.mana)


def cast(ctx: Context, hero: Hero, spell: Spell, use: Use) -> None:
    cost = strain(hero, spell)
    collapses = cost > stamina(ctx, hero)
    hero.mana = max(0, hero.mana - spell.mana)
    tire(ctx, hero, cost, constructive=True)
    noise.make_noise(ctx, INCANTATION)
    if ctx.rng.percent(casting_chance(ctx, hero, spell)):
        ctx.tell("cast", by=hero, spell=spell.name)
        told = len(ctx.events)
        apply(ctx, spell.effects, use)
        if len(ctx.events) == told:
            tell_of_no_effect(ctx, spell.effects)
        skill = hero.spell_skill.get(spell.id, 0)
        if skill < MOST_SKILL and ctx.rng.percent(LEARNING_CHANCE):
            hero.spell_skill[spell.id] = skill + 1
    else:
        ctx.tell("spell_failed", by=hero, spell=spell.name)
    if collapses:
        inflict(ctx, hero, "unconscious", ctx.rng.between(*KNOCKED_OUT))
