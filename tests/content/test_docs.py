"""The examples in docs/data.md load, and its lists of words are whole."""

import re
from pathlib import Path
from typing import get_args

from arion.content.loader import load_content
from arion.content.moves import Grip, Marks, Occasion, Trigger
from arion.content.vocabulary import Knack
from support.mods import write

PAGE = (Path(__file__).parents[2] / "docs" / "data.md").read_text(encoding="utf-8")


def test_the_examples_that_name_their_file_load_together_with_no_warning(tmp_path):
    examples = dict(re.findall(r"```toml\n# (\w+)\.toml\n(.*?)```", PAGE, re.DOTALL))
    warnings = []
    content = load_content(write(tmp_path, **examples), warn=warnings.append)
    assert warnings == []
    assert content.monsters["bog_ogre"].moves["overhead_smash"].wind_up.marks == "ahead"
    assert content.surfaces["tar"].clings and content.clouds["marsh_gas"].drifts
    assert content.talents["tar_pot"].is_action and content.items["bog_hook"].knack == "reach"


def test_every_occasion_mark_grip_trigger_and_knack_is_named():
    for words in (Occasion, Marks, Grip, Trigger, Knack):
        assert [word for word in get_args(words) if f"`{word}`" not in PAGE] == []
