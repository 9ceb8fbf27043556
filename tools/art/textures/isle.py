"""The open country: field walls, turf and clear water, where no surface covers them."""

from collections.abc import Callable, Mapping

from PIL import Image

from tools.art.textures import details, isle_grounds, isle_walls, stone, trees
from tools.art.textures.isle_grounds import earth, waves
from tools.art.textures.region import Recipe, RegionTextures, bedrock, rubble
from tools.art.textures.slab import Slab, ramp
from tools.art.textures.town import FIELDSTONE

PICTURES: Mapping[str, Callable[[], Image.Image]] = {
    **isle_grounds.PICTURES,
    **isle_walls.PICTURES,
    **trees.PICTURES,
}


def _wall(variant: int) -> Slab:
    slab = rubble(950, FIELDSTONE, 6, variant)
    stone.moss(slab, 0.2 + 0.6 * ramp(slab.y, 0.4, 0.8))
    return slab


def _floor(variant: int) -> Slab:
    slab = earth(951, (140, 118, 84), (112, 116, 66))
    slab.reseed(variant)
    stone.pebbles(slab, 3 * variant + 2, (170, 164, 152), 0.014)
    return slab


def _ceiling(variant: int) -> Slab:
    return bedrock(952 + variant, ((124, 118, 110), (96, 96, 98)), (4, 4), flat=True)


def _cracked(slab: Slab) -> None:
    stone.crack(slab, 0.5, 0.1, 0.6)


def _overgrown(slab: Slab) -> None:
    stone.moss(slab, slab.inland(0.3) * 0.8)


def _damp(slab: Slab) -> None:
    stone.streaks(slab, slab.inland(0.3) * 0.6, (70, 76, 62))


def recipes() -> Mapping[str, Recipe]:
    shallows, deeps = ((82, 122, 130), (150, 180, 186)), ((36, 78, 112), (70, 122, 152))
    features = (_cracked, _overgrown, _damp)
    return {
        **RegionTextures(
            _wall, _floor, _ceiling, FIELDSTONE, details.OAK, shallows, features
        ).recipes(),
        "water": lambda: waves(953, *shallows, 0.45),
        "deep_water": lambda: waves(910, *deeps, 0.5),
    }
