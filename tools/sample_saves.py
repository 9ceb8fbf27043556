"""Has the bot play to three points of a game, and keeps the saves for the tests to open.

    python -m tools.sample_saves [FOLDER]

Run it once for each format, before its release. The saves of earlier formats stay as they are.
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from arion.assist.bot.player import Player
from arion.assist.bot.playing import chosen_hero, play_on
from arion.content.catalogue import Content
from arion.content.loader import load_content
from arion.game.game import Game
from arion.game.views import View
from arion.storage.migrations import FORMAT
from arion.storage.snapshot import encode, new_hero_id, summarise

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "storage" / "saves"
SEEDS = range(1, 21)
MOST_TURNS = 60_000
TURNS_BETWEEN_LOOKS = 50


class Sample(NamedTuple):
    hero: str
    with_party: bool
    is_reached: Callable[[View], bool]


SAMPLES = {
    "new": Sample("elf:mage", False, lambda view: True),
    "party": Sample("human:priest", True, lambda view: view.depth >= 7 and len(view.party) >= 3),
    "late": Sample("dwarf:fighter", False, lambda view: view.depth >= 21),
}


def reach(content: Content, sample: Sample) -> Game:
    for seed in SEEDS:
        game = Game.begin(chosen_hero(content, sample.hero, seed), content, seed)
        player = Player(game, with_party=sample.with_party)
        for turn in range(0, MOST_TURNS, TURNS_BETWEEN_LOOKS):
            if play_on(player, turn) != "timeout":
                break
            if sample.is_reached(player.view):
                return game
    raise SystemExit(f"The bot did not get far enough as {sample.hero} with any seed.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the saves that the tests open.")
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    folder, content = parser.parse_args().folder, load_content()
    folder.mkdir(parents=True, exist_ok=True)
    for name, sample in SAMPLES.items():
        state = reach(content, sample).state
        path = folder / f"format-{FORMAT}-{name}.arion"
        path.write_bytes(encode(state, summarise(state, content, new_hero_id())))
        print(f"{path}: seed {state.seed}, turn {state.turn}", flush=True)


if __name__ == "__main__":
    main()
