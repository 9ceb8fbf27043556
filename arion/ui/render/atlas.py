"""A region's textures in one array, so that a whole frame is fetched with a single `take`.

Each tile is a sheet `SIDE` texels wide: the texture, and below it ever smaller copies for the
distance. A texel's top byte is how brightly it glows, and a texel of zero is a hole. Upright
textures are stored by columns, and come first, where a 32-bit float can tell their texels apart.
"""

import re
from itertools import accumulate
from typing import NamedTuple

import numpy as np
import pygame

from arion.content.places import RegionLook
from arion.ui.pictures import Pictures
from arion.ui.render.camera import WALL_HEIGHT
from arion.ui.render.pixels import RGB, Array, Colour, clear, rows_of, surface_of

SIDE = 256
LEVELS = 5  # of detail, each half as wide as the last
TILE = SIDE * SIDE * 3 // 2
LEVEL_STARTS = np.array(
    [0, *(SIDE * SIDE + SIDE - (2 * SIDE >> level) for level in range(1, LEVELS))], dtype=np.int32
)
RECESSED = np.uint32(0x100)  # the last bit of green marks what lies at the back of a niche

# Each floor is followed by the ceiling above it, and each house by its upper storey.
GROUNDS = {
    "plain": ("floor_0", "ceiling_0"),
    "worn": ("floor_1", "ceiling_0"),
    "strewn": ("floor_2", "ceiling_1"),
    "water": ("water", "ceiling_0"),
    "deep_water": ("deep_water", "ceiling_0"),
    "pit": ("pit", "ceiling_0"),
    "chasm": ("", "ceiling_0"),
    "shaft": ("floor_0", "shaft"),
    "marked": ("floor_0", "ceiling_0"),  # by a wind-up
}
VEIN_COLOURS: dict[str, Colour] = {  # when they are highlighted
    "magma": (255, 128, 48),
    "quartz": (150, 215, 255),
    "rich_magma": (255, 214, 64),
    "rich_quartz": (255, 214, 64),
}
_FEATURES = ("feature_0", "feature_1", "feature_2")
_MASONRY = (*("wall_0", "wall_1", "wall_0", "wall_2") * 3, *_FEATURES)
_PORTALS = ("arch", "frame")
_PLAIN_ARCH = "textures/catacombs/arch"  # whose shape serves for stone that has none of its own
_HOUSES = tuple(f"house_{number}" for number in range(6))
_WATERS = ("water", "deep_water")
_HIGHLIGHT_GLOW = (110, 230)  # of a vein's face, and of the line round it
_MARKED_INK, _MARKED_WASH, _MARKED_GLOW = (255, 112, 40), (170, 70, 56), 130
_WATER_FRAMES = 16
_DARK_GLASS = 0x2C3846
_VARIATION = re.compile(r"\d")
_MOST_VARIATIONS = 4  # of a surface


class AtlasSpec(NamedTuple):
    """All that an atlas depends on."""

    look: RegionLook
    lamps_lit: bool = True
    highlight_veins: bool = False
    surfaces: frozenset[str] = frozenset()  # textures that cover single cells
    style: str = ""  # a folder within that of the look
    walls: frozenset[str] = frozenset()  # textures of surfaces that are never floors
    seas: frozenset[str] = frozenset()  # those of the surfaces that ripple
    roofed: bool = True

    def is_like(self, other: "AtlasSpec") -> bool:
        """But for its surfaces. Looks that share their textures share an atlas."""
        mine, theirs = (
            (s.look.textures, s.look.built_up, s.lamps_lit, s.highlight_veins, s.style, s.roofed)
            for s in (self, other)
        )
        return mine == theirs

    def serves_for(self, other: "AtlasSpec") -> bool:
        """The last oil burning away is no cause to build another."""
        return self.is_like(other) and other.surfaces <= self.surfaces and other.walls <= self.walls


def _redrawn(spec: AtlasSpec) -> tuple[str, ...]:
    """The keys whose sheets are not just their textures."""
    return "marked", "reveal", *(VEIN_COLOURS if spec.highlight_veins else ())


class TextureAtlas:
    """`starts` gives where each wall and each ground begins in `texels`."""

    def __init__(
        self, spec: AtlasSpec, pictures: Pictures, former: "TextureAtlas | None" = None
    ) -> None:
        """What the `former` one has is not loaded again, as when a new surface comes into view."""
        self.spec = spec
        self._pictures = pictures
        look = spec.look
        self.walls = _HOUSES if look.built_up else _MASONRY  # each as often as it should turn up
        self.bare_wall = "house_5" if look.built_up else "wall_0"  # for things to hang on
        uprights, grounds = self._runs()
        runs = {**uprights, **grounds, "void": ("", "")}
        slots = dict(zip(runs, accumulate(map(len, runs.values()), initial=0), strict=False))
        self.starts = {key: slot * TILE for key, slot in slots.items()}
        tiles = [(texture, key in uprights) for key, run in runs.items() for texture in run]
        self.texels = np.zeros(len(tiles) * TILE, dtype=np.uint32)
        self._sheets = self.texels.reshape(-1, TILE // SIDE, SIDE)
        self._tiles = tiles
        if former and not spec.is_like(former.spec):
            former = None
        made = former._plain_sheets() if former else {}
        for slot, (texture, upright) in enumerate(tiles):
            if (texture, upright) in made:
                self._sheets[slot] = made[texture, upright]
            elif texture:
                recess = self._mask(texture, "recess") if upright else None
                self._sheets[slot] = self._sheet(*self._layers(texture), recess, upright=upright)
                made[texture, upright] = self._sheets[slot]
        # The walls with niches come before this.
        self.niches_end = TILE * sum(
            len(run) for run in uprights.values() if self._has_niche(run[0])
        )

        self._soffits = np.zeros((len(tiles), SIDE), dtype=np.float32)
        if former:
            for key in (*_redrawn(spec), *_PORTALS):
                self._sheets[slots[key]] = former._sheets[former.starts[key] // TILE]
                self._soffits[slots[key]] = former._soffits[former.starts[key] // TILE]
        else:
            self._redraw(runs, slots)
        seas = (floor_of(texture) for texture in spec.seas)
        waters = (*_WATERS, *(key for key in seas if key in slots))
        self._still_waters = {slots[key]: self._sheets[slots[key]].copy() for key in waters}
        self.water_slots = tuple(self._still_waters)
        self._water_frame = 0

    def soffits(self, tiles: Array, along: Array) -> Array:
        """How high above the floor the opening of each portal reaches, so far along it."""
        places = (tiles * (SIDE / TILE) + along * (SIDE - 1) + 0.5).astype(np.intp)
        heights: Array = self._soffits.take(places)
        return heights

    def ripple(self, frame: int) -> bool:
        """Slides the water's rows and columns in waves. Returns whether that changed anything."""
        if frame == self._water_frame:
            return False
        self._water_frame = frame
        phase = 2 * np.pi * frame / _WATER_FRAMES
        for level, start in enumerate(LEVEL_STARTS):
            side = SIDE >> level
            steps = np.arange(side, dtype=np.int32)
            angles = steps * (2 * np.pi / side)
            across = np.rint(np.sin(3 * angles + phase) * side / 50).astype(np.int32)
            down = np.rint(np.sin(2 * angles - phase) * side / 50).astype(np.int32)
            source = ((steps[:, None] + down) & side - 1) * SIDE
            source += (steps + across[:, None]) & side - 1
            source += start
            top, left = divmod(int(start), SIDE)
            for slot, still in self._still_waters.items():
                self._sheets[slot, top : top + side, left : left + side] = still.take(source)
        return True

    def variations(self, key: str) -> list[int]:
        """Where a surface's texture begins, and each of the others that may stand for it."""
        keys = (key, *(f"{key}_{number}" for number in range(1, _MOST_VARIATIONS)))
        return [self.starts[each] for each in keys if each in self.starts]

    def _redraw(self, runs: dict[str, tuple[str, ...]], slots: dict[str, int]) -> None:
        """Makes all that is derived from another texture."""
        for vein, colour in VEIN_COLOURS.items() if self.spec.highlight_veins else ():
            picture, _ = self._layers(runs[vein][0])
            self._sheets[slots[vein]] = self._sheet(*_highlighted(picture, colour), upright=True)
        floor, _ = self._layers(runs["marked"][0])
        self._sheets[slots["marked"]] = self._sheet(*_striped(floor))
        stone, _ = self._layers(self._find("bank"))
        self._sheets[slots["reveal"]] = self._sheet(_revealed(stone), None, upright=True)
        for portal in _PORTALS:
            self._soffits[slots[portal]] = _soffit(self._outline(portal))

    def _plain_sheets(self) -> dict[tuple[str, bool], Array]:
        """The sheets that another atlas can copy, by texture and by whether it is upright."""
        sheets = {**dict(enumerate(self._sheets)), **self._still_waters}
        redrawn = {self.starts[key] // TILE for key in _redrawn(self.spec)}
        return {tile: sheets[slot] for slot, tile in enumerate(self._tiles) if slot not in redrawn}

    def _runs(self) -> tuple[dict[str, tuple[str, ...]], dict[str, tuple[str, ...]]]:
        """The textures that follow each key of `starts`: the upright ones, and the level ones."""
        find, built_up = self._find, self.spec.look.built_up
        walls = (*self.walls, "rampart") if built_up else self.walls
        lower = {wall: find(wall) for wall in (*walls, "door", *VEIN_COLOURS, "upper", "bank")}
        lower |= {"arch": find("arch"), "frame": find("door"), "reveal": ""}
        covers = [*sorted(self.spec.surfaces), *self._varied(self.spec.walls)]
        lower |= {wall_of(texture): texture for texture in covers}
        above = {wall: f"{wall}_upper" for wall in walls}
        above |= dict.fromkeys(("door", *VEIN_COLOURS), "rampart_upper")
        if self._pictures.exists(f"textures/{find('frame')}") and not self.spec.style:
            lower["frame"] = find("frame")
        uprights: dict[str, tuple[str, ...]] = {
            key: (texture, find(above[key]) if key in above else "") if built_up else (texture,)
            for key, texture in sorted(lower.items(), key=lambda pair: not self._has_niche(pair[1]))
        }
        grounds = {key: tuple(name and find(name) for name in run) for key, run in GROUNDS.items()}
        for texture in self._varied(self.spec.surfaces):
            grounds[floor_of(texture)] = (texture, find("ceiling_0"))
        if not self.spec.roofed:
            grounds = {key: run[:1] for key, run in grounds.items()}
        return uprights, grounds

    def _varied(self, textures: frozenset[str]) -> list[str]:
        others = (f"{each}_{n}" for each in textures for n in range(1, _MOST_VARIATIONS))
        return sorted(textures | {o for o in others if self._pictures.exists(f"textures/{o}")})

    def _find(self, name: str) -> str:
        """A style has what it lacks from its look, but for a further variation of its own."""
        look, style = self.spec.look.textures, self.spec.style
        evened = _VARIATION.sub(lambda number: str(int(number[0]) % 2), name)
        for own in (name, evened, _VARIATION.sub("0", name)):
            if style and self._pictures.exists(f"textures/{look}/{style}/{own}"):
                return f"{look}/{style}/{own}"
        if name in ("upper", "arch", "bank") and not self._pictures.exists(
            f"textures/{look}/{name}"
        ):
            return f"{look}/{'rampart' if self.spec.look.built_up else 'wall_0'}"
        return f"{look}/{name}"

    def _outline(self, portal: str) -> pygame.Surface:
        path = f"textures/{self._find(portal)}"
        is_arch_missing = portal == "arch" and not path.endswith(portal)
        return self._pictures.load(_PLAIN_ARCH if is_arch_missing else path)

    def _has_niche(self, texture: str) -> bool:
        return self._pictures.exists(f"textures/{texture}_recess")

    def _mask(self, texture: str, kind: str) -> pygame.Surface | None:
        path = f"textures/{texture}_{kind}"
        return self._pictures.load(path) if self._pictures.exists(path) else None

    def _layers(self, texture: str) -> tuple[pygame.Surface, pygame.Surface | None]:
        return self._pictures.load(f"textures/{texture}"), self._mask(texture, "glow")

    def _sheet(
        self,
        colour: pygame.Surface,
        glow: pygame.Surface | None,
        recess: pygame.Surface | None = None,
        *,
        upright: bool = False,
    ) -> Array:
        if glow and not self.spec.lamps_lit:
            panes = (rows_of(glow) & 255) > 127
            colour = surface_of(np.where(panes, _DARK_GLASS | ~RGB, rows_of(colour)), alpha=True)
            glow = None
        sheet = np.zeros((TILE // SIDE, SIDE), dtype=np.uint32)
        for level, start in enumerate(LEVEL_STARTS):
            side = SIDE >> level
            colour = pygame.transform.smoothscale(colour, (side, side))
            pixels = rows_of(colour)
            texels = pixels & (RGB ^ RECESSED) | 1
            if glow:
                glow = pygame.transform.smoothscale(glow, (side, side))
                texels |= rows_of(glow) << 24
            if recess:
                recess = pygame.transform.smoothscale(recess, (side, side))
                texels |= rows_of(recess) << 1 & RECESSED
            texels *= pixels >> 31
            top, left = divmod(int(start), SIDE)
            sheet[top : top + side, left : left + side] = texels.T if upright else texels
        return sheet


def floor_of(texture: str) -> str:
    """The key in `starts` of a floor that is covered with it."""
    return f"floor of {texture}"


def wall_of(texture: str) -> str:
    return f"wall of {texture}"


def _soffit(portal: pygame.Surface) -> Array:
    """For each column, the height at which it is first clear, or 0 if it never is."""
    solid = rows_of(pygame.transform.smoothscale(portal, (SIDE, SIDE))) >> 24 > 250
    depths = np.logical_and.accumulate(solid).sum(axis=0)
    heights: Array = WALL_HEIGHT * (1 - depths / SIDE)
    return heights


def _revealed(stone: pygame.Surface) -> pygame.Surface:
    """The sides of a niche: dark under its head, and light on its sill."""
    grey = (np.linspace(-0.1, 1.5, SIDE).clip(0.25, 1) * 255).astype(np.uint32) * 0x010101
    reveal = pygame.transform.scale(stone, (SIDE, SIDE))
    reveal.blit(surface_of(np.tile(grey[:, None], SIDE)), (0, 0), None, pygame.BLEND_RGB_MULT)
    return reveal


def _striped(floor: pygame.Surface) -> tuple[pygame.Surface, pygame.Surface]:
    """Framed and barred, so that colour alone need not tell it, and aglow, for the dark."""
    side, glow = floor.get_width(), clear(floor.get_size())
    floor.fill(_MARKED_WASH, special_flags=pygame.BLEND_RGB_MULT)
    glow.fill((_MARKED_GLOW,) * 3)
    frame, bar = floor.get_rect().inflate(-side // 16, -side // 16), side // 30
    for surface, ink in ((floor, _MARKED_INK), (glow, (255, 255, 255))):
        surface.set_clip(frame)
        for x in range(0, 2 * side, side // 4):
            pygame.draw.polygon(surface, ink, [(x, 0), (x + bar, 0), (0, x + bar), (0, x)])
        pygame.draw.rect(surface, ink, frame, side // 40)
    return floor, glow


def _highlighted(picture: pygame.Surface, colour: Colour) -> tuple[pygame.Surface, pygame.Surface]:
    """Outlined, so that colour alone need not tell it, and glowing, to show in the dark."""
    glow, (face, line) = clear(picture.get_size()), _HIGHLIGHT_GLOW
    glow.fill((face,) * 3)
    for surface, ink in ((picture, colour), (glow, (line,) * 3)):
        pygame.draw.rect(surface, ink, surface.get_rect(), surface.get_width() // 64)
    return picture, glow
