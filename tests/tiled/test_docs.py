"""The tables in docs/maps.md say what the code does."""

import re
from pathlib import Path

import msgspec

from arion.tiled import limits
from arion.tiled.markup import as_text
from arion.tiled.vocabulary import CLASSES, MAP_CLASS, TERRAIN_CLASSES, VAULT, properties_of

PAGE = Path(__file__).parents[2] / "docs" / "maps.md"
TEXT = PAGE.read_text(encoding="utf-8")


def described(prop):
    default = "" if prop.default is msgspec.NODEFAULT else as_text(prop.in_tiled(prop.default))
    return f"`{prop.name}` ({default})" if default else f"`{prop.name}`"


def test_the_vocabulary_has_every_class_with_its_glyph_or_its_properties_and_defaults():
    expected = {name: ", ".join(map(described, properties_of(name))) for name in CLASSES}
    expected |= {name: f"`{terrain.glyph}`" for name, terrain in TERRAIN_CLASSES.items()}
    expected[MAP_CLASS] = ", ".join(map(described, (*properties_of(MAP_CLASS), VAULT)))
    assert dict(re.findall(r"^\| `(\w+)` \| (.*?) ?\|", TEXT, re.MULTILINE)) == expected


def test_every_limit_is_stated():
    stated = re.findall(r"\| ([\d,]+) \|$", TEXT, re.MULTILINE)
    assert stated == [f"{value:,}" for name, value in vars(limits).items() if name.isupper()]


def test_every_picture_is_there():
    pictures = re.findall(r"\((images/.*?)\)", TEXT)
    assert pictures
    assert all((PAGE.parent / picture).is_file() for picture in pictures)
