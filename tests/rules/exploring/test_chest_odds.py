"""The odds of each way into a chest."""

import pytest

from arion.world.blueprint import ChestSpot
from support.company import enlist
from support.rigging import LOWEST, hero, lying, odds, odds_of, on_floor, plain, rig
from support.scenes import do, invent, kinds


def vault(rows="#@c#", locked=True, trap="", boost=0, **options):
    def chest(at):
        return [ChestSpot(at=at, locked=locked, trap=trap, boost=boost), lying("apple")(at)]

    return plain(rows, c=chest, **options)


@pytest.mark.parametrize(
    ("verb", "locked", "pair", "percent"),
    [("open", False, "human:fighter", 80), ("open", True, "human:fighter", 40),
     ("pick_lock", True, "human:fighter", 30), ("pick_lock", True, "human:rogue", 15)],
)  # fmt: skip
def test_a_trap_is_likeliest_on_opening_and_least_under_a_rogues_fingers(
    verb, locked, pair, percent
):
    def arrange():
        return vault(locked=locked, trap="alarm", hero=pair)

    assert odds_of("trap_sprung", arrange, verb, choice="hands") == percent


def test_a_trap_that_has_fired_is_gone():
    game = vault(trap="alarm", luck=LOWEST)
    (chest,) = game.state.level.chests
    chest.trap_found = True
    assert ["trap_sprung" in kinds(do(game, "open")) for _ in "12"] == [True, False]
    assert kinds(do(game, "disarm")) == ["no_trap"]


@pytest.mark.parametrize(
    ("tool", "options", "percent"),
    [
        (0, {}, 4),
        (30, {}, 40),
        (30, {"level": 6, "stats": {"dex": 13}}, 48),
        (30, {"depth": 5, "boost": 3}, 33),
        (0, {"hero": "human:rogue"}, 65),
        (20, {"hero": "human:rogue"}, 85),
        (200, {}, 95),
        (1, {"depth": 30}, 10),
        (30, {"light": "dark"}, 20),
    ],
)
def test_picking_goes_by_tool_dexterity_and_level_against_the_chests(tool, options, percent):
    def picks(luck):
        game = vault(luck=luck, **options)
        pick = invent(game, "tool", picking=tool)
        return "lock_picked" in kinds(do(game, "pick_lock", pick, choice="hands"))

    assert odds(picks) == percent


@pytest.mark.parametrize(
    ("verb", "event"), [("open", "chest_locked"), ("pick_lock", "picking_failed")]
)
def test_a_chest_found_to_be_locked_is_not_offered_to_be_opened(verb, event):
    outcome = do(vault(), verb, choice="hands")
    assert kinds(outcome) == [event]
    assert "open" not in [
        option.command.verb for option in outcome.question.options if option.command
    ]


def test_picking_a_chest_that_is_not_locked_opens_it():
    game = vault(locked=False)
    assert kinds(do(game, "pick_lock", choice="hands")) == ["chest_not_locked", "items_here"]
    assert [item.kind for item in game.view().underfoot] == ["apple"]
    assert not game.state.level.chests


@pytest.mark.parametrize(
    ("weight", "options", "percent"),
    [(150, {}, 40), (180, {}, 45), (150, {"stats": {"str": 17}}, 47), (150, {"depth": 12}, 34),
     (900, {}, 90), (0, {"depth": 30}, 10)],
)  # fmt: skip
def test_bashing_goes_by_weight_and_strength_against_the_chests_level(weight, options, percent):
    def gives_way(luck):
        game = vault(luck=luck, **options)
        hero(game).weight = weight
        return "chest_holds" not in kinds(do(game, "bash"))

    assert odds(gives_way) == percent


def test_the_heaviest_member_bashes_and_about_a_third_of_the_time_ruins_all():
    def ruins(luck):
        game = vault()
        enlist(game).weight = 900
        seen = kinds(do(rig(game, luck), "bash"))
        assert bool(on_floor(game)) == ("chest_smashed" in seen)
        return "chest_wrecked" in seen

    assert odds(ruins) == 35
