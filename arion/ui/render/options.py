"""The player's settings that bear on the view."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class ViewOptions:
    classic: bool = False  # no monsters or items, as in the original
    reduced_motion: bool = False  # no shakes, flashes or flicker
    instant_steps: bool = False
    highlight_veins: bool = False
    colour_blind: bool = False
    brightness: int = 100  # per cent
