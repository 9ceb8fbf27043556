"""What the window shows of noises, stealth and foes' minds."""

import pygame
import pytest

from arion.core.geometry import Bearing, Cell, Direction
from arion.game.commands import Verb
from arion.ui.input.keymap import button
from arion.ui.kit.badges import STATES, STORIES, THREATS, Badge, badge_picture
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import tint_for
from arion.ui.panels import footing
from arion.ui.panels.layout import lay_out
from arion.ui.panels.sound_marks import SoundMarks, edge_cues, rose_marks
from arion.ui.tutorial import LONGEST_SECONDS
from arion.world.blueprint import Beat, ItemSpot, Masker, MonsterSpot, SurfaceSpot
from support.hands import Gamepad
from tools.scenes import ANYWHERE

AREA = Box(0, 0, 880, 540)


def monster(kind="kobold", count=1, **details):
    return MonsterSpot(at=ANYWHERE, kind=kind, count=count, **details)


SLEEPERS = monster(count=3, asleep=True)
GUARD = monster(facing=Direction.EAST)


@pytest.fixture
def words(lettered):
    def words(player):
        lettered.clear()
        player.play._hud = type(player.play._hud)(player.play.viewport, player.play._wares)
        player.gui.top.draw(player.app.canvas)
        return {text for text, *_ in lettered}

    return words


def painted(canvas, view, **options):
    """Where the marks of noises put any ink."""
    marks = SoundMarks()
    marks.arrange(view, AREA, **{"relative": False, "classic": False} | options)
    canvas.surface.fill((1, 2, 3))
    marks.draw(canvas)
    ink = pygame.mask.from_threshold(canvas.surface, (1, 2, 3), (1, 1, 1))
    ink.invert()
    return ink


def test_threats_differ_by_shape_alone_and_stories_and_states_by_glyph(dummy_display):
    def picture(*badge):
        return badge_picture(Badge(*badge), 24, tint_for(colour_blind=True))

    shapes = [pygame.mask.from_surface(picture(threat)).outline() for threat in THREATS]
    assert len(set(map(tuple, shapes))) == len(THREATS)
    for table in (STORIES, STATES):
        glyphs = {pygame.image.tobytes(picture("fair", *each), "RGBA") for each in table.values()}
        assert len(glyphs) == len(table)


def test_the_rose_keeps_to_the_compass_unless_the_setting_turns_it(scene):
    view = scene("#########", "#@....k.#", "#########", k=SLEEPERS).view
    assert list(rose_marks(view, relative=False)) == [Bearing.EAST]
    assert list(rose_marks(view, relative=True)) == [Bearing.NORTH]


@pytest.mark.parametrize(("turns", "side"), [(1, "left"), (2, "behind"), (3, "right")])
def test_no_noise_from_elsewhere_hangs_over_the_way_ahead(scene, canvas, turns, side):
    player = scene("#########", "#@....k.#", "#########", k=SLEEPERS)
    player.press(*["right"] * turns)
    assert [cue.side for cue in edge_cues(player.view)] == [side]
    ahead = canvas.pixels(Box(220, 0, 440, 440))
    ink = painted(canvas, player.view)
    assert ink.count()
    assert not ink.overlap(pygame.mask.Mask(ahead.size, fill=True), ahead.topleft)


def test_the_classic_rose_is_as_large_as_the_view(scene, canvas):
    view = scene("#########", "#@....k.#", "#########", k=SLEEPERS).view
    x, y = canvas.units(painted(canvas, view, classic=True).centroid())
    assert x > AREA.right - 60 and abs(y - AREA.centery) < 4


def test_a_mark_goes_when_its_maker_is_seen_but_one_at_your_back_is_pointed_out(scene, canvas):
    player = scene("######", "#@.k.#", "######", k=GUARD)
    assert player.view.sounds
    assert not painted(canvas, player.view).count()
    player.press("left", "left")
    assert [(cue.side, cue.volume) for cue in edge_cues(player.view)] == [("behind", 0)]


def test_listening_gives_a_noise_its_number(scene, words):
    player = scene("#########", "#@....k.#", "#########", k=SLEEPERS)
    assert "Ahead: snoring" in words(player)
    player.press(".")
    assert {"Ahead: 3 snoring", "Listening"} <= words(player)


@pytest.mark.parametrize("calm", [False, True])
def test_a_new_noise_ripples_for_a_moment_unless_motion_is_reduced(scene, calm):
    view, marks = scene("#########", "#@....k.#", "#########", k=SLEEPERS).view, SoundMarks()
    marks.hear(view, calm=calm)
    assert marks.advance(0.25) is not calm
    marks.advance(1)
    marks.hear(view, calm=calm)
    assert not marks.swelling


def test_the_bar_follows_the_gait_the_hood_and_the_floor(scene, words):
    floors = {kind[0]: SurfaceSpot(at=ANYWHERE, kind=kind) for kind in ("gravel", "moss")}
    player = scene("######", "#@gm.#", "######", **floors)
    stealth = player.view.stealth
    assert {
        f"Walking: heard at {stealth.heard_from}",
        f"Seen at {stealth.seen_from}, light at {stealth.light_seen_from}",
        "Loud gravel ahead",
    } <= words(player)
    player.press("Z", "V", "up")
    heard = f"Sneaking: heard at {player.view.stealth.heard_from}"
    assert {heard, "Hooded: hidden", "Loud gravel"} <= words(player)
    player.press("up")
    assert "Quiet moss" in words(player)


def test_a_masking_din_is_named_in_the_bar_and_among_the_noises(scene, words):
    player = scene("#####", "#@f.#", "#####", f=Masker(at=ANYWHERE, kind="falls"))
    assert {"Masked by the falls", "Falling water, east"} <= words(player)


def test_a_lure_that_takes_is_named_in_the_bar(scene, words):
    guard = MonsterSpot(at=ANYWHERE, kind="kobold", count=1, facing=Direction.NORTH)
    player = scene("############", "#@.........#", "#########m##", "############", m=guard)
    player.press("p")
    assert "The lure covers you" in words(player)


def test_a_crowded_bar_gives_up_words_and_not_readings(canvas, lettered):
    shown = [footing.Reading("eye", "A long reading indeed", "Brief", (9, 9, 9), Verb.HOOD)] * 12
    panel = canvas.surface.subsurface(canvas.pixels(lay_out(canvas.box).footing))
    canvas = Canvas(panel, canvas.assets)
    toggles = footing.paint_footing(canvas, shown, unrest=80, plan=None)
    unrest = next(box for text, _, box, _ in lettered if text == "Unrest!")
    assert len(toggles) == 12
    assert canvas.pixels(toggles[-1][0]).bottom <= unrest.top


def test_a_click_on_the_bar_sneaks(scene):
    player = scene("####", "#@.#", "####")
    place = next(box for box, key in player.play.buttons if key == button(Verb.SNEAK))
    at = player.app.canvas.pixels(place).center
    player.send(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=at)
    assert player.view.stealth.sneaking


def test_the_card_offers_a_blow_by_surprise(scene, words):
    player = scene("#####", "#@.k#", "#####", hero="halfling:rogue", k=GUARD)
    player.press("Z", "V", "up")
    assert "Surprise: ×4 damage" in words(player)


def test_the_map_names_the_prize_the_beat_and_a_sleeper(scene, words):
    warden = [monster("dredger"), Beat(at=ANYWHERE, corners=(Cell(7, 1),))]
    prize = ItemSpot(at=ANYWHERE, kind="garnet", prize=True)
    player = scene("##########", "#@..kw..p#", "##########", k=SLEEPERS, w=warden, p=prize)
    player.press(".", "m")
    captions = set()
    for _ in range(7):
        player.press("right")
        captions |= {part for text in words(player) for part in text.split(" · ")}
    assert {"A sleeper", "The warden's beat", "The prize"} <= captions


@pytest.mark.parametrize(
    ("keys", "verb"),
    [
        (("keypad 3", "keypad 5"), Verb.SNEAK),
        (("keypad 3", "keypad ."), Verb.HOOD),
        (("keypad 3", "keypad 9"), Verb.PEBBLE),
        (("ctrl+keypad 5",), Verb.SNEAK),
        (("ctrl+keypad 2",), Verb.HOOD),
        (("ctrl+keypad 8",), Verb.PEBBLE),
    ],
)
def test_the_keypad_alone_reaches_each_way_of_stealth(scene, keys, verb):
    player = scene("#####", "#@..#", "#####")
    player.press(*keys)
    assert player.verbs == [verb]


def test_a_gamepad_is_shown_the_way_to_stealth(scene, words):
    player = scene("#########", "#@....k.#", "#########", k=SLEEPERS)
    Gamepad(player).tap("pad left")
    player.app.frame(1)
    assert "Sneak · Hood · Pebble" in words(player)
    Gamepad(player).do(Verb.SNEAK)
    assert player.view.stealth.sneaking


def test_older_settings_keep_their_keys_without_a_complaint(scene, home):
    home.change_settings(keys={"search": ("Z",), "shout": ("p", "ctrl+keypad 2")})
    notices = []
    home.notify = lambda *problems: notices.extend(problems)
    player = scene("#####", "#@..#", "#####")
    player.press("Z", "p", "ctrl+keypad 2")
    assert player.verbs == [Verb.SEARCH, Verb.SHOUT, Verb.SHOUT]
    assert notices == []


def test_the_key_bar_offers_stealth_only_when_something_is_near(scene, words):
    offers = {"Sneak", "Hood", "Pebble", "Listen"}
    assert offers <= words(scene("#########", "#@....k.#", "#########", k=SLEEPERS))
    assert not offers & words(scene("####", "#@.#", "####"))


@pytest.mark.parametrize(
    ("row", "spot", "lessons"),
    [
        ("#@....k#", SLEEPERS, ["The rose shows where", "stand still and listen"]),
        ("#@.k...#", GUARD, ["to sneak", "toss a pebble"]),
        ("#@....k#", monster("dredger", facing=Direction.EAST), ["is a warden"]),
    ],
)
def test_each_part_of_the_hunt_has_a_hint_when_it_first_matters(scene, row, spot, lessons):
    player = scene("########", row, "########", k=spot)
    for lesson in lessons:
        assert lesson in player.play.tutorial.words(player.gui.keymap)
        player.play.tutorial.tick(LONGEST_SECONDS)
        player.press("left")


def test_the_words_for_what_is_behind_keep_clear_of_buttons(scene, canvas, lettered):
    player = scene("######", "#m.@.#", "######", m=GUARD)
    marks, across_the_foot = SoundMarks(), AREA.copy().cut_bottom(80)
    marks.arrange(player.view, AREA, relative=False, classic=False)
    marks.keep_clear_of([across_the_foot])
    lettered.clear()
    marks.draw(canvas)
    [ink] = [ink for text, ink, *_ in lettered if text.startswith("Behind")]
    assert ink.bottom <= canvas.pixels(across_the_foot).top
