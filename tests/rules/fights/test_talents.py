"""Choosing talents and using them, with made-up ones."""

import msgspec
import pytest

from arion.content.moves import Trigger
from support.company import enlist
from support.fights import fight, harm_in, heavy, lost, teach, use, wound_up
from support.rigging import LIVING, band, count, group, hero, hitting, plain, shown, waiting, wield
from support.scenes import amended, content, do, enact, kinds, monster

ZAP = {"effect": "bolt", "damage": 5}
STRIKE = {"effect": "strike"}
STILL = {"habits": ["stationary"]}
WARD = {"effect": "condition", "condition": "warded", "turns": 2, "on": "party"}


def snapshot(game):
    return msgspec.msgpack.encode(msgspec.structs.replace(game.state, journal=[]))


def pupil(level):
    """A fighter with three paths, a to c, of two talents each."""
    game = fight("#@.#", level=level)
    entry = {"description": "", "hero_class": "fighter", "effects": [ZAP]}
    paths = {f"{path}{n}": entry | {"path": path} for path in "abc" for n in (1, 2)}
    game.content = amended(game.content, talents=paths)
    return game


def offered(game):
    return [option.id for option in do(game, "learn").question.options]


@pytest.mark.parametrize(("level", "owed"), [(1, 0), (2, 1), (5, 2), (40, 6)])
def test_one_is_owed_at_every_second_level_while_there_are_any_left(level, owed):
    assert shown(pupil(level)).talents_owed == owed


def test_the_next_of_each_path_is_offered_and_three_for_as_long_as_there_are_three():
    game = pupil(12)
    assert offered(game) == ["a1", "b1", "c1"]
    do(game, "learn", choice="a1")
    assert offered(game) == ["a2", "b1", "c1"]
    do(game, "learn", choice="a2")
    assert offered(game) == ["b1", "c1", "b2"]
    assert game.view().turn == 0


def test_a_choice_waits_and_blocks_nothing():
    game = pupil(1)
    outcome = enact(game, {"effect": "experience", "percent": 100})
    assert ("talent_waits" in kinds(outcome), outcome.question) == (True, None)
    assert "stepped" in kinds(do(game, "forward"))
    assert shown(game).talents_owed == 1


def test_none_is_had_out_of_turn_or_unowed():
    game = pupil(2)
    assert do(game, "learn", choice="a2").question
    do(game, "learn", choice="a1")
    assert kinds(do(game, "learn", choice="a2")) == ["no_talent_owed"]
    assert (shown(game).talents, do(game, "learn").page.kind) == (("a1",), "talents")


def test_it_costs_stamina_and_mana_and_a_turn_and_then_needs_its_recovery():
    game = fight(hero="human:mage", stats={"int": 18}, level=5)
    mana = hero(game).mana
    use(game, ZAP, stamina=3, mana=2, recovery=3)
    assert (lost(game), hero(game).fatigue, game.view().turn) == (5, 3, 1)
    assert hero(game).mana == mana - 2
    for left in (2, 1, 0):
        assert (game.talents()[0].recovering, game.talents()[0].ready) == (left, not left)
        do(game, "wait")


@pytest.mark.parametrize(
    ("effect", "fields", "want"),
    [
        (ZAP, {"stamina": 99}, "stamina"),
        (ZAP, {"mana": 99}, "mana"),
        (ZAP, {"when": ["adjacent"]}, "adjacent"),
        (ZAP, {"when": ["hurt"]}, "hurt"),
        (ZAP, {"when": ["foe_hurt"]}, "foe_hurt"),
        (ZAP, {"when": ["foe_winding_up"]}, "foe_winding_up"),
        ({"effect": "shoot"}, {}, "bow"),
        ({"effect": "dash", "cells": 1}, {"when": ["in_line"]}, "reach"),
    ],
)
def test_a_refusal_names_what_is_wanting_and_changes_nothing(effect, fields, want):
    game = teach(fight("#@..m#"), effect, **fields)
    before, (feat,) = snapshot(game), game.talents()
    outcome = do(game, "talent", choice="knack")
    assert (kinds(outcome), snapshot(game)) == ([f"talent_needs_{want}"], before)
    assert (feat.ready, feat.hindrance) == (False, outcome.events[0].text)


def test_it_asks_before_it_is_used_on_a_friend():
    game = teach(fight("#@.m#", foe={"habits": ["peaceful"]}, aware=False), ZAP, when=["in_line"])
    before = snapshot(game)
    assert do(game, "talent", choice="knack").question.kind == "confirm"
    assert snapshot(game) == before


@pytest.mark.parametrize("effect", [ZAP, {"effect": "lay", "trap": "caltrops"}])
def test_readiness_tells_nothing_of_the_unseen(effect):
    def ready(row):
        game = teach(fight(row, foe=STILL, i="dummy", aware=False), effect, when=["in_line"])
        for each in game.state.level.groups[:-1]:
            each.state = "disguised"
        return game.talents()[0].ready

    assert ready("#@i.m#") and ready("#@..m#")


def test_what_follows_a_kill_does_not_fly_on_to_a_foe_further_off():
    game = fight("#@m...m.#", foe={"hit_points": 5, "pace": 1})
    use(game, ZAP, {"effect": "shove"}, ZAP, when=["adjacent"])
    assert (group(game).at.x, lost(game)) == (6, 0)


def test_a_swift_one_takes_no_turn_and_cannot_be_used_twice_in_one():
    game = fight()
    use(game, ZAP, swift=True)
    assert kinds(do(game, "talent", choice="knack")) == ["talent_needs_recovery"]
    assert (lost(game), game.view().turn) == (5, 0)


def test_a_swift_one_that_leaves_the_hero_helpless_gives_no_turn_to_act_in():
    game = fight()
    use(game, {"effect": "condition", "condition": "sleep", "turns": 2}, swift=True)
    assert not hero(game).conditions


def _armed(**options):
    game = fight(**options)
    wield(game, skill="spear")
    return game


def _sleeper():
    return fight(aware=False, m=monster(asleep=True))


def _bleeding():
    game = fight(foe=hitting(30))
    hero(game).hp = 50
    return game


OCCASIONS = {
    "approach": (lambda: fight("#@.m#"), "wait"),
    "cast": (lambda: fight(hero="human:mage", luck=0.2), "cast"),
    "critical": (lambda: _armed(luck=0.01), "attack"),
    "dodge": (wound_up, "step_left"),
    "interrupt": (lambda: wound_up(foe=heavy(grip="frail")), "pebble"),
    "kill": (lambda: _armed(foe={"hit_points": 1}, m=band(2)), "attack"),
    "parry": (wound_up, "parry"),
    "struck": (lambda: fight(foe=hitting(1)), "wait"),
    "surprise": (_sleeper, "attack"),
    "wait": (fight, "wait"),
    "wounded": (_bleeding, "wait"),
}


@pytest.mark.parametrize("trigger", Trigger.__args__)
def test_a_reaction_answers_its_trigger(trigger):
    arrange, verb = OCCASIONS[trigger]
    game = teach(arrange(), ZAP, on=trigger)
    choice = {"choice": game.spells()[0].id} if verb == "cast" else {}
    assert count(do(game, verb, **choice).events, "talent_triggered") == 1
    assert not game.talents()


def test_reactions_that_bring_each_other_on_come_to_an_end():
    game = _armed(foe={"hit_points": 1}, m=band(6))
    for name in "ab":
        teach(game, ZAP, called=name, on="kill")
    assert count(do(game, "attack").events, "destroyed") == 3
    assert hero(game).experience == 30


def test_a_reaction_with_nothing_to_mend_is_neither_told_of_nor_spent():
    game = teach(fight(), {"effect": "heal", "amount": 5}, on="wait", recovery=50)
    assert not count(waiting(game, 2), "talent_triggered")
    hero(game).hp = 50
    assert count(waiting(game, 2), "talent_triggered") == 1


def test_none_spoils_a_silent_kill():
    game = fight(foe={"hit_points": 1}, aware=False, m=monster(count=2, asleep=True))
    do(teach(game, ZAP, on="kill"), "attack")
    assert (len(group(game).members), group(game).state) == (1, "asleep")


def test_a_reaction_falls_on_its_cause_wherever_the_party_faces():
    game = teach(wound_up(), {"effect": "swap"}, on="dodge")
    assert "traded_places" in kinds(do(game, "step_left"))


def test_vanishing_gives_a_new_surprise_once_in_a_fight():
    game = teach(_armed(foe=LIVING), {"effect": "vanish"})
    do(game, "attack")
    do(game, "talent", choice="knack")
    assert "surprise_hit" in kinds(do(game, "attack"))
    assert "not_fooled" in kinds(do(game, "talent", choice="knack"))
    assert "surprise_hit" not in kinds(do(game, "attack"))


def test_the_bar_holds_four_and_using_one_moves_none():
    game = fight()
    for name in "abcde":
        teach(game, ZAP, called=name)
    bar = [feat.id for feat in game.bar()]
    assert len(bar) == 4
    assert do(game, "quick", choice="3").events[0].args["talent"] == bar[2]
    assert [feat.id for feat in game.bar()] == bar
    (left_off,) = set("abcde") - set(bar)
    do(game, "talent", choice=left_off)
    assert {left_off, bar[2]} <= {feat.id for feat in game.bar()}
    assert kinds(do(game, "quick", choice="5")) == ["bar_place_empty"]


@pytest.mark.parametrize("hero_class", content().classes)
def test_a_companion_chooses_a_path_unless_told(hero_class):
    game = plain("#@.#", level=9)
    free, told = (enlist(game, hero_class=hero_class) for _ in "12")
    do(game, "order", member=2, choice="talents")
    do(game, "wait")
    assert len(free.talents) == free.level // 2 > 1
    assert len({game.content.talents[each].path for each in free.talents}) == 1
    assert (told.talents, shown(game, 2).talents_owed) == ([], told.level // 2)


def _with_a_friend(game, *effects, order="attack", **fields):
    enlist(game, hero_class="priest", order=order)
    return teach(game, *effects, member=1, **fields)


@pytest.mark.parametrize("effect", ["interrupt", "shove"])
def test_a_companion_saves_what_breaks_a_wind_up_for_one(effect):
    assert not count(waiting(_with_a_friend(fight(), {"effect": effect}), 3), "talent_used")
    outcome = do(_with_a_friend(wound_up(), {"effect": effect}), "wait")
    assert ("interrupted" in kinds(outcome), harm_in(outcome.events)) == (True, 0)


@pytest.mark.parametrize("effect", [WARD, {"effect": "heal", "amount": 9, "on": "ally"}])
def test_and_a_ward_or_a_cure_for_a_wound_and_still_strikes_if_it_is_swift(effect):
    game = _with_a_friend(fight(luck=0.2), effect, swift=True)
    assert not count(waiting(game, 2), "talent_used")
    hero(game).hp = 20
    assert {"talent_used", "hit"} <= set(kinds(do(game, "wait")))


@pytest.mark.parametrize("effect", [{"effect": "dash", "cells": -1}, {"effect": "swap"}])
def test_but_never_moves_the_party(effect):
    assert not count(waiting(_with_a_friend(fight(), STRIKE, effect), 3), "talent_used")


def test_a_talent_from_off_the_bar_takes_one_place_and_moves_no_other():
    game = fight()
    for number in range(6):
        teach(game, {"effect": "strike"}, called=f"knack_{number}")
    before = [feat.id for feat in game.bar()]
    do(game, "talent", choice="knack_1")
    after = [feat.id for feat in game.bar()]
    assert [new for old, new in zip(before, after, strict=True) if old != new] == ["knack_1"]


def test_a_spell_can_be_given_only_one_shape():
    game = fight(hero="human:mage")
    for shape in ("wide_spell", "doubled_spell"):
        teach(
            game, {"effect": "condition", "condition": shape, "turns": 3}, called=shape, swift=True
        )
    do(game, "talent", choice="wide_spell")
    assert kinds(do(game, "talent", choice="doubled_spell")) == ["talent_needs_shape"]
