import random
from pathlib import Path

import pygame
import pytest

from arion.ui.kit import system_fonts, theme
from arion.ui.kit.box import Box
from arion.ui.kit.fonts import left_to_right
from tools.scenes import session_on

ODD_CHARACTERS = "Wil é\u0301\u0301Жω龍😀\0\t\n\r\u200b\u202e\ud800 "


def odd_texts():
    rng = random.Random(1)
    for _ in range(60):
        yield (
            "".join(rng.choices(ODD_CHARACTERS, k=rng.choice([1, 2, 30, 300]))),
            rng.randint(40, 400),
        )


def test_wrapping_keeps_every_word_in_order_and_within_the_width(canvas):
    text = "The quick brown rat " * 9 + "W" * 90
    lines = canvas.wrap(text, theme.BODY, 200)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(canvas.width_of(line, theme.BODY) <= 200 for line in lines)


def test_a_line_is_set_smaller_before_it_is_cut_short(canvas):
    fit, words = canvas.assets.fonts.fit, "a ring of feather falling"
    width = canvas.width_of(words, theme.BODY)
    assert fit(words, theme.BODY, width) == (words, theme.BODY)
    assert fit(words, theme.BODY, width - 8)[0] == words
    assert fit(words, theme.BODY, width // 2)[0].endswith("…")


def test_no_text_whatever_leaves_its_box(canvas):
    canvas.surface.set_colorkey("black")
    for text, width in odd_texts():
        box = Box(100, 100, width, 3 * theme.BODY.leading)
        canvas.surface.fill("black")
        canvas.text(text, box, theme.BODY, theme.BONE, "right")
        canvas.paragraph(text, box, theme.BODY, theme.BONE)
        inked = canvas.surface.subsurface(0, 0, 500, 300).get_bounding_rect()
        assert not inked or canvas.pixels(box.inset(0, -6)).contains(inked), ascii(text)
    canvas.surface.set_colorkey(None)


@pytest.fixture
def installed(monkeypatch):
    """Sets which fonts the computer has."""

    def forget():
        system_fonts.font_with.cache_clear()
        system_fonts._found.clear()
        system_fonts._misses.clear()

    forget()
    yield lambda *files: monkeypatch.setattr(system_fonts, "installed", lambda: files)
    forget()


def test_a_letter_that_our_fonts_lack_is_taken_from_one_of_the_computers(
    canvas, installed, tmp_path
):
    damaged, spare = tmp_path / "damaged.ttf", Path(pygame.__file__).with_name("freesansbold.ttf")
    damaged.write_text("no font")
    installed(damaged, spare)
    fonts = canvas.assets.fonts
    letter, box = (fonts.render(each, theme.BODY, theme.BONE) for each in "ſ龍")
    assert pygame.image.tobytes(letter, "RGBA") != pygame.image.tobytes(box, "RGBA")
    assert fonts.missing == {"Chinese or Japanese"}


def test_with_no_font_for_a_name_the_player_is_told_once(launch, home, installed):
    installed()
    player = launch(session_on(home, None, "human:fighter", name="สมชาย"))
    [notice] = player.gui.notices.shown
    assert "Thai" in notice.text
    player.app.frame(60)
    player.press("C")
    assert not player.gui.notices.shown


def test_right_to_left_words_are_set_in_the_order_in_which_they_are_seen():
    assert left_to_right("Hi אב 12 גד!") == "Hi דג 12 בא!"
