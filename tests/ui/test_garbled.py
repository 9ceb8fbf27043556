"""The window still works when every word and every picture's path from the game is garbled."""

import pytest

from arion.core.geometry import Cell, Direction
from arion.ui.render.camera import Camera
from arion.ui.render.shopfront import shop_front
from arion.world.blueprint import MonsterSpot, ShopSpot, Sign
from support.garbling import garble, scrambled
from tools.scenes import ANYWHERE, doomed, session_on


@pytest.fixture(autouse=True)
def garbled_games(monkeypatch):
    garble(monkeypatch)


def doorstep(scene, kind):
    player = scene(
        "####", "#@h#", "####", h=ShopSpot(at=ANYWHERE, kind=kind, facing=Direction.EAST)
    )
    player.play.session.game.state.party.deepest = 1
    player.press("up", ".")
    return player


def choose_service(player, service):
    question = player.play.session.game.send(player.sent[-1]).question
    player.press(next(option.key for option in question.options if option.id == service))


def test_a_sleeper_is_drawn_asleep_and_can_be_walked_up_to_and_slain(scene):
    rat = MonsterSpot(at=ANYWHERE, kind="giant_rat", count=1)
    player = scene("######", "#@.r.#", "######", r=rat)
    [group] = player.play.session.game.state.level.groups

    def glyphs_when(state):
        group.state = state
        player.play.controller.look()
        sprites = player.play.viewport._monsters.sprites(Camera(1.5, 1.5, 0), 0, 0, True)
        return [sprite.badge.glyph for sprite in sprites if sprite.badge]

    assert glyphs_when("searching") == ["eye"]
    assert glyphs_when("asleep") == ["asleep"]
    player.press("up")
    assert player.view.at == Cell(2, 1)
    for _ in range(30):
        player.press("a")
    assert player.play.session.game.state.kills == 1


def test_a_shop_has_its_own_front_and_sells(scene, shared_pictures, monkeypatch):
    player = doorstep(scene, "general_store")
    gold = player.view.gold
    player.press("enter", "p")
    assert player.view.gold < gold
    loaded, load = [], shared_pictures.load
    monkeypatch.setattr(shared_pictures, "load", lambda path: loaded.append(path) or load(path))
    shop_front(shared_pictures, *player.play.controller.chart.marks, "town")
    assert "textures/fronts/general_store" in loaded


def test_a_houses_menus_lead_in_and_back_out(scene):
    player = doorstep(scene, "hall")
    assert player.screen == "HouseDialog"
    services = player.labels
    choose_service(player, "bank")
    player.press("escape")
    assert player.labels == services
    choose_service(player, "bank")
    player.press("d", "2", "5", "enter")
    assert player.play.session.game.state.party.banked == 25
    player.press("escape")
    assert player.screen == "PlayScreen"


def test_a_sign_is_read_and_the_map_names_it(scene):
    player = scene("####", "#@s#", "####", s=Sign(at=ANYWHERE, text="Mind the step."))
    player.press("up", "space")
    page = player.gui.top.page
    assert (page.kind, page.paragraphs) == ("sign", (scrambled("Mind the step."),))
    player.press("escape", "m")
    assert scrambled("Mind the step.") in player.gui.top.caption().lower()


def test_travel_by_the_list_and_by_the_map(launch, home):
    player = launch(session_on(home, None, "human:fighter"))
    start = player.view.at
    player.press("m", "left", "enter")
    player.wait(2)
    assert player.view.at == start.step(Direction.WEST)
    player.press("J", "c")
    player.wait(10)
    assert player.view.at.steps_to(start) > 1 and not player.play.controller.errand


def test_the_dead_have_a_record(launch, home):
    player = launch(doomed(home))
    player.press("a")
    player.wait(1)
    assert player.screen == "TombstoneScreen"
    player.press("r")
    assert player.screen == "PageDialog"
