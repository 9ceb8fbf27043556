"""`arion save show`: what a save holds, without opening a window."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING, Any

from arion.cli.output import one_line, print_json
from arion.core.words import spaced

if TYPE_CHECKING:
    from arion.storage.savefile import Save


def add_commands(commands: argparse._SubParsersAction[Any]) -> None:
    save = commands.add_parser("save", help="look into a saved game")
    actions = save.add_subparsers(metavar="ACTION", required=True)
    show = actions.add_parser("show", help="print who is in a save, and where")
    show.add_argument("file", metavar="FILE", help="a path, or a name in your saves folder")
    show.add_argument("--json", action="store_true", help="print JSON")
    show.set_defaults(run=_show)


def _show(args: argparse.Namespace) -> None:
    from arion.storage.home import Home
    from arion.storage.savefile import read_newest

    save = read_newest(Home().find_save(args.file))
    if args.json:
        print_json(_facts(save))
    else:
        print("\n".join(map(one_line, _lines(save))))


def _facts(save: Save) -> dict[str, object]:
    party = save.state.party
    return {
        "format": save.format,
        "turn": save.state.turn,
        "depth": save.state.level.danger,
        "x": party.at.x,
        "y": party.at.y,
        "facing": party.facing,
        "party": [
            {"name": h.name, "race": h.race, "class": h.hero_class, "level": h.level, "hp": h.hp}
            for h in party.members
        ],
    }


def _lines(save: Save) -> list[str]:
    summary, party = save.summary, save.state.party
    difficulty = "" if summary.difficulty == "standard" else f", {spaced(summary.difficulty)}"
    return [
        *(
            f"{hero.name}, level {hero.level} {spaced(hero.race)} {spaced(hero.hero_class)}, "
            f"{hero.hp} hp"
            for hero in party.members
        ),
        f"{summary.place}, at ({party.at.x}, {party.at.y}), facing {party.facing}",
        f"Turn {summary.turn} of seed {save.state.seed}{difficulty}",
        f"Saved {summary.saved_at.astimezone():%Y-%m-%d %H:%M} in format {save.format}",
    ]
