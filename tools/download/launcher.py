"""Where both programs of the download begin, and every process that they start.

Nothing of `arion` is imported until it is known which release's is wanted.
"""

import multiprocessing
import runpy
import sys


def launch() -> int:
    multiprocessing.freeze_support()
    match sys.argv[1:]:
        case ["-X", "edition", folder]:  # as Python would: the folder's `arion` hides our own
            runpy.run_path(folder, run_name="__main__")
            return 0
    if "windowed" in sys._xoptions:
        from tools.download.windowed import main
    else:
        from arion.cli.main import main
    return main(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(launch())
