from statistics import mean

import pytest

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.rules.heroes.experience import threshold
from arion.rules.places.level_building import build_level
from arion.rules.senses import noise
from arion.world.blueprint import Blueprint, ChestSpot, MonsterSpot
from support.company import arena, enlist, events, pick
from support.scenes import do, give, kinds, truth


def test_a_round_with_six_fighters_is_one_key():
    game = arena("#@p#", p="post")
    for _ in range(5):
        enlist(game)
    told = " ".join(event.text for event in do(game, "attack").events)
    assert game.view().turn == 1
    assert all(member.name in told for member in game.view().party)


def test_changing_an_order_is_three_keys_and_no_turn():
    game = arena("#@.#")
    companion = enlist(game)
    whom = do(game, "order")
    what = game.send(next(option.command for option in whom.question.options if option.key == "b"))
    game.send(next(option.command for option in what.question.options if option.key == "p"))
    assert (companion.order, game.view().turn) == ("parry", 0)


def test_three_stand_in_front_and_blows_fall_only_on_them():
    game = arena("#@b#", b="bruiser", level=20)
    for _ in range(5):
        enlist(game)
    assert [member.in_front for member in game.view().party] == [True] * 3 + [False] * 3
    assert {e.hero for _ in range(60) for e in events(do(game, "wait"), "hurt")} == {0, 1, 2}
    assert kinds(do(game, "order", member=5, choice="rank")) == ["front_is_full"]


def test_experience_is_split():
    game = arena("#@s#", s="straw_man")
    enlist(game), enlist(game)
    while game.view().encounter:
        do(game, "attack")
    assert [member.experience for member in game.view().party] == [4, 4, 4]


def test_a_party_is_louder_and_hungrier():
    alone, crowd = arena("#@.#"), arena("#@.#")
    for _ in range(4):
        enlist(crowd)
    assert noise.footsteps(truth(crowd)) == noise.footsteps(truth(alone)) + 4
    before = alone.state.party.food
    for _ in range(100):
        do(alone, "wait"), do(crowd, "wait")
    assert [before - game.state.party.food for game in (alone, crowd)] == [100, 300]


def test_a_mage_casts_and_an_archer_shoots_at_a_foe_down_the_line():
    game = arena("#@.p#", p="post")
    enlist(game, hero_class="mage", order="cast")
    enlist(game, hero_class="ranger", order="shoot")
    give(game, "arrow", count=20)
    told = {kind for verb in ("shout", "wait", "wait", "wait") for kind in kinds(do(game, verb))}
    assert {"cast", "foe_blasted", "shot"} <= told


def test_a_priest_tends_whoever_is_worst_hurt_even_on_the_move():
    game = arena("#@......#")
    enlist(game, hero_class="priest", order="tend")
    truth(game).hero.hp = 2
    assert {e.hero for _ in range(4) for e in events(do(game, "forward"), "healed")} == {0}


def test_a_hero_with_no_magic_can_have_a_companion_cast():
    game = arena("#@.#", level=10)
    mage = enlist(game, hero_class="mage")
    before = mage.mana
    pick(game, do(game, "cast"), "Light")
    assert mage.mana < before


def test_the_deftest_member_picks_the_locks():
    def chance(game):
        return int(do(game, "pick_lock").question.options[-1].note.rstrip("%"))

    game = arena("#@c#", c=lambda at: ChestSpot(at=at, locked=True))
    alone = chance(game)
    enlist(game, hero_class="rogue")
    assert chance(game) > 50 > alone


def test_a_fallen_companion_is_carried_and_keeps_a_place():
    game = arena("#@.#")
    companion = enlist(game)
    companion.hp = 0
    assert "companion_fell" in kinds(do(game, "wait"))
    assert [fallen.name for fallen in game.view().fallen] == [companion.name]
    assert len(game.view().party) == 1


def test_a_dismissed_companion_hands_the_gear_back():
    game = arena("#@.#")
    gear = list(enlist(game).equipment.values())
    pick(game, do(game, "order", member=1, target="dismiss"), "Part")
    assert all(item in game.state.party.pack for item in gear)
    assert len({item.letter for item in game.items()}) == len(game.items())


def test_a_new_companion_has_two_thirds_of_the_heros_level():
    companion = enlist(arena("#@.#", level=9))
    assert (companion.level, companion.experience) == (6, threshold(6))


def test_old_age_takes_the_bodily_stats():
    game = arena("#@.#")
    hero = truth(game).hero
    hero.age = game.content.races["human"].lifespan * 8 // 10
    stats = game.view().party[0].stats
    assert (stats["str"], stats["int"]) == (10, 12)


def test_being_raised_ages_the_hero():
    game = arena("#@.#")
    hero = truth(game).hero
    age, hero.hp = hero.age, 0
    do(game, "wait")
    assert hero.age > age


def bands_met(companions, kind, count=0, depth=5):
    game = arena("#@.#")
    for _ in range(companions):
        enlist(game)
    spots = tuple(MonsterSpot(at=Cell(x, 0), kind=kind, count=count) for x in range(100))
    drawn = Blueprint(rows=("." * 100,), objects=spots, depth=depth)
    level = build_level(game.state, game.content, Rng(1), drawn, game.state.level.place)
    return mean(len(group.members) for group in level.groups)


def test_monsters_gather_in_greater_numbers_against_a_party():
    sizes = [bands_met(companions, "ghoul") for companions in (0, 1, 5)]
    assert sizes == pytest.approx([1, 1.5, 3.5], abs=0.12)
    assert bands_met(5, "ghoul", depth=22) == 2


@pytest.mark.parametrize(
    ("kind", "count"), [("rat_king", 0), ("mimic", 0), ("grave_mould", 0), ("ghoul", 1)]
)
def test_but_not_the_unique_the_hidden_the_rooted_or_those_that_a_map_counts(kind, count):
    assert bands_met(5, kind, count) == 1
