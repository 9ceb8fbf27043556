from types import SimpleNamespace

import pytest

from arion.core.geometry import Cell, Direction
from arion.game.commands import Verb
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import tint_for
from arion.ui.panels.map_symbols import legend
from arion.world import wiring
from arion.world.blueprint import Prop
from arion.world.terrain import Terrain
from support.hands import Gamepad, Keypad, Mouse
from tools.scenes import ANYWHERE
from tools.wired_scenes import GATE, gatehouse

DEVICES = [Keypad, Mouse, Gamepad]
FERRYMAN, BUTTON, FACE, TOMB = Cell(2, 2), Cell(2, 1), Cell(4, 1), Cell(4, 2)  # where to stand


@pytest.fixture
def standing(launch, home):
    def standing(at, facing=Direction.SOUTH):
        session = gatehouse(home)
        session.game.state.party.at, session.game.state.party.facing = at, facing.left
        player = launch(session)
        player.press("right")
        return player

    return standing


@pytest.fixture
def shown(lettered):
    def shown(player):
        lettered.clear()
        canvas = player.app.canvas  # with other assets, every kept panel is painted afresh
        player.gui.top.draw(Canvas(canvas.surface, canvas.assets.showing(canvas.keymap)))
        return " ".join(text for text, *_ in lettered)

    return shown


@pytest.mark.parametrize("device", DEVICES)
def test_one_device_takes_an_errand_and_reads_the_journal(standing, shown, device):
    player = standing(FERRYMAN)
    hands = device(player)
    hands.do(Verb.INTERACT)
    assert all(words in shown(player) for words in ("The ferryman", "stooped", "90000 gold"))
    hands.choose("I will fetch")
    assert "In your journal" in shown(player)
    hands.choose("Farewell")
    hands.do(Verb.JOURNAL)
    assert "will not row" in shown(player)


@pytest.mark.parametrize("device", DEVICES)
def test_one_device_spells_out_the_answer_to_a_riddle(standing, device):
    player = standing(FACE)
    hands = device(player)
    hands.do(Verb.INTERACT)
    hands.spell("river")
    assert player.play.session.game.state.level.terrain(GATE) is Terrain.FLOOR


def test_typing_a_riddles_answer_gives_no_command(standing):
    player = standing(FACE)
    player.press("space", *"a river", "enter")
    assert [command.text for command in player.sent[-2:]] == [None, "a river"]


def test_a_price_that_cannot_be_paid_leaves_the_talk_open(standing, shown):
    player = standing(FERRYMAN)
    player.press("space", "c")
    assert "That costs 90000 gold" in shown(player)
    assert player.gui.top.menu.focus.dim


def test_long_words_and_many_choices_can_all_be_read(standing, shown):
    player = standing(FERRYMAN)
    player.press("space", "a")
    assert "last night" not in shown(player) and "last house" not in shown(player)
    player.press(*["keypad 6"] * 4, "keypad 1")
    assert "last night" in shown(player) and "last house" in shown(player)


def test_every_use_of_every_scenery_shows_its_odds_at_once(scene, home, shown):
    player = scene("####", "#@s#", "####", s=Prop(at=ANYWHERE))
    level = player.play.session.game.state.level
    for kind in (kind for kind in home.content.scenery.values() if kind.uses):
        level.set_fittings([Prop(at=Cell(2, 1), kind=kind.id)])
        player.play.controller.look()
        player.tap("space")
        words = shown(player)
        for option in player.gui.top.question.options:
            assert option.detail in words and option.note in words, kind.id
        player.tap("escape")


def test_listening_to_scenery_tells_what_was_heard(standing, shown):
    player = standing(TOMB)
    player.press("space")
    before = player.gui.top.prompt
    player.choose("Listen")
    assert player.gui.top.prompt.removeprefix(before).strip() in shown(player)
    assert player.gui.top.prompt != before and "Listen to it first" not in player.labels


def test_a_timer_counts_down_on_the_view_and_ticks_in_the_panel(standing, shown):
    player = standing(BUTTON)
    player.press("space", ".")
    assert all(words in shown(player) for words in ("The gate falls", "5 turns", "Ticking, here"))
    player.press(*"......")
    assert "The gate falls" not in shown(player)


def test_a_draught_is_captioned_and_the_crack_beside_it_is_searched(standing, shown):
    player = standing(Cell(3, 3))
    assert "A draught, ahead" in shown(player) and "A draught, south" in shown(player)
    player.press("space")
    assert player.play.controller.chart.terrain(Cell(3, 4)) is Terrain.DOOR


@pytest.mark.parametrize("device", DEVICES)
def test_each_of_several_things_to_do_on_a_cell_can_be_reached(scene, device):
    parts = [wiring.WallButton(at=ANYWHERE, id=1), wiring.Alcove(at=ANYWHERE, id=2)]
    player = scene("####", "#@x#", "####", x=parts)
    player.press("up")
    hands = device(player)
    hands.do(Verb.INTERACT)
    hands.choose("Put something")
    hands.choose("potion")
    assert player.play.session.game.state.level.wiring.alcoves


def test_the_map_tells_what_is_worth_a_try_from_what_is_used_up(standing, shown):
    player = standing(TOMB)

    def signs():
        return legend(player.play.controller.chart, Direction.NORTH, 18, tint_for(False))

    assert {"Worth a try", "Button", "Will talk", "Trapdoor"} <= set(signs())
    assert "Used up" not in signs()
    player.press("space", "a")
    assert "Used up" in signs()


def test_each_new_thing_gets_its_hint(standing, home):
    player = standing(BUTTON)
    hints = set()
    for key in ["space", "up", "left", "up", *["left", "right"] * 4, "up", "left", "right"]:
        hints.add(player.play.tutorial.words(player.gui.keymap))
        player.play.tutorial.tick(30)
        player.press(key)
    for subject in ("counting down", "stone ear", "fine crack", "weight", "talk to", "gleams"):
        assert any(subject in hint for hint in hints), subject


def test_a_step_into_a_pit_asks_and_then_falls(scene):
    player = scene("####", "#@:#", "####")
    level = player.view.level
    player.press("up", "y")
    assert player.screen == "PlayScreen" and player.view.level != level


def test_the_log_does_not_spill_behind_a_talk(standing, shown):
    player = standing(FERRYMAN)
    player.press("space")
    for number in range(6):
        player.play.controller.messages.append(f"Line {number} " + "goes on and on, " * 4)

    def log(player):
        return shown(SimpleNamespace(app=player.app, gui=SimpleNamespace(top=player.play)))

    assert "Line 5" not in log(player)
    player.gui.pop()
    assert "Line 5" in log(player)
