"""The baked hands, and what they hold."""

import json

import pytest

from arion.core.bundle import PICTURES
from arion.core.errors import ArionError
from arion.ui.render.hand_frames import SKINS
from tools.art import hands
from tools.art.hands.anatomy import COVERINGS
from tools.art.hands.held import held_things


def test_each_is_baked_and_together_they_stay_small():
    files = list((PICTURES / "hands").glob("*.webp"))
    assert {file.stem for file in files} == {*held_things(), *(f"hand_{n}" for n in COVERINGS)}
    assert sum(file.stat().st_size for file in files) < 1_500_000


def test_every_portrait_of_a_race_has_a_skin():
    skins = json.loads((PICTURES / SKINS).read_bytes())
    assert skins.keys() == {f"portraits/{file.stem}" for file in (PICTURES / "portraits").iterdir()}


def test_an_unknown_name_is_refused(tmp_path):
    with pytest.raises(ArionError, match="'spork'"):
        list(hands.build(["spork"], tmp_path))
