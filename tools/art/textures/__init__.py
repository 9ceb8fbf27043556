"""Walls, floors, doors, shop fronts and the sky.

A name is a path such as `sewers/door`, or a whole folder such as `sewers` or `sewers/cistern`.
"""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from arion.core.errors import ArionError
from tools.art.files import ENDING, QUALITY, save
from tools.art.textures import air, fittings, isle, shops, skylines, surfaces, town, towns, wares
from tools.art.textures.abyss import ABYSS
from tools.art.textures.black_keep import BLACK_KEEP
from tools.art.textures.catacombs import CATACOMBS
from tools.art.textures.deep_mines import DEEP_MINES
from tools.art.textures.region import Recipe
from tools.art.textures.sewers import SEWERS

_STYLE_QUALITY = 80  # there are many, and they are only ever seen by torchlight
_TOWN_QUALITY = 72  # there are more, in bold patterns that hide the loss


def build(names: Sequence[str], root: Path) -> Iterator[Path]:
    slabs = _slabs()
    paintings = {
        **air.PICTURES,
        **wares.pictures(),
        **{f"isle/{name}": paint for name, paint in isle.PICTURES.items()},
        **{f"skylines/{name}": paint for name, paint in skylines.PICTURES.items()},
    }
    for name in _chosen(names, [*slabs, *paintings]):
        path = root / "textures" / name
        if name in slabs:
            slab = slabs[name]()
            is_tile = slab.pixels == (256, 256) and path.name != "frame"
            for ending, mask in (("glow", slab.glow_map()), ("recess", slab.recess_map())):
                mask_path = path.with_name(f"{path.name}_{ending}")
                mask_path.with_suffix(ENDING).unlink(missing_ok=True)
                if mask and is_tile:
                    save(mask, mask_path, lossless=True)  # or it would spread a little
            yield save(slab.lit(), path, quality=_quality(name))
        else:
            yield save(paintings[name](), path, quality=_quality(name))


def _quality(name: str) -> int:
    is_of_a_style = name.count("/") > 1
    if name.startswith(("fronts/", "wares/")) or (is_of_a_style and name.startswith("town/")):
        return _TOWN_QUALITY
    return _STYLE_QUALITY if is_of_a_style else QUALITY


def _slabs() -> Mapping[str, Recipe]:
    regions = {
        "town": town.recipes(),
        "isle": isle.recipes(),
        "sewers": SEWERS.recipes(),
        "catacombs": CATACOMBS.recipes(),
        "black_keep": BLACK_KEEP.recipes(),
        "deep_mines": DEEP_MINES.recipes(),
        "abyss": ABYSS.recipes(),
    }
    tiles = {f"{r}/{name}": recipe for r, own in regions.items() for name, recipe in own.items()}
    return {
        **tiles,
        **fittings.recipes(),
        **surfaces.recipes(),
        **shops.recipes(),
        **towns.recipes(),
    }


def _chosen(names: Sequence[str], known: Sequence[str]) -> list[str]:
    chosen = []
    for name in names:
        matches = [path for path in known if f"{path}/".startswith(f"{name}/")]
        if not matches:
            raise ArionError(f"There is no texture called {name!r}.")
        chosen += matches
    return chosen or list(known)
