"""The examples in the data's pages load, and no field or word is left out of them."""

import re
from pathlib import Path
from typing import get_args

from arion.content.catalogue import SECTIONS
from arion.content.loader import load_content
from arion.content.moves import Grip, Marks, Occasion, Trigger
from arion.content.reference import field_reference
from arion.content.vocabulary import Category, Family, Habit, Knack, Service, Trait
from support.mods import write

DOCS = Path(__file__).parents[2] / "docs"
PAGE, FIELDS, PEOPLE, EFFECTS = (
    (DOCS / f"{name}.md").read_text(encoding="utf-8")
    for name in ("data", "fields", "people", "effects")
)
# The heading under which each table within an entry is described.
PARTS = {
    "Grants": ["grants"],
    "Shops": ["keeper", "recruits"],
    "Monsters": ["attacks"],
    "Moves": ["moves", "phases", "failing", "spells", "wind_up"],
    "Regions": ["look", "outlook", "styles", "plan"],
    "Scenery": ["uses", "outcomes"],
    "People": ["needs", "lines", "choices", "does"],
}
SHARED = {"name", "depth", "frequency"}  # which are described once, for all


def section(heading):
    return re.search(
        rf"^## {heading}\n(.*?)(?=^## |^# [A-Z]|\Z)", PAGE + FIELDS + PEOPLE, re.S | re.M
    )[1]


def description(table):
    if tag := re.fullmatch(r'effect = "(\w+)"', table):
        return re.search(rf"^\| `{tag[1]}` \|.*\|.*\w.*\|$", EFFECTS, re.M)[0]
    if (part := table.removesuffix(" (within an entry)")) != table:
        return section(next(heading for heading, parts in PARTS.items() if part in parts))
    return section(table.capitalize())


def test_every_field_is_described_with_its_own_table():
    missing = [
        (table, field)
        for table, fields in field_reference(SECTIONS).items()
        for text in [re.sub(r"```.*?```", "", description(table), flags=re.S)]
        for field in fields.keys() - SHARED
        if not re.search(rf"[`.]{field}[`.]", text)
    ]
    assert missing == []


def test_every_habit_trait_family_kind_and_service_is_named():
    for words in (Habit, Trait, Family, Category, Service):
        assert [word for word in get_args(words) if f"`{word}`" not in FIELDS] == []


def test_the_examples_that_name_their_file_load_together_with_no_warning(tmp_path):
    examples = dict(re.findall(r"```toml\n# (\w+)\.toml\n(.*?)```", PAGE + PEOPLE, re.DOTALL))
    warnings = []
    content = load_content(write(tmp_path, **examples), warn=warnings.append)
    assert warnings == []
    assert content.monsters["bog_ogre"].moves["overhead_smash"].wind_up.marks == "ahead"
    assert content.surfaces["tar"].clings and content.clouds["marsh_gas"].drifts
    assert content.talents["tar_pot"].is_action and content.items["bog_hook"].knack == "reach"


def test_every_occasion_mark_grip_trigger_and_knack_is_named():
    for words in (Occasion, Marks, Grip, Trigger, Knack):
        assert [word for word in get_args(words) if f"`{word}`" not in PAGE] == []
