"""The scene behind the title, drawn by the game's own renderer."""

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
    hostile=True,
    glows=False,
    states=(),
)
SHIFT = 0.3  # of the window's width: the scene's middle lies to the right of the menu


def paint_backdrop(pictures: Pictures, size: tuple[int, int]) -> pygame.Surface:
    width, height = size
    backdrop = pygame.Surface(size, 0, 32)
    cells = "".join(HALL).encode()
    chart = ChartView(width=len(HALL[0]), height=len(HALL), cells=cells, marks=MARKS, echoes=())
    viewport = Viewport(pictures)
    viewport.show(_view(), chart)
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


def _view() -> View:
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
        at=EYE,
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
        foes=(LURKER,),
        things=MARKS,
        underfoot=(),
        actions=(),
        encounter=None,
        shop=None,
        recalling=False,
        won=False,
        dead=False,
    )
