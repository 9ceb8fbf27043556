"""Monsters as the character knows them: in sight, in a fight, and remembered."""

import math
from collections.abc import Iterator

from arion.content.extension import plain_id
from arion.content.monsters import MonsterKind
from arion.content.moves import Marks
from arion.core.words import capitalised, listed
from arion.formulas.combat import FRONT_RANK, hardiness
from arion.formulas.stealth import threat_of
from arion.game.commands import Page
from arion.game.presenting.describing import describe_power
from arion.game.presenting.intents import intent_of
from arion.game.views import EncounterView, FoeAttitude, FoeMood, FoeView, OddsView
from arion.rules.combat import odds
from arion.rules.context import Context, Foe, leader_of
from arion.rules.monsters.dispositions import is_hostile, is_wary
from arion.rules.monsters.encounters import present_foe
from arion.rules.monsters.moves import name_of
from arion.rules.monsters.states import is_unaware
from arion.rules.senses.naming import a_group, monster_picture
from arion.rules.senses.sight import can_see
from arion.world.actors import Attitude, Group, Hero, MindState
from arion.world.knowledge import Memory

HEALTH_STEPS = 10
KILLS_TO_JUDGE, BLOWS_TO_JUDGE = 3, 4

_MOODS: dict[MindState, FoeMood] = {"asleep": "asleep", "fleeing": "fleeing"}
_ALERTNESS = {"busy": "unaware", "suspicious": "suspicious", "searching": "searching"}
_ATTITUDES: dict[Attitude, FoeAttitude] = {"helps": "friendly", "ignores": "indifferent"}
_MARKS: dict[Marks, str] = {
    "ahead": "on the next cell",
    "line": "down a line",
    "sweep": "all round it",
    "cone": "in a cone",
    "spot": "where you stand",
    "blast": "round where you stand",
    "sight": "on all that it sees",
    "noise": "at the last noise",
    "none": "wound up",
}
_FACTS = {
    "ambushes": "lies silent in wait",
    "aquatic": "keeps to the water",
    "blind": "is blind, and hunts by ear",
    "boss": "is proof against change and destruction",
    "breaks_doors": "breaks down doors",
    "breeds": "multiplies",
    "deaf": "is deaf",
    "disguise": "passes itself off as something harmless",
    "erratic": "moves erratically",
    "escapes": "slips away from destruction",
    "feuds": "falls on other monsters",
    "flees": "runs when it is losing",
    "flies": "flies",
    "glows": "glows in the dark",
    "headlong": "hurries to a noise, and is only dazed by a wall",
    "invisible": "is invisible",
    "keeps_away": "keeps its distance",
    "mimics": "mimics the noise of something harmless",
    "on_death": "is dangerous as it dies",
    "opens_doors": "opens doors",
    "passes_walls": "passes through walls",
    "raises_alarm": "raises the alarm",
    "seeks_light": "hunts a light that shows, and is drawn off by a lamp",
    "shuns_light": "shrinks from light, until it is struck",
    "regenerates": "heals as it fights",
    "stalks": "is silent until it is close",
    "tracks": "follows a scent",
    "warden": "keeps to its beat, and is too heavy for traps",
    "stationary": "never moves",
    "treasure": "may carry treasure",
    "tunnels": "tunnels through rock",
}


def foe_view(ctx: Context, group: Group) -> FoeView:
    kind, conditions = ctx.species(group), group.members[0].conditions
    mood, attitude = _MOODS.get(group.state), _ATTITUDES.get(group.attitude)
    hostile = is_hostile(ctx, group)
    states = [
        mood or (_ALERTNESS.get(group.state) if hostile else None),
        "wary" if is_unaware(group) and is_wary(ctx, group) else None,
        attitude,
        *(ctx.content.conditions[each].adjective for each in conditions),
    ]
    return FoeView(
        id=group.id,
        at=group.at,
        kind=kind.id,
        name=a_group(ctx, group),
        picture=monster_picture(kind),
        size=kind.size,
        health=tuple(
            math.ceil(HEALTH_STEPS * m.hp / m.max_hp) / HEALTH_STEPS for m in group.members
        ),
        front=min(FRONT_RANK, len(group.members)),
        hostile=hostile,
        glows="glows" in kind.habits,
        states=tuple(dict.fromkeys(filter(None, states))),
        mood=mood or "awake",
        attitude=attitude,
        conditions=tuple(conditions),
        state=group.state,
        facing=group.facing,
        winding_up=group.bristling or group.wound_up is not None,
        intent=intent_of(ctx, group) if hostile else None,
        phase=(group.phase, len(kind.phases) + 1),
        threat=threat_of(kind, ctx.hero.level) if hostile else "harmless",
        surprise=odds.surprise(ctx, ctx.hero, group),
    )


def odds_view(ctx: Context, hero: Hero, foe: Foe | None) -> OddsView:
    chance = odds.hero_odds(ctx, hero, odds.weapon_of(hero), foe, known_only=True)
    terms = [(name, f"{amount:+}") for name, amount in chance.terms.items() if amount]
    multipliers = [(name, f"×{factor}") for name, factor in chance.multipliers.items()]
    if foe and (times := odds.surprise(ctx, hero, foe.group)) > 1:
        return OddsView(percent=100, parts=(("By surprise", f"×{times} damage"),))
    return OddsView(percent=chance.percent, parts=(*terms, *multipliers))


def encounter_view(ctx: Context) -> EncounterView | None:
    group = present_foe(ctx) if ctx.party.foe else None
    if not group:
        return None
    chance = odds_view(ctx, ctx.hero, leader_of(group))
    if not can_see(ctx, group):
        description = "You cannot see it, but it is close enough to touch."
        return EncounterView(
            foe=None, title="Something unseen", description=description, odds=chance
        )
    return EncounterView(
        foe=foe_view(ctx, group),
        title=capitalised(a_group(ctx, group)),
        description=ctx.species(group).description,
        knack=odds.knack_of(ctx, ctx.hero),
        odds=chance,
    )


def memory_page(ctx: Context, kind: MonsterKind) -> Page:
    memory = ctx.state.knowledge.monsters[kind.id]
    habits = [_FACTS[fact] for fact in memory.facts if fact in _FACTS]
    return Page(
        title=capitalised(kind.name),
        paragraphs=(kind.description, *([f"It {listed(habits)}."] if habits else [])),
        facts=tuple(_remembered(ctx, kind, memory)),
        picture=monster_picture(kind),
        kind="monster",
    )


def _hit_points(ctx: Context, kind: MonsterKind) -> str:
    more = hardiness(kind, ctx.level.danger) - 100 if ctx.area.is_generated else 0
    return f"{kind.hit_points}, and {more}% more here" if more else str(kind.hit_points)


def _remembered(ctx: Context, kind: MonsterKind, memory: Memory) -> Iterator[tuple[str, str]]:
    yield "Slain", str(memory.kills)
    if memory.heroes_slain:
        yield "Heroes it has slain", str(memory.heroes_slain)
    yield "Noise", kind.noise if memory.noise_known else "not yet heard"
    if memory.kills or memory.evaluated:
        yield "Lives", f"from level {kind.level}" if kind.level else "in town"
        yield "Kin", listed(kind.families) or "none"
        yield "Experience", str(kind.experience)
    if memory.evaluated or memory.kills >= (1 if "unique" in kind.habits else KILLS_TO_JUDGE):
        yield "Hit points", _hit_points(ctx, kind)
        yield "Armour class", str(kind.armour)
        yield "Pace", f"{kind.pace}%"
    for index, attack in enumerate(kind.attacks):
        if (felt := memory.blows_felt.get(index, 0)) >= BLOWS_TO_JUDGE or memory.evaluated:
            more = describe_power(ctx.content, attack.effects, by_monster=True)
            yield (
                capitalised(attack.verb),
                f"{attack.damage}; {more}" if attack.effects else str(attack.damage),
            )
        elif felt:
            yield capitalised(attack.verb), "how hard, you cannot yet say"
    for key, move in kind.repertoire.items():
        if key in memory.moves and move.wind_up:
            does = describe_power(ctx.content, move.effects, by_monster=True)
            yield capitalised(name_of(key, move)), f"{_MARKS[move.wind_up.marks]}: {does}"
        elif key in memory.moves:
            yield "Magic" if move.magic else "Move", move.verb
    for verb, title in (("resists ", "Resists"), ("wards ", "Immune to")):
        if things := [fact.removeprefix(verb) for fact in memory.facts if fact.startswith(verb)]:
            yield title, listed([plain_id(each) for each in things])
