"""Effects that call monsters up, change them, or do away with them."""

import pytest

from arion.world.blueprint import Key
from support.rigging import (
    LIVING,
    alone,
    band,
    casting,
    group,
    lying,
    noticed,
    on_floor,
    plain,
    shown,
    waiting,
)
from support.scenes import do, enact, give, kinds

HALL = ("#######", "#.....#", "#.....#", "#..@..#", "#.....#", "#.....#", "#######")
SUMMON = {"effect": "summon", "monster": "dummy"}
POLYMORPH, GENOCIDE = {"effect": "polymorph"}, {"effect": "genocide"}
DESTRUCTION = {"effect": "destruction", "radius": 3}


def present(game):
    return [each.kind for each in game.state.level.groups]


@pytest.mark.parametrize(("called", "come"), [(1, 1), (3, 3), (9, 5)])
def test_summoning_brings_so_many_groups_close_by_but_five_at_most(called, come):
    game = plain(*HALL, luck=None, foe={"habits": ["stationary", "peaceful"]})
    assert kinds(enact(game, SUMMON | {"groups": called})).count("summoned") == come
    view = game.view()
    assert [foe.hostile and view.at.is_within(foe.at, 2) for foe in view.foes] == [True] * come


def test_summoning_needs_room_and_shows_only_in_the_light():
    assert not noticed(plain("#@#"), SUMMON)
    assert not noticed(plain(*HALL, light="dark"), SUMMON)
    assert noticed(plain(*HALL), SUMMON)


def test_a_summons_to_a_family_brings_one_of_it_that_suits_the_depth():
    for seed in range(5):
        game = plain(*HALL, depth=8, luck=None, seed=seed)
        enact(game, {"effect": "summon", "family": "undead"})
        kind = game.content.monsters[group(game).kind]
        assert "undead" in kind.families
        assert kind.depth[0] <= 8 <= kind.depth[1]


def test_a_monster_summons_to_its_own_side():
    game = plain("#@..m..#", foe=casting(SUMMON), luck=0.9)
    do(game, "wait")
    assert group(game, 1).at.x > group(game).at.x


@pytest.mark.parametrize("effect", [POLYMORPH, GENOCIDE, DESTRUCTION])
@pytest.mark.parametrize("habit", ["boss", "unique"])
def test_bosses_and_uniques_withstand_and_take_offence(effect, habit):
    game = plain("#@.m#", foe={"habits": ["stationary", "peaceful", habit]})
    assert "unaffected" in kinds(enact(game, effect, sure=True))
    assert [(foe.kind, foe.hostile) for foe in game.view().foes] == [("dummy", True)]
    assert "boss" in game.state.knowledge.monsters["dummy"].facts
    assert noticed(game, effect) == (effect is DESTRUCTION)


@pytest.mark.parametrize(("effect", "event"), [(POLYMORPH, "polymorphed"), (GENOCIDE, "wiped_out")])
@pytest.mark.parametrize("seen", [True, False])
def test_what_is_done_away_with_drops_its_loot_and_shows_only_in_the_light(effect, event, seen):
    def arrange():
        return plain("#@....m#", light="lit" if seen else "dark")

    game = arrange()
    group(game).loot.append(give(game, "ration"))
    assert (event in kinds(enact(game, effect))) == seen
    assert "dummy" not in present(game)
    assert [item.kind for item in on_floor(game)] == ["ration"]
    assert noticed(arrange(), effect) == seen


def test_what_is_polymorphed_is_angry():
    game = plain("#@......m#")
    enact(game, POLYMORPH)
    assert group(game).provoked


def test_genocide_takes_the_whole_kind_from_the_level_and_no_other():
    game = plain("#@.m#m#r#", r="giant_rat")
    enact(game, GENOCIDE)
    assert (present(game), shown(game).experience) == (["giant_rat"], 0)


def test_destruction_clears_its_radius_of_all_but_keys():
    def both(at):
        return [Key(at=at), lying("apple")(at)]

    game = plain("#m..m@ka.a#", k=both, a=lying("ration"))
    assert "destruction" in kinds(enact(game, DESTRUCTION))
    assert [each.at.x for each in game.state.level.groups] == [1]
    assert sorted([item.kind for item in pile] for pile in game.state.level.piles.values()) == [
        ["key"],
        ["ration"],
    ]


def test_one_that_escapes_destruction_is_seen_to():
    game = plain("#@.m#", foe={"habits": ["boss", "escapes"]})
    assert "escaped" in kinds(enact(game, DESTRUCTION))
    assert (present(game), game.state.fugitives) == ([], ["dummy"])
    assert "escapes" in game.state.knowledge.monsters["dummy"].facts


def test_a_charm_shows_what_it_did():
    game = plain("#@.m#", foe=LIVING | {"friendliness": 100}, luck=0.9)
    assert "befriends" in kinds(enact(game, {"effect": "charm"}))
    assert noticed(game, {"effect": "charm"})
    assert not noticed(alone(), {"effect": "charm"})


def test_evaluation_teaches_all_about_those_in_sight():
    foe = casting() | {"resists": ["fire"], "wards": ["sleep"], "casts": 0}
    game = plain("#@.m#", foe=foe)
    assert kinds(enact(game, {"effect": "evaluate"})) == ["used", "evaluated"]
    memory = game.state.knowledge.monsters["dummy"]
    assert (memory.evaluated, memory.noise_known, memory.moves) == (True, True, ["spell 1"])
    assert sorted(memory.facts) == ["resists fire", "stationary", "wards sleep"]
    assert noticed(game, {"effect": "evaluate"})
    assert not noticed(alone(), {"effect": "evaluate"})


@pytest.mark.parametrize(("monster", "works"), [("dummy", True), ("giant_rat", False)])
def test_a_bane_works_without_fail_on_its_own_monster_alone(monster, works):
    game = plain("#@....m#", m=band(2), luck=0)
    assert noticed(game, {"effect": "bane", "monster": monster, "condition": "named"}) == works
    assert ["named" in each.conditions for each in group(game).members] == [works] * 2
    assert group(game).provoked == works


def test_a_conjured_servant_stays_for_its_turns_and_makes_way_for_the_next():
    game, conjure = alone(), {"effect": "conjure", "monsters": ["dummy"], "turns": 4}
    assert noticed(game, conjure)
    assert kinds(enact(game, conjure)) == ["used", "parted", "joined"]
    assert waiting(game, 2) == []
    assert kinds(do(game, "wait")) == ["parted"]
    assert len(game.view().party) == 1


def test_a_monster_conjures_no_servant_for_the_party():
    game = plain(foe=casting({"effect": "conjure", "monsters": ["dummy"], "turns": 4}))
    assert kinds(do(game, "wait")) == ["foe_casts"]
