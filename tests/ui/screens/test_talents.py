"""Choosing talents, the powers of spells, and the difficulty."""

import pytest

from arion.application.heroes import rolled_hero
from arion.game.commands import Command, Verb
from arion.rules.heroes import party
from arion.rules.heroes.experience import threshold
from arion.rules.heroes.talents import paths_of
from arion.world.blueprint import MonsterSpot
from support.scenes import truth
from tools.scenes import ANYWHERE, drawn, session_on

HALL = drawn(("#####", "#@..#", "#####"), {})


@pytest.fixture
def hero_of(launch, home):
    return lambda level, pair="human:fighter": launch(session_on(home, HALL, pair, "", level))


def test_a_new_level_gets_a_banner_and_its_talent_waits_without_blocking(scene, lettered):
    rat = MonsterSpot(at=ANYWHERE, kind="giant_rat", count=1, asleep=True)
    player = scene("#####", "#@r.#", "#####", r=rat)
    ctx = truth(player.play.session.game)
    ctx.hero.experience, ctx.level.groups[0].members[0].hp = threshold(2) - 1, 1
    player.press("a", "left")
    assert {"Level 2", "Choose a talent"} <= {text for text, *_ in lettered}
    assert player.verbs == [Verb.ATTACK, Verb.TURN_LEFT]


def test_a_chest_does_not_open_its_menu_over_a_great_fall(scene):
    player = scene("####", "#@k#", "####", k=MonsterSpot(at=ANYWHERE, kind="rat_king", asleep=True))
    ctx = truth(player.play.session.game)
    ctx.level.groups[0].members[0].hp = 1
    player.press("a")
    assert (player.screen, player.play.view.party[0].hp) == ("PlayScreen", ctx.hero.hp)
    player.press("space")
    assert "Open it" in player.labels


def test_a_talent_is_chosen_from_three_cards_on_the_keypad_alone(hero_of, lettered):
    player = hero_of(2)
    player.press("keypad 3", "keypad enter")
    firsts = {each.path: each for each in reversed(player.play.session.game.sheet().talents)}
    offered = [talent for path, talent in reversed(firsts.items()) if path]
    assert {each.name for each in offered} <= {text for text, *_ in lettered}
    player.press("keypad 6", "keypad 5")
    assert (player.screen, player.view.party[0].talents[1:]) == ("PlayScreen", (offered[1].id,))


def test_a_double_press_does_not_make_the_next_choice_too_and_that_can_wait(hero_of):
    player = hero_of(4)
    player.press("=")
    player.tap("enter", "enter")
    player.wait(1)
    assert player.screen == "LearningScreen"
    player.press("escape")
    assert (player.screen, player.view.party[0].talents_owed) == ("PlayScreen", 1)


def test_a_talent_that_cannot_be_used_just_now_is_dimmed_in_the_list(hero_of):
    player = hero_of(4)
    truth(player.play.session.game).hero.talents.append("war_cry")
    player.press("Q")
    assert {row.label: row.dim for row in player.gui.top.menu.rows} == {
        "Shove": True,
        "War cry": False,
    }


def test_the_sheet_leads_to_each_members_talents(hero_of, home):
    player = hero_of(1)
    party.join(truth(player.play.session.game), rolled_hero(home.content, "elf:mage", 1))
    player.press("C", "right", "keypad +")
    assert player.gui.top.sheet.member.hero_class == "mage"
    assert player.gui.top.focus.known
    player.press("right", "down")
    assert not player.gui.top.focus.known


def test_a_family_of_spells_is_one_line_and_each_power_keeps_its_letter(hero_of):
    player = hero_of(13, "elf:mage")
    options = player.play.session.game.send(Command(Verb.CAST)).question.options
    letters = {option.id: option.key for option in options}
    player.press("c")
    assert [label for label in player.labels if "Fireflash" in label] == ["Fireflash I"]
    player.press("keypad 6", "keypad 5", "c", letters["fireflash_3"], "c", "enter")
    cast = [command.choice for command in player.sent if command.choice]
    assert cast == ["fireflash_2", "fireflash_3", "fireflash_3"]


def test_a_fighters_only_caster_has_the_menu_of_spells(hero_of, home):
    player = hero_of(1)
    party.join(truth(player.play.session.game), rolled_hero(home.content, "elf:mage", 1))
    player.press("left", "c")
    assert "Fireflash I" in player.labels


def test_the_difficulty_is_chosen_at_creation(launch):
    player = launch()
    player.press("n", "a", "a", "a", "enter")
    player.choose("Difficulty")
    player.press("s", "escape")
    assert player.view.difficulty == "one_life"


@pytest.mark.parametrize("text_size", [100, 150])
def test_every_talent_fits_its_card(hero_of, home, lettered, text_size):
    home.change_settings(text_size=text_size)
    player = hero_of(2)
    ctx = truth(player.play.session.game)
    for hero_class in ctx.content.classes:
        paths = paths_of(ctx.content, hero_class).values()
        ctx.hero.hero_class, ctx.hero.level, ctx.hero.talents = hero_class, 30, []
        for rank in zip(*paths, strict=True):
            player.press("=", "escape")
            ctx.hero.talents += [talent.id for talent in rank]
    assert {text for text, *_ in lettered if text.endswith("…")} == set()
    assert "Forked lightning" in {text for text, *_ in lettered}


def test_a_hero_with_one_life_is_shown_no_chance_of_being_raised(launch, lettered):
    player = launch()
    player.press("n", "a", "a", "a", "enter")
    assert "Chance of being raised" in {text for text, *_ in lettered}
    player.choose("Difficulty")
    lettered.clear()
    player.press("down")
    shown = {text for text, *_ in lettered}
    assert "Hit points" in shown
    assert "Chance of being raised" not in shown
