"""The character sheet, and a hero's story for the tombstone."""

from collections.abc import Iterator
from typing import get_args

from arion.content.definition import Grants
from arion.content.vocabulary import STAT_NAMES
from arion.core.words import capitalised, spaced
from arion.formulas.combat import BEGINNERS_EXPERTISE
from arion.game.presenting.comparing import damage_in_words
from arion.game.presenting.feats import class_talents
from arion.game.presenting.grants import describe_grants
from arion.game.presenting.items import item_view
from arion.game.presenting.monsters import odds_view
from arion.game.views import (
    PRONOUNS_FACT,
    RAISING_FACT,
    ConditionView,
    Epitaph,
    MemberView,
    Section,
    Sheet,
    Vigour,
)
from arion.rules.combat import odds
from arion.rules.combat.blows import parry_chance
from arion.rules.context import PRONOUNS, Context
from arion.rules.creatures.profile import decline_of, max_hp, max_mana, profile
from arion.rules.exploring.traps import disarming_chance, search_chance
from arion.rules.heroes import stamina
from arion.rules.heroes.death import raising_chance
from arion.rules.heroes.experience import threshold
from arion.rules.heroes.score import score
from arion.rules.heroes.talents import known_talents, talents_owed
from arion.rules.items import pack
from arion.rules.monsters.pace import party_pace
from arion.rules.places import clock
from arion.rules.senses import hearing, noise
from arion.rules.senses.naming import full_name, monster_picture
from arion.world.actors import Hero


def title_of(ctx: Context, hero: Hero) -> str:
    if hero.kind:
        return "Conjured" if hero.stays else "Follower"
    race, hero_class = ctx.content.races[hero.race], ctx.content.classes[hero.hero_class]
    return f"{race.name} {hero_class.name}".title()


def portrait_of(ctx: Context, hero: Hero) -> str:
    if hero.kind:
        return monster_picture(ctx.content.monsters[hero.kind])
    return f"portraits/{hero.race}_{hero.sex}"


def member_view(ctx: Context, hero: Hero) -> MemberView:
    conditions = (ctx.content.conditions[condition] for condition in hero.conditions)
    return MemberView(
        id=hero.number,
        talents=tuple(talent.id for talent in known_talents(ctx.content, hero)),
        talents_owed=max(0, talents_owed(ctx.content, hero)),
        name=hero.name,
        race=hero.race,
        hero_class=hero.hero_class,
        title=title_of(ctx, hero),
        portrait=portrait_of(ctx, hero),
        stamina=stamina.stamina(ctx, hero),
        max_stamina=stamina.max_stamina(ctx, hero),
        vigour=get_args(Vigour)[stamina.weariness(ctx, hero)],
        order=hero.order,
        in_front=hero.in_front,
        follower=hero.kind is not None,
        level=hero.level,
        experience=hero.experience,
        level_span=(threshold(hero.level), threshold(hero.level + 1)),
        hp=max(hero.hp, 0),
        max_hp=max_hp(ctx.content, hero),
        mana=hero.mana,
        max_mana=max_mana(ctx.content, hero),
        armour=profile(ctx.content, hero, known_only=True).armour,
        stats=profile(ctx.content, hero).stats,
        drained=tuple(hero.drained),
        conditions=tuple(
            ConditionView(id=c.id, name=c.name, harmful=c.harmful) for c in conditions
        ),
    )


def _section(title: str, facts: Iterator[tuple[str, object]]) -> Section:
    return Section(title=title, facts=tuple((name, str(value)) for name, value in facts))


def _person(ctx: Context, hero: Hero) -> Iterator[tuple[str, object]]:
    pronouns = PRONOUNS[hero.sex]
    if not hero.kind:
        yield PRONOUNS_FACT, f"{pronouns['they']}, {pronouns['them']}"
        failing = decline_of(ctx.content.races[hero.race], hero.age)
        yield "Age", f"{hero.age}, and failing" if failing else hero.age
        yield "Height", f"{hero.height // 12} ft {hero.height % 12} in"
    yield "Weight", f"{hero.weight} lb"
    yield "Hit points", max_hp(ctx.content, hero)
    if mana := max_mana(ctx.content, hero):
        yield "Mana", mana
    yield "Left hand", f"{hero.left_hand}%"
    if hero is ctx.hero:
        yield RAISING_FACT, f"{raising_chance(ctx, hero)}%"


def _fighting(ctx: Context, hero: Hero) -> Iterator[tuple[str, object]]:
    chance = odds.hero_odds(ctx, hero, odds.weapon_of(hero), None, known_only=True)
    yield "To hit, before armour", f"{chance.total}%"
    yield from ((f"· {name}", part) for name, part in odds_view(ctx, hero, None).parts)
    yield "Blows", odds.blows(ctx, hero, odds.weapon_of(hero))
    yield "Damage", damage_in_words(ctx, hero)
    yield "Parry", f"{parry_chance(ctx, hero)}%"
    if knack := odds.knack_of(ctx, hero):
        yield "Weapon's knack", knack


def _exploring(ctx: Context, hero: Hero) -> Iterator[tuple[str, object]]:
    keenness = hearing.keenness(ctx)
    yield "Pace", f"{party_pace(ctx)}%"
    yield "Hearing", "deaf" if keenness is None else f"{keenness:+}" if keenness else "usual"
    yield "Listening places noises at", f"{hearing.listening_range(ctx)} cells"
    yield "Steps heard at", f"{noise.footsteps(ctx, known_only=True)} cells"
    yield "Searching", f"{search_chance(ctx, known_only=True)}%"
    yield "Disarming", f"{disarming_chance(ctx)}%"
    yield "Load", f"{pack.load(ctx):g} lb"
    yield "Encumbered above", f"{pack.load_limit(ctx, pack.LIGHT_LOAD)} lb"
    yield "Slowed above", f"{pack.load_limit(ctx)} lb"


def _deeds(ctx: Context, hero: Hero) -> Iterator[tuple[str, object]]:
    state = ctx.state
    yield "Deepest level", state.party.deepest
    yield "Monsters slain", state.kills
    yield "Deaths", hero.deaths
    yield "Difficulty", spaced(state.difficulty)
    if state.party.banked:
        yield "In the bank", state.party.banked
    yield "Score", score(ctx)
    if state.won:
        yield "Standing", "Winner"
    yield "Date", clock.date_in_words(state.turn)
    yield "Seed", state.seed


def _gifts(ctx: Context, hero: Hero) -> Iterator[tuple[str, object]]:
    yield from ((capitalised(talent.name), "talent") for talent in known_talents(ctx.content, hero))
    known = profile(ctx.content, hero, known_only=True)
    gifts = Grants(
        resists=tuple(sorted(known.resists)),
        wards=tuple(sorted(known.wards)),
        traits=tuple(sorted(known.traits)),
    )
    yield from ((capitalised(gift), "") for gift in describe_grants(ctx.content, gifts))
    for skill in hero.expertise | hero.schooling:
        yield f"{capitalised(skill)} expertise", BEGINNERS_EXPERTISE + hero.mastery(skill)


def first_sheet(ctx: Context) -> Sheet:
    person = _section("Person", _person(ctx, ctx.hero))
    return Sheet(member=member_view(ctx, ctx.hero), sections=(person,))


def sheet(ctx: Context, hero: Hero) -> Sheet:
    parts = {
        "Person": _person,
        "Fighting": _fighting,
        "Exploring": _exploring,
        "Deeds": _deeds,
        "Gifts": _gifts,
    }
    if hero is not ctx.hero:
        del parts["Exploring"], parts["Deeds"]
    sections = (_section(title, facts(ctx, hero)) for title, facts in parts.items())
    return Sheet(
        member=member_view(ctx, hero),
        sections=tuple(section for section in sections if section.facts),
        gear=tuple(item_view(ctx, item) for item in hero.equipment.values()),
        talents=class_talents(ctx, hero),
    )


def _fate(ctx: Context) -> str:
    state, content = ctx.state, ctx.content
    goals = sorted(content.goals, key=lambda goal: (goal not in state.slain, goal))
    victory = f"Slew {content.monsters[goals[0]].name}" if goals else "Won"
    if state.retired:
        return f"{victory}, and retired"
    if not state.killed_by:
        return victory if state.won else "Still exploring"
    where = "in town" if ctx.area.is_safe else f"on level {ctx.level.danger}"
    if ctx.area.is_country:
        where = f"in {ctx.level.name}"
    if ctx.area.is_generated and ctx.area is not content.main_dungeon:
        where = f"on level {ctx.level.floor} of {ctx.area.name}"
    death = f"killed by {state.killed_by} {where}"
    return f"{victory}; {death}" if state.won else capitalised(death)


def _record(ctx: Context) -> Iterator[str]:
    hero, whole = ctx.hero, sheet(ctx, ctx.hero)
    yield f"{hero.name}, level {hero.level} {title_of(ctx, hero)}"
    yield f"{_fate(ctx)}, after {ctx.state.turn} turns"
    yield "\nStats"
    yield from (f"  {STAT_NAMES[stat].title():<24}{n}" for stat, n in whole.member.stats.items())
    for section in whole.sections:
        yield f"\n{section.title}"
        yield from (f"  {name:<24}{value}".rstrip() for name, value in section.facts)
    for title, items in (("Held and worn", hero.equipment.values()), ("Pack", ctx.party.pack)):
        yield f"\n{title}"
        yield from (f"  {item.letter}) {full_name(ctx, item)}" for item in items)
    yield "\nLast messages"
    yield from (f"  {line.text}" for line in ctx.state.journal[-12:])


def epitaph(ctx: Context) -> Epitaph:
    return Epitaph(
        name=ctx.hero.name,
        title=title_of(ctx, ctx.hero),
        level=ctx.hero.level,
        depth=ctx.level.danger,
        deepest=ctx.party.deepest,
        turns=ctx.state.turn,
        kills=ctx.state.kills,
        score=score(ctx),
        won=ctx.state.won,
        fate=_fate(ctx),
        difficulty=ctx.state.difficulty,
        record="\n".join(_record(ctx)) + "\n",
    )
