"""The same seed and commands give the same game, whatever order Python gives to its sets."""

import os
import subprocess
import sys
from pathlib import Path

GAME = """
import hashlib, msgspec
from arion import Command, Verb
from support.monkey import Monkey, bedlam
from support.retinue import game_with_company, stand_on_the_ladder
from support.scenes import content

party = game_with_company(content(), 5)
stand_on_the_ladder(party)
party.send(Command(Verb.DOWN))
for seed, game in enumerate([party, bedlam(1), bedlam(2), bedlam(3)]):
    story = [(outcome, game.view()) for _, outcome in Monkey(seed).play(game, 100)]
    print(game.state.turn, hashlib.sha256(msgspec.json.encode([story, game.state])).hexdigest())
"""


def test_the_hash_seed_changes_nothing():
    tests = Path(__file__).parent.parent
    path = os.pathsep.join(map(str, (tests, tests.parent)))
    runs = [
        subprocess.check_output(
            [sys.executable, "-c", GAME],
            env=os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": path},
            encoding="ascii",
        )
        for seed in ("1", "2")
    ]
    assert runs[0] == runs[1]
    assert sum(int(line.split()[0]) for line in runs[0].splitlines()) > 50
