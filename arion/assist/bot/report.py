"""The tables that sum up many games."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, median_low

from arion.assist.bot.ledger import BLOWS
from arion.assist.bot.playing import Result

HEADINGS = (
    "Class",
    "Games",
    "Won",
    "Depth",
    "Level",
    "Turns",
    "Deaths",
    "Harm",
    "Kills",
    "Most often killed by",
)
DEPTH_HEADINGS = ("Levels", "Reached", "Close calls", "Deaths", "Found", "Sold", "Spent", "")
TACTICS_HEADINGS = ("Class", "Blows", "Other rounds of fighting")
KEY = """\
Depth, level and turns are medians. The other figures are means for each game that got so far.
Most deaths are undone. A close call is a fall below a third of full hit points.
Harm is in full health bars for each level reached. Found, sold and spent are in gold."""
MOST_SHOWN = 3
DEPTHS_IN_A_BAND = 5


def summary(results: Sequence[Result]) -> str:
    classes = sorted({_class_of(result) for result in results})
    by_class = {name: [r for r in results if _class_of(r) == name] for name in classes}
    rows = [_row(name, games) for name, games in by_class.items()]
    outcomes = _table([HEADINGS, *rows, _row("all", results)])
    tactics = _table([TACTICS_HEADINGS, *(_tactics(name, by_class[name]) for name in by_class)])
    faults = [
        f"{r.hero}, seed {r.seed}: {r.outcome} on turn {r.turns}\n{r.error}".rstrip()
        for r in results
        if r.outcome not in ("won", "dead", "reached")
    ]
    parts = [outcomes, _wins(results), _table(_by_depth(results)), tactics, KEY, "\n".join(faults)]
    return "\n\n".join(filter(None, parts))


def harm_a_level(results: Sequence[Result]) -> float:
    """The level on whose threshold a game was ended does not count."""
    levels = sum(result.depth - (result.outcome == "reached") for result in results)
    return sum(result.harm for result in results) / max(levels, 1)


def _wins(results: Sequence[Result]) -> str:
    if not (wins := [result for result in results if result.outcome == "won"]):
        return ""
    turns, waiting = [win.turns for win in wins], sum(win.waiting for win in wins)
    return (
        f"The median win took {median_low(turns)} turns. "
        f"In all wins, {waiting / sum(turns):.0%} of the turns went on waiting."
    )


def _class_of(result: Result) -> str:
    return result.hero.partition(":")[2]


def _row(name: str, results: Sequence[Result]) -> tuple[str, ...]:
    wins = sum(result.outcome == "won" for result in results)
    causes = Counter(death.cause for result in results for death in result.deaths)
    return (
        name,
        str(len(results)),
        f"{wins} ({wins / len(results):.0%})",
        str(median_low(result.depth for result in results)),
        str(median_low(result.level for result in results)),
        str(median_low(result.turns for result in results)),
        f"{fmean(len(result.deaths) for result in results):.1f}",
        f"{harm_a_level(results):.2f}",
        f"{fmean(result.kills for result in results):.0f}",
        ", ".join(f"{cause} ({count})" for cause, count in causes.most_common(MOST_SHOWN)),
    )


def _by_depth(results: Sequence[Result]) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [DEPTH_HEADINGS]
    for first in range(1, max(result.depth for result in results) + 1, DEPTHS_IN_A_BAND):
        band = range(first, first + DEPTHS_IN_A_BAND)
        reached = sum(result.depth >= first for result in results)
        deaths = sum(death.depth in band for result in results for death in result.deaths)
        stages = [s for result in results for depth, s in result.stages.items() if depth in band]
        rows.append(
            (
                f"{first}-{band[-1]}",
                str(reached),
                f"{sum(stage.close_calls for stage in stages) / reached:.1f}",
                f"{deaths / reached:.1f}",
                f"{sum(stage.found for stage in stages) / reached:.0f}",
                f"{sum(stage.sold for stage in stages) / reached:.0f}",
                f"{sum(stage.spent for stage in stages) / reached:.0f}",
                "",
            )
        )
    return rows


def _tactics(name: str, results: Sequence[Result]) -> tuple[str, ...]:
    tactics = sum((Counter(result.tactics) for result in results), Counter[str]())
    rounds, blows = tactics.total() or 1, tactics.pop(BLOWS, 0)
    others = (f"{what} ({count / rounds:.0%})" for what, count in tactics.most_common(MOST_SHOWN))
    return name, f"{blows / rounds:.0%}", ", ".join(others)


def _table(rows: Sequence[Sequence[str]]) -> str:
    """Words in the first and last columns, and figures between."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        [name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), remark]
        for name, *figures, remark in rows
    )
    return "\n".join("  ".join(line).rstrip() for line in lines)
