"""The towns of the isle: styles of the first town's textures, each with only what differs."""

from collections.abc import Mapping

from tools.art.textures.region import Recipe
from tools.art.textures.towns.eelmarket import Eelmarket
from tools.art.textures.towns.gullhaven import Gullhaven
from tools.art.textures.towns.hazelgarth import Hazelgarth
from tools.art.textures.towns.highcairn import Highcairn
from tools.art.textures.towns.knell import Knell
from tools.art.textures.towns.quernby import Quernby
from tools.art.textures.towns.scriven import Scriven
from tools.art.textures.towns.tacet import Tacet
from tools.art.textures.towns.waxcombe import Waxcombe
from tools.art.textures.towns.wrackham import Wrackham

_TOWNS = {
    "quernby": Quernby(),
    "gullhaven": Gullhaven(),
    "hazelgarth": Hazelgarth(),
    "waxcombe": Waxcombe(),
    "eelmarket": Eelmarket(),
    "knell": Knell(),
    "scriven": Scriven(),
    "tacet": Tacet(),
    "wrackham": Wrackham(),
    "highcairn": Highcairn(),
}


def recipes() -> Mapping[str, Recipe]:
    return {
        f"town/{folder}/{name}": recipe
        for folder, town in _TOWNS.items()
        for name, recipe in town.recipes().items()
    }
