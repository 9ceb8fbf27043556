"""The colours of the sky and the thickness of the haze, by the land, the hour and the weather."""

from typing import NamedTuple, TypeVar

from arion.content.places import Outlook
from arion.content.vocabulary import Skyline, Weather
from arion.ui.kit.theme import blend
from arion.ui.render.pixels import WHITE, Array, Colour

_Hours = tuple[Colour, Colour, Colour]  # by night, at dusk and by day
_Depths = TypeVar("_Depths", float, Array)

_ZENITH: _Hours = ((5, 8, 26), (44, 52, 112), (58, 118, 204))
_CLOUDS: _Hours = ((38, 46, 76), (250, 160, 136), (255, 255, 255))
_SUNLIGHT: _Hours = ((72, 88, 140), (216, 164, 140), (255, 250, 236))
_NIGHT_HAZE: Colour = (28, 38, 74)
_DUSK_HAZE: Colour = (160, 118, 130)
_AFTERGLOW: Colour = (255, 160, 84)
_STARS_FADE = 0.45  # the daylight in which the last of them goes
_THICKEST = 0.86  # so that the sea has a horizon


class _Murk(NamedTuple):
    haze: _Hours
    light: Colour  # the sun's is multiplied by this
    clearness: float


_MURKS: dict[Weather | None, _Murk] = {
    "rain": _Murk(((26, 32, 50), (112, 100, 112), (150, 162, 172)), (184, 196, 210), 11),
    "mist": _Murk(((44, 54, 80), (176, 150, 148), (186, 194, 198)), (222, 228, 234), 3.4),
}


class Air(NamedTuple):
    zenith: Colour
    horizon: Colour
    haze: Colour
    clouds: Colour
    sunlight: Colour
    clearness: float  # the cells at which the haze hides half
    stars: float  # these three are from 0 to 1
    rain: float
    mist: float
    skylines: tuple[tuple[Skyline, float], ...]  # each with its opacity

    @classmethod
    def of(cls, outlook: Outlook, daylight: float, weather: Weather | None) -> "Air":
        haze = _at((_NIGHT_HAZE, blend(_DUSK_HAZE, outlook.haze, 0.15), outlook.haze), daylight)
        clear = cls(
            zenith=blend(_at(_ZENITH, daylight), haze, min(5 / outlook.clearness, 1) ** 1.5),
            horizon=_at((_NIGHT_HAZE, _AFTERGLOW, outlook.haze), daylight),
            haze=haze,
            clouds=_at(_CLOUDS, daylight),
            sunlight=_filtered(_at(_SUNLIGHT, daylight), blend(WHITE, outlook.sunlight, daylight)),
            clearness=outlook.clearness,
            stars=max(0, 1 - daylight / _STARS_FADE),
            rain=0,
            mist=0,
            skylines=((outlook.skyline, 1),),
        )
        if not (murk := _MURKS.get(weather)):
            return clear
        haze = blend(_at(murk.haze, daylight), haze, 0.2)
        return clear._replace(
            zenith=blend(haze, clear.zenith, 0.16),
            horizon=haze,
            haze=haze,
            clouds=haze,
            sunlight=_filtered(clear.sunlight, blend(WHITE, murk.light, 0.4 + 0.6 * daylight)),
            clearness=min(murk.clearness, outlook.clearness),
            stars=0,
            rain=float(weather == "rain"),
            mist=float(weather == "mist"),
        )

    def hides(self, depth: _Depths) -> _Depths:
        """The share of a thing's colour that is lost at that distance."""
        thickest = _THICKEST + (1 - _THICKEST) * max(self.rain / 2, self.mist)
        share: _Depths = thickest * (1 - 0.5 ** ((depth / self.clearness) ** 1.6))
        return share

    def towards(self, other: "Air", share: float) -> "Air":
        if share >= 1:
            return other

        def between(first: float, last: float) -> float:
            return first + (last - first) * share

        mine, theirs = dict(self.skylines), dict(other.skylines)
        return Air(
            blend(self.zenith, other.zenith, share),
            blend(self.horizon, other.horizon, share),
            blend(self.haze, other.haze, share),
            blend(self.clouds, other.clouds, share),
            blend(self.sunlight, other.sunlight, share),
            1 / between(1 / self.clearness, 1 / other.clearness),
            between(self.stars, other.stars),
            between(self.rain, other.rain),
            between(self.mist, other.mist),
            tuple((s, between(mine.get(s, 0), theirs.get(s, 0))) for s in mine | theirs),
        )


def _at(colours: _Hours, daylight: float) -> Colour:
    night, dusk, day = colours
    return (
        blend(night, dusk, daylight * 2) if daylight < 0.5 else blend(dusk, day, daylight * 2 - 1)
    )


def _filtered(light: Colour, tint: Colour) -> Colour:
    red, green, blue = (a * b // 255 for a, b in zip(light, tint, strict=True))
    return red, green, blue
