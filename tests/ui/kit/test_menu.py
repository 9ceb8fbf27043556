from functools import partial

import pytest

from arion.ui.kit.box import Box
from arion.ui.kit.field import Field
from arion.ui.kit.menu import Menu, Row


@pytest.fixture
def chosen():
    return []


@pytest.fixture
def rows(chosen):
    return [Row(letter, partial(chosen.append, letter), letter) for letter in "abcdefghiA"]


def test_a_letter_chooses_its_row_case_and_all(rows, chosen):
    menu = Menu(rows)
    assert [menu.press(key) for key in "Acz"] == [True, True, False]
    assert chosen == ["A", "c"]


def test_the_cursor_wraps_round_and_crosses_columns(rows, chosen):
    menu = Menu(rows, columns=2)
    for key in ("keypad 8", "keypad 5", "keypad 4", "enter", "home", "right", "space"):
        menu.press(key)
    assert chosen == ["A", "e", "f"]


def test_a_long_menu_scrolls_to_its_focus_and_a_click_chooses_what_is_seen(canvas, rows, chosen):
    menu = Menu(rows, row_height=30)
    menu.press("end")
    menu.draw(canvas, Box(0, 0, 300, 90))
    assert not menu.click((10, 100))
    assert menu.click((10, 5))
    assert chosen == ["h"]


def test_an_empty_menu_takes_no_key(canvas):
    menu = Menu([])
    menu.draw(canvas, Box(0, 0, 300, 90))
    assert not any(menu.press(key) for key in ("down", "enter", "end"))


def test_typing_replaces_a_default_and_stops_at_the_limit():
    field = Field("Aldous", limit=4)
    for typed in ("Z", "o", "e", "\u0308", "\n", "yyy"):
        field.type(typed)
    assert field.text == "Zoëy"


def test_a_number_is_typed_on_either_set_of_digits():
    field = Field(numeric=True)
    taken = [field.press(key) for key in ("keypad +", "1", "keypad 7", "keypad .", "keypad 0", "f")]
    assert (field.text, taken[-1]) == ("+10", False)
