"""Weapons differ in kind."""

import pytest

from support.company import enlist
from support.fights import fight, lost
from support.rigging import band, count, group, hero, hitting, rig, wield
from support.scenes import content, do, kinds, monster

STILL = {"habits": ["stationary"]}


def test_every_knack_is_on_several_shipped_weapons():
    knacks = [kind.knack for kind in content().items.values() if kind.knack]
    assert all(knacks.count(k) > 2 for k in ("reach", "cleave", "stun", "surprise", "riposte"))


@pytest.mark.parametrize(("skill", "harm"), [("spear", 10), ("sword", 0)])
def test_a_spear_reaches_two_cells(skill, harm):
    game = fight("#@.m#", foe=STILL)
    wield(game, skill=skill)
    do(game, "attack")
    assert lost(game) == harm


def test_an_axe_does_half_to_the_rest_of_the_front_rank():
    game = fight(m=band(4))
    wield(game, skill="axe")
    do(game, "attack")
    assert [one.max_hp - one.hp for one in group(game).members] == [10, 5, 5, 0]


@pytest.mark.parametrize(("habits", "stuns"), [([], True), (["boss"], False)])
def test_a_mace_may_stun_all_but_the_mighty(habits, stuns):
    game = fight(foe={"habits": habits})
    wield(game, skill="mace")
    assert ("foe_afflicted" in kinds(do(rig(game, 0.15), "attack"))) == stuns


def test_a_dagger_does_more_to_the_unaware_and_the_exposed():
    def harm(knack, **options):
        game = fight(**options)
        groups, game.state.level.groups = game.state.level.groups, []
        wield(game, knack=knack)
        game.state.level.groups = groups
        group(game).members[0].conditions |= {} if options else {"exposed": 2}
        do(game, "attack")
        return lost(game)

    asleep = {"aware": False, "m": monster(asleep=True)}
    assert harm("surprise", **asleep) == harm("reach", **asleep) + 10
    assert harm("surprise") == 2 * harm("reach")


def _fencing():
    game = fight(foe=hitting(1))
    wield(game, skill="sword")
    return rig(game, 0.3)


def test_a_sword_ripostes_but_not_from_a_guard_that_is_held():
    game = _fencing()
    verbs = ("parry", "parry", "parry", "attack", "parry")
    assert ["riposted" in kinds(do(game, verb)) for verb in verbs] == [1, 0, 0, 0, 1]


def test_a_guard_wins_back_no_stamina():
    game = _fencing()
    hero(game).fatigue = 5
    assert "parried" in kinds(do(game, "parry"))
    assert hero(game).fatigue == 5


def test_the_heros_guard_is_not_a_companions():
    game = _fencing()
    enlist(game)
    hero(game).in_front = False
    assert not count(do(game, "parry").events, "parried")
