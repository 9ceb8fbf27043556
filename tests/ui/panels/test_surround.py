import pygame
import pytest

from arion.application.heroes import rolled_hero
from arion.game.commands import Verb
from arion.rules.heroes import party
from arion.ui.input.bindings import Action
from arion.ui.input.keymap import button
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import CanvasAssets
from arion.ui.panels.layout import lay_out
from arion.ui.panels.status import sheet_key
from arion.ui.window import starting_size
from arion.world.blueprint import MonsterSpot
from support.hands import Mouse
from support.scenes import truth
from tools.scenes import ANYWHERE

DISPLAYS = [(1024, 768), (1280, 720), (1280, 1024), (1366, 768), (1920, 1200), (3440, 1440)]
WINDOWS = [(1024, 640), (1280, 800), (3840, 2160), *DISPLAYS, *map(starting_size, DISPLAYS)]
HALL = ("######", "#@...#", "#....#", "######")


def join(player, home, count):
    ctx = truth(player.play.session.game)
    for number in range(count):
        party.join(ctx, rolled_hero(home.content, "elf:mage", 1, f"Elf {number}"))
    player.press("left")


def middle_of(player, key):
    """The last such button is a panel's."""
    return dict(map(reversed, player.play.buttons))[key].center


def click(player, key):
    Mouse(player).click(middle_of(player, key))


@pytest.mark.parametrize("size", WINDOWS, ids=str)
def test_the_view_is_most_of_the_window_even_above_the_fight_bar(size, shared_pictures):
    scale = CanvasAssets(size, shared_pictures).scale
    window = Box(0, 0, *(round(side / scale) for side in size))
    layout = lay_out(window, companions=6)
    seen = layout.view.width * (layout.fight_bar.top - layout.view.top)
    assert seen >= 0.65 * window.width * window.height


@pytest.mark.parametrize("text_size", [100, 150])
def test_five_companions_leave_the_heros_level_experience_and_mana(
    scene, home, lettered, text_size
):
    home.change_settings(text_size=text_size)
    player = scene(*HALL, hero="elf:mage")
    lettered.clear()
    join(player, home, 5)
    hero = player.view.party[0]
    wanted = {"Level 1", f"XP 0 / {hero.level_span[1]}", f"{hero.mana} / {hero.max_mana}", "Elf 4"}
    assert wanted <= {text for text, *_ in lettered}


def test_a_click_on_a_companion_opens_that_sheet(scene, home):
    player = scene(*HALL)
    join(player, home, 2)
    click(player, sheet_key(2))
    assert player.gui.top.member.name == "Elf 1"


@pytest.mark.parametrize("verb", [Verb.FORWARD, Verb.TURN_RIGHT, Verb.WAIT, Verb.EAT, Verb.SWIG])
def test_the_exits_the_ear_and_the_needs_can_be_clicked(scene, verb):
    player = scene(*HALL)
    click(player, button(verb))
    assert player.verbs == [verb]


def test_the_mouse_is_told_what_a_click_on_a_panel_would_do(scene, lettered):
    player = scene(*HALL)
    Mouse(player).wake()
    player.play.point(middle_of(player, button(Verb.WAIT)))
    player.wait(0)
    assert "Stand still for a turn, and listen" in {text for text, *_ in lettered}


def test_panels_take_turns_during_a_step_and_are_all_up_to_date_after_it(scene):
    player = scene(*HALL)
    app, canvas = player.app, player.app.canvas
    layout = lay_out(canvas.box)

    def panels():
        boxes = (layout.messages, layout.senses, layout.automap, layout.footing, layout.status)
        areas = (canvas.surface.subsurface(canvas.pixels(box)) for box in boxes)
        return [pygame.image.tobytes(area, "RGB") for area in areas]

    before = panels()
    player.tap("up")
    painted = [len(app.frame(1 / 60)) for _ in range(20)]
    assert max(painted) == 2, "the view, and one panel"
    after, player.gui.exposed = panels(), True
    app.frame(0)
    assert before != after == panels()


def test_the_foes_plate_is_outside_the_view(scene):
    player = scene("#####", "#@m.#", "#####", m=MonsterSpot(at=ANYWHERE, kind="grave_mould"))
    player.press(".")
    layout = lay_out(player.app.canvas.box)
    seen = layout.view.copy().cut_top(layout.fight_bar.top - layout.view.top)
    plates = [place for place, key in player.play.buttons if key == button(Action.ODDS)]
    assert layout.senses.collidelist(plates) >= 0 and seen.collidelist(plates) < 0
