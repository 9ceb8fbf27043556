"""The table that sums up many games."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, median_low

from arion.assist.bot.playing import Result

HEADINGS = ("Class", "Games", "Won", "Depth", "Level", "Turns", "Deaths", "Most often killed by")
CAUSES_SHOWN = 3
DEPTHS_IN_A_BAND = 5


def summary(results: Sequence[Result]) -> str:
    classes = sorted({_class_of(result) for result in results})
    rows = [_row(name, [r for r in results if _class_of(r) == name]) for name in classes]
    table = _table([HEADINGS, *rows, _row("all", results)])
    key = "Depth, level and turns are medians. Deaths are for each game, and most are undone."
    faults = [
        f"{r.hero}, seed {r.seed}: {r.outcome} on turn {r.turns}\n{r.error}".rstrip()
        for r in results
        if r.outcome not in ("won", "dead")
    ]
    return "\n\n".join(filter(None, [table, key, _table(_danger(results)), "\n".join(faults)]))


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
        ", ".join(f"{cause} ({count})" for cause, count in causes.most_common(CAUSES_SHOWN)),
    )


def _danger(results: Sequence[Result]) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [("Levels", "Reached", "Deaths", "For each game", "")]
    for first in range(1, max(result.depth for result in results) + 1, DEPTHS_IN_A_BAND):
        band = range(first, first + DEPTHS_IN_A_BAND)
        reached = sum(result.depth >= first for result in results)
        deaths = sum(death.depth in band for result in results for death in result.deaths)
        rows.append(
            (f"{first}-{band[-1]}", str(reached), str(deaths), f"{deaths / reached:.1f}", "")
        )
    return rows


def _table(rows: Sequence[Sequence[str]]) -> str:
    """Words in the first and last columns, and figures between."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        [name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), remark]
        for name, *figures, remark in rows
    )
    return "\n".join("  ".join(line).rstrip() for line in lines)
