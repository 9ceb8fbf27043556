"""The fight bar, wind-ups and the ground, against a foe that is made up for the purpose."""

import pytest

from arion.application.session import Session
from arion.core.geometry import Cell
from arion.game.commands import Command, Verb
from arion.rules.ground import clouds, surfaces
from arion.storage.savefile import SaveFile
from arion.storage.snapshot import new_hero_id
from arion.ui.input.bindings import QUICK, Action
from arion.ui.input.keymap import button
from arion.ui.input.situation import Situation
from arion.ui.panels.banner import would_hide_a_face
from arion.ui.panels.fight.floor_plan import SIDE, floor_plan
from arion.ui.panels.fight.headline import Headline
from support.hands import Gamepad
from support.scenes import alerted, arena, do, truth

ROOM = ("#######", "#.....#", "#.@m..#", "#.....#", "#######")
CORRIDOR = ("#####", "#@m.#", "#####")
BITER = {"attacks": [{"verb": "bites", "damage": "1d2"}]}


def smasher(**wind_up):
    move = {"wind_up": wind_up, "recovery": 9, "effects": [{"effect": "harm", "damage": "2d2"}]}
    return {"moves": {"smash": move}}


@pytest.fixture
def fight(launch, home):
    def fight(*rows, winding_up=False, **options):
        game = alerted(arena(*rows, **options), within=5)
        if winding_up:
            assert any(do(game, "wait") and game.view().wind_ups for _ in range(3))
        player = launch(Session(home, game, SaveFile.new(home.saves_folder, "E"), new_hero_id()))
        player.wait(1)
        return player

    return fight


def words_on(player, lettered):
    """Painted afresh, as they are when the keys change."""
    player.gui.home.change_settings(keys={"shout": ("f9",)})
    lettered.clear()
    player.app.frame(0)
    return {text for text, *_ in lettered}


def click(player, key):
    place = next(box for box, each in player.play.buttons if each == key)
    player.app.press(player.play.key_at(place.center))
    player.wait(0.5)


def plan_of(player, field):
    game = player.play.session.game
    cells = floor_plan(game.view(), game.chart(), game.content.surfaces)
    signs = "".join("x" if getattr(cell, field) else "." for cell in cells)
    return [signs[start : start + SIDE] for start in range(0, len(signs), SIDE)]


@pytest.mark.parametrize(
    "keys",
    [
        ("a", "q", "1", "2", "3", "4", "r"),
        tuple(f"keypad {key}" for key in ("enter", ".", "/", "*", "9", "+", "-")),
        tuple(f"pad {key}" for key in ("a", "lt", "x", "rt", "rs", "select", "b")),
    ],
    ids=lambda keys: keys[0],
)
def test_each_choice_on_the_bar_is_one_key_of_each_device(fight, keys):
    player = fight(*CORRIDOR, foe=BITER)
    for key in keys:
        (Gamepad(player) if key.startswith("pad") else player).press(key)
    places = [Command(Verb.QUICK, choice=place) for place in "1234"]
    assert player.sent == [Command(Verb.ATTACK), Command(Verb.PARRY), *places, Command(Verb.RUN)]


def test_the_bar_and_the_styles_can_be_clicked(fight):
    player = fight(*CORRIDOR, foe=BITER)
    for key in (button(Verb.PARRY), button(QUICK[0]), "button style slash"):
        click(player, key)
    assert player.verbs == [Verb.PARRY, Verb.QUICK, Verb.ORDER]
    player.press("5")
    assert player.view.party[0].order == "lunge"


def test_the_keypad_has_its_usual_meanings_outside_a_fight_and_reaches_them_within_one(fight):
    calm = fight("#@.#")
    calm.press("keypad +")
    assert calm.screen == "InventoryScreen"
    player = fight(*CORRIDOR, foe=BITER)
    player.press("keypad 3", "keypad 5")
    assert player.screen == "InventoryScreen"


def test_a_key_from_older_settings_keeps_its_meaning_in_a_fight(fight, home):
    home.change_settings(keys={"shout": ("1", "q"), "search": ("f5", "keypad .")})
    player = fight(*CORRIDOR, foe=BITER)
    player.press("1", "q", "keypad .")
    assert player.verbs == [Verb.SHOUT, Verb.SHOUT, Verb.PARRY]
    assert not player.gui.notices.shown


def test_the_bar_shows_the_intent_and_keeps_the_odds_until_asked(fight, lettered):
    player = fight(*CORRIDOR, foe=BITER)
    chance = f"{player.view.encounter.odds.percent}%"
    words = words_on(player, lettered)
    assert {player.view.foes[0].intent.text, "Shove", "2 stamina", "Thrust"} <= words
    assert chance not in words
    click(player, button(Action.ODDS))
    assert chance in dict(player.gui.top.page.facts).values()


def test_a_hunter_in_sight_brings_up_the_bar_but_leaves_enter_to_a_ladder(fight):
    player = fight("#@<.m#", foe=BITER, light="lit")
    assert Situation.of(player.view) is Situation.FIGHTING
    player.press("up")
    assert player.gui.keymap.meaning("enter", Situation.of(player.view)) is Verb.INTERACT
    assert player.gui.keymap.meaning("keypad .", Situation.of(player.view)) is Verb.PARRY


def test_one_key_of_the_keypad_steps_off_the_marks(fight, lettered):
    player = fight(*ROOM, foe=smasher(), winding_up=True)
    assert {"Smash", "next turn", "Step left", "Step back", "it misses"} <= words_on(
        player, lettered
    )
    health = player.view.party[0].hp
    player.press("keypad -")
    assert (player.view.at, player.view.party[0].hp) == (Cell(2, 3), health)


def test_and_running_is_then_two_keys(fight):
    player = fight(*ROOM, foe=smasher(), winding_up=True)
    way = player.gui.keymap.by_keypad(Verb.RUN, Situation.DODGING)
    player.press(*way)
    assert (len(way), player.sent) == (2, [Command(Verb.RUN)])


def test_with_no_way_off_that_key_still_runs_and_the_hint_is_to_parry(fight):
    player = fight(*CORRIDOR, foe=smasher(), winding_up=True)
    assert "q (Keypad dot) to parry" in player.play.tutorial.words(player.gui.keymap)
    player.press("keypad -")
    assert player.sent == [Command(Verb.RUN)]


def test_every_answer_can_be_clicked(fight):
    answers = fight(*ROOM, foe=smasher(), winding_up=True).view.wind_ups[0].answers
    assert {each.id for each in answers} >= {"step", "parry", "bash"}
    for number, answer in enumerate(answers):
        player = fight(*ROOM, foe=smasher(), winding_up=True)
        click(player, f"button answer {number}")
        assert player.sent == [answer.command]


def test_a_run_of_blows_stops_short_of_a_wind_up_but_an_answer_does_not_wait(fight):
    player = fight(*ROOM, foe=smasher())
    while not player.view.wind_ups:
        player.press("a")
    player.sent.clear()
    player.tap("a", "q")
    assert player.sent == [Command(Verb.PARRY)]


def test_the_plan_faces_up(fight):
    player = fight(*ROOM, foe=smasher(marks="line"), winding_up=True)
    assert plan_of(player, "marked") == [".....", ".....", "..x..", "..x..", "....."]
    assert plan_of(player, "way_off") == [".....", ".....", ".x.x.", ".....", "....."]
    assert plan_of(player, "foe")[1] == "..x.."
    player.press("left")
    assert plan_of(player, "marked")[2] == ".xx.."
    assert plan_of(player, "foe")[2] == "...x."


def test_a_wind_up_that_is_only_heard_names_nothing(fight):
    player = fight("#@..m#", foe=smasher(marks="line"), light="lit", winding_up=True)
    truth(player.play.session.game).hero.conditions["blindness"] = 9
    headline = Headline.of(player.view)
    assert (headline.foe, headline.threatens) == (None, True)
    assert "Smash" not in (headline.words, *headline.details)


def test_fire_and_oil_that_come_in_play_are_shown(fight, lettered):
    player = fight(*ROOM, foe=BITER)
    ctx, viewport = truth(player.play.session.game), player.play.viewport
    surfaces.lay(ctx, "oil", [Cell(2, 1)])
    clouds.raise_cloud(ctx, ctx.content.clouds["fire"], [ctx.party.at], 1)
    player.play.controller.look()
    assert "In fire!" in words_on(player, lettered)
    assert plan_of(player, "hazard")[2] == ".xx.."
    spec = viewport._built[0].spec
    oiled = spec.covering.kind_at(2 - spec.patch.left, 1 - spec.patch.top)
    assert (oiled.id, spec.fires) == ("oil", (ctx.party.at,))


def test_a_new_phase_gets_a_banner_that_holds_nothing_up(fight, lettered):
    player = fight(*CORRIDOR, foe=BITER | {"phases": [{"below": 50, "begins": "It splits."}]})
    truth(player.play.session.game).level.groups[0].members[0].hp = 30_000
    player.press(".")
    assert {"Phase 2 of 2", "It splits."} <= words_on(player, lettered)
    assert player.screen == "PlayScreen"
    player.wait(8)
    assert player.play.controller.moments.shown is None


def test_a_poor_chance_to_hit_is_shown_unasked(fight, lettered):
    player = fight(*CORRIDOR, foe={**BITER, "armour": 60})
    chance = player.view.encounter.odds.percent
    assert chance < 50
    assert f"{chance}%" in words_on(player, lettered)


def test_the_bar_tells_what_an_unusual_style_does(fight):
    player = fight(*CORRIDOR, foe=BITER)
    player.press(".")
    assert Headline.of(player.view).details[0] == player.view.encounter.description
    player.press("5")
    assert "One hard blow" in Headline.of(player.view).details[0]


def test_a_keypad_player_is_shown_the_keypads_key_for_the_styles(fight, lettered):
    player = fight(*CORRIDOR, foe=BITER)
    player.press("keypad .")
    words = words_on(player, lettered)
    assert "3, 8" in words
    assert "5" not in words


@pytest.mark.parametrize(("size", "is_low"), [(0.4, False), (0.9, True)])
def test_a_banner_lies_above_a_short_foe_and_below_a_tall_ones_face(fight, size, is_low):
    player = fight(*CORRIDOR, foe=BITER | {"size": size})
    assert would_hide_a_face(player.view) is is_low
