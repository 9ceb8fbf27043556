"""Unpacks the Linux download and plays it, in an empty environment with no Python on the path."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
PATIENCE = 120  # seconds
TURN_LEFT, WAIT = "83", "84"  # X's codes for 4 and 5 on the keypad
DECODING = """\
from arion.ui.audio.ogg import decoded_ogg
print(len(decoded_ogg(open({!r}, "rb").read(), 22050)))
"""


class Download:
    def __init__(self, archive: Path, scratch: Path) -> None:
        subprocess.run(["tar", "-xf", archive, "-C", scratch], check=True)
        [self.folder] = scratch.iterdir()
        self.home = scratch / "home"
        self.environment = {"PATH": str(scratch / "nothing"), "ARION_HOME": str(self.home)}

    def run(self, *args: str | Path, typed: str = "") -> str:
        return subprocess.run(
            [self.folder / "arion", *args],
            input=typed,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=self.environment,
            timeout=PATIENCE,
            check=True,
        ).stdout

    def saved_turn(self) -> int:
        return json.loads(self.run("save", "show", "Zoë", "--json"))["turn"]


def check_text(download: Download) -> None:
    new = ("--hero", "elf:mage", "--seed", "1", "--name", "Zoë")
    assert "Zoë" in download.run("--text", *new, typed="look\nwait 3\nquit\n")
    download.run("--text", "--load", "Zoë", typed="wait 2\nquit\n")
    assert download.saved_turn() == 5


def check_window(download: Download) -> None:
    with display() as name:
        environment = download.environment | {"DISPLAY": name, "SDL_AUDIODRIVER": "dummy"}
        command = [download.folder / "Play Arion", "--load", "Zoë"]
        with subprocess.Popen(command, env=environment) as game:
            focus = ["search", "--sync", "--onlyvisible", "--pid", str(game.pid), "windowfocus"]
            keys = ["key", "--delay", "300", TURN_LEFT, WAIT, WAIT, "ctrl+q"]
            try:
                for words in (focus, keys):
                    xdotool = [shutil.which("xdotool") or "xdotool", *words]
                    subprocess.run(xdotool, env=environment, timeout=PATIENCE, check=True)
                assert game.wait(PATIENCE) == 0
            finally:
                game.kill()
    assert download.saved_turn() == 7


def check_replays(download: Download) -> None:
    verdict = download.run("replay", "--check", "Zoë")
    assert "matches" in verdict
    # The checkout verifies only what was made by rules with the same fingerprint as its own.
    environment = os.environ | {"ARION_HOME": str(download.home)}
    command = [sys.executable, "-m", "arion", "replay", "--check", "Zoë"]
    assert subprocess.check_output(command, env=environment, encoding="utf-8") == verdict
    old = sorted(CHECKOUT.glob("tests/storage/saves/format-1-home/replays/*.replay"))
    assert "matches" in download.run("replay", "--check", old[0])


def check_maps(download: Download) -> None:
    download.run("map", "new", download.home / "kit")
    download.run("map", "check", download.home / "kit")


def check_child_processes(download: Download) -> None:
    report = download.run("sim", "--games", "2", "--jobs", "2", "--max-turns", "20", "--json")
    assert [game["turns"] >= 20 for game in json.loads(report)["games"]] == [True, True]
    # No command says whether an Ogg was decoded, so this asks in the way that runs an edition.
    probe = download.home / "probe"
    probe.mkdir()
    ogg = str(CHECKOUT / "tests" / "support" / "tone.ogg")
    (probe / "__main__.py").write_text(DECODING.format(ogg), encoding="utf-8")
    assert int(download.run("-X", "edition", probe).split()[-1]) > 1000


@contextmanager
def display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(suffix=" with é") as scratch:
        download = Download(Path(sys.argv[1]), Path(scratch))
        for check in (check_text, check_window, check_replays, check_maps, check_child_processes):
            check(download)
