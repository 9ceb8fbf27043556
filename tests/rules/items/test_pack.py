"""Stacks, letters, loads, and what is held and worn."""

import re

import pytest

from arion.world.blueprint import Key
from support.company import enlist
from support.rigging import alone, don, figures, lying, on_floor, plain, weigh_down, wield
from support.scenes import do, enact, give, invent, kinds, put_on


def slots(game):
    return {item.kind: item.equipped for item in game.items()}


def test_only_things_that_are_wholly_alike_stack():
    game = plain("#@k#", k=lambda at: [Key(at=at, label=label) for label in "aab"])
    do(game, "forward")
    do(game, "get", "*")
    give(game, "torch").fuel -= 1
    for kind in ("torch", "torch", "dagger", "dagger"):
        give(game, kind)
    assert [item.count for item in game.items()] == [2, 1, 1, 2, 1, 1]


def test_a_stack_keeps_what_was_known_and_written_of_either_part():
    game = alone()
    marked = give(game, "arrow", count=3, known=True)
    do(game, "inscribe", marked, text="mine")
    do(game, "drop", marked, text="3")
    stack = give(game, "arrow")
    assert kinds(do(game, "get")) == ["picked_up"]
    assert (stack.count, stack.identified, stack.inscription) == (4, True, "mine")
    assert game.state.level.piles == {}


def test_an_item_that_comes_back_takes_its_old_letter_if_that_is_free():
    game = alone()
    first, second = give(game, "dagger"), give(game, "mace")
    assert kinds(do(game, "drop", first)) == ["dropped"]
    do(game, "forward")
    do(game, "drop", second)
    do(game, "get")
    give(game, "apple")
    do(game, "back")
    do(game, "get")
    assert [(item.kind, item.letter) for item in game.items()] == [
        ("mace", "b"),
        ("apple", "a"),
        ("dagger", "c"),
    ]


def test_loads_are_reckoned_to_a_tenth_of_a_pound_and_the_conjured_carry_nothing():
    game = alone()
    invent(game, "valuable", weight=0.14, count=3)
    assert game.items()[0].weight == game.view().load == 0.4
    enlist(game).equipment.clear()
    enact(game, {"effect": "conjure", "monsters": ["dummy"], "turns": 9})
    assert game.view().load_limit == 10 * (10 + 12)


@pytest.mark.parametrize(
    ("carried", "found", "lifts"), [(199, 1, True), (199, 1.1, False), (300, 0, True)]
)
def test_the_utmost_load_can_just_be_lifted_and_what_weighs_nothing_always(carried, found, lifts):
    game = alone()
    do(game, "drop", invent(game, "valuable", weight=found))
    weigh_down(game, carried)
    assert kinds(do(game, "get")) == ["picked_up" if lifts else "too_heavy"]


def test_gold_and_pages_need_no_room_in_a_full_pack():
    finds = [lying("gold", count=7), lying("diary_page"), lying("diary_page"), lying("apple")]
    game = plain("#@x#", x=lambda at: [find(at) for find in finds])
    for _ in range(22):
        give(game, "knife")
    outcome = do(game, "forward")
    assert figures(outcome, "gold_found") == [7]
    assert kinds(outcome)[2:] == ["page_found", "page_found", "items_here"]
    assert game.state.knowledge.pages == list(game.content.diary)[:2]
    assert kinds(do(game, "get")) == ["pack_full"]


@pytest.mark.parametrize(
    ("needs", "manages"),
    [({"needs_strength": 10}, True), ({"needs_strength": 11}, False),
     ({"needs_might": 30}, True), ({"needs_might": 31}, False)],
)  # fmt: skip
def test_gear_asks_for_strength_or_for_twice_strength_and_dexterity(needs, manages):
    game = alone()
    outcome = do(game, "hold", invent(game, "weapon", **needs))
    assert kinds(outcome) == ["held" if manages else "too_weak"]
    assert manages or str(*needs.values()) in outcome.events[0].args["needs"]


def test_a_shield_and_a_two_handed_weapon_displace_each_other():
    game = alone()
    shield = don(game, "shield")
    wield(game, two_handed=True)
    assert slots(game) == {"cudgel": "weapon", "garb": None}
    do(game, "hold", shield)
    assert slots(game) == {"cudgel": None, "garb": "shield"}


def test_putting_on_and_away_are_told_by_whether_it_is_held_or_worn():
    game = alone()
    robe, dagger = give(game, "robe"), give(game, "dagger")
    steps = (("wear", robe), ("hold", dagger), ("take_off", robe), ("let_go", dagger))
    story = [kinds(do(game, verb, item)) for verb, item in steps]
    assert story == [["worn"], ["held"], ["taken_off"], ["let_go"]]


def test_one_torch_of_a_stack_is_held_under_a_letter_of_its_own():
    game = alone()
    do(game, "hold", give(game, "torch", count=3))
    assert [(item.letter, item.count) for item in game.items()] == [("b", 1), ("a", 2)]


def test_a_companions_third_ring_replaces_the_one_that_is_not_cursed():
    game = alone()
    companion = enlist(game)
    rings = [give(game, "ring_of_protection", cursed=number == 0) for number in range(3)]
    story = [kinds(do(game, "give", ring, member=1)) for ring in rings]
    assert "curse_grips" in story[0]
    assert [companion.equipment[hand] for hand in ("left_ring", "right_ring")] == rings[::2]


def test_exchanging_with_nothing_on_the_belt_empties_the_hand_and_back():
    game = alone()
    assert kinds(do(game, "exchange")) == ["nothing_to_exchange"]
    put_on(game, "dagger")
    assert (kinds(do(game, "exchange")), slots(game)) == (["hands_emptied"], {"dagger": "spare"})
    assert (kinds(do(game, "exchange")), slots(game)) == (["held"], {"dagger": "weapon"})


def test_a_shield_comes_back_only_if_it_was_put_aside_for_the_exchange():
    game = alone()
    put_on(game, "short_bow")
    do(game, "exchange")
    put_on(game, "dagger")
    shield = put_on(game, "buckler")
    for verb in ("exchange", "exchange", "let_go", "exchange", "exchange"):
        do(game, verb, shield if verb == "let_go" else None)
    assert slots(game) == {"short_bow": "spare", "dagger": "weapon", "buckler": None}


def test_what_does_not_fit_in_the_pack_is_told_and_lies_underfoot():
    game = alone()
    robe = put_on(game, "robe")
    for _ in range(22):
        give(game, "knife")
    assert "pack_overflows" in kinds(do(game, "take_off", robe))
    assert on_floor(game) == [robe]


@pytest.mark.parametrize(("things", "mentioned"), [(6, 6), (7, 6), (9, 6)])
def test_a_heap_is_told_by_its_first_six_things_and_a_count(things, mentioned):
    game = plain("#@x#", x=lying("dagger", count=things))
    (heap,) = [
        event.args["items"] for event in do(game, "forward").events if event.kind == "items_here"
    ]
    assert heap.count(game.content.items["dagger"].name) == mentioned
    assert re.findall(r"\d+", heap) == ([str(things - 6)] if things > 6 else [])


@pytest.mark.parametrize(
    ("bonuses", "known", "manages"),
    [
        ({"to_hit": 1}, True, True),
        ({"armour_bonus": 1}, True, True),
        ({"to_damage": 1}, False, False),
        ({}, True, False),
    ],
)
def test_gear_that_is_known_to_be_enchanted_needs_less_strength(bonuses, known, manages):
    game = alone()
    invent(game, "weapon", needs_strength=11)
    assert do(game, "hold", give(game, "curio", known=known, **bonuses)).refused != manages


def test_only_a_relic_is_noted_as_found_and_only_once():
    game = alone()
    relic = next(page.relic for page in game.content.diary.values() if page.relic)
    for kind in ("apple", relic, relic):
        do(game, "drop", give(game, kind))
        do(game, "get")
    assert game.state.relics == [relic]
