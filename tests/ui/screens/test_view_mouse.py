"""Pointing and clicking in the first-person view. The hero faces east."""

import pygame
import pytest

from arion.core.geometry import Cell, Direction
from arion.game.commands import Page, Verb
from arion.ui.input.keymap import button
from arion.ui.panels.automap import PANEL_CELL
from arion.ui.panels.layout import lay_out
from arion.ui.render.camera import Camera, Lens
from arion.ui.render.options import ViewOptions
from arion.ui.render.picking import FloorSpot
from arion.ui.screens.dialogs import PageDialog
from arion.ui.screens.touches import touch_at
from arion.world import blueprint as drawn
from arion.world import wiring
from arion.world.terrain import Terrain
from support.hands import Mouse
from support.scenes import give, put_on
from tools.scenes import ANYWHERE
from tools.wired_scenes import gatehouse

EAST, NORTH = Direction.EAST, Direction.NORTH
APPLE = drawn.ItemSpot(at=ANYWHERE, kind="apple")


class Pointer(Mouse):
    def __init__(self, player):
        super().__init__(player)
        player.play.tutorial.words = lambda keymap: ""  # a hint would lie over the view
        self.wake()
        player.app.frame(1)

    def share(self, across, down):
        box = lay_out(self.player.app.canvas.box).view
        return box.left + across * box.width, box.top + down * box.height

    def spot(self, ahead, height, aside=0):
        """From the middle of the party's cell."""
        lens = Lens(lay_out(self.player.app.canvas.box).view.size)
        right, depth = Camera(0, 0, 0).relative(aside, -ahead)
        return self.share(
            lens.column(right, depth) / lens.width, lens.row(height, depth) / lens.height
        )

    def label(self, at, lettered):
        """The words that pointing there adds to the window."""
        player = self.player
        lettered.clear()
        player.play.dirty = True
        player.send(pygame.MOUSEMOTION, pos=(0, 0))
        player.app.frame(0)
        before = {line[0] for line in lettered}
        player.send(pygame.MOUSEMOTION, pos=tuple(round(n * player.app.canvas.scale) for n in at))
        player.app.frame(0)
        return list(dict.fromkeys(line[0] for line in lettered if line[0] not in before))

    def go(self, at):
        self.click(at)
        while self.player.play.controller.errand and self.player.screen == "PlayScreen":
            self.player.app.tick(0.2)
        self.player.app.frame(0.6)


def kobold(**details):
    return drawn.MonsterSpot(at=ANYWHERE, kind="kobold", count=1, facing=EAST, **details)


def test_an_item_is_named_and_then_walked_to_and_taken(scene, lettered):
    player = scene("######", "#@.a.#", "######", a=APPLE)
    mouse = Pointer(player)
    assert mouse.label(mouse.spot(2.3, 0.03), lettered) == ["An apple", "Take"]
    mouse.go(mouse.spot(2.3, 0.03))
    assert player.verbs == [Verb.FORWARD, Verb.FORWARD, Verb.GET]
    assert not player.view.underfoot


def test_only_the_one_of_a_heap_is_taken_and_a_new_find_does_not_stop_the_walk(scene):
    heap = [APPLE, drawn.ItemSpot(at=ANYWHERE, kind="dagger")]
    player = scene("########", "#@.ha..#", "########", h=heap, a=APPLE)
    mouse = Pointer(player)
    mouse.go(mouse.spot(2.3, 0.03, aside=-0.19))
    assert [item.kind for item in player.view.underfoot] == ["apple"]
    assert player.view.at == Cell(3, 1)


def test_a_walk_to_a_thing_stops_when_a_foe_comes_into_sight(scene):
    player = scene("#######", "#@.ak.#", "#######", a=APPLE, k=kobold())
    mouse = Pointer(player)
    mouse.go(mouse.spot(2.3, 0.03))
    assert player.verbs == [Verb.FORWARD]


@pytest.mark.parametrize(
    ("thing", "spot", "label", "screen"),
    [
        (drawn.ChestSpot(at=ANYWHERE), (2.3, 0.1), ["A chest", "Try"], "ChoiceDialog"),
        (
            drawn.Sign(at=ANYWHERE, text="Hush", facing=EAST),
            (2.5, 0.45),
            ["A sign", "Read"],
            "PageDialog",
        ),
    ],
)
def test_a_click_opens_what_a_thing_has_to_offer(scene, lettered, thing, spot, label, screen):
    player = scene("#####", "#@.t#", "#####", t=thing)
    mouse = Pointer(player)
    assert mouse.label(mouse.spot(*spot), lettered) == label
    mouse.go(mouse.spot(*spot))
    assert screen in [kind.__name__ for kind in type(player.gui.top).__mro__]


def test_a_lever_on_a_side_wall_is_faced_and_pulled(scene):
    lever = wiring.Lever(at=ANYWHERE, id=1, target=Cell(3, 1), facing=NORTH)
    player = scene("#####", "#@l=#", "#####", l=lever)
    mouse = Pointer(player)
    mouse.go(mouse.spot(1, 0.4, aside=-0.5))
    assert player.verbs == [Verb.FORWARD, Verb.TURN_LEFT, Verb.INTERACT]
    assert player.play.controller.chart.terrain(Cell(3, 1)) is not Terrain.GATE


def test_a_person_is_talked_to(launch, home):
    player = launch(gatehouse(home))
    mouse = Pointer(player)
    mouse.go(mouse.spot(1, 0.4, aside=0.95))
    assert player.sent[-1].choice == "talk"
    assert player.screen != "PlayScreen"


def test_a_door_is_opened_and_a_ladder_climbed(scene):
    player = scene("######", "#@.+>#", "######")
    mouse = Pointer(player)
    mouse.go(mouse.spot(2, 0.4))
    assert player.play.controller.chart.terrain(Cell(3, 1)) is Terrain.OPEN_DOOR
    mouse.go(mouse.spot(Cell(4, 1).steps_to(player.view.at) + 0.3, 0.1))
    assert player.verbs[-1] is Verb.DOWN


def test_a_foe_is_approached_a_step_at_a_time_and_then_attacked(scene, lettered):
    player = scene("#####", "#@.k#", "#####", k=kobold(asleep=True))
    mouse = Pointer(player)
    assert mouse.label(mouse.spot(1.62, 0.06), lettered) == ["A kobold, asleep", "Step closer"]
    mouse.go(mouse.spot(1.62, 0.06))
    mouse.go(mouse.spot(0.62, 0.06))
    assert player.verbs == [Verb.FORWARD, Verb.ATTACK]


@pytest.mark.parametrize(("row", "verb"), [("#@k+.#", Verb.ATTACK), ("#@.k+#", Verb.FORWARD)])
def test_a_click_between_two_foes_is_on_them_and_not_on_the_door_behind(scene, lettered, row, verb):
    pair = drawn.MonsterSpot(at=ANYWHERE, kind="kobold", count=2, facing=EAST)
    player = scene("######", row, "######", k=pair)
    mouse = Pointer(player)
    assert mouse.label(mouse.share(0.5, 0.5), lettered)[0].startswith("2 kobolds")
    mouse.go(mouse.share(0.5, 0.5))
    assert player.verbs == [verb]


def test_with_a_bow_in_hand_a_foe_in_line_is_shot(scene):
    player = scene("#####", "#@.k#", "#####", k=kobold(asleep=True))
    put_on(player.play.session.game, "sling")
    give(player.play.session.game, "arrow")
    player.play.controller.look()
    mouse = Pointer(player)
    mouse.go(mouse.spot(1.62, 0.06))
    assert player.verbs == [Verb.FIRE]


@pytest.mark.parametrize(
    ("across", "down", "verb"),
    [
        (0.04, 0.5, Verb.TURN_LEFT),
        (0.96, 0.5, Verb.TURN_RIGHT),
        (0.5, 0.74, Verb.FORWARD),
        (0.5, 0.1, Verb.FORWARD),
        (0.5, 0.96, Verb.BACK),
    ],
)
def test_the_edges_turn_and_the_floor_steps(scene, across, down, verb):
    player = scene("######", "#.@..#", "######")
    mouse = Pointer(player)
    mouse.go(mouse.share(across, down))
    assert player.verbs == [verb]


def test_a_pit_is_jumped_into_only_from_its_brink_and_after_a_question(scene, lettered):
    player = scene("#####", f"#@.{Terrain.PIT.glyph}#", "#####")
    mouse = Pointer(player)
    assert mouse.label(mouse.spot(2, 0), lettered) == ["A pit", "Step forward"]
    mouse.go(mouse.spot(2, 0))
    mouse.go(mouse.spot(1, 0))
    assert (player.view.at, player.labels[0]) == (Cell(2, 1), "Jump down")


def test_a_far_floor_is_walked_to(scene):
    player = scene("######", "#@...#", "#....#", "######")
    mouse = Pointer(player)
    mouse.go(mouse.spot(2, 0, aside=1))
    assert player.view.at == Cell(3, 2)


def test_nothing_is_named_that_the_dark_or_the_classic_view_hides(scene, lettered):
    player = scene("#########", "#@....ak#", "#########", a=APPLE, k=kobold())
    mouse = Pointer(player)
    assert mouse.label(mouse.spot(5.3, 0.03), lettered) == ["Step forward"]

    player = scene("#####", "#@.a#", "#####", a=APPLE)
    player.play.viewport.options = ViewOptions(classic=True)
    mouse = Pointer(player)
    assert mouse.label(mouse.spot(2.3, 0.03), lettered) == ["Walk there"]


def test_a_mimic_is_labelled_as_what_it_seems(scene, lettered):
    labels = []
    content = scene("###", "#@#", "###").play.session.game.content
    mimic = next(kind.id for kind in content.monsters.values() if kind.disguise == "chest")
    for thing in (
        drawn.ChestSpot(at=ANYWHERE),
        drawn.MonsterSpot(at=ANYWHERE, kind=mimic, count=1),
    ):
        mouse = Pointer(scene("#####", "#@.t#", "#####", t=thing))
        labels.append(mouse.label(mouse.spot(2.3, 0.1), lettered))
    assert labels == [["A chest", "Try"]] * 2


def test_one_click_too_many_in_a_fight_does_not_walk(scene):
    player = scene("#####", "#@k.#", "#####", k=kobold(asleep=True))
    player.play.session.game.state.level.groups[0].members[0].hp = 1
    mouse = Pointer(player)
    for _ in range(2):
        mouse.hold(mouse.spot(0.62, 0.06))
        mouse.let_go()
        player.app.frame(0.1)
        player.app.frame(0.1)
    assert player.verbs == [Verb.ATTACK]
    assert not player.view.foes


def test_with_a_foe_near_a_click_on_the_automap_takes_one_step(scene):
    player = scene("#########", "#...@.k.#", "#########", k=kobold())
    player.play.session.game.state.level.groups[0].state = "hunting"
    player.press("left", "right")
    x, y = lay_out(player.app.canvas.box, in_danger=not player.view.safe).automap.center
    Pointer(player).go((x - 2 * PANEL_CELL, y))
    assert player.view.at == Cell(3, 1)


def test_face_to_face_a_click_on_the_foot_of_the_view_does_nothing(scene):
    player = scene("######", "#.@k.#", "######", k=kobold(asleep=True))
    view, chart = player.view, player.play.controller.chart
    assert view.encounter
    assert touch_at([FloorSpot(view.at)], 0.86, 0.92, view, chart).does is None


def test_the_arrows_do_not_move_when_a_fight_begins(scene):
    player = scene("######", "#@.k.#", "######", k=kobold(asleep=True))
    mouse = Pointer(player)
    place = mouse.place_of(button(Verb.FORWARD))
    mouse.press(button(Verb.FORWARD))
    player.wait(2)
    assert player.view.encounter
    assert mouse.place_of(button(Verb.FORWARD)) == place


def test_the_label_keeps_off_a_foe_that_is_being_struck(scene, lettered):
    player = scene("#####", "#@k.#", "#####", k=kobold(asleep=True))
    player.play.session.game.state.level.groups[0].members[0].hp = 500
    mouse, name = Pointer(player), player.view.foes[0].name.capitalize()

    def times_lettered():
        lettered.clear()
        player.play._mouse.draw(player.app.canvas, is_on_top=True)
        return sum(line[0].startswith(name) for line in lettered)

    mouse.go(mouse.share(0.5, 0.5))
    player.wait(3)
    assert times_lettered() == 0
    player.play.point(mouse.share(0.5, 0.4))
    assert times_lettered() == 1


def test_a_click_beside_a_page_puts_it_away(scene):
    player = scene("####", "#@.#", "####")
    mouse = Pointer(player)
    player.gui.push(PageDialog(player.gui, Page(title="A page")))
    player.app.frame(1)
    mouse.click(mouse.share(0.5, 0.5))
    assert player.screen == "PageDialog"
    mouse.click(mouse.share(0.5, 0.05))
    assert (player.screen, player.sent) == ("PlayScreen", [])
