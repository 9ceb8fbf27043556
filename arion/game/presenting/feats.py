"""Talents in words, and the fight bar: the hero's best few talents and spells."""

from arion.content import effects
from arion.content.heroes import Spell
from arion.content.moves import Talent
from arion.core.words import capitalised, listed
from arion.game.commands import Command, Page, Verb
from arion.game.fight_views import FeatView, TalentView
from arion.game.presenting.workings import workings
from arion.rules.context import Context
from arion.rules.ground.surfaces import is_dead_ground
from arion.rules.heroes import feats
from arion.rules.heroes.experience import known_spells
from arion.rules.heroes.talents import LEVELS_FOR_A_TALENT, known_actions, known_talents, paths_of
from arion.world.actors import Hero

BAR_PLACES = 4


def cost_of(talent: Talent) -> str:
    costs = [f"{n} {what}" for n, what in ((talent.stamina, "stamina"), (talent.mana, "mana")) if n]
    return listed(costs) or ("free" if talent.effects else "")


def talent_view(ctx: Context, hero: Hero, talent: Talent) -> FeatView:
    want = feats.want_of(ctx, hero, talent, feats.mark_of(ctx))
    turns = feats.turns_to_recover(ctx, hero, talent)
    why = ctx.content.messages[f"talent_needs_{want}"].text if want else ""
    return FeatView(
        id=talent.id,
        kind="talent",
        name=capitalised(talent.name),
        description=talent.description,
        cost=cost_of(talent),
        command=Command(Verb.TALENT, choice=talent.id),
        ready=not want,
        recovering=turns,
        hindrance=why.format_map(ctx.blanks(hero, amount=turns)),
        want=want or "",
        swift=talent.swift,
    )


def _spell_view(ctx: Context, spell: Spell) -> FeatView:
    want = (
        "magic"
        if is_dead_ground(ctx, ctx.party.at)
        else "mana"
        if spell.mana > ctx.hero.mana
        else ""
    )
    why = ctx.content.messages[f"talent_needs_{want}"].text if want else ""
    return FeatView(
        id=spell.id,
        kind="spell",
        name=capitalised(spell.name),
        description=spell.description,
        cost=f"{spell.mana} mana",
        command=Command(Verb.CAST, choice=spell.id),
        ready=not want,
        hindrance=why.format_map(ctx.blanks(ctx.hero)),
        want=want,
    )


def _best_spells(spells: list[Spell]) -> list[Spell]:
    """For wounding, and for healing."""

    def harm(spell: Spell) -> float:
        bolts = (e for e in spell.effects if isinstance(e, effects.Bolt) and not e.only)
        return sum(bolt.damage.mean for bolt in bolts)

    def healing(spell: Spell) -> float:
        return sum(e.amount.mean for e in spell.effects if isinstance(e, effects.Heal))

    best = ((max(spells, key=merit, default=None), merit) for merit in (harm, healing))
    return [spell for spell, merit in best if spell and merit(spell)]


def bar_places(ctx: Context) -> dict[str, Talent | Spell]:
    """What was last used in a fight, and then what is best. Whatever stays keeps its place."""
    hero = ctx.hero
    talents = known_actions(ctx.content, hero)
    spells = known_spells(ctx.content, hero)
    known: dict[str, Talent | Spell] = {one.id: one for one in spells} | {t.id: t for t in talents}
    lately = [known[key] for key in hero.lately if key in known]
    chosen: dict[str, Talent | Spell] = {}
    for one in (*lately, *talents[:1], *_best_spells(spells), *reversed(talents)):
        family = one.family if isinstance(one, Spell) else None
        if len(chosen) < BAR_PLACES:
            chosen.setdefault(family or one.id, one)
    families = list(dict.fromkeys(spell.family or spell.id for spell in spells))
    order = [talent.id for talent in talents[:1]] + families + [talent.id for talent in talents[1:]]
    newcomers = sorted((key for key in chosen if key not in hero.bar), key=order.index)
    waiting = iter(newcomers)
    kept = [key if key in chosen else next(waiting, None) for key in hero.bar]
    return {key: chosen[key] for key in (*kept, *waiting) if key}


def fight_bar(ctx: Context) -> tuple[FeatView, ...]:
    return tuple(
        talent_view(ctx, ctx.hero, one) if isinstance(one, Talent) else _spell_view(ctx, one)
        for one in bar_places(ctx).values()
    )


def class_talents(ctx: Context, hero: Hero) -> tuple[TalentView, ...]:
    known = known_talents(ctx.content, hero)
    paths = paths_of(ctx.content, hero.hero_class).values()
    inborn = [talent for talent in known if not talent.path]
    return tuple(
        TalentView(
            id=talent.id,
            name=capitalised(talent.name),
            path=capitalised(talent.path or ""),
            description=talent.description,
            workings=workings(ctx.content, talent),
            kind="action" if talent.is_action else "reaction" if talent.on else "rule",
            cost=cost_of(talent),
            known=talent in known,
        )
        for talent in (*inborn, *(talent for path in paths for talent in path))
    )


def talents_page(ctx: Context, hero: Hero) -> Page:
    known = known_talents(ctx.content, hero)
    facts = [(capitalised(talent.name), workings(ctx.content, talent)) for talent in known]
    for path, talents in paths_of(ctx.content, hero.hero_class).items():
        if ahead := [talent.name for talent in talents if talent not in known]:
            facts.append((f"{capitalised(path)}, to come", capitalised(", ".join(ahead))))
    due = (hero.level // LEVELS_FOR_A_TALENT + 1) * LEVELS_FOR_A_TALENT
    return Page(
        kind="talents",
        title=f"{hero.name}'s talents",
        paragraphs=(f"The next choice comes at level {due}.",),
        facts=tuple(facts),
    )
