"""Bake the game's pictures: python -m tools.art [GROUP [NAME...]] [--sheets FOLDER]."""

import argparse
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from tqdm import tqdm

from arion.core.bundle import PICTURES
from arion.core.errors import ArionError
from tools.art import clouds, creatures, hands, textures, things
from tools.art.sculpt.sheet import write_sheets

# Bakes the named pictures (all of them if none is named) under a root, and yields their files.
Builder = Callable[[Sequence[str], Path], Iterable[Path]]

GROUPS: Mapping[str, Builder] = {
    "monsters": creatures.build,
    "things": things.build,
    "textures": textures.build,
    "clouds": clouds.build,
    "hands": hands.build,
}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description="Bake the pictures.")
    parser.add_argument("group", nargs="?", choices=GROUPS, help="every group if left out")
    parser.add_argument("names", nargs="*", help="every picture in the group if left out")
    parser.add_argument("--out", type=Path, default=PICTURES, help="the folder to bake into")
    parser.add_argument("--sheets", type=Path, help="a folder for labelled contact sheets")
    options = parser.parse_args(arguments)
    try:
        for group in [options.group] if options.group else GROUPS:
            baking = GROUPS[group](options.names, options.out)
            pictures = list(tqdm(baking, desc=group, unit=" pictures", disable=None))
            print(f"{group}: {len(pictures)} baked")
            if options.sheets:
                print(*write_sheets(pictures, options.sheets / group), sep="\n")
    except (ArionError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
