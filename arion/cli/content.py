"""`arion content`: checks the data files, and lists the ids that maps and `--hero` may use."""

from __future__ import annotations

import argparse
import textwrap
from typing import Any

from arion.cli.output import print_json

SECTIONS = ("races", "classes", "monsters", "items", "spells", "egos", "traps", "shops")
WIDTH = 80


def add_commands(commands: argparse._SubParsersAction[Any]) -> None:
    content = commands.add_parser("content", help="check the data files, and list their ids")
    content.add_argument("--json", action="store_true", help="print JSON")
    content.set_defaults(run=_list)


def _list(args: argparse.Namespace) -> None:
    from arion.storage.home import Home

    content = Home().content
    ids = {section: sorted(getattr(content, section)) for section in SECTIONS}
    if args.json:
        print_json(ids)
        return
    for section, names in ids.items():
        print(f"{section} ({len(names)})")
        print(textwrap.indent(textwrap.fill(", ".join(names), WIDTH - 2), "  "))
