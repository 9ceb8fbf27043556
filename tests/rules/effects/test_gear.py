"""Effects on what the party carries."""

import pytest

from support.company import enlist
from support.rigging import (
    HIGHEST,
    LOWEST,
    alone,
    don,
    group,
    hero,
    hitting,
    noticed,
    odds,
    on_floor,
    plain,
    rig,
    wield,
)
from support.scenes import do, enact, give, invent, kinds


def test_identifying_everything_names_each_unknown_and_asks_nothing():
    game, everything = alone(), {"effect": "identify", "everything": True}
    assert not noticed(game, everything)
    for kind in ("dagger", "mace", "ration"):
        give(game, kind)
    outcome = enact(game, everything)
    assert (kinds(outcome).count("identified"), outcome.question) == (2, None)


def test_each_unknown_scroll_of_identify_is_good_for_one_item():
    game = alone()
    first, second = give(game, "dagger"), give(game, "mace")
    assert noticed(game, {"effect": "identify"})
    assert "identified" in kinds(do(game, "appraise", first))
    assert do(game, "appraise", second).refused


def test_known_identifying_magic_names_only_the_item_chosen():
    game = alone()
    give(game, "dagger")
    chosen = give(game, "mace")
    scroll = invent(game, "scroll", known=True, powers=[[{"effect": "identify"}]])
    do(game, "use", scroll, target=chosen.letter)
    assert [item.identified for item in game.items()] == [False, True]


def test_lifting_a_hidden_curse_goes_unnoticed():
    game, lift = alone(), {"effect": "remove_curse"}
    hidden = give(game, "dagger", cursed=True)
    assert not noticed(game, lift)
    assert not hidden.cursed
    wield(game, cursed=True)
    assert kinds(enact(game, lift)).count("curse_lifted") == 1
    wield(game, cursed=True)
    assert noticed(game, lift)


def test_a_curse_falls_on_something_in_use_that_has_none():
    game, curse = alone(), {"effect": "curse"}
    give(game, "dagger")
    assert not noticed(game, curse)
    wield(game)
    don(game, "ring")
    assert "cursed" in kinds(enact(game, curse))
    assert noticed(game, curse)
    assert not noticed(game, curse)
    assert [item.cursed for item in game.items()] == [True, True, False]


@pytest.mark.parametrize(
    ("bonus", "after"), [("to_hit", (2, 0, 0)), ("to_damage", (0, 2, 0)), ("armour", (0, 0, 2))]
)
def test_each_enchantment_goes_to_its_own_bonus(bonus, after):
    game, effect = alone(), {"effect": "enchant", "bonus": bonus, "amount": 2}
    assert not noticed(game, effect)
    weapon, armour = wield(game), don(game)
    assert "enchanted" in kinds(enact(game, effect))
    assert (weapon.to_hit, weapon.to_damage, armour.armour_bonus) == after
    assert noticed(game, effect)


@pytest.mark.parametrize(
    ("bonus", "amount", "percent"), [(0, 1, 0), (3, 1, 30), (10, 1, 100), (9, -1, 0)]
)
def test_each_point_already_there_is_a_tenth_more_chance_of_failing(bonus, amount, percent):
    def fails(luck):
        game = alone(luck=luck)
        wield(game).to_hit = bonus
        effect = {"effect": "enchant", "bonus": "to_hit", "amount": amount}
        return "enchantment_failed" in kinds(enact(game, effect))

    assert odds(fails) == percent


def test_a_weapon_is_never_spoilt_past_minus_ten():
    game = alone()
    weapon = wield(game)
    outcome = enact(game, {"effect": "enchant", "bonus": "to_hit", "amount": -30})
    assert ("disenchanted" in kinds(outcome), weapon.to_hit) == (True, -10)


def test_an_enchantment_passes_over_those_with_nothing_to_take_it():
    game = alone()
    sword = enlist(game).equipment["weapon"]
    enact(game, {"effect": "enchant", "bonus": "to_hit", "on": "party"})
    assert sword.to_hit == 1


def test_a_drain_halves_the_charges_of_something_that_has_some():
    game, drain = alone(), {"effect": "drain_charges", "on": "self"}
    give(game, "staff_of_light", charges=0)
    assert not noticed(game, drain)
    staff = give(game, "staff_of_light", charges=9)
    assert not noticed(game, drain | {"on": "foe"})
    assert "charges_drained" in kinds(enact(game, drain))
    assert staff.charges == 4
    assert noticed(game, drain)


def den(what, gold=0, rows="#@m..............#", **options):
    game = plain(rows, foe=hitting(0, {"effect": "steal", "what": what}), **options)
    game.state.party.gold = gold
    return game


@pytest.mark.parametrize(("dexterity", "level", "percent"), [(10, 1, 21), (20, 5, 45)])
def test_dexterity_and_experience_foil_a_thief(dexterity, level, percent):
    def is_foiled(luck):
        game = den("gold", 100, stats={"dex": dexterity}, level=level, luck=luck)
        return "theft_foiled" in kinds(do(game, "wait")) and game.view().gold == 100

    assert odds(is_foiled) == percent


def test_the_helpless_foil_nobody():
    game = den("gold", 100, luck=LOWEST)
    hero(game).conditions["stun"] = 1
    assert "stolen" in kinds(do(game, "wait"))


@pytest.mark.parametrize(
    ("gold", "luck", "taken"), [(1000, LOWEST, 101), (1000, 0.94, 115), (5, 0.9, 5)]
)
def test_a_cutpurse_takes_a_tenth_and_a_little_and_flees_with_it(gold, luck, taken):
    game = rig(den("gold", gold), luck, checks=HIGHEST)
    assert {"stolen", "thief_fled"} <= {*kinds(do(game, "wait"))}
    assert game.view().gold == gold - taken
    assert [(item.kind, item.count) for item in group(game).loot] == [("gold", taken)]
    assert group(game).state == "fleeing"


@pytest.mark.parametrize("what", ["gold", "item", "food", "light"])
def test_nothing_is_stolen_from_one_who_has_nothing(what):
    assert kinds(do(den(what), "wait")) == ["touched"]


def test_a_glutton_takes_only_food_and_stays_for_more():
    game = den("food", luck=0.3)
    give(game, "dagger")
    give(game, "ration", count=2)
    assert kinds(do(game, "wait")) == ["touched", "stolen"]
    assert [item.count for item in game.items()] == [1, 1]


@pytest.mark.parametrize(("fuel", "left"), [(1000, 750), (100, 1)])
def test_a_light_is_dimmed_but_never_put_out(fuel, left):
    game = den("light")
    lamp = don(game, "light", fuel=1000, radius=2)
    lamp.fuel = fuel
    assert "light_dimmed" in kinds(do(game, "wait"))
    assert lamp.fuel == left


def test_a_hero_cannot_steal_by_magic():
    assert not noticed(plain(), {"effect": "steal", "what": "gold"})


def test_creation_lays_the_named_thing_or_else_fine_gear_underfoot():
    game = alone(luck=0.9)
    assert "created" in kinds(enact(game, {"effect": "create", "item": "ration"}))
    assert noticed(game, {"effect": "create"})
    named, fine = on_floor(game)
    assert named.kind == "ration"
    assert fine.to_hit + fine.armour_bonus > 0
    assert len(game.view().underfoot) == 2
