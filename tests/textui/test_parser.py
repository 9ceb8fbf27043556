import json
from pathlib import Path

import pytest

from arion.core.geometry import Direction
from arion.game.commands import Verb
from arion.textui.help import help_on
from arion.textui.parser import NotUnderstood, Request, parse
from arion.textui.vocabulary import WORDS, TextAction
from arion.ui.input.bindings import BINDINGS
from arion.ui.input.situation import Situation


def test_every_verb_and_action_has_a_word():
    assert set(WORDS) == {*Verb, *TextAction, *Direction}
    assert len(WORDS) == len(Verb) + len(TextAction) + len(Direction)


def test_every_name_and_key_means_its_own_word_in_any_case():
    for word in WORDS.values():
        for typed in (*word.names, *map(str.upper, word.names), *word.keys):
            assert parse(typed) == Request(word.does), typed


def test_whatever_was_understood_at_the_first_release_keeps_its_meaning():
    """The file has each meaning's keys, and the shortest and longest forms of its names."""
    released = json.loads((Path(__file__).parent / "released_words.json").read_bytes())
    for meaning, forms in released.items():
        for shortest, _, longest in (form.partition("..") for form in forms):
            whole = longest or shortest
            for length in range(len(shortest), len(whole) + 1):
                if not whole[:length].endswith(" "):
                    assert parse(whole[:length]).does == meaning, whole[:length]


def test_the_windows_letters_and_digits_keep_their_meanings():
    for binding in (each for each in BINDINGS if isinstance(each.does, Verb)):
        for key in (key.removeprefix("keypad ") for key in binding.keys):
            is_shared = key in ("n", ".", "p", "V", "Z") and binding.does is not Verb.WAIT
            is_late = binding.does in (Verb.PARRY, Verb.TALENT)  # their keys were taken
            if len(key) == 1 and not is_shared and not is_late:
                shopping = binding.only is Situation.SHOPPING
                typed = f"{key} thing" if key in "esw" else key
                assert parse(typed, shopping=shopping).does is binding.does, key


@pytest.mark.parametrize(
    ("typed", "does", "words"),
    [
        ("e", Direction.EAST, ""),
        ("e 3", Direction.EAST, "3"),
        ("W", Direction.WEST, ""),
        ("go north 2", Direction.NORTH, "2"),
        ("Go down.", Verb.DOWN, ""),
        ("travel down", TextAction.TRAVEL, "down"),
        ("inv", TextAction.INVENTORY, ""),
        ("I", TextAction.INVENTORY, ""),
        ("take off  Robe", Verb.TAKE_OFF, "Robe"),
        ("take robe", Verb.GET, "robe"),
        ("x rat", Verb.EXAMINE, "rat"),
    ],
)
def test_lines_as_people_type_them(typed, does, words):
    assert parse(typed) == Request(does, tuple(words.split()))


@pytest.mark.parametrize(
    ("typed", "reply"),
    [("atack", "Did you mean attack"), ("dr", "drink or drop"), ("%$#", "That is not a word")],
)
def test_a_mistake_gets_a_hint(typed, reply):
    with pytest.raises(NotUnderstood, match=reply):
        parse(typed)


def test_help_lists_and_explains_every_word():
    listing = " ".join(help_on([]))
    for word in WORDS.values():
        assert f" {word.names[0]}" in listing
        assert word.purpose in help_on(word.names[0].split())[0]
