"""`arion map`: making, checking, showing and exporting maps, and packing adventures."""

from __future__ import annotations

import argparse
import os
import shlex
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from arion.cli.arguments import seed_number
from arion.cli.output import complain, one_line, print_json
from arion.cli.streams import while_anyone_reads
from arion.core.errors import MapError
from arion.core.words import counted
from arion.storage.names import typed_path

if TYPE_CHECKING:
    from arion.content.catalogue import Content
    from arion.tiled.problems import Problem


def add_commands(commands: argparse._SubParsersAction[Any]) -> None:
    parser = commands.add_parser("map", help="make, check, pack and install maps and adventures")
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    new = actions.add_parser("new", help="write a kit: a Tiled project and a map to start from")
    new.add_argument("folder", metavar="DIR", type=typed_path, help="where; nothing is overwritten")
    new.add_argument(
        "--adventure", action="store_true", help="begin an adventure, with one bare map"
    )
    new.add_argument("--refresh", action="store_true", help="update the project's drop-down lists")
    new.set_defaults(run=_new)

    check = actions.add_parser("check", help="list every problem in maps and those they lead to")
    check.add_argument(
        "files",
        metavar="FILE",
        type=typed_path,
        nargs="+",
        help="maps, adventures, zips or folders",
    )
    check.set_defaults(run=_check)

    pack = actions.add_parser("pack", help="check an adventure, and zip it to be shared")
    pack.add_argument("folder", metavar="FOLDER", type=typed_path, help="the adventure's")
    pack.add_argument(
        "out", metavar="OUT.zip", type=typed_path, nargs="?", help="or else FOLDER.zip, beside it"
    )
    pack.add_argument("--force", action="store_true", help="overwrite a file that is no pack of it")
    pack.set_defaults(run=_pack)

    install = actions.add_parser("install", help="put an adventure among those at the hall")
    install.add_argument("pack", metavar="ZIP|FOLDER", type=typed_path, help="it is left as it is")
    install.set_defaults(run=_install)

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
    from arion.tiled import kit
    from arion.tiled.project import PROJECT_NAME

    content = Home().content
    kept = (kit.make_adventure if args.adventure else kit.make_kit)(args.folder, content)
    if args.refresh:
        kit.refresh_lists(args.folder, content)
        print(f"The lists in {PROJECT_NAME} are up to date. In Tiled, open the project again.")
    elif kept:
        print(f"Already there, and left as they were: {', '.join(kept)}")
    if old := kit.outdated(args.folder, content):
        print(f"Out of date: {', '.join(old)}. To refresh, delete and run this again.")
    if args.refresh:
        return 0
    if not (args.adventure or kit.takes_starter_maps(args.folder)):
        print(f"The editor's files are in {args.folder}. No maps were added to your own.")
        print(f"Open {args.folder / PROJECT_NAME} in Tiled.")
        return 0
    first = args.folder if args.adventure else args.folder / kit.FIRST_MAP
    print(f"The {'adventure' if args.adventure else 'map kit'} is in {args.folder}. Next:")
    print(f"  1. Play it:   arion --map {_for_a_shell(first)}")
    print(f"  2. Edit it:   open {args.folder / PROJECT_NAME} in Tiled")
    print("                Each time you save, the game reloads the map and keeps your place.")
    print(f"  3. Check it:  arion map check {_for_a_shell(first)}")
    if args.adventure:
        print(f"  4. Share it:  arion map pack {_for_a_shell(first)}")
    elif kit.takes_samples(args.folder):
        print(f"Each map in {args.folder / kit.SAMPLES.name} shows one kind of puzzle.")
    return 0


def _check(args: argparse.Namespace) -> int:
    from arion.cli.sign_check import check_signs
    from arion.storage.home import Home
    from arion.tiled.survey import survey_all
    from arion.tiled.watcher import means_an_adventure

    content = Home().content
    paths = list(dict.fromkeys(path for typed in args.files for path in _to_check(typed)))
    packs = [path for path in paths if means_an_adventure(path)]
    surveys = survey_all([path for path in paths if path not in packs], content)
    for survey in surveys:
        check_signs(survey.drafts.values())
    maps = {report.path for each in surveys for report in each.reports.values()}
    problems = [problem for survey in surveys for problem in survey.problems + survey.notes]
    for path in packs:
        its_maps, its_problems = _check_pack(path, content)
        maps.update(its_maps)
        problems += its_problems
    return _report(problems, len(maps))


def _check_pack(path: Path, content: Content) -> tuple[list[Path], list[Problem]]:
    """The maps and the problems of an adventure, given its folder, its zip or one of its files."""
    from arion.cli.sign_check import check_signs
    from arion.tiled.archives import is_zip, unpacked
    from arion.tiled.packing import Inspection, inspection_from
    from arion.tiled.problems import BadMap

    with TemporaryDirectory(prefix="arion-") as elsewhere:
        try:
            if is_zip(path):
                inspection = Inspection(unpacked(path, Path(elsewhere)), content, shown_as=path)
            else:
                inspection = inspection_from(path, content)
        except BadMap as refusal:
            return [], list(refusal.problems)
        check_signs(inspection.survey.drafts.values())
        return inspection.maps, inspection.problems + inspection.notes


def _report(found: Iterable[Problem], map_count: int) -> int:
    told = sorted(dict.fromkeys(found), key=lambda problem: problem.is_note)
    problems = [problem for problem in told if not problem.is_note]
    errors = sum(problem.is_error for problem in problems)
    tally = f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}"
    with while_anyone_reads():  # the status must tell of errors even so
        for problem in told:
            print(problem.line)
        print(f"Checked {counted(map_count, 'map')}: {tally if problems else 'no problems'}.")
    return 1 if errors else 0


def _pack(args: argparse.Namespace) -> int:
    from arion.storage.home import Home
    from arion.tiled.archives import SUFFIX, is_zip
    from arion.tiled.packing import is_pack_of, parcel
    from arion.tiled.writer import write_file

    folder = args.folder
    if not folder.is_dir():
        raise MapError(f"{folder} is not a folder; give the one that has the adventure's maps")
    named = folder if folder.name not in ("", "..") else folder.resolve()
    out = args.out or named.parent / f"{named.name}{SUFFIX}"
    if not is_zip(out):
        raise MapError(f"{out} should be a file whose name ends in {SUFFIX}")
    if os.path.lexists(out) and not (args.force or is_pack_of(out, folder)):
        raise MapError(f"{out} is already there; choose another name, or add --force")
    content = Home().content
    maps, problems = _check_pack(folder, content)
    if _report(problems, len(maps)):
        raise MapError("nothing was packed: mend the errors first")
    packed = parcel(folder, content)
    write_file(out, packed.data)
    for path in packed.borrowed:
        print(one_line(f"Copied in from outside the folder: {path}"))
    size = f"{counted(packed.file_count, 'file')}, {-(-len(packed.data) // 1024):,} KB"
    print(f"Wrote {out} ({size}). To install it, drop it on the game's window, or run:")
    print(f"  arion map install {_for_a_shell(out)}")
    return 0


def _install(args: argparse.Namespace) -> int:
    from arion.storage.home import Home
    from arion.storage.installing import install

    installation = install(args.pack, Home())
    for line in (f"{installation.headline}.", *installation.details):
        print(one_line(line))
    return 0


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
