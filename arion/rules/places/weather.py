"""Rain, mist and clear air, reckoned from the seed and the turn."""

from functools import lru_cache

from arion.content.vocabulary import Weather
from arion.core.rng import Rng
from arion.rules.context import Context

SPELL = 200  # turns, for which the weather holds
OMEN = 40  # turns before a change, from which it can be told
_FRONTS = 1000


@lru_cache(maxsize=8)
def _front(seed: int, spell: int) -> int:
    """One figure for all regions, so that it is wet in the driest only when it is in the rest."""
    return Rng.stream(seed, "weather", spell).below(_FRONTS)


def weather_on(ctx: Context, turn: int) -> Weather | None:
    """Where the party is now."""
    odds = ctx.content.regions[ctx.level.region].weather
    if ctx.level.light != "sky" or not odds:
        return None
    share = _front(ctx.state.seed, turn // SPELL) * sum(odds.values()) // _FRONTS
    kinds = sorted(odds)
    return next(k for n, k in enumerate(kinds, 1) if share < sum(odds[each] for each in kinds[:n]))


def forecast(ctx: Context) -> Weather | None:
    """What is about to come, if that is a change."""
    coming = weather_on(ctx, ctx.state.turn + OMEN) if ctx.level.weather else None
    return None if coming == ctx.level.weather else coming


def update(ctx: Context, *, arrived: bool = False) -> None:
    level, turn = ctx.level, ctx.state.turn
    before, level.weather = "clear" if arrived else level.weather, weather_on(ctx, turn)
    if level.weather and level.weather != (before or "clear"):
        ctx.tell(_BEGINS[level.weather])
    elif (turn + OMEN) % SPELL == 0 and (coming := forecast(ctx)):
        ctx.tell(_LOOMS[coming])


_BEGINS = {"clear": "sky_clears", "rain": "rain_falls", "mist": "mist_rises"}
_LOOMS = {"clear": "sky_lightens", "rain": "rain_looms", "mist": "mist_looms"}
