"""Death, raising, winning and the score."""

import pytest

from arion.core.geometry import Cell
from support.scenes import arena, do, enact, facts, give, is_about, kinds, put_on, scene, truth

DOOM = {"effect": "hurt", "damage": 9999}


@pytest.mark.parametrize("constitution", [10, 18])
def test_a_wizard_always_raises_a_hero_of_constitution_ten_or_more(constitution):
    for seed in range(12):
        game = scene("#@#", stats={"con": constitution}, seed=seed)
        assert facts(game)["Chance of being raised"] == "100%"
        assert "raised" in kinds(enact(game, DOOM))


def test_a_raising_is_in_town_and_costs_a_point_of_constitution_and_the_purse():
    game = scene("#@#")
    level, gold, items = truth(game).level, game.view().gold, [i.kind for i in game.items()]
    poison = {"effect": "condition", "condition": "poison", "turns": 99}
    assert enact(game, poison, DOOM).page
    view, hero = game.view(), game.view().party[0]
    assert (view.depth, view.dead, view.gold) == (0, False, 0)
    assert (hero.stats["con"], hero.hp, hero.conditions) == (11, hero.max_hp, ())
    assert [(item.kind, item.count) for item in level.pile(Cell(1, 1))] == [("gold", gold)]
    assert [item.kind for item in game.items()] == items


def test_below_ten_the_odds_fall_as_the_sheet_says():
    stated = []
    for constitution in (9, 8, 3):
        games = [scene("#@#", stats={"con": constitution}, seed=seed) for seed in range(30)]
        stated.append(int(facts(games[0])["Chance of being raised"][:-1]))
        raised = sum("raised" in kinds(enact(game, DOOM)) for game in games)
        assert is_about(raised, 30, stated[-1])
    assert 100 > stated[0] > stated[1] > stated[2] > 0


def test_constitution_that_gear_gives_counts_towards_being_raised():
    for seed in range(12):
        game = scene("#@#", stats={"con": 8}, seed=seed)
        put_on(game, "iron_crown", ego="might")
        assert "raised" in kinds(enact(game, DOOM))


def test_a_final_death_ends_the_game_with_a_record_of_everything_identified():
    foe = {"attacks": [{"verb": "bites", "damage": 9999}]}
    for seed in range(20):
        game = arena("#@m#", foe=foe, stats={"con": 3}, seed=seed, depth=4)
        give(game, "ring_of_woe")
        while not truth(game).hero.deaths:
            outcome = do(game, "wait")
        if game.view().dead:
            break
    assert kinds(outcome)[-2:] == ["died", "lost_for_good"]
    assert game.epitaph().fate == "Killed by a dummy on level 4"
    assert "a ring of woe {damned}" in game.epitaph().record
    assert kinds(do(game, "wait")) == ["game_over"]


def test_slaying_the_tarrasque_wins_with_an_ending_and_play_goes_on():
    game = scene("#@.=T#", T="tarrasque", light="lit", depth=25)
    before = game.epitaph().score
    outcome = enact(game, {"effect": "bolt", "damage": 99_999})
    assert outcome.page.story
    assert "Edda" in " ".join(outcome.page.paragraphs)
    assert (game.view().won, facts(game)["Standing"]) == (True, "Winner")
    assert game.epitaph().score > before + 10_000
    assert not do(game, "forward").refused


def test_depth_and_experience_raise_the_score_and_a_death_lowers_it():
    def score(**options):
        return scene("#@#", **options).epitaph().score

    assert score(depth=5) > score() < score(level=5)
    game = scene("#@#", level=5)
    game.state.party.gold = 0
    before = game.epitaph().score
    enact(game, DOOM)
    assert game.epitaph().score < before
