"""The tables in docs/maps.md and docs/wiring.md say what the code does."""

import re
from pathlib import Path

import msgspec

from arion.tiled import limits
from arion.tiled.kit import SAMPLES
from arion.tiled.markup import as_text
from arion.tiled.vocabulary import (
    CLASSES,
    MAP_CLASS,
    TARGETS,
    TERRAIN_CLASSES,
    VAULT,
    is_of,
    properties_of,
)
from arion.world.placement import Source

DOCS = Path(__file__).parents[2] / "docs"
MAPS_PAGE, WIRING_PAGE, TUTORIAL = (
    (DOCS / f"{name}.md").read_text(encoding="utf-8") for name in ("maps", "wiring", "tutorial")
)


def described(prop):
    is_unset = prop.default is msgspec.NODEFAULT or prop.type == "object"
    default = "" if is_unset else as_text(prop.in_tiled(prop.default))
    return f"`{prop.name}` ({default})" if default else f"`{prop.name}`"


def tabled(name):
    """The targets of wiring are told of once, for all classes."""
    return [p for p in properties_of(name) if not (is_of(name, Source) and p.name in TARGETS)]


def test_the_vocabulary_has_every_class_with_its_glyph_or_its_properties_and_defaults():
    expected = {name: ", ".join(map(described, tabled(name))) for name in CLASSES}
    expected |= {name: f"`{terrain.glyph}`" for name, terrain in TERRAIN_CLASSES.items()}
    expected[MAP_CLASS] = ", ".join(map(described, (*properties_of(MAP_CLASS), VAULT)))
    assert (
        dict(re.findall(r"^\| `(\w+)` \| (.*?) ?\|", MAPS_PAGE + WIRING_PAGE, re.MULTILINE))
        == expected
    )


def test_every_limit_of_a_map_is_stated():
    stated = re.findall(r"\| ([\d,]+) \|$", MAPS_PAGE, re.MULTILINE)
    figures = {name: f"{value:,}" for name, value in vars(limits).items() if name.isupper()}
    assert stated == list(figures.values())[: list(figures).index("MAX_PACK_BYTES")]


def test_every_sample_is_listed():
    table = WIRING_PAGE.partition("| Sample |")[2].partition("\n\n")[0]
    listed = ", ".join(re.findall(r"^\| (\w.*?) \|", table, re.MULTILINE)).split(", ")
    assert sorted(listed) == sorted(path.name for path in SAMPLES.iterdir())


def test_every_picture_is_there():
    pictures = re.findall(r"\((images/.*?)\)", MAPS_PAGE + WIRING_PAGE + TUTORIAL)
    assert pictures
    assert all((DOCS / picture).is_file() for picture in pictures)
