"""Using talents: by command, by a companion's own choice, or in answer to a trigger."""

from typing import Literal

from arion.content import effects
from arion.content.moves import Occasion, Talent
from arion.rules.combat import odds
from arion.rules.combat.occasions import first_unmet
from arion.rules.combat.weapon_blows import bow_and_arrow
from arion.rules.context import Context, Triggered, leader_of
from arion.rules.creatures.profile import anyone_has, is_helpless
from arion.rules.effects.applying import apply
from arion.rules.effects.ground import snare_sites
from arion.rules.effects.strikes import noise_to_shoot_at
from arion.rules.effects.use import RANGE, Use, is_aimed
from arion.rules.exploring.movement import is_hazard
from arion.rules.ground.surfaces import is_dead_ground
from arion.rules.heroes.spells import spend_shapes
from arion.rules.heroes.stamina import stamina, tire
from arion.rules.heroes.talents import known_talents
from arion.rules.monsters.encounters import present_foe
from arion.rules.senses.sight import can_see, line_ahead
from arion.world.actors import Group, Hero
from arion.world.terrain import WALKABLE

# Why a talent cannot be used just now. Each has a message, `talent_needs_` and the word.
Want = (
    Occasion
    | Literal["recovery", "stamina", "mana", "magic", "bow", "noise", "room", "reach", "shape"]
)

REMEMBERED = 8

_RIPOSTE = (effects.Strike(one=True),)
_SHOWING = effects.Heal | effects.Cure | effects.RestoreMana | effects.RestoreStamina


def mark_of(ctx: Context) -> Group | None:
    """Whom a talent would be used on, as far as the party knows."""
    in_line = filter(None, map(ctx.level.group_at, line_ahead(ctx, RANGE)))
    ahead = next((group for group in in_line if can_see(ctx, group)), None)
    return ahead if ahead and ahead.at == ctx.ahead else present_foe(ctx) or ahead


def turns_to_recover(ctx: Context, hero: Hero, talent: Talent) -> int:
    return max(0, hero.recovering.get(talent.id, 0) - ctx.state.turn)


def want_of(ctx: Context, hero: Hero, talent: Talent, group: Group | None) -> Want | None:
    if turns_to_recover(ctx, hero, talent):
        return "recovery"
    if talent.stamina > stamina(ctx, hero):
        return "stamina"
    if talent.mana > hero.mana:
        return "mana"
    if talent.mana and is_dead_ground(ctx, ctx.party.at):
        return "magic"
    is_shaping = any(ctx.content.conditions[each].one_spell for each in hero.conditions)
    for effect in talent.effects:
        if (
            isinstance(effect, effects.Condition)
            and is_shaping
            and ctx.content.conditions[effect.condition].one_spell
        ):
            return "shape"
        if isinstance(effect, effects.Shoot) and not bow_and_arrow(ctx, hero):
            return "bow"
        if isinstance(effect, effects.Shoot) and effect.by_ear and not noise_to_shoot_at(ctx):
            return "noise"
        if isinstance(effect, effects.Lay) and not snare_sites(ctx):
            return "room"
    foe = leader_of(group) if group and group.members else None
    first = talent.effects[0] if talent.effects else None
    if unmet := first_unmet(ctx, talent.when, hero, foe):
        return unmet
    if isinstance(first, effects.Dash) and first.cells > 0 and group and talent.when:
        return None if _can_rush(ctx, group, first) else "reach"
    return None


def _can_rush(ctx: Context, group: Group, dash: effects.Dash) -> bool:
    at = ctx.party.at
    way = line_ahead(ctx, at.steps_to(group.at) - 1, at.direction_to(group.at))
    is_open = all(ctx.level.terrain(c) in WALKABLE and not is_hazard(ctx, c) for c in way)
    return not way or (is_open and len(way) <= dash.cells and not anyone_has(ctx, "rooted"))


def perform(ctx: Context, hero: Hero, talent: Talent, mark: Group | None = None) -> None:
    """A reaction that comes to nothing is neither told of nor paid for."""
    ctx.tell("talent_triggered" if talent.on else "talent_used", by=hero, talent=talent.name)
    told, hero.mana = len(ctx.events), hero.mana - talent.mana
    apply(ctx, talent.effects, Use(hero, talent.name, mark=mark, spell=talent.mana > 0))
    if talent.on and len(ctx.events) == told and _always_shows(talent):
        ctx.events.pop()
        hero.mana += talent.mana
        return
    if talent.mana and any(
        isinstance(e, effects.Bolt) for e in effects.every_effect(talent.effects)
    ):
        spend_shapes(ctx, hero)
    hero.recovering = {key: on for key, on in hero.recovering.items() if on > ctx.state.turn}
    hero.recovering[talent.id] = ctx.state.turn + talent.recovery
    tire(ctx, hero, talent.stamina, constructive=True)


def _always_shows(talent: Talent) -> bool:
    return all(isinstance(effect, _SHOWING) for effect in talent.effects)


def note_use(hero: Hero, key: str) -> None:
    hero.lately = list(dict.fromkeys([key, *hero.lately]))[:REMEMBERED]


def answer_triggers(ctx: Context) -> None:
    """Each reaction comes once in a turn at most, so a chain of them ends."""
    while ctx.triggered:
        event = ctx.triggered.pop(0)
        for hero in [event.hero] if event.hero else list(ctx.party.members):
            if hero.hp > 0 and ctx.hero.hp > 0 and not is_helpless(ctx.content, hero):
                _react(ctx, hero, event)


def _react(ctx: Context, hero: Hero, event: Triggered) -> None:
    group = event.foe.group if event.foe else present_foe(ctx)
    for talent in (each for each in known_talents(ctx.content, hero) if each.on == event.trigger):
        would_wake = group and group.state == "asleep" and is_aimed(talent.effects)
        if not (would_wake or want_of(ctx, hero, talent, group)):
            perform(ctx, hero, talent, group)
    can_riposte = event.trigger == "parry" and odds.knack_of(ctx, hero) == "riposte"
    can_riposte &= hero not in ctx.riposted
    if can_riposte and group and group.members and group.at.steps_to(ctx.party.at) == 1:
        ctx.riposted.append(hero)
        ctx.tell("riposted", by=hero)
        apply(ctx, _RIPOSTE, Use(hero, "a riposte", mark=group))
