"""Using talents: by command, by a companion's own choice, or in answer to a trigger."""

from typing import Literal

from arion.content import effects
from arion.content.moves import Occasion, Talent
from arion.rules.combat import odds
from arion.rules.combat.occasions import first_unmet
from arion.rules.combat.weapon_blows import bow_and_arrow
from arion.rules.context import Context, Foe, Triggered
from arion.rules.creatures.profile import is_helpless
from arion.rules.effects.applying import apply
from arion.rules.effects.ground import snare_site
from arion.rules.effects.strikes import noise_to_shoot_at
from arion.rules.effects.use import RANGE, Use
from arion.rules.ground.surfaces import is_dead_ground
from arion.rules.heroes.stamina import stamina, tire
from arion.rules.heroes.talents import known_talents
from arion.rules.monsters.encounters import present_foe
from arion.rules.senses.sight import can_see, first_group_ahead
from arion.world.actors import Group, Hero

# Why a talent cannot be used just now. Each has a message, `talent_needs_` and the word.
Want = Occasion | Literal["recovery", "stamina", "mana", "magic", "bow", "noise", "room"]

REMEMBERED = 8

_RIPOSTE = (effects.Strike(one=True),)
_MOVING = effects.Dash | effects.Swap | effects.Shove | effects.Vanish | effects.Spread
_AGGRESSIVE = effects.Strike | effects.Shoot | effects.Bolt


def mark_of(ctx: Context) -> Group | None:
    """Whom a talent would be used on, as far as the party knows."""
    ahead = first_group_ahead(ctx, RANGE)
    if ahead and not can_see(ctx, ahead):
        ahead = None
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
    for effect in talent.effects:
        if isinstance(effect, effects.Shoot) and not bow_and_arrow(ctx, hero):
            return "bow"
        if isinstance(effect, effects.Shoot) and effect.by_ear and not noise_to_shoot_at(ctx):
            return "noise"
        if isinstance(effect, effects.Lay) and not snare_site(ctx):
            return "room"
    foe = Foe(group, group.members[0]) if group and group.members else None
    return first_unmet(ctx, talent.when, hero, foe)


def perform(ctx: Context, hero: Hero, talent: Talent, victim: Foe | None = None) -> None:
    hero.recovering = {key: on for key, on in hero.recovering.items() if on > ctx.state.turn}
    hero.recovering[talent.id] = ctx.state.turn + talent.recovery
    hero.mana -= talent.mana
    ctx.tell("talent_triggered" if talent.on else "talent_used", by=hero, talent=talent.name)
    apply(ctx, talent.effects, Use(hero, talent.name, victim=victim, spell=talent.mana > 0))
    tire(ctx, hero, talent.stamina, constructive=True)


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
        victim = Foe(group, group.members[0]) if group and group.members else None
        if not want_of(ctx, hero, talent, group):
            perform(ctx, hero, talent, victim)
    can_riposte = event.trigger == "parry" and odds.knack_of(ctx, hero) == "riposte"
    can_riposte &= hero not in ctx.riposted
    if can_riposte and group and group.members and group.at.steps_to(ctx.party.at) == 1:
        ctx.riposted.append(hero)
        ctx.tell("riposted", by=hero)
        apply(ctx, _RIPOSTE, Use(hero, "a riposte", victim=Foe(group, group.members[0])))


def companions_choice(ctx: Context, member: Hero, group: Group) -> Talent | None:
    """They keep half their breath, and leave it to the hero to say where the party stands."""
    if member.fatigue > stamina(ctx, member):
        return None
    for talent in reversed(known_talents(ctx.content, member)):
        every = list(effects.every_effect(talent.effects))
        if not talent.is_action or any(isinstance(effect, _MOVING) for effect in every):
            continue
        breaks = any(isinstance(effect, effects.Interrupt) for effect in every)
        is_apt = any(isinstance(effect, _AGGRESSIVE) for effect in every) and not talent.swift
        if (group.wound_up if breaks else is_apt) and not want_of(ctx, member, talent, group):
            return talent
    return None
