"""Measures whether listening, sneaking and lures pay. docs/balance.md has the results.

python -m tools.hunt games --style careful deaf --games 36 --seed 1
python -m tools.hunt lures --games 200 --seed 1
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from typing import get_args

from arion.assist.bot.batches import plan_games
from arion.assist.bot.player import Style
from arion.assist.bot.playing import BotGame
from arion.content.loader import load_content
from tools.hunting import games, lures

MOST_TURNS = 100_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("games", "lures"))
    parser.add_argument("--style", nargs="+", choices=get_args(Style), default=["careful"])
    parser.add_argument("--hero", nargs="+", default=[""], help="default: each pair in turn")
    parser.add_argument("--games", type=int, default=36)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--to-depth", type=int, default=11)
    args = parser.parse_args()
    measure = games if args.what == "games" else lures
    for hero in args.hero:
        for style in args.style:
            first = BotGame(args.seed, hero, MOST_TURNS, style=style, to_depth=args.to_depth)
            counts = _total(measure.count, plan_games(load_content(), first, args.games))
            print(f"{style} {hero}".strip(), measure.report(counts), sep=": ", flush=True)


def _total(count: Callable[[BotGame], Counter[str]], trials: Iterable[BotGame]) -> Counter[str]:
    with ProcessPoolExecutor() as pool:
        return sum(pool.map(count, trials), Counter())


if __name__ == "__main__":
    main()
