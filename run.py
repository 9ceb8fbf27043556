#!/usr/bin/env python3
"""Sets Arion up in .venv beside this file, when that is needed, and runs it.

    python3 run.py [ARGS]        play; ARGS are those of the arion command
    python3 run.py test [ARGS]   run the tests; ARGS are pytest's

Needs only the standard library, and installs nothing outside .venv.
"""

from __future__ import annotations

import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
TEST_PROCESSES = "2"
OUR_MARK = "made-for-arion"


class SetupError(Exception):
    pass


def main(args: list[str]) -> int:
    testing = args[:1] == ["test"]
    try:
        set_up("test" if testing else "play")
        if not testing:
            return hand_over([str(PYTHON), "-P", "-m", "arion", *args])
        os.chdir(ROOT)
        os.environ.update(HEADLESS)
        return hand_over([str(PYTHON), "-m", "pytest", "-n", TEST_PROCESSES, *args[1:]])
    except (SetupError, OSError) as error:
        print(f"run.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def set_up(purpose: str) -> None:
    """A stamp is written last, so whatever was interrupted is done again."""
    if is_stamped(purpose) and PYTHON.exists():
        return
    if sys.version_info < OLDEST_PYTHON:
        needed, found = ("{}.{}".format(*each) for each in (OLDEST_PYTHON, sys.version_info))
        raise SetupError(f"Arion needs Python {needed} or later, and this is Python {found}.")
    print(f"Setting up Arion in {VENV}. This takes a minute, once.", file=sys.stderr)
    works = succeeds(str(PYTHON), "-c", "pass")
    if is_someone_elses():
        if not works:
            raise SetupError(f"{VENV} was not made by run.py, and has no Python. Move it away.")
    elif not (works and stamp("play").exists()):
        create_venv()
    for done in VENV.glob("*.stamp"):
        done.unlink()
    target = ".[test]" if purpose == "test" else "."
    command = [*pip(), "install", "--quiet", "--disable-pip-version-check", "--editable", target]
    environment = {**os.environ, "PIP_USER": "0"}
    if subprocess.call(command, cwd=ROOT, env=environment, stdout=sys.stderr):
        raise SetupError("pip could not install Arion (see above). Is the network reachable?")
    spell_checkout_in_ascii()
    for each in {"play", purpose}:
        stamp(each).write_text(fingerprint(), encoding="ascii")


def spell_checkout_in_ascii() -> None:
    """Older Pythons read a .pth file in the locale's encoding, and so lose or choke on an "é"."""
    line = f"import os, sys; sys.path.append(os.fsdecode({os.fsencode(ROOT)!r}))\n"
    for site_packages in ("lib/*/site-packages", "Lib/site-packages"):
        for file in VENV.glob(f"{site_packages}/*_arion.pth"):
            if not file.read_bytes().isascii():
                file.write_text(line, encoding="ascii")


def is_someone_elses() -> bool:
    """A .venv that the user made is installed into, but never cleared."""
    return VENV.exists() and any(VENV.iterdir()) and not (VENV / OUR_MARK).exists()


def create_venv() -> None:
    if not has_ensurepip() and not outside_pip():
        raise SetupError(
            "this Python comes without pip. On Debian or Ubuntu, run "
            "'sudo apt install python3-venv', then try again."
        )
    if VENV.exists():
        shutil.rmtree(VENV)
    VENV.mkdir()
    (VENV / OUR_MARK).touch()
    command = [sys.executable, "-m", "venv", str(VENV)]
    if not has_ensurepip():
        command.append("--without-pip")
    if subprocess.call(command, stdout=sys.stderr):
        raise SetupError(f"could not create {VENV} (see above).")


def has_ensurepip() -> bool:
    return importlib.util.find_spec("ensurepip") is not None


def pip() -> list[str]:
    own = [str(PYTHON), "-m", "pip"]
    return own if succeeds(*own, "--version") else outside_pip() or own


def outside_pip() -> list[str] | None:
    """Debian leaves ensurepip out of Python, but any pip since 22.3 can install into a venv."""
    for command in ([sys.executable, "-m", "pip"], [shutil.which("pip3") or "pip"]):
        if succeeds(*command, "--python", sys.executable, "--version"):
            return [*command, "--python", str(PYTHON)]
    return None


def stamp(purpose: str) -> Path:
    return VENV / f"{purpose}.stamp"


def is_stamped(purpose: str) -> bool:
    return stamp(purpose).exists() and stamp(purpose).read_bytes() == fingerprint().encode()


def fingerprint() -> str:
    """Changes with the dependencies, and if the checkout is moved or its Python is upgraded."""
    place = os.fsencode(f"{ROOT} {PYTHON.resolve()}")
    return hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + place).hexdigest()


def succeeds(*command: str) -> bool:
    try:
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def hand_over(command: list[str]) -> int:
    if os.name != "nt":  # so that signals reach the game itself
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # or Ctrl+C would kill the game as it saves
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
