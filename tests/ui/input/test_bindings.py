import re
from pathlib import Path

import pytest

from arion.game.commands import Verb
from arion.ui.input.bindings import BINDINGS, GROUPS, MAP_KEYS, NAV_KEYS, Action
from arion.ui.input.gamepad import AXES, BUTTONS
from arion.ui.input.keys import PAD_KEYS, spelt
from arion.ui.input.presets import preset_table
from arion.ui.screens.help import COLUMNS, CRAMPED_PAGES

KEYS_PAGE = Path(__file__).parents[3] / "docs" / "keys.md"


def documented(heading):
    """The rows of the table under that heading, as labels with their keys."""
    section = KEYS_PAGE.read_text(encoding="utf-8").split(f"# {heading}\n")[1].split("\n#")[0]
    rows = [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("|")][2:]
    return [(label.strip(), set(re.findall("`(.+?)`", " ".join(keys)))) for label, *keys in rows]


def test_each_command_has_a_name_of_its_own_in_the_settings():
    assert len({binding.name for binding in BINDINGS}) == len(BINDINGS)


def test_the_gamepad_has_the_buttons_that_the_bindings_know():
    real = {*BUTTONS.values(), *(key for ends in AXES.values() for key in ends if key)}
    assert real == set(PAD_KEYS)


def test_everything_that_a_player_can_ask_for_has_a_key():
    answers = {Verb.APPRAISE, Verb.QUICK}  # each place on the bar is an action of its own
    assert {binding.does for binding in BINDINGS} == {*Verb, *Action} - answers


@pytest.mark.parametrize("pages", [[COLUMNS], CRAMPED_PAGES])
def test_help_shows_every_group(pages):
    assert sorted(name for page in pages for column in page for name in column) == sorted(GROUPS)


def test_the_docs_give_the_real_changes_of_the_laptop_preset():
    changed = [(b, keys) for b, keys in preset_table("laptop").items() if keys != b.keys]
    assert documented("The laptop preset") == [(b.label, {keys[0]}) for b, keys in changed]


@pytest.mark.parametrize("group", GROUPS)
def test_the_docs_give_the_real_bindings(group):
    real = [(b.label, {*map(spelt, b.keys), b.name}) for b in GROUPS[group]]
    assert documented(group) == real


def test_the_docs_give_the_real_keys_of_the_map():
    real = [(label, set(map(spelt, keys))) for label, keys in MAP_KEYS.items()]
    assert documented("On the map") == real


def test_the_docs_give_the_real_keys_of_menus():
    real = [set(map(spelt, keys)) for keys in NAV_KEYS.values()]
    assert [keys for _, keys in documented("Menus and pages")] == real
