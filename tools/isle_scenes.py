"""Views of the isle and its towns, for the screenshots."""

from itertools import count
from typing import NamedTuple

from arion.application.session import Session
from arion.content.catalogue import Content
from arion.content.places import Place
from arion.content.vocabulary import Weather
from arion.core.geometry import Cell, Direction
from arion.game.travel import travel
from arion.rules.context import Context, Journey
from arion.rules.effects.applying import apply
from arion.rules.effects.use import Use
from arion.rules.places import clock, weather
from arion.rules.turn import look_and_listen
from arion.storage.home import Home
from tools.scenes import session_on

NOON, NIGHT = 700, 1900  # turns into a day


class Vista(NamedTuple):
    area: str = "isle"
    at: Cell | None = None  # or else just inside its gate
    facing: Direction | None = None
    hour: int = NOON
    sky: Weather = "clear"


LANDS = {
    "meadow": Vista(at=Cell(17, 48), facing=Direction.EAST),
    "forest": Vista(at=Cell(14, 28), facing=Direction.NORTH),
    "marsh": Vista(at=Cell(45, 54), facing=Direction.EAST),
    "hill": Vista(at=Cell(35, 24), facing=Direction.NORTH),
    "shore": Vista(at=Cell(20, 60), facing=Direction.EAST),
    "ruin": Vista(at=Cell(44, 39), facing=Direction.NORTH),
}


def towns(content: Content) -> dict[str, Vista]:
    """Each from its gate, and then a road by night."""
    places = {area.id: Vista(area.id) for area in content.areas.values() if area.kind == "town"}
    return places | {"night": LANDS["meadow"]._replace(hour=NIGHT)}


def vista(home: Home, wanted: Vista) -> Session:
    """A game on the first day that has that weather at that hour."""
    session = session_on(home, None, "human:ranger", hero_level=8)
    ctx = Context(session.game.state, session.game.content)
    travel(ctx, Journey(Place(wanted.area), start="gate", at=wanted.at), ())
    turns = count(wanted.hour, clock.DAY)
    ctx.state.turn = next(t for t in turns if weather.weather_on(ctx, t) in (wanted.sky, None))
    ctx.party.facing = wanted.facing or ctx.party.facing
    weather.update(ctx)
    look_and_listen(ctx)
    return session


def surveyed(session: Session) -> Session:
    """As after a Vision."""
    ctx = Context(session.game.state, session.game.content)
    apply(ctx, ctx.content.spells["vision"].effects, Use(ctx.hero, "a vision"))
    look_and_listen(ctx)
    return session
