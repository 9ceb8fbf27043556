"""What the character is told of gear, and what is ready to hand."""

import random

import pytest

from arion.core.errors import CommandError
from support.scenes import content, do, give, put_on, scene, strip, truth


def changes(game, item):
    found = game.inspect(item.letter).comparison.changes
    return {each.name: (each.before, each.after, each.better) for each in found}


def test_an_unidentified_weapon_shows_what_its_kind_usually_does():
    game = strip(scene("#@#"))
    put_on(game, "dagger", known=True)
    sword, dice = give(game, "long_sword"), content().items["long_sword"].damage
    sword.to_damage = 9
    assert changes(game, sword)["damage"][1:] == (f"usually {dice}", True)
    assert ("Damage", f"usually {dice}") in do(game, "examine", sword).page.facts


def test_more_armour_is_better_and_more_noise_is_worse():
    game = strip(scene("#@#", stats={"str": 18}))
    found = changes(game, give(game, "chain_mail"))
    assert (found["armour class"][2], found["noise"][2]) == (True, False)


def test_no_secret_of_a_weapon_or_of_armour_shows():
    game = strip(scene("#@#", stats={"str": 16, "dex": 16}, level=12))
    for kind in ("dagger", "long_sword", "gauntlets", "cloak"):
        item = give(game, kind)
        plain = game.inspect(item.letter)
        for ego in content().egos:
            item.ego, item.cursed, item.to_hit, item.to_damage, item.armour_bonus = (
                ego,
                True,
                3,
                4,
                5,
            )
            assert game.inspect(item.letter) == plain, ego


def test_an_unknown_ring_or_amulet_promises_nothing():
    game = scene("#@#", level=12)
    for kind in content().items.values():
        if kind.is_disguised and kind.slot and not kind.slot.is_held:
            item = give(strip(game), kind.id)
            found = game.inspect(item.letter).comparison
            assert not (found.changes or found.gains or found.losses), kind.id


def test_what_a_two_handed_weapon_displaces_and_what_hinders_it():
    game = scene("#@#", stats={"str": 4})
    held = {item.letter for item in game.items() if item.equipped in ("weapon", "shield")}
    found = game.inspect(give(game, "greatsword").letter).comparison
    assert (set(found.replaces), found.hindrance[:5]) == (held, "Needs")


def test_a_letter_that_nothing_has_is_an_error():
    with pytest.raises(CommandError, match="no item 'Z'"):
        scene("#@#").inspect("Z")


@pytest.mark.parametrize(("wounds", "potion"), [(4, "faint"), (12, "minor"), (60, "light")])
def test_the_healing_to_hand_is_the_least_that_will_do(wounds, potion):
    game = strip(scene("#@#", level=20))
    for strength in ("light", "faint", "minor"):
        give(game, f"potion_of_{strength}_healing", known=True)
    give(game, "potion_of_strong_healing")
    truth(game).hero.hp -= wounds
    assert game.handy().healing.id == f"potion_of_{potion}_healing"


def test_the_food_to_hand_is_neither_foul_nor_precious():
    game = strip(scene("#@#"))
    for kind in ("mouldy_loaf", "waybread"):
        give(game, kind)
    assert game.handy().food is None
    give(game, "ration")
    assert game.handy().food.id == "ration"


def test_no_letter_shifts_while_its_item_is_carried():
    game, rng = scene("#@#", stats={"str": 18}), random.Random(1)
    for kind in ("dagger", "cloak", "leather_cap", "long_sword", "garnet", "lantern"):
        give(game, kind)
    party = game.state.party

    def letters():
        return {id(i): (i, i.letter) for i in (*party.pack, *party.members[0].equipment.values())}

    for _ in range(300):
        before = letters()
        verb = rng.choice(["drop", "get", "wear", "hold", "take_off", "let_go", "exchange"])
        do(game, verb, "a" if verb == "get" else rng.choice(game.items()), text="1")
        after = letters()
        assert all(after[key][1] == before[key][1] for key in before.keys() & after.keys())
        assert len({letter for _, letter in after.values()}) == len(after)
