"""Through the real command, with no display, and knowing only what it prints."""

import json
import os
import subprocess
import sys

import pytest

ARION = [sys.executable, "-m", "arion"]
END_OF_REPLY = "is not a word"


@pytest.fixture
def environment(tmp_path):
    kept = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "PYTHONUNBUFFERED"}
    return kept | {"ARION_HOME": str(tmp_path), "LC_ALL": "C", "SDL_VIDEODRIVER": "none"}


@pytest.fixture
def arion(environment):
    def arion(*options, typed=""):
        return subprocess.run(
            [*ARION, *options], input=typed, env=environment, capture_output=True, encoding="utf-8"
        )

    return arion


@pytest.fixture
def start(environment):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return lambda *options: subprocess.Popen(
        [*ARION, "--text", *options], env=environment, encoding="utf-8", **pipes
    )


def tell(process, *lines):
    """An unknown word, which costs nothing, marks the end of the reply."""
    process.stdin.write("".join(f"{line}\n" for line in (*lines, "cancel", "xyzzy")))
    process.stdin.flush()
    reply = ""
    while END_OF_REPLY not in (line := process.stdout.readline()):
        assert line, reply + process.stderr.read()
        reply += line
    return reply


def test_a_hero_is_made_shops_descends_fights_drinks_and_saves(start, arion):
    with start() as game:
        made = tell(game, "new", "ogre", "she", "fighter", "Zoë", "g", "7", "set out")
        assert "Zoë, level 1 Ogre Fighter" in made
        assert "You buy a torch" in tell(game, "enter general", "buy torch", "pay", "leave")
        assert "Sewers, level 1" in tell(game, "travel down", "down")
        story = reply = ""
        for _ in range(200):
            is_met = any(words in reply for words in ("in sight", "Type attack", "Type approach"))
            reply = tell(game, "approach", "attack") if is_met else ""
            reply += tell(game, "explore")
            if "is slain" in (story := story + reply):
                break
        assert "is slain" in story
        assert "Zoë swigs" in tell(game, "drink minor healing")
        assert "Saved." in tell(game, "save")
        status = tell(game, "status").splitlines()[0]
        assert game.communicate() == ("Saved.\n", "")
    assert game.returncode == 0

    shown = json.loads(arion("save", "show", "Zoë", "--json").stdout)
    assert (shown["depth"], shown["party"][0]["name"]) == (1, "Zoë")
    assert status in arion("--text", "--load", "Zoë", typed="status").stdout


def test_the_game_is_saved_when_the_listener_goes_away(start, arion):
    with start("--hero", "elf:mage", "--name", "Aria") as game:
        tell(game, "south")
        game.stdout.close()
        game.stdin.write("look\n")
        game.stdin.close()
        assert game.stderr.read() == ""
    assert json.loads(arion("save", "show", "Aria", "--json").stdout)["turn"] == 1


def test_pygame_is_never_imported(environment):
    script = (
        "import sys; from arion.cli.main import main; main(['--text', '--hero', 'elf:mage']);"
        "sys.exit(any(name.startswith(('arion.ui', 'pygame')) for name in sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], input=b"look", env=environment)
    assert done.returncode == 0


def test_text_does_not_go_with_other_commands(arion):
    refused = arion("--text", "content")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "--text" in refused.stderr
