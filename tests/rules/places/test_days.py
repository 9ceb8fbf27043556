"""The clock, the town's people, and the full moon."""

import re

import pytest

from arion.rules.places.clock import DAWN, DAY, DUSK, NIGHTFALL, date_in_words
from support.rigging import HIGHEST, alone, group, in_dungeon, in_town, plain, rig, told
from support.scenes import do, enact, give, kinds

SEVENTH_DAY = 6 * DAY


def at_turn(game, turn):
    game.state.turn = turn
    return game


def sleep_at_the_inn(game, sleep="stay"):
    game.state.party.at = next(shop.at for shop in game.state.level.shops if shop.kind == "inn")
    return do(game, "visit", choice="inn", target=sleep)


def go(game, levels):
    return enact(game, {"effect": "change_level", "levels": levels})


@pytest.mark.parametrize(
    ("turn", "daylight"),
    [(0, 1), (DUSK, 1), ((DUSK + NIGHTFALL) // 2, 0.5), (NIGHTFALL, 0), (DAWN - 1, 0), (DAWN, 0),
     ((DAWN + DAY) // 2, 0.5), (DAY + NIGHTFALL, 0)],
)  # fmt: skip
def test_daylight_fades_through_dusk_and_grows_through_dawn(turn, daylight):
    assert at_turn(alone(), turn).view().daylight == daylight


@pytest.mark.parametrize(
    ("turn", "seen"), [(NIGHTFALL - 1, [4, 5]), (NIGHTFALL, [4]), (DAWN - 1, [4]), (DAWN, [4, 5])]
)
def test_under_the_night_sky_monsters_show_only_within_three_cells(turn, seen):
    game = at_turn(plain("#@..mm#", light="sky"), turn)
    assert [foe.at.x for foe in game.view().foes] == seen


def test_each_part_of_the_day_and_each_day_has_a_name_of_its_own():
    turns = (0, DUSK - 1, DUSK, NIGHTFALL, DAWN)
    game = alone()
    names = [at_turn(game, day + turn).view().time for day in (0, SEVENTH_DAY) for turn in turns]
    assert len(set(names)) == len(names)
    assert at_turn(game, NIGHTFALL - 1).view().time == names[2]


@pytest.mark.parametrize(
    ("turn", "due"),
    [(SEVENTH_DAY - 1, False), (SEVENTH_DAY, True), (SEVENTH_DAY + DAWN - 1, True),
     (SEVENTH_DAY + DAWN, False), (7 * DAY, False), (13 * DAY, True)],
)  # fmt: skip
def test_the_moon_is_full_every_seventh_night(turn, due):
    assert at_turn(alone(), turn).view().full_moon == due


@pytest.mark.parametrize(("turn", "event"), [(NIGHTFALL, "night_falls"), (DAWN, "day_breaks")])
def test_nightfall_and_daybreak_are_told_in_town_alone(turn, event):
    assert event in kinds(do(at_turn(in_town(), DAY + turn - 1), "wait"))
    assert event not in kinds(do(at_turn(alone(), DAY + turn - 1), "wait"))


@pytest.mark.parametrize(("day", "warned"), [(0, False), (SEVENTH_DAY, True)])
def test_the_full_moon_is_warned_of_at_dusk_and_on_coming_home_before_nightfall(day, warned):
    game = at_turn(in_dungeon(), day + DUSK - 1)
    assert ("moon_warning" in kinds(do(game, "wait"))) == warned
    assert ("moon_warning" in kinds(go(game, -1))) == warned
    go(game, 1)
    assert "moon_warning" not in kinds(go(at_turn(game, day + NIGHTFALL - 1), -1))


@pytest.mark.parametrize(("hour", "reshapes"), [(0, True), (DAWN - 1, True), (DAWN, False)])
def test_sleeping_through_the_full_moon_reshapes_the_dungeon_and_ends_at_morning(hour, reshapes):
    game = in_dungeon()
    go(game, -1)
    game.state.level.groups.clear()
    seen = kinds(sleep_at_the_inn(at_turn(game, SEVENTH_DAY + hour)))
    assert ("dungeon_reshaped" in seen, len(game.charts())) == (reshapes, 2 - reshapes)
    assert {"night_passed", "slept_well"} <= {*seen}
    assert game.view().turn == 7 * DAY
    assert game.state.level.groups


def test_a_nap_at_the_inn_mends_all_and_is_over_before_the_moon_rises():
    game = at_turn(in_town(), SEVENTH_DAY)
    game.state.party.members[0].hp = game.state.party.food = 1
    seen = kinds(sleep_at_the_inn(game, "nap"))
    view = game.view()
    assert (seen, view.turn) == (["napped"], SEVENTH_DAY + 50)
    assert (view.party[0].hp, view.hunger) == (view.party[0].max_hp, "fed")


def test_one_moon_reshapes_the_dungeon_once():
    game = at_turn(in_town(), SEVENTH_DAY + NIGHTFALL)
    assert [bool(told(do(game, "wait"), "dungeon_reshaped")) for _ in "12"] == [True, False]


@pytest.mark.parametrize(("hour", "most", "by_night"), [(0, 4, False), (NIGHTFALL, 5, True)])
def test_other_people_are_about_at_each_visit_and_some_only_by_night(hour, most, by_night):
    game, crowds, habits = in_dungeon(), [], []
    for _ in range(8):
        go(at_turn(game, hour), -1)
        folk = game.state.level.groups
        assert all(each.at.steps_to(game.view().at) >= 6 for each in folk)
        crowds.append(len(folk))
        habits += [game.content.monsters[each.kind].habits for each in folk]
        go(game, 1)
    assert max(crowds) == most
    assert any("nocturnal" in each for each in habits) == by_night
    assert not all("peaceful" in each for each in habits)


def test_a_thief_stays_in_town_with_what_he_took():
    game = rig(in_town(), HIGHEST)
    thief = group(game)
    thief.loot.append(give(game, "apple"))
    go(game, 1)
    go(game, -1)
    assert thief in game.state.level.groups


def test_a_house_opens_once_when_the_party_has_been_deep_enough():
    game = in_dungeon()
    shuttered = sum(shop.opens_at == 1 for shop in game.content.shops.values())
    assert len(told(go(game, -1), "shop_opened")) == shuttered > 0
    go(game, 1)
    assert not told(go(game, -1), "shop_opened")


def test_everyone_but_a_beast_is_a_year_older_every_four_weeks():
    game = plain()
    group(game).attitude = "helps"
    do(game, "smile", choice="recruit")
    story = []
    for day in (27, 28, 55):
        news = told(do(at_turn(game, day * DAY - 1), "wait"), "new_barem")
        story += [(day, event.args["barem"], event.args["age"]) for event in news]
    assert story == [(27, 73, 21), (55, 74, 22)]
    assert game.state.party.members[1].age == 0


@pytest.mark.parametrize(
    ("day", "numbers"), [(6, ["1", "72"]), (7, ["2", "72"]), (27, ["4", "72"]), (28, ["1", "73"])]
)
def test_a_date_counts_the_weeks_of_its_year(day, numbers):
    assert re.findall(r"\d+", date_in_words((day - 1) * DAY)) == numbers


@pytest.mark.parametrize("fetched", [True, False])
def test_the_moon_spares_a_level_until_the_purse_of_a_death_has_been_fetched(fetched):
    game = in_dungeon()
    level = game.state.level
    enact(game, {"effect": "hurt", "damage": 999})
    if fetched:
        level.piles.clear()
    assert "dungeon_reshaped" in kinds(do(at_turn(game, SEVENTH_DAY + NIGHTFALL), "wait"))
    assert (level.key in game.charts()) != fetched
