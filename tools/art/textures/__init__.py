"""Walls, floors, doors, shop fronts and the sky.

A name is a path such as `sewers/door`, or a whole folder such as `sewers`.
"""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from arion.core.errors import ArionError
from tools.art.files import ENDING, save
from tools.art.textures import air, fittings, surfaces, town
from tools.art.textures.abyss import ABYSS
from tools.art.textures.black_keep import BLACK_KEEP
from tools.art.textures.catacombs import CATACOMBS
from tools.art.textures.deep_mines import DEEP_MINES
from tools.art.textures.region import Recipe
from tools.art.textures.sewers import SEWERS


def build(names: Sequence[str], root: Path) -> Iterator[Path]:
    slabs = _slabs()
    for name in _chosen(names, [*slabs, *air.PICTURES]):
        path = root / "textures" / name
        if name in slabs:
            slab = slabs[name]()
            glow_path = path.with_name(f"{path.name}_glow")
            glow_path.with_suffix(ENDING).unlink(missing_ok=True)
            file = save(slab.lit(), path)
            glow = slab.glow_map()
            if glow and slab.pixels == (256, 256) and path.name != "frame":  # only tiles glow
                save(glow, glow_path, lossless=True)  # or the dark round it would glow a little
            yield file
        else:
            yield save(air.PICTURES[name](), path)


def _slabs() -> Mapping[str, Recipe]:
    regions = {
        "town": town.recipes(),
        "sewers": SEWERS.recipes(),
        "catacombs": CATACOMBS.recipes(),
        "black_keep": BLACK_KEEP.recipes(),
        "deep_mines": DEEP_MINES.recipes(),
        "abyss": ABYSS.recipes(),
    }
    tiles = {f"{r}/{name}": recipe for r, own in regions.items() for name, recipe in own.items()}
    return {**tiles, **fittings.recipes(), **surfaces.recipes()}


def _chosen(names: Sequence[str], known: Sequence[str]) -> list[str]:
    chosen = []
    for name in names:
        matches = [path for path in known if name in (path, path.partition("/")[0])]
        if not matches:
            raise ArionError(f"There is no texture called {name!r}.")
        chosen += matches
    return chosen or list(known)
