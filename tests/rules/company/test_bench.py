import copy
import dataclasses

import pytest

from arion.storage.missing_content import remove_missing
from arion.storage.snapshot import as_json
from support.company import at_house, enlist, pick
from support.country import islander, sent_to
from support.scenes import do, kinds
from support.townsfolk import reloaded


def bench(game, way=None, member=None):
    return do(game, "visit", choice="bench", target=way, member=member)


def labels(outcome):
    return [option.label for option in outcome.question.options]


def stand_at(game, town, house):
    sent_to(game, town)
    game.state.party.at = next(s.at for s in game.state.level.shops if s.kind == f"{town}_{house}")


def price(game):
    game.state.party.candidate = None
    offer = do(game, "visit", choice="guild", target="human", text="fighter")
    return offer.question.options[0].price


def test_a_companion_left_at_one_guild_is_taken_up_at_another_just_as_they_were():
    game = islander(level=6)
    friend = enlist(game)
    friend.hp, friend.conditions = 2, {"hex": 50}
    was = copy.deepcopy(friend)
    stand_at(game, "quernby", "guild")
    assert labels(pick(game, bench(game), "Leave")) == [f"Take up {friend.name}"]
    assert len(game.view().party) == 1
    stand_at(reloaded(game), "gullhaven", "inn")
    assert "slept_well" in kinds(do(game, "visit", choice="inn", target="stay"))
    stand_at(game, "gullhaven", "guild")
    assert "joined" in kinds(pick(game, bench(game), "Take up"))
    back = game.state.party.members[1]
    assert was.equipment
    assert as_json(back) == as_json(was)


def test_a_boon_does_not_keep():
    game = at_house("guild")
    enlist(game).conditions = {"haste": 9, "poison": 9}
    bench(game, "leave", 1)
    assert game.state.party.bench[0].conditions == {"poison": 9}


@pytest.mark.parametrize("fields", [{"kind": "kobold"}, {"kind": "kobold", "stays": 9}])
def test_no_follower_or_conjured_thing_can_wait(fields):
    game = at_house("guild")
    enlist(game)
    beast = enlist(game)
    for field, value in fields.items():
        setattr(beast, field, value)
    assert len(labels(bench(game))) == 1
    assert kinds(bench(game, "leave", 2)) == ["nobody"]


@pytest.mark.parametrize(
    ("way", "member"), [("leave", 0), ("leave", -1), ("take", 0), ("take", None)]
)
def test_nor_can_the_hero_or_nobody(way, member):
    game = at_house("guild")
    enlist(game)
    assert kinds(bench(game, way, member)) == ["nobody"]


def test_the_fallen_stay_fallen_and_keep_their_places():
    game = at_house("guild")
    party = game.state.party
    enlist(game)
    bench(game, "leave", 1)
    for _ in range(5):
        enlist(game)
    party.fallen.append(party.members.pop())
    assert len(labels(bench(game))) == 5
    assert kinds(bench(game, "take", 0)) == ["party_full"]


def test_the_bench_is_not_offered_to_a_hero_alone():
    assert "bench" not in [option.id for option in do(at_house("guild"), "wait").question.options]


def test_the_guilds_keep_37_with_those_in_the_party_and_each_has_a_name():
    game = at_house("guild", gold=10**6)
    for hired in range(37):
        if hired:
            bench(game, "leave", 1)
        price(game)
        assert "joined" in kinds(do(game, "visit", choice="guild", target="hire"))
    assert kinds(do(game, "visit", choice="guild")) == ["books_full"]
    options = bench(reloaded(game), "leave", 1).question.options
    assert (
        len({option.label for option in options}) == len({option.key for option in options}) == 37
    )


def test_benching_makes_the_next_no_cheaper_and_none_dearer_than_a_fifth():
    game, prices = at_house("guild"), []
    for _ in range(4):
        enlist(game)
        prices.append(price(game))
        bench(game, "leave", 1)
        assert price(game) == prices[-1]
    enlist(game)
    assert prices == sorted(set(prices))
    assert price(game) == prices[-1]


def test_what_a_removed_mod_gave_those_on_the_bench_is_named_and_taken():
    game = at_house("guild")
    friend = enlist(game, race="troll")
    bench(game, "leave", 1)
    races = {key: race for key, race in game.content.races.items() if key != "troll"}
    lost = remove_missing(game.state, dataclasses.replace(game.content, races=races))
    assert (lost, friend.race) == ([f"{friend.name}'s race (troll)"], "human")
