"""The command line's grammar. Each command imports what it needs only when it is run."""

import argparse
from collections.abc import Sequence
from typing import Any, NoReturn

from arion.cli import content, maps, play, replay, roster, saves, sim
from arion.cli.output import complain
from arion.core.version import VERSION

BAD_USAGE = 2

_EXAMPLES = """\
examples:
  arion                            open the title screen
  arion --hero elf:mage --seed 7   go straight into a new game
  arion --text                     play by plain lines, with no window
  arion --map crypt.tmx            try a map, and see each change as you save it in Tiled
  arion --map mill.zip --level 5   try an adventure, with a hero of that level

Saves and settings are kept in your data folder, or in ARION_HOME if that is set."""


class Parser(argparse.ArgumentParser):
    """Also the class of every command's parser."""

    def __init__(self, **options: Any) -> None:
        # Or each new option would break the scripts that abbreviate an old one.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        complain(f"{message} (see '{self.prog} --help')")
        self.exit(BAD_USAGE)


def build_parser() -> Parser:
    parser = Parser(
        prog="arion",
        description="A dungeon crawler in which you hear monsters before you see them.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"arion {VERSION}")
    play.add_options(parser)
    commands = parser.add_subparsers(
        title="commands", dest="command", metavar="[COMMAND]", prog="arion"
    )
    for module in (saves, roster, replay, maps, content, sim):
        module.add_commands(commands)
    return parser


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = build_parser()
    args = parser.parse_args(argv)
    if mistake := play.mistake_in(args):
        parser.error(mistake)
    return args
