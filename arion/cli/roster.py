"""`arion roster`: looks after saved heroes, without opening a window."""

from __future__ import annotations

import argparse
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from arion.cli.output import agrees, complain, one_line, print_json
from arion.core.errors import ArionError
from arion.core.words import as_typed, spaced
from arion.storage.names import typed_path

if TYPE_CHECKING:
    from arion.storage.home import Home
    from arion.storage.listing import SavedGame


def add_commands(commands: argparse._SubParsersAction[Any]) -> None:
    roster = commands.add_parser("roster", help="list, copy, exchange and delete heroes")
    roster.set_defaults(run=_list, json=False)
    actions = roster.add_subparsers(metavar="ACTION", dest="action")

    def add(name: str, meaning: str) -> argparse.ArgumentParser:
        action: argparse.ArgumentParser = actions.add_parser(name, help=meaning)
        action.add_argument("hero", metavar="HERO", help="a path, or a name in your saves folder")
        action.set_defaults(run=_act)
        return action

    listing = actions.add_parser("list", help="list your heroes, the latest first")
    listing.add_argument("--json", action="store_true", help="print JSON")
    add("show", "print a hero's sheet, pack and companions")
    add("export", "copy a hero to a file to pass on").add_argument(
        "to", metavar="TO", nargs="?", default="", help="a new file, or a folder (default: here)"
    )
    importing = actions.add_parser("import", help="add the hero in a file to your own")
    importing.add_argument("file", metavar="FILE", type=typed_path)
    importing.set_defaults(run=_act)
    add("clone", "make a twin who goes their own way").add_argument(
        "--name", default="", type=as_typed, help="the twin's name"
    )
    add("delete", "move a hero to the bin, after asking").add_argument(
        "--yes", "-y", action="store_true", help="do not ask"
    )


def _list(args: argparse.Namespace) -> None:
    from arion.storage.home import Home

    home = Home()
    saves = home.saves()
    if notices := home.take_notices():
        raise ArionError(" ".join(notices))
    if args.json:
        print_json([_facts(saved) for saved in saves])
    elif not saves:
        complain(f"There are no heroes in {home.saves_folder} yet.")
    else:
        width = max(len(saved.path.stem) for saved in saves)
        print("\n".join(one_line(f"{s.path.stem:<{width}}  {_in_words(s)}") for s in saves))


def _act(args: argparse.Namespace) -> None:
    from arion.storage import roster
    from arion.storage.home import Home

    home = Home()
    if args.action == "import":
        print(roster.import_hero(home, args.file))
        return
    path = home.find_save(args.hero)
    if args.action == "show":
        _show(home, path)
    elif args.action == "export":
        if args.to.endswith(("/", os.sep)) and path.is_file():
            typed_path(args.to).mkdir(parents=True, exist_ok=True)
        print(roster.export(home, path, typed_path(args.to)))
    elif args.action == "clone":
        print(roster.clone(home, path, args.name))
    elif args.yes or not path.is_file() or _agrees_to_delete(path):
        print(roster.delete(home, path))
    else:
        raise ArionError("Nothing was deleted. Answer yes, or pass --yes.")


def _show(home: Home, path: Path) -> None:
    from arion.storage import roster

    hero = roster.view(home, path)
    lines = hero.record.splitlines()
    if companions := [sheet.member for sheet in hero.sheets[1:]]:
        lines += ["", "Companions", *(f"  {c.name}, level {c.level} {c.title}" for c in companions)]
    print("\n".join(map(one_line, lines)))


def _agrees_to_delete(path: Path) -> bool:
    from arion.storage.listing import describe

    return agrees(f"Move {path.name} ({_in_words(describe(path))}) to the bin?")


def _in_words(saved: SavedGame) -> str:
    if not (hero := saved.summary):
        return f"cannot be read: {saved.problem}"
    parts = [f"{hero.name}, level {hero.level} {hero.title}", hero.place, f"turn {hero.turn}"]
    parts += [mark for mark, holds in (("winner", hero.won), ("rescued", hero.rescued)) if holds]
    parts += [] if hero.difficulty == "standard" else [spaced(hero.difficulty)]
    return "; ".join(parts)


def _facts(saved: SavedGame) -> dict[str, object]:
    file = as_typed(str(saved.path))
    if not (hero := saved.summary):
        return {"file": file, "problem": saved.problem}
    fields = ("name", "title", "level", "depth", "turn", "won")
    return {"file": file} | {field: getattr(hero, field) for field in fields}
