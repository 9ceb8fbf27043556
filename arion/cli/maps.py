"""`arion map`: making, checking, showing and exporting Tiled maps."""

from __future__ import annotations

import argparse
import itertools
import os
import shlex
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from arion.cli.arguments import seed_number
from arion.cli.output import complain, counted, print_json
from arion.cli.streams import while_anyone_reads
from arion.core.errors import MapError
from arion.storage.names import typed_path


def add_commands(commands: argparse._SubParsersAction[Any]) -> None:
    parser = commands.add_parser("map", help="make, check, show and export Tiled maps")
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    new = actions.add_parser("new", help="write a kit: a Tiled project and a map to start from")
    new.add_argument("folder", metavar="DIR", type=typed_path, help="where; nothing is overwritten")
    new.set_defaults(run=_new)

    check = actions.add_parser("check", help="list every problem in maps and those they lead to")
    check.add_argument(
        "files", metavar="FILE", type=typed_path, nargs="+", help="maps, adventures or folders"
    )
    check.set_defaults(run=_check)

    show = actions.add_parser("show", help="print a map's terrain and objects")
    show.add_argument("file", metavar="FILE", type=typed_path, help="a map, playable or not")
    show.add_argument("--json", action="store_true", help="print JSON")
    show.set_defaults(run=_show)

    export = actions.add_parser("export", help="write a generated level as a map")
    export.add_argument(
        "--seed", metavar="N", type=seed_number, required=True, help="the game's seed"
    )
    export.add_argument("--depth", metavar="D", type=int, required=True, help="0 is the town")
    export.add_argument("--force", action="store_true", help="overwrite OUT.tmx if it is there")
    export.add_argument(
        "out", metavar="OUT.tmx", type=typed_path, help="the tileset goes beside it"
    )
    export.set_defaults(run=_export)


def _new(args: argparse.Namespace) -> int:
    from arion.storage.home import Home
    from arion.tiled.kit import FIRST_MAP, make_kit, outdated, takes_starter_maps
    from arion.tiled.project import PROJECT_NAME

    content = Home().content
    if kept := make_kit(args.folder, content):
        print(f"Already there, and left as they were: {', '.join(kept)}")
    if old := outdated(args.folder, content):
        print(f"Out of date: {', '.join(old)}. To refresh, delete and run this again.")
    if not takes_starter_maps(args.folder):
        print(f"The editor's files are in {args.folder}. No maps were added to your own.")
        print(f"Open {args.folder / PROJECT_NAME} in Tiled.")
        return 0
    first = args.folder / FIRST_MAP
    print(f"The map kit is in {args.folder}. Next:")
    print(f"  1. Play it:   arion --map {_for_a_shell(first)}")
    print(f"  2. Edit it:   open {args.folder / PROJECT_NAME} in Tiled")
    print("                Each time you save, the game reloads the map and keeps your place.")
    print(f"  3. Check it:  arion map check {_for_a_shell(first)}")
    return 0


def _check(args: argparse.Namespace) -> int:
    from arion.cli.sign_check import check_signs
    from arion.storage.home import Home
    from arion.tiled.adventures import AdventureSurvey, is_adventure
    from arion.tiled.survey import survey_all

    content = Home().content
    paths = [path for typed in args.files for path in _to_check(typed)]
    surveys = survey_all([path for path in paths if not is_adventure(path)], content)
    adventures = [AdventureSurvey(path, content) for path in paths if is_adventure(path)]
    for drafts in [each.drafts for each in surveys] + [each.drafts for each in adventures]:
        check_signs(drafts.values())
    maps = {report.path for each in surveys for report in each.reports.values()}
    maps |= {report.path for each in adventures for report in each.reports}
    lists = [each.problems for each in surveys] + [each.problems for each in adventures]
    problems = dict.fromkeys(itertools.chain(*lists))
    errors = sum(problem.is_error for problem in problems)
    found = f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}"
    with while_anyone_reads():  # the status must tell of errors even so
        for problem in problems:
            print(problem.line)
        print(f"Checked {counted(len(maps), 'map')}: {found if problems else 'no problems'}.")
    return 1 if errors else 0


def _to_check(typed: Path) -> list[Path]:
    found = list(_found_in(typed))
    if not found and typed.is_dir():
        raise MapError(f"there are no maps in the folder {typed}; `arion map new` makes some")
    return found or [typed]


def _found_in(folder: Path) -> Iterator[Path]:
    """The maps and the adventures, however deep."""
    from arion.tiled.adventures import is_adventure
    from arion.tiled.loading import map_files, subfolders

    if is_adventure(folder):
        yield folder
        return
    yield from map_files(folder)
    for subfolder in subfolders(folder):
        if not subfolder.is_symlink():
            yield from _found_in(subfolder)


def _show(args: argparse.Namespace) -> int:
    from arion.tiled.drawing import read_drawing

    drawing = read_drawing(args.file)
    rows = drawing.rows
    objects = [
        {"class": each.class_name, "x": each.at.x, "y": each.at.y} for each in drawing.figures
    ]
    if args.json:
        print_json({"width": len(rows[0]), "height": len(rows), "rows": rows, "objects": objects})
    else:
        print(*rows, sep="\n")
    return 0


def _export(args: argparse.Namespace) -> int:
    from arion.game.levels import blueprint_at
    from arion.storage.home import Home
    from arion.tiled.kit import export
    from arion.tiled.vocabulary import DEEPEST

    if not 0 <= args.depth <= DEEPEST:
        raise MapError(f"the depth must be from 0, the town, to {DEEPEST}")
    if args.out.suffix.casefold() != ".tmx":
        raise MapError(f"{args.out} should end in .tmx, or Tiled will not open it")
    home = Home()
    level = blueprint_at(home.content, args.seed, args.depth, home.vaults)
    for notice in home.take_notices():
        complain(notice)
    export(level, args.out, home.content, overwrite=args.force)
    print(f"Wrote {args.out}. Play it with: arion --map {_for_a_shell(args.out)}")
    return 0


def _for_a_shell(path: Path) -> str:
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))
