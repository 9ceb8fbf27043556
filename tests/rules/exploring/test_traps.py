"""The odds of finding, avoiding and disarming traps."""

import pytest

from arion.world.blueprint import ChestSpot, TrapSpot
from support.company import enlist
from support.rigging import LOWEST, alone, bless, hero, odds, odds_of, plain, shown
from support.scenes import do, facts, kinds


def trapped(rows="#@t#", hidden=False, **options):
    return plain(
        rows,
        t=lambda at: TrapSpot(at=at, kind="alarm", hidden=hidden),
        c=lambda at: ChestSpot(at=at, trap="alarm"),
        **options,
    )


SECRETS = [("t", "trap_found"), ("c", "chest_trap_found"), ("S", "door_found")]


@pytest.mark.parametrize(("glyph", "event"), [s for s in SECRETS if s[1] != "door_found"])
def test_a_search_finds_as_often_as_the_sheet_says_and_a_glance_a_third_as_often(glyph, event):
    def arrange(gap):
        return lambda: trapped(f"#@{gap}{glyph}#", hidden=True, stats={"int": 15})

    assert facts(arrange("")())["Searching"] == "45%"
    assert odds_of(event, arrange(""), "search") == 45
    assert odds_of(event, arrange("."), "forward") == 15
    assert odds_of(event, arrange("."), "search") == 0


@pytest.mark.parametrize(
    ("glyph", "event", "percent"), [("t", "trap_found", 100), ("c", "chest_trap_found", 15)]
)
def test_a_sneaking_step_feels_out_every_trap_in_the_floor_beside_it(glyph, event, percent):
    def arrange():
        game = trapped(f"#@.{glyph}#", hidden=True, stats={"int": 15})
        do(game, "sneak")
        return game

    assert odds_of(event, arrange, "forward") == percent


@pytest.mark.parametrize(("glyph", "event"), SECRETS)
def test_what_has_been_found_is_not_found_again(glyph, event):
    game = trapped(f"#@{glyph}#", hidden=True, luck=LOWEST)
    assert [kinds(do(game, "search")) for _ in "12"] == [[event], ["found_nothing"]]


@pytest.mark.parametrize(("bonus", "percent"), [(20, "60%"), (500, "95%"), (-500, "5%")])
def test_gear_helps_a_search_which_is_never_sure_or_hopeless(bonus, percent):
    game = alone()
    bless(game, search=bonus)
    assert facts(game)["Searching"] == percent


@pytest.mark.parametrize(("light", "percent"), [("lit", "20%"), ("dark", "10%")])
def test_confusion_halves_fine_work_and_darkness_halves_it_again(light, percent):
    game = alone(light=light)
    hero(game).conditions["confusion"] = 9
    assert facts(game)["Searching"] == percent


@pytest.mark.parametrize(("dexterity", "percent"), [(10, 65), (15, 75), (30, 95)])
def test_a_known_trap_is_stepped_over_by_dexterity(dexterity, percent):
    def arrange():
        return trapped(stats={"dex": dexterity})

    assert odds_of("trap_avoided", arrange, "forward", choice="yes") == percent
    assert "trap_sprung" not in kinds(do(arrange(), "forward", choice="yes"))


def test_a_hidden_trap_is_never_stepped_over():
    assert "trap_sprung" in kinds(do(trapped(hidden=True, luck=LOWEST), "forward"))


@pytest.mark.parametrize(
    ("options", "percent"),
    [({}, 45), ({"stats": {"dex": 15}}, 55), ({"level": 5}, 49), ({"depth": 8}, 38),
     ({"hero": "human:rogue"}, 75), ({"depth": 60}, 10), ({"level": 40, "stats": {"dex": 30}}, 95)],
)  # fmt: skip
def test_disarming_goes_by_dexterity_and_level_against_depth(options, percent):
    assert odds_of("disarmed", lambda: trapped(**options), "disarm") == percent


def test_a_failure_to_disarm_may_spring_the_trap_which_stays():
    def slips(luck):
        game = trapped(depth=60, luck=luck)
        seen = kinds(do(game, "disarm"))
        assert bool(game.state.level.traps) == ("disarmed" not in seen)
        return "disarming_failed" not in seen

    assert odds(slips) == 25
    assert "trap_sprung" in kinds(do(trapped(depth=60, luck=0.2), "disarm"))


def test_a_trap_is_worth_twice_its_depth_and_can_be_disarmed_underfoot():
    game = trapped(depth=6, luck=LOWEST)
    do(game, "forward", choice="yes")
    assert kinds(do(game, "disarm")) == ["disarmed"]
    assert shown(game).experience == 12


def test_a_disarmed_chest_opens_safely():
    game = trapped("#@c#", luck=LOWEST)
    assert kinds(do(game, "disarm")) == ["no_trap"]
    do(game, "search")
    assert [kinds(do(game, "disarm")) for _ in "12"] == [["disarmed"], ["no_trap"]]
    assert "trap_sprung" not in kinds(do(game, "open"))


def test_a_rogue_sees_to_traps_before_a_defter_fighter_and_a_beast_never():
    game = plain(stats={"dex": 5})
    own = facts(game)["Disarming"]
    game.state.level.groups[0].attitude = "helps"
    do(game, "smile", choice="recruit")
    assert facts(game)["Disarming"] == own
    enlist(game).stats["dex"] = 20
    assert facts(game)["Disarming"] == "65%"
    enlist(game, hero_class="rogue")
    assert facts(game)["Disarming"] == "79%"
