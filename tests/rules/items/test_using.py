"""Devices, lamps and meals, and what using and wearing things teaches."""

import pytest

from support.rigging import (
    LOWEST,
    alone,
    bless,
    don,
    hero,
    odds,
    plain,
    told,
)
from support.scenes import amended, do, enact, give, invent, kinds, put_on

MAP, HEAL = [{"effect": "map", "radius": 1}], [{"effect": "heal", "amount": 5}]


@pytest.mark.parametrize(
    ("options", "depth", "change"),
    [({}, 1, 1), ({"stats": {"int": 14}}, 1, 9), ({"level": 6}, 1, 6), ({}, 10, -4)],
)
def test_a_device_works_by_class_intelligence_and_level_against_its_depth(options, depth, change):
    def works(luck):
        game = alone(luck=luck, **options)
        staff = invent(game, "staff", powers=[MAP], charges=3, depth=[depth, 30])
        seen = kinds(do(game, "use", staff))
        assert seen[0] in ("invoked", "device_failed")
        return "invoked" in seen

    assert odds(works) == alone().content.classes["fighter"].device_skill + change


def test_a_staff_that_is_found_empty_is_not_tried_again():
    game = alone(luck=LOWEST)
    staff = invent(game, "staff", powers=[MAP], charges=1)
    story = [kinds(do(game, "use", staff))[0] for _ in range(3)]
    assert story == ["invoked", "no_charges", "known_empty"]


def test_gear_with_no_power_says_so():
    game = alone()
    assert kinds(do(game, "use_worn", put_on(game, "dagger"))) == ["no_power"]


def test_a_staff_is_known_once_each_of_its_powers_has_been_seen():
    game = alone(luck=LOWEST)
    staff = invent(game, "staff", powers=[MAP, MAP], charges=9)
    story = ["learnt_by_use" in kinds(do(game, "use", staff, choice=power)) for power in "1122"]
    assert story == [False, False, True, False]
    assert (game.items()[0].kind, game.items()[0].identified) == ("curio", False)


def with_ego(game, **fields):
    entry = {"fits": ["weapon"], "depth": [1, 1]} | fields
    game.content = amended(game.content, egos={"of_note": entry})
    return give(game, "dagger", ego="of_note")


def test_an_ego_is_identified_by_its_power():
    game = alone(luck=LOWEST)
    dagger = with_ego(game, powers=[MAP], charges=2)
    do(game, "hold", dagger)
    assert not dagger.identified
    assert "learnt_by_use" in kinds(do(game, "use_worn", dagger))
    assert game.items()[0].ego == "of_note"


FELT = [{"stats": {"str": 1}}, {"pace": 5}, {"light": 1}, {"hearing": 1}, {"traits": ["blind"]},
        {"traits": ["deaf"]}]  # fmt: skip


@pytest.mark.parametrize("grants", [*FELT, {"armour": 3}, {"traits": ["hungry"]}])
def test_a_ring_or_an_ego_is_known_at_once_only_if_it_can_be_felt(grants):
    game = alone()
    ring, dagger = don(game, "ring", grants=grants), with_ego(game, grants=grants)
    assert ("identified" in kinds(do(game, "hold", dagger))) == (grants in FELT)
    assert ring.identified == (grants in FELT)
    assert game.items()[0].tried == (grants not in FELT)


def test_a_ring_of_a_known_kind_is_identified_by_wearing_and_only_once():
    game = alone()
    do(game, "wear", invent(game, "ring", known=True))
    assert kinds(do(game, "wear", give(game, "curio"))) == ["worn", "identified"]
    do(game, "take_off", "a")
    assert kinds(do(game, "wear", "a")) == ["worn"]


@pytest.mark.parametrize(
    "magic", [{"to_hit": 1}, {"to_damage": -1}, {"armour_bonus": 1}, {"ego": "venom"}]
)
def test_enchanted_gear_is_sensed_one_piece_at_a_time(magic):
    game = alone(luck=LOWEST)
    for details in ({}, magic | {"known": True}, magic, magic):
        give(game, "dagger", **details)
    assert [kinds(do(game, "wait")) for _ in range(3)] == [["magic_sensed"], ["magic_sensed"], []]
    assert [item.sensed for item in game.items()] == [False, False, True, True]


def test_what_is_eaten_drunk_or_read_is_told_as_such_and_an_unknown_dud_shows_nothing():
    game = alone()
    for category, event in (("mushroom", "ate"), ("potion", "drank"), ("scroll", "read")):
        dud = invent(game, category, called=category, powers=[HEAL])
        assert kinds(do(game, "use", dud)) == [event, "nothing_seen"]


def candidates_after(trial, effects, **options):
    """Whether a potion of these effects is still thought possible, after a dud has been tried."""
    game = plain(options.pop("rows", "#@.#"), hero="human:mage", **options)
    invent(game, "potion", called="rival", powers=effects)
    dud = invent(game, "potion", called="dud", count=2)
    look = game.items()[-1].look
    trial(game)
    do(game, "use", dud)
    return "rival" in do(game, "notebook", choice=look).page.paragraphs[-1]


@pytest.mark.parametrize(
    ("effect", "trial"),
    [
        ({"effect": "heal", "amount": 1}, lambda game: setattr(hero(game), "hp", 99)),
        ({"effect": "heal", "amount": "1d4"}, lambda game: setattr(hero(game), "hp", 1)),
        ({"effect": "restore_mana", "amount": 1}, lambda game: setattr(hero(game), "mana", 0)),
        ({"effect": "restore_stats"}, lambda game: hero(game).drained.update(str=1)),
        ({"effect": "remove_curse"}, lambda game: put_on(game, "dagger", cursed=True)),
        (
            {"effect": "cure", "conditions": ["fear"]},
            lambda game: hero(game).conditions.update(fear=9),
        ),
    ],
)
def test_a_try_rules_a_kind_out_only_if_the_hero_had_need_of_it(effect, trial):
    assert candidates_after(lambda game: None, [[effect]])
    assert not candidates_after(trial, [[effect]])


@pytest.mark.parametrize(
    ("effects", "options", "possible"),
    [
        ([[{"effect": "bolt", "damage": 1}]], {}, True),
        ([[{"effect": "bolt", "damage": 1}]], {"rows": "#@.m#"}, False),
        ([[{"effect": "bolt", "damage": 1}]], {"rows": "#@.m#", "light": "dark"}, True),
        ([[{"effect": "light", "radius": 1}]], {}, False),
        ([[{"effect": "drain_stat", "stat": "str"}]], {}, False),
        ([MAP], {}, False),
        ([HEAL, HEAL], {}, False),
    ],
)
def test_a_try_rules_out_what_could_not_have_gone_unseen(effects, options, possible):
    assert candidates_after(lambda game: None, effects, **options) == possible


@pytest.mark.parametrize("effect", ["heal", "restore_mana"])
def test_what_may_roll_nothing_is_never_ruled_out(effect):
    def weaken(game):
        hero(game).hp, hero(game).mana = 1, 0

    assert candidates_after(weaken, [[{"effect": effect, "amount": "1d4-1"}]])


def test_a_light_warns_at_fifty_turns_and_twice_more_and_then_goes_out():
    game = alone(light="dark")
    torch = put_on(game, "torch")
    torch.fuel, story = 62, []
    while torch.fuel:
        story += [(kind, torch.fuel) for kind in kinds(do(game, "wait"))]
    assert story == [
        ("light_faint", 50),
        ("light_faint", 40),
        ("light_faint", 20),
        ("light_out", 0),
    ]
    assert game.items() == ()


@pytest.mark.parametrize(
    ("spent", "spares", "lit"),
    [
        ("torch", ["lantern", "torch", "flask_of_oil"], "torch"),
        ("torch", ["glowstone"], "glowstone"),
        ("lantern", ["torch", "flask_of_oil"], "lantern"),
        ("lantern", ["torch"], "torch"),
    ],
)
def test_a_spent_light_is_refilled_or_else_replaced_by_the_cheapest(spent, spares, lit):
    game = alone(light="dark")
    light = put_on(game, spent)
    light.fuel, game.state.automatic = 1, True
    give(game, "candle").fuel = 0
    for spare in spares:
        give(game, spare)
    do(game, "wait")
    assert [item.kind for item in game.items() if item.equipped] == [lit]
    assert game.view().light > 0


@pytest.mark.parametrize(("fuel", "filled"), [(10, 40), (99, 100)])
def test_a_lantern_takes_the_cheapest_oil_up_to_the_brim(fuel, filled):
    game = alone()
    assert kinds(do(game, "fill")) == ["no_lantern"]
    lantern = don(game, "light", fuel=100, refillable=True)
    assert kinds(do(game, "fill")) == ["no_oil"]
    invent(game, "oil", called="attar", fuel=5, value=99)
    invent(game, "oil", called="tallow", fuel=30, value=1)
    assert kinds(do(game, "fill")) == ["lantern_full"]
    lantern.fuel = fuel
    assert kinds(do(game, "fill")) == ["lantern_filled"]
    assert (lantern.fuel, list(game.items())[-1].kind) == (filled, "attar")


def larder(rows="#@.#", food=3000, water=3000):
    game = plain(rows)
    game.state.automatic, game.state.party.food, game.state.party.water = True, food, water
    for category, need in (("food", "food"), ("drink", "water")):
        for value in (9, 1):
            powers = [[{"effect": "nourish", need: 900}]]
            invent(game, category, called=f"{need}_{value}", value=value, powers=powers)
    invent(game, "food", called="sawdust", value=0)
    return game


@pytest.mark.parametrize(
    ("supplies", "taken"),
    [({"food": 281}, set()), ({"food": 280}, {"food_1"}), ({"water": 280}, {"water_1"}),
     ({"food": 9, "water": 9}, {"food_1", "water_1"}), ({"rows": "#@m#", "food": 9}, set())],
)  # fmt: skip
def test_the_cheapest_fare_is_taken_before_the_pangs_but_not_in_a_fight(supplies, taken):
    game = larder(**supplies)
    before = {item.kind for item in game.items()}
    do(game, "wait")
    assert before - {item.kind for item in game.items()} == taken


@pytest.mark.parametrize(("supplies", "drinks"), [({"water": 280}, True), ({"food": 9}, False)])
def test_water_at_hand_is_drunk_before_what_is_carried(supplies, drinks):
    game = larder("#@~#", **supplies)
    assert bool(told(do(game, "wait"), "drank_water")) == drinks
    assert "water_1" in [item.kind for item in game.items()]


def test_water_slakes_thirst_and_not_hunger_and_must_be_at_hand():
    game = plain("#@.~#")
    game.state.party.food = game.state.party.water = 500
    assert kinds(do(game, "swig", choice="water")) == ["no_water"]
    do(game, "forward")
    do(game, "swig", choice="water")
    assert (game.state.party.food, game.view().thirst) == (498, "quenched")


def test_a_blind_hero_can_still_drink():
    game = alone()
    bless(game, traits=["blind"])
    assert "drank" in kinds(do(game, "use", give(game, "waterskin")))


def test_a_stack_that_is_learnt_by_use_is_named_as_one_of_them():
    game = alone()
    (learnt,) = told(
        do(game, "use", invent(game, "potion", count=3, powers=[MAP])), "learnt_by_use"
    )
    do(game, "use", "a")
    assert learnt.args["item"] == game.items()[0].name


def test_a_staff_that_is_learnt_by_use_is_named_as_the_pack_names_it():
    game = alone(luck=LOWEST)
    staff = invent(game, "staff", powers=[MAP], charges=3)
    (learnt,) = told(do(game, "use", staff), "learnt_by_use")
    assert learnt.args["item"] == game.items()[0].name


def test_a_thing_that_is_identified_is_named_with_its_letter():
    game = alone()
    dagger = give(game, "dagger")
    (named,) = told(enact(game, {"effect": "identify", "everything": True}), "identified")
    assert named.args["item"] == f"{game.items()[0].name} ({dagger.letter})"


def test_the_same_fruitless_try_is_noted_once_and_wearing_rules_out_what_would_be_felt():
    game = alone()
    ring = put_on(game, "ring_of_protection")
    do(game, "take_off", ring)
    do(game, "wear", ring)
    *tries, verdict = do(game, "notebook", choice=game.items()[0].look).page.paragraphs
    assert (len(tries), "speed" in verdict, "accuracy" in verdict) == (1, False, True)
