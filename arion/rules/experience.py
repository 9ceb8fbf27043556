"""Experience and levels."""

from arion.content.catalogue import Content
from arion.content.heroes import Spell
from arion.rules.context import Context
from arion.rules.profile import max_hp, max_mana
from arion.world.actors import Hero

HIGHEST_LEVEL = 50


def threshold(level: int) -> int:
    """The experience at which a level is reached."""
    return 5 * (level - 1) ** 3 + 15 * (level - 1)


def known_spells(content: Content, hero: Hero) -> list[Spell]:
    """In the order learnt, so that a spell keeps its letter."""
    spells = [s for s in content.spells.values() if hero.hero_class in s.levels]
    spells.sort(key=lambda spell: spell.levels[hero.hero_class])
    return [spell for spell in spells if spell.levels[hero.hero_class] <= hero.level]


def share_experience(ctx: Context, amount: int) -> None:
    for member in ctx.party.members:
        gain_experience(ctx, member, amount // len(ctx.party.members))


def gain_experience(ctx: Context, hero: Hero, amount: int) -> None:
    """A negative amount drains, and may cost levels."""
    hero.experience = max(0, hero.experience + amount)
    while hero.level < HIGHEST_LEVEL and hero.experience >= threshold(hero.level + 1):
        _rise(ctx, hero)
    while hero.experience < threshold(hero.level):
        hero.level -= 1
        ctx.tell("level_lost", to=hero, level=hero.level)


def _rise(ctx: Context, hero: Hero) -> None:
    content = ctx.content
    hp, mana, spells = max_hp(content, hero), max_mana(content, hero), known_spells(content, hero)
    hero.level += 1
    if len(hero.hit_rolls) < hero.level:
        hero.hit_rolls.append(ctx.rng.between(2, content.classes[hero.hero_class].hit_die))
    hero.hp += max(0, max_hp(content, hero) - hp)
    hero.mana += max_mana(content, hero) - mana
    ctx.tell("level_gained", to=hero, level=hero.level)
    for spell in known_spells(content, hero)[len(spells) :]:
        ctx.tell("spell_learnt", to=hero, spell=spell.name)
