"""A program written against a release keeps working: its surface may grow, but never shrink."""

import json
from pathlib import Path

import pytest

from arion.cli.parser import parse
from tools.public_surface import ANY_TEXT, public_surface

RELEASES = sorted(Path(__file__).parent.glob("surface-*.json"))


def losses(released, present):
    found = []
    for name, words in released.items():
        if name not in present:
            found.append(name)
            continue
        is_open = ANY_TEXT in present[name]
        # A property may become a field.
        gone = (w for w in words if w not in present[name] and name + w not in present)
        found += [f"{name}: {word}" for word in gone if not (is_open and word.startswith("="))]
    return found


def test_nothing_that_was_released_is_removed_or_renamed(content):
    present = public_surface(content)
    assert RELEASES
    for release in RELEASES:
        assert losses(json.loads(release.read_bytes()), present) == [], release.name


def test_an_addition_is_no_loss_and_a_rename_is():
    released = {"view().gold": ["int"], "view().hunger": ["str", "=fed"]}
    assert losses(released, released | {"view().hunger": ["str", ANY_TEXT], "more": []}) == []
    renamed = {"view().coins": ["int"], "view().hunger": ["str", "=full"]}
    assert losses(released, renamed) == ["view().gold", "view().hunger: =fed"]


@pytest.mark.parametrize(
    "line",
    [
        "",
        "--text --hero elf:mage --seed 7 --name Aria",
        "--map crypt",
        "--load aria",
        "save show aria",
        "roster",
        "roster list",
        "roster show aria",
        "roster export aria",
        "roster export aria there",
        "roster import file",
        "roster clone aria",
        "roster delete aria",
        "replay aria",
        "map new kit",
        "map check one two",
        "map show one",
        "map export --seed 1 --depth 2 out.tmx",
        "content",
        "sim",
    ],
)
def test_no_released_command_needs_more_than_it_did(line):
    assert callable(parse(line.split()).run)
