"""What is kept after an unexpected error: a rescue save and a log."""

import platform
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import NamedTemporaryFile

from arion.core.errors import SaveError
from arion.core.version import VERSION
from arion.core.writing import write_whole
from arion.storage.files import locked
from arion.storage.home import GameInPlay, Home
from arion.storage.names import unused_path

LONGEST_CAUSE = 200

_RESCUED = "Your game is rescued in {}."
_LOST = "The game could not be rescued, but your last save is untouched."


def report_failed_save(session: GameInPlay, error: SaveError) -> str:
    """For the save on quitting, after which there is no playing on to try again."""
    try:
        return f"{error} {_RESCUED.format(session.rescue())}"
    except (SaveError, OSError):
        return f"{error} {_LOST}"


def report_crash(home: Home, error: BaseException) -> str:
    """Saves what it can, and returns a line that says where. Never raises."""
    cause = f"{type(error).__name__}: {error}"[:LONGEST_CAUSE]
    sentences = [f"Unexpected error ({cause})."]
    log = [f"Arion {VERSION}, Python {platform.python_version()}, {platform.platform()}\n"]
    log += traceback.format_exception(error)
    if home.playing and not home.playing.is_over:
        log.append(f"{home.playing.whereabouts()}\n")
        try:
            sentences.append(_RESCUED.format(home.playing.rescue()))
        except Exception as failure:  # the state may be in any condition
            sentences.append(_LOST)
            log += traceback.format_exception(failure, chain=False)
    if path := _write_log(home, "".join(log)):
        sentences.append(f"The log is {path}")
    return " ".join(sentences)


def _write_log(home: Home, text: str) -> Path | None:
    stem = f"arion-{datetime.now():%Y%m%d-%H%M%S}"
    data = text.encode(errors="backslashreplace")
    with suppress(OSError), locked(home.logs_folder):
        path = unused_path(home.logs_folder, stem, ".log")
        write_whole(path, data)
        return path
    with suppress(OSError), NamedTemporaryFile(prefix=stem, suffix=".log", delete=False) as file:
        file.write(data)
        return Path(file.name)
    return None
