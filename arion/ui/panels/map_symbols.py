"""How each kind of terrain and each mark is inked on the automap."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from arion.core.geometry import DIRECTIONS, Direction
from arion.frontend.marks import HELD, RAISED_GATE, TRAPDOOR, is_spent
from arion.game.fight_views import CloudView
from arion.game.views import ChartView
from arion.ui.kit import theme
from arion.ui.kit.badges import STATES, THREATS, Badge, badge_picture
from arion.ui.kit.icons import ICONS
from arion.ui.kit.pen import Stroke, block, circle, curved, ink, line, scaled, shape, turned
from arion.ui.kit.theme import Colour, Tint
from arion.ui.pictures import Pictures
from arion.ui.terrains import DOORWAYS, SOLID
from arion.world.knowledge import Lurker, Mark, MarkKind, Threat
from arion.world.terrain import Terrain

FLOOR_WASH: Colour = (84, 73, 59)
SURFACE_ALPHA = 110
ROUGH_ALPHA = 170
GOLD_INK: Colour = (238, 188, 84)
WOOD_INK: Colour = (214, 150, 84)
MARKED_WASH: Colour = (92, 30, 22)
DEEP_WASH: Colour = (24, 54, 104)
PIT_WASH: Colour = (160, 144, 118)
FIRE_INK: Colour = (255, 140, 56)
GAS_INK: Colour = (150, 200, 80)
SMOKE_INK: Colour = (178, 180, 188)

_WASHES = {
    Terrain.WATER: (54, 82, 100, 220),
    Terrain.DEEP_WATER: (*DEEP_WASH, 235),
    Terrain.PIT: (*PIT_WASH, 255),
}
_GRID = (block(0, 0, 100, 4), block(0, 0, 4, 100))
_HATCHING = tuple(line(6, x, 100, x + 100, 0) for x in (-100, -66.7, -33.3, 0, 33.3, 66.7, 100))
_NORTH_FACE = (block(0, 0, 100, 17),)
_NORTH_EAST_CORNER = (block(83, 0, 100, 17),)
_POSTS = (block(0, 34, 16, 66), block(84, 34, 100, 66))
_ORE = (shape(50, 24, 76, 50, 50, 76, 24, 50),)
_SPECKS = tuple(circle(x, y, 9) for x, y in ((34, 36), (66, 44), (44, 68)))
_CRYSTAL = (line(8, 50, 26, 72, 50, 50, 74, 28, 50, 50, 26),)
_WAVES = tuple(curved(line(7, 12, y, 31, y - 20, 69, y + 20, 88, y)) for y in (32, 68))

# Barriers are drawn as they lie in a wall that runs from west to east.
_SIGNS: dict[Terrain, tuple[tuple[Stroke, ...], Colour]] = {
    Terrain.DOOR: ((*_POSTS, block(14, 28, 86, 72)), WOOD_INK),
    Terrain.OPEN_DOOR: ((*_POSTS, line(11, 16, 50, 44, 8)), WOOD_INK),
    Terrain.BROKEN_DOOR: (
        (*_POSTS, line(9, 22, 34, 40, 64), line(9, 60, 36, 78, 66)),
        WOOD_INK,
    ),
    Terrain.GATE: (tuple(circle(x, 50, 10) for x in (12, 37, 63, 88)), theme.INK),
    Terrain.LADDER_UP: ((line(11, 50, 14, 88, 82, 12, 82, 50, 14),), theme.BLUE_INK),
    Terrain.LADDER_DOWN: ((shape(50, 94, 96, 12, 4, 12),), theme.BLUE_INK),
    Terrain.WATER: (_WAVES, theme.BLUE_INK),
    Terrain.DEEP_WATER: ((*_WAVES, curved(line(7, 12, 50, 31, 30, 69, 70, 88, 50))), theme.INK),
    Terrain.PIT: (scaled(ICONS["pit"], 0.84), theme.BLACK),
    Terrain.PILLAR: ((circle(50, 50, 30),), theme.ON_PARCHMENT.dim),
    Terrain.MAGMA: (_SPECKS, theme.RED_INK),
    Terrain.QUARTZ: (_CRYSTAL, theme.BLUE_INK),
    Terrain.RICH_MAGMA: (_ORE, GOLD_INK),
    Terrain.RICH_QUARTZ: (_ORE, GOLD_INK),
}
TERRAIN_LEGEND = {
    Terrain.LADDER_UP: "Ladder up",
    Terrain.LADDER_DOWN: "Ladder down",
    Terrain.DOOR: "Door",
    Terrain.OPEN_DOOR: "Open door",
    Terrain.BROKEN_DOOR: "Broken door",
    Terrain.GATE: "Gate",
    Terrain.WATER: "Water",
    Terrain.DEEP_WATER: "Deep water",
    Terrain.PIT: "Pit",
    Terrain.PILLAR: "Pillar",
    Terrain.MAGMA: "Magma",
    Terrain.QUARTZ: "Quartz",
    Terrain.RICH_QUARTZ: "Rich vein",
}
# Where several marks share a cell, the last in this order is drawn.
MARK_LEGEND: dict[MarkKind, tuple[str, Colour]] = {
    "light": ("Light", GOLD_INK),
    "prop": ("Landmark", theme.ON_PARCHMENT.dim),
    "sign": ("Sign", theme.INK),
    "item": ("Item", theme.ON_PARCHMENT.good),
    "chest": ("Chest", GOLD_INK),
    "lever": ("Lever", theme.INK),
    "plate": ("Plate", theme.INK),
    "fixture": ("Mechanism", theme.INK),
    "person": ("Will talk", theme.BLUE_INK),
    "lock": ("Lock", theme.INK),
    "teleporter": ("Teleporter", theme.BLUE_INK),
    "exit": ("Way out", theme.BLUE_INK),
    "entrance": ("Adventure", GOLD_INK),
    "shop": ("Shop", GOLD_INK),
    "note": ("Your note", theme.BLUE_INK),
    "trap": ("Trap", theme.RED_INK),
    "monster": ("Monster, sensed", theme.RED_INK),
}
# The icon and the name of each fixture that has its own. Any other is a mechanism.
_FIXTURES = {
    "button": ("button", "Button"),
    "alcove": ("alcove", "Alcove"),
    "riddle": ("riddle", "Stone face"),
    "keen_ear": ("ear", "Stone ear"),
    "dull_ear": ("ear", "Stone ear"),
    TRAPDOOR: ("trapdoor", "Trapdoor"),
    RAISED_GATE: ("raised_gate", "Raised gate"),
}
_ICONS = {"person": "talker", "entrance": "exit"}
SPENT_ALPHA = 110
_TICK = (line(13, 42, 66, 58, 84, 88, 40),)
HuntSign = Literal["beat", "prize", "noisemaker", "snare", "masker"]
HUNT_LEGEND: dict[HuntSign, tuple[str, tuple[Stroke, ...], Colour]] = {
    "beat": ("Warden's beat", scaled(ICONS["feet"], 0.72), theme.RED_INK),
    "prize": ("Prize", ICONS["crown"], GOLD_INK),
    "noisemaker": ("Your lure", ICONS["loud"], theme.BLUE_INK),
    "snare": ("Your trap", ICONS["snare"], theme.BLUE_INK),
    "masker": (
        "Masking din",
        (circle(50, 50, 45, 8), *scaled(ICONS["waves"], 0.56)),
        theme.BLUE_INK,
    ),
}
_GAZE = (shape(50, 50, 22, 6, 50, 0, 78, 6),)
_BLOTS: dict[Threat, Colour] = {
    "harmless": theme.BLUE_INK,
    "unknown": theme.ON_PARCHMENT.dim,
    "fair": (200, 124, 10),
    "deadly": theme.RED_INK,
}


@lru_cache(1024)
def terrain_sign(terrain: Terrain, side: int, tint: Tint, openings: int = 0) -> pygame.Surface:
    """`openings` has a bit for each of the eight neighbours that is open, clockwise from north."""
    tile = pygame.Surface((side, side), pygame.SRCALPHA)
    if terrain in SOLID:
        if terrain not in _SIGNS:
            tile.blit(_inked(_HATCHING, side, theme.INK, 44), (0, 0))
        for bit in range(8):
            if openings >> bit & 1:
                edge = _NORTH_EAST_CORNER if bit % 2 else _NORTH_FACE
                tile.blit(_inked(turned(edge, bit // 2), side, theme.INK), (0, 0))
    else:
        tile.fill(_WASHES.get(terrain, (*FLOOR_WASH, 220)))
        tile.blit(_inked(_GRID, side, theme.BLACK, 80), (0, 0))
    if terrain in _SIGNS:
        strokes, colour = _SIGNS[terrain]
        open_ends = [(openings >> bit & 1) + (openings >> bit + 4 & 1) for bit in (0, 2)]
        across = terrain in DOORWAYS and open_ends[1] > open_ends[0]
        tile.blit(_inked(turned(strokes, across), side, tint(colour)), (0, 0))
    return tile


def surface_swatch(pictures: Pictures, texture: str, side: int) -> pygame.Surface:
    swatch = pictures.get(f"textures/{texture}", side).copy()
    swatch.set_alpha(SURFACE_ALPHA)
    return swatch


@lru_cache(64)
def outlined(picture: pygame.Surface) -> pygame.Surface:
    """With a dark rim, so that it stands out from land of any colour."""
    shadow, rim = picture.copy(), max(1, picture.get_width() // 36)
    shadow.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    result = pygame.Surface(picture.get_size(), pygame.SRCALPHA)
    result.blits([(shadow, (x * rim, y * rim)) for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1))])
    result.blit(picture, (0, 0))
    return result


@lru_cache(16)
def vein_highlight(vein: Terrain, side: int, tint: Tint) -> pygame.Surface:
    tile = pygame.Surface((side, side), pygame.SRCALPHA)
    colour = tint(_SIGNS[vein][1])
    tile.fill((*theme.blend(colour, FLOOR_WASH, 0.55), 255))
    pygame.draw.rect(tile, colour, tile.get_rect(), max(1, side // 12))
    return tile


class MarkLook(NamedTuple):
    icon: str
    name: str
    colour: Colour

    @classmethod
    def of(cls, mark: Mark) -> "MarkLook":
        name, colour = MARK_LEGEND[mark.kind]
        if mark.kind == "fixture" and mark.id in _FIXTURES:
            return cls(*_FIXTURES[mark.id], colour)
        if mark.kind == "prop" and (mark.inviting or mark.pulled):
            return cls("star", "Worth a try", GOLD_INK)
        if mark.kind == "plate" and mark.id == HELD and not mark.pulled:
            return cls("held_plate", "Plate to hold", colour)
        return cls(_ICONS.get(mark.kind, mark.kind), name, colour)


@lru_cache(128)
def mark_sign(
    look: MarkLook, side: int, tint: Tint, *, spent: bool = False, on_a_pillar: bool = False
) -> pygame.Surface:
    """What is `spent` is faint, and ticked off. What bars the way is cut out of a pillar's disc."""
    share, colour = (0.72, theme.BLACK) if on_a_pillar else (1, tint(look.colour))
    sign = ink(ICONS["disc"] if on_a_pillar else (), side, theme.INK)
    icon = scaled(ICONS[look.icon], share)
    sign.blit(ink(icon, side, colour, SPENT_ALPHA if spent else 255), (0, 0))
    if spent:
        sign.blit(ink(scaled(_TICK, share), side, colour if on_a_pillar else theme.INK), (0, 0))
    return sign


@lru_cache(16)
def marked_sign(side: int, tint: Tint) -> pygame.Surface:
    """Of a cell on which a wind-up will fall."""
    tile = pygame.Surface((side, side), pygame.SRCALPHA)
    tile.fill((*tint(MARKED_WASH), 215))
    tile.blit(ink(ICONS["stripes"], side, tint(theme.RED_INK)), (0, 0))
    return tile


def cloud_sign(cloud: CloudView, side: int, tint: Tint) -> pygame.Surface:
    icon, colour = cloud_look(cloud)
    return _inked(ICONS[icon], side, tint(colour))


def trap_look(trap: Mark) -> tuple[str, Colour]:
    return ("snare", theme.BLUE_INK) if trap.ours else ("trap", theme.RED_INK)


def cloud_look(cloud: CloudView) -> tuple[str, Colour]:
    if cloud.burns:
        return "flame", FIRE_INK
    return ("fumes", GAS_INK) if cloud.harmful else ("cloud", SMOKE_INK)


def bystander_sign(side: int) -> pygame.Surface:
    return _inked(ICONS["person"], side, theme.ON_PARCHMENT.dim)


@lru_cache(16)
def party_sign(facing: Direction, side: int, tint: Tint) -> pygame.Surface:
    tile = ink(ICONS["disc"], side, theme.BLACK, 210)
    tile.blit(ink(ICONS[f"facing_{facing}"], side, tint(theme.WHITE)), (0, 0))
    return tile


@lru_cache(32)
def echo_sign(threat: Threat, side: int, tint: Tint) -> pygame.Surface:
    """A blot with no edge and no middle to speak of, for it is only a guess."""
    coarse, colour = 48, tint(_BLOTS[threat])
    blot = pygame.Surface((coarse, coarse), pygame.SRCALPHA)
    blot.fill((*colour, 0))
    for radius in range(coarse // 2, coarse // 4, -1):
        alpha = 4 * (coarse // 2 - radius)
        pygame.draw.circle(blot, (*colour, alpha), (coarse // 2, coarse // 2), radius)
    blot = pygame.transform.smoothscale(blot, (side, side))
    mark = badge_picture(Badge(threat, "ear"), max(12, side // 6), tint).copy()
    mark.set_alpha(ROUGH_ALPHA)
    blot.blit(mark, mark.get_rect(center=blot.get_rect().center))
    return blot


@lru_cache(64)
def foe_sign(badge: Badge, facing: Direction, side: int, tint: Tint) -> pygame.Surface:
    """Three cells wide, with a wedge for the way that it looks."""
    gaze = turned(_GAZE, DIRECTIONS.index(facing))
    sign = ink(() if badge.glyph == "asleep" else gaze, 3 * side, tint(theme.RED_INK), 95)
    mark = threat_sign(badge, side, tint)
    sign.blit(mark, mark.get_rect(center=sign.get_rect().center))
    return sign


def threat_sign(badge: Badge, side: int, tint: Tint) -> pygame.Surface:
    """It overlaps its cell a little, or its glyph could not be read."""
    return badge_picture(badge, side * 5 // 4, tint)


def lurker_badge(lurker: Lurker) -> Badge:
    return Badge(lurker.threat, *STATES["asleep" if lurker.asleep else "busy"])


def hunt_sign(name: HuntSign, side: int, tint: Tint) -> pygame.Surface:
    _, strokes, colour = HUNT_LEGEND[name]
    return _inked(strokes, side, tint(colour))


def legend(chart: ChartView, facing: Direction, side: int, tint: Tint) -> dict[str, pygame.Surface]:
    """Of terrain and marks it has only what is on this chart, or it would crowd the chart out."""
    terrains = {code: name for code, name in TERRAIN_LEGEND.items() if code in chart.cells}
    if Terrain.RICH_MAGMA in chart.cells:
        terrains[Terrain.RICH_QUARTZ] = TERRAIN_LEGEND[Terrain.RICH_QUARTZ]
    return {
        **figure_legend(facing, side, tint),
        "Noise, roughly": echo_sign("unknown", side * 5 // 4, tint),
        "Noise, placed": badge_picture(Badge("unknown", "ear"), side, tint),
        "Sleeper": badge_picture(Badge("fair", "asleep"), side, tint),
        "Guard": badge_picture(Badge("fair", "dots"), side, tint),
        **{HUNT_LEGEND[name][0]: hunt_sign(name, side, tint) for name in HUNT_LEGEND},
        **{name: terrain_sign(terrain, side, tint) for terrain, name in terrains.items()},
        **mark_legend(chart.marks, side, tint),
        "Marked by a foe": marked_sign(side, tint),
        "Fire": _inked(ICONS["flame"], side, tint(FIRE_INK)),
        "Gas": _inked(ICONS["fumes"], side, tint(GAS_INK)),
        "Bystander": bystander_sign(side),
    }


def figure_legend(facing: Direction, side: int, tint: Tint) -> dict[str, pygame.Surface]:
    foes = {look.name: badge_picture(Badge(threat), side, tint) for threat, look in THREATS.items()}
    return {"You": party_sign(facing, side, tint), **foes}


def mark_legend(marks: Iterable[Mark], side: int, tint: Tint) -> dict[str, pygame.Surface]:
    order = list(MARK_LEGEND)
    in_order = sorted(marks, key=lambda mark: order.index(mark.kind))
    signs = {look.name: mark_sign(look, side, tint) for look in map(MarkLook.of, in_order)}
    if spent := next(filter(is_spent, in_order), None):
        signs["Used up"] = mark_sign(MarkLook.of(spent), side, tint, spent=True)
    return signs


@lru_cache(256)
def _inked(
    strokes: tuple[Stroke, ...], side: int, colour: Colour, alpha: int = 255
) -> pygame.Surface:
    return ink(strokes, side, colour, alpha)
