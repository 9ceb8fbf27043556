"""The hall, the guild, inns and waystones: what each gives, and for how much."""

import pytest

from arion.rules.places.clock import DAY
from arion.world.blueprint import ShopSpot
from arion.world.knowledge import Memory
from support.company import enlist
from support.rigging import (
    HIGHEST,
    LOWEST,
    figures,
    hero,
    odds,
    plain,
    rig,
    shown,
    told,
)
from support.scenes import do, kinds

PURSE = 100_000


def house(kind, **options):
    game = plain("#@s#", s=lambda at: ShopSpot(at=at, kind=kind), **options)
    do(game, "forward")
    game.state.party.gold, game.state.party.deepest = PURSE, 1
    return game


def spent(game):
    return PURSE - game.view().gold


def test_the_bank_takes_no_more_than_the_purse_holds_and_tells_the_balance():
    game = house("hall")
    moves = (("deposit", "30"), ("withdraw", "10"), ("deposit", "999999"))
    story = [
        figures(do(game, "visit", choice="bank", target=way, text=n), "banked") for way, n in moves
    ]
    assert (story, game.view().gold) == ([[30], [20], [PURSE]], 0)


def drink(game):
    return kinds(do(game, "visit", choice="bar"))


@pytest.mark.parametrize("charisma", [3, 15, 30])
def test_a_hint_is_as_likely_as_charisma_is_near_thirty(charisma):
    def hears(luck):
        return drink(house("hall", stats={"cha": charisma}, luck=luck)) != ["had_a_drink"]

    assert odds(hears) == 100 * charisma // 30


def test_half_of_all_hints_name_an_unknown_thing_and_half_a_noise_from_just_ahead():
    def is_of_an_item(luck):
        game = house("hall", stats={"cha": 30}, luck=luck)
        knowledge = game.state.knowledge
        known, seen = list(knowledge.known_kinds), drink(game)
        learnt = [game.content.items[k] for k in knowledge.known_kinds if k not in known]
        heard = [game.content.monsters[k] for k, m in knowledge.monsters.items() if m.noise_known]
        assert (len(learnt), len(heard)) == ("item_hint" in seen, "monster_hint" in seen)
        assert all(kind.depth[0] <= 3 <= kind.depth[1] for kind in learnt + heard)
        return "item_hint" in seen

    assert odds(is_of_an_item) == 50


@pytest.mark.parametrize(
    ("items", "noises", "hints"),
    [(True, False, ["monster_hint"]), (False, True, ["item_hint"]), (True, True, [])],
)
def test_no_hint_tells_what_is_known_already(items, noises, hints):
    game = house("hall", stats={"cha": 30}, luck=LOWEST if items else HIGHEST)
    knowledge = game.state.knowledge
    knowledge.known_kinds = list(game.content.items) if items else []
    knowledge.monsters = {k: Memory(noise_known=noises) for k in game.content.monsters}
    assert drink(game) == ["had_a_drink", *hints]


def test_each_day_begins_sober_and_each_delivery_brings_a_hint():
    game = house("hall", stats={"cha": 30})
    assert [len(drink(game)) for _ in "12"] == [2, 1]
    game.state.turn += DAY
    assert (len(drink(game)), hero(game).fatigue) == (1, 4 + 1)
    game.state.party.nights_paid += 1
    assert len(drink(game)) == 2


@pytest.mark.parametrize(("stamina", "passes_out"), [(1, False), (0, True)])
def test_one_who_drinks_past_their_stamina_wakes_next_morning_and_half_the_time_robbed(
    stamina, passes_out
):
    def is_robbed(luck):
        game = house("hall", luck=luck)
        hero(game).fatigue = shown(game).max_stamina - stamina
        outcome = do(game, "visit", choice="bar")
        assert ("passed_out" in kinds(outcome)) == (game.view().turn == DAY) == passes_out
        return figures(outcome, "robbed") == [PURSE - 1] and game.view().gold == 0

    assert odds(is_robbed) == (50 if passes_out else 0)


def train(game, course):
    return do(game, "visit", choice="trainer", target="axe", text=course)


@pytest.mark.parametrize(
    ("luck", "dexterity", "gain"), [(0.1, 4, 2), (HIGHEST, 4, 4), (0.1, 25, 7)]
)
def test_a_course_gives_two_to_four_points_and_more_to_the_deft(luck, dexterity, gain):
    game = house("hall", luck=luck, stats={"dex": dexterity})
    assert figures(train(game, "advanced"), "trained") == [gain]
    assert (hero(game).schooling, spent(game)) == ({"axe": gain}, 1000)


@pytest.mark.parametrize(
    ("course", "dexterity", "after"),
    [("ultimate", 10, 6), ("ultimate", 4, 3), ("advanced", 10, 10)],
)
def test_only_the_ultimate_course_has_accidents_each_of_which_costs_a_point(
    course, dexterity, after
):
    game = house("hall", luck=LOWEST, stats={"dex": dexterity})
    assert kinds(train(game, course)).count("training_accident") == dexterity - after
    assert shown(game).stats["dex"] == after


def test_the_teacher_charges_by_charisma_and_teaches_a_spell_once():
    game = house("hall", hero="human:mage", stats={"cha": 20})
    lesson = do(game, "visit", choice="teacher").question.options[0]
    assert kinds(game.send(lesson.command)) == ["spell_learnt"]
    assert spent(game) == game.content.spells[lesson.id].price * 4 // 5
    assert game.spells()[-1].id == lesson.id
    assert lesson.id not in [o.id for o in do(game, "visit", choice="teacher").question.options]


def hire(game, hero_class="monk"):
    offer = do(game, "visit", choice="guild", target="human", text=hero_class).question.options[0]
    game.send(offer.command)
    return game.state.party.members[-1]


@pytest.mark.parametrize(
    ("options", "companions", "wage"),
    [
        ({}, 0, 23),
        ({"level": 15}, 0, 500),
        ({"level": 15, "stats": {"cha": 20}}, 0, 400),
        ({}, 2, 823),
    ],
)
@pytest.mark.parametrize("hero_class", ["monk", "ranger"])
def test_a_companion_costs_a_wage_by_level_and_company_and_half_the_gear(
    options, companions, wage, hero_class
):
    game = house("guild", **options)
    for _ in range(companions):
        enlist(game)
    gear = [*hire(game, hero_class).equipment.values(), *game.state.party.pack]
    worth = sum(game.content.items[item.kind].value * item.count for item in gear)
    assert spent(game) == wage + (worth + 1) // 2
    assert all(item.identified for item in gear)
    assert game.state.party.candidate is None


def test_an_archer_comes_with_bow_in_hand_and_arrows_and_no_light():
    game = house("guild")
    archer = hire(game, "ranger")
    assert {slot: item.kind for slot, item in archer.equipment.items()} == {
        "weapon": "short_bow",
        "body": "leather_armour",
    }
    assert [(item.kind, item.count) for item in game.items()] == [("arrow", 20)]


@pytest.mark.parametrize("luck", [LOWEST, HIGHEST])
def test_a_companion_comes_whole_with_all_that_their_level_brings(luck):
    game = house("guild", level=6)
    monk = hire(rig(game, luck))
    roll, view = 2 if luck == LOWEST else game.content.classes["monk"].hit_die, shown(game, 1)
    assert (monk.hit_rolls[1:], monk.endurance) == ([roll] * 3, 6)
    assert (view.experience, view.hp) == (view.level_span[0], view.max_hp)


def test_raising_a_companion_costs_by_their_level():
    game = house("temple", level=6)
    enlist(game).hp = 0
    do(game, "wait", choice="rest")
    assert "companion_raised" in kinds(do(game, "visit", choice="raising", target="0"))
    assert spent(game) == 4 * 25


@pytest.mark.parametrize(("depth", "price"), [(4, 50), (20, 250), (30, 250)])
def test_a_bed_costs_more_the_deeper_it_is_up_to_250_and_comes_with_board(depth, price):
    game = house("waystation", depth=depth)
    game.state.party.food = game.state.party.water = 5
    do(game, "visit", choice="inn", target="stay")
    assert (spent(game), game.view().hunger, game.view().thirst) == (price, "fed", "quenched")


@pytest.mark.parametrize(("score", "turns"), [(149, []), (150, [50]), (900, [300]), (9000, [600])])
def test_the_mystic_blesses_the_party_once_by_what_its_score_has_gained(score, turns):
    game = house("mystic")
    game.state.party.gold = game.state.party.deepest = 0
    enlist(game)
    hero(game).experience = score + 1000
    game.state.party.weighed = 1000
    visits = [do(game, "visit", choice="mystic") for _ in "12"]
    assert [
        event.args["turns"] for each in visits for event in told(each, "deeds_rewarded")
    ] == turns
    assert [len(member.conditions) for member in game.view().party] == [len(turns)] * 2


@pytest.mark.parametrize(
    ("course", "price", "ceiling"), [("beginner's", 100, 5), ("advanced", 1000, 10)]
)
def test_a_course_stops_at_its_ceiling_and_is_then_refused(course, price, ceiling):
    game = house("hall", luck=HIGHEST, stats={"dex": 30})
    assert figures(train(game, course), "trained") == [ceiling]
    assert (kinds(train(game, course)), spent(game)) == (["beyond_the_course"], price)
