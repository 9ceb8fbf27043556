"""Every shipped talent does something of its own, whatever its figures are tuned to."""

import dataclasses
from collections import defaultdict

import msgspec
import pytest

from arion.content import effects
from arion.content.definition import Grants
from arion.rules.creatures.profile import max_hp, max_mana
from arion.rules.heroes.talents import paths_of
from support.company import enlist
from support.fights import HALL, fight, heavy
from support.rigging import band, count, group, hero, hitting, plain, rig, waiting
from support.scenes import content, do, give, kinds, monster, put_on

TALENTS = content().talents.values()
APART = ("#########", "#.......#", "#.@..m..#", "#.......#", "#########")

# What is told when an effect has done its work.
SIGNS = {
    effects.Bolt: {"foe_blasted"},
    effects.Hurt: {"blasted"},
    effects.Strike: {"hit", "critical_hit"},
    effects.Shoot: {"shot"},
    effects.Shove: {"foe_shoved", "foe_slammed"},
    effects.Dash: {"dashed", "sprang_back"},
    effects.Swap: {"traded_places"},
    effects.Interrupt: {"interrupted"},
    effects.Rout: {"foe_flees"},
    effects.Vanish: {"vanished"},
    effects.Spread: {"cloud_rises", "fire_spreads", "floor_covered"},
    effects.Lay: {"trap_laid"},
    effects.RestoreStamina: {"stamina_restored"},
    effects.RestoreMana: {"mana_restored"},
    effects.Heal: {"healed"},
    effects.Cure: {"condition_ends"},
    effects.Condition: {"boon", "afflicted", "foe_afflicted"},
    effects.Din: {"din", "din_afar"},
    effects.Conjure: {"joined", "conjured"},
}
PROMPTS = {"approach": "wait", "dodge": "step_left", "interrupt": "pebble", "parry": "parry"}
PROMPTS |= dict.fromkeys(("critical", "kill", "surprise"), "attack")


def staged(talent):
    """Against a wounded band of the undead, who are winding up if that is of any use."""
    every = list(effects.every_effect(talent.effects))
    breaks = any(isinstance(effect, effects.Interrupt) for effect in every)
    winds = (
        breaks or talent.on in ("dodge", "interrupt", "parry") or "foe_winding_up" in talent.when
    )
    rushes = any(isinstance(effect, effects.Dash) and effect.cells > 0 for effect in every)
    rows = APART if rushes or "apart" in talent.when else HALL
    foe = {"families": ["undead"], "loudness": 9, "hit_points": 9000, "courage": 100}
    foe |= heavy(grip="frail", marks="line") | {"depth": [14, 14]} if winds else {}
    foe |= hitting(20) if talent.on in ("struck", "wounded") else {}
    options = {"hero": "human:mage", "level": 20, "stats": {"int": 18, "con": 18}}
    placed = monster(count=2, asleep=True) if talent.on == "surprise" else band(2)
    game = fight(*(["#@.m#"] if talent.on == "approach" else rows), foe=foe, m=placed, **options)
    groups, game.state.level.groups = game.state.level.groups, []
    if any(isinstance(effect, effects.Shoot) for effect in every):
        put_on(game, "short_bow")
        give(game, "arrow", count=9)
    game.state.level.groups = groups
    if talent.on == "surprise":
        group(game).state = "asleep"
    elif talent.on != "approach":
        group(game).energy = -100
        do(game, "wait")
    one = hero(game)
    one.hero_class = talent.hero_class
    one.hp, one.mana = max_hp(game.content, one), max_mana(game.content, one)
    game.content = dataclasses.replace(game.content, talents={talent.id: talent})
    one.talents, one.fatigue, one.mana = [talent.id] if talent.path else [], 4, one.mana // 2
    one.hp, one.conditions["poison"] = one.hp // 3, 9
    group(game).members[0].hp = 1 if talent.on == "kill" else 4000
    return rig(game, 0.01 if talent.on == "critical" else 0.2, checks=None)


@pytest.mark.parametrize("talent", [t for t in TALENTS if t.effects], ids=lambda t: t.id)
def test_each_of_its_effects_is_seen_to_work(talent):
    game = staged(talent)
    if talent.on == "cast":
        outcome = do(game, "cast", choice=game.spells()[0].id, member=0)
    elif talent.on:
        outcome = do(game, PROMPTS.get(talent.on, "wait"))
    else:
        outcome = do(game, "talent", choice=talent.id)
    told = kinds(outcome)
    since = set(told[told.index("talent_triggered" if talent.on else "talent_used") :])
    idle = [e for e in effects.every_effect(talent.effects) if not SIGNS[type(e)] & since]
    assert idle == [], told


def test_none_is_a_bare_percentage():
    for talent in (talent for talent in TALENTS if not talent.effects):
        assert talent.grants.traits or talent.grants.wards or talent.grants.resists, talent.id
    assert all(talent.effects or talent.grants != Grants() for talent in TALENTS)


def _shape(value):
    """With every figure left out but for its sign."""
    if isinstance(value, dict):
        return {key: _shape(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_shape(each) for each in value]
    return value if isinstance(value, str | bool | None) else value < 0


def test_none_differs_from_another_by_a_number_alone():
    alike = defaultdict(list)
    for talent in TALENTS:
        rules = (talent.on, talent.when, talent.swift, talent.effects, talent.grants)
        alike[repr(_shape(msgspec.to_builtins(rules, enc_hook=lambda dice: 1)))].append(talent.id)
    assert [ids for ids in alike.values() if len(ids) > 1] == []


@pytest.mark.parametrize("hero_class", content().classes)
def test_each_class_has_a_move_of_its_own_and_three_paths_of_five(hero_class):
    inborn = [t for t in TALENTS if t.hero_class == hero_class and not t.path]
    assert [talent.is_action for talent in inborn] == [True]
    assert [len(path) >= 5 for path in paths_of(content(), hero_class).values()] == [True] * 3


@pytest.mark.parametrize("number", [1, 2, 3])
@pytest.mark.parametrize("hero_class", content().classes)
def test_a_companion_on_any_path_uses_talents_unasked(hero_class, number):
    foe = (
        heavy({"effect": "harm", "damage": 1}, recovery=4)
        | hitting(1)
        | {"habits": [], "depth": [12, 12]}
    )
    game = plain("#@..m" + "." * 9 + "#", foe=foe | {"loudness": 9}, level=12, luck=None)
    give(game, "arrow", count=9)
    friend = enlist(game, hero_class=hero_class)
    friend.number, hero(game).hp = number, hero(game).hp // 3
    assert count(waiting(game, 10), "talent_used")


def test_a_thrown_voice_does_not_set_the_idle_on_the_party():
    game = plain(
        "#@..m.....#", m=monster(facing="east"), foe={"habits": []}, aware=False, hero="human:rogue"
    )
    hero(game).talents.append("throw_voice")
    do(game, "talent", choice="throw_voice")
    assert (group(game).state, group(game).goal.x > 4) == ("suspicious", True)
