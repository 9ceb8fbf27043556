"""Which talents a hero has, and may choose next."""

from itertools import zip_longest

from arion.content.catalogue import Content
from arion.content.moves import Talent
from arion.rules.context import Context
from arion.rules.creatures.profile import talents_of
from arion.world.actors import Hero

LEVELS_FOR_A_TALENT, CHOICES = 2, 3


def known_talents(content: Content, hero: Hero) -> tuple[Talent, ...]:
    return talents_of(content, hero.hero_class, tuple(hero.talents))


def known_actions(content: Content, hero: Hero) -> list[Talent]:
    return [talent for talent in known_talents(content, hero) if talent.is_action]


def paths_of(content: Content, hero_class: str) -> dict[str, list[Talent]]:
    paths: dict[str, list[Talent]] = {}
    for talent in content.talents.values():
        if talent.hero_class == hero_class and talent.path:
            paths.setdefault(talent.path, []).append(talent)
    return paths


def on_offer(content: Content, hero: Hero) -> list[Talent]:
    """The next of each path. When one is walked to its end, the others offer more."""
    paths = paths_of(content, hero.hero_class).values()
    left = [[talent for talent in path if talent.id not in hero.talents] for path in paths]
    in_turn = [talent for rank in zip_longest(*left) for talent in rank if talent]
    return in_turn[: max(CHOICES, sum(map(bool, left)))]


def talents_owed(content: Content, hero: Hero) -> int:
    had = sum(talent in content.talents for talent in hero.talents)
    if (owed := hero.level // LEVELS_FOR_A_TALENT - had) <= 0:
        return 0
    return min(owed, sum(map(len, paths_of(content, hero.hero_class).values())) - had)


def learn(ctx: Context, hero: Hero, talent: Talent) -> None:
    hero.talents.append(talent.id)
    ctx.tell("talent_learnt", to=hero, talent=talent.name)


def companions_choose(ctx: Context) -> None:
    """Each keeps to a path of their own, as far as it goes."""
    for member in ctx.party.members[1:]:
        while not member.is_told and talents_owed(ctx.content, member) > 0:
            paths = list(paths_of(ctx.content, member.hero_class))
            own = paths[member.number % len(paths)]
            learn(ctx, member, max(on_offer(ctx.content, member), key=lambda t: t.path == own))
