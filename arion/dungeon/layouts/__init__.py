"""Plans for whole levels. A plan digs rooms and passages, and need not join them up."""

from collections.abc import Callable

from arion.core.rng import Rng
from arion.dungeon.layouts import abyss, catacombs, keep, mines, sewers
from arion.dungeon.site import Site

LAYOUTS: dict[str, Callable[[Site, Rng], None]] = {
    "channels": sewers.channels,
    "main_drain": sewers.main_drain,
    "galleries": catacombs.galleries,
    "ambulatories": catacombs.ambulatories,
    "wards": keep.wards,
    "citadel": keep.citadel,
    "caverns": mines.caverns,
    "workings": mines.workings,
    "whorls": abyss.whorls,
    "islands": abyss.islands,
}
