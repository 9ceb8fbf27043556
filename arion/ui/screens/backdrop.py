"""The scenes behind the title and the menus of houses, drawn by the game's own renderer."""

from functools import lru_cache

import numpy as np
import pygame

from arion.content.places import RegionLook
from arion.core.geometry import Cell, Direction
from arion.game.views import ChartView, FoeView, View
from arion.ui.pictures import Pictures
from arion.ui.render.viewport import Viewport
from arion.world.knowledge import Mark

HALL = (
    "##'##",
    "#...#",
    "#O.O#",
    "#...#",
    "#O.O#",
    "#...#",
    "#####",
)
EYE = Cell(2, 5)
MARKS = (
    Mark(Cell(1, 1), "light", "", "things/wall_torch", Direction.NORTH, radius=1),
    Mark(Cell(3, 1), "light", "", "things/wall_torch", Direction.NORTH, radius=1),
)
LURKER = FoeView(
    facing=Direction.SOUTH,
    id=1,
    at=Cell(2, 4),
    kind="death_knight",
    name="",
    picture="monsters/death_knight",
    size=0.95,
    health=(1.0,),
    front=1,
    hostile=False,  # or it would wear a badge
    glows=False,
    states=(),
)
ROOM = (
    "#####",
    "#...#",
    "#...#",
    "#...#",
    "#...#",
    "#...#",
    "#####",
)
ROOM_EYE = Cell(2, 3)
FURNISHED = (Cell(2, 1), Cell(1, 1), Cell(3, 1), Cell(3, 2))
FURNITURE = {
    "inn": ("brazier", "barrel", "shelf", "barrel"),
    "hall": ("throne", "shelf", "barrel", "chest"),
    "guild": ("statue", "crate", "shelf", "anvil"),
    "mystic": ("altar", "shelf", "crystals", "fungi"),
}
PLAIN_FURNITURE = ("brazier", "crate", "barrel", "crate")
SHIFT = 0.3  # of the window's width: the scene's middle lies to the right of the menu


def paint_backdrop(pictures: Pictures, size: tuple[int, int]) -> pygame.Surface:
    return _paint(pictures, size, HALL, _view(EYE, MARKS, (LURKER,)))


@lru_cache(maxsize=1)  # each answer in a house opens a new dialog on the same room
def paint_room(pictures: Pictures, size: tuple[int, int], house: str) -> pygame.Surface:
    furniture = zip(FURNISHED, FURNITURE.get(house, PLAIN_FURNITURE), strict=True)
    props = (Mark(cell, "prop", "", f"things/{name}") for cell, name in furniture)
    return _paint(pictures, size, ROOM, _view(ROOM_EYE, (*MARKS, *props), ()))


def _paint(
    pictures: Pictures, size: tuple[int, int], plan: tuple[str, ...], view: View
) -> pygame.Surface:
    width, height = size
    backdrop = pygame.Surface(size, 0, 32)
    cells = "".join(plan).encode()
    chart = ChartView(
        width=len(plan[0]), height=len(plan), cells=cells, marks=view.things, echoes=()
    )
    viewport = Viewport(pictures)
    viewport.show(view, chart)
    viewport.finish()
    left = round(width * SHIFT)
    viewport.draw(backdrop, pygame.Rect(left, 0, width - left, height))
    backdrop.blit(_shade(size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return backdrop


def _shade(size: tuple[int, int]) -> pygame.Surface:
    """Dark behind the menu and at the edges."""
    across, down = np.linspace(0, 1, 128), np.linspace(-1, 1, 64)
    rise = np.clip((across - SHIFT) / 0.25, 0, 1)
    light = np.multiply.outer(rise * rise * (3 - 2 * rise), 1 - 0.75 * down**4)
    grey = np.repeat((255 * light).astype(np.uint8)[..., None], 3, axis=2)
    return pygame.transform.smoothscale(pygame.surfarray.make_surface(grey).convert(32), size)


def _view(eye: Cell, things: tuple[Mark, ...], foes: tuple[FoeView, ...]) -> View:
    return View(
        turn=0,
        level="title",
        depth=6,
        look=RegionLook(
            textures="catacombs",
            ambience="catacombs",
            torch=(255, 232, 190),
            gloom=(215, 150, 110),
            lamp=(255, 190, 110),
        ),
        place="",
        region="catacombs",
        lighting="dark",
        daylight=0.0,
        time="",
        at=eye,
        facing=Direction.NORTH,
        light=2,
        blind=False,
        deaf=False,
        exits=(),
        hunger="fed",
        thirst="quenched",
        gold=0,
        load=0,
        load_limit=1,
        party=(),
        sounds=(),
        foes=foes,
        things=things,
        underfoot=(),
        actions=(),
        encounter=None,
        shop=None,
        recalling=False,
        won=False,
        dead=False,
    )
