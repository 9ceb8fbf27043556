"""`arion content`: checks the data files, and lists the ids that maps and `--hero` may use."""

from __future__ import annotations

import argparse
import textwrap
from typing import Any

from arion.cli.output import complain, print_json

SECTIONS = ("races", "classes", "monsters", "items", "spells", "egos", "traps", "shops", "talents")
WIDTH = 80


def add_commands(commands: argparse._SubParsersAction[Any]) -> None:
    content = commands.add_parser("content", help="check the data files, and list their ids")
    content.add_argument("--json", action="store_true", help="print JSON")
    content.add_argument("--fields", action="store_true", help="list each field and its limits")
    content.set_defaults(run=lambda args: (_list_fields if args.fields else _list)(args))


def _list_fields(args: argparse.Namespace) -> None:
    from arion.content.catalogue import SECTIONS as CLASSES
    from arion.content.reference import field_reference

    reference = field_reference(CLASSES)
    if args.json:
        print_json(reference)
        return
    for table, fields in reference.items():
        print(table)
        for field, allowed in fields.items():
            print(
                textwrap.fill(
                    allowed, WIDTH, initial_indent=f"  {field:<15}", subsequent_indent=" " * 17
                )
            )


def _list(args: argparse.Namespace) -> None:
    from arion.game.levels import check_own_areas, shipped_adventures
    from arion.storage.home import Home

    home = Home()
    try:
        content = home.content
        check_own_areas(content)
        adventures = [*shipped_adventures(content), *home.adventures()]
    finally:  # a file that was not read may be why an id is unknown
        for notice in home.take_notices():
            complain(notice)
    ids = {section: sorted(getattr(content, section)) for section in SECTIONS}
    ids["towns"] = sorted(area.id for area in content.areas.values() if area.kind == "town")
    ids["adventures"] = sorted({adventure.id for adventure in adventures})
    if args.json:
        print_json(ids)
        return
    for section, names in ids.items():
        print(f"{section} ({len(names)})")
        print(textwrap.indent(textwrap.fill(", ".join(names), WIDTH - 2), "  "))
