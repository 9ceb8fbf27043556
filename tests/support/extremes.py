"""Content that the loader accepts, with fields pushed to their declared limits at random."""

import dataclasses
import tomllib
from enum import StrEnum
from functools import cache
from typing import Literal, Union

from arion.content.fields import BadField, fields_of, read_table, shape_of
from arion.content.files import read_tables, section_files
from arion.content.links import LINKS
from arion.content.loader import SECTIONS, all_faults
from arion.content.people import Deeds, Needs, Speech
from arion.core.bundle import DATA
from arion.core.dice import LARGEST, Dice
from support import scenes
from support.scenes import amended

# Enough to fill any menu. Lists within lists are kept short, or the test would be all making them.
LONG_LIST, INNER_LIST = 60, 3
FILLED_IN = ("id", "package", "map")
TALK = {
    "people": """
        [gossip]
        picture = "maid"
        opens = ["hello"]
        lines.hello = { text = "Well?", choices = [{ text = "Again.", to = "hello" }] }
    """,
    "errands": '[chore]\ntext = "Fetch."\nnotes = { x = "Halfway." }',
}


@cache
def shipped_tables():
    tables = {section: {} for section in SECTIONS}
    for section, path in section_files(DATA, SECTIONS, print):
        tables[section] |= read_tables(path)
    for section, text in TALK.items():
        tables[section] |= tomllib.loads(text)
    return tables


@cache
def content():
    """As shipped, and with somebody to talk to, since only adventures ship with people."""
    return amended(scenes.content(), **{name: tomllib.loads(text) for name, text in TALK.items()})


class Extremist:
    def __init__(self, rng):
        self.rng = rng

    def content(self, percent):
        """With that share of the entries changed, less those that the checks refuse.

        In some sections every entry also gets one and the same change, such as no frequency.
        """
        shipped, changed = content(), {}
        for section, tables in shipped_tables().items():
            kind, first = SECTIONS[section], next(iter(tables.values()))
            sweep = self._changes(kind, first, 1) if self.rng.one_in(3) else {}
            for key, table in tables.items():
                own = self._changes(kind, table, 0) if self.rng.percent(percent) else {}
                if (own or sweep) and (entry := _entry(section, key, table | own | sweep)):
                    changed[section, key] = entry
        while True:
            sections = {section: dict(getattr(shipped, section)) for section in SECTIONS}
            for (section, key), entry in changed.items():
                sections[section][key] = entry
            data = dataclasses.replace(shipped, **sections)
            refused = [fault[:2] for fault in all_faults(data, shipped.messages)]
            if not refused:
                return data
            # An entry may be blamed for a change to another.
            for key in [key for key in changed if key in refused] or list(changed)[::2]:
                del changed[key]

    def person(self):
        """One whose lines lead to each other, as those changed at random seldom do."""
        while True:
            choices = [
                {"text": "Go on.", "to": "hello", "once": self.rng.one_in(4)}
                | {"does": self._changes(Deeds, {}, 1) | self._changes(Deeds, {}, 0)}
                | ({"needs": self._changes(Needs, {}, 1)} if self.rng.one_in(2) else {})
                for _ in range(self.rng.choice([1, 6, 50]))
            ]
            for choice in choices:
                choice["does"]["takes"] = "item" in choice.get("needs", ())
            lines = {"hello": self._changes(Speech, {}, 1) | {"needs": {}, "choices": choices}}
            table = shipped_tables()["people"]["gossip"] | {"lines": lines}
            if person := _entry("people", "gossip", table):
                return person

    def effect(self, kind):
        """The table of one, as a data file could hold it."""
        while True:
            table = {"effect": kind.__struct_config__.tag} | self._changes(kind, {}, 1)
            if _entry(
                "talents", "shove", shipped_tables()["talents"]["shove"] | {"effects": [table]}
            ):
                return table

    def _changes(self, kind, table, depth):
        fields = fields_of(kind)
        names = [name for name in fields if name not in FILLED_IN]
        chosen = [self.rng.choice(names) for _ in range(self.rng.between(1, 3)) if names]
        chosen += [] if table else [name for name in names if fields[name].required]
        ids = LINKS.get(kind, {})
        return {
            name: self._value(fields[name].type, table.get(name), ids.get(name), depth)
            for name in chosen
        }

    def _value(self, hint, old, ids, depth):
        """`ids` is the section, if any, whose ids its texts have to be."""
        rng, (base, parts, limit, _) = self.rng, shape_of(hint)
        if base is bool:
            return rng.one_in(2)
        if base in (int, float, Dice):
            number = rng.choice([limit.least, limit.most, limit.most, max(limit.least, 0), 1])
            if base is Dice:
                return rng.choice([min(max(number, -999_999), 999_999), LARGEST, "999d1", "1d4-9"])
            return number
        if base is str and ids:
            return rng.choice(list(getattr(content(), ids, content().items)))
        if base is str:
            return rng.choice(["x" * limit.least, "W" * limit.most, " é 龍\n", "{who}", "{0}"])
        if base in (tuple, dict):
            return self._collection(base, parts, limit, ids, depth)
        if base is Union:
            kind = rng.choice(parts)
            return {"effect": kind.__struct_config__.tag} | self._changes(kind, {}, depth)
        if base is Literal or issubclass(base, StrEnum):
            return str(rng.choice(parts or list(base)))
        return (old or {}) | self._changes(base, old or {}, depth)

    def _collection(self, base, parts, limit, ids, depth):
        if not limit:
            return sorted(self._value(part, None, ids, depth) for part in parts)
        most = min(limit.most, INNER_LIST if depth else LONG_LIST)
        counted = range(self.rng.choice([limit.least, 1, 1, 2, most]))
        depth += 1 + len(counted) // LONG_LIST
        if base is tuple:
            return [self._value(parts[0], None, ids, depth) for _ in counted]
        return dict([self._value(part, None, ids, depth) for part in parts] for _ in counted)


def _entry(section, key, table):
    old = getattr(content(), section)[key]
    given = {field: value for field in FILLED_IN if (value := getattr(old, field, None))}
    named = {"name": old.name} if given else {}
    try:
        return read_table(named | table | given, SECTIONS[section], lambda *_: None)
    except BadField:
        return None
