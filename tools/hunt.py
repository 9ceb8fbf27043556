"""Measures whether listening, lures and answering wind-ups pay. docs/balance.md has the results.

python -m tools.hunt games --style careful deaf --games 36 --seed 1
python -m tools.hunt lures --games 200 --seed 1
python -m tools.hunt duels --games 5 --seed 1
python -m tools.hunt isle --games 6 --seed 1 --to-depth 21
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from typing import get_args

from arion.assist.bot.batches import plan_games
from arion.assist.bot.player import Style
from arion.assist.bot.playing import BotGame
from arion.content.loader import load_content
from tools.hunting import duels, games, isle, lures

MOST_TURNS = 100_000
MEASURES = {"games": games, "lures": lures, "duels": duels, "isle": isle}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=MEASURES)
    parser.add_argument("--style", nargs="+", choices=get_args(Style), default=["careful"])
    parser.add_argument("--hero", nargs="+", default=[""], help="default: each pair in turn")
    parser.add_argument("--games", type=int, default=36)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--to-depth", type=int, default=11)
    parser.add_argument("--path", nargs="+", type=int, default=[None], help="of talents, from 0")
    args = parser.parse_args()
    measure = MEASURES[args.what]
    for hero, style, path in product(args.hero, args.style, args.path):
        first = BotGame(args.seed, hero, MOST_TURNS, style=style, to_depth=args.to_depth, path=path)
        counts = _total(measure.count, plan_games(load_content(), first, args.games))
        name = " ".join(filter(None, (style, hero, "" if path is None else f"path {path}")))
        print(name, measure.report(counts), sep=": ", flush=True)


def _total(count: Callable[[BotGame], Counter[str]], trials: Iterable[BotGame]) -> Counter[str]:
    with ProcessPoolExecutor() as pool:
        return sum(pool.map(count, trials), Counter())


if __name__ == "__main__":
    main()
