import random

from arion.ui.kit import theme
from arion.ui.kit.box import Box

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
