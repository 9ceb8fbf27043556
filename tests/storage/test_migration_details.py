"""What format 1 held only in words is found again as ids and figures."""

import pytest

from arion.storage.migrations import to_format_2


def migrated(level=None, marks=(), trials=None, party=None):
    level = {"area": "dungeon", "depth": 3, "name": "Sewers"} | (level or {})
    level["chart"] = {"marks": {"0": list(marks)}}
    state = {"party": party or {}, "levels": {"key": level}, "knowledge": {"trials": trials or {}}}
    to_format_2.migrate(state)
    return state


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({}, ("dungeon", 3, 3, "Sewers, level 3")),
        ({"depth": 0, "name": "Home"}, ("town", 1, 0, "Home")),
        ({"area": "outpost", "depth": 5}, ("last_lock", 1, 5, "Sewers")),
        ({"area": "outpost", "depth": 10}, ("candlemakers_rest", 1, 10, "Sewers")),
        ({"area": "outpost", "depth": 15}, ("deserters_gate", 1, 15, "Sewers")),
        ({"area": "outpost", "depth": 20}, ("shafts_end", 1, 20, "Sewers")),
        ({"area": "quest:crypt.tmx", "name": ""}, ("quest:crypt.tmx", 1, 3, "crypt")),
    ],
)
def test_a_depth_becomes_a_place(old, new):
    level = migrated(old)["levels"]["key"]
    assert tuple(level[field] for field in ("area", "floor", "danger", "name")) == new


@pytest.mark.parametrize(
    ("kind", "label", "picture", "gained"),
    [
        ("item", "12 arrows", "items/arrow", {"id": "arrow", "count": 12}),
        ("item", "a dagger", "items/dagger", {"id": "dagger"}),
        ("light", "glow", "", {"id": "glow"}),
        ("lock", "iron lock", "things/padlock", {"id": "iron"}),
        ("lever", "lever", "things/lever_down", {"pulled": True}),
        ("lever", "lever", "things/lever_up", {"pulled": False}),
        ("note", "3 rats", "", {}),
    ],
)
def test_a_mark_gains_its_id_and_figures(kind, label, picture, gained):
    old = {"kind": kind, "label": label, "picture": picture}
    assert migrated(marks=[dict(old)])["levels"]["key"]["chart"]["marks"]["0"] == [old | gained]


def test_companions_are_numbered_whether_they_stand_or_have_fallen():
    party = migrated(party={"members": [{}, {}], "fallen": [{}]})["party"]
    assert party == {"members": [{}, {"number": 1}], "fallen": [{"number": 2}], "joined": 2}


def test_a_sign_in_the_journal_gains_its_kind():
    sign, other = [1, "A sign reads: “{Press:rest}.”", "plain"], [2, "You rest.", "plain"]
    state = {"party": {}, "knowledge": {}, "journal": [list(sign), list(other)]}
    to_format_2.migrate(state)
    assert state["journal"] == [[*sign, "sign_read"], other]


def test_the_words_of_a_trial_are_parted_into_circumstances_and_conditions():
    state = migrated(trials={"potion": [{"circumstances": ["facing a foe", "afraid"]}]})
    assert state["knowledge"]["trials"]["potion"] == [
        {"circumstances": ["facing_a_foe"], "conditions": ["fear"]}
    ]


def test_the_deepest_level_is_where_recall_leads():
    assert migrated(party={"deepest": 7})["party"]["reached"] == {"dungeon": 7}
    assert migrated()["party"] == {}
