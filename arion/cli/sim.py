"""`arion sim`: the bot plays whole games."""

from __future__ import annotations

import argparse
import os
from typing import Any

from arion.cli.arguments import difficulty_word, race_and_class, seed_number
from arion.cli.output import print_json

MOST_TURNS = 100_000
USUAL_COMPANIONS, MOST_COMPANIONS = 3, 5


def add_commands(commands: argparse._SubParsersAction[Any]) -> None:
    parser = commands.add_parser("sim", help="have the bot play whole games, and sum them up")
    add = parser.add_argument
    add("--games", metavar="N", type=_count, default=18, help="how many (default: 18)")
    add(
        "--hero",
        metavar="RACE:CLASS",
        dest="pair",
        type=race_and_class,
        help="default: each allowed pair in turn",
    )
    add(
        "--seed",
        metavar="N",
        dest="first_seed",
        type=seed_number,
        default=1,
        help="of the first game; the others count up from it (default: 1)",
    )
    add(
        "--max-turns",
        metavar="T",
        type=_count,
        default=MOST_TURNS,
        help=f"give a game up after this many (default: {MOST_TURNS})",
    )
    add("--jobs", metavar="J", type=_count, help="processes (default: one for each core)")
    hiring = parser.add_mutually_exclusive_group().add_argument
    hiring(
        "--party",
        action="store_const",
        dest="companions",
        const=USUAL_COMPANIONS,
        default=0,
        help=f"hire {USUAL_COMPANIONS} companions",
    )
    hiring(
        "--companions",
        metavar="N",
        type=int,
        choices=range(MOST_COMPANIONS + 1),
        help=f"hire so many, up to {MOST_COMPANIONS}",
    )
    add(
        "--difficulty",
        metavar="WORD",
        type=difficulty_word,
        default="standard",
        help="gentle, standard (the default) or one_life",
    )
    add(
        "--style",
        choices=("careful", "deaf", "brute"),
        default="careful",
        help="deaf plays as careful does, but hears nothing; brute only attacks (default: careful)",
    )
    add("--to-depth", metavar="N", type=_count, help="end each game on reaching that depth")
    add("--json", action="store_true", help="print each game's result as JSON")
    parser.set_defaults(run=_simulate)


def _count(text: str) -> int:
    if not text.strip().isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def _simulate(args: argparse.Namespace) -> None:
    import msgspec
    from tqdm import tqdm

    from arion.assist.bot.batches import plan_games, play_all
    from arion.assist.bot.playing import BotGame
    from arion.assist.bot.report import summary
    from arion.storage.home import Home

    content = Home().content
    first = BotGame(
        args.first_seed,
        args.pair or "",
        args.max_turns,
        args.companions,
        args.style,
        args.to_depth,
        difficulty=args.difficulty,
    )
    trials = plan_games(content, first, args.games)
    playing = play_all(content, trials, args.jobs or os.cpu_count() or 1)
    results = sorted(tqdm(playing, total=len(trials), unit="game"), key=lambda result: result.seed)
    if args.json:
        print_json({"games": msgspec.to_builtins(results)})
    else:
        print(summary(results))
