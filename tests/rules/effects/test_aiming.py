"""Magic that flies straight ahead."""

import pytest

from arion.world.blueprint import MonsterSpot
from support.scenes import arena, do, give, kinds, scene, truth

ASIDE = ("######", "#@...#", "#..m.#", "######")
CASTER = {"hero": "elf:mage", "level": 20, "light": "lit"}


def test_a_bolt_with_the_only_foe_off_its_line_asks_first_at_no_cost():
    game = arena(*ASIDE, **CASTER)
    before = game.view()
    no, yes = do(game, "cast", choice="fireflash_1").question.options
    assert no.command is None
    assert game.view() == before
    assert "flew_off" in kinds(game.send(yes.command))
    assert game.view().party[0].mana < before.party[0].mana


@pytest.mark.parametrize(
    ("rows", "light", "spell", "event"),
    [
        (["#@..m#"], "lit", "fireflash_1", "foe_blasted"),
        (["#@....#"], "lit", "fireflash_1", "flew_off"),
        (["#@......m#"], "dark", "fireflash_1", "struck_unseen"),
        (ASIDE, "lit", "light", "cast"),
    ],
)
def test_otherwise_nothing_is_asked(rows, light, spell, event):
    game = arena(*rows, **CASTER | {"light": light})
    assert event in kinds(do(game, "cast", choice=spell))


@pytest.mark.parametrize("known", [True, False])
def test_only_a_known_wand_gives_the_warning(known):
    game = arena(*ASIDE, **CASTER)
    wand = give(game, "wand_of_lightning", known=known)
    assert bool(do(game, "use", wand).question) == known


def test_a_sleeper_is_announced_as_one():
    def sleeper(at):
        return MonsterSpot(at=at, kind="midden_hulk", count=1, asleep=True)

    game = scene("#@...h#", h=sleeper)
    told = [event.text for _ in range(2) for event in do(game, "forward").events]
    assert truth(game).level.groups[0].state == "asleep"
    assert "You see a midden hulk asleep to the east." in told


def test_in_a_fight_the_spell_offered_first_is_the_latest_that_is_of_use_in_one():
    def first_offered():
        return do(game, "cast").question.options[0].label

    game = arena("#@.m#", **CASTER)
    for spell in ("fireflash_1", "farsee"):
        do(game, "cast", choice=spell)
    assert first_offered() == "Farsee"
    do(game, "forward")
    assert first_offered() == "Fireflash I"
