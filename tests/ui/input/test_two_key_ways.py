"""A fight shows the keypad's two keys in turn, rather than a key that needs Ctrl."""

import pytest

from arion.game.commands import Verb
from arion.ui.input.bindings import Action
from arion.ui.input.keymap import Keymap
from arion.ui.input.situation import Situation


@pytest.mark.parametrize(
    ("does", "first", "second"),
    [(Action.STYLE, "5", "8"), (Verb.STEP_LEFT, "[", "4"), (Verb.TALENT, "Q", "*")],
)
def test_a_fight_shows_the_two_key_way(does, first, second):
    assert Keymap().shown(does, Situation.FIGHTING) == (first, f"keypad 3 then keypad {second}")
    assert Keymap(has_keypad=False).shown(does, Situation.FIGHTING) == (first,)
