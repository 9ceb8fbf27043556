"""What is stored may grow, but may change only by a migration."""

import copy

import msgspec
import pytest
from msgspec import inspect

from arion.storage.migrations import FORMAT
from support.format_changes import CHANGED_FIELDS
from support.released import RELEASED, schema_changes, schema_of
from tools.stored_schema import ROOTS, stored_schema


def test_the_releases_are_found():
    assert RELEASED[0] == 1


@pytest.mark.parametrize("released", RELEASED)
def test_no_field_type_or_default_has_changed_unless_it_is_declared(released):
    changes = schema_changes(schema_of(released), stored_schema())
    assert changes - CHANGED_FIELDS[released] == set(), "see Changing it, in docs/saves.md"
    assert not changes or released < FORMAT, "a change needs a migration"


def _item(schema):
    return schema["structs"]["Item"]


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (lambda s: _item(s)["fields"].pop("fuel"), {"Item.fuel"}),
        (lambda s: _item(s)["fields"].update(fuel="str"), {"Item.fuel"}),
        (lambda s: _item(s)["fields"].update(ego="str"), {"Item.ego"}),
        (lambda s: _item(s)["defaults"].update(count=0), {"Item.count"}),
        (lambda s: _item(s)["defaults"].pop("count"), {"Item.count"}),
        (lambda s: _item(s)["fields"].update(age="int"), {"Item.age"}),
        (lambda s: s["structs"]["Group"]["fields"]["mood"].pop(), {"Group.mood"}),
        (lambda s: s["structs"]["Sitting"].update(tag=["type", "Resumed"]), {"step"}),
        (lambda s: s["structs"]["Group"]["fields"]["mood"].append("wary"), set()),
        (lambda s: s["structs"]["Group"]["fields"].update(mood="str"), set()),
        (lambda s: [part.update(age="int") for part in _item(s).values()], set()),
    ],
)
def test_the_comparison_tells_a_change_from_an_addition(edit, expected):
    edited = copy.deepcopy(schema_of(1))
    edit(edited)
    assert schema_changes(schema_of(1), edited) == expected


def test_every_stored_struct_refuses_unknown_fields():
    structs, waiting = {}, list(inspect.multi_type_info(ROOTS.values()))
    while waiting:
        part = waiting.pop()
        if isinstance(part, inspect.StructType):
            if part.cls not in structs:
                structs[part.cls] = part.forbid_unknown_fields
                waiting += part.fields
        elif isinstance(part, inspect.Type | inspect.Field):
            waiting += msgspec.structs.astuple(part)
        elif isinstance(part, tuple):
            waiting += part
    assert len(structs) == len(stored_schema(ROOTS)["structs"])
    assert [struct.__name__ for struct, refuses in structs.items() if not refuses] == []
