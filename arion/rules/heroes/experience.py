"""Experience and levels."""

from arion.content.catalogue import Content
from arion.content.heroes import Spell
from arion.rules.context import Context
from arion.rules.creatures.profile import class_of, max_hp, max_mana
from arion.rules.heroes.talents import talents_owed
from arion.world.actors import Hero

HIGHEST_LEVEL = 50


def threshold(level: int) -> int:
    """The experience at which a level is reached."""
    return 5 * (level - 1) ** 3 + 15 * (level - 1)


def known_spells(content: Content, hero: Hero) -> list[Spell]:
    """Those of the class in the order learnt, so that they keep their letters; then the taught."""
    spells = [s for s in content.spells.values() if hero.hero_class in s.levels]
    spells.sort(key=lambda spell: spell.levels[hero.hero_class])
    learnt = [spell for spell in spells if spell.levels[hero.hero_class] <= hero.level]
    return learnt + [content.spells[s] for s in hero.taught if content.spells[s] not in learnt]


def share_experience(ctx: Context, amount: int) -> None:
    sharers = [member for member in ctx.party.members if not member.stays]
    for member in sharers:
        gain_experience(ctx, member, -(-amount // len(sharers)))


def gain_experience(ctx: Context, hero: Hero, amount: int) -> None:
    """A negative amount drains, and may cost levels."""
    hero.experience = max(0, hero.experience + amount)
    while hero.level < HIGHEST_LEVEL and hero.experience >= threshold(hero.level + 1):
        _rise(ctx, hero)
    if hero.experience < threshold(hero.level):
        hero.level = max(n for n in range(1, hero.level) if threshold(n) <= hero.experience)
        ctx.tell("level_lost", to=hero, level=hero.level)


def _rise(ctx: Context, hero: Hero) -> None:
    content = ctx.content
    hp, mana, spells = max_hp(content, hero), max_mana(content, hero), known_spells(content, hero)
    owed = talents_owed(content, hero)
    hero.level += 1
    if len(hero.hit_rolls) < hero.level:
        hero.hit_rolls.append(ctx.rng.between(2, class_of(content, hero).hit_die))
    hero.hp += max(0, max_hp(content, hero) - hp) if hero.hp > 0 else 0
    hero.mana += max_mana(content, hero) - mana
    ctx.tell("level_gained", to=hero, level=hero.level)
    if (hero is ctx.hero or hero.is_told) and talents_owed(content, hero) > owed:
        ctx.tell("talent_waits", to=hero)
    for spell in known_spells(content, hero):
        if spell not in spells:
            ctx.tell("spell_learnt", to=hero, spell=spell.name)
