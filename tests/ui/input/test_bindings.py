import re
from collections import Counter
from pathlib import Path

import pytest

from arion.game.commands import Verb
from arion.ui.input.bindings import BINDINGS, GROUPS, MAP_KEYS, NAV_KEYS, Action
from arion.ui.input.keys import spelt
from arion.ui.screens.help import COLUMNS

KEYS_PAGE = Path(__file__).parents[3] / "docs" / "keys.md"


def documented(heading):
    """The rows of the table under that heading, as labels with their keys."""
    section = KEYS_PAGE.read_text(encoding="utf-8").split(f"# {heading}\n")[1].split("\n#")[0]
    rows = [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("|")][2:]
    return [(label.strip(), set(re.findall("`(.+?)`", " ".join(keys)))) for label, *keys in rows]


def test_no_key_has_two_meanings_at_once():
    uses = Counter((key, binding.only) for binding in BINDINGS for key in binding.keys)
    assert [use for use, count in uses.items() if count > 1] == []


def test_everything_that_a_player_can_ask_for_has_a_key():
    answers = {Verb.APPRAISE}
    assert {binding.does for binding in BINDINGS} == {*Verb, *Action} - answers


def test_help_shows_every_group():
    assert sorted(name for column in COLUMNS for name in column) == sorted(GROUPS)


@pytest.mark.parametrize("group", GROUPS)
def test_the_docs_give_the_real_bindings(group):
    real = [(binding.label, set(map(spelt, binding.keys))) for binding in GROUPS[group]]
    assert documented(group) == real


def test_the_docs_give_the_real_keys_of_the_map():
    real = [(label, set(map(spelt, keys))) for label, keys in MAP_KEYS.items()]
    assert documented("On the map") == real


def test_the_docs_give_the_real_keys_of_menus():
    real = [set(map(spelt, keys)) for keys in NAV_KEYS.values()]
    assert [keys for _, keys in documented("Menus and pages")] == real
