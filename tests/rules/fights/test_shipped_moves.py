"""Every shipped wind-up asks a question that has answers, and the answers work."""

import dataclasses

import pytest
from msgspec.structs import replace

from arion.content import effects
from arion.game.commands import Command, Verb
from arion.rules.monsters.minds import monsters_plan
from support.scenes import alerted, content, scene, truth

FOES = [kind for kind in content().monsters.values() if "boss" not in kind.habits]
WINDERS = [kind for kind in FOES if any(move.wind_up for move in kind.moves.values())]
SIDES = {"corridor": "#" * 11, "room": "#" + "." * 9 + "#"}
PLENTY = 10_000  # hit points
TRIED = {"corridor": ("step", "parry", "pebble"), "room": ("step",)}  # only steps need room
WOUNDS = ("hurt", "blasted", "slammed")
WAIT = Command(Verb.WAIT)


def wound_up(kind, key, ground):
    """A game in which one of that kind, with no other way to do harm, has just begun that move."""
    move = kind.moves[key]
    when = tuple(each for each in move.when if each in ("adjacent", "apart", "in_line"))
    alone = replace(
        kind,
        attacks=(),
        on_death=(),
        moves={key: replace(move, when=when, chance=100)},
        habits=(),
        disguise=None,
        friendliness=0,
        courage=100,
        pace=100,
    )
    data = dataclasses.replace(content(), monsters=content().monsters | {kind.id: alone})
    middle = "#...@.m...#" if "apart" in when else "#...@m....#"
    rows = ("#" * 11, SIDES[ground], middle, SIDES[ground], "#" * 11)
    game = alerted(scene(*rows, data=data, light="lit", m=kind.id))
    ctx = truth(game)
    ctx.hero.hit_rolls[0] = ctx.hero.hp = PLENTY
    ctx.level.last_noise = ctx.party.at
    ctx.level.groups[0].energy = 99
    monsters_plan(ctx)
    return game


def suffering(game, answer=None):
    """The damage taken, the ills that came with it, and what was told, for that answer."""
    (group,), events = game.state.level.groups, []
    while group.wound_up and group.members:
        offered = game.view().wind_ups[0].answers if answer else ()
        command = next((each.command for each in offered if each.id == answer), WAIT)
        events += game.send(command).events
    damage = sum(event.amount for event in events if event.kind in WOUNDS)
    return damage, set(game.state.party.members[0].conditions), {event.kind for event in events}


def test_many_kinds_wind_up_and_some_stay_plain():
    assert len(content().monsters) >= 180
    assert len(WINDERS) >= 60
    assert sum(bool(kind.level) and not kind.moves for kind in FOES) >= 10
    assert all(kind in WINDERS for kind in FOES if {"warden", "unique"} & set(kind.habits))


def test_what_cannot_be_stepped_away_from_can_be_broken_with_a_pebble():
    wind_ups = [move.wind_up for kind in FOES for move in kind.moves.values() if move.wind_up]
    assert {each.grip for each in wind_ups if each.marks in ("none", "sight")} == {"frail"}


def test_no_move_leaves_a_hero_helpless_for_more_than_two_turns():
    for kind in FOES:
        for move in kind.moves.values():
            for effect in effects.every_effect(move.effects):
                if isinstance(effect, effects.Condition):
                    is_helpless = content().conditions[effect.condition].helpless
                    assert not is_helpless or effect.turns.most <= 2, kind.id


def wounds(move):
    return any(isinstance(effect, effects.Harm | effects.Bolt) for effect in move.effects)


@pytest.mark.parametrize("kind", WINDERS, ids=lambda kind: kind.id)
def test_each_wind_up_has_two_answers_for_any_class_and_the_sure_ones_lessen_the_harm(kind):
    for key, move in ((key, move) for key, move in kind.moves.items() if move.wind_up):
        full_damage, full_ills, told = suffering(wound_up(kind, key, "corridor"))
        assert {"foe_moves", "foe_casts"} & told and (full_damage or not wounds(move)), key
        for ground, tried in TRIED.items():
            game = wound_up(kind, key, ground)
            answers = {each.id for each in game.view().wind_ups[0].answers}
            assert len(answers - content().talents.keys()) >= 2, (key, ground)
            assert answers & set(TRIED["corridor"]), (key, ground)
            for answer in (each for each in tried if each in answers):
                damage, ills, told = suffering(game or wound_up(kind, key, ground), answer)
                case, game = (key, ground, answer), None
                assert {"move_dodged", "move_parried", "interrupted"} & told, case
                assert damage < full_damage or not wounds(move), case
                assert ills <= full_ills, case
