import pytest

from arion.rules.items import pack
from arion.world.terrain import Terrain
from support.company import arena, events, pick
from support.scenes import do, give, kinds, truth


def me(game):
    return game.view().party[0]


def load_to(game, pounds):
    ctx = truth(game)
    each = ctx.content.items["iron_spike"].weight
    give(game, "iron_spike", count=int((pounds - pack.load(ctx)) / each))


def test_the_pool_begins_at_twice_constitution():
    assert me(arena("#@.#", stats={"con": 15})).max_stamina == 30


@pytest.mark.parametrize(
    ("fatigue", "vigour", "multiplier"),
    [(5, "rested", None), (6, "weary", "×7/8"), (12, "tired", "×5/8"), (18, "exhausted", "×1/4")],
)
def test_each_quarter_of_the_pool_has_its_multiplier(fatigue, vigour, multiplier):
    game = arena("#@p#", p="post")
    truth(game).hero.fatigue = fatigue
    assert me(game).vigour == vigour
    assert dict(game.view().encounter.odds.parts).get(vigour.title()) == multiplier


@pytest.mark.parametrize(
    ("pounds", "burden", "multipliers", "attack", "step", "flight"),
    [
        (55, "light", [], 1, -1, 1),
        (100, "encumbered", ["×7/8"], 1, 0, 2),
        (200, "heavy", ["×1/2"], 2, 1, 4),
    ],
)
def test_three_bands_of_load(pounds, burden, multipliers, attack, step, flight):
    game = arena("#...@p#", p="post")
    load_to(game, pounds)
    hero = truth(game).hero
    assert game.view().burden == burden
    assert [part for _, part in game.view().encounter.odds.parts if "×" in part] == multipliers
    for verb, cost in (("attack", attack), ("run", flight), ("back", step)):
        hero.fatigue = 5
        do(game, verb)
        assert hero.fatigue == 5 + cost


def test_twenty_times_strength_cannot_be_lifted():
    game = arena("#@.#")
    load_to(game, 240)
    do(game, "drop", give(game, "lantern"))
    assert kinds(do(game, "get")) == ["too_heavy"]


def test_a_turn_of_rest_restores_two_points():
    game = arena("#@.#")
    truth(game).hero.fatigue = 10
    do(game, "wait")
    assert me(game).stamina == 16


def test_a_tenth_of_the_points_spent_fighting_deepen_the_pool():
    game = arena("#@p#", p="post", level=20)
    for _ in range(300):
        do(game, "attack")
    assert 15 <= me(game).max_stamina - 24 <= 45


def test_only_the_lightly_laden_can_swim():
    game = arena("#@W.#")
    load_to(game, 80)
    assert kinds(do(game, "forward")) == ["too_laden_to_swim"]
    assert "dived" in kinds(do(arena("#@W.#"), "forward"))


def test_breath_lasts_a_turn_for_each_point_of_constitution():
    game = arena("#@W.#", stats={"con": 10})
    do(game, "forward")
    assert truth(game).level.terrain(game.view().at) is Terrain.DEEP_WATER
    assert not any(events(do(game, "wait"), "drowning") for _ in range(9))
    assert game.view().breath == 0
    assert events(do(game, "wait"), "drowning")
    do(game, "forward")
    assert game.view().breath is None


def test_casting_beyond_mana_asks_first_and_then_costs_stamina():
    game = arena("#@.#", hero="human:mage")
    truth(game).hero.mana = 0
    asked = do(game, "cast", choice="light")
    assert game.view().turn == 0
    pick(game, asked, "Spend")
    assert me(game).stamina < me(game).max_stamina


def test_casting_beyond_stamina_too_knocks_the_caster_out():
    game = arena("#@.#", hero="human:mage")
    hero = truth(game).hero
    hero.mana, hero.fatigue = 0, 20
    asked = do(game, "cast", choice="light")
    assert "knocked out" in asked.question.prompt
    pick(game, asked, "Spend")
    assert game.view().turn >= 4
