"""Puts a shop's name, emblem and wares on its front."""

import pygame

from arion.ui.kit.fonts import Fonts, printable
from arion.ui.kit.theme import TextStyle
from arion.ui.pictures import Pictures
from arion.world.knowledge import Mark

# As shares of the front's width and height: left, top, width and height.
NAME_BOARD = (0.2, 0.035, 0.76, 0.175)
EMBLEM_PLATE = (0.025, 0.012, 0.185, 0.231)
WINDOW = (0.48, 0.3875, 0.44, 0.375)

_GILT = (255, 226, 150)
_SHADOW = (14, 10, 8)
_LONGEST_NAME = 40


def shop_front(pictures: Pictures, shop: Mark, textures: str) -> pygame.Surface:
    """`textures` is the folder of the walls round it, which may have a front to match them."""
    trade = shop.picture.removeprefix("shops/")

    def first_of(*names: str) -> pygame.Surface:
        paths = [f"textures/{name}" for name in names]
        return pictures.load(next(filter(pictures.exists, paths), paths[-1]))

    front = first_of(f"{textures}/front", f"fronts/{shop.id}", f"fronts/{trade}", "fronts/pedlar")
    window, wares = _part(front, WINDOW), first_of(f"wares/{trade}", "wares/pedlar")
    front.blit(pygame.transform.smoothscale(wares, window.size), window)
    plate = _part(front, EMBLEM_PLATE)
    picture = pictures.get(shop.picture, round(plate.width * 0.84))
    front.blit(picture, picture.get_rect(center=plate.center))

    board = _part(front, NAME_BOARD)
    style = TextStyle("serif_bold", round(board.height * 0.72), board.height)
    lettering, room = Fonts(1), round(board.width * 0.9)
    for colour, drop in ((_SHADOW, 3), (_GILT, 0)):
        line = lettering.render(printable(shop.label[:_LONGEST_NAME]), style, colour)
        if line.get_width() > room:
            line = pygame.transform.smoothscale(line, (room, line.get_height()))
        front.blit(line, line.get_rect(center=board.center).move(drop // 2, drop))
    return front


def _part(front: pygame.Surface, shares: tuple[float, float, float, float]) -> pygame.Rect:
    width, height = front.get_size()
    return pygame.Rect(shares[0] * width, shares[1] * height, shares[2] * width, shares[3] * height)
